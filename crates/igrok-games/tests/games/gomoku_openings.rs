//! Renju's openings, and the pass.

use igrok::player::{Player, Request};
use igrok::search::Options;
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{History, Notation, Seat, contract};
use igrok_games::gomoku::{Colour, Gomoku, GomokuGuide, Move, Rule};
use igrok_games::{Kit, kernels};

use crate::{ending, game, position, rules};

fn renju(opening: &str, moves: &str) -> History<Gomoku> {
    game(rules(&format!("rule=renju,opening={opening}")), "", moves)
}

fn player(seed: u64) -> Box<dyn Player<Gomoku>> {
    let mut options = Options::default();
    options.hash = 1;
    let mut player = (kernels::<Gomoku>().search)(GomokuGuide::new(Rule::Renju), options, None, None);
    player.new_game(Seat(0), seed);
    player
}

fn answer(history: &History<Gomoku>) -> String {
    player(0).choose(history, &Request::nodes(30_000)).unwrap().mv.to_string()
}

/// The seat to move, the seat that has Black, how many points are open, and the other moves.
fn step(history: &History<Gomoku>) -> (u8, u8, usize, String) {
    let (points, others): (Vec<_>, Vec<_>) = history.moves().into_iter().partition(|mv| mv.point().is_some());
    let others: Vec<String> = others.iter().map(|mv| mv.to_string()).collect();
    (history.turn().seat().unwrap().0, history.state().seat(Colour::Black).0, points.len(), others.join(" "))
}

const TEN: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9 j8";

#[test]
fn taraguchi_widens_its_square_and_allows_a_swap_after_each_stone() {
    for (moves, (seat, black, points, others)) in [
        ("", (0, 0, 1, "")),
        ("h8", (1, 0, 8, "swap")),
        ("h8 swap", (0, 1, 8, "")),
        ("h8 swap h9", (1, 1, 23, "swap")),
        ("h8 h9 j10", (1, 0, 46, "swap")),
        ("h8 h9 j10 i9", (0, 0, 77, "swap offer10")),
        ("h8 h9 j10 i9 swap", (1, 1, 77, "")),
        ("h8 h9 j10 i9 g9", (1, 0, 220, "swap")),
        ("h8 h9 j10 i9 g9 swap", (0, 1, 220, "")),
        ("h8 h9 j10 i9 g9 a1", (0, 0, 219, "pass")),
        ("h8 h9 j10 i9 offer10", (0, 0, 221, "")),
        (&format!("h8 h9 j10 i9 offer10 {TEN}"), (1, 0, 10, "")),
        (&format!("h8 h9 j10 i9 offer10 {TEN} a2"), (1, 0, 220, "")),
    ] {
        assert_eq!(step(&renju("taraguchi10", moves)), (seat, black, points, others.to_owned()), "{moves}");
    }
}

#[test]
fn soosyrv_has_white_name_the_number_of_offers() {
    for (moves, (seat, black, points, others)) in [
        ("h8", (0, 0, 8, "")),
        ("h8 h9", (0, 0, 23, "")),
        ("h8 h9 j10", (1, 0, 222, "swap")),
        ("h8 h9 j10 swap", (0, 1, 222, "")),
        ("h8 h9 j10 a1", (1, 0, 0, "offer1 offer2 offer3 offer4 offer5 offer6 offer7 offer8")),
        ("h8 h9 j10 a1 offer2", (0, 0, 221, "swap")),
        ("h8 h9 j10 a1 offer2 swap", (1, 1, 221, "")),
        ("h8 h9 j10 a1 offer2 i9", (0, 0, 220, "")),
        ("h8 h9 j10 a1 offer2 i9 g7", (1, 0, 2, "")),
        ("h8 h9 j10 a1 offer1 swap i9", (0, 1, 1, "")),
        ("h8 h9 j10 a1 offer2 i9 g7 g7 i9", (0, 0, 219, "pass")),
    ] {
        assert_eq!(step(&renju("soosyrv8", moves)), (seat, black, points, others.to_owned()), "{moves}");
    }
    let stones = renju("soosyrv8", "h8 h9 j10 a1 offer2 i9 g7 g7 i9").state().stones();
    assert_eq!(stones.iter().map(|(point, _)| point.to_string()).collect::<String>(), "h8h9j10a1g7i9");
}

#[test]
fn a_move_that_the_opening_bars_says_why() {
    for (opening, moves, mv, cause) in [
        ("taraguchi10", "", "h9", "in the centre, h8"),
        ("taraguchi10", "h8 h9", "k8", "square of 5 by 5"),
        ("taraguchi10", "h8 h9", "pass", "before six stones"),
        ("taraguchi10", "h8 swap", "swap", "no such choice"),
        ("taraguchi10", "h8 h9 j10 i9", "offer3", "no such choice"),
        ("soosyrv8", "h8 h9 j10 a1", "g7", "how many fifth moves"),
        ("soosyrv8", "h8 h9 j10 a1 offer2 i9 g7", "g8", "those offered: g7 i9"),
        ("soosyrv8", "h8 h9 j10 a1 offer2 i9", "i9", "i9 has been offered"),
        ("soosyrv8", "h8 h9 h10 h7 offer2 i9", "g9", "i9 has been offered"),
        // These four stones are symmetrical about a line between two columns.
        ("soosyrv8", "h8 h9 i8 i9 offer2 j8", "g8", "j8 has been offered"),
    ] {
        let error = renju(opening, moves).play_text(mv).unwrap_err().to_string();
        assert!(error.contains(cause), "{moves} {mv}: {error}");
    }
    for size in [7, 14] {
        let error = Gomoku::from_spec(&mut format!("renju:opening=soosyrv8,size={size}").parse().unwrap())
            .unwrap_err();
        assert!(error.to_string().contains("odd size of 9 or more"), "{error}");
    }
}

