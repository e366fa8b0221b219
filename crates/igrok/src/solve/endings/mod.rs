//! Endgame databases for any game, built by retrograde analysis.

mod build;
mod file;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::Value;
use crate::{Game, Known};

/// A game of two teams whose positions with few pieces can be numbered.
///
/// They fall into classes, such as all those with the same material. A move stays in its class, or goes to one from
/// which there is no way back. Move counters are left out: each position stands for itself with them at zero.
#[doc(alias = "tablebase")]
pub trait Indexed: Game {
    /// The most pieces that can be numbered.
    const MOST_PIECES: u32;

    /// The classes with up to so many pieces.
    fn classes(&self, pieces: u32) -> Vec<u32>;

    /// How many numbers a class has. They must fit 32 bits, and need not all be used.
    fn size(&self, class: u32) -> u64;

    /// The class of a position in which a seat is to move, and its number there. Positions that are the same to
    /// their movers may share both.
    fn locate(&self, state: &Self::State) -> (u32, u32);

    /// The position with a number, if there is one. It may be over.
    fn position(&self, class: u32, number: u32) -> Option<Self::State>;

    /// Shows `visit` the position before each move that could have led here without leaving the class.
    #[doc(alias = "unmove")]
    fn each_earlier(&self, state: &Self::State, visit: impl FnMut(&Self::State));

    /// For so many plies from this position, no rule that counts moves can draw the game.
    fn patience(&self, _state: &Self::State) -> u32 {
        u32::MAX
    }
}

/// What a database says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The value by the moves alone, as if no rule counted them.
    pub value: Value,
    /// Whether it holds under those rules too. A slow win may not.
    pub is_sure: bool,
}

impl Probe {
    /// The result, if it is sure.
    pub fn known(self) -> Option<Known> {
        self.value.result().filter(|_| self.is_sure)
    }
}

/// A position's value in sixteen bits. Zero is a draw.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Entry(u16);

impl Entry {
    const LOSS: u16 = 1 << 15;
    /// The most plies that an entry holds. A longer win is doubtful.
    const LONGEST: u32 = 254;
    /// The stall of a win that a rule may turn into a draw.
    const DOUBTFUL: u32 = 127;

    /// A win or a loss in so many plies, of which at most `stall` are played before the class is left.
    #[inline(always)]
    fn new(is_win: bool, plies: u32, stall: u32) -> Self {
        let stall = if plies > Self::LONGEST { Self::DOUBTFUL } else { stall.min(Self::DOUBTFUL) };
        Self((stall << 8 | (plies.min(Self::LONGEST) + 1)) as u16 | if is_win { 0 } else { Self::LOSS })
    }

    fn is_draw(self) -> bool {
        self.0 == 0
    }

    fn is_win(self) -> bool {
        !self.is_draw() && self.0 & Self::LOSS == 0
    }

    fn plies(self) -> u32 {
        u32::from(self.0 as u8).saturating_sub(1)
    }

    fn stall(self) -> u32 {
        u32::from(self.0 >> 8) & Self::DOUBTFUL
    }
}

type Class = OnceLock<Box<[Entry]>>;

/// The databases of a game, up to so many pieces. Each class is solved when it is first needed, and clones share them.
/// A position takes two bytes.
#[doc(alias = "tablebase", alias = "endgame database")]
#[derive(Clone)]
pub struct Endings<G> {
    game: G,
    pieces: u32,
    classes: Arc<BTreeMap<u32, Class>>,
}

impl<G: Indexed> Endings<G> {
    /// Room for the classes with up to so many pieces, or the game's most. None is solved yet.
    pub fn new(game: G, pieces: u32) -> Self {
        let pieces = pieces.min(G::MOST_PIECES);
        let classes = game.classes(pieces).into_iter().map(|class| (class, Class::new())).collect();
        Self { game, pieces, classes: Arc::new(classes) }
    }

    /// The most pieces.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Solves every class, on so many threads. `progress` is told the share that is done.
    pub fn solve_all(&self, threads: usize, progress: &(dyn Fn(f64) + Sync)) {
        let size = |(&class, _): (&u32, &Class)| self.game.size(class) as f64;
        let waiting = std::sync::Mutex::new(self.classes.keys());
        let next = || waiting.lock().unwrap_or_else(std::sync::PoisonError::into_inner).next();
        let job = || {
            while let Some(&class) = next() {
                self.solved(class);
                let done = self.classes.iter().filter(|(_, entries)| entries.get().is_some());
                progress(done.map(size).sum::<f64>() / self.classes.iter().map(size).sum::<f64>());
            }
        };
        crate::search::threads::run_together((0..threads.max(1)).map(|_| Box::new(job) as _).collect());
    }

    /// The value of a position in which a seat is to move, if it has few enough pieces. That may take a second or more
    /// the first time.
    pub fn solve(&self, state: &G::State) -> Option<Probe> {
        let (class, number) = self.game.locate(state);
        Some(self.read(state, self.solved(class)?[number as usize]))
    }

    /// The same, if its class is solved already.
    pub fn probe(&self, state: &G::State) -> Option<Probe> {
        let (class, number) = self.game.locate(state);
        Some(self.read(state, self.classes.get(&class)?.get()?[number as usize]))
    }

    fn solved(&self, class: u32) -> Option<&[Entry]> {
        Some(self.classes.get(&class)?.get_or_init(|| build::solve(self, class)))
    }

    fn read(&self, state: &G::State, entry: Entry) -> Probe {
        let value = match () {
            _ if entry.is_draw() => Value::Draw,
            _ if entry.is_win() => Value::Win(entry.plies()),
            _ => Value::Loss(entry.plies()),
        };
        Probe {
            value,
            is_sure: entry.stall() < Entry::DOUBTFUL && entry.stall() <= self.game.patience(state),
        }
    }
}
