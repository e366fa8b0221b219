//! Routes for the archive of games: importing, reviewing, reports and the explorer.

use igrok::player::Limits;
use igrok::{Team, ToPhrase, phrase};
use igrok_games::Spec;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::stored::person;
use super::{allowed, study};
use crate::failure::{At, Failure, Result, field};
use crate::session::profiles;
use crate::store::{ListedRecord, Store};
use crate::workbench::explorer::Explorer;
use crate::workbench::import::{Import, adopt_played, latest};
use crate::workbench::report::{Studied, reports};
use crate::workbench::reviews::{NODES, Reviewer};
use crate::workbench::{Names, Scoresheet, document, name_key, profile, sheets};

/// The most games that one answer is made of.
const MOST: u64 = 5_000;

/// One person's latest games, of one kind or of all.
pub(super) struct Choice {
    pub(super) person: String,
    pub(super) game: Option<String>,
    last: usize,
}

impl Choice {
    pub(super) fn read(fields: &mut Fields) -> Result<Self> {
        let (person, game) = (person(fields)?, fields.take("game")?);
        Ok(Self { person, game, last: fields.number("last", 1..=MOST)?.unwrap_or(MOST) as usize })
    }

    pub(super) fn find(&self, call: &Call<'_>, store: &dyn Store) -> Result<(Names, Vec<ListedRecord>)> {
        let game = self.game.as_ref().map(|game| allowed::game(call.catalogue, game)).transpose()?;
        let (names, game) = (Names::stored(store.archive()?, &self.person)?, game.map(|board| board.spec()));
        let records = latest(store, call.catalogue, Some(&names), game.as_deref(), Some(self.last))?;
        Ok((names, records))
    }
}

pub(super) fn import(call: &Call<'_>) -> Result<Value> {
    /// How many faults are spelt out.
    const TOLD: usize = 5;
    const SIDES: [(&str, Option<(&str, u8)>); 3] =
        [("unknown", None), ("white", Some(("White", 0))), ("black", Some(("Black", 1)))];
    let (bytes, person, game, side) = call.read(|fields| {
        Ok((
            study::content(fields)?,
            person(fields)?,
            fields.take::<String>("game")?,
            fields.choice("side", &SIDES)?,
        ))
    })?;
    let (assumed, store) =
        (game.map(|game| allowed::game(call.catalogue, &game)).transpose()?, call.host.store()?);
    let (mut import, mut faults, mut has_game) = (Import::new(&*store, &person)?, Vec::new(), false);
    for (record, number) in study::records(&bytes, assumed.as_deref())?.zip(1usize..) {
        if call.signals.is_stopped() {
            return Err(Failure::Gone);
        }
        let followed = study::admit(call.catalogue, &record)
            .and_then(|()| study::follow(call.catalogue, &record, assumed.as_deref()));
        match followed.and_then(|(board, error)| error.map_or(Ok(board), |error| Err(error.into()))) {
            Ok(board) => {
                has_game |= board.plies() > 0;
                import.add(&record, &*board, side.map(|(tag, usual)| board.seat_tagged(tag, usual)))?;
            }
            Err(failure) => faults.push(failure.to_phrase().at(crate::place::numbered_game(number))),
        }
        if number % 200 == 0 {
            (call.progress)(json!({ "done": number }));
        }
    }
    if !has_game {
        return Err(faults.into_iter().next().unwrap_or_else(|| phrase!("no-game-in-text")))
            .at(field("text"));
    }
    let imported = import.finish(call.catalogue)?;
    let mut answer = json!(imported);
    (answer["faulty"], answer["names"]) = (faults.len().into(), imported.roll.commonest().into());
    answer["faults"] = faults.iter().take(TOLD).map(|fault| fault.say(call.language)).collect();
    Ok(answer)
}

pub(super) fn players(call: &Call<'_>) -> Result<Value> {
    let ((), store) = (call.read(|_| Ok(()))?, call.host.store()?);
    adopt_played(&*store, call.catalogue)?;
    Ok(json!({ "players": store.archive()?.players(500)? }))
}

