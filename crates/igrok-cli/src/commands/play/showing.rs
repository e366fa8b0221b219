//! What the people at the terminal are shown.

use igrok::{Seat, Turn};

use super::Terminal;
use crate::console::{BOLD, picture, print, say};
use crate::failure::Result;
use crate::words;

impl Terminal<'_> {
    /// The seat whose side of the table the terminal is on.
    fn viewer(&self) -> Seat {
        self.session.person_to_move().unwrap_or(self.session.seat())
    }

    /// Tells of the ply that `mover` has just made, if the game has more than `plies` now.
    pub(super) fn announce(&self, mover: Option<Seat>, plies: usize) -> Result<()> {
        let board = self.session.board();
        let Some(played) = board.last_move(self.viewer()).filter(|_| board.plies() > plies) else {
            return Ok(());
        };
        let (name, is_crowded) = (played.rsplit(' ').next().unwrap_or_default(), board.teams().len() > 2);
        match mover {
            Some(seat) if is_crowded || board.has_long_turns() => {
                print(format_args!("{}: {BOLD}{name}{BOLD:#}", self.messages.seat(seat)))?
            }
            // The tiles of a deal are seen in the hand.
            None if is_crowded => {}
            None => print(format_args!("  {name}"))?,
            Some(_) => print(format_args!("{BOLD}{played}{BOLD:#}"))?,
        }
        // A hand of a match has ended, and the next deal will clear the table.
        let is_between_hands = is_crowded && mover.is_some() && board.turn() == Turn::Chance;
        if is_between_hands { print(format_args!("\n{}", picture(board, self.viewer()))) } else { Ok(()) }
    }

    pub(super) fn show(&self) -> Result<()> {
        let (board, messages) = (self.session.board(), &self.messages);
        let mut status = match self.session.ending() {
            Some(ending) => {
                format!(
                    "{} {}\n{}",
                    ending.outcome,
                    words::result(board, ending, messages),
                    say(messages, "play-over", &[])
                )
            }
            None => words::status(board, messages),
        };
        for (seat, millis) in (0..).map(Seat).zip(self.session.clocks().into_iter().flatten()) {
            status += &format!("  {} {}:{:02}", messages.seat(seat), millis / 60_000, millis / 1_000 % 60);
        }
        print(format_args!("\n{}\n{status}", picture(board, self.viewer())))
    }
}
