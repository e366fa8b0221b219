//! The walk. Each step waits for the one before, so it is kept to four loads and a minimum, with no branch.

use super::{Maze, Rule};

/// The bits of a cell's word, from the lowest: its own place, two for a rank among equals, one that is set for a
/// turn, and its count. The least of four neighbours' words then says where to go.
const WALL: u64 = u64::MAX;

/// A beetle on its way.
#[derive(Clone, Debug)]
pub struct Walk {
    cells: Vec<u64>,
    width: usize,
    place_bits: u32,
    rule: Rule,
    here: usize,
    exit: usize,
    /// The rank of the last step's direction.
    heading: u64,
    steps: u64,
    rng: oorandom::Rand32,
}

impl Walk {
    /// The beetle at the start. The seed is for [`Rule::Random`].
    pub fn new(maze: &Maze, seed: u64) -> Self {
        Self {
            cells: maze
                .walls
                .iter()
                .zip(0..)
                .map(|(&is_wall, place)| if is_wall { WALL } else { place })
                .collect(),
            width: maze.width,
            place_bits: maze.walls.len().ilog2() + 1,
            rule: maze.rule,
            here: maze.start,
            exit: maze.exit,
            heading: 0,
            steps: 0,
            rng: oorandom::Rand32::new(seed),
        }
    }

    /// Takes up to so many steps. Returns whether the beetle is at the exit.
    pub fn advance(&mut self, steps: u64) -> bool {
        // Each of these gives the ranks of the cells above, to the left, below and to the right.
        match self.rule {
            Rule::Classic => self.go(steps, |_| [0, 1, 2, 3]),
            Rule::Buglab => {
                self.go(steps, |heading| [2, 3, 0, 1].map(|rank| rank | u64::from(rank != heading) << 2))
            }
            Rule::Random => {
                let (mut rng, orders) = (self.rng, orders());
                self.go(steps, |_| orders[rng.rand_range(0..24) as usize]);
                self.rng = rng;
            }
        }
        self.here == self.exit
    }

    #[inline(always)]
    fn go(&mut self, steps: u64, mut ranks: impl FnMut(u64) -> [u64; 4]) {
        let (cells, width, bits, exit) = (&mut self.cells[..], self.width, self.place_bits, self.exit);
        let (mut here, mut heading, mut left) = (self.here, self.heading, steps);
        while here != exit && left > 0 {
            cells[here] += 8 << bits;
            let [up, back, down, on] = ranks(heading).map(|rank| rank << bits);
            let least = (cells[here - width] | up).min(cells[here - 1] | back);
            let least = least.min((cells[here + width] | down).min(cells[here + 1] | on));
            (here, heading, left) = ((least & ((1 << bits) - 1)) as usize, least >> bits & 3, left - 1);
        }
        (self.here, self.heading, self.steps) = (here, heading, self.steps + (steps - left));
    }

    /// The steps so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The beetle's column and row, from the top left.
    pub fn position(&self) -> (usize, usize) {
        (self.here % self.width, self.here / self.width)
    }

    /// Each row's counts, with `None` for a wall.
    pub fn visits(&self) -> Vec<Vec<Option<u64>>> {
        let count = |&cell: &u64| (cell != WALL).then(|| cell >> (self.place_bits + 3));
        self.cells.chunks(self.width).map(|row| row.iter().map(count).collect()).collect()
    }
}

/// The 24 ways to rank four things.
fn orders() -> Vec<[u64; 4]> {
    let all = (0..256).map(|code: u64| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    all.filter(|ranks| (0..4).all(|rank| ranks.contains(&rank))).collect()
}
