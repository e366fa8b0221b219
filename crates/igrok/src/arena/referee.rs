//! One game between players: turns, clocks, forfeits and adjudication.

use crate::game::team_count;
use crate::player::{Clock, Limits, NoChoice, Player, Request, TimeLeft};
use crate::{Ending, Game, History, Outcome, Ranking, Rng, Score, Seat, Step, Team};

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// The limits of each move.
    pub limits: Limits,
    /// The game clock. A team that oversteps it loses.
    pub time: Option<TimeControl>,
    /// Whether to end a game of two teams that both sides' scores have long called won, or dead level.
    pub adjudicate: bool,
    /// The game is drawn after so many plies beyond its opening.
    pub max_plies: usize,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { limits: Limits::default(), time: None, adjudicate: false, max_plies: 2_000 }
    }
}

/// A game clock's setting, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: u64,
    /// What each move adds.
    pub increment: u64,
    /// After every so many moves, the base is added again.
    pub period: Option<u32>,
}

impl TimeControl {
    /// One period for the whole game.
    pub fn new(base: u64, increment: u64) -> Self {
        Self { base, increment, period: None }
    }
}

/// A finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<G: Game> {
    /// All its moves, those of the opening included.
    pub history: History<G>,
    /// For each step, what its player thought, if the player said.
    pub thoughts: Vec<Option<Thought>>,
    /// The result. Beside the game's own rules there are `resignation`, `illegal-move`, `time`, `forfeit`,
    /// `adjudication` and `move-limit`.
    pub ending: Ending,
    /// The teams' places. Of three or more, one that gives up or forfeits is last, and the others are level.
    pub ranking: Ranking,
    /// What the loser did wrong, after a loss on time or a forfeit.
    pub fault: Option<String>,
}

/// A player's view of its own move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// The score, for the mover.
    pub score: Score,
    /// The depth reached.
    pub depth: u32,
    /// The time taken, by the referee's clock.
    pub millis: u64,
}

/// Plays a game on from `opening`.
///
/// Seat `n` is played by `players[n % players.len()]`, so a single player plays itself. `rng` rolls the dice
/// and seeds the players. A player that fails or gives an illegal move forfeits.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::arena::{Conditions, play};
/// use igrok::player::Random;
/// use igrok::search::Search;
/// use igrok::{History, Outcome, Rng, Team};
///
/// let (mut search, mut random) = (Search::new(()), Random::default());
/// let mut conditions = Conditions::default();
/// conditions.limits.depth = Some(8);
/// let start = History::new(Matches);
/// let played = play(&start, &mut [&mut search, &mut random], &conditions, &|| 0, &mut Rng::new(1));
/// assert_eq!(played.ending.outcome, Outcome::Win(Team(0)));
/// ```
///
/// # Panics
/// If there are no players.
pub fn play<G: Game>(
    opening: &History<G>,
    players: &mut [&mut dyn Player<G>],
    conditions: &Conditions,
    clock: Clock<'_>,
    rng: &mut Rng,
) -> Played<G> {
    assert!(!players.is_empty(), "a game needs a player");
    // The dice have a generator of their own, so that they fall the same whoever plays.
    let mut dice = Rng::new(rng.bits());
    for (seat, player) in (0..).map(Seat).zip(players.iter_mut()) {
        player.new_game(seat, rng.bits());
    }
    let teams = team_count(opening.game()).max(2);
    let mut referee = Referee {
        history: opening.clone(),
        thoughts: vec![None; opening.steps().len()],
        conditions,
        clocks: vec![(conditions.time.map_or(0, |time| time.base), 0); teams],
        opinions: Vec::new(),
    };
    (0..opening.steps().len()).for_each(|ply| referee.tell(players, ply));
    let last_ply = opening.steps().len().saturating_add(conditions.max_plies);

    let (ending, ranking, fault) = loop {
        let ply = referee.history.steps().len();
        let too_long = (ply >= last_ply).then(|| Ending::new(Outcome::Draw, "move-limit"));
        if let Some(ending) = referee.history.ending().or_else(|| referee.agreed()).or(too_long) {
            let ranking = referee.history.ranking();
            break (ending, ranking.unwrap_or_else(|| Ranking::by_outcome(ending.outcome, teams)), None);
        }
        if let Some(seat) = referee.history.turn().seat() {
            let player = &mut *players[usize::from(seat.0) % players.len()];
            if let Err((rule, fault)) = referee.ask(player, seat, clock) {
                let ranking = Ranking::without(opening.game().team(seat), teams);
                break (Ending::new(ranking.outcome(), rule), ranking, fault);
            }
        } else {
            let roll = referee.history.random_move(&mut dice).expect("chance has an outcome");
            referee.history.play(roll).expect("a listed outcome is legal");
            referee.thoughts.push(None);
        }
        referee.tell(players, ply);
    };
    players.iter_mut().for_each(|player| player.finish(ending.outcome));
    Played { history: referee.history, thoughts: referee.thoughts, ending, ranking, fault }
}

