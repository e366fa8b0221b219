//! Levels and profiles.

use igrok::arena::{self, Conditions};
use igrok::explain::Coach;
use igrok::player::{Choice, Level, NoChoice, Player, Random, Request};
use igrok::profile::{Adapting, Habit, Profile, Style};
use igrok::search::{Options, Search};
use igrok::{Game, History, Notation, Outcome, Rng, Seat, Step, Team};
use igrok_games::Kit;
use igrok_games::chess::Chess;
use igrok_games::gomoku::Gomoku;
use igrok_games::togyz::{Pit, Planner, Togyz};

use crate::{ending, game, random_game, searcher};

pub(crate) fn guide<G: Kit>(rules: &G) -> G::Guide {
    rules.guide(&mut "search".parse().unwrap()).unwrap()
}

pub(crate) fn at_level<G: Kit>(rules: &G, level: f64) -> Search<G, G::Guide> {
    let mut options = Options::default();
    (options.hash, options.level) = (1, Some(Level::new(level)));
    Search::with_options(guide(rules), options)
}

pub(crate) fn play<G: Game>(
    start: &History<G>,
    first: &mut dyn Player<G>,
    second: &mut dyn Player<G>,
    seed: u64,
) -> arena::Played<G> {
    let mut conditions = Conditions::default();
    conditions.limits.nodes = Some(20_000);
    arena::play(start, &mut [first, second], &conditions, &|| 0, &mut Rng::new(seed))
}

/// The first player's points in games with the sides taken in turn.
fn points<G: Notation>(rules: &G, first: &mut dyn Player<G>, second: &mut dyn Player<G>, games: u64) -> f64 {
    let mut one = |index: u64| {
        let (start, team) = (random_game(rules.clone(), index / 2, 4), Team((index % 2) as u8));
        let played =
            if team.0 == 0 { play(&start, first, second, index) } else { play(&start, second, first, index) };
        played.ending.outcome.points(team)
    };
    (0..games).map(&mut one).sum()
}

#[test]
fn level_one_beats_chance_and_loses_to_level_five() {
    fn check<G: Kit>(rules: G) {
        let mut first = at_level(&rules, 1.0);
        assert!(points(&rules, &mut first, &mut Random::default(), 20) >= 14.0, "{}", G::NAME);
        assert!(points(&rules, &mut first, &mut at_level(&rules, 5.0), 6) <= 1.0, "{}", G::NAME);
    }
    check(Togyz::default());
    check(Chess::default());
    check(Gomoku::default());
}

#[test]
fn a_level_errs_by_the_position_and_the_seed() {
    let start = History::new(Chess::default());
    let first_move = |seed| {
        let mut player = at_level(start.game(), 2.0);
        player.new_game(Seat(0), seed);
        player.choose(&start, &Request::nodes(u64::MAX)).unwrap().mv
    };
    assert_eq!(first_move(1), first_move(1));
    assert!((2..8).any(|seed| first_move(seed) != first_move(1)));
}

#[test]
fn from_level_three_a_rook_mates() {
    for (seed, position) in
        (0..).zip(["8/8/8/4k3/8/8/8/R3K3 w", "7K/8/8/8/3k4/8/8/7R w", "R7/8/8/3k4/8/8/8/K7 b"])
    {
        for level in [3.0, 4.0, 6.0] {
            let (start, chess) = (game(Chess::default(), position, ""), Chess::default());
            let played = play(&start, &mut at_level(&chess, level), &mut at_level(&chess, 7.0), seed);
            assert_eq!(ending(&played.history), "1-0 checkmate", "level {level}, {position}");
        }
    }
}

#[test]
fn from_level_two_a_queen_mates() {
    for (seed, position) in
        (0..).zip(["8/8/8/4k3/8/8/8/3QK3 w", "7K/8/8/8/3k4/8/8/7Q w", "Q7/8/8/8/3k4/8/8/K7 b"])
    {
        let (start, chess) = (game(Chess::default(), position, ""), Chess::default());
        let played = play(&start, &mut at_level(&chess, 2.0), &mut at_level(&chess, 7.0), seed);
        assert_eq!(ending(&played.history), "1-0 checkmate", "{position}");
    }
}

#[test]
fn a_weak_level_has_the_habits_of_people() {
    let mut player = at_level(&Chess::default(), 2.2);
    let mut times = |moves: &str, wanted: &[&str]| {
        let history = game(Chess::default(), "", moves);
        let mut is_wanted = |seed| {
            player.new_game(history.turn().seat().unwrap(), seed);
            let mv = player.choose(&history, &Request::nodes(u64::MAX)).unwrap().mv;
            wanted.contains(&history.game().move_name(history.state(), mv).as_str())
        };
        (0..40).filter(|&seed| is_wanted(seed)).count()
    };
    assert!(times("", &["e4", "d4", "Nf3", "c4"]) >= 34);
    assert!(times("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", &["dxc6", "bxc6"]) >= 38);
    assert!(times("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6", &["O-O"]) >= 30);
    let saved = times("e4 d5 exd5 Qxd5 Nc3", &["Qa5", "Qd8", "Qd6", "Qe6+", "Qe5+"]);
    assert!((20..40).contains(&saved), "it overlooks a danger now and then, and here {saved} times did not");
}

/// Takes the most stones that it can.
struct Greedy;

