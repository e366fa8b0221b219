//! Chance nodes: positions in which a die is rolled or a card drawn.

use super::worker::{Child, Window, Worker};
use crate::cpu::Cpu;
use crate::score::{DECISIVE, ESTIMATE, INFINITE, MAX_PLY};
use crate::{Game, Guide, Seat, Step};

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// Expectiminimax: the weighted mean of all outcomes, for `seat`'s team. A roll uses up no depth. The result
    /// counts as forced only if every outcome agrees, and is then as far off as the slowest of them.
    #[inline(never)]
    pub(super) fn chance_node(&mut self, at: &Child<G>, seat: Seat, depth: i32) -> i32 {
        if at.ply >= MAX_PLY {
            return 0;
        }
        let outcomes = &mut self.frames[at.ply].moves;
        outcomes.clear();
        self.game.moves(&at.state, outcomes);
        self.frames[at.ply].eval = None;
        let (mut sum, mut weights, mut worst, mut best) = (0, 0, INFINITE, -INFINITE);
        for index in 0..self.frames[at.ply].moves.len() {
            let outcome = self.frames[at.ply].moves[index];
            let mut child = Child::new(at.state.clone(), at.ply);
            self.play(&mut child, outcome, depth);
            self.enter(&at.state, Step::Move(outcome), &child, H::SLOTS, false);
            let score = self.value::<true>(
                &child,
                seat,
                Window { alpha: -INFINITE, beta: INFINITE, depth, cut: false },
            );
            self.leave();
            let weight = i64::from(self.game.weight(&at.state, outcome));
            sum += weight * i64::from(score.clamp(-ESTIMATE, ESTIMATE));
            weights += weight;
            (worst, best) = (worst.min(score), best.max(score));
        }
        match (worst, best) {
            (DECISIVE.., _) => worst,
            _ if best <= -DECISIVE => best,
            _ => (sum / weights.max(1)) as i32,
        }
    }
}
