//! A position and its legal moves, as an answer.

use serde::Serialize;

use super::Board;

#[derive(Serialize)]
pub struct Position {
    position: String,
    turn: Option<u8>,
    /// Written for programs.
    moves: Vec<String>,
    /// The same, for people.
    names: Vec<String>,
    result: Option<String>,
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fouls: Option<Vec<String>>,
    /// Each team's place, in a finished game of more than two.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Vec<usize>>,
}

impl Position {
    pub fn of(board: &dyn Board) -> Self {
        let (moves, names) = board.moves().into_iter().map(|mv| (mv.text, mv.name)).unzip();
        Self {
            position: board.position(),
            turn: board.next_seat().map(|seat| seat.0),
            moves,
            names,
            result: board.ending().map(|ending| ending.outcome.to_string()),
            rule: board.ending().map(|ending| ending.rule),
            fouls: board.fouls(),
            ranking: board.ranking().map(|ranking| ranking.places().to_vec()),
        }
    }
}
