//! The value of a position, and the bands of the search's scale.

/// How many plies the search can look ahead, extensions and quiescence included.
pub(crate) const MAX_PLY: usize = 200;
/// Above every score.
pub(crate) const INFINITE: i32 = 32_001;
/// A win on the spot. A win in `n` plies is `WIN - n`.
pub(crate) const WIN: i32 = 32_000;
/// Every forced win of known length is at least this.
pub(crate) const FORCED: i32 = 31_000;
/// A win that the guide vouches for without saying how long it takes, less the plies to reach it.
pub(crate) const KNOWN: i32 = 30_000;
/// Every win of either kind is at least this.
pub(crate) const DECISIVE: i32 = 29_000;
/// The largest evaluation.
pub(crate) const ESTIMATE: i32 = 25_000;

/// What a position is worth to the team that is to move: an estimate, or a forced result.
#[doc(alias = "centipawns")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// An estimate in hundredths of the game's unit (a pawn, a stone). It is capped at 250 units.
    pub fn estimate(hundredths: i32) -> Self {
        Self(hundredths.clamp(-ESTIMATE, ESTIMATE))
    }

    /// A forced win in so many plies, or a forced loss when `plies` is negative or zero.
    #[inline]
    pub fn forced(plies: i32) -> Self {
        let distance = plies.saturating_abs().min(WIN - FORCED);
        Self(if plies > 0 { WIN - distance } else { distance - WIN })
    }

    /// The score in hundredths of the game's unit. A win counts as about 300 units.
    pub fn hundredths(self) -> i32 {
        self.0
    }

    /// The plies to the end of a forced result, negative when it is a loss.
    pub fn mate(self) -> Option<i32> {
        (self.0.abs() >= FORCED).then(|| self.0.signum() * (WIN - self.0.abs()))
    }

    /// The expected share of the points, from 0 to 1. `odds` is the sigmoid scale: the score at which it reaches 73%.
    #[doc(alias = "win probability", alias = "sigmoid")]
    pub fn expectation(self, odds: i32) -> f64 {
        if self.0.abs() >= DECISIVE {
            return f64::from(self.0 > 0);
        }
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(odds.max(1))).exp())
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
