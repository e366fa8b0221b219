//! The map in text, with the state of both sides and the orders that are open.

use igrok::{Diagram, Game, Ground, Ink, Turn, Viewpoint};

use super::order::forms;
use super::rules::{ATTACKER, DEFENDER};
use super::{Effect, Hex, Order, Phase, Position, Side, Siege, Target, Unit, UnitKind, Weapon};

/// The characters from one column to the next. A hex is two lines high: its contents, then its south side.
const PITCH: usize = 5;
/// The characters left of the map, for the rows' numbers.
const MARGIN: usize = 3;
/// The hexes this near to the cybertank show their names.
const NAMED: u8 = 3;
/// The width that lists wrap at.
const WIDTH: usize = 78;

type Cell = (char, Ink, Ground);

pub(super) fn draw(game: &Siege, position: &Position, viewpoint: &Viewpoint<Order>) -> Diagram {
    let mut diagram = Diagram::default();
    if !viewpoint.small {
        for line in canvas(game, position, viewpoint) {
            let len = line.iter().rposition(|cell| cell.0 != ' ').map_or(0, |last| last + 1);
            for run in line[..len].chunk_by(|one, other| (one.1, one.2) == (other.1, other.2)) {
                diagram.paint(&run.iter().map(|cell| cell.0).collect::<String>(), run[0].1, run[0].2);
            }
            diagram.end_row();
        }
        diagram
            .faint("<CT> cybertank  ### crater  \\__/ ridge  * disabled  + in the cybertank's hex")
            .end_row();
        roster(&mut diagram, position);
    }
    cybertank(&mut diagram, position);
    if !viewpoint.small && game.turn(position) != Turn::Over {
        prompt(&mut diagram, game, position);
    }
    diagram
}

fn canvas(game: &Siege, position: &Position, viewpoint: &Viewpoint<Order>) -> Vec<Vec<Cell>> {
    let map = game.map();
    let (width, height) = (MARGIN + PITCH * usize::from(map.columns()) + 1, 2 * usize::from(map.rows()) + 3);
    let mut canvas = vec![vec![(' ', Ink::Plain, Ground::Bare); width]; height];
    let mut put = |(x, y): (usize, usize), text: &str, ink, ground| {
        canvas[y][x..].iter_mut().zip(text.chars()).for_each(|(cell, c)| *cell = (c, ink, ground));
    };
    let spot = |hex: Hex| {
        let (column, row) = (usize::from(hex.column()), usize::from(hex.row()));
        (MARGIN + PITCH * (column - 1) + 1, 2 * row + (column + 1) % 2)
    };
    for column in 1..=usize::from(map.columns()) {
        put((MARGIN + PITCH * (column - 1) + 2, 0), &format!("{column:02}"), Ink::Faint, Ground::Bare);
    }
    for row in 1..=usize::from(map.rows()) {
        put((0, 2 * row), &format!("{row:02}"), Ink::Faint, Ground::Bare);
    }
    for &(hex, side) in map.ridges() {
        let (x, y) = spot(hex);
        let (at, text) = match side {
            Side::North => ((x, y - 1), "____"),
            Side::NorthEast => ((x + 4, y), "\\"),
            Side::SouthEast => ((x + 4, y + 1), "/"),
            Side::South => ((x, y + 1), "____"),
            Side::SouthWest => ((x - 1, y + 1), "\\"),
            Side::NorthWest => ((x - 1, y), "/"),
        };
        put(at, text, Ink::Plain, Ground::Bare);
    }
    map.craters().iter().for_each(|&hex| put(spot(hex), "###", Ink::Plain, Ground::Bare));

    let tank = position.tank.hex;
    for hex in map.hexes() {
        let is_marked = position.target == Some(Target::Unit(hex))
            || matches!(viewpoint.last_move, Some(Order::Step(to) | Order::Move { to, .. } | Order::Place { hex: to, .. }) if to == hex);
        let is_named = match tank {
            Some(tank) => tank.distance(hex) <= NAMED,
            None => position.phase == Phase::Drive && !position.tank.has_left && hex.row() == map.rows(),
        };
        let (text, ink) = match position.unit_at(hex) {
            Some(_) if tank == Some(hex) => ("<CT+".to_owned(), Ink::Seat(ATTACKER)),
            None if tank == Some(hex) => ("<CT>".to_owned(), Ink::Seat(ATTACKER)),
            Some(unit) => (format!("[{}]{}", letter(unit), star(unit)), Ink::Seat(DEFENDER)),
            None if is_named => (hex.to_string(), Ink::Faint),
            None => (" .".to_owned(), Ink::Faint),
        };
        put(spot(hex), &text, ink, if is_marked { Ground::Marked } else { Ground::Bare });
    }
    canvas
}

