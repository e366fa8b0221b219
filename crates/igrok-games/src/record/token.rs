//! The pieces of a line of a record: tags, move numbers, moves, marks and results.

use igrok::Outcome;

/// One piece of move text. Comments and variations can span lines, so the reader deals with those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A move number, and whether it has the dots that mark the second player's move.
    Number(u32, bool),
    Move(&'a str),
    Mark(&'a str),
    Result(Option<Outcome>),
    /// Something that carries no meaning, such as loose dots.
    Filler,
}

/// Whether a character separates words. Commas come from spreadsheets, and from people.
pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Splits the first token off text that starts with neither a gap, a brace nor an opening bracket.
pub(super) fn next(text: &str) -> (Token<'_>, &str) {
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let after_dots = text[digits..].trim_start_matches(' ').trim_start_matches(['.', '…']);
    let dots = text[digits..text.len() - after_dots.len()].trim_start();
    match text[..digits].parse() {
        Ok(number) if !dots.is_empty() => return (Token::Number(number, dots != "."), after_dots),
        Ok(number) if text[digits..].starts_with(')') => {
            return (Token::Number(number, false), &text[digits + 1..]);
        }
        _ if digits == 0 && !dots.is_empty() => return (Token::Filler, after_dots),
        _ => {}
    }

    let first = text.chars().next().map_or(0, char::len_utf8);
    let end = text[first..].find(|c| is_gap(c) || "{}();$".contains(c)).map_or(text.len(), |end| first + end);
    let word = &text[..end];
    if let Some(result) = result(word) {
        return (Token::Result(result), &text[end..]);
    }
    if word.eq_ignore_ascii_case("e.p.") {
        return (Token::Filler, &text[end..]);
    }
    let is_sign = |c| "!?+-=/#±∓⩲⩱∞□−".contains(c);
    if word.starts_with('$') || word != "--" && word.chars().all(is_sign) {
        return (Token::Mark(word), &text[end..]);
    }
    let bare = word.trim_end_matches(['!', '?']).len();
    let end = if bare < end { bare } else { end + suffix_in_brackets(&text[end..]) };
    (Token::Move(&text[..end]), &text[end..])
}

/// The length of a bracket that belongs to the move before it: PlayOK's kazan total, or a promotion's piece.
fn suffix_in_brackets(text: &str) -> usize {
    let inside = text
        .trim_start_matches(' ')
        .strip_prefix('(')
        .and_then(|rest| rest.get(..rest.bytes().take(4).position(|byte| byte == b')')?));
    match inside {
        Some(inside) if inside.parse::<u8>().is_ok() || matches!(inside, "Q" | "R" | "B" | "N") => {
            text.find(')').map_or(0, |end| end + 1)
        }
        _ => 0,
    }
}

/// A result as people write it. The inner `None` is a game that has none.
pub(super) fn result(word: &str) -> Option<Option<Outcome>> {
    if !word.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    match word.replace(['–', '—', '−', ':'], "-").replace('½', "1/2").as_str() {
        "*" => Some(None),
        "1/2" => Some(Some(Outcome::Draw)),
        plain => Outcome::parse(plain).map(Some),
    }
}

/// Whether a line starts with a tag: a bracket, a name and a quoted value.
pub(super) fn is_tag(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('[').map(str::trim_start) else { return false };
    let value = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    value.len() < rest.len() && value.trim_start().starts_with(QUOTES)
}

/// Word processors curl the quotes.
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// Splits a tag off text that starts with `[`, as its name, its value and the rest.
///
/// People leave quotes and backslashes inside values unescaped. So the value ends at the first quote that a
/// closing bracket follows, and a backslash before that quote is taken as text if no later quote can end it.
pub(super) fn tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text[1..].trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let Some(quoted) = rest.trim_start().strip_prefix(QUOTES) else {
        let (value, rest) = rest.split_once(']')?;
        return (!name.is_empty()).then(|| (name, value.trim().to_owned(), rest));
    };
    let mut ends = quoted
        .match_indices(QUOTES)
        .filter_map(|(at, quote)| Some((at, quoted[at + quote.len()..].trim_start().strip_prefix(']')?)));
    let is_escaped = |at: usize| (at - quoted[..at].trim_end_matches('\\').len()) % 2 == 1;
    let is_last_on_line = |rest: &str| rest.trim().is_empty() || is_tag(rest);
    let mut candidates = ends.clone().filter(|&(at, _)| !is_escaped(at));
    let (end, rest) = candidates
        .clone()
        .find(|&(_, rest)| is_last_on_line(rest))
        .or_else(|| candidates.next())
        .or_else(|| ends.next_back())?;
    let unescaped: Vec<String> = quoted[..end].split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    Some((name, unescaped.join("\\"), rest))
}
