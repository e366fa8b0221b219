//! Named documents.

use serde_json::{Value, json};

use super::Server;
use crate::{assert_has, assert_says};

fn maze(name: &str) -> Value {
    json!({ "kind": "maze", "name": name })
}

fn with(mut fields: Value, name: &str, value: impl Into<Value>) -> Value {
    fields[name] = value.into();
    fields
}

fn save(server: &Server, name: &str, from: &Value, content: &str) -> Value {
    server.call("kept/save", with(with(maze(name), "revision", from["revision"].clone()), "content", content))
}

fn undo(name: &str, from: &Value) -> Value {
    with(maze(name), "revision", from["revision"].clone())
}

#[test]
fn two_writers_never_overwrite_each_other() {
    let server = Server::new();
    let first = save(&server, "Лабиринт", &Value::Null, "a");
    let second = save(&server, "Лабиринт", &first, "b");
    assert_has(&second, json!({ "name": "Лабиринт", "copy": false, "undo": true }));
    assert_eq!(save(&server, "Лабиринт", &first, "b"), second, "a repeat changes nothing");
    for _ in 0..2 {
        assert_has(&save(&server, "Лабиринт", &first, "c"), json!({ "name": "Лабиринт (2)", "copy": true }));
    }
    assert_has(&save(&server, "Лабиринт (2)", &Value::Null, "d"), json!({ "name": "Лабиринт (3)" }));

    // An undo and a new change come back to the same step, but not to the same revision.
    let undone = server.call("kept/undo", undo("Лабиринт", &second));
    save(&server, "Лабиринт", &undone, "e");
    assert_has(&save(&server, "Лабиринт", &second, "f"), json!({ "copy": true }));
    assert_says(&server.refusal("kept/undo", undo("Лабиринт", &second)), &["changed elsewhere"]);
    assert_eq!(server.call("kept/open", maze("Лабиринт"))["content"], "e");
}

#[test]
fn amendments_are_undone_as_one_and_the_first_content_stays() {
    let server = Server::new();
    let mut now = save(&server, "m", &Value::Null, "first");
    for text in ["t", "ty", "typed"] {
        now = server.call("kept/save", with(with(undo("m", &now), "content", text), "amend", true));
    }
    now = server.call("kept/undo", undo("m", &now));
    assert_has(&now, json!({ "content": "first", "undo": false }));
    assert_says(&server.refusal("kept/undo", undo("m", &now)), &["no change to take back"]);
}

#[test]
fn a_document_keeps_its_past_through_a_new_name_and_the_bin() {
    let server = Server::new();
    let now = save(&server, "old", &save(&server, "old", &Value::Null, "a"), "b");
    save(&server, "other", &Value::Null, "c");
    assert_says(&server.refusal("kept/rename", with(maze("old"), "to", "other")), &["`other`", "taken"]);
    server.call("kept/rename", with(maze("old"), "to", " new "));
    assert_eq!(server.call("kept/delete", maze("new"))["deleted"], "new");
    save(&server, "new", &Value::Null, "d");
    assert_eq!(server.call("kept/delete", maze("new"))["deleted"], "new (2)");
    let listed = server.call("kept/list", json!({ "kind": "maze" }));
    assert_eq!(listed, json!({ "names": ["other"], "deleted": ["new", "new (2)"] }));
    save(&server, "new", &Value::Null, "e");
    assert_has(&server.call("kept/restore", maze("new")), json!({ "name": "new (2)", "content": "b" }));
    assert_eq!(server.call("kept/undo", undo("new (2)", &now))["content"], "a");
}

#[test]
fn bad_documents_are_refused() {
    let server = Server::new();
    for (route, fields, cause) in [
        ("kept/list", json!({}), "`kind`: this field is needed"),
        ("kept/list", json!({ "kind": "deleted maze" }), "it is one of"),
        ("kept/open", maze(" "), "1 to 100 characters"),
        ("kept/save", with(maze(&"n".repeat(101)), "content", 1), "1 to 100 characters"),
        ("kept/save", with(maze("a\u{1b}b"), "content", 1), "control characters"),
        ("kept/save", maze("m"), "`content`: this field is needed"),
        ("kept/save", json!({ "kind": "guess", "name": "g", "content": {} }), "`content`: missing field"),
        ("kept/delete", maze("m"), "`m`: nothing is kept"),
        ("kept/restore", maze("m"), "`m`: nothing is kept"),
    ] {
        assert_says(&server.refusal(route, fields), &[cause]);
    }
}
