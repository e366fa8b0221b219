//! `igrok beetle`

use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use igrok::{ToPhrase, phrase};
use igrok_reason::beetle::{Designer, Maze, Rule, Walk};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Context;
use crate::console::{self, BOLD, Console, say};
use crate::failure::{At, Failure, Result};
use crate::files;
use crate::store::{BaseArgs, Kept};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
    /// Where the beetle starts, and how it breaks ties
    #[arg(long, global = true, value_enum, default_value_t = Way::Classic)]
    rule: Way,
    #[command(flatten)]
    base: BaseArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Way {
    /// From the bottom right; it prefers up, left, down, right
    Classic,
    /// From the top left; it prefers straight on, then down, right, up, left
    Buglab,
    /// From the bottom right; it draws lots
    Random,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Count the beetle's steps, and show where it went most
    Run(Source),
    /// Watch it walk
    Watch {
        #[command(flatten)]
        source: Source,
        /// Steps a second [default: slow at first, then faster and faster]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        speed: Option<u64>,
    },
    /// Search for a harder maze. The hardest so far is kept in the store
    Design(Design),
    /// Print the hardest maze in the store
    Best,
}

#[derive(clap::Args)]
struct Source {
    /// A maze: rows of # and . with walls all round, and perhaps an S for the start [default: the empty board]
    file: Option<PathBuf>,
    /// Take the hardest maze in the store
    #[arg(long, conflicts_with = "file")]
    best: bool,
}

