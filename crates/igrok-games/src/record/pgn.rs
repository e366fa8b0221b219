//! Reading tags followed by moves: PGN, PlayOK exports and typed scoresheets.

use std::collections::VecDeque;
use std::mem::take;

use super::token::{self, Token, is_gap};
use super::{LARGEST_GAME, Note, Record, TOO_LONG, WrittenMove};
use crate::Lines;

pub(super) struct Pgn<'a> {
    lines: Lines<'a>,
    /// The part of the current line that a finished game left unread.
    unread: Option<(String, usize)>,
    done: VecDeque<Record>,
    game: Draft,
}

/// The game being read.
#[derive(Default)]
struct Draft {
    record: Record,
    /// The number that the next move was given.
    number: Option<String>,
    has_result: bool,
    /// A scoresheet whose lines start with a move number that has no dot.
    bare_numbers: bool,
    open: Option<Open>,
    after_blank: bool,
    bytes: usize,
}

/// A comment or variation that has not been closed yet.
struct Open {
    text: String,
    /// How many variations deep the text is. At 0 it is a comment on the main line.
    depth: usize,
    in_comment: bool,
    line: usize,
}

impl<'a> Pgn<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, unread: None, done: VecDeque::new(), game: Draft::default() }
    }

    /// Reads from a line until it ends or a game does, and returns how much of it was read.
    fn read(&mut self, line: &str, from: usize) -> usize {
        let mut rest = &line[from..];
        if from == 0 {
            rest = self.start_line(line);
        }
        while self.done.is_empty() {
            if self.game.open.is_none() {
                rest = rest.trim_start_matches(|c| is_gap(c) || c == ';' && self.game.bare_numbers);
            }
            if rest.is_empty() {
                break;
            }
            rest = self.step(rest);
        }
        line.len() - rest.len()
    }

    /// Deals with what only the start of a line can mean, and returns the rest of it.
    fn start_line<'l>(&mut self, line: &'l str) -> &'l str {
        let after_blank = std::mem::replace(&mut self.game.after_blank, line.trim().is_empty());
        if let Some(open) = &mut self.game.open {
            // A comment may quote a tag, but a new block of tags means that it was never closed.
            if !(token::is_tag(line) && (after_blank || !open.in_comment || line.starts_with("[Event "))) {
                open.text.push('\n');
                return line;
            }
            self.finish();
        }
        if line.starts_with('%') {
            return "";
        }
        let words: Vec<&str> =
            line.split(|c| is_gap(c) || c == ';').filter(|word| !word.is_empty()).take(4).collect();
        let game = &self.game;
        let is_between_games = game.has_result
            || game.record.moves.is_empty() && game.record.tags.is_empty() && game.number.is_none();
        let is_new_sheet = is_between_games || game.record.moves.is_empty() || game.bare_numbers;
        match words[..] {
            ["1", first, second]
                if is_new_sheet
                    && [first, second].iter().all(|word| word.len() > 1 && !word.contains('.')) =>
            {
                self.begin_moves(true);
                self.game.bare_numbers = true;
            }
            [first, ..]
                if is_title(first) && (is_between_games || after_blank && game.record.tags.is_empty()) =>
            {
                self.begin_moves(true);
                self.game.note(Note::Comment(line.trim().to_owned()), self.lines.number());
                return "";
            }
            _ => {}
        }
        if self.game.bare_numbers && words.len() > 1 && words[0].parse::<u32>().is_ok() {
            return line.trim_start_matches(is_gap).trim_start_matches(|c: char| c.is_ascii_digit());
        }
        line
    }

    /// Reads one token, or one stretch of a comment or variation.
    fn step<'l>(&mut self, text: &'l str) -> &'l str {
        let line = self.lines.number();
        if self.game.open.is_some() {
            return self.game.continue_open(text);
        }
        match text.as_bytes()[0] {
            bracket @ (b'{' | b'(') => {
                self.game.open = Some(Open {
                    text: String::new(),
                    depth: usize::from(bracket == b'('),
                    in_comment: bracket == b'{',
                    line,
                });
                &text[1..]
            }
            b';' => {
                self.game.note(Note::Comment(text[1..].trim().to_owned()), line);
                ""
            }
            b'[' => self.tag(text),
            bracket @ (b'}' | b')') => {
                self.game.fail(line, &format!("`{}` closes nothing", char::from(bracket)));
                &text[1..]
            }
            _ => {
                let (token, rest) = token::next(text);
                match token {
                    Token::Number(number, second) => {
                        // Scoresheets with no tags or results follow one another; each starts from move 1.
                        let restarts = number == 1 && !second && self.game.record.tags.is_empty();
                        self.begin_moves(restarts);
                        self.game.number = Some(format!("{number}{}", if second { "..." } else { "." }));
                    }
                    Token::Move(text) => {
                        self.begin_moves(false);
                        self.game.add_move(text, line);
                    }
                    Token::Mark(mark) => self.game.note(Note::Mark(mark.to_owned()), line),
                    Token::Result(result) => {
                        (self.game.record.result, self.game.has_result) = (result, true);
                        self.game.touch(line, 0);
                    }
                    Token::Filler => {}
                }
                rest
            }
        }
    }

    fn tag<'l>(&mut self, text: &'l str) -> &'l str {
        let (line, tag) = (self.lines.number(), token::tag(text));
        let game = &self.game;
        // A game that has only tags ends where the next one's first tag comes round again.
        let comes_again = tag
            .as_ref()
            .zip(game.record.tags.first())
            .is_some_and(|((name, ..), (first, _))| name.eq_ignore_ascii_case(first));
        if comes_again
            || game.has_result
            || (tag.is_some() || token::is_tag(text)) && !game.record.moves.is_empty()
        {
            self.finish();
        }
        let Some((name, value, rest)) = tag else {
            self.game.fail(line, "a tag is not of the form [Name \"value\"]");
            return "";
        };
        if self.game.touch(line, name.len() + value.len()) {
            self.game.record.tags.push((name.to_owned(), value));
        }
        rest
    }

    /// Moves are about to be read. They belong to a new game after a result, or if the sheet `restarts`.
    fn begin_moves(&mut self, restarts: bool) {
        if self.game.has_result || restarts && !self.game.record.moves.is_empty() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let mut game = take(&mut self.game);
        if let Some(open) = game.open.take() {
            game.fail(
                open.line,
                if open.in_comment {
                    "a comment's `{` is never closed"
                } else {
                    "a variation's `(` is never closed"
                },
            );
        }
        let mut record = game.record;
        record.result = record.result.or_else(|| token::result(record.tag("Result")?.trim())?);
        if game.has_result || !record.tags.is_empty() || !record.moves.is_empty() || record.error.is_some() {
            self.done.push_back(record);
        }
    }
}

