//! Reading the text of variations, and checking their moves.

use igrok::{History, Notation, ParseError, Phrase, Step, phrase};

use super::replay::{is_pass, play, shown};
use super::token::{self, Token, is_gap};
use super::tree::{Node, Tree};
use super::variant::may_be_chess;
use super::{Note, Record, marks};

/// A piece of a variation's text.
pub(super) enum Piece<'a> {
    Open,
    Close,
    Comment(&'a str),
    Token(Token<'a>),
}

/// The pieces of a variation's text, each with the offset at which it starts.
pub(super) fn pieces(text: &str, is_chess: bool) -> impl Iterator<Item = (usize, Piece<'_>)> {
    let (mut rest, mut follows_move) = (text, false);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let start = text.len() - rest.len();
        let piece;
        (piece, rest) = match rest.chars().next()? {
            '(' => (Piece::Open, &rest[1..]),
            ')' => (Piece::Close, &rest[1..]),
            '{' => {
                let (comment, after) = rest[1..].split_once('}').unwrap_or((&rest[1..], ""));
                (Piece::Comment(comment.trim()), after)
            }
            _ => {
                let digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                let (token, after) = match token::next(rest, is_chess, follows_move) {
                    // Here `98)` is the last move, and not a number as a scoresheet may write it.
                    _ if digits.starts_with(')') => (Token::Move(&rest[..rest.len() - digits.len()]), digits),
                    read => read,
                };
                follows_move = matches!(token, Token::Move(_) | Token::Mark(_));
                (Piece::Token(token), after)
            }
        };
        Some((start, piece))
    })
}

/// The tree of a record whose main line has been played.
pub(super) fn grow<G: Notation>(record: &Record, played: &History<G>) -> Tree {
    let (game, start) = (played.game(), &played.states()[0]);
    let mut grower = Grower {
        tree: Tree::new(game.move_number(start).unwrap_or(1)),
        history: History::from_state(game.clone(), start.clone()),
        respelling: record.respelling(played),
        is_chess: may_be_chess(record),
        line: Line::default(),
        outer: Vec::new(),
        place: phrase!("before-first-move", line = record.line),
    };
    grower.notes(&record.notes);
    for ((written, &step), ply) in record.moves.iter().zip(played.steps()).zip(1..) {
        if grower.history.step(step).is_err() {
            break;
        }
        grower.add_last_move();
        if written.notes.iter().any(|note| matches!(note, Note::Variation(_))) {
            grower.place = phrase!("variation-of-ply", line = written.line, ply);
        }
        grower.notes(&written.notes);
    }
    // What is left of a sound game is no move: a pass after its end, or a result that looked like castling.
    for left in record.moves.iter().skip(played.steps().len()) {
        if token::is_double_forfeit(&left.text) {
            grower.note(Note::Comment(left.text.clone()));
        } else if !is_pass(&left.text) {
            break;
        }
        grower.notes(&left.notes);
    }
    grower.end_line();
    grower.tree
}

/// The main line or a variation, as far as it has been read.
#[derive(Default)]
struct Line {
    /// The node that the next move follows.
    end: usize,
    plies: usize,
    /// Whether a comment now leads up to the next move: at the start of a variation, and after one.
    is_between: bool,
    waiting: Vec<Note>,
}

struct Grower<G: Notation> {
    tree: Tree,
    /// The game at the end of `line`.
    history: History<G>,
    respelling: Option<igrok::Respelling>,
    is_chess: bool,
    line: Line,
    /// The lines that `line` is a variation of, each with its last step, which has been taken back.
    outer: Vec<(Line, Step<G::Move>)>,
    /// Where in the record the variation is.
    place: Phrase,
}

