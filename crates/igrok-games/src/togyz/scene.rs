//! What the board in the browser is drawn from: the pits, what the last move did, and the final count.

use igrok::{Game, History, Seat, Step};
use serde_json::{Value, json};

use super::Position;

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

/// Pits are counted round the board from 0: the first seat's, then the second's.
pub(super) fn scene<G, const PITS: usize>(history: &History<G>) -> Value
where
    G: Game<State = Position<PITS>, Move = super::Pit>,
{
    let now = history.state();
    let tuzdyk = |seat: Seat| Some(usize::from(now.tuzdyk(seat)?) - 1 + PITS * usize::from(1 - seat.0));
    let sowing = || {
        let Step::Move(pit) = *history.steps().last()? else { return None };
        let before = &history.states()[history.steps().len() - 1];
        let (seat, place) = (history.game().turn(before).seat()?, usize::from(pit.number()) - 1);
        let (from, stones) = (place + PITS * usize::from(seat.0), usize::from(before.row(seat)[place]));
        // The first stone goes back into its pit, unless it is the only one.
        let first = from + usize::from(stones == 1);
        let landing = before.landing(place);
        let gain =
            |own: Seat| now.kazan(own) - before.kazan(own) - if own == seat { landing.taken } else { 0 };
        Some(json!({
            "from": from,
            "into": (first..first + stones).map(|pit| pit % (2 * PITS)).collect::<Vec<_>>(),
            "taken": landing.taken,
            "tuzdyk": landing.makes_tuzdyk(),
            "tolls": SEATS.map(gain),
        }))
    };
    // Unless a full kazan has ended the game, each side adds the stones of its own row.
    let is_swept = history.ending().is_some() && history.game().final_rule(now) != "kazan";
    json!({
        "pits": SEATS.iter().flat_map(|&seat| now.row(seat)).collect::<Vec<_>>(),
        "kazans": SEATS.map(|seat| now.kazan(seat)),
        "tuzdyks": SEATS.map(tuzdyk),
        "sowing": sowing(),
        "swept": is_swept.then(|| SEATS.map(|seat| now.row(seat).iter().sum::<u8>())),
    })
}
