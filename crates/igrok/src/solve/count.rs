//! The size of a small game.

use std::collections::HashSet;

use crate::game::after;
use crate::{Game, Turn};

/// How many positions can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The positions, the first and the finished ones included.
    pub positions: u64,
    /// The same, counting [symmetric](Game::symmetric_key) ones as one.
    pub up_to_symmetry: u64,
    /// False if the memory ran out. There are then at least so many.
    pub complete: bool,
}

/// Counts the positions that can be reached from a position, in at most `megabytes` of memory.
/// [Adjudication](Game::adjudicate) is ignored.
pub fn count<G: Game>(game: &G, state: &G::State, megabytes: usize) -> Census {
    /// A key's share of a set at its emptiest, while it is copied to twice its size.
    const KEY_BYTES: usize = 32;
    let mut keys = HashSet::<u64, foldhash::fast::FixedState>::default();
    let mut classes = keys.clone();
    keys.insert(game.key(state));
    let (mut waiting, mut moves) = (vec![state.clone()], Vec::new());
    let mut complete = true;
    while let Some(state) = waiting.pop() {
        classes.insert(game.symmetric_key(&state));
        complete = (keys.len() + classes.len()) * KEY_BYTES + 2 * size_of_val(&*waiting)
            <= megabytes.saturating_mul(1 << 20);
        if !complete {
            break;
        }
        moves.clear();
        if game.turn(&state) != Turn::Over {
            game.moves(&state, &mut moves);
        }
        for &mv in &moves {
            let next = after(game, &state, mv);
            if keys.insert(game.key(&next)) {
                waiting.push(next);
            }
        }
    }
    Census { positions: keys.len() as u64, up_to_symmetry: classes.len() as u64, complete }
}
