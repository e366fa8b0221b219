use igrok::player::Request;
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{Game, Notation, perft};
use igrok_games::connect4::Connect4;

use crate::{ending, game, position, random_game, solved};

#[test]
fn lines_win_in_every_direction_and_do_not_wrap() {
    for (columns, end) in [
        ("1212121", "1-0 line"),
        ("717273", ""),
        ("51627364", "0-1 line"),
        ("12233434464", "1-0 line"),
        ("76655454424", "1-0 line"),
        ("2111171612", ""),
    ] {
        assert_eq!(ending(&game(Connect4::default(), columns, "")), end, "{columns}");
    }
    assert_eq!(perft(&Connect4::default(), &Connect4::default().start(), 8, 0), 5_673_234);
}

#[test]
fn a_position_is_the_columns_played() {
    assert_eq!(position(&game(Connect4::default(), "-", "4 4 5 3")), "4453");
    for (text, cause) in [
        ("1111111", "character 7, `1`: column 1 is full"),
        ("48", "from 1 to 7"),
        ("12121212", "already over"),
    ] {
        assert!(Connect4::default().parse_position(text).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn the_guides_advice_changes_no_value() {
    let late = (0..20_000).map(|seed| random_game(Connect4::default(), seed, 28 + seed as usize % 8));
    let mut kinds = std::collections::HashSet::new();
    for history in late.filter(|history| history.steps().len() >= 28).take(400) {
        let mut question = Question::default();
        question.moves = Detail::All;
        let (advised, plain) =
            (solved(&history, Detail::All), solve(&(), &history, question, &Request::nodes(u64::MAX)));
        assert_eq!((advised.value, &advised.moves), (plain.value, &plain.moves), "{}", position(&history));
        kinds.extend(advised.moves.into_iter().map(|(_, value)| format!("{value:?}")));
    }
    assert!(kinds.len() > 10 && kinds.contains(&format!("{:?}", Value::Draw)), "{kinds:?}");
}