fn letter(unit: Unit) -> char {
    ['P', 'A', 'H', 'R', 'V', char::from(b'0' + unit.squads)][unit.kind as usize]
}

fn star(unit: Unit) -> &'static str {
    if unit.is_disabled() { "*" } else { "" }
}

/// A line for each kind of defender, with its figures and its hexes.
fn roster(diagram: &mut Diagram, position: &Position) {
    for kind in UnitKind::ALL {
        let units: Vec<Unit> = position.units().iter().copied().filter(|unit| unit.kind == kind).collect();
        let Some(&first) = units.first() else { continue };
        let (attack, range, defence, speed) = (kind.attack(), kind.range(), kind.defence(), kind.speed());
        let letter = if kind == UnitKind::Infantry { 'n' } else { letter(first) };
        let head = format!(
            "[{letter}] {:8} attack {attack} range {range} defence {defence} move {speed}:",
            kind.name()
        );
        let word = |unit: &Unit| match kind {
            UnitKind::Infantry => format!("{}/{}", unit.hex, unit.squads),
            _ => format!("{}{}", unit.hex, star(*unit)),
        };
        list(diagram, &head, units.iter().map(word));
    }
}

fn cybertank(diagram: &mut Diagram, position: &Position) {
    let tank = &position.tank;
    let place = tank.hex.map_or(String::new(), |hex| format!(" {hex}"));
    let head = format!("<CT>{place} treads {}/{} speed {}", tank.treads, tank.full_treads, tank.speed());
    list(
        diagram,
        &head,
        Weapon::ALL.into_iter().map(|weapon| format!(" {} {}", weapon.name(), tank.count(weapon))),
    );
}

/// The phase, what may still act in it, the odds, and the forms of its orders.
fn prompt(diagram: &mut Diagram, game: &Siege, position: &Position) {
    let (tank, forces) = (&position.tank, game.forces());
    let head = format!("Turn {}, {}:", position.turn, position.phase.name());
    let mut orders = Vec::new();
    game.moves(position, &mut orders);
    let mut open: Vec<String> = match position.phase {
        Phase::Setup => vec![format!(
            "{} vehicle points and {} squads left; rows 1-{}, with up to {} attack beyond row {}",
            u16::from(forces.vehicle_points) - position.total(|unit| unit.kind.cost()),
            u16::from(forces.squads) - position.count(UnitKind::Infantry),
            game.map().forward(),
            forces.forward_strength,
            game.map().rear(),
        )],
        Phase::Drive => vec![format!("{} of {} points left", tank.points(), tank.speed())],
        _ => orders.iter().filter_map(|&order| actor(position, order)).collect(),
    };
    open.dedup();
    list(diagram, &head, open.into_iter());

    if let Some(attack) = position.attack() {
        let percent = |effect| (100 * u16::from(attack.odds.faces(effect)) + 3) / 6;
        let (destroyed, disabled) = (percent(Effect::Destroy), percent(Effect::Disable));
        let chances = match attack.target {
            Target::Treads => format!("{destroyed}% to take {} tread units", attack.strength),
            Target::Weapon(_) => format!("{destroyed}% destroyed"),
            Target::Unit(hex) => match position.unit_at(hex) {
                Some(unit) if unit.is_frail() => format!("{}% destroyed", 100 - percent(Effect::Miss)),
                Some(unit) if unit.kind == UnitKind::Infantry => {
                    format!("{destroyed}% destroyed, {disabled}% loses a squad")
                }
                _ => format!("{destroyed}% destroyed, {disabled}% disabled"),
            },
        };
        let line =
            format!("Attack of {} on {}, odds {}: {chances}", attack.strength, attack.target, attack.odds);
        diagram.text(&line).end_row();
    }
    diagram.faint(&format!("Orders: {}", forms(position))).end_row();
}

/// Who carries an order out: a weapon with its target, or a defender.
fn actor(position: &Position, order: Order) -> Option<String> {
    match order {
        Order::Aim { weapon, at, .. } => {
            Some(Order::Aim { weapon, at, count: position.tank.ready(weapon) }.text(position))
        }
        Order::Move { from, .. } | Order::Join { from, .. } => Some(from.to_string()),
        _ => None,
    }
}

fn list(diagram: &mut Diagram, head: &str, words: impl Iterator<Item = String>) {
    let mut line = head.to_owned();
    for word in words {
        if line.len() + 1 + word.len() > WIDTH {
            diagram.text(&std::mem::replace(&mut line, "   ".to_owned())).end_row();
        }
        line = format!("{line} {word}");
    }
    diagram.text(&line).end_row();
}
