//! `igrok puzzles`

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use igrok::phrase;
use igrok_app::workbench::puzzle::{self, Puzzle};
use igrok_app::workbench::reviews::Reviewer;
use igrok_app::workbench::{Names, Scoresheet, sheets, theme};

use super::{Context, Faults, Reviewing, Selection, showing};
use crate::console::{self, BOLD, FAINT, say};
use crate::failure::{At, Result};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only from this person's mistakes
    #[arg(long)]
    name: Option<String>,
    /// The puzzles that come with a game, the easiest first
    #[arg(long, value_name = "GAME", conflicts_with_all = ["files", "name", "game", "last"])]
    starter: Option<String>,
    /// Only those with this motif, such as fork
    #[arg(long)]
    motif: Option<String>,
    /// Leave out the first so many
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// At most so many
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Write a worksheet in HTML, with the answers overleaf
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// The worksheet's title
    #[arg(long, requires = "sheet")]
    title: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    reviewing: Reviewing,
}

pub(crate) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (Context { catalogue, console, .. }, selection) = (context, &args.selection);
    showing::check_out(args.sheet.as_deref(), &selection.files)?;
    let (mut seen, mut puzzles, mut faults) = (HashSet::new(), Vec::new(), None);
    let mut motifs = BTreeSet::new();
    let mut take = |found: Vec<Puzzle>| {
        motifs.extend(found.iter().filter_map(|own| own.motif.clone()));
        for puzzle in found.into_iter().filter(|own| args.motif.is_none() || own.motif == args.motif) {
            if seen.insert(puzzle.id.clone())
                && seen.len() > args.skip
                && args.count.is_none_or(|most| puzzles.len() < most)
            {
                if console.json || args.sheet.is_none() {
                    print(context, &puzzle, puzzles.len() + 1)?;
                }
                puzzles.push(puzzle);
            }
        }
        Ok(())
    };
    if let Some(game) = &args.starter {
        take(puzzle::starters(&*catalogue.open(game)?)?)?;
    } else if selection.files.is_empty() {
        let store = &Database::open()? as &dyn Store;
        let names = args.name.as_ref().map(|name| Names::stored(store.archive()?, name)).transpose()?;
        let mut records = selection.stored(context, store, names.as_ref())?;
        args.reviewing.catch_up(context, store, (&records, names.as_ref()), false)?;
        records.iter_mut().for_each(|record| record.reviewed = true);
        take(puzzle::kept(store.archive()?, catalogue, &records, names.as_ref())?)?;
    } else {
        faults = Some(mine(context, args, &mut take)?);
    }
    super::check_motif(args.motif.as_ref(), motifs)?;
    let messages = &console.messages(None);
    match &args.sheet {
        Some(out) if puzzles.is_empty() => return Err(phrase!("no-puzzles")).at(out.display()),
        Some(out) => {
            showing::write(
                console,
                out,
                &sheets::worksheet(args.title.as_deref(), &puzzles, catalogue, console.language)?,
            )?;
            console::progress(say(messages, "sheet-written", &[("file", &out.display())]));
        }
        None if puzzles.is_empty() => console::progress(say(messages, "puzzle-none", &[])),
        None => {}
    }
    faults.map_or(Ok(()), Faults::finish)
}

/// Gives `take` the puzzles of each game of the files, in the games' order.
fn mine<'a>(
    context: Context<'_>,
    args: &'a Args,
    take: &mut dyn FnMut(Vec<Puzzle>) -> Result<()>,
) -> Result<Faults<'a>> {
    let names = args.name.as_deref().map(Names::new);
    let (sheets, faults) = args.selection.read(context, names.as_ref())?;
    let work = |reviewer: &Reviewer<'_>, place: usize| {
        let sheet: &Scoresheet = &sheets[place];
        let digest = reviewer.review(&*sheet.board, &[context.console.language], &mut |_| {})?.digest();
        reviewer.puzzles(sheet, &digest, names.as_ref().and_then(|names| sheet.seat_of(names)))
    };
    let (mut early, mut next) = (BTreeMap::new(), 0);
    args.reviewing.each(context, sheets.len(), work, |place, found| {
        early.insert(place, found);
        while let Some(found) = early.remove(&next) {
            take(found)?;
            next += 1;
        }
        Ok(())
    })?;
    Ok(faults)
}

fn print(Context { catalogue, console, .. }: Context<'_>, puzzle: &Puzzle, number: usize) -> Result<()> {
    let board = &*puzzle.start(catalogue)?;
    let answer = puzzle.answer(board)?;
    console.report(puzzle, || {
        let messages = &console.messages(Some(board));
        let level = puzzle.level.map(|level| say(messages, "puzzle-level", &[("level", &level)]));
        let about: Vec<String> =
            puzzle.motif.iter().map(|motif| theme(messages, motif)).chain(level).collect();
        format!(
            "{BOLD}{number}. {}{BOLD:#}\n   {}\n   {answer}  {FAINT}{}{FAINT:#}",
            puzzle.task(messages),
            puzzle.position,
            about.join(", ")
        )
    })
}
