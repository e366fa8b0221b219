//! Racing: the moves' results over the same deals, and the dropping of those that have fallen behind.

use crate::sort::InsertionSort;

/// What a move came to in one deal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Return {
    /// From 0 to 1, or a payoff.
    pub(crate) worth: f64,
    pub(crate) points: f64,
}

impl Return {
    /// The worth, with the points deciding between moves that are otherwise level.
    pub(crate) fn utility(self) -> f64 {
        self.worth + 1e-4 * self.points.clamp(-200.0, 200.0)
    }
}

pub(crate) struct Race {
    /// The places of the moves that are still tried.
    pub(crate) live: Vec<usize>,
    /// The others, with how far each was behind the best when it was dropped, the nearest first.
    dropped: Vec<(usize, Return)>,
    sums: Vec<Return>,
    /// For each pair of moves, the sum of the squares of their differences.
    squares: Vec<f64>,
    weight: f64,
    pub(crate) rounds: u64,
}

impl Race {
    pub(crate) fn new(moves: usize) -> Self {
        let (sums, squares) = (vec![Return::default(); moves], vec![0.0; moves * moves]);
        Self { live: (0..moves).collect(), dropped: Vec::new(), sums, squares, weight: 0.0, rounds: 0 }
    }

    /// Adds one deal, with a return for each live move.
    pub(crate) fn add(&mut self, returns: &[Return], weight: f64) {
        for (&place, own) in self.live.iter().zip(returns) {
            self.sums[place].worth += weight * own.worth;
            self.sums[place].points += weight * own.points;
            for (&other, theirs) in self.live.iter().zip(returns) {
                self.squares[place * self.sums.len() + other] +=
                    weight * (own.utility() - theirs.utility()).powi(2);
            }
        }
        (self.weight, self.rounds) = (self.weight + weight, self.rounds + 1);
    }

    /// Successive elimination: drops the moves that are unlikely to beat the best by anything that matters, but
    /// keeps `keep`. Returns whether the choice is then clear. `span` is how far the best worth lies from the worst.
    pub(crate) fn eliminate(&mut self, keep: usize, span: f64) -> bool {
        /// How many standard errors make it unlikely, and what share of a game does not matter.
        const ERRORS: f64 = 2.2;
        const INDIFFERENCE: f64 = 0.004;
        let ranked = self.ranked();
        let ((best, lead), rounds) = (ranked[0], self.rounds as f64);
        let mut is_clear = true;
        for (rank, &(place, own)) in ranked[..self.live.len()].iter().enumerate().skip(1).rev() {
            let gap = lead.utility() - own.utility();
            // Two moves that have never differed still may, so one difference is counted in.
            let variance =
                (self.squares[best * self.sums.len() + place] + span * span) / self.weight - gap * gap;
            if gap + INDIFFERENCE * span < ERRORS * (variance.max(0.0) / rounds).sqrt() {
                is_clear = false;
            } else if rank >= keep {
                self.live.retain(|&live| live != place);
                let behind = Return { worth: lead.worth - own.worth, points: lead.points - own.points };
                self.dropped.push((place, behind));
            }
        }
        self.dropped.insertion_sort_by(|a, b| a.1.utility().total_cmp(&b.1.utility()));
        is_clear
    }

    /// Every move's mean return: the live ones first, and the best first among them.
    pub(crate) fn ranked(&self) -> Vec<(usize, Return)> {
        let weight = self.weight.max(f64::MIN_POSITIVE);
        let mean = |sum: Return| Return { worth: sum.worth / weight, points: sum.points / weight };
        let mut ranked: Vec<_> = self.live.iter().map(|&place| (place, mean(self.sums[place]))).collect();
        ranked.insertion_sort_by(|a, b| b.1.utility().total_cmp(&a.1.utility()));
        let (best, last) = (ranked[0].1, ranked[ranked.len() - 1].1);
        ranked.extend(self.dropped.iter().map(|&(place, behind)| {
            let worth = (best.worth - behind.worth).min(last.worth);
            (place, Return { worth, points: best.points - behind.points })
        }));
        ranked
    }
}
