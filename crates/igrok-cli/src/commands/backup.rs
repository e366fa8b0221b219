//! `igrok backup` and `igrok restore`

use std::path::PathBuf;

use igrok::phrase;
use igrok_app::backup::{self, Counts};

use super::Context;
use crate::console::say;
use crate::failure::{At, Result};
use crate::files;
use crate::store::Database;

#[derive(clap::Args)]
pub(super) struct SaveArgs {
    /// The file to write, which must be new
    #[arg(long, value_name = "FILE", default_value = "igrok-backup.json")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub(super) struct RestoreArgs {
    /// A backup from this command or from the web app, or - for standard input
    file: PathBuf,
}

pub(super) fn save(context: Context<'_>, args: &SaveArgs) -> Result<()> {
    // An earlier backup may be the only copy of another device's work.
    if args.out.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Err(phrase!("backup-exists")).at(format_args!("--out {}", args.out.display()));
    }
    files::check_out(&args.out, phrase!("backup-exists"), |_| false)?;
    let (text, counts) = backup::save(&Database::open()?)?;
    files::replace(&args.out, text.as_bytes())?;
    report(context, "backup-saved", &counts)
}

pub(super) fn restore(context: Context<'_>, args: &RestoreArgs) -> Result<()> {
    let contents = backup::read(&files::bytes(&args.file)?).at(args.file.display())?;
    report(
        context,
        "backup-restored",
        &backup::restore(&Database::open_to_write()?, context.catalogue, contents)?,
    )
}

fn report(context: Context<'_>, id: &str, counts: &Counts) -> Result<()> {
    let Counts { games, records, chapters, documents, reviews } = counts;
    let values: [(_, &dyn std::fmt::Display); 5] = [
        ("games", games),
        ("records", records),
        ("chapters", chapters),
        ("documents", documents),
        ("reviews", reviews),
    ];
    context.console.report(counts, || say(&context.console.messages(None), id, &values))
}
