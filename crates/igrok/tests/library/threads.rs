//! Threads that divide a search must find what one thread does.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use igrok::player::{Analysis, Player, Request};
use igrok::search::{Options, Search, Technique, Techniques};
use igrok::{Game, Guide, History, Rng, Seat, Turn};

/// An endless game in which no two lines meet, so that the table cannot change the value of a depth.
#[derive(Clone, Debug)]
struct Fan(u64);

impl Game for Fan {
    /// The mover, and a random number that stands for the moves so far.
    type State = (u8, u64);
    type Move = u8;

    fn start(&self) -> (u8, u64) {
        (0, self.0)
    }

    fn turn(&self, &(mover, _): &(u8, u64)) -> Turn {
        Turn::Seat(Seat(mover))
    }

    fn moves(&self, _: &(u8, u64), moves: &mut Vec<u8>) {
        moves.extend(0..6);
    }

    fn play(&self, (mover, line): &mut (u8, u64), mv: u8) {
        (*mover, *line) = (1 - *mover, Rng::stream(*line, mv.into()).bits());
    }

    fn payoff(&self, _: &(u8, u64), _: Seat) -> i32 {
        0
    }
}

/// Its slots decide how closely the threads work together.
#[derive(Clone)]
struct Fancy<const SLOTS: usize>;

impl<const SLOTS: usize> Guide<Fan> for Fancy<SLOTS> {
    const SLOTS: usize = SLOTS;

    fn evaluate(&mut self, _: &Fan, &(_, line): &(u8, u64), _: &mut Vec<u8>) -> i32 {
        (line % 2_001) as i32 - 1_000
    }
}

const DEPTH: u32 = 7;

/// The scores of the three best moves.
fn scores(guide: impl Guide<Fan>, seed: u64, threads: usize) -> Vec<i32> {
    let mut options = Options::default();
    let used = Techniques::EXACT.with(Techniques::of(&[Technique::TableCutoff]));
    (options.hash, options.threads, options.off) = (1, threads, Techniques::ALL.without(used));
    let reported = AtomicU32::new(0);
    let progress = |analysis: &Analysis<u8>| assert!(reported.swap(analysis.depth, Relaxed) < analysis.depth);
    let mut request = Request::depth(DEPTH);
    request.lines = 3;
    request.progress = Some(&progress);
    let choice = Search::with_options(guide, options).choose(&History::new(Fan(seed)), &request).unwrap();
    assert_eq!((choice.analysis.depth, reported.load(Relaxed)), (DEPTH, DEPTH));
    choice.analysis.lines.iter().map(|line| line.score.hundredths()).collect()
}

#[test]
fn any_number_of_threads_finds_the_same_scores_and_reports_the_last_depth() {
    for seed in 0..8 {
        let alone = scores(Fancy::<128>, seed, 1);
        for threads in [2, 3, 5] {
            assert_eq!(scores(Fancy::<128>, seed, threads), alone, "seed {seed}, {threads} threads");
            assert_eq!(scores(Fancy::<512>, seed, threads), alone, "seed {seed}, {threads} threads");
        }
    }
}
