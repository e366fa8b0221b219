//! Moves as books, scoresheets and other programs write them, and the tree that they make.

use igrok::History;
use igrok_games::chess::Chess;
use igrok_games::domino::Domino;
use igrok_games::gomoku::Gomoku;
use igrok_games::record::{Reader, Record};
use igrok_games::siege::Siege;
use igrok_games::togyz::Togyz;
use igrok_games::{Kit, Lines};
use proptest::prelude::*;

use crate::{game, random_game, seeded};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(bytes.as_ref()).unwrap().collect()
}

/// The moves of a record as they are exported, on one line.
fn move_text(record: &Record) -> String {
    record.to_string().split("\n\n").nth(1).unwrap().replace('\n', " ")
}

/// Each game's moves as they are exported, with the faults of its variations, or its error.
fn exported<G: Kit>(text: &str) -> String {
    let one = |record: Record| match record.replay(G::recognise(&record).unwrap()) {
        (_, Some(error)) => format!("<{error}>"),
        (played, None) => {
            let faults = record.tree(&played).faults.into_iter().map(|fault| format!(" <{fault}>"));
            [move_text(&record.exported(&played))].into_iter().chain(faults).collect()
        }
    };
    read(text).into_iter().map(one).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn check<G: Kit>(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(exported::<G>(text), *expected, "{text}");
    }
}

#[test]
fn chess_is_read_as_books_print_it() {
    check::<Chess>(&[
        ("1. e4 d5 2. ed Ф:d5 *", "1. e4 d5 2. exd5 Qxd5 *"),
        (
            "1. e4 d5 2. e:d c6 3. dxc a6 4. cb h6 5. baФ",
            "1. e4 d5 2. exd5 c6 3. dxc6 a6 4. cxb7 h6 5. bxa8=Q *",
        ),
        ("1. e4 e5 2. ed", "<line 1, ply 3, move `ed`: no pawn on the e-file can take on the d-file>"),
        ("1. d4 h6 2. d5 c5 3. dxc6ep *", "1. d4 h6 2. d5 c5 3. dxc6 *"),
        ("1. d4 h6 2. d5 c5 3. dc e.p h5", "1. d4 h6 2. d5 c5 3. dxc6 h5 *"),
        ("1. e4 N e5N 2. Nf3!N Nc6 TN", "1. e4 $146 e5 $146 2. Nf3 $1 $146 Nc6 $146 *"),
        ("1. e4± f5+- 2. Qh5++= g6?!∞", "1. e4 $16 f5 $18 2. Qh5+ $14 g6 $6 $13 *"),
        ("[FEN \"8/PP6/8/8/8/8/8/K2k3r w\"] 1. a8N", "1. a8=N *"),
        ("1. e4 e5 2. N f3", "<line 1, ply 3, move `N`: it is not a chess move, such as Nf3 or g1f3>"),
        ("1 e4 e5 2 Nf3 Nc6 3 Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        ("1. E4 C5 2. D4 CXD4 3. G1F3", "1. e4 c5 2. d4 cxd4 3. Nf3 *"),
    ]);
}

#[test]
fn a_record_shows_the_language_of_its_pieces() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Rg1 Kd8 *";
    for [knight, bishop, queen, rook, king] in [
        ["S", "L", "D", "T", "K"],
        ["C", "F", "D", "T", "R"],
        ["C", "A", "D", "T", "R"],
        ["C", "B", "D", "T", "R"],
        ["P", "L", "D", "T", "K"],
        ["S", "G", "H", "W", "K"],
        ["J", "S", "D", "V", "K"],
        ["H", "F", "V", "B", "K"],
        ["К", "С", "Ф", "Л", "Кр"],
        ["K", "C", "Ф", "Л", "Kp"],
    ] {
        let text = format!("1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}c4 {queen}e7 4. {rook}g1 {king}d8");
        assert_eq!(exported::<Chess>(&text), english, "{text}");
    }
    check::<Chess>(&[
        ("1. d4 Sf6 2. Lg5 *", "1. d4 Nf6 2. Bg5 *"),
        ("1. d4 d5 2. Cf4 Kf6 3. Фd3 Kpd7 *", "1. d4 d5 2. Bf4 Nf6 3. Qd3 Kd7 *"),
        ("1. e4 e5 2. Кf3 Кc6 3. Ke2", "1. e4 e5 2. Nf3 Nc6 3. Ke2 *"),
        ("1. e4 e5 2. Kf3 Kc6", "1. e4 e5 2. Nf3 Nc6 *"),
        ("1. e4 e5 2. Kf3", "<line 1, ply 3, move `Kf3`: no king can make that move to f3>"),
        ("[FEN \"8/P7/8/8/8/8/8/K6k w\"] 1. a8=T", "1. a8=R *"),
        ("1. e4 e5 2. Cf3 (2. Re2) Cc6", "1. e4 e5 2. Nf3 (2. Ke2) 2... Nc6 *"),
        (
            "1. e4 e5 2. Se2",
            "<line 1, ply 3, move `Se2`: it is Ne2 in German and Be2 in Czech, and the game is legal in both; \
             use English letters>",
        ),
    ]);
}

