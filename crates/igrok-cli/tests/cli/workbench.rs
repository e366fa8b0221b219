//! Importing, reports, puzzles, worksheets, the explorer and drills.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{Folder, assert_has, assert_says};

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
const FORK: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 h6 4. d4 Nd7 5. Nxe5 Qe7 6. Ng6 Qxe4+ 7. Be2 Qxg6";
const MISSED: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5";

fn game(white: &str, black: &str, date: &str, moves: &str, result: &str) -> String {
    format!(
        "[White \"{white}\"]\n[Black \"{black}\"]\n[Date \"{date}\"]\n[Result \"{result}\"]\n\n{moves} {result}\n\n"
    )
}

fn club() -> Folder {
    let games = [
        game("Bolat", "Serik, Aida", "2026.03.01", SCHOLAR, "1-0"),
        game("aida serik", "Dana", "2026.01.15", FORK, "1/2-1/2"),
        game("Aida Serik", "Bolat", "02.02.2026", MISSED, "0-1"),
        game("Bolat", "Dana", "2026.02.03", "1. Nf3 e5 2. e4 d6", "*"),
    ];
    let folder = Folder::new();
    folder.write("club.pgn", games.concat());
    folder
}

fn ids(folder: &Folder, flags: &str) -> Vec<i64> {
    let listed = folder.json(&format!("history {flags}"));
    listed["games"].as_array().unwrap().iter().map(|game| game["id"].as_i64().unwrap()).collect()
}

#[test]
fn a_report_is_the_sum_of_its_games_reviews() {
    let folder = club();
    let (mut verdicts, mut motifs, mut accuracy) = (BTreeMap::new(), BTreeMap::new(), 0.0);
    for (review, seat) in folder.run("review club.pgn --nodes 2000 --json").objects().iter().zip([1, 0, 0]) {
        accuracy += review["accuracy"][seat].as_f64().unwrap() / 3.0;
        for own in review["moves"].as_array().unwrap().iter().filter(|own| own["seat"] == seat) {
            *verdicts.entry(own["verdict"].as_str().unwrap().to_owned()).or_insert(0) += 1;
            own["motif"].as_str().inspect(|&motif| *motifs.entry(motif.to_owned()).or_insert(0) += 1);
        }
    }
    let report = folder.json("report club.pgn --name 'Aida Serik' --nodes 2000 --jobs 2");
    assert_has(&report, json!({ "games": 3, "draws": 1, "losses": 2, "score": 0.5 / 3.0, "motifs": motifs }));
    assert!(motifs["mate"] >= 2 && (report["accuracy"].as_f64().unwrap() - accuracy).abs() <= 0.05);
    for (verdict, count) in report["verdicts"].as_object().unwrap() {
        let phases = report["phases"].as_object().unwrap().values();
        let by_phase: u64 = phases.map(|phase| phase["verdicts"][verdict].as_u64().unwrap()).sum();
        assert_eq!((count, by_phase), (&json!(by_phase), verdicts.get(verdict).copied().unwrap_or(0)));
    }
    let dates: Vec<_> = report["trend"].as_array().unwrap().iter().map(|point| &point["date"]).collect();
    assert_eq!(dates, ["2026-01-15", "2026-02-02", "2026-03-01"]);
    assert_has(
        &report["openings"][0],
        json!({ "moves": ["e2e4", "e7e5"], "seat": 0, "games": 2, "score": 0.25 }),
    );
    assert_has(&report["work"][0], json!({ "motif": "mate" }));

    folder.json("history import club.pgn --name 'Aida Serik'");
    let stored = folder.json("report --name 'Aida Serik' --nodes 2000");
    for field in ["games", "score", "accuracy", "verdicts", "motifs", "phases", "openings"] {
        assert_eq!(stored[field], report[field], "{field}");
    }
    let text = folder.run("report --name 'Aida Serik' --lang ru").out;
    assert_says(&text, &["Aida Serik: Шахматы", "Над чем работать", "1. Матовая атака", "Сыграно", "Дебюты"]);
    assert_says(&folder.run("report club.pgn --name Aidos").err, &["no game of `Aidos`", "Bolat"]);
}

