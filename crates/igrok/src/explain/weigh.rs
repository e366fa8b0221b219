//! Weighing a move against the best of the others, with both searched equally deep.

use super::{Coach, Verdict};
use crate::player::{Limits, Line, NoChoice};
use crate::{Game, Guide, History, Score, Step, Turn};

/// How much longer both moves are looked at when the verdict is in doubt.
const CLOSER: u64 = 3;
/// The losses at which it is in doubt whether a move is a mistake.
const DOUBTFUL: std::ops::Range<f64> = 0.6 * Verdict::MISTAKE..1.6 * Verdict::MISTAKE;
/// How many better-looking moves may be refuted before the search for one is given up.
const TRIES: usize = 3;

/// A move and its best rival.
pub(super) struct Weighed<M> {
    pub(super) played: Line<M>,
    pub(super) rival: Option<Line<M>>,
}

impl<M> Weighed<M> {
    pub(super) fn best(&self) -> &Line<M> {
        self.rival.as_ref().filter(|rival| is_better(rival, &self.played)).unwrap_or(&self.played)
    }

    /// The winning chances that the move gives away.
    pub(super) fn loss(&self) -> f64 {
        self.best().win - self.played.win
    }
}

impl<G: Game, H: Guide<G>> Coach<'_, G, H> {
    /// Finds the rival of a move whose value is known. `first` is the one that a search has already preferred.
    pub(super) fn weigh(
        &mut self,
        history: &History<G>,
        played: Line<G::Move>,
        mut first: Option<Line<G::Move>>,
    ) -> Result<Weighed<G::Move>, NoChoice> {
        let (limits, mut others) = (self.request.limits, history.moves());
        others.retain(|&mv| mv != played.moves[0]);
        let mut rival: Option<Line<G::Move>> = None;
        for _ in 0..TRIES {
            let found = match first.take() {
                None if !others.is_empty() => self.choose(history, &others, limits)?.line().cloned(),
                first => first,
            };
            // A player may pay no heed to the moves that it is to choose among.
            let Some(found) = found.filter(|found| others.contains(&found.moves[0])) else { break };
            // The played move had a search to itself. A rival that would earn it a mark gets one too.
            let needs_check = found.win - played.win >= Verdict::INACCURACY && found.score.mate().is_none();
            // The earlier moves are valued by it, so one that is far better gets a long search.
            // That starts afresh, since the table would lead it down the same line again.
            let mut own = limits;
            if needs_check && found.win - played.win >= DOUBTFUL.end {
                own = longer(limits);
                // The point of a sacrifice is often a quiet move far beyond even that. Few are declined.
                if found.win < 0.5 && self.accepts_sacrifice(history, found.moves[0]) {
                    own = longer(longer(own));
                }
                self.forget(history);
            }
            let checked = if needs_check { self.value(history, found.moves[0], own)? } else { None };
            let is_refuted =
                checked.as_ref().is_some_and(|checked| found.win - checked.win > Verdict::INACCURACY / 2.0);
            others.retain(|&mv| mv != found.moves[0]);
            let found = checked.unwrap_or(found);
            rival = Some(rival.filter(|rival| is_better(rival, &found)).unwrap_or(found));
            if !is_refuted {
                break;
            }
        }
        Ok(Weighed { played, rival })
    }

    /// Whether a move takes the man that the opponent's last capture gave up.
    fn accepts_sacrifice(&self, history: &History<G>, mv: G::Move) -> bool {
        let (Some(&Step::Move(last)), [.., before, _]) = (history.steps().last(), history.states()) else {
            return false;
        };
        self.guide.is_recapture(last, mv) && !self.guide.nets(history.game(), before, last, 0)
    }

    /// Searches both moves again, for longer, if the loss is near that of a mistake. `next` is the move that followed
    /// in the game, which is kept in step.
    pub(super) fn look_closer(
        &mut self,
        history: &History<G>,
        weighed: &mut Weighed<G::Move>,
        next: Option<&mut Weighed<G::Move>>,
    ) -> Result<(), NoChoice> {
        if !DOUBTFUL.contains(&weighed.loss()) {
            return Ok(());
        }
        let (limits, mv) = (longer(self.request.limits), weighed.played.moves[0]);
        if let Some(rival) = weighed.rival.as_mut().filter(|rival| rival.score.mate().is_none())
            && let Some(deeper) = self.value(history, rival.moves[0], limits)?
        {
            *rival = deeper;
        }
        if weighed.played.score.mate().is_some() {
            return Ok(());
        }
        let Some(next) = next else {
            weighed.played = self.value(history, mv, limits)?.unwrap_or_else(|| weighed.played.clone());
            return Ok(());
        };
        let mut after = history.clone();
        let Some(deeper) = after.play(mv).ok().and_then(|()| self.line(&after, &[], limits)) else {
            return Ok(());
        };
        if deeper.moves[0] != next.played.moves[0] {
            next.rival = Some(deeper);
        } else if deeper.win - next.played.win < Verdict::INACCURACY {
            next.rival = None;
        }
        weighed.played = back(history, mv, after.turn(), next.best());
        Ok(())
    }

    /// The best line that starts with a move, from a search of the position that it leads to.
    pub(super) fn value(
        &mut self,
        history: &History<G>,
        mv: G::Move,
        limits: Limits,
    ) -> Result<Option<Line<G::Move>>, NoChoice> {
        let mut after = history.clone();
        if after.play(mv).is_err() {
            return Ok(None);
        }
        // A foul is not among the moves that a player can be asked about.
        if after.turn() == Turn::Over && !history.moves().contains(&mv) {
            return Ok(Some(Line::new(vec![mv], Score::forced(-1), 1)));
        }
        if !self.is_open(history) || after.ending().is_some() || after.turn().seat().is_none() {
            let choice = self.choose(history, &[mv], limits)?;
            return Ok(choice.line().filter(|line| line.moves[0] == mv).cloned());
        }
        let choice = self.choose(&after, &[], limits)?;
        Ok(choice.line().map(|line| back(history, mv, after.turn(), line)))
    }
}

