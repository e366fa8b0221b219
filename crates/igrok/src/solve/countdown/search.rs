//! One thread's null-window search of a game that counts down.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::{Entry, SharedBounds};
use crate::cpu::Cpu;
use crate::game::after;
use crate::net::Evaluator;
use crate::solve::{Halt, Meter};
use crate::{Game, Guide, Seat};

/// With no more places left than these, a position is searched with no table and in the guide's own order.
const SHALLOW: u32 = 6;
/// From so many places on, the children are looked up before any is searched.
const LOOK_UP_FROM: u32 = 10;
/// From so many places on, the network helps to order the moves. It looks a ply further for each few more.
const EVALUATE_FROM: u32 = 12;
const PLACES_A_PLY: u32 = 3;
/// From so many places on, a thread puts off a move that another is searching.
const SHARE_FROM: u32 = 12;

/// What the threads of one search share.
pub(super) struct Crew<'a> {
    pub(super) table: &'a SharedBounds,
    /// The keys of the positions that some thread is in. It is empty if there is only one thread.
    pub(super) busy: Vec<AtomicU64>,
    pub(super) is_done: AtomicBool,
}

struct Child<G: Game> {
    state: G::State,
    key: u64,
    place: u16,
    rank: i32,
}

pub(super) struct Searcher<'a, 'm, G: Game, H, C> {
    pub(super) cpu: C,
    pub(super) game: &'a G,
    pub(super) guide: &'a H,
    pub(super) net: Option<&'a mut Evaluator>,
    pub(super) crew: &'a Crew<'a>,
    /// It counts only the positions that are not shallow.
    pub(super) meter: &'a mut Meter<'m>,
}

impl<G: Game, H: Guide<G>, C: Cpu> Searcher<'_, '_, G, H, C> {
    /// A bound on the margin of `seat`, who is to move unless the game is over: a lower one if it is at least `beta`,
    /// and else an upper one.
    pub(super) fn bound(&mut self, state: &G::State, seat: Seat, beta: i32) -> Result<i32, Halt> {
        self.search(state, self.game.key(state), seat, beta, &mut Vec::new())
    }

    #[inline(always)]
    fn search(
        &mut self,
        state: &G::State,
        key: u64,
        seat: Seat,
        beta: i32,
        stack: &mut Vec<Child<G>>,
    ) -> Result<i32, Halt> {
        let places = self.guide.places_left(self.game, state);
        if places <= SHALLOW || self.game.turn(state).seat().is_none() {
            return Ok(self.shallow(state, seat, beta));
        }
        self.cpu.run(
            #[inline(always)]
            || self.deep(state, (key, places), seat, beta, stack),
        )
    }

