//! `igrok history`

mod archive;

use std::collections::BTreeSet;
use std::path::PathBuf;

use igrok::phrase;
use igrok_app::session::history::{Entry, date};
use igrok_app::workbench::Scoresheet;
use igrok_games::record::Record;
use serde_json::json;

use super::Context;
use crate::console::{self, plain, say, table};
use crate::failure::{At, Result};
use crate::session::{NOBODY, Session, profiles};
use crate::store::{Database, Listed, Store};
use crate::{files, place};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Only this person's games
    #[arg(long, global = true)]
    name: Option<String>,
    /// Only games of this kind
    #[arg(long, global = true)]
    game: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the games, the latest first. This is the default
    List,
    /// Take games into the store, for the person that --name gives. A game that it has already is skipped
    Import(archive::ImportArgs),
    /// List or change the other names under which that person plays
    Alias(archive::AliasArgs),
    /// Review the games that have no review yet, and keep the reviews. It can be stopped and run again
    Review(archive::ReviewArgs),
    /// Write games as records
    Export {
        /// Their numbers [default: all]
        #[arg(value_name = "N")]
        ids: Vec<i64>,
        /// The file: PGN, or for five in a row .pos, .psq or .sgf [default: PGN on standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Delete games. What the profile has learnt from them stays
    Delete {
        /// Their numbers
        #[arg(value_name = "N", required = true)]
        ids: Vec<i64>,
    },
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let person = args.name.as_deref().map(profiles::person).transpose().at("--name")?;
    let (named, game) = (person.as_deref(), args.game.as_deref());
    match &args.action {
        Some(Action::Import(own)) => return archive::import(context, own, named.unwrap_or(NOBODY), game),
        Some(Action::Alias(own)) => return archive::alias(context, own, named.unwrap_or(NOBODY)),
        Some(Action::Review(own)) => return archive::review(context, own, named, game),
        _ => {}
    }
    let (store, messages) = (&Database::open()? as &dyn Store, &context.console.messages(None));
    let kind = args.game.as_deref().map(|game| context.catalogue.open(game)).transpose()?;
    let (mut games, imported) = (store.games(named)?, archive::imported(store, named)?);
    games.extend(imported.values().map(Listed::from));
    games.sort_by_key(|listed| std::cmp::Reverse(listed.id));
    games.retain(|listed| kind.as_ref().is_none_or(|kind| listed.is_of(&kind.spec())));
    if let Some(Action::Export { ids, .. } | Action::Delete { ids }) = &args.action
        && (person.is_some() || kind.is_some())
        && let Some(id) = ids.iter().find(|&&id| games.iter().all(|game| game.id != id))
    {
        return Err(phrase!("not-picked")).at(place::numbered_game(id));
    }
    match &args.action {
        None | Some(Action::List | Action::Import(_) | Action::Alias(_) | Action::Review(_)) => {
            let entries: Vec<Entry<'_>> =
                games.iter().map(|game| Entry::of(game).with(imported.get(&game.id))).collect();
            context.console.report(&json!({ "games": entries }), || {
                let row = |(game, entry): (&Listed, &Entry<'_>)| {
                    let result =
                        game.result.clone().unwrap_or_else(|| say(messages, "replay-unfinished", &[]));
                    let players = entry.players.map_or_else(
                        || format!("{} – {}", game.person, entry.opponent.as_deref().unwrap_or("?")),
                        |players| players.join(" – "),
                    );
                    let plies = say(messages, "replay-plies", &[("plies", &game.plies)]);
                    vec![
                        game.id.to_string(),
                        game.started.clone(),
                        plain(&game.game),
                        plain(players),
                        plies,
                        result,
                    ]
                };
                let footer =
                    say(messages, if games.is_empty() { "history-empty" } else { "history-footer" }, &[]);
                format!(
                    "{}\n\n{footer}",
                    table("rlllll", &games.iter().zip(&entries).map(row).collect::<Vec<_>>())
                )
                .trim_start_matches('\n')
                .to_owned()
            })
        }
        Some(Action::Export { ids, out }) => {
            let ids =
                if ids.is_empty() { games.iter().rev().map(|game| game.id).collect() } else { ids.clone() };
            let mut bad = 0;
            files::with_records(context.catalogue, out.as_deref(), &[], |write| {
                for &id in &ids {
                    match record(context, store, id) {
                        Ok(record) if out.is_some() => write(&record)?,
                        Ok(record) => print(context, id, &record)?,
                        // With nothing to write, the file is left as it was.
                        Err(failure) if bad + 1 == ids.len() => return Err(failure),
                        Err(failure) => {
                            console::fail(&failure);
                            bad += 1;
                        }
                    }
                }
                Ok(())
            })?;
            if bad > 0 { Err(phrase!("games-left-out", bad, games = ids.len())).at("export") } else { Ok(()) }
        }
        Some(Action::Delete { ids }) => {
            let ids: BTreeSet<i64> = ids.iter().copied().collect();
            store.at_once(|| ids.iter().try_for_each(|&id| store.delete_game(id)))?;
            context.console.report(&json!({ "deleted": ids }), || {
                say(messages, "history-deleted", &[("games", &ids.len())])
            })
        }
    }
}

fn record(context: Context<'_>, store: &dyn Store, id: i64) -> Result<Record> {
    if store.archive()?.record(id)?.is_some_and(|(listed, _)| !listed.played) {
        return Ok(Scoresheet::read(store.archive()?, context.catalogue, id)?.0);
    }
    let mut record = Session::load(store, context.catalogue, id)?.record();
    record.set_tag("Date", &date(&store.game(id)?.listed));
    Ok(record)
}

fn print(context: Context<'_>, id: i64, record: &Record) -> Result<()> {
    let text = record.to_string();
    context.console.report(&json!({ "id": id, "record": text }), || {
        text.lines().map(console::plain).collect::<Vec<_>>().join("\n")
    })
}
