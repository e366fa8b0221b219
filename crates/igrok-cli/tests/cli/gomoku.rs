use serde_json::json;

use crate::{Folder, assert_has, assert_says};

/// The brain's replies to some commands, without its messages.
pub(crate) fn replies(commands: &str) -> Vec<String> {
    let run = Folder::new().run_with("", &commands.replace(';', "\r\n"));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out.lines().filter(|line| !line.starts_with("MESSAGE")).map(str::to_owned).collect()
}

#[test]
fn renju_lists_its_fouls_apart() {
    let found = Folder::new().json("moves renju --position 'g8,i8,h7,h9/a1 b'");
    assert_eq!((&found["fouls"], found["moves"].as_array().unwrap().len()), (&json!(["h8"]), 219));
    assert_has(
        &Folder::new().json("moves gomoku:size=20 --moves 'h8 t20'"),
        json!({ "position": "h8t20", "turn": 0 }),
    );
}

#[test]
fn a_record_keeps_the_offers_in_pgn_and_the_stones_elsewhere() {
    let folder = Folder::new();
    let moves = "h8 h9 j10 swap i9 offer2 g9 j8 j8 g9 pass";
    folder.write("a.pgn", format!("[Variant \"gomoku:rule=renju,opening=soosyrv8\"]\n\n{moves} *\n"));
    let converted = |format: &str| {
        folder.run(&format!("replay a.pgn --out b.{format}"));
        folder.read(&format!("b.{format}"))
    };
    assert_says(&converted("pgn"), &["swap", "offer2", "offer-g9", "pick-j8", "pass"]);
    assert_says(&converted("sgf").replace('\n', ""), &[";B[hh];W[hg];B[jf];W[ig];B[jh];W[gg];B[]"]);
    let shown = folder.run("moves renju:opening=soosyrv8 --moves 'h8 h9 j10 i9 offer2 g9'").out;
    assert_says(&shown, &["x O O", "Offer fifth move 2 of 2"]);
    let shown = folder.run("moves renju:opening=taraguchi10 --moves 'h8 h9' --lang ru").out;
    assert_says(&shown, &["X: игрок 1, O: игрок 2. Поставьте X в центральный квадрат 5 на 5, или `swap`"]);
}

#[test]
fn each_choice_of_an_opening_has_its_reason() {
    for (opening, moves, reason) in [
        ("taraguchi10", "h8 g7 i9 k5 i8", "takes the black stones"),
        ("soosyrv8", "h8 h9 i8 a1", "sets how many fifth moves"),
        ("soosyrv8", "h8 h9 i8 i9 offer3 j8", "as the fifth move"),
        ("soosyrv8", "h8 h9 i8 i9 offer3 j8 a1 j9", "leaves Black the fifth move a1"),
    ] {
        let line = format!("analyse renju:opening={opening} --moves '{moves}' --nodes 20000");
        assert_says(&Folder::new().json(&line)["reasons"][0]["text"].to_string(), &[reason]);
    }
}

#[test]
fn any_proof_is_enough_when_only_the_result_is_asked() {
    let line = "solve renju --position 'h8,h9,h10,i7,j9/g8,h7,i9,i11,j8 b' --nodes 100000";
    assert_has(&Folder::new().json(line), json!({ "value": "win", "complete": false }));
    assert_says(&Folder::new().run(line).out, &["Against the longest defence: 6. ", "The result is proved"]);
    assert_says(&Folder::new().run(&format!("{line} --result-only")).out, &["may come sooner"]);
    assert_has(
        &Folder::new().json(&format!("{line} --result-only")),
        json!({ "value": "win", "complete": true }),
    );
}

#[test]
fn the_best_moves_are_found_before_the_others_use_up_the_limit() {
    let line = "solve gomoku --position 'g8,h8,i8/a1,a15 b' --all --nodes 50000";
    assert_has(&Folder::new().json(line), json!({ "plies": 3, "best": ["f8", "j8"] }));
}

#[test]
fn a_network_is_over_sites_unless_a_width_asks_for_a_flat_one() {
    let folder = Folder::new();
    folder.json("learn selfplay gomoku:size=9 --games 4 --nodes 200 --out a.data");
    for (name, flags, width) in
        [("sites", "", false), ("flat", "--width 32", true), ("again", "--from flat", true)]
    {
        folder.json(&format!("learn net gomoku:size=9 a.data --epochs 1 --out {name} {flags}"));
        let note = igrok::net::Net::note(&std::fs::read(folder.0.path().join(name)).unwrap());
        assert_eq!(note.lines().next().unwrap().contains("--width"), width, "{note}");
        folder.json(&format!("analyse gomoku --moves h8 --nodes 500 --player search:model={name}"));
    }
    let refused = folder.run("learn net gomoku:size=9 a.data --from sites --width 64 --out wide");
    assert_says(&refused.err, &["--width", "only one width"]);
}

