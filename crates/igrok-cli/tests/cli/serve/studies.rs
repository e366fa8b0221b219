//! Studies: what goes into one comes out whole, and nothing in one is lost.

use igrok::Rng;
use igrok_app::catalogue::{Board, Catalogue};
use serde_json::{Value, json};

use super::Server;
use crate::formats::sample;
use crate::{assert_has, assert_says};

const ANNOTATED: &str = include_str!("annotated.pgn");

impl Server {
    /// The answer to an import of some text, and the first chapter that it made.
    fn import(&self, text: &str) -> (Value, Value) {
        let made = self.call("study/import", json!({ "text": text, "game": "chess", "name": "Lessons" }));
        let chapter = self.call("chapter/show", json!({ "id": made["chapter"] }));
        (made, chapter)
    }

    fn export(&self, content: &Value) -> String {
        squeezed(self.call("chapter/record", json!({ "content": content }))["text"].as_str().unwrap())
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_annotated_game_comes_back_whole() {
    let server = Server::new();
    let nags = [("??", " $4"), ("?!", " $6"), ("!", " $1")];
    let wanted = nags.iter().fold(squeezed(ANNOTATED), |text, (sign, nag)| text.replace(sign, nag));
    let wanted = wanted.replace("Spanish} a6", "Spanish} 3... a6");
    assert_eq!(server.export(&server.import(ANNOTATED).1["content"]), wanted);
    let (_, chapter) = server.import("[Variant \"Standard\"]\n\n1. e4 -- 2. d4 *");
    assert_says(&server.export(&chapter["content"]), &["[Variant \"Standard\"]", "1. e4 -- 2. d4 *"]);
}

/// Writes random lines with random notes, in the form that igrok writes them, without using its writer.
struct Annotator {
    rng: Rng,
    words: Vec<String>,
}

impl Annotator {
    fn one_in(&mut self, odds: usize) -> bool {
        self.rng.below(odds) == 0
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.below(choices.len())]
    }

    fn comments(&mut self) {
        const TEXTS: [&str; 8] = [
            "Жақсы жүріс",
            "[%clk 0:04:59]",
            "[%cal Ge2e4,Rd1h5] [%csl Ge5] a plan",
            "not (1. d4); see 1-0",
            "% \"Grün\" \\ <b>",
            "[Event \"inside\"]",
            "$1 * 12...",
            "a long remark, which has words enough to be broken across the lines of any file",
        ];
        while self.one_in(4) {
            let text = self.pick(&TEXTS);
            self.words.push(format!("{{{text}}}"));
        }
    }

    fn line(&mut self, mut board: Box<dyn Board>, plies: usize, depth: usize) -> Box<dyn Board> {
        for ply in 0..plies {
            let before = board.fork();
            if !board.play_random(&mut self.rng) {
                break;
            }
            self.comments();
            let (number, name) = board.written(board.plies() - 1).remove(0);
            self.words.extend(number.into_iter().chain([name]));
            while self.one_in(5) {
                let mark = self.pick(&["$1", "$4", "$6", "$14", "$146", "$255"]);
                self.words.push(mark.to_owned());
            }
            self.comments();
            // The first move of a variation has no variations of its own: they are written beside it.
            while (depth == 0 || ply > 0) && depth < 3 && self.one_in(6) {
                self.words.push("(".to_owned());
                let length = 1 + self.rng.below(4);
                self.line(before.fork(), length, depth + 1);
                self.words.push(")".to_owned());
            }
        }
        board
    }
}

/// A record's words but for its move numbers, which a writer repeats where it must.
fn words(text: &str) -> Vec<String> {
    let is_number = |word: &&str| word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok();
    let text = text.replace('(', " ( ").replace(')', " ) ");
    text.split_whitespace().filter(|word| !is_number(word)).map(str::to_owned).collect()
}

#[test]
fn generated_records_lose_nothing() {
    let (server, catalogue) = (Server::new(), Catalogue::standard());
    for (entry, seed) in catalogue.entries().iter().flat_map(|entry| (0..12).map(move |seed| (entry, seed))) {
        let mut annotator = Annotator { rng: Rng::new(seed), words: Vec::new() };
        let end = annotator.line(catalogue.open(entry.name).unwrap(), 1 + 3 * seed as usize, 0);
        let mut heading = end.record();
        let result =
            heading.result.or(igrok::Outcome::parse(annotator.pick(&["1-0", "0-1", "1/2-1/2", "*"])));
        heading.set_result(result);
        for tag in ["Event", end.seat_tags()[0], "Annotator", "My_Own"] {
            heading.set_tag(tag, annotator.pick(&["Білік", "a \"b\" \\ c", "{x} (y) [z]", "?"]));
        }
        let (tags, result) = (heading.to_string(), heading.tag("Result").unwrap());
        let text =
            format!("{}\n\n{} {result}\n", tags.split("\n\n").next().unwrap(), annotator.words.join(" "));

        let (_, chapter) = server.import(&text);
        assert_eq!(chapter["content"]["fault"], Value::Null, "{text}");
        let exported = server.call("chapter/record", json!({ "content": chapter["content"] }));
        let exported = exported["text"].as_str().unwrap();
        assert_eq!(words(exported), words(&text), "{} {seed}", entry.name);
        assert_eq!(server.import(exported).1["content"], chapter["content"], "{exported}");
    }
}

#[test]
fn moves_tried_after_the_end_are_not_played() {
    let server = Server::new();
    let mut content = server.import("1. f3 e5 2. g4 1-0").1["content"].clone();
    content["tree"].as_array_mut().unwrap().push(json!({ "parent": 3, "move": "d8h4", "name": "Qh4#" }));
    let text = server.export(&content);
    assert_says(&text, &["[Result \"1-0\"]", "2. g4 (2. g4 Qh4#) 1-0"]);
    assert_eq!(server.import(&text).1["content"]["tree"], content["tree"]);

    let mut content = server.import("[Result \"0-1\"]\n\n0-1").1["content"].clone();
    content["tree"].as_array_mut().unwrap().push(json!({ "parent": 0, "move": "e2e4" }));
    assert_says(&server.export(&content), &["{1. e4} 0-1"]);
}

#[test]
fn two_writers_both_keep_their_work() {
    let server = Server::new();
    let (made, chapter) = server.import("1. e4 *");
    let save = |writer: &str, comment: &str| {
        let mut content = chapter["content"].clone();
        content["tree"][1]["comments"] = json!([comment]);
        let fields = json!({ "id": chapter["id"], "revision": 1, "writer": writer, "content": content });
        server.call("chapter/save", fields)
    };
    assert_has(&save("one", "first"), json!({ "id": 1, "copy": false }));
    assert_has(&save("two", "second"), json!({ "id": 2, "copy": true }));
    // Neither has heard the answer, and each goes on with its own.
    assert_has(&save("one", "first, more"), json!({ "id": 1, "copy": false }));
    assert_has(&save("two", "second, more"), json!({ "id": 2, "copy": true }));
    let all = server.call("study/export", json!({ "id": made["study"] }));
    assert_says(all["text"].as_str().unwrap(), &["{first, more}", "{second, more}"]);
}

#[test]
fn what_is_deleted_can_be_restored_and_a_source_is_added_once() {
    let server = Server::new();
    let fields =
        json!({ "text": "1. e4 *", "game": "chess", "name": "'; DROP TABLE studies", "source": "game 1" });
    assert_has(&server.call("study/import", fields.clone()), json!({ "study": 1, "chapter": 1, "added": 1 }));
    server.call("chapter/change", json!({ "id": 1, "deleted": true }));
    assert_has(&server.call("study/change", json!({ "id": 1, "deleted": true })), json!({ "count": 0 }));
    assert_has(&server.call("study/import", fields), json!({ "chapter": 1, "added": 0 }));
    let study = json!({ "id": 1, "name": "'; DROP TABLE studies", "deleted": false, "count": 1 });
    assert_eq!(server.call("study/list", json!({})), json!({ "studies": [study] }));
}

#[test]
fn a_long_file_is_listed_with_its_faults() {
    let server = Server::new();
    let game = |number: usize| {
        let moves = if number == 7 { "1. e4 e4 {lost?} 2. d4" } else { "1. e4" };
        format!("[White \"Player {number}\"]\n[Site \"{}\"]\n\n{moves} 1-0\n\n", "x".repeat(200))
    };
    let text: String = (0..5_000).map(game).collect();
    let made = server.call("study/import", json!({ "text": text, "game": "chess", "apart": "Club" }));
    assert_has(&made, json!({ "added": 5_000, "faulty": 1 }));
    let listed = &server.call("study/show", json!({ "id": made["study"] }))["chapters"][7];
    assert_says(listed["fault"].as_str().unwrap(), &["e4"]);
    let chapter = server.call("chapter/show", json!({ "id": listed["id"] }));
    assert_says(&server.export(&chapter["content"]), &["Player 7", "(lost?) 2. d4}"]);
}

#[test]
fn bad_input_is_refused_and_leaves_nothing() {
    let server = Server::new();
    let content = |tree: Value| json!({ "content": { "game": "chess", "tree": tree } });
    for (route, fields, cause) in [
        ("study/import", json!({ "text": "hello there", "game": "chess", "name": "A" }), "`text`"),
        ("study/import", json!({ "bytes": "?", "game": "chess", "name": "A" }), "Base64"),
        ("study/new", json!({ "name": " " }), "1 to 200"),
        ("study/show", json!({ "id": 9 }), "study 9"),
        ("chapter/show", json!({ "id": 9 }), "chapter 9"),
        ("chapter/save", json!({ "name": "A", "content": { "version": 2 } }), "format 2"),
        ("chapter/save", json!({ "name": "A", "content": { "game": "siege:map=a.toml" } }), "on the web"),
        ("chapter/record", json!({ "content": 5 }), "`content`"),
        ("chapter/record", content(json!([{}, { "parent": 1, "move": "e4" }])), "come after"),
        ("chapter/record", content(json!([{ "parent": 9 }, { "move": "e5" }])), "move 1, `e5`"),
    ] {
        assert_says(&server.refusal(route, fields), &[cause]);
    }
    assert_eq!(server.call("study/list", json!({})), json!({ "studies": [] }));
}

#[test]
fn every_store_takes_studies_and_keeps_what_it_had() {
    for (name, games, studies) in [("v1.db", 0, 0), ("v2.db", 4, 0), ("v3.db", 0, 2)] {
        // The server opens its store at the first call that needs it.
        let server = Server::new();
        std::fs::create_dir_all(server.folder.0.path().join("home")).unwrap();
        server.folder.write("home/igrok.db", sample(name));
        assert_eq!(server.call("study/list", json!({}))["studies"].as_array().unwrap().len(), studies);
        if studies > 0 {
            let text =
                server.call("study/export", json!({ "id": 1 }))["text"].as_str().map(squeezed).unwrap();
            assert_says(&text, &["Білік", "$146 {A trap [%csl Ge5]}", "(7... Ne6 8. d4 $2 {Too slow.}) 1-0"]);
            assert_has(
                &server.call("study/show", json!({ "id": 2 })),
                json!({ "deleted": true, "count": 1 }),
            );
        }
        server.import("1. e4 *");
        assert_eq!(server.call("archive/import", json!({ "text": "1. a3 *" }))["imported"], 1);
        assert_eq!(
            server.call("explore", json!({ "game": "chess", "moves": ["a3"] })),
            json!({ "moves": [] })
        );
        assert_eq!(server.call("history", json!({}))["games"].as_array().unwrap().len(), games);
    }
}
