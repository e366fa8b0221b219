//! The rules of togyzkumalak and bestemshe.
//!
//! A row is one 128-bit number with a byte for each pit. A pit never holds more than 162 stones, so bytes
//! never carry, and sowing is one addition for each row however many stones there are.

use igrok::{Ending, Game, Outcome, Seat};

/// A sowing game with `PITS` pits a side: 9 for [`Togyz`](super::Togyz), 5 for [`Bestemshe`](super::Bestemshe).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing<const PITS: usize>;

/// A move: one of the mover's pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit(pub(super) u8);

impl Pit {
    /// The pit's number, counted from 1 at its owner's left.
    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

/// A position. Inside, each pair has the mover's part first, and the parts change places after every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<const PITS: usize> {
    pub(super) rows: [u128; 2],
    pub(super) kazans: [u8; 2],
    /// The index of the pit that each side owns in the other's row, or `NO_PIT`.
    pub(super) tuzdyks: [u8; 2],
    pub(super) mover: u8,
    /// Plies since a kazan last grew. Kazans never shrink, so nothing older can come again.
    pub(super) calm_plies: u16,
}

/// A byte of a row that is always empty, so that "no tuzdyk" needs no test.
pub(super) const NO_PIT: u8 = 15;

/// What a move's last stone does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landing {
    /// The index of the opponent's pit that it falls in, or `NO_PIT` if it falls in the mover's row.
    pub(super) pit: u8,
    /// The stones that the mover takes from that pit.
    pub(super) taken: u8,
}

impl Landing {
    /// Captures are even, so an odd haul is the three stones of a new tuzdyk.
    #[inline(always)]
    pub(super) fn makes_tuzdyk(self) -> bool {
        self.taken == 3
    }
}

impl<const PITS: usize> Sowing<PITS> {
    pub(super) const HAS_TUZDYK: bool = {
        assert!(PITS == 9 || PITS == 5, "there are games of nine pits and of five");
        PITS == 9
    };
    pub(super) const STONES: usize = 2 * PITS * PITS;
    const RING: usize = 2 * PITS;
    /// One stone in each pit of a row.
    pub(super) const ONES: u128 = (u128::MAX / 255) >> (128 - 8 * PITS);

    /// For a starting pit and a hand of less than a lap: the stones that fall in the mover's row and in the other.
    const SPANS: &'static [[[u128; 2]; 18]; PITS] = &{
        let mut spans = [[[0; 2]; 18]; PITS];
        let mut index = 0;
        while index < PITS * Self::RING {
            let (pit, hand) = (index / Self::RING, index % Self::RING);
            if hand > 0 {
                let last = (pit + hand) % Self::RING;
                spans[pit][hand] = spans[pit][hand - 1];
                spans[pit][hand][last / PITS] += 1 << (8 * (last % PITS));
            }
            index += 1;
        }
        spans
    };

    /// For a starting pit and its stones: the opponent's pit that the last one falls in, and how many fall
    /// there in all. Where it falls at home they are `NO_PIT` and 1, which can take nothing.
    const REACH: &'static [[[u8; 2]; 256]; PITS] = &{
        let mut reach = [[[NO_PIT, 1]; 256]; PITS];
        let mut index = 0;
        while index < PITS * 256 {
            let (pit, stones) = (index / 256, index % 256);
            let last = (pit + hand(stones)) % Self::RING;
            if stones > 0 && last >= PITS {
                reach[pit][stones] = [(last - PITS) as u8, (hand(stones) / Self::RING + 1) as u8];
            }
            index += 1;
        }
        reach
    };
}

/// How many of a pit's stones are sown: one stays behind, unless it is alone.
#[inline(always)]
pub(super) const fn hand(stones: usize) -> usize {
    if stones > 1 { stones - 1 } else { 1 }
}

/// The stones in a pit of a row.
#[inline(always)]
pub(super) fn stones_in(row: u128, pit: usize) -> u8 {
    // WebAssembly shifts 128 bits by a call of its library.
    if cfg!(target_family = "wasm") {
        return row.to_le_bytes()[pit & 15];
    }
    (row >> (8 * (pit & 15))) as u8
}

/// A row with stones in one pit.
#[inline(always)]
fn only_in(pit: usize, stones: u8) -> u128 {
    if cfg!(target_family = "wasm") {
        let half = u128::from(u64::from(stones) << (8 * (pit & 7)));
        return if pit & 8 == 0 { half } else { half << 64 };
    }
    u128::from(stones) << (8 * (pit & 15))
}

/// Empties a pit of a row and returns its stones.
#[inline(always)]
fn scoop(row: &mut u128, pit: u8) -> u8 {
    let stones = stones_in(*row, pit.into());
    *row &= !only_in(pit.into(), 0xFF);
    stones
}

