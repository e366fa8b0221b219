//! The signs that annotators put after moves, and PGN's numeric annotation glyphs (NAGs) for them.

const NAGS: [(&str, u8); 32] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("±", 16),
    ("+/-", 16),
    ("+/−", 16),
    ("∓", 17),
    ("-/+", 17),
    ("−/+", 17),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("⨀", 22),
    ("↑", 36),
    ("⇆", 132),
    ("N", 146),
    ("TN", 146),
];

/// Whether a character can be a part of a mark that stands by itself.
pub(crate) fn is_sign(c: char) -> bool {
    "!?+-=/#±∓⩲⩱∞□−–⨀↑⇆".contains(c)
}

/// The NAGs of a mark such as `$14`, `±` or `!N`, if it is made of nothing else.
pub(crate) fn nags(mark: &str) -> Option<Vec<u8>> {
    if let Some(number) = mark.strip_prefix('$') {
        return Some(vec![number.parse().ok()?]);
    }
    let (mut rest, mut nags) = (mark, Vec::new());
    while !rest.is_empty() {
        let fitting = NAGS.iter().filter(|(sign, _)| rest.starts_with(sign));
        let (sign, nag) = fitting.max_by_key(|(sign, _)| sign.len())?;
        nags.push(*nag);
        rest = &rest[sign.len()..];
    }
    Some(nags)
}

/// The usual sign of a NAG.
pub(crate) fn sign(nag: u8) -> Option<&'static str> {
    NAGS.iter().find(|own| own.1 == nag).map(|own| own.0)
}

/// A move of chess without the marks that are written on to it, as in `Nf3±` or `Bd3!N`.
pub(crate) fn without_marks(word: &str) -> &str {
    /// No move with its marks is longer, in bytes.
    const LONGEST: usize = 32;
    let is_move = |bare: &str, marks: &str| {
        let ends_well = bare.ends_with(|c: char| c.is_alphanumeric() || "+#:".contains(c));
        // After a pawn's move to the last rank, `N` is the knight.
        let is_piece = !bare.starts_with(char::is_lowercase) && bare.contains(char::is_lowercase);
        let may_promote =
            !is_piece && !bare.contains(['O', '0']) && !bare.ends_with(|c| "234567+#".contains(c));
        ends_well && !(may_promote && marks.starts_with(['N', '=']) && marks.contains('N'))
    };
    let mut splits = word.char_indices().skip(2).map(|(at, _)| word.split_at(at));
    match word.len() <= LONGEST {
        true => splits
            .find(|(bare, marks)| is_move(bare, marks) && nags(marks).is_some())
            .map_or(word, |own| own.0),
        false => word,
    }
}
