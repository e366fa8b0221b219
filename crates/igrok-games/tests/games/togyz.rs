use igrok::{Game, Notation, Rng, Seat, contract, perft};
use igrok_games::togyz::{Bestemshe, Position, Sowing, SowingGuide, Togyz};
use proptest::prelude::*;

use crate::{ending, game, position, seeded};

#[test]
fn both_games_keep_the_contract() {
    assert_eq!(contract::check(&Togyz::default(), &SowingGuide::default(), 60, 1), Ok(()));
    assert_eq!(contract::check(&Bestemshe::default(), &SowingGuide::default(), 200, 1), Ok(()));
}

#[test]
fn the_start_has_its_known_moves_and_counts() {
    let (rules, start) = (Togyz::default(), Togyz::default().start());
    let moves: Vec<String> =
        game(rules, "", "").moves().into_iter().map(|mv| rules.move_text(&start, mv)).collect();
    assert_eq!(moves.join(" "), "19 21 32 43 54 65 76 87 98");
    assert_eq!([1, 2, 3, 6].map(|depth| perft(&rules, &start, depth, 0)), [9, 73, 613, 360_035]);
    assert_eq!(perft(&rules, &start, 7, 1), 3_003_052);
}

/// The rules, stone by stone. Pits are in sowing order from White's first, and tuzdyks are numbers or 0.
fn sow(pits: &mut [u8], kazans: &mut [u8; 2], tuzdyks: &mut [usize; 2], mover: usize, from: usize) {
    let size = pits.len() / 2;
    let mut at = mover * size + from;
    let hand = (pits[at] - 1).max(1);
    pits[at] -= hand;
    for _ in 0..hand {
        at = (at + 1) % (2 * size);
        let owner = 1 - at / size;
        *(if tuzdyks[owner] == at % size + 1 { &mut kazans[owner] } else { &mut pits[at] }) += 1;
    }
    let number = at % size + 1;
    let makes_tuzdyk =
        size == 9 && pits[at] == 3 && tuzdyks[mover] == 0 && number != 9 && number != tuzdyks[1 - mover];
    if at / size != mover && (makes_tuzdyk || pits[at].is_multiple_of(2)) {
        kazans[mover] += std::mem::take(&mut pits[at]);
        tuzdyks[mover] = if makes_tuzdyk { number } else { tuzdyks[mover] };
    }
}

fn text(pits: &[u8], kazans: [u8; 2], tuzdyks: [usize; 2], mover: usize) -> String {
    let rows: Vec<String> = pits
        .chunks(pits.len() / 2)
        .map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
        .collect();
    let [white, black] = tuzdyks.map(|pit| if pit == 0 { "-".to_owned() } else { pit.to_string() });
    format!("{} {} {} {white} {black} {}", rows.join("/"), kazans[0], kazans[1], ["w", "b"][mover])
}

