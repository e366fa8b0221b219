use serde_json::{Value, json};

use super::Server;
use crate::{assert_has, assert_says};

const OWN_HAND: &str = "00,04,11,12,26,36,56";

#[test]
fn a_game_is_played_taken_back_and_kept_in_the_store() {
    let server = Server::new();
    let id = &server.call("play/start", json!({ "game": "tictactoe", "person": "Ann" }))["id"];
    let (game, play) = (json!({ "id": id }), |mv, ply| json!({ "id": id, "move": mv, "ply": ply }));
    assert_has(&server.call("play/move", play("a1", 0)), json!({ "ply": 1, "waiting": true }));
    assert_says(&server.refusal("play/move", play("a2", 1)), &["not your move"]);
    let replied = server.call("play/reply", game.clone());
    assert_eq!([&replied["said"]["move"], &replied["board"]["last"]], ["b2"; 2]);
    assert_has(&server.call("play/why", game.clone()), json!({ "move": "b2", "verdict": "good" }));
    assert_says(&server.refusal("play/move", play("a2", 0)), &["`ply`"]);
    assert_says(&server.refusal("play/move", play("b2", 2)), &["`b2`"]);

    server.call("play/move", play("a2", 2));
    server.call("play/reply", game.clone());
    assert_eq!(server.call("play/hint", game.clone())["move"], "c1");
    assert_eq!(server.call("play/why", json!({ "id": id, "move": "c3" }))["verdict"], "blunder");
    assert_has(&server.call("play/undo", game.clone()), json!({ "ply": 2, "waiting": false }));
    assert_has(&server.call("play/resign", game.clone()), json!({ "result": "0-1", "outcome": "loss" }));

    assert_has(
        &server.call("history", json!({}))["games"][0],
        server.folder.json("history")["games"][0].take(),
    );
    let profile = server.call("profile", json!({ "person": "Ann" }));
    assert_eq!(
        (&profile["profiles"][0]["losses"], &profile),
        (&json!(1), &server.folder.json("profile --name Ann"))
    );
    server.call("play/delete", game.clone());
    assert_says(&server.refusal("play/show", game), &["no such game"]);
}

#[test]
fn a_review_is_the_commands() {
    let server = Server::new();
    server.folder.write("game.pgn", "1. f3 e5 2. g4 Qh4#");
    let ours =
        server.call("review", json!({ "game": "chess", "moves": ["f3", "e5", "g4", "Qh4"], "nodes": 2_000 }));
    assert_eq!(ours["moves"][2]["verdict"], "blunder");
    assert_has(&server.folder.json("review game.pgn --nodes 2000 --hash 16"), ours);
}

#[test]
fn a_clock_that_has_run_out_ends_the_game() {
    let server = Server::new();
    let id = &server.call("play/start", json!({ "game": "chess", "clock": "0.001" }))["id"];
    std::thread::sleep(std::time::Duration::from_millis(20));
    let late = server.call("play/move", json!({ "id": id, "move": "e4" }));
    assert_has(&late, json!({ "ply": 0, "result": "0-1", "clock": { "left": [0, 1], "running": null } }));
}

#[test]
fn an_opponent_that_names_a_file_is_refused_even_from_the_store() {
    let server = Server::new();
    let start = json!({ "game": "bachet", "opponent": "matchbox:file=my.boxes" });
    assert_says(&server.refusal("play/start", start), &["on the web"]);
    assert_says(
        &server.refusal("play/start", json!({ "game": "bachet", "opponent": "classic" })),
        &["no such player"],
    );
    server.folder.run_with("play bachet --opponent matchbox:file=my.boxes", "1\n");
    let game = json!({ "id": server.folder.json("history")["games"][0]["id"] });
    server.call("play/move", json!({ "id": game["id"], "move": "1" }));
    assert_says(&server.refusal("play/reply", game), &["matchbox:file", "on the web"]);
}

#[test]
fn two_deals_that_look_alike_get_the_same_answers() {
    let answers = |others: &str| {
        let server = Server::new();
        let started = server
            .call("play/start", json!({ "game": "domino", "position": format!("{OWN_HAND}/{others} 0") }));
        let game = json!({ "id": started["id"] });
        let moved = server.call("play/move", json!({ "id": started["id"], "move": "1-1" }));
        assert_says(&server.refusal("play/why", game.clone()), &["would show its hand"]);
        [started, moved, server.call("play/show", game.clone()), server.call("play/record", game)]
    };
    assert_eq!(
        answers("01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66"),
        answers("14,16,22,23,24,35,66/01,02,03,33,34,44,45/05,06,13,15,25,46,55"),
    );
}

#[test]
fn hands_stay_hidden_until_each_hand_is_over() {
    let server = Server::new();
    let start = json!({ "game": "domino:play=match,target=30", "opponent": "classic", "seat": 2 });
    let (mut now, mut shown_hands) = (server.call("play/start", start), 0);
    let game = json!({ "id": now["id"] });
    while now["result"].is_null() {
        let (route, fields) = match now["waiting"] == true {
            true => ("reply", game.clone()),
            false => ("move", json!({ "id": now["id"], "move": now["board"]["moves"][0] })),
        };
        let accept = [("Accept", "application/x-ndjson")];
        for line in
            server.request(&format!("POST /api/play/{route}"), &accept, &fields.to_string()).body.lines()
        {
            let line: Value = serde_json::from_str(line).unwrap();
            now = line.get("progress").unwrap_or(&line).clone();
            let is_over = now["paused"] == true || !now["result"].is_null();
            shown_hands += usize::from(is_over);
            let (board, hands) =
                (&now["board"], now["board"]["position"].as_str().unwrap().split(' ').next().unwrap());
            for (seat, text) in hands.split('/').enumerate().filter(|&(seat, _)| seat != 2) {
                let hand = &board["scene"]["hands"][seat];
                if is_over {
                    assert_eq!(hand["count"], hand["tiles"].as_array().unwrap().len());
                } else {
                    // The holder of the opening double is known to have it.
                    assert!(["?", "11,?"].contains(&text), "{hands}");
                    assert!([json!([]), json!([[1, 1]])].contains(&hand["tiles"]), "{hand}");
                }
            }
            assert!(now["said"].is_null() || !now["result"].is_null(), "{now}");
            assert!(
                board["played"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|own| !own["name"].as_str().unwrap().starts_with('d'))
            );
        }
    }
    assert!(shown_hands > 1, "the match had one hand");
    assert_says(&server.refusal("play/undo", game), &["no move to take back"]);
}
