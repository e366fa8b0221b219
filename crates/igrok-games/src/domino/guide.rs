//! Advice to the exact solver, for a hand whose tiles are all known.

use igrok::explain::Motifs;
use igrok::player::Ladder;
use igrok::{Game, Guide, Points, Score, Seat};

use super::position::{Move, Phase, Position};
use super::settings::Domino;
use super::tile::{Tile, Tiles};

/// The guide for dominoes with open hands.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DominoGuide;

impl Guide<Domino> for DominoGuide {
    fn evaluate(&mut self, game: &Domino, position: &Position, _: &mut Vec<Move>) -> i32 {
        self.promise(game, position)
    }

    fn odds(&self) -> i32 {
        2_000
    }

    fn motifs(&self) -> &dyn Motifs<Domino> {
        &super::motifs::DominoMotifs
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

    /// A seat lays a tile in four plies at most. To go out it must lay them all, and a fish takes a whole suit.
    #[inline(always)]
    fn bounds(&self, game: &Domino, position: &Position) -> (Score, Score) {
        if !is_last_hand(game, position) || position.phase != Phase::Playing || !position.unseen().is_empty()
        {
            return (Score::forced(-1), Score::forced(1));
        }
        let plies = |tiles: u8, step: u8| (4 * tiles + step).saturating_sub(3);
        let (mut suits, mut out) = ([0; 8], [u8::MAX; 2]);
        for step in 0..4 {
            let (seat, team) = (Seat(position.mover + step), usize::from(step % 2));
            out[team] = out[team].min(plies(position.count(seat), step));
            let held = position.hand(seat).tally().suits();
            suits = std::array::from_fn(|suit| suits[suit].max(plies(held[suit], step)));
        }
        // A suit that is all down without a fish shows at neither end, and never will.
        let fish = suits.into_iter().fold(u8::MAX - 1, |least, own| least.min(own.wrapping_sub(1))) + 1;
        (Score::forced(-i32::from(out[1].min(fish))), Score::forced(out[0].min(fish).into()))
    }

    /// Over half of all turns offer no choice that matters.
    #[inline(always)]
    fn play_forced(&self, game: &Domino, position: &mut Position) -> u32 {
        let mut plies = 0;
        while position.phase == Phase::Playing && position.laid > 0 && is_last_hand(game, position) {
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
            plies += 1;
        }
        plies
    }

    fn longest(&self, game: &Domino, position: &Position) -> Option<u32> {
        is_last_hand(game, position).then(|| 4 * (28 - u32::from(position.laid)))
    }

    /// No points are won before the count, and by then a whole hand or a whole suit has gone down.
    #[inline(always)]
    fn bank(&self, game: &Domino, position: &mut Position) -> Option<Points> {
        if !is_last_hand(game, position) {
            return None;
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

/// Whether the game ends with this hand.
#[inline(always)]
fn is_last_hand(game: &Domino, position: &Position) -> bool {
    !game.is_match || position.is_cut
}
