use serde_json::{Value, json};

use super::{Answer, Server};
use crate::assert_says;

const LONG_SEARCH: &str = r#"{"game": "chess", "movetime": 30000}"#;

#[test]
fn only_this_computers_own_pages_are_let_in() {
    let server = Server::new();
    let port = server.host.strip_prefix("127.0.0.1:").unwrap();
    let status = |name, value: &str| {
        let value = value.replace("PORT", port);
        ["GET /", "POST /api/games"].map(|line| server.request(line, &[(name, &value)], "").status)
    };
    assert_eq!(status("Host", "localhost:PORT"), [200; 2]);
    assert_eq!(status("Origin", "http://127.0.0.1:PORT"), [200; 2]);
    for host in ["other.test:PORT", "localhost.other.test:PORT", "localhost", "127.0.0.1:1", ""] {
        assert_eq!(status("Host", host), [403; 2], "{host}");
    }
    for origin in ["http://other.test", "http://other.test:PORT", "http://localhost:1", "null", ""] {
        assert_eq!(status("Origin", origin), [403; 2], "{origin}");
    }
    assert_eq!(status("Content-Type", "text/plain"), [200, 415]);
    assert_eq!(server.request("GET /api/games", &[], "").status, 405);
}

#[test]
fn every_answer_has_a_policy_and_no_address_reaches_a_file() {
    let server = Server::new();
    server.folder.write("note.js", "");
    for (line, status) in [
        ("GET /", 200),
        ("GET /app.js", 200),
        ("GET /note.js", 404),
        ("GET /lib/../app.js", 404),
        ("POST /api/x", 404),
    ] {
        let answer = server.request(line, &[], "");
        assert_eq!(answer.status, status, "{line}");
        assert_says(
            &answer.head,
            &["content-security-policy: default-src 'none'; script-src 'self';", "nosniff"],
        );
    }
}

#[test]
fn no_request_names_a_program_or_a_file() {
    let server = Server::new();
    // Each of these works in the terminal, so it is the guard that refuses it.
    server.folder.json("learn matchbox bachet --games 3 --out my.boxes");
    server.folder.write("my.toml", include_str!("../../../../igrok-games/src/siege/maps/standard.toml"));
    server.folder.json("analyse bachet --player matchbox:model=my.boxes");
    server.folder.json("moves siege:map=my.toml");

    let own = env!("CARGO_BIN_EXE_igrok");
    for (game, player) in [
        ("chess", &*format!("uci:cmd={own}")),
        ("gomoku", &format!("gomocup:cmd={own}")),
        ("chess", &format!("search:cmd={own}")),
        ("bachet", "matchbox:model=my.boxes"),
        ("bachet", " MatchBox: FILE = my.boxes"),
        ("togyz", "search:level=1,book=my.boxes"),
        ("chess", "search:syzygy=."),
    ] {
        assert_says(
            &server.refusal("analyse", json!({ "game": game, "player": player })),
            &["player", "on the web"],
        );
    }
    for game in ["siege:map=my.toml", "Siege:defence=free,MAP=my.toml", "siege:map=1"] {
        assert_says(&server.refusal("moves", json!({ "game": game })), &["game", "on the web"]);
        let record = format!("[Variant \"{game}\"]\n*");
        assert_says(
            &server.refusal("replay", json!({ "text": record })),
            &["line 1, Variant tag", "on the web"],
        );
    }
    let games = server.call("games", json!({})).to_string();
    assert!(["\"uci\"", "\"gomocup\"", "map="].iter().all(|word| !games.contains(word)), "{games}");
}

#[test]
fn budgets_are_capped() {
    let server = Server::new();
    for (route, fields, cause) in [
        ("analyse", json!({ "game": "chess", "movetime": 30_001 }), "`movetime`: 30001 is outside"),
        ("analyse", json!({ "game": "chess", "nodes": 100_000_001 }), "`nodes`"),
        ("analyse", json!({ "game": "chess", "lines": 9 }), "`lines`"),
        ("analyse", json!({ "game": "chess", "player": "search:movetime=30001" }), "from 0 to 30000"),
        ("analyse", json!({ "game": "chess", "player": "search:hash=64" }), "no setting `hash`"),
        ("analyse", json!({ "game": "chess", "player": "search:threads=2" }), "no setting `threads`"),
        ("tree", json!({ "game": "togyz", "method": "minimax", "depth": 30 }), "too large"),
        ("matchbox", json!({ "game": "bachet", "lessons": [5_000, 1] }), "limit of 5000 games"),
        ("rules/run", json!({ "text": "a\n".repeat(50_001) }), "limit of 100000 bytes"),
    ] {
        assert_says(&server.refusal(route, fields), &[cause]);
    }
    assert_eq!(
        server.request("POST /api/games", &[], &format!("{{{}}}", " ".repeat((1 << 20) - 2))).status,
        200
    );
    assert_eq!(
        server.request("POST /api/games", &[], &format!("{{{}}}", " ".repeat((1 << 20) - 1))).status,
        413
    );
}

