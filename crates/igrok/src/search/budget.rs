//! Time management: how much of the clock a move gets.

use crate::player::{Limits, TimeLeft};

/// Milliseconds for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeBudget {
    /// The soft limit: on a game clock, no new depth starts after this, give or take how settled the search is.
    soft: Option<u64>,
    /// The hard limit: the search is broken off after this.
    pub(super) hard: Option<u64>,
}

impl TimeBudget {
    pub(crate) fn new(limits: &Limits) -> Self {
        let shares = limits.time_left.map(shares);
        let hard = shares.map(|(_, hard)| hard).into_iter().chain(limits.movetime).min();
        Self { soft: shares.map(|(soft, _)| soft), hard }
    }

    /// Whether time saved now can be spent on later moves.
    pub(super) fn is_game_clock(self) -> bool {
        self.soft.is_some()
    }

    /// The time that a move is expected to take, if time is limited.
    pub(crate) fn usual(self) -> Option<u64> {
        self.soft.into_iter().chain(self.hard).min()
    }

    /// Whether another depth is worth starting.
    pub(super) fn allows_more(self, elapsed: u64, trend: Trend) -> bool {
        self.soft.is_none_or(|soft| (elapsed as f64) < soft as f64 * trend.time_factor())
    }
}

/// The usual share of the clock for a move, and the most that it may take.
fn shares(time: TimeLeft) -> (u64, u64) {
    /// With no end to the period, the clock is spent as if this many moves always remained.
    const HORIZON: u32 = 24;
    let usable = time.own.saturating_sub(time.overhead);
    let moves = u64::from(time.moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON));
    // The coming moves bring their increments and cost their overheads.
    let later = |each: u64| each.saturating_mul(moves - 1);
    let even =
        usable.saturating_add(later(time.increment)).saturating_sub(later(time.overhead)).max(usable / 4)
            / moves;
    let hard = even.saturating_mul(4).min(if moves == 1 { usable / 10 * 8 } else { usable / 2 });
    ((even / 4 * 3).min(hard), hard)
}

/// How settled the search is after a depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trend {
    /// Best-move stability: for how many depths the best move has stayed the same.
    pub(super) stable: u32,
    /// The share of the nodes that went into the best move.
    pub(super) effort: f64,
    /// How much of the expected points was lost since the depth before.
    pub(super) fall: f64,
}

impl Trend {
    /// The factor on the usual share: below 1 when the choice is plain, above when it is in doubt.
    fn time_factor(self) -> f64 {
        let stability = [1.5, 1.25, 1.1, 1.0, 0.9, 0.85][self.stable.min(5) as usize];
        stability * (1.75 - 1.2 * self.effort) * (1.0 + 6.0 * self.fall).clamp(0.9, 1.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_gets_all_of_the_clock() {
        for own in [0, 1, 9, 10, 11, 50, 2_000, 885_300, u64::MAX] {
            for increment in [0, 20, 30_000, u64::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(2), Some(40)] {
                    let (soft, hard) = shares(TimeLeft { moves_to_go, ..TimeLeft::new(own, increment) });
                    assert!(
                        soft <= hard && (hard == 0 || hard < own - 10),
                        "{own}+{increment}: {soft}, {hard}"
                    );
                    assert!(own < 2_000 || soft > 10, "{own}+{increment} leaves only {soft}");
                }
            }
        }
    }

    #[test]
    fn a_doubtful_move_gets_more_time_than_a_plain_one() {
        let budget =
            TimeBudget::new(&Limits { time_left: Some(TimeLeft::new(60_000, 0)), ..Limits::default() });
        assert!(!budget.allows_more(2_000, Trend { stable: 8, effort: 0.9, fall: 0.0 }));
        assert!(budget.allows_more(2_000, Trend { stable: 0, effort: 0.4, fall: 0.05 }));
    }
}
