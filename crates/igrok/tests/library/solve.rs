use igrok::player::Request;
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{History, Notation, Seat};

use crate::bluff::Bluff;
use crate::maze::{Maze, Whim, minimax};

/// The value by brute force. It is exact if it is the same whether the unfinished lines are all good or all bad.
fn brute_force(game: &mut History<Maze>, seat: Seat, within: u32) -> Value {
    let maze = game.game().clone();
    let mut bound = |hope: i32| {
        let is_partner =
            |room: &_| igrok::Game::turn(&maze, room).seat().is_some_and(|mover| mover.0 % 2 == seat.0 % 2);
        minimax(game, seat, within, &|room| if is_partner(room) { hope } else { -hope }).0
    };
    match (bound(-1), bound(1)) {
        (worst @ 31_000.., _) => Value::Win(32_000 - worst as u32),
        (_, best @ ..=-31_000) => Value::Loss((32_000 + best) as u32),
        (0, 0) => Value::Draw,
        _ => Value::Unknown,
    }
}

#[test]
fn every_value_agrees_with_brute_force() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..300 {
        let (mut game, within) = (History::new(Maze(seed)), 1 + seed as u32 % 12);
        let seat = game.turn().seat().unwrap();
        let mut question = Question::within(within);
        question.moves = Detail::All;
        let solution = solve(&Whim::default(), &game, question, &Request::nodes(u64::MAX));
        assert_eq!(solution.value, brute_force(&mut game, seat, within), "maze {seed}");
        assert_eq!(solution.best().is_empty(), solution.value == Value::Unknown);
        for (mv, value) in solution.moves {
            game.play(mv).unwrap();
            assert_eq!(value, brute_force(&mut game, seat, within - 1), "maze {seed}, door {mv}");
            game.undo();
        }
        kinds.insert(std::mem::discriminant(&solution.value));
    }
    assert_eq!(kinds.len(), 4, "the mazes must show every kind of value");
}

#[test]
fn a_result_must_hold_for_every_roll() {
    let value = |position| {
        let game = History::from_state(Bluff, Bluff.parse_position(position).unwrap());
        solve(&(), &game, Question::within(6), &Request::nodes(10_000)).value
    };
    assert_eq!(value("13 45 11 0 1"), Value::Loss(3));
    assert_eq!(value("31 45 11 0 1"), Value::Unknown);
}

#[test]
fn a_limit_stops_the_work_and_says_so() {
    let solution = solve(&(), &History::new(Bluff), Question::within(40), &Request::nodes(50));
    assert_eq!((solution.value, solution.complete, solution.nodes), (Value::Unknown, false, 50));
}

#[test]
fn a_game_that_ends_is_solved_to_its_end() {
    for seed in 0..300 {
        let mut game = History::new(Maze(seed));
        let seat = game.turn().seat().unwrap();
        let ask = |detail| {
            let mut question = Question::default();
            question.moves = detail;
            solve(&Whim::default(), &game, question, &Request::nodes(u64::MAX))
        };
        let (all, best, one) = (ask(Detail::All), ask(Detail::Best), ask(Detail::One));
        assert_eq!((best.value, best.best()), (all.value, all.best()), "maze {seed}");
        assert!(all.complete && all.best().contains(&one.best()[0]));
        assert_eq!(all.value, brute_force(&mut game, seat, 12), "maze {seed}");
        for (mv, value) in all.moves {
            game.play(mv).unwrap();
            assert_eq!(value, brute_force(&mut game, seat, 12), "maze {seed}, door {mv}");
            game.undo();
        }
    }
}
