use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use igrok::player::{Limits, NoChoice, Player, Request, Signals, Slip, TimeLeft};
use igrok::search::{Options, Search, Technique, Techniques};
use igrok::{Game, Guide, History, Known, Notation, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::bluff::{Bluff, Move};
use crate::maze::{Maze, Room, Whim, minimax};

fn search<G: Game, H: Guide<G>>(guide: H, techniques: Techniques, threads: usize) -> Search<G, H> {
    let mut options = Options::default();
    (options.hash, options.threads, options.off) = (1, threads, Techniques::ALL.without(techniques));
    Search::with_options(guide, options)
}

/// The techniques of `from` whose bits are set.
fn subset(from: Techniques, bits: u64) -> Techniques {
    let unset = Technique::ALL.iter().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 0);
    unset.fold(from, |set, (&technique, _)| set.without(Techniques::of(&[technique])))
}

fn maze_value(game: &mut History<Maze>, seat: Seat, depth: u32) -> (i32, u64) {
    let maze = game.game().clone();
    minimax(game, seat, depth, &|room| maze.looks(room))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn without_guesses_every_line_has_the_value_of_minimax(seed: u64, depth in 1..8u32, bits: u64, threads in 1..3usize) {
        let mut game = History::new(Maze(seed));
        let seat = game.turn().seat().unwrap();
        let mut request = Request::depth(depth);
        request.lines = 9;
        let choice = search(Whim::default(), subset(Techniques::EXACT, bits), threads).choose(&game, &request).unwrap();
        prop_assert_eq!(choice.analysis.lines.len(), game.moves().len());
        prop_assert_eq!(choice.line().unwrap().score.hundredths(), maze_value(&mut game, seat, depth).0);
        for line in &choice.analysis.lines {
            game.play(line.moves[0]).unwrap();
            prop_assert_eq!(line.score.hundredths(), maze_value(&mut game, seat, depth - 1).0);
            game.undo();
        }
    }

    #[test]
    fn a_legal_move_comes_back_under_any_limit(
        seed: u64,
        bits: u64,
        threads in 1..4usize,
        lines in 0..4usize,
        nodes in proptest::option::of(0..60u64),
        depth in proptest::option::of(0..4u32),
        movetime in proptest::option::of(0..3u64),
        clock in proptest::option::of(0..30u64),
        mate in proptest::option::of(0..4u32),
        stopped: bool,
    ) {
        let mut game = History::new(Maze(seed));
        let (ticks, signals, mut limits) = (AtomicU64::new(0), Signals::default(), Limits::default());
        (limits.nodes, limits.depth, limits.movetime, limits.mate) = (nodes, depth, movetime, mate);
        limits.time_left = clock.map(|millis| TimeLeft::new(millis, 0));
        if stopped {
            signals.stop();
        }
        let tick = || ticks.fetch_add(1, Relaxed);
        let mut request = Request::new(limits, &tick);
        (request.signals, request.lines) = (Some(&signals), lines);
        let choice = search(Whim::default(), subset(Techniques::ALL, bits), threads).choose(&game, &request).unwrap();
        prop_assert!(threads > 1 || choice.analysis.nodes <= nodes.unwrap_or(u64::MAX));
        for &mv in &choice.line().unwrap().moves {
            prop_assert!(game.play(mv).is_ok());
        }
    }

    #[test]
    fn guesses_never_invent_a_forced_result(seed: u64, depth in 1..9u32) {
        let mut game = History::new(Maze(seed));
        let seat = game.turn().seat().unwrap();
        let choice = search(Whim::default(), Techniques::ALL, 1).choose(&game, &Request::depth(depth)).unwrap();
        if let Some(plies) = choice.line().unwrap().score.mate() {
            let proved = maze_value(&mut game, seat, plies.unsigned_abs()).0;
            prop_assert!(proved * plies.signum() > 31_000, "claimed {plies}, but minimax gives {proved}");
        }
    }
}

