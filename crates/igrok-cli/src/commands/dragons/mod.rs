//! `igrok dragons`

mod play;

use std::path::PathBuf;

use igrok::Rng;
use igrok::explain::Messages;
use igrok_app::lab::dragons::{Dealer, built_in, world};
use igrok_reason::dragons::{Concept, Learner, Strategy};
use serde_json::json;

use super::{Context, fresh_seed};
use crate::console::{self, Console, FAINT, plain, say, table};
use crate::failure::{At, Result};
use crate::files;
use crate::store::BaseArgs;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    base: BaseArgs,
    /// Take the hierarchies from the frames of a rule file
    #[arg(long, global = true, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The hidden concept, such as "fat dark sky" [default: by lot]
    #[arg(long, global = true, value_name = "NAMES")]
    concept: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Watch the program play, with the concepts that still fit after each dragon
    Watch {
        /// How it comes by its dragons
        #[arg(long, value_enum, default_value_t = Way::Shown)]
        strategy: Way,
    },
    /// How many dragons certainty takes on average, by each strategy
    Test {
        /// How many games to play with random dragons; the other figures are exact
        #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Way {
    /// It meets them at random
    Random,
    /// It chooses them for information
    Greedy,
    /// It is shown a kind one, and then chooses
    Shown,
}

/// The dealer, and how to speak of its dragons.
struct Quest {
    dealer: Dealer,
    messages: Messages,
}

impl Quest {
    fn name(&self, concept: Concept) -> String {
        plain(self.dealer.world.names(concept).join(", "))
    }

    fn meeting(&self, dragon: Concept, is_kind: bool) -> String {
        say(
            &self.messages,
            if is_kind { "dragons-kind" } else { "dragons-unkind" },
            &[("dragon", &self.name(dragon))],
        )
    }

    /// How many concepts still fit, and the likeliest of them.
    fn possible(&self, learner: &Learner<'_>) -> String {
        const SHOWN: usize = 5;
        let possible = learner.possible();
        let line = |&(concept, chance): &(Concept, f64)| {
            format!("\n    {:5.1}%  {}", 100.0 * chance, self.name(concept))
        };
        let lines: String = possible.iter().take(SHOWN).map(line).collect();
        format!(
            "  {FAINT}{}{lines}{FAINT:#}",
            say(&self.messages, "dragons-possible", &[("concepts", &possible.len())])
        )
    }

    fn hierarchies(&self) -> String {
        let line =
            |(depth, name): (usize, &str)| format!("{}{}", "  ".repeat(depth.min(40) + 1), plain(name));
        let columns: Vec<Vec<String>> = self
            .dealer
            .world
            .hierarchies()
            .into_iter()
            .map(|nodes| nodes.into_iter().map(line).collect())
            .collect();
        let row =
            |row: usize| columns.iter().map(|column| column.get(row).cloned().unwrap_or_default()).collect();
        table("", &(0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect::<Vec<_>>())
    }
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let console = context.console;
    let world = match &args.rules {
        Some(path) => world(&files::text(path)?, &path.display().to_string())?,
        None => world(built_in(console.language), "")?,
    };
    let fixed = args.concept.as_ref().map(|text| world.parse(text)).transpose().at("--concept")?;
    let rng = Rng::new(context.seed.unwrap_or_else(fresh_seed));
    let quest = &mut Quest { dealer: Dealer { world, fixed, rng }, messages: console.messages(None) };
    match args.command {
        None => play::run(console, quest, &args.base),
        Some(Command::Watch { strategy }) => watch(console, quest, strategy),
        Some(Command::Test { games }) => test(console, quest, games as usize, context.seed()),
    }
}

fn watch(console: Console, quest: &mut Quest, way: Way) -> Result<()> {
    let (world, hidden) = (quest.dealer.world.clone(), quest.dealer.hide());
    let (mut learner, mut seen, mut lines) = (Learner::new(&world), Vec::new(), Vec::new());
    while let Some(best) = learner.best_dragon() {
        let is_shown = matches!(way, Way::Shown) && seen.is_empty();
        let dragon = if is_shown || matches!(way, Way::Random) {
            quest.dealer.draw(is_shown.then_some(hidden))
        } else {
            best
        };
        let (is_kind, before) = (world.covers(hidden, dragon), learner.possible().len());
        if is_shown {
            learner.be_shown(dragon)
        } else {
            learner.meet(dragon, is_kind)
        }
        let after = learner.possible().len();
        seen.push(json!({ "dragon": world.names(dragon), "kind": is_kind, "possible": after }));
        lines.push(format!("{}. {}", seen.len(), quest.meeting(dragon, is_kind)));
        lines.extend((after < before).then(|| quest.possible(&learner)));
    }
    let found = learner.possible()[0].0;
    lines.push(say(
        &quest.messages,
        "dragons-certain",
        &[("concept", &quest.name(found)), ("dragons", &seen.len())],
    ));
    console.report(&json!({ "concept": world.names(found), "dragons": seen }), || lines.join("\n"))
}

fn test(console: Console, quest: &Quest, games: usize, seed: u64) -> Result<()> {
    let (world, spinner) = (&quest.dealer.world, console::spinner());
    let [random, greedy, shown] =
        [Strategy::Random, Strategy::Greedy, Strategy::Shown].map(|own| world.mean_dragons(own, games, seed));
    spinner.finish_and_clear();
    let (dragons, concepts) = (world.dragons().len(), world.concepts().len());
    let report = json!({ "dragons": dragons, "concepts": concepts, "games": games, "random": random, "greedy": greedy, "shown": shown });
    console.report(&report, || {
        let row = |(id, mean): (&str, f64)| {
            vec![format!("{mean:7.1}"), say(&quest.messages, id, &[("games", &games)])]
        };
        let rows =
            [("dragons-random", random), ("dragons-greedy", greedy), ("dragons-shown", shown)].map(row);
        format!(
            "{}\n{}",
            say(&quest.messages, "dragons-size", &[("dragons", &dragons), ("concepts", &concepts)]),
            console::table("rl", &rows)
        )
    })
}
