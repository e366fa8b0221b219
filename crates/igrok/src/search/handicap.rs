//! Searching at a level.

use super::slices::Break;
use super::{Search, Task, Technique, Techniques};
use crate::explain::gist;
use crate::player::{Analysis, Line, Noise, People, Request, Sight, open_seat};
use crate::score::DECISIVE;
use crate::{Game, Guide, History, Score};

/// The expected points from which a game counts as plainly won.
const PLAINLY_WON: f64 = 0.93;
/// From this level on, a plainly won game gets at least `FINISHING_NODES`.
const SOUND_LEVEL: f64 = 3.0;
/// A level that plays like a person gets them from this one on, but only when the opponent has next to nothing left.
const MATING_LEVEL: f64 = 2.0;
const FINISHING_NODES: u64 = 20_000;
/// From this level on, endings are solved and long threat sequences found.
const EXPERT_LEVEL: f64 = 8.0;
/// A move is plausible if the policy gives it this share of the likeliest one's chance. Each so much of a level's noise
/// takes that share of it again.
const PLAUSIBLE: f64 = 0.02;
const WIDENING_NOISE: f64 = 400.0;

/// What a level leaves of a request.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub(super) nodes: Option<u64>,
    pub(super) techniques: Techniques,
    pub(super) sight: Option<(Sight, &'static People)>,
}

