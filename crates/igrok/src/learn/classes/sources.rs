//! Where the statistics of classes come from.

use super::Record;
use crate::player::Analysis;
use crate::{Game, History, Outcome};

/// A position, and what was learnt of its worth to the seat that is to move.
pub type Evidence<G> = (<G as Game>::State, Record);

/// The three sources of statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sources {
    /// How many of a finished game's last positions count. Earlier ones may have been thrown away by a blunder.
    pub last: usize,
    /// Whether positions count that a search has proved won or lost, even in lines that are not played.
    pub proofs: bool,
    /// Whether unproved values of a search count, by the depth that they rest on.
    pub values: bool,
}

impl Default for Sources {
    /// All three, with every position of a game.
    fn default() -> Self {
        Self { last: usize::MAX, proofs: true, values: true }
    }
}

impl Sources {
    /// What a finished game shows.
    pub fn of_game<G: Game>(self, history: &History<G>, outcome: Outcome) -> Vec<Evidence<G>> {
        let game = history.game();
        let counted = |state: &G::State| {
            let points = outcome.points(game.team(game.turn(state).seat()?));
            Some((state.clone(), Record { points, weight: 1.0 }))
        };
        history.states().iter().rev().filter_map(counted).take(self.last).collect()
    }

    /// What a search of the current position shows.
    pub fn of_search<G: Game>(self, history: &History<G>, analysis: &Analysis<G::Move>) -> Vec<Evidence<G>> {
        let game = history.game();
        let Some(team) = history.turn().seat().map(|seat| game.team(seat)) else { return Vec::new() };
        let mut evidence = Vec::new();
        for (rank, line) in analysis.lines.iter().enumerate() {
            let mut add = |state: &G::State, weight: f64| {
                let Some(seat) = game.turn(state).seat() else { return };
                let share = if game.team(seat) == team { line.win } else { 1.0 - line.win };
                evidence.push((state.clone(), Record { points: share * weight, weight }));
            };
            let mut state = history.state().clone();
            if line.score.mate().is_some() && self.proofs {
                // Only the best line says what the position before it is worth.
                if rank == 0 {
                    add(&state, 1.0);
                }
                for &mv in &line.moves {
                    game.play(&mut state, mv);
                    add(&state, 1.0);
                }
            } else if line.score.mate().is_none() && self.values && rank == 0 {
                let depth = f64::from(analysis.depth);
                add(&state, depth / (depth + 4.0));
            }
        }
        evidence
    }
}
