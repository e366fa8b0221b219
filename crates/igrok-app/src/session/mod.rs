//! A game against people, with no user interface. Every change is in the store before it is in the game.

mod clocks;
pub mod history;
mod opponents;
pub mod profiles;
mod settings;

use igrok::arena::TimeControl;
use igrok::profile::{Profile, Style};
use igrok::{Ending, Outcome, Phrase, Rng, Seat, Team, Turn, phrase};
use igrok_games::record::Record;

pub use clocks::clock_of;
pub use opponents::Opponents;
pub use settings::{LevelChoice, NewGame, Settings};

use self::clocks::Spent;
use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Failure, Result, foreign};
use crate::place;
use crate::store::{Listed, Saved, Store};

/// The name of a person who has given none.
pub const NOBODY: &str = "Person";
/// The `Event` tag of a game's record.
pub const EVENT: &str = "igrok game";
/// How a game can end off the board.
const OFF_THE_BOARD: [&str; 5] = ["resignation", "illegal-move", "time", TIME_DRAW, "agreement"];
/// The time ran out against a side that had nothing to win with.
pub const TIME_DRAW: &str = "time-draw";

pub struct Session {
    pub id: i64,
    pub person: String,
    pub settings: Settings,
    board: Box<dyn Board>,
    /// One for each ply.
    times: Vec<Spent>,
    given_up: Option<Ending>,
    /// When the store's copy last changed, which tells whether another process has been at it.
    updated: u64,
}

impl Session {
    /// Starts a game from a board, with any moves that it has.
    pub fn start(store: &dyn Store, board: Box<dyn Board>, mut new: NewGame) -> Result<Self> {
        board.resolve_elo(&mut new.opponent)?;
        let person = profiles::person(&new.person)?;
        let count = board.teams().len();
        if new.seats.is_empty() || new.seats.iter().any(|seat| usize::from(seat.0) >= count) {
            return Err(no_such_seat(&*board).into());
        }
        board.check_known().at(phrase!("the-position"))?;

        if new.clock.is_some() {
            board.check_two_teams().at(phrase!("the-clock"))?;
        }

        let game = board.spec();
        let is_profiled =
            new.profile && board.team_count() <= 2 && new.seats.len() == 1 && store.is_watched(&person)?;
        let profile = if is_profiled { Some(store.profile(&person, &game)?) } else { None };
        let settings = settle(new, profile, board.plies());

        let stored_settings = serde_json::to_string(&settings).map_err(foreign)?;
        let moves: Vec<_> = board.texts(0).into_iter().map(|text| (text, 0)).collect();
        let (id, updated) = store.at_once(|| {
            let id = store.add_game(&person, &game, board.own_start().as_deref(), &stored_settings)?;
            let updated = store.save_game(id, None, 0, &moves, end_of(board.ending()))?;
            Ok((id, updated))
        })?;
        let times = vec![Spent::default(); board.plies()];
        Ok(Self { id, person, settings, board, times, given_up: None, updated })
    }

    pub fn load(store: &dyn Store, catalogue: &Catalogue, id: i64) -> Result<Self> {
        let saved = store.game(id)?;
        let settings = Settings::of(&saved.listed)?;
        let (board, times) = replay(catalogue, &saved, &settings).at(place::numbered_game(id))?;
        let given_up = given_up(&saved.listed);
        let Listed { person, updated, .. } = saved.listed;
        Ok(Self { id, person, settings, board, times, given_up, updated })
    }

    pub fn board(&self) -> &dyn Board {
        &*self.board
    }

    /// The person's own seat.
    pub fn seat(&self) -> Seat {
        Seat(self.settings.seats[0])
    }

    pub fn ending(&self) -> Option<Ending> {
        self.given_up.or(self.board.ending())
    }

