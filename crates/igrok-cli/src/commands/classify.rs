//! `igrok classify`

use igrok_app::lab::classify::{Open, Stored, bare, report};
use igrok_reason::classify::Classifier;
use serde_json::json;

use super::talk::{self, Talk};
use crate::console::{Console, plain, say, table};
use crate::failure::Result;
use crate::input;
use crate::store::BaseArgs;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Objects to add. With none, a new base has a car and a tank
    objects: Vec<String>,
    #[command(flatten)]
    base: BaseArgs,
    /// Only show the lists
    #[arg(long)]
    list: bool,
    /// Take back the last lesson, and show the lists
    #[arg(long, conflicts_with = "objects")]
    undo: bool,
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    let words = |id| say(&console.messages(None), id, &[]);
    let given: Vec<String> =
        args.objects.iter().flat_map(|names| split(names)).map(|name| bare(&name).to_owned()).collect();
    let first =
        if given.is_empty() { vec![words("classify-car"), words("classify-tank")] } else { Vec::new() };
    let open = &Open { shelf: args.base.open()?, first };
    if args.undo {
        open.shelf.undo::<Stored>()?;
    }
    let mut known = open.lists()?;
    let count = known.objects.len();
    if given.iter().any(|name| known.object(name) >= count) {
        open.change(|lists| given.iter().for_each(|name| _ = lists.object(name)))?;
    }
    let lists = open.lists()?;
    if args.list || args.undo {
        return console.report(&report(&lists), || drawn(&lists, &words("classify-common")));
    }
    talk::hold(console, |talk| {
        talk.show(format_args!(
            "{}\n{}",
            words("classify-welcome"),
            drawn(&lists, &words("classify-common"))
        ))?;
        let mut next = None;
        loop {
            next = play(open, talk, next)?;
        }
    })
}

fn split(text: &str) -> Vec<String> {
    text.split([',', ';']).map(|part| plain(part).trim().to_owned()).filter(|part| !part.is_empty()).collect()
}

fn drawn(lists: &Classifier, common: &str) -> String {
    let rows =
        lists.objects.iter().map(|(name, list)| (name.as_str(), list)).chain([(common, &lists.common)]);
    table(
        "ll",
        &rows
            .map(|(name, list)| vec![plain(format_args!("  {name}:")), plain(list.join(", "))])
            .collect::<Vec<_>>(),
    )
}

/// One round. It takes its attributes, and returns the next round's, if they were typed before they were asked for.
fn play(open: &Open, talk: &mut Talk, typed: Option<String>) -> Result<Option<String>> {
    let attributes = split(&typed.map_or_else(|| talk.text(&talk.words("classify-attributes", &[])), Ok)?);
    let mut next = None;
    let lists = open.lists()?;
    let (guess, matches) = lists.guess(&attributes).unwrap_or_default();
    let reason = talk.words(
        if matches.is_empty() { "classify-no-match" } else { "classify-matches" },
        &[("matches", &matches.join(", "))],
    );
    let reply =
        talk.text(&format!("{reason} {}", talk.words("guess-is-it", &[("thing", &talk.noun(guess))])))?;
    // An object's name will do for "no".
    let is_object = |name: &str| lists.clone().object(bare(name)) < lists.objects.len();
    let name = match input::truth(&reply) {
        Some(true) => guess.to_owned(),
        None if is_object(&reply) => reply,
        None if talk.yes(&talk.words("talk-yes-no", &[]))? => guess.to_owned(),
        _ => loop {
            let name = talk.name(&talk.words("classify-what", &[]))?;
            match &lists.objects[..] {
                _ if split(&name).len() == 1 => break name,
                // Of two objects it was the other, and the person has gone on.
                [(first, _), (second, _)] => {
                    next = Some(name);
                    break if first == guess { second } else { first }.clone();
                }
                _ => talk.tell("talk-name", &[])?,
            }
        },
    };
    let name = if name == guess { guess } else { bare(&name) };
    let is_right = name.to_lowercase() == guess.to_lowercase();
    talk.report(&json!({ "attributes": attributes, "guess": guess, "object": name }))?;
    if is_right {
        return talk.tell("classify-right", &[]).map(|()| next);
    }
    open.change(|lists| lists.correct(name, &attributes))?;
    talk.show(drawn(&open.lists()?, &talk.words("classify-common", &[]))).map(|()| next)
}
