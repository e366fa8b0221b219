//! Counting move sequences, the usual test of a move generator.

use super::{Game, Turn};
use crate::cpu::{Cpu, with_best_cpu};

/// Counts the sequences of exactly `depth` moves. A finished game has no continuation, and
/// [adjudication](Game::adjudicate) is ignored.
///
/// With `hash` megabytes to use, a position that is reached again is not counted again. That is several times
/// faster, and tests the game's [key](Game::key) too. With 0, or too little memory, every sequence is played.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u8, hash: usize) -> u64 {
    let mut lists = vec![Vec::new(); usize::from(depth)];
    let (mut known, len) = (Vec::new(), hash.saturating_mul((1 << 20) / size_of::<(u64, u64)>()));
    if known.try_reserve_exact(len).is_ok() {
        known.resize(len, (0, 0));
    }
    with_best_cpu!(cpu => cpu.run(|| count(cpu, game, state, &mut lists, &mut known)))
}

/// `lists` holds a move list for each ply that remains, and `known` the names and counts of earlier nodes.
#[inline(always)]
fn count<G: Game>(
    cpu: impl Cpu,
    game: &G,
    state: &G::State,
    lists: &mut [Vec<G::Move>],
    known: &mut [(u64, u64)],
) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if game.turn(state) == Turn::Over {
        return 0;
    }
    moves.clear();
    if deeper.is_empty() {
        return game.count_moves(state, moves) as u64;
    }
    let name = game.key(state) ^ (deeper.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let place = ((u128::from(name) * known.len() as u128) >> 64) as usize;
    if let Some(&(_, total)) = known.get(place).filter(|&&(own, total)| own == name && total > 0) {
        return total;
    }
    game.moves(state, moves);
    let mut total = 0u64;
    for &mv in moves.iter() {
        let mut next = state.clone();
        game.play(&mut next, mv);
        total = total.saturating_add(cpu.run(
            #[inline(always)]
            || count(cpu, game, &next, deeper, known),
        ));
    }
    if let Some(entry) = known.get_mut(place) {
        *entry = (name, total);
    }
    total
}
