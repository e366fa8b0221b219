//! The search of one node: negamax alpha-beta, as a series of named steps.

use super::Technique::*;
use super::picker::{MovePicker, Quiets};
use super::prune::StaticEval;
use super::reduce::{ReductionHints, Singularity};
use super::table::{Bound, Entry};
use super::teamwork::Sharing;
use super::worker::{Child, Node, Window, Worker};
use crate::cpu::Cpu;
use crate::score::{DECISIVE, ESTIMATE, FORCED, INFINITE, KNOWN, WIN};
use crate::{Game, Guide, Known, Step};

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The value of a node to its mover's team. A score at or outside the window is only a bound.
    ///
    /// `PV` says that the node may lie on the main line. `skip` leaves one move out, to test whether that
    /// move is singular. Once `self.stopped` is set, the score means nothing.
    #[inline(always)]
    pub(super) fn search<const PV: bool>(
        &mut self,
        at: &Node<G>,
        window: Window,
        skip: Option<G::Move>,
    ) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || self.node::<PV>(at, window, skip),
        )
    }

    #[inline(always)]
    fn node<const PV: bool>(&mut self, at: &Node<G>, window: Window, skip: Option<G::Move>) -> i32 {
        let Window { mut alpha, mut beta, mut depth, cut } = window;
        let (ply, is_root) = (at.ply, PV && at.ply == 0);
        debug_assert!(depth > 0 && alpha < beta && (PV || beta == alpha + 1));

        // Mate distance pruning: nothing here can beat winning on the next move, or be worse than losing on it.
        if !is_root && self.uses(WinDistance) {
            let soonest = WIN - ply as i32 - 1;
            if alpha >= soonest {
                return soonest;
            }
            if beta <= -soonest {
                return -soonest;
            }
            // One point of slack keeps the soonest win inside the window, so that it gets its line.
            (alpha, beta) = (alpha.max(-soonest - 1), beta.min(soonest + 1));
        }

        // Lazy evaluation: the rough score alone may be far outside the window.
        let lazy_score = if PV || skip.is_some() { None } else { self.lazy_eval(at, window) };
        if let Some(score) = lazy_score.filter(|&score| score >= beta) {
            return score;
        }

        // Transposition table: a deep enough bound ends the node. A PV node takes no cut-off, so that its line is
        // whole.
        let uses_table = skip.is_none() && depth >= self.margins.table_depth;
        let entry = if uses_table { self.probe(at, depth) } else { None };
        if let Some(entry) = entry
            && !PV
            && entry.depth >= depth
            && (entry.at_least(beta) || entry.at_most(alpha))
        {
            return entry.score;
        }
        let code = entry.and_then(|entry| entry.code).filter(|_| self.uses(TableMove));
        let table_move = code.and_then(|code| self.guide.decode(self.game, at.state, code));

        // Tablebase probe: a proved result needs no search.
        if !is_root
            && self.shared.probes_tablebase
            && let Some(known) = self.guide.known(self.game, at.state)
        {
            return (known as i32 - Known::Draw as i32) * (KNOWN - ply as i32);
        }

        // Static evaluation, which the pruning and the reductions below go by.
        let static_eval = self.evaluate_node(at, entry, lazy_score);
        (self.frames[ply + 2].killers, self.frames[ply + 2].cutoffs) = ([None; 2], 0);
        let was_pv = self.uses(FormerMainLine) && (PV || entry.is_some_and(|entry| entry.was_pv));
        if !PV && skip.is_none() {
            depth += self.hindsight(at, &static_eval, depth);
        }

        // Forward pruning of the whole node: razoring, reverse futility, null move and ProbCut.
        if !PV
            && skip.is_none()
            && let Some(score) = self.prune_node(at, &static_eval, entry, Window { depth, ..window })
        {
            return score;
        }

        // Internal iterative reduction: with no move from the table, the order is poor.
        if (PV || cut) && skip.is_none() && !is_root && self.is_unseen(entry, depth) {
            depth -= 1;
        }

        if !is_root && skip.is_none() {
            depth -= self.node_reduction::<PV>(&static_eval, entry, beta, depth);
        }

        // Singular extension: a table move that is far better than the others deserves a deeper search.
        let mut first_extension = 0;
        if let (Some(entry), Some(mv), false) = (entry, table_move, is_root) {
            match self.singularity(at, entry, mv, Window { alpha, beta, depth, cut }, PV) {
                Singularity::Extend(plies) => first_extension = plies,
                Singularity::Cut(score) => return score,
            }
        }

        // Move loop: the likeliest move goes first, since an early cut-off saves the rest.
        let first = if is_root { self.root.hint } else { table_move };
        let ceiling = if PV { None } else { self.futility_bound(&static_eval, alpha, depth) };
        let mut picker = MovePicker::new(
            first,
            code,
            if ceiling.is_some() { Quiets::Threats } else { Quiets::All },
            false,
        );
        let (mut best, mut best_move, mut searched) = (ceiling.unwrap_or(-INFINITE), None, 0);
        let has_noisy_table_move = table_move.is_some_and(|mv| self.guide.is_noisy(self.game, at.state, mv));
        self.frames[ply].tried.clear();
        let board = self
            .shared
            .board
            .as_ref()
            .filter(|_| depth >= Sharing::new(H::SLOTS).split_depth && self.uses(TableCutoff));
        let (mut deferred, mut resumed) = (0, 0);
        loop {
            let listed = if resumed == 0 { self.next_move(at, &mut picker) } else { None };
            let (mv, noisy, put_off) = match listed {
                Some((mv, noisy)) => (mv, noisy, None),
                None if resumed < deferred => {
                    let (mv, info) = self.frames[ply].deferred[resumed];
                    resumed += 1;
                    (mv, info.noisy, Some(info))
                }
                None => break,
            };
            if Some(mv) == skip || is_root && !self.root.open.contains(&mv) {
                continue;
            }
            let move_key = self.history_key(at, mv, noisy);
            let history = match noisy {
                true => self.histories.capture(move_key),
                false => {
                    self.histories.quiet(self.frames[ply].context).score(move_key)
                        + picker.prior.unwrap_or_else(|| self.guide.prior(self.game, at.state, mv))
                }
            };
            let info = put_off.unwrap_or(MoveInfo { move_count: searched, noisy, history });

            // Forward pruning of this move. One move that does not lose is needed first, or a loss would be invented.
            if !is_root
                && put_off.is_none()
                && best > -DECISIVE
                && self.prune_move(at, &static_eval, mv, info, (alpha, depth), &mut picker.quiets)
            {
                continue;
            }

            let nodes_before = self.nodes;
            // A guide with attacks answers from tables that the move is about to change.
            let passes_see = (H::ATTACK_ORDERS > 0).then(|| self.guide.nets(self.game, at.state, mv, 0));
            let mut child = Child::new(at.state.clone(), ply);
            self.play(&mut child, mv, depth - 1);

            // ABDADA: all threads search the first move. Of the others, each skips those that have failed low, and
            // puts off those that are being searched.
            let notice = board.filter(|_| searched > 0).map(|board| {
                board.notice(
                    at.key,
                    child.key,
                    self.guide.plies_left(self.game, at.state).map_or(0, u64::from),
                )
            });
            if let Some(notice) = notice {
                if let Some(score) = notice.fail_low(depth, alpha) {
                    (best, searched) = (best.max(score), searched + 1);
                    self.frames[ply].note_tried(move_key);
                    continue;
                } else if put_off.is_none() && !notice.claim() {
                    self.frames[ply].deferred.truncate(deferred);
                    self.frames[ply].deferred.push((mv, info));
                    (deferred, searched) = (deferred + 1, searched + 1);
                    continue;
                }
            }

            self.enter(at.state, Step::Move(mv), &child, move_key.slot, noisy);
            let passes_turn =
                child.turn.seat().is_some_and(|next| self.game.team(next) != self.game.team(at.seat));
            self.frames[ply + 1].opponents_quiet = (passes_turn && !noisy).then_some(move_key);
            let threatens = child.turn.seat().is_some() && self.guide.is_threatened(self.game, &child.state);
            // Extensions and late move reductions (LMR): depth goes to forcing moves, at the cost of unlikely ones.
            let extension = match Some(mv) == table_move {
                true if first_extension != 0 => first_extension,
                _ => self.extension::<PV>(at, mv, noisy, threatens, passes_see),
            };
            let reduction = self.reduction::<PV>(
                at,
                &static_eval,
                info,
                ReductionHints { threatens, was_pv, cut, has_noisy_table_move },
                depth,
            );
            let error = if is_root { self.move_noise(child.key) } else { 0 };
            let window = Window {
                alpha: blurred(alpha, -error),
                beta: blurred(beta, -error),
                depth: depth - 1 + extension,
                cut,
            };
            // Bounds that were cut off at a win may have met.
            let window = Window { beta: window.beta.max(window.alpha + 1), ..window };
            let score =
                blurred(self.try_move::<PV>(at, &child, window, searched == 0, reduction, best), error);
            self.leave();
            if let Some(notice) = notice {
                if score <= alpha && !self.stopped {
                    notice.post_fail_low(depth, score);
                }
                if put_off.is_none() {
                    notice.release();
                }
            }
            if self.stopped {
                return 0;
            }
            searched += 1;

            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.update_pv(ply, mv);
                }
                if is_root {
                    (self.root.found, self.root.effort) = (Some(score), self.nodes - nodes_before);
                }
                if score >= beta {
                    // Beta cut-off: the opponent will avoid this node, so the other moves do not matter.
                    self.frames[ply].cutoffs += 1;
                    self.update_histories(at, mv, noisy, depth);
                    break;
                }
                // With a good move in hand, the others are less likely to matter.
                if (1..depth).contains(&self.margins.alpha_depth)
                    && !is_root
                    && score.abs() < DECISIVE
                    && self.uses(LateMoveReduction)
                {
                    depth -= 1;
                }
            }
            self.frames[ply].note_tried(move_key);
        }
        if best == -INFINITE {
            debug_assert!(skip.is_some(), "the guide listed no move");
            return alpha;
        }

        // History bonus for a fail low: no move reached alpha, so the opponent's last one was good. At an all-node
        // that is no news.
        if best_move.is_none() && skip.is_none() && (PV || cut) {
            self.update_last_move_history(at, depth);
        }

        // Correction history, where the bound shows which way the evaluation was off, and no capture explains it.
        let is_shown = if best >= beta {
            best > static_eval.corrected
        } else {
            best_move.is_some() || best < static_eval.corrected
        };
        if is_shown
            && !static_eval.threatened
            && lazy_score.is_none()
            && skip.is_none()
            && best.abs() < DECISIVE
            && best_move.is_none_or(|mv| !self.guide.is_noisy(self.game, at.state, mv))
        {
            self.update_correction(at, best - static_eval.corrected, depth);
        }

        // Transposition table store, unless some moves were left out.
        if uses_table && (!is_root || self.root.open.len() == self.root.legal) {
            let raw = lazy_score.is_none().then_some(static_eval.raw);
            self.store(at, best_move, Window { alpha, beta, depth, cut }, best, raw, was_pv);
        }
        best
    }

    /// By how much a level misjudges the root's move that leads to this key.
    fn move_noise(&self, key: u64) -> i32 {
        // A larger error could turn an estimate into a win.
        const MOST: i32 = DECISIVE - ESTIMATE - 1;
        self.shared
            .noise
            .filter(|noise| noise.is_on_moves)
            .map_or(0, |noise| noise.at(key).clamp(-MOST, MOST))
    }

    /// Principal variation search (PVS) of one move: cheaply at first, and again in full only if it looks like the
    /// best so far.
    #[inline(always)]
    fn try_move<const PV: bool>(
        &mut self,
        at: &Node<G>,
        child: &Child<G>,
        window: Window,
        first: bool,
        reduction: i32,
        best: i32,
    ) -> i32 {
        let Window { alpha, beta, depth, cut } = window;
        let mut depth = depth.max(0);
        let reduced = (depth - reduction).max(1);
        // Late move reduction: a late move seldom beats alpha, and a shallow search is enough to show that.
        if reduced < depth {
            self.frames[child.ply].reduction = depth - reduced;
            let score = self.value::<false>(child, at.seat, Window::null(alpha, reduced, true));
            self.frames[child.ply].reduction = 0;
            if score <= alpha {
                return score;
            }
            depth += self.research_extension(at, score - best, depth);
        }
        // Null-window search: showing that a move is no better costs less than finding its score.
        if !PV || !first && self.uses(NullWindow) {
            let score = self.value::<false>(child, at.seat, Window::null(alpha, depth, !cut));
            if !PV || score <= alpha {
                return score;
            }
        }
        // Full-window search: the move is the first or has beaten alpha, so its exact score is needed.
        self.value::<true>(child, at.seat, Window { alpha, beta, depth, cut: false })
    }

    /// Transposition table probe: the entry, with its score dropped where it cannot be trusted.
    #[inline(always)]
    pub(super) fn probe(&self, at: &Node<G>, depth: i32) -> Option<Entry> {
        /// This near to a no-progress rule, any score may have been found with more time to spare.
        const NEAR: i32 = 10;
        let shared = if depth >= self.margins.shared_depth { self.table.probe(at.key, at.ply) } else { None };
        let mut entry = match shared {
            Some(entry) => entry,
            None => self.local_table.probe(at.key, at.ply)?,
        };
        let runs_out = self.guide.plies_left(self.game, at.state).is_some_and(|left| {
            let needs =
                if entry.score.abs() >= FORCED { WIN - entry.score.abs() - at.ply as i32 } else { NEAR };
            i64::from(needs) > i64::from(left)
        });
        if runs_out || !self.uses(TableCutoff) {
            entry.bound = Bound::None;
        }
        Some(entry)
    }

    #[inline(always)]
    pub(super) fn store(
        &self,
        at: &Node<G>,
        best_move: Option<G::Move>,
        Window { beta, depth, .. }: Window,
        score: i32,
        eval: Option<i32>,
        was_pv: bool,
    ) {
        let bound = match best_move {
            _ if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let code = best_move.map(|mv| self.guide.code(mv));
        let table = if depth >= self.margins.shared_depth { self.table } else { self.local_table };
        table.store(at.key, at.ply, Entry { code, score, eval, depth, bound, was_pv });
    }

    /// The node's static evaluation, unless its mover is threatened and cannot count on standing still.
    #[inline(always)]
    fn evaluate_node(&mut self, at: &Node<G>, entry: Option<Entry>, lazy_score: Option<i32>) -> StaticEval {
        self.frames[at.ply].eval = None;
        if self.guide.is_threatened(self.game, at.state) {
            return StaticEval::THREATENED;
        }
        let static_eval = self.estimate(at, entry, lazy_score);
        let earlier = at.ply.checked_sub(2).and_then(|ply| self.frames[ply].eval);
        self.frames[at.ply].eval = Some(static_eval.corrected);
        StaticEval { improving: earlier.is_none_or(|earlier| static_eval.corrected > earlier), ..static_eval }
    }

    /// The static evaluation with correction history applied. A `lazy_score` score stands in for one that the table
    /// does not have.
    #[inline(always)]
    pub(super) fn estimate(
        &mut self,
        at: &Node<G>,
        entry: Option<Entry>,
        lazy_score: Option<i32>,
    ) -> StaticEval {
        let stored = entry.filter(|entry| entry.bound != Bound::None).and_then(|entry| entry.eval);
        let (raw, correction, corrected) = match (stored, lazy_score) {
            (None, Some(lazy_score)) => (lazy_score, 0, lazy_score),
            _ => {
                let raw = match stored {
                    Some(raw) => raw,
                    None => self.evaluate(at),
                };
                let correction = self.correction(at);
                self.anchor_glance(at, raw + correction);
                (raw, correction, self.scaled(at, raw + correction))
            }
        };
        let better = entry.filter(|entry| {
            (entry.at_least(corrected) || entry.at_most(corrected)) && entry.score.abs() < DECISIVE
        });
        let estimate = better.map_or(corrected, |entry| entry.score);
        StaticEval { threatened: false, raw, correction, corrected, estimate, improving: false }
    }
}

/// A score with an error in it, unless it is decided.
#[inline(always)]
fn blurred(score: i32, error: i32) -> i32 {
    if error == 0 || score.abs() >= DECISIVE {
        score
    } else {
        (score + error).clamp(1 - DECISIVE, DECISIVE - 1)
    }
}

/// Where a move comes in its node, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct MoveInfo {
    /// How many moves were searched before it.
    pub(super) move_count: i32,
    pub(super) noisy: bool,
    /// Its history.
    pub(super) history: i32,
}
