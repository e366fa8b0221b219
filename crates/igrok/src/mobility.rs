//! The evaluation of a game that has none of its own.

use crate::game::play_at_random;
use crate::{Game, Rng, Seat, Turn};

/// How many random lines are played, and how far.
const LINES: i32 = 3;
const PLIES: i32 = 12;
/// A side with no more moves than these is taken to be forced, as by a compulsory capture.
const FORCED: i32 = 2;

/// Mobility: a tenth of a unit for each move that the mover has more than its opponent.
///
/// One position does not show that. It tells nothing of the side that waits, and a compulsory capture leaves a side one
/// move however well it stands. So it is the mean over a few short random lines, which the position's key seeds.
pub(crate) fn lead<G: Game>(game: &G, state: &G::State, scratch: &mut Vec<G::Move>) -> i32 {
    let (Some(seat), rng) = (game.turn(state).seat(), &mut Rng::new(game.key(state))) else { return 0 };
    (0..LINES).map(|_| along_a_line(game, state.clone(), seat, rng, scratch)).sum::<i32>() / LINES
}

/// A line that ends the game adds up to a unit, the more the sooner.
fn along_a_line<G: Game>(
    game: &G,
    mut state: G::State,
    seat: Seat,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> i32 {
    // For the seat's team and the other: their moves, and in how many positions.
    let (mut counts, mut result) = ([(0, 0); 2], 0);
    for ply in 0..PLIES {
        match game.turn(&state) {
            Turn::Over => {
                result = game.payoff(&state, seat).signum() * 100 * (PLIES - ply) / PLIES;
                break;
            }
            Turn::Chance => play_at_random(game, &mut state, rng, scratch),
            Turn::Seat(mover) => {
                scratch.clear();
                game.moves(&state, scratch);
                let (count, moves) =
                    (&mut counts[usize::from(game.team(mover) != game.team(seat))], scratch.len() as i32);
                if moves > FORCED {
                    *count = (count.0 + moves, count.1 + 1);
                }
                game.play(&mut state, scratch[rng.below(scratch.len())]);
            }
        }
    }
    let [own, other] =
        counts.map(|(moves, positions)| if positions == 0 { 10 * FORCED } else { 10 * moves / positions });
    own - other + result
}
