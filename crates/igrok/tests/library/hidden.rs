//! The sampling searches, on a game of doors.
//!
//! A prize lies behind one of three doors, and seat 1 knows which. It points at a door, as it likes. Seat 0 then
//! takes a draw, or goes on and must open a door, winning only if the prize is there.

use igrok::hidden::{Hidden, Method, Model, Sampler, likely_deals};
use igrok::player::{Choice, Level, Player, Request, Signals};
use igrok::search::Options;
use igrok::{Game, History, Rng, Seat, Turn};

#[derive(Clone)]
struct Doors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    prize: Option<u8>,
    pointed: u8,
    last: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Move {
    Stop,
    GoOn,
    Open(u8),
}

impl Game for Doors {
    type State = State;
    type Move = Move;

    fn start(&self) -> State {
        State { prize: Some(0), pointed: 2, last: None }
    }

    fn turn(&self, state: &State) -> Turn {
        if matches!(state.last, None | Some(Move::GoOn)) { Turn::Seat(Seat(0)) } else { Turn::Over }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        match state.last {
            None => moves.extend([Move::Stop, Move::GoOn]),
            _ => moves.extend((0..3).map(Move::Open)),
        }
    }

    fn play(&self, state: &mut State, mv: Move) {
        state.last = Some(mv);
    }

    fn payoff(&self, state: &State, seat: Seat) -> i32 {
        let Some(Move::Open(door)) = state.last else { return 0 };
        if (state.prize == Some(door)) == (seat == Seat(0)) { 1 } else { -1 }
    }

    fn view(&self, state: &State, seat: Seat) -> State {
        State { prize: state.prize.filter(|_| seat == Seat(1)), ..*state }
    }

    fn has_unknowns(&self, state: &State) -> bool {
        state.prize.is_none()
    }
}

impl Hidden for Doors {
    type Dealer = State;

    fn dealer(&self, view: &State) -> State {
        *view
    }

    fn deals(&self, _: &State) -> u64 {
        3
    }

    fn deal(&self, view: &State, number: u64) -> State {
        State { prize: Some(number as u8), ..*view }
    }
}

/// Takes seat 1 to point at the prize eight times in ten.
struct Trusting;

impl Model<Doors> for Trusting {
    type Reading = ();
    type Styles = ();

    fn weigh(&self, _: &Doors, deal: &State) -> (f64, ()) {
        (if deal.prize == Some(deal.pointed) { 8.0 } else { 1.0 }, ())
    }

    fn styles(&self, (): &(), _: &mut Rng) {}
}

fn choose(
    model: impl Model<Doors>,
    method: Method,
    moves: &[Move],
    request: &Request<'_, Move>,
) -> Choice<Move> {
    let mut history = History::new(Doors);
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    Sampler::new(Doors, (), model, method, Options::default()).choose(&history, request).unwrap()
}

#[test]
fn deals_are_weighted_by_the_model() {
    let view = Doors.view(&Doors.start(), Seat(0));
    let mut deals = likely_deals(&Doors, &mut Trusting, (&view, Seat(0)), 100, &mut Rng::new(0));
    deals.sort_by_key(|(deal, _)| deal.prize);
    assert_eq!(deals.iter().map(|deal| deal.1).collect::<Vec<_>>(), [0.1, 0.1, 0.8]);
    for method in [Method::Tree, Method::Solver] {
        let choice = choose(Trusting, method, &[Move::GoOn], &Request::nodes(5_000));
        assert_eq!(choice.mv, Move::Open(2));
        assert!((choice.line().unwrap().win - 0.8).abs() < 0.01, "{choice:?}");
    }
}

#[test]
fn the_tree_knows_that_it_will_not_see_the_prize_and_the_solver_does_not() {
    let request = &Request::nodes(5_000);
    assert_eq!(choose((), Method::Tree, &[], request).mv, Move::Stop);
    assert_eq!(choose((), Method::Solver, &[], request).mv, Move::GoOn);
    // The model opens doors at random, so only the tree can find that going on pays.
    assert_eq!(choose(Trusting, Method::Tree, &[], request).mv, Move::GoOn);
}

#[test]
fn a_request_is_honoured() {
    let stopped = Signals::default();
    stopped.stop();
    for method in [Method::Tree, Method::Solver] {
        let ask = |request: &Request<'_, Move>| choose((), method, &[Move::GoOn], request);
        for nodes in [0, 1, 7, 100] {
            assert!(ask(&Request::nodes(nodes)).analysis.nodes <= nodes);
        }
        assert!(ask(&Request::depth(1)).analysis.nodes <= 1_000);
        let mut request = Request::nodes(u64::MAX);
        (request.only, request.lines, request.signals) = (&[Move::Open(0), Move::Open(1)], 3, Some(&stopped));
        let analysis = ask(&request).analysis;
        assert!(analysis.nodes < 200 && analysis.lines.len() == 2, "{analysis:?}");
        assert!(analysis.lines.iter().all(|line| line.moves != [Move::Open(2)]));
    }
}

#[test]
fn a_low_level_misjudges_and_the_top_one_does_not() {
    let errors = |level: f64| {
        let mut options = Options::default();
        options.level = Some(Level::new(level));
        let (mut player, mut history) =
            (Sampler::new(Doors, (), Trusting, Method::Tree, options), History::new(Doors));
        history.play(Move::GoOn).unwrap();
        let errs = |&seed: &u64| {
            player.new_game(Seat(0), seed);
            player.choose(&history, &Request::nodes(u64::MAX)).unwrap().mv != Move::Open(2)
        };
        (0..100).filter(errs).count()
    };
    assert!(errors(3.0) > 0);
    assert_eq!(errors(10.0), 0);
}
