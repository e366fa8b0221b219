//! The ways in which a game in the browser starts again or ends off the board.

use serde_json::{Value, json};

use super::Server;
use crate::{assert_has, assert_says};

fn start(server: &Server, fields: Value) -> Value {
    server.call("play/start", fields)["id"].clone()
}

/// With a clock of a millisecond, this is soon over.
fn await_flag(server: &Server, id: &Value) -> Value {
    let shown = std::iter::repeat_with(|| server.call("play/show", json!({ "id": id })));
    shown.take(10_000).find(|game| !game["result"].is_null()).unwrap()
}

#[test]
fn a_flag_loses_unless_the_opponent_has_a_bare_king() {
    let server = Server::new();
    for (position, result) in [("k7/8/8/8/8/8/8/1Q5K w", "1/2-1/2"), ("k7/p7/8/8/8/8/8/1Q5K w", "0-1")] {
        let id = start(&server, json!({ "game": "chess", "position": position, "clock": "0.001" }));
        assert_has(&await_flag(&server, &id), json!({ "result": result }));
        assert_has(&server.call("play/show", json!({ "id": id })), json!({ "result": result }));
    }
}

#[test]
fn a_clock_can_wait_for_the_first_move() {
    let server = Server::new();
    let id = start(&server, json!({ "game": "chess", "clock": "0.001", "wait": true, "together": true }));
    for (text, running) in [("e4", json!(null)), ("e5", json!(0))] {
        let game = server.call("play/move", json!({ "id": id, "move": text }));
        assert_eq!((&game["result"], &game["clock"]["running"]), (&json!(null), &running));
    }
    assert_has(&await_flag(&server, &id), json!({ "result": "0-1", "people": [0, 1] }));
}

#[test]
fn chess960_draws_its_array_and_a_rematch_keeps_it_with_the_colours_swapped() {
    let server = Server::new();
    let game = |spec, seed| server.call("play/start", json!({ "game": spec, "seed": seed }));
    let position = |game: &Value| game["board"]["position"].as_str().unwrap().to_owned();
    let (first, second) = (game("chess:rules=960", 1), game("chess:rules=960", 2));
    assert_ne!(position(&first), position(&second));
    assert_says(&position(&game("chess:rules=960,start=518", 1)), &["rnbqkbnr/"]);
    server.call("play/resign", json!({ "id": first["id"] }));
    let again = server.call("play/rematch", json!({ "id": first["id"] }));
    assert_eq!((position(&again), &again["seat"]), (position(&first), &json!(1)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_has_reason_to() {
    let server = Server::new();
    for (position, result) in
        [("k7/8/8/8/8/8/8/1Q5K w", json!("1/2-1/2")), ("k7/8/8/q7/8/8/8/7K w", json!(null))]
    {
        let id = start(&server, json!({ "game": "chess", "position": position }));
        assert_eq!(server.call("play/draw", json!({ "id": id }))["accepted"], !result.is_null());
        assert_eq!(server.call("play/show", json!({ "id": id }))["result"], result);
    }
}

#[test]
fn a_hand_that_has_been_shown_cannot_be_gone_back_into_and_a_look_back_shows_no_secret() {
    let server = Server::new();
    let id = start(&server, json!({ "game": "domino:play=match", "opponent": "doubles" }));
    let mut game = server.call("play/reply", json!({ "id": id }));
    while game["paused"] == false {
        let (route, fields) = match game["waiting"] == true {
            true => ("play/reply", json!({ "id": id })),
            false => ("play/move", json!({ "id": id, "move": game["board"]["moves"][0] })),
        };
        game = server.call(route, fields);
    }
    assert_eq!(game["undo"], false);
    assert_eq!(server.call("play/reply", json!({ "id": id }))["undo"], false);
    assert_says(&server.refusal("play/undo", json!({ "id": id })), &["no move"]);
    let first = server
        .call("play/look", json!({ "id": id, "back": game["board"]["played"].as_array().unwrap().len() }));
    assert_says(first["position"].as_str().unwrap(), &["?"]);
}

#[test]
fn a_profile_agrees_with_the_history_and_follows_its_first_name() {
    let server = Server::new();
    let id = start(&server, json!({ "game": "nim:heaps=1-2", "opponent": "random" }));
    // It is given up, taken back, and won.
    for (route, text) in
        [("move", Some("2:1")), ("resign", None), ("undo", None), ("move", Some("2:2")), ("reply", None)]
    {
        let fields = text.map_or(json!({ "id": id }), |text| json!({ "id": id, "move": text }));
        server.call(&format!("play/{route}"), fields);
    }
    assert_has(&server.call("history", json!({}))["games"][0], json!({ "outcome": "win" }));
    let named = server.call("profile", json!({ "person": "Aida", "claim": true }));
    assert_has(&named["profiles"][0], json!({ "wins": 1, "losses": 0, "habits": [], "class": "unknown" }));
    assert_has(&server.call("history", json!({}))["games"][0], json!({ "person": "Aida" }));
    assert_says(server.call("play/record", json!({ "id": id }))["text"].as_str().unwrap(), &["[Date \"2"]);
}

#[test]
fn the_first_hint_in_connect_four_is_the_middle_column() {
    let server = Server::new();
    let id = start(&server, json!({ "game": "connect4" }));
    assert_has(&server.call("play/hint", json!({ "id": id })), json!({ "move": "4" }));
}

#[test]
fn a_games_record_has_its_clock() {
    let server = Server::new();
    let id = start(&server, json!({ "game": "chess", "clock": "180+2" }));
    let record = server.call("play/record", json!({ "id": id }));
    assert_says(record["text"].as_str().unwrap(), &["[TimeControl \"180+2\"]"]);
}
