//! Chances too near 0 or 1 for a plain number. The values were worked out in exact fractions.

use serde_json::json;

use crate::{Folder, assert_has, assert_says};

#[test]
fn a_tiny_chance_does_not_become_zero() {
    let folder = Folder::new();
    assert_says(&folder.run("odds stages 2000 50%").out, &["8.71e-601%", "99.965%", "2.29626e602", "4000"]);
    assert_has(&folder.json("odds stages 2000 50%"), json!({ "log10_probability": -602.05999132796 }));
    assert_says(&folder.run("odds stages 3 0").out, &[": 0%", "∞", "∞"]);
    assert_says(&folder.run("odds total 1e-200 1e-200 0").out, &["1e-400 (1e-398%)", "1 (100%)"]);
    assert_says(&folder.run("odds dice 200d100=200").out, &["Chance: 1e-398%"]);
    assert_says(&folder.run("odds stages 2 1e-400").err, &["P `1e-400`", "at least"]);
}

#[test]
fn a_chance_near_one_keeps_its_digits() {
    let folder = Folder::new();
    assert_has(&folder.json("odds stages 10 0.999999999999"), json!({ "with_restarts": 10.000000000055 }));
    assert_has(&folder.json("odds stages 1000000000 99.9999999%"), json!({ "probability": 0.3678794409875 }));
    assert_has(&folder.json("odds stages 1 0.999999999999999"), json!({ "probability": 0.999999999999999 }));
    assert_says(&folder.run("odds stages 10 0.99999999999999999999").out, &["(100 - 1e-17)%", ": 10\n"]);
    assert_says(&folder.run("odds stages 3 999999/1000000").out, &["99.9997%"]);
    assert_says(&folder.run("odds stages 3 1").out, &[": 100%"]);
    assert_says(&folder.run("odds dice 30d6>30").out, &["Chance: (100 - 4.52e-22)%"]);
    assert_says(&folder.run("odds stages 2 1.00000000000000000001").err, &["from 0 to 1"]);
}