pub(super) fn list(call: &Call<'_>) -> Result<Value> {
    let (choice, store) = (call.read(Choice::read)?, call.host.store()?);
    let (names, records) = choice.find(call, &*store)?;
    let listed = |record: &ListedRecord| {
        let mut listed = json!(record);
        listed["team"] = names.team_among(&record.filed.keys).into();
        listed
    };
    let aliases = store.archive()?.aliases(&names.keys[0])?;
    Ok(
        json!({ "person": names.name, "aliases": aliases, "games": records.iter().map(listed).collect::<Vec<_>>() }),
    )
}

pub(super) fn show(call: &Call<'_>) -> Result<Value> {
    let (id, store) = (call.read(|fields| fields.need("id"))?, call.host.store()?);
    let (record, board) = Scoresheet::read(store.archive()?, call.catalogue, id)?;
    Ok(json!({ "game": board.spec(), "text": record.to_string() }))
}

pub(super) fn alias(call: &Call<'_>) -> Result<Value> {
    let (person, alias, is_removed) = call.read(|fields| {
        let (person, alias) =
            (person(fields)?, profiles::person(&fields.need::<String>("alias")?).at(field("alias"))?);
        Ok((person, alias, fields.take("remove")? == Some(true)))
    })?;
    let store = &*call.host.store()?;
    store.archive()?.set_alias(&name_key(&person), &alias, !is_removed)?;
    profile::feed(store, call.catalogue, &person)?;
    Ok(json!({ "aliases": store.archive()?.aliases(&name_key(&person))? }))
}

/// Reviews the latest game that has no review, and says how many have one then.
pub(super) fn review(call: &Call<'_>) -> Result<Value> {
    let (choice, nodes) =
        call.read(|fields| Ok((Choice::read(fields)?, fields.number("nodes", 1..=1_000_000)?)))?;
    let store = &*call.host.store()?;
    let (records, archive) = (choice.find(call, store)?.1, store.archive()?);
    let mut done = records.iter().filter(|record| record.reviewed).count();
    if let Some(next) = records.iter().find(|record| !record.reviewed) {
        let (sheet, mut limits) = (Scoresheet::stored(archive, call.catalogue, next.id)?, Limits::default());
        limits.nodes = nodes.or(Some(NODES));
        let (spec, setup) = (Spec::new("search"), allowed::setup(call.host));
        let reviewer = Reviewer { spec, setup, limits, seed: 0, signals: Some(call.signals) };
        let share = |plies: usize| done as f64 + plies as f64 / (sheet.board.plies() + 1) as f64;
        let full = reviewer.in_full(&sheet, &mut |plies| {
            (call.progress)(json!({ "done": share(plies), "of": records.len() }))
        })?;
        if call.signals.is_stopped() {
            return Err(Failure::Gone);
        }
        full.keep(archive)?;
        profile::feed(store, call.catalogue, &choice.person)?;
        done += records.iter().filter(|record| record.filed.line == next.filed.line).count();
    }
    Ok(json!({ "done": done, "of": records.len() }))
}

/// From the reviews that there are.
pub(super) fn report(call: &Call<'_>) -> Result<Value> {
    let (choice, store) = (call.read(Choice::read)?, call.host.store()?);
    let (names, records) = choice.find(call, &*store)?;
    let games = Studied::stored(store.archive()?, call.catalogue, &records, &names)?;
    let reports = reports(&names.name, games, call.language);
    let blocks =
        document::joined(reports.iter().map(|report| sheets::report(report, call.catalogue, call.language)))?;
    Ok(json!({ "reports": reports, "html": document::html(&blocks, call.language), "blocks": blocks }))
}

pub(super) fn explore(call: &Call<'_>) -> Result<Value> {
    let (board, name, side) = call.read(|fields| {
        Ok((call.board(fields)?, fields.take::<String>("person")?, fields.number("side", 0..=1)?))
    })?;
    let store = &*call.host.store()?;
    let names = name.map(|name| Names::stored(store.archive()?, &name)).transpose()?;
    let mut explorer = Explorer::new(&*board, names.as_ref(), side.map(|side| Team(side as u8)));
    explorer.add_stored(store, call.catalogue)?;
    Ok(json!({ "moves": explorer.rows() }))
}
