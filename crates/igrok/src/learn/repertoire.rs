//! Gathering an opening book from played games.

use std::collections::HashMap;

use super::BookEntry;
use crate::{Game, History, Outcome, Step};

/// How each move has fared in each opening position of some games.
pub struct Repertoire<G: Game> {
    plies: usize,
    places: HashMap<(u64, G::Move), usize>,
    /// Each move, with the number of games that it was played in.
    entries: Vec<(BookEntry<G>, u32)>,
}

impl<G: Game> Repertoire<G> {
    /// An empty repertoire that takes the first `plies` of each game.
    pub fn new(plies: usize) -> Self {
        Self { plies, places: HashMap::new(), entries: Vec::new() }
    }

    /// Adds a game, as far as its first pretend pass.
    pub fn add(&mut self, history: &History<G>, outcome: Option<Outcome>) {
        let game = history.game();
        for ((step, state), &key) in
            history.steps().iter().zip(history.states()).zip(history.keys()).take(self.plies)
        {
            let Step::Move(mv) = *step else { break };
            let Some(seat) = game.turn(state).seat() else { continue };
            let place = *self.places.entry((key, mv)).or_insert_with(|| {
                self.entries.push((BookEntry { state: state.clone(), mv, weight: 0 }, 0));
                self.entries.len() - 1
            });
            let (entry, games) = &mut self.entries[place];
            *games += 1;
            entry.weight += (2.0 * outcome.unwrap_or(Outcome::Draw).points(game.team(seat))) as u32;
        }
    }

    /// The moves that were played in at least `games` games and did not lose them all, in the order first seen.
    /// A move weighs two for each win of the side that played it, and one for each draw or game with no result.
    pub fn entries(self, games: u32) -> Vec<BookEntry<G>> {
        self.entries
            .into_iter()
            .filter(|(entry, own)| *own >= games && entry.weight > 0)
            .map(|(entry, _)| entry)
            .collect()
    }
}
