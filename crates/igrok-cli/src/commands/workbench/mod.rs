//! The commands of the coach's workbench, and what they share: choosing games, and reviewing them.

pub(super) mod diagram;
pub(super) mod drill;
pub(super) mod explore;
pub(super) mod puzzles;
pub(super) mod report;
mod showing;
pub(super) mod train;

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::path::PathBuf;

use igrok::phrase;
use igrok_app::store::ListedRecord;
use igrok_app::workbench::import::latest;
use igrok_app::workbench::reviews::{NODES, Reviewer};
use igrok_app::workbench::{Names, Roll, Scoresheet, profile};

use super::replay::{Tally, each_game};
use super::{Context, jobs, player_spec};
use crate::args::LimitArgs;
use crate::console;
use crate::failure::{At, Result};
use crate::store::Store;

/// Which games.
#[derive(clap::Args)]
struct Selection {
    /// Records of games, in any format that `replay` reads [default: the games in the store]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only games of this kind, which is also that of records that do not name theirs
    #[arg(long)]
    game: Option<String>,
    /// Only the latest so many games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    last: Option<u32>,
}

impl Selection {
    /// The files' games, or one person's, with what there is to say of the faulty ones at the end.
    fn read(&self, context: Context<'_>, names: Option<&Names>) -> Result<(Vec<Scoresheet>, Faults<'_>)> {
        let (mut sheets, mut roll) = (Vec::new(), Roll::default());
        let faults = each_sheet(context, &self.files, self.game.as_deref(), &mut |sheet| {
            sheet.players.iter().for_each(|name| roll.add(name, 1));
            if names.is_none_or(|names| sheet.seat_of(names).is_some()) {
                sheets.push(sheet);
            }
        })?;
        if let Some(last) = self.last {
            sheets.sort_by(|a, b| a.date.cmp(&b.date));
            sheets.drain(..sheets.len().saturating_sub(last as usize));
        }
        match names.filter(|_| sheets.is_empty()) {
            Some(names) => Err(roll.lacks(&names.name).into()),
            None => Ok((sheets, faults)),
        }
    }

    fn stored(
        &self,
        context: Context<'_>,
        store: &dyn Store,
        names: Option<&Names>,
    ) -> Result<Vec<ListedRecord>> {
        stored(context, store, names, self.game.as_deref(), self.last)
    }
}

/// The store's games, or one person's, the latest first. There is at least one.
pub(super) fn stored(
    Context { catalogue, .. }: Context<'_>,
    store: &dyn Store,
    names: Option<&Names>,
    game: Option<&str>,
    last: Option<u32>,
) -> Result<Vec<ListedRecord>> {
    let game = game.map(|game| catalogue.open(game)).transpose()?.map(|board| board.spec());
    let records = latest(store, catalogue, names, game.as_deref(), last.map(|last| last as usize))?;
    if !records.is_empty() {
        return Ok(records);
    }
    let mut roll = Roll::default();
    let is_of_game = |own: &str| game.as_ref().is_none_or(|game| game.split(':').next() == Some(own));
    store
        .archive()?
        .players(100)?
        .iter()
        .filter(|own| is_of_game(&own.game))
        .for_each(|own| roll.add(&own.name, own.games));
    Err(names.map_or(phrase!("no-stored-games"), |names| roll.lacks(&names.name)).into())
}

/// How many games of each file could not be followed.
pub(super) struct Faults<'a>(Vec<(Tally, &'a PathBuf)>);

impl Faults<'_> {
    pub(super) fn finish(self) -> Result<()> {
        self.0.into_iter().try_for_each(|(tally, file)| tally.finish(file))
    }
}

/// Shows `each` the sound games of some files.
fn each_sheet<'a>(
    context: Context<'_>,
    files: &'a [PathBuf],
    game: Option<&str>,
    each: &mut dyn FnMut(Scoresheet),
) -> Result<Faults<'a>> {
    let read = |file: &'a PathBuf| {
        let tally = each_game(context, file, game, &mut |number, record, board, error| {
            board
                .filter(|_| error.is_none())
                .inspect(|board| each(Scoresheet::new(number as i64, record, board.fork())));
            Ok(())
        });
        Ok((tally?, file))
    };
    files.iter().map(read).collect::<Result<_>>().map(Faults)
}

/// How games are reviewed.
#[derive(clap::Args)]
pub(super) struct Reviewing {
    /// How many games to review at once [default: as many as there are cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Who judges [default limit: 100000 nodes a move]
    #[arg(long, default_value = "search")]
    player: String,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Reviewing {
    /// Does some work on each of so many games, on several threads and with a bar.
    fn each<T: Send>(
        &self,
        context: Context<'_>,
        games: usize,
        work: impl Fn(&Reviewer<'_>, usize) -> Result<T> + Sync,
        mut collect: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        let (spec, setup) =
            (player_spec(&self.player)?, self.limits.setup(|limits| limits.nodes = Some(NODES)));
        let limits = super::review::limits(self.limits, &spec, setup);
        let reviewer = Reviewer { spec, setup, limits, seed: context.seed(), signals: None };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from) / setup.options.threads;
        let (workers, bar) = (
            self.jobs.map_or_else(cores, usize::from).min(games).max(1),
            console::progress_bar(games as u64),
        );
        bar.tick();
        let work = |reviewer: &mut Reviewer<'_>, place: u64| work(reviewer, place as usize);
        let done = jobs::share(vec![reviewer; workers], 0..games as u64, work, |place, done| {
            bar.inc(1);
            bar.suspend(|| collect(place as usize, done)).map(ControlFlow::Continue)
        });
        bar.finish_and_clear();
        done
    }

    /// Reviews those of some records that have no review, or all `again`. Each review is kept as it comes, so a run
    /// that is cut short goes on from there. Returns how many it made.
    pub(super) fn catch_up(
        &self,
        context: Context<'_>,
        store: &dyn Store,
        (records, names): (&[ListedRecord], Option<&Names>),
        again: bool,
    ) -> Result<usize> {
        /// How many games are held in memory.
        const AT_ONCE: usize = 1_000;
        let (archive, mut lines) = (store.archive()?, HashSet::new());
        let open: Vec<_> =
            records.iter().filter(|own| (again || !own.reviewed) && lines.insert(&own.filed.line)).collect();
        for records in open.chunks(AT_ONCE) {
            let sheets = records.iter().map(|own| Scoresheet::stored(archive, context.catalogue, own.id));
            let sheets = &sheets.collect::<Result<Vec<_>>>()?;
            let review =
                |reviewer: &Reviewer<'_>, place: usize| reviewer.in_full(&sheets[place], &mut |_| {});
            self.each(context, sheets.len(), review, |_, full| full.keep(archive))?;
        }
        if !open.is_empty() {
            let mut people: HashSet<&str> = open.iter().map(|own| own.filed.person.as_str()).collect();
            people.extend(names.map(|names| names.name.as_str()));
            people.into_iter().try_for_each(|person| profile::feed(store, context.catalogue, person))?;
        }
        Ok(open.len())
    }
}

/// Fails if there are puzzles with motifs, and none has the one that is asked for.
fn check_motif(wanted: Option<&String>, motifs: BTreeSet<String>) -> Result<()> {
    match wanted.filter(|&motif| !motifs.is_empty() && !motifs.contains(motif)) {
        Some(motif) => {
            Err(phrase!("no-such-motif", motif, motifs = Vec::from_iter(motifs).join(", "))).at("--motif")
        }
        None => Ok(()),
    }
}
