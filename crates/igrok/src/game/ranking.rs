//! The order in which the teams finished.

use std::fmt;

use super::{Game, Outcome, Seat, Team};

/// How many teams play.
#[inline(always)]
pub(crate) fn team_count<G: Game>(game: &G) -> usize {
    (0..game.seats()).map(|seat| usize::from(game.team(Seat(seat)).0) + 1).max().unwrap_or(1)
}

/// The places of the teams in a finished game. It prints them in the teams' order: `2 1 2` is a win for team 1.
///
/// ```
/// use igrok::{Outcome, Ranking, Team};
///
/// let ranking = Ranking::by_payoffs(&[-13, 0, -13]);
/// assert_eq!(ranking.to_string(), "2 1 2");
/// assert_eq!(ranking.outcome(), Outcome::Win(Team(1)));
/// assert_eq!(ranking.points(Team(0)), 0.25);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking(Vec<usize>);

impl Ranking {
    /// The teams by their payoffs, of which the highest is first.
    pub fn by_payoffs(payoffs: &[i32]) -> Self {
        Self(payoffs.iter().map(|own| 1 + payoffs.iter().filter(|&other| other > own).count()).collect())
    }

    /// That of a position that is over.
    pub(crate) fn of<G: Game>(game: &G, end: &G::State) -> Self {
        let mut payoffs = vec![0; team_count(game)];
        for seat in (0..game.seats()).rev().map(Seat) {
            payoffs[usize::from(game.team(seat).0)] = game.payoff(end, seat);
        }
        Self::by_payoffs(&payoffs)
    }

    /// All that an outcome tells of so many teams.
    pub(crate) fn by_outcome(outcome: Outcome, teams: usize) -> Self {
        Self::apart(teams, |team| outcome == Outcome::Win(team))
    }

    /// One of so many teams has given up, and the others are level.
    pub(crate) fn without(loser: Team, teams: usize) -> Self {
        Self::apart(teams, |team| team != loser)
    }

    fn apart(teams: usize, is_ahead: impl Fn(Team) -> bool) -> Self {
        Self::by_payoffs(&(0..teams).map(|team| is_ahead(Team(team as u8)).into()).collect::<Vec<_>>())
    }

    /// Each team's place, from 1. Teams that are level share the better place.
    pub fn places(&self) -> &[usize] {
        &self.0
    }

    /// A win for the team that is first alone, and otherwise a draw.
    pub fn outcome(&self) -> Outcome {
        let mut first = (0..=u8::MAX).zip(&self.0).filter(|&(_, &place)| place == 1);
        match (first.next(), first.next()) {
            (Some((team, _)), None) if self.0.len() > 1 => Outcome::Win(Team(team)),
            _ => Outcome::Draw,
        }
    }

    /// The share of the other teams that a team has beaten, with a half for each that is level. Par is a half.
    pub fn points(&self, team: Team) -> f64 {
        let Some(own) = self.0.get(usize::from(team.0)).filter(|_| self.0.len() > 1) else { return 0.5 };
        let halves: i32 = self.0.iter().map(|other| other.cmp(own) as i32 + 1).sum();
        f64::from(halves - 1) / 2.0 / (self.0.len() - 1) as f64
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    }
}
