//! Tests on outside data, in the folder that `IGROK_CORPUS` names.

use serde_json::Value;

use crate::*;

/// The file says which classes are empty, each as terms that may have a minus for "not".
fn is_empty(class: &Value) -> String {
    let terms = class.as_array().unwrap().iter().map(|term| term.as_str().unwrap().replace('-', "not "));
    format!("not ({})", terms.collect::<Vec<_>>().join(" and "))
}

#[test]
#[ignore = "needs the corpus"]
fn carrolls_sorites_are_proved_and_their_conclusions_found() {
    let path = format!("{}/reason/carroll_sorites.jsonl", std::env::var("IGROK_CORPUS").unwrap());
    let rows = std::fs::read_to_string(path).unwrap();
    assert_eq!(rows.lines().count(), 57);
    for row in rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let terms: Vec<_> = row["terms"].as_object().unwrap().keys().cloned().collect();
        let solve = |clues: &[String], aim: &str| {
            let clues: String = clues.iter().map(|clue| format!("  clue: {clue}\n")).collect();
            let text = format!("puzzle p:\n  choose {}\n{clues}{aim}", terms.join(", "));
            parse(&text).solve_puzzle("p", &[]).unwrap()
        };
        let premises: Vec<_> = row["premises_empty"].as_array().unwrap().iter().map(is_empty).collect();
        let aim = format!("  prove: {}", is_empty(&row["conclusion_empty"]));
        assert!(solve(&premises, &aim).proved[0].1, "{row}");
        assert!(solve(&solve(&premises, "").conclusions, &aim).proved[0].1, "{row}");
    }
}
