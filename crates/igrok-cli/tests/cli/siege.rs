//! Siege through the commands.

use serde_json::json;

use crate::{Folder, assert_has, assert_says};

const MAP: &str = "[map]\ncolumns = 5\nrows = 9\nrear = 3\nforward = 6\ncraters = [\"0204\"]\n\n\
                   [defence]\npost = \"0301\"\nheavy = [\"0303\"]\ninfantry = [\"0302/3\"]\n";

#[test]
fn analysis_gives_the_plan_and_the_values_of_its_hexes() {
    let folder = Folder::new();
    let classic = folder.json("analyse siege --player classic");
    assert_eq!((&classic["move"], classic["line"].as_array().unwrap().len()), (&json!("0822"), 3));
    let text = folder.run("analyse siege --player classic").out;
    assert_says(&text, &["[P]", "0822", "ATTACKVAL", "DAMAGEVAL", "TARGETVAL", "divide", "Also weighed"]);
    let search = folder.json("analyse siege --moves '0822 0821 0820' --nodes 200 --seed 1");
    assert_has(&search, json!({ "nodes": 200, "depth": 2 }));
    assert_eq!(
        (&search["reasons"][0]["motif"], &search["reasons"][1]["kind"]),
        (&json!("approach"), &json!("dice"))
    );
    assert!(!search["reasons"].to_string().contains("HEXVAL"));
}

#[test]
fn perft_and_bench_know_the_game() {
    let folder = Folder::new();
    // Fifteen entries, each with its steps, `leave` and `stop`.
    assert_has(&folder.json("perft siege 2"), json!({ "nodes": 28 + 15 + 14 + 30 }));
    assert!(folder.json("bench siege")["nodes"].as_u64().unwrap() > 0);
}

#[test]
fn a_match_on_a_map_file_replays_without_the_file() {
    let folder = Folder::new();
    folder.write("ford.toml", MAP);
    let result = folder.json("match siege:map=ford.toml classic random --games 4 --seed 1 --out games.pgn");
    assert_has(&result, json!({ "wins": 4, "forfeits": 0 }));
    let run = Folder::new().write("games.pgn", folder.read("games.pgn")).run("replay games.pgn --json");
    assert_eq!((run.code, run.objects().len()), (0, 4), "{}", run.err);
}

#[test]
fn a_refusal_names_the_place_and_the_rule() {
    let folder = Folder::new();
    folder.write("bad.toml", MAP.replace("0303", "0204"));
    folder.write("empty.toml", "# nothing\n").write("large.toml", "[forces]\ncybertank = 'Large'\n");
    assert_says(&folder.run("moves siege:map=large.toml --json").out, &["treads=60"]);
    for (line, parts) in [
        ("moves siege:map=empty.toml", ["empty.toml", "none of the tables"]),
        ("moves siege:map=bad.toml", ["bad.toml: line 10", "heavy 0204: nothing may enter a crater"]),
        ("moves siege --moves '0822 0820'", ["move 2, `0820`", "one at a time"]),
        ("moves siege:defence=free --moves heavy@0820", ["move 1", "approach zone"]),
        ("analyse siege --player classic:caution=-1", ["caution=-1", "from 0 to 1000"]),
    ] {
        let run = folder.run(line);
        assert_eq!(run.code, 1, "{line}");
        assert_says(&run.err, &parts);
    }
}
