//! How the outcome of a node is fed back into the history tables.

use super::Technique::*;
use super::merit::bonus;
use super::worker::{Node, Worker};
use crate::cpu::Cpu;
use crate::{Game, Guide};

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// A history bonus for the move that cut, and a malus for those that were tried before it in vain.
    #[inline(always)]
    pub(super) fn credit(&mut self, at: &Node<G>, mv: G::Move, noisy: bool, depth: i32) {
        let (mark, techniques) = (self.mark(at, mv, noisy), self.techniques);
        let frame = &mut self.frames[at.ply];
        // Killer moves: what refuted one position often refutes its siblings.
        if !noisy && frame.killers[0] != Some(mv) && techniques.has(Killers) {
            frame.killers = [Some(mv), frame.killers[0]];
        }
        // Counter-move heuristic: what refuted a move once often does so again.
        if !noisy && techniques.has(CounterMove) {
            self.merits.set_counter(frame.context, mv);
        }
        self.merits.reward(frame.context, mark, bonus(depth), techniques);
        // History malus. That a capture cut says nothing against the quiet moves.
        for &failed in frame.tried.iter().filter(|failed| !noisy || failed.noisy) {
            self.merits.reward(frame.context, failed, -bonus(depth), techniques);
        }
    }

    /// A history bonus for the opponent's quiet move that led here.
    #[inline(always)]
    pub(super) fn credit_last_move(&mut self, at: &Node<G>, bonus: i32) {
        if let Some(mark) = self.frames[at.ply].opponents_quiet
            && self.uses(LastMoveBonus)
        {
            self.merits.reward(self.frames[at.ply - 1].context, mark, bonus, self.techniques);
        }
    }
}
