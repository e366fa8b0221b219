//! Iterative deepening: the root is searched at one depth after another, so there is always a move to give.

use std::sync::atomic::Ordering::Relaxed;

use super::Technique;
use super::budget::Trend;
use super::worker::{Node, Window, Worker};
use crate::cpu::Cpu;
use crate::player::{Analysis, Line};
use crate::score::{DECISIVE, INFINITE, MAX_PLY};
use crate::sort::InsertionSort;
use crate::{Game, Guide, Score, Seat};

/// The deepest iteration, which leaves plies for extensions and quiescence.
const MAX_DEPTH: u32 = MAX_PLY as u32 - 40;

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// Deepens until a limit is reached. Only the thread that `leads` reports progress and saves time.
    pub(super) fn iterative_deepening(&mut self, seat: Seat, leads: bool) -> Analysis<G::Move> {
        let shared = self.shared;
        let (state, request) = (shared.history.state(), shared.request);
        let root = Node { state, key: self.game.key(state), ply: 0, seat };
        let wanted = request.lines.clamp(1, shared.root_moves.len());
        let raw = self.evaluate(&root);
        let unsearched =
            Line::new(vec![shared.root_moves[0]], Score(self.scaled(&root, raw)), self.sigmoid_scale);
        let mut analysis = shared
            .earlier
            .clone()
            .unwrap_or_else(|| Analysis { lines: vec![unsearched], ..Analysis::default() });
        let mut stable = 0;

        let last = request.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        while analysis.depth < last {
            let depth = analysis.depth + 1;
            let (before, nodes_before) = (analysis.lines[0].clone(), self.nodes);
            let effort = self.multi_pv(&root, depth as i32, wanted, &mut analysis.lines);
            if self.stopped && !self.is_overtaken {
                break;
            }
            let best = &analysis.lines[0];
            let mut trend = Trend {
                stable: if best.moves[0] == before.moves[0] { stable + 1 } else { 0 },
                effort: effort as f64 / (self.nodes - nodes_before).max(1) as f64,
                fall: before.win - best.win,
            };
            (analysis.depth, analysis.deepest) = (depth, depth.max(self.seldepth as u32));
            if shared.threads > 1 {
                // All go on from the first result of a depth, so that they search the same tree.
                shared.deepest.offer(&analysis, trend);
                (analysis, trend) = shared.deepest.result().expect("a result was offered");
                (self.stopped, self.is_overtaken) = (false, false);
            }
            stable = trend.stable;
            if let (true, Some(progress)) = (leads, request.progress) {
                (analysis.nodes, analysis.millis) = (self.report_nodes(), shared.elapsed());
                analysis.table_fill = self.table.fill();
                progress(&analysis);
            }
            if leads && self.is_settled(&analysis, trend) {
                break;
            }
            if leads && shared.soft_nodes.is_some_and(|soft| self.report_nodes() >= soft) {
                break;
            }
        }
        self.report_nodes();
        // A helper that finishes the last depth leaves the leader to report it.
        if leads || self.stopped {
            shared.stop.store(true, Relaxed);
        }
        analysis
    }

    /// Whether to stop short of the limits.
    fn is_settled(&self, analysis: &Analysis<G::Move>, trend: Trend) -> bool {
        let shared = self.shared;
        let limits = &shared.request.limits;
        if let (Some(wanted), Some(plies @ 1..)) = (limits.mate, analysis.lines[0].score.mate())
            && plies as u32 <= wanted
        {
            return true;
        }
        if shared.is_pondering() {
            return false;
        }
        // Pruning may hide a quicker win at first, so a forced result is searched well past its length.
        let is_old_news = |line: &Line<G::Move>| {
            line.score.mate().is_some_and(|plies| analysis.depth >= 2 * plies.unsigned_abs() + 8)
        };
        limits.depth.is_none() && analysis.lines.iter().all(is_old_news)
            || shared.budget.is_game_clock() && shared.root_moves.len() == 1
            || !shared.budget.allows_more(shared.elapsed(), trend)
    }

    /// MultiPV: finds the best line, then the best without its first move, and so on. Lines that a stop leaves
    /// unsearched keep their earlier values. Returns the nodes spent on the best move.
    fn multi_pv(&mut self, root: &Node<G>, depth: i32, wanted: usize, lines: &mut Vec<Line<G::Move>>) -> u64 {
        let mut earlier = std::mem::take(lines);
        let mut effort = None;
        self.root.depth = depth;
        let shared = self.shared;
        let proved = |mv: G::Move| shared.proved.iter().find(|&&(own, _)| own == mv).map(|&(_, known)| known);
        while lines.len() < wanted && !self.stopped {
            // A move with a worse proved result gets its line only after all the better ones.
            let left =
                shared.root_moves.iter().copied().filter(|&mv| lines.iter().all(|line| line.moves[0] != mv));
            let best = left.clone().map(proved).max().flatten();
            self.root.open.clear();
            self.root.open.extend(left.filter(|&mv| proved(mv) == best));
            let hint = earlier.iter().find(|line| self.root.open.contains(&line.moves[0]));
            let Some(line) = self.aspiration_search(root, depth, hint) else { break };
            effort = effort.or(Some(self.root.effort));
            earlier.retain(|old| old.moves[0] != line.moves[0]);
            lines.push(line);
        }
        lines.insertion_sort_by_key(|line| std::cmp::Reverse((proved(line.moves[0]), line.score)));
        // An earlier score that is above the best new one has been overtaken by deeper news.
        let (ceiling, room) = (lines.last().map(|line| line.score), wanted - lines.len());
        let capped = |old: Line<G::Move>| {
            Line::new(old.moves, ceiling.map_or(old.score, |top| top.min(old.score)), self.sigmoid_scale)
        };
        lines.extend(earlier.into_iter().take(room).map(capped));
        effort.unwrap_or(0)
    }

    /// Aspiration windows: the best line among the open moves. Its score is likely near the last one, so a narrow
    /// window cuts more, and it widens until the score fits. After a stop it is the best that was searched to the
    /// end, if any was.
    fn aspiration_search(
        &mut self,
        root: &Node<G>,
        depth: i32,
        earlier: Option<&Line<G::Move>>,
    ) -> Option<Line<G::Move>> {
        let mut delta = self.margins.aspiration.max(1);
        let (mut alpha, mut beta) = match earlier.map(|line| line.score.0) {
            Some(score) if depth >= 4 && score.abs() < DECISIVE && self.uses(Technique::Aspiration) => {
                ((score - delta).max(-INFINITE), (score + delta).min(INFINITE))
            }
            _ => (-INFINITE, INFINITE),
        };
        self.root.hint =
            earlier.filter(|_| depth > 1 && self.uses(Technique::TableMove)).map(|line| line.moves[0]);
        let (mut best, mut fail_highs) = (None, 0);
        while self.visit() {
            self.root.found = None;
            // Fail-high reduction: a move that has beaten beta is confirmed at less depth.
            let depth = (depth - fail_highs.min(3)).max(1);
            let score = self.search::<true>(root, Window { alpha, beta, depth, cut: false }, None);
            if let Some(found) = self.root.found {
                // A move that failed high has no whole line yet, and all that is shown of it is that it reaches beta.
                let line = &self.frames[0].pv;
                let known = earlier.filter(|earlier| found >= beta && earlier.moves[0] == line[0]);
                let moves = known.map_or(line, |earlier| &earlier.moves).clone();
                self.root.hint = Some(moves[0]);
                best = Some(Line::new(moves, Score(found.min(beta)), self.sigmoid_scale));
            }
            delta = if score.abs() >= DECISIVE {
                2 * INFINITE
            } else {
                (delta + delta / 2 + 1).min(2 * INFINITE)
            };
            if self.stopped || alpha < score && score < beta {
                break;
            } else if score <= alpha {
                (alpha, beta) = ((score - delta).max(-INFINITE), (alpha + beta).div_euclid(2) + 1);
                fail_highs = 0;
            } else {
                beta = (score + delta).min(INFINITE);
                fail_highs += i32::from(score < DECISIVE && self.uses(Technique::FailHighReduction));
            }
        }
        best
    }
}
