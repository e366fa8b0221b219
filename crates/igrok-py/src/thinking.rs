//! Long work, which neither holds the interpreter nor ignores Ctrl+C.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use igrok::player::{Limits, Signals};
use igrok_app::catalogue::{AnyPlayer, Board, MAX_DEPTH, Setup};
use igrok_app::failure::Result;
use igrok_games::Spec;
use pyo3::prelude::*;

use crate::refusal;

/// A search recurses, and Python's threads may have small stacks. In bytes.
const STACK: usize = 32 << 20;

/// Does some work on a thread of its own. An exception from a signal's handler stops it, and is raised.
pub(crate) fn apart<T: Send>(py: Python<'_>, work: impl FnOnce(&Signals) -> T + Send) -> PyResult<T> {
    let signals = &Signals::default();
    py.detach(|| {
        std::thread::scope(|scope| {
            let (alive, ended) = channel::<()>();
            let worker = std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                let _alive = alive;
                work(signals)
            })?;
            while ended.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| signals.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// Who thinks, and for how long.
#[derive(FromPyObject)]
pub(crate) struct Thinker {
    player: String,
    nodes: Option<u64>,
    depth: Option<u32>,
    movetime: Option<u64>,
    seed: u64,
}

impl Thinker {
    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (limits.nodes, limits.movetime) = (self.nodes, self.movetime);
        limits.depth = self.depth.map(|depth| depth.min(MAX_DEPTH));
        limits
    }

    /// The player, who has seen the board's moves. With no limit, it thinks for a second.
    pub(crate) fn seated(&self, board: &dyn Board) -> Result<AnyPlayer> {
        let (spec, mut setup) = (self.player.parse::<Spec>()?, Setup::new(&igrok_cli::Native));
        setup.fallback.movetime = Some(1_000);
        let mut player = board.player(&spec, setup)?;
        board.seat(&mut player, board.turn().seat().unwrap_or(igrok::Seat(0)), self.seed);
        Ok(player)
    }
}

/// The same as [`apart`], for work that may be refused.
pub(crate) fn think<T: Send>(py: Python<'_>, work: impl FnOnce(&Signals) -> Result<T> + Send) -> PyResult<T> {
    apart(py, work)?.map_err(refusal)
}