impl Player<Togyz> for Greedy {
    fn choose(&mut self, seen: &History<Togyz>, _: &Request<'_, Pit>) -> Result<Choice<Pit>, NoChoice> {
        let kazan = |&pit: &Pit| {
            let mut next = *seen.state();
            seen.game().play(&mut next, pit);
            next.kazan(seen.turn().seat().unwrap())
        };
        seen.moves().into_iter().max_by_key(kazan).map(Choice::new).ok_or(NoChoice::NoTurn)
    }
}

fn adapting() -> Adapting<Togyz, <Togyz as Kit>::Guide> {
    Adapting::new(Box::new(Planner::default()), guide(&Togyz::default()), Profile::default())
}

#[test]
fn the_planner_scores_more_when_it_adapts() {
    // Against a schemer, adapting gains about 4.5 points in 100 games, and the luck of 400 games is worth 12. So a margin
    // for each opponent would test the seeds. The sum of three has a luck of about 21, and 45 is more than twice that.
    let gains = [Style::Aggressive, Style::Scheming, Style::Solid].map(|habit| {
        let mut opponent = Planner::default();
        Player::<Togyz>::adopt(&mut opponent, habit);
        let fixed = points(&Togyz::default(), &mut Planner::default(), &mut opponent, 400);
        points(&Togyz::default(), &mut adapting(), &mut opponent, 400) - fixed
    });
    assert!(gains.iter().all(|&gain| gain > 0.0) && gains.iter().sum::<f64>() >= 45.0, "{gains:?}");
}

#[test]
fn a_reason_does_not_count_a_pawn_that_is_taken_back() {
    let (rules, mut compared) = (Chess::default(), 0);
    for nodes in (200..3_000).step_by(200) {
        let choice = Search::new(guide(&rules)).choose(&History::new(rules), &Request::nodes(nodes)).unwrap();
        assert_eq!(choice.reasons[0].kind.name(), "level", "{nodes} nodes: {:?}", choice.reasons[0]);
        compared += usize::from(choice.reasons[0].line.len() > 2);
    }
    assert!(compared > 5);
}

#[test]
fn five_in_a_row_opens_in_the_centre() {
    let rules = Gomoku::default();
    let choice = Search::new(guide(&rules)).choose(&History::new(rules), &Request::nodes(3_000)).unwrap();
    assert_eq!(choice.mv.to_string(), "h8");
    assert!(choice.line().is_some());
}

#[test]
fn a_profile_sees_a_habit_and_reads_back() {
    let mut player = adapting();
    points(&Togyz::default(), &mut player, &mut Greedy, 10);
    let profile = player.profile();
    assert_eq!((profile.class(), profile.results().iter().sum::<u32>()), ("greedy", 10));
    assert!(profile.habit(Habit::Answers).0 < profile.habit(Habit::Answers).1);
    assert_eq!(&Profile::parse("togyz", &profile.to_text("togyz")).unwrap(), profile);
}

#[test]
fn the_planner_names_its_specialist_and_keeps_its_plan() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..10 {
        let mut history = play(
            &random_game(Togyz::default(), seed, 4),
            &mut Planner::default(),
            &mut Random::default(),
            seed,
        )
        .history;
        let mut later = None;
        while history.undo().is_some() {
            if history.turn().seat() == Some(Seat(0)) && history.steps().len() >= 8 {
                let Choice { mv, reasons, .. } =
                    Planner::default().choose(&history, &Request::depth(1)).unwrap();
                if let Some(("carry-on", next)) = later.replace((reasons[0].kind.name(), mv)) {
                    assert_eq!(reasons[0].line.get(2), Some(&Step::Move(next)), "{}", history.numbered(0));
                }
                seen.extend(reasons.iter().map(|reason| reason.kind.name()));
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), ["attack", "carry-on", "defend", "prepare", "vetoed", "wait"]);
}

#[test]
fn a_line_that_won_does_not_win_the_same_way_again() {
    let (rules, mut profile) = (Togyz::default(), Profile::default());
    let game = |profile: &Profile| {
        let mut computer = Adapting::new(Box::new(Planner::default()), guide(&rules), profile.clone());
        computer.adopt(Style::Plain);
        play(&History::new(rules), &mut at_level(&rules, 7.0), &mut computer, 1)
    };
    let first = game(&profile);
    assert_eq!(
        (first.ending.outcome, first.history.steps()),
        (Outcome::Win(Team(0)), game(&profile).history.steps())
    );
    let (guide, mut player) = (guide(&rules), searcher(&rules, ""));
    let mut coach = Coach::new(&mut player, &guide, Request::nodes(2_000));
    profile.merge(Profile::go_over(&mut coach, &first.history, Seat(0), first.ending.outcome).unwrap());
    let second = game(&profile);
    let parting = first.history.steps().iter().zip(second.history.steps()).position(|(a, b)| a != b);
    assert_eq!(parting.map(|ply| ply % 2), Some(1));
}

#[test]
fn the_even_level_follows_the_results() {
    let (rules, mut profile, mut rng) = (Togyz::default(), Profile::default(), Rng::new(1));
    let mut score = 0.0;
    for _ in 0..100 {
        let level = profile.even_level();
        let wins = rng.chance(1.0 / (1.0 + 10f64.powf((level.rating() - Level::new(7.0).rating()) / 400.0)));
        score += f64::from(wins);
        profile.count(
            &(),
            &History::new(rules),
            Seat(0),
            Outcome::by_margin(if wins { 1 } else { -1 }),
            (Style::Plain, Some(level)),
        );
    }
    assert!(
        (45.0..=62.0).contains(&score) && (6.0..=8.0).contains(&profile.even_level().number()),
        "{score} {profile:?}"
    );
}
