//! Writing a record as PGN.

use std::fmt::{self, Display};

use igrok::Outcome;

use super::{Note, Record};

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
        for written in &self.moves {
            pieces.extend(written.number.clone().into_iter().chain([written.text.clone()]));
            pieces.extend(written.notes.iter().map(note_text));
        }
        pieces.push(result_text(self.result));
        let mut column = 0;
        for word in pieces.iter().flat_map(|piece| piece.split_whitespace()) {
            let width = word.chars().count();
            // At the start of a line, `%` would hide the line and `[` would look like a tag.
            let wraps = column + 1 + width > WIDTH && !word.starts_with(['%', '[']);
            let gap = if column == 0 {
                ""
            } else if wraps {
                "\n"
            } else {
                " "
            };
            column = if gap == " " { column + 1 + width } else { width };
            write!(f, "{gap}{word}")?;
        }
        f.write_str("\n\n")
    }
}

fn note_text(note: &Note) -> String {
    match note {
        Note::Comment(text) => format!("{{{}}}", text.replace('}', ")")),
        Note::Variation(text) => format!("({text})"),
        Note::Mark(mark) => match ["!", "?", "!!", "??", "!?", "?!"].iter().position(|known| known == mark) {
            Some(place) => format!("${}", place + 1),
            None => mark.clone(),
        },
    }
}
