//! Tests on outside data, in the folder that `IGROK_CORPUS` names.

use std::collections::{BTreeSet, HashMap};

use igrok_reason::beetle::{Maze, Rule};
use serde_json::Value;

use crate::*;

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/reason/{name}", std::env::var("IGROK_CORPUS").unwrap())).unwrap()
}

/// The file says which classes are empty, each as terms that may have a minus for "not".
fn is_empty(class: &Value) -> String {
    let terms = class.as_array().unwrap().iter().map(|term| term.as_str().unwrap().replace('-', "not "));
    format!("not ({})", terms.collect::<Vec<_>>().join(" and "))
}

#[test]
#[ignore = "needs the corpus"]
fn carrolls_sorites_are_proved_and_their_conclusions_found() {
    let rows = read("carroll_sorites.jsonl");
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

#[test]
#[ignore = "needs the corpus"]
fn record_mazes_take_their_known_steps() {
    let steps = |name, rule| beetle::steps(&Maze::parse(&read(name), rule).unwrap(), 0);
    assert_eq!(steps("beetle_228345.txt", Rule::Classic), 228_345);
    assert_eq!(steps("buglab_dm999_map.txt", Rule::Buglab), 3_526_552);
}

/// The fewest questions, summed over a set of things, that any tree needs. Sets are bit masks.
fn best_tree(things: u64, questions: &BTreeSet<u64>, known: &mut HashMap<u64, u32>) -> u32 {
    if things.count_ones() < 2 || known.contains_key(&things) {
        return known.get(&things).copied().unwrap_or(0);
    }
    let splits = questions.iter().map(|yes| things & yes).filter(|&yes| yes != 0 && yes != things);
    let best =
        splits.map(|yes| best_tree(yes, questions, known) + best_tree(things ^ yes, questions, known)).min();
    *known.entry(things).or_insert(things.count_ones() + best.unwrap())
}

#[test]
#[ignore = "needs the corpus"]
fn no_tree_for_the_zoo_is_much_better_than_the_greedy_one() {
    let text = read("zoo.data");
    let rows: BTreeSet<Vec<&str>> =
        text.lines().map(|line| line.split(',').skip(1).take(16).collect()).collect();
    let having = |column: usize, value: &str| {
        rows.iter().enumerate().map(|(place, row)| u64::from(row[column] == value) << place).sum::<u64>()
    };
    let questions = rows.iter().flat_map(|row| (0..16).map(|column| having(column, row[column]))).collect();
    let total = best_tree((1 << rows.len()) - 1, &questions, &mut HashMap::new());
    assert_eq!(format!("{:.3}", f64::from(total) / rows.len() as f64), "5.932");
}