    /// The seat of the person who is to move, if one is.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.board.turn().seat().filter(|&seat| self.settings.is_person(seat) && self.ending().is_none())
    }

    /// Plays a move for whoever is to move, who took so many milliseconds over it. Too late, it loses on time.
    pub fn play(&mut self, store: &dyn Store, text: &str, millis: u64) -> Result<()> {
        self.check_unfinished()?;
        let text = self.board.normalise(text).at(format_args!("`{text}`"))?;
        let millis = if self.is_clock_running() { millis } else { 0 };
        if self.flag(store, millis)? {
            return Ok(());
        }
        let (team, ply) = (team_to_move(self.board()), self.board.plies());
        self.board.play(&text)?;
        if let Err(failure) = self.save(store, ply, &[(text, millis)]) {
            self.board.undo();
            return Err(failure);
        }
        self.times.push(Spent { team, millis });
        Ok(())
    }

    /// Ends the game if the mover has no time left after so many milliseconds. Returns whether it did.
    pub fn flag(&mut self, store: &dyn Store, millis: u64) -> Result<bool> {
        let is_late = self.is_clock_running() && self.time_left().is_some_and(|time| millis > time.own);
        if is_late && let Some(seat) = self.board.turn().seat() {
            let teams = self.board.teams();
            let mut rivals =
                (0..).map(Seat).zip(&teams).filter(|&(_, &team)| team != teams[usize::from(seat.0)]);
            if rivals.any(|(rival, _)| self.board.can_win(rival)) {
                self.give_up(store, seat, "time")?;
            } else {
                self.end(store, Ending::new(Outcome::Draw, TIME_DRAW))?;
            }
        }
        Ok(is_late)
    }

    /// Lets chance act. The same ply always gets the same luck, so that neither an undo nor a reload changes it.
    pub fn roll(&mut self, store: &dyn Store) -> Result<()> {
        let ply = self.board.plies();
        self.board.play_random(&mut Rng::stream(self.settings.seed, 1 + ply as u64));
        let text = self.board.texts(ply).concat();
        self.board.undo();
        self.play(store, &text, 0)
    }

    pub fn resign(&mut self, store: &dyn Store) -> Result<()> {
        self.check_unfinished()?;
        self.give_up(store, self.person_to_move().unwrap_or(self.seat()), "resignation")
    }

    pub fn agree_to_draw(&mut self, store: &dyn Store) -> Result<()> {
        self.check_unfinished()?;
        self.end(store, Ending::new(Outcome::Draw, "agreement"))
    }

    fn check_unfinished(&self) -> Result<()> {
        if self.ending().is_some() { Err(Failure::new(phrase!("game-over"))) } else { Ok(()) }
    }

    fn give_up(&mut self, store: &dyn Store, seat: Seat, rule: &'static str) -> Result<()> {
        let winner = self.board.teams()[usize::from(seat.0)].other();
        // Of several teams, none wins because another has left.
        let outcome = if self.board.team_count() > 2 { Outcome::Draw } else { Outcome::Win(winner) };
        self.end(store, Ending::new(outcome, rule))
    }

    fn end(&mut self, store: &dyn Store, ending: Ending) -> Result<()> {
        self.given_up = Some(ending);
        self.save(store, self.board.plies(), &[]).inspect_err(|_| self.given_up = None)
    }

    /// The board that a take-back leads to: before a resignation, or else before a person's last move.
    pub fn taken_back(&self) -> Option<Box<dyn Board>> {
        let is_persons_turn =
            |board: &dyn Board| board.turn().seat().is_some_and(|seat| self.settings.is_person(seat));
        let mut earlier = self.board.fork();
        if self.given_up.is_some() && is_persons_turn(&*earlier) {
            return Some(earlier);
        }
        let keeps_secrets = self.board.keeps_secrets(self.seat());
        // Before a new deal the hands are shown, so the hand before it cannot be played again.
        while !(keeps_secrets && earlier.turn() == Turn::Chance) && earlier.undo() {
            if is_persons_turn(&*earlier) {
                return Some(earlier);
            }
        }
        None
    }

    /// Returns whether there was anything to take back.
    pub fn undo(&mut self, store: &dyn Store) -> Result<bool> {
        let Some(earlier) = self.taken_back() else { return Ok(false) };
        self.updated = store.save_game(self.id, Some(self.updated), earlier.plies(), &[], None)?;
        self.times.truncate(earlier.plies());
        (self.board, self.given_up) = (earlier, None);
        Ok(true)
    }

    /// Saves the plies from `from` on, and the result.
    fn save(&mut self, store: &dyn Store, from: usize, moves: &[(String, u64)]) -> Result<()> {
        self.updated = store.at_once(|| {
            let updated = store.save_game(self.id, Some(self.updated), from, moves, end_of(self.ending()))?;
            self.count_in_profile(store)?;
            Ok(updated)
        })?;
        Ok(())
    }

    /// A game's first ending counts in the profile, and in the rating too unless the game was set up.
    pub(crate) fn count_in_profile(&self, store: &dyn Store) -> Result<()> {
        let (Some(ending), Some(style)) = (self.ending(), self.settings.style()) else { return Ok(()) };
        let was_played = self.board.plies() > self.settings.given;
        if !was_played || !store.is_watched(&self.person)? || !store.advance_study(self.id, 0)? {
            return Ok(());
        }
        let was_set_up = self.settings.given > 0 || self.board.own_start().is_some();
        let level = if was_set_up { None } else { self.settings.level() };
        store.change_profile(&self.person, &self.board.spec(), |profile| {
            self.board.count_in(profile, self.seat(), ending.outcome, (style, level))
        })
    }

    /// The board as the game began.
    pub fn first_board(&self) -> Box<dyn Board> {
        let mut board = self.board.fork();
        while board.plies() > self.settings.given && board.undo() {}
        board
    }

    /// Whether every seat is a person's.
    pub fn is_among_people(&self) -> bool {
        self.settings.seats.len() == self.board.teams().len()
    }

    /// Another game like this one.
    pub fn rematch(&self, seed: u64) -> Result<NewGame> {
        Ok(NewGame {
            person: self.person.clone(),
            seats: self.settings.seats.iter().copied().map(Seat).collect(),
            opponent: self.settings.opponent.parse()?,
            level: None,
            clock: self.settings.clock.map(|(base, increment)| TimeControl::new(base, increment)),
            clock_waits: self.settings.clock_waits,
            seed,
            profile: self.settings.style.is_some(),
        })
    }

    /// The whole game, hidden hands included.
    pub fn record(&self) -> Record {
        let mut record = self.board.record();
        record.set_result(self.ending().map(|ending| ending.outcome));
        record.set_tag("Event", EVENT);
        let teams = self.board.teams();
        for (tag, team) in self.board.seat_tags().into_iter().zip([Team(0), Team(1)]) {
            let is_person = self.settings.seats.iter().any(|&seat| teams[usize::from(seat)] == team);
            record.set_tag(tag, if is_person { &self.person } else { &self.settings.opponent });
        }
        if let Some((base, increment)) = self.settings.clock {
            record.set_tag("TimeControl", &format!("{}+{}", base as f64 / 1e3, increment as f64 / 1e3));
        }
        if self.ending().is_some_and(|ending| ["time", TIME_DRAW].contains(&ending.rule)) {
            record.set_tag("Termination", "time forfeit");
        }
        if teams.len() > 2 {
            record.set_tag("Seat", &self.seat().0.to_string());
        }
        record
    }
}

