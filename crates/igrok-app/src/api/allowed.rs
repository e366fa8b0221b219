//! What a request may ask for. Whatever is not listed here is refused, so that no new setting that names a file or
//! a program can reach the web by being forgotten.

use std::ops::RangeInclusive;

use igrok::phrase;
use igrok_games::Spec;
use igrok_games::record::Record;

use crate::catalogue::{Board, Catalogue, Entry, RATINGS, Setup};
use crate::failure::{At, Result, field};
use crate::host::Host;
use crate::place;

/// The most milliseconds, nodes and plies of one search.
pub(super) const MOVETIME: u64 = 30_000;
pub(super) const NODES: u64 = 100_000_000;
pub(super) const DEPTH: u64 = 100;
/// The longest game.
pub(super) const PLIES: u64 = 20_000;
/// Megabytes for the table of each search.
const HASH: usize = 16;

/// Any game may have a `classic` of its own. The others are the library's.
const PLAYERS: &[&str] = &["search", "classic", "mcts", "minimax", "oneply", "matchbox", "random"];

/// The settings that are paths, whatever a game lists as their values.
pub(crate) const PATHS: &[&str] = &["cmd", "dir", "model", "file", "book", "syzygy", "map", "endings"];

pub(super) fn within(name: &str, number: u64, range: RangeInclusive<u64>) -> Result<u64> {
    let outside = || phrase!("outside-limits", name, number, least = range.start(), most = range.end());
    Some(number).filter(|number| range.contains(number)).ok_or_else(outside).at(field(name))
}

/// One thread and a small table, and a second to think unless the player or the request says otherwise.
pub(super) fn setup(host: &dyn Host) -> Setup {
    let mut setup = Setup::new(host.system());
    (setup.options.hash, setup.options.threads, setup.fallback.movetime) = (HASH, 1, Some(1_000));
    setup
}

/// Those of a game's settings that a request may give, each with its values, the default first.
pub(super) fn settings(listed: &[&'static str]) -> Vec<(&'static str, Vec<&'static str>)> {
    let is_word =
        |value: &&str| value.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    let read = |setting: &&'static str| {
        let (key, values) = setting.split_once('=').filter(|(key, _)| !PATHS.contains(key))?;
        let values: Vec<_> = values.split(' ').next()?.split('|').filter(is_word).collect();
        (!values.is_empty()).then_some((key, values))
    };
    listed.iter().filter_map(read).collect()
}

/// A game whose settings are all words that it lists, or numbers where it lists a number.
pub(super) fn game(catalogue: &Catalogue, text: &str) -> Result<Box<dyn Board>> {
    check_game(catalogue, text).at(place::game(text))?;
    catalogue.open(text)
}

fn check_game(catalogue: &Catalogue, text: &str) -> Result<()> {
    let mut spec: Spec = text.parse()?;
    let entry = catalogue.entry(spec.name());
    for (key, values) in settings(entry.map_or(&[], |entry| entry.settings)) {
        let takes_numbers = values.iter().any(|value| is_numeric(value));
        match spec.get(key) {
            Some(text) if takes_numbers && is_numeric(text) => drop(spec.take(key)),
            // A lone number is only the default, so it would mislead as a list of choices.
            Some(text) if takes_numbers && values.len() == 1 => {
                return Err(phrase!("takes-number", key, text).into());
            }
            _ => drop(spec.take_choice(key, &values)?),
        }
    }
    spec.finish().at(phrase!("on-the-web"))
}

/// Whether a value is an attempt at numbers, such as `20x20` or `3 4 5`, which its game judges best. It has no dot,
/// slash or colon, so it leads to no other folder.
fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " ,-+xX×".contains(c))
}

/// A record names its game in a tag, which may have settings.
pub(super) fn record(catalogue: &Catalogue, record: &Record) -> Result<()> {
    let variant = record.variant().filter(|variant| variant.contains('='));
    variant.map_or(Ok(()), |text| check_game(catalogue, text)).at(phrase!("variant-tag", line = record.line))
}

/// The players that a request may name in some games.
pub(super) fn players(games: &[Entry]) -> Vec<&'static str> {
    let mut players = PLAYERS.to_vec();
    for name in games.iter().flat_map(|game| game.web_players) {
        if !players.contains(name) {
            players.push(name);
        }
    }
    players
}

/// A built-in player, with settings that name no file and stay within the budgets.
pub(super) fn player(catalogue: &Catalogue, text: &str) -> Result<Spec> {
    let check = || -> Result<Spec> {
        let spec: Spec = text.parse()?;
        let players = players(catalogue.entries());
        if !players.contains(&spec.name()) {
            return Err(phrase!("web-players", players = players.join(", "))).at(phrase!("on-the-web"));
        }
        let mut rest = spec.clone();
        rest.take_number("level", 1.0..=10.0)?;
        rest.take_number("elo", RATINGS)?;
        rest.take_number("slip", 0.0..=1.0)?;
        for (key, most) in [("nodes", NODES), ("depth", DEPTH), ("movetime", MOVETIME)] {
            rest.take_number(key, 0..=most)?;
        }
        rest.take_choice("eval", &["terms", "net", "tables", "classes"])?;
        rest.take("style");
        rest.finish().at(phrase!("on-the-web")).map(|()| spec)
    };
    check().at(place::player(text))
}
