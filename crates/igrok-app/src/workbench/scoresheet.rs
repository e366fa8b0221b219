//! One recorded game, followed to its end.

use igrok::{Outcome, Seat, Team, phrase};
use igrok_games::record::{Reader, Record};

use super::{Names, name_key, stable_hash};
use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Result};
use crate::place;
use crate::store::{Archive, Filed};

pub struct Scoresheet {
    /// In the store, or else in its file.
    pub number: i64,
    pub board: Box<dyn Board>,
    /// Those of the first two teams.
    pub players: [String; 2],
    /// As `2026-01-31`, or as much of that as is known.
    pub date: String,
    /// As it is recorded, or else by the rules.
    pub result: Option<Outcome>,
    /// In a game of partners, the seat of the one who made the record.
    own_seat: Option<usize>,
}

impl Scoresheet {
    pub fn new(number: i64, record: &Record, board: Box<dyn Board>) -> Self {
        let date = record.tag("UTCDate").filter(|_| known(record, "Date").is_empty()).or(record.tag("Date"));
        Self {
            number,
            players: board.seat_tags().map(|tag| record.tag(tag).unwrap_or("?").trim().to_owned()),
            date: sortable(date.unwrap_or_default()),
            result: record.result.or(board.ending().map(|ending| ending.outcome)),
            own_seat: record.tag("Seat").and_then(|seat| seat.parse().ok()),
            board,
        }
    }

    pub fn stored(archive: &dyn Archive, catalogue: &Catalogue, id: i64) -> Result<Self> {
        let (record, board) = Self::read(archive, catalogue, id)?;
        Ok(Self::new(id, &record, board))
    }

    /// A stored record as it was written, and its board.
    pub fn read(archive: &dyn Archive, catalogue: &Catalogue, id: i64) -> Result<(Record, Box<dyn Board>)> {
        let read = || -> Result<_> {
            let (listed, text) = archive.record(id)?.ok_or_else(|| phrase!("not-among-records"))?;
            let record =
                Reader::new(text.as_bytes()).ok().and_then(|mut records| records.next()).unwrap_or_default();
            let mut board = catalogue.open(&listed.filed.game)?;
            board.follow(&record).map_or(Ok((record, board)), |error| Err(error.into()))
        };
        read().at(place::numbered_game(id))
    }

    pub fn keys(&self) -> [String; 2] {
        self.players.each_ref().map(|name| name_key(name))
    }

    pub fn seat_of(&self, names: &Names) -> Option<Seat> {
        let (team, teams) = (Team(names.team_among(&self.keys())?), self.board.teams());
        let own = self.own_seat.filter(|&seat| teams.get(seat) == Some(&team));
        Some(Seat(own.or_else(|| teams.iter().position(|&own| own == team))? as u8))
    }

    /// What a seat scored: 1, a half or 0.
    pub fn points(&self, seat: Seat) -> Option<f64> {
        Some(self.result?.points(self.board.teams()[usize::from(seat.0)]))
    }

    /// The board before one of the plies.
    pub fn before(&self, ply: usize) -> Box<dyn Board> {
        let mut board = self.board.fork();
        while board.plies() > ply && board.undo() {}
        board
    }

    /// What the store is to know of it. Two records are of one game if they agree in the moves, the players, the
    /// result, and the day, round and time.
    pub(super) fn filed(&self, record: &Record, person: &str) -> Filed {
        let (line, keys, result) = (line(&*self.board), self.keys(), self.result.map(|own| own.to_string()));
        let time =
            ["UTCTime", "Time"].map(|tag| known(record, tag)).into_iter().find(|time| !time.is_empty());
        let (outcome, round) = (result.as_deref().unwrap_or_default(), known(record, "Round"));
        let hash =
            stable_hash(&[&line, &keys[0], &keys[1], outcome, &self.date, round, time.unwrap_or_default()]);
        Filed {
            person: person.to_owned(),
            game: self.board.spec(),
            players: self.players.clone(),
            keys,
            date: self.date.clone(),
            result,
            plies: self.board.plies(),
            line,
            fingerprint: format!("{hash:032x}"),
        }
    }
}

/// It stands for a game's rules, start and moves, which are all that its review depends on.
pub(super) fn line(board: &dyn Board) -> String {
    let start = board.own_start().unwrap_or_default();
    format!("{:032x}", stable_hash(&[&board.spec(), &start, &board.texts(0).join(" ")]))
}

/// A tag's value, unless it only says that it is unknown.
fn known<'a>(record: &'a Record, tag: &str) -> &'a str {
    record.tag(tag).filter(|value| value.contains(char::is_alphanumeric)).unwrap_or_default().trim()
}

/// A date with its year first. PGN has it so, but people also type the day first.
fn sortable(date: &str) -> String {
    let mut parts: Vec<&str> = date.trim().split(['.', '-', '/']).take(3).collect();
    if parts.len() == 3 && parts[2].len() == 4 {
        parts.reverse();
    }
    let numbers = parts.iter().map_while(|part| part.parse::<u16>().ok());
    numbers.map(|number| format!("{number:02}")).collect::<Vec<_>>().join("-")
}
