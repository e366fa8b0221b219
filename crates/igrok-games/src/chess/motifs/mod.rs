//! The ideas that chess players have names for.

mod consequences;
mod dead_draws;
mod drawbacks;
mod effects;
mod mates;
pub(super) mod sight;
mod tactics;
mod theory;
mod trades;

use igrok::explain::{Motif, Motifs, Variation};

use super::rules::{Chess, Position};

pub(super) struct ChessMotifs;

impl Motifs<Chess> for ChessMotifs {
    fn tactics(&self, line: Variation<'_, Chess>) -> Vec<Motif> {
        tactics::all(sight::Line(line))
    }

    fn effects(&self, line: Variation<'_, Chess>) -> Vec<Motif> {
        effects::all(sight::Line(line))
    }

    fn drawbacks(&self, played: Variation<'_, Chess>, better: Variation<'_, Chess>) -> Vec<Motif> {
        drawbacks::all(sight::Line(played), sight::Line(better))
    }

    fn threat_of(&self, tactic: &'static str) -> &'static str {
        if tactic.contains("mate") { "mate-threat" } else { "threat" }
    }

    fn is_theory(&self, game: &Chess, position: &Position) -> bool {
        theory::reaches(game, position)
    }
}
