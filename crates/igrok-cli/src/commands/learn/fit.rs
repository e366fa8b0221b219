//! What `learn tune` and `learn net` share: reading self-play data, and showing how the fit goes.

use std::collections::{BTreeSet, HashSet};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use igrok::learn::{DataLine, Epoch};
use igrok::phrase;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::catalogue::DataGame;
use crate::console::{self, Console, say};
use crate::failure::{At, Result};
use crate::files::{self, Line};

/// Self-play files, read a line at a time, and what has been seen of them.
#[derive(Default)]
pub(super) struct Data {
    /// A hash of each game's line.
    games: HashSet<u64>,
    pub(super) recipes: BTreeSet<String>,
    /// That of the last header.
    variant: Option<String>,
}

impl Data {
    /// The whole games of the files, each once.
    pub(super) fn read<'a>(
        &'a mut self,
        paths: &'a [PathBuf],
        game: &'a str,
    ) -> impl Iterator<Item = Result<DataGame>> + 'a {
        let numbered = paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = (usize, Result<Line>)>> {
            match files::lines(path) {
                Ok(lines) => {
                    let mut lines = lines.peekable();
                    if lines.peek().is_none() {
                        console::warn(phrase!("empty-data").at(path.display()));
                    }
                    Box::new(lines.enumerate())
                }
                Err(failure) => Box::new(std::iter::once((0, Err(failure)))),
            }
        });
        numbered.filter_map(move |(place, line)| {
            line.and_then(|line| self.sort(line, game, place == 0)).transpose()
        })
    }

    /// The line, if it is a new game.
    fn sort(&mut self, line: Line, game: &str, is_first: bool) -> Result<Option<DataGame>> {
        match DataLine::read(game, &line.text, is_first).at(&line.place)? {
            DataLine::Header(recipe) => {
                self.variant =
                    recipe.split(' ').find_map(|word| word.strip_prefix("game=")).map(str::to_owned);
                self.recipes.insert(recipe);
            }
            DataLine::Game(_) => {
                let hash = self.games.hasher().hash_one(&line.text);
                return Ok(self.games.insert(hash).then(|| DataGame { line, variant: self.variant.clone() }));
            }
            _ => console::warn(phrase!("wrong-checksum").at(&line.place)),
        }
        Ok(None)
    }

    pub(super) fn games(&self) -> usize {
        self.games.len()
    }
}

/// The losses so far, with a progress bar.
pub(super) struct Curve {
    bar: ProgressBar,
    epochs: Vec<Epoch>,
}

impl Curve {
    pub(super) fn new(epochs: u32) -> Self {
        Self { bar: console::progress_bar(epochs.into()), epochs: Vec::new() }
    }

    /// With no terminal to draw a bar on, each pass gets a line of the log.
    pub(super) fn add(&mut self, epoch: Epoch) {
        let held_out = epoch.held_out.map_or(String::new(), |loss| format!(", held out {loss:.5}"));
        let losses = format!("loss {:.5}{held_out}", epoch.loss);
        if self.bar.is_hidden() {
            console::progress(format_args!("epoch {}: {losses}", epoch.number));
        }
        self.bar.set_position(epoch.number.into());
        self.bar.set_message(losses);
        self.epochs.push(epoch);
    }

    pub(super) fn finish(self, games: usize, positions: usize) -> Fit {
        self.bar.finish_and_clear();
        let (first, last) = (self.epochs[0], self.epochs[self.epochs.len() - 1]);
        Fit {
            games,
            positions,
            loss_before: first.loss,
            loss: last.loss,
            held_out_before: first.held_out,
            held_out: last.held_out,
        }
    }
}

#[derive(Serialize)]
pub(super) struct Fit {
    games: usize,
    positions: usize,
    loss_before: f64,
    loss: f64,
    held_out_before: Option<f64>,
    held_out: Option<f64>,
}

impl Fit {
    /// How a model was made, to be kept in its file.
    pub(super) fn note(&self, command: &str, recipes: &BTreeSet<String>) -> String {
        format!(
            "{command}\non {} positions of {} games from:\n{}",
            self.positions,
            self.games,
            Vec::from_iter(recipes.iter().map(String::as_str)).join("\n")
        )
    }

    pub(super) fn report(&self, console: Console, out: &Path) -> Result<()> {
        console.report(self, || {
            let messages = &console.messages(None);
            let change = |id, before: f64, after: f64| {
                say(messages, id, &[("before", &format!("{before:.5}")), ("after", &format!("{after:.5}"))])
            };
            let done = say(
                messages,
                "tune-done",
                &[("games", &self.games), ("positions", &self.positions), ("file", &out.display())],
            );
            let mut lines = vec![done, change("tune-loss", self.loss_before, self.loss)];
            lines.extend(
                self.held_out_before
                    .zip(self.held_out)
                    .map(|(before, after)| change("tune-held-out", before, after)),
            );
            lines.join("\n")
        })
    }
}

pub(super) fn within<const MOST: u32>(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=MOST as f32).contains(value))
        .ok_or_else(|| format!("it takes a number from 0 to {MOST}"))
}