#[test]
fn one_network_learns_from_games_under_several_rules() {
    let folder = Folder::new();
    folder.json("learn selfplay gomoku:size=9 --games 3 --nodes 200 --out a.data");
    folder.json("learn selfplay renju:size=20 --games 3 --nodes 200 --out b.data");
    let learn = |line: &str| folder.json(&format!("learn net {line} --epochs 1 --seed 1 --out mixed"));
    let mixed = learn("gomoku:size=9 a.data b.data");
    assert_eq!(mixed["games"], 6);
    assert_eq!(mixed["positions"], learn("gomoku b.data a.data")["positions"]);
    assert_eq!(learn("gomoku:size=9 b.data")["loss"], learn("gomoku:size=20 b.data")["loss"]);
}

#[test]
fn the_first_command_picks_the_protocol() {
    let four = "board;7,7,1;0,0,2;8,7,1;0,2,2;9,7,1;0,4,2;10,7,1;6,7,2;done";
    let said = replies(&format!(
        "about;start 15;info max_node 2000;info colour green;{four};takeback 11,7;takeback 10,7;turn 7,7;dance;start 40;restart;begin"
    ));
    assert_says(
        &said.join("\n"),
        &[
            "name=\"igrok\"",
            "OK\n11,7\nOK\nOK\nERROR 7,7: there is a stone",
            "UNKNOWN DANCE\nERROR a board has 5 to 22",
            "OK\n",
        ],
    );
    assert_eq!(said.len(), 10);
    assert_eq!(replies("START 15;INFO rule 16;BEGIN;END")[1], "ERROR rule 16 is not one of 0, 1, 4, 8 and 9");
}

#[test]
fn a_value_that_makes_no_sense_is_refused_at_the_move() {
    for (info, cause) in
        [("level 11", "0, or from 1 to 10"), ("slip 500", "from 0 to 100"), ("max_node x", "a number")]
    {
        assert_eq!(
            replies(&format!("START 15;INFO {info};BEGIN;END"))[1],
            format!("ERROR {info} is not {cause}")
        );
    }
    assert_eq!(replies("START 15;INFO level 2.5;BEGIN")[1], "7,7");
}

#[test]
fn swap2_says_what_to_do_and_whose_the_colours_are() {
    let shown = |moves: &str| Folder::new().run(&format!("moves gomoku:opening=swap2 --moves '{moves}'")).out;
    assert_says(&shown("h8 h9 i9"), &["`swap` to take X, a point to take O, or `two`"]);
    assert_says(&shown("h8 h9 i9 swap"), &["X: player 2, O: player 1"]);
}

#[test]
fn the_yixin_extensions_work() {
    let fork = "6,7,1;0,0,2;8,7,1;0,2,2;7,6,1;0,4,2;7,8,1;0,6,2;DONE";
    assert_eq!(
        replies(&format!("START 15;INFO rule 2;YXBOARD;{fork};YXSHOWFORBID;INFO rule 0;YXSHOWFORBID")),
        ["OK", "FORBID 0707.", "FORBID ."]
    );
    assert_eq!(
        replies("START 15;INFO timeout_turn 100000000;BEGIN;YXSTOP;INFO level 1;INFO slip 0.5;RESTART;BEGIN")
            .len(),
        4
    );
    let swap2 = replies("START 15;INFO max_node 9000;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;7,8;DONE");
    assert_eq!((swap2[1].split(' ').count(), swap2[2].as_str()), (3, "SWAP"));
}

#[test]
fn a_brain_can_be_an_opponent() {
    let folder = Folder::new();
    for game in ["renju:size=9", "gomoku:size=9,opening=swap2"] {
        let result = folder.json(&format!(
            "match {game} gomocup:cmd=SELF oneply --games 2 --nodes 3000 --hash 1 --out games.sgf"
        ));
        assert_has(&result, json!({ "games": 2, "forfeits": 0, "opponent_forfeits": 0 }));
    }
    assert_eq!(folder.run("replay games.sgf --json --out games.psq").objects().len(), 4);
    assert_has(
        &folder.run("replay games.psq --json").objects()[0],
        json!({ "game": "gomoku:rule=renju,size=9", "error": null }),
    );
    assert_says(&folder.run("match chess gomocup:cmd=SELF random").err, &["only five in a row"]);
}

#[test]
fn a_record_takes_its_rule_from_the_flag_and_its_size_from_the_file() {
    let folder = Folder::new();
    folder.write("a.psq", "Piskvorky 20x20, 11:11, 0\n20,20,0\n");
    assert_has(
        &folder.json("replay a.psq --game renju"),
        json!({ "game": "gomoku:rule=renju,size=20", "position": "t20" }),
    );
}

#[test]
fn classes_go_on_from_their_file() {
    let folder = Folder::new();
    let learn =
        |games| folder.json(&format!("learn classes gomoku:size=7 --given --games {games} --out known"));
    assert_eq!(
        (&learn(5)["games"], &learn(8)["games"], &learn(8)["curve"]),
        (&json!(5), &json!(8), &json!([]))
    );
    assert!(folder.json("analyse gomoku --player search:model=known --depth 2")["move"].is_string());
    assert_says(
        &folder.run("learn classes gomoku --games 0 --out known").out,
        &["X X X X .", "positions", "we:short-attack"],
    );
}
