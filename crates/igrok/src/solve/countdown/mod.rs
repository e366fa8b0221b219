//! The exact margin of a game that [counts down](Guide::COUNTS_DOWN), by null-window searches that start from the
//! network's guess.

mod search;
mod table;

pub(super) use table::SharedBounds;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::narrow::Range;
use super::{Detail, Halt, Meter, Solution};
use crate::cpu::with_best_cpu;
use crate::game::after;
use crate::net::Evaluator;
use crate::search::threads::run_together;
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Known, Seat};
use search::{Crew, Searcher, other};

/// With fewer places left, a second thread costs more than it saves.
const THREADS_FROM: u32 = 16;

pub(super) struct Countdown<'a, 'm, G: Game, H> {
    game: &'a G,
    /// For each thread.
    helpers: Vec<(H, Option<Evaluator>)>,
    table: &'a SharedBounds,
    meter: &'a mut Meter<'m>,
}

impl<'a, 'm, G: Game, H: Guide<G>> Countdown<'a, 'm, G, H> {
    pub(super) fn new(
        guide: &H,
        history: &'a History<G>,
        table: &'a mut SharedBounds,
        (megabytes, threads): (usize, usize),
        meter: &'a mut Meter<'m>,
    ) -> Self {
        let places = guide.places_left(history.game(), history.state());
        table.reserve(places, megabytes);
        let threads = if places >= THREADS_FROM { threads.max(1) } else { 1 };
        let helpers = (0..threads).map(|_| (guide.clone(), guide.net().map(Evaluator::new))).collect();
        Self { game: history.game(), helpers, table, meter }
    }

    /// Fills in the margin, and those of the moves as far as `detail` asks.
    pub(super) fn solve(
        &mut self,
        history: &History<G>,
        detail: Detail,
        solution: &mut Solution<G::Move>,
    ) -> Result<(), Halt> {
        let (game, state, seat) = (self.game, history.state(), history.turn().seat().unwrap_or(Seat(0)));
        let open = self.helpers[0].0.bank(game, &mut state.clone()).ok_or(Halt::Unsuited)?.open;
        let (mut range, guess) = ((-open, open), self.guess(state, seat));
        let done = self.narrow(state, seat, &mut range, guess);
        solution.result = (range.0.signum() == range.1.signum()).then(|| Known::by_sign(range.0));
        done?;
        let margin = *solution.margin.insert(range.0);
        if detail == Detail::None {
            return Ok(());
        }

        let mut children: Vec<_> =
            history.moves().into_iter().map(|mv| (mv, after(game, state, mv))).collect();
        // The move that proved the margin goes first.
        children.insertion_sort_by_key(|(_, child)| {
            self.table.get(game.key(child)).map_or(i16::MAX, |entry| entry.upper)
        });
        for (mv, child) in children {
            // To tell the best moves, it is enough to see that each of the others falls short.
            let mut range = (-margin, if detail == Detail::All { open } else { 1 - margin });
            let guess = if detail == Detail::All { self.guess(&child, other(seat)) } else { 1 - margin };
            self.narrow(&child, other(seat), &mut range, guess)?;
            if detail == Detail::All || range.0 == -margin {
                solution.margins.push((mv, -range.0));
                if detail == Detail::One {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The margin that a short search with the network expects.
    fn guess(&mut self, state: &G::State, seat: Seat) -> i32 {
        let crew = &Crew { table: self.table, busy: Vec::new(), is_done: false.into() };
        let (game, (guide, net), meter) = (self.game, &mut self.helpers[0], &mut *self.meter);
        let depth = (guide.places_left(game, state).saturating_sub(8) / 2).min(7);
        let score = with_best_cpu!(if H::PICKS_CPU, cpu => {
            Searcher { cpu, game, guide, net: net.as_mut(), crew, meter }.look_ahead(state, seat, depth, (-i32::MAX, i32::MAX))
        });
        (score + 50).div_euclid(100)
    }

    /// MTD(f): narrows `range` to the margin, or to the end of it that is nearest to that. The steps grow for as long as
    /// they go one way.
    fn narrow(&mut self, state: &G::State, seat: Seat, range: &mut Range, guess: i32) -> Result<(), Halt> {
        let (mut beta, mut run) = (guess, 0i32);
        while range.0 < range.1 {
            beta = beta.clamp(range.0 + 1, range.1);
            let bound = self.bound(state, seat, beta)?.clamp(range.0, range.1);
            if bound >= beta {
                (range.0, run) = (bound, run.max(0) + 1);
                beta = (bound + 2 * (run - 1).max(1) - 1).min((range.0 + range.1 + 1).div_euclid(2));
            } else {
                (range.1, run) = (bound, run.min(0) - 1);
                beta = (bound - 2 * (-run - 2).max(0)).max((range.0 + range.1 + 1).div_euclid(2));
            }
        }
        Ok(())
    }

    /// One null-window search, on all the threads. The first that finishes gives the answer.
    fn bound(&mut self, state: &G::State, seat: Seat, beta: i32) -> Result<i32, Halt> {
        /// How many positions can be marked as being searched.
        const MARKS: usize = 1 << 12;
        let (game, threads, answer) = (self.game, self.helpers.len(), &OnceLock::new());
        let busy = (0..if threads > 1 { MARKS } else { 0 }).map(|_| 0.into()).collect();
        let crew = &Crew { table: self.table, busy, is_done: false.into() };
        let (before, mut meters) = (self.meter.nodes, vec![self.meter.part(threads as u64); threads]);
        let mut jobs: Vec<Box<dyn FnOnce() + Send>> = Vec::new();
        for ((guide, net), meter) in self.helpers.iter_mut().zip(&mut meters) {
            jobs.push(Box::new(move || {
                // Meters that lie side by side would share a cache line.
                let mut own = *meter;
                let found = with_best_cpu!(if H::PICKS_CPU, cpu => {
                    Searcher { cpu, game, guide, net: net.as_mut(), crew, meter: &mut own }.bound(state, seat, beta)
                });
                answer.get_or_init(|| found);
                crew.is_done.store(true, Relaxed);
                *meter = own;
            }));
        }
        run_together(jobs);
        self.meter.nodes += meters.iter().map(|meter| meter.nodes - before).sum::<u64>();
        *answer.get().expect("there is at least one thread")
    }
}
