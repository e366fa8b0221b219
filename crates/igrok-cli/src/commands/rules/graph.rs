//! `igrok rules graph`

use igrok::phrase;
use igrok_app::rules::graph::{check_size, picture, report};

use super::FileArgs;
use crate::console::{Console, plain};
use crate::failure::{At, Result};
use crate::picture::Picture;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// How to draw it; the drawing goes to standard output [default: dot, or text for a path]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Draw this fact's proof
    #[arg(long, value_name = "FACT", conflicts_with_all = ["path", "derived"])]
    proof: Option<String>,
    /// Show a shortest chain of relations between two things
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"])]
    path: Vec<String>,
    /// Draw what rules conclude too
    #[arg(long)]
    derived: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line for each relation
    Text,
    /// For Graphviz
    Dot,
    /// A picture
    Svg,
}

pub(super) fn run(console: Console, args: &Args) -> Result<()> {
    let open = &mut args.file.open(console)?;
    let picture = picture(open, args.proof.as_deref(), &args.path, args.derived)?;
    let format = args.format.unwrap_or(if args.path.is_empty() { Format::Dot } else { Format::Text });
    let Picture { boxes, arrows, .. } = &picture;
    if matches!(format, Format::Svg) {
        check_size(&picture).map_err(|cause| phrase!("try-dot", cause)).at(&open.name)?;
    }
    console.report(&report(&picture), || match format {
        Format::Text => arrows
            .iter()
            .map(|(from, label, to)| plain(format_args!("{} ─{label}→ {}", boxes[*from][0], boxes[*to][0])))
            .collect::<Vec<_>>()
            .join("\n"),
        Format::Dot => picture.dot(),
        Format::Svg => picture.svg(),
    })
}
