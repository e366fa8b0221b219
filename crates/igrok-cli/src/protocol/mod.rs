//! UCI, Gomocup and GTP, from both ends: igrok as an engine, and outside engines as igrok's players.

mod go;
#[cfg(feature = "gomoku")]
mod gomocup;
#[cfg(feature = "othello")]
pub(crate) mod gtp;
mod outside;
mod process;
mod program;
mod report;
mod server;
mod settings;

use std::fmt::Display;
use std::io::Write;

use igrok::player::Limits;

#[cfg(feature = "gomoku")]
pub(crate) use gomocup::OutsideBrain;
pub(crate) use outside::OutsideEngine;

use crate::catalogue::Catalogue;
use crate::failure::Result;

#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    Uci,
    #[cfg(feature = "gomoku")]
    Gomocup,
}

/// Is an engine on standard input and output, until it is told to end or the input does. With no protocol
/// given, the first command shows which it is.
pub(crate) fn serve(catalogue: &Catalogue, protocol: Option<Protocol>, seed: u64) -> Result<()> {
    #[cfg_attr(not(feature = "gomoku"), allow(unused_mut))]
    let mut lines = input().peekable();
    match protocol {
        #[cfg(feature = "gomoku")]
        Some(Protocol::Gomocup) => gomocup::serve(catalogue, lines, seed),
        #[cfg(feature = "gomoku")]
        None if lines.peek().is_some_and(|line| gomocup::is_command(line)) => {
            gomocup::serve(catalogue, lines, seed)
        }
        _ => server::serve_uci(catalogue, lines, seed),
    }
}

/// The lines of standard input that are not empty.
fn input() -> impl Iterator<Item = String> {
    /// Enough for a game of a hundred thousand plies.
    const LONGEST_LINE: u64 = 1 << 20;
    std::iter::from_fn(|| process::read_line(&mut std::io::stdin().lock(), LONGEST_LINE))
        .filter(|line| !line.is_empty())
}

/// The limits without a depth that stands for "any", as GUIs send beside their real limit. A search to a set
/// depth does not use the solvers, and would spend its whole time on a win that they prove at once.
fn without_idle_depth(mut limits: Limits) -> Limits {
    const OUT_OF_REACH: u32 = 64;
    if limits.movetime.is_some() || limits.time_left.is_some() || limits.nodes.is_some() {
        limits.depth = limits.depth.filter(|&depth| depth < OUT_OF_REACH);
    }
    limits
}

/// If the GUI has gone, our input ends too, and that ends the engine.
fn send(line: impl Display) {
    let _ = std::io::stdout().lock().write_all(format!("{line}\n").as_bytes());
}
