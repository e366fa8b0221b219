//! The JSON API. A route takes one object and answers with one, whatever carries them.

mod allowed;
mod archive;
mod call;
mod chapter;
mod exercises;
mod insight;
mod kept;
mod lab;
mod live;
mod play;
mod rules;
mod stored;
mod studies;
mod study;
mod view;

use igrok::explain::Language;
use igrok::{Phrase, ToPhrase, phrase};
use serde::Serialize;
use serde_json::{Value, json};

pub(crate) use allowed::PATHS;
pub use call::Call;

use crate::catalogue::{Catalogue, Entry};
use crate::failure::{Failure, Result};

/// Answers a call of a route.
pub fn dispatch(route: &str, call: &Call<'_>) -> Result<Value> {
    if let Some(route) = find(route) {
        return (route.answer)(call);
    }
    let (game, route) = insight::find(call.catalogue, route).ok_or_else(|| phrase!("no-route").at(route))?;
    insight::answer(call, game, route)
}

/// The same for the routes that playing takes, and `None` for any other. A program that calls only this is far smaller.
pub fn dispatch_playing(route: &str, call: &Call<'_>) -> Option<Result<Value>> {
    PLAYING.iter().find(|own| own.name == route).map(|route| (route.answer)(call))
}

/// The names of all the routes.
pub fn routes(catalogue: &Catalogue) -> impl Iterator<Item = &'static str> {
    let insights = catalogue.entries().iter().flat_map(|game| &game.insights).map(|route| route.name);
    PLAYING.iter().chain(OTHERS).map(|route| route.name).chain(insights)
}

/// The kind of work that a route is, or `None` if there is no such route.
pub fn lane(catalogue: &Catalogue, route: &str) -> Option<Lane> {
    match (find(route), insight::find(catalogue, route)) {
        (Some(route), _) => Some(route.lane),
        (None, Some((_, route))) => Some(if route.takes_position { Lane::Search } else { Lane::Quick }),
        (None, None) => None,
    }
}

/// The most bytes that a call of a route may have. Some carry a file of games, or a game with its review.
pub fn largest_body(route: &str) -> usize {
    match route {
        "study/import" | "archive/import" | "backup/restore" => 64 << 20,
        "chapter/save" | "chapter/record" | "kept/save" => 16 << 20,
        _ => 1 << 20,
    }
}

pub fn body_too_large(route: &str) -> Phrase {
    phrase!("body-too-large", most = largest_body(route))
}

/// The answer to a call that failed.
#[derive(Serialize)]
pub struct Refusal {
    /// The place and the cause.
    error: String,
    /// The same for a page's user, without the name of a field.
    message: String,
    /// The id of the cause, which is the same in every language.
    kind: Option<&'static str>,
}

impl Refusal {
    pub fn new(failure: &Failure, language: Language) -> Self {
        let phrase = failure.to_phrase();
        let shown = match phrase.split_place() {
            Some((place, cause)) if place.kind() == Some("field") => cause,
            _ => &phrase,
        };
        Self { error: phrase.say(language), message: shown.say(language), kind: phrase.kind() }
    }
}

/// A host that has threads gives each lane its own, so that a quick call never waits behind a search.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    Quick,
    Search,
    Rules,
}

struct Route {
    name: &'static str,
    lane: Lane,
    answer: fn(&Call<'_>) -> Result<Value>,
}

const fn route(name: &'static str, lane: Lane, answer: fn(&Call<'_>) -> Result<Value>) -> Route {
    Route { name, lane, answer }
}

/// What playing one game takes.
const PLAYING: &[Route] = &[
    route("status", Lane::Quick, status),
    route("moves", Lane::Quick, study::moves),
    route("record", Lane::Quick, study::record),
    route("analyse", Lane::Search, study::analyse),
    route("review", Lane::Search, study::review),
    route("diagram", Lane::Quick, exercises::diagram),
    route("puzzle/show", Lane::Quick, exercises::show),
    route("puzzle/try", Lane::Search, exercises::attempt),
    route("play/start", Lane::Quick, play::start),
    route("play/show", Lane::Quick, play::show),
    route("play/move", Lane::Quick, play::make_move),
    route("play/reply", Lane::Search, play::reply),
    route("play/undo", Lane::Quick, play::undo),
    route("play/resign", Lane::Quick, play::resign),
    route("play/draw", Lane::Search, play::draw),
    route("play/rematch", Lane::Quick, play::rematch),
    route("play/look", Lane::Quick, play::look),
    route("play/hint", Lane::Search, play::hint),
    route("play/why", Lane::Search, play::why),
    route("play/record", Lane::Quick, play::record),
    route("play/delete", Lane::Quick, stored::delete),
    route("history", Lane::Quick, stored::history),
];

