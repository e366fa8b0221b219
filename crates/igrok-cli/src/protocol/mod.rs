//! UCI, from both ends: igrok as an engine, and outside engines as igrok's players.

mod go;
mod outside;
mod process;
mod server;
mod settings;

pub(crate) use outside::OutsideEngine;
pub(crate) use server::serve_uci;
