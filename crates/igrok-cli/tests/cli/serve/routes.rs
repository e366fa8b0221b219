use serde_json::{Value, json};

use super::Server;
use crate::{assert_has, assert_says};

fn example(name: &str) -> &'static str {
    igrok_reason::EXAMPLES.iter().find(|(own, _)| *own == name).unwrap().1
}

#[test]
fn routes_answer_as_their_commands_do() {
    let server = Server::new();
    let (hiring, birds) = (example("hiring"), example("birds"));
    server.folder.write("hiring.rules", hiring).write("birds.rules", birds);
    for (command, route, fields) in [
        ("moves chess --moves e4", "moves", json!({ "game": "chess", "moves": ["e4"] })),
        (
            "moves renju --position h8h9i8g7j9a1j10a3",
            "moves",
            json!({ "game": "renju", "position": "h8h9i8g7j9a1j10a3" }),
        ),
        ("tree tictactoe --depth 3", "tree", json!({ "game": "tictactoe", "depth": 3 })),
        ("learn matchbox bachet --games 30", "matchbox", json!({ "game": "bachet", "lessons": [10, 20] })),
        ("classify --list", "classify", json!({})),
        ("rules check hiring.rules", "rules/check", json!({ "text": hiring })),
        (
            "rules why birds.rules 'tux is flightless'",
            "rules/why",
            json!({ "text": birds, "fact": "tux is flightless" }),
        ),
        ("rules graph birds.rules", "rules/graph", json!({ "text": birds })),
    ] {
        assert_has(&server.call(route, fields), server.folder.json(command));
    }
    let (ours, theirs) = (
        server.call("analyse", json!({ "game": "togyz", "nodes": 3_000 })),
        server.folder.json("analyse togyz --nodes 3000 --hash 16"),
    );
    ["move", "line", "score", "nodes", "reasons"]
        .iter()
        .for_each(|name| assert_eq!(ours[name], theirs[name]));
    assert_eq!(server.call("beetle", json!({}))["steps"], server.folder.json("beetle run")["steps"]);
}

#[test]
fn progress_comes_in_lines_and_words_in_the_callers_language() {
    let headers = [("Accept", "application/x-ndjson"), ("Accept-Language", "de, ru-RU;q=0.8")];
    let answer = Server::new().request("POST /api/analyse", &headers, r#"{"game": "chess", "depth": 3}"#);
    let lines: Vec<Value> = answer.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (last, earlier) = lines.split_last().unwrap();
    assert_eq!(earlier.iter().map(|line| &line["progress"]["depth"]).collect::<Vec<_>>(), [1, 2, 3]);
    assert!(!last["reasons"][0]["text"].as_str().unwrap().is_ascii(), "{last}");
}

#[test]
fn a_record_comes_with_its_tree() {
    let game =
        &Server::new().call("replay", json!({ "text": "1. e4 e5 (1... c5! {sharp} 2. Ke3)" }))["games"][0];
    let row = json!({ "parent": 1, "move": "c7c5", "name": "c5", "number": null, "comment": "sharp 2. Ke3", "marks": ["$1"] });
    assert_eq!((game["tree"].as_array().unwrap().len(), &game["tree"][2]), (3, &row));
    assert_says(game["warnings"][0].as_str().unwrap(), &["variation of ply 2", "`Ke3`"]);
}

#[test]
fn a_record_is_read_and_written_back() {
    let server = Server::new();
    let text = "[White \"Ann\"]\n1. e4 {best by test} e5 2. Nf3 1-0\n\n1. 76 98 2. 19 *";
    let games = &server.call("replay", json!({ "text": text }))["games"];
    let moves = json!(["e2e4", "e7e5", "g1f3"]);
    assert_has(
        &games[0],
        json!({ "game": "chess", "moves": moves, "comments": ["best by test", "", ""], "error": null }),
    );
    assert_has(&games[1], json!({ "game": "togyz", "moves": ["76", "98"] }));
    assert_says(games[1]["error"].as_str().unwrap(), &["line 4, ply 3"]);
    let record = server.call(
        "record",
        json!({ "game": "chess", "moves": moves, "players": ["Ann", null], "result": "1-0" }),
    );
    assert_says(record["text"].as_str().unwrap(), &["[White \"Ann\"]", "1. e4 e5 2. Nf3 1-0"]);
}

#[test]
fn a_scene_shows_the_sowing_and_the_odds() {
    let server = Server::new();
    let togyz = server.call("moves", json!({ "game": "togyz", "moves": ["7"] }));
    assert_has(&togyz["scene"], json!({ "kazans": [10, 0] }));
    assert_has(
        &togyz["scene"]["sowing"],
        json!({ "from": 6, "into": [6, 7, 8, 9, 10, 11, 12, 13, 14], "taken": 10 }),
    );
    let position = "turn=4 phase=fire tank=0812 treads=41 weapons=2/1/4/8 post@0801 heavy@0810";
    let odds = &server.call("moves", json!({ "game": "siege", "position": position }))["scene"]["odds"];
    assert_has(&odds["missile>0810"], json!({ "odds": "2:1", "destroy": 3, "disable": 2 }));
}

#[test]
fn what_is_taught_on_the_web_is_known_in_the_terminal() {
    let server = Server::new();
    let mut told = json!({ "answers": [false] });
    for (step, name, value) in [
        ("thing", "thing", json!("a dog")),
        ("question", "question", json!("Does it bark?")),
        ("answer", "answer", json!(true)),
    ] {
        assert_has(&server.call("guess", told.clone()), json!({ "step": step, "things": 1 }));
        told[name] = value;
    }
    assert_has(&server.call("guess", told), json!({ "step": "done", "things": 2, "questions": 1 }));
    assert_says(
        &server.folder.run_with("guess", "yes\nyes\n").out,
        &["Does it bark?", "Is it a dog?", "I got it"],
    );

    server.call("classify", json!({ "attributes": ["gun"], "object": "tank" }));
    assert_says(&server.folder.run_with("classify", "gun\n").out, &["Is it a tank?"]);
}

#[test]
fn the_dragons_secret_is_kept_to_the_end() {
    let server = Server::new();
    let mut orders = vec![json!("skip")];
    orders.extend(vec![json!("best"); 20]);
    let quest = server.call("dragons", json!({ "seed": 5, "orders": orders }));
    assert_has(&quest, json!({ "possible": 1, "won": null, "concept": null }));
    let found = &quest["likeliest"][0]["concept"];
    let names: Vec<_> = found.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    orders.push(json!({ "name": names.join(", ") }));
    assert_has(
        &server.call("dragons", json!({ "seed": 5, "orders": orders })),
        json!({ "won": true, "concept": found }),
    );
}
