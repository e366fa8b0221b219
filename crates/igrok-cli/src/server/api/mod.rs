//! The routes. Each is `POST /api/NAME`, takes one JSON object and answers with one.

mod insight;
mod lab;
mod play;
mod rules;
mod stored;
mod study;

use serde_json::{Value, json};

use super::allowed;
use super::call::Call;
use crate::catalogue::Entry;
use crate::failure::Result;

pub(super) struct Route {
    name: &'static str,
    pub(super) lane: Lane,
    pub(super) answer: fn(&Call<'_>) -> Result<Value>,
}

/// The pool that a route runs on.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Quick,
    Search,
    Rules,
}

const fn route(name: &'static str, lane: Lane, answer: fn(&Call<'_>) -> Result<Value>) -> Route {
    Route { name, lane, answer }
}

const ROUTES: &[Route] = &[
    route("status", Lane::Quick, status),
    route("games", Lane::Quick, games),
    route("moves", Lane::Quick, study::moves),
    route("record", Lane::Quick, study::record),
    route("replay", Lane::Search, study::replay),
    route("analyse", Lane::Search, study::analyse),
    route("review", Lane::Search, study::review),
    route("beliefs", Lane::Search, insight::beliefs),
    route("hexes", Lane::Search, insight::hexes),
    route("play/start", Lane::Quick, play::start),
    route("play/show", Lane::Quick, play::show),
    route("play/move", Lane::Quick, play::make_move),
    route("play/reply", Lane::Search, play::reply),
    route("play/undo", Lane::Quick, play::undo),
    route("play/resign", Lane::Quick, play::resign),
    route("play/hint", Lane::Search, play::hint),
    route("play/why", Lane::Search, play::why),
    route("play/record", Lane::Quick, play::record),
    route("play/delete", Lane::Quick, stored::delete),
    route("history", Lane::Quick, stored::history),
    route("profile", Lane::Search, stored::profile),
    route("tree", Lane::Search, lab::tree),
    route("matchbox", Lane::Search, lab::matchbox),
    route("patterns", Lane::Quick, lab::patterns),
    route("beetle", Lane::Search, lab::beetle),
    route("guess", Lane::Quick, lab::guess),
    route("classify", Lane::Quick, lab::classify),
    route("dragons", Lane::Quick, lab::dragons),
    route("rules/examples", Lane::Quick, rules::examples),
    route("rules/check", Lane::Rules, rules::check),
    route("rules/run", Lane::Rules, rules::run),
    route("rules/ask", Lane::Rules, rules::ask),
    route("rules/why", Lane::Rules, rules::why),
    route("rules/solve", Lane::Rules, rules::solve),
    route("rules/graph", Lane::Rules, rules::graph),
];

pub(super) fn find(name: &str) -> Option<&'static Route> {
    ROUTES.iter().find(|route| route.name == name)
}

fn status(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let (searches, rules) = (call.server.searches.status(), call.server.reasoning.status());
    Ok(json!({ "version": env!("CARGO_PKG_VERSION"), "searches": searches, "rules": rules }))
}

/// As `igrok games`, but with only the settings and players that a request may name.
fn games(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let listed = |game: &Entry| {
        let settings = allowed::settings(game.settings);
        let settings: Vec<_> =
            settings.iter().map(|(key, values)| format!("{key}={}", values.join("|"))).collect();
        let able = game.players();
        let players: Vec<_> = allowed::PLAYERS.iter().filter(|name| able.contains(name)).collect();
        json!({ "name": game.name, "about": game.about, "settings": settings, "players": players })
    };
    Ok(json!({ "games": call.server.catalogue.entries().iter().map(listed).collect::<Vec<_>>() }))
}
