//! `igrok learn tune`

use std::path::PathBuf;

use igrok::learn::TuneOptions;
use igrok::phrase;

use super::fit::{Curve, Data, within};
use crate::commands::{Context, player_spec};
use crate::failure::Result;
use crate::files;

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
    files::check_out(&args.out, phrase!("kind-weights"), |head| head.starts_with(b"igrok-weights"))?;
    let mut data = Data::default();
    let mut lessons = data.read(&args.data, board.name()).collect::<Result<Vec<_>>>()?;
    // The fit must not depend on how the games were shared out.
    lessons.sort_by(|a, b| a.line.text.cmp(&b.line.text));
    let mut options = TuneOptions::default();
    (options.epochs, options.result_share) = (args.epochs, args.result_share);
    (options.restraint, options.seed) = (args.restraint, context.seed());

    let mut curve = Curve::new(args.epochs);
    let (weights, positions) =
        board.tune(&player_spec(&args.from)?, &lessons, options, &mut |epoch| curve.add(epoch))?;
    let command = format!(
        "igrok learn tune {} --from {} --epochs {} --result-share {} --restraint {} --seed {}",
        args.game, args.from, args.epochs, args.result_share, args.restraint, options.seed
    );
    let fit = curve.finish(data.games(), positions);
    files::replace_model(
        &args.out,
        weights.to_text(board.name(), &fit.note(&command, &data.recipes)).as_bytes(),
    )?;
    fit.report(context.console, &args.out)
}
