//! UCI and Gomocup, from both ends: igrok as an engine, and outside engines as igrok's players.

mod go;
mod gomocup;
mod outside;
mod process;
mod server;
mod settings;

use std::fmt::Display;
use std::io::Write;

pub(crate) use gomocup::OutsideBrain;
pub(crate) use outside::OutsideEngine;

use crate::catalogue::Catalogue;
use crate::failure::Result;

#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    Uci,
    Gomocup,
}

/// Is an engine on standard input and output, until it is told to end or the input does. With no protocol
/// given, the first command shows which it is.
pub(crate) fn serve(catalogue: &Catalogue, protocol: Option<Protocol>, seed: u64) -> Result<()> {
    /// Enough for a game of a hundred thousand plies.
    const LONGEST_LINE: u64 = 1 << 20;
    let lines = std::iter::from_fn(|| process::read_line(&mut std::io::stdin().lock(), LONGEST_LINE));
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    match protocol {
        Some(Protocol::Gomocup) => gomocup::serve(catalogue, lines, seed),
        None if lines.peek().is_some_and(|line| gomocup::is_command(line)) => {
            gomocup::serve(catalogue, lines, seed)
        }
        _ => server::serve_uci(catalogue, lines, seed),
    }
}

/// If the GUI has gone, our input ends too, and that ends the engine.
fn send(line: impl Display) {
    let _ = std::io::stdout().lock().write_all(format!("{line}\n").as_bytes());
}
