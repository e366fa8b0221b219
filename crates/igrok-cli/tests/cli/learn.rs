use serde_json::json;

use crate::{Folder, assert_has, assert_says};

const RUN: &str = "learn selfplay togyz --player search:eval=classic --nodes 200 --games 40 --seed 3";

fn games(text: &str) -> Vec<&str> {
    let mut games: Vec<&str> = text.lines().filter(|line| !line.starts_with("igrok")).collect();
    games.sort();
    games
}

#[test]
fn shards_and_jobs_make_the_same_games() {
    let folder = Folder::new();
    folder.json(&format!("{RUN} --out whole"));
    folder.json(&format!("{RUN} --out parts --shard 1/3 --jobs 2"));
    for part in 2..=3 {
        assert_has(&folder.json(&format!("{RUN} --out part --shard {part}/3")), json!({ "played": 13 }));
    }
    assert_eq!(games(&(folder.read("parts") + &folder.read("part"))), games(&folder.read("whole")));
}

#[test]
fn a_killed_run_resumes_and_its_data_tunes_the_same() {
    let folder = Folder::new();
    folder.json(&format!("{RUN} --out whole"));
    let whole = folder.read("whole");
    let cut: usize = whole.lines().take(11).map(|line| line.len() + 1).sum::<usize>() + 100;
    assert_has(
        &folder.write("cut", &whole[..cut]).json(&format!("{RUN} --out cut")),
        json!({ "games": 40, "played": 30 }),
    );
    assert_says(&folder.run(&format!("{RUN} --hash 3 --out cut")).err, &["cut", "another run"]);

    let tuned = folder.json("learn tune togyz whole --from search:eval=classic --out a");
    assert!(tuned["loss"].as_f64() < tuned["loss_before"].as_f64());
    assert_says(
        &folder.run("learn tune togyz cut whole --from search:eval=classic --out b").err,
        &["cut, line 12", "left out"],
    );
    assert_eq!(folder.read("a"), folder.read("b"));

    let score = |player| {
        folder.json(&format!("analyse togyz --moves '7 9' --depth 1 --player {player}"))["score"].clone()
    };
    assert_ne!(score("search:model=a"), score("search:eval=classic"));
    assert_says(&folder.run("analyse chess --player search:model=a").err, &["made for togyz, not for chess"]);
}

#[test]
fn a_book_keeps_the_moves_that_scored() {
    let folder = Folder::new();
    let records = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n1. d4 Nf6 0-1\n1. e4 Ke7 1-0\n";
    assert_has(
        &folder.write("a.pgn", records).json("learn book chess a.pgn --out a.bin"),
        json!({ "games": 2, "skipped": 1, "entries": 5 }),
    );
    let ask =
        |moves| folder.json(&format!("analyse chess --depth 1 --player search:book=a.bin --moves '{moves}'"));
    for (moves, answer) in [("", "e2e4"), ("d4", "g8f6"), ("e4 e5 Bc4 Nc6 Nf3 Bc5", "e1g1")] {
        assert_eq!(
            (&ask(moves)["move"], &ask(moves)["reasons"][0]["kind"]),
            (&json!(answer), &json!("book"))
        );
    }
    assert_eq!(ask("e4")["depth"], 1);
}
