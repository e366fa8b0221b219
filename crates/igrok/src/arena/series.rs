//! Many games, on many threads: a match, or a player against itself.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::{Conditions, Played, Standings, play};
use crate::game::team_count;
use crate::learn::Lesson;
use crate::player::{Clock, Limits, NoChoice, Player, Request};
use crate::search::threads::run_together;
use crate::{Game, History, Rng, Seat, Turn};

/// Gives the number of the next game to play, while any is left.
type Tickets<'a> = &'a dyn Fn() -> Option<u64>;

/// How a series of games is played. With no time limit, its games depend on the seed alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// How many games. A match rounds it up, so that each team is played as often.
    pub games: u64,
    /// How many are played at once.
    pub jobs: usize,
    /// Seeds the openings, the dice and the players.
    pub seed: u64,
    /// Each game opens with so many random moves, or one more, unless it is 0.
    pub opening_plies: usize,
    /// The limits of each move, and any clock.
    pub conditions: Conditions,
}

impl Series {
    /// So many games at so many nodes a move, one at a time, each from two or three random moves.
    pub fn new(games: u64, nodes: u64) -> Self {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        Self {
            games,
            jobs: 1,
            seed: 0,
            opening_plies: 2,
            conditions: Conditions { limits, ..Conditions::default() },
        }
    }

    fn opening<G: Game>(&self, start: &History<G>, rng: &mut Rng) -> History<G> {
        let (mut opening, mut left) = (start.clone(), self.opening_plies);
        left += if left > 0 { rng.below(2) } else { 0 };
        while left > 0
            && let Some(mv) = opening.random_move(rng)
        {
            left -= usize::from(opening.turn() != Turn::Chance);
            opening.play(mv).expect("a listed move is legal");
            if opening.ending().is_some() {
                opening.undo();
                break;
            }
        }
        opening
    }

    fn clock(&self) -> Clock<'static> {
        let mut request = Request::<()>::nodes(0);
        request.limits.movetime =
            self.conditions.limits.movetime.or(self.conditions.time.map(|time| time.base));
        request.timer()
    }

    /// Gives each job a thread. A job takes the numbers of its games from the function that it is handed.
    fn share(&self, count: u64, goes_on: Patience<'_>, job: &(dyn Fn(Tickets<'_>) + Sync)) {
        let taken = AtomicU64::new(0);
        let next = || {
            Some(taken.fetch_add(1, Relaxed)).filter(|&number| number < count && (number == 0 || goes_on()))
        };
        run_together((0..self.jobs.max(1)).map(|_| Box::new(|| job(&next)) as _).collect());
    }
}

/// Makes a player for one seat of one job.
type Maker<'a, G> = &'a (dyn Fn() -> Box<dyn Player<G>> + Sync);
/// Says whether there is time for another game.
type Patience<'a> = &'a (dyn Fn() -> bool + Sync);

/// Plays a match, and gives the results of the `first` player. It plays each team in turn, from the same opening and
/// with the same dice, and the `others` have all the other seats.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::History;
/// use igrok::arena::{Series, play_match};
/// use igrok::player::{Mcts, Random};
///
/// let standings = play_match(&History::new(Matches), Mcts::default, Random::default, &Series::new(40, 200));
/// assert_eq!(standings.games(), 40);
/// assert!(standings.score() > 0.6);
/// ```
pub fn play_match<G: Game, A: Player<G> + 'static, B: Player<G> + 'static>(
    start: &History<G>,
    first: impl Fn() -> A + Sync,
    others: impl Fn() -> B + Sync,
    series: &Series,
) -> Standings {
    play_match_while(start, [&|| Box::new(first()), &|| Box::new(others())], series, &|| true)
}

/// The same, ending early when there is no more time. It plays at least one round.
pub(crate) fn play_match_while<G: Game>(
    start: &History<G>,
    makers: [Maker<'_, G>; 2],
    series: &Series,
    goes_on: Patience<'_>,
) -> Standings {
    let (game, standings) = (start.game(), Mutex::new(Standings::default()));
    let (teams, seats) = (team_count(game), || (0..game.seats()).map(Seat));
    series.share(series.games.div_ceil(teams as u64), goes_on, &|next| {
        let mut sides: [Vec<_>; 2] = Default::default();
        while let Some(round) = next() {
            for index in (0..teams as u64).map(|turn| round * teams as u64 + turn) {
                let (own, rng) = (Standings::team(index, teams), &mut Rng::stream(series.seed, round));
                let side = |seat: Seat| usize::from(game.team(seat) != own);
                for (number, players) in sides.iter_mut().enumerate() {
                    let needed = seats().filter(|&seat| side(seat) == number).count();
                    players.resize_with(needed.max(players.len()), makers[number]);
                }
                let mut waiting = sides.each_mut().map(|players| players.iter_mut());
                let mut seated: Vec<&mut dyn Player<G>> =
                    seats().filter_map(|seat| Some(&mut **waiting[side(seat)].next()? as _)).collect();
                let opening = series.opening(start, rng);
                let Played { history, ranking, fault, .. } =
                    play(&opening, &mut seated, &series.conditions, series.clock(), rng);
                let seat = seats().find(|&seat| side(seat) == 0).filter(|_| history.turn() == Turn::Over);
                let payoff = seat.map(|seat| game.payoff(history.state(), seat));
                let mut standings = standings.lock().unwrap_or_else(PoisonError::into_inner);
                standings.add(index, &ranking, payoff, fault.is_some());
                standings.fault = standings.fault.take().or(fault);
            }
        }
    });
    standings.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// Lets a player play itself, and gives the games in order, for a [`Trainer`](crate::learn::Trainer) or a
/// [`Tuner`](crate::learn::Tuner). It fails if the player does.
pub fn self_play<G: Game, P: Player<G> + 'static>(
    start: &History<G>,
    player: impl Fn() -> P + Sync,
    series: &Series,
) -> Result<Vec<Lesson<G>>, NoChoice> {
    let lessons = Mutex::new(Vec::new());
    let keep = |lesson| lessons.lock().unwrap_or_else(PoisonError::into_inner).push(lesson);
    self_play_while(start, &|| Box::new(player()), series, &|| true, &keep)?;
    let mut lessons = lessons.into_inner().unwrap_or_else(PoisonError::into_inner);
    lessons.sort_unstable_by_key(|lesson| lesson.index);
    Ok(lessons)
}

/// The same, handing over each game as it ends, until there is no more time.
pub(crate) fn self_play_while<G: Game>(
    start: &History<G>,
    maker: Maker<'_, G>,
    series: &Series,
    goes_on: Patience<'_>,
    keep: &(dyn Fn(Lesson<G>) + Sync),
) -> Result<(), NoChoice> {
    let failure = std::sync::OnceLock::new();
    series.share(series.games, &|| failure.get().is_none() && goes_on(), &|next| {
        // One player in all seats would be told only what the first one sees.
        let is_open = G::IS_OPEN || start.game().seats() < 2;
        let mut players: Vec<_> =
            (0..if is_open { 1 } else { start.game().seats() }).map(|_| maker()).collect();
        while let Some(index) = next() {
            let rng = &mut Rng::stream(series.seed, index);
            let mut seated: Vec<&mut dyn Player<G>> =
                players.iter_mut().map(|player| &mut **player as _).collect();
            let opening = series.opening(start, rng);
            let mut played = play(&opening, &mut seated, &series.conditions, series.clock(), rng);
            match played.fault.take() {
                Some(fault) => drop(failure.set(NoChoice::Failed(fault))),
                None => keep(Lesson::new(index, played)),
            }
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}
