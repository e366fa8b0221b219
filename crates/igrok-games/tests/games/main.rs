//! The games and their records, tested through the public interface.

mod catalogue;
mod chess;
mod chess_endings;
mod chess_net;
mod connect4;
mod corpus;
mod damage;
mod domino;
mod draughts;
mod endings;
mod errors;
mod gomoku;
mod gomoku_classes;
mod gomoku_corpus;
mod gomoku_net;
mod gomoku_openings;
mod gomoku_records;
mod grid;
mod matchbox;
mod othello;
mod people;
mod reasons;
mod record_moves;
mod record_sgf;
mod records;
mod search;
mod siege;
mod small;
mod togyz;

use igrok::player::{Choice, Player, Request};
use igrok::search::{Options, Search};
use igrok::solve::{Detail, Question, Solution, solve};
use igrok::{History, Notation, Rng};
use igrok_games::Kit;

/// A game from a position, or from the start for an empty one, after some moves.
#[track_caller]
fn game<G: Notation>(rules: G, position: &str, moves: &str) -> History<G> {
    let start = if position.is_empty() { rules.start() } else { rules.parse_position(position).unwrap() };
    let mut history = History::from_state(rules, start);
    moves.split_whitespace().for_each(|text| history.play_text(text).unwrap());
    history
}

fn rules<G: Kit>(settings: &str) -> G {
    G::from_spec(&mut format!("{}:{settings}", G::NAME).parse().unwrap()).unwrap()
}

fn solved<G: Kit>(history: &History<G>, detail: Detail) -> Solution<G::Move> {
    let mut question = Question::default();
    question.moves = detail;
    let guide = history.game().guide(&mut "search".parse().unwrap()).unwrap();
    solve(&guide, history, question, &Request::nodes(20_000_000))
}

/// A game after so many random moves, or after as many as leave it unfinished.
fn random_game<G: Notation>(rules: G, seed: u64, plies: usize) -> History<G> {
    let (mut history, mut rng) = (History::new(rules), Rng::new(seed));
    while history.steps().len() < plies && history.ending().is_none() {
        history.play(history.random_move(&mut rng).unwrap()).unwrap();
    }
    if history.ending().is_some() {
        history.undo();
    }
    history
}

fn position<G: Notation>(history: &History<G>) -> String {
    history.game().position_text(history.state())
}

/// The result and its rule, or nothing.
fn ending<G: Notation>(history: &History<G>) -> String {
    history.ending().map_or(String::new(), |ending| format!("{} {}", ending.outcome, ending.rule))
}

/// The search with a small table and a player's settings.
fn searcher<G: Kit>(rules: &G, settings: &str) -> Search<G, G::Guide> {
    let mut options = Options::default();
    options.hash = 2;
    Search::with_options(rules.guide(&mut format!("search:{settings}").parse().unwrap()).unwrap(), options)
}

fn choose<G: Kit>(history: &History<G>, request: &Request<'_, G::Move>) -> Choice<G::Move> {
    searcher(history.game(), "").choose(history, request).unwrap()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
