//! Togyzkumalak as people play it: what draws the eye to a move, and the levels.

use igrok::player::{People, Sight};
use igrok::{Game, History, Step};

use super::rules::{Pit, Position, Sowing, stones_in};

/// The weights come from the example `appeal`. Each sight is set so that its level keeps its strength, by which the
/// ratings in people's profiles are measured.
pub(super) const PEOPLE: People = People {
    sights: [
        Sight { nodes: 21, glances: 10, care: 10, whim: 200, trust: 1, lapses: 1_000 },
        Sight { nodes: 23, glances: 10, care: 10, whim: 118, trust: 2, lapses: 800 },
        Sight { nodes: 35, glances: 25, care: 25, whim: 70, trust: 6, lapses: 490 },
        Sight { nodes: 46, glances: 35, care: 35, whim: 53, trust: 9, lapses: 320 },
        Sight { nodes: 87, glances: 54, care: 57, whim: 38, trust: 14, lapses: 160 },
        Sight { nodes: 143, glances: 70, care: 80, whim: 33, trust: 20, lapses: 95 },
        Sight { nodes: 375, glances: 100, care: 180, whim: 27, trust: 41, lapses: 30 },
        Sight { nodes: 1_250, glances: 220, care: 550, whim: 22, trust: 96, lapses: 7 },
        Sight { nodes: 6_250, glances: 1_200, care: 3_300, whim: 20, trust: 350, lapses: 1 },
        Sight { nodes: 25_000, glances: 12_000, care: 24_000, whim: 20, trust: 1_100, lapses: 0 },
    ],
    appeal: &[48, 295, 152, -21, 72, 0, 29, 0, -14, -20, 18, -11, 1, -7, 21, -3, 42, -84, -234],
    dangers: 2,
    ratings: [330, 550, 770, 990, 1210, 1430, 1650, 1870, 2090, 2310],
};

pub(super) fn cues<const PITS: usize>(history: &History<Sowing<PITS>>, pit: Pit, cues: &mut Vec<f64>) {
    let (position, from) = (history.state(), usize::from(pit.0));
    let mut next = *position;
    history.game().play(&mut next, pit);
    let (stones, flag) = (usize::from(stones_in(position.rows[0], from)), |is_so: bool| f64::from(is_so));
    let stays_home = from + stones.max(2) - 1 < PITS;
    let late = f64::from(position.kazans[0] + position.kazans[1]) / Sowing::<PITS>::STONES as f64;
    let own = history.steps().iter().rev().nth(1);
    cues.extend([
        f64::from(position.landing(from).taken).sqrt(),
        flag(stays_home),
        flag(stays_home) * late,
        flag(stones == 1),
        flag(stones == 2),
        (stones as f64).sqrt(),
        from as f64 / PITS as f64,
        flag(from + 1 == PITS),
        flag(matches!(own, Some(&Step::Move(own)) if own.0 + 1 == pit.0)),
        // The dangers.
        f64::from(largest_capture(&next)).sqrt(),
        flag((0..PITS).any(|reply| stones_in(next.rows[0], reply) > 0 && next.landing(reply).makes_tuzdyk())),
    ]);
}

fn largest_capture<const PITS: usize>(position: &Position<PITS>) -> u8 {
    let pits = (0..PITS).filter(|&pit| stones_in(position.rows[0], pit) > 0);
    pits.map(|pit| position.landing(pit).taken).max().unwrap_or(0)
}
