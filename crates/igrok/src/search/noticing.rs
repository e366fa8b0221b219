//! Choosing as a person does: among the moves that come to mind, and with only the replies that do.

use super::slices::Break;
use super::{Search, Task};
use crate::player::{Limits, People, Request, Sight};
use crate::score::DECISIVE;
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Outcome, Rng, Seat, Step};

/// Every level has at least this whim in so many first plies, so that its games differ.
const OPENING_WHIM: u32 = 50;
const OPENING_PLIES: usize = 4;

/// A move as it first looks.
#[derive(Clone, Copy)]
struct Glimpse<M> {
    mv: M,
    /// The logarithm of how often people would play it.
    appeal: f64,
    /// A draw of Gumbel's distribution. It is fixed by the position and the game's seed, so that a second look misses
    /// the same moves.
    luck: f64,
}

impl<M> Glimpse<M> {
    fn is_noticed(&self, tenths: u32) -> bool {
        self.appeal + self.luck + (f64::from(tenths) / 10.0).ln() > 0.0
    }

    fn pull(&self, sight: Sight) -> f64 {
        self.appeal + self.luck * f64::from(sight.whim) / 100.0
    }
}

impl<G: Game, H: Guide<G>> Search<G, H> {
    /// The moves that the level likes best, as many as the request has lines. The nodes spent are added to the task's.
    pub(super) fn favourites(
        &mut self,
        history: &History<G>,
        request: &Request<'_, G::Move>,
        task: &mut Task<'_, G::Move>,
        (mut sight, &People { appeal, dangers, .. }): (Sight, &People),
    ) -> Result<Vec<G::Move>, Break> {
        let (line, wanted) = (&mut history.clone(), request.lines.max(1));
        if history.steps().len() < OPENING_PLIES && history.states()[0] == history.game().start() {
            sight.whim = sight.whim.max(OPENING_WHIM);
        }
        let is_lapse =
            Rng::stream(!self.seed, history.game().key(history.state())).bits() % 1_000 < sight.lapses.into();
        let mut glimpses = self.glimpses(line, &appeal[..appeal.len() - if is_lapse { dangers } else { 0 }]);
        glimpses.retain(|glimpse| task.root_moves.contains(&glimpse.mv));
        glimpses.insertion_sort_by_key(|glimpse| -rank(glimpse.pull(sight)));
        let noticed = glimpses.iter().enumerate();
        let noticed = noticed.filter(|(place, glimpse)| *place < wanted || glimpse.is_noticed(sight.glances));
        let mut liked: Vec<_> = noticed.map(|(_, glimpse)| (glimpse.mv, glimpse.pull(sight))).collect();

        if liked.len() > wanted && !is_lapse {
            let nodes = request.limits.nodes.map(|nodes| (nodes - nodes / 5) / liked.len() as u64);
            let (limits, odds) = (Limits { nodes, ..request.limits }, self.sigmoid_scale(history));
            let brief = &Request { limits, lines: 1, progress: None, wants_details: false, ..*request };
            let recalled = self.unfinished.hopes.len();
            for (place, (mv, liking)) in liked.iter_mut().enumerate() {
                if place > recalled && request.pause.is_some_and(|pause| pause()) {
                    return Err(Break::Paused);
                } else if place >= recalled {
                    line.play(*mv).expect("a listed move is legal");
                    let value = self.hope(line, brief, task, (sight, appeal))?;
                    self.unfinished.hopes.push((value, task.nodes));
                    line.undo();
                }
                let value;
                (value, task.nodes) = self.unfinished.hopes[place];
                *liking += f64::from(sight.trust) / 10.0 * f64::from(value) / f64::from(odds);
            }
            liked.insertion_sort_by_key(|&(_, liking)| -rank(liking));
        }
        Ok(liked.into_iter().take(wanted).map(|(mv, _)| mv).collect())
    }