#[derive(clap::Args)]
struct Design {
    #[command(flatten)]
    source: Source,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Try so many changes instead, which a seed repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    tries: Option<u64>,
    /// Stop once a maze takes more steps than this
    #[arg(long, value_name = "STEPS")]
    target: Option<u64>,
    /// Write the maze to a file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// By each rule's name, the hardest maze's steps and text, and the seed of its walk.
#[derive(Default, Serialize, Deserialize)]
struct Records(BTreeMap<String, (u64, String, u64)>);

impl Kept for Records {
    const KIND: &'static str = "beetle";
}

impl Args {
    fn rule_name(&self) -> String {
        self.rule.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    fn record(&self) -> Result<(u64, String, u64)> {
        let shelf = self.base.open()?;
        let record = shelf.get::<Records>()?.unwrap_or_default().0.remove(&self.rule_name());
        record.ok_or_else(|| phrase!("no-stored-maze")).at(shelf.place())
    }

    fn maze(&self, source: &Source) -> Result<Maze> {
        let rule = [Rule::Classic, Rule::Buglab, Rule::Random][self.rule as usize];
        let (text, place) = match &source.file {
            Some(path) => (files::text(path)?, path.display().to_phrase()),
            None if source.best => (self.record()?.1, phrase!("stored-maze")),
            None => return Ok(Maze::empty(rule)),
        };
        Maze::parse(&text, rule).map_err(|error| Failure::in_text(&place, &error))
    }
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let replays =
        matches!(&args.command, Command::Run(source) | Command::Watch { source, .. } if source.best);
    let (console, seed) =
        (context.console, if replays && context.seed.is_none() { args.record()?.2 } else { context.seed() });
    match &args.command {
        Command::Watch { source, speed } if std::io::stdout().is_terminal() && !console.json => {
            watch(console, Walk::new(&args.maze(source)?, seed), *speed)
        }
        Command::Run(source) | Command::Watch { source, .. } => {
            let (mut walk, spinner, started) =
                (Walk::new(&args.maze(source)?, seed), console::spinner(), Instant::now());
            walk.advance(u64::MAX);
            let millis = started.elapsed().as_secs_f64() * 1e3;
            spinner.finish_and_clear();
            console.report(&json!({ "steps": walk.steps(), "millis": millis }), || picture(console, &walk))
        }
        Command::Design(own) => design(console, args, own, seed),
        Command::Best => {
            let (steps, maze, _) = args.record()?;
            console.report(&json!({ "steps": steps, "maze": maze }), || maze.trim_end().to_owned())
        }
    }
}

/// The maze, with each cell shaded by its count, over the steps so far.
fn picture(console: Console, walk: &Walk) -> String {
    const SHADES: [(&str, u8); 5] = [("· ", 33), ("::", 37), ("++", 142), ("**", 208), ("%%", 196)];
    let visits = walk.visits();
    let most = visits.iter().flatten().flatten().copied().max().unwrap_or(0).max(5);
    let mut text = String::new();
    for (y, row) in visits.iter().enumerate() {
        for (x, &count) in row.iter().enumerate() {
            text += &match count {
                _ if (x, y) == walk.position() => format!("{BOLD}(){BOLD:#}"),
                None => "██".to_owned(),
                Some(0) => "  ".to_owned(),
                Some(count) => {
                    let (mark, colour) = SHADES[((count - 1) * 5 / most) as usize];
                    let style = anstyle::Ansi256Color(colour).on_default();
                    format!("{style}{mark}{style:#}")
                }
            };
        }
        text.push('\n');
    }
    text + &say(&console.messages(None), "beetle-steps", &[("steps", &walk.steps())])
}

fn watch(console: Console, mut walk: Walk, speed: Option<u64>) -> Result<()> {
    const FRAMES: u64 = 20;
    console::print("\x1b[2J")?;
    for frame in 0u64.. {
        let due =
            speed.map_or(walk.steps() + 1 + walk.steps() / 60, |speed| frame.saturating_mul(speed) / FRAMES);
        let is_out = walk.advance((due - walk.steps()).min(10_000_000));
        // Straight to the terminal, since the cursor must move even where colours are not wanted.
        console::written(std::io::Write::write_all(&mut std::io::stdout(), b"\x1b[H"))?;
        console::print(picture(console, &walk))?;
        if is_out {
            break;
        }
        std::thread::sleep(Duration::from_millis(1000 / FRAMES));
    }
    Ok(())
}

fn design(console: Console, args: &Args, own: &Design, seed: u64) -> Result<()> {
    if let Some(out) = &own.out {
        files::check_out(out, phrase!("kind-maze"), |head| {
            head.iter().all(|byte| b"#.Ss".contains(byte) || byte.is_ascii_whitespace())
        })?;
    }
    let (shelf, mut designer) = (args.base.open()?, Designer::new(args.maze(&own.source)?, seed));
    let old = own.out.as_ref().filter(|out| out.is_file());
    let old = old.and_then(|out| args.maze(&Source { file: Some(out.clone()), best: false }).ok());
    let beats_old = |steps: u64| old.as_ref().is_none_or(|old| Walk::new(old, seed).advance(steps));
    let keep = |(maze, steps): (&Maze, u64)| {
        own.out
            .iter()
            .filter(|_| beats_old(steps))
            .try_for_each(|out| files::replace(out, maze.to_string().as_bytes()))?;
        shelf.amend(|records: Option<Records>| {
            let mut records = records.unwrap_or_default();
            let record = records.0.entry(args.rule_name()).or_default();
            *record = (steps, maze.to_string(), seed).max(std::mem::take(record));
            Ok(records)
        })
    };
    let (bar, started, mut tries, mut kept) = (console::progress_bar(100), Instant::now(), 0, (0, 0));
    loop {
        let (elapsed, steps) = (started.elapsed(), designer.best().1);
        let progress =
            own.tries.map_or(elapsed.as_secs_f64() / f64::from(own.seconds), |all| tries as f64 / all as f64);
        if progress >= 1.0 || own.target.is_some_and(|target| steps > target) {
            break;
        }
        // What is found is kept each second, so that Ctrl-C loses next to nothing.
        if elapsed.as_secs() > kept.0 {
            if steps > kept.1 {
                keep(designer.best())?;
            }
            kept = (elapsed.as_secs(), steps);
            bar.set_position((100.0 * progress) as u64);
            bar.set_message(steps.to_string());
        }
        designer.try_change(progress);
        tries += 1;
    }
    bar.finish_and_clear();
    keep(designer.best())?;
    let (maze, steps) = designer.best();
    if !beats_old(steps) {
        console::warn(phrase!("harder-maze-kept"));
    }
    let summary = say(&console.messages(None), "beetle-designed", &[("steps", &steps), ("tries", &tries)]);
    if own.out.is_none() && !console.json {
        console::print(maze.to_string().trim_end())?;
        console::progress(summary);
        return Ok(());
    }
    console.report(&json!({ "steps": steps, "tries": tries, "maze": maze.to_string() }), || summary)
}
