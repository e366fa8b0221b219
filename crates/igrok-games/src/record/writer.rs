//! Writing a record as PGN.

use std::fmt::{self, Display};

use igrok::Outcome;

use super::{Note, Record, marks};

/// The longest line of moves, in characters.
const WIDTH: usize = 79;

pub(super) fn result_text(result: Option<Outcome>) -> String {
    result.map_or("*".to_owned(), |outcome| outcome.to_string())
}

impl Display for Record {
    /// Writes the tags, the moves with their notes, the result and an empty line. No text in a tag or a
    /// comment can end it early.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            let name: String = name.chars().filter(|&c| c.is_alphanumeric() || c == '_').collect();
            writeln!(
                f,
                "[{name} \"{}\"]",
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
            )?;
        }
        if !self.tags.is_empty() {
            writeln!(f)?;
        }

        let mut pieces: Vec<String> = self.notes.iter().map(note_text).collect();
        // The number that the second player's move needs, since a comment or a variation parts it from the first's.
        let mut again = None;
        for written in &self.moves {
            pieces.extend(written.number.clone().or(again).into_iter().chain([written.text.clone()]));
            pieces.extend(written.notes.iter().map(note_text));
            let number = written.number.as_ref().filter(|number| !number.ends_with(".."));
            again =
                number.filter(|_| written.notes.iter().any(Note::is_an_aside)).map(|own| format!("{own}.."));
        }
        pieces.push(result_text(self.result));
        // At the start of a line, `%` would hide the line and `[` would look like a tag.
        let mut words: Vec<String> = Vec::new();
        for word in pieces.iter().flat_map(|piece| piece.split_whitespace()) {
            match words.last_mut() {
                Some(last) if word.starts_with(['%', '[']) => *last += &format!(" {word}"),
                _ => words.push(word.to_owned()),
            }
        }
        let mut column = 0;
        for word in words {
            let width = word.chars().count();
            let gap = match column {
                0 => "",
                _ if column + 1 + width > WIDTH => "\n",
                _ => " ",
            };
            column = if gap == " " { column + 1 + width } else { width };
            write!(f, "{gap}{word}")?;
        }
        f.write_str("\n\n")
    }
}

pub(super) fn note_text(note: &Note) -> String {
    // A closing brace would end the comment, so a pair becomes round brackets.
    let comment =
        |text: &str| format!("{{{}}}", text.replacen('{', "(", text.matches('}').count()).replace('}', ")"));
    match note {
        Note::Comment(text) => comment(text),
        Note::Variation(text) => format!("({text})"),
        Note::Mark(mark) => match marks::nags(mark) {
            Some(nags) => nags.iter().map(|nag| format!("${nag}")).collect::<Vec<_>>().join(" "),
            // Other programs would take it for a move.
            None => comment(mark),
        },
    }
}
