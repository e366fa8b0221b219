//! The computer's seats at a session.

use igrok::player::{NoChoice, Signals};
use igrok::{Rng, Seat, phrase};
use igrok_games::Spec;

use super::{Session, profiles};
use crate::catalogue::{Advice, AnyPlayer, Ask, Board, Catalogue, MachineView, Setup};
use crate::failure::{At, Failure, Result};
use crate::store::Store;

/// The players of all the seats that no person has. They can be made afresh for each reply, or kept.
pub struct Opponents {
    players: Vec<(Seat, AnyPlayer)>,
    /// The game, the player and the people's seats that they were made for, unless they rest on a profile.
    made_for: Option<(String, String, Vec<u8>)>,
    /// The game that they are in, and the plies of it that they have been shown.
    shown: (i64, Vec<String>),
    /// Whether they have been told how it ended.
    is_finished: bool,
}

impl Opponents {
    /// First goes over the person's latest games, which takes about a second each.
    pub fn new(
        store: &dyn Store,
        catalogue: &Catalogue,
        session: &Session,
        setup: Setup,
        signals: Option<&Signals>,
    ) -> Result<Self> {
        let (board, game) = (session.board(), session.board().spec());
        let mut spec: Spec = session.settings.opponent.parse()?;
        let mut profile = None;
        // A matchbox machine and an outside engine are to be met as they are.
        if let (Some(style), "search" | "classic") = (session.settings.style(), spec.name()) {
            profiles::catch_up(store, catalogue, &session.person, &game, signals)?;
            profile = Some(store.profile(&session.person, &game)?);
            spec.set("style", style.name());
        }
        let seats = (0..board.teams().len() as u8).filter(|seat| !session.settings.seats.contains(seat));
        let players =
            seats.map(|seat| Ok((Seat(seat), board.adapted_player(&spec, setup, profile.clone())?)));
        let made_for = profile.is_none().then(|| purpose(session));
        Ok(Self {
            players: players.collect::<Result<_>>()?,
            made_for,
            shown: (-1, Vec::new()),
            is_finished: false,
        })
    }

    /// Whether they can play another game as they are.
    pub fn fit(&self, session: &Session) -> bool {
        self.made_for == Some(purpose(session))
    }

    /// Shows them what has happened since they last looked, and tells them of the end.
    pub fn follow(&mut self, session: &Session) -> Result<()> {
        let (board, texts) = (session.board(), session.board().texts(0));
        let goes_on = self.shown.0 == session.id && texts.starts_with(&self.shown.1);
        self.is_finished &= self.shown.0 == session.id;
        for (seat, player) in &mut self.players {
            match goes_on {
                true => board.show(player, *seat, self.shown.1.len()),
                false => {
                    board.seat(player, *seat, Rng::new(session.settings.seed ^ u64::from(seat.0)).bits())
                }
            }
        }
        self.shown = (session.id, texts);
        // After an undo, a game does not count again.
        let Some(ending) = session.ending().filter(|_| !std::mem::replace(&mut self.is_finished, true))
        else {
            return Ok(());
        };
        self.players.iter_mut().try_for_each(|(_, player)| {
            board.finish(player, ending.outcome);
            board.keep(player)
        })
    }

    /// Plays one ply for chance or the computer, and returns what a computer said for it. Nothing is played once
    /// the ask's signal has stopped it, or if a person is to move.
    pub fn reply(
        &mut self,
        store: &dyn Store,
        session: &mut Session,
        mut ask: Ask<'_>,
    ) -> Result<Option<Advice>> {
        self.follow(session)?;
        if session.ending().is_some() || session.person_to_move().is_some() {
            return Ok(None);
        }
        let turn = session.board.turn().seat();
        let Some((seat, player)) = self.players.iter_mut().find(|(seat, _)| Some(*seat) == turn) else {
            return session.roll(store).map(|()| None);
        };
        ask.limits.time_left = session.time_left();
        let advice = match session.board.ask(player, ask) {
            _ if ask.signals.is_some_and(Signals::is_stopped) => return Ok(None),
            Err(Failure::NoChoice(NoChoice::Resigns)) => {
                session.give_up(store, *seat, "resignation").map(|()| None)?
            }
            Err(Failure::NoChoice(NoChoice::Illegal)) => {
                session.give_up(store, *seat, "illegal-move").map(|()| None)?
            }
            answer => Some(answer.at(phrase!("the-opponent"))?),
        };
        advice.iter().try_for_each(|advice| session.play(store, &advice.chosen.first, advice.millis))?;
        self.follow(session).map(|()| advice)
    }

    /// The boxes of the first that is a matchbox machine.
    pub fn boxes(&mut self, board: &dyn Board) -> Option<MachineView> {
        self.players.iter_mut().find_map(|(_, player)| board.boxes(player))
    }
}

fn purpose(session: &Session) -> (String, String, Vec<u8>) {
    (session.board().spec(), session.settings.opponent.clone(), session.settings.seats.clone())
}
