//! Positions whose point a coach would state at once.

use igrok::History;
use igrok::explain::{Coach, Judgement, Language, Messages, Verdict};
use igrok::player::{Player, Request};
use igrok_games::Kit;
use igrok_games::chess::Chess;
use igrok_games::draughts::Draughts;
use igrok_games::gomoku::Gomoku;
use igrok_games::othello::Othello;
use igrok_games::togyz::Togyz;

use crate::people::guide;
use crate::{game, rules, searcher};

const NODES: u64 = 100_000;

/// Checks the reasons for the best move, or else against the given one. The first has the motif.
#[track_caller]
fn check<G: Kit>(rules: G, position: &str, mv: &str, motif: &str, words: &[&str]) {
    let (history, guide, mut player) =
        (game(rules.clone(), position, ""), guide(&rules), searcher(&rules, ""));
    let choice = player.choose(&history, &Request::nodes(NODES)).unwrap();
    let mut coach = Coach::new(&mut player, &guide, Request::nodes(NODES));
    let reasons = match mv {
        "" => coach.explain(&history, &choice),
        _ => coach.judge(&history, rules.parse_move(history.state(), mv).unwrap()).unwrap().unwrap().reasons,
    };
    let messages = Messages::for_game(Language::English, &rules);
    let text = reasons.iter().map(|reason| messages.reason(&history, reason)).collect::<Vec<_>>().join(" ");
    assert_eq!(reasons[0].motif.as_ref().map(|motif| motif.name), Some(motif), "{text}");
    assert!(words.iter().all(|words| text.contains(words)), "{text}");
}

#[test]
fn a_dead_draw_is_named_and_not_what_falls_in_it() {
    let check = |position, mv, motif, words| check(Chess::default(), position, mv, motif, &[words]);
    let corner = "since the king holds the corner";
    check("8/8/4k3/7P/8/8/2B5/6K1 b", "", "saving-draw", corner);
    check("k7/P7/8/8/8/4B3/8/4K3 b", "", "saving-draw", corner);
    check("7k/8/8/7P/8/8/2B5/6K1 w", "", "drawn-ending", corner);
    check("8/8/4k3/8/8/8/R7/4K3 w - - 80 80", "", "drawn-ending", "the fifty-move rule");
    check(
        "8/8/4k3/8/8/8/R7/4K3 w - - 73 80",
        "Ra1",
        "mate",
        "Ra1 leads to a draw, since the fifty-move rule",
    );
}

#[test]
fn the_point_of_a_chess_move_comes_first() {
    let check = |position, mv, motif, words| check(Chess::default(), position, mv, motif, &[words]);
    let fork = "Qa4+ forks the king and the knight on e4";
    check("rnbqkb1r/pp2pp1p/3p2p1/2p5/4n3/2P2N1P/PP1PBPP1/RNBQK2R w KQkq", "", "fork", fork);
    check(
        "rn1q1kr1/3bb3/p7/3p1p2/RP1P1P1P/6n1/1B6/1N1BKQNR b K",
        "",
        "hanging-piece",
        "Nxf1 takes the queen",
    );
    check("8/4k2p/4P2p/8/1b4P1/2p4P/B2p2K1/3R4 b", "", "promotion", "one of the two queens");
    check(
        "6k1/3N1ppp/3bp3/3p4/8/4P2P/r4PP1/6K1 w",
        "Nb6",
        "back-rank-mate",
        "Nb6 allows mate on the back rank",
    );
    check("6k1/p4ppp/8/8/8/8/Q4PPP/3R2K1 w", "h3", "mate", "mate in one: 1. Rd8#");
    check("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", "stalemate", "Qg6 is stalemate");
    check(
        "r3k3/1pp2p2/p2p4/3Bp3/P3P1P1/3PBPq1/1P3RPr/Q5K1 b q",
        "Rh8",
        "mate-threat",
        "Rh8 misses Qh4, which threatens Rh1#",
    );
}

#[test]
fn the_point_of_a_sowing_names_pits_and_counts() {
    let opening = "12,12,11,11,11,0,2,11,1/1,12,12,12,1,3,4,13,13 10 10 - - b";
    check(Togyz::default(), opening, "71", "capture", &["odd", "reaches it", "tuzdyk"]);
    let ending = "2,1,1,5,4,1,0,6,0/0,0,4,2,1,0,1,2,2 61 69 6 7 w";
    check(Togyz::default(), ending, "84", "waiting-moves", &["waiting moves from"]);
}

#[test]
fn a_foul_is_called_by_its_name() {
    let words = ["h8 is a foul", "a double three", "g8-h8-i8", "h7-h8-h9"];
    check(rules::<Gomoku>("rule=renju"), "g8,i8,h7,h9/a1,c1,e1,o15 b", "h8", "foul", &words);
}

#[test]
fn a_lost_game_names_what_wins_it() {
    let words = ["The game is lost", "five in a row"];
    check(Gomoku::default(), "h8,i8,j8,k8/a1,c1,e1 w", "a15", "five", &words);
}

#[test]
fn a_trade_says_what_it_is_for() {
    check(Chess::default(), "4k3/8/4p3/3r4/8/8/3R1PPP/2B1K3 w", "Rxd5", "trade", &["ahead in material"]);
}