const OTHERS: &[Route] = &[
    route("games", Lane::Quick, games),
    route("replay", Lane::Search, study::replay),
    route("decode", Lane::Quick, study::decode),
    route("study/list", Lane::Quick, studies::list),
    route("study/new", Lane::Quick, studies::add),
    route("study/show", Lane::Quick, studies::show),
    route("study/change", Lane::Quick, studies::change),
    route("study/import", Lane::Search, studies::import),
    route("study/export", Lane::Search, studies::export),
    route("chapter/show", Lane::Quick, studies::show_chapter),
    route("chapter/save", Lane::Quick, studies::save_chapter),
    route("chapter/change", Lane::Quick, studies::change_chapter),
    route("chapter/record", Lane::Quick, studies::record),
    route("archive/import", Lane::Search, archive::import),
    route("archive/players", Lane::Quick, archive::players),
    route("archive/list", Lane::Quick, archive::list),
    route("archive/show", Lane::Quick, archive::show),
    route("archive/alias", Lane::Quick, archive::alias),
    route("archive/review", Lane::Search, archive::review),
    route("report", Lane::Quick, archive::report),
    route("explore", Lane::Quick, archive::explore),
    route("puzzle/next", Lane::Quick, exercises::next),
    route("puzzle/grade", Lane::Quick, exercises::grade),
    route("puzzle/sheet", Lane::Search, exercises::sheet),
    route("drill/list", Lane::Quick, exercises::drills),
    route("drill/move", Lane::Search, exercises::drill),
    route("profile", Lane::Search, stored::profile),
    route("backup/save", Lane::Quick, stored::save_backup),
    route("backup/restore", Lane::Quick, stored::restore_backup),
    route("kept/list", Lane::Quick, kept::list),
    route("kept/open", Lane::Quick, kept::open),
    route("kept/save", Lane::Quick, kept::save),
    route("kept/undo", Lane::Quick, kept::undo),
    route("kept/rename", Lane::Quick, kept::rename),
    route("kept/delete", Lane::Quick, kept::delete),
    route("kept/restore", Lane::Quick, kept::restore),
    route("tree", Lane::Search, lab::tree),
    route("tree/numbers", Lane::Quick, lab::tree_of_numbers),
    route("matchbox", Lane::Search, lab::matchbox),
    route("beetle", Lane::Search, lab::beetle),
    route("guess", Lane::Quick, lab::guess),
    route("guess/tree", Lane::Search, lab::guess_tree),
    route("guess/edit", Lane::Quick, lab::guess_edit),
    route("classify", Lane::Quick, lab::classify),
    route("classify/edit", Lane::Quick, lab::classify_edit),
    route("dragons", Lane::Quick, lab::dragons),
    route("rules/examples", Lane::Quick, rules::examples),
    route("rules/check", Lane::Rules, rules::check),
    route("rules/run", Lane::Rules, rules::run),
    route("rules/ask", Lane::Rules, rules::ask),
    route("rules/why", Lane::Rules, rules::why),
    route("rules/solve", Lane::Rules, rules::solve),
    route("rules/play", Lane::Rules, rules::play),
    route("rules/graph", Lane::Rules, rules::graph),
];

fn find(name: &str) -> Option<&'static Route> {
    PLAYING.iter().chain(OTHERS).find(|route| route.name == name)
}

fn status(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let mut status = json!({ "version": env!("CARGO_PKG_VERSION") });
    call.host.add_status(&mut status);
    Ok(status)
}

/// As `igrok games`, but with only the settings and players that a request may name.
fn games(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    let listed = |game: &Entry| {
        let settings = allowed::settings(game.settings);
        let settings: Vec<_> =
            settings.iter().map(|(key, values)| format!("{key}={}", values.join("|"))).collect();
        let (able, mut players) = (game.players(), allowed::players(std::slice::from_ref(game)));
        players.retain(|name| able.contains(name));
        json!({ "name": game.name, "about": game.about, "settings": settings, "players": players })
    };
    Ok(json!({ "games": call.catalogue.entries().iter().map(listed).collect::<Vec<_>>() }))
}
