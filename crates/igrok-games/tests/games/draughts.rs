//! The rules of draughts, its records and its databases, and what it shows of the library's players.

use igrok::arena::{Series, play_match};
use igrok::contract::{check, check_strength};
use igrok::player::{Level, OnePly, Random, Request};
use igrok::search::{Options, Search};
use igrok::solve::{Endings, Value};
use igrok::{Game, Guide, History, Notation, Outcome, Team, Turn, perft};
use igrok_games::Kit;
use igrok_games::draughts::{Draughts, DraughtsGuide, Move, Position};
use igrok_games::record::{Reader, Record};

use crate::corpus::path;
use crate::{choose, ending, game, position, random_game};

const RUSSIAN: Draughts = Draughts::RUSSIAN;
const ENGLISH: Draughts = Draughts::ENGLISH;

fn moves(rules: Draughts, position: &str) -> Vec<String> {
    let game = game(rules, position, "");
    let mut texts: Vec<_> = game.moves().into_iter().map(|mv| rules.move_text(game.state(), mv)).collect();
    texts.sort();
    texts
}

#[test]
fn counts_from_the_start_are_the_published_ones() {
    let counts =
        |rules: Draughts| (1..=10).map(|depth| perft(&rules, &rules.start(), depth, 0)).collect::<Vec<_>>();
    assert_eq!(counts(ENGLISH), [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]);
    assert_eq!(counts(RUSSIAN), [7, 49, 302, 1469, 7482, 37986, 190146, 929899, 4570586, 22444032]);
}

#[test]
fn captures_follow_each_games_rules() {
    let cases = [
        (RUSSIAN, "W:Wb6,h2:Bc7,f6,a7", "b6:d8:g5 b6:d8:h4", [2, 2, 18, 411]),
        (RUSSIAN, "W:Wc3,h2:Bd4,f6,b4,h8", "c3:a5 c3:e5:g7", [2, 6, 11, 631]),
        (RUSSIAN, "W:WKa1:Bc3,f4,h8", "a1:e5:g3 a1:e5:h2", [2, 2, 16, 362]),
        (RUSSIAN, "W:WKa5:Bc3,f2,f4,d4,e3", "a5:e1:g3:e5", [4, 10, 81, 7748]),
        (RUSSIAN, "W:WKa5:Bc7,f6,f4,d4,c3", "a5:d8:g5:d2:a5", [8, 10, 74, 6061]),
        (RUSSIAN, "W:Wd2:Bc3,e3,c5,e5,h8", "d2:b4:d6:f4:d2 d2:f4:d6:b4:d2", [1, 1, 2, 12]),
        (RUSSIAN, "W:WKa1:Bb2,f6,b8", "", [2, 4, 32, 752]),
        (RUSSIAN, "W:Wa1:Bb2,c3", "", [0; 4]),
        (ENGLISH, "W:W11,32:B7,6,1", "11x2", [1, 3, 9, 299]),
        (ENGLISH, "W:WK26:B22,23,14,15,4", "26x17x10x19x26 26x19x10x17x26", [1, 1, 4, 36]),
        (ENGLISH, "B:W15,23,14,9,32:B10", "10x17 10x19x26", [2, 13, 26, 1707]),
    ];
    for (rules, text, legal, counts) in cases {
        let start = rules.parse_position(text).unwrap();
        assert_eq!([1, 2, 3, 6].map(|depth| perft(&rules, &start, depth, 0)), counts, "{text}");
        legal.split_whitespace().for_each(|mv| drop(game(rules, text, mv)));
    }
    assert_eq!(moves(RUSSIAN, "W:WKa1:Bc3,f4,h8"), ["a1:e5:g3", "a1:e5:h2"]);
    assert_eq!(ending(&game(RUSSIAN, "W:Wa1:Bb2,c3", "")), "0-1 blocked");
}

