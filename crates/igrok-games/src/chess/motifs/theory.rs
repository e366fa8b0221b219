//! Sound opening theory, gambits included.

use std::collections::HashSet;
use std::sync::LazyLock;

use igrok::{Game, Notation};

use crate::chess::rules::{Chess, Position};

/// The keys of the positions along each line of the list.
static KEYS: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let (game, mut keys) = (Chess::default(), HashSet::new());
    for (_, moves) in include_str!("theory.txt").lines().filter_map(|line| line.split_once(": ")) {
        let mut position = game.start();
        for text in moves.split(' ') {
            let mv =
                game.parse_move(&position, text).unwrap_or_else(|error| panic!("{moves}: {text}: {error}"));
            game.play(&mut position, mv);
            keys.insert(game.key(&position));
        }
    }
    keys
});

pub(super) fn reaches(game: &Chess, position: &Position) -> bool {
    KEYS.contains(&game.key(position))
}
