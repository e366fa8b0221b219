//! `igrok report`

use std::path::PathBuf;

use igrok_app::workbench::report::{Studied, reports};
use igrok_app::workbench::reviews::Reviewer;
use igrok_app::workbench::{Names, Scoresheet, document, sheets};

use super::{Context, Reviewing, Selection, showing};
use crate::console::{self, say};
use crate::failure::Result;
use crate::session::NOBODY;
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose games, as the records name them. Letter case and the order of the words do not matter
    #[arg(long, default_value = NOBODY, hide_default_value = true)]
    name: String,
    /// Write it as a page of HTML, to be printed or sent
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    reviewing: Reviewing,
}

pub(crate) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (Context { catalogue, console, .. }, selection) = (context, &args.selection);
    showing::check_out(args.out.as_deref(), &selection.files)?;
    let mut faults = None;
    let games = if selection.files.is_empty() {
        let store = &Database::open()? as &dyn Store;
        let names = Names::stored(store.archive()?, &args.name)?;
        let records = selection.stored(context, store, Some(&names))?;
        args.reviewing.catch_up(context, store, (&records, Some(&names)), false)?;
        Studied::stored(store.archive()?, catalogue, &records, &names)?
    } else {
        let names = Names::new(&args.name);
        let (sheets, found) = selection.read(context, Some(&names))?;
        faults = Some(found);
        let mut digests: Vec<_> = sheets.iter().map(|_| None).collect();
        let review = |reviewer: &Reviewer<'_>, place: usize| {
            reviewer.review(&*sheets[place].board, &[console.language], &mut |_| {})
        };
        args.reviewing.each(context, sheets.len(), review, |place, reviewed| {
            digests[place] = Some(reviewed.digest());
            Ok(())
        })?;
        let studied =
            |(sheet, digest): (Scoresheet, _)| Some(Studied { seat: sheet.seat_of(&names)?, sheet, digest });
        sheets.into_iter().zip(digests).filter_map(studied).collect()
    };
    let reports = reports(&args.name, games, console.language);
    let blocks =
        document::joined(reports.iter().map(|report| sheets::report(report, catalogue, console.language)))?;
    if let Some(out) = &args.out {
        showing::write(console, out, &blocks)?;
    }
    match &args.out {
        _ if console.json => reports.iter().try_for_each(|report| console.report(report, String::new))?,
        Some(out) => {
            console::print(say(&console.messages(None), "sheet-written", &[("file", &out.display())]))?
        }
        None => console::print(showing::text(&blocks))?,
    }
    faults.map_or(Ok(()), super::Faults::finish)
}
