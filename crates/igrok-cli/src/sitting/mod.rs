//! A game against people, with no user interface. Every change is in the store before it is in the game.

mod opponents;
pub(crate) mod profiles;

use igrok::arena::TimeControl;
use igrok::player::{Level, TimeLeft};
use igrok::profile::Style;
use igrok::{Ending, Outcome, Rng, Seat, Team, Turn};
use igrok_games::Spec;
use igrok_games::record::Record;
use serde::{Deserialize, Serialize};

pub(crate) use opponents::Opponents;

use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Failure, Result};
use crate::store::{Listed, Saved, Store};

/// The name of a person who has given none.
pub(crate) const NOBODY: &str = "Person";
/// The `Event` tag of a game's record.
pub(crate) const EVENT: &str = "igrok game";
/// How a game can end off the board.
const GIVING_UP: [&str; 3] = ["resignation", "illegal-move", "time"];

/// The level that is asked for.
#[derive(Clone, Copy)]
pub(crate) enum Wish {
    Fixed(Level),
    /// Whatever keeps the person near an even score.
    Adaptive,
}

impl std::str::FromStr for Wish {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(number @ 1.0..=10.0) => Ok(Self::Fixed(Level::new(number))),
            _ if ["auto", "adaptive"].iter().any(|word| word.eq_ignore_ascii_case(text)) => {
                Ok(Self::Adaptive)
            }
            _ => Err("a level is a number from 1 to 10, or auto".to_owned()),
        }
    }
}

/// What a new game is to be like.
#[derive(Clone)]
pub(crate) struct Invitation {
    pub(crate) person: String,
    /// The seats of people. The first is that person's.
    pub(crate) seats: Vec<Seat>,
    pub(crate) opponent: Spec,
    pub(crate) level: Option<Wish>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) seed: u64,
    /// Whether the person's profile is used and added to, unless they have switched it off.
    pub(crate) profile: bool,
}

/// Who plays and how. This is a format of the store: fields can be added with a default, and never changed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) seats: Vec<u8>,
    /// The computer's player, with its level.
    pub(crate) opponent: String,
    /// The milliseconds at the start, and those that a turn adds.
    pub(crate) clock: Option<(u64, u64)>,
    seed: u64,
    /// The computer's style, in a game that counts for the profile.
    style: Option<String>,
    /// The plies that the game was set up with, which cannot be charged to a clock.
    given: usize,
}

impl Terms {
    pub(crate) fn of(listed: &Listed) -> Result<Self> {
        let terms = serde_json::from_str(&listed.terms).map_err(|error| error.to_string());
        let terms = terms.and_then(|terms: Self| {
            if terms.seats.is_empty() { Err("it has no seats".to_owned()) } else { Ok(terms) }
        });
        terms.at(format_args!("game {} is damaged", listed.id))
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.opponent.parse::<Spec>().ok()?.get("level")?.parse().ok().map(Level::new)
    }
}

pub(crate) struct Sitting {
    pub(crate) id: i64,
    pub(crate) person: String,
    pub(crate) terms: Terms,
    board: Box<dyn Board>,
    /// For each ply, the team that made it and the milliseconds that it took.
    times: Vec<(Option<Team>, u64)>,
    given_up: Option<Ending>,
    /// When the store's copy last changed, which tells whether another process has been at it.
    updated: u64,
}

impl Sitting {
    /// Starts a game from a board, with any moves that it has.
    pub(crate) fn start(store: &Store, board: Box<dyn Board>, invitation: Invitation) -> Result<Self> {
        let Invitation { person, seats, mut opponent, level, clock, seed, profile } = invitation;
        let (person, game, count) = (profiles::person(&person)?, board.spec(), board.teams().len());
        if seats.is_empty() || seats.iter().any(|seat| usize::from(seat.0) >= count) {
            return Err(Failure::new(format_args!("{} has seats 0 to {}", board.name(), count - 1)));
        }
        board.check_known().at("the position")?;
        let is_watched = profile && seats.len() == 1 && store.is_watched(&person)?;
        let known = if is_watched { store.profile(&person, &game)? } else { Default::default() };
        match level {
            Some(Wish::Fixed(level)) => opponent.set("level", &level.to_string()),
            Some(Wish::Adaptive) => opponent.set("level", &known.even_level().to_string()),
            None => {}
        }
        let style = opponent.get("style").map_or(Some(known.style()), Style::named);
        let terms = Terms {
            seats: seats.iter().map(|seat| seat.0).collect(),
            opponent: opponent.to_string(),
            clock: clock.map(|clock| (clock.base, clock.increment)),
            seed,
            // An unknown style is left in the opponent's settings, to be refused with them.
            style: style.filter(|_| is_watched).map(|style| style.name().to_owned()),
            given: board.plies(),
        };
        let moves: Vec<_> = board.texts(0).into_iter().map(|text| (text, 0)).collect();
        let (id, updated) = store.at_once(|| {
            let id = store.add_game(
                &person,
                &game,
                board.own_start().as_deref(),
                &serde_json::to_string(&terms).at("JSON")?,
            )?;
            store.save_game(id, None, 0, &moves, end_of(board.ending())).map(|updated| (id, updated))
        })?;
        Ok(Self { id, person, terms, times: vec![(None, 0); board.plies()], board, given_up: None, updated })
    }

