//! Numbers as people and spreadsheets write them: `2500.75`, `2,500.75`, `2.500,75` or `2 500,75`.

/// The mark before a number's decimal places. The other one may stand between its thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    /// The mark of some texts, if all those that can be read only one way agree on it.
    pub fn shown_by<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut marks =
            texts.filter_map(|text| match [Self::Point, Self::Comma].map(|mark| strictly(text, mark)) {
                [Some(_), None] => Some(Self::Point),
                [None, Some(_)] => Some(Self::Comma),
                _ => None,
            });
        marks.next().filter(|&first| marks.all(|mark| mark == first))
    }

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// A number with either mark. `mark` decides one that can be read both ways, such as `2.500`.
pub fn read(text: &str, mark: Decimal) -> Option<f64> {
    plain(text, mark)?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number that was typed alone. As in the rule language, `2.500` is two and a half.
pub fn typed(text: &str) -> Option<f64> {
    read(text, Decimal::Point)
}

/// Whether a number depends on which mark is the decimal one.
pub fn is_ambiguous(text: &str) -> bool {
    read(text, Decimal::Point) != read(text, Decimal::Comma)
}

/// The number that [`read`] finds, as Rust writes one.
pub fn plain(text: &str, mark: Decimal) -> Option<String> {
    strictly(text, mark).or_else(|| strictly(text, mark.other()))
}

/// A typographer's minus, or a full-width character from an East Asian keyboard, as the usual one.
fn ascii(c: char) -> char {
    match c {
        '−' => '-',
        '＋'..='９' => char::from((c as u32 - '＋' as u32) as u8 + b'+'),
        _ => c,
    }
}

fn strictly(text: &str, mark: Decimal) -> Option<String> {
    let is_around = |c: char| c.is_whitespace() || "$€£¥₽₸₹".contains(c);
    let text = text.trim_matches(is_around).chars().map(ascii).collect::<String>();
    let (sign, text) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    let text = text.trim_start_matches(is_around);
    let (text, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let (units, places) = text.split_once(mark.sign()).unwrap_or((text, ""));

    let groups: Vec<&str> =
        units.split(|c: char| c == mark.other().sign() || c.is_whitespace() || "'’".contains(c)).collect();
    let is_grouped = match groups[..] {
        // In India the groups before the last have two digits.
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && [2, 3].into_iter().any(|len| middle.iter().all(|group| group.len() == len))
                && last.len() == 3
                && exponent.is_empty()
        }
        _ => true,
    };
    let units = groups.concat();
    let plain = format!("{sign}{units}.{places}{exponent}");
    let is_number =
        units.chars().chain(places.chars()).all(|c| c.is_ascii_digit()) && plain.parse::<f64>().is_ok();
    (is_grouped && is_number).then_some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_has_one_reading_gets_it() {
        for (text, number) in [
            ("2.500,75", 2500.75),
            ("2,500.75", 2500.75),
            ("2\u{a0}500,75 ₽", 2500.75),
            ("-$2'500.75", -2500.75),
            ("1.234.567", 1_234_567.0),
            ("12,34,567", 1_234_567.0),
            ("0,250", 0.25),
            ("－１９．５", -19.5),
            ("1234,567", 1234.567),
            ("−,5", -0.5),
            ("1,500E+03", 1500.0),
        ] {
            assert_eq!((typed(text), is_ambiguous(text)), (Some(number), false), "{text}");
        }
    }

    #[test]
    fn a_list_or_a_date_is_no_number() {
        for text in ["", ".", "-", "1,2,3", "34 35", "01.02.2024", "2.50,75", "1e", "e5", "inf", "1e999"] {
            assert_eq!(typed(text), None, "{text}");
        }
    }
}
