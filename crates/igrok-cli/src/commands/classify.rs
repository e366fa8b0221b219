//! `igrok classify`

use igrok_reason::classify::Classifier;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::talk::{self, Talk};
use crate::console::{Console, plain, say, table};
use crate::failure::Result;
use crate::input;
use crate::store::{BaseArgs, Kept, Shelf};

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

#[derive(Serialize, Deserialize)]
struct Stored {
    objects: Vec<(String, Vec<String>)>,
    common: Vec<String>,
}

impl Kept for Stored {
    const KIND: &'static str = "classify";
}

struct Open {
    shelf: Shelf,
    /// The objects of a base that has never been stored.
    first: Vec<String>,
}

impl Open {
    fn or_new(&self, stored: Option<Stored>) -> Classifier {
        let Some(Stored { objects, common }) = stored else {
            let mut new = Classifier::default();
            self.first.iter().for_each(|name| _ = new.object(name));
            return new;
        };
        Classifier { objects, common }
    }

    fn lists(&self) -> Result<Classifier> {
        Ok(self.or_new(self.shelf.get()?))
    }

    fn change(&self, change: impl FnOnce(&mut Classifier)) -> Result<()> {
        self.shelf.change(|stored| {
            let mut lists = self.or_new(stored);
            change(&mut lists);
            Ok(Stored { objects: lists.objects, common: lists.common })
        })
    }
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    let words = |id| say(&console.messages(None), id, &[]);
    let given: Vec<String> =
        args.objects.iter().flat_map(|names| split(names)).map(|name| bare(&name).to_owned()).collect();
    let first =
        if given.is_empty() { vec![words("classify-car"), words("classify-tank")] } else { Vec::new() };
    let open = &Open { shelf: Shelf::open(&args.base)?, first };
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

fn report(lists: &Classifier) -> serde_json::Value {
    let objects = lists.objects.iter().map(|(name, list)| json!({ "name": name, "attributes": list }));
    json!({ "objects": objects.collect::<Vec<_>>(), "common": lists.common })
}

/// The lists and the guess for some attributes, after learning what they were of, if that is given.
pub(crate) fn reply(
    console: Console,
    base: &BaseArgs,
    attributes: &[String],
    object: Option<&str>,
) -> Result<serde_json::Value> {
    let messages = &console.messages(None);
    let first = ["classify-car", "classify-tank"].map(|id| say(messages, id, &[])).into();
    let open = Open { shelf: Shelf::open(base)?, first };
    if let Some(name) = object {
        open.change(|lists| lists.correct(bare(name), attributes))?;
    }
    let lists = open.lists()?;
    let (mut report, (guess, matches)) = (report(&lists), lists.guess(attributes).unwrap_or_default());
    report["guess"] = guess.into();
    report["matches"] = matches.into();
    report["text"] = say(messages, "guess-is-it", &[("thing", &talk::noun(console.language, guess))]).into();
    Ok(report)
}

fn bare(name: &str) -> &str {
    talk::bare(name.strip_prefix("the ").unwrap_or(name))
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
