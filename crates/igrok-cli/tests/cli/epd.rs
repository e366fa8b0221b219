//! Test suites in EPD.

use serde_json::{Value, json};

use crate::{Folder, assert_has, assert_says};

/// Rf8 mates.
const MATE_IN_1: &str = "k7/7R/8/8/8/8/8/2K2R2 w - -";
const MATE_IN_2: &str = "6k1/8/R7/1R6/8/8/8/K7 w - -";
const MATED_IN_1: &str = "k7/8/1K6/8/8/8/8/7R b - -";
const BENCH: &str = "bench chess --positions a.epd --depth 7 --hash 1";

#[test]
fn each_operation_counts_towards_the_score() {
    let cases = [
        (MATE_IN_1, "am Rf8;", json!(false)),
        (MATE_IN_1, "am Kd1 Kd2", json!(true)),
        (MATE_IN_1, "bm Rf8; am Rf8;", json!(false)),
        (MATE_IN_1, "id \"a; bm Kd1\";bm\tKd2, Rf8#!;", json!(true)),
        (MATE_IN_1, "c1 \"the bm is Kd1\"; acd 9; pm Kd1;", Value::Null),
        (MATE_IN_2, "dm 2;", json!(true)),
        (MATE_IN_2, "dm 1;", json!(false)),
        (MATE_IN_2, "bm #2; ep; 00:00;", json!(true)),
        (MATE_IN_2, "hmvc 99; bm #-2;", json!(false)),
        (MATED_IN_1, "bm #-1;", json!(true)),
        (MATED_IN_1, "bm #1;", json!(false)),
    ];
    let suite: String =
        cases.iter().map(|(position, operations, _)| format!("{position} {operations}\n")).collect();
    let found = Folder::new().write("a.epd", suite).json(BENCH);
    for ((_, operations, solved), searched) in cases.iter().zip(found["positions"].as_array().unwrap()) {
        assert_eq!(&searched["solved"], solved, "{operations}");
    }
    assert_has(&found, json!({ "puzzles": 10, "solved": 5 }));
    assert_eq!(found["positions"][3]["id"], "a; bm Kd1");
}

#[test]
fn a_strategic_suite_gives_points() {
    let folder = Folder::new();
    folder.write(
        "a.epd",
        format!("{MATE_IN_1} bm Kd1; c0 \"Kd1=10, Rf8#=4\";\n{MATE_IN_1} c0 \"x=1 is no move\";"),
    );
    assert_has(&folder.json(BENCH), json!({ "puzzles": 1, "solved": 0, "points": 4, "max_points": 10 }));
    assert_says(&folder.run(BENCH).out, &["Solved 0 of 1", "Points: 4 of 10"]);
}

#[test]
fn the_counters_may_be_operations() {
    let found =
        Folder::new().json(&format!("moves chess --position '{MATE_IN_1} c0 \"hmvc 3\"; hmvc 42; fmvn 77;'"));
    assert_eq!(found["position"], format!("{MATE_IN_1} 42 77"));
}

#[test]
fn a_bad_operation_is_named() {
    for (operations, cause) in [
        ("am Qh5;", "am Qh5"),
        ("dm soon;", "number of moves"),
        ("bm ;", "nothing"),
        ("id \"a; bm Rf8;", "never closed"),
    ] {
        let run = Folder::new().write("a.epd", format!("{MATE_IN_1}\n{MATE_IN_1} {operations}")).run(BENCH);
        assert_says(&run.err, &["a.epd, position 2", cause]);
    }
}
