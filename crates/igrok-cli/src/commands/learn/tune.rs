//! `igrok learn tune`

use std::path::PathBuf;

use igrok::learn::{DataLine, Epoch, TuneOptions};
use serde_json::json;

use crate::commands::{Context, player_spec};
use crate::console::{self, say};
use crate::failure::{At, Result};
use crate::files::{self, Line};

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// Files from `learn selfplay`
    #[arg(required = true, value_name = "DATA")]
    data: Vec<PathBuf>,
    /// Where to write the weights; play with them as search:model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The player whose weights to start from, such as search:eval=classic or search:model=FILE
    #[arg(long, value_name = "PLAYER", default_value = "search")]
    from: String,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = TuneOptions::default().epochs)]
    epochs: u32,
    /// How much of the target is the game's result, from 0 to 1; the rest is the search's score
    #[arg(long, value_name = "X", default_value_t = TuneOptions::default().result_share, value_parser = within::<1>)]
    result_share: f32,
    /// How firmly the weights are held to their starting values, as a number of positions
    #[arg(long, value_name = "N", default_value_t = TuneOptions::default().restraint, value_parser = within::<1_000_000_000>)]
    restraint: f32,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = context.catalogue.open(&args.game)?;
    files::keep_apart(&args.out, &args.data)?;
    let (lessons, mut recipes) = read(&args.data, board.name())?;
    let mut options = TuneOptions::default();
    (options.epochs, options.result_share) = (args.epochs, args.result_share);
    (options.restraint, options.seed) = (args.restraint, context.seed());

    let bar = console::progress_bar(args.epochs.into());
    let mut epochs: Vec<Epoch> = Vec::new();
    let tuned = board.tune(&player_spec(&args.from)?, &lessons, options, &mut |epoch| {
        bar.set_position(epoch.number.into());
        bar.set_message(format!("loss {:.5}", epoch.held_out.unwrap_or(epoch.loss)));
        epochs.push(epoch);
    });
    bar.finish_and_clear();
    let (weights, positions) = tuned?;

    let (games, first, last) = (lessons.len(), epochs[0], epochs[epochs.len() - 1]);
    let how = format!(
        "igrok learn tune {} --from {} --epochs {} --result-share {} --restraint {} --seed {}\non {positions} positions of {games} games from:",
        args.game, args.from, args.epochs, args.result_share, args.restraint, options.seed
    );
    recipes.insert(0, how);
    files::replace(&args.out, weights.to_text(board.name(), &recipes.join("\n")).as_bytes())?;
    let value = json!({
        "games": games,
        "positions": positions,
        "loss_before": first.loss,
        "loss": last.loss,
        "held_out_before": first.held_out,
        "held_out": last.held_out,
    });
    context.console.report(&value, || {
        let messages = &context.console.messages(None);
        let change = |id, before: f64, after: f64| {
            say(messages, id, &[("before", &format!("{before:.5}")), ("after", &format!("{after:.5}"))])
        };
        let mut lines = vec![say(
            messages,
            "tune-done",
            &[("games", &games), ("positions", &positions), ("file", &args.out.display())],
        )];
        lines.push(change("tune-loss", first.loss, last.loss));
        lines.extend(
            first.held_out.zip(last.held_out).map(|(before, after)| change("tune-held-out", before, after)),
        );
        lines.join("\n")
    })
}

/// The whole games of some files, each once and in an order that does not depend on how they were shared
/// out; and the recipes that made them.
fn read(paths: &[PathBuf], game: &str) -> Result<(Vec<Line>, Vec<String>)> {
    let (mut lessons, mut recipes) = (Vec::new(), Vec::new());
    for path in paths {
        for (place, line) in files::lines(path)?.enumerate() {
            let line = line?;
            match DataLine::read(game, &line.text, place == 0).at(&line.place)? {
                DataLine::Header(recipe) => recipes.push(recipe),
                DataLine::Game(_) => lessons.push(line),
                _ => console::complain(
                    "warning",
                    format_args!("{}: its checksum is wrong, so it is left out", line.place),
                ),
            }
        }
    }
    lessons.sort_by(|a, b| a.text.cmp(&b.text));
    lessons.dedup_by(|a, b| a.text == b.text);
    recipes.sort();
    recipes.dedup();
    Ok((lessons, recipes))
}

fn within<const MOST: u32>(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=MOST as f32).contains(value))
        .ok_or_else(|| format!("it takes a number from 0 to {MOST}"))
}
