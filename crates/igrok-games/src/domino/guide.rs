//! Advice to the exact solver, for a hand whose tiles are all known.

use igrok::{Guide, Points, Seat};

use super::position::{Move, Position};
use super::settings::Domino;
use super::tile::Tiles;

/// The guide for dominoes with open hands.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DominoGuide;

impl Guide<Domino> for DominoGuide {
    const PICKS_CPU: bool = false;

    fn evaluate(&mut self, game: &Domino, position: &Position, _: &mut Vec<Move>) -> i32 {
        self.promise(game, position)
    }

    fn odds(&self) -> i32 {
        2_000
    }

    fn motif(&self, _: &Domino, position: &Position, mv: Move) -> Option<&'static str> {
        let Move::Lay { from, to } = mv else { return None };
        let mut next = *position;
        (next.lay(from, to) && next.count(Seat(next.mover)) > 0).then_some("fish")
    }

    /// Fewer tiles and more of them that fit are both good, and the mover's own count for most.
    #[inline(always)]
    fn promise(&self, _: &Domino, position: &Position) -> i32 {
        let seat = |step: u8| {
            let seat = Seat(position.mover + step);
            let tally = position.hand(seat).tally();
            let fits = i32::from(tally.of(position.ends[0]) + tally.of(position.ends[1]));
            let doubles = i32::from((position.hand(seat) & Tiles::doubles()).len());
            (fits.min(1) * 4 + fits, 8 * i32::from(position.count(seat)) + 3 * doubles)
        };
        let [own, next, partner, last] = [seat(0), seat(1), seat(2), seat(3)];
        20 * (3 * own.0 - 2 * next.0 + partner.0 - last.0 + next.1 + last.1 - own.1 - partner.1)
    }

    fn longest(&self, game: &Domino, position: &Position) -> Option<u32> {
        (!game.is_match || position.is_cut).then(|| 4 * (28 - u32::from(position.laid)))
    }

    #[inline(always)]
    fn bank(&self, game: &Domino, position: &mut Position) -> Option<Points> {
        let open = (Tiles::ALL - position.played).pips() + game.lone_blank + game.lone_sixes - 12;
        (!game.is_match || position.is_cut).then_some(Points { lead: 0, open: open.into() })
    }
}