impl<const PITS: usize> Position<PITS> {
    /// The stones in a seat's pits, from its pit 1.
    pub fn row(&self, seat: Seat) -> [u8; PITS] {
        let bytes = self.rows[self.side(seat)].to_le_bytes();
        std::array::from_fn(|pit| bytes[pit])
    }

    /// The stones in a seat's kazan.
    pub fn kazan(&self, seat: Seat) -> u8 {
        self.kazans[self.side(seat)]
    }

    /// The number of the opponent's pit that a seat owns.
    pub fn tuzdyk(&self, seat: Seat) -> Option<u8> {
        Some(self.tuzdyks[self.side(seat)]).filter(|&pit| pit != NO_PIT).map(|pit| pit + 1)
    }

    /// A seat's place in the pairs: 0 for the mover.
    #[inline(always)]
    pub(super) fn side(&self, seat: Seat) -> usize {
        usize::from(seat.0 != self.mover)
    }

    /// The stones in a side's row.
    #[inline(always)]
    pub(super) fn stones(&self, side: usize) -> i32 {
        let row = self.rows[side];
        i32::from(((row as u64).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8 + (row >> 64) as u8)
    }

    /// What the last stone from one of the mover's pits would do. An empty pit takes nothing.
    #[inline(always)]
    pub(super) fn landing(&self, from: usize) -> Landing {
        let [pit, added] = Sowing::<PITS>::REACH[from][usize::from(stones_in(self.rows[0], from))];
        let stones = stones_in(self.rows[1], pit.into()) + added;
        let [own, other] = self.tuzdyks;
        let tuzdyk = Sowing::<PITS>::HAS_TUZDYK
            & (stones == 3)
            & (own == NO_PIT)
            & (pit != other)
            & (usize::from(pit) < PITS - 1);
        let capture = stones.is_multiple_of(2) & (pit != own);
        Landing { pit, taken: if capture | tuzdyk { stones } else { 0 } }
    }

    /// A bit for each of the mover's pits that takes something.
    #[inline(always)]
    pub(super) fn taking(&self) -> u32 {
        let odd = top_bits(self.rows[1] << 7);
        // A pit becomes even if an odd number falls on an odd one, or an even number on an even one.
        let targets = odd << 16 | !odd & 0x1FF & !(1 << self.tuzdyks[0]);
        let mut bits = 0;
        for from in 0..PITS {
            let [pit, added] = Sowing::<PITS>::REACH[from][usize::from(stones_in(self.rows[0], from))];
            bits |= (targets >> ((added << 4 | pit) & 31) & 1) << from;
        }
        if Sowing::<PITS>::HAS_TUZDYK && self.tuzdyks[0] == NO_PIT {
            for from in 0..PITS {
                bits |= u32::from(self.landing(from).makes_tuzdyk()) << from;
            }
        }
        bits
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        usize::from(self.kazans[0].max(self.kazans[1])) > Sowing::<PITS>::STONES / 2
    }

    /// A seat's lead in the kazans.
    #[inline(always)]
    pub(super) fn lead(&self, seat: Seat) -> i32 {
        let side = self.side(seat);
        i32::from(self.kazans[side]) - i32::from(self.kazans[1 - side])
    }

    /// Whether so few stones are left that the race of waiting moves decides.
    pub(super) fn is_late(&self) -> bool {
        5 * (self.stones(0) + self.stones(1)) <= 2 * Sowing::<PITS>::STONES as i32
    }

    /// A seat's lead if each side added its own row to its kazan.
    #[inline(always)]
    fn swept_lead(&self, seat: Seat) -> i32 {
        let side = self.side(seat);
        self.lead(seat) + self.stones(side) - self.stones(1 - side)
    }

    #[inline(always)]
    pub(super) fn hand_over(&mut self) {
        self.rows = [self.rows[1], self.rows[0]];
        self.kazans = [self.kazans[1], self.kazans[0]];
        self.tuzdyks = [self.tuzdyks[1], self.tuzdyks[0]];
        self.mover ^= 1;
    }
}

impl<const PITS: usize> Game for Sowing<PITS> {
    type State = Position<PITS>;
    type Move = Pit;

    fn start(&self) -> Position<PITS> {
        Position {
            rows: [Self::ONES * PITS as u128; 2],
            kazans: [0; 2],
            tuzdyks: [NO_PIT; 2],
            mover: 0,
            calm_plies: 0,
        }
    }

    /// Only the mover's empty row ends the game: the other may yet be fed.
    #[inline(always)]
    fn turn(&self, position: &Position<PITS>) -> igrok::Turn {
        if position.is_won() || position.rows[0] == 0 {
            igrok::Turn::Over
        } else {
            igrok::Turn::Seat(Seat(position.mover))
        }
    }

