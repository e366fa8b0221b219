//! Records from elsewhere, through the commands that read them.

use serde_json::json;

use crate::formats::sample;
use crate::{Folder, assert_has, assert_says};

#[test]
fn a_released_sgf_keeps_its_reading_when_more_games_are_added() {
    let folder = Folder::new();
    folder.write("a.sgf", sample("v1.sgf")).json("match renju:size=9 random random --games 2 --out a.sgf");
    let games = folder.run("replay a.sgf --json --out b.sgf").objects();
    assert_has(&games[1], json!({ "position": "c7d4d5i5i8g7i1e5i2f6g4h8", "result": "0-1" }));
    assert_eq!((games.len(), folder.run("replay b.sgf --json").objects()), (4, games));
}

#[test]
fn the_game_flag_settles_a_doubt() {
    let folder = Folder::new();
    assert_says(&folder.write("a.sgf", "(;GM[1]SZ[19];B[aa])").run("replay a.sgf").err, &["give --game"]);
    assert_has(
        &folder.json("replay a.sgf --game renju"),
        json!({ "game": "gomoku:rule=renju,size=19", "position": "a19" }),
    );
}

#[test]
fn a_faulty_variation_is_a_warning() {
    let folder = Folder::new();
    let run = folder.write("a.pgn", "1. e4 e5\n2. Nf3 (2. Ke3) *").run("replay a.pgn --out b.pgn");
    assert_says(
        &run.err,
        &["warning", "a.pgn, game 1, line 2, variation of ply 3: move `Ke3`", "as a comment"],
    );
    assert_eq!(run.code, 0);
    assert_says(&folder.read("b.pgn"), &["2. Nf3 {2. Ke3} *"]);
}

#[test]
fn a_review_keeps_the_variations_that_it_finds_and_replaces_its_own() {
    let folder = Folder::new();
    let text = "1. e4 (1. d4) {so} e5 2. Dh5 Sc6 3. Lc4 Sf6?! {[%clk 0:01:00]} (3... De7) 4. Dxf7# 1-0";
    folder.write("a.pgn", text).json("review a.pgn --nodes 2000 --hash 1 --out b.pgn");
    assert_says(
        &folder.read("b.pgn").replace('\n', " "),
        &["(1. d4) {so}", "$4 {[%clk 0:01:00]} {?!}", "(3... Qe7) 4. Qxf7#"],
    );
    assert_eq!(folder.run("review b.pgn --nodes 2000 --hash 1 --out c.pgn").err, "");
    assert_eq!(folder.read("c.pgn"), folder.read("b.pgn"));
}

#[test]
fn openings_may_be_in_another_language() {
    let folder = Folder::new();
    folder.write("openings", "1. e4 e5 2. Cf3 Re7 *");
    folder.json("match chess random random --games 1 --openings openings --max-plies 0 --out a.pgn");
    assert_says(&folder.read("a.pgn"), &["2. Nf3 Ke7"]);
}

#[test]
fn a_game_that_played_past_a_foul_is_reviewed() {
    let folder = Folder::new();
    let found =
        folder.write("a", "f8a15g8a13h10a11h9a9h8o1").json("review a --game renju --nodes 50 --hash 1");
    assert_has(&found, json!({ "game": "gomoku:rule=renju,unclaimed=9", "error": null }));
    assert_eq!(found["moves"].as_array().unwrap().len(), 10);
}

#[test]
fn numbers_and_results_that_disagree_get_a_warning() {
    for (text, warning) in [
        ("1. h8 i9\n2. g7\n3. f6 e5\n", "line 3: the number 3 does not fit"),
        ("1. 7 9\n2. 6 8\n4. 3 5\n", "line 3: the number 4 does not fit"),
        ("1. 7 9\n2. 6 8\n2. 6 8\n", "line 3: the number 2 does not fit"),
        ("[Result \"1-0\"]\n\n1. e4 e5 0-1\n", "says 1-0, but its moves end with 0-1"),
        ("1. h8 2. i9 3. g7 4. f6\n", ""),
        ("1. e4 1... e5 2. Nf3 2. Nc6 3. Bb5\n", ""),
        ("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 7\"]\n\n7... Kd7 8. e4 Ke6 9. Ke2\n", ""),
    ] {
        let run = Folder::new().write("a.pgn", text).run("replay a.pgn");
        assert_eq!((run.code, run.err.is_empty()), (0, warning.is_empty()), "{text}: {}", run.err);
        assert_says(&run.err, &[warning]);
    }
}

#[test]
fn a_match_leaves_a_blank_line_before_its_games() {
    for end in ["", "\n", "\n\n"] {
        let folder = Folder::new();
        folder
            .write("a.pgn", format!("1. e4 e5 *{end}"))
            .run("match chess random random --games 1 --out a.pgn");
        assert!(folder.read("a.pgn").starts_with("1. e4 e5 *\n\n[Event"), "{end:?}");
    }
}
