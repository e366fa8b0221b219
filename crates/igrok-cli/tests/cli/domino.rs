use serde_json::json;

use crate::{Folder, assert_has, assert_says};

const DEAL: &str =
    "--position '00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66 0'";
const VIEW: &str = "--position '00,04,11,12,26,36,56/?/?/? 0'";
/// The recorded hand, but for its last move.
const MOVES: &str = "1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6 6>2 2>0 0>6 6>1 1>2 pass 2>5 5>3";

#[test]
fn the_adviser_works_from_one_hand_and_the_moves() {
    let folder = Folder::new();
    let advise =
        |start, more| folder.json(&format!("analyse domino {start} --moves '{MOVES}' --nodes 2000 {more}"));
    assert_has(&advise(VIEW, ""), json!({ "move": "3>6", "win": 1.0 }));
    assert_eq!(advise(VIEW, "--lines 2")["lines"], advise(DEAL, "--lines 2")["lines"]);
    assert_says(
        &advise(VIEW, "")["reasons"].to_string(),
        &["3>6 makes a fish", "likely deals", "6>3 has", "where the best move has 100%"],
    );
    assert_says(&advise(VIEW, "--player classic")["reasons"].to_string(), &["3>6 makes a fish that should"]);
    assert_has(
        &folder.json(&format!("solve domino:rules=latin {DEAL} --moves '{MOVES}'")),
        json!({ "margin": 64 }),
    );
}

#[test]
fn beliefs_are_shown_and_compared_with_the_truth() {
    let folder = Folder::new();
    let counted = folder.json(&format!("beliefs domino {VIEW} --moves '{MOVES}' --player random"));
    assert_eq!(counted["tiles"]["2-3"], json!([0.0, 0.0, 0.5, 0.5]));
    assert!((counted["tiles"]["5-5"][1].as_f64().unwrap() - 4.0 / 7.0).abs() < 1e-9);
    let early = folder.json(&format!("beliefs domino {VIEW} --moves '1-1 pass' --player classic"));
    assert_has(&early, json!({ "seat": 0, "after": 2 }));
    assert_eq!(early["tiles"]["1-4"], json!([0.0, 0.0, 0.5, 0.5]));

    let line = format!("beliefs domino {DEAL} --moves '{MOVES} 3>6' --guess ?/33,34/55,22/?");
    let compared = folder.json(&line);
    assert_has(&compared, json!({ "seat": 0, "after": 16 }));
    assert_eq!(compared["tiles"], folder.json(&format!("beliefs domino {VIEW} --moves '{MOVES}'"))["tiles"]);
    assert_eq!(compared["truth"]["2-2"], 3);
    // Counting alone has the two other 2s half right, and 0-3 and 4-5 right.
    assert_eq!(compared["accuracy"]["guess"]["right"], 6.0);
    assert_says(
        &folder.run(&line).out,
        &["Truth", "Guess", "search: ", "Of the 4 tiles that you named, 3 are right"],
    );
    let earlier =
        folder.json(&format!("beliefs domino {DEAL} --moves '{MOVES}' --after 13 --as 1 --player random"));
    assert_eq!(earlier["tiles"].as_object().unwrap().len(), 11);
}

#[test]
fn bad_input_is_named() {
    for (line, parts) in [
        (
            format!("analyse domino {VIEW} --moves '{MOVES} 6>3 3>2'"),
            ["move 18, `3>2`", "passed on 2 at move 14"],
        ),
        (format!("beliefs domino {VIEW} --moves '1-1 1>0 0>1'"), ["move 3, `0>1`", "already on the table"]),
        (format!("moves domino {VIEW} --moves '1-1 1>0 0>5 1>4 pass'"), ["move 5, `pass`", "pass"]),
        (format!("analyse domino {VIEW} --moves 1-1"), ["seat 1", "unknown"]),
        (format!("beliefs domino {VIEW} --as 2"), ["seat 2", "not known"]),
        (format!("beliefs domino {VIEW} --as 9"), ["--as", "seats 0 to 3"]),
        (format!("moves domino {DEAL} --moves '1-1 pass'"), ["move 2, `pass`", "0-1"]),
        (format!("solve domino {VIEW}"), ["00,04", "every hand must be known"]),
        (format!("play domino {VIEW}"), ["the position", "every hand must be known"]),
        (format!("beliefs domino {VIEW} --after 1"), ["--after", "at most 0"]),
        (format!("beliefs domino {VIEW} --player random --compare"), ["--position", "all four hands"]),
        (format!("beliefs domino {DEAL} --player random --guess ?/00/?/?"), ["--guess", "0-0 is not hidden"]),
        (format!("beliefs domino {VIEW} --player oneply"), ["oneply", "no beliefs"]),
        ("beliefs domino".to_owned(), ["--position", "no hand has been dealt"]),
        ("beliefs nim".to_owned(), ["nim", "for domino"]),
    ] {
        let run = Folder::new().run(&line);
        assert_eq!(run.code, 1, "{line}");
        assert_says(&run.err, &parts);
    }
}

#[test]
fn learnt_files_play_matches_whose_records_replay() {
    let folder = Folder::new();
    assert_has(&folder.json("learn tactics domino --trials 2 --deals 50 --out t"), json!({ "trials": 2 }));
    assert_has(&folder.json("learn policy domino --hands 200 --out p"), json!({ "hands": 200 }));
    for game in ["domino:rules=latin", "domino:play=match,target=40"] {
        let line =
            format!("match {game} classic:model=t,adapt=on search:model=p --games 4 --nodes 40 --out games");
        assert_has(&folder.json(&line), json!({ "forfeits": 0 }));
    }
    let replayed = folder.run("replay games --json").objects();
    assert_eq!(replayed.len(), 8);
    assert!(
        replayed.iter().all(|game| game["error"].is_null() && game["result"].is_string()),
        "{replayed:?}"
    );
    assert_says(&folder.run("match domino classic:model=p doubles").err, &["p: ", "not a tactics file"]);
}

#[test]
fn the_computer_keeps_its_reasons_until_the_hand_is_over() {
    let run = Folder::new().run_with(&format!("play domino {DEAL} --as 1 --nodes 500"), "why\nresign\nwhy\n");
    assert_says(&run.out, &["would show its hand", "resignation", "likely deals"]);
    assert_eq!(run.out.matches("likely deals").count(), 1);
}