    pub(crate) fn load(store: &Store, catalogue: &Catalogue, id: i64) -> Result<Self> {
        let Saved { listed, moves } = store.game(id)?;
        let (terms, mut times) = (Terms::of(&listed)?, Vec::new());
        let mut replay = || -> Result<_> {
            let mut board = catalogue.open(&listed.game)?;
            listed.start.iter().try_for_each(|start| board.set_position(start))?;
            if terms.seats.iter().any(|&seat| usize::from(seat) >= board.teams().len()) {
                return Err(Failure::new("it has no such seat"));
            }
            for ((text, millis), ply) in moves.iter().zip(0..) {
                times.push((team_to_move(&*board).filter(|_| ply >= terms.given), *millis));
                board.play(text).at(format_args!("ply {}", ply + 1))?;
            }
            Ok(board)
        };
        let board = replay().at(format_args!("game {id}"))?;
        let rule = GIVING_UP.into_iter().find(|&rule| listed.rule.as_deref() == Some(rule));
        let given_up = listed
            .result
            .as_deref()
            .and_then(Outcome::parse)
            .zip(rule)
            .map(|(outcome, rule)| Ending::new(outcome, rule));
        Ok(Self { id, person: listed.person, terms, board, times, given_up, updated: listed.updated })
    }

    pub(crate) fn board(&self) -> &dyn Board {
        &*self.board
    }

    /// The person's own seat.
    pub(crate) fn seat(&self) -> Seat {
        Seat(self.terms.seats[0])
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.given_up.or(self.board.ending())
    }

    /// The seat of the person who is to move, if one is.
    pub(crate) fn person_to_move(&self) -> Option<Seat> {
        self.board.turn().seat().filter(|seat| self.terms.seats.contains(&seat.0) && self.ending().is_none())
    }

    /// Each team's milliseconds, as of the last move.
    pub(crate) fn clocks(&self) -> Option<[u64; 2]> {
        let (base, increment) = self.terms.clock?;
        let mut clocks = [base; 2];
        // A turn of many moves gets one increment, at its end.
        let mut next = team_to_move(self.board());
        let mut changes = Vec::new();
        for &(team, millis) in self.times.iter().rev() {
            changes.extend(
                team.map(|team| (usize::from(team.0 != 0), millis, next.replace(team) != Some(team))),
            );
        }
        for (side, millis, ends_turn) in changes.into_iter().rev() {
            clocks[side] =
                clocks[side].saturating_sub(millis).saturating_add(if ends_turn { increment } else { 0 });
        }
        Some(clocks)
    }

    /// The clock of the team that is to move.
    pub(crate) fn time_left(&self) -> Option<TimeLeft> {
        let (clocks, side) = (self.clocks()?, usize::from(team_to_move(self.board())?.0 != 0));
        let mut time = TimeLeft::new(clocks[side], self.terms.clock?.1);
        time.other = clocks[1 - side];
        Some(time)
    }

    /// Plays a move for whoever is to move, who took so many milliseconds over it. Too late, it loses on time.
    pub(crate) fn play(&mut self, store: &Store, text: &str, millis: u64) -> Result<()> {
        if self.ending().is_some() {
            return Err(Failure::new("the game is over"));
        }
        let text = self.board.normalise(text).at(format_args!("`{text}`"))?;
        if self.flag(store, millis)? {
            return Ok(());
        }
        let (team, ply) = (team_to_move(self.board()), self.board.plies());
        self.board.play(&text)?;
        let saved = self.save(store, ply, &[(text, millis)]);
        match saved {
            Ok(()) => self.times.push((team, millis)),
            Err(_) => _ = self.board.undo(),
        }
        saved
    }

