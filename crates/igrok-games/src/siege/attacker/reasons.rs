//! What the classic attacker says for its orders.

use igrok::Game;
use igrok::explain::{Figure, Kind, Reason};

use super::super::temper::Temper;
use super::super::wording::{hex, number, unit};
use super::super::{Order, Position, Siege};
use super::hexval::Scored;
use super::strategy::{Entry, Mode, Stop, Strategy};

/// How many other hexes an explanation gives the values of.
const RUNNERS_UP: usize = 2;

/// The values of the chosen path's hex, the mode and the current target, and the values of the runners-up.
pub(in super::super) fn path_reasons(
    game: &Siege,
    position: &Position,
    strategy: &Strategy,
    chosen: &Scored,
    all: &[Scored],
) -> Vec<Reason<Order>> {
    let valued = |name, scored: &Scored| {
        let value = scored.value;
        let parts = [
            ("attack", value.attack),
            ("damage", value.damage),
            ("target", value.target),
            ("extra", value.extra),
            ("total", value.total()),
        ];
        let figures = parts.map(|(name, value)| (name, Figure::Number(value.round() as i64)));
        Reason::new(
            Kind::Own(name, [&[hex(value.hex)], &figures[..]].concat()),
            &first_leg(game, position, scored),
        )
    };
    let mut reasons = vec![valued("hex", chosen)];
    let mut say = |name, figures| {
        reasons.push(Reason::new(Kind::Own(name, figures), &first_leg(game, position, chosen)))
    };
    if chosen.is_decisive {
        say(if chosen.path.leaves { "escape" } else { "post-in-reach" }, Vec::new());
    }
    let mode = match strategy.mode {
        Mode::Rush => "mode-rush",
        Mode::Lure => "mode-lure",
        Mode::Zigzag => "mode-zigzag",
        Mode::Divide => "mode-divide",
        Mode::Retreat => "mode-retreat",
    };
    say(mode, Vec::new());
    match strategy.stops[0] {
        Stop::Howitzer(at) => say("target-howitzer", vec![hex(at)]),
        Stop::Post(at) => say("target-post", vec![hex(at)]),
        Stop::Flank(at) => say("target-flank", vec![hex(at)]),
        Stop::Exit => {}
    }
    match strategy.entry {
        Some(Entry::Shortest) => say("entry-shortest", vec![hex(strategy.start)]),
        Some(Entry::OppositeCorner) => say("entry-corner", vec![hex(strategy.start)]),
        Some(Entry::FewestHovercraft) => say("entry-hovercraft", vec![hex(strategy.start)]),
        None => {}
    }
    let mut shown = vec![chosen.value.hex];
    for other in all {
        if shown.len() <= RUNNERS_UP && !shown.contains(&other.value.hex) {
            shown.push(other.value.hex);
            reasons.push(valued("runner-up", other));
        }
    }
    reasons
}

/// A path's orders, up to the first ram that needs the die, or the one that ends the game.
fn first_leg(game: &Siege, position: &Position, scored: &Scored) -> Vec<Order> {
    let (orders, mut position) = (scored.path.orders(position), position.clone());
    let goes_on = |&order: &Order| {
        let is_open = !position.rolling && !game.is_over(&position);
        is_open.then(|| game.play(&mut position, order)).is_some()
    };
    orders.into_iter().take_while(goes_on).collect()
}

/// The next attack's target and %HIT.
pub(in super::super) fn fire_reasons(
    game: &Siege,
    position: &Position,
    temper: &Temper,
    strategy: &Strategy,
) -> Kind {
    match super::next_mark(position, &super::marks(game, position, temper, strategy)) {
        Some(mark) => {
            Kind::Own("shot", vec![unit(mark.unit.kind), hex(mark.unit.hex), number("hit", mark.hit)])
        }
        None => Kind::Own("hold-fire", Vec::new()),
    }
}