#[test]
fn the_openings_and_the_pass_keep_the_contract() {
    for settings in [
        "rule=renju,size=9,opening=taraguchi10",
        "rule=renju,size=9,opening=soosyrv8",
        "rule=renju,size=6,pass=allowed",
    ] {
        let rules: Gomoku = rules(settings);
        assert_eq!(rules.spec().to_string(), format!("gomoku:{settings}"));
        contract::check(&rules, &GomokuGuide::new(Rule::Renju), 6, 1).unwrap();
    }
}

#[test]
fn offers_and_the_pick_have_names_of_their_own() {
    let (plain, named) =
        ("h8 h9 j10 a1 offer2 i9 g7 g7 i9", "h8 h9 j10 a1 offer2 offer-i9 Offer-g7 pick-g7 i9");
    let history = renju("soosyrv8", plain);
    assert_eq!(renju("soosyrv8", named).state(), history.state());
    assert_eq!(history.texts(0).join(" "), plain);
    assert!(history.numbered(0).contains("offer-i9 offer-g7"), "{}", history.numbered(0));
    assert!(history.numbered(0).contains("pick-g7 i9"), "{}", history.numbered(0));
    assert!(renju("soosyrv8", "h8 h9").play_text("offer-j10").is_err());
}

#[test]
fn two_passes_in_a_row_draw() {
    let after = |moves: &str| game(rules::<Gomoku>("pass=allowed"), "h8a1i8a3j8a5", moves);
    assert_eq!(ending(&after("pass pass")), "1/2-1/2 two-passes");
    assert_eq!(ending(&after("pass a7 -- a9 pass")), "");
    assert_eq!(position(&after("pass a7")), "h8a1i8a3j8a5passa7");
    let rules = *after("").game();
    for text in ["h8a1i8a3j8a5pass", "h8,i8,j8/a1,a3,a5 w pass"] {
        assert_eq!(&rules.parse_position(text).unwrap(), after("pass").state(), "{text}");
    }
    // White cannot stop the open four, and so takes the draw. The solver knows it too.
    let spared = after("k8 a7 pass");
    assert_eq!(answer(&spared), "pass");
    let (mut question, guide) = (Question::within(3), GomokuGuide::new(Rule::Freestyle));
    question.moves = Detail::None;
    assert_eq!(solve(&guide, &after("k8"), question, &Request::nodes(50_000)).value, Value::Loss(2));
    assert!(!matches!(solve(&guide, &spared, question, &Request::nodes(50_000)).value, Value::Loss(_)));
}

#[test]
fn the_program_takes_the_better_side_of_an_uneven_opening() {
    // White's stones are useless.
    assert_eq!(answer(&renju("taraguchi10", "h8 g7 i9 k5 i8")), "swap");
    assert_eq!(answer(&renju("soosyrv8", "h8 h9 i8 a1")), "offer8");
    assert_ne!(answer(&renju("soosyrv8", "h8 h9 i8 a1 offer1")), "swap");
    assert_eq!(answer(&renju("soosyrv8", "h8 h9 i8 i9 offer3 j8 a1 j9")), "a1");
    // Black's are.
    assert_ne!(answer(&renju("taraguchi10", "h8 h9 f6 i9 l4")), "swap");
}

#[test]
fn offers_are_worth_no_more_than_the_worst_of_them() {
    let chances = |offered: &str, only: &[Move]| {
        let (history, mut request) =
            (renju("soosyrv8", &format!("h8 h9 i8 i9 offer3 {offered}")), Request::nodes(30_000));
        request.only = only;
        player(0).choose(&history, &request).unwrap().line().unwrap().win
    };
    let sound = chances("j8", &[]);
    assert!(chances("j8", &[Move::named("a1").unwrap()]) < sound - 0.1, "{sound}");
    assert!(chances("a1", &[]) < sound - 0.1, "{sound}");
}

#[test]
fn the_program_plays_both_sides_to_an_even_game_and_answers_for_any_move() {
    for (opening, seed) in
        ["taraguchi10", "soosyrv8"].into_iter().flat_map(|opening| [(opening, 1), (opening, 2)])
    {
        let (mut history, mut player) = (renju(opening, ""), player(seed));
        while history.state().stones().len() < 6 {
            let (only, mut request) = ([*history.moves().last().unwrap()], Request::nodes(500));
            request.only = &only;
            assert_eq!(player.choose(&history, &request).unwrap().line().unwrap().moves[0], only[0]);
            history.play(player.choose(&history, &Request::nodes(20_000)).unwrap().mv).unwrap();
        }
        let win = player.choose(&history, &Request::nodes(20_000)).unwrap().line().unwrap().win;
        assert!((0.15..0.85).contains(&win), "{}: {win}", position(&history));
    }
}
