//! `igrok games`

use serde_json::json;

use super::Context;
use crate::console::{say, table};
use crate::failure::Result;

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>) -> Result<()> {
    let games = catalogue.entries().iter().map(|game| (game, game.players()));
    let listed = games.clone().map(|(game, players)| json!({ "name": game.name, "aliases": game.aliases, "about": game.about, "settings": game.settings, "players": players }));
    console.report(&json!({ "games": listed.collect::<Vec<_>>() }), || {
        let messages = console.messages(None);
        let mut rows = Vec::new();
        for (game, players) in games {
            rows.push(vec![game.name.to_owned(), game.about.to_owned()]);
            for (id, items) in [("games-settings", game.settings), ("games-players", &players)] {
                rows.extend(
                    (!items.is_empty())
                        .then(|| vec![String::new(), say(&messages, id, &[("list", &items.join(", "))])]),
                );
            }
        }
        format!("{}\n\n{}", table("ll", &rows), say(&messages, "games-footer", &[]))
    })
}
