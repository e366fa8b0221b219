//! Networks over sites, and policies, as five in a row has them.

use std::sync::LazyLock;

use igrok::arena::{Series, self_play};
use igrok::learn::{Epoch, Lesson, ReplayTrainer, TrainOptions, Trained, Trainer};
use igrok::net::{Evaluator, Net};
use igrok::player::{Level, Player, Request};
use igrok::search::{Options, Search};
use igrok::{Game, Guide, History, Notation, Rng, Step};
use igrok_games::Kit;
use igrok_games::gomoku::{Gomoku, GomokuGuide, Move, Rule};
use igrok_games::togyz::Togyz;

use crate::{game, random_game, rules};

fn guide() -> GomokuGuide {
    GomokuGuide::new(Rule::Freestyle)
}

static LESSONS: LazyLock<Vec<Lesson<Gomoku>>> = LazyLock::new(|| {
    let (mut options, mut series) = (Options::default(), Series::new(400, 2_000));
    (options.hash, options.soft_nodes, series.opening_plies) = (1, Some(100), 4);
    self_play(&History::new(rules("size=11")), || Search::with_options(guide(), options), &series).unwrap()
});

/// A network, and the losses of its sites and its policy after each pass.
fn train<'a>(
    lessons: impl Iterator<Item = &'a Lesson<Gomoku>>,
    start: Option<&Net>,
    epochs: u32,
) -> (Net, [Vec<Epoch>; 2]) {
    let (mut trainer, mut options) = (ReplayTrainer::new(true), TrainOptions::default());
    lessons.for_each(|lesson| trainer.add(lesson));
    options.epochs = epochs;
    let (mut values, mut moves) = (Vec::new(), Vec::new());
    let net = trainer.fit_sites(&guide(), start, options, &mut |epoch| values.push(epoch)).unwrap();
    (trainer.fit_policy(&guide(), net, start, options, &mut |epoch| moves.push(epoch)), [values, moves])
}

static TRAINED: LazyLock<(Net, [Vec<Epoch>; 2])> = LazyLock::new(|| train(LESSONS.iter(), None, 8));

fn evaluate(history: &History<Gomoku>) -> Option<i32> {
    Evaluator::new(TRAINED.0.clone()).evaluate_portably(&guide(), history.game(), history.state())
}

#[test]
fn sites_and_policy_learn_what_holds_in_unseen_games() {
    for (epochs, most) in TRAINED.1.iter().zip([0.95, 0.8]) {
        let [first, last] = [0, 8].map(|number| epochs[number].held_out.unwrap());
        assert!(last < most * first, "{epochs:?}");
    }
    // On a larger board than it has seen.
    let value = |position| evaluate(&game(Gomoku::default(), position, "")).unwrap();
    assert!(value("h8,i8,h9,i10/a1,a15,o1,o15 b") > 50);
    assert!(value("h8,i8,h9,i10/a1,a15,o1,o15 w") < -50);
}

#[test]
fn training_goes_on_from_where_it_ended_whatever_the_order_of_the_games() {
    let (same, losses) = train(LESSONS.iter(), Some(&TRAINED.0), 0);
    assert!(same == TRAINED.0);
    // Rounding the weights has changed next to nothing.
    for (before, after) in TRAINED.1.iter().zip(losses) {
        assert!((before[8].held_out.unwrap() - after[0].held_out.unwrap()).abs() < 0.02);
    }
    assert!(train(LESSONS[..50].iter(), None, 1).0 == train(LESSONS[..50].iter().rev(), None, 1).0);
}

#[test]
fn the_integers_score_as_the_trainer_did() {
    let (mut options, mut trained) = (TrainOptions::default(), 0.0);
    (options.epochs, options.result_share) = (0, 1.0);
    // One position from each game, so that the trainer's loss can be worked out here too.
    let mut losses = Vec::new();
    for lesson in LESSONS.iter().filter(|lesson| lesson.scores.len() > 8).take(20) {
        let (mut lesson, at) = (lesson.clone(), 7);
        let (rules, state) = (*lesson.history.game(), lesson.history.states()[at].clone());
        let Step::Move(mv) = lesson.history.steps()[at] else { continue };
        let value = evaluate(&History::from_state(rules, state.clone()));
        let Some(value) = value.filter(|_| !guide().is_noisy(&rules, &state, mv)) else { continue };
        let expected = 1.0 / (1.0 + (-f64::from(value) / f64::from(guide().odds())).exp());
        let points = lesson.outcome.points(rules.team(rules.turn(&state).seat().unwrap()));
        lesson
            .scores
            .iter_mut()
            .enumerate()
            .filter(|(ply, _)| *ply != at)
            .for_each(|(_, score)| *score = None);
        let mut trainer = ReplayTrainer::new(true);
        trainer.add(&lesson);
        trainer.fit_sites(&guide(), Some(&TRAINED.0), options, &mut |epoch| {
            trained = epoch.held_out.unwrap_or(epoch.loss)
        });
        losses.push((trained + points * expected.ln() + (1.0 - points) * (1.0 - expected).ln()).abs());
    }
    assert!(losses.len() > 10 && losses.iter().all(|&gap| gap < 0.02), "{losses:?}");
}

