//! Two rules of thumb to measure players against.

use igrok::explain::{Kind, Reason};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::{Game, History, Rng, Seat};

use super::position::{Move, Position};
use super::settings::Domino;

/// Plays its heaviest tile, or a double before any other. Chance decides between equals.
pub(super) struct Baseline {
    doubles_first: bool,
    rng: Rng,
}

impl Baseline {
    pub(super) fn new(doubles_first: bool) -> Self {
        Self { doubles_first, rng: Rng::new(0) }
    }
}

impl Player<Domino> for Baseline {
    fn new_game(&mut self, _: Seat, seed: u64) {
        self.rng = Rng::new(seed);
    }

    fn choose(
        &mut self,
        seen: &History<Domino>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        own_view(seen)?;
        let mut moves = request.allowed(seen.moves());
        let rank = |mv: &Move| mv.tile().map(|tile| (self.doubles_first && tile.is_double(), tile.pips()));
        let best = moves.iter().map(rank).max().flatten();
        moves.retain(|mv| rank(mv) == best);
        let mv = self.rng.pick(&moves).ok_or(NoChoice::NoTurn)?;
        let kind = match best {
            Some((is_double, _)) => Kind::Own(if is_double { "double" } else { "heaviest" }, Vec::new()),
            None => Kind::OnlyLegal,
        };
        let mut choice = Choice::new(mv);
        choice.reasons.push(Reason::new(kind, &[mv]));
        Ok(choice)
    }
}

/// What the seat to move sees, which must include its own hand.
pub(super) fn own_view(seen: &History<Domino>) -> Result<Position, NoChoice> {
    let seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
    if seen.state().unknown(seat.0.into()) > 0 {
        return Err(NoChoice::Failed(format!("seat {} is to move, and its hand is unknown", seat.0)));
    }
    Ok(seen.game().view(seen.state(), seat))
}
