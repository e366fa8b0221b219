//! The results of a match.

use std::collections::BTreeMap;

use igrok::arena::{Results, Sprt, Standings};
use igrok::explain::Messages;
use igrok::{Outcome, Ranking, Team};
use serde::Serialize;

use super::Args;
use crate::catalogue::Finished;
use crate::console::{BOLD, plain, say};

/// The first player's results.
#[derive(Default, Serialize)]
pub(in crate::commands) struct Summary {
    pub(in crate::commands) games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    pub(in crate::commands) score: f64,
    pub(in crate::commands) elo: f64,
    elo_low: f64,
    elo_high: f64,
    /// Games lost on time, by an illegal move, or by hanging or dying.
    forfeits: u32,
    opponent_forfeits: u32,
    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
    sprt: Option<SprtView>,
    /// How many of the games were already in the file.
    pub(super) resumed: u32,
    /// With more than two teams: how often it came first, second and so on, and its mean payoff.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payoff: Option<f64>,
    #[serde(skip)]
    standings: Option<Standings>,
    #[serde(skip)]
    results: Results,
    /// In a match that is scored by pairs, the first player's payoff in each game whose twin is still to come.
    #[serde(skip)]
    waiting: Option<BTreeMap<u64, i32>>,
}

/// How one game came out.
pub(super) struct GameResult {
    pub(super) outcome: Outcome,
    pub(super) is_forfeit: bool,
    /// For the first seat, if the game was played to its end.
    pub(super) payoff: Option<i32>,
    /// With more than two teams: their places, and their payoffs if there are any.
    pub(super) table: Option<(Ranking, Vec<i32>)>,
}

impl GameResult {
    pub(super) fn of(finished: &Finished) -> Self {
        let (outcome, payoff) = (finished.ending.outcome, finished.board.payoff());
        let table = (finished.board.team_count() > 2)
            .then(|| (finished.ranking.clone(), finished.board.payoffs().unwrap_or_default()));
        Self { outcome, is_forfeit: finished.fault.is_some(), payoff, table }
    }
}

#[derive(Serialize)]
struct SprtView {
    llr: f64,
    bound: f64,
    /// `high` or `low`, once one is accepted.
    accepted: Option<&'static str>,
}

impl Summary {
    pub(super) fn new(teams: usize, by_pairs: bool) -> Self {
        Self {
            waiting: by_pairs.then(BTreeMap::new),
            standings: (teams > 2).then(Standings::default),
            ..Self::default()
        }
    }

    /// Counts game number `index`.
    pub(super) fn add(&mut self, index: u64, result: &GameResult, sprt: Option<Sprt>) {
        /// What a game that was given up is worth: more than any that was played out.
        const WALKOVER: f64 = 1e6;
        if self.standings.is_some() {
            return self.add_at_table(index, result);
        }
        let team = Standings::team(index, 2);
        let (points, side) = (result.outcome.points(team), 1 - 2 * i32::from(team.0));
        *(if points == 1.0 { &mut self.opponent_forfeits } else { &mut self.forfeits }) +=
            u32::from(result.is_forfeit);
        if let Some(waiting) = &mut self.waiting {
            let own = result.payoff.map_or(((points - 0.5) * WALKOVER) as i32, |payoff| side * payoff);
            let Some(twin) = waiting.remove(&(index ^ 1)) else {
                waiting.insert(index, own);
                return;
            };
            let points = Outcome::by_margin(own + twin).points(Team(0));
            [index ^ 1, index].into_iter().for_each(|index| self.results.add(index, points));
        } else {
            self.results.add(index, points);
        }
        let results = &self.results;
        let elo = results.elo();
        (self.wins, self.draws, self.losses) = results.counts();
        (self.games, self.score, self.pairs) =
            (self.wins + self.draws + self.losses, results.score(), results.pairs());
        (self.elo, self.elo_low, self.elo_high) = (rounded(elo.value), rounded(elo.low), rounded(elo.high));
        // The test ends when it first crosses a bound, whatever the games still in progress bring.
        if let Some(sprt) = sprt.filter(|_| self.sprt.as_ref().is_none_or(|view| view.accepted.is_none())) {
            let accepted = sprt.verdict(results).map(|high| if high { "high" } else { "low" });
            self.sprt =
                Some(SprtView { llr: rounded(sprt.ratio(results)), bound: rounded(Sprt::BOUND), accepted });
        }
    }

    /// Of more than two teams, the first alone has won and the last alone has lost. Any other has drawn.
    fn add_at_table(&mut self, index: u64, result: &GameResult) {
        let (Some(standings), Some((ranking, payoffs))) = (&mut self.standings, &result.table) else {
            return;
        };
        let team = Standings::team(index, ranking.places().len());
        standings.add(index, ranking, payoffs.get(usize::from(team.0)).copied(), result.is_forfeit);
        let points = ranking.points(team);
        *(if points == 0.0 { &mut self.forfeits } else { &mut self.opponent_forfeits }) +=
            u32::from(result.is_forfeit);
        (self.wins, self.losses) =
            (self.wins + u32::from(points == 1.0), self.losses + u32::from(points == 0.0));
        (self.games, self.score) = (standings.games(), standings.score());
        (self.draws, self.places) = (self.games - self.wins - self.losses, standings.places().to_vec());
        let elo = standings.elo();
        (self.elo, self.elo_low, self.elo_high) = (rounded(elo.value), rounded(elo.low), rounded(elo.high));
        self.payoff = standings.mean_payoff().map(rounded);
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.as_ref().is_some_and(|sprt| sprt.accepted.is_some())
    }

    pub(super) fn in_short(&self) -> String {
        format!("+{} ={} -{}  Elo {:+.0}", self.wins, self.draws, self.losses, self.elo)
    }

    pub(super) fn for_people(&self, args: &Args, messages: &Messages) -> String {
        let Self { games, wins, draws, losses, forfeits, opponent_forfeits, .. } = self;
        let [elo, low, high] = [self.elo, self.elo_low, self.elo_high].map(|elo| format!("{elo:+.0}"));
        let score = format!("{:.1}%", self.score * 100.0);
        let mut lines = vec![
            format!("{BOLD}{}{BOLD:#}", plain(format_args!("{} – {}", args.first, args.second))),
            say(
                messages,
                "match-score",
                &[("games", games), ("wins", wins), ("draws", draws), ("losses", losses), ("score", &score)],
            ),
            say(messages, "match-elo", &[("elo", &elo), ("low", &low), ("high", &high)]),
        ];
        if !self.places.is_empty() {
            let places = self.places.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            let others = self.places.len() - 1;
            lines[1] = say(
                messages,
                "match-places",
                &[("games", games), ("others", &others), ("score", &score), ("places", &places)],
            );
        }
        lines.extend(
            self.payoff.map(|payoff| say(messages, "match-payoff", &[("payoff", &format!("{payoff:+.2}"))])),
        );
        if forfeits + opponent_forfeits > 0 {
            lines.push(say(
                messages,
                "match-forfeits",
                &[("first", forfeits), ("second", opponent_forfeits)],
            ));
        }
        if let Some(SprtView { llr, bound, accepted }) = &self.sprt {
            lines.push(say(
                messages,
                "match-sprt",
                &[("llr", llr), ("bound", bound), ("accepted", &accepted.unwrap_or("none"))],
            ));
        }
        lines.join("\n")
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