#[test]
fn an_import_doubles_nothing_and_comes_back_out() {
    let folder = club();
    assert_has(
        &folder.json("history import club.pgn --name Dana"),
        json!({ "imported": 4, "skipped": 0, "own": 2 }),
    );
    let again =
        game("BOLAT", "Aida Serik", "2026-03-01", "1.e4 {the same} e5 2.Bc4 Nc6 3.Qh5 Nf6?? 4.Qxf7", "1-0");
    let rematch = game("Bolat", "Serik, Aida", "2026.03.08", SCHOLAR, "1-0");
    folder.write("more.pgn", [again, game("A", "B", "?", "1. e4 Ke3", "*"), rematch].concat());
    let run = folder.run("history import more.pgn --json");
    assert_has(&run.objects()[0], json!({ "imported": 1, "skipped": 1 }));
    assert!(run.code == 1 && run.err.contains("more.pgn, game 2"), "{}", run.err);

    folder.run_with("play tictactoe", "b2\n");
    assert_eq!((ids(&folder, ""), ids(&folder, "--name Bolat")), (vec![6, 5, 4, 3, 2, 1], vec![5, 4, 3, 1]));
    assert_says(&folder.run("history export 2").out, &["[White \"aida serik\"]", "Qxg6"]);
    folder.run("history export --game chess --out all.pgn");
    assert_has(&folder.json("history import all.pgn"), json!({ "imported": 0, "skipped": 5 }));
    folder.json("history delete 1 5");
    assert_has(&folder.json("explore chess")["moves"][0], json!({ "move": "e2e4", "games": 2 }));
}

#[test]
fn imported_games_feed_the_profile_once_under_any_of_a_persons_names() {
    let folder = club();
    assert_says(&folder.run("history import club.pgn --name Айда").err, &["plays in none", "--as"]);
    for _ in 0..2 {
        folder.json("history import club.pgn --name Айда --as 'Aida Serik'");
        folder.json("history review --name Айда --nodes 2000");
    }
    let profile = &folder.json("profile chess --name Айда")["profiles"][0];
    assert_has(profile, json!({ "wins": 0, "draws": 1, "losses": 2, "rating": null }));
    let mistakes: u64 =
        profile["mistakes"].as_array().unwrap().iter().map(|own| own["count"].as_u64().unwrap()).sum();
    let verdicts = &folder.json("report --name Айда")["verdicts"];
    assert_eq!(mistakes, verdicts["mistake"].as_u64().unwrap() + verdicts["blunder"].as_u64().unwrap());
    assert_has(&folder.json("history review --nodes 2000"), json!({ "games": 4, "reviewed": 1 }));
    assert_eq!(folder.json("history alias 'Aida Serik' --remove --name Айда"), json!({ "aliases": [] }));
    assert_eq!(folder.run("report --name Айда").code, 1);
}

#[test]
fn a_kill_in_mid_import_loses_nothing_and_doubles_nothing() {
    let folder = Folder::new();
    let games: String =
        (0..2_500).map(|number| game(&format!("p{number}"), "q", "?", SCHOLAR, "1-0")).collect();
    let mut import = Command::new(env!("CARGO_BIN_EXE_igrok"))
        .args(["history", "import", "-"])
        .env("IGROK_HOME", folder.0.path().join("home"))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // A pipe holds far less than this, so most has been read, and the import still waits for the end.
    import.stdin.as_mut().unwrap().write_all(games.as_bytes()).unwrap();
    import.kill().unwrap();
    import.wait().unwrap();
    let kept = ids(&folder, "").len();
    assert!((1..2_500).contains(&kept), "{kept}");
    assert_eq!(folder.json("explore chess")["moves"][0]["games"], kept);
    let rest = folder.write("games.pgn", games).json("history import games.pgn");
    assert_has(&rest, json!({ "imported": 2_500 - kept, "skipped": kept }));
    assert_has(&folder.json("explore chess")["moves"][0], json!({ "games": 2_500, "wins": 2_500 }));
}

