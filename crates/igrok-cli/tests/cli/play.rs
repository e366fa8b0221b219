use serde_json::json;

use crate::{Folder, assert_has, assert_says};

const PLAY: &str = "--nodes 500 --hash 1 --seed 1";

#[test]
fn a_game_has_hint_why_undo_save_and_load() {
    let folder = Folder::new();
    let run = folder.run_with(
        &format!("play togyz {PLAY}"),
        "why\nundo\nhint\n0\n7\nwhy\n1\nundo\nsave my game.pgn\nquit\n7\n",
    );
    assert_says(
        &run.out,
        &[
            "You play White",
            "│  9 │",
            "not moved yet",
            "no move to take back",
            "Hint: ",
            "1. 76",
            "1... ",
            "The computer played",
            "Saved to my game.pgn",
        ],
    );
    assert_eq!((run.code, run.err.as_str()), (0, "error: `0`: there is no pit 0\n"));
    assert_has(
        &folder.json("replay 'my game.pgn'"),
        json!({ "game": "togyz", "plies": 2, "white": "Person", "error": null }),
    );

    let run =
        folder.run_with(&format!("play togyz {PLAY}"), "load my game.pgn\n2\nresign\n3\nsave my game.pgn\n");
    assert_says(&run.out, &["Loaded", "2. 2", "0-1 Black wins (resignation).", "Saved"]);
    assert_has(&folder.json("replay 'my game.pgn'"), json!({ "plies": 4, "recorded": "0-1" }));
}

#[test]
fn the_person_can_take_black_and_win() {
    let run =
        Folder::new().run_with(&format!("play chess --as black --moves 'f3 e5 g4' {PLAY}"), "Qh4\nundo\n");
    assert_says(&run.out, &["h g f e d c b a", "2... Qh4#", "0-1 Black wins (checkmate).", "Black to move."]);
}

#[test]
fn saving_and_loading_lose_nothing() {
    let folder = Folder::new();
    let run = folder
        .write("notes", "1. 76 {mine}")
        .run_with(&format!("play chess {PLAY}"), "e4\nload notes\nload gone\nsave notes\nsave a\n");
    assert_says(&run.err, &["notes: line 1, ply 1, move `76`", "gone"]);
    assert_says(&run.out, &["notes holds something else"]);
    assert_eq!(
        (folder.read("notes").as_str(), &folder.json("replay a")["plies"]),
        ("1. 76 {mine}", &json!(2))
    );
    folder.run_with(&format!("play chess --resume a {PLAY}"), "save! notes\n");
    assert_eq!(folder.read("notes"), folder.read("a"));
}
