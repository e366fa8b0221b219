//! What the policy sees of a move: a cell in each of some small tables, from the mover's tiles and the table alone.
//!
//! Policy files depend on what each cell means, so a change here needs a new version of their format.

use crate::domino::position::{Position, end_of};
use crate::domino::tile::{Tally, Tile, Tiles};

/// Each table's name and size.
pub(super) const TABLES: [(&str, usize); 11] = [
    ("end-by-role", 4 * 4 * 28),
    ("end-by-double", 4 * 3 * 28),
    ("signs-by-role", 4 * 4 * 27),
    ("signs-by-unseen", 4 * 4 * 27),
    ("pips", 2 * 4 * 13),
    ("covered", 5 * 3 * 28),
    ("owner", 5 * 4 * 4),
    ("variety", 7 * 8),
    ("next-may-play", 7 * 8),
    ("own-may-play", 4 * 3 * 4),
    ("fish", 1 + 2 * 9),
];

/// Where each table starts among all the cells, and where the last one ends.
pub(super) const STARTS: [usize; 12] = {
    let (mut starts, mut table) = ([0; 12], 0);
    while table < TABLES.len() {
        starts[table + 1] = starts[table] + TABLES[table].1;
        table += 1;
    }
    starts
};

/// What is the same for all the moves of one turn.
pub(super) struct Outlook<'a> {
    position: &'a Position,
    hand: Tiles,
    unseen: Tiles,
    unseen_tally: Tally,
    /// The tile counts, the passes and the numbers exposed, from the mover on round the table.
    counts: [usize; 4],
    voids: [u8; 4],
    exposed: [u8; 4],
    /// Who would go out first if nobody passed.
    role: usize,
    stage: usize,
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub(super) fn new(position: &'a Position, hand: Tiles) -> Self {
        let turned = |all| u32::from_le_bytes(all).rotate_right(8 * u32::from(position.mover)).to_le_bytes();
        let (counts, unseen) =
            (turned(position.counts).map(usize::from), Tiles::ALL - position.played - hand);
        Self {
            position,
            hand,
            unseen,
            unseen_tally: unseen.tally(),
            counts,
            voids: turned(position.voids),
            exposed: turned(position.exposed),
            role: (0..4).fold(usize::MAX, |least, seat| least.min(4 * counts[seat] + seat)) % 4,
            stage: counts[0].saturating_sub(2) / 2,
        }
    }

    /// Calls `cell` with each cell of a move. A lead is given by its two numbers.
    #[inline(always)]
    pub(super) fn cells(&self, from: u8, to: u8, mut cell: impl FnMut(usize)) {
        let Self { position, counts, role, stage, .. } = *self;
        let (is_lead, is_double, end) = (position.laid == 0, from == to, end_of(position.ends, from));
        let (rest, other) =
            (self.hand - Tile::of(from, to), if is_lead { from } else { position.ends[1 - end] });
        let own = rest.tally();
        let unseen = |number| usize::from(self.unseen_tally.of(number).min(6));
        let shares = |number| 7 * usize::from(own.of(number).min(3)) + unseen(number);
        let double = |number| {
            let tile = Tile::of(number, number);
            usize::from(rest.contains(tile)) + 2 * usize::from(self.unseen.contains(tile))
        };

        // The numbers left showing: the new one, the old one, one at both ends, or those of a lead.
        let mut showing = |kind: usize, number: u8| {
            let sign =
                |seat: usize| (2 * (self.voids[seat] >> number & 1)).max(self.exposed[seat] >> number & 1);
            let signs = usize::from(9 * sign(1) + 3 * sign(2) + sign(3));
            cell(STARTS[0] + (4 * kind + role) * 28 + shares(number));
            cell(STARTS[1] + (3 * kind + double(number)) * 28 + shares(number));
            cell(STARTS[2] + (4 * kind + role) * 27 + signs);
            cell(STARTS[3] + (4 * kind + unseen(number).saturating_sub(1).min(3)) * 27 + signs);
        };
        showing(if is_lead { 3 } else { 2 * usize::from(to == other) }, to);
        if to != other {
            showing(if is_lead { 3 } else { 1 }, other);
        }

        let danger = counts[1].min(counts[3]).clamp(1, 4) - 1;
        cell(STARTS[4] + (4 * usize::from(is_double) + danger) * 13 + usize::from(from + to));
        if is_double || !is_lead {
            let kind = if is_double { 3 + usize::from(is_lead) } else { double(from) };
            cell(STARTS[5] + (3 * kind + stage) * 28 + shares(from));
        }
        let owner =
            if is_lead { 4 } else { usize::from(position.owners[end].wrapping_sub(position.mover) % 4) };
        cell(STARTS[6] + (4 * owner + role) * 4 + 2 * usize::from(is_double) + usize::from(from == other));
        cell(STARTS[7] + (counts[0] - 1) * 8 + own.numbers());

        let joint = Tile::of(to, other);
        let fits = |tiles: Tiles, tally: Tally, voids: u8| {
            let open = |number: u8| tally.of(number) * (!voids >> number & 1);
            let twice = u8::from(tiles.contains(joint)) * (!voids >> to & !voids >> other & 1);
            usize::from(if to == other { open(to) } else { open(to) + open(other) - twice })
        };
        cell(
            STARTS[8]
                + (counts[1].max(1) - 1) * 8
                + fits(self.unseen, self.unseen_tally, self.voids[1]).min(7),
        );
        cell(STARTS[9] + (3 * role + stage) * 4 + fits(rest, own, 0).min(3));

        let left = (self.unseen | rest) & Tiles::suit(to);
        if to != other || !(left - joint).is_empty() {
            return cell(STARTS[10]);
        }
        let others = (counts[1] + counts[2] + counts[3]) as i32;
        let expected = i32::from(self.unseen_tally.pips()) * (others - 2 * counts[2] as i32) / others;
        let lead = (expected - i32::from((rest - joint).pips()) + 18).clamp(0, 35) / 4;
        cell(STARTS[10] + 1 + 9 * usize::from(left.is_empty()) + lead as usize);
    }
}