    #[inline(always)]
    fn shallow(&self, state: &G::State, seat: Seat, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || {
                let (game, guide) = (self.game, self.guide);
                if game.turn(state).seat().is_none() {
                    return game.payoff(state, seat);
                } else if let Some(ceiling) = guide.margin_ceiling(game, state, beta) {
                    return ceiling;
                }
                let mut best = i32::MIN;
                guide.each_move(
                    game,
                    state,
                    #[inline(always)]
                    |mv| {
                        best = best.max(match guide.margin_after(game, state, mv) {
                            Some(margin) => margin,
                            None => -self.shallow(&after(game, state, mv), other(seat), 1 - beta),
                        });
                        best >= beta
                    },
                );
                best
            },
        )
    }

    #[inline(always)]
    fn deep(
        &mut self,
        state: &G::State,
        (key, places): (u64, u32),
        seat: Seat,
        beta: i32,
        stack: &mut Vec<Child<G>>,
    ) -> Result<i32, Halt> {
        self.meter.visit()?;
        if places >= SHARE_FROM && self.crew.is_done.load(Relaxed) {
            return Err(Halt::Limit);
        } else if let Some(ceiling) = self.guide.margin_ceiling(self.game, state, beta) {
            return Ok(ceiling);
        }
        let fresh =
            Entry { lower: -i16::MAX, upper: i16::MAX, hint: u16::MAX, size: places.min(254) as u8 + 1 };
        let mut entry = self.crew.table.get(key).unwrap_or(fresh);
        if i32::from(entry.lower) >= beta || i32::from(entry.upper) < beta {
            return Ok(if i32::from(entry.lower) >= beta { entry.lower } else { entry.upper }.into());
        }

        let first = stack.len();
        self.list_children(state, stack);
        let found = match self.rank(&mut stack[first..], (places, entry.hint), beta) {
            Some(cut) => Ok(cut),
            None => self.best_child(first, (places, seat), beta, stack),
        };
        stack.truncate(first);
        let (best, place) = found?;
        if best >= beta {
            (entry.lower, entry.hint) = (best as i16, place);
        } else {
            entry.upper = best as i16;
        }
        self.crew.table.put(key, entry);
        Ok(best)
    }

    #[inline(always)]
    fn list_children(&self, state: &G::State, stack: &mut Vec<Child<G>>) {
        let first = stack.len();
        self.guide.each_move(
            self.game,
            state,
            #[inline(always)]
            |mv| {
                let state = after(self.game, state, mv);
                let (key, place) = (self.game.key(&state), (stack.len() - first) as u16);
                if self.guide.places_left(self.game, &state) > SHALLOW {
                    self.crew.table.prefetch(key);
                }
                stack.push(Child { state, key, place, rank: 0 });
                false
            },
        );
    }

    /// Move ordering: fastest first by the guide's promise, and far from the end also by a short search with the network.
    /// Returns a child that the table already shows to be good enough, with its margin.
    #[inline(always)]
    fn rank(
        &mut self,
        children: &mut [Child<G>],
        (places, hint): (u32, u16),
        beta: i32,
    ) -> Option<(i32, u16)> {
        if children.len() == 1 {
            return None;
        }
        // Enhanced transposition cut-off.
        for child in children.iter().filter(|_| places >= LOOK_UP_FROM) {
            if let Some(entry) =
                self.crew.table.get(child.key).filter(|entry| -i32::from(entry.upper) >= beta)
            {
                return Some((-i32::from(entry.upper), child.place));
            }
        }
        for child in children {
            child.rank = match self.game.turn(&child.state).seat() {
                Some(seat) if child.place != hint => {
                    let depth = places.checked_sub(EVALUATE_FROM).filter(|_| self.net.is_some());
                    let window = (-i32::MAX, i32::MAX);
                    let score = depth
                        .map_or(0, |more| self.look_ahead(&child.state, seat, more / PLACES_A_PLY, window));
                    -self.guide.promise(self.game, &child.state) - score
                }
                _ => i32::MAX,
            };
        }
        None
    }

    /// Plain alpha-beta with the network, in hundredths of a point.
    #[inline(always)]
    pub(super) fn look_ahead(
        &mut self,
        state: &G::State,
        seat: Seat,
        depth: u32,
        (mut alpha, beta): (i32, i32),
    ) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                let (game, guide, cpu) = (self.game, self.guide, self.cpu);
                if game.turn(state).seat().is_none() {
                    return 100 * game.payoff(state, seat);
                } else if depth == 0 {
                    return self
                        .net
                        .as_mut()
                        .and_then(|net| net.evaluate_on(cpu, guide, game, state, seat))
                        .unwrap_or(0);
                }
                guide.each_move(
                    game,
                    state,
                    #[inline(always)]
                    |mv| {
                        alpha = alpha.max(-self.look_ahead(
                            &after(game, state, mv),
                            other(seat),
                            depth - 1,
                            (-beta, -alpha),
                        ));
                        alpha >= beta
                    },
                );
                alpha
            },
        )
    }

    /// The bound that the children from `first` on give, and the place of the one that cut.
    #[inline(always)]
    fn best_child(
        &mut self,
        first: usize,
        (places, seat): (u32, Seat),
        beta: i32,
        stack: &mut Vec<Child<G>>,
    ) -> Result<(i32, u16), Halt> {
        /// The rank of a child that has been put off.
        const PUT_OFF: i32 = i32::MIN;
        let (mut best, busy) = (i32::MIN, if places >= SHARE_FROM { &self.crew.busy[..] } else { &[] });
        while let Some(index) = (first..stack.len()).rev().max_by_key(|&index| stack[index].rank) {
            // ABDADA: once the first move has failed, all are likely to be needed, so the threads take different ones.
            let (key, mark) = (stack[index].key, busy.get(stack[index].key as usize % busy.len().max(1)));
            if best > i32::MIN
                && stack[index].rank != PUT_OFF
                && mark.is_some_and(|mark| mark.load(Relaxed) == key)
            {
                stack[index].rank = PUT_OFF;
                continue;
            }
            let child = stack.swap_remove(index);
            mark.inspect(|mark| mark.store(key, Relaxed));
            let margin = self.search(&child.state, key, other(seat), 1 - beta, stack);
            mark.inspect(|mark| mark.store(0, Relaxed));
            best = best.max(-margin?);
            if best >= beta {
                return Ok((best, child.place));
            }
        }
        Ok((best, u16::MAX))
    }
}

#[inline(always)]
pub(super) fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}
