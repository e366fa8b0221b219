//! Reductions and extensions: what to search less deeply, and what more.

use super::Technique::*;
use super::alphabeta::MoveInfo;
use super::prune::StaticEval;
use super::table::Entry;
use super::worker::{Node, Window, Worker};
use crate::cpu::Cpu;
use crate::score::DECISIVE;
use crate::{Game, Guide, Margins};

/// The least depth at which the other moves can be searched at half of it.
const LEAST_SINGULAR_DEPTH: i32 = 3;
/// A table entry that lacks so many plies says little of the order of the moves.
const SHALLOW_BY: i32 = 4;
/// Reductions are summed in these parts of a ply.
pub(super) const PLY: i32 = 1024;

/// What else decides a move's reduction.
#[derive(Clone, Copy)]
pub(super) struct ReductionHints {
    /// Whether the move makes a threat.
    pub(super) threatens: bool,
    /// Whether its node has been on a main line.
    pub(super) was_pv: bool,
    /// Whether its node is expected to fail high.
    pub(super) cut: bool,
    /// Whether the table has a noisy move for its node.
    pub(super) has_noisy_table_move: bool,
}

/// What the test for a singular move found.
pub(super) enum Singularity {
    /// Search the table's move so many plies deeper, or less deep.
    Extend(i32),
    /// Multi-cut: another move also beats beta, so the node is cut.
    Cut(i32),
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The late move reduction for a move's place alone, in parts of a [`PLY`].
    #[inline(always)]
    pub(super) fn base_reduction(&self, depth: i32, move_count: i32) -> i32 {
        let log = |n: i32| self.logs[n.clamp(0, 63) as usize];
        (800 + log(depth) * log(move_count + 1) * 7 / 16) * self.margins.reduction / 100
    }

    /// Late move reduction (LMR): by how many plies a move's first search is shortened.
    #[inline(always)]
    pub(super) fn reduction<const PV: bool>(
        &self,
        at: &Node<G>,
        static_eval: &StaticEval,
        info: MoveInfo,
        ReductionHints { threatens, was_pv, cut, has_noisy_table_move }: ReductionHints,
        depth: i32,
    ) -> i32 {
        if !self.uses(LateMoveReduction) || depth < 3 || info.move_count < 1 + i32::from(PV) {
            return 0;
        }
        let is_often_refuted = self.uses(CutoffCount) && self.frames[at.ply + 1].cutoffs > 2;
        let is_outdone = self.uses(NoisyTableMove) && has_noisy_table_move && !info.noisy;
        let plies = i32::from(cut)
            + i32::from(!static_eval.improving)
            + i32::from(is_often_refuted)
            + i32::from(is_outdone)
            - i32::from(PV || was_pv)
            - i32::from(threatens)
            - i32::from(info.noisy);
        // Where the evaluation needs a large correction, the position is hard to judge.
        let complexity = static_eval.correction.abs() * PLY / self.margins.futility.max(1);
        let history = info.history * self.margins.history / PLY;
        (self.base_reduction(depth, info.move_count) + plies * PLY - history - complexity).max(0) / PLY
    }

    /// Internal iterative reduction: whether the table knows so little of a node that its order will be poor.
    #[inline(always)]
    pub(super) fn is_unseen(&self, entry: Option<Entry>, depth: i32) -> bool {
        let is_shallow = |entry: Entry| self.uses(ShallowEntry) && entry.depth + SHALLOW_BY <= depth;
        depth >= 4
            && self.uses(UnseenReduction)
            && entry.is_none_or(|entry| entry.code.is_none() || is_shallow(entry))
    }

    /// By how many plies a whole node is searched less deeply. It keeps one.
    #[inline(always)]
    pub(super) fn node_reduction<const PV: bool>(
        &self,
        static_eval: &StaticEval,
        entry: Option<Entry>,
        beta: i32,
        depth: i32,
    ) -> i32 {
        if !self.uses(LateMoveReduction) {
            return 0;
        }
        let Margins { fail_high, entry_depth, .. } = self.margins;
        let plies = if PV {
            // A line that has only had a shallow search is brought up to depth by stages.
            let shallow = entry.filter(|entry| entry.code.is_some() && entry_depth > 0);
            shallow.map_or(0, |entry| ((depth - entry.depth) / entry_depth).clamp(0, 3))
        } else {
            // Fail-high reduction: a lead this large will most likely hold.
            i32::from(fail_high > 0 && !static_eval.threatened && static_eval.estimate >= beta + fail_high)
        };
        plies.min(depth - 1)
    }

