//! A game of PGN or a scoresheet, while it is being read.

use igrok::Phrase;

use super::{LARGEST_GAME, Note, Record, WrittenMove, too_long};

/// The game being read.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) record: Record,
    /// The number that the next move was given.
    pub(super) number: Option<String>,
    pub(super) has_result: bool,
    /// In a scoresheet whose lines start with a move number that has no dot, the last of those.
    pub(super) row: Option<u32>,
    /// Whether the tags allow the game to be chess, once its moves have begun.
    pub(super) is_chess: Option<bool>,
    pub(super) open: Option<Open>,
    pub(super) after_blank: bool,
    /// Whether the last line was too long to read, and may have held the game's moves.
    pub(super) after_lost_line: bool,
    pub(super) bytes: usize,
}

/// A comment or variation that has not been closed yet.
pub(super) struct Open {
    pub(super) text: String,
    /// How many variations deep the text is. At 0 it is a comment on the main line.
    pub(super) depth: usize,
    pub(super) in_comment: bool,
    pub(super) line: usize,
}

impl Draft {
    /// Notes that the game has some text on this line, and says whether it still takes any.
    pub(super) fn touch(&mut self, line: usize) -> bool {
        if self.record.line == 0 {
            self.record.line = line;
        }
        self.check_size(line)
    }

    pub(super) fn check_size(&mut self, line: usize) -> bool {
        if self.bytes > LARGEST_GAME {
            self.record.fail(line, too_long());
        }
        self.bytes <= LARGEST_GAME
    }

    pub(super) fn fail(&mut self, line: usize, cause: Phrase) {
        self.touch(line);
        self.record.fail(line, cause);
    }

    /// A number has come. A dash that stood where the move before it should be, as in `3. h8 - 4. h9`, is a pass.
    pub(super) fn take_dash_for_pass(&mut self, is_second: bool, line: usize) {
        let Some(last) = self.record.moves.last_mut() else { return };
        let is_dash =
            |note: &mut Note| matches!(note, Note::Mark(mark) if ["-", "–"].contains(&mark.as_str()));
        if last.number.is_some() && !is_second && last.notes.pop_if(is_dash).is_some() {
            self.add_move("--", line);
        }
    }

    pub(super) fn add_move(&mut self, text: &str, line: usize) {
        // After a fault it is not known where the moves belong.
        if self.touch(line) && self.record.error.is_none() {
            self.record.moves.push(WrittenMove {
                number: self.number.take(),
                text: text.replace(' ', ""),
                notes: Vec::new(),
                line,
            });
        }
    }

    pub(super) fn note(&mut self, note: Note, line: usize) {
        if self.touch(line) {
            self.record.last_notes().push(note);
        }
    }

    /// Reads an open comment or variation as far as its next bracket.
    pub(super) fn continue_open<'l>(&mut self, text: &'l str) -> &'l str {
        let Some(mut open) = self.open.take() else { return text };
        let stops: &[char] = if open.in_comment { &['}'] } else { &['{', '(', ')', ';'] };
        let (read, rest) = text.split_at(text.find(stops).unwrap_or(text.len()));
        let (stop, mut rest) = rest.split_at(rest.len().min(1));
        match stop {
            "{" | "}" => open.in_comment = stop == "{",
            "(" => open.depth += 1,
            ")" => open.depth -= 1,
            _ => {}
        }
        let is_closed = open.depth == 0 && !open.in_comment;
        if open.text.len() <= LARGEST_GAME {
            open.text.push_str(read);
            match stop {
                // The variation may be written again with other line breaks, so this comment gets braces.
                ";" => open.text.push_str(&format!("{{{}}}", rest.replace('}', ")").trim())),
                _ if !is_closed => open.text.push_str(stop),
                _ => {}
            }
        }
        if stop == ";" {
            rest = "";
        }
        if is_closed {
            let text = open.text.split_whitespace().collect::<Vec<_>>().join(" ");
            self.note(if stop == "}" { Note::Comment(text) } else { Note::Variation(text) }, open.line);
        } else {
            self.open = Some(open);
        }
        rest
    }
}
