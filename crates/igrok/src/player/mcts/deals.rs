//! Monte Carlo search with hidden hands: each move is tried in the same sampled deals, and the weak ones are dropped.

use super::Estimate;
use super::infoset::InfoSets;
use super::payoffs::Payoffs;
use crate::hidden::race::{Race, Return};
use crate::solve::Meter;
use crate::sort::InsertionSort;
use crate::{Game, History, Rng, Seat};

/// The race keeps a figure for each pair of moves, so no more than these are tried.
const MOST_MOVES: usize = 512;
/// The deals before any move is dropped, and between two looks at the standings.
const FEWEST_ROUNDS: u64 = 24;
const STRIDE: u64 = 8;

/// The search for one move.
pub(super) struct Deals<G: Game> {
    seat: Seat,
    moves: Vec<G::Move>,
    /// How many moves are tried to the end.
    keep: usize,
    race: Race,
    pub(super) payoffs: Payoffs,
    /// What the current deal was drawn with, and what the live moves have come to in it so far.
    round: Option<Rng>,
    returns: Vec<Return>,
}

impl<G: Game> Deals<G> {
    pub(super) fn new(
        view: &History<G>,
        seat: Seat,
        mut moves: Vec<G::Move>,
        lines: usize,
        rng: &mut Rng,
    ) -> Self {
        rng.shuffle(&mut moves);
        moves.truncate(MOST_MOVES);
        let (race, payoffs) = (Race::new(moves.len()), Payoffs::new(view.game(), view.state()));
        Self { seat, moves, keep: lines.max(2), race, payoffs, round: None, returns: Vec::new() }
    }

    /// Plays random games until the meter stops them.
    pub(super) fn work(
        &mut self,
        view: &History<G>,
        tree: &mut InfoSets<G>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) {
        let game = view.game();
        let draw = |rng: &mut Rng| (game.sample(view.state(), rng), Rng::new(rng.bits()));
        let mut drawn = self.round.clone().map(|mut earlier| draw(&mut earlier));
        while meter.visit().is_ok() {
            // Determinisation, with common random numbers: each move meets the same hands and the same luck.
            let (deal, luck) = drawn.get_or_insert_with(|| {
                self.round = Some(rng.clone());
                draw(rng)
            });
            let mv = self.moves[self.race.live[self.returns.len()]];
            tree.play(game, deal.clone(), mv, &mut self.payoffs, &mut luck.clone());
            let worth = self.payoffs.latest[usize::from(game.team(self.seat).0)];
            self.returns.push(Return { worth, points: 0.0 });
            if self.returns.len() == self.race.live.len() {
                self.race.add(&self.returns, 1.0);
                self.returns.clear();
                (self.round, drawn) = (None, None);
                if self.race.rounds >= FEWEST_ROUNDS && self.race.rounds.is_multiple_of(STRIDE) {
                    self.race.eliminate(self.keep, self.payoffs.span());
                }
            }
            if meter.is_late() {
                break;
            }
        }
    }

    /// The moves, the best first.
    pub(super) fn estimates(&self) -> Vec<Estimate<G::Move>> {
        let mut ranked = self.race.ranked();
        if self.race.rounds == 0 && !self.returns.is_empty() {
            ranked = self.returns.iter().copied().enumerate().collect();
            ranked.insertion_sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        }
        let games = self.race.rounds.clamp(1, u32::MAX.into()) as u32;
        let estimate = |(place, mean): (usize, Return)| Estimate {
            moves: vec![self.moves[place]],
            games,
            mean: mean.worth,
            proof: None,
        };
        ranked.into_iter().map(estimate).collect()
    }
}
