use igrok::{Outcome, Step};
use igrok_games::chess::Chess;
use igrok_games::record::{Note, Reader, Record};
use igrok_games::togyz::{Bestemshe, Togyz};
use igrok_games::{Kit, Spec};
use proptest::prelude::*;

use crate::{game, random_game, seeded};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(bytes.as_ref()).unwrap().collect()
}

/// Each game's moves as written, its result, and its error.
fn outline(bytes: impl AsRef<[u8]>) -> String {
    let one = |record: Record| {
        let moves = record.moves.iter().map(|written| written.text.clone());
        moves
            .chain(record.result.map(|result| result.to_string()))
            .chain(record.error.map(|error| format!("<{error}>")))
            .collect::<Vec<_>>()
            .join(" ")
    };
    read(bytes).into_iter().map(one).collect::<Vec<_>>().join(" | ")
}

#[test]
fn move_text_is_read_in_all_its_forms() {
    for (text, expected) in [
        ("1.e4 e5 2. Nf3!? $14 2... Nc6 +- 1-0", "e4 e5 Nf3 Nc6 1-0"),
        (
            "{first} 1. e4 (1. d4 {a ) here} (1. c4 ; and ) here\n)) 1...e5 ; rest\n% hidden\n2.\nNf3 ½–½",
            "e4 e5 Nf3 1/2-1/2",
        ),
        ("1. e4 e5 2. 0-0 -- 3. exd6 e.p. Z0 4. e8(Q) *", "e4 e5 0-0 -- exd6 Z0 e8(Q)"),
        ("1. … e5 2 . Nf3", "e5 Nf3"),
        ("e2e4 e7e5\ng1f3 0-1 d2d4", "e2e4 e7e5 g1f3 0-1 | d2d4"),
        (
            "1. 98(10) 98 (10) 2. 77 34 3.\n91(22) 57X 0-1 {zero}\n\n1. 76",
            "98(10) 98(10) 77 34 91(22) 57X 0-1 | 76",
        ),
        ("1) 76 98\n2) 66 87\n\n1) 43 98\n", "76 98 66 87 | 43 98"),
        ("Round 3, first board\n1. 76 98\n2. 66\n\nRound 4\n1. 43 98 1:0", "76 98 66 | 43 98 1-0"),
        ("No;White;Black\n1;76;98\n2;66;87\n3;12;\n1;43;98", "76 98 66 87 12 | 43 98"),
        ("1\t76\t98\n2\t66\t87\n", "76 98 66 87"),
        ("7 9 6 8 1", "7 9 6 8 1"),
        ("[Result \"0-1\"]\n1. e4\n[Event \"b\"]\n[Event \"c\"]\n1. d4", "e4 0-1 |  | d4"),
        ("", ""),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn a_fault_spoils_only_its_own_game() {
    let next = "\n\n[Event \"next\"]\n1. d4 *";
    for (text, expected) in [
        ("[Event \"a\"]\n1. e4 {oops e5 *", "e4 <line 2: a comment's `{` is never closed>"),
        ("[Event \"a\"]\n1. e4\n(1. c4 e5 *", "e4 <line 3: a variation's `(` is never closed>"),
        ("[Event \"a\"]\n1. e4 ) e5 *", "e4 <line 2: `)` closes nothing>"),
        ("[Event \"a\"]\n[White \"b\n1. e4 *", "<line 2: a tag is not of the form [Name \"value\"]>"),
    ] {
        assert_eq!(outline(format!("{text}{next}")), format!("{expected} | d4"));
    }
    let long = format!("[Event \"a\"]\n{}{next}", "{padding}\n".repeat(500_000));
    assert!(outline(long).ends_with("the limit is 4 MB> | d4"));
    assert_eq!(
        outline(b"1. e4 *\n\x00\x01\x02\x00\x00"),
        "e4 | <line 2: this is not a text file, so nothing after this line is read>"
    );
}

#[test]
fn an_illegal_move_is_reported_with_its_place() {
    let (history, error) = read("[Event \"a\"]\n\n1. e4 e5\n2. Ke3 Nc6")[0].replay(Chess::default());
    assert_eq!(history.steps().len(), 2);
    assert_eq!(error.unwrap().to_string(), "line 4, ply 3, move `Ke3`: no king can make that move to e3");
    let after_mate = read("1. f3 e5 2. g4 Qh4# 3. a3")[0].replay(Chess::default()).1.unwrap().to_string();
    assert!(after_mate.ends_with("the game is already over, 0-1"));
}

#[test]
fn tags_survive_careless_quoting() {
    for (line, value) in [
        (r#"[Event "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[Event "Club "Victory""]"#, r#"Club "Victory""#),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        (r#"[Event "open [A] group"] [Site "b"] 1. e4"#, "open [A] group"),
        (r#"[ event  “Алматы” ]"#, "Алматы"),
        ("[Event unquoted]", "unquoted"),
    ] {
        assert_eq!(read(line)[0].tag("Event"), Some(value));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "[White \"Команда Павлодарской области\"]\n\n1. 76 98\n2. 89 77х\n1-0\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for saved in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace(". ", ".\u{a0}").replace('\n', " \t\n").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
    ] {
        assert_eq!(read(saved), read(text));
    }
    // By itself, the detector takes these for two-byte encodings.
    assert_eq!(outline(b"1.\xA0e4\xA0e5"), "e4 e5");
    assert_eq!(read(b"[Event \x93a\x94]")[0].tag("Event"), Some("a"));
    assert_eq!(outline(b"1. 76 98 2. 89 77\xF5"), "76 98 89 77х");
    assert_eq!(read(b"[Site \"Z\xFCrich, Caf\xE9 M\xFCller\"]")[0].tag("Site"), Some("Zürich, Café Müller"));
}

#[test]
fn each_game_knows_its_own_records() {
    let games = |text: &str| {
        let record = &read(text)[0];
        [
            Togyz::recognise(record).map(|game| game.spec()),
            Bestemshe::recognise(record).map(|game| game.spec()),
            Chess::recognise(record).map(|game| game.spec()),
        ]
    };
    let first =
        |text| games(text).into_iter().flatten().next().map(|spec| spec.to_string()).unwrap_or_default();
    assert_eq!(first("1. 76 98"), "togyz");
    assert_eq!(first("[Variant \"Toguz korgool\"] *"), "togyz");
    assert_eq!(first("[FEN \"5,5,5,5,5/5,5,5,5,5 0 0 - - w\"] 1. 54"), "bestemshe");
    assert_eq!(first("1. e4"), "chess");
    assert_eq!(first("1. g1f3"), "chess");
    assert_eq!(first("[Variant \"Fischer Random\"] *"), "chess:rules=960");
    assert_eq!(first("[Variant \"Crazyhouse\"] 1. e4"), "");
}

fn check_round_trip<G: Kit>(history: &igrok::History<G>, note: &str) {
    let mut record = Record::of(history);
    record.set_tag("White", note);
    record.set_result(Some(Outcome::Draw));
    record.notes.push(Note::Comment(format!("{} {note}", "long ".repeat(15))));
    let [again] = &read(record.to_string())[..] else { panic!("not one game: {record}") };
    let (replayed, error) = again.replay(G::recognise(again).unwrap());
    assert_eq!(
        (replayed.states(), error, again.result),
        (history.states(), None, Some(Outcome::Draw)),
        "{record}"
    );
    assert_eq!((again.tag("White"), again.to_string()), (Some(note), record.to_string()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_reads_back(seed: u64, plies in 0..120usize, note in r#"[a-zя%\[\]{}();"\\ *]{0,12}[a-z\\"\]]"#) {
        check_round_trip(&random_game(Chess::default(), seed, plies), &note);
        check_round_trip(&random_game(Chess::chess960(seed as u32), seed, plies), &note);
        check_round_trip(&random_game(Togyz::default(), seed, plies), &note);
        check_round_trip(&random_game(Bestemshe::default(), seed, plies), &note);
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn any_text_is_read_to_its_end(text in r#"([\[\]{}();%"\\$*!?.,\n ]|1|e4|76|1-0|Event|…|½|я|\(10\)|--){0,40}"#, bytes: Vec<u8>) {
        for file in [text.into_bytes(), bytes] {
            let records = read(&file);
            prop_assert!(records.len() <= file.len());
            for record in records {
                prop_assert!(record.replay(Chess::default()).0.steps().len() <= record.moves.len());
            }
        }
    }
}

#[test]
fn a_record_from_the_middle_of_a_game_keeps_its_numbers_and_passes() {
    let mut history = game(Chess::default(), "4k3/8/8/8/8/8/8/R3K3 b Q - 0 12", "Kd7");
    history.step(Step::Pass).unwrap();
    assert!(
        Record::of(&history)
            .to_string()
            .ends_with("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 12\"]\n\n12... Kd7 13. -- *\n\n")
    );
}

#[test]
fn settings_are_read_and_their_mistakes_named() {
    let mut spec: Spec = r#"UCI: cmd="C:\a,b.exe", option.Skill Level=3"#.parse().unwrap();
    assert_eq!(
        (spec.name().to_owned(), spec.take("CMD")),
        ("uci".to_owned(), Some(r"C:\a,b.exe".to_owned()))
    );
    assert_eq!(spec.take_group("option"), [("Skill Level".to_owned(), "3".to_owned())]);
    let error = |text: &str| {
        let mut spec: Spec = text.parse()?;
        Chess::from_spec(&mut spec).and_then(|_| spec.finish())
    };
    for (text, cause) in [
        ("chess:960", "not of the form key=value"),
        ("chess:rules=960,Rules=960", "given twice"),
        ("chess:rules=atomic", "not one of: standard, 960"),
        ("chess:rules=960,start=960", "from 0 to 959"),
        ("chess:size=9", "no setting `size`; it takes: rules, start"),
    ] {
        assert!(error(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_broken_tag_after_a_result_leaves_that_game_whole() {
    let records = igrok_games::record::Reader::new("1. e4 e5 1-0\n\n[Ev\n*\n\n1. d4 *\n".as_bytes()).unwrap();
    let found: Vec<_> = records.map(|record| (record.moves.len(), record.error.is_some())).collect();
    assert_eq!(found, [(2, false), (0, true), (1, false)]);
}
