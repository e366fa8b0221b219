//! The Go Text Protocol, as Othello's programs speak it.

mod outside;
mod server;

pub(crate) use outside::OutsideGtp;
pub(crate) use server::serve;

pub(crate) const GAME: &str = "othello";
/// By seat.
const COLOURS: [&str; 2] = ["black", "white"];
const PASS: &str = "pass";
/// GRhino's command for setting a position up, which has no standard one.
const SET_UP: &str = "grhino-setup_board";
