//! Forward pruning: the nodes and the moves that are not searched at all.

use super::Technique::*;
use super::alphabeta::MoveInfo;
use super::picker::{MovePicker, Quiets};
use super::reduce::PLY;
use super::table::Entry;
use super::worker::{Child, Node, Window, Worker};
use crate::cpu::Cpu;
use crate::score::DECISIVE;
use crate::{Game, Guide, Step, Team};

/// The depth up to which margins are trusted to prune.
const SHALLOW: i32 = 8;
/// The depth up to which a rough score is trusted to prune.
const LAZY_DEPTH: i32 = 3;
/// The depth up to which razoring and history pruning apply.
const RAZOR_DEPTH: i32 = 4;
/// The plies that ProbCut's search saves.
const PROBCUT_REDUCTION: i32 = 4;
/// The history, for each ply of depth, below which a quiet move is skipped.
const BAD_HISTORY: i32 = -3_500;
/// The history for which a quiet move may come one place later and still be searched.
const HISTORY_PER_PLACE: i32 = 4_096;
/// The capture history for which a noisy move may lose one more exchange margin.
const HISTORY_PER_EXCHANGE: i32 = 6_144;

/// A node's static evaluation: how it looks before any move is tried.
pub(super) struct StaticEval {
    /// If so, the node has no evaluation and the other fields mean nothing.
    pub(super) threatened: bool,
    /// What the guide or the network says, which is what the table keeps.
    pub(super) raw: i32,
    /// What the correction history adds.
    pub(super) correction: i32,
    /// The static evaluation: their sum, scaled for drawishness.
    pub(super) corrected: i32,
    /// The same, or the table's score where that is a better guess.
    pub(super) estimate: i32,
    /// Whether the evaluation has risen over the last two plies.
    pub(super) improving: bool,
}

impl StaticEval {
    pub(super) const THREATENED: Self =
        Self { threatened: true, raw: 0, correction: 0, corrected: 0, estimate: 0, improving: false };
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// Lazy evaluation: the guide's rough score, if it is so far outside the window that the real one, and the
    /// plies that remain, are not expected to bring it back. It is moved towards the window by its margin.
    #[inline(always)]
    pub(super) fn lazy_eval(&self, at: &Node<G>, Window { alpha, beta, depth, .. }: Window) -> Option<i32> {
        if depth > LAZY_DEPTH || !self.uses(LazyEvaluation) || self.guide.is_threatened(self.game, at.state) {
            return None;
        }
        let glance = self.guide.glance(self.game, at.state)?;
        let lazy_score = self.scaled(at, glance + self.for_team_0(at, self.frames[at.ply].anchor));
        let (error, swing) = (self.margins.glance, self.margins.futility * depth.max(0));
        match () {
            _ if beta.abs() >= DECISIVE => None,
            _ if lazy_score - error - swing >= beta => Some(lazy_score - error),
            _ => (lazy_score + error + swing <= alpha).then_some(lazy_score + error),
        }
    }

    /// Notes what a glance misses of the node's evaluation. Most of that will still hold a few plies later.
    #[inline(always)]
    pub(super) fn anchor_glance(&mut self, at: &Node<G>, eval: i32) {
        if self.uses(GlanceAnchor)
            && let Some(glance) = self.guide.glance(self.game, at.state)
        {
            self.frames[at.ply].anchor = self.for_team_0(at, eval - glance);
        }
    }

    /// Turns a score for the node's mover into one for team 0, or back.
    #[inline(always)]
    fn for_team_0(&self, at: &Node<G>, score: i32) -> i32 {
        if self.game.team(at.seat) == Team(0) { score } else { -score }
    }

    /// Futility pruning for a whole node: the most that its quiet moves are expected to reach, if that is not enough.
    /// Knowing it beforehand saves listing them.
    #[inline(always)]
    pub(super) fn futility_bound(&self, static_eval: &StaticEval, alpha: i32, depth: i32) -> Option<i32> {
        let ceiling = static_eval.estimate + self.margins.futility * depth;
        let applies =
            depth <= LAZY_DEPTH && !static_eval.threatened && alpha < DECISIVE && self.uses(Futility);
        (applies && ceiling <= alpha).then_some(ceiling)
    }

