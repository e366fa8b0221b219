//! What a level that plays like a person sees, and what it overlooks.

/// One level's sight. Each move is noticed with the chance that it would come up in so many *glances*, where a glance
/// falls on a move as often as people play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The nodes for a move. Four fifths are shared among the moves that are noticed, and the rest value the choice.
    pub nodes: u32,
    /// The glances at its own moves, in tenths.
    pub glances: u32,
    /// The glances at the replies to each, in tenths.
    pub care: u32,
    /// How far chance sways the choice, in percent of what would make it play each move as often as people do.
    pub whim: u32,
    /// How much a searched lead of one [sigmoid scale](crate::Guide::odds) counts beside looking natural, in tenths of
    /// a natural logarithm.
    pub trust: u32,
    /// In how many positions of a thousand it looks for no danger at all.
    pub lapses: u32,
}

impl Sight {
    /// The sight that lies a share of the way to another, with each figure growing by even ratios.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        let between = |low: u32, high: u32| {
            (f64::from(low) * (f64::from(high) / f64::from(low.max(1))).powf(share)).round() as u32
        };
        Self {
            nodes: between(self.nodes, other.nodes),
            glances: between(self.glances, other.glances),
            care: between(self.care, other.care),
            whim: between(self.whim, other.whim),
            trust: between(self.trust, other.trust),
            lapses: between(self.lapses + 1, other.lapses + 1) - 1,
        }
    }
}

/// A game's levels as people play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct People {
    /// For each whole level.
    pub sights: [Sight; 10],
    /// The weight of each of a move's [cues](crate::Guide::cues), in hundredths of a natural logarithm.
    pub appeal: &'static [i16],
    /// How many of the last cues tell of a danger.
    pub dangers: usize,
    /// The rating of the people who lose as much a move as each level does, rising.
    pub ratings: [u16; 10],
}
