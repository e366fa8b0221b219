//! The pieces of a line of a record: tags, move numbers, moves, marks and results.

use igrok::Outcome;

use super::marks;

/// One piece of move text. Comments and variations can span lines, so the reader deals with those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// A move number, and whether it has the dots that mark the second player's move.
    Number(u32, bool),
    Move(&'a str),
    Mark(&'a str),
    Result(Option<Outcome>),
    /// Something that carries no meaning, such as loose dots.
    Filler,
}

/// Whether a character separates words. Commas and quotes come from spreadsheets, and commas from people too.
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '"'
}

/// Splits the first token off text that starts with neither a gap, a brace nor an opening bracket.
/// Only chess has marks written on to its moves, and `N` for a novelty, where that `follows_move`.
pub(crate) fn next(text: &str, is_chess: bool, follows_move: bool) -> (Token<'_>, &str) {
    if let Some((result, rest)) = leading_result(text) {
        return (Token::Result(result), rest);
    }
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

    // Files that were joined may have a tag straight after the last word of a game.
    let is_end =
        |&(at, c): &(usize, char)| is_gap(c) || "{}();$".contains(c) || c == '[' && is_tag(&text[at..]);
    let end = text.char_indices().skip(1).find(is_end).map_or(text.len(), |(at, _)| at);
    let word = &text[..end];
    if is_chess
        && ["e.p.", "e.p", "ep"].iter().any(|own| own.eq_ignore_ascii_case(word.trim_end_matches(['+', '#'])))
    {
        return (Token::Filler, &text[end..]);
    }
    let is_novelty = is_chess && follows_move && marks::nags(word).is_some();
    if word.starts_with('$') || is_novelty || word != "--" && word.chars().all(marks::is_sign) {
        return (Token::Mark(word), &text[end..]);
    }
    let bare = if is_chess { marks::without_marks(word) } else { word };
    let bare = bare.trim_end_matches(['!', '?']).len();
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
pub(crate) fn result(word: &str) -> Option<Option<Outcome>> {
    leading_result(word).filter(|(_, rest)| rest.is_empty()).map(|(result, _)| result)
}

/// Splits a result off the start of a text.
fn leading_result(text: &str) -> Option<(Option<Outcome>, &str)> {
    /// One side's points, in halves.
    fn points(text: &str) -> Option<(i32, &str)> {
        let spellings = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        spellings.into_iter().find_map(|(own, halves)| Some((halves, text.strip_prefix(own)?)))
    }
    let by_points = || {
        let (first, rest) = points(text)?;
        let (second, rest) = points(rest.trim_start().strip_prefix(DASHES)?.trim_start())?;
        (first + second == 2).then(|| (Some(Outcome::by_margin(first - second)), rest))
    };
    // A half alone, the forfeits of Russian tables, and no result.
    let by_word = || {
        let words = [("1/2", Some(0)), ("½", Some(0)), ("+:-", Some(1)), ("-:+", Some(-1)), ("*", None)];
        words
            .into_iter()
            .find_map(|(own, margin)| Some((margin.map(Outcome::by_margin), text.strip_prefix(own)?)))
    };
    // The next game of a joined file may follow at once.
    let ends = |rest: &str| {
        rest.starts_with("1.") || rest.chars().next().is_none_or(|c| is_gap(c) || "{}();$[.".contains(c))
    };
    let of_many_teams = || {
        let (word, rest) = text.split_at(text.len() - text.trim_start_matches("0-").strip_prefix('1')?.len());
        Some((Some(Outcome::parse(word)?), rest))
    };
    by_points().or_else(by_word).or_else(of_many_teams).filter(|(_, rest)| ends(rest))
}

const DASHES: [char; 5] = ['-', '–', '—', '−', ':'];

/// Whether a word is `0-0`, which is castling, and also the result of a game that both players forfeit.
pub(crate) fn is_double_forfeit(word: &str) -> bool {
    word.split_once(DASHES) == Some(("0", "0"))
}

/// Whether a line starts with a tag: a bracket, a name and a quoted value.
pub(crate) fn is_tag(line: &str) -> bool {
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
pub(crate) fn tag(text: &str) -> Option<(&str, String, &str)> {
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
