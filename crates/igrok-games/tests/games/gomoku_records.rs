use igrok_games::Kit;
use igrok_games::gomoku::Gomoku;
use igrok_games::record::{Format, Note, Reader, Record};

use crate::{ending, game, position, rules};

const MOVES: &str = "h8h9i8i9j8j9k8k9l8";
pub(crate) const PSQ: &str = "Piskvorky 20x20, 11:11, 0\n8,8,0\n8,9,0\n9,8,120\n9,9,95\n10,8,1\n10,9,1\n11,8,1\n11,9,1\n12,8,1\nalpha\nbeta\n-1\n1,Renju\n";
pub(crate) const SGF: &str = "(;FF[4]GM[4]SZ[20]RU[4]PB[alpha]PW[beta]RE[B+];B[hm]C[a \\] (b)];W[hl](;B[im];W[il];B[jm];W[jl];B[km];W[kl];B[lm])(;B[aa]))";
pub(crate) const RIF: &str = r#"<?xml version="1.0"?>
<database><rules><rule id="1" name="RIF"/></rules>
<players><player id="1" name="alpha"/><player id="2" name="beta" surname="&amp; co"/></players>
<games><game id="1" rule="1" black="1" white="2" bresult="1"><move>h8 h9 i8 i9
j8 j9 k8 k9 l8</move></game></games></database>"#;

fn read(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).unwrap().collect()
}

/// The game's settings, its last position and its end, or its error.
fn replayed(record: &Record) -> String {
    let (history, error) = record.replay(Gomoku::recognise(record).unwrap());
    error.map_or_else(
        || format!("{} {} {}", history.game().spec(), position(&history), ending(&history)),
        |error| error.to_string(),
    )
}

#[test]
fn all_four_formats_read_however_they_are_saved() {
    for (text, spec, white) in [
        (MOVES, "gomoku", None),
        (PSQ, "gomoku:rule=renju,size=20", Some("beta")),
        (SGF, "gomoku:rule=renju,size=20", Some("beta")),
        (RIF, "gomoku:rule=renju", Some("beta & co")),
    ] {
        let saved = format!("\u{feff}\r\n {}\r\n", text.replace('\n', " \r\n"));
        let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for records in [read(text), read(&saved), Reader::new(&wide[..]).unwrap().collect()] {
            assert_eq!(
                records.iter().map(replayed).collect::<Vec<_>>(),
                [format!("{spec} {MOVES} 1-0 five")]
            );
            assert_eq!(records[0].tag("White"), white);
        }
        assert_eq!(read(&format!("{text}\n{text}")).len(), 2);
    }
    assert_eq!(read(SGF)[0].moves[0].notes, [Note::Comment("a ] (b)".to_owned())]);
}

#[test]
fn what_is_written_reads_back() {
    let mut record =
        Record::of(&game(rules::<Gomoku>("rule=standard,size=20"), "h8h9", "i8 i9 j8 j9 k8 k9 l8"));
    record.set_tag("Black", "1,2 ] \\");
    for (format, spec) in [
        (Format::Pos, "gomoku"),
        (Format::Psq, "gomoku:rule=standard,size=20"),
        (Format::Sgf, "gomoku:rule=standard,size=20"),
    ] {
        assert_eq!(replayed(&read(&format.write(&record).unwrap())[0]), format!("{spec} {MOVES} 1-0 five"));
    }
    assert_eq!(read(&Format::Sgf.write(&record).unwrap())[0].tag("Black"), record.tag("Black"));
    let set_up = Record::of(&game(Gomoku::default(), "h8,i8,j8/ w", "a1"));
    assert_eq!(replayed(&read(&Format::Sgf.write(&set_up).unwrap())[0]), "gomoku h8,i8,j8/a1 b ");
    assert!(Format::Pos.write(&set_up).is_err());
}

#[test]
fn a_fault_names_its_line() {
    for (text, cause) in [
        ("h8h9i8\nh8h8", "line 2, ply 2, move `h8`: there is a stone there already"),
        ("Piskvorky 15x15, 0\n8,8,0\n0,8,0", "line 3: 0,8 is off the board"),
        ("Piskvorky 15x20, 0", "line 1: the board's size is not that of a square"),
        (
            "(;GM[1];B[aa])",
            "line 1: it is not marked GM[4], for five in a row; if that is its game, give --game",
        ),
        ("(;GM[4]\n;B[aa]", "line 2: the game's `(` is never closed"),
        ("<database>\n<game><move>h8", "line 2: the file ends inside a game"),
    ] {
        assert_eq!(replayed(read(text).last().unwrap()), cause);
    }
    assert!(Gomoku::recognise(&read("e2e4\ne7e5")[0]).is_none());
}
