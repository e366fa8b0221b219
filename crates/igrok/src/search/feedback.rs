//! How the outcome of a node is fed back into the history tables.

use super::Technique::*;
use super::history::history_bonus;
use super::worker::{Node, Worker};
use crate::cpu::Cpu;
use crate::{Game, Guide};

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// A history bonus for the move that cut, and a malus for those that were tried before it in vain.
    #[inline(always)]
    pub(super) fn update_histories(&mut self, at: &Node<G>, mv: G::Move, noisy: bool, depth: i32) {
        let (move_key, techniques) = (self.history_key(at, mv, noisy), self.techniques);
        let bonus = history_bonus(depth, self.margins.bonus);
        let malus = history_bonus(depth, self.margins.bonus * self.margins.malus / 100);
        let frame = &mut self.frames[at.ply];
        // Killer moves: what refuted one position often refutes its siblings.
        if !noisy && frame.killers[0] != Some(mv) && techniques.has(Killers) {
            frame.killers = [Some(mv), frame.killers[0]];
        }
        // Counter-move heuristic: what refuted a move once often does so again.
        if !noisy && techniques.has(CounterMove) {
            self.counters[frame.context[0]] = Some(mv);
        }
        self.histories.update(frame.context, move_key, bonus, techniques);
        // History malus. That a capture cut says nothing against the quiet moves.
        for &failed in frame.tried.iter().filter(|failed| !noisy || failed.noisy) {
            self.histories.update(frame.context, failed, -malus, techniques);
        }
    }

    /// A history bonus for the opponent's quiet move that led here.
    #[inline(always)]
    pub(super) fn update_last_move_history(&mut self, at: &Node<G>, depth: i32) {
        if let Some(move_key) = self.frames[at.ply].opponents_quiet
            && self.uses(LastMoveBonus)
        {
            let bonus = history_bonus(depth, self.margins.bonus);
            self.histories.update(self.frames[at.ply - 1].context, move_key, bonus, self.techniques);
        }
    }
}