#[test]
fn moves_are_read_as_people_write_them() {
    let after = |text: &str, mv: &str| position(&game(RUSSIAN, text, mv));
    for mv in ["c3xe5xg7", "c3:g7", "c:g7", "С3:Е5:G7"] {
        assert_eq!(after("W:Wc3,h2:Bd4,f6,b4,h8", mv), after("W:Wc3,h2:Bd4,f6,b4,h8", "c3:e5:g7"), "{mv}");
    }
    assert_eq!(after("", "cd4"), after("W:W21-32:B1-12.", "c3-d4"));
    let refusal = |text: &str, mv: &str| game(RUSSIAN, text, "").play_text(mv).unwrap_err().to_string();
    assert!(refusal("W:Wc3,h2:Bd4,h8", "h2-g3").contains("compulsory"));
    assert!(refusal("", "d4-e5").contains("no piece on d4"));
    assert!(RUSSIAN.parse_position("W:Wa2:Bh8").unwrap_err().to_string().contains("light square"));
}

/// The plies and the ending of a game in which no move captures, offers a piece, crowns or repeats a position.
fn shuffle(rules: Draughts, text: &str, is_wanted: fn(&str) -> bool) -> (usize, String) {
    fn walk(game: &mut History<Draughts>, is_wanted: fn(&str) -> bool) -> bool {
        let (rules, before) = (*game.game(), *game.state());
        game.ending().is_some_and(|ending| ending.outcome == Outcome::Draw)
            || game.moves().into_iter().filter(|&mv| is_wanted(&rules.move_text(&before, mv))).any(|mv| {
                game.play(mv).unwrap();
                let now = position(game);
                let is_new =
                    game.states().iter().filter(|state| rules.position_text(state) == now).count() == 1;
                let is_quiet = !moves(rules, &now).concat().contains([':', 'x']);
                let is_done = is_new && is_quiet && walk(game, is_wanted);
                if !is_done {
                    game.undo();
                }
                is_done
            })
    }
    let mut game = game(rules, text, "");
    assert!(walk(&mut game, is_wanted));
    (game.steps().len(), game.ending().unwrap().rule.to_owned())
}

#[test]
fn each_rule_draws_on_its_own_move() {
    const DIAGONAL: [&str; 8] = ["a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"];
    let drawn = |plies, rule: &str| (plies, rule.to_owned());
    let off_diagonal = |mv: &str| !DIAGONAL.iter().any(|square| mv.ends_with(square));
    let keeps_to_it = |mv: &str| DIAGONAL.iter().filter(|&square| mv.contains(square)).count() != 1;
    assert_eq!(shuffle(RUSSIAN, "W:WKc1:BKb8", |_| true), drawn(10, "same-balance"));
    assert_eq!(shuffle(RUSSIAN, "W:WKc1,Ke1:BKb8,Kd8", |_| true), drawn(30, "king-moves"));
    assert_eq!(shuffle(RUSSIAN, "W:WKa3,Kc1,Ke1:BKb8", off_diagonal), drawn(29, "three-kings"));
    assert_eq!(shuffle(RUSSIAN, "W:WKa3,Kc1,Ke1:BKh8", keeps_to_it), drawn(9, "long-diagonal"));
    assert_eq!(shuffle(ENGLISH, "B:WK29,K32:BK1,K4", |_| true), drawn(80, "forty-moves"));
    let again = "29-25 4-8 25-29 8-4 ".repeat(2);
    assert_eq!(ending(&game(ENGLISH, "W:WK29:BK4", &again)), "1/2-1/2 repetition");
}

#[test]
fn moves_of_men_do_not_put_off_the_draw_of_a_small_ending() {
    // A man moves only when the kings alone would draw.
    fn walk(game: &mut History<Draughts>) -> bool {
        let (before, kings) = (*game.state(), position(game));
        let mut options = game.moves();
        options.sort_by_key(|&mv| !kings.contains(&format!("K{}", &RUSSIAN.move_text(&before, mv)[..2])));
        if let Some(ending) = game.ending() {
            return ending.rule == "same-balance";
        }
        options.into_iter().any(|mv| {
            game.play(mv).unwrap();
            let is_quiet = !moves(RUSSIAN, &position(game)).concat().contains(':');
            let is_done = is_quiet && position(game).matches('K').count() == 2 && walk(game);
            if !is_done {
                game.undo();
            }
            is_done
        })
    }
    for (text, plies) in [("W:WKc1,h2:BKb8,a7", 60), ("W:WKc1,g1,h2:BKd8,a7,b8", 120)] {
        let mut game = game(RUSSIAN, text, "");
        assert!(walk(&mut game));
        assert_eq!(game.steps().len(), plies);
    }
}

