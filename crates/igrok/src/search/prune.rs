//! The search's guesses: what to skip, what to search less deeply, and what more.

use super::Technique::*;
use super::alphabeta::Late;
use super::picker::Quiets;
use super::table::Entry;
use super::worker::{Child, Node, Window, Worker};
use crate::cpu::Cpu;
use crate::score::{DECISIVE, ESTIMATE};
use crate::{Game, Guide, Step};

/// The depth up to which margins are trusted to prune.
const SHALLOW: i32 = 8;
/// The depth up to which a rough score is trusted to prune.
const LAZY_DEPTH: i32 = 3;
/// The depth from which a table move is tested for being singular.
const SINGULAR_DEPTH: i32 = 7;
/// The records that are worth one ply of reduction.
const MERIT_PER_PLY: i32 = 8_000;

/// How a node looks before any move is tried.
pub(super) struct Standing {
    /// If so, the node has no evaluation and the other fields mean nothing.
    pub(super) threatened: bool,
    pub(super) raw: i32,
    /// The evaluation, corrected by the table.
    pub(super) estimate: i32,
    /// Whether the evaluation has risen over the last two plies.
    pub(super) improving: bool,
}

/// What the test for a singular move found.
pub(super) enum Singularity {
    /// Search the table's move so many plies deeper, or less deep.
    Extend(i32),
    /// Another move also beats beta, so the node is cut.
    Cut(i32),
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// Lazy evaluation: the guide's rough score, if it is so far outside the window that the real one, and the
    /// plies that remain, are not expected to bring it back. It is moved towards the window by its margin.
    #[inline(always)]
    pub(super) fn glance(&self, at: &Node<G>, Window { alpha, beta, depth, .. }: Window) -> Option<i32> {
        if depth > LAZY_DEPTH || !self.uses(LazyEvaluation) || self.guide.is_threatened(self.game, at.state) {
            return None;
        }
        let rough = self.guide.glance(self.game, at.state)?.clamp(-ESTIMATE, ESTIMATE);
        let (error, swing) = (self.margins.glance, self.margins.futility * depth.max(0));
        match () {
            _ if beta.abs() >= DECISIVE => None,
            _ if rough - error - swing >= beta => Some(rough - error),
            _ => (rough + error + swing <= alpha).then_some(rough + error),
        }
    }

    /// Futility for a whole node: the most that its quiet moves are expected to reach, if that is not enough.
    /// Knowing it beforehand saves listing them.
    #[inline(always)]
    pub(super) fn quiet_ceiling(&self, standing: &Standing, alpha: i32, depth: i32) -> Option<i32> {
        let ceiling = standing.estimate + self.margins.futility * depth;
        let applies = depth <= LAZY_DEPTH && !standing.threatened && alpha < DECISIVE && self.uses(Futility);
        (applies && ceiling <= alpha).then_some(ceiling)
    }

    /// A score that ends a node off the main line without trying its moves.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, at: &Node<G>, standing: &Standing, window: Window) -> Option<i32> {
        let Window { beta, depth, cut, .. } = window;
        let lead = standing.estimate - beta;
        if standing.threatened || lead < 0 || beta.abs() >= DECISIVE {
            return None;
        }

        // Reverse futility: the lead is more than the opponent can win back in the plies that remain.
        let margin = self.margins.reverse_futility;
        if self.uses(ReverseFutility)
            && depth <= SHALLOW
            && lead >= margin * (depth - i32::from(standing.improving)).max(1)
        {
            return Some(beta + lead / 2);
        }