/// The settings of a new game that starts after so many plies. With a profile, the game counts for it.
fn settle(new: NewGame, profile: Option<Profile>, given: usize) -> Settings {
    let (is_profiled, profile) = (profile.is_some(), profile.unwrap_or_default());
    let mut opponent = new.opponent;
    match new.level {
        Some(LevelChoice::Fixed(level)) => opponent.set("level", &level.to_string()),
        Some(LevelChoice::Adaptive) => opponent.set("level", &profile.even_level().to_string()),
        None => {}
    }
    let style = match opponent.get("style") {
        _ if !is_profiled => None,
        // An unknown style is left in the opponent's settings, to be refused with them.
        Some(name) => Style::named(name),
        None => Some(profile.style()),
    };
    Settings {
        seats: new.seats.iter().map(|seat| seat.0).collect(),
        opponent: opponent.to_string(),
        clock: new.clock.map(|clock| (clock.base, clock.increment)),
        clock_waits: new.clock_waits,
        seed: new.seed,
        style: style.map(|style| style.name().to_owned()),
        given,
    }
}

/// A stored game's board, and what each ply cost.
fn replay(catalogue: &Catalogue, saved: &Saved, settings: &Settings) -> Result<(Box<dyn Board>, Vec<Spent>)> {
    let mut board = catalogue.open(&saved.listed.game)?;
    if let Some(start) = &saved.listed.start {
        board.set_position(start)?;
    }
    if settings.seats.iter().any(|&seat| usize::from(seat) >= board.teams().len()) {
        return Err(Failure::new(phrase!("stored-wrong-seat")));
    }
    let mut times = Vec::new();
    for (ply, (text, millis)) in saved.moves.iter().enumerate() {
        let team = if ply < settings.given { None } else { team_to_move(&*board) };
        times.push(Spent { team, millis: *millis });
        board.play(text).at(phrase!("ply", number = ply + 1))?;
    }
    Ok((board, times))
}

/// How a stored game ended, if that was off the board.
fn given_up(listed: &Listed) -> Option<Ending> {
    let rule = OFF_THE_BOARD.into_iter().find(|&rule| listed.rule.as_deref() == Some(rule))?;
    Some(Ending::new(Outcome::parse(listed.result.as_ref()?)?, rule))
}

/// Why a seat cannot be taken.
pub fn no_such_seat(board: &dyn Board) -> Phrase {
    phrase!("no-such-seat", game = board.name(), last = board.teams().len() - 1)
}

fn team_to_move(board: &dyn Board) -> Option<Team> {
    match board.turn() {
        Turn::Seat(seat) => Some(board.teams()[usize::from(seat.0)]),
        _ => None,
    }
}

fn end_of(ending: Option<Ending>) -> Option<(String, &'static str)> {
    ending.map(|ending| (ending.outcome.to_string(), ending.rule))
}
