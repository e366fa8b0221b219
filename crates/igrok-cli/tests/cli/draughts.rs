//! The commands that make databases and opponents, on draughts.

use serde_json::json;

use crate::{Folder, assert_has, assert_says};

#[test]
fn databases_are_written_and_played_from() {
    let folder = Folder::new();
    assert_has(&folder.json("learn endings checkers --pieces 3 --out three.endings"), json!({ "pieces": 3 }));
    let analyse = |game: &str, endings: &str| {
        folder.run(&format!(
            "analyse {game} --position B:WK1:BK14,K15 --player search:endings={endings} --nodes 300 --json"
        ))
    };
    assert_says(&analyse("checkers", "three.endings").out, &["\"mate\":17"]);
    assert!(!analyse("checkers", "off").out.contains("\"mate\":17"));
    assert_says(&analyse("draughts", "three.endings").err, &["three.endings", "english"]);
    assert_says(&folder.run("learn endings connect4 --pieces 3 --out four.endings").err, &["connect4"]);
}

#[test]
fn training_does_not_replace_an_opponent_unless_it_goes_on_from_it() {
    let folder = Folder::new();
    folder.write("old.net", include_bytes!("../../../igrok-games/src/draughts/russian.net"));
    let run = folder.run("learn opponent draughts --minutes 1 --out old.net");
    assert_eq!(run.code, 1);
    assert_says(&run.err, &["old.net", "--from"]);
}
