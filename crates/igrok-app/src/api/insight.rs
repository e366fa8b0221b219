//! The routes that a game has to itself.

use igrok::phrase;
use serde_json::Value;

use super::allowed;
use super::call::Call;
use crate::catalogue::{Catalogue, Entry, InsightRoute};
use crate::failure::{At, Result, field};

/// A route, with the first game that has it.
pub(super) fn find<'a>(catalogue: &'a Catalogue, name: &str) -> Option<(&'a Entry, InsightRoute)> {
    let routes = |game: &'a Entry| game.insights.iter().map(move |&route| (game, route));
    catalogue.entries().iter().flat_map(routes).find(|(_, route)| route.name == name)
}

pub(super) fn answer(call: &Call<'_>, game: &Entry, route: InsightRoute) -> Result<Value> {
    let (board, text) = call.read(|fields| {
        let board =
            if route.takes_position { call.board(fields)? } else { call.catalogue.open(game.name)? };
        let text = route.field.map(|name| fields.take::<String>(name)).transpose()?.flatten();
        Ok((board, text))
    })?;
    if let (Some("player"), Some(player)) = (route.field, &text) {
        allowed::player(call.catalogue, player)?;
    }
    let answer = board.insight(route.name, text.as_deref());
    Ok(answer.ok_or_else(|| phrase!("route-of-game", game = game.name)).at(field("game"))??)
}