#[test]
fn a_board_is_given_every_path_of_a_capture() {
    let paths = |rules, text| {
        Draughts::scene(&game(rules, text, ""), None).unwrap()["paths"].as_array().unwrap().len()
    };
    let found = [
        paths(RUSSIAN, "W:Wd2:Bc3,e3,c5,e5,h8"),
        paths(RUSSIAN, "W:WKa1:Bb2,f6,b8"),
        paths(ENGLISH, "W:WK26:B22,23,14,15,4"),
    ];
    assert_eq!(found, [2, 6, 2]);
}

#[test]
fn the_rules_and_the_guide_keep_the_contract() {
    for rules in [RUSSIAN, ENGLISH] {
        assert_eq!(check(&rules, &DraughtsGuide::new(rules).with_endings(None), 20, 1), Ok(()));
    }
}

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes()).unwrap().next().unwrap()
}

#[test]
fn pdn_is_read_back_and_names_its_rules() {
    for (rules, kind) in [(RUSSIAN, "25"), (ENGLISH, "21")] {
        let played = random_game(rules, 5, 60);
        let record = read(&Record::of(&played).to_string());
        assert_eq!((record.tag("GameType"), Draughts::recognise(&record)), (Some(kind), Some(rules)));
        assert_eq!(record.replay(rules).0.texts(0), played.texts(0));
    }
    let record = read("[White \"Иванов\"]\r\n[Result \"0-2\"]\r\n\r\n1. cd4 ba5 2. bc3 0-2\r\n");
    assert_eq!((Draughts::recognise(&record), record.result), (Some(RUSSIAN), Some(Outcome::Win(Team(1)))));
    assert_eq!(record.replay(RUSSIAN).0.texts(0), ["c3-d4", "b6-a5", "b2-c3"]);
    for tag in ["[GameType \"20\"]\n", ""] {
        let record = read(&format!("{tag}1. 32-28 19-23 *"));
        let error = record.replay(Draughts::recognise(&record).unwrap()).1.unwrap();
        assert!(error.to_string().contains("GameType 20"), "{error}");
    }
}

#[test]
fn a_game_is_read_as_a_book_prints_it() {
    let record = read("1. c3 - d4 b6 – a5 2. d4-c5 d6 : b4 3. a3 x c5 X Белые выиграли.");
    let (game, error) = record.replay(Draughts::recognise(&record).unwrap());
    assert_eq!((game.texts(0).join(" "), error), ("c3-d4 b6-a5 d4-c5 d6:b4 a3:c5".to_owned(), None));
    assert!(record.to_string().contains("{X Белые выиграли.}"), "{record}");
}

