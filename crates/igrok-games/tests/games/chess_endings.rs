//! The endings that a club player knows, with no outside tables.

use igrok::explain::Kind;
use igrok::player::{Player, Request};
use igrok::solve::{Detail, Value};
use igrok::{Guide, History, Notation, Rng};
use igrok_games::chess::{Chess, ChessGuide};

use crate::{choose, ending, game, searcher, solved};

fn win(fen: &str) -> f64 {
    choose(&game(Chess::default(), fen, ""), &Request::nodes(30_000)).line().unwrap().win
}

#[test]
fn the_elementary_draws_are_known() {
    for (fen, what) in [
        ("7k/8/8/7P/8/8/2B5/6K1 w", "the wrong bishop"),
        ("1k6/8/2b5/8/p7/p7/8/K7 b", "the wrong bishop, for Black"),
        ("k7/8/P7/P7/8/8/8/4K3 w", "two rook's pawns"),
        ("k7/P7/2N5/8/8/8/8/4K3 w", "a knight and a rook's pawn on the seventh"),
        ("8/8/3k4/8/8/2NN4/8/4K3 w", "two knights"),
        ("8/8/3kb3/8/8/8/8/R3K3 w", "rook against bishop"),
        ("7K/8/8/8/3Q4/8/2p5/1k6 w", "queen against a bishop's pawn"),
        ("4k3/8/8/8/8/4P3/8/K7 w", "king and pawn"),
    ] {
        assert!((0.3..0.7).contains(&win(fen)), "{what}: {}", win(fen));
    }
}

#[test]
fn their_won_neighbours_are_still_won() {
    for (fen, what) in [
        ("7k/8/8/7P/8/8/3B4/6K1 w", "the right bishop"),
        ("8/8/8/7P/8/k7/2B5/6K1 w", "the wrong bishop, with the king far from the corner"),
        ("8/8/3k4/8/8/2BB4/8/4K3 w", "two bishops"),
        ("7K/8/8/8/1Q6/8/3p4/2k5 w", "queen against a centre pawn"),
    ] {
        assert!(win(fen) > 0.85, "{what}: {}", win(fen));
    }
}

#[test]
fn a_pawn_is_not_turned_into_the_wrong_rooks_pawn() {
    let history = game(Chess::default(), "7k/8/7p/6P1/8/3B4/8/4K3 w", "");
    let choice = choose(&history, &Request::nodes(30_000));
    assert_eq!(history.game().move_name(history.state(), choice.mv), "g6");
}

#[test]
fn a_lead_fades_as_the_fifty_moves_run_out() {
    let at = |plies| win(&format!("8/8/8/4k3/8/8/8/1NB1K3 w - - {plies} 100"));
    assert!(at(0) > 0.9 && at(80) < 0.75 && at(80) > at(96), "{:?}", [0, 80, 96].map(at));
}

#[test]
fn two_minor_pieces_mate_within_the_fifty_moves() {
    for fen in [
        "8/8/4k3/8/8/2BN4/8/4K3 w",
        "k7/8/2K5/8/8/4B3/4N3/8 w",
        "1nb1k3/8/8/8/3K4/8/8/8 b",
        "8/8/3k4/8/8/2BB4/8/4K3 w",
    ] {
        let mut history = game(Chess::default(), fen, "");
        let mut player = searcher(history.game(), "");
        while history.ending().is_none() {
            let choice = player.choose(&history, &Request::nodes(30_000)).unwrap();
            history.play(choice.mv).unwrap();
        }
        assert_eq!(history.ending().unwrap().rule, "checkmate", "{fen}");
    }
}

#[test]
fn three_men_are_solved() {
    let value = |fen| solved(&game(Chess::default(), fen, ""), Detail::Best).value;
    // The longest mate with a rook takes 16 moves, so it needs 31 of the hundred plies.
    assert_eq!(value("8/8/8/8/8/2k5/1R6/K7 w - - 0 1"), Value::Win(31));
    assert_eq!(value("8/8/8/8/8/2k5/1R6/K7 w - - 69 80"), Value::Win(31));
    assert_eq!(value("8/8/8/8/8/2k5/1R6/K7 w - - 70 80"), Value::Draw);
    // The opposition decides.
    assert_eq!(value("8/4k3/8/4K3/4P3/8/8/8 w"), Value::Draw);
    assert!(matches!(value("8/4k3/8/4K3/4P3/8/8/8 b"), Value::Loss(_)));
    // A right to castle is no obstacle.
    assert!(matches!(value("4k3/8/8/8/8/8/8/R3K3 b Q"), Value::Loss(_)));
    assert_eq!(value("8/8/8/8/8/8/6k1/4K2R b K"), Value::Draw);
}

#[test]
fn the_search_shows_the_whole_mate_and_promotes_to_a_rook_where_it_must() {
    let mut history = game(Chess::default(), "8/k1P5/2K5/8/8/8/8/8 w", "");
    let choice = choose(&history, &Request::nodes(1_000));
    assert_eq!(history.game().move_name(history.state(), choice.mv), "c8=R");
    assert_eq!(choice.reasons[0].kind, Kind::ForcedWin(choice.reasons[0].line.len() as u32));
    choice.reasons[0].line.iter().for_each(|&step| history.step(step).unwrap());
    assert_eq!(ending(&history), "1-0 checkmate");
}

/// Unfinished positions with the men on random squares.
fn scattered(men: &'static str) -> impl Iterator<Item = History<Chess>> {
    let mut rng = Rng::new(1);
    let draw = move || {
        let mut squares = ['1'; 64];
        men.chars().for_each(|man| squares[rng.below(64)] = man);
        let rank = |rank: &[char]| {
            let runs = rank.chunk_by(|a, b| (*a, *b) == ('1', '1'));
            runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].to_string() }).collect()
        };
        let ranks: Vec<String> = squares.chunks(8).map(rank).collect();
        let state =
            Chess::default().parse_position(&format!("{} {}", ranks.join("/"), ["w", "b"][rng.below(2)]));
        state.ok().map(|state| History::from_state(Chess::default(), state))
    };
    std::iter::repeat_with(draw).flatten().filter(|history| history.ending().is_none())
}

/// The solver's value comes from the entries after each move, so the position's own entry must agree with it.
#[test]
fn each_entry_follows_from_those_after_its_moves() {
    let guide = ChessGuide::default();
    for history in ["KQk", "Kkr", "KPk", "Kkp"].into_iter().flat_map(|men| scattered(men).take(500)) {
        let own = guide.bounds(history.game(), history.state()).0.mate();
        let by_moves = match solved(&history, Detail::None).value {
            Value::Win(plies) => Some(plies as i32),
            Value::Loss(plies) => Some(-(plies as i32)),
            _ => None,
        };
        assert_eq!(own, by_moves, "{}", crate::position(&history));
    }
}

#[test]
fn a_position_that_has_stood_twice_is_not_won_by_its_table() {
    // Going back to the first position a third time would draw.
    let history = game(Chess::default(), "k7/8/1K6/8/8/8/8/1R6 b", "Kb8 Rc1 Ka8 Rb1 Kb8 Rc1 Ka8");
    let back = history.game().parse_move(history.state(), "Rb1").unwrap();
    let mut request = Request::nodes(10_000);
    let only = [back];
    request.only = &only;
    let choice = searcher(history.game(), "").choose(&history, &request).unwrap();
    assert_eq!(choice.line().unwrap().score.hundredths(), 0);
}
