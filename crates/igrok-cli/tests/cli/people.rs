//! Levels, reviews, the history and profiles.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::{Folder, assert_has, assert_says};

const QUICK: &str = "--nodes 500 --hash 1 --seed 1";

/// A game in a process of its own, which waits for moves.
fn start(folder: &Folder, game: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igrok"));
    command
        .args(["play", game, "--nodes", "200", "--hash", "1", "--lang", "en"])
        .env("IGROK_HOME", folder.0.path().join("home"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_level_can_be_given_in_every_way() {
    let folder = Folder::new();
    let nodes = |how: &str| folder.json(&format!("analyse togyz {how}"))["nodes"].as_u64().unwrap();
    assert_eq!(nodes("--level 4"), nodes("--player search:level=4"));
    assert!(nodes("--level 4") < nodes("--level 4.5") && nodes("--level 4.5") < nodes("--level 5"));
    assert_eq!(folder.run("analyse togyz --level 11").code, 2);
    let uci = folder.run_with("uci", "uci\nsetoption name Level value 1\nsetoption name Slip value 0\nposition startpos\ngo nodes 99999999\n");
    assert_says(
        &uci.out,
        &["option name Level type spin default 0 min 0 max 10", "option name Slip", "bestmove"],
    );
    assert!(!uci.out.contains("depth 4"));
    let tenths =
        folder.run_with("uci", "setoption name Level value 7.9\nposition startpos\ngo nodes 99999999\n");
    let nodes = folder.json("analyse chess --level 7.9")["nodes"].clone();
    assert_says(&tenths.out, &[&format!("nodes {nodes} ")]);
}

#[test]
fn a_low_level_does_not_show_its_noise_as_its_score() {
    for seed in 1..6 {
        let said = Folder::new().json(&format!("analyse chess --moves e4 --level 1 --hash 1 --seed {seed}"));
        assert!(said["win"].as_f64().unwrap() < 0.65, "{said}");
    }
}

#[test]
fn a_move_is_explained_and_so_is_a_worse_one() {
    let folder = Folder::new();
    let threat = "chess --moves 'e4 e5 Qh5 Nc6 Bc4' --nodes 20000";
    assert_says(&folder.run(&format!("analyse {threat}")).out, &["stops the threat of mate: 4. Qxf7#."]);
    assert_has(
        &folder.json(&format!("analyse {threat} --why-not Nf6")),
        json!({ "verdict": "blunder", "win": 0.0 }),
    );
    let run = folder.run_with(&format!("play {threat} --as black --lang ru"), "why not Nf6?\n");
    assert_says(&run.out, &["3... Nf6??", "зевок", "допускает мат"]);
}

#[test]
fn a_review_marks_the_record() {
    let folder = Folder::new();
    folder.write(
        "in.pgn",
        "[White \"A\"]\n1. e4 {mine} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n1. e4 e4 *\n\n1. h8 h9 *",
    );
    let run = folder.run("review in.pgn --nodes 5000 --hash 1 --out out.pgn --json");
    let games = run.objects();
    assert_eq!((run.code, games.len(), games[0]["moves"].as_array().unwrap().len()), (1, 3, 7));
    assert_has(&games[0]["moves"][5], json!({ "move": "g8f6", "verdict": "blunder", "win": 0.0 }));
    assert_says(games[1]["error"].as_str().unwrap(), &["line 4, ply 2"]);
    assert_says(
        &folder.read("out.pgn").replace('\n', " "),
        &["[White \"A\"]", "{mine}", "Nf6 $4 {It is a blunder", "(3... "],
    );
    assert_eq!(folder.run("replay out.pgn --json").objects().len(), 2);
    assert_says(
        &folder.run("review out.pgn --nodes 5000 --hash 1").out,
        &["1. A – ?", "blunders 1", "3... Nf6??"],
    );
    folder.run("review out.pgn --nodes 5000 --hash 1 --out again.pgn");
    assert_eq!(folder.read("again.pgn"), folder.read("out.pgn"));
    assert_says(&folder.run("review out.pgn --player random").err, &["player `random`", "cannot judge"]);
    assert_says(&folder.run("review in.pgn --out in.pgn").err, &["one of the input files"]);
}

#[test]
fn a_review_loses_none_of_the_records_own_notes() {
    let folder = Folder::new();
    folder.write(
        "a.pgn",
        "1. e4 {60% play this} (1. d4) e5 2. Qh5 Nc6 3. Bc4 Nf6! {9%} (3... g6) {40% play this} (3... Qe7) 4. Qxf7# 1-0",
    );
    folder.run("review a.pgn --nodes 5000 --hash 1 --out b.pgn");
    let text = folder.read("b.pgn").replace('\n', " ");
    assert_says(&text, &["{60% play this}", "Nf6 $4 {9%} {!} {It is a blunder", "{40% play this}", "Qe7)"]);
    assert!(!text.contains("$1"), "{text}");
    folder.run("review b.pgn --nodes 5000 --hash 1 --out c.pgn");
    assert_eq!(folder.read("c.pgn"), folder.read("b.pgn"));
}

#[test]
fn games_are_listed_resumed_exported_and_deleted() {
    let folder = Folder::new();
    folder.run_with(&format!("play gomoku --as white --level 2 --tc 6000+1 --name Aigul {QUICK}"), "a1\n");
    let listed = || folder.json("history")["games"].clone();
    assert_has(
        &listed()[0],
        json!({ "id": 1, "person": "Aigul", "game": "gomoku", "seats": [1], "opponent": "search:level=2", "plies": 3, "result": null }),
    );
    let run = folder.run_with(&format!("play gomoku --name Aigul --resume {QUICK}"), "a2\nresign\n");
    assert_says(&run.out, &["You play White", "level 2", "White 100:0", "1-0 Black wins (resignation)"]);
    assert_says(&folder.run("play gomoku --resume 1").out, &["resignation"]);
    assert_says(&folder.run("play chess --resume 1").err, &["game 1: it is of gomoku"]);
    folder.run("history export --out all.sgf");
    assert_has(&folder.json("replay all.sgf"), json!({ "plies": 5, "white": "Aigul", "recorded": "1-0" }));
    assert_eq!((folder.run("history delete 1 7").code, listed().as_array().unwrap().len()), (1, 1));
    assert_eq!((folder.run("history delete 1").code, listed()), (0, json!([])));
}

#[test]
fn a_resumed_game_is_of_the_variant_named_and_a_rematch_keeps_its_terms() {
    let folder = Folder::new();
    folder.run_with(&format!("play renju --level 2 --tc 6000 {QUICK}"), "h8\n");
    folder.run_with(&format!("play gomoku:size=9 {QUICK}"), "e5\n");
    assert_eq!(folder.run("play renju --opponent nobody --moves h8").code, 1);
    assert_says(&folder.run("play renju --opponent search:style=odd").err, &["style"]);
    let run = folder.run_with(&format!("play renju --resume --level 7 {QUICK}"), "new\ng7\n");
    assert_says(&run.err, &["game 1 keeps its own"]);
    let games = folder.json("history")["games"].clone();
    assert_eq!(games.as_array().unwrap().len(), 3);
    assert_has(&games[0], json!({ "game": "gomoku:rule=renju", "opponent": "search:level=2" }));
    assert_says(&folder.run("history delete 2 --name Other").err, &["game 2", "--name"]);
    assert_eq!(folder.json("history delete 2 2")["deleted"], json!([2]));
}

#[test]
fn a_game_that_was_set_up_does_not_move_the_rating() {
    let folder = Folder::new();
    folder.run_with("play chess --adaptive --position '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'", "Ra8\n");
    assert_has(&folder.json("profile")["profiles"][0], json!({ "wins": 1, "rating": null, "openings": [] }));
}

#[test]
fn a_game_that_was_changed_elsewhere_is_not_written_over() {
    for elsewhere in ["undo\nd4\n", "resign\n"] {
        let folder = Folder::new();
        let mut first = start(&folder, "chess");
        let (mut input, output) = (first.stdin.take().unwrap(), first.stdout.as_mut().unwrap());
        input.write_all(b"a3\n").unwrap();
        assert!(BufReader::new(output).lines().any(|line| line.unwrap().starts_with("1... ")));
        folder.run_with(&format!("play chess --resume {QUICK}"), elsewhere);
        let record = folder.run("history export").out;
        input.write_all(b"a4\n").unwrap();
        drop(input);
        assert_says(&String::from_utf8(first.wait_with_output().unwrap().stderr).unwrap(), &["changed"]);
        assert_eq!(folder.run("history export").out, record);
    }
}

#[test]
fn a_profile_grows_and_can_be_switched_off_and_wiped() {
    let folder = Folder::new();
    let lose =
        || folder.run_with(&format!("play tictactoe --adaptive {QUICK}"), "a1\nresign\nundo\nresign\n").out;
    assert_says(&lose(), &["level 2.8"]);
    let profile = || folder.json("profile")["profiles"].clone();
    assert_has(
        &profile()[0],
        json!({ "game": "tictactoe", "losses": 1, "openings": [{ "name": "a1", "count": 1 }] }),
    );
    assert_says(&lose(), &["level 1.7"]);
    assert_says(&folder.run("profile --off").out, &["+0 =0 -2", "switched off"]);
    lose();
    assert_eq!(profile()[0]["losses"], 2);
    assert_has(&folder.json("profile --on --wipe"), json!({ "on": true, "profiles": [] }));
}

#[test]
fn the_computer_does_not_lose_the_same_way_twice() {
    let folder = Folder::new();
    let play = |flags: &str| {
        let line = format!(
            "play bachet:pile=7,take=2 --as second --opponent search:level=1,slip=1 --seed 1 {flags}"
        );
        let run = folder.run_with(&line, "1\n1\n1\n");
        run.out
            .lines()
            .filter(|line| {
                line.starts_with(char::is_numeric) && line.contains(". ") || line.contains(" wins")
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let first = play("");
    assert_says(&first, &["0-1"]);
    assert_eq!(play("--no-profile"), first);
    assert_eq!(folder.json("profile")["profiles"][0]["lessons"], 1);
    assert_ne!(play(""), first);
}

#[test]
fn a_killed_game_keeps_its_moves_while_another_shares_the_store() {
    let folder = Folder::new();
    let mut games = [(start(&folder, "chess"), "a3\nb3\n"), (start(&folder, "gomoku"), "a1\no15\n")];
    games
        .iter_mut()
        .for_each(|(game, moves)| game.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap());
    for (mut game, _) in games {
        let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("2... ")));
        game.kill().unwrap();
        game.wait().unwrap();
    }
    let listed = folder.json("history");
    assert_eq!([0, 1].map(|place| listed["games"][place]["plies"].clone()), [json!(4), json!(4)]);
}

#[test]
fn a_damaged_or_newer_store_is_reported_and_left_alone() {
    let folder = Folder::new();
    folder.run("history");
    let path = folder.0.path().join("home/igrok.db");
    let mut newer = std::fs::read(&path).unwrap();
    // The last byte of SQLite's `user_version`.
    newer[63] = 99;
    let mut torn = std::fs::read(&path).unwrap();
    let last_page = torn.len() - 4096;
    torn[last_page..].fill(b'x');
    for (bytes, cause) in [(newer, "needs a newer igrok"), (torn, "damaged"), (vec![b'x'; 5_000], "damaged")]
    {
        std::fs::write(&path, &bytes).unwrap();
        assert_says(&folder.run("history").err, &[cause]);
        let run = folder.run_with(&format!("play togyz {QUICK}"), "7\n");
        assert_says(&(run.err + &run.out), &[cause, "will not be kept", "1... "]);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn reasons_carry_motifs_and_marks_and_keep_terms_apart() {
    let fork = "analyse chess --position 'r3k3/8/8/3N4/8/8/4P3/4K3 w' --nodes 5000 --hash 1";
    let marks = json!({ "places": ["e8", "a8", "c7"], "arrows": [["c7", "e8"], ["c7", "a8"]] });
    assert_has(&Folder::new().json(fork)["reasons"][0], json!({ "motif": "fork", "marks": marks }));

    let quiet = "analyse togyz --moves '76 98' --nodes 5000 --hash 1";
    let term = Folder::new().json(quiet)["terms"][0]["text"].as_str().unwrap().to_owned();
    assert!(!Folder::new().run(quiet).out.contains(&term));
    assert_says(&Folder::new().run(&format!("{quiet} --terms")).out, &[&term]);
}

#[test]
fn a_lead_that_the_first_move_throws_away_is_in_the_story() {
    let folder = Folder::new();
    folder.write("a.pgn", "[FEN \"7k/8/7p/6P1/8/3B4/8/4K3 w - - 0 1\"]\n\n1. gxh6 *");
    let game = folder.json("review a.pgn --nodes 30000 --hash 1");
    assert_says(game["story"].as_str().unwrap(), &["White had the upper hand from the start", "1. gxh6"]);
}

#[test]
fn a_review_tells_the_story_and_says_a_missed_mate_once() {
    let folder = Folder::new();
    folder.write("a.pgn", "[FEN \"6k1/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n\n1. Ra7 Kh8 2. Ra8# 1-0");
    let game = folder.json("review a.pgn --nodes 5000 --hash 1 --out b.pgn");
    assert_has(&game["moves"][0], json!({ "verdict": "good", "motif": "mate", "best": "a1a8" }));
    assert_eq!(game["accuracy"], json!([100.0, 100.0]));
    assert_says(game["story"].as_str().unwrap(), &["White had the upper hand", "White wins (checkmate)."]);
    assert_says(&folder.read("b.pgn").replace('\n', " "), &["There was mate in one", "(1. Ra8#)"]);
    assert_says(&folder.run("review b.pgn --nodes 5000 --hash 1 --out c.pgn").out, &["mate in one"]);
    assert_eq!(folder.read("c.pgn"), folder.read("b.pgn"));
}