/// Lets a player [observe](Player::observe) one ply of a game, as its seat saw it.
///
/// # Panics
/// If the game has no such ply.
pub fn show<G: Game>(history: &History<G>, ply: usize, seat: Seat, player: &mut dyn Player<G>) {
    let (game, states) = (history.game(), history.states());
    let seen = match history.steps()[ply] {
        Step::Move(mv) if game.sees(&states[ply], mv, seat) => Some(mv),
        _ => None,
    };
    player.observe(seen, &game.view(&states[ply + 1], seat));
}

struct Referee<'a, G: Game> {
    history: History<G>,
    thoughts: Vec<Option<Thought>>,
    conditions: &'a Conditions,
    /// Each team's time and the moves that it has made.
    clocks: Vec<(u64, u32)>,
    /// For each move, its team and the points that its player expects for team 0.
    opinions: Vec<(Team, Option<f64>)>,
}

impl<G: Game> Referee<'_, G> {
    /// Gets a move and plays it, or says by which rule the player has lost.
    fn ask(
        &mut self,
        player: &mut dyn Player<G>,
        seat: Seat,
        clock: Clock<'_>,
    ) -> Result<(), (&'static str, Option<String>)> {
        let team = self.history.game().team(seat);
        let side = usize::from(team.0);
        let (own, made) = self.clocks[side];
        let time_left = self.conditions.time.map(|time| TimeLeft {
            other: self.clocks[(side + 1) % self.clocks.len()].0,
            moves_to_go: time.period.map(|period| period.max(1) - made % period.max(1)),
            ..TimeLeft::new(own, time.increment)
        });
        let limits = Limits { time_left, ..self.conditions.limits };
        let request = Request { wants_details: false, ..Request::new(limits, clock) };
        let seen = self.history.seen_by(seat);
        let started = clock();
        let answer = player.choose(&seen, &request);
        let millis = clock().saturating_sub(started);

        let choice = answer.map_err(|refusal| match refusal {
            NoChoice::Resigns => ("resignation", None),
            NoChoice::Illegal => ("illegal-move", None),
            failure => ("forfeit", Some(failure.to_string())),
        })?;
        if let (Some(time), Some(left)) = (self.conditions.time, time_left) {
            let rest = own
                .checked_sub(millis)
                .ok_or(("time", Some(format!("took {millis} ms with {own} ms left"))))?;
            let refill = if left.moves_to_go == Some(1) { time.base } else { 0 };
            self.clocks[side] = (rest.saturating_add(time.increment).saturating_add(refill), made + 1);
        }
        self.history
            .play(choice.mv)
            .map_err(|_| ("forfeit", Some(format!("played the illegal move {:?}", choice.mv))))?;
        let line = choice.line();
        self.thoughts.push(line.map(|line| Thought {
            score: line.score,
            depth: choice.analysis.depth,
            millis,
        }));
        self.opinions.push((team, line.map(|line| if side == 0 { line.win } else { 1.0 - line.win })));
        Ok(())
    }

    /// Tells every player what its seat saw of a ply.
    fn tell(&self, players: &mut [&mut dyn Player<G>], ply: usize) {
        for (seat, player) in (0..).map(Seat).zip(players) {
            show(&self.history, ply, seat, *player);
        }
    }

    /// The result on which both teams' scores have agreed for some moves.
    fn agreed(&self) -> Option<Ending> {
        const WON: f64 = 0.985;
        const WON_PLIES: usize = 8;
        const LEVEL: f64 = 0.015;
        const LEVEL_PLIES: usize = 16;
        const LEVEL_NOT_BEFORE: usize = 80;
        let all = |plies: usize, holds: fn(f64) -> bool| {
            let last = &self.opinions[self.opinions.len().saturating_sub(plies)..];
            last.len() == plies
                && last.iter().all(|&(_, points)| points.is_some_and(holds))
                && last.iter().any(|&(team, _)| team != last[0].0)
        };
        let outcome = match self.conditions.adjudicate && self.clocks.len() == 2 {
            true if all(WON_PLIES, |points| points >= WON) => Outcome::Win(Team(0)),
            true if all(WON_PLIES, |points| points <= 1.0 - WON) => Outcome::Win(Team(1)),
            true if self.opinions.len() >= LEVEL_NOT_BEFORE
                && all(LEVEL_PLIES, |points| (points - 0.5).abs() <= LEVEL) =>
            {
                Outcome::Draw
            }
            _ => return None,
        };
        Some(Ending::new(outcome, "adjudication"))
    }
}
