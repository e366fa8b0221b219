use serde_json::json;

use crate::{Folder, assert_has, assert_says};

#[test]
fn games_are_listed() {
    let games = Folder::new().json("games");
    let names: Vec<_> = games["games"].as_array().unwrap().iter().map(|game| game["name"].clone()).collect();
    assert_eq!(
        names,
        [
            "togyz",
            "bestemshe",
            "gomoku",
            "chess",
            "connect4",
            "siege",
            "tictactoe",
            "morris",
            "nim",
            "bachet",
            "last-wins",
            "even-wins",
            "knight-race",
            "domino",
            "draughts",
            "othello"
        ]
    );
}

#[test]
fn moves_gives_the_position_and_its_moves() {
    let folder = Folder::new();
    assert_has(
        &folder.json("moves togyz --moves 7"),
        json!({
            "position": "9,9,9,9,9,9,1,10,10/10,10,10,10,10,0,9,9,9 10 0 - - b",
            "turn": 1,
            "moves": ["11", "22", "33", "44", "55", "76", "87", "98"],
            "result": null,
        }),
    );
    assert_has(
        &folder.json("moves chess --moves '1. f3 e7e5 2.g4 Qh4#'"),
        json!({ "moves": [], "result": "0-1", "rule": "checkmate" }),
    );
    assert_says(&folder.run("moves chess --moves e4").out, &["4  . . . . P . . .", "Black to move.", "Nf6"]);
}

#[test]
fn perft_counts() {
    let folder = Folder::new();
    assert_has(&folder.json("perft togyz 4"), json!({ "nodes": 5199 }));
    assert_has(&folder.json("perft chess 0 --divide"), json!({ "nodes": 1 }));
    let divided = folder.json("perft chess 3 --divide --hash 1");
    assert_eq!((&divided["nodes"], &divided["moves"]["e2e4"]), (&json!(8902), &json!(600)));
}

#[test]
fn analyse_finds_a_mate_and_says_why() {
    let found = Folder::new().json("analyse chess --position 'k7/8/2K5/8/8/8/8/7R w' --depth 6");
    assert_has(&found, json!({ "mate": 3, "win": 1.0, "depth": 6, "move": found["line"][0] }));
    assert_has(&found["reasons"][0], json!({ "kind": "forced-win", "line": found["line"] }));
    assert_says(found["reasons"][0]["text"].as_str().unwrap(), &["forces mate in 2 moves: 1. K"]);
}

#[test]
fn analyse_shows_its_thinking_apart_from_its_result() {
    let run = Folder::new().run("analyze chess --moves 'e4 e5 Qh5 Nc6 Qxe5+' --depth 3 --lines 2");
    assert_says(&run.out, &["Best move: Nxe5", "Nxe5 wins the queen on e5 for a pawn", "Depth 3"]);
    assert_says(&run.err, &["  1 ", "3... Nxe5", "  3 "]);
}

#[test]
fn a_seeded_search_repeats_and_a_players_limit_comes_first() {
    let folder = Folder::new();
    let [mut first, mut second] = [0, 1]
        .map(|_| folder.json("analyse togyz --nodes 9000 --seed 4 --lines 9 --player search:nodes=20000"));
    (first["millis"], second["millis"]) = (json!(0), json!(0));
    assert_eq!(first, second);
    assert_eq!((&first["nodes"], first["lines"].as_array().unwrap().len()), (&json!(20_000), 9));
}

#[test]
fn replay_tells_the_games_apart_and_goes_on_after_a_bad_one() {
    let folder = Folder::new();
    let file = "[Event \"a\"]\n1. 76 98 0-1\n\n[Event \"b\"]\n1. e4 e5\n2. Ke3 *\n\n[Variant \"Atomic\"]\n1. e4 *\n\n1. f3 e5 2. g4 Qh4# 1-0\n";
    let run = folder.write("mixed.pgn", file).run("replay mixed.pgn --json");
    let games = run.objects();
    assert_has(
        &games[0],
        json!({ "game": "togyz", "plies": 2, "result": null, "recorded": "0-1", "error": null }),
    );
    assert_has(
        &games[1],
        json!({ "game": "chess", "plies": 2, "error": "line 6, ply 3, move `Ke3`: no king can make that move to e3" }),
    );
    assert_has(
        &games[2],
        json!({ "plies": 0, "error": "line 8: the variant `Atomic` is not one that igrok plays" }),
    );
    assert_has(&games[3], json!({ "plies": 4, "result": "0-1", "error": null }));
    assert_says(
        &run.err,
        &["mixed.pgn, game 2, line 6", "game 4: the record says 1-0, but the rules give 0-1", "2 of 4 games"],
    );
    assert_eq!(run.code, 1);
    assert_has(
        &folder.write("five.txt", "1. 54").json("replay five.txt --game bestemshe"),
        json!({ "plies": 1, "error": null }),
    );
}