impl Iterator for Pgn<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while self.done.is_empty() {
            match self.unread.take().map(Ok).or_else(|| Some(self.lines.next()?.map(|line| (line, 0)))) {
                Some(Ok((line, from))) => {
                    let read = self.read(&line, from);
                    self.unread = (read < line.len()).then_some((line, read));
                }
                Some(Err(error)) => {
                    self.begin_moves(false);
                    self.game.fail(self.lines.number(), &error.to_string());
                }
                None => {
                    self.finish();
                    break;
                }
            }
        }
        self.done.pop_front()
    }
}

/// Whether a word that starts a line outside any game begins a heading: no move is a plain word.
fn is_title(word: &str) -> bool {
    let is_move = word.contains(|c: char| c.is_ascii_digit()) && word.chars().count() <= 8
        || ["o-o", "pass"].iter().any(|start| word.to_lowercase().starts_with(start));
    word.starts_with('#') || word.starts_with(char::is_alphabetic) && !is_move
}

impl Draft {
    /// Accounts for more of the game's text, and says whether the game still takes any.
    fn touch(&mut self, line: usize, bytes: usize) -> bool {
        /// What keeping a piece of text costs beyond its characters.
        const OVERHEAD: usize = 32;
        if self.record.line == 0 {
            self.record.line = line;
        }
        self.bytes = self.bytes.saturating_add(bytes + OVERHEAD);
        if self.bytes > LARGEST_GAME {
            self.record.fail(line, TOO_LONG);
        }
        self.bytes <= LARGEST_GAME
    }

    fn fail(&mut self, line: usize, cause: &str) {
        self.touch(line, 0);
        self.record.fail(line, cause);
    }

    fn add_move(&mut self, text: &str, line: usize) {
        // After a fault it is not known where the moves belong.
        if self.touch(line, text.len()) && self.record.error.is_none() {
            self.record.moves.push(WrittenMove {
                number: self.number.take(),
                text: text.replace(' ', ""),
                notes: Vec::new(),
                line,
            });
        }
    }

    fn note(&mut self, note: Note, line: usize) {
        let (Note::Comment(text) | Note::Mark(text) | Note::Variation(text)) = &note;
        if self.touch(line, text.len()) {
            self.record
                .moves
                .last_mut()
                .map_or(&mut self.record.notes, |written| &mut written.notes)
                .push(note);
        }
    }

    /// Reads an open comment or variation as far as its next bracket.
    fn continue_open<'l>(&mut self, text: &'l str) -> &'l str {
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
