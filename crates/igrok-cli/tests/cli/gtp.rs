//! Othello's text protocol, as an engine and as a player.

use serde_json::json;

use crate::{Folder, assert_has, assert_says};

fn answers(commands: &str) -> Vec<String> {
    let run = Folder::new().run_with("gtp --nodes 500", &commands.replace(", ", "\n"));
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.split_terminator("\n\n").map(str::to_owned).collect()
}

fn plays(moves: &str) -> String {
    moves
        .split(' ')
        .zip(["black", "white"].iter().cycle())
        .map(|(mv, colour)| format!("play {colour} {mv}, "))
        .collect()
}

#[test]
fn it_referees_a_game_and_counts_the_empty_squares() {
    let found = answers(
        &(plays("d3 c3 b3 d2 e1 d6 d7 e3 f4")
            + "7 final_score, undo, final_score, play b a1, boardsize 6, what"),
    );
    assert_eq!(found[8..12], ["=", "=7 B+64", "=", "? cannot score"]);
    assert_says(&found[12..].join("\n"), &["? illegal move", "? unacceptable size", "? unknown command"]);
}

#[test]
fn a_pass_may_be_sent_or_left_out() {
    let stuck = plays("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(answers(&format!("{stuck}genmove black, play white e3"))[8..], ["= pass", "="]);
    assert_eq!(answers(&format!("{stuck}play white e3, undo, reg_genmove b"))[8..], ["=", "=", "= pass"]);
}

#[test]
fn a_program_that_speaks_it_can_play_a_match() {
    let found = Folder::new()
        .json("match othello 'gtp:cmd=SELF,args=\"gtp --nodes 500\"' random --games 4 --nodes 500");
    assert_has(&found, json!({ "wins": 4, "forfeits": 0 }));
}

#[test]
fn a_position_may_start_with_a_dash() {
    let folder = Folder::new();
    let start = folder.json("moves othello")["position"].as_str().unwrap().to_owned();
    assert_has(
        &folder.json(&format!("moves othello --position '{start}'")),
        json!({ "moves": ["d3", "c4", "f5", "e6"] }),
    );
}