/// A line of the position after a move, whose turn is `next`, as the maker of that move sees it.
pub(super) fn back<G: Game>(
    history: &History<G>,
    mv: G::Move,
    next: Turn,
    line: &Line<G::Move>,
) -> Line<G::Move> {
    let team = |turn: Turn| turn.seat().map(|seat| history.game().team(seat));
    let score =
        line.score.mate().map_or(line.score, |plies| Score::forced(plies + if plies > 0 { 1 } else { -1 }));
    let moves = [&[mv], line.moves.as_slice()].concat();
    if team(next) == team(history.turn()) {
        return Line { moves, score, win: line.win, margin: line.margin };
    }
    Line { moves, score: -score, win: 1.0 - line.win, margin: line.margin.map(|margin| -margin) }
}

pub(super) fn longer(limits: Limits) -> Limits {
    let times = |limit: Option<u64>| limit.map(|limit| limit.saturating_mul(CLOSER));
    let depth = limits.depth.map(|depth| depth.saturating_add(2));
    Limits { nodes: times(limits.nodes), movetime: times(limits.movetime), depth, ..limits }
}

fn is_better<M>(line: &Line<M>, other: &Line<M>) -> bool {
    /// Chances that were turned [`back`] differ from equal ones by rounding, and each platform rounds in its own way.
    const ROUNDING: f64 = 1e-12;
    let margins = line.margin.zip(other.margin).filter(|(own, other)| own != other);
    if (line.win - other.win).abs() > ROUNDING {
        return line.win > other.win;
    }
    margins.map_or(line.score > other.score, |(own, other)| own > other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_does_not_tell_equal_scores_apart() {
        let line = |score| Line::new(vec![()], Score::estimate(score), 150);
        for score in -300..300 {
            let turned = Line { win: 1.0 - line(-score).win, ..line(score) };
            assert!(!is_better(&turned, &line(score)) && !is_better(&line(score), &turned), "{score}");
            assert!(is_better(&line(score + 1), &turned) && is_better(&turned, &line(score - 1)), "{score}");
        }
    }
}
