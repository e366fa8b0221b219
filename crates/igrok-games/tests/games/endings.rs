use std::collections::HashMap;

use igrok::player::Request;
use igrok::solve::{Detail, Value};
use igrok::{Game, History, Known, Notation, Rng, Seat};
use igrok_games::togyz::{Bestemshe, Position, Sowing, Togyz};

use crate::{choose, game, position, solved};

/// A random ending with so many stones. Each side has a tuzdyk if it is asked for.
fn ending<const PITS: usize>(seed: u64, stones: usize, tuzdyks: [bool; 2]) -> History<Sowing<PITS>> {
    let (mut rng, mut rows) = (Rng::new(seed), [[0; PITS]; 2]);
    let owned = [0, 1].map(|side| tuzdyks[side].then(|| 2 * rng.below(4) + side));
    let open: Vec<_> = (0..2 * PITS).filter(|at| owned[1 - at / PITS] != Some(at % PITS)).collect();
    for stone in 0..stones {
        let at = rng.pick(if stone == 0 { &open[..PITS - 1] } else { &open }).unwrap();
        rows[at / PITS][at % PITS] += 1;
    }
    let white = PITS * PITS - rng.below(stones + 1);
    let rows = rows.map(|row| row.map(|stones| stones.to_string()).join(",")).join("/");
    let owned = owned.map(|pit| pit.map_or("-".to_owned(), |pit| (pit + 1).to_string())).join(" ");
    game(Sowing::default(), &format!("{rows} {white} {} {owned} w", 2 * PITS * PITS - stones - white), "")
}

/// The mover's margin when play goes on to the last stone, by trying everything. A full kazan would stop the
/// game, so the kazans are levelled after each move.
fn margin(position: &Position<9>, known: &mut HashMap<String, i32>) -> i32 {
    let (rules, text) = (Togyz::default(), Togyz::default().position_text(position));
    let fields: Vec<&str> = text.split(' ').collect();
    let seat = Seat(u8::from(fields[5] == "b"));
    let [own, other] = [seat, Seat(1 - seat.0)]
        .map(|seat| position.row(seat).iter().map(|&stones| i32::from(stones)).sum::<i32>());
    let lead = |position: &Position<9>| {
        i32::from(position.kazan(seat)) - i32::from(position.kazan(Seat(1 - seat.0)))
    };
    if own == 0 {
        return lead(position) - other;
    }
    let taken = 162 - own - other;
    let level = format!("{} {} {} {}", fields[0], taken / 2, taken - taken / 2, fields[3..].join(" "));
    let (history, key) = (game(rules, &level, ""), level);
    if !known.contains_key(&key) {
        let mut after = |mv| {
            let mut next = *history.state();
            rules.play(&mut next, mv);
            -margin(&next, known)
        };
        let best = history.moves().into_iter().map(&mut after).max().unwrap() - lead(history.state());
        known.insert(key.clone(), best);
    }
    lead(position) + known[&key]
}

/// The mover's result as 1000 less the plies to a win, by trying everything under the real rules. Positions
/// are remembered only where nothing before them can come again.
fn length<const PITS: usize>(history: &mut History<Sowing<PITS>>, known: &mut HashMap<u64, i32>) -> i32 {
    let (rules, state) = (*history.game(), *history.state());
    let seat = Seat((history.steps().len() % 2) as u8);
    if let Some(end) = history.ending() {
        return (2.0 * end.outcome.points(rules.team(seat)) - 1.0) as i32 * 1_000;
    }
    let key = (rules.reversible_plies(&state) == 0).then(|| rules.key(&state));
    if let Some(&value) = key.and_then(|key| known.get(&key)) {
        return value;
    }
    let mut best = i32::MIN;
    for mv in history.moves() {
        history.play(mv).unwrap();
        let value = -length(history, known);
        best = best.max(value - value.signum());
        history.undo();
    }
    known.extend(key.map(|key| (key, best)));
    best
}

#[test]
fn small_endings_agree_with_brute_force() {
    for seed in 0..120 {
        let mut history = ending::<9>(
            seed,
            2 + seed as usize % 5,
            [[true, true], [true, false], [false, true]][seed as usize % 3],
        );
        let (solution, known) = (solved(&history, Detail::All), &mut HashMap::new());
        let value = match length(&mut history, &mut HashMap::new()) {
            0 => Value::Draw,
            win @ 1.. => Value::Win((1_000 - win) as u32),
            loss => Value::Loss((1_000 + loss) as u32),
        };
        assert_eq!(
            (solution.value, solution.margin),
            (value, Some(margin(history.state(), known))),
            "{}",
            position(&history)
        );
        assert_eq!(solution.margins.len(), history.moves().len());
        for &(mv, own) in &solution.margins {
            history.play(mv).unwrap();
            assert_eq!(own, -margin(history.state(), known));
            history.undo();
        }
        assert_eq!(solved(&history, Detail::Best).best_by_margin(), solution.best_by_margin());
    }
}

#[test]
fn endings_that_can_go_round_agree_with_brute_force() {
    fn check<const PITS: usize>(mut history: History<Sowing<PITS>>) {
        let (solution, result) = (solved(&history, Detail::None), length(&mut history, &mut HashMap::new()));
        assert_eq!(
            solution.margin.map(Known::by_sign),
            Some(Known::by_sign(result)),
            "{}",
            position(&history)
        );
        assert_eq!(solution.result, Some(Known::by_sign(result)));
    }
    for seed in 0..60 {
        check(ending::<9>(seed, 2, [false; 2]));
        check(ending::<5>(seed, 2, [false; 2]));
    }
    check(game(Bestemshe::default(), "1,1,0,0,0/1,0,0,0,0 24 23 - - w", ""));
    let cycle = game(Togyz::default(), "1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 80 80 - - w", "");
    check(cycle.clone());
    assert_eq!(solved(&cycle, Detail::None).margin, Some(-2));
}

#[test]
fn the_search_scores_every_move_of_an_ending_exactly() {
    for seed in 0..20 {
        let history = ending::<9>(seed, 9, [true; 2]);
        let mut request = Request::nodes(2_000_000);
        request.lines = 9;
        let (lines, solution) = (choose(&history, &request).analysis.lines, solved(&history, Detail::All));
        assert_eq!(lines.len(), solution.margins.len());
        assert!(lines.iter().all(|line| solution.margins.contains(&(line.moves[0], line.margin.unwrap()))));
        let chosen = choose(&history, &Request::nodes(2_000_000)).mv;
        assert!(solution.best().contains(&chosen) || solution.best_by_margin().contains(&chosen));
    }
}

#[test]
fn waiting_moves_stop_at_the_rows_end_and_at_a_tuzdyk() {
    for (text, counts) in [
        ("1,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,5 80 76 - - w", [8, 0]),
        ("1,0,0,0,0,0,0,0,0/0,0,0,0,0,0,3,0,0 80 78 - 4 b", [2, 4]),
        ("1,0,0,0,9,0,0,0,0/0,0,0,0,0,0,0,3,0 75 74 - - w", [4, 0]),
    ] {
        let rules = Togyz::default();
        assert_eq!(
            rules.counts(&rules.parse_position(text).unwrap()),
            [("waiting-moves", counts.to_vec())],
            "{text}"
        );
    }
}
