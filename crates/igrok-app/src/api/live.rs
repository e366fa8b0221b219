//! A stored game, and how much of it the person at the browser may be shown.

use igrok::explain::Messages;
use igrok::{Outcome, Seat, Team, Turn, phrase};
use serde::Serialize;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::view::View;
use crate::catalogue::Board;
use crate::failure::{Failure, Result};
use crate::session::{Session, TIME_DRAW, clock_of};
use crate::store::Store;

pub(super) struct LiveGame {
    pub(super) store: Box<dyn Store>,
    pub(super) session: Session,
    pub(super) messages: Messages,
    /// Milliseconds since the last move.
    pub(super) elapsed: u64,
}

/// A game as its person is shown it.
#[derive(Serialize)]
struct Shown<'a> {
    id: i64,
    person: &'a str,
    seat: u8,
    /// The seats of all the people.
    people: &'a [u8],
    opponent: &'a str,
    level: Option<f64>,
    ply: usize,
    board: View,
    clock: Option<Clocks>,
    waiting: bool,
    paused: bool,
    secret: bool,
    undo: bool,
    result: Option<String>,
    outcome: Option<&'static str>,
    status: Option<String>,
}

#[derive(Serialize)]
struct Clocks {
    /// Each team's milliseconds.
    left: [u64; 2],
    running: Option<u8>,
}

/// How a game came out for a team.
pub(super) fn outcome_for(outcome: Outcome, team: Team) -> &'static str {
    ["loss", "draw", "win"][(2.0 * outcome.points(team)) as usize]
}

impl LiveGame {
    /// The game that the field `id` names.
    pub(super) fn named(call: &Call<'_>, fields: &mut Fields) -> Result<Self> {
        let id = fields.need("id")?;
        Self::open(call, call.host.store()?, id)
    }

    pub(super) fn open(call: &Call<'_>, store: Box<dyn Store>, id: i64) -> Result<Self> {
        let session = Session::load(&*store, call.catalogue, id)?;
        let updated =
            session.settings.clock.map(|_| store.game(id)).transpose()?.map(|saved| saved.listed.updated);
        let elapsed = updated.map_or(0, |updated| call.host.wall_clock().saturating_sub(updated));
        Ok(Self { messages: call.messages(session.board()), store, session, elapsed })
    }

    /// The seat from which the game is shown. Where several people share a game, it is whoever is to move.
    pub(super) fn seat(&self) -> Seat {
        self.session.person_to_move().unwrap_or(self.session.seat())
    }

    pub(super) fn check_turn(&self) -> Result<Seat> {
        let cause =
            if self.session.ending().is_some() { phrase!("game-over") } else { phrase!("not-your-move") };
        self.session.person_to_move().ok_or_else(|| Failure::new(cause))
    }

    /// Whether chance or the computer is to act.
    pub(super) fn is_waiting(&self) -> bool {
        self.session.ending().is_none() && self.session.person_to_move().is_none()
    }

    /// Whether the game holds something that the person may not yet know.
    pub(super) fn is_secret(&self) -> bool {
        self.session.ending().is_none() && self.session.board().keeps_secrets(self.seat())
    }

    /// Whether a hand has just ended, and the next waits to be dealt.
    pub(super) fn is_paused(&self) -> bool {
        let is_after_a_move = || {
            let mut earlier = self.session.board().fork();
            earlier.undo() && earlier.turn() != Turn::Chance
        };
        self.is_secret() && self.session.board().turn() == Turn::Chance && is_after_a_move()
    }

    /// A game whose end has shown the hands cannot be gone back into.
    pub(super) fn can_undo(&self) -> bool {
        let is_shown = self.session.ending().is_some() && self.session.board().keeps_secrets(self.seat());
        !is_shown && self.session.taken_back().is_some()
    }

    /// The board as far as the person knows it, for whoever advises them.
    pub(super) fn known_board(&self) -> Box<dyn Board> {
        if self.is_secret() { self.session.board().view(self.seat()) } else { self.session.board().fork() }
    }

    fn clocks(&self) -> Option<Clocks> {
        let (mut left, board) = (self.session.clocks()?, self.session.board());
        let mover = board.turn().seat().map(|seat| board.teams()[usize::from(seat.0)]);
        let ending = self.session.ending();
        if let Some(mover) = mover {
            let own = &mut left[clock_of(mover)];
            if ending.is_some_and(|ending| ["time", TIME_DRAW].contains(&ending.rule)) {
                *own = 0;
            } else if self.session.person_to_move().is_some() && self.session.is_clock_running() {
                *own = own.saturating_sub(self.elapsed);
            }
        }
        Some(Clocks { left, running: mover.filter(|_| self.session.is_clock_running()).map(|team| team.0) })
    }

    pub(super) fn shown(&self) -> Value {
        let (session, seat, ending) = (&self.session, self.seat(), self.session.ending());
        let board = session.board();
        json!(Shown {
            id: session.id,
            person: &session.person,
            seat: seat.0,
            people: &session.settings.seats,
            opponent: &session.settings.opponent,
            level: session.settings.level().map(|level| level.number()),
            ply: board.plies(),
            board: View::from_seat(board, seat, &self.messages),
            clock: self.clocks(),
            waiting: self.is_waiting(),
            paused: self.is_paused(),
            secret: self.is_secret(),
            undo: self.can_undo(),
            result: ending.map(|ending| ending.outcome.to_string()),
            outcome: ending.map(|ending| outcome_for(ending.outcome, board.teams()[usize::from(seat.0)])),
            status: ending.map(|ending| crate::words::result(board, ending, &self.messages)),
        })
    }
}
