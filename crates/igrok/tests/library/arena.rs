use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use igrok::arena::{Conditions, Played, Results, Sprt, TimeControl, play};
use igrok::player::{Choice, NoChoice, Player, Random, Request};
use igrok::search::{Options, Search};
use igrok::{Game, History, Outcome, Rng, Seat, Team};

use crate::bluff::{Bluff, Move, State};

/// Searches one guess at the hidden card, and keeps all that it is shown.
struct Guesser {
    rng: Rng,
    search: Search<Bluff>,
    seen: Vec<State>,
    deals: Vec<Option<Move>>,
}

impl Guesser {
    fn new() -> Self {
        let mut options = Options::default();
        options.hash = 1;
        Self {
            rng: Rng::new(0),
            search: Search::with_options((), options),
            seen: Vec::new(),
            deals: Vec::new(),
        }
    }
}

impl Player<Bluff> for Guesser {
    fn observe(&mut self, mv: Option<Move>, view: &State) {
        self.seen.push(*view);
        self.deals.extend(matches!(mv, None | Some(Move::Deal(_))).then_some(mv));
    }

    fn choose(&mut self, seen: &History<Bluff>, _: &Request<'_, Move>) -> Result<Choice<Move>, NoChoice> {
        self.seen.extend(seen.states());
        let guess = History::from_state(Bluff, Bluff.sample(seen.state(), &mut self.rng));
        self.search.choose(&guess, &Request::depth(6))
    }
}

fn against_random(
    player: &mut dyn Player<Bluff>,
    conditions: Conditions,
    clock: &AtomicU64,
    seed: u64,
) -> Played<Bluff> {
    play(
        &History::new(Bluff),
        &mut [player, &mut Random::default()],
        &conditions,
        &|| clock.load(Relaxed),
        &mut Rng::new(seed),
    )
}

#[test]
fn a_player_is_never_shown_the_other_card() {
    for seed in 0..20 {
        let mut guesser = Guesser::new();
        let played = against_random(&mut guesser, Conditions::default(), &0.into(), seed);
        let last = guesser.seen.pop().unwrap();
        assert_eq!(last, *played.history.state(), "the cards are shown at the end");
        assert!(guesser.seen.iter().all(|view| !(1..=3).contains(&view.cards[1])));
        assert_eq!(guesser.deals, [Some(Move::Deal(last.cards[0])), None]);
    }
}

#[test]
fn searching_through_the_dice_beats_always_advancing() {
    let points = |player: &mut dyn Player<Bluff>| -> f64 {
        (0..300)
            .map(|seed| {
                against_random(player, Conditions::default(), &0.into(), seed).ending.outcome.points(Team(0))
            })
            .sum()
    };
    assert!(points(&mut Guesser::new()) > points(&mut Stubborn(&0.into(), Ok(Move::Advance))) + 30.0);
}

/// Takes 60 ms over each move, and always gives the same answer.
struct Stubborn<'a>(&'a AtomicU64, Result<Move, NoChoice>);

impl Player<Bluff> for Stubborn<'_> {
    fn choose(&mut self, _: &History<Bluff>, _: &Request<'_, Move>) -> Result<Choice<Move>, NoChoice> {
        self.0.fetch_add(60, Relaxed);
        self.1.clone().map(Choice::new)
    }
}

#[test]
fn faults_lose_the_game_by_their_own_rules() {
    let clock = AtomicU64::new(0);
    let end = |answer, time| {
        let mut conditions = Conditions::default();
        conditions.time = time;
        let played = against_random(&mut Stubborn(&clock, answer), conditions, &clock, 1);
        assert!(played.ending.rule == "rules" || played.ending.outcome == Outcome::Win(Team(1)));
        (played.ending.rule, played.fault)
    };
    assert_eq!(end(Ok(Move::Roll(1)), None), ("forfeit", Some("played the illegal move Roll(1)".to_owned())));
    assert_eq!(end(Err(NoChoice::Failed("died".to_owned())), None), ("forfeit", Some("died".to_owned())));
    assert_eq!(end(Err(NoChoice::Resigns), None), ("resignation", None));
    assert_eq!(
        end(Ok(Move::Advance), Some(TimeControl::new(100, 5))),
        ("time", Some("took 60 ms with 45 ms left".to_owned()))
    );
    assert_eq!(end(Ok(Move::Advance), Some(TimeControl::new(60, 60))), ("rules", None));
    let mut each_move = TimeControl::new(60, 0);
    each_move.period = Some(1);
    assert_eq!(end(Ok(Move::Advance), Some(each_move)), ("rules", None));
}

#[test]
fn a_game_that_goes_on_too_long_is_drawn() {
    let mut conditions = Conditions::default();
    conditions.max_plies = 4;
    let played = against_random(&mut Random::default(), conditions, &0.into(), 1);
    assert_eq!(
        (played.ending.outcome, played.ending.rule, played.history.steps().len()),
        (Outcome::Draw, "move-limit", 4)
    );
    assert_eq!(played.history.seen_by(Seat(0)).steps(), []);
}

/// So many pairs with each of 0, ½, 1, 1½ and 2 points.
fn results(pairs: [u64; 5]) -> Results {
    let mut results = Results::default();
    let kinds = pairs.into_iter().zip([(0.0, 0.0), (0.0, 0.5), (1.0, 0.0), (1.0, 0.5), (1.0, 1.0)]);
    for ((first, second), pair) in kinds.flat_map(|(count, points)| (0..count).map(move |_| points)).zip(0..)
    {
        results.add(2 * pair + 1, second);
        results.add(2 * pair, first);
    }
    results
}

#[test]
fn elo_and_its_interval_match_a_calculation_by_hand() {
    // The pairs' mean is 0.6 and their variance 0.065, so the score is 0.6 ± 1.96 × √(0.065 / 1000).
    let results = results([50, 100, 400, 300, 150]);
    assert_eq!((results.counts(), results.score()), ((1000, 400, 600), 0.6));
    let elo = results.elo();
    for (found, expected) in [(elo.value, 70.44), (elo.low, 59.08), (elo.high, 81.95)] {
        assert!((found - expected).abs() < 0.1, "{found} against {expected}");
    }
    // 1000 × (0.50720 - 0.5) × (1.2 - 1.00720) / 0.13
    assert!((Sprt::new(0.0, 5.0).unwrap().ratio(&results) - 10.67).abs() < 0.05);
}

#[test]
fn a_short_sweep_is_finite_and_not_certain() {
    let elo = results([0, 0, 0, 0, 2]).elo();
    assert!((elo.value - 1200.0).abs() < 1e-6 && elo.low < 100.0 && elo.high == elo.value, "{elo:?}");
}

#[test]
fn the_sequential_test_waits_for_evidence() {
    let verdict = |pairs| Sprt::new(0.0, 20.0).unwrap().verdict(&results(pairs));
    assert_eq!(verdict([0, 0, 1, 0, 2]), None);
    assert_eq!(verdict([5, 10, 40, 30, 15]), Some(true));
    assert_eq!(verdict([15, 30, 40, 10, 5]), Some(false));
    assert_eq!(Sprt::new(5.0, 0.0), None);
}
