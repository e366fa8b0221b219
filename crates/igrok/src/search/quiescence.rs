//! Quiescence search: noisy moves are played out, so that only quiet positions are evaluated.

use super::Technique::*;
use super::picker::{MovePicker, Quiets};
use super::prune::StaticEval;
use super::worker::{Child, Node, Window, Worker};
use crate::cpu::Cpu;
use crate::score::{DECISIVE, INFINITE, MAX_PLY};
use crate::{Game, Guide, Step};

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The value of a node at or past the horizon, to its mover's team.
    #[inline(always)]
    pub(super) fn quiesce<const PV: bool>(&mut self, at: &Node<G>, window: Window) -> i32 {
        let Window { mut alpha, beta, depth, .. } = window;
        if PV {
            self.seldepth = self.seldepth.max(at.ply);
        }
        if at.ply >= MAX_PLY || !self.uses(Quiescence) {
            let raw = self.evaluate(at);
            return self.scaled(at, raw);
        }

        // Lazy evaluation: the rough score alone may be far outside the window.
        let lazy_score = if PV { None } else { self.lazy_eval(at, window) };
        if let Some(score) = lazy_score.filter(|&score| score >= beta) {
            return score;
        }

        // Transposition table: any stored bound is deep enough here.
        let uses_table = self.margins.table_depth <= 0 && lazy_score.is_none();
        let entry = if uses_table { self.probe(at, 0) } else { None };
        if let Some(entry) = entry
            && !PV
            && (entry.at_least(beta) || entry.at_most(alpha))
        {
            return entry.score;
        }

        // Stand pat: a mover who is not threatened need not take anything.
        let threatened = self.guide.is_threatened(self.game, at.state);
        let static_eval =
            if threatened { StaticEval::THREATENED } else { self.estimate(at, entry, lazy_score) };
        let mut best = if threatened { -INFINITE } else { static_eval.estimate };
        let (raw, was_pv) = (Some(static_eval.raw), entry.is_some_and(|entry| entry.was_pv));
        if best >= beta {
            if entry.is_none() && uses_table {
                self.store(at, None, Window { depth: 0, ..window }, best, raw, was_pv);
            }
            return best;
        }
        alpha = alpha.max(best);

        // Move loop: the noisy moves, or every evasion of a threat.
        let quiets = match threatened {
            true => Quiets::All,
            false if depth == 0 && self.uses(FirstPlyThreats) => Quiets::Threats,
            false => Quiets::None,
        };
        let mut picker = MovePicker::new(None, None, quiets, !threatened && self.uses(ExchangePruning));
        let mut best_move = None;
        while let Some((mv, noisy)) = self.next_move(at, &mut picker) {
            // Delta pruning: even what the move takes, with a margin, does not reach alpha.
            if !threatened && noisy && self.uses(Futility) {
                let most =
                    static_eval.corrected + self.guide.gain(self.game, at.state, mv) + self.margins.delta;
                if most <= alpha {
                    best = best.max(most);
                    continue;
                }
            }
            // SEE pruning: a quiet threat that loses material is not worth following.
            if !threatened && !noisy && !self.guide.nets(self.game, at.state, mv, 0) {
                continue;
            }
            let mut child = Child::new(at.state.clone(), at.ply);
            self.play(&mut child, mv, 0);
            self.enter(at.state, Step::Move(mv), &child, self.guide.slot(at.seat, mv), noisy);
            let score = self.value::<PV>(
                &child,
                at.seat,
                Window { alpha, beta, depth: depth.min(0) - 1, cut: false },
            );
            self.leave();
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.update_pv(at.ply, mv);
                }
                if score >= beta {
                    break;
                }
            }
            // Evasion pruning: one answer that does not lose is enough to show that the threat is no forced win.
            // With as little left as makes zugzwang a danger, one step can be all that holds a draw.
            if threatened
                && best > -DECISIVE
                && self.uses(LateMovePruning)
                && !self.guide.fears_zugzwang(self.game, at.state)
            {
                picker.quiets = Quiets::None;
            }
        }

        if uses_table {
            self.store(at, best_move, Window { depth: 0, ..window }, best, raw, was_pv);
        }
        best
    }
}
