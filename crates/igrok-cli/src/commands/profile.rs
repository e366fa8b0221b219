//! `igrok profile`

use igrok::explain::Messages;

use super::Context;
use crate::console::{BOLD, plain, say, table};
use crate::failure::{At, Result};
use crate::session::NOBODY;
use crate::session::profiles::{self, Count, ProfileView, Share};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The game, with any settings [default: each that has a profile]
    game: Option<String>,
    /// Whose profile
    #[arg(long, default_value = NOBODY)]
    name: String,
    /// Stop keeping and using this person's profiles
    #[arg(long, conflicts_with_all = ["on", "game"])]
    off: bool,
    /// Keep and use them again
    #[arg(long, conflicts_with = "game")]
    on: bool,
    /// Forget all that has been learnt. The games stay in the history
    #[arg(long)]
    wipe: bool,
}

pub(super) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let (store, person) = (&Database::open()? as &dyn Store, &profiles::person(&args.name).at("--name")?);
    let game = args.game.as_deref().map(|game| catalogue.open(game)).transpose()?.map(|board| board.spec());
    if args.on || args.off {
        store.set_watched(person, args.on)?;
    }
    if args.wipe {
        store.wipe(person, game.as_deref())?;
    }
    for own in store.profiled(person)? {
        if store.is_watched(person)?
            && game.as_ref().is_none_or(|game| *game == own)
            && catalogue.open(&own).is_ok()
        {
            profiles::catch_up(store, catalogue, person, &own, None)?;
        }
    }
    let portrait = profiles::portrait(store, catalogue, person, game.as_deref())?;
    console.report(&portrait, || {
        let messages = &console.messages(None);
        let mut parts: Vec<String> =
            portrait.profiles.iter().map(|profile| for_people(person, profile, messages)).collect();
        parts.extend(parts.is_empty().then(|| say(messages, "profile-empty", &[("name", person)])));
        parts.extend((!portrait.on).then(|| say(messages, "profile-is-off", &[])));
        parts.join("\n\n")
    })
}

fn for_people(person: &str, profile: &ProfileView, messages: &Messages) -> String {
    let word = |family: &str, name: &str| say(messages, &format!("{family}-{name}"), &[]);
    let shares = |family, shares: &[Share]| -> Vec<String> {
        shares
            .iter()
            .map(|share| {
                format!(
                    "{}: {:.0}% ({})",
                    word(family, share.name),
                    100.0 * share.part / share.whole,
                    share.whole
                )
            })
            .collect()
    };
    let counts = |counts: &[Count], name: &dyn Fn(&str) -> String| -> Vec<String> {
        counts.iter().map(|count| format!("{} ({})", name(&count.name), count.count)).collect()
    };
    let ProfileView { wins, draws, losses, level, .. } = profile;
    let rating =
        |rating: f64| say(messages, "profile-rating-value", &[("rating", &rating.round()), ("level", level)]);
    let sections = [
        ("results", vec![format!("+{wins} ={draws} -{losses}")]),
        ("rating", profile.rating.map(rating).into_iter().collect()),
        ("openings", counts(&profile.openings, &|moves| plain(moves))),
        ("style", [vec![word("class", profile.class)], shares("habit", &profile.habits)].concat()),
        ("mistakes", counts(&profile.mistakes, &|kind| word("mistake", kind))),
        ("styles", shares("style", &profile.styles)),
        ("next", vec![word("style", profile.style)]),
        ("lessons", vec![profile.lessons.to_string()]),
    ];
    let rows = sections.into_iter().flat_map(|(name, lines)| {
        let labels = [word("profile", name)].into_iter().chain(std::iter::repeat(String::new()));
        labels.zip(lines).map(|(label, line)| vec![format!("  {label}"), line])
    });
    format!(
        "{BOLD}{}, {}{BOLD:#}\n{}",
        plain(person),
        plain(&profile.game),
        table("ll", &rows.collect::<Vec<_>>())
    )
}
