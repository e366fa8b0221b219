//! Counting move sequences, the usual test of a move generator.

use super::{Game, Turn};
use crate::search::cpu::{Cpu, with_best_cpu};

/// Counts the sequences of exactly `depth` moves. A finished game has no continuation, and
/// [adjudication](Game::adjudicate) is ignored.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u8) -> u64 {
    let mut lists = vec![Vec::new(); usize::from(depth)];
    with_best_cpu!(cpu => cpu.run(|| count(cpu, game, state, &mut lists)))
}

/// `lists` holds a move list for each ply that remains.
#[inline(always)]
fn count<G: Game>(cpu: impl Cpu, game: &G, state: &G::State, lists: &mut [Vec<G::Move>]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if game.turn(state) == Turn::Over {
        return 0;
    }
    moves.clear();
    if deeper.is_empty() {
        return game.count_moves(state, moves) as u64;
    }
    game.moves(state, moves);
    let mut total = 0;
    for &mv in moves.iter() {
        let mut next = state.clone();
        game.play(&mut next, mv);
        total += cpu.run(
            #[inline(always)]
            || count(cpu, game, &next, deeper),
        );
    }
    total
}
