//! What `igrok history` does with the games of other people and places.

use std::collections::HashMap;
use std::path::PathBuf;

use igrok::phrase;
use igrok_app::store::{ListedRecord, Wanted};
use igrok_app::workbench::import::Import;
use igrok_app::workbench::{Names, name_key, profile};
use serde_json::json;

use crate::args::{SeatName, seat};
use crate::commands::Context;
use crate::commands::replay::each_game;
use crate::commands::workbench::{self, Reviewing};
use crate::console::{self, plain, say};
use crate::failure::{At, Result};
use crate::session::{NOBODY, profiles};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(super) struct ImportArgs {
    /// Records of games, in any format that `replay` reads; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The name under which the person plays in them, if it is another
    #[arg(long = "as", value_name = "NAME")]
    alias: Option<String>,
    /// Their side in the records that name no player for it: white, black, first or second
    #[arg(long, value_parser = seat)]
    side: Option<SeatName>,
}

#[derive(clap::Args)]
pub(super) struct AliasArgs {
    /// A name to add, such as their account on a site
    alias: Option<String>,
    /// Remove it instead
    #[arg(long, requires = "alias")]
    remove: bool,
}

#[derive(clap::Args)]
pub(super) struct ReviewArgs {
    /// Only the latest so many games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    last: Option<u32>,
    /// Also those that have a review, in its place
    #[arg(long)]
    again: bool,
    #[command(flatten)]
    reviewing: Reviewing,
}

/// The imported games by their numbers: everyone's, or those that a person plays in or that were imported for them.
pub(super) fn imported(store: &dyn Store, person: Option<&str>) -> Result<HashMap<i64, ListedRecord>> {
    let names = person.map(|person| Names::stored(store.archive()?, person)).transpose()?;
    let wanted = Wanted { keys: names.as_ref().map(|names| &names.keys[..]), person, ..Wanted::default() };
    Ok(store
        .archive()?
        .records(&wanted)?
        .into_iter()
        .filter(|own| !own.played)
        .map(|own| (own.id, own))
        .collect())
}

pub(super) fn import(
    context: Context<'_>,
    args: &ImportArgs,
    person: &str,
    game: Option<&str>,
) -> Result<()> {
    let store = &Database::open_to_write()? as &dyn Store;
    if let Some(alias) = &args.alias {
        store.archive()?.set_alias(&name_key(person), &profiles::person(alias).at("--as")?, true)?;
    }
    let (mut import, spinner) = (Import::new(store, person)?, console::spinner());
    let read = |file: &PathBuf| {
        each_game(context, file, game, &mut |number, record, board, error| {
            spinner.set_message(number.to_string());
            board
                .filter(|_| error.is_none())
                .map_or(Ok(()), |board| import.add(record, board, args.side.map(|side| side.at(board))))
        })
    };
    let tallies: Vec<_> = args.files.iter().map(read).collect();
    let imported = import.finish(context.catalogue)?;
    drop(spinner);
    if imported.imported + imported.skipped > 0 {
        let counts: [(&str, &dyn std::fmt::Display); 2] =
            [("imported", &imported.imported), ("skipped", &imported.skipped)];
        context
            .console
            .report(&imported, || say(&context.console.messages(None), "history-imported", &counts))?;
        if imported.own == 0 && (person != NOBODY || args.alias.is_some()) {
            console::warn(match imported.roll.commonest().join("; ") {
                names if names.is_empty() => phrase!("records-nameless", name = person),
                names => phrase!("plays-in-none", name = person, names),
            });
        }
    }
    tallies.into_iter().zip(&args.files).try_for_each(|(tally, file)| tally?.finish(file))
}

pub(super) fn alias(context: Context<'_>, args: &AliasArgs, person: &str) -> Result<()> {
    let (store, key) = (&Database::open()? as &dyn Store, name_key(person));
    if let Some(alias) = &args.alias {
        store.archive()?.set_alias(&key, &profiles::person(alias)?, !args.remove)?;
        profile::feed(store, context.catalogue, person)?;
    }
    let aliases = store.archive()?.aliases(&key)?;
    context.console.report(&json!({ "aliases": aliases }), || {
        let id = if aliases.is_empty() { "history-no-aliases" } else { "history-aliases" };
        say(
            &context.console.messages(None),
            id,
            &[("name", &person), ("aliases", &plain(aliases.join("; ")))],
        )
    })
}

pub(super) fn review(
    context: Context<'_>,
    args: &ReviewArgs,
    person: Option<&str>,
    game: Option<&str>,
) -> Result<()> {
    let store = &Database::open_to_write()? as &dyn Store;
    let names = person.map(|person| Names::stored(store.archive()?, person)).transpose()?;
    let records = workbench::stored(context, store, names.as_ref(), game, args.last)?;
    let reviewed = args.reviewing.catch_up(context, store, (&records, names.as_ref()), args.again)?;
    context.console.report(&json!({ "games": records.len(), "reviewed": reviewed }), || {
        say(
            &context.console.messages(None),
            "history-reviewed",
            &[("games", &records.len()), ("reviewed", &reviewed)],
        )
    })
}
