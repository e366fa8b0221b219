//! Reading tags followed by moves: PGN, PlayOK exports and typed scoresheets.

use std::collections::VecDeque;
use std::mem::take;

use igrok::phrase;

use super::draft::{Draft, Open};
use super::token::{self, Token, is_gap};
use super::variant::may_be_chess;
use super::{Note, Record, numbers, unread};
use crate::Lines;

pub(super) struct Pgn<'a> {
    lines: Lines<'a>,
    /// The part of the current line that a finished game left unread.
    unread: Option<(String, usize)>,
    done: VecDeque<Record>,
    game: Draft,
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
            let unread = rest.len();
            if self.game.open.is_none() {
                rest = rest.trim_start_matches(|c| is_gap(c) || c == ';' && self.game.row.is_some());
            }
            if rest.is_empty() {
                break;
            }
            rest = self.step(rest);
            self.game.bytes = self.game.bytes.saturating_add(unread - rest.len());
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
        if self.game.after_lost_line && !line.trim().is_empty() {
            let has_tags = !self.game.record.tags.is_empty();
            self.game.after_lost_line = false;
            if token::is_tag(line) && (after_blank || !has_tags) || line.starts_with("1.") && !has_tags {
                self.finish();
            }
        }
        let (game, cells) = (&self.game, numbers::cells(line));
        let is_between_games = game.has_result
            || game.record.moves.is_empty() && game.record.tags.is_empty() && game.number.is_none();
        let is_new_sheet = is_between_games || game.record.moves.is_empty() || game.row.is_some();
        let is_heading = cells.first().is_some_and(|first| is_title(first))
            && (is_between_games || after_blank && game.record.tags.is_empty());
        if is_new_sheet && numbers::starts_sheet(line, || next_text(&mut self.lines)) {
            self.begin_moves(true);
            self.game.row = Some(0);
        } else if is_heading {
            self.begin_moves(true);
            self.game.note(Note::Comment(line.trim().to_owned()), self.lines.number());
            return "";
        }
        let number = cells.first().and_then(|first| first.parse::<u32>().ok());
        let (Some(last), Some(number)) = (self.game.row, number) else { return line };
        let is_next = last.checked_add(1) == Some(number);
        if cells.len() == 1 && !is_next || token::result(line.trim()).is_some() {
            return line;
        }
        if !is_next && cells.len() == 2 && cells[0].len() == cells[1].len() {
            let cause = phrase!("move-or-row", number, last);
            self.game.fail(self.lines.number(), cause);
        }
        (self.game.row, self.game.number) = (Some(number), Some(format!("{number}.")));
        line.trim_start_matches(|c| is_gap(c) || c == ';').trim_start_matches(|c: char| c.is_ascii_digit())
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
                self.game.fail(line, phrase!("closes-nothing", bracket = char::from(bracket)));
                &text[1..]
            }
            _ => {
                let game = &mut self.game;
                let is_chess =
                    game.has_result || *game.is_chess.get_or_insert_with(|| may_be_chess(&game.record));
                let follows_move = game.number.is_none() && !game.record.moves.is_empty();
                let (token, rest) = token::next(text, is_chess, follows_move);
                match token {
                    Token::Number(number, second) => {
                        // Scoresheets with no tags or results follow one another; each starts from move 1.
                        let restarts = number == 1 && !second && self.game.record.tags.is_empty();
                        self.begin_moves(restarts);
                        self.game.take_dash_for_pass(second, line);
                        self.game.number = Some(format!("{number}{}", if second { "..." } else { "." }));
                    }
                    Token::Move(text) => {
                        self.begin_moves(false);
                        self.game.add_move(text, line);
                    }
                    // A dash in place of the first player's move, except where the second begins the game.
                    Token::Mark("-" | "–")
                        if self.game.number.is_some() && !self.game.record.moves.is_empty() =>
                    {
                        self.game.add_move("--", line);
                    }
                    Token::Mark(mark) => self.game.note(Note::Mark(mark.to_owned()), line),
                    Token::Result(result) => {
                        (self.game.record.result, self.game.has_result) = (result, true);
                        self.game.touch(line);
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
            self.game.fail(line, phrase!("bad-tag"));
            return "";
        };
        if self.game.touch(line) {
            self.game.is_chess = None;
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
                if open.in_comment { phrase!("open-comment") } else { phrase!("open-variation") },
            );
        }
        game.check_size(self.lines.number());
        let mut record = game.record;
        // With that tag, the last `0-0` is the result and not castling. PGN has no such result, so it is noted.
        if record.tag("Result").is_some_and(token::is_double_forfeit) {
            let last = record.moves.pop_if(|last| !game.has_result && token::is_double_forfeit(&last.text));
            record.last_notes().push(Note::Comment("0-0".to_owned()));
            record.last_notes().extend(last.into_iter().flat_map(|last| last.notes));
        }
        if game.row.is_none() {
            numbers::take_out(&mut record);
        }
        numbers::check_digits(&mut record);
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
                    self.game.fail(self.lines.number(), unread(&self.lines, &error));
                    self.game.after_lost_line = true;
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

/// The next of the coming few lines that has any text.
fn next_text(lines: &mut Lines<'_>) -> String {
    let mut coming = (0..4).map_while(|place| Some(String::from_utf8_lossy(lines.peek(place)?).into_owned()));
    coming.find(|line| !numbers::cells(line).is_empty()).unwrap_or_default()
}

/// Whether a word that starts a line outside any game begins a heading: no move is a plain word.
fn is_title(word: &str) -> bool {
    let is_move = word.contains(|c: char| c.is_ascii_digit()) && word.chars().count() <= 8
        || ["o-o", "pass"].iter().any(|start| word.to_lowercase().starts_with(start));
    word.starts_with('#') || word.starts_with(char::is_alphabetic) && !is_move
}
