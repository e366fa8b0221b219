//! `igrok learn net`

use std::path::{Path, PathBuf};

use igrok::learn::TrainOptions;
use igrok::net::Net;
use igrok::phrase;

use super::fit::{Curve, Data, Fit, within};
use crate::commands::Context;
use crate::failure::{At, Result};
use crate::{console, files};

/// What `--from` calls a game's own network.
pub(super) const BUILT_IN: &str = "built-in";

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
    /// Go on from this network, or from `built-in`, widened if --width is larger [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many threads train; the network is the same with any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    training: Training,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Training {
    /// The size of a flat network's hidden layer: 32, 64, 128, 256 or 512 [default: that of the network to go on from;
    /// else a network over sites, if the game has them; else 64]
    #[arg(long, value_name = "N", value_parser = width)]
    width: Option<usize>,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = TrainOptions::default().epochs)]
    epochs: u32,
    /// How much of the target is the game's result, from 0 to 1; the rest is the search's score
    #[arg(long, value_name = "X", default_value_t = TrainOptions::default().result_share, value_parser = within::<1>)]
    result_share: f32,
    /// How much of each score is replaced by the later ones in its game, from 0 to 1, as in TD(λ)
    #[arg(long, value_name = "X", default_value_t = TrainOptions::default().lambda, value_parser = within::<1>)]
    lambda: f32,
    /// Scales the learning rate, from 0 to 1. With less, a network that training goes on from keeps more of what it knows
    #[arg(long, value_name = "X", default_value_t = TrainOptions::default().rate_scale, value_parser = within::<1>)]
    rate_scale: f32,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let threads = super::threads(args.jobs);
    train(context, &args.game, &args.data, args.from.as_deref(), args.training, threads, &args.out)?
        .report(context.console, &args.out)
}

pub(super) fn train(
    context: Context<'_>,
    game: &str,
    paths: &[PathBuf],
    start: Option<&Path>,
    training: Training,
    threads: usize,
    out: &Path,
) -> Result<Fit> {
    let board = context.catalogue.open(game)?;
    files::keep_apart(out, paths)?;
    files::check_out(out, phrase!("kind-network"), Net::is_file)?;
    let mut options = TrainOptions::default();
    (options.width, options.widen) = (training.width.unwrap_or(options.width), training.width.is_some());
    (options.epochs, options.lambda, options.threads) = (training.epochs, training.lambda, threads);
    (options.result_share, options.rate_scale) = (training.result_share, training.rate_scale);
    options.seed = context.seed();

    // The system's temporary folder is often memory. The file has no name, so it goes even if the job is killed.
    let folder = out.parent().filter(|folder| folder.is_dir() && (out.is_file() || !out.exists()));
    let scratch = tempfile::tempfile_in(folder.unwrap_or(Path::new("."))).at(out.display())?;
    let read = |path: &Path| -> Result<(String, Vec<u8>)> {
        let bytes = match path == Path::new(BUILT_IN) && !path.exists() {
            true => board.built_in_net()?.to_bytes(board.name(), "igrok's built-in network"),
            false => std::fs::read(path).at(path.display())?,
        };
        Ok((path.display().to_string(), bytes))
    };
    let earlier = start.map(read).transpose()?;
    let earlier_note = earlier.as_ref().map(|(_, bytes)| Net::note(bytes));
    let (mut data, mut curve) = (Data::default(), Curve::new(options.epochs));
    let (net, positions) =
        board.train(earlier, &mut data.read(paths, board.name()), scratch, options, &mut |epoch| {
            curve.add(epoch)
        })?;
    let fit = curve.finish(data.games(), positions);
    let width = if net.has_sites() { String::new() } else { format!(" --width {}", net.width()) };
    let command = format!("igrok learn net {game}{width} {} --seed {}", training.schedule(), options.seed);
    let mut note = fit.note(&command, &data.recipes);
    if let Some(earlier) = earlier_note {
        note += &format!("\ngoing on from the network made by:\n{earlier}");
    }
    if training.width.is_some_and(|width| width < net.width()) {
        console::warn(phrase!("stays-wider", width = net.width()).at("--width"));
    }
    files::replace_model(out, &net.to_bytes(board.name(), &note))?;
    Ok(fit)
}

impl Training {
    /// The flags other than the width.
    fn schedule(self) -> String {
        let lambda = if self.lambda > 0.0 { format!(" --lambda {}", self.lambda) } else { String::new() };
        let rate =
            if self.rate_scale < 1.0 { format!(" --rate-scale {}", self.rate_scale) } else { String::new() };
        format!("--epochs {} --result-share {}{lambda}{rate}", self.epochs, self.result_share)
    }
}

impl std::fmt::Display for Training {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let width = self.width.unwrap_or(TrainOptions::default().width);
        write!(f, "--width {width} {}", self.schedule())
    }
}

pub(super) fn width(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|width| Net::WIDTHS.contains(width))
        .ok_or_else(|| format!("the widths are {:?}", Net::WIDTHS))
}