    #[inline(always)]
    fn moves(&self, position: &Position<PITS>, moves: &mut Vec<Pit>) {
        push_pits(moves, filled(position.rows[0]));
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position<PITS>, _scratch: &mut Vec<Pit>) -> usize {
        filled(position.rows[0]).count_ones() as usize
    }

    #[inline(always)]
    fn play(&self, position: &mut Position<PITS>, Pit(from): Pit) {
        let from = usize::from(from);
        let landing = position.landing(from);
        let before = position.kazans;

        let hand = hand(usize::from(stones_in(position.rows[0], from)));
        let (laps, [home, away]) =
            (Self::ONES * (hand / Self::RING) as u128, Self::SPANS[from][hand % Self::RING]);
        let mut own = position.rows[0] - only_in(from, hand as u8) + laps + home;
        let mut other = position.rows[1] + laps + away;

        if Self::HAS_TUZDYK {
            position.kazans[0] += scoop(&mut other, position.tuzdyks[0]);
            position.kazans[1] += scoop(&mut own, position.tuzdyks[1]);
            if landing.makes_tuzdyk() {
                position.tuzdyks[0] = landing.pit;
            }
        }
        position.kazans[0] += landing.taken;
        other -= only_in(landing.pit.into(), landing.taken);

        position.rows = [own, other];
        position.calm_plies =
            if position.kazans == before { position.calm_plies.saturating_add(1) } else { 0 };
        position.hand_over();
    }

    /// The margin in stones. A full kazan wins as it stands; at atsyrau the stones left are counted too.
    #[inline(always)]
    fn payoff(&self, position: &Position<PITS>, seat: Seat) -> i32 {
        if position.is_won() { position.lead(seat) } else { position.swept_lead(seat) }
    }

    #[inline(always)]
    fn key(&self, position: &Position<PITS>) -> u64 {
        let mix = |a: u64, b: u64| {
            let product = igrok::wide_product(a, b);
            product as u64 ^ (product >> 64) as u64
        };
        let Position { rows: [own, other], kazans, tuzdyks, mover, .. } = *position;
        let rest =
            [(own >> 64) as u8, (other >> 64) as u8, kazans[0], kazans[1], tuzdyks[0], tuzdyks[1], mover, 0];
        let rows = mix(own as u64 ^ 0xA076_1D64_78BD_642F, other as u64 ^ 0xE703_7ED1_A0B4_28DB);
        mix(rows ^ 0x8EBC_6AF0_9C88_C6E3, u64::from_le_bytes(rest) ^ 0x5899_65CC_7537_4CC3)
    }

    fn final_rule(&self, position: &Position<PITS>) -> &'static str {
        match position.rows {
            _ if position.is_won() => "kazan",
            [0, 0] => "even-kazans",
            _ => "atsyrau",
        }
    }

    /// A position comes again only if stones go all the way round, and none gets past a tuzdyk.
    #[inline(always)]
    fn reversible_plies(&self, position: &Position<PITS>) -> usize {
        if position.tuzdyks == [NO_PIT; 2] { usize::from(position.calm_plies) } else { 0 }
    }

    /// A house rule, since the published rules have none: at the third occurrence each side keeps its row.
    #[inline(always)]
    fn adjudicate(&self, position: &Position<PITS>, repeats: usize) -> Option<Ending> {
        (repeats >= 2).then(|| Ending::new(Outcome::by_margin(position.swept_lead(Seat(0))), "repetition"))
    }

    #[inline(always)]
    fn pretend_pass(&self, position: &Position<PITS>) -> Option<Position<PITS>> {
        let mut passed = Position { calm_plies: 0, ..*position };
        passed.hand_over();
        (passed.rows[0] != 0).then_some(passed)
    }
}

/// A bit for each pit of a row that has stones.
#[inline(always)]
pub(super) fn filled(row: u128) -> u32 {
    // Adding 127 carries into the top bit of any byte whose other bits are not all zero.
    const LOW: u128 = u128::MAX / 255 * 127;
    top_bits(((row & LOW) + LOW) | row)
}

/// The top bit of each of a row's nine bytes, gathered together.
#[inline(always)]
fn top_bits(row: u128) -> u32 {
    let tops = row as u64 >> 7 & 0x0101_0101_0101_0101;
    (tops.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32 | ((row >> 71) as u32 & 1) << 8
}

/// Appends the pit of each set bit.
#[inline(always)]
pub(super) fn push_pits(moves: &mut Vec<Pit>, mut bits: u32) {
    while bits != 0 {
        moves.push(Pit(bits.trailing_zeros() as u8));
        bits &= bits - 1;
    }
}
