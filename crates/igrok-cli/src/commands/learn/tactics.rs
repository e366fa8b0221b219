//! `igrok learn tactics` and `igrok learn policy`, for the two dominoes players.

use std::path::PathBuf;

use igrok::phrase;
use igrok_games::domino::{Policy, Tactics};
use serde_json::json;

use crate::commands::Context;
use crate::commands::beliefs::dominoes;
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game: domino, with any settings
    game: String,
    /// Where to write the tactics; play with them as classic:model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Tactics to go on from [default: the reconstruction's]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many changes to try
    #[arg(long, value_name = "N", default_value_t = 500)]
    trials: u32,
    /// The most deals for one trial; each is played twice
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
}

#[derive(clap::Args)]
pub(in crate::commands) struct PolicyArgs {
    /// The game: domino, with any settings
    game: String,
    /// Where to write the policy; play with it as search:model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many hands to learn from
    #[arg(long, value_name = "N", default_value_t = 500_000)]
    hands: u64,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let Args { game, out, from, trials, deals } = args;
    let (board, seed) = (&*context.catalogue.open(game)?, context.seed());
    let rules = dominoes(board)?.game();
    files::check_out(out, phrase!("kind-tactics"), |head| head.starts_with(b"igrok-tactics"))?;
    let start =
        from.as_ref().map(|path| Tactics::parse(&files::text(path)?).at(path.display())).transpose()?;
    let from = from.as_ref().map_or(String::new(), |path| format!(" --from {}", path.display()));

    let (bar, mut kept) = (console::progress_bar((*trials).into()), 0);
    let tactics = start.unwrap_or_default().learn(rules, *trials, *deals, seed, &mut |is_kept| {
        kept += u32::from(is_kept);
        bar.inc(1);
    });
    bar.finish_and_clear();
    let command = format!("igrok learn tactics {game}{from} --trials {trials} --deals {deals} --seed {seed}");
    files::replace_model(out, tactics.to_text(&command).as_bytes())?;
    context.console.report(&json!({ "trials": trials, "kept": kept }), || {
        let messages = &context.console.messages(Some(board));
        say(messages, "learnt-tactics", &[("kept", &kept), ("trials", trials), ("file", &out.display())])
    })
}

pub(super) fn run_policy(context: Context<'_>, PolicyArgs { game, out, hands }: &PolicyArgs) -> Result<()> {
    let (board, seed) = (&*context.catalogue.open(game)?, context.seed());
    let rules = dominoes(board)?.game();
    files::check_out(out, phrase!("kind-policy"), |head| head.starts_with(b"igrok-policy"))?;
    let bar = console::progress_bar(*hands);
    let policy = Policy::learn(rules, *hands, seed, &mut || bar.inc(1_000));
    bar.finish_and_clear();
    let command = format!("igrok learn policy {game} --hands {hands} --seed {seed}");
    files::replace_model(out, policy.to_text(&command).as_bytes())?;
    context.console.report(&json!({ "hands": hands }), || {
        say(
            &context.console.messages(Some(board)),
            "learnt-policy",
            &[("hands", hands), ("file", &out.display())],
        )
    })
}