#[test]
fn bad_input_is_named() {
    let server = Server::new();
    for (route, fields, cause) in [
        ("moves", json!({}), "`game`: this field is needed"),
        ("moves", json!([]), "the body"),
        ("moves", json!({ "game": "go" }), "no such game"),
        ("moves", json!({ "game": "chess", "moves": "e4" }), "`moves`: invalid type"),
        ("moves", json!({ "game": "chess", "moves": ["e4", "e4"] }), "move 2, `e4`"),
        ("moves", json!({ "game": "chess", "position": "8/8" }), "`position`"),
        (
            "moves",
            json!({ "game": "chess", "fen": "" }),
            "`fen`: there is no such field; this route takes: game,",
        ),
        ("analyse", json!({ "game": "bachet", "position": "0 0" }), "the game is over"),
        ("dragons", json!({ "orders": ["meet", { "ask": "dark" }] }), "order 2"),
        ("guess", json!({ "thing": "?" }), "`thing`"),
        ("rules/run", json!({ "text": "a\nif a thn b" }), "line 2, column 6"),
    ] {
        assert_says(&server.refusal(route, fields), &[cause]);
    }
}

#[test]
fn a_refusal_is_in_the_callers_language_and_its_message_names_no_field() {
    let server = Server::new();
    let body = json!({ "game": "chess", "person": "x".repeat(61) }).to_string();
    for (language, message) in [
        ("en", "a name has 1 to 60 characters"),
        ("ru-RU,en;q=0.8", "в имени должно быть от 1 до 60 символов"),
        ("kk", "есімде 1-ден 60-қа дейін таңба болуы керек"),
    ] {
        let answer = server.request("POST /api/play/start", &[("Accept-Language", language)], &body);
        assert_eq!(answer.status, 400);
        assert_eq!(
            serde_json::from_str::<Value>(&answer.body).unwrap(),
            json!({ "error": format!("`person`: {message}"), "message": message, "kind": "name-length" })
        );
    }
}

#[test]
fn a_game_judges_its_own_numbers_and_is_given_no_path_for_one() {
    let server = Server::new();
    let refusal = |game: &str| server.refusal("moves", json!({ "game": game }));
    for game in ["gomoku:size=20x20", "gomoku:size=\"3,4,5\"", "gomoku:size=3 4 5"] {
        let in_terminal = server.folder.run(&format!("moves '{game}'")).err;
        assert_eq!(format!("error: {}", refusal(game)), in_terminal.trim_end());
    }
    for size in ["big", "x", "./15", "1/5", "1\\5", "15.txt"] {
        assert_says(&refusal(&format!("gomoku:size={size}")), &["`size` takes a whole number"]);
    }
    assert_says(&refusal("chess:rules=blitz"), &["standard, 960"]);
}

#[test]
fn searches_queue_within_a_bound_and_stop_when_their_callers_go() {
    let server = Server::new();
    let threads = server.call("status", json!({}))["searches"]["threads"].as_u64().unwrap();
    let search = |accept| server.send("POST /api/analyse", &[("Accept", accept)], LONG_SEARCH);
    let mut callers: Vec<_> =
        (0..threads).map(|n| search(["*/*", "application/x-ndjson"][n as usize % 2])).collect();
    server.await_pool("searches", |running, waiting| (running, waiting) == (threads, 0));
    callers.extend((0..64).map(|_| search("*/*")));
    server.await_pool("searches", |running, waiting| (running, waiting) == (threads, 64));

    assert_eq!(Answer::read(search("*/*")).status, 503);
    assert_eq!(server.call("moves", json!({ "game": "chess" }))["moves"].as_array().unwrap().len(), 20);
    drop(callers);
    server.await_pool("searches", |running, waiting| running + waiting == 0);
}

#[test]
fn a_rule_file_that_runs_away_is_stopped() {
    let server = Server::new();
    // Each of its checks is within the engine's own limits, and together they take minutes.
    let facts: String = (0..400).map(|n| format!("n({n})\n")).collect();
    let checks = "expect not big given go\n".repeat(1_000);
    let text =
        format!("{facts}if go and n(?a) and n(?b) and n(?c) and ?a + ?b + ?c > 5000 then big\n{checks}");
    assert_says(
        &server.refusal("rules/check", json!({ "text": text })),
        &["stopped at the limit of 5 seconds"],
    );
    assert_eq!(server.call("rules/run", json!({ "text": "a" }))["count"], 1);
}
