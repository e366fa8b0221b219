//! SGF as other programs write it, and passes and fouls in any record of five in a row.

use igrok_games::Kit;
use igrok_games::gomoku::Gomoku;
use igrok_games::record::{Format, Reader, Record};

use crate::{ending, game, position};

fn read(bytes: impl AsRef<[u8]>) -> Record {
    Reader::new(bytes.as_ref()).unwrap().next().unwrap()
}

/// The game's settings, any stones that it starts with, its moves and its end; or its error.
fn outline(record: &Record) -> String {
    match record.replay(Gomoku::recognise(record).unwrap()) {
        (_, Some(error)) => error.to_string(),
        (played, None) => {
            let start = record.position().map_or(String::new(), |start| format!("[{start}] "));
            format!("{} {start}{} {}", played.game().spec(), played.texts(0).join(" "), ending(&played))
                .trim()
                .to_owned()
        }
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outline(&read(text)), *expected, "{text}");
    }
}

#[test]
fn rows_count_from_the_top_except_in_what_the_first_release_wrote() {
    let released = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[0]PB[?]PW[?]";
    check(&[
        ("(;GM[4]FF[4]SZ[15];B[hh];W[hg];B[aa])", "gomoku h8 h9 a15"),
        ("(;GM[4];B[aa]SZ[9])", "gomoku:size=9 a9"),
        ("(;GM[4];B[aa];W[ss])", "gomoku:size=20 a20 s2"),
        ("(;GM[4]SZ[9];B[aj])", "line 1: B[aj]: it is off a board of 9 lines"),
        (&format!("{released}\n;B[hh];W[hg];B[aa])"), "gomoku h8 h7 a1"),
        (&format!("{released}AP[editor:1];B[hh];W[hg];B[aa])"), "gomoku h8 h9 a15"),
    ]);
    let written = Format::Sgf.write(&Record::of(&game(Gomoku::default(), "", "h8 h9 a15"))).unwrap();
    assert!(written.contains("AP[igrok:") && written.ends_with("\n;B[hh];W[hg];B[aa])\n"), "{written}");
    check(&[(&written, "gomoku h8 h9 a15")]);
}

#[test]
fn renju_is_read_as_its_editors_save_it() {
    check(&[
        ("(;GM[4]FF[4]SZ[15];QPR[hh,ih,jf];QSLW[ig];B[ii];W[gg])", "gomoku:rule=renju h8 i8 j10 i9 i7 g9"),
        (
            "(;GM[4]FF[4]SZ[15]RU[RIF];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh])",
            "gomoku:rule=renju f8 a15 g8 a13 h10 a11 h9 a9 h8 0-1 double-three",
        ),
        ("(;GM[4]RU[Soosyrv-8];B[hh])", "gomoku:rule=renju h8"),
        ("(;GM[4]RU[Taraguchi-10];B[hh])", "gomoku:rule=renju h8"),
        ("(;GM[1]CA[UTF-8]SZ[15];B[hh];W[ih];B[jf])", "gomoku h8 i8 j10"),
        ("(;GaMe[4]SiZe[15];Black[hh];White[ih])", "gomoku h8 i8"),
        ("(;GM[4]AB[aa:bb][hh]AW[oo]AE[ab];W[hg])", "gomoku [a15,b15,b14,h8/o1 w] h9"),
    ]);
    assert_eq!(read("(;GM[4]RE[0-1])").result.unwrap().to_string(), "0-1");
}

#[test]
fn the_game_that_is_given_settles_a_doubt() {
    let go = "(;GM[1]SZ[19]KM[6.5];B[aa])";
    let doubt = "line 1: it is not marked GM[4], for five in a row; if that is its game, give --game";
    check(&[(go, doubt), ("(;GM[1]SZ[15]KM[6.5];B[aa])", doubt)]);
    let assuming = |text: &str, game: &str| {
        outline(&Reader::assuming(text.as_bytes(), Some(&game.parse().unwrap())).unwrap().next().unwrap())
    };
    assert_eq!(assuming(go, "gomoku"), "gomoku:size=19 a19");
    assert_eq!(assuming(go, "chess"), doubt);
    assert_eq!(assuming("(;B[aa])", "gomoku:size=13"), "gomoku:size=13 a13");
}

