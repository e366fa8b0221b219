//! The lab: trees step by step, the beads of a game, patterns, and mending what was taught.

use igrok::Rng;
use serde_json::{Value, json};

use super::Server;
use crate::{assert_has, assert_says};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn column<'a>(rows: &'a Value, name: &str) -> Vec<&'a str> {
    list(rows).iter().map(|row| row[name].as_str().unwrap()).collect()
}

#[test]
fn alpha_beta_visits_four_of_the_textbooks_six_leaves() {
    let server = Server::new();
    let found = server.call("tree/numbers", json!({ "text": "(5 6) (3 9) (4 7)" }));
    assert_has(&found, json!({ "value": 5, "nodes": 8, "leaves": 4 }));
    assert_eq!(column(&found["tree"], "move"), ["A", "B", "B1", "B2", "C", "C1", "C2", "D", "D1", "D2"]);
    assert_eq!(column(&found["tree"], "label"), ["5", "5", "5", "6", "≤3", "3", "9", "≤4", "4", "7"]);
    let (window, returned) =
        (json!({ "alpha": "5", "beta": "+∞" }), json!({ "alpha": "5", "beta": "3", "best": "3" }));
    assert_has(&found["tree"][5], json!({ "window": window, "returned": returned }));
    assert_has(&found["tree"][6], json!({ "cut": true }));
    assert_eq!(server.call("tree/numbers", json!({ "text": "[[5, 6], [3, 9], [4, 7]]" })), found);

    let whole = server
        .call("tree/numbers", json!({ "text": "(5 6) (3 9) (4 7)", "method": "minimax", "root": "min" }));
    assert_has(&whole, json!({ "value": 6, "nodes": 10, "leaves": 6 }));
    // A node that fails low at its last child has no bound, but a value.
    assert_eq!(server.call("tree/numbers", json!({ "text": "(5 6) (9 −3)" }))["tree"][4]["label"], "-3");
}

/// A random tree's text, and its value by minimax.
fn random_tree(rng: &mut Rng, depth: u32, is_max: bool) -> (String, i64) {
    if depth == 0 {
        let value = rng.below(9) as i64 - 4;
        return (value.to_string(), value);
    }
    let child = |_| {
        let below = if rng.chance(0.2) { 0 } else { depth - 1 };
        random_tree(rng, below, !is_max)
    };
    let (texts, values): (Vec<String>, Vec<i64>) = (0..3).map(child).unzip();
    let value = if is_max { values.iter().max() } else { values.iter().min() };
    (format!("({})", texts.join(" ")), *value.unwrap())
}

#[test]
fn cuts_never_change_the_value_of_a_typed_tree() {
    let (server, rng) = (Server::new(), &mut Rng::new(1));
    for root in ["max", "min"].repeat(20) {
        let (text, value) = random_tree(rng, 4, root == "max");
        let found = server.call("tree/numbers", json!({ "text": text, "root": root }));
        assert_eq!(
            (&found["value"], &found["tree"][0]["label"]),
            (&json!(value), &json!(value.to_string())),
            "{text}"
        );
    }
}

#[test]
fn a_bad_tree_of_numbers_is_refused_with_its_place() {
    let server = Server::new();
    for (text, cause) in [
        (" ", "a tree needs numbers"),
        ("(1 2)\n(3 пять)", "line 2, column 4: `пять` is not a whole number"),
        ("1 100000", "column 3: `100000`"),
        ("(1 2) (3", "column 7: this bracket is never closed"),
        ("1 2)", "column 4: this bracket was never opened"),
        ("1 ()", "column 3: there is nothing in these brackets"),
        (&"(".repeat(100_000), "20 levels"),
        (&"1 ".repeat(1_001), "1000 nodes"),
    ] {
        assert_says(&server.refusal("tree/numbers", json!({ "text": text })), &["`text`", cause]);
    }
}

#[test]
fn the_windows_of_a_games_tree_account_for_each_cut() {
    let server = Server::new();
    for (game, depth) in [("tictactoe", 4), ("togyz", 3), ("nim:heaps=1-2-3", 6), ("chess", 3)] {
        let found = server.call("tree", json!({ "game": game, "depth": depth }));
        let nodes = list(&found["tree"]);
        assert!(nodes.iter().any(|node| node["cut"] == true), "{game}");
        assert!(nodes.iter().all(|node| (node["cut"] == true) == node["window"].is_null()), "{game}");
        let last = list(&nodes[0]["children"]).last().unwrap().as_u64().unwrap() as usize;
        assert_eq!(nodes[last]["returned"]["alpha"], found["label"], "{game}");
    }
}

#[test]
fn minimax_counts_the_whole_of_tic_tac_toe() {
    let found = Server::new().call("tree", json!({ "game": "tictactoe", "depth": 9, "method": "minimax" }));
    assert_has(&found, json!({ "nodes": 549_946, "label": "0", "tree": [] }));
}

