//! The library's `Opponent`: how it plays from the rules alone, and how well it keeps to a slice.

#[path = "../../examples/durak/rules.rs"]
mod durak;
#[path = "../../crates/igrok/tests/library/hearts.rs"]
mod hearts;
#[path = "../../examples/kalah/rules.rs"]
mod kalah;

use std::time::{Duration, Instant};

use igrok::arena::{Series, play_match};
use igrok::player::{Level, Opponent, Random};
use igrok::{Game, History, Rng};
use igrok_games::draughts::{Draughts, DraughtsGuide};
use igrok_games::othello::{Othello, OthelloGuide};

const NODES: u64 = 2_000;
const SLICE: Duration = Duration::from_millis(4);

pub(crate) fn against_random(games: u64) {
    play("Draughts", Draughts::RUSSIAN, games);
    play("Kalah", kalah::Kalah, games);
    play("Othello", Othello, games);
    play("Durak for two", durak::Durak(2), games);
    play("Hearts", hearts::Hearts, games);
}

fn play<G: Game>(name: &str, game: G, games: u64) {
    let mut series = Series::new(games, NODES);
    (series.jobs, series.opening_plies) = (2, 0);
    let opponent = || Opponent::new(&game, Level::new(10.0)).with_nodes(NODES);
    let standings = play_match(&History::new(game.clone()), opponent, Random::default, &series);
    let (score, payoff) = (100.0 * standings.score(), standings.mean_payoff().unwrap_or(f64::NAN));
    println!("{name}: {score:.1}% of {} games, mean payoff {payoff:.2}", standings.games());
}

pub(crate) fn slices() {
    let (top, draughts) = (Level::new(10.0), Draughts::RUSSIAN);
    time("Kalah", kalah::Kalah, |game| Opponent::new(game, top));
    time("Draughts", draughts, |game| Opponent::new(game, top));
    time("Durak for four", durak::Durak(4), |game| Opponent::new(game, top));
    time("Hearts", hearts::Hearts, |game| Opponent::new(game, top));
    time("Draughts with its guide", draughts, |game| {
        Opponent::new(game, top).with_guide(DraughtsGuide::new(*game))
    });
    time("Othello with its guide", Othello, |game| {
        Opponent::new(game, top).with_guide(OthelloGuide::default())
    });
}

/// The first slice of each move includes `start`, and each game has a new opponent.
fn time<G: Game>(name: &str, game: G, make: impl Fn(&G) -> Opponent<G>) {
    const SLICES: usize = 1_000;
    let (mut times, mut firsts, rng) = (Vec::new(), Vec::new(), &mut Rng::new(1));
    while times.len() < SLICES {
        let (mut history, mut opponent, first) = (History::new(game.clone()), make(&game), times.len());
        while history.ending().is_none() && times.len() < SLICES.min(first + SLICES / 5) {
            if history.turn().seat().is_none() {
                history.play(history.random_move(rng).expect("chance has an outcome")).expect("it is legal");
                continue;
            }
            let began = Instant::now();
            if !opponent.is_thinking() {
                opponent.start(&history);
            }
            let answer = opponent.poll(|| began.elapsed() >= SLICE).expect("a seat is to move");
            times.push(began.elapsed());
            answer.inspect(|choice| history.play(choice.mv).expect("it is legal"));
        }
        firsts.push(times[first]);
    }
    let within = times.iter().filter(|&&time| time <= Duration::from_millis(5)).count();
    let [longest, first] = [&times, &firsts].map(|times| times.iter().max().copied().unwrap_or_default());
    println!(
        "{name}: {within} of {SLICES} within 5 ms; the longest {longest:.2?}, the longest first one {first:.2?}"
    );
}
