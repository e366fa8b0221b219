use igrok::player::{Mcts, OnePly, Player, Request};
use igrok::solve::{Detail, Value, count};
use igrok::tree::{Method, Tree};
use igrok::{Game, Guide, History, Known, Notation, contract};
use igrok_games::Kit;
use igrok_games::record::{Reader, Record};
use igrok_games::small::{Bachet, Morris, Nim, NimSum, TicTacToe};

use crate::{choose, ending, game, position, random_game, rules, solved};

fn census<G: Game>(game: G) -> (u64, u64) {
    let census = count(&game, &game.start(), 16);
    assert!(census.complete);
    (census.positions, census.up_to_symmetry)
}

/// The values of some first moves.
fn openings<G: Kit, const N: usize>(rules: G, texts: [&str; N]) -> [Value; N] {
    let moves = solved(&History::new(rules.clone()), Detail::All).moves;
    texts.map(|text| moves.iter().find(|&&(mv, _)| rules.move_text(&rules.start(), mv) == text).unwrap().1)
}

#[test]
fn every_game_keeps_the_contract_and_its_records_read_back() {
    fn check<G: Kit>(settings: &str) {
        let rules = rules::<G>(settings);
        assert_eq!(
            contract::check(&rules, &rules.guide(&mut "search".parse().unwrap()).unwrap(), 100, 1),
            Ok(())
        );
        let played = random_game(rules.clone(), 1, 30);
        let text = Record::of(&played).to_string();
        let record = Reader::new(text.as_bytes()).unwrap().next().unwrap();
        let (read, error) = record.replay(G::recognise(&record).unwrap());
        assert_eq!((read.game().spec(), read.steps(), error), (rules.spec(), played.steps(), None), "{text}");
    }
    check::<TicTacToe>("");
    check::<Morris>("");
    check::<Morris>("steps=king");
    check::<Nim>("heaps=2-10-4,last=wins");
    check::<Bachet>("pile=60,take=12");
    check::<igrok_games::connect4::Connect4>("");
}

#[test]
fn tictactoe_has_its_known_answers() {
    let start = History::new(TicTacToe::default());
    assert_eq!(
        (solved(&start, Detail::None).value, census(TicTacToe::default())),
        (Value::Draw, (5_478, 765))
    );
    let tree =
        Tree::grow(&mut (), &start, Method::Minimax, 9, usize::MAX, &Request::nodes(u64::MAX)).unwrap();
    let games = tree.nodes.iter().filter(|node| start.game().turn(&node.state).seat().is_none()).count();
    assert_eq!((tree.visited, games, tree.value.hundredths()), (549_946, 255_168, 0));
}

#[test]
fn morris_has_its_known_answers() {
    assert_eq!(census(Morris::default()), (5_390, 744));
    assert_eq!(openings(Morris::default(), ["b2", "a1", "b1"]), [Value::Win(9), Value::Draw, Value::Loss(8)]);
    assert_eq!(openings(Morris::with_king_steps(), ["b2", "a1", "b1"]), [Value::Draw; 3]);
}

#[test]
fn a_repetition_that_is_already_near_counts_in_the_solution() {
    // Retrograde analysis knows positions and not paths, so it is checked against the search that follows paths.
    let mut changed = 0;
    for seed in 0..400 {
        let mut history = random_game(Morris::default(), seed, 6);
        let (fresh, mut rng) = (solved(&history, Detail::All).moves, igrok::Rng::new(seed));
        while history.steps().len() < 30 && history.ending().is_none() {
            let back = history.moves().into_iter().find(|&mv| {
                let mut next = history.clone();
                next.play(mv).unwrap();
                next.states().iter().rev().nth(4) == Some(next.state())
            });
            history.play(back.or(history.random_move(&mut rng)).unwrap()).unwrap();
        }
        history.undo();
        let mut question = igrok::solve::Question::within(9);
        question.moves = Detail::All;
        let by_paths = igrok::solve::solve(&(), &history, question, &Request::nodes(u64::MAX)).moves;
        let by_positions = solved(&history, Detail::All).moves;
        for (&(_, short), &(_, value)) in by_paths.iter().zip(&by_positions) {
            let is_long = !matches!(value, Value::Win(..=9) | Value::Loss(..=9));
            assert!(short == value || short == Value::Unknown && is_long, "{:?}", history.texts(0));
        }
        changed += usize::from(
            history.state() == &history.states()[6.min(history.steps().len())] && by_positions != fresh,
        );
    }
    assert!(changed > 0);
}

