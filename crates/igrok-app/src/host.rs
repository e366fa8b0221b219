//! What a host lends to the application.

use igrok::explain::Language;
use igrok::player::{Clock, Limits, Signals};
use igrok::search::Options;
use igrok::{Phrase, Score, Seat, phrase};
use igrok_games::Spec;
use serde_json::Value;

use crate::catalogue::Board;
use crate::failure::{At, Result};
use crate::rules::job::Job;
use crate::store::Store;

/// What players need of the machine.
pub trait System: Sync {
    fn clock(&self) -> Clock<'_>;

    /// Whether a file has anything in it.
    fn has_file(&self, _path: &str) -> bool {
        false
    }

    /// Writes a whole file in one step.
    fn write_file(&self, path: &str, _bytes: &[u8]) -> Result<()> {
        Err(phrase!("no-files")).at(path)
    }

    /// Starts the outside engine that `spec` names, if it names one.
    fn start_engine(
        &self,
        _start: &dyn Board,
        _spec: &mut Spec,
        _: Options,
    ) -> Result<Option<Box<dyn Engine>>> {
        Ok(None)
    }
}

/// A system with no files, whose clock stands still. It will do for work that is limited by nodes.
pub struct Sealed;

impl System for Sealed {
    fn clock(&self) -> Clock<'_> {
        &|| 0
    }
}

/// What the [API](crate::api) needs besides.
pub trait Host {
    fn system(&self) -> &'static dyn System;

    fn store(&self) -> Result<Box<dyn Store>>;

    /// The seed of a call that gives none. It must fit a number of JavaScript.
    fn seed(&self) -> u64;

    /// Milliseconds since 1970, as the store counts them.
    fn wall_clock(&self) -> u64;

    /// Does a job of the rule engine. That cannot be interrupted, and a short file can keep it busy for long, so a
    /// host that must stay alive does it where it can be ended.
    fn run_rules(&self, job: &Job, language: Language, _: &Signals) -> Result<Value> {
        job.run(language)
    }

    /// Adds the host's own figures to the answer of the route `status`.
    fn add_status(&self, _status: &mut Value) {}
}

/// A player in another program, spoken to in text so that it is compiled once for all games.
pub trait Engine: Send {
    fn new_game(&mut self, seat: Seat);

    /// Its turn has come, and its clock has not yet started.
    fn get_ready(&mut self) {}

    fn choose(&mut self, query: &Query<'_>) -> Result<Reply, Phrase>;
}

/// A request for an engine's move.
pub struct Query<'a> {
    pub board: &'a dyn Board,
    /// The game's first position, or the one after its last pretend pass, which no protocol can say.
    pub start: String,
    /// The moves from there.
    pub moves: Vec<String>,
    pub limits: Limits,
    pub lines: usize,
    /// The moves to choose among, unless it is empty.
    pub only: Vec<String>,
}

#[derive(Default)]
pub struct Reply {
    pub mv: String,
    pub depth: u32,
    pub nodes: u64,
    pub millis: u64,
    /// Each is used as far as its moves are legal.
    pub lines: Vec<(Vec<String>, Score)>,
}