    /// A score that ends a node off the main line without trying its moves.
    #[inline(always)]
    pub(super) fn prune_node(
        &mut self,
        at: &Node<G>,
        static_eval: &StaticEval,
        entry: Option<Entry>,
        window: Window,
    ) -> Option<i32> {
        let Window { alpha, beta, depth, cut } = window;
        let lead = static_eval.estimate - beta;
        if static_eval.threatened || beta.abs() >= DECISIVE {
            return None;
        }

        // Razoring: this far below alpha, only a noisy move can help.
        if self.uses(Razoring) && depth <= RAZOR_DEPTH && -lead > self.margins.razoring * depth {
            let score = self.cpu.run(
                #[inline(always)]
                || self.quiesce::<false>(at, Window::null(alpha, 0, false)),
            );
            if score <= alpha {
                return Some(score);
            }
        }

        // Reverse futility pruning: the lead is more than the opponent can win back in the plies that remain.
        let margin = self.margins.reverse_futility;
        let is_worsening =
            self.uses(OpponentWorsening) && self.opponents_loss(at, static_eval).is_some_and(|loss| loss > 0);
        let needed =
            margin * (depth - i32::from(static_eval.improving)).max(1) - i32::from(is_worsening) * margin / 3;
        if self.uses(ReverseFutility) && depth <= SHALLOW && lead >= needed {
            if entry.is_none() && self.margins.table_depth <= 0 && self.uses(EvaluationStore) {
                let raw = Some(static_eval.raw);
                self.store(at, None, Window { depth: 0, ..window }, static_eval.corrected, raw, false);
            }
            return Some(beta + lead / 2);
        }

        // Null move pruning: if even a pass keeps the lead, some real move will, unless all moves do harm.
        if self.uses(NullMove)
            && lead >= 0
            && (cut || !self.uses(CutNodeNullMove))
            && depth >= 3
            && self.frames[at.ply].since_null_move > 0
            && !self.guide.fears_zugzwang(self.game, at.state)
            && let Some(passed) = self.game.pretend_pass(at.state)
        {
            let reduced = (depth - 4 - depth / 4 - (lead / (3 * margin).max(1)).min(3)).max(0);
            let mut child = Child::new(passed, at.ply);
            self.look_at(&mut child, reduced);
            self.enter(at.state, Step::Pass, &child, H::SLOTS, false);
            let score = self.value::<false>(&child, at.seat, Window::null(beta - 1, reduced, !cut));
            self.leave();
            if score >= beta {
                // A win that needs a pass is no proof.
                return Some(if score >= DECISIVE { beta } else { score });
            }
        }

        // ProbCut, unless the table already shows that the raised beta is out of reach.
        let probcut_beta = beta + self.margins.probcut;
        let is_promising =
            probcut_beta < DECISIVE && entry.is_none_or(|entry| !entry.at_most(probcut_beta - 1));
        if self.uses(ProbCut) && depth > PROBCUT_REDUCTION && is_promising {
            let window = Window::null(probcut_beta - 1, depth - PROBCUT_REDUCTION, !cut);
            return self.cpu.run(
                #[inline(always)]
                || self.probcut(at, static_eval, window),
            );
        }
        None
    }

    /// ProbCut: a noisy move that beats a raised beta in a shallow search would beat beta in the full one.
    #[inline(always)]
    fn probcut(&mut self, at: &Node<G>, static_eval: &StaticEval, window: Window) -> Option<i32> {
        let mut picker = MovePicker::new(None, None, Quiets::None, true);
        while let Some((mv, _)) = self.next_move(at, &mut picker) {
            if !self.guide.nets(self.game, at.state, mv, window.beta - static_eval.corrected) {
                continue;
            }
            let mut child = Child::new(at.state.clone(), at.ply);
            self.play(&mut child, mv, window.depth);
            self.enter(at.state, Step::Move(mv), &child, self.guide.slot(at.seat, mv), true);
            // Quiescence rules most moves out for next to nothing.
            let mut score = self.value::<false>(&child, at.seat, Window { depth: 0, ..window });
            if score >= window.beta {
                score = self.value::<false>(&child, at.seat, window);
            }
            self.leave();
            if self.stopped {
                return Some(0);
            }
            if score >= window.beta {
                let searched = Window { depth: window.depth + 1, ..window };
                self.store(at, Some(mv), searched, score, Some(static_eval.raw), false);
                return Some(if score >= DECISIVE { score } else { score - self.margins.probcut });
            }
        }
        None
    }

    /// Whether to skip a move. It may also give up on the node's remaining quiet moves.
    #[inline(always)]
    pub(super) fn prune_move(
        &self,
        at: &Node<G>,
        static_eval: &StaticEval,
        mv: G::Move,
        info: MoveInfo,
        (alpha, depth): (i32, i32),
        quiets: &mut Quiets,
    ) -> bool {
        if depth > SHALLOW || alpha >= DECISIVE {
            return false;
        }
        let margins = &self.margins;
        let credit = if self.uses(HistoryMargins) { info.history } else { 0 };
        // SEE pruning: the exchange loses more than the plies that remain can win back.
        if info.noisy {
            let loss = margins.exchange * depth + margins.exchange * credit / HISTORY_PER_EXCHANGE;
            return self.uses(ExchangePruning) && !self.guide.nets(self.game, at.state, mv, -loss);
        }
        let reduced = (depth - self.base_reduction(depth, info.move_count) / PLY
            + info.history * margins.history / (PLY * PLY))
            .max(0);
        if !static_eval.threatened && *quiets == Quiets::All {
            // Late move pruning: so many better-looking moves have failed that the rest will too.
            let growth = depth * depth * margins.late_growth / 100;
            let enough = margins.late_moves
                + growth / (2 - i32::from(static_eval.improving))
                + credit / HISTORY_PER_PLACE;
            // Futility pruning: a quiet move cannot make up the gap to alpha.
            let hopeless = static_eval.corrected + margins.futility * (reduced + 1) <= alpha;
            // History pruning: the move has failed nearly everywhere else.
            let is_discredited = depth <= RAZOR_DEPTH && info.history < BAD_HISTORY * depth;
            if self.uses(LateMovePruning) && info.move_count >= enough
                || self.uses(Futility) && hopeless
                || self.uses(HistoryPruning) && is_discredited
            {
                *quiets = Quiets::None;
                return true;
            }
        }
        // SEE pruning of a quiet move: it puts more at risk than the depth can repay.
        self.uses(ExchangePruning)
            && !self.guide.nets(self.game, at.state, mv, -margins.exchange * reduced * reduced / 3)
    }
}