        // Null move: if even a pass keeps the lead, some real move will, unless all moves do harm.
        if self.uses(NullMove)
            && depth >= 3
            && self.frames[at.ply].since_pass > 0
            && !self.guide.fears_zugzwang(self.game, at.state)
            && let Some(passed) = self.game.pretend_pass(at.state)
        {
            let reduced = (depth - 4 - depth / 4 - (lead / (3 * margin).max(1)).min(3)).max(0);
            let mut child = Child::new(passed, at.ply);
            self.look_at(&mut child, reduced);
            self.enter(at.state, Step::Pass, &child, H::SLOTS, false);
            let score = self.value::<false>(&child, at.seat, Window::above(beta - 1, reduced, !cut));
            self.leave();
            if score >= beta {
                // A win that needs a pass is no proof.
                return Some(if score >= DECISIVE { beta } else { score });
            }
        }
        None
    }

    /// Whether to skip a move. It may also give up on the node's remaining quiet moves.
    #[inline(always)]
    pub(super) fn prune_move(
        &self,
        at: &Node<G>,
        standing: &Standing,
        mv: G::Move,
        late: Late,
        (alpha, depth): (i32, i32),
        quiets: &mut Quiets,
    ) -> bool {
        if depth > SHALLOW || alpha >= DECISIVE {
            return false;
        }
        let margins = &self.margins;
        if late.noisy {
            return self.uses(ExchangePruning)
                && !self.guide.nets(self.game, at.state, mv, -margins.exchange * depth);
        }
        let reduced =
            (depth - self.base_reduction(depth, late.order) / 1024 + late.merit / MERIT_PER_PLY).max(0);
        if !standing.threatened && *quiets == Quiets::All {
            let enough = margins.late_moves + depth * depth / (2 - i32::from(standing.improving));
            let hopeless = standing.raw + margins.futility * (reduced + 1) <= alpha;
            if self.uses(LateMovePruning) && late.order >= enough || self.uses(Futility) && hopeless {
                *quiets = Quiets::None;
                return true;
            }
        }
        self.uses(ExchangePruning)
            && !self.guide.nets(self.game, at.state, mv, -margins.exchange * reduced * reduced / 3)
    }

    /// The reduction for a move's place alone, in 1024ths of a ply.
    #[inline(always)]
    fn base_reduction(&self, depth: i32, order: i32) -> i32 {
        let log = |n: i32| self.logs[n.clamp(0, 63) as usize];
        (800 + log(depth) * log(order + 1) * 7 / 16) * self.margins.reduction / 100
    }

    /// By how many plies a move's first search is shortened.
    #[inline(always)]
    pub(super) fn reduction<const PV: bool>(
        &self,
        standing: &Standing,
        late: Late,
        threatens: bool,
        depth: i32,
        cut: bool,
    ) -> i32 {
        if !self.uses(LateMoveReduction) || depth < 3 || late.order < 1 + i32::from(PV) {
            return 0;
        }
        let plies = i32::from(cut) + i32::from(!standing.improving)
            - i32::from(PV)
            - i32::from(threatens)
            - i32::from(late.noisy);
        (self.base_reduction(depth, late.order) + plies * 1024 - late.merit * 1024 / MERIT_PER_PLY).max(0)
            / 1024
    }

    /// Whether a forcing move is searched a ply deeper.
    #[inline(always)]
    pub(super) fn extension<const PV: bool>(
        &self,
        at: &Node<G>,
        mv: G::Move,
        noisy: bool,
        threatens: bool,
        is_sound: Option<bool>,
    ) -> i32 {
        let is_sound = || is_sound.unwrap_or_else(|| self.guide.nets(self.game, at.state, mv, 0));
        let recaptures =
            || self.frames[at.ply].noisy_before.is_some_and(|before| self.guide.is_recapture(before, mv));
        let forcing = threatens && self.uses(ThreatExtension) && is_sound()
            || PV && noisy && self.uses(RecaptureExtension) && recaptures()
            || PV && self.uses(PromotionExtension) && self.guide.is_promotion(self.game, at.state, mv);
        i32::from(forcing && self.may_extend(at))
    }

    /// Extensions stop at twice the root's depth, so that every depth comes to an end.
    #[inline(always)]
    fn may_extend(&self, at: &Node<G>) -> bool {
        (at.ply as i32) < 2 * self.root.depth
    }

    /// Searches the other moves at half depth. If none comes near the table's move, all hangs on that one.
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
        if depth < SINGULAR_DEPTH || !trusted || !self.uses(SingularExtension) || !self.may_extend(at) {
            return Singularity::Extend(0);
        }
        let bar = entry.score - self.margins.singular * depth;
        let others = self.search::<false>(at, Window::above(bar - 1, (depth - 1) / 2, cut), Some(mv));
        match others >= bar {
            false
                if !pv && others < bar - 12 * self.margins.singular && (at.ply as i32) < self.root.depth =>
            {
                Singularity::Extend(2)
            }
            false => Singularity::Extend(1),
            true if bar >= beta && !pv => Singularity::Cut(bar),
            true => Singularity::Extend(-i32::from(entry.score >= beta)),
        }
    }
}
