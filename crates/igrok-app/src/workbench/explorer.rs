//! What was played from a position, by whatever way the games came to it.

use igrok::{Outcome, Team};
use serde::Serialize;

use super::import::adopt_played;
use super::index::{self, Found, name_hash};
use super::{Names, Scoresheet};
use crate::catalogue::{Board, Catalogue};
use crate::failure::Result;
use crate::store::Store;

/// A move, with the results for its mover. A game with no result counts in `games` alone.
#[derive(Default, Serialize)]
pub struct Row {
    #[serde(rename = "move")]
    pub text: String,
    /// For people.
    pub name: String,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Row {
    fn count(&mut self, mover: Team, result: Option<Outcome>) {
        self.games += 1;
        match result {
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Win(team)) if team == mover => self.wins += 1,
            Some(_) => self.losses += 1,
            None => {}
        }
    }
}

pub struct Explorer<'a> {
    board: &'a dyn Board,
    /// The hashes of one person's names, if only their games count.
    person: Option<Vec<u64>>,
    /// The team that they must have.
    side: Option<Team>,
    /// For each legal move.
    rows: Vec<Row>,
}

impl<'a> Explorer<'a> {
    pub fn new(board: &'a dyn Board, names: Option<&Names>, side: Option<Team>) -> Self {
        let rows = board.moves().into_iter().map(|mv| Row { text: mv.text, name: mv.name, ..Row::default() });
        let person = names.map(|names| names.keys.iter().map(|key| name_hash(key)).collect());
        Self { board, person, side, rows: rows.collect() }
    }

    fn is_wanted(&self, players: [u64; 2]) -> bool {
        let Some(person) = &self.person else { return true };
        let plays = |team: u8| {
            self.side.is_none_or(|side| side.0 == team) && person.contains(&players[usize::from(team)])
        };
        plays(0) || plays(1)
    }

    /// Counts one game.
    pub fn add(&mut self, sheet: &Scoresheet) {
        if !self.is_wanted(sheet.keys().map(|key| name_hash(&key))) {
            return;
        }
        let key = self.board.key();
        for visit in sheet.board.visits().into_iter().filter(|visit| visit.key == key) {
            // The game may have other settings, and so other legal moves.
            let text = sheet.board.texts(visit.ply).swap_remove(0);
            let place = self.rows.iter().position(|row| row.text == text).unwrap_or_else(|| {
                self.rows.push(Row { name: text.clone(), text, ..Row::default() });
                self.rows.len() - 1
            });
            self.rows[place].count(Team(visit.team), sheet.result);
        }
    }

    /// Counts all the store's games that have the board's settings.
    pub fn add_stored(&mut self, store: &dyn Store, catalogue: &Catalogue) -> Result<()> {
        adopt_played(store, catalogue)?;
        for segment in index::catch_up(store, catalogue, self.board)? {
            index::look_up(store.archive()?, segment, self.board.key(), &mut |found: Found| {
                if self.is_wanted(found.players) && found.choice < self.rows.len() {
                    self.rows[found.choice].count(found.team, found.result);
                }
            })?;
        }
        Ok(())
    }

    /// The moves that were played, the commonest first.
    pub fn rows(mut self) -> Vec<Row> {
        self.rows.retain(|row| row.games > 0);
        self.rows.sort_by_key(|row| std::cmp::Reverse(row.games));
        self.rows
    }
}
