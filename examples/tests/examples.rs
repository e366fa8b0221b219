//! The tutorials' steps, and the matchbox games.

#[path = "../durak/notation.rs"]
mod notation;
#[path = "../durak/rules.rs"]
mod rules;

use serde_json::Value;
use tempfile::TempDir;

const KALAH: &str = env!("CARGO_BIN_EXE_kalah");
const DURAK: &str = env!("CARGO_BIN_EXE_durak");
const MATCHBOX: &str = env!("CARGO_BIN_EXE_matchbox-games");

fn run(folder: &TempDir, program: &str, line: &str) -> Value {
    let mut command = assert_cmd::Command::new(program);
    let done = command.current_dir(folder).args(line.split(' ')).arg("--json").assert().success();
    serde_json::from_slice(&done.get_output().stdout).unwrap()
}

#[test]
fn the_tutorial_shows_the_code_as_it_is_and_its_opponent_takes_under_100_lines() {
    let tutorials =
        [include_str!("../../docs/add-your-own-game.md"), include_str!("../../docs/add-a-card-game.md")];
    let tutorial = tutorials.concat().replace('\r', "");
    let files = [include_str!("../kalah/rules.rs"), include_str!("../kalah/duel.rs")];
    assert!(files.concat().lines().count() < 100);
    let others = [
        include_str!("../kalah/notation.rs"),
        include_str!("../kalah/guide.rs"),
        include_str!("../kalah/main.rs"),
        include_str!("../kalah/inputs.rs"),
        include_str!("../kalah/motifs.rs"),
        include_str!("../kalah/train.rs"),
        include_str!("../frame-loop/src/main.rs"),
        include_str!("../durak/rules.rs"),
        include_str!("../durak/round.rs"),
    ];
    let code = [files.concat(), others.concat()].concat().replace('\r', "");
    let shown: Vec<&str> =
        tutorial.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(shown.len() >= 4);
    for block in shown {
        assert!(code.contains(block), "{block}");
    }
}

#[test]
fn the_rules_alone_give_an_opponent_that_wins() {
    let done = assert_cmd::Command::new(env!("CARGO_BIN_EXE_kalah-duel")).assert().success();
    assert_eq!(String::from_utf8_lossy(&done.get_output().stdout).lines().last(), Some("1-0"));
}

#[test]
fn kalah_has_extra_moves_and_captures() {
    let after = |moves: &str| {
        run(&TempDir::new().unwrap(), KALAH, &format!("moves kalah --moves {moves}"))["position"].clone()
    };
    assert_eq!(after("3"), "4,4,0,5,5,5,1/4,4,4,4,4,4,0 0");
    assert_eq!(after("5,1,1"), "0,5,5,5,0,5,8/0,0,5,5,5,5,0 1");
}

#[test]
fn tuning_kalah_beats_the_first_guess() {
    let folder = TempDir::new().unwrap();
    run(&folder, KALAH, "learn selfplay kalah --games 400 --nodes 500 --out kalah.data");
    run(&folder, KALAH, "learn tune kalah kalah.data --epochs 100 --out kalah.weights");
    let found =
        run(&folder, KALAH, "match kalah search:model=kalah.weights search --nodes 500 --games 800 --hash 1");
    assert!(found["elo_low"].as_f64() > Some(0.0), "{found}");
}

#[test]
fn kalah_has_reasons_in_its_own_words() {
    let found = run(&TempDir::new().unwrap(), KALAH, "analyse kalah --moves 2 --nodes 20000");
    assert!(found["reasons"].to_string().contains("earns another move"), "{found}");
}

#[test]
fn durak_keeps_the_contract_for_any_number_of_players() {
    for players in 2..=4 {
        assert_eq!(igrok::contract::check(&rules::Durak(players), &(), 20, 1), Ok(()));
    }
    let done = assert_cmd::Command::new(env!("CARGO_BIN_EXE_durak-round")).assert().success();
    assert!(String::from_utf8_lossy(&done.get_output().stdout).contains('1'));
}

#[test]
fn a_match_of_three_counts_places_and_can_be_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let play = |games: u8| {
        run(
            &folder,
            DURAK,
            &format!("match durak:players=3 search random --nodes 200 --games {games} --out m.pgn"),
        )
    };
    let (first, whole) = (play(6), play(18));
    assert_eq!((&first["games"], &whole["resumed"], &whole["games"]), (&6.into(), &6.into(), &18.into()));
    let places: Vec<u64> = serde_json::from_value(whole["places"].clone()).unwrap();
    assert!(places.len() == 3 && places.iter().sum::<u64>() == 18 && places[0] > 10, "{whole}");
    assert!(whole["payoff"].as_f64() > Some(0.5), "{whole}");
}

#[test]
fn the_commands_for_two_teams_refuse_three() {
    let folder = TempDir::new().unwrap();
    run(&folder, DURAK, "match durak:players=3 random random --games 3 --out m.pgn");
    for line in
        ["review m.pgn", "solve durak:players=3", "tree durak:players=3", "play durak:players=3 --tc 60"]
    {
        let mut command = assert_cmd::Command::new(DURAK);
        command.current_dir(&folder);
        let done = command
            .env("IGROK_HOME", folder.path())
            .args(line.split(' '))
            .args(["--lang", "en"])
            .assert()
            .failure();
        assert!(String::from_utf8_lossy(&done.get_output().stderr).contains("two teams"), "{line}");
    }
}

#[test]
fn a_machine_learns_each_matchbox_game_from_the_side_that_wins_it() {
    for game in ["last-wins", "even-wins", "knight-race"] {
        let folder = TempDir::new().unwrap();
        let seat = usize::from(run(&folder, MATCHBOX, &format!("solve {game}"))["value"] == "loss");
        let losses = |games| {
            run(&folder, MATCHBOX, &format!("learn matchbox {game} --as {seat} --games {games} --out m"))["losses"].as_u64()
        };
        let early = losses(10_000);
        assert!(early > Some(0) && losses(11_000) == early, "{game}");
    }
}