#[test]
fn alpha_beta_visits_fewer_nodes_than_minimax() {
    let (mut pruned, mut full) = (0, 0);
    for seed in 0..20 {
        let mut game = History::new(Maze(seed));
        let seat = game.turn().seat().unwrap();
        pruned += search(Whim::default(), Techniques::EXACT, 1)
            .choose(&game, &Request::depth(10))
            .unwrap()
            .analysis
            .nodes;
        full += maze_value(&mut game, seat, 10).1;
    }
    assert!(pruned < full, "{pruned} against {full}");
}

fn bluff(position: &str) -> History<Bluff> {
    History::from_state(Bluff, Bluff.parse_position(position).unwrap())
}

#[test]
fn a_double_move_keeps_the_sign() {
    // Advancing by 2 ends the game level; a dash first, then the same roll, wins by one.
    let choice = Search::new(()).choose(&bluff("13 44 00 0 2").face_up(), &Request::depth(4)).unwrap();
    assert_eq!(choice.line().unwrap().moves, [Move::Dash, Move::Advance]);
    assert_eq!(choice.line().unwrap().score.mate(), Some(2));
}

#[test]
fn chance_is_averaged_by_its_weights() {
    // The opponent then finishes on 6, 7 or 8 against our 5 + 3: a win, a draw, and a loss twice as likely.
    let choice = Search::new(()).choose(&bluff("31 45 11 0 1"), &Request::depth(4)).unwrap();
    assert_eq!(choice.line().unwrap().score.hundredths(), (25_000 - 2 * 25_000) / 4);
}

#[test]
fn a_view_and_a_finished_game_are_refused() {
    let ask = |position| Search::new(()).choose(&bluff(position), &Request::depth(1)).unwrap_err();
    assert!(matches!(ask("1? 00 00 0 2"), NoChoice::Failed(_)));
    assert_eq!(ask("12 60 00 1 0"), NoChoice::NoTurn);
}

/// The first maze with four doors at its start.
fn wide_maze() -> History<Maze> {
    (0..).map(|seed| History::new(Maze(seed))).find(|game| game.moves().len() == 4).unwrap()
}

#[test]
fn pondering_puts_off_the_time_limit() {
    let depth_reached = |pondering| {
        let (signals, mut limits) = (Signals::default(), Limits::default());
        (limits.depth, limits.time_left) = (Some(6), Some(TimeLeft::new(0, 0)));
        signals.set_pondering(pondering);
        let mut request = Request::new(limits, &|| 0);
        request.signals = Some(&signals);
        Search::new(()).choose(&wide_maze(), &request).unwrap().analysis.depth
    };
    assert_eq!((depth_reached(false), depth_reached(true)), (1, 6));
}

#[test]
fn only_the_allowed_moves_are_chosen() {
    for door in 0..4 {
        let (only, mut request) = ([door, 77], Request::depth(4));
        request.only = &only;
        assert_eq!(Search::new(()).choose(&wide_maze(), &request).unwrap().mv, door);
    }
}

#[test]
fn the_book_and_proved_results_come_before_the_search() {
    #[derive(Clone)]
    struct Oracle(bool);
    impl Guide<Maze> for Oracle {
        fn book(&self, _: &Maze, _: &Room) -> Vec<(u8, u32)> {
            if self.0 { vec![(0, 0), (3, 5), (77, 900)] } else { Vec::new() }
        }
        fn root_moves(&self, _: &History<Maze>) -> Option<(Known, Vec<u8>)> {
            Some((Known::Draw, vec![1]))
        }
    }
    let choose = |has_book| Search::new(Oracle(has_book)).choose(&wide_maze(), &Request::depth(1)).unwrap();
    assert_eq!((choose(true).mv, choose(true).reasons[0].kind.name()), (3, "book"));
    assert_eq!((choose(false).mv, choose(false).line().unwrap().win), (1, 0.5));
}

#[test]
fn a_slip_is_any_move_but_the_best() {
    let best = Search::new(()).choose(&wide_maze(), &Request::depth(3)).unwrap().mv;
    let slips = |probability| {
        let mut player = Slip::new(Box::new(search((), Techniques::EXACT, 1)), probability);
        (0..100).filter(|_| player.choose(&wide_maze(), &Request::depth(3)).unwrap().mv != best).count()
    };
    assert_eq!((slips(0.0), slips(1.0)), (0, 100));
    assert!((15..45).contains(&slips(0.3)));
}
