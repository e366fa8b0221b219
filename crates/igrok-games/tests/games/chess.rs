use igrok::{Game, Guide, History, Notation, contract, perft};
use igrok_games::Kit;
use igrok_games::chess::Chess;
use proptest::prelude::*;

use crate::{ending, game, position, random_game, seeded};

fn guide(school: &str) -> <Chess as Kit>::Guide {
    Chess::default().guide(&mut format!("search:eval={school}").parse().unwrap()).unwrap()
}

fn chess(position: &str, moves: &str) -> History<Chess> {
    game(Chess::default(), position, moves)
}

#[test]
fn chess_keeps_the_contract_with_each_evaluation() {
    for (seed, school) in (0..).zip(["terms", "classic", "tables"]) {
        assert_eq!(contract::check(&Chess::default(), &guide(school), 6, seed), Ok(()));
        assert_eq!(contract::check(&Chess::chess960(seed as u32 * 411), &guide(school), 6, seed), Ok(()));
    }
}

#[test]
fn well_known_counts_hold() {
    let count = |fen, depth| perft(&Chess::default(), chess(fen, "").state(), depth, 0);
    assert_eq!(count("", 4), 197_281);
    assert_eq!(count("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3), 97_862);
    assert_eq!(count("3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -", 1), 218);
}

#[test]
fn a_fen_is_read_as_people_write_it() {
    for (written, meant) in [
        ("4k3/8/8/8/8/8/8/R3K3 w Q -", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
        ("  4k3/8/8/8/8/8/8/R3K3   B\r\n", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 3 0", "4k3/8/8/8/8/8/8/R3K3 w - - 3 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 131 90", "4k3/8/8/8/8/8/8/R3K3 w - - 131 90"),
        ("4k3/8/8/8/8/8/8/R3K3 w KQkq e6 0 1", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
        ("4k3/8/8/8/8/8/8/R5K1 w KQ – 0 1", "4k3/8/8/8/8/8/8/R5K1 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K2R w HA - bm O-O; id \"x\";", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7"),
        // No game reaches this check, which taking en passant would block.
        ("8/8/8/6k1/3pP3/8/8/K1B5 b - e3 0 7", "8/8/8/6k1/3pP3/8/8/K1B5 b - e3 0 7"),
    ] {
        assert_eq!(position(&chess(written, "")), meant);
    }
}

#[test]
fn a_bad_fen_names_its_cause() {
    for (fen, cause) in [
        ("", "one to six fields"),
        ("8/8/8 w", "3 ranks"),
        ("4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares"),
        ("4k3/8/8/3X4/8/8/8/4K3 w", "rank 5 has `X`"),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "pawn on a8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "9 pawns"),
        ("8/8/8/8/8/8/4k3/4K3 w", "next to each other"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, but it is White's move"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side to move is `x`"),
        ("4k3/8/8/8/8/8/8/4K3 w Z", "castling field has `Z`"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant square is `e9`"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "half-move count is `-1`"),
    ] {
        let error = Chess::default().parse_position(fen).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

const BUSY: &str = "1n2k3/P7/8/3pP3/1B6/2p3N1/1P1N4/R3K2R w KQ d6";

#[test]
fn moves_are_read_in_many_forms_and_written_in_two() {
    for (forms, text, name) in [
        ("O-O 0-0 o-o О-О e1g1 e1h1", "e1g1", "O-O"),
        ("O-O-O 0–0–0+ e1c1", "e1c1", "O-O-O"),
        ("exd6 ed6 exd6e.p. e5:d6 E5D6", "e5d6", "exd6"),
        ("axb8=Q+ axb8Q ab8(Q) a7b8q", "a7b8q", "axb8=Q+"),
        ("a8=N a8n", "a7a8n", "a8=N"),
        ("Nge4 N3e4 Ng3-e4 nge4 ♘ge4 Кgе4 Nge4!?", "g3e4", "Nge4"),
        ("bxc3 bc3", "b2c3", "bxc3"),
        ("Bxc3 С:с3", "b4c3", "Bxc3"),
        ("bc5", "b4c5", "Bc5"),
        ("Kf1 Крf1 e1f1", "e1f1", "Kf1"),
    ] {
        for form in forms.split(' ') {
            let played = chess(BUSY, form);
            assert_eq!((played.texts(0)[0].as_str(), played.names(0)[0].as_str()), (text, name), "{form}");
        }
    }
    assert_eq!(chess("1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1").names(0), ["Qh4e1"]);
    assert_eq!(chess("1k6/8/8/R7/8/8/8/R6K w", "a1a3").names(0), ["R1a3"]);
}

#[test]
fn a_bad_move_names_its_cause() {
    for (text, cause) in [
        ("Ne4", "could be Nde4 or Nge4"),
        ("a8", "could be a8=Q or"),
        ("d6", "no pawn can"),
        ("Qd1", "no queen can"),
        ("Ba3=Q", "no bishop can"),
        ("e2e4", "no legal move from e2 to e4"),
        ("hello", "not a chess move"),
    ] {
        let error = chess(BUSY, "").play_text(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn chess960_castles_by_taking_the_rook() {
    let played = game(Chess::chess960(0), "rk2r3/1p2p3/8/8/8/8/8/1R1K1R1R w FQkq -", "O-O");
    assert_eq!(
        (played.texts(0)[0].as_str(), position(&played).as_str()),
        ("d1f1", "rk2r3/1p2p3/8/8/8/8/8/1R3RKR b kq - 1 1")
    );
    assert!(played.game().position_text(&played.states()[0]).contains(" FQkq "));
    assert!(position(&game(Chess::chess960(0), "", "")).starts_with("bbqnnrkr/"));
}

#[test]
fn every_way_to_end_is_known() {
    let shuffle = "Nf6 Nf3 Ng8 Ng1";
    for (fen, moves, end) in [
        ("", "f3 e5 g4 Qh4", "0-1 checkmate"),
        ("k7/8/8/1Q6/8/8/8/K7 w", "Qb6", "1/2-1/2 stalemate"),
        // The first of the three follows a double step, whose en-passant square makes no difference.
        ("", &format!("e4 {shuffle} {shuffle}"), "1/2-1/2 repetition"),
        ("", &format!("e4 {shuffle}"), ""),
        ("4k1n1/8/8/8/3p4/8/4P3/4K1N1 w", &format!("e4 {shuffle} {shuffle}"), ""),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2", "1/2-1/2 fifty-moves"),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8", "1-0 checkmate"),
        ("k7/8/1K6/8/8/8/8/7N w", "", "1/2-1/2 insufficient-material"),
        ("k1b5/8/1K6/8/8/8/8/5B2 w", "", "1/2-1/2 insufficient-material"),
        ("kb6/8/1K6/8/8/8/8/5B2 w", "", ""),
        ("kn6/8/1K6/8/8/8/8/7N w", "", ""),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", "", "1/2-1/2 dead-position"),
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", "", ""),
    ] {
        assert_eq!(ending(&chess(fen, moves)), end, "{fen} {moves}");
    }
}

#[test]
fn the_classic_terms_have_their_hand_set_weights() {
    let theme = |fen, name| {
        let (guide, game) = (guide("classic"), chess(fen, ""));
        let themes = guide.weights().unwrap().by_theme(&guide, game.game(), game.state());
        themes.into_iter().find(|&(theme, _)| theme == name).unwrap().1
    };
    for (fen, name, worth) in [
        ("4k3/pp6/8/8/8/8/PPP5/RNBQK3 w", "material", 2_100),
        ("4k3/pp6/8/8/8/8/PPP5/RNBQK3 b", "material", -2_100),
        ("1nn1k3/pp6/8/8/8/8/PP6/2B1KB2 w", "bishop-pair", 33),
        ("3qk3/8/8/8/8/8/5PPP/3Q2K1 w", "king-shelter", 50),
        ("r2rk3/8/8/8/8/8/5PPP/R2R2K1 w", "king-shelter", 15),
        ("4k3/ppp5/8/8/8/8/PP4P1/4K3 w", "pawn-structure", -25),
        ("rr2k3/pp1p4/8/8/8/8/PP6/2RR2K1 w", "rooks", 15),
        ("rr4k1/ppRR4/8/8/8/8/PP6/6K1 w", "rooks", 70),
        ("4k3/8/8/2p5/1N6/8/P7/R3K3 w", "hanging-pieces", -25),
        ("4k3/8/8/2p5/1N1N4/8/P7/R3K3 w", "hanging-pieces", -100),
        ("4k3/8/8/2p3p1/1N1N3B/8/P7/R3K3 w", "hanging-pieces", -300),
    ] {
        assert_eq!(theme(fen, name), worth, "{name} in {fen}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_evaluation_does_not_know_which_colour_it_is(seed: u64, plies in 0..250usize, school in "terms|classic|tables") {
        let fen = position(&random_game(Chess::default(), seed, plies));
        let swap = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        let board: String = fen.split(' ').next().unwrap().split('/').rev().collect::<Vec<_>>().join("/").chars().map(swap).collect();
        let mirrored = format!("{board} {}", if fen.contains(" w ") { "b" } else { "w" });
        let [value, other] = [fen, mirrored].map(|fen| {
            let (mut guide, game) = (guide(&school), chess(&fen, ""));
            guide.prepare(game.game(), game.state());
            guide.evaluate(game.game(), game.state(), &mut Vec::new())
        });
        prop_assert_eq!(value, other);
    }

    #[test]
    fn the_guide_lists_every_legal_move(seed: u64, plies in 0..250usize) {
        let (game, guide, mut listed) = (random_game(Chess::chess960(seed as u32), seed, plies), guide("classic"), Vec::new());
        guide.noisy(game.game(), game.state(), &mut listed);
        guide.quiet(game.game(), game.state(), &mut listed);
        prop_assert_eq!(listed.len(), game.game().count_moves(game.state(), &mut Vec::new()));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_damaged_fen_is_refused_or_playable(edits in proptest::collection::vec((0..64usize, "[1-8kqrbnpKQRBNPa-h/ ;-]|\\PC"), 1..4)) {
        let mut letters: Vec<String> = "r3k2r/1P6/5n2/3pP3/1b6/2N2Q2/6p1/R3K2R w KQkq d6 0 1".chars().map(String::from).collect();
        for (place, letter) in edits {
            letters[place % 52] = letter;
        }
        let rules = Chess::default();
        if let Ok(state) = rules.parse_position(&letters.concat()) {
            prop_assert_eq!(rules.parse_position(&rules.position_text(&state)).map(|read| perft(&rules, &read, 2, 0)), Ok(perft(&rules, &state, 2, 0)));
        }
    }
}