    /// Deeper or shallower re-search: the plies to add when a reduced move has beaten alpha, and the best score so
    /// far by `lead`.
    #[inline(always)]
    pub(super) fn research_extension(&self, at: &Node<G>, lead: i32, depth: i32) -> i32 {
        if !self.uses(ResearchDepth) || at.ply == 0 {
            return 0;
        }
        let hundredths = lead * 100 / self.margins.futility.max(1);
        i32::from(hundredths > 35 + 2 * depth && self.may_extend(at)) - i32::from(hundredths < depth / 2 + 2)
    }

    /// Hindsight: the plies to add to a reduced node, now that its evaluation shows what the last move did.
    #[inline(always)]
    pub(super) fn hindsight(&self, at: &Node<G>, static_eval: &StaticEval, depth: i32) -> i32 {
        let frame = &self.frames[at.ply];
        if frame.reduction == 0 || !self.uses(Hindsight) {
            return 0;
        }
        let Some(opponents_loss) = self.opponents_loss(at, static_eval) else { return 0 };
        i32::from(frame.reduction >= 3 && opponents_loss < 0)
            - i32::from(depth >= 2 && opponents_loss > self.margins.futility * 2 / 3)
    }

    /// What the opponent's evaluation lost by the move that led here, if that was a quiet one.
    #[inline(always)]
    pub(super) fn opponents_loss(&self, at: &Node<G>, static_eval: &StaticEval) -> Option<i32> {
        self.frames[at.ply].opponents_quiet.filter(|_| !static_eval.threatened)?;
        Some(self.frames[at.ply - 1].eval? + static_eval.corrected)
    }

    /// Check, recapture and promotion extensions: a forcing move gets a ply more, lest the horizon hide its outcome.
    #[inline(always)]
    pub(super) fn extension<const PV: bool>(
        &self,
        at: &Node<G>,
        mv: G::Move,
        noisy: bool,
        threatens: bool,
        passes_see: Option<bool>,
    ) -> i32 {
        let passes_see = || passes_see.unwrap_or_else(|| self.guide.nets(self.game, at.state, mv, 0));
        let recaptures =
            || self.frames[at.ply].noisy_before.is_some_and(|before| self.guide.is_recapture(before, mv));
        let forcing = threatens && self.uses(ThreatExtension) && passes_see()
            || PV && noisy && self.uses(RecaptureExtension) && recaptures()
            || PV && self.uses(PromotionExtension) && self.guide.is_promotion(self.game, at.state, mv);
        i32::from(forcing && self.may_extend(at))
    }

    /// Extensions stop at twice the root's depth, so that every depth comes to an end.
    #[inline(always)]
    fn may_extend(&self, at: &Node<G>) -> bool {
        (at.ply as i32) < 2 * self.root.depth
    }

    /// Singular extension: searches the other moves at half depth. If none comes near the table's move, all hangs
    /// on that one.
    #[inline(always)]
    pub(super) fn singularity(
        &mut self,
        at: &Node<G>,
        entry: Entry,
        mv: G::Move,
        window: Window,
        pv: bool,
    ) -> Singularity {
        let Window { beta, depth, cut, .. } = window;
        let trusted = entry.depth >= depth - 3 && entry.at_least(entry.score) && entry.score.abs() < DECISIVE;
        let is_deep = depth >= self.margins.singular_depth.max(LEAST_SINGULAR_DEPTH);
        if !is_deep || !trusted || !self.uses(SingularExtension) || !self.may_extend(at) {
            return Singularity::Extend(0);
        }
        let singular_beta = entry.score - self.margins.singular * depth;
        let others =
            self.search::<false>(at, Window::null(singular_beta - 1, (depth - 1) / 2, cut), Some(mv));
        match others >= singular_beta {
            false
                if !pv
                    && others < singular_beta - 12 * self.margins.singular
                    && (at.ply as i32) < self.root.depth =>
            {
                // Double and triple extensions: the further behind the others are, the more hangs on this move.
                let is_far =
                    others < singular_beta - 40 * self.margins.singular && self.uses(TripleExtension);
                Singularity::Extend(2 + i32::from(is_far && !self.guide.is_noisy(self.game, at.state, mv)))
            }
            false => Singularity::Extend(1),
            // Multi-cut: two moves beat beta, so at least one is likely to hold at full depth.
            true if singular_beta >= beta && !pv => Singularity::Cut(singular_beta),
            // Negative extension: the table move is not the only good one, so it needs less depth.
            true => Singularity::Extend(-i32::from(entry.score >= beta)),
        }
    }
}
