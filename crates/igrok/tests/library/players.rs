use igrok::arena::{Conditions, play};
use igrok::player::{Mcts, Minimax, OnePly, Player, Random, Request};
use igrok::solve::{Question, Value, solve};
use igrok::{History, Notation, Rng, Team};

use crate::bluff::{Bluff, Move};
use crate::maze::{Maze, Whim, minimax};

#[test]
fn minimax_visits_every_node_and_a_width_leaves_some_out() {
    let mut saved = 0;
    for (maze, depth) in (0..100).map(|seed| (Maze(seed), 1 + seed as u32 % 6)) {
        let mut game = History::new(maze.clone());
        let mut found = [usize::MAX, 1].map(|width| Minimax::new(Whim::default()).with_width(width));
        let [whole, narrow] =
            found.each_mut().map(|player| player.choose(&game, &Request::depth(depth)).unwrap().analysis);
        let seat = game.turn().seat().unwrap();
        assert_eq!(
            (whole.lines[0].score.hundredths(), whole.nodes),
            minimax(&mut game, seat, depth, &|room| maze.looks(room))
        );
        assert!(narrow.nodes <= 1 + 5 * u64::from(depth));
        saved += whole.nodes as i64 - narrow.nodes as i64;
    }
    assert!(saved > 1_000);
}

#[test]
fn what_monte_carlo_search_proves_is_true() {
    let mut proofs = 0;
    for seed in 0..150 {
        let game = History::new(Maze(seed));
        let choice = Mcts::new(1).choose(&game, &Request::nodes(20_000)).unwrap();
        let value = solve(&Whim::default(), &game, Question::default(), &Request::nodes(u64::MAX)).value;
        match (choice.analysis.lines[0].score.mate(), value) {
            (None, _) => continue,
            (Some(plies @ 1..), Value::Win(least)) => assert!(plies as u32 >= least),
            (Some(plies @ ..=0), Value::Loss(least)) => assert!(plies.unsigned_abs() >= least),
            wrong => panic!("maze {seed}: {wrong:?}"),
        }
        proofs += 1;
    }
    assert!(proofs > 75, "{proofs}");
}

#[test]
fn monte_carlo_search_takes_dice_and_hidden_cards() {
    let mut conditions = Conditions::default();
    conditions.limits.nodes = Some(320);
    let points = |player: &mut dyn Player<Bluff>| {
        let mut game = |seed| {
            play(
                &History::new(Bluff),
                &mut [player, &mut Random::default()],
                &conditions,
                &|| 0,
                &mut Rng::new(seed),
            )
        };
        (0..300).map(|seed| game(seed).ending.outcome.points(Team(0))).sum::<f64>()
    };
    let (thinking, guessing) = (points(&mut Mcts::new(1)), points(&mut Random::default()));
    assert!(thinking > guessing + 5.0, "{thinking} against {guessing}");

    // Advancing ends the game at 7 + 1, which a hidden 3 would draw. Dashing first reaches 8 + 1.
    let view = History::from_state(Bluff, Bluff.parse_position("1? 45 00 0 3").unwrap());
    assert_eq!(Mcts::new(1).choose(&view, &Request::nodes(320)).unwrap().mv, Move::Dash);
}

#[test]
fn every_player_gives_a_legal_move_under_any_limit() {
    for (seed, nodes) in (0..60).map(|seed| (seed, seed % 12)) {
        let game = History::new(Maze(seed));
        let players: [&mut dyn Player<Maze>; 3] =
            [&mut Mcts::new(1), &mut Minimax::new(Whim::default()), &mut OnePly::new(())];
        for player in players {
            for request in [Request::nodes(nodes), Request::depth(nodes as u32 % 3)] {
                assert!(game.moves().contains(&player.choose(&game, &request).unwrap().mv));
            }
        }
    }
}
