//! Levels for people: fewer nodes, and either a narrow sight or a blurred judgement.

use std::fmt;

use super::{People, Sight};

/// A playing strength from 1 to 10, in tenths.
#[doc(alias = "skill level")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// The rating of level 1, and what each level adds, on igrok's own scale.
    const RATINGS: (f64, f64) = (500.0, 220.0);

    /// The level nearest to a number.
    pub fn new(number: f64) -> Self {
        Self(((number * 10.0).round() as u8).clamp(10, 100))
    }

    /// The level as a number.
    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Its nominal Elo rating. The measured steps differ from game to game.
    pub fn rating(self) -> f64 {
        Self::RATINGS.0 + Self::RATINGS.1 * (self.number() - 1.0)
    }

    /// The level that plays evenly against a rating.
    pub fn for_rating(rating: f64) -> Self {
        Self::new(1.0 + (rating - Self::RATINGS.0) / Self::RATINGS.1)
    }

    /// The places of the whole levels below and above it, and its share of the way up.
    fn between(self) -> (usize, usize, f64) {
        let place = usize::from(self.0 / 10 - 1);
        (place, (place + 1).min(9), f64::from(self.0 % 10) / 10.0)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// How a game's levels are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: [(u32, u32); 10],
    /// The level from which noisy moves are played out.
    pub(crate) quiescence_from: Level,
    people: Option<&'static People>,
    /// Whether the levels play from the guide's endgame tables.
    pub(crate) has_tables: bool,
    /// Whether the noise falls on the moves of the position in question, and not on the positions at the horizon.
    pub(crate) blurs_moves: bool,
}

impl Ladder {
    /// The ladder of a game that has not been measured.
    pub const USUAL: Self = Self::new([
        (10, 300),
        (25, 150),
        (60, 80),
        (150, 45),
        (400, 28),
        (1_200, 17),
        (4_000, 10),
        (12_000, 6),
        (50_000, 3),
        (200_000, 0),
    ])
    .blurring_moves();

    /// The same nodes, with the noise at the horizon, where it takes more of it to make a level err.
    #[doc(hidden)]
    pub const HORIZON: Self = Self::new([
        (10, 500),
        (25, 350),
        (60, 300),
        (150, 220),
        (400, 160),
        (1_200, 110),
        (4_000, 70),
        (12_000, 40),
        (50_000, 20),
        (200_000, 0),
    ]);

    /// For each whole level, its nodes for a move and its noise: the most by which an evaluation is moved, in
    /// percent of the [odds](crate::Guide::odds). Below level 3, noisy moves are not played out.
    pub const fn new(rungs: [(u32, u32); 10]) -> Self {
        Self { rungs, quiescence_from: Level(30), people: None, has_tables: true, blurs_moves: false }
    }

    /// A ladder as training measures it: calm at every level, and with no endgame tables.
    pub(crate) const fn measured(rungs: [(u32, u32); 10]) -> Self {
        Self { has_tables: false, ..Self::new(rungs).always_calm().blurring_moves() }
    }

    /// Levels that err as people do, by not seeing. They have no noise.
    #[doc(hidden)]
    pub fn like(people: &'static People) -> Self {
        Self { people: Some(people), ..Self::new(people.sights.map(|sight| (sight.nodes, 0))).always_calm() }
    }

    /// The level that plays about as a person of this rating does, if the ladder has been fitted to rated players.
    pub fn level_for(&self, rating: u32) -> Option<Level> {
        let climbed = |step: &[u16]| {
            (f64::from(rating.saturating_sub(step[0].into())) / f64::from(step[1] - step[0])).min(1.0)
        };
        Some(Level::new(1.0 + self.people?.ratings.windows(2).map(climbed).sum::<f64>()))
    }

    /// What a level sees, and the people whom it plays like.
    pub(crate) fn sight(&self, level: Level) -> Option<(Sight, &'static People)> {
        let (people, (low, high, share)) = (self.people?, level.between());
        Some((people.sights[low].towards(people.sights[high], share), people))
    }

    /// The same, with noisy moves played out at every level, for a game in which that alone is worth several.
    pub const fn always_calm(self) -> Self {
        Self { quiescence_from: Level(10), ..self }
    }

    /// The same, with the noise added to the score of each move, and not to each evaluation. A game with compulsory
    /// captures needs that. A search takes the best of many noisy evaluations, so the side with a choice seems to gain
    /// and the side that is forced does not. It then gives men away to force its opponent.
    pub const fn blurring_moves(self) -> Self {
        Self { blurs_moves: true, ..self }
    }

    /// The nodes and the noise of a level, which may lie between two rungs.
    pub fn rung(&self, level: Level) -> (u64, u32) {
        let (low, high, share) = level.between();
        let (low, high) = (self.rungs[low], self.rungs[high]);
        let nodes = f64::from(low.0) * (f64::from(high.0) / f64::from(low.0.max(1))).powf(share);
        let noise = f64::from(low.1) + (f64::from(high.1) - f64::from(low.1)) * share;
        (nodes.round() as u64, noise.round() as u32)
    }
}

/// An error of judgement that is fixed by the position and the game's seed, so that thinking longer about the
/// same position does not average it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Noise {
    pub(crate) seed: u64,
    pub(crate) most: i64,
    /// Whether it is for the root's moves, and not for evaluations.
    pub(crate) is_on_moves: bool,
}

impl Noise {
    /// Noise of up to `percent` of `odds`.
    pub(crate) fn new(seed: u64, percent: u32, odds: i32) -> Self {
        Self { seed, most: i64::from(percent) * i64::from(odds) / 100, is_on_moves: false }
    }

    pub(crate) fn is_silent(self) -> bool {
        self.most == 0
    }

    /// The error for a key: the difference of two even draws, so small errors are the common ones.
    #[inline(always)]
    pub(crate) fn at(self, key: u64) -> i32 {
        let mixed = (key ^ self.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bits = (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32;
        ((((bits >> 16) as i64 - (bits & 0xFFFF) as i64) * self.most) >> 16) as i32
    }
}
