//! Reinforcement: what a finished game does to the beads.

use super::{Machine, Mode};
use crate::{Game, History, Outcome, Step, Team};

/// How many games a machine keeps to go over.
const STORED: usize = 100;

impl Mode {
    pub(super) fn first_beads(self) -> u32 {
        if self == Self::Reward { 4 } else { 1 }
    }
}

impl<G: Game> Machine<G> {
    pub(super) fn learn(&mut self, game: History<G>, outcome: Outcome) {
        let team = self.game.team(self.seat);
        if self.design.mode == Mode::Reward {
            self.reward(&game, team, outcome);
            if self.design.reviews {
                self.reward(&game, team.other(), outcome);
            }
            return;
        }
        let Outcome::Win(winner) = outcome else { return };
        if !self.design.reviews {
            if winner != team {
                self.punish(&game, team);
            }
            return;
        }
        // An opponent who resigns or forfeits shows nothing about the position.
        if winner != team || game.ending().is_some() {
            self.stored.push((game, outcome));
            self.stored.drain(..self.stored.len().saturating_sub(STORED));
        }
        // Experience replay: a box that one game empties may explain another.
        let stored = std::mem::take(&mut self.stored);
        let loser = |outcome: Outcome| if outcome == Outcome::Win(team) { team.other() } else { team };
        while stored.iter().filter(|(game, outcome)| self.punish(game, loser(*outcome))).count() > 0 {}
        self.stored = stored;
    }

    /// The box and the bead of a ply, if `team` played it.
    fn bead(&mut self, game: &History<G>, ply: usize, team: Team) -> Option<(usize, usize)> {
        let state = &game.states()[ply];
        let (Step::Move(mv), seat) = (game.steps()[ply], self.game.turn(state).seat()?) else { return None };
        let place = if self.game.team(seat) == team { self.open(state)? } else { return None };
        let (effect, own) = (self.effect(state, mv), &self.boxes[place]);
        Some((place, own.beads.iter().position(|&(mv, _)| self.effect(&own.state, mv) == effect)?))
    }

    /// Takes away the bead that lost a game for `team`, and returns whether there still was one.
    fn punish(&mut self, game: &History<G>, team: Team) -> bool {
        for ply in (0..game.steps().len()).rev() {
            let Some((place, bead)) = self.bead(game, ply, team) else { continue };
            let beads = &mut self.boxes[place].beads;
            let left = beads.iter().filter(|&&(_, count)| count > 0).count();
            // Credit assignment: the blame goes further back only from a position in which nothing else is left to try.
            match (beads[bead].1, self.design.mode) {
                (0, _) if left > 0 => return false,
                (0, _) => {}
                (_, Mode::Relay | Mode::Sequential) if left == 1 => {}
                _ => {
                    beads[bead].1 -= 1;
                    return true;
                }
            }
        }
        false
    }

    fn reward(&mut self, game: &History<G>, team: Team, outcome: Outcome) {
        let change = [-1, 1, 3][(2.0 * outcome.points(team)) as usize];
        let played: Vec<_> = (0..game.steps().len()).filter_map(|ply| self.bead(game, ply, team)).collect();
        for &(place, bead) in &played {
            let count = &mut self.boxes[place].beads[bead].1;
            *count = count.saturating_add_signed(change);
        }
        // With its first box empty it could never play, and so never learn, again.
        if let Some(&(first, _)) = played.first() {
            let beads = &mut self.boxes[first].beads;
            if beads.iter().all(|&(_, count)| count == 0) {
                beads.iter_mut().for_each(|(_, count)| *count = 1);
            }
        }
    }
}