impl<G: Game, H: Guide<G>> Search<G, H> {
    /// Sets the noise for a move, and says what else holds the level back.
    pub(super) fn handicap(
        &mut self,
        history: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Handicap, Break> {
        let Some(level) = self.options.level else {
            return Ok(Handicap { nodes: request.limits.nodes, techniques: self.techniques(), sight: None });
        };
        let ladder = self.ladder();
        let ((mut nodes, size), mut sight) = (ladder.rung(level), ladder.sight(level));
        let mut noise = Noise {
            is_on_moves: ladder.blurs_moves,
            ..Noise::new(self.seed, size, self.sigmoid_scale(history))
        };
        if size > 0 && self.is_plainly_won(history)? {
            noise = Noise::new(0, 0, 0);
            nodes = if level.number() >= SOUND_LEVEL { nodes.max(FINISHING_NODES) } else { nodes };
        }
        if sight.is_some()
            && level.number() >= MATING_LEVEL
            && self.is_opponent_stripped(history)
            && self.is_plainly_won(history)?
        {
            (sight, nodes) = (None, nodes.max(FINISHING_NODES));
        }
        self.set_noise(noise);

        let below = |least: f64, technique| match level.number() < least {
            true => Techniques::of(&[technique]),
            false => Techniques::NONE,
        };
        let lacks = below(ladder.quiescence_from.number(), Technique::Quiescence)
            .with(below(EXPERT_LEVEL, Technique::Solving));
        // Lazy evaluation would go round the noise.
        let techniques = self.techniques().without(lacks.with(below(10.0, Technique::LazyEvaluation)));
        let nodes = Some(request.limits.nodes.map_or(nodes, |asked| asked.min(nodes)));
        Ok(Handicap { nodes, techniques, sight })
    }

    /// A search that the level's sight or noise decides. Both are only for choosing: in a score they would tell people
    /// that a level game is won.
    pub(super) fn run_handicapped(
        &mut self,
        history: &History<G>,
        request: &Request<'_, G::Move>,
        mut task: Task<'_, G::Move>,
        sight: Option<(Sight, &People)>,
    ) -> Result<Analysis<G::Move>, Break> {
        if let Some(sight) = sight {
            let root_moves = &self.favourites(history, request, &mut task, sight)?;
            return self.run(history, request, Task { root_moves, ..task });
        }
        if self.noise.is_none_or(Noise::is_silent) {
            return self.run(history, request, task);
        }
        let root_moves = &self.plausible(history, task.root_moves, request.lines);
        let mut analysis =
            self.run(history, &Request { progress: None, ..*request }, Task { root_moves, ..task })?;
        self.remove_noise(history, &mut analysis);
        request.progress.inspect(|progress| progress(&analysis));
        Ok(analysis)
    }

    /// The moves among which the noise chooses: those that come to mind now, and those that did a turn ago, since to go on
    /// with a plan is how people overlook a threat. All, if there is no policy or it leaves too few for so many `lines`.
    fn plausible(&mut self, history: &History<G>, moves: &[G::Move], lines: usize) -> Vec<G::Move> {
        if const { H::MOVE_FEATURES == 0 } {
            return moves.to_vec();
        }
        let noise = self.options.level.map_or(0, |level| self.ladder().rung(level).1);
        let share = PLAUSIBLE.powf(1.0 + f64::from(noise) / WIDENING_NOISE);
        let (game, data, mut kept) = (history.game(), &mut self.thread_data[0], Vec::new());
        let Some(net) = &data.net else { return moves.to_vec() };
        for state in history.states().iter().rev().filter(|state| game.turn(state) == history.turn()).take(2)
        {
            data.guide.prepare(game, state);
            let Some(chances) = net.chances(&data.guide, game, state) else { return moves.to_vec() };
            let least = chances.iter().fold(0.0, |most, &(_, chance)| chance.max(most)) * share;
            data.guide.noisy(game, state, &mut kept);
            kept.extend(chances.into_iter().filter(|&(_, chance)| chance >= least).map(|(mv, _)| mv));
        }
        let kept: Vec<_> = moves.iter().copied().filter(|mv| kept.contains(mv)).collect();
        if kept.len() < lines.max(1) { moves.to_vec() } else { kept }
    }

    /// Whether the opponent has so little left that having to move may harm it.
    fn is_opponent_stripped(&self, history: &History<G>) -> bool {
        let passed = history.game().pretend_pass(history.state());
        self.guide().fears_zugzwang(history.game(), passed.as_ref().unwrap_or(history.state()))
    }

    /// Whether the mover is far ahead both as the position stands and after one ply, seen without noise. A
    /// combination that only a search would find does not count: the level must find that by itself.
    fn is_plainly_won(&mut self, history: &History<G>) -> Result<bool, Break> {
        if Score::estimate(self.static_eval(history)).expectation(self.sigmoid_scale(history)) < PLAINLY_WON {
            return Ok(false);
        }
        self.set_noise(Noise::new(0, 0, 0));
        let (seat, root_moves) = (open_seat(history)?, &history.moves());
        let task = Task {
            seat,
            root_moves,
            proved: &[],
            techniques: self.techniques(),
            probes_tablebase: self.uses_tables(),
            started: 0,
            nodes: 0,
        };
        Ok(self.run(history, &Request::depth(1), task)?.lines[0].win >= PLAINLY_WON)
    }

    /// The static evaluation for the seat to move, without noise.
    #[inline(never)]
    pub(super) fn static_eval(&mut self, history: &History<G>) -> i32 {
        let (game, state, data) = (history.game(), history.state(), &mut self.thread_data[0]);
        data.guide.prepare(game, state);
        let by_net = data.net.as_mut().and_then(|net| net.evaluate(&data.guide, game, state));
        by_net.unwrap_or_else(|| data.guide.evaluate(game, state, &mut Vec::new()))
    }

    /// Gives each line that proves nothing the plain value of where it leads.
    fn remove_noise(&mut self, history: &History<G>, analysis: &mut Analysis<G::Move>) {
        let team = |history: &History<G>| history.turn().seat().map(|seat| history.game().team(seat));
        let odds = self.sigmoid_scale(history);
        for line in
            analysis.lines.iter_mut().filter(|line| line.score.0.abs() < DECISIVE && line.margin.is_none())
        {
            let (_, end) = gist(self.guide(), history, &line.moves);
            if end.ending().is_none() && team(&end).is_some() {
                let sign = if team(&end) == team(history) { 1 } else { -1 };
                *line = Line::new(
                    std::mem::take(&mut line.moves),
                    Score::estimate(sign * self.static_eval(&end)),
                    odds,
                );
            }
        }
    }

    fn set_noise(&mut self, noise: Noise) {
        if self.noise.replace(noise).is_some_and(|old| old.is_silent() != noise.is_silent()) {
            self.table.iter_mut().for_each(|table| table.clear());
            self.thread_data.iter_mut().for_each(|data| data.local_table.clear());
        }
    }
}