impl<G: Notation> Grower<G> {
    fn notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Variation(text) => self.variation(&format!("({text})")),
                _ => self.note(note.clone()),
            }
        }
    }

    fn note(&mut self, note: Note) {
        match note {
            // A mark judges the move before it, and at the start of a line there is none.
            Note::Mark(text) if self.line.plies == 0 => self.note(Note::Comment(text)),
            Note::Mark(text) => match marks::nags(&text) {
                Some(nags) => {
                    let nags = nags.iter().map(|nag| Note::Mark(format!("${nag}")));
                    self.tree.nodes[self.line.end].notes.extend(nags);
                }
                None => self.note(Note::Comment(text)),
            },
            Note::Comment(_) if self.line.is_between => self.line.waiting.push(note),
            _ => self.tree.nodes[self.line.end].notes.push(note),
        }
    }

    fn variation(&mut self, text: &str) {
        let mut pieces = pieces(text, self.is_chess);
        // The number that the next move was given: where it starts, and whether it has three dots.
        let mut number: Option<(usize, bool)> = None;
        while let Some((start, piece)) = pieces.next() {
            match piece {
                Piece::Open if self.open() => {}
                Piece::Open => {
                    self.fault(ParseError::from(phrase!("nothing-to-replace")));
                    self.keep(&text[start..(closing(&mut pieces, text.len()) + 1).min(text.len())]);
                }
                Piece::Close => self.close(),
                Piece::Comment(comment) => self.note(Note::Comment(comment.to_owned())),
                Piece::Token(Token::Mark(mark)) => self.note(Note::Mark(mark.to_owned())),
                Piece::Token(Token::Result(result)) => {
                    self.note(Note::Comment(super::writer::result_text(result)));
                }
                Piece::Token(Token::Number(_, is_second)) => {
                    number = Some((start, is_second));
                    continue;
                }
                Piece::Token(Token::Filler) => continue,
                Piece::Token(Token::Move(mv)) => {
                    let (start, is_second) = number.unwrap_or((start, false));
                    if let Err(error) = self.play(&mv.replace(' ', ""), is_second) {
                        self.fault(error.within(phrase!("move", text = shown(mv))));
                        self.keep(&text[start..closing(&mut pieces, text.len())]);
                        self.close();
                    }
                }
            }
            number = None;
        }
        while !self.outer.is_empty() {
            self.close();
        }
    }

    fn play(&mut self, text: &str, is_second: bool) -> Result<(), ParseError> {
        if self.outer.is_empty() {
            return Err(phrase!("outside-variation").into());
        }
        if is_second && self.tree.nodes[self.line.end].count.then(self.history.turn().seat()).opens {
            return Err(phrase!("number-of-other-side").into());
        }
        play(&mut self.history, self.respelling.as_ref(), text)?;
        self.add_last_move();
        Ok(())
    }

    fn add_last_move(&mut self) {
        let ply = self.history.steps().len() - 1;
        let (game, state) = (self.history.game(), &self.history.states()[ply]);
        let (text, name) = match self.history.steps()[ply] {
            Step::Move(mv) => (game.move_text(state, mv), game.move_name(state, mv)),
            Step::Pass => ("pass".to_owned(), "--".to_owned()),
        };
        let (parent, before) = (self.line.end, std::mem::take(&mut self.line.waiting));
        let count = self.tree.nodes[parent].count.then(game.turn(state).seat());
        let end = self.tree.add(Node { parent, text, name, before, count, ..Node::default() });
        self.line = Line { end, plies: self.line.plies + 1, ..Line::default() };
    }

    /// Starts a variation of the line's last move, if it has one.
    fn open(&mut self) -> bool {
        let Some(step) = (self.line.plies > 0).then(|| self.history.undo()).flatten() else { return false };
        let (end, waiting) = (self.tree.nodes[self.line.end].parent, std::mem::take(&mut self.line.waiting));
        let inner = Line { end, plies: 0, is_between: true, waiting };
        self.outer.push((std::mem::replace(&mut self.line, inner), step));
        true
    }

    fn close(&mut self) {
        let Some((mut outer, step)) = self.outer.pop() else { return };
        if self.line.plies > 0 {
            self.end_line();
            outer.is_between = true;
        }
        for _ in 0..self.line.plies {
            self.history.undo();
        }
        // It was legal when it was taken back.
        let _ = self.history.step(step);
        // A variation that had no legal move leaves only comments.
        let left = std::mem::replace(&mut self.line, outer).waiting;
        left.into_iter().for_each(|note| self.note(note));
    }

    /// Comments that led up to no move go to the line's last.
    fn end_line(&mut self) {
        self.tree.nodes[self.line.end].notes.append(&mut self.line.waiting);
    }

    fn keep(&mut self, text: &str) {
        self.note(Note::Comment(text.trim().replace('{', "(").replace('}', ")")));
    }

    fn fault(&mut self, error: ParseError) {
        self.tree.faults.push(error.within(&self.place));
    }
}

/// Passes over the rest of a variation, and returns the offset of its closing bracket, or else `end`.
fn closing<'a>(pieces: &mut impl Iterator<Item = (usize, Piece<'a>)>, end: usize) -> usize {
    let mut depth = 0usize;
    for (start, piece) in pieces {
        match piece {
            Piece::Open => depth += 1,
            Piece::Close if depth == 0 => return start,
            Piece::Close => depth -= 1,
            _ => {}
        }
    }
    end
}
