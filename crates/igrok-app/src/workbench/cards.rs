//! Spaced repetition: a puzzle comes back soon after a slip, and ever later while it is solved without help.

use std::collections::HashMap;

use serde::Serialize;

use super::name_key;
use super::puzzle::Puzzle;
use crate::failure::Result;
use crate::store::{Archive, Card, Store};

const MINUTE: u64 = 60_000;
/// A little short, so that "tomorrow" holds for someone who comes earlier in the day.
const DAY: u64 = 20 * 60 * MINUTE;
/// The wait after each length of streak.
const WAITS: [u64; 6] = [10 * MINUTE, DAY, 3 * DAY, 8 * DAY, 24 * DAY, 72 * DAY];

/// How somebody stands with a set of puzzles.
#[derive(Default, Serialize)]
pub struct Standing {
    /// The longest overdue, or else the first that is new.
    #[serde(skip)]
    pub next: Option<Puzzle>,
    pub due: usize,
    pub new: usize,
    /// Those that come back later.
    pub resting: usize,
    /// When the first of those does, in milliseconds since 1970.
    pub comes_back: Option<u64>,
}

pub fn standing(archive: &dyn Archive, person: &str, puzzles: &[Puzzle], now: u64) -> Result<Standing> {
    let dues: HashMap<_, _> =
        archive.cards(&name_key(person))?.into_iter().map(|card| (card.puzzle, card.due)).collect();
    let due = |puzzle: &Puzzle| dues.get(&puzzle.id).copied();
    let (ripe, resting): (Vec<u64>, Vec<u64>) = puzzles.iter().filter_map(due).partition(|&due| due <= now);
    let open = puzzles.iter().filter(|puzzle| due(puzzle).is_none_or(|due| due <= now));
    Ok(Standing {
        next: open.min_by_key(|puzzle| due(puzzle).unwrap_or(u64::MAX)).cloned(),
        due: ripe.len(),
        new: puzzles.len() - ripe.len() - resting.len(),
        resting: resting.len(),
        comes_back: resting.into_iter().min(),
    })
}

/// Notes a try. It is clean if it had no hint and no wrong move.
pub fn grade(store: &dyn Store, person: &str, puzzle: &str, is_clean: bool, now: u64) -> Result<Card> {
    let (archive, key) = (store.archive()?, name_key(person));
    store.at_once(|| {
        let streak = match archive.cards(&key)?.into_iter().find(|card| card.puzzle == puzzle) {
            // Solving it again while the answer is fresh shows nothing.
            Some(card) if is_clean && card.due > now => return Ok(card),
            known if is_clean => known.map_or(0, |card| card.streak) + 1,
            _ => 0,
        };
        let card = Card {
            puzzle: puzzle.to_owned(),
            streak,
            due: now + WAITS[(streak as usize).min(WAITS.len() - 1)],
        };
        archive.set_card(&key, &card).map(|()| card)
    })
}