#[test]
fn a_declared_encoding_is_obeyed() {
    // The second byte of 能 is a backslash in Shift JIS.
    for text in [
        "(;GM[4]FF[4]CA[Shift_JIS]SZ[15]PB[黒]PW[能];B[hh];W[ii];B[hi])",
        "(;GM[4]PB[黒]PW[能]\nCA[Shift_JIS]\n;B[hh];W[ii];B[hi])",
    ] {
        for record in [read(encoding_rs::SHIFT_JIS.encode(text).0), read(text)] {
            assert_eq!((outline(&record).as_str(), record.tag("White")), ("gomoku h8 i7 h7", Some("能")));
        }
    }
    let undeclared = read(encoding_rs::SHIFT_JIS.encode("(;GM[4]PW[能];B[hh];W[ii])").0);
    assert!(outline(&undeclared).ends_with("name the encoding in CA[]"), "{undeclared}");
    let joined = b"(;GM[4]CA[KOI8-R]PB[\xF1\xCE];B[hh])\n(;GM[4]CA[GB2312]PB[\xBA\xDA];B[hh])";
    let names: Vec<_> =
        Reader::new(&joined[..]).unwrap().map(|own| own.tag("Black").unwrap().to_owned()).collect();
    assert_eq!(names, ["Ян", "黑"]);
    let xml = b"<?xml version='1.0' encoding='koi8-r'?>\n<database><player id='1' name='\xF1\xCE'/><game black='1'/></database>";
    assert_eq!(read(xml).tag("Black"), Some("Ян"));
}

#[test]
fn a_pass_keeps_the_later_stones_in_their_colours() {
    for text in [
        "(;GM[4];B[hh];W[];B[ih];W[hg])",
        "(;GM[4];B[hh];W[tt];B[ih];W[hg])",
        "(;GM[4];B[hh];B[ih];W[hg])",
        "h8--i8h9",
        "h8passi8h9",
        "1. h8 -- 2. i8 h9",
        "1. h8 - 2. i8 h9",
        "Piskvorky 15x15, 0\n8,8,0\n-1,-1,0\n9,8,0\n8,9,0",
        "<database><game><move>h8 -- i8 h9</move></game></database>",
        "<database><game><move>h8 - i8 h9</move></game></database>",
    ] {
        let record = read(text);
        let played = record.replay(Gomoku::recognise(&record).unwrap()).0;
        assert_eq!(position(&played), "h8,i8/h9 b", "{text}");
        assert!(Format::Sgf.write(&record).unwrap().ends_with(";B[hh];W[];B[ih];W[hg])\n"), "{text}");
        assert!(Format::Pos.write(&record).is_err() && Format::Psq.write(&record).is_err());
    }
    assert_eq!(position(&game(Gomoku::default(), "h8 -- i8 h9", "")), "h8,i8/h9 b");
    check(&[
        ("(;GM[4];B[];W[hh];B[];W[])", "gomoku pass h8 pass pass"),
        ("(;GM[4]SZ[20];B[tt])", "gomoku:size=20 t1"),
        ("(;GM[4]AB[aa:da];B[ea];W[])", "gomoku [a15,b15,c15,d15/ b] e15 1-0 five"),
    ]);
}

#[test]
fn a_record_may_play_on_past_a_foul() {
    let foul = "f8 a15 g8 a13 h10 a11 h9 a9 h8";
    let record = read(format!("[Variant \"renju\"] {foul} o1 i8 o3 j8"));
    let expected = format!("gomoku:rule=renju,unclaimed=9 {foul} o1 i8 o3 j8 1-0 five");
    assert_eq!(outline(&record), expected);
    let exported = record.exported(&record.replay(Gomoku::recognise(&record).unwrap()).0);
    for format in [Format::Pgn, Format::Sgf, Format::Psq] {
        assert_eq!(outline(&read(format.write(&exported).unwrap())), expected);
    }
    check(&[(
        &format!("[Variant \"renju\"] {foul} --"),
        &format!("gomoku:rule=renju {foul} 0-1 double-three"),
    )]);
}

#[test]
fn variations_go_from_sgf_to_pgn_and_back() {
    let tree = "C[root]\n;B[hh](;W[hg]TE[1]C[a)\\]](;B[ig])(;B[gg];W[]))(;W[ih]BM[2]C[b];B[jh]))\n";
    let record = read(format!("(;GM[4]{tree}"));
    let pgn = record.exported(&record.replay(Gomoku::default()).0).to_string();
    assert!(pgn.ends_with("{root} 1. h8 h9 $1 {a)]} (1... i8 $4 {b} 2. j8) 2. i9 (2. g9 --) *\n\n"), "{pgn}");
    let sgf = Format::Sgf.write(&read(pgn)).unwrap();
    assert!(sgf.ends_with(tree), "{sgf}");

    let record = read("(;GM[4];B[hh](;W[hg])(;C[try];W[ih];AB[aa]))");
    let played = record.replay(Gomoku::default()).0;
    assert_eq!(record.tree(&played).faults.len(), 1);
    assert!(record.exported(&played).to_string().contains("h9 ({try} 1... i8 {2. AB:aa})"));
}

#[test]
fn a_game_that_was_cut_short_leaves_the_next_whole() {
    let records = Reader::new("(;GM[4];B[hh];W[h]\n(;FF[4]GM[4];B[hh])".as_bytes()).unwrap();
    assert_eq!(records.map(|record| record.error.is_some()).collect::<Vec<_>>(), [true, false]);
}
