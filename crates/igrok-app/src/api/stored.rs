//! Routes for the list of stored games, for profiles, and for backups.

use igrok::Outcome;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::live::outcome_for;
use super::study::content;
use crate::backup;
use crate::failure::{At, Result, field};
use crate::session::history::Entry;
use crate::session::{NOBODY, Settings, profiles};
use crate::store::Listed;

pub(super) fn person(fields: &mut Fields) -> Result<String> {
    profiles::person(fields.take::<String>("person")?.as_deref().unwrap_or(NOBODY)).at(field("person"))
}

pub(super) fn history(call: &Call<'_>) -> Result<Value> {
    let (limit, is_unfinished) = call.read(|fields| {
        Ok((fields.number("limit", 1..=100_000)?.unwrap_or(100), fields.take("unfinished")? == Some(true)))
    })?;
    let listed = |game: &Listed| {
        let (mut entry, settings) = (json!(Entry::of(game)), Settings::of(game).ok());
        let outcome = || {
            let (outcome, seat) = (Outcome::parse(game.result.as_ref()?)?, settings.as_ref()?.seats[0]);
            let teams = call.catalogue.open(&game.game).ok()?.teams();
            Some(outcome_for(outcome, *teams.get(usize::from(seat))?))
        };
        entry["outcome"] = outcome().into();
        entry["level"] = settings.and_then(|settings| settings.level()).map(|level| level.number()).into();
        entry
    };
    let games = call.host.store()?.games(None)?;
    // Programs with other games share the store, and theirs cannot be resumed here.
    let is_ours =
        |game: &Listed| game.game.split(':').next().and_then(|name| call.catalogue.entry(name)).is_some();
    let wanted = games.iter().filter(|game| !is_unfinished || game.result.is_none() && is_ours(game));
    Ok(json!({ "games": wanted.take(limit as usize).map(listed).collect::<Vec<_>>() }))
}

pub(super) fn delete(call: &Call<'_>) -> Result<Value> {
    let id = call.read(|fields| fields.need("id"))?;
    call.host.store()?.delete_game(id).map(|()| json!({ "deleted": [id] }))
}

pub(super) fn profile(call: &Call<'_>) -> Result<Value> {
    let (person, is_on, wipes, claims) = call.read(|fields| {
        let (person, is_on) = (person(fields)?, fields.take("on")?);
        Ok((person, is_on, fields.take("wipe")? == Some(true), fields.take("claim")? == Some(true)))
    })?;
    let (store, catalogue) = (&*call.host.store()?, call.catalogue);
    // Two people's profiles cannot be told apart again, so only a new name takes over.
    if claims && store.games(Some(&person))?.is_empty() && store.profiled(&person)?.is_empty() {
        store.rename_person(NOBODY, &person)?;
    }
    is_on.map_or(Ok(()), |is_on| store.set_watched(&person, is_on))?;
    if wipes {
        store.wipe(&person, None)?;
    }
    // Going over the latest games takes seconds, so what is known already is sent first.
    (call.progress)(json!(profiles::portrait(store, catalogue, &person, None)?));
    for game in store.profiled(&person)?.iter().filter(|game| catalogue.open(game).is_ok()) {
        if store.is_watched(&person)? {
            profiles::catch_up(store, catalogue, &person, game, Some(call.signals))?;
        }
    }
    Ok(json!(profiles::portrait(store, catalogue, &person, None)?))
}

pub(super) fn save_backup(call: &Call<'_>) -> Result<Value> {
    let ((), store) = (call.read(|_| Ok(()))?, call.host.store()?);
    let (text, counts) = backup::save(&*store)?;
    Ok(json!({ "text": text, "counts": counts }))
}

pub(super) fn restore_backup(call: &Call<'_>) -> Result<Value> {
    let contents = backup::read(&call.read(content)?).at(field("text"))?;
    Ok(json!({ "added": backup::restore(&*call.host.store()?, call.catalogue, contents)? }))
}