#[test]
fn an_evaluation_does_not_depend_on_those_before_it_or_on_the_processor() {
    let mut evaluator = Evaluator::new(TRAINED.0.clone());
    for (settings, seed) in
        ["", "rule=renju,size=22", "rule=standard,size=7", "rule=caro,opening=swap2"].into_iter().zip(0..)
    {
        let (rules, rng): (Gomoku, _) = (rules(settings), &mut Rng::new(seed));
        let (mut history, mut guide, mut scored) = (History::new(rules), guide(), 0);
        guide.prepare(&rules, history.state());
        for _ in 0..60 {
            let (before, Some(mv)) = (history.state().clone(), history.random_move(rng)) else { break };
            history.play(mv).unwrap();
            guide.push(&rules, &before, Step::Move(mv), history.state());
            if history.ending().is_some() || rng.below(4) == 0 {
                history.undo();
                guide.pop();
            }
            let value = evaluator.evaluate(&guide, &rules, history.state());
            assert_eq!(value, evaluate(&history), "{}", rules.position_text(history.state()));
            scored += usize::from(value.is_some());
        }
        assert!(scored > 10, "{settings}");
    }
}

#[test]
fn a_position_is_worth_the_same_turned_moved_or_with_the_seats_swapped() {
    let value = |settings, position| evaluate(&game(rules(settings), position, "")).unwrap();
    let plain = value("size=20", "j10k10j11l12");
    assert_eq!(value("size=20", "j10j11k10l12"), plain);
    assert_eq!(value("size=20", "k10j10k11i12"), plain);
    assert_eq!(value("size=22", "k11l11k12m13"), plain);
    assert_eq!(value("size=20,opening=swap2", "j10k10j11swapl12"), plain);
    assert_ne!(value("size=20", "j10k10j11l11"), plain);
}

#[test]
fn each_kind_of_network_survives_its_file_and_a_plain_one_keeps_its_version() {
    let (mut trainer, mut flat) = (ReplayTrainer::new(true), Trainer::new(&guide()).unwrap());
    for lesson in &LESSONS[..20] {
        trainer.add(lesson);
        flat.add(&guide(), lesson);
    }
    let mut options = TrainOptions::default();
    options.epochs = 1;
    let flat = flat.fit(None, options, |_| {});
    let flat_with_policy = trainer.fit_policy(&guide(), flat.clone(), None, options, &mut |_| {});
    let sites_alone = trainer.fit_sites(&guide(), None, options, &mut |_| {}).unwrap();
    for (net, version) in [(flat, 1), (flat_with_policy, 2), (sites_alone, 2), (TRAINED.0.clone(), 2)] {
        let bytes = net.to_bytes("gomoku", "A note");
        assert!(bytes.starts_with(format!("igrok-net {version} gomoku ").as_bytes()));
        assert!(Trained::parse("gomoku", &guide(), &bytes).unwrap().net == net);
        // The same body under the other version's number.
        let other = [&bytes[..10], &[b'3' - version], &bytes[11..]].concat();
        let error = Trained::parse("gomoku", &guide(), &other).unwrap_err().to_string();
        assert!(error.contains("layers do not fit"), "{error}");
    }
    let togyz = Togyz::default().guide(&mut "search".parse().unwrap()).unwrap();
    let error = Trained::parse::<Togyz, _>("togyz", &togyz, &TRAINED.0.to_bytes("togyz", "")).unwrap_err();
    assert!(error.to_string().contains("features, but this game has 0"), "{error}");
}

#[test]
fn a_released_flat_network_scores_as_it_did() {
    let net = Trained::parse("gomoku", &guide(), include_bytes!("gomoku_flat.net")).unwrap().net;
    for (settings, position, score) in
        [("", "h8h9i9g7i7", -59), ("rule=renju", "h8h9i9g7i7j8", 146), ("rule=standard", "h8h9i8i9j8", -127)]
    {
        let history = game(rules::<Gomoku>(settings), position, "");
        assert_eq!(
            Evaluator::new(net.clone()).evaluate(&guide(), history.game(), history.state()),
            Some(score)
        );
    }
}

#[test]
fn a_level_errs_only_among_the_moves_that_it_had_in_mind() {
    let choices = |level, moves| -> Vec<String> {
        let (history, mut options) = (game(Gomoku::default(), "", moves), Options::default());
        (options.hash, options.level) = (1, Some(Level::new(level)));
        let choose = |seed| {
            Search::with_options(guide(), options).with_seed(seed).choose(&history, &Request::nodes(500))
        };
        (0..30).map(|seed| choose(seed).unwrap().mv.to_string()).collect()
    };
    let is_near = |name: &String| {
        let (column, row) = Move::named(name).unwrap().point().unwrap();
        column.abs_diff(7).max(row.abs_diff(7)) <= 6
    };
    // The weakest may go on with its own plan in the face of an open three, but never wanders off to the edge.
    let (three, is_block) =
        ("h8 h9 i8 i9 j8", |name: &String| ["f8", "g8", "k8", "l8"].contains(&name.as_str()));
    let weakest = choices(1.0, three);
    assert!(weakest.iter().all(is_near) && !weakest.iter().all(is_block), "{weakest:?}");
    assert!(choices(7.0, three).iter().all(is_block));
}

#[test]
fn a_search_with_a_policy_still_answers_for_any_move() {
    let search = || {
        let mut options = Options::default();
        options.hash = 1;
        Search::with_options(guide(), options).with_net(&TRAINED.0)
    };
    let history = game(Gomoku::default(), "h8h9i9g7i7", "");
    let (corners, mut request) =
        (["a1", "o15"].map(|name| Move::named(name).unwrap()), Request::nodes(3_000));
    (request.only, request.lines) = (&corners, 2);
    let lines = search().choose(&history, &request).unwrap().analysis.lines;
    assert!(lines.len() == 2 && lines.iter().all(|line| corners.contains(&line.moves[0])));

    let chances =
        Evaluator::new(TRAINED.0.clone()).chances(&guide(), history.game(), history.state()).unwrap();
    assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
    for seed in 0..5 {
        let crowded = random_game(rules::<Gomoku>("rule=renju,size=7"), seed, 40);
        assert!(crowded.moves().contains(&search().choose(&crowded, &Request::nodes(500)).unwrap().mv));
    }
}
