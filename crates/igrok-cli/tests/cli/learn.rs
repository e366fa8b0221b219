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
    assert_says(
        &folder.run(&format!("{RUN} --hash 3 --out cut")).err,
        &["cut", "another run", "made with hash=", "has hash=3)"],
    );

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

#[test]
fn a_network_is_trained_and_a_wrong_file_is_refused() {
    let folder = Folder::new();
    folder.json(&format!("{RUN} --out data"));
    let run = folder.run("learn net togyz data --width 32 --epochs 5 --out a --json");
    assert_says(&run.err, &["epoch 0: loss", "held out", "epoch 5: loss"]);
    assert!(run.objects()[0]["loss"].as_f64() < run.objects()[0]["loss_before"].as_f64());
    let score = |player| folder.json(&format!("analyse togyz --depth 1 --player {player}"))["score"].clone();
    assert_eq!(score("search:model=a"), score("search:eval=net,model=a"));
    assert_ne!(score("search:model=a"), score("search"));

    let net = std::fs::read(folder.0.path().join("a")).unwrap();
    folder
        .write("cut", &net[..net.len() / 2])
        .write("newer", [b"igrok-net 9", &net[11..]].concat())
        .write(
            "fewer",
            igrok::net::Net::parse("togyz", 1152, &net).unwrap().to_bytes("togyz", "A note\ninputs: 1150"),
        )
        .write("zip", b"PK\x03\x04\0\0");
    for (line, cause) in [
        ("togyz --player search:model=cut", "cut: it is cut short"),
        ("togyz --player search:model=newer", "newer: it has format version 9, from a newer igrok"),
        ("togyz --player search:model=fewer", "fewer: it has 1150 inputs, but this game has 1152"),
        ("togyz --player search:model=zip", "zip: it is not a"),
        ("togyz --player search:eval=net,model=data", "data: it is not a network"),
        ("togyz --player search:eval=terms,model=a", "a: it is not a weights file, but an `igrok-net` file"),
        ("chess --player search:model=a", "a: it was made for togyz, not for chess"),
    ] {
        let run = folder.run(&format!("analyse {line}"));
        assert!(run.code == 1 && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn generations_keep_the_winner_and_a_run_goes_on_where_it_stopped() {
    let folder = Folder::new();
    let line = "learn generations bestemshe --from random --out best --games 300 --nodes 60 --match-games 20 --width 32 --json";
    let line = line.replace("random", "search:eval=classic,slip=0.6");
    let first = folder.run(&format!("{line} --generations 1")).objects();
    assert_has(&first[0], json!({ "generation": 1, "kept": true }));
    let bytes = |name: &str| std::fs::read(folder.0.path().join(name)).unwrap();
    assert_eq!(bytes("best"), bytes("best.work/1.net"));

    let both = folder.run(&format!("{line} --generations 2")).objects();
    assert_has(&both[0]["match"], json!({ "resumed": 20, "score": first[0]["match"]["score"] }));
    assert_eq!(
        bytes("best"),
        bytes(if both[1]["kept"] == true { "best.work/2.net" } else { "best.work/1.net" })
    );
    let best = bytes("best");
    assert_eq!((folder.run(&format!("{line} --generations 1")).code, bytes("best")), (0, best));
    assert_says(&folder.read("best.work/2.data"), &["model=best.work", "1.net"]);
    assert_says(&folder.run(&format!("{line} --epochs 1")).err, &["best.work", "another run"]);
}

#[test]
fn quick_generations_play_softly_from_random_starts_and_train_on_a_window() {
    let folder = Folder::new();
    let line = "learn generations bestemshe --from search:eval=classic,slip=0.6 --out best --games 200 --soft-nodes 20 \
                --random-plies 3 --window 2 --lambda 0.5 --nodes 60 --match-games 20 --width 32 --generations 2 --json";
    assert_has(&folder.run(line).objects()[0], json!({ "kept": true }));
    let data = folder.read("best.work/2.data");
    assert_says(&data, &["soft-nodes=20", "random-plies=3"]);
    let unscored = |game: &str| game.split_whitespace().filter(|word| word.ends_with('@')).count();
    let lengths: std::collections::BTreeSet<usize> = games(&data).into_iter().map(unscored).collect();
    assert_eq!(Vec::from_iter(lengths), [3, 4]);
    let net = std::fs::read(folder.0.path().join("best.work/2.net")).unwrap();
    assert_says(&igrok::net::Net::note(&net), &["--lambda 0.5", "of 400 games"]);
    assert_says(
        &folder.run(&line.replace("--window 2", "--window 3")).err,
        &["another run (it was made with window=2, and this one has window=3)"],
    );
}

#[test]
fn generations_say_when_none_has_won() {
    let folder = Folder::new();
    let run = folder.run(
        "learn generations togyz --out best --games 10 --nodes 60 --match-games 4 --epochs 1 --generations 1",
    );
    assert_eq!((run.code, folder.0.path().join("best").exists()), (0, false));
    assert_says(
        &run.err,
        &["best: it is not written, since no generation beat search", "give --from built-in"],
    );
}

#[test]
fn the_built_in_network_is_not_advised_to_one_who_has_it_or_cannot() {
    for start in ["togyz --from built-in", "connect4"] {
        // Steps so small leave a network as it was.
        let flags =
            "--games 10 --nodes 60 --match-games 4 --epochs 1 --generations 1 --rate-scale 0.000001 --seed 1";
        let run = Folder::new().run(&format!("learn generations {start} --out best {flags}"));
        assert_says(&run.err, &["a larger --generations"]);
        assert!(!run.err.contains("give --from built-in"), "{}", run.err);
    }
}

#[test]
fn generations_go_on_from_the_built_in_network() {
    let folder = Folder::new();
    let line = "learn generations togyz --from built-in --out best --games 10 --nodes 60 --match-games 20 --epochs 1 \
                --rate-scale 0.01 --generations 1";
    let result = folder.json(line);
    assert!(result["match"]["score"].as_f64().unwrap() > 0.25, "{result}");
    let net = std::fs::read(folder.0.path().join("best.work/1.net")).unwrap();
    assert_says(&igrok::net::Net::note(&net), &["--width 128", "igrok's built-in network"]);
}

#[test]
fn an_empty_data_file_is_named_and_left_out() {
    let folder = Folder::new();
    folder.write("lost", "");
    assert_eq!(folder.run("learn selfplay togyz --games 20 --nodes 30 --out games").code, 0);
    for command in ["net", "tune"] {
        let run = folder.run(&format!("learn {command} togyz lost games --epochs 1 --out {command}"));
        assert_eq!((run.code, run.err.matches("it is empty").count()), (0, 1), "{}", run.err);
        assert_says(&run.err, &["lost: it is empty"]);
    }
}

#[test]
fn training_goes_on_from_the_built_in_network_and_keeps_what_it_replaces() {
    let folder = Folder::new();
    let bytes = |name: &str| std::fs::read(folder.0.path().join(name)).unwrap();
    assert_eq!(folder.run("learn selfplay togyz --games 20 --nodes 30 --out games").code, 0);
    let line = "learn net togyz games --from built-in --epochs 1 --rate-scale 0.01 --out my.net";
    assert_says(&folder.run(&format!("{line} --width 32")).err, &["--width", "stays 128 wide"]);
    let first = bytes("my.net");
    let result = folder.json("match togyz search:model=my.net search:eval=terms --nodes 300 --games 20");
    assert!(result["score"].as_f64().unwrap() > 0.7, "{result}");

    assert!(!folder.run(line).err.contains(".bak"));
    assert_says(&folder.run(&format!("{line} --seed 1")).err, &["my.net", "kept in my.net.1.bak"]);
    let second = bytes("my.net");
    assert_eq!(folder.run(&format!("{line} --seed 2")).code, 0);
    assert_eq!([bytes("my.net.1.bak"), bytes("my.net.2.bak")], [first, second]);
}

#[test]
fn the_learning_rate_can_be_scaled_down_and_the_network_says_so() {
    let folder = Folder::new();
    assert_eq!(folder.run("learn selfplay bestemshe --games 40 --nodes 30 --out games").code, 0);
    let line = "learn net bestemshe games --width 32";
    let [usual, slow] = [("usual", 1.0), ("slow", 0.1)].map(|(name, scale)| {
        assert_eq!(folder.run(&format!("{line} --rate-scale {scale} --out {name}")).code, 0);
        std::fs::read(folder.0.path().join(name)).unwrap()
    });
    let weights = |file: &[u8]| file.iter().copied().skip_while(|&byte| byte != 0).collect::<Vec<_>>();
    assert_ne!(weights(&usual), weights(&slow));
    assert_says(&igrok::net::Net::note(&slow), &["--rate-scale 0.1"]);
    assert_says(
        &folder.run(&format!("{line} --rate-scale 2 --out fast")).err,
        &["--rate-scale", "from 0 to 1"],
    );
}

#[test]
fn a_network_does_not_depend_on_the_shards_or_the_jobs_and_can_be_widened() {
    let folder = Folder::new();
    for flags in ["--out whole", "--out one --shard 1/2", "--out two --shard 2/2"] {
        folder.json(&format!("{RUN} {flags}"));
    }
    let train = |flags: &str, out: &str| {
        assert_has(
            &folder.json(&format!("learn net togyz {flags} --epochs 1 --out {out}")),
            json!({ "games": 40 }),
        );
        std::fs::read(folder.0.path().join(out)).unwrap()
    };
    let narrow = train("whole --jobs 1", "a");
    assert_eq!(narrow, train("two one two --jobs 2", "b"));
    assert!(train("whole --from a", "c").len() < narrow.len() + 1_000);
    assert!(train("whole --from a --width 128", "d").len() > narrow.len() * 19 / 10);
}

#[test]
fn margins_are_tuned_and_a_run_goes_on_where_it_stopped() {
    let folder = Folder::new();
    let line = "learn margins bestemshe --player search:margin.futility=30,off=solving --only futility,singular --nodes 150";
    let whole = folder.json(&format!("{line} --pairs 80 --out whole"));
    assert_eq!(whole["margins"].as_object().unwrap().len(), 2);
    folder.json(&format!("analyse bestemshe --depth 2 --player {}", whole["player"].as_str().unwrap()));
    folder.json(&format!("{line} --pairs 40 --out parts"));
    assert_eq!(folder.json(&format!("{line} --pairs 80 --out parts --jobs 2")), whole);
    assert_eq!(folder.read("parts"), folder.read("whole"));
    for (line, cause) in [
        (format!("{line} --seed 9 --out whole"), "another run"),
        ("learn margins togyz --only futile --out new".to_owned(), "`futile` is not one of"),
        ("learn margins nim --out new".to_owned(), "no margins to tune"),
    ] {
        assert_says(&folder.run(&line).err, &[cause]);
    }
}

#[test]
fn chess_has_a_built_in_book() {
    for moves in ["", "e4", "d4 d5"] {
        let line = format!("analyse chess --player search:book=built-in --depth 1 --moves '{moves}'");
        assert_eq!(Folder::new().json(&line)["reasons"][0]["kind"], "book");
    }
}

#[test]
fn a_book_found_by_search_plays_the_searchs_moves() {
    let folder = Folder::new();
    assert_has(&folder.json("learn book togyz --positions 5 --depth 4 --out b"), json!({ "positions": 5 }));
    let lines = folder.json("analyse togyz --depth 4 --lines 9")["lines"].clone();
    let first_line = folder.read("b").lines().find(|line| line.contains("->")).unwrap().to_owned();
    assert_says(&first_line, &[&format!("-> {}=100", lines[0]["move"].as_str().unwrap())]);
    for book in ["b", "built-in"] {
        assert_eq!(
            folder.json(&format!("analyse togyz --player search:book={book}"))["reasons"][0]["kind"],
            "book"
        );
    }
}
