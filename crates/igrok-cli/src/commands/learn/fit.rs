//! What `learn tune` and `learn net` share: reading self-play data, and showing how the fit goes.

use std::path::{Path, PathBuf};

use igrok::learn::{DataLine, Epoch};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::console::{self, Console, say};
use crate::failure::{At, Result};
use crate::files::{self, Line};

/// The whole games of some files, each once and in an order that does not depend on how they were shared
/// out; and the recipes that made them.
pub(super) struct Data {
    pub(super) lessons: Vec<Line>,
    pub(super) recipes: Vec<String>,
}

impl Data {
    pub(super) fn read(paths: &[PathBuf], game: &str) -> Result<Self> {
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
        Ok(Self { lessons, recipes })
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
    pub(super) fn note(&self, command: &str, recipes: &[String]) -> String {
        format!(
            "{command}\non {} positions of {} games from:\n{}",
            self.positions,
            self.games,
            recipes.join("\n")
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
