//! The computer's seats at a sitting.

use igrok::player::{NoChoice, Signals};
use igrok::{Rng, Seat};
use igrok_games::Spec;

use super::{Sitting, profiles};
use crate::catalogue::{Advice, AnyPlayer, Ask, Board, Catalogue, MachineView, Setup};
use crate::failure::{At, Failure, Result};
use crate::store::Store;

/// The players of all the seats that no person has. They can be made afresh for each reply, or kept.
pub(crate) struct Opponents {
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
    pub(crate) fn new(
        store: &Store,
        catalogue: &Catalogue,
        sitting: &Sitting,
        setup: Setup,
        signals: Option<&Signals>,
    ) -> Result<Self> {
        let (board, game) = (sitting.board(), sitting.board().spec());
        let mut spec: Spec = sitting.terms.opponent.parse()?;
        let mut profile = None;
        // A matchbox machine and an outside engine are to be met as they are.
        if let (Some(style), "search" | "classic") = (sitting.style(), spec.name()) {
            profiles::catch_up(store, catalogue, &sitting.person, &game, signals)?;
            profile = Some(store.profile(&sitting.person, &game)?);
            spec.set("style", style.name());
        }
        let seats = (0..board.teams().len() as u8).filter(|seat| !sitting.terms.seats.contains(seat));
        let players =
            seats.map(|seat| Ok((Seat(seat), board.adapted_player(&spec, setup, profile.clone())?)));
        let made_for = profile.is_none().then(|| purpose(sitting));
        Ok(Self {
            players: players.collect::<Result<_>>()?,
            made_for,
            shown: (-1, Vec::new()),
            is_finished: false,
        })
    }

    /// Whether they can play another game as they are.
    pub(crate) fn fit(&self, sitting: &Sitting) -> bool {
        self.made_for == Some(purpose(sitting))
    }

    /// Shows them what has happened since they last looked, and tells them of the end.
    pub(crate) fn follow(&mut self, sitting: &Sitting) -> Result<()> {
        let (board, texts) = (sitting.board(), sitting.board().texts(0));
        let goes_on = self.shown.0 == sitting.id && texts.starts_with(&self.shown.1);
        self.is_finished &= self.shown.0 == sitting.id;
        for (seat, player) in &mut self.players {
            match goes_on {
                true => board.show(player, *seat, self.shown.1.len()),
                false => board.seat(player, *seat, Rng::new(sitting.terms.seed ^ u64::from(seat.0)).bits()),
            }
        }
        self.shown = (sitting.id, texts);
        // After an undo, a game does not count again.
        let Some(ending) = sitting.ending().filter(|_| !std::mem::replace(&mut self.is_finished, true))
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
    pub(crate) fn reply(
        &mut self,
        store: &Store,
        sitting: &mut Sitting,
        mut ask: Ask<'_>,
    ) -> Result<Option<Advice>> {
        self.follow(sitting)?;
        if sitting.ending().is_some() || sitting.person_to_move().is_some() {
            return Ok(None);
        }
        let turn = sitting.board.turn().seat();
        let Some((seat, player)) = self.players.iter_mut().find(|(seat, _)| Some(*seat) == turn) else {
            return sitting.roll(store).map(|()| None);
        };
        ask.limits.time_left = sitting.time_left();
        let advice = match sitting.board.ask(player, ask) {
            _ if ask.signals.is_some_and(Signals::is_stopped) => return Ok(None),
            Err(Failure::NoChoice(NoChoice::Resigns)) => {
                sitting.give_up(store, *seat, "resignation").map(|()| None)?
            }
            Err(Failure::NoChoice(NoChoice::Illegal)) => {
                sitting.give_up(store, *seat, "illegal-move").map(|()| None)?
            }
            answer => Some(answer.at("the opponent")?),
        };
        advice.iter().try_for_each(|advice| sitting.play(store, &advice.chosen.first, advice.millis))?;
        self.follow(sitting).map(|()| advice)
    }

    /// The boxes of the first that is a matchbox machine.
    pub(crate) fn boxes(&mut self, board: &dyn Board) -> Option<MachineView> {
        self.players.iter_mut().find_map(|(_, player)| board.boxes(player))
    }
}

fn purpose(sitting: &Sitting) -> (String, String, Vec<u8>) {
    (sitting.board().spec(), sitting.terms.opponent.clone(), sitting.terms.seats.clone())
}