#[test]
fn a_capital_is_never_a_file_when_a_piece_fits() {
    let both = "4k3/8/8/4p3/3P4/8/4Q3/4K3 w - - 0 1";
    check::<Chess>(&[
        (&format!("[FEN \"{both}\"]\n\n1. Dxe5+ *"), "1. Qxe5+ *"),
        ("1. e4 d5 2. d4 Dxe4", "1. e4 d5 2. d4 dxe4 *"),
        ("1. e4 d5 2. Sf3 Dxe4", "<line 1, ply 4, move `Dxe4`: no queen can make that move to e4>"),
    ]);
    let refusal = |fen, text| game(Chess::default(), fen, "").play_text(text).unwrap_err().to_string();
    assert_eq!(refusal(both, "Dxe5"), "it could be dxe5 or Qxe5+");
    assert_eq!(refusal("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "BXC3"), "it could be bxc3 or Bxc3");
    assert_eq!(game(Chess::default(), "", "d4 Sf6 Lg5").names(0), ["d4", "Nf6", "Bg5"]);
}

#[test]
fn results_are_read_in_all_their_forms() {
    check::<Chess>(&[
        (
            "1. e4 0.5-0.5 1. d4 0,5:0,5 1. c4 1 - 0 1. f4 -:+",
            "1. e4 1/2-1/2 | 1. d4 1/2-1/2 | 1. c4 1-0 | 1. f4 0-1",
        ),
        ("[Result \"0.5-0.5\"] 1. e4", "1. e4 1/2-1/2"),
        ("[Result \"0-0\"]\n0-0\n[Result \"0-0\"]\n1. e4 0-0", "{0-0} * | 1. e4 {0-0} *"),
        ("1. e4 e5 0-0", "1. e4 e5 {0-0} *"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *"),
        (
            "1. e4 0-0",
            "<line 1, ply 2, move `0-0`: castling on that side is not legal here; if it is the result, put it on \
             a line of its own>",
        ),
        ("1. e4\n0-0", "1. e4 {0-0} *"),
    ]);
}

#[test]
fn games_may_be_joined_with_nothing_between() {
    check::<Chess>(&[
        (
            "[Event \"a\"]\n1. e4 1-0[Event \"b\"]\n1. d4 *[Event \"c\"]\n1. c4",
            "1. e4 1-0 | 1. d4 * | 1. c4 *",
        ),
        ("[Event \"a\"]\n1. e4 e5[Event \"b\"]\n1. d4", "1. e4 e5 * | 1. d4 *"),
        ("1. e4 0-11. d4 1/2-1/21. c4", "1. e4 0-1 | 1. d4 1/2-1/2 | 1. c4 *"),
    ]);
}

#[test]
fn chess960_shows_by_its_castling_rights() {
    let spec = |text: &str| Chess::recognise(&read(text)[0]).unwrap().spec().to_string();
    let array = "[SetUp \"1\"]\n[FEN \"nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w KQkq - 0 1\"]\n\n";
    check::<Chess>(&[(&format!("{array}1. O-O O-O *"), "1. O-O O-O *")]);
    let stale = "[FEN \"4k3/8/8/8/8/8/8/3K3R w K - 0 1\"]";
    for (text, expected) in [
        (format!("{array}1. e4"), "chess:rules=960"),
        (format!("{stale} 1. O-O"), "chess:rules=960"),
        (format!("{stale} 1. Rh2"), "chess"),
        (format!("[Variant \"Odds Chess\"] {stale}"), "chess"),
        (format!("[Variant \"Custom Position\"] {stale}"), "chess"),
        (format!("[Variant \"wild/5\"] {stale}"), "chess"),
    ] {
        assert_eq!(spec(&text), expected, "{text}");
    }
}

#[test]
fn numbers_without_dots_are_not_played_as_pits() {
    let sheet = "1. 76 98 2. 66 87 3. 12 76 *";
    check::<Togyz>(&[
        ("1 7 9\n2 6 8\n3 1 7\n", sheet),
        ("1;7;9\n\n2;6;8\n3;1;7\n4;;\n", sheet),
        ("1 7 9 2 6 8 3 1 7", sheet),
        ("1 76 98 2 66 87\n3 12 76", sheet),
        ("1 7\n2 9\n3 6\n4 8\n5 1\n6 7", sheet),
        ("1 7 9\n2 6 1-0\n1 7 9\n2\n", "1. 76 98 2. 66 1-0 | 1. 76 98 *"),
        ("7 9 6 8 1 7", sheet),
        ("1 7 9\n2 6 8\n1 2\n", "<line 3: `1` may be a move or a move's number; the row before is 2>"),
    ]);
    check::<Togyz>(&[
        ("\"1\",\"7\",\"9\"\n\"2\",\"6\",\"8\"", "1. 76 98 2. 66 87 *"),
        ("1 7 9\n2 6\n3 1 7", "<line 2: this row has one move, and others have two>"),
        ("1. 7 9\n2. 6\n3. 1 7", "<line 2: this row has one move, and others have two>"),
        ("1. 7 2. 9 3. 6", "1. 76 98 2. 66 *"),
    ]);
    for text in ["7,9,1\n6,8,2\n1,7,3", "1,,9\n2,6,8\n3,1,7"] {
        assert!(read(text)[0].error.as_ref().unwrap().to_string().starts_with("line 1: a column counts"));
    }
    // White's third move empties the pit that Black then names.
    assert_eq!(read("1 7 9\n2 6 8\n3 1 2\n")[0].moves.len(), 6);
    check::<Togyz>(&[("1 7 9\n2 6 8\n3 1 2\n", "<line 3, ply 6, move `2`: pit 2 is empty>")]);
    let error = read("1 7 9")[0].error.clone().unwrap().to_string();
    assert!(error.starts_with("line 1: `1` may be a move or a move's number"), "{error}");
}

#[test]
fn variations_are_checked_and_exported() {
    check::<Chess>(&[
        (
            "1. e4 {c} e5 +- 2. Nf3 ± (2. Кf3 Кc6 3. Сc4 Сc5 4. 0-0) Nc6 = 3. Bb5 *",
            "1. e4 {c} 1... e5 $18 2. Nf3 $16 (2. Nf3 Nc6 3. Bc4 Bc5 4. O-O) 2... Nc6 $10 3. Bb5 *",
        ),
        (
            "{a} e4 ({b} d2d4! d5 (Nf6 {c} c4 (--)) {d} (f5) c4) {e} e5",
            "{a} 1. e4 ({b} 1. d4 $1 d5 (1... Nf6 {c} 2. c4 (2. --)) ({d} 1... f5) 2. c4) {e} 1... e5 *",
        ),
        ("1. e4 (1. d4 (1. c4) d5 1-0) () e5", "1. e4 (1. d4 d5 {1-0}) (1. c4) 1... e5 *"),
        (
            "1. e4 (1. d4 d5 2. Ke3 {oh} (2. c4) e6) e5",
            "1. e4 (1. d4 d5 {2. Ke3 (oh) (2. c4) e6}) 1... e5 * \
             <line 1, variation of ply 1: move `Ke3`: no king can make that move to e3>",
        ),
        (
            "1. e4 (the best) e5",
            "1. e4 {the best} 1... e5 * \
             <line 1, variation of ply 1: move `the`: it is not a chess move, such as Nf3 or g1f3>",
        ),
        (
            "1. e4 d6 2. d4 (2... e5)",
            "1. e4 d6 2. d4 {2... e5} * \
             <line 1, variation of ply 3: move `e5`: its number gives it to the side that is not to move>",
        ),
        (
            "[Event \"a\"] (1. d4) 1. e4",
            "{(1. d4)} 1. e4 * <line 1, before the first move: there is no move before it for it to replace>",
        ),
    ]);
    check::<Togyz>(&[("1. 7 (1. 9 9) 9", "1. 76 (1. 98 98) 1... 98 *")]);
}

#[test]
fn variations_nest_to_any_depth() {
    const DEPTH: usize = 20_000;
    let record =
        &read(format!("1. 7 9 {}{}", "(8 1 (2 3 ".to_owned() + &"(4 ".repeat(DEPTH), ")".repeat(DEPTH + 2)))
            [0];
    let played = record.replay(Togyz::default()).0;
    let tree = record.tree(&played);
    assert_eq!((tree.nodes.len(), tree.faults.len()), (DEPTH + 7, 0));
    // Each of these replaces the reply in the one before, so it is a move deeper.
    let record = &read(format!("1. -- -- {}{}", "(-- -- ".repeat(DEPTH), ")".repeat(DEPTH)))[0];
    let own = record.exported(&record.replay(Togyz::default()).0).to_string();
    assert_eq!((own.matches('(').count(), own.matches(')').count()), (DEPTH, DEPTH));
}

fn check_numbers<G: Kit>(played: &History<G>) {
    let record = Record::of(played);
    assert_eq!(record.exported(played), record);
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_tree_numbers_its_moves_as_a_history_does(seed: u64) {
        check_numbers(&random_game(Chess::default(), seed, 30));
        check_numbers(&random_game(Gomoku::default().with_swap2(), seed, 10));
        check_numbers(&random_game(crate::rules::<Domino>("rules=kozel"), seed, 50));
        check_numbers(&random_game(crate::rules::<Siege>("scenario=basic"), seed, 50));
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn an_export_has_no_faults_and_stays_as_it_is(text in r"1\. e4 (e5 |d4 |Nf3 |Sc6 |Kf6 |-- |2\.\.\. |\( |\) |\{a\} |! |± |N |1-0 |0-0 |я ){0,16}") {
        let record = &read(&text)[0];
        let (played, error) = record.replay(Chess::default());
        let own = record.exported(&played).to_string();
        let again = &read(&own)[0];
        let (replayed, fault) = again.replay(Chess::default());
        prop_assert_eq!((replayed.states(), fault), (played.states(), None), "{:?}", error);
        prop_assert_eq!(again.tree(&replayed).faults, []);
        prop_assert_eq!(again.exported(&replayed).to_string(), own);
    }
}

#[test]
fn a_game_may_have_all_of_its_four_megabytes() {
    let outline =
        |text: String| read(text).into_iter().map(|own| (own.moves.len(), own.error)).collect::<Vec<_>>();
    assert_eq!(outline("Nf3 Nf6 Ng1 Ng8\n".repeat(100_000)), [(400_000, None)]);
    let shuffle = &read("Nf3 Nf6 Ng1 Ng8\n".repeat(35_000))[0];
    assert_eq!(shuffle.replay(Chess::default()).0.steps().len(), 140_000);
    let comment = |bytes: usize| format!("1. e4 {{{0}\n{0}}} *", "x".repeat(bytes / 2));
    assert_eq!(outline(comment(Lines::LONGEST - 20)), [(1, None)]);
    assert!(outline(comment(Lines::LONGEST + 20))[0].1.is_some());
}

#[test]
fn a_line_that_is_too_long_spoils_only_its_own_game() {
    let long = "x".repeat(Lines::LONGEST + 10_000);
    let too_long = |line: usize| format!("line {line}: a line is longer than 4 MB");
    let outline = |text: String| -> Vec<String> {
        let one = |own: Record| {
            own.error.map_or(format!("{} at {}", own.moves.len(), own.line), |error| error.to_string())
        };
        read(text).into_iter().map(one).collect()
    };
    assert_eq!(outline(format!("[Event \"a\"]\n{long}\n\n[White \"b\"]\n1. d4 *")), [&too_long(2), "1 at 4"]);
    assert_eq!(outline(format!("1. e4 *\n{long}\r\n1. d4 d5")), ["1 at 1", &too_long(2), "2 at 3"]);
    assert_eq!(
        outline(format!("h8h9\n{long}\nh8h9i8\n{long}")),
        ["2 at 1", &too_long(2), "3 at 3", &too_long(4)]
    );
    let psq = "Piskvorky 15x15, 0\n8,8,0\n";
    assert_eq!(outline(format!("{psq}{long}\n9,9,0\n{psq}")), [&too_long(3), "1 at 5"]);
    let part = "line 3: this may be a part of the game before, which has a line that could not be read";
    assert_eq!(
        outline(format!("(;GM[4];B[hh]\nC[{long}]\n(;W[aa]))\n(;GM[4];B[hh];W[aa])")),
        [&too_long(2), part, "2 at 4"]
    );
    // Anyone else's reading ends there.
    assert_eq!(Lines::new(format!("{long}\na").as_bytes()).unwrap().count(), 1);
}
