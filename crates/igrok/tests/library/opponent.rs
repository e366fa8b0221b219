//! The opponent, from the rules alone and after training.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use igrok::arena::{Series, play_match, self_play};
use igrok::learn::{Course, Stage, Trained, train};
use igrok::net::Active;
use igrok::player::{Choice, Level, Mcts, Opponent, Player, Random, Request};
use igrok::search::{Options, Search};
use igrok::{Game, Guide, History, Rng, Seat, Team, Turn};

use crate::hearts::Hearts;
use crate::takers::{Counting, Takers};

/// Knows that a multiple of three is lost, and says so faintly.
#[derive(Clone)]
struct Threes;

impl Guide<Takers> for Threes {
    const PICKS_CPU: bool = false;

    fn evaluate(&mut self, _: &Takers, &(left, _): &(u8, u8), _: &mut Vec<u8>) -> i32 {
        if left % 3 == 0 { -50 } else { 50 }
    }
}

/// Polls in slices that end after a few questions about the time, and counts them.
fn in_slices<G: Game>(opponent: &mut Opponent<G>) -> (Choice<G::Move>, u32) {
    (1..100_000)
        .find_map(|slices| {
            let asked = AtomicU64::new(0);
            opponent.poll(|| asked.fetch_add(1, Relaxed) > 2).unwrap().map(|choice| (choice, slices))
        })
        .unwrap()
}