#[test]
fn a_name_in_a_record_cannot_drive_the_terminal() {
    let run = Folder::new().write("a.pgn", "[White \"a\u{1b}]0;b\u{7}c\"]\n1. e4 *").run("replay a.pgn");
    assert_says(&run.out, &["a ]0;b c – ?"]);
}

#[test]
fn solve_shows_a_cook_and_a_longer_key() {
    let folder = Folder::new();
    let cooked = "solve chess --position 'k7/7R/8/8/8/8/8/2K2RR1 w'";
    let found = folder.json(&format!("{cooked} --within 3 --all"));
    assert_has(&found, json!({ "value": "win", "plies": 1, "best": ["f1f8", "g1g8"], "complete": true }));
    assert_eq!(found["moves"]["c1c2"], json!({ "value": "win", "plies": 3 }));
    assert!(found["keys"].as_array().unwrap().contains(&json!("c1c2")));
    assert_eq!(folder.json(&format!("{cooked} --within 3 --value-only")).get("best"), None);
    assert_has(
        &folder.json("solve chess --within 2"),
        json!({ "value": "unknown", "plies": null, "best": [] }),
    );
}

#[test]
fn solve_takes_a_batch_with_a_bad_line_in_it() {
    let file = "0,0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0,5 80 76 - - w\r\n\r\nnonsense\r\n0,0,0,0,0,0,0,0,1/1,0,0,0,0,0,0,0,0 79 81 - - w\r\n";
    let run = Folder::new().write("a.txt", file).run("solve togyz --batch a.txt --within 4 --json");
    let values: Vec<_> = run.objects().into_iter().map(|found| found["value"].clone()).collect();
    assert_eq!((run.code, values), (1, vec![json!("loss"), json!("unknown"), json!("draw")]));
    assert_says(&run.err, &["a.txt, line 3: a position has six fields"]);
}

#[test]
fn bench_ends_with_its_fixed_count() {
    let folder = Folder::new();
    let (nodes, run) = (folder.json("bench --depth 4")["nodes"].to_string(), folder.run("bench --depth 4"));
    let last: Vec<&str> = run.out.lines().last().unwrap().split(' ').collect();
    assert_eq!([last[0], last[1], last[3]], [&nodes, "nodes", "nps"]);

    let suite = "k7/7R/8/8/8/8/8/2K2R2 w - - bm Rf8#;\nk7/7R/8/8/8/8/8/2K2R2 w - - bm Kd1 Kd2;\n";
    assert_has(
        &folder.write("a.epd", suite).json("bench chess --positions a.epd --depth 2"),
        json!({ "puzzles": 2, "solved": 1 }),
    );
}

#[test]
fn every_technique_changes_the_search() {
    let compared = [
        "--depth 11 --position 'r3k3/6p1/1Pn5/3pp3/3PP1q1/2N5/5PP1/R2Q2K1 w'",
        "--depth 11 --position '6kr/2pq1pp1/p2r3p/5n1P/1b3P2/PnN1B3/1P2N1P1/1K1RQ2R w - - 5 29'",
        "--depth 6 --position 'k7/8/2K5/8/8/8/8/7R w'",
        "--depth 8 --position '8/5pk1/8/1P6/8/6p1/4K3/8 w'",
    ]
    .map(|search| Folder::new().json(&format!("bench chess --techniques --hash 1 {search}")));
    for (place, technique) in compared[0]["techniques"].as_array().unwrap().iter().enumerate() {
        let mut rows = compared.iter().map(|table| &table["techniques"][place]);
        assert!(rows.any(|row| row["with"] != row["without"]), "{technique}");
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    crate::assert_says(
        &Folder::new().run("completions fish").out,
        &["complete -c igrok", "analyse", "why-not"],
    );
}
