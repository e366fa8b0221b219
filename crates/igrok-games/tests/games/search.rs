use igrok::arena::{Conditions, play};
use igrok::explain::Kind;
use igrok::player::{Level, Limits, Player, Request};
use igrok::search::{Options, Search, Techniques};
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{Guide, History, Margins, Rng, Seat, Team};
use igrok_games::Kit;
use igrok_games::chess::{Chess, ChessGuide};
use igrok_games::togyz::{Bestemshe, Togyz};
use proptest::prelude::*;

use crate::{choose, ending, game, random_game, searcher, seeded};

/// Plain negamax on the named terms. A win `n` plies after `root` is `32000 - n`.
fn negamax<G: Kit>(guide: &G::Guide, history: &mut History<G>, root: usize, seat: Seat, depth: u32) -> i32 {
    if let Some(end) = history.ending().filter(|_| history.steps().len() > root) {
        return (2.0 * end.outcome.points(Team(seat.0)) - 1.0) as i32
            * (32_000 - (history.steps().len() - root) as i32);
    }
    if depth == 0 {
        return guide.weights().unwrap().evaluate(guide, history.game(), history.state());
    }
    let moves = history.moves();
    let reply = |mv| {
        history.play(mv).unwrap();
        let value = -negamax(guide, history, root, Seat(1 - seat.0), depth - 1);
        history.undo();
        value
    };
    moves.into_iter().map(reply).max().unwrap()
}

fn check_exact<G: Kit>(mut history: History<G>, depth: u32) {
    let guide = history.game().guide(&mut "search:eval=terms".parse().unwrap()).unwrap();
    let mut options = Options::default();
    (options.hash, options.off) = (1, Techniques::ALL.without(Techniques::EXACT));
    let choice =
        Search::with_options(guide.clone(), options).choose(&history, &Request::depth(depth)).unwrap();
    let (root, seat) = (history.steps().len(), history.turn().seat().unwrap());
    assert_eq!(choice.line().unwrap().score.hundredths(), negamax(&guide, &mut history, root, seat, depth));
}

