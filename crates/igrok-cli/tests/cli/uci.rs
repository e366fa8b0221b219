//! UCI from a script. The tests that hold a conversation, with python-chess, are in `tests/uci` at the root.

use crate::{Folder, assert_says};

/// What igrok answers when it is started with no command.
pub(crate) fn answers(script: &str) -> String {
    let run = Folder::new().run_with("", &format!("setoption name Hash value 1\n{script}\n"));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out
}

#[test]
fn the_handshake_lists_the_options() {
    let options = [
        "Hash",
        "Threads",
        "MultiPV",
        "Move Overhead",
        "Ponder",
        "UCI_Chess960",
        "OwnBook",
        "BookFile",
        "SyzygyPath",
    ];
    assert_says(
        &answers("\u{feff}uci\r\njoho  isready"),
        &[&["id name igrok"], &options[..], &["uciok\nreadyok\n"]].concat(),
    );
}

#[test]
fn any_limit_gets_a_legal_move() {
    let limits = [
        "wtime -5 btime 1000",
        "wtime 9000 btime 9000 movestogo -1",
        "btime 885300",
        "movetime 0",
        "nodes 1",
        "depth 0",
        "infinite\nstop",
        "ponder",
    ];
    for limit in limits {
        let out = answers(&format!("position fen k7/8/8/8/8/8/1q6/K7 w - - 0 1\ngo {limit}"));
        assert_eq!(out.lines().last().unwrap().split(" ponder").next(), Some("bestmove a1b2"), "{limit}");
    }
}

#[test]
fn odd_positions_are_dealt_with() {
    let long = "g1f3 g8f6 f3g1 f6g8 ".repeat(150);
    for (position, parts) in [
        ("startpos moves f2f3 e7e5 g2g4 d8h4", ["score mate 0", "bestmove 0000"]),
        ("fen k7/8/1Q6/8/8/8/8/K7 b - - 0 1", ["score cp 0", "bestmove 0000"]),
        (&format!("startpos moves {long} f2f3 e7e5 g2g4"), ["score mate 1", "bestmove d8h4"]),
        ("fen 3qk1nb/1p3p2/p1r1p1p1/3p4/3P4/2N1BP2/PPPQ1P2/R3K3 w Qk - 0 15", ["depth 2", "bestmove "]),
        ("fen 3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -", ["score mate 1", "bestmove "]),
        ("fen 8/8/8/8/8/8/8/K7 w - - 0 1", ["info string position: Black has no king", "bestmove 0000"]),
        ("startpos moves e2e5", ["info string position: move 1, `e2e5`", "bestmove 0000"]),
    ] {
        assert_says(
            &answers(&format!(
                "position {position}\ngo depth 2\nposition startpos\ngo depth 1 searchmoves a2a3"
            )),
            &[parts[0], parts[1], "bestmove a2a3"],
        );
    }
}

#[test]
fn options_take_effect_and_bad_ones_are_reported() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert_says(
        &answers(&format!("{castle}\nsetoption name uci_chess960 value true\n{castle}")),
        &["bestmove e1g1", "bestmove e1h1"],
    );
    assert_says(
        &answers("setoption name MultiPV value 3\nsetoption name Threads value 2\ngo depth 3"),
        &["multipv 3", "bestmove"],
    );
    assert_says(
        &answers(
            "setoption name BookFile value no  such.bin\nsetoption name Hash value lots\nsetoption name Mood\nfoo\ngo depth 1",
        ),
        &[
            "BookFile",
            "no  such.bin",
            "`lots` is not a number",
            "no such option",
            "unknown command: foo",
            "info depth 1",
        ],
    );
}

#[test]
fn go_mate_finds_the_key() {
    assert_says(
        &answers("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo mate 2"),
        &["score mate 2", "bestmove a1a6"],
    );
}

/// The numbers after a word in the last `info` line of each search.
pub(crate) fn last_reports(out: &str, word: &str) -> Vec<Vec<i64>> {
    let numbers = |line: &str| {
        line.split(' ')
            .skip_while(|&own| own != word)
            .skip(1)
            .map_while(|number| number.parse().ok())
            .collect()
    };
    let lines: Vec<&str> = out.lines().collect();
    lines.windows(2).filter(|pair| pair[1].starts_with("bestmove")).map(|pair| numbers(pair[0])).collect()
}

#[test]
fn the_chances_of_each_result_are_shown_when_asked_for() {
    assert!(!answers("go depth 2").contains(" wdl "));
    let positions = [
        "startpos moves f2f3 e7e5 g2g4",
        "startpos moves f2f3 e7e5 g2g4 d8h4",
        "fen k7/8/8/8/8/8/1q6/K7 w - - 0 1",
        "startpos",
        "fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
    ];
    let script = positions.map(|position| format!("\nposition {position}\ngo depth 3")).concat();
    let found = last_reports(&answers(&format!("setoption name UCI_ShowWDL value true{script}")), "wdl");
    assert_eq!(found[..3], [[1000, 0, 0], [0, 0, 1000], [0, 1000, 0]]);
    assert!(found.iter().all(|chances| chances.iter().sum::<i64>() == 1000), "{found:?}");
    assert!(found[3][1] > 400 && found[4][2] > 700, "{found:?}");
}

#[test]
fn a_rating_plays_as_its_level_once_the_strength_is_limited() {
    let search = |options: &[&str]| {
        let options: String = options.iter().map(|option| format!("setoption name {option}\n")).collect();
        let out = Folder::new()
            .run_with("uci --seed 1", &format!("setoption name Hash value 1\n{options}go nodes 9000\n"))
            .out;
        (last_reports(&out, "nodes"), out.lines().last().unwrap().to_owned())
    };
    assert_says(
        &answers("uci"),
        &["UCI_ShowWDL", "UCI_LimitStrength", "UCI_Elo type spin default 1500 min 500 max 2795"],
    );
    for (elo, level) in [(100, "1"), (1000, "3"), (1750, "4.5"), (2795, "10")] {
        assert_eq!(
            search(&["Level value 2", "UCI_LimitStrength value true", &format!("UCI_Elo value {elo}")]),
            search(&[&format!("Level value {level}")]),
        );
    }
    assert_eq!(search(&["UCI_Elo value 500"]), search(&[]));
    assert_ne!(search(&["Level value 1"]), search(&[]));
}

#[test]
fn bench_on_standard_input_counts_as_the_command_does() {
    let nodes = Folder::new().json("bench chess --depth 2")["nodes"].to_string();
    assert_says(
        &answers("setoption name Threads value 2\nbench chess --depth 2\nbench --deep\nisready"),
        &[&format!("\n{nodes} nodes "), "nps\ninfo string bench: ", "--deep", "readyok"],
    );
}

#[test]
fn a_depth_out_of_reach_leaves_the_solver_on() {
    let nodes = |go| {
        let script = format!("setoption name Game value tictactoe\ngo {go}\n");
        last_reports(&Folder::new().run_with("uci --seed 1", &script).out, "nodes")
    };
    assert_eq!(nodes("nodes 1000000 depth 99"), nodes("nodes 1000000"));
    assert_ne!(nodes("nodes 1000000 depth 9"), nodes("nodes 1000000"));
}
