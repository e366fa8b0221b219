//! Moves as text: coordinates for programs, SAN for people, and the many ways in which people write both.

use cozy_chess::{File, Piece, Rank, Square};
use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::moves::Move;
use super::rules::{Chess, Position};
use super::{diagram, fen};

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
        let (text, legal) = (tidy(text), self.legal(position));
        // The letter case as written decides between `bxc3` and `Bxc3`; other cases are a last resort.
        let capitalised: String = text
            .chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(text.to_lowercase().chars().skip(1))
            .collect();
        let other_case = if text.starts_with('B') && text != text.to_uppercase() {
            text.clone()
        } else {
            text.to_lowercase()
        };
        let patterns: Vec<Pattern> =
            [&text, &other_case, &capitalised].into_iter().filter_map(|text| Pattern::parse(text)).collect();
        for pattern in &patterns {
            let fitting: Vec<Move> = legal.iter().copied().filter(|&mv| pattern.fits(mv)).collect();
            match fitting[..] {
                [] => {}
                [only] => return Ok(only),
                _ => {
                    let names: Vec<String> = fitting.iter().map(|&mv| self.move_name(position, mv)).collect();
                    return Err(ParseError::new(format!("it could be {}", names.join(" or "))));
                }
            }
        }
        let in_check = if position.board.checkers().is_empty() { "" } else { " (the king is in check)" };
        Err(ParseError::new(match patterns.first() {
            None => "it is not a chess move, such as Nf3 or g1f3".to_owned(),
            Some(Pattern::Castle { .. }) => format!("castling on that side is not legal here{in_check}"),
            Some(&Pattern::Step { piece, from, to, .. }) => match (piece, from) {
                (None, (Some(file), Some(rank))) => {
                    format!("there is no legal move from {file}{rank} to {to}{in_check}")
                }
                _ => format!(
                    "no {} can make that move to {to}{in_check}",
                    format!("{:?}", piece.unwrap_or(Piece::Pawn)).to_lowercase()
                ),
            },
        }))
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

/// Leaves only the pieces and squares of a move, in Latin letters. Figurines, Russian piece letters, and
/// Cyrillic letters that look like files are translated.
fn tidy(text: &str) -> String {
    let plain = |c| match c {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' | 'Ф' => Some('Q'),
        '♖' | '♜' | 'Л' => Some('R'),
        '♗' | '♝' | 'С' | 'В' => Some('B'),
        '♘' | '♞' | 'К' => Some('N'),
        'а' => Some('a'),
        'с' => Some('c'),
        'е' => Some('e'),
        '0' | 'o' | 'О' | 'о' => Some('O'),
        'x' | 'X' | 'х' | 'Х' | '×' | ':' | '-' | '–' | '—' | '=' | '(' | ')' | '+' | '#' | '!' | '?'
        | '♙' | '♟' => None,
        other => Some(other),
    };
    text.trim().replace("e.p.", "").replace("Кр", "K").chars().filter_map(plain).collect()
}

/// What a written move says about the move that it means.
enum Pattern {
    Castle { short: bool },
    Step { piece: Option<Piece>, from: (Option<File>, Option<Rank>), to: Square, promotion: Option<Piece> },
}

impl Pattern {
    fn parse(text: &str) -> Option<Self> {
        if matches!(text, "OO" | "OOO") {
            return Some(Self::Castle { short: text.len() == 2 });
        }
        /// Takes the last character, if it reads as a `T`.
        fn pop<T: TryFrom<char>>(rest: &mut Vec<char>, case: fn(&char) -> char) -> Option<T> {
            let value = T::try_from(case(rest.last()?)).ok()?;
            rest.pop();
            Some(value)
        }
        let mut rest: Vec<char> = text.chars().collect();
        let promotion = pop(&mut rest, char::to_ascii_lowercase);
        let rank = pop(&mut rest, char::clone)?;
        let to = Square::new(pop(&mut rest, char::clone)?, rank);
        let from_rank = pop(&mut rest, char::clone);
        let from_file = pop(&mut rest, char::clone);
        let piece = match rest[..] {
            [] => None,
            ['A'..='Z'] => Some(pop(&mut rest, char::to_ascii_lowercase)?),
            _ => return None,
        };
        Some(Self::Step { piece, from: (from_file, from_rank), to, promotion })
    }

    fn fits(&self, mv: Move) -> bool {
        match *self {
            Self::Castle { short } => mv.castling().is_some() && short == (mv.to() > mv.from()),
            Self::Step { piece, from: (file, rank), to, promotion } => {
                let is_coordinates = file.is_some() && rank.is_some();
                let reaches = match mv.castling() {
                    // A king's single step is never read as castling, as it might be an ordinary move.
                    Some((king, _)) => {
                        is_coordinates
                            && (to == mv.to() || to == king && (king as i8 - mv.from() as i8).abs() > 1)
                    }
                    None => to == mv.to(),
                };
                // A pawn's move that names no file goes straight ahead.
                let file =
                    file.or(Some(to.file()).filter(|_| piece.is_none_or(|piece| piece == Piece::Pawn)));
                reaches
                    && (piece.is_none() && is_coordinates || piece.unwrap_or(Piece::Pawn) == mv.piece())
                    && file.is_none_or(|file| file == mv.from().file())
                    && rank.is_none_or(|rank| rank == mv.from().rank())
                    && (promotion.is_none() || promotion == mv.promotion())
            }
        }
    }
}