    /// Ends the game if the mover has no time left after so many milliseconds. Returns whether it did.
    pub(crate) fn flag(&mut self, store: &Store, millis: u64) -> Result<bool> {
        let is_late = self.ending().is_none() && self.time_left().is_some_and(|time| millis > time.own);
        self.board
            .turn()
            .seat()
            .filter(|_| is_late)
            .map_or(Ok(()), |seat| self.give_up(store, seat, "time"))
            .map(|()| is_late)
    }

    /// Lets chance act. The same ply always gets the same luck, so that neither an undo nor a reload changes it.
    pub(crate) fn roll(&mut self, store: &Store) -> Result<()> {
        let ply = self.board.plies();
        self.board.play_random(&mut Rng::stream(self.terms.seed, 1 + ply as u64));
        let text = self.board.texts(ply).concat();
        self.board.undo();
        self.play(store, &text, 0)
    }

    pub(crate) fn resign(&mut self, store: &Store) -> Result<()> {
        if self.ending().is_some() {
            return Err(Failure::new("the game is over"));
        }
        self.give_up(store, self.person_to_move().unwrap_or(self.seat()), "resignation")
    }

    fn give_up(&mut self, store: &Store, seat: Seat, rule: &'static str) -> Result<()> {
        self.given_up =
            Some(Ending::new(Outcome::Win(self.board.teams()[usize::from(seat.0)].other()), rule));
        self.save(store, self.board.plies(), &[]).inspect_err(|_| self.given_up = None)
    }

    /// Takes back a resignation, or else everything since a person's last move. Returns whether there was any.
    pub(crate) fn undo(&mut self, store: &Store) -> Result<bool> {
        let mut earlier = self.board.fork();
        let is_person =
            |board: &dyn Board| board.turn().seat().is_some_and(|seat| self.terms.seats.contains(&seat.0));
        if self.given_up.is_none() || !is_person(&*earlier) {
            loop {
                if !earlier.undo() {
                    return Ok(false);
                } else if is_person(&*earlier) {
                    break;
                }
            }
        }
        self.updated = store.save_game(self.id, Some(self.updated), earlier.plies(), &[], None)?;
        self.times.truncate(earlier.plies());
        (self.board, self.given_up) = (earlier, None);
        Ok(true)
    }

    /// Saves the plies from `from` on and the result. A game's first ending counts in the profile, and in the
    /// rating too unless the game was set up.
    fn save(&mut self, store: &Store, from: usize, moves: &[(String, u64)]) -> Result<()> {
        self.updated = store.at_once(|| {
            let updated = store.save_game(self.id, Some(self.updated), from, moves, end_of(self.ending()))?;
            if let (Some(ending), Some(style)) = (self.ending(), self.style())
                && self.board.plies() > self.terms.given
                && store.is_watched(&self.person)?
                && store.advance_study(self.id, 0)?
            {
                let level =
                    self.terms.level().filter(|_| self.terms.given == 0 && self.board.own_start().is_none());
                store.change_profile(&self.person, &self.board.spec(), |profile| {
                    self.board.count_in(profile, self.seat(), ending.outcome, (style, level))
                })?;
            }
            Ok(updated)
        })?;
        Ok(())
    }

    /// An invitation to another game like this one.
    pub(crate) fn rematch(&self, seed: u64) -> Result<Invitation> {
        Ok(Invitation {
            person: self.person.clone(),
            seats: self.terms.seats.iter().copied().map(Seat).collect(),
            opponent: self.terms.opponent.parse()?,
            level: None,
            clock: self.terms.clock.map(|(base, increment)| TimeControl::new(base, increment)),
            seed,
            profile: self.terms.style.is_some(),
        })
    }

    fn style(&self) -> Option<Style> {
        self.terms.style.as_deref().and_then(Style::named)
    }

    /// The whole game, hidden hands included.
    pub(crate) fn record(&self) -> Record {
        let mut record = self.board.record();
        record.set_result(self.ending().map(|ending| ending.outcome));
        record.set_tag("Event", EVENT);
        let teams = self.board.teams();
        for (tag, team) in self.board.seat_tags().into_iter().zip([Team(0), Team(1)]) {
            let is_person = self.terms.seats.iter().any(|&seat| teams[usize::from(seat)] == team);
            record.set_tag(tag, if is_person { &self.person } else { &self.terms.opponent });
        }
        if teams.len() > 2 {
            record.set_tag("Seat", &self.seat().0.to_string());
        }
        record
    }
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