/// The line is legal, the limit is kept, and each reason is borne out by replaying its line.
fn check_choice<G: Kit>(history: &History<G>, nodes: u64) {
    let (choice, seat) = (choose(history, &Request::nodes(nodes)), history.turn().seat().unwrap());
    let guide = history.game().guide(&mut "search".parse().unwrap()).unwrap();
    let material = |history: &History<G>| guide.material(history.game(), history.state(), seat).unwrap();
    assert!(
        choice.analysis.nodes <= nodes && history.moves().contains(&choice.mv) && !choice.reasons.is_empty()
    );
    for reason in &choice.reasons {
        let mut end = history.clone();
        reason.line.iter().for_each(|&step| end.step(step).unwrap());
        let points = end.ending().map(|ending| ending.outcome.points(Team(seat.0)));
        match reason.kind {
            Kind::Margin(margin) => {
                assert_eq!(crate::solved(history, Detail::None).result, Some(igrok::Known::by_sign(margin)))
            }
            Kind::ForcedWin(plies) => assert_eq!((points, reason.line.len()), (Some(1.0), plies as usize)),
            Kind::ForcedLoss(plies) => assert_eq!((points, reason.line.len()), (Some(0.0), plies as usize)),
            Kind::Draw(rule) => assert_eq!(ending(&end), format!("1/2-1/2 {rule}")),
            Kind::Material(units) => assert_eq!(material(&end) - material(history), units),
            Kind::OnlyLegal => assert_eq!(history.moves().len(), 1),
            Kind::Motif(name) => assert_eq!(name == "atsyrau", ending(&end).ends_with("atsyrau")),
            ref other => assert!(matches!(other, Kind::Term(..))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn without_guesses_the_search_equals_minimax(seed: u64, plies in 0..160usize) {
        check_exact(random_game(Togyz::default(), seed, plies), 5);
        check_exact(random_game(Bestemshe::default(), seed, plies / 4), 6);
        check_exact(random_game(Chess::default(), seed, plies), 3);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_budget_gives_a_legal_move_and_true_reasons(seed: u64, plies in 0..200usize, scale in 0..15u32, odd in 0..50u64) {
        check_choice(&random_game(Togyz::default(), seed, plies), (1 << scale) - 1 + odd);
        check_choice(&random_game(Chess::default(), seed, plies), (1 << scale) - 1 + odd);
    }
}

#[test]
fn the_same_budget_gives_the_same_search() {
    let (history, mut search) = (game(Chess::default(), "", "e4 c5"), searcher(&Chess::default(), ""));
    let first = search.choose(&history, &Request::nodes(30_000)).unwrap();
    search.new_game(Seat(0), 0);
    assert_eq!(search.choose(&history, &Request::nodes(30_000)).unwrap(), first);
}

#[test]
fn a_soft_node_limit_finishes_the_depth_that_passes_it() {
    let history = game(Chess::default(), "", "e4 c5");
    let mut options = Options::default();
    (options.hash, options.soft_nodes) = (2, Some(2_000));
    let soft =
        Search::with_options(ChessGuide::default(), options).choose(&history, &Request::nodes(u64::MAX));
    let soft = soft.unwrap().analysis;
    let to_depth = |depth| choose(&history, &Request::depth(depth)).analysis;
    assert!(to_depth(soft.depth - 1).nodes < 2_000 && soft.nodes >= 2_000);
    assert_eq!(soft, to_depth(soft.depth));
}

#[test]
fn a_level_searches_with_the_guide_for_levels() {
    let history = random_game(Chess::default(), 3, 12);
    let search = |margins| {
        let mut options = Options::default();
        (options.hash, options.level, options.margins) = (1, Some(Level::new(10.0)), margins);
        let mut search = Search::with_options(ChessGuide::default(), options).with_seed(1);
        search.choose(&history, &Request::depth(6)).unwrap().analysis.nodes
    };
    assert_eq!(search(None), search(Some(Margins::around(100))));
    assert_ne!(search(None), search(ChessGuide::default().margins()));
}

#[test]
fn the_least_and_the_largest_margins_still_search() {
    let (history, mut rng) = (random_game(Chess::default(), 3, 12), Rng::new(1));
    for _ in 0..40 {
        let mut margins = Margins::around(100);
        for (_, margin) in margins.named() {
            *margin = [0, *margin, Margins::LARGEST][rng.below(3)];
        }
        let mut options = Options::default();
        (options.hash, options.margins) = (1, Some(margins));
        let choice =
            Search::with_options(ChessGuide::default(), options).choose(&history, &Request::nodes(10_000));
        assert!(history.moves().contains(&choice.unwrap().mv), "{margins:?}");
    }
}

#[test]
fn quiescence_sees_past_the_horizon() {
    let history = game(Chess::default(), "4k3/8/4p3/3p4/8/8/8/3QK3 w", "");
    let name = |choice: igrok::player::Choice<_>| {
        igrok::Notation::move_name(history.game(), history.state(), choice.mv)
    };
    assert_ne!(name(choose(&history, &Request::depth(1))), "Qxd5");
}

#[test]
fn a_lost_side_takes_the_perpetual_check() {
    let choice = choose(&game(Chess::default(), "6k1/6p1/8/7Q/8/1rr5/q7/7K w", ""), &Request::depth(10));
    assert_eq!(choice.line().unwrap().score.hundredths(), 0);
}

#[test]
fn a_mate_in_the_table_respects_the_fifty_move_count() {
    let mut search = searcher(&Chess::default(), "");
    let mut mate = |count| {
        let history = game(Chess::default(), &format!("8/8/8/8/8/2K5/7R/k7 b - - {count} 80"), "");
        search.choose(&history, &Request::depth(14)).unwrap().line().unwrap().score.mate()
    };
    let plies = -mate(0).unwrap();
    assert!(plies >= 4);
    assert_eq!((mate(100 - plies), mate(101 - plies)), (Some(-plies), None));
}

#[test]
fn king_and_rook_mate_without_tables() {
    for (settings, fen) in [
        ("", "8/8/8/4k3/8/8/8/R3K3 w"),
        ("", "7K/8/8/8/3k4/8/8/6R1 b"),
        ("eval=classic", "8/8/3k4/8/8/8/7R/K7 w"),
    ] {
        let mut conditions = Conditions::default();
        conditions.limits.nodes = Some(30_000);
        let players: &mut [&mut dyn Player<Chess>] =
            &mut [&mut searcher(&Chess::default(), settings), &mut searcher(&Chess::default(), "")];
        let played = play(&game(Chess::default(), fen, ""), players, &conditions, &|| 0, &mut Rng::new(1));
        assert_eq!(ending(&played.history), "1-0 checkmate", "{fen}");
    }
}

/// A problem whose key is a waiting sacrifice, which a search that prunes is apt to miss.
const ZUGZWANG: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w";

#[test]
fn asking_for_a_mate_finds_it_or_ends() {
    let ask = |fen, plies| {
        let mut limits = Limits::default();
        limits.mate = Some(plies);
        choose(&game(Chess::default(), fen, ""), &Request::new(limits, &|| 0)).line().unwrap().score.mate()
    };
    assert_eq!((ask(ZUGZWANG, 3), ask("", 3)), (Some(3), None));
}

#[test]
fn the_solver_lists_every_key() {
    let keys = |fen, moves, within| {
        let (history, mut question) = (game(Chess::default(), fen, moves), Question::within(within));
        question.moves = Detail::Best;
        let solution = solve(&ChessGuide::default(), &history, question, &Request::nodes(u64::MAX));
        let mut names: Vec<String> = solution
            .best()
            .into_iter()
            .map(|mv| igrok::Notation::move_name(history.game(), history.state(), mv))
            .collect();
        names.sort();
        (solution.value, names.join(" "))
    };
    assert_eq!(keys(ZUGZWANG, "", 5), (Value::Win(3), "Ra6".to_owned()));
    assert_eq!(keys(ZUGZWANG, "", 2), (Value::Unknown, String::new()));
    assert_eq!(keys("k7/7R/8/8/8/8/8/2K2RR1 w", "", 1), (Value::Win(1), "Rf8# Rg8#".to_owned()));
    // A mate on the hundredth ply counts, and one after it does not.
    assert_eq!(keys("k7/8/2K5/8/8/8/8/7R w - - 97 80", "", 3).0, Value::Win(3));
    assert_eq!(keys("k7/8/2K5/8/8/8/8/7R w - - 98 80", "", 3).0, Value::Draw);
}

#[test]
fn the_tuned_terms_beat_the_starting_ones() {
    fn points<G: Kit>(rules: G) -> f64 {
        let (mut tuned, mut classic) = (searcher(&rules, ""), searcher(&rules, "eval=classic"));
        let mut conditions = Conditions::default();
        (conditions.limits.nodes, conditions.adjudicate) = (Some(600), true);
        let one = |index: u64| {
            let mut players: [&mut dyn Player<G>; 2] = [&mut tuned, &mut classic];
            players.rotate_left(index as usize % 2);
            let played = play(
                &random_game(rules.clone(), index / 2, 4),
                &mut players,
                &conditions,
                &|| 0,
                &mut Rng::new(index),
            );
            played.ending.outcome.points(Team(index as u8 % 2))
        };
        (0..60).map(one).sum()
    }
    for points in [points(Chess::default()), points(Togyz::default()), points(Bestemshe::default())] {
        assert!(points > 33.0, "{points} of 60");
    }
}
