use igrok_reason::odds::{self, Roll};

use crate::*;

#[test]
fn two_shots_do_not_add_up() {
    let total = odds::total(0.9, 1.0, 0.9);
    assert_eq!(format!("{:.4} {:.4}", total.probability, total.posterior.unwrap()), "0.9900 0.9091");
    assert_eq!(odds::total(0.5, 0.0, 0.0).posterior, None);
}

#[test]
fn ten_even_stages_are_hard() {
    let ten = odds::stages(10, 0.5);
    assert_eq!(format!("{:.3} {:.1}", 100.0 * ten.probability, 100.0 * ten.even_chance), "0.098 93.3");
    assert_eq!((ten.with_restarts, ten.with_checkpoints), (2046.0, 20.0));
    assert_eq!(
        (odds::stages(3, 1.0).with_restarts, odds::stages(3, 0.0).with_restarts),
        (3.0, f64::INFINITY)
    );
}

#[test]
fn dice_have_exact_chances() {
    for (text, chance) in [
        ("3d6+2>=12", "5/8"),
        ("2к6 = 7", "1/6"),
        ("d20 > 2d6", "13/20"),
        ("d4 - d4 ≠ 0", "3/4"),
        ("d% < 6", "1/20"),
        ("d6>6", "0"),
        ("30d6=30", "1/221073919720733357899776"),
    ] {
        assert_eq!(Roll::parse(text).unwrap().chance().unwrap().to_string(), chance, "{text}");
    }
    let roll = Roll::parse("2d3-1").unwrap();
    let rows: Vec<_> =
        roll.distribution().iter().map(|(total, chance, _)| format!("{total}:{chance}")).collect();
    assert_eq!((rows.join(" ").as_str(), roll.mean()), ("1:1/9 2:2/9 3:1/3 4:2/9 5:1/9", 3.0));
}

#[test]
fn a_bad_roll_is_refused() {
    for (text, cause) in [
        ("", "a number is needed"),
        ("3d", "sides"),
        ("d0", "sides"),
        ("3d6>=", "a number is needed"),
        ("3d6*2", "no part"),
        ("1000000000d1000000000", "limit"),
        ("99999999999999999999", "limit"),
    ] {
        assert_says(&Roll::parse(text).unwrap_err(), &[cause]);
    }
}
