//! The simplest player that thinks at all.

use super::{Analysis, Choice, Line, NoChoice, Player, Request, open_seat, without_peeking};
use crate::explain::{self, Kind, Reason};
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Outcome, Rng, Score, Seat, Team};

/// Takes a win, drops the moves that lose at once, and plays the best-looking of the rest. With no guide, that
/// is the one that leaves it the most mobility. Chance decides among equals.
#[derive(Clone, Debug)]
pub struct OnePly<H = ()> {
    guide: H,
    rng: Rng,
}

impl<H> OnePly<H> {
    /// A player that scores positions with this guide, or `()`.
    pub fn new(guide: H) -> Self {
        Self { guide, rng: Rng::new(0) }
    }

    /// What the position after a move is worth to `team`.
    fn score<G: Game>(&mut self, after: &mut History<G>, team: Team) -> Score
    where
        H: Guide<G>,
    {
        match after.ending().map(|ending| ending.outcome) {
            Some(Outcome::Win(winner)) => return Score::forced(if winner == team { 1 } else { -1 }),
            Some(Outcome::Draw) => return Score::default(),
            None => {}
        }
        let Some(next) = after.turn().seat().map(|seat| after.game().team(seat)) else {
            return Score::default();
        };
        let replies = after.moves();
        let wins = |reply| {
            let ending = after.play(reply).ok().and_then(|()| after.ending());
            after.undo();
            ending.is_some_and(|ending| ending.outcome == Outcome::Win(next))
        };
        if next != team && replies.into_iter().any(wins) {
            return Score::forced(-2);
        }
        self.guide.prepare(after.game(), after.state());
        let score = Score::estimate(self.guide.evaluate(after.game(), after.state(), &mut Vec::new()));
        if next == team { score } else { -score }
    }

    fn think<G: Game>(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice>
    where
        H: Guide<G>,
    {
        let team = seen.game().team(open_seat(seen)?);
        let (mut after, mut lines) = (seen.clone(), Vec::new());
        for mv in request.allowed(seen.moves()) {
            after.play(mv).expect("a listed move is legal");
            lines.push(Line::new(vec![mv], self.score(&mut after, team), self.guide.odds()));
            after.undo();
        }
        self.rng.shuffle(&mut lines);
        lines.insertion_sort_by_key(|line| -line.score);

        let (best, nodes) = (&lines[0], lines.len() as u64);
        let (mv, mut reasons) = (best.moves[0], explain::reasons(&self.guide, seen, best, None, false));
        let losing =
            lines.iter().filter(|line| line.score.mate().is_some_and(|plies| plies < 0)).count() as u32;
        if losing > 0 && best.score.mate().is_none() {
            reasons.insert(0, Reason::new(Kind::Safe(losing), &[mv]));
        }
        lines.truncate(request.lines.max(1));
        Ok(Choice {
            mv,
            reasons,
            analysis: Analysis { lines, depth: 1, deepest: 2, nodes, ..Analysis::default() },
        })
    }
}

impl<G: Game, H: Guide<G>> Player<G> for OnePly<H> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        self.rng = Rng::new(seed);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        without_peeking(seen, request, |seen, request| self.think(seen, request))
    }
}
