use igrok::{Game, History, Notation, Rng, Seat, Turn, contract};
use igrok_games::Kit;
use igrok_games::domino::{Domino, DominoGuide};
use igrok_games::record::{Reader, Record};

use crate::{ending, game, position, rules};

/// The hand that Pervin recorded, with the machine in seat 0.
const DEAL: &str = "00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66 0";
const VIEW: &str = "00,04,11,12,26,36,56/?/?/? 0";
const MOVES: &str = "1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6 6>2 2>0 0>6 6>1 1>2 pass 2>5 5>3 3>6";

/// The recorded hand after so many moves.
fn recorded(settings: &str, start: &str, moves: usize) -> History<Domino> {
    game(rules(settings), start, &MOVES.split(' ').take(moves).collect::<Vec<_>>().join(" "))
}

fn dealt(settings: &str, seed: u64) -> History<Domino> {
    Domino::opening(&History::new(rules(settings)), &mut Rng::new(seed)).unwrap()
}

fn texts(history: &History<Domino>) -> Vec<String> {
    history.moves().into_iter().map(|mv| history.game().move_text(history.state(), mv)).collect()
}

#[test]
fn the_contract_holds() {
    for (settings, games) in [
        ("", 12),
        ("rules=latin,lead=double", 8),
        ("play=match,target=60,eggs=carry,small=hang,lead=until-score,blank=25,sixes=50", 2),
        ("rules=latin,play=match,target=80", 2),
    ] {
        contract::check(&rules::<Domino>(settings), &DominoGuide::default(), games, 1).unwrap();
    }
}

#[test]
fn the_recorded_hand_is_a_fish_at_40_against_24() {
    for (settings, points) in [("", 40), ("rules=latin", 64), ("fish=all", 64)] {
        let hand = recorded(settings, DEAL, 17);
        assert_eq!(ending(&hand), "1-0 fish");
        assert_eq!(hand.game().reckoning(hand.state()).unwrap().pips, [24, 40]);
        assert_eq!(hand.game().payoff(hand.state(), Seat(3)), -points);
    }
    assert_eq!(texts(&recorded("", DEAL, 6)), ["6>0", "6>4", "4>6"]);
    assert_eq!(texts(&recorded("", DEAL, 13)), ["pass"]);
    // Seen from the machine's seat alone, it is won in every deal.
    assert_eq!(ending(&recorded("", VIEW, 17)), "1-0 fish");
}

#[test]
fn a_record_reads_back_even_if_it_opens_with_a_tile_that_looks_like_a_result() {
    let hand = game(Domino::latin(), &DEAL.replace(" 0", " 1"), "0-1 06 1>4");
    let text = Record::of(&hand).to_string();
    let record = Reader::new(text.as_bytes()).unwrap().next().unwrap();
    let (read, error) = record.replay(Domino::recognise(&record).unwrap());
    assert_eq!((read.game(), read.state(), error), (hand.game(), hand.state(), None));
}

