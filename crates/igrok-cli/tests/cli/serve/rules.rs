//! Rule files.

use serde_json::json;

use super::Server;
use crate::{assert_has, assert_says};

#[test]
fn include_reads_only_what_the_call_brings() {
    let server = Server::new();
    server.folder.write("secret.rules", "password = swordfish");
    let path = server.folder.0.path().join("secret.rules").display().to_string();
    for name in ["secret.rules", "./secret.rules", &path] {
        let report = server.call("rules/check", json!({ "text": format!("include \"{name}\"") }));
        assert_says(report["errors"][0]["message"].as_str().unwrap(), &["there is no file"]);
    }
    let fields =
        json!({ "text": "include \"secret.rules\"", "files": { "secret.rules": "password = sent" } });
    assert_eq!(server.call("rules/run", fields)["facts"][0]["value"], "sent");
}

#[test]
fn a_plan_is_played_with_hints_to_its_end() {
    let (server, mut steps) = (Server::new(), Vec::new());
    let text = igrok_reason::RUSSIAN_EXAMPLES.iter().find(|own| own.0 == "adventure").unwrap().1;
    let play = |steps: &[_]| {
        server
            .call("rules/play", json!({ "text": text, "plan": "прохождение", "steps": steps, "hint": true }))
    };
    assert_has(&play(&steps), json!({ "actions": ["идти(зал)"], "done": false }));
    for _ in 0..11 {
        steps.push(play(&steps)["hint"].clone());
    }
    assert_has(&play(&steps), json!({ "hint": null, "done": true }));
}