#[test]
fn a_machine_tells_which_beads_it_drew_and_lost() {
    let server = Server::new();
    let teach = |lessons: Value| {
        server.call(
            "matchbox",
            json!({ "game": "bachet:pile=4", "mode": "sequential", "seat": 0, "lessons": lessons }),
        )
    };
    let drawn = json!({ "box": 0, "before": [1, 1], "bead": 0, "move": "1" });
    let begun = teach(json!([[]]));
    assert_has(&begun["turns"][0], drawn.clone());
    assert_eq!(begun["turns"][0]["beads"], json!([["1", 1], ["2", 1]]));
    // Its last move is forced, so the first gets the blame.
    let lost = teach(json!([["2"]]));
    assert_has(&lost["turns"][0], drawn);
    assert_eq!(lost["turns"][0]["beads"], json!([["1", 0], ["2", 1]]));
    assert_has(&teach(json!([["2"], []]))["turns"][0], json!({ "before": [0, 1], "bead": 1, "move": "2" }));
}

#[test]
fn a_lesson_keeps_its_partner() {
    let server = Server::new();
    let teach = |opponent, lessons| {
        server.call("matchbox", json!({ "game": "tictactoe", "opponent": opponent, "lessons": lessons }))
    };
    let own = teach("random", json!([20]));
    assert_eq!(teach("oneply", json!([{ "games": 20, "opponent": "random" }])), own);
    assert_ne!(teach("oneply", json!([20])), own);
}

#[test]
fn a_mover_who_has_a_four_always_wins() {
    let server = Server::new();
    for knowledge in ["classic", "discovered"] {
        let known = server.call("patterns", json!({ "knowledge": knowledge }));
        assert_eq!(known["patterns"][0]["masks"][0], "XXXX.");
        assert_has(&known["patterns"][0]["ours"], json!({ "share": 1.0, "least": 1 }));
    }
    let known = server.call("patterns", json!({}));
    // `.XX?.` is counted only from five on.
    assert_has(&known["patterns"][5]["records"][0], json!({ "ours": true, "least": 5 }));
}

#[test]
fn a_base_is_mended_by_name_and_the_terminal_sees_it() {
    let server = Server::new();
    let content =
        json!({ "questions": ["Doez it bark?"], "things": [["cat", "n"], ["dgo", "y"], ["cat", ""]] });
    server.call("kept/save", json!({ "kind": "guess", "name": "Pets", "content": content }));
    let with = |mut fields: Value| {
        fields["base"] = "pets".into();
        fields
    };
    for fields in [
        json!({ "thing": "dgo", "edit": { "rename": "a dog" } }),
        json!({ "question": "Doez it bark?", "edit": { "rename": "Does it bark?" } }),
        json!({ "thing": "cat", "number": 2, "edit": { "rename": "seal" } }),
        json!({ "thing": "seal", "question": "Does it bark?", "edit": { "answer": true } }),
        json!({ "thing": "cat", "edit": "remove" }),
    ] {
        server.call("guess/edit", with(fields));
    }
    let things = || server.folder.json("guess list --base pets")["things"].clone();
    assert_eq!(things(), json!(["dog", "seal"]));
    server.folder.json("guess undo --base pets");
    assert_eq!(things(), json!(["cat", "dog", "seal"]));
    let tree = server.call("guess/tree", with(json!({})));
    assert_eq!(tree, server.folder.json("guess tree --base pets"));
    assert_has(&tree["nodes"][1], json!({ "answer": true, "things": ["dog", "seal"] }));

    for (fields, cause) in [
        (json!({ "thing": "cow", "edit": "remove" }), "`cow`: the base does not have this"),
        (json!({ "thing": "cat", "edit": { "rename": " " } }), "`edit`: the text needs a word"),
        (json!({ "edit": "remove" }), "`edit`: `rename` and `remove` take one name"),
    ] {
        assert_says(&server.refusal("guess/edit", with(fields)), &[cause]);
    }
}

#[test]
fn objects_and_attributes_are_mended() {
    let server = Server::new();
    server.call("classify", json!({ "attributes": ["gnu", "hatch", "door"], "object": "tank" }));
    let edit = |fields| server.call("classify/edit", fields);
    edit(json!({ "attribute": "gnu", "edit": { "rename": "gun" } }));
    edit(json!({ "attribute": "door", "edit": "remove" }));
    edit(json!({ "object": "tank", "edit": { "rename": "panzer" } }));
    for (fields, cause) in [
        (json!({ "object": "panzer", "edit": { "rename": "Car" } }), "`Car`: the base has this already"),
        (json!({ "attribute": "gun", "edit": { "rename": "gun, big" } }), "a comma"),
        (json!({ "attribute": "door", "edit": "remove" }), "`door`: the base does not have this"),
    ] {
        assert_says(&server.refusal("classify/edit", fields), &[cause]);
    }
    let left = edit(json!({ "object": "car", "edit": "remove" }));
    assert_eq!(left["objects"], json!([{ "name": "panzer", "attributes": ["gun", "hatch"] }]));
    assert_says(
        &server.refusal("classify/edit", json!({ "object": "panzer", "edit": "remove" })),
        &["last object"],
    );
}