#[test]
fn what_cannot_have_happened_is_refused() {
    let before = |moves: usize| position(&recorded("", VIEW, moves));
    for (text, cause) in [
        (before(4) + " 4>1", "move 5, `4>1`: 1-4 is already on the table, since move 4"),
        (before(4) + " 5>5", "move 5, `5>5`: seat 0 does not hold 5-5"),
        (before(4) + " pass", "move 5, `pass`: seat 0 cannot pass, holding 0-4"),
        (before(1) + " 1>2", "move 2, `1>2`: 1-2 is in another hand"),
        (before(1) + " 3>4", "move 2, `3>4`: no end shows 3"),
        (before(6) + " 4-6", "move 7, `4-6`: 4-6 fits both ends"),
        (before(16) + " 6>3 3>2", "move 18, `3>2`: seat 1 cannot hold 2-3: it passed on 2 at move 14"),
        (before(1) + " pass pass pass", "move 4, `pass`: seat 3 cannot pass"),
        (before(17) + " pass", "move 18, `pass`: the game is already over"),
        (format!("{VIEW}! 2-6"), "move 1, `2-6`: the hand must open with 1-1"),
        (VIEW.replace(" 0", " 1!"), "seat 1 must open with 1-1"),
        (DEAL.replace("01,", "00,"), "seat 1's hand: 0-0 is dealt twice"),
        (DEAL.replace(",66", ""), "seat 3's hand: a hand as dealt has 7 tiles, not 6"),
        (DEAL.replace("66", "67"), "`67` is not a tile"),
        (format!("{VIEW} score=1:2"), "only a match has a score"),
        ("?/?/? 0".to_owned(), "4 hands"),
        ("?/?/?/? 4".to_owned(), "the leader `4`"),
    ] {
        let error = Domino::default().parse_position(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn any_history_that_a_view_allows_has_a_deal() {
    for seed in 0..40 {
        let (rng, start) = (&mut Rng::new(seed), ["?/?/?/? 2", VIEW][seed as usize % 2]);
        let mut hand =
            game(rules::<Domino>(["", "", "play=match,target=1,threshold=0"][seed as usize % 3]), start, "");
        while hand.turn() != Turn::Over && hand.steps().len() < 70 {
            hand.play(hand.random_move(rng).unwrap()).unwrap();
            // Reading a deal's text replays its moves with every hand known.
            for state in [*hand.state(), hand.game().sample(hand.state(), rng)] {
                assert_eq!(hand.game().parse_position(&hand.game().position_text(&state)), Ok(state));
            }
        }
    }
}

#[test]
fn kozel_redeals_long_suits_and_many_doubles() {
    let deal = |settings: &str, first: &str| {
        let first: Vec<&str> = first.split(',').collect();
        let rest = DEAL[..DEAL.len() - 2].split([',', '/']).filter(|tile| !first.contains(tile));
        let moves: Vec<String> = first.iter().copied().chain(rest).map(|tile| format!("d{tile}")).collect();
        game(rules::<Domino>(settings), "", &moves.join(" ")).turn()
    };
    let (suit, doubles, plays) = ("01,02,03,04,05,06,66", "00,11,22,33,44,56,46", Turn::Seat(Seat(0)));
    assert_eq!([deal("", suit), deal("", doubles), deal("redeal=suit", suit)], [Turn::Chance; 3]);
    assert_eq!([deal("redeal=suit", doubles), deal("rules=latin", suit)], [plays; 2]);
    assert_eq!(deal("", "00,11,22,33,01,02,03"), plays);
    for seed in 0..8 {
        assert_eq!(texts(&dealt("play=match", seed)), ["1-1"]);
        assert_eq!(texts(&dealt("rules=latin,lead=double", seed)), ["6-6"]);
    }
}

#[test]
fn a_match_is_scored_by_the_table_s_rules() {
    // The scores after the recorded hand, and how the text of the next hand ends.
    for (settings, sheet, scores, next) in [
        ("", "", [0, 40], " 0 dealing score=0:40"),
        ("score=credits", "score=5:7", [45, 7], " 0 dealing score=45:7"),
        ("rules=latin", "score=5:7", [69, 7], " 0 dealing score=69:7"),
        ("threshold=41,lead=until-score", "", [0, 0], " 0! dealing"),
        ("threshold=41", "score=0:1", [0, 41], " 0 dealing score=0:41"),
        ("threshold=41,small=hang", "hanging=3:4", [0, 0], " 0 dealing hanging=0:44"),
        ("small=hang,eggs=carry", "hanging=3:4 eggs=10", [0, 54], " 0 dealing score=0:54"),
    ] {
        let mut hand = recorded(&format!("play=match,{settings}"), &format!("{DEAL} {sheet}"), 17);
        assert_eq!(hand.game().scores(hand.state()), scores, "{settings}");
        assert_eq!(hand.game().view(hand.state(), Seat(1)), *hand.state());
        hand.play_text("d00").unwrap();
        assert_eq!(position(&hand), format!("00/-/-/-{next}"), "{settings}");
    }
    assert_eq!(ending(&recorded("play=match", &format!("{DEAL} score=100:61"), 17)), "1-0 goat");
    assert_eq!(ending(&recorded("play=match", &format!("{DEAL} score=100:60"), 17)), "");
    assert_eq!(ending(&recorded("play=match,rules=latin", &format!("{DEAL} score=136:9"), 17)), "1-0 target");
}

#[test]
fn lone_doubles_tied_fishes_and_next_leads_follow_the_settings() {
    let mut met = [0; 4];
    for seed in 0..1_500 {
        let (mut hand, rng) = (dealt("rules=latin", seed), &mut Rng::new(seed));
        while let Some(mv) = hand.random_move(rng) {
            hand.play(mv).unwrap();
        }
        let (text, end) = (position(&hand), *hand.state());
        let (reckoning, last) = (hand.game().reckoning(&end).unwrap(), end.line().last().unwrap().seat);
        let next = |settings: &str| game(rules::<Domino>(&format!("play=match,{settings}")), &text, "d00");
        if reckoning.winner.is_none() {
            assert_eq!(next("rules=latin").state().leader(), end.leader());
            assert!(position(&next("eggs=carry")).ends_with(&format!("eggs={}", 2 * reckoning.pips[0])));
            met[0] += 1;
        } else if reckoning.winner != Some(hand.game().team(last)) {
            assert_eq!(next("rules=latin").state().leader(), Seat((last.0 + 1) % 4));
            assert_eq!(next("target=999").state().leader(), last);
            met[1] += 1;
        }
        let special = game(rules::<Domino>("blank=25,sixes=50"), &text, "");
        let extra = |seat| match end.hand(Seat(seat)).iter().map(|tile| tile.pips()).collect::<Vec<_>>()[..] {
            [0] => 25,
            [12] => 38,
            [0, 12] => 63,
            _ => 0,
        };
        let pips = [0, 1].map(|team| reckoning.pips[usize::from(team)] + extra(team) + extra(team + 2));
        assert_eq!(special.game().reckoning(special.state()).unwrap().pips, pips);
        (met[2], met[3]) = (met[2] + i32::from(extra(0) == 25), met[3] + i32::from(extra(0) == 38));
    }
    assert!(!met.contains(&0), "{met:?}");
}
