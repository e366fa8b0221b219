//! `igrok learn net`

use std::path::{Path, PathBuf};

use igrok::learn::TrainOptions;
use igrok::net::Net;

use super::fit::{Curve, Data, Fit, within};
use crate::commands::Context;
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game
    game: String,
    /// Files from `learn selfplay`
    #[arg(required = true, value_name = "DATA")]
    data: Vec<PathBuf>,
    /// Where to write the network; play with it as search:model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from this network, and keep its width [default: random weights]
    #[arg(long, value_name = "FILE", conflicts_with = "width")]
    from: Option<PathBuf>,
    #[command(flatten)]
    training: Training,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Training {
    /// The size of the hidden layer: 32, 64, 128, 256 or 512
    #[arg(long, value_name = "N", default_value_t = TrainOptions::default().width, value_parser = width)]
    width: usize,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = TrainOptions::default().epochs)]
    epochs: u32,
    /// How much of the target is the game's result, from 0 to 1; the rest is the search's score
    #[arg(long, value_name = "X", default_value_t = TrainOptions::default().result_share, value_parser = within::<1>)]
    result_share: f32,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    train(context, &args.game, &args.data, args.from.as_deref(), args.training, &args.out)?
        .report(context.console, &args.out)
}

pub(super) fn train(
    context: Context<'_>,
    game: &str,
    paths: &[PathBuf],
    start: Option<&Path>,
    training: Training,
    out: &Path,
) -> Result<Fit> {
    let board = context.catalogue.open(game)?;
    files::keep_apart(out, paths)?;
    files::check_out(out, "a network", Net::is_file)?;
    let Data { lessons, recipes } = Data::read(paths, board.name())?;
    let mut options = TrainOptions::default();
    (options.width, options.epochs) = (training.width, training.epochs);
    (options.result_share, options.seed) = (training.result_share, context.seed());

    let (games, mut curve) = (lessons.len(), Curve::new(options.epochs));
    let (net, positions) =
        board.train(start, &mut lessons.into_iter(), options, &mut |epoch| curve.add(epoch))?;
    let fit = curve.finish(games, positions);
    let training = Training { width: net.width(), ..training };
    let mut note = fit.note(&format!("igrok learn net {game} {training} --seed {}", options.seed), &recipes);
    if let Some(start) = start {
        let earlier = std::fs::read(start).at(start.display())?;
        note += &format!("\ngoing on from the network made by:\n{}", Net::note(&earlier));
    }
    files::replace(out, &net.to_bytes(board.name(), &note))?;
    Ok(fit)
}

impl std::fmt::Display for Training {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "--width {} --epochs {} --result-share {}", self.width, self.epochs, self.result_share)
    }
}

fn width(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|width| Net::WIDTHS.contains(width))
        .ok_or_else(|| format!("the widths are {:?}", Net::WIDTHS))
}
