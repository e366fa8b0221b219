//! One player's results at a table of any size.

use std::collections::BTreeMap;

use super::Elo;
use crate::{Ranking, Team};

/// One player's results in a match in which it takes each team's seats in turn.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    places: Vec<u32>,
    /// The points and the games of each round, whose games share an opening and a deal.
    rounds: BTreeMap<u64, (f64, u32)>,
    /// The sum of the payoffs, and how many they are.
    payoffs: (i64, u32),
    forfeits: u32,
    pub(super) fault: Option<String>,
}

impl Standings {
    /// The player's team in game number `index`, counted from 0, of a game of so many teams.
    pub fn team(index: u64, teams: usize) -> Team {
        Team((index % teams.max(1) as u64) as u8)
    }

    /// Adds that game, with the player's payoff if it was played to its end.
    pub fn add(&mut self, index: u64, ranking: &Ranking, payoff: Option<i32>, is_forfeit: bool) {
        let teams = ranking.places().len().max(1);
        let team = Self::team(index, teams);
        self.places.resize(teams.max(self.places.len()), 0);
        self.places[ranking.places().get(usize::from(team.0)).map_or(0, |place| place - 1)] += 1;
        let round = self.rounds.entry(index / teams as u64).or_default();
        *round = (round.0 + ranking.points(team), round.1 + 1);
        if let Some(payoff) = payoff {
            self.payoffs = (self.payoffs.0 + i64::from(payoff), self.payoffs.1 + 1);
        }
        self.forfeits += u32::from(is_forfeit);
    }

    /// How many games have been added.
    pub fn games(&self) -> u32 {
        self.places.iter().sum()
    }

    /// How often it came first, second and so on. A draw is a shared first place.
    pub fn places(&self) -> &[u32] {
        &self.places
    }

    /// In how many games a player failed, moved illegally or ran out of time. Those count as lost by that player.
    pub fn forfeits(&self) -> u32 {
        self.forfeits
    }

    /// What went wrong in one of those games.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Its mean [points](Ranking::points), from 0 to 1. Par is a half.
    pub fn score(&self) -> f64 {
        let points: f64 = self.rounds.values().map(|round| round.0).sum();
        if self.games() == 0 { 0.5 } else { points / f64::from(self.games()) }
    }

    /// Its mean payoff, in the games that were played to their end.
    pub fn mean_payoff(&self) -> Option<f64> {
        (self.payoffs.1 > 0).then(|| self.payoffs.0 as f64 / f64::from(self.payoffs.1))
    }

    /// The rating difference to each of its opponents.
    pub fn elo(&self) -> Elo {
        let (score, rounds) = (self.score(), self.rounds.len() as f64 + 1.0);
        let squares: f64 =
            self.rounds.values().map(|round| (round.0 / f64::from(round.1) - score).powi(2)).sum();
        // One round that is half lost and half won keeps a short run of equal results from passing for certainty.
        Elo::of(score, (squares + (score.powi(2) + (1.0 - score).powi(2)) / 2.0) / rounds / rounds)
    }
}