#[test]
#[ignore = "needs the corpus"]
fn published_games_replay_to_their_known_ends() {
    let expected = std::fs::read_to_string(path("draughts/pdn/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = expected.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let file = std::fs::File::open(path(&format!("draughts/pdn/{}", rows[0][0]))).unwrap();
        let records: Vec<Record> = Reader::new(file).unwrap().collect();
        assert_eq!(records.len(), rows.len());
        for (record, row) in records.iter().zip(rows) {
            let rules = Draughts::recognise(record).unwrap();
            let (game, error) = record.replay(rules);
            assert_eq!((rules == ENGLISH, error), (row[0].starts_with("english"), None), "{row:?}");
            let end = rules.position_text(&rules.parse_position(row[3]).unwrap());
            assert_eq!(
                (game.steps().len().to_string(), position(&game)),
                (row[2].to_owned(), end),
                "{row:?}"
            );
        }
    }
    assert_eq!(rows.len(), 303);
}

#[test]
fn each_value_of_a_database_follows_from_those_after_it_and_survives_its_file() {
    let endings = Endings::new(ENGLISH, 3);
    endings.solve_all(2, &|_| {});
    let mut file = Vec::new();
    endings.write("checkers", &mut file).unwrap();
    let kept = Endings::read_from(ENGLISH, "checkers", &file[..]).unwrap();
    assert!(Endings::read_from(ENGLISH, "checkers", &file[..file.len() / 2]).is_err());
    assert!(Endings::read_from(RUSSIAN, "draughts", &file[..]).is_err());
    // A win counts for more the sooner it comes.
    let worth = |state: &Position| match ENGLISH.turn(state) {
        Turn::Over => -1_000,
        _ => match kept.probe(state).unwrap().value {
            Value::Win(plies) => 1_000 - plies as i32,
            Value::Loss(plies) => plies as i32 - 1_000,
            _ => 0,
        },
    };
    let mut checked = 0;
    for (king, man, other) in
        (1..=32).flat_map(|king| (5..=32).flat_map(move |man| (1..=32).map(move |other| (king, man, other))))
    {
        let Ok(state) = ENGLISH.parse_position(&format!("W:WK{king},{man}:BK{other}")) else { continue };
        let after = |mv| {
            let mut next = state;
            ENGLISH.play(&mut next, mv);
            -worth(&next)
        };
        let Some(best) = History::from_state(ENGLISH, state).moves().into_iter().map(after).max() else {
            continue;
        };
        assert_eq!((worth(&state), kept.probe(&state)), (best - best.signum(), endings.probe(&state)));
        checked += 1;
    }
    assert!(checked > 25_000);
}

#[test]
fn the_search_wins_petrovs_triangle_within_the_fifteen_moves() {
    let mut game = game(RUSSIAN, "W:WKa1,Kc1,Ke1:BKb8", "");
    while game.ending().is_none() {
        game.play(choose(&game, &Request::nodes(2_000)).mv).unwrap();
    }
    assert_eq!((ending(&game), game.steps().len()), ("1-0 no-pieces".to_owned(), 21));
}

/// Counts the men, with the right sign or the wrong one, and calls a compulsory capture a threat.
#[derive(Clone)]
struct Men(i32);

impl Guide<Draughts> for Men {
    const PICKS_CPU: bool = false;

    fn evaluate(&mut self, game: &Draughts, state: &Position, _: &mut Vec<Move>) -> i32 {
        let seat = game.turn(state).seat().unwrap();
        self.0 * DraughtsGuide::untrained(*game).material(game, state, seat).unwrap()
    }

    fn is_threatened(&self, game: &Draughts, state: &Position) -> bool {
        DraughtsGuide::untrained(*game).is_threatened(game, state)
    }
}

fn search<H: Guide<Draughts>>(guide: H, level: Option<f64>) -> Search<Draughts, H> {
    let mut options = Options::default();
    (options.hash, options.level) = (1, level.map(Level::new));
    Search::with_options(guide, options)
}

#[test]
fn the_default_evaluation_does_not_give_men_away() {
    let (start, series) = (History::new(RUSSIAN), Series::new(30, 500));
    assert!(play_match(&start, || search((), None), Random::default, &series).score() > 0.9);
    assert!(play_match(&start, || OnePly::new(()), Random::default, &series).score() > 0.9);
}

#[test]
fn levels_rise_although_captures_are_compulsory() {
    let at = |level| move || search(Men(100), Some(level));
    let score = play_match(&History::new(RUSSIAN), at(4.0), at(1.0), &Series::new(100, 10_000)).score();
    assert!(score > 0.85, "{score}");
}

#[test]
fn the_contract_finds_a_guide_that_weakens_play() {
    assert_eq!(check_strength(&RUSSIAN, &Men(100), 10, 1), Ok(()));
    let weakness = check_strength(&RUSSIAN, &Men(-100), 20, 1).unwrap_err().to_string();
    assert!(weakness.contains("the guide scores"), "{weakness}");
}