#[test]
fn the_second_player_wins_marienbad_and_bachets_game() {
    assert_eq!(solved(&History::new(Nim::default()), Detail::None).result, Some(Known::Loss));
    assert_eq!(solved(&History::new(Bachet::default()), Detail::None).value, Value::Loss(5));
    assert_eq!(
        solved(&History::new(rules::<Bachet>("pile=799,last=wins")), Detail::None).value,
        Value::Win(533)
    );
}

#[test]
fn the_nim_sum_agrees_with_the_solver() {
    for (last, heaps) in
        ["wins", "loses"].into_iter().flat_map(|last| (1..2 * 4 * 6 * 8).map(move |heaps| (last, heaps)))
    {
        let text = format!("{}-{}-{}-{}", heaps % 2, heaps / 2 % 4, heaps / 8 % 6, heaps / 48);
        let history = game(rules::<Nim>(&format!("last={last}")), &text, "");
        let by_sum = NimSum::default().evaluate(history.game(), history.state(), &mut Vec::new());
        assert_eq!(
            solved(&history, Detail::None).result,
            Some(Known::by_sign(by_sum)),
            "{text}, last {last}"
        );
    }
}

#[test]
fn the_search_plays_the_shortest_win_and_the_longest_loss() {
    fn check<G: Kit>(rules: G) {
        for seed in 0..40 {
            let history = random_game(rules.clone(), seed, seed as usize % 9);
            let (choice, solution) =
                (choose(&history, &Request::nodes(1_000_000)), solved(&history, Detail::Best));
            assert!(
                choice.analysis.is_solved && solution.best().contains(&choice.mv),
                "{}",
                position(&history)
            );
            if let Value::Win(plies) | Value::Loss(plies) = solution.value {
                assert_eq!(choice.analysis.lines[0].moves.len(), plies as usize);
            }
        }
    }
    check(TicTacToe::default());
    check(Morris::default());
    check(Nim::default());
    check(Bachet::default());
}

#[test]
fn simple_players_take_a_win_and_block_one() {
    let players: [&mut dyn Player<TicTacToe>; 2] = [&mut OnePly::new(()), &mut Mcts::new(1)];
    for player in players {
        for (moves, best) in [("a1 a2 b1 b2", 2), ("a1 a2 b1", 2), ("b2 a1 c3 c1", 1)] {
            let history = game(TicTacToe::default(), "", moves);
            assert_eq!(player.choose(&history, &Request::nodes(3_000)).unwrap().mv, best, "{moves}");
        }
    }
}

#[test]
fn monte_carlo_search_keeps_its_tree_for_the_next_move() {
    let (mut player, mut history) = (Mcts::new(4), History::new(rules::<Bachet>("pile=60")));
    let line = player.choose(&history, &Request::nodes(20_000)).unwrap().analysis.lines.remove(0);
    line.moves[..2].iter().for_each(|&mv| history.play(mv).unwrap());
    let again = player.choose(&history, &Request::nodes(0)).unwrap();
    assert_eq!(again.analysis.lines[0].moves, line.moves[2..]);
}

#[test]
fn positions_are_read_as_people_type_them_and_checked() {
    for text in ["x.o/.x./... o", "X-O -X- ---", "х.о/.х./...", "x.0.x.... O"] {
        assert_eq!(position(&game(TicTacToe::default(), text, "")), "x.o/.x./... o");
    }
    assert_eq!(ending(&game(TicTacToe::default(), "x.o/.x./... o", "b1 c1")), "1-0 line");
    for (error, cause) in [
        (TicTacToe::default().parse_position("xx./.../... o").err(), "2 x and 0 o"),
        (TicTacToe::default().parse_position("xxx/ooo/... x").err(), "x has a line already"),
        (TicTacToe::default().parse_position("xo").err(), "three ranks"),
        (Morris::default().parse_position("xox/oxo/.x. o").err(), "at most 3 men"),
        (Nim::default().parse_position("1-x").err(), "`x` is not a heap"),
        (Nim::default().parse_position("1-1-1-1-1-1-1-1-1").err(), "at most 8 heaps"),
        (Bachet::default().parse_position("7 2").err(), "0 or 1"),
    ] {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{error:?}");
    }
}