/// Checks every move of a random position, in which one heap may hold nearly all the stones.
fn check_sowing<const PITS: usize>(seed: u64) {
    use igrok::Guide;
    let (rules, mut rng) = (Sowing::<PITS>::default(), Rng::new(seed));
    let mut tuzdyks = [0, 0].map(|_| if PITS == 9 && rng.chance(0.5) { 1 + rng.below(8) } else { 0 });
    tuzdyks[1] *= usize::from(tuzdyks[0] != tuzdyks[1]);
    let open: Vec<usize> = (0..2 * PITS).filter(|at| tuzdyks[1 - at / PITS] != at % PITS + 1).collect();
    let (kazans, mover) = ([0, 0].map(|_| rng.below(PITS * 2) as u8), rng.below(2));
    let (mut pits, heap, share) = (vec![0; 2 * PITS], rng.pick(&open).unwrap(), rng.below(11) as f64 / 10.0);
    for _ in usize::from(kazans[0] + kazans[1])..2 * PITS * PITS {
        pits[if rng.chance(share) { heap } else { rng.pick(&open).unwrap() }] += 1;
    }
    let start = game(rules, &text(&pits, kazans, tuzdyks, mover), "");
    let mut noisy = Vec::new();
    let guide = SowingGuide::<PITS>::default();
    guide.noisy(&rules, start.state(), &mut noisy);
    for mv in start.moves() {
        let (mut pits, mut kazans, mut tuzdyks, mut after) = (pits.clone(), kazans, tuzdyks, start.clone());
        sow(&mut pits, &mut kazans, &mut tuzdyks, mover, usize::from(mv.number()) - 1);
        after.play(mv).unwrap();
        assert_eq!(
            position(&after),
            text(&pits, kazans, tuzdyks, 1 - mover),
            "{mv:?} from {}",
            position(&start)
        );
        assert_eq!(noisy.contains(&mv), guide.is_noisy(&rules, start.state(), mv));
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn sowing_equals_sowing_stone_by_stone(seed: u64) {
        check_sowing::<9>(seed);
        check_sowing::<5>(seed);
    }

    #[test]
    fn no_text_panics(text in "[0-9,/ SNtwbx()a-i-]{0,60}|\\PC{0,12}") {
        let rules = Togyz::default();
        prop_assert!(rules.parse_position(&text).is_err());
        prop_assert!(rules.parse_move(&rules.start(), &text).is_err() || text.trim().len() <= 8);
    }
}

#[test]
fn games_end_as_the_rules_say() {
    let end = |position, moves| {
        let played = game(Togyz::default(), position, moves);
        (ending(&played), played.game().payoff(played.state(), Seat(0)))
    };
    assert_eq!(end("", "98 22 87 12 76 25 65 13 93 25 54"), ("1-0 kazan".to_owned(), 78));
    // The mover sows the opponent's 82nd stone into the opponent's tuzdyk.
    assert_eq!(end("0,0,1,0,0,0,0,0,5/3,0,0,0,0,0,0,0,0 72 81 - 4 w", "3"), ("0-1 kazan".to_owned(), -10));
    // Emptying one's own row does not end the game, and at atsyrau the stones left are counted.
    let last_stone = "0,0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0,5 80 76 - - w";
    assert_eq!(end(last_stone, "91").0, "");
    assert_eq!(end(last_stone, "91 94").0, "");
    assert_eq!(end(last_stone, "91 12"), ("0-1 atsyrau".to_owned(), -2));
    assert_eq!(
        end("0,0,0,0,0,0,0,0,1/1,0,0,0,0,0,0,0,0 79 81 - - w", "91"),
        ("1/2-1/2 even-kazans".to_owned(), 0)
    );
    assert_eq!(ending(&game(Bestemshe::default(), "0,0,0,0,1/1,0,0,0,2 24 22 - - w", "5")), "1-0 kazan");
}

#[test]
fn at_the_third_occurrence_each_side_keeps_its_row() {
    for (kazans, result) in [("80 80", "1/2-1/2 repetition"), ("79 81", "0-1 repetition")] {
        let mut played =
            game(Togyz::default(), &format!("1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 {kazans} - - w"), "");
        while played.ending().is_none() {
            played.play(*played.moves().last().unwrap()).unwrap();
        }
        assert_eq!((ending(&played).as_str(), played.steps().len()), (result, 36));
    }
}

#[test]
fn other_programs_positions_and_moves_are_read() {
    let read = |text| position(&game(Togyz::default(), text, ""));
    let ours = "1,12,12,12,12,3,1,13,12/12,0,11,11,11,1,9,1,2 22 4 - - b";
    assert_eq!(read("1,12,12,12,12,3,1,13,12/12,0,11,11,11,1,9,1,2 22 4 - - 1"), ours);
    assert_eq!(read(" 1, 12, 12,12,12,3,1,13,12 / 12,0,11,11,11,1,9,1,2  22 4 – – B\r"), ours);
    assert_eq!(
        read("13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4"),
        "12,2,13,13,0,3,12,12,1/12,12,0,1,2,3,12,2,13 22 15 - 5 w"
    );
    let after: Vec<Position<9>> = ["6 9", "65 98", "65(10) 9-8(0)", "f1e2 a2h1"]
        .map(|moves| *game(Togyz::default(), "", moves).state())
        .to_vec();
    assert!(after.iter().all(|state| *state == after[0]));
    for mark in ["77x", "77X", "77х", "77Х", "77", "7"] {
        assert_eq!(game(Togyz::default(), "", &format!("76 98 89 {mark}")).texts(3), ["77x"]);
    }
}

#[test]
fn a_bad_position_or_move_names_its_cause() {
    let rules = Togyz::default();
    for (text, cause) in [
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 w", "six fields"),
        ("9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 9 0 - - w", "White's row has 8 pits"),
        ("9,9,9,9,9,9,9,9,9/9,9,-9,9,9,9,9,9,9 0 0 - - w", "Black's pit 3 is `-9`"),
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 255 1 - - w", "418 stones, not 162"),
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,0 9 0 9 - w", "cannot be pit 9"),
        ("0,9,9,9,9,9,9,9,9/0,9,9,9,9,9,9,9,9 9 9 1 1 w", "both be pit 1"),
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 - 4 w", "White's pit 4, must be empty"),
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 - - x", "side to move is `x`"),
    ] {
        let error = rules.parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for (text, cause) in [
        ("0", "no pit 0"),
        ("6", "pit 6 is empty"),
        ("12", "lands in pit 1, not 2"),
        ("98x", "makes none"),
        ("98(12)", "holds 0, not 12"),
        ("e4", "as in 7 or 76"),
    ] {
        let error = game(rules, "", "76").play_text(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
