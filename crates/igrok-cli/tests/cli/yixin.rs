//! The Gomocup brain under Yixin-Board, and where that differs from Piskvork.

use crate::gomoku::replies;
use crate::{Folder, assert_says};

/// What the brain says after the commands with which Yixin-Board starts it, without its `OK`s.
fn said(commands: &str) -> String {
    let start = "info show_detail 1;yxshowinfo;START 15 15;INFO hash_size 1024;INFO timeout_turn 100000000";
    let run = Folder::new().run_with("--seed 1", &format!("{start};{commands}").replace(';', "\n"));
    run.out.lines().skip(2).filter(|&line| line != "OK").map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_depth_of_the_whole_board_leaves_the_threat_solver_on() {
    let board = "board;7,7,1;0,0,2;8,7,1;0,14,2;7,8,1;14,0,2;8,8,1;14,14,2;done";
    let search = |depth: &str| {
        let said = said(&format!("INFO max_node 200000;{depth};{board}"));
        let (effort, rest) = said.split_once(" time ").unwrap();
        (effort.to_owned(), rest.lines().last().unwrap().to_owned())
    };
    let free = search("");
    assert_says(&free.0, &["eval M"]);
    assert_eq!([search("INFO max_depth 225"), search("INFO max_depth 100")], [free.clone(), free]);
    assert_says(&search("INFO max_depth 2").0, &["depth 2 "]);
}

#[test]
fn each_step_of_swap2_is_answered() {
    let words = |commands: &str| {
        let said = said(&format!("INFO rule 1;INFO max_node 3000;{commands}"));
        said.lines().filter(|line| !line.starts_with("MESSAGE depth")).map(str::to_owned).collect::<Vec<_>>()
    };
    // The stones of the last game are still there.
    let first = words("yxboard;1,1,1;done;yxswap2step1");
    assert_eq!(first.len(), 3);
    for (line, number) in first.iter().zip(1..) {
        let point = line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).unwrap();
        assert_eq!(point.split(' ').filter(|place| place.parse::<u8>().unwrap() < 15).count(), 2);
    }
    assert_eq!(words("yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(words("yxboard;0,0,2;7,7,1;14,14,2;done;yxswap2step2"), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(
        words("yxboard;7,7,2;0,0,1;7,8,2;14,0,1;8,7,2;done;yxswap2step3"),
        ["MESSAGE SWAP2 SWAP2 YES"]
    );
    assert_eq!(
        words("yxboard;0,0,2;7,7,1;14,0,2;7,8,1;0,14,2;done;yxswap2step3"),
        ["MESSAGE SWAP2 SWAP2 NO"]
    );
    assert_says(&words("yxswap2step3")[0], &["ERROR", "needs 5 stones"]);
}

#[test]
fn rule_2_is_renju_to_yixin_and_the_continuous_game_to_piskvork() {
    // Black's only five would be an overline.
    let board = "BOARD;2,7,1;1,7,2;3,7,1;0,0,2;4,7,1;0,2,2;6,7,1;0,4,2;7,7,1;8,7,2;DONE";
    let reply = |rule| replies(&format!("START 15;INFO max_node 500;INFO rule {rule};{board}")).remove(1);
    assert_eq!(
        (reply(0), reply(2) == "5,7", reply(2).starts_with("ERROR")),
        ("5,7".to_owned(), false, false)
    );
    for rule in [2, 3, 6] {
        let said = replies(&format!("START 15;INFO rule {rule};BEGIN;BOARD;1,1,3;2,2,1;DONE"));
        assert_eq!(said.len(), 3);
        said[1..]
            .iter()
            .for_each(|line| assert_says(line, &["ERROR", "the continuous game", "renju is rule 4"]));
    }
}
