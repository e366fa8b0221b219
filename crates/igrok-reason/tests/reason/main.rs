//! The rule language, through its public API.

mod aggregates;
mod beetle;
mod chaining;
mod contradictions;
mod corpus;
mod dragons;
mod errors;
mod examples;
mod frames;
mod guess;
mod includes;
mod inputs;
mod limits;
mod odds;
mod plans;
mod priorities;
mod properties;
mod puzzles;
mod questionnaires;
mod saves;
mod texts;

use igrok_reason::{Error, Fact, Knowledge};
use proptest::test_runner::{Config, RngSeed};

#[track_caller]
fn parse(text: &str) -> Knowledge {
    Knowledge::parse(text).unwrap_or_else(|error| panic!("{error}\n{}", error.excerpt()))
}

fn example(name: &str) -> Knowledge {
    parse(&std::fs::read_to_string(format!("{}/examples/{name}.rules", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

/// Why a text cannot be read, or its conclusions drawn.
#[track_caller]
fn refusal(text: &str) -> Error {
    Knowledge::parse(text).and_then(|mut knowledge| knowledge.conclude()).expect_err(text)
}

fn text(fact: &Fact) -> String {
    if fact.cf < 1.0 { format!("{fact} cf {}", (fact.cf * 1e6).round() / 1e6) } else { fact.to_string() }
}

#[track_caller]
fn query(knowledge: &mut Knowledge, condition: &str) -> Vec<String> {
    knowledge.query(condition).unwrap().iter().map(text).collect()
}

fn all_facts(knowledge: &mut Knowledge) -> Option<Vec<String>> {
    Some(knowledge.facts().ok()?.map(|fact| text(&fact)).collect())
}

#[track_caller]
fn assert_says(found: &impl ToString, parts: &[&str]) {
    let found = found.to_string();
    assert!(parts.iter().all(|part| found.contains(part)), "{parts:?} are not all in: {found}");
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
