//! Closing in on an exact value by a series of null-window searches, as MTD(f) and its bisecting variants do.

use super::exact::{DEEPEST, Exact, Node, Repetitions};
use super::meter::Halt;
use crate::cpu::Cpu;
use crate::score::WIN;
use crate::{Game, Guide, Seat};

/// The least and the most that something can be worth.
pub(super) type Range = (i32, i32);

/// What is asked about: the root, or one of its moves.
pub(super) struct Subject<'a, G: Game> {
    pub(super) state: &'a G::State,
    pub(super) seat: Seat,
    pub(super) mv: Option<G::Move>,
}

impl<G: Game, H: Guide<G>, C: Cpu, const MARGIN: bool> Exact<'_, '_, G, H, C, MARGIN> {
    /// Narrows `range` to the subject's worth, or to the end of it that is nearest to that. After a halt, the
    /// range is as much as was proved.
    pub(super) fn narrow(&mut self, subject: &Subject<'_, G>, range: &mut Range) -> Result<(), Halt> {
        if !MARGIN {
            return self.bisect(subject, Repetitions::ByTheRules, range);
        }
        // Each team shows what it can force with every repetition going against it. If the search meets no
        // repetition, one of these is enough, and if the two meet, the rule on repetition does not matter.
        let team = self.game.team(subject.seat);
        let mut own = *range;
        let done = self.bisect(subject, Repetitions::Against(team), &mut own);
        *range = (own.0, if self.table.met_repetition { range.1 } else { own.1 });
        done?;
        let mut other = *range;
        let done = self.bisect(subject, Repetitions::Against(team.other()), &mut other);
        range.1 = other.1;
        done?;
        self.bisect(subject, Repetitions::ByTheRules, range)
    }

    fn bisect(
        &mut self,
        subject: &Subject<'_, G>,
        repetitions: Repetitions,
        range: &mut Range,
    ) -> Result<(), Halt> {
        if range.0 >= range.1 {
            return Ok(());
        }
        let (lead, node) = self.start(subject.state, subject.seat, subject.mv, repetitions)?;
        let longest = self.guide.longest(self.game, subject.state);
        // In a short game for points, each bound is the worth of some real ending, and lands near the truth.
        let creeps = longest.is_some() && self.guide.bank(self.game, &mut subject.state.clone()).is_some();
        let longest = longest.map_or(i32::MAX, |plies| plies as i32).clamp(0, DEEPEST as i32 + 50);
        // From the node's worth to the subject's. A win that would take longer than the game is none.
        let lift = |node: &Node<G>, value: i32| {
            let value = if subject.mv.is_some() { Self::earlier(node, value) } else { value };
            if MARGIN || WIN - value.abs() <= longest { lead + value } else { 0 }
        };
        let (lower, upper) = self.known(&node);
        range.0 = lift(&node, lower).clamp(range.0, range.1);
        range.1 = lift(&node, upper).clamp(range.0, range.1);
        while range.0 < range.1 {
            let beta = match () {
                _ if creeps => next_step(*range),
                _ if MARGIN => next_margin(*range),
                _ => next_distance(*range, longest),
            };
            let own_beta = if subject.mv.is_some() { Self::later(&node, beta - lead) } else { beta - lead };
            let bound = self.null_window_search(&node, own_beta, 0)?;
            let lifted = lift(&node, bound).clamp(range.0, range.1);
            *(if bound >= own_beta { &mut range.0 } else { &mut range.1 }) = lifted;
        }
        Ok(())
    }
}

/// Who wins, and then whether the winner can do better than its bound.
fn next_step((lower, upper): Range) -> i32 {
    if lower > 0 { lower + 1 } else { upper.min(1) }
}

/// Who wins is settled first, since a limit may leave no time for the rest.
fn next_margin((lower, upper): Range) -> i32 {
    if lower <= 0 && 0 <= upper { upper.min(1) } else { (lower + upper).div_euclid(2) + 1 }
}

/// Short wins are far cheaper to rule out than long ones, so the range is eaten from both its ends.
fn next_distance((lower, upper): Range, longest: i32) -> i32 {
    /// How many plies further than twice the last a search may reach.
    const STRIDE: i32 = 12;
    if lower + 1 == upper {
        return upper;
    }
    // On this scale a draw is 0, and a win on the last possible ply is 1.
    let scaled = |score: i32| score.signum() * (longest + 1 - (WIN - score.abs())).max(0);
    let (lower, upper) = (scaled(lower), scaled(upper));
    let reach = |end: i32| (end / 2).max(end - (longest + 1 - end) - STRIDE);
    let middle = (lower + upper).div_euclid(2);
    let above = match () {
        _ if middle <= 0 && lower < 0 => middle.min(-reach(-lower)),
        _ if middle >= 0 => middle.max(reach(upper)),
        _ => middle,
    };
    let beta = above.clamp(lower, (upper - 1).max(lower)) + 1;
    beta.signum() * (WIN - (longest + 1 - beta.abs()))
}
