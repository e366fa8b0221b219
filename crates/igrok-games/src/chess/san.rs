//! Reading a move: SAN, coordinates, and the many ways in which people write both.

use cozy_chess::{File, Piece, Rank, Square};
use igrok::Phrase;

use super::letters;
use super::moves::Move;

/// The legal moves that a text may mean.
pub(super) fn fitting(text: &str, legal: &[Move]) -> Vec<Move> {
    let fit = |patterns: &[Pattern]| -> Vec<Move> {
        legal.iter().copied().filter(|&mv| patterns.iter().any(|pattern| pattern.fits(mv))).collect()
    };
    // The letter case as written decides between `bxc3` and `Bxc3`.
    let as_written = fit(Pattern::parse(&tidy(text)).as_slice());
    if as_written.is_empty() { fit(&last_resorts(text)) } else { as_written }
}

/// Why no legal move fits a text, if it is a move at all.
pub(super) fn refusal(text: &str) -> Option<Phrase> {
    let pattern = Pattern::parse(&tidy(text)).or_else(|| last_resorts(text).into_iter().next())?;
    Some(match pattern {
        Pattern::Castle { .. } => phrase!("no-castling"),
        Pattern::PawnTakes { from, to, .. } => {
            phrase!("no-pawn-takes", from = from.to_string(), to = to.to_string())
        }
        Pattern::Step { piece: None, from: (Some(file), Some(rank)), to, .. } => {
            phrase!("no-such-step", from = Square::new(file, rank).to_string(), to = to.to_string())
        }
        Pattern::Step { piece, to, .. } => {
            let piece =
                ["pawn", "knight", "bishop", "rook", "queen", "king"][piece.unwrap_or(Piece::Pawn) as usize];
            phrase!("no-such-piece", piece, to = to.to_string())
        }
    })
}

/// What a text is in another letter case or another language. None of these comes before the others, so a
/// capital is never taken for a file when a piece fits it.
fn last_resorts(written: &str) -> Vec<Pattern> {
    let text = tidy(written);
    let lower = text.to_lowercase();
    let is_bishop = text.starts_with('B') && text != text.to_uppercase();
    let mut patterns: Vec<Pattern> = Pattern::parse(&lower).filter(|_| !is_bishop).into_iter().collect();
    if !matches!(patterns[..], [Pattern::Step { from: (Some(_), Some(_)), .. }]) {
        let capitalised: String =
            text.chars().take(1).flat_map(char::to_uppercase).chain(lower.chars().skip(1)).collect();
        patterns.extend(Pattern::parse(&capitalised));
    }
    patterns
        .extend(letters::translations(written.trim()).iter().filter_map(|own| Pattern::parse(&tidy(own))));
    patterns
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
        'x' | 'X' | 'х' | 'Х' | '×' | ':' | '-' | '–' | '—' | '‑' | '=' | '(' | ')' | '+' | '†' | '#'
        | '!' | '?' | '.' | '♙' | '♟' => None,
        other => Some(other),
    };
    let mut text: String = text.trim().replace("Кр", "K").chars().filter_map(plain).collect();
    if text.ends_with("ep") {
        text.truncate(text.len() - 2);
    }
    text
}

/// What a written move says about the move that it means.
enum Pattern {
    Castle {
        short: bool,
    },
    /// Two files alone, as in `ed`.
    PawnTakes {
        from: File,
        to: File,
        promotion: Option<Piece>,
    },
    Step {
        piece: Option<Piece>,
        from: (Option<File>, Option<Rank>),
        to: Square,
        promotion: Option<Piece>,
    },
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
        let promotion = if rest.len() > 2 { pop(&mut rest, char::to_ascii_lowercase) } else { None };
        if let [from, to] = rest[..]
            && let (Ok(from), Ok(to)) = (File::try_from(from), File::try_from(to))
        {
            return (from != to).then_some(Self::PawnTakes { from, to, promotion });
        }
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
            Self::PawnTakes { from, to, promotion } => {
                (mv.piece(), mv.from().file(), mv.to().file()) == (Piece::Pawn, from, to)
                    && (promotion.is_none() || promotion == mv.promotion())
            }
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
