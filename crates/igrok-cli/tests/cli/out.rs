//! No command loses what is in the file that it is told to write.

use std::fs::File;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::formats::sample;
use crate::{Folder, assert_has, assert_says};

const GAME: &str = "[Event \"mine\"]\n\n1. e4 e5 *\n";
const WRITERS: [&str; 4] = [
    "replay in.pgn",
    "review in.pgn --nodes 20 --hash 1",
    "history export",
    "match nim random random --games 2",
];

/// A folder with a record, and a store that has games.
fn folder() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.0.path().join("home")).unwrap();
    folder.write("home/igrok.db", sample("v2.db")).write("in.pgn", GAME);
    folder
}

fn command(folder: &Folder, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igrok"));
    command.current_dir(folder.0.path()).env("IGROK_HOME", "home").args(line.split(' '));
    command
}

#[test]
fn a_file_of_another_kind_is_refused() {
    let folder = folder();
    for (name, text) in [
        ("a.rules", "rule r: if flies then bird\n"),
        ("a.csv", "name,flies\nduck,yes\n"),
        ("digits.csv", "7,9\n6,8\n"),
        ("list.pgn", "1. Buy milk\n2. Call home\n"),
        ("a.toml", "[package]\nname = \"a\"\n"),
        ("a.json", "{\"a\": [1]}\n"),
        ("a.xml", "<database><game><move>h8</move></game></database>"),
        ("five.pgn", "(;GM[4];B[hh])"),
    ] {
        for writer in WRITERS {
            let run = folder.write(name, text).run(&format!("{writer} --out {name}"));
            assert_says(&run.err, &[name, "something other than game records"]);
            assert_eq!((run.code, folder.read(name).as_str()), (1, text));
        }
    }
    for (name, text) in [("go.sgf", "(;GM[1]SZ[19]EV[club];B[aa])"), ("chess.sgf", GAME)] {
        let run = folder.write(name, text).run(&format!("match gomoku random random --games 2 --out {name}"));
        assert_eq!((run.code, folder.read(name).as_str()), (1, text));
    }
}

#[test]
fn a_file_of_records_is_taken() {
    let folder = folder();
    for (writer, text) in WRITERS.into_iter().zip([GAME, "1. 76 98\n", "\n", "[Ev"]) {
        let run = folder.write("out", text).run(&format!("{writer} --out out"));
        assert!(run.code == 0 && folder.read("out").contains("[Site"), "{writer}: {}", run.err);
    }
}

#[test]
fn an_empty_result_leaves_the_file_as_it_was() {
    let folder = folder();
    folder.write("bad.pgn", "1. e5 *").write("keep.pgn", GAME);
    for writer in ["history export --name Nobody", "replay bad.pgn", "review bad.pgn --hash 1"] {
        let run = folder.run(&format!("{writer} --out keep.pgn"));
        assert_says(&run.err, &["--out keep.pgn", "no sound game"]);
        assert_eq!((run.code, folder.read("keep.pgn").as_str()), (1, GAME));
    }
    assert_eq!(std::fs::read_dir(folder.0.path()).unwrap().count(), 4, "a draft is left");
}

#[test]
fn a_closed_pipe_does_not_stop_the_writing() {
    let folder = folder();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    folder.write("in.pgn", GAME.repeat(3));
    assert!(command(&folder, "replay in.pgn --out out.pgn").stdout(writer).status().unwrap().success());
    assert_eq!(folder.read("out.pgn").matches("1. e4 e5").count(), 3);
}

#[test]
fn an_input_is_known_under_any_name() {
    let (folder, text) = (folder(), format!("{GAME}\n1. e5 *\n"));
    let path = |name| folder.0.path().join(name);
    folder.write("in.pgn", &text);
    std::fs::hard_link(path("in.pgn"), path("link.pgn")).unwrap();
    assert_says(&folder.run("replay in.pgn --out link.pgn").err, &["one of the input files"]);
    assert_says(&folder.run_with("replay - --out in.pgn", &text).err, &["one of the input files"]);
    let mut redirected = command(&folder, "replay - --out in.pgn");
    let output = redirected.stdin(File::open(path("in.pgn")).unwrap()).output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), &["one of the input files"]);
    assert_eq!([folder.read("in.pgn"), folder.read("link.pgn")], [text.as_str(); 2]);
    assert_eq!(folder.run_with("replay - --out in.pgn", GAME).code, 0);
}

#[test]
fn a_file_has_one_writer_at_a_time() {
    let folder = folder();
    let line = "match nim random random --out out.pgn --games";
    let mut first = command(&folder, &format!("{line} 4000000000")).stdout(Stdio::null()).spawn().unwrap();
    while !folder.0.path().join("out.pgn").metadata().is_ok_and(|file| file.len() > 0) {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    let runs = [format!("{line} 2"), "replay in.pgn --out out.pgn".to_owned()].map(|line| folder.run(&line));
    first.kill().unwrap();
    first.wait().unwrap();
    for run in runs {
        assert_says(&run.err, &["out.pgn", "another process is writing to it"]);
    }
    // The hold ends with the process, however that ends.
    assert_has(&folder.json(&format!("{line} 1")), json!({ "resumed": 1 }));
}

#[test]
fn a_match_dates_its_records_and_goes_on_after_a_torn_one() {
    let folder = Folder::new();
    let line = "match gomoku:size=5 random random --games 2 --out";
    folder.json(&format!("{line} a.pgn"));
    let text = folder.read("a.pgn");
    let date: Vec<u32> =
        text.split('"').nth(5).unwrap().split('.').map(|part| part.parse().unwrap()).collect();
    assert!(matches!(date[..], [2000..=9999, 1..=12, 1..=31]), "{text}");

    folder
        .write("a.sgf", "(;FF[4]GM[4]CA[UTF-8]AP[igrok:0.1.0]SZ[5]EV[igrok match]\n;B[c")
        .json(&format!("{line} a.sgf"));
    let games = folder.run("replay a.sgf --json").objects();
    assert_eq!(games.iter().map(|game| game["error"].is_null()).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn saving_again_spares_what_was_added_since() {
    use std::io::{BufRead, BufReader, Write};
    let folder = Folder::new();
    let mut play = command(&folder, "play nim --opponent random --lang en");
    let mut play = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (play.stdin.take().unwrap(), BufReader::new(play.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap);
    input.write_all(b"save a.pgn\nsave a.pgn\n").unwrap();
    assert!(lines.by_ref().filter(|line| line.contains("Saved to")).nth(1).is_some());
    let text = folder.read("a.pgn") + GAME;
    folder.write("a.pgn", &text);
    input.write_all(b"save a.pgn\n").unwrap();
    drop(input);
    assert_says(&lines.collect::<String>(), &["a.pgn holds something else"]);
    play.wait().unwrap();
    assert_eq!(folder.read("a.pgn"), text);
}
