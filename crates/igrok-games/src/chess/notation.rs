//! Moves as text: coordinates for programs, and SAN for people.

use cozy_chess::{File, Piece};
use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Respelling, Seat, ToPhrase, Turn, Viewpoint, messages_in};

use super::letters::Spelling;
use super::moves::Move;
use super::rules::{Chess, Position};
use super::{diagram, fen, san};

impl Notation for Chess {
    fn parse_position(&self, text: &str) -> Result<Position, ParseError> {
        if text.trim() == "startpos" { Ok(self.start()) } else { fen::parse(text, self.start.is_some()) }
    }

    fn position_text(&self, position: &Position) -> String {
        fen::write(position, self.start.is_some())
    }

    /// Castling is the king's two steps in standard chess, and the king taking its rook in Chess960.
    fn move_text(&self, _position: &Position, mv: Move) -> String {
        match mv.castling() {
            Some((king, _))
                if self.start.is_none()
                    && mv.from().file() == File::E
                    && matches!(mv.to().file(), File::A | File::H) =>
            {
                format!("{}{king}", mv.from())
            }
            _ => mv.cozy().to_string(),
        }
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, ParseError> {
        // Programs write millions of moves in plain coordinates, and those need no list of the legal ones.
        let plain = text.parse().ok().filter(|_| text.len() == 4);
        if let Some(mv) = plain.and_then(|mv| Move::legal(&position.board, mv)) {
            return Ok(mv);
        }
        let cause = match &san::fitting(text, &self.legal(position))[..] {
            [only] => return Ok(*only),
            [] => match san::refusal(text) {
                None => phrase!("not-a-move"),
                Some(cause) if position.board.checkers().is_empty() => cause,
                Some(cause) => phrase!("while-in-check", cause),
            },
            [first, others @ ..] => {
                let name = |mv: &Move| self.move_name(position, *mv).to_phrase();
                let moves =
                    others.iter().fold(name(first), |one, mv| phrase!("either", one, other = name(mv)));
                phrase!("ambiguous", moves)
            }
        };
        Err(cause.into())
    }

    fn move_name(&self, position: &Position, mv: Move) -> String {
        let (from, to) = (mv.from(), mv.to());
        let takes = if mv.victim(&position.board).is_some() { "x" } else { "" };
        let body = match mv.piece() {
            _ if mv.castling().is_some() => if to > from { "O-O" } else { "O-O-O" }.to_owned(),
            Piece::Pawn => {
                let file = if takes.is_empty() { String::new() } else { from.file().to_string() };
                format!(
                    "{file}{takes}{to}{}",
                    mv.promotion().map_or(String::new(), |piece| format!("={}", letter(piece)))
                )
            }
            piece => {
                let mut rivals = self.legal(position);
                rivals.retain(|&other| other != mv && other.piece() == piece && other.to() == to);
                let which = match () {
                    _ if rivals.is_empty() => String::new(),
                    _ if rivals.iter().all(|other| other.from().file() != from.file()) => {
                        from.file().to_string()
                    }
                    _ if rivals.iter().all(|other| other.from().rank() != from.rank()) => {
                        from.rank().to_string()
                    }
                    _ => from.to_string(),
                };
                format!("{}{which}{takes}{to}", letter(piece))
            }
        };
        let mut after = position.clone();
        self.play(&mut after, mv);
        match (after.board.checkers().is_empty(), self.turn(&after)) {
            (true, _) => body,
            (false, Turn::Over) => body + "#",
            (false, _) => body + "+",
        }
    }

    fn move_number(&self, position: &Position) -> Option<u32> {
        Some(position.board.fullmove_number().into())
    }

    fn next_seat(&self, position: &Position) -> Option<Seat> {
        Some(position.seat())
    }

    fn draw(&self, position: &Position, viewpoint: &Viewpoint<Move>) -> Diagram {
        diagram::draw(&position.board, viewpoint)
    }

    fn respelling(
        &self,
        start: &Position,
        main_line: &[&str],
        variations: &mut dyn Iterator<Item = &str>,
    ) -> Option<Respelling> {
        match Spelling::of(*self, start, main_line, variations) {
            Spelling::AsWritten => None,
            spelling => Some(Box::new(move |text| spelling.english(text).map(String::from))),
        }
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/chess/messages", language)
    }
}

impl Chess {
    fn legal(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.moves(position, &mut moves);
        moves
    }
}

pub(super) fn letter(piece: Piece) -> char {
    char::from(piece).to_ascii_uppercase()
}
