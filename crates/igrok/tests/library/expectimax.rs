//! Expectimax, on a game of two turns whose values can be worked out by hand.

use std::sync::atomic::{AtomicU64, Ordering};

use igrok::player::{Choice, Expectimax, Level, Limits, Planner, Player, Request, Signals};
use igrok::{Game, History, Seat, Turn};

/// Seat 0 names a bet and confirms it, and a loaded die settles it. Seat 1 then lets the stake stand, or doubles it
/// on a toss that it loses one time in three.
#[derive(Clone)]
struct Bets;

/// For each bet, what the outcomes of weight 1, 2 and 3 pay. The means are 1, 2, 0 and -1.
const PAYS: [[i32; 3]; 4] = [[1, 1, 1], [-6, 0, 6], [15, -3, -3], [-1, -1, -1]];

impl Game for Bets {
    type State = Vec<u8>;
    type Move = u8;

    fn start(&self) -> Vec<u8> {
        Vec::new()
    }

    fn turn(&self, played: &Vec<u8>) -> Turn {
        match played[..] {
            [] | [_] => Turn::Seat(Seat(0)),
            [_, _, _] => Turn::Seat(Seat(1)),
            [_, _] | [_, _, _, 1] => Turn::Chance,
            _ => Turn::Over,
        }
    }

    fn moves(&self, played: &Vec<u8>, moves: &mut Vec<u8>) {
        moves.extend(0..[4, 2, 3, 2, 2][played.len()]);
    }

    fn weight(&self, _: &Vec<u8>, outcome: u8) -> u32 {
        u32::from(outcome) + 1
    }

    fn play(&self, played: &mut Vec<u8>, mv: u8) {
        played.push(mv);
    }

    fn payoff(&self, played: &Vec<u8>, seat: Seat) -> i32 {
        let toss = played.get(4).map_or(0, |&toss| if toss == 0 { 3 } else { -3 });
        (PAYS[usize::from(played[0])][usize::from(played[2])] + toss) * if seat == Seat(0) { 1 } else { -1 }
    }
}

/// It never thinks of the last bet, and expects the stake to stand.
struct Punter;

impl Planner<Bets> for Punter {
    type Plan = u8;

    fn turn(&self, _: &Bets, _: &Vec<u8>) -> u32 {
        1
    }

    fn plans(&self, _: &Bets, played: &Vec<u8>, most: usize) -> Vec<u8> {
        (0..if played.is_empty() { 3 } else { 2 }).take(most).collect()
    }

    fn next(&self, _: &Bets, played: &Vec<u8>, plan: &mut u8) -> u8 {
        if played.len() == 1 { *plan % 2 } else { *plan }
    }

    fn evaluate(&self, _: &Bets, played: &Vec<u8>) -> i32 {
        if played.len() == 3 { 100 * Bets.payoff(played, Seat(1)) } else { 7 }
    }
}

fn choose(mut player: Expectimax<Bets, Punter>, request: &Request<'_, u8>) -> Choice<u8> {
    player.choose(&History::new(Bets), request).unwrap()
}

fn lines(choice: &Choice<u8>) -> Vec<(Vec<u8>, i32)> {
    choice.analysis.lines.iter().map(|line| (line.moves.clone(), line.score.hundredths())).collect()
}

#[test]
fn whole_rounds_give_the_exact_means() {
    for depth in [1, 2] {
        let mut request = Request::depth(depth);
        request.lines = 4;
        let choice = choose(Expectimax::new(Punter), &request);
        assert_eq!(
            lines(&choice),
            [(vec![1, 1], 200), (vec![0, 0], 100), (vec![2, 0], 0), (vec![3, 0], -100)]
        );
        assert_eq!((choice.mv, choice.analysis.depth, choice.reasons[0].kind.name()), (1, depth, "dice"));
    }
}

#[test]
fn the_opponent_takes_its_best_plan_without_knowing_the_dice() {
    let choice = choose(Expectimax::new(Punter).with_widths(3, 2), &Request::depth(2));
    assert_eq!(lines(&choice), [(vec![1, 1], 100)]);
}

#[test]
fn a_first_move_can_be_forced() {
    let mut request = Request::depth(2);
    request.only = &[3, 2];
    assert_eq!(lines(&choose(Expectimax::new(Punter), &request)), [(vec![2, 0], 0)]);
    request.only = &[3];
    assert_eq!(lines(&choose(Expectimax::new(Punter), &request)), [(vec![3, 0], -100)]);
}

#[test]
fn a_limit_covers_the_whole_turn() {
    let (mut player, mut game) = (Expectimax::new(Punter), History::new(Bets));
    let mut play = |game: &mut History<Bets>, slip: Option<u8>| {
        let choice = player.choose(game, &Request::nodes(40)).unwrap();
        game.play(slip.unwrap_or(choice.mv)).unwrap();
        choice.analysis.nodes
    };
    assert_eq!((play(&mut game, None), play(&mut game, None), game.state()), (40, 0, &vec![1, 1]));
    // A move that leaves the plan brings no new budget, but a move taken back does.
    let mut game = History::new(Bets);
    assert_eq!((play(&mut game, Some(0)), play(&mut game, None), game.state()), (40, 0, &vec![0, 0]));
}

#[test]
fn clocks_and_signals_stop_it_with_a_move_in_hand() {
    let (ticks, reports) = (AtomicU64::new(0), AtomicU64::new(0));
    let clock = || ticks.fetch_add(1, Ordering::Relaxed);
    let report = |_: &_| _ = reports.fetch_add(1, Ordering::Relaxed);
    let mut limits = Limits::default();
    limits.movetime = Some(50);
    let mut request = Request::new(limits, &clock);
    request.progress = Some(&report);
    let nodes = choose(Expectimax::new(Punter), &request).analysis.nodes;
    assert!((36..50).contains(&nodes) && reports.load(Ordering::Relaxed) == 1, "{nodes}");

    let signals = Signals::default();
    signals.stop();
    request.signals = Some(&signals);
    let choice = choose(Expectimax::new(Punter), &request);
    assert_eq!((lines(&choice), choice.analysis.nodes, choice.reasons.len()), (vec![(vec![0, 0], 7)], 0, 0));
}

#[test]
fn a_low_level_errs_by_its_seed_and_the_top_one_never() {
    let chosen = |level: f64, seed| {
        let mut player = Expectimax::new(Punter).with_level(Some(Level::new(level)));
        player.new_game(Seat(0), seed);
        choose(player, &Request::nodes(u64::MAX)).mv
    };
    assert!((0..20).all(|seed| chosen(10.0, seed) == 1 && chosen(4.0, seed) == chosen(4.0, seed)));
    assert!((0..20).any(|seed| chosen(4.0, seed) != 1));
}