#[test]
fn the_explorer_joins_transpositions_and_counts_from_the_movers_side() {
    let folder = club();
    folder.write("more.pgn", game("Dana", "Bolat", "?", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 e5 4. e4 Nc6", "0-1"));
    folder.json("history import club.pgn more.pgn");
    for files in ["club.pgn more.pgn", ""] {
        let rows = |flags: &str| {
            let row = |row: &Value| {
                ["name", "games", "wins", "draws", "losses"].map(|field| row[field].to_string()).join(" ")
            };
            let found = folder.json(&format!("explore chess {files} {flags}"));
            found["moves"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ").replace('"', "")
        };
        assert_eq!(rows(""), "e4 3 1 1 1, Nf3 2 0 0 1");
        assert_eq!(rows("--moves 'e4 e5 Nf3'"), "d6 2 0 1 0, Nc6 1 1 0 0");
        assert_eq!(rows("--name DANA"), "Nf3 2 0 0 1, e4 1 0 1 0");
        assert_eq!(rows("--name bolat --side black --moves e4"), "e5 1 1 0 0");
        assert_eq!(rows("--moves a3"), "");
    }
}

#[test]
fn games_that_were_played_here_count_too() {
    let folder = Folder::new();
    folder.run_with("play tictactoe --name Dana --level 10", "a1\nresign\n");
    assert_has(
        &folder.json("explore tictactoe --name Dana")["moves"][0],
        json!({ "move": "a1", "losses": 1 }),
    );
    assert_has(&folder.json("report --name Dana --nodes 500"), json!({ "games": 1, "score": 0.0 }));
    assert_eq!(ids(&folder, ""), [1]);
    folder.json("history delete 1");
    assert_eq!(folder.json("explore tictactoe"), json!({ "moves": [] }));
}

#[test]
fn puzzles_come_from_mistakes_and_come_back_until_they_are_known() {
    let folder = club();
    let puzzles = folder.run("puzzles club.pgn --name 'Aida Serik' --nodes 2000 --json").objects();
    let mates: Vec<_> = puzzles.iter().filter(|own| own["solution"] == json!(["h5f7"])).collect();
    assert_eq!(mates.len(), 1, "one position is one puzzle, though two games have it");
    assert_has(mates[0], json!({ "game": "chess", "motif": "mate", "seat": 0, "wins": true }));
    assert!(puzzles.iter().all(|own| own["solution"].as_array().unwrap().len() % 2 == 1));

    folder.json("history import club.pgn");
    folder.json("history review --nodes 2000");
    let train = |input| folder.run_with("train chess --name 'Aida Serik' --motif mate", input).out;
    let first = train("Qh4\nhint\nhint\nQxf7\nquit\n");
    assert_says(
        &first,
        &["White to move and win", "That is not it", "Mating attacks", "The move is Qxf7#", "Solved"],
    );
    let standings: Vec<_> = first.lines().filter(|line| line.starts_with("To repeat")).collect();
    assert_ne!(standings[0], standings[1]);
    assert!(train("quit\n").starts_with(standings[1]), "the store keeps it");
}

#[test]
fn every_starter_puzzle_is_legal_and_a_sheet_has_its_answers_overleaf() {
    let folder = Folder::new();
    for game in ["chess", "togyz", "gomoku", "draughts", "checkers", "othello"] {
        let puzzles = folder.run(&format!("puzzles --starter {game} --json")).objects();
        let levels: Vec<_> = puzzles.iter().map(|own| own["level"].as_u64().unwrap_or(11)).collect();
        assert!(levels.len() >= 60 && levels.is_sorted() && levels[0] < levels[59], "{game}: {levels:?}");
    }
    assert_eq!(folder.run("puzzles --starter togyz --count 7 --sheet sheet.html").code, 0);
    let sheet = folder.read("sheet.html");
    assert_says(
        &sheet,
        &["<b>6.</b>", "<hr>", "Answers", "(6) ", "<hr>", "<b>7.</b>", "<hr>", "Answers", "(7) "],
    );
    assert_eq!(sheet.matches("<svg").count(), 7);
}

#[test]
fn names_stay_text() {
    const NAME: &str = "<script>&amp;</svg>\u{1b}[2J";
    let folder = Folder::new();
    folder.write("games.pgn", game("Aida<b>", NAME, "<i>", MISSED, "0-1")).write("notes.html", "<p>Mine");
    let report = "report games.pgn --name Aida<b> --nodes 2000";
    assert!(!folder.run(report).out.contains('\u{1b}'));
    folder.run(&format!("{report} --out report.html"));
    folder.run("puzzles games.pgn --nodes 2000 --sheet sheet.html --title </title><b>");
    for page in [folder.read("report.html"), folder.read("sheet.html")] {
        assert_says(&page, &["&lt;b&gt;", "&lt;script&gt;&amp;amp;&lt;/svg&gt;"]);
        assert!(!page.contains("<script") && !page.contains("<i>") && !page.contains("Aida<b>"));
    }
    assert_eq!(
        (folder.run(&format!("{report} --out notes.html")).code, folder.read("notes.html")),
        (1, "<p>Mine".into())
    );
}

#[test]
fn every_game_has_a_diagram() {
    let folder = Folder::new();
    for game in folder.json("games")["games"].as_array().unwrap() {
        let svg = folder.run(&format!("diagram {}", game["name"].as_str().unwrap())).out;
        assert!(
            svg.starts_with("<svg xmlns") && svg.ends_with("</svg>\n") && svg.contains("<text"),
            "{game}"
        );
    }
    let pieces = |flags| folder.run(&format!("diagram chess {flags}")).out.matches("translate(").count();
    assert_eq!((pieces(""), pieces("--moves 'e4 d5 exd5' --side black")), (32, 31));
}

#[test]
fn a_drill_judges_each_move() {
    let text = Folder::new().run_with("drill chess sixth-rank", "Kc4\nKz9\nKd6\nundo\nhint\n").out;
    assert_says(&text, &["The king goes first", "Kc4", "now a draw", "Kd6", "wins", "The move is K"]);
}

/// By following the solver's own hints.
#[test]
fn every_drill_can_be_done() {
    let folder = Folder::new();
    for game in ["chess", "togyz", "gomoku", "draughts", "checkers", "othello"] {
        let drills = folder.json(&format!("drill {game}"))["drills"].as_array().unwrap().clone();
        assert!(drills.len() >= 3);
        for drill in drills {
            assert!(!drill["advice"].as_str().unwrap().starts_with("drill-"));
            let mut child = Command::new(env!("CARGO_BIN_EXE_igrok"))
                .args(["drill", game, drill["name"].as_str().unwrap(), "--json"])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
            let mut ask = |line: &str| -> Value {
                writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
                serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
            };
            let mut play = || {
                let best = ask("hint");
                ask(best["best"].as_str().unwrap())
            };
            let end = (0..60).map(|_| play()).find(|judged| judged["state"] != "going");
            assert_eq!(end.as_ref().map(|end| &end["state"]), Some(&json!("done")), "{drill}: {end:?}");
            child.wait().unwrap();
        }
    }
}

#[test]
fn a_rating_picks_a_level() {
    let folder = Folder::new();
    assert_says(&folder.run_with("play chess --opponent search:elo=1000", "quit\n").out, &["level 3"]);
    let refusal = |flags: &str| folder.run(&format!("analyse {flags}")).err;
    assert_says(&refusal("chess --player search:elo=5000"), &["600", "2400"]);
    assert_says(&refusal("chess --player search:elo=900,level=2"), &["not both"]);
    assert_says(&refusal("connect4 --player search:elo=900"), &["no ratings"]);
}

#[test]
fn a_scoresheet_without_names_can_be_given_to_a_pupil() {
    let folder = Folder::new();
    folder.write("typed.txt", "1. 76 98 2. 66 87 0-1");
    assert_says(&folder.run("history import typed.txt --name Маша").err, &["name no players", "--side"]);
    for imported in [1, 0] {
        let answer = folder.json("history import typed.txt --name Маша --side black");
        assert_has(&answer, json!({ "imported": imported, "own": 1 }));
    }
    assert_eq!(ids(&folder, "").len(), 1);
    assert_has(&folder.json("report --name маша --nodes 300"), json!({ "games": 1, "wins": 1 }));
}

#[test]
fn a_wrong_motif_or_kind_of_picture_is_named() {
    let folder = Folder::new();
    for command in ["puzzles --starter chess", "train chess"] {
        assert_says(&folder.run(&format!("{command} --motif frok")).err, &["`frok`", "fork"]);
    }
    assert_says(&folder.run("diagram chess --out d.png").err, &["d.png", ".svg"]);
}
