//! Judging every move of a game.

use super::weigh::{Weighed, back};
use super::{Coach, Judgement};
use crate::game::Numbering;
use crate::player::{NoChoice, Signals};
use crate::{Game, Guide, History, Seat, Step};

/// Hears of a judged move: how many plies come before it, the last part of the game up to it, the move, and the
/// judgement if the player gives the move a value.
type Hearer<'a, G> =
    &'a mut dyn FnMut(usize, &History<G>, <G as Game>::Move, Option<Judgement<<G as Game>::Move>>);

impl<G: Game, H: Guide<G>> Coach<'_, G, H> {
    /// Judges each move of a game, and hands them to `each` in the order played. `progress` hears how many plies
    /// have been searched. A stop signal ends it early.
    ///
    /// The game is searched from its end, so that what a later move reveals counts against the move that allowed it.
    pub fn review(
        &mut self,
        history: &History<G>,
        progress: &mut dyn FnMut(usize),
        each: Hearer<'_, G>,
    ) -> Result<(), NoChoice> {
        let (game, states, mut numbering) = (history.game(), history.states(), Numbering::START);
        let mut numberings = vec![numbering];
        for state in states {
            numbering.count(game.turn(state));
            numberings.push(numbering);
        }
        let is_hidden =
            |state: &G::State| (0..game.seats()).any(|seat| game.view(state, Seat(seat)) != *state);
        let has_secrets =
            states.iter().any(|state| game.has_unknowns(state) || !G::IS_OPEN && is_hidden(state));
        if has_secrets || !self.is_open(history) {
            return self.review_forwards(history, &numberings, progress, each);
        }

        let plies = history.steps().len();
        let mut weighed: Vec<Option<Weighed<G::Move>>> = (0..=plies).map(|_| None).collect();
        for (ply, mv) in moves(history).rev() {
            let (seen, after) = (&history.window(ply, &numberings), history.window(ply + 1, &numberings));
            let next = weighed[ply + 1].as_mut().filter(|_| after.ending().is_none());
            let played = match &next {
                Some(next) => Some(back(seen, mv, after.turn(), next.best())),
                None => self.value(seen, mv, self.request.limits)?,
            };
            if let Some(played) = played {
                let mut own = self.weigh(seen, played, None)?;
                self.look_closer(seen, &mut own, next)?;
                weighed[ply] = Some(own);
            }
            if self.is_stopped() {
                return Ok(());
            }
            progress(plies - ply);
        }
        for (ply, mv) in moves(history) {
            let seen = &history.window(ply, &numberings);
            let judgement = weighed[ply].take().map(|weighed| self.judgement(seen, weighed));
            if self.is_stopped() {
                break;
            }
            each(ply, seen, mv, judgement);
        }
        Ok(())
    }

    /// Judges each move by what its seat knew then.
    fn review_forwards(
        &mut self,
        history: &History<G>,
        numberings: &[Numbering],
        progress: &mut dyn FnMut(usize),
        each: Hearer<'_, G>,
    ) -> Result<(), NoChoice> {
        let mut earlier = History::from_state(history.game().clone(), history.states()[0].clone());
        for (ply, &step) in history.steps().iter().enumerate() {
            if let (Step::Move(mv), Some(seat)) = (step, earlier.turn().seat()) {
                let recent = &history.window(ply, numberings);
                let judgement = self.judge_seen(&earlier.seen_by(seat), &recent.seen_by(seat), mv)?;
                if self.is_stopped() {
                    break;
                }
                progress(ply + 1);
                each(ply, recent, mv, judgement);
            }
            earlier.step(step).expect("a history holds only legal steps");
        }
        Ok(())
    }

    fn is_stopped(&self) -> bool {
        self.request.signals.is_some_and(Signals::is_stopped)
    }
}

/// The moves that seats have made, each with the number of plies before it.
fn moves<G: Game>(history: &History<G>) -> impl DoubleEndedIterator<Item = (usize, G::Move)> {
    history.steps().iter().enumerate().filter_map(|(ply, step)| match *step {
        Step::Move(mv) => history.game().turn(&history.states()[ply]).seat().map(|_| (ply, mv)),
        Step::Pass => None,
    })
}