/// A hand of Hearts in which so many cards have been played.
fn hearts(seed: u64, played: usize) -> History<Hearts> {
    let (mut game, rng) = (History::new(Hearts), &mut Rng::new(seed));
    while game.turn() == Turn::Chance || game.steps().len() < 52 + played {
        game.play(game.random_move(rng).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_method_thinks_in_slices_and_answers_once() {
    let new = |rules| Opponent::new(rules, Level::new(1.0)).with_nodes(20_000).with_seed(1);
    let (short, long) = (Takers(2, 14), Takers(2, 200));
    for (mut opponent, rules) in [(new(&short), &short), (new(&long).with_guide(Threes), &long)] {
        assert!(opponent.poll(|| false).unwrap().is_none());
        opponent.start(&History::new(rules.clone()));
        let (choice, slices) = in_slices(&mut opponent);
        assert!(choice.mv == 2 && slices > 1, "{} after {slices} slices", choice.mv);
        assert!(!opponent.is_thinking() && opponent.poll(|| false).unwrap().is_none());
    }
    let (game, mut opponent) = (hearts(1, 4), Opponent::new(&Hearts, Level::new(8.0)).with_seed(1));
    opponent.start(&game);
    let (choice, slices) = in_slices(&mut opponent);
    assert!(game.moves().contains(&choice.mv) && slices > 3);
}

#[test]
fn slices_with_no_time_at_all_still_come_to_an_answer() {
    fn answers<G: Game>(game: &History<G>) -> bool {
        let mut opponent = Opponent::new(game.game(), Level::new(7.0)).with_seed(1);
        opponent.start(game);
        (0..2_000).any(|_| opponent.poll(|| true).unwrap().is_some())
    }
    assert!(answers(&History::new(Takers(2, 200))) && answers(&hearts(1, 4)));
}

#[test]
fn a_cancelled_question_leaves_no_trace_in_the_next() {
    let mut opponent = Opponent::new(&Takers(2, 40), Level::new(1.0)).with_nodes(5_000).with_seed(1);
    opponent.start(&History::new(Takers(2, 40)));
    assert!(opponent.poll(|| true).unwrap().is_none() && opponent.is_thinking());
    opponent.cancel();
    assert!(opponent.poll(|| false).unwrap().is_none());
    opponent.start(&History::from_state(Takers(2, 40), (4, 1)));
    assert_eq!(in_slices(&mut opponent).0.mv, 1);
}

#[test]
fn scores_below_zero_count_in_hearts() {
    let series = Series::new(40, 1_000);
    let points = |standings: igrok::arena::Standings| -standings.mean_payoff().unwrap();
    let taken = points(play_match(&History::new(Hearts), Mcts::default, Random::default, &series));
    assert!(taken < 4.0, "{taken} points a hand, where 6.5 is par");
}

#[test]
fn no_player_sees_the_other_hands() {
    for seed in 0..6 {
        let game = hearts(seed, 8);
        let view = Hearts.view(game.state(), game.turn().seat().unwrap());
        let answer = |deal: u64| {
            let game = History::from_state(Hearts, Hearts.sample(&view, &mut Rng::new(deal)));
            let mut opponent = Opponent::new(&Hearts, Level::new(6.0)).with_seed(3);
            let mcts = Mcts::default().choose(&game, &Request::nodes(500)).unwrap();
            (opponent.think(&game).unwrap().mv, mcts.mv, mcts.analysis.lines[0].score)
        };
        assert!((1..4).all(|deal| answer(deal) == answer(0)), "hand {seed}");
    }
}

#[test]
fn a_time_limit_is_kept_without_a_clock_of_the_callers() {
    // With no time at all, how fast the machine is makes no difference.
    let mut request = Request::nodes(5_000_000);
    request.limits.movetime = Some(0);
    let nodes = Mcts::default().choose(&History::new(Takers(2, 200)), &request).unwrap().analysis.nodes;
    assert!(nodes < 5_000, "{nodes}");
}

#[test]
fn a_level_plays_other_games_unless_it_is_seeded() {
    let games = |player: &dyn Fn() -> Box<dyn Player<Takers>>| {
        let game = |_| {
            let (mut game, mut player) = (History::new(Takers(2, 120)), player());
            while game.ending().is_none() {
                game.play(player.choose(&game, &Request::nodes(100)).unwrap().mv).unwrap();
            }
            game.texts(0)
        };
        (0..4).map(game).collect::<BTreeSet<_>>().len()
    };
    let search = || {
        let mut options = Options::default();
        (options.level, options.hash) = (Some(Level::new(1.0)), 1);
        Search::with_options(Threes, options)
    };
    let opponent = || Opponent::new(&Takers(2, 120), Level::new(1.0));
    assert!(games(&|| Box::new(search())) > 1 && games(&|| Box::new(opponent())) > 1);
    assert_eq!(games(&|| Box::new(opponent().with_seed(1))), 1);
    let seeded = || {
        let mut search = search();
        search.new_game(Seat(0), 1);
        Box::new(search) as _
    };
    assert_eq!(games(&seeded), 1);
}

#[test]
fn levels_rise_with_every_method() {
    fn score<G: Game>(rules: G, make: impl Fn(Level) -> Opponent<G> + Sync) -> f64 {
        let [high, low] = [6.0, 1.0].map(Level::new);
        play_match(&History::new(rules), || make(high), || make(low), &Series::new(40, u64::MAX)).score()
    }
    let rules = Takers(2, 30);
    let scores = [
        score(rules.clone(), |level| Opponent::new(&rules, level)),
        score(rules.clone(), |level| Opponent::new(&rules, level).with_guide(Threes)),
        score(Hearts, |level| Opponent::new(&Hearts, level)),
    ];
    assert!(scores.iter().all(|&score| score > 0.62), "{scores:?}");
}

#[test]
fn self_play_is_the_same_on_any_number_of_threads() {
    let play = |jobs| {
        let mut series = Series::new(6, 50);
        series.jobs = jobs;
        let games = self_play(&History::new(Takers(2, 40)), Mcts::default, &series).unwrap();
        games.iter().map(|lesson| lesson.history.texts(0)).collect::<Vec<_>>()
    };
    assert_eq!((play(1).len(), play(1)), (6, play(3)));
}

/// Has too few inputs for a long game.
#[derive(Clone)]
struct Few;

impl Guide<Takers> for Few {
    const PICKS_CPU: bool = false;
    const INPUTS: usize = 10;

    fn inputs(&self, game: &Takers, state: &(u8, u8), team: Team, active: &mut Active<'_>) {
        Counting.inputs(game, state, team, active);
    }
}

/// Trains on a clock that ticks when it is read.
fn trained(rules: &Takers, guide: &impl Guide<Takers>, stages: &mut Vec<Stage>) -> Result<Trained, String> {
    let (mut course, ticks) = (Course::minutes(0.0), AtomicU64::new(0));
    (course.millis, course.threads, course.width) = (1_500, 1, 32);
    train(rules, guide, &course, &|| ticks.fetch_add(1, Relaxed), &mut |stage, _| stages.push(stage))
        .map_err(|error| error.to_string())
}

#[test]
fn one_call_trains_an_opponent_that_is_kept_in_one_file() {
    let (rules, mut stages) = (Takers(2, 60), Vec::new());
    let fresh = trained(&rules, &Counting, &mut stages).unwrap();
    assert!(matches!(stages[..], [Stage::Network(_), .., Stage::Margins(_), Stage::Ladder(..)]));
    let bytes = fresh.to_bytes("take the last", "a test");
    let kept = Trained::parse("take the last", &Counting, &bytes).unwrap();
    assert_eq!((&kept.net, kept.margins, kept.ladder), (&fresh.net, fresh.margins, fresh.ladder));
    assert!(Trained::parse("chess", &Counting, &bytes).is_err());
    let other = Trained::parse("take the last", &Few, &bytes).unwrap_err().to_string();
    assert!(other.contains("64 inputs, but this game has 10"), "{other}");
    let mut misfit = Opponent::new(&rules, Level::new(1.0)).with_training(Few, &kept);
    assert_eq!(misfit.think(&History::new(rules.clone())).unwrap_err().to_string(), other);

    let nodes = (1..=10).map(|level| kept.ladder.unwrap().rung(Level::new(level.into())).0);
    assert!(nodes.is_sorted());
    // So few nodes do not reach the end of the game, so only what was learnt can find the moves.
    let mut opponent = Opponent::new(&rules, Level::new(1.0)).with_training(Counting, &kept).with_nodes(8);
    let right = (16..50).filter(|left| left % 3 != 0).filter(|&left| {
        opponent.think(&History::from_state(rules.clone(), (left, 0))).unwrap().mv == left % 3
    });
    let right = right.count();
    assert!(right >= 20, "{right}");
}

#[test]
fn training_says_what_it_lacks() {
    assert!(trained(&Takers(2, 9), &(), &mut Vec::new()).unwrap_err().contains("no inputs"));
    assert!(trained(&Takers(3, 9), &Counting, &mut Vec::new()).unwrap_err().contains("two teams"));
    for left in [10, 200] {
        let words = format!("sets input {left}, and has only 10");
        assert!(trained(&Takers(2, left), &Few, &mut Vec::new()).unwrap_err().contains(&words));
        assert!(
            igrok::contract::check(&Takers(2, left), &Few, 1, 0).unwrap_err().to_string().contains(&words)
        );
    }
}
