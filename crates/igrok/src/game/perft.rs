//! Counting move sequences, the usual test of a move generator.

use super::{Game, Turn};
use crate::cpu::{Cpu, with_best_cpu};

/// Counts the sequences of exactly `depth` moves. A finished game has no continuation, and
/// [adjudication](Game::adjudicate) is ignored.
///
/// With `hash` megabytes to use, a position that is reached again is not counted again. That is several times
/// faster, and tests the game's [key](Game::key) too. With 0, or too little memory, every sequence is played.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u8, hash: usize) -> u64 {
    let (mut lists, mut table) = tables::<G>(depth, hash);
    with_best_cpu!(cpu => cpu.run(|| count(cpu, game, state, &mut lists, &mut table)))
}

/// The same as [`perft`], calling `progress` now and then with the share of the tree that is done, from 0 to 1.
/// Each move of a position is taken to have an equal part of it.
pub fn perft_with_progress<G: Game>(
    game: &G,
    state: &G::State,
    depth: u8,
    hash: usize,
    progress: &mut dyn FnMut(f64),
) -> u64 {
    /// A branch with a smaller share is counted in one piece.
    const FINEST: f64 = 1e-4;
    let (mut lists, mut table) = tables::<G>(depth, hash);
    let (mut waiting, mut total, mut done) = (vec![(state.clone(), lists.len(), 1.0)], 0u64, 0.0);
    while let Some((state, depth, share)) = waiting.pop() {
        let mut moves = Vec::new();
        if share >= FINEST && depth > 2 && game.turn(&state) != Turn::Over {
            game.moves(&state, &mut moves);
        }
        if moves.is_empty() {
            let lists = &mut lists[..depth];
            total = total.saturating_add(
                with_best_cpu!(cpu => cpu.run(|| count(cpu, game, &state, lists, &mut table))),
            );
            done += share;
            progress(f64::min(done, 1.0));
        }
        for &mv in &moves {
            let mut next = state.clone();
            game.play(&mut next, mv);
            waiting.push((next, depth - 1, share / moves.len() as f64));
        }
    }
    total
}

/// The keys and counts of earlier nodes.
type PerftTable = Vec<(u64, u64)>;

/// A move list for each ply, and a table of so many megabytes.
fn tables<G: Game>(depth: u8, hash: usize) -> (Vec<Vec<G::Move>>, PerftTable) {
    let (mut table, len) = (Vec::new(), hash.saturating_mul((1 << 20) / size_of::<(u64, u64)>()));
    if table.try_reserve_exact(len).is_ok() {
        table.resize(len, (0, 0));
    }
    (vec![Vec::new(); usize::from(depth)], table)
}

/// `lists` holds a move list for each ply that remains, and `table` the keys and counts of earlier nodes.
#[inline(always)]
fn count<G: Game>(
    cpu: impl Cpu,
    game: &G,
    state: &G::State,
    lists: &mut [Vec<G::Move>],
    table: &mut [(u64, u64)],
) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if game.turn(state) == Turn::Over {
        return 0;
    }
    moves.clear();
    if deeper.is_empty() {
        return game.count_moves(state, moves) as u64;
    }
    let key = game.key(state) ^ (deeper.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let place = ((u128::from(key) * table.len() as u128) >> 64) as usize;
    if let Some(&(_, total)) = table.get(place).filter(|&&(own, total)| own == key && total > 0) {
        return total;
    }
    game.moves(state, moves);
    let mut total = 0u64;
    for &mv in moves.iter() {
        let mut next = state.clone();
        game.play(&mut next, mv);
        total = total.saturating_add(cpu.run(
            #[inline(always)]
            || count(cpu, game, &next, deeper, table),
        ));
    }
    if let Some(entry) = table.get_mut(place) {
        *entry = (key, total);
    }
    total
}
