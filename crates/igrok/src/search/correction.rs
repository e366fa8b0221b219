//! Correction history: by how much the search has found the evaluation to be off in positions like this one.

use super::Technique::*;
use super::history::Tally;
use super::worker::{Node, Worker};
use crate::cpu::Cpu;
use crate::score::ESTIMATE;
use crate::{Game, Guide};

/// The entries for each of the guide's keys, and for each team.
const ENTRIES: usize = 1 << 12;
/// An entry's size never passes this.
const LIMIT: i32 = 4_096;
/// A table for each of the guide's keys, one for the last move, and one for the last two.
const TABLES: usize = 5;

/// Entries are in parts of the futility margin, so that they suit any game's unit.
pub(super) struct CorrectionTables(Box<[Tally; TABLES * ENTRIES * 2]>);

impl CorrectionTables {
    pub(super) fn new() -> Self {
        Self(Tally::table())
    }

    pub(super) fn clear(&mut self) {
        self.0.fill_with(Tally::default);
    }

    #[inline(always)]
    fn entry(&self, table: usize, place: usize, team: usize) -> &Tally {
        &self.0[(table * ENTRIES + place) * 2 + team]
    }
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The node's place in each table, and its team's.
    #[inline(always)]
    fn correction_places(&self, at: &Node<G>) -> Option<([usize; TABLES], usize)> {
        if !self.uses(CorrectionHistory) {
            return None;
        }
        let keys = self.guide.correction_keys(self.game, at.state)?;
        let place = |key: u64| (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - ENTRIES.ilog2())) as usize;
        let [last, before] = self.frames[at.ply].context;
        let both = place((last * (H::SLOTS + 1) + before) as u64);
        let team = usize::from(self.game.team(at.seat).0 & 1);
        Some(([place(keys[0]), place(keys[1]), place(keys[2]), last % ENTRIES, both], team))
    }

    /// What to add to the node's evaluation: usually at most half the futility margin for each table.
    #[inline(always)]
    pub(super) fn correction(&self, at: &Node<G>) -> i32 {
        let Some((places, team)) = self.correction_places(at) else { return 0 };
        let mut sum = 0;
        for (table, place) in places.into_iter().enumerate() {
            sum += self.corrections.entry(table, place, team).get();
        }
        let size = self.margins.futility * self.margins.correction / 100;
        (sum.saturating_mul(size) / (2 * LIMIT)).clamp(-ESTIMATE, ESTIMATE)
    }

    /// A score as the guide [scales](Guide::scale) it for how drawish the position is.
    #[inline(always)]
    pub(super) fn scaled(&self, at: &Node<G>, score: i32) -> i32 {
        let score = if self.uses(DrawScaling) { self.guide.scale(self.game, at.state, score) } else { score };
        score.clamp(-ESTIMATE, ESTIMATE)
    }

    /// Learns that a search of this depth found the node to be worth `error` more than its corrected evaluation.
    #[inline(always)]
    pub(super) fn update_correction(&mut self, at: &Node<G>, error: i32, depth: i32) {
        let Some((places, team)) = self.correction_places(at) else { return };
        let bonus = (error * depth * 40 / self.margins.futility.max(1)).clamp(-LIMIT / 4, LIMIT / 4);
        // The entries of a table that is not used stay at zero.
        let used = TABLES - usize::from(!self.uses(ContinuationCorrection));
        for (table, place) in places.into_iter().enumerate().take(used) {
            self.corrections.entry(table, place, team).add(bonus, LIMIT);
        }
    }
}
