//! Playing a record's moves under a game's rules.

use igrok::{History, Notation, ParseError, Respelling, Turn, phrase};

use super::variation::{Piece, pieces};
use super::{Note, Record, WrittenMove, token};

/// The most memory that the positions of one game may take, in bytes.
const POSITIONS: usize = 256 << 20;

impl Record {
    /// Plays the moves of the main line. Returns the game as far as it could be followed, and what stopped it.
    pub fn replay<G: Notation>(&self, game: G) -> (History<G>, Option<ParseError>) {
        let mut history = match self.position().map(|text| game.parse_position(text)) {
            None => History::new(game),
            Some(Ok(start)) => History::from_state(game, start),
            Some(Err(error)) => {
                return (History::new(game), Some(error.within(phrase!("fen-tag", line = self.line))));
            }
        };
        let respelling = self.respelling(&history);
        for (WrittenMove { text, line, .. }, ply) in self.moves.iter().zip(1..) {
            let Err(mut error) = play(&mut history, respelling.as_ref(), text) else { continue };
            // Some editors close a finished game with passes.
            if history.turn() == Turn::Over && self.moves[ply - 1..].iter().all(|later| is_pass(&later.text))
            {
                break;
            }
            if ply == self.moves.len() && self.result.is_none() && token::is_double_forfeit(text) {
                if self.ends_in_a_result() {
                    break;
                }
                error = ParseError::from(phrase!("may-be-result", error));
            }
            return (history, Some(error.within(phrase!("line-ply-move", line, ply, text = shown(text)))));
        }
        (history, self.error.clone())
    }

    /// Whether the last word stands where no move would: with no number, after a whole move or on a new line.
    fn ends_in_a_result(&self) -> bool {
        match &self.moves[..] {
            [.., last] if last.number.is_some() => false,
            [.., before, last] if before.line < last.line => true,
            [.., first, second, _] => first.number.is_some() && second.number.is_none(),
            moves => moves.len() == 1,
        }
    }

    /// How to read the moves, if their letters change with the language.
    pub(super) fn respelling<G: Notation>(&self, history: &History<G>) -> Option<Respelling> {
        let main_line: Vec<&str> = self.moves.iter().map(|written| written.text.as_str()).collect();
        history.game().respelling(&history.states()[0], &main_line, &mut *self.variation_moves())
    }

    fn variation_moves(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        let variations = self.moves.iter().flat_map(|written| &written.notes).filter_map(|note| match note {
            Note::Variation(text) => Some(pieces(text, true)),
            _ => None,
        });
        Box::new(variations.flatten().filter_map(|(_, piece)| match piece {
            Piece::Token(token::Token::Move(text)) => Some(text),
            _ => None,
        }))
    }
}

pub(crate) fn play<G: Notation>(
    history: &mut History<G>,
    respelling: Option<&Respelling>,
    text: &str,
) -> Result<(), ParseError> {
    let most = POSITIONS / size_of::<G::State>().max(1);
    if history.steps().len() >= most {
        return Err(phrase!("too-many-plies", most).into());
    }
    match respelling {
        Some(respell) => history.play_text(&respell(text)?),
        None => history.play_text(text),
    }
}

/// A move's text, fit for a message.
pub(crate) fn shown(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

/// Whether a move's text is one of those that [`History::play_text`] takes for a pass.
pub(crate) fn is_pass(text: &str) -> bool {
    ["pass", "--", "Z0", "0000"].iter().any(|pass| pass.eq_ignore_ascii_case(text))
}
