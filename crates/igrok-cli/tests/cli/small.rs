use serde_json::json;

use crate::{Folder, assert_has, assert_says};

#[test]
fn solve_and_count_give_the_known_answers() {
    let folder = Folder::new();
    let morris = folder.json("solve morris --all");
    assert_has(&morris, json!({ "value": "win", "plies": 9, "best": ["b2"] }));
    assert_has(
        &morris["moves"],
        json!({ "a1": { "value": "draw", "plies": null }, "b1": { "value": "loss", "plies": 8 } }),
    );
    assert_eq!(folder.json("count tictactoe"), json!({ "positions": 5478, "up_to_symmetry": 765 }));
    let batch = folder
        .write("a", "4455 18\r\n\r\n112233\r\n")
        .run("solve connect4 --batch a --value-only --json")
        .objects();
    assert_eq!(
        batch.iter().map(|one| (&one["plies"], one.get("best"))).collect::<Vec<_>>(),
        [(&json!(3), None), (&json!(1), None)]
    );
}

#[test]
fn a_game_too_large_to_solve_says_where_it_stopped() {
    let (folder, line) = (Folder::new(), "solve connect4 --nodes 5000 --hash 2");
    assert_has(&folder.json(line), json!({ "value": "unknown", "complete": false, "nodes": 5000 }));
    assert_says(&folder.run(line).out, &["Not settled", "stopped at its limit", "--nodes 5000", "2 MB"]);
}

#[test]
fn a_finished_game_is_solved_for_the_side_that_would_move() {
    for (line, expected) in [
        ("tictactoe --moves 'a1 b1 a2 b2 a3'", json!({ "value": "loss", "plies": 0 })),
        ("nim --position '0-0 1'", json!({ "value": "win", "plies": 0 })),
        ("chess --moves 'e4 f5 d4 g5 Qh5'", json!({ "value": "loss", "best": [] })),
        (
            "togyz --position '0,0,0,0,0,0,0,1,5/0,0,0,0,0,0,0,0,0 76 80 - - b'",
            json!({ "value": "loss", "margin": -2 }),
        ),
    ] {
        assert_has(&Folder::new().json(&format!("solve {line}")), expected);
    }
}

#[test]
fn the_best_moves_are_known_before_longer_keys_are_sought() {
    let found =
        Folder::new().json("solve chess --position 'kbK5/pp6/1P6/8/8/8/8/R7 w' --within 31 --nodes 20000");
    assert_has(&found, json!({ "plies": 3, "best": ["a1a6"], "complete": false }));
}

#[test]
fn an_ending_has_a_margin_and_waiting_moves() {
    let (folder, ending) =
        (Folder::new(), "togyz --position '0,0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0,5 80 76 - - w'");
    assert_has(
        &folder.json(&format!("solve {ending}")),
        json!({ "value": "loss", "plies": 2, "margin": -2, "best": ["91"] }),
    );
    assert_has(
        &folder.json(&format!("solve {ending} --margin-only")),
        json!({ "value": "loss", "plies": null, "margin": -2 }),
    );
    assert_has(
        &folder.json(&format!("analyse {ending} --lines 9 --nodes 900000")),
        json!({ "score": -2.0, "mate": -2, "waiting_moves": [0, 0] }),
    );
}

#[test]
fn a_tree_is_drawn_in_each_format() {
    let (folder, line) = (Folder::new(), "tree tictactoe --moves 'a1 b1 a2 b2' --depth 3");
    let [whole, pruned] =
        ["minimax", "alphabeta"].map(|method| folder.json(&format!("{line} --method {method}")));
    assert_eq!((&whole["value"], &whole["mate"]), (&pruned["value"], &json!(1)));
    assert!(pruned["nodes"].as_u64() < whole["nodes"].as_u64());
    let [text, dot, svg] =
        ["text", "dot", "svg"].map(|format| folder.run(&format!("{line} --format {format}")).out);
    assert_says(&text, &["✂ cut", "*a3  #1"]);
    assert_says(&dot, &["digraph", "· · ·\\nX O ·\\nX O ·\\n#1", "style=dashed"]);
    assert_eq!(
        [dot.matches("✂").count(), svg.matches("<g class=\"cut\"").count()],
        [text.matches("✂").count(); 2]
    );
    assert_says(&folder.run(&format!("{line} --size 5")).err, &["too large to draw", "5 positions (--size)"]);
}

#[test]
fn a_strategy_folds_symmetric_replies() {
    let text = Folder::new().run("tree morris --method strategy --depth 2").out;
    let problem =
        Folder::new().run("tree chess --position 'kbK5/pp6/1P6/8/8/8/8/R7 w' --method strategy").out;
    assert_says(&problem, &["*Ra6  #2", "bxa6", "*b7#"]);
    assert_says(&text, &["└─*b2  #5", "├─ a1 (c1 a3 c3)  #5", "└─ b1 (a2 c2 b3)  #"]);
}

#[test]
fn a_matchbox_machine_is_trained_kept_and_taken_up_again() {
    let (folder, line) = (Folder::new(), "learn matchbox bachet --as 1 --opponent random");
    let whole = folder.json(&format!("{line} --mode beads --games 200 --out a"));
    assert_has(&whole, json!({ "games": 200, "losses": 7, "boxes": 6, "beads": 4 }));
    folder.json(&format!("{line} --games 5 --out b"));
    assert_has(
        &folder.json(&format!("{line} --games 200 --out b")),
        json!({ "played": 195, "curve": whole["curve"] }),
    );
    assert_eq!(folder.read("a"), folder.read("b"));
    assert_says(
        &folder.run(&format!("{line} --games 0 --out a")).out,
        &["Boxes: 6; beads: 4", "●", "193 won", "╰"],
    );
    assert_says(&folder.run(&format!("{line} --mode relay --out a")).err, &["another design", "mode=beads"]);
    assert_says(
        &folder.run("learn matchbox bachet:pile=9 --out a").err,
        &["made for bachet, not for bachet:pile=9"],
    );
    assert_has(&folder.json("match bachet search matchbox:model=a --games 1"), json!({ "losses": 1 }));
}

#[test]
fn the_three_games_for_matchboxes_have_their_known_values() {
    let folder = Folder::new();
    for (game, winning, losing) in
        [("last-wins", "13 0", "12 0"), ("even-wins", "11 0 0", "11 1 0"), ("knight-race", "h7 0", "f6 1")]
    {
        assert_has(&folder.json(&format!("solve {game} --position '{winning}'")), json!({ "value": "win" }));
        assert_has(&folder.json(&format!("solve {game} --position '{losing}'")), json!({ "value": "loss" }));
    }
}

#[test]
fn a_person_teaches_a_machine_by_playing_it() {
    let (folder, line) = (Folder::new(), "play bachet:pile=2 --opponent matchbox:file=m");
    assert_says(&folder.run_with(line, "1\nboxes\n").out, &["1-0", "Boxes: 1; beads: 0"]);
    assert_says(
        &folder.run_with(line, "1\nundo\n1\nnew\n2\nboxes\n").out,
        &["resignation", "0-1", "3 games (1 won, 0 drawn, 2 lost)"],
    );
}

#[test]
fn every_player_beats_random_moves_at_connect_four() {
    for player in ["search", "mcts", "minimax", "minimax:width=3", "oneply"] {
        let found =
            Folder::new().json(&format!("match connect4 {player} random --games 20 --nodes 500 --hash 1"));
        assert!(found["score"].as_f64() >= Some(0.8) && found["forfeits"] == 0, "{player}: {found}");
    }
}
