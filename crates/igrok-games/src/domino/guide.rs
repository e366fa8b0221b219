//! Advice to the exact solver, for a hand whose tiles are all known.

use igrok::player::Ladder;
use igrok::{Game, Guide, Points, Seat};

use super::position::{Move, Phase, Position};
use super::settings::Domino;
use super::tile::{Tile, Tiles};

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

    fn ladder(&self) -> Ladder {
        Ladder::new([
            (20, 600),
            (40, 300),
            (80, 170),
            (150, 100),
            (300, 60),
            (600, 40),
            (1_200, 25),
            (2_500, 14),
            (6_000, 6),
            (40_000, 0),
        ])
    }

    fn motif(&self, _: &Domino, position: &Position, mv: Move) -> Option<&'static str> {
        let Move::Lay { from, to } = mv else { return None };
        let mut next = *position;
        (next.lay(from, to) && next.count(Seat(next.mover)) > 0).then_some("fish")
    }

    /// The tiles that fit, above all the mover's own: the fewer its replies, the smaller a proof against it.
    #[inline(always)]
    fn promise(&self, _: &Domino, position: &Position) -> i32 {
        let fits =
            |step: u8| i32::from((position.hand(Seat(position.mover + step)) & position.fitting()).len());
        let [own, next, partner, last] = [fits(0), fits(1), fits(2), fits(3)];
        80 * own + 16 * next + 20 * partner + 4 * last + 48 * own.min(1) - 36 * next.min(1)
            + 20 * partner.min(1)
            - 20 * last.min(1)
    }

    #[inline(always)]
    fn essential(&self, game: &Domino, position: &Position, moves: &mut Vec<Move>) {
        game.moves(position, moves);
    }

    fn longest(&self, game: &Domino, position: &Position) -> Option<u32> {
        (!game.is_match || position.is_cut).then(|| 4 * (28 - u32::from(position.laid)))
    }

    /// No points are won before the count, and by then a whole hand or a whole suit has gone down. Below the
    /// solver's root this also plays the forced moves, which leaves it a third of the nodes.
    #[inline(always)]
    fn bank(&self, game: &Domino, position: &mut Position) -> Option<Points> {
        if game.is_match && !position.is_cut {
            return None;
        } else if std::mem::replace(&mut position.is_banked, true) {
            play_forced(position);
        }
        let [a, b, c, d] = position.held;
        let [a, b, c, d] = [a.pips(), b.pips(), c.pips(), d.pips()];
        let gone = a.min(b).min(c).min(d).min((Tiles::ALL - position.played).lightest_suit());
        let open = if game.out_counts_all || game.fish_counts_all {
            a + b + c + d - gone
        } else {
            (a + c).max(b + d)
        };
        let open = open + game.lone_blank + game.lone_sixes - 12;
        Some(Points { lead: 0, open: open.into() })
    }
}

/// Plays a single hand on while nobody has a choice that matters. Over half of all turns are such.
#[inline(always)]
fn play_forced(position: &mut Position) {
    while position.phase == Phase::Playing && position.laid > 0 {
        let (hand, [left, right]) = (position.hand(Seat(position.mover)), position.ends);
        let fitting = hand & position.fitting();
        match fitting.iter().next() {
            None => position.pass(),
            Some(tile)
                if fitting == tile.into()
                    && (left == right || tile != Tile::of(left, right) || hand == fitting) =>
            {
                let from = if Tiles::suit(left).contains(tile) { left } else { right };
                if position.lay(from, tile.other(from)) {
                    position.phase = Phase::Over;
                }
            }
            Some(_) => break,
        }
    }
}
