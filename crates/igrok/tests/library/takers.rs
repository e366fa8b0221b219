//! A game for any number of players, and what each method makes of three.

use igrok::arena::{Series, play_match};
use igrok::contract::{Weakness, check, check_strength};
use igrok::net::Active;
use igrok::player::{Level, Mcts, Minimax, Opponent, Player, Random, Request};
use igrok::search::Search;
use igrok::solve::{Question, Value, solve};
use igrok::{Game, Guide, History, Notation, ParseError, Seat, Team, Turn};

/// So many players take one or two of so many matches in turn. Whoever takes the last one wins.
#[derive(Clone)]
pub(crate) struct Takers(pub(crate) u8, pub(crate) u8);

impl Game for Takers {
    /// The matches that are left, and the seat to move.
    type State = (u8, u8);
    type Move = u8;

    fn seats(&self) -> u8 {
        self.0
    }

    fn start(&self) -> (u8, u8) {
        (self.1, 0)
    }

    fn turn(&self, &(left, seat): &(u8, u8)) -> Turn {
        if left == 0 { Turn::Over } else { Turn::Seat(Seat(seat)) }
    }

    fn moves(&self, &(left, _): &(u8, u8), moves: &mut Vec<u8>) {
        moves.extend(1..=left.min(2));
    }

    fn play(&self, (left, seat): &mut (u8, u8), take: u8) {
        (*left, *seat) = (*left - take, (*seat + 1) % self.0);
    }

    fn payoff(&self, &(_, next): &(u8, u8), seat: Seat) -> i32 {
        if (seat.0 + 1) % self.0 == next { i32::from(self.0) - 1 } else { -1 }
    }
}

impl Notation for Takers {
    fn position_text(&self, (left, seat): &(u8, u8)) -> String {
        format!("{left} {seat}")
    }

    fn parse_position(&self, text: &str) -> Result<(u8, u8), ParseError> {
        let numbers = text.split_once(' ').and_then(|(left, seat)| left.parse().ok().zip(seat.parse().ok()));
        numbers.ok_or_else(|| ParseError::new("it is not two numbers"))
    }

    fn move_text(&self, _: &(u8, u8), take: u8) -> String {
        take.to_string()
    }
}

/// An input for each number of matches.
#[derive(Clone)]
pub(crate) struct Counting;

impl Guide<Takers> for Counting {
    const PICKS_CPU: bool = false;
    const INPUTS: usize = 64;

    fn inputs(&self, _: &Takers, &(left, _): &(u8, u8), _: Team, active: &mut Active<'_>) {
        active.set(left.into());
    }
}

#[test]
fn methods_for_two_teams_refuse_three_and_prove_nothing() {
    let (game, request) = (History::new(Takers(3, 4)), Request::nodes(10_000));
    let solution = solve(&(), &game, Question::default(), &request);
    assert_eq!((solution.value, solution.complete), (Value::Unknown, false));
    let refusals = [
        solution.refusal,
        Search::new(()).choose(&game, &request).err(),
        Minimax::new(()).choose(&game, &request).err(),
    ];
    for refusal in refusals {
        assert!(refusal.unwrap().to_string().contains("for two teams"));
    }
    let standings =
        play_match(&History::new(Takers(3, 20)), || Search::new(()), Random::default, &Series::new(3, 10));
    assert!(standings.fault().unwrap().contains("for two teams"));
    assert!(matches!(check_strength(&Takers(3, 4), &(), 2, 0), Err(Weakness::Unsuited(_))));
    assert_eq!(check(&Takers(3, 9), &(), 20, 0), Ok(()));
}

#[test]
fn the_third_teams_win_is_written_as_its_own() {
    let mut game = History::new(Takers(3, 4));
    [1, 1, 2].into_iter().for_each(|take| game.play(take).unwrap());
    assert_eq!(game.ending().unwrap().outcome.to_string(), "0-0-1");
    assert_eq!(game.ranking().unwrap().places(), [2, 2, 1]);
}

#[test]
fn each_of_three_seats_plays_for_itself() {
    assert_eq!(Mcts::default().choose(&History::new(Takers(3, 2)), &Request::nodes(200)).unwrap().mv, 2);
    let rules = Takers(3, 14);
    let opponent = || Opponent::new(&rules, Level::new(10.0));
    let standings =
        play_match(&History::new(rules.clone()), opponent, Random::default, &Series::new(90, 500));
    assert_eq!((standings.games(), standings.places().len(), standings.forfeits()), (90, 3, 0));
    assert!(standings.places()[0] > 45, "{standings:?}");
}

#[test]
fn a_match_gives_the_first_player_each_seat_in_turn() {
    // With one match, the first seat always wins.
    let mut series = Series::new(12, 10);
    series.opening_plies = 0;
    let standings = play_match(&History::new(Takers(4, 1)), Random::default, Random::default, &series);
    assert_eq!(
        (standings.places(), (100.0 * standings.score()).round(), standings.mean_payoff()),
        (&[3, 9, 0, 0][..], 50.0, Some(0.0))
    );
}
