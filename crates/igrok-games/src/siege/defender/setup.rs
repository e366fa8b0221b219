//! Buying and placing a defence on any map.

use igrok::explain::Kind;

use super::super::unit::STACK;
use super::super::wording::number;
use super::super::{Hex, Order, Position, Siege, UnitKind, rules};

/// The twelfths of the vehicle points that go to howitzers, heavy tanks and rocket tanks. The rest buys hovercraft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Recipe([u16; 3]);

impl Recipe {
    /// A mixed force, then one of hovercraft, of artillery and of tanks.
    pub(in super::super) const ALL: [Self; 4] =
        [Self([4, 2, 2]), Self([0, 0, 0]), Self([8, 2, 2]), Self([0, 6, 6])];
}

/// The orders that complete the set-up, whatever has been placed so far.
pub(in super::super) fn orders(game: &Siege, position: &Position, Recipe(shares): Recipe) -> Vec<Order> {
    let (map, forces) = (game.map(), game.forces());
    let (mut position, mut orders) = (position.clone(), Vec::new());
    let share = |place: usize| u16::from(forces.vehicle_points) * shares[place] / 12;
    let (rear, forward) = (map.rear().max(1), map.forward());
    // Each kind with how many to have, its row, and the columns between two of them.
    let lines = [
        (UnitKind::Post, 1, 1, 0),
        (UnitKind::Howitzer, share(0) / 2, rear.div_ceil(2), 3),
        (UnitKind::Heavy, share(1), (rear + forward) / 2, 2),
        (UnitKind::Rocket, share(2), rear, 2),
        (UnitKind::Hover, u16::MAX, (rear + 2 * forward) / 3, 2),
        (UnitKind::Infantry, u16::MAX, rear, 1),
    ];
    for (kind, wanted, row, gap) in lines {
        while position.count(kind) < wanted {
            let placed = position.total(|unit| (unit.kind == kind).into());
            let middle = position.post().map_or(map.columns().div_ceil(2), Hex::column);
            // They fan out from the post's column, to the two sides in turn, in ranks of six.
            let aside = (gap * (placed % 6 / 2 * 2 + 1)).div_ceil(2) as u8;
            let column = if placed % 2 == 0 { middle.saturating_sub(aside) } else { middle + aside };
            let ideal = Hex::new(column.clamp(1, map.columns()), row).unwrap_or_default();
            let left = u16::from(forces.squads) - position.count(UnitKind::Infantry);
            let squads = if kind == UnitKind::Infantry { left.min(STACK.into()) as u8 } else { 1 };
            let place = |hex| Order::Place { kind, hex, squads };
            let open = map.camp().filter(|&hex| game.check(&position, place(hex)).is_ok());
            let Some(hex) = open.min_by_key(|hex| hex.distance(ideal)) else { break };
            rules::apply(&mut position, place(hex));
            orders.push(place(hex));
        }
    }
    orders.push(Order::End);
    orders
}

/// What the force will be once some orders are carried out.
pub(in super::super) fn reason(position: &Position, orders: &[Order]) -> Kind {
    let mut position = position.clone();
    orders.iter().for_each(|&order| rules::apply(&mut position, order));
    Kind::Own("set-up", UnitKind::ALL.map(|kind| number(kind.name(), position.count(kind))).to_vec())
}
