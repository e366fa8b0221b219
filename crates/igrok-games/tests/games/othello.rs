//! The rules of Othello, its records and its endings.

use igrok::contract::check;
use igrok::player::Request;
use igrok::solve::{Detail, Question, solve};
use igrok::{Game, Notation, Outcome, Seat, Team, perft};
use igrok_games::Kit;
use igrok_games::othello::{Othello, OthelloGuide};
use igrok_games::record::{Format, Reader, Record};

use crate::corpus::path;
use crate::{ending, game, random_game, solved};

const FFO_1: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
const FFO_40: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes()).unwrap().next().unwrap()
}

#[test]
fn counts_are_the_published_ones() {
    let count = |text, depth| perft(&Othello, game(Othello, text, "").state(), depth, 0);
    let counts: Vec<u64> = (1..=11).map(|depth| count("", depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216]);
    assert_eq!([count(FFO_1, 6), count(FFO_40, 6)], [102_573, 63_589]);
}

#[test]
fn the_empty_squares_go_to_the_winner() {
    let end = game(Othello, "", "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!((ending(&end).as_str(), Othello.payoff(end.state(), Seat(0))), ("1-0 wipeout", 64));
}

#[test]
fn a_player_passes_only_when_there_is_no_move() {
    let mut stuck = game(Othello, "", "d3 c3 b3 b2 f5 a3 a1 c1");
    assert!(stuck.play_text("e3").unwrap_err().to_string().contains("has to `pass`"));
    stuck.clone().play_text("Пас").unwrap();
    stuck.play_text("PA").unwrap();
    assert!(stuck.play_text("pass").unwrap_err().to_string().contains("who can move must"));
}

#[test]
fn the_rules_and_the_guide_keep_the_contract() {
    assert_eq!(check(&Othello, &OthelloGuide::default(), 20, 1), Ok(()));
}

#[test]
fn a_transcript_gets_its_passes_back() {
    let (game, error) = read("\u{feff}D3C3B3B2F5A3A1C1E3\r\n").replay(Othello);
    assert_eq!((game.texts(7), error), (["c1", "pass", "e3"].map(String::from).to_vec(), None));
}

#[test]
fn ggf_is_read_with_its_board_its_names_and_its_result() {
    let board = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";
    for board in [board.to_owned(), board.replace(' ', "")] {
        let record = read(&format!(
            "2 (;GM[Othello]PB[a]PW[b]DT[2003.12.15_13:24:03.MST]TY[8]RE[+2.000]BO[8 {board}]B[f5//0.01]W[D6/-1.50/2.3];)"
        ));
        assert_eq!((record.tag("Black"), record.result), (Some("a"), Some(Outcome::Win(Team(0)))));
        assert_eq!(record.tag("Date"), Some("2003.12.15"));
        assert_eq!(record.replay(Othello).0.texts(0), ["f5", "d6"]);
    }
}

#[test]
fn every_format_reads_back_what_it_wrote() {
    for seed in 0..30 {
        let played = random_game(Othello, seed, 200);
        for format in [Format::Pgn, Format::Ggf, Format::Transcript, Format::Obf] {
            let record = read(&format.write(&Record::of(&played)).unwrap());
            assert_eq!(Othello::recognise(&record), Some(Othello));
            let (mut game, error) = record.replay(Othello);
            // A transcript leaves a last pass out.
            if game.state() != played.state() && format == Format::Transcript {
                game.play_text("pass").unwrap();
            }
            assert_eq!((game.state(), error), (played.state(), None), "{format:?}");
        }
    }
}

fn best_margin(text: &str, threads: usize) -> Option<i32> {
    let mut question = Question::default();
    (question.moves, question.threads) = (Detail::None, threads);
    solve(&OthelloGuide::default(), &game(Othello, text, ""), question, &Request::nodes(u64::MAX)).margin
}

#[test]
fn endings_are_solved_to_the_disc_on_one_thread_or_more() {
    assert_eq!(
        [best_margin(FFO_1, 1), best_margin(FFO_1, 3), best_margin(FFO_40, 2)],
        [18, 18, 38].map(Some)
    );
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    fn minimax(state: &<Othello as Game>::State, seat: Seat) -> i32 {
        let (Some(mover), mut moves) = (Othello.turn(state).seat(), Vec::new()) else {
            return Othello.payoff(state, seat);
        };
        Othello.moves(state, &mut moves);
        let after = |mv| {
            let mut next = *state;
            Othello.play(&mut next, mv);
            minimax(&next, mover)
        };
        moves.into_iter().map(after).max().unwrap() * if mover == seat { 1 } else { -1 }
    }
    for seed in 0..60 {
        let game = random_game(Othello, seed, 51 + seed as usize % 9);
        let margin = minimax(game.state(), game.turn().seat().unwrap());
        assert_eq!(solved(&game, Detail::One).margin, Some(margin), "game {seed}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_first_ffo_endings_have_the_published_margin_after_every_move() {
    let lines = std::fs::read_to_string(path("othello/fforum-1-19.obf")).unwrap();
    for line in lines.lines().filter(|line| line.contains(';')) {
        let mut parts = line.split(';');
        let start = parts.next().unwrap();
        for (mv, margin) in parts.filter_map(|part| part.trim().split_once(':')) {
            let after = solved(&game(Othello, start, mv), Detail::None).margin.unwrap();
            assert_eq!(-after, margin.parse::<i32>().unwrap(), "{mv} in {start}");
        }
    }
    assert_eq!(Reader::new(lines.as_bytes()).unwrap().count(), 19);
}

#[test]
#[ignore = "needs the corpus"]
fn the_hard_ffo_endings_have_their_published_best_moves() {
    let lines = std::fs::read_to_string(path("othello/fforum-40-59.obf")).unwrap();
    let known = [
        (40, "a2", 38),
        (41, "h4", 0),
        (42, "g2", 6),
        (43, "c7 g3", -12),
        (44, "b8 d2", -14),
        (59, "e8 g8 h4", 64),
    ];
    for (number, best, margin) in known {
        let start = game(Othello, lines.lines().nth(number - 40).unwrap(), "");
        let solution = solved(&start, Detail::One);
        let found = Othello.move_text(start.state(), solution.best_by_margin()[0]);
        assert!(
            solution.margin == Some(margin) && best.contains(&found),
            "FFO {number}: {found} {:?}",
            solution.margin
        );
    }
}
