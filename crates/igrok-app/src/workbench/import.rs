//! Taking games into the archive.

use std::collections::BTreeSet;

use igrok::Seat;
use igrok_games::record::Record;
use serde::Serialize;

use super::{Names, Roll, Scoresheet, index, profile};
use crate::catalogue::{Board, Catalogue};
use crate::failure::Result;
use crate::session::{Session, history};
use crate::store::{Filed, ListedRecord, Store, Wanted};

/// How many games are written in one transaction. One that is cut short is simply imported again.
const BATCH: usize = 500;

/// An import in progress.
pub struct Import<'a> {
    store: &'a dyn Store,
    names: Names,
    waiting: Vec<Waiting>,
    games: BTreeSet<String>,
    tally: Imported,
}

struct Waiting {
    filed: Filed,
    text: String,
    /// The fingerprint that it had before it was given the person's name.
    nameless: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Imported {
    pub imported: usize,
    /// Those that the store had already, or that have no move.
    pub skipped: usize,
    /// How many of either kind the person plays in.
    pub own: usize,
    #[serde(skip)]
    pub roll: Roll,
}

impl<'a> Import<'a> {
    pub fn new(store: &'a dyn Store, person: &str) -> Result<Self> {
        let names = Names::stored(store.archive()?, person)?;
        Ok(Self { store, names, waiting: Vec::new(), games: BTreeSet::new(), tally: Imported::default() })
    }

    /// `board` has followed the record to its end. `side` is the person's, if the record does not say who had it.
    pub fn add(&mut self, record: &Record, board: &dyn Board, side: Option<Seat>) -> Result<()> {
        if board.plies() == 0 {
            self.tally.skipped += 1;
            return Ok(());
        }
        let file = |record: &Record| Scoresheet::new(0, record, board.fork()).filed(record, &self.names.name);
        let (mut filed, mut record, mut nameless) = (file(record), board.exported(record), None);
        let team =
            side.and_then(|seat| board.teams().get(usize::from(seat.0)).map(|team| usize::from(team.0)));
        if let Some(team) = team.filter(|&team| filed.keys.get(team).is_some_and(String::is_empty)) {
            record.set_tag(board.seat_tags()[team], &self.names.name);
            nameless = Some(std::mem::replace(&mut filed, file(&record)).fingerprint);
        }
        self.tally.own += usize::from(self.names.team_among(&filed.keys).is_some());
        filed.players.iter().for_each(|name| self.tally.roll.add(name, 1));
        self.games.insert(filed.game.clone());
        self.waiting.push(Waiting { filed, text: record.to_string(), nameless });
        if self.waiting.len() < BATCH { Ok(()) } else { self.write() }
    }

    fn write(&mut self) -> Result<()> {
        let archive = self.store.archive()?;
        self.store.at_once(|| {
            for Waiting { filed, text, nameless } in self.waiting.drain(..) {
                if archive.find_record(&filed.fingerprint)?.is_some() {
                    self.tally.skipped += 1;
                } else {
                    archive.add_record(&filed, &text, None)?;
                    if let Some(id) = nameless.map(|own| archive.find_record(&own)).transpose()?.flatten() {
                        archive.delete_record(id)?;
                    }
                    self.tally.imported += 1;
                }
            }
            Ok(())
        })
    }

    /// Writes the last games, and brings the explorer and the person's profile up to date.
    pub fn finish(mut self, catalogue: &Catalogue) -> Result<Imported> {
        self.write()?;
        for game in &self.games {
            index::catch_up(self.store, catalogue, &*catalogue.open(game)?)?;
        }
        profile::feed(self.store, catalogue, &self.names.name)?;
        Ok(self.tally)
    }
}

/// Gives the archive a true copy of each finished game that was played here.
pub fn adopt_played(store: &dyn Store, catalogue: &Catalogue) -> Result<()> {
    let archive = store.archive()?;
    let (stale, missing) = archive.out_of_step()?;
    // Programs with other games share the store, and the history tells of any game that is damaged.
    let is_readable = |&id: &i64| Session::load(store, catalogue, id).is_ok();
    if stale.is_empty() && !missing.iter().any(is_readable) {
        return Ok(());
    }
    store.at_once(|| {
        let (stale, missing) = archive.out_of_step()?;
        stale.into_iter().try_for_each(|id| archive.delete_record(id).map(drop))?;
        for id in missing {
            let Ok(session) = Session::load(store, catalogue, id) else { continue };
            let (listed, mut record) = (store.game(id)?.listed, session.record());
            record.set_tag("Date", &history::date(&listed));
            let filed = Scoresheet::new(id, &record, session.board().fork()).filed(&record, &listed.person);
            archive.add_record(&filed, &record.to_string(), Some((id, listed.updated)))?;
        }
        Ok(())
    })
}

/// The latest games of the store, played or imported: everyone's or one person's, and of one kind or of all. Those of
/// games that this program does not have are left out.
pub fn latest(
    store: &dyn Store,
    catalogue: &Catalogue,
    names: Option<&Names>,
    game: Option<&str>,
    most: Option<usize>,
) -> Result<Vec<ListedRecord>> {
    adopt_played(store, catalogue)?;
    let keys = names.map(|names| &names.keys[..]);
    let mut records = store.archive()?.records(&Wanted { keys, game, most, ..Wanted::default() })?;
    records.retain(|ListedRecord { filed, .. }| {
        names.is_none_or(|names| names.team_among(&filed.keys).is_some())
            && catalogue.open(&filed.game).is_ok()
    });
    Ok(records)
}
