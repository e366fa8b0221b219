//! Advice for the generic players.

use igrok::Guide;
use igrok::explain::Motifs;

use super::{Order, Position, Siege, judge};

/// Gives the generic players the evaluation that `search` uses, in hundredths of a level of victory.
#[derive(Clone, Copy, Debug, Default)]
pub struct SiegeGuide;

impl Guide<Siege> for SiegeGuide {
    const PICKS_CPU: bool = false;

    fn evaluate(&mut self, game: &Siege, position: &Position, _: &mut Vec<Order>) -> i32 {
        judge::estimate(game, position, position.phase.seat())
    }

    fn motifs(&self) -> &dyn Motifs<Siege> {
        &super::motifs::SiegeMotifs
    }

    fn odds(&self) -> i32 {
        judge::ODDS
    }
}
