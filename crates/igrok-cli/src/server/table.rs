//! A stored game, and how much of it the person at the browser may be shown.

use std::time::{SystemTime, UNIX_EPOCH};

use igrok::explain::Messages;
use igrok::{Outcome, Seat, Team, Turn};
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::view;
use crate::catalogue::Board;
use crate::failure::{Failure, Result};
use crate::sitting::Sitting;
use crate::store::Store;

pub(super) struct Table {
    pub(super) store: Store,
    pub(super) sitting: Sitting,
    pub(super) messages: Messages,
    /// Milliseconds since the last move. Clocks stand still while no server runs.
    pub(super) elapsed: u64,
}

/// Milliseconds since 1970, as the store counts them.
pub(super) fn wall_clock() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

/// How a game came out for a team.
pub(super) fn outcome_for(outcome: Outcome, team: Team) -> &'static str {
    ["loss", "draw", "win"][(2.0 * outcome.points(team)) as usize]
}

impl Table {
    /// The game that the field `id` names.
    pub(super) fn named(call: &Call<'_>, fields: &mut Fields) -> Result<Self> {
        let id = fields.need("id")?;
        Self::open(call, call.store()?, id)
    }

    pub(super) fn open(call: &Call<'_>, store: Store, id: i64) -> Result<Self> {
        let sitting = Sitting::load(&store, &call.server.catalogue, id)?;
        let updated =
            sitting.terms.clock.map(|_| store.game(id)).transpose()?.map(|saved| saved.listed.updated);
        let elapsed =
            updated.map_or(0, |updated| wall_clock().saturating_sub(updated.max(call.server.started)));
        Ok(Self { messages: call.messages(sitting.board()), store, sitting, elapsed })
    }

    /// The seat from which the game is shown. Where several people share a game, it is whoever is to move.
    fn seat(&self) -> Seat {
        self.sitting.person_to_move().unwrap_or(self.sitting.seat())
    }

    pub(super) fn check_turn(&self) -> Result<Seat> {
        let cause = if self.sitting.ending().is_some() { "the game is over" } else { "it is not your move" };
        self.sitting.person_to_move().ok_or_else(|| Failure::new(cause))
    }

    /// Whether chance or the computer is to act.
    pub(super) fn is_waiting(&self) -> bool {
        self.sitting.ending().is_none() && self.sitting.person_to_move().is_none()
    }

    /// Whether the game holds something that the person may not yet know.
    pub(super) fn is_secret(&self) -> bool {
        self.sitting.ending().is_none() && self.sitting.board().keeps_secrets(self.seat())
    }

    /// Whether a hand has just ended, and the next waits to be dealt.
    pub(super) fn is_paused(&self) -> bool {
        let is_after_a_move = || {
            let mut earlier = self.sitting.board().fork();
            earlier.undo() && earlier.turn() != Turn::Chance
        };
        self.is_secret() && self.sitting.board().turn() == Turn::Chance && is_after_a_move()
    }

    /// A game whose end has shown the hands cannot be gone back into.
    pub(super) fn can_undo(&self) -> bool {
        let (sitting, mut earlier) = (&self.sitting, self.sitting.board().fork());
        let is_person =
            |board: &dyn Board| board.turn().seat().is_some_and(|seat| sitting.terms.seats.contains(&seat.0));
        let is_given_up = sitting.ending().is_some() && earlier.ending().is_none() && is_person(&*earlier);
        let is_shown = sitting.ending().is_some() && earlier.keeps_secrets(self.seat());
        !is_shown
            && (is_given_up
                || std::iter::from_fn(|| earlier.undo().then(|| is_person(&*earlier))).any(|is| is))
    }

    /// The board as far as the person knows it, for whoever advises them.
    pub(super) fn known_board(&self) -> Box<dyn Board> {
        if self.is_secret() { self.sitting.board().view(self.seat()) } else { self.sitting.board().fork() }
    }

    pub(super) fn shown(&self) -> Value {
        let (sitting, seat, ending) = (&self.sitting, self.seat(), self.sitting.ending());
        let (board, teams) = (sitting.board(), sitting.board().teams());
        let running =
            board.turn().seat().filter(|_| ending.is_none()).map(|seat| teams[usize::from(seat.0)].0);
        let clock = sitting.clocks().map(|mut left| {
            let late = board.turn().seat().filter(|_| ending.is_some_and(|ending| ending.rule == "time"));
            if let Some(seat) = late.or(sitting.person_to_move()) {
                let own = &mut left[usize::from(teams[usize::from(seat.0)] != Team(0))];
                *own = if late.is_some() { 0 } else { own.saturating_sub(self.elapsed) };
            }
            json!({ "left": left, "running": running })
        });
        json!({
            "id": sitting.id,
            "person": sitting.person,
            "seat": seat.0,
            "opponent": sitting.terms.opponent,
            "level": sitting.terms.level().map(|level| level.number()),
            "ply": board.plies(),
            "board": view::from_seat(board, seat, &self.messages),
            "clock": clock,
            "waiting": self.is_waiting(),
            "paused": self.is_paused(),
            "secret": self.is_secret(),
            "undo": self.can_undo(),
            "result": ending.map(|ending| ending.outcome.to_string()),
            "outcome": ending.map(|ending| outcome_for(ending.outcome, teams[usize::from(seat.0)])),
            "status": ending.map(|ending| self.messages.ending(ending)),
        })
    }
}
