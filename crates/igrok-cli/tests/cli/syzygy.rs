//! Syzygy tables as people keep them.
#![cfg(any(target_arch = "x86_64", target_arch = "x86", target_vendor = "apple", windows))]

use crate::uci::{answers, last_reports};
use crate::{Folder, assert_says};

/// The command that opens some folders, which are made.
fn set_path(home: &Folder, folders: &[&str]) -> String {
    let paths =
        folders.iter().map(|name| if name.is_empty() { name.into() } else { home.0.path().join(name) });
    paths.clone().for_each(|path| std::fs::create_dir_all(path).unwrap());
    format!("setoption name SyzygyPath value {}\n", std::env::join_paths(paths).unwrap().display())
}

#[test]
fn tables_may_lie_in_several_folders_among_other_files() {
    let home = Folder::new();
    let (all, dtz) = (set_path(&home, &["d t z", "wdl", "spare", ""]), set_path(&home, &["d t z"]));
    // Only a table's size and first bytes are looked at until it is probed.
    let table = |magic: &[u8]| [magic, &[0; 76]].concat();
    home.write("wdl/KRvK.rtbw", table(b"\x71\xE8\x23\x5D"))
        .write("d t z/KRvK.rtbz", table(b"\xD7\x66\x0C\xA5"));
    for stray in ["._KRvK.rtbw", "KRvK (1).rtbw", "KQvK.rtbw.part", "KQvK.md5", "notes.rtbz"] {
        home.write(&format!("wdl/{stray}"), "stray");
    }
    assert_eq!(answers(&format!("{all}isready")), "readyok\n");
    assert_says(&answers(&dtz), &["no Syzygy tables (.rtbw)"]);
    home.write("wdl/KQvK.rtbw", "cut");
    assert_says(&answers(&all), &["wdl", "KQvK.rtbw", "cut short"]);
}

/// Copies the corpus's tables of one kind to a folder of that name.
fn copy_tables(home: &Folder, extension: &str) {
    let corpus = std::path::PathBuf::from(std::env::var_os("IGROK_CORPUS").unwrap());
    for entry in corpus.join("chess/syzygy").read_dir().unwrap().map(Result::unwrap) {
        if entry.path().extension().unwrap() == extension {
            home.write(
                &format!("{extension}/{}", entry.file_name().display()),
                std::fs::read(entry.path()).unwrap(),
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_root_in_the_tables_is_known_with_or_without_dtz_and_spoils_no_later_search() {
    let home = Folder::new();
    let paths = [set_path(&home, &["rtbw"]), set_path(&home, &["rtbz", "rtbw"])];
    ["rtbw", "rtbz"].into_iter().for_each(|extension| copy_tables(&home, extension));
    let positions = [
        // Bishop and knight, and then five men from which a capture leads there.
        "8/8/8/3k4/8/2B5/8/K5N1 w",
        "8/8/8/3k4/8/2n5/1B6/K5N1 w",
        // A rook's pawn with the wrong bishop.
        "7k/8/8/7P/8/8/2B5/6K1 w",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
    ];
    let script = positions.map(|fen| format!("position fen {fen}\ngo depth 2\n")).concat();
    for path in paths {
        let out = answers(&format!("{path}setoption name UCI_ShowWDL value true\n{script}"));
        assert_eq!(last_reports(&out, "wdl")[..3], [[1000, 0, 0], [1000, 0, 0], [0, 1000, 0]], "{out}");
        let hits: Vec<bool> = last_reports(&out, "tbhits").iter().map(|hits| hits[0] > 0).collect();
        assert_eq!(hits, [true, true, true, false]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_line_that_is_asked_for_is_given_with_its_own_result() {
    let home = Folder::new();
    set_path(&home, &["rtbw"]);
    copy_tables(&home, "rtbw");
    // Only taking the rook wins.
    let line =
        "analyse chess --position '7k/8/8/8/8/8/3r4/K2R4 w' --depth 4 --lines 5 --player search:syzygy=rtbw";
    let lines = home.json(line)["lines"].clone();
    let wins: Vec<f64> = lines.as_array().unwrap().iter().map(|line| line["win"].as_f64().unwrap()).collect();
    assert_eq!((lines[0]["move"].as_str(), wins), (Some("d1d2"), vec![1.0, 0.5, 0.5, 0.5, 0.5]));
}