    /// What the position after a move is worth to the task's seat, if the replies that it notices are the only ones.
    fn hope(
        &mut self,
        after: &mut History<G>,
        request: &Request<'_, G::Move>,
        task: &mut Task<'_, G::Move>,
        (sight, appeal): (Sight, &[i16]),
    ) -> Result<i32, Break> {
        let Some(seat) = after.turn().seat().filter(|_| after.ending().is_none()) else {
            return Ok(self.first_look(after, task.seat));
        };
        let replies = self.glimpses(after, appeal).into_iter().filter(|reply| reply.is_noticed(sight.care));
        let root_moves = &replies.map(|reply| reply.mv).collect::<Vec<_>>();
        if root_moves.is_empty() {
            return Ok(self.first_look(after, task.seat));
        }
        let found = self.run(after, request, Task { seat, root_moves, proved: &[], nodes: 0, ..*task })?;
        task.nodes += found.nodes;
        let (score, game) = (found.lines[0].score.0, after.game());
        Ok(if game.team(seat) == game.team(task.seat) { score } else { -score })
    }

    /// What a position is worth to a seat without any search.
    fn first_look(&mut self, history: &History<G>, seat: Seat) -> i32 {
        let team = |seat| history.game().team(seat);
        match (history.ending().map(|ending| ending.outcome), history.turn().seat()) {
            (Some(Outcome::Win(winner)), _) if winner == team(seat) => crate::score::WIN,
            (Some(Outcome::Win(_)), _) => -crate::score::WIN,
            (Some(Outcome::Draw), _) | (None, None) => 0,
            (None, Some(mover)) if team(mover) == team(seat) => self.static_eval(history),
            (None, Some(_)) => -self.static_eval(history),
        }
    }

    fn glimpses(&mut self, history: &mut History<G>, weights: &[i16]) -> Vec<Glimpse<G::Move>> {
        let rng = &mut Rng::stream(self.seed, history.game().key(history.state()));
        let mut glimpses = Vec::new();
        self.each_cues(history, &mut |mv, cues| {
            let appeal =
                cues.iter().zip(weights).map(|(&cue, &weight)| cue * f64::from(weight) / 100.0).sum();
            let even = ((rng.bits() >> 12) as f64 + 0.5) / (1u64 << 52) as f64;
            glimpses.push(Glimpse { mv, appeal, luck: -(-even.ln()).ln() });
        });
        let whole = glimpses.iter().map(|glimpse| glimpse.appeal.exp()).sum::<f64>().ln();
        glimpses.iter_mut().for_each(|glimpse| glimpse.appeal -= whole);
        glimpses
    }

    /// Shows `each` every legal move with its cues: eight that any game has, and then the guide's own.
    #[doc(hidden)]
    #[inline(never)]
    pub fn each_cues(&mut self, history: &mut History<G>, each: &mut dyn FnMut(G::Move, &[f64])) {
        let Some(seat) = history.turn().seat() else { return };
        let (before, odds) = (self.static_eval(history), f64::from(self.sigmoid_scale(history)));
        let mut cues = Vec::new();
        for mv in history.moves() {
            history.play(mv).expect("a listed move is legal");
            let (value, guide) = (self.first_look(history, seat), self.guide());
            let is_theory = guide.motifs().is_theory(history.game(), history.state());
            history.undo();

            let (game, state) = (history.game(), history.state());
            let (is_noisy, gain) =
                (guide.is_noisy(game, state, mv), (f64::from(value - before) / odds).clamp(-3.0, 3.0));
            let takes_back = match (history.steps().last(), history.states()) {
                (Some(&Step::Move(last)), [.., earlier, _]) => {
                    is_noisy && guide.is_noisy(game, earlier, last) && guide.is_recapture(last, mv)
                }
                _ => false,
            };
            cues.clear();
            cues.extend(if is_noisy { [0.0, 0.0, gain] } else { [gain.max(0.0), gain.min(0.0), 0.0] });
            let is_promotion = guide.is_promotion(game, state, mv);
            cues.extend([value >= DECISIVE, is_noisy, takes_back, is_promotion, is_theory].map(f64::from));
            guide.cues(history, mv, &mut cues);
            each(mv, &cues);
        }
    }
}

/// A liking as a key for sorting.
fn rank(liking: f64) -> i64 {
    (liking * 1e4) as i64
}
