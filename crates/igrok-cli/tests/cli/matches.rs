use serde_json::json;

use crate::{Folder, assert_has};

#[test]
fn a_player_scores_exactly_half_against_itself() {
    let found = Folder::new().json("match togyz search search --games 8 --nodes 300 --hash 1 --jobs 2");
    assert_has(
        &found,
        json!({ "games": 8, "score": 0.5, "elo": 0.0, "pairs": [0, 0, 4, 0, 0], "forfeits": 0 }),
    );
    assert!(found["elo_low"].as_f64() < Some(0.0) && found["elo_high"].as_f64() > Some(0.0));
}

#[test]
fn records_are_added_to_the_file_and_replay() {
    let folder = Folder::new();
    let line =
        "match chess:rules=960,start=7 search random --games 3 --nodes 500 --hash 1 --seed 2 --out a.pgn";
    assert_has(&folder.json(line), json!({ "wins": 3, "draws": 0, "losses": 0, "score": 1.0 }));
    let first = folder.read("a.pgn");
    folder.json(&line.replace("--seed 2", "--seed 3"));
    assert!(
        folder.read("a.pgn").starts_with(&first) && folder.run("replay a.pgn --json").objects().len() == 6
    );
    for (game, result) in folder.run("replay a.pgn --json").objects().iter().zip(["1-0", "0-1", "1-0"]) {
        assert_has(
            game,
            json!({ "game": "chess:rules=960", "result": result, "recorded": result, "error": null }),
        );
    }
}

#[test]
fn shards_join_into_the_whole_match_and_a_cut_one_goes_on() {
    let (folder, line) = (Folder::new(), "match bestemshe search oneply --games 7 --nodes 20 --hash 1");
    let mut whole = folder.json(&format!("{line} --out whole"));
    let parts =
        [1, 2, 3].map(|part| folder.json(&format!("{line} --out {part} --shard {part}/3"))["games"].clone());
    assert_eq!(parts, [3, 2, 2]);
    whole["resumed"] = 7.into();
    let joined = ["3", "1", "2", "1"].map(|part| folder.read(part)).concat();
    assert_eq!(folder.write("joined", &joined).json(&format!("{line} --out joined")), whole);
    assert_eq!(folder.read("joined"), joined);

    let text = folder.read("whole");
    let third = text.match_indices("[Event").nth(2).unwrap().0;
    for cut in [
        third + 3,
        third + 40,
        third + text[third..].find('{').unwrap() + 2,
        third + text[third..].find(" 3.").unwrap(),
    ] {
        whole["resumed"] = 2.into();
        assert_eq!(folder.write("cut", &text[..cut]).json(&format!("{line} --out cut")), whole);
        whole["resumed"] = 7.into();
        assert_eq!(folder.json(&format!("{line} --out cut")), whole, "{}", folder.read("cut"));
    }
}

#[test]
fn openings_come_from_positions_moves_or_records() {
    let folder = Folder::new();
    let after = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    for file in
        [&format!("\u{feff}# Sicilian\r\n{after}\r\n"), "e2e4 c7c5\n", "[Event \"a\"]\n\n1. e4 c5 *\n"]
    {
        folder
            .write("openings", file)
            .write("a.pgn", "")
            .json("match chess random random --games 2 --openings openings --max-plies 0 --out a.pgn");
        let ends: Vec<_> = folder
            .run("replay a.pgn --json")
            .objects()
            .into_iter()
            .map(|game| game["position"].clone())
            .collect();
        assert_eq!(ends, [after, after]);
    }
}

#[test]
fn the_sequential_test_stops_early() {
    let found =
        Folder::new().json("match bestemshe search random --games 500 --nodes 200 --hash 1 --sprt -10,50");
    assert_eq!(found["sprt"]["accepted"], "high");
    assert!(found["games"].as_u64() < Some(60));
}

#[test]
fn adjudication_ends_a_settled_game() {
    let folder = Folder::new();
    folder.json("match chess classic classic --games 1 --nodes 300 --hash 1 --position 'rk6/pppp4/8/8/8/8/PPPP4/RNBQK3 w' --adjudicate --out a.pgn");
    assert_has(&folder.json("replay a.pgn"), json!({ "plies": 8, "result": null, "recorded": "1-0" }));
}

#[test]
fn an_outside_copy_plays_just_like_the_built_in_player() {
    for game in ["togyz", "chess:rules=960,start=99"] {
        let found =
            Folder::new().json(&format!("match {game} search 'uci:cmd=SELF' --games 2 --nodes 300 --hash 1"));
        assert_has(&found, json!({ "pairs": [0, 0, 1, 0, 0], "forfeits": 0, "opponent_forfeits": 0 }));
    }
}

#[test]
fn a_clock_may_be_written_in_minutes() {
    for (clock, tag) in [("40/1:00", "40/60+0"), ("1:30.5+0:02", "90.5+2"), ("1:00:00", "3600+0")] {
        let folder = Folder::new();
        folder.json(&format!("match nim random random --games 1 --tc {clock} --out a.pgn"));
        assert!(folder.read("a.pgn").contains(&format!("[TimeControl \"{tag}\"]")), "{clock}");
    }
    for clock in ["1:60", "1:-5", "0:00", "1:2:3:4", ":30"] {
        assert_eq!(Folder::new().run(&format!("match nim random random --tc {clock}")).code, 2, "{clock}");
    }
}

#[test]
fn every_listed_player_of_dominoes_can_play_and_the_others_are_refused() {
    let folder = Folder::new();
    let games = folder.json("games");
    let players = |name| {
        &games["games"].as_array().unwrap().iter().find(|game| game["name"] == name).unwrap()["players"]
    };
    for player in players("domino").as_array().unwrap().iter().map(|player| player.as_str().unwrap()) {
        let settings = if player == "uci" { ":cmd=SELF" } else { "" };
        let found =
            folder.json(&format!("match domino {player}{settings} random --games 2 --nodes 20 --hash 1"));
        assert_eq!(found["forfeits"], 0, "{player}");
    }
    assert_eq!(players("domino")[0], "search");
    for player in ["oneply", "minimax"] {
        assert!(players("chess").as_array().unwrap().contains(&player.into()));
        let run = folder.run(&format!("match domino random {player}"));
        crate::assert_says(&run.err, &[player, "needs to see the whole position"]);
    }
}