fn review(moves: &str) -> Vec<Judgement<igrok_games::chess::Move>> {
    let (history, mut judged) = (game(Chess::default(), "", moves), Vec::new());
    let (guide, mut player) = (guide(history.game()), searcher(history.game(), ""));
    let each = &mut |_, _: &History<Chess>, _, judgement: Option<_>| judged.extend(judgement);
    Coach::new(&mut player, &guide, Request::nodes(30_000)).review(&history, &mut |_| {}, each).unwrap();
    judged
}

#[test]
fn what_a_later_move_reveals_is_carried_back() {
    let opening =
        "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O Nd5 Nxd5 exd5 Nd4 Nxd4 exd4 c3 dxc3 dxc3 Bc5 Bd3 Bd6";
    let judged = review(&format!("{opening} Qh5 h6 Bxh6 g6 Bxg6 fxg6 Qxg6+ Kh8 Qg7#"));
    assert_eq!(judged[23].verdict, Verdict::Blunder);
}

#[test]
fn a_move_that_allows_a_short_mate_is_marked_in_a_lost_game_too() {
    let judged = &review("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#")[12];
    assert!(judged.verdict > Verdict::Good);
    assert_eq!(judged.reasons[0].motif.as_ref().unwrap().name, "smothered-mate");
}

#[test]
fn sound_gambits_get_no_mark() {
    for moves in [
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5",
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6 Qd2",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 b4",
    ] {
        assert!(review(moves).iter().all(|judged| judged.verdict == Verdict::Good), "{moves}");
    }
}

#[test]
fn a_review_finds_blunders_and_forgives_a_slower_win() {
    fn check<G: Kit>(rules: G, position: &str, moves: &str, mv: &str, verdict: Verdict, kind: &str) {
        let (history, guide) = (game(rules.clone(), position, moves), guide(&rules));
        let (mv, mut player) = (rules.parse_move(history.state(), mv).unwrap(), searcher(&rules, ""));
        let judged =
            Coach::new(&mut player, &guide, Request::nodes(30_000)).judge(&history, mv).unwrap().unwrap();
        assert_eq!(
            (judged.verdict, judged.reasons[0].kind.name()),
            (verdict, kind),
            "{position} {moves}: {judged:?}"
        );
    }
    check(Chess::default(), "", "e4 e5 Qh5 Nc6 Bc4", "Nf6", Verdict::Blunder, "allows-win");
    check(Chess::default(), "", "e4 e5 Nf3", "Qg5", Verdict::Blunder, "loses-material");
    check(Chess::default(), "6k1/8/6K1/8/8/8/8/R7 w", "", "Ra2", Verdict::Good, "missed-win");
    check(Gomoku::default(), "", "h8 h7 a1 i9 i8 h9 j8", "o1", Verdict::Blunder, "allows-win");
    check(Gomoku::default(), "h8,i8,j8,k8/a1,c1,e1,o15 b", "", "h9", Verdict::Good, "missed-win");
    check(
        rules::<Gomoku>("rule=renju"),
        "g8,i8,h7,h9/a1,c1,e1,o15 b",
        "",
        "h8",
        Verdict::Blunder,
        "allows-win",
    );
    check(
        Togyz::default(),
        "1,1,1,1,1,1,1,1,4/1,1,35,1,1,1,1,1,8 50 50 - - w",
        "",
        "1",
        Verdict::Blunder,
        "missed-win",
    );
    check(
        Togyz::default(),
        "9,9,9,1,0,0,0,0,2/3,1,0,0,0,0,0,0,0 80 48 - - w",
        "",
        "4",
        Verdict::Good,
        "missed-win",
    );
}

#[test]
fn a_reason_claims_no_more_than_its_move_does() {
    let three = "j10k12j13k13i11l12h12k9k11";
    check(Gomoku::default(), three, "m11", "open-three", &["makes the open three"]);
    let open_four = "j8i7l8i8i6j7k7k6h9l6h10g11i10l5m4l4l3g8j10g10g9i9l10k10h12h11i11k9f8";
    check(Gomoku::default(), open_four, "e7", "five", &["The game is lost", "j12"]);
    let attacked = "r2qk2r/1bp3bp/2n1pPp1/1p3nB1/3P4/1B3N2/1P3PPP/RN1Q1RK1 b kq";
    check(Chess::default(), attacked, "Bxf6", "capture", &["the pawn on f6"]);
}

#[test]
fn a_stone_that_builds_and_cuts_is_said_to_do_both() {
    let words = ["attacks and defends at once", "j8-i9", "i7-i8"];
    check(Gomoku::default(), "j8i7l8i8", "", "building", &words);
}

#[test]
fn the_point_of_a_draughts_move_comes_first() {
    let russian = |position, mv, motif, words| check(Draughts::RUSSIAN, position, mv, motif, &[words]);
    russian("W:Wb2,c3,d4:Bb6,f6,a7", "", "shot", "giving 1 to take 2");
    let chain = ["b6:d8:g5:", "takes the pieces on c7, f6 and f4"];
    check(Draughts::RUSSIAN, "W:Wb6,h2,a1,c1:Bc7,f6,f4,a7,h8,h6,a5,b8", "", "capture", &chain);
    russian("W:Wc7,a1,c1,g1:Bh6,h8,a5,a7", "", "crowning", "makes a king");
}

#[test]
fn the_point_of_an_othello_move_comes_first() {
    let opening = crate::position(&game(Othello, "", "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1"));
    check(Othello, &opening, "b7", "x-square", &["empty corner a8"]);
}
