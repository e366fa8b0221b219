//! A course of learning: games, then what can be found in them, round after round.

use igrok::learn::classes::Evidence;
use igrok::player::{Player, Request};
use igrok::search::{Options, Search};
use igrok::{History, Outcome, Rng, Seat};

use super::discover::Discovery;
use super::knowledge::Knowledge;
use super::student::{Habits, Judge};
use crate::Kit;
use crate::gomoku::guide::near_stones;
use crate::gomoku::{Gomoku, GomokuGuide};

/// How many earlier games new features are sought in, beside the new ones. Older ones were played with less
/// knowledge, and would teach that an open three is harmless.
const WINDOW: usize = 250;
/// What a game of its own leaves of the earlier statistics, for the same reason.
const MEMORY: f64 = 0.998;
/// The most features that a round adds.
const STEPS: usize = 6;

/// Learns from its own games, or from others'.
pub struct Course {
    game: Gomoku,
    judge: Judge,
    search: Box<dyn Player<Gomoku>>,
    habits: Habits,
    /// What each game showed, and how many of them have been counted.
    games: Vec<Vec<Evidence<Gomoku>>>,
    counted: usize,
    /// How many of the new ones it has played itself.
    played: i32,
    rng: Rng,
}

/// Where a course stands after a round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The games learnt from, in all.
    pub games: u64,
    /// The patterns.
    pub patterns: usize,
    /// The classes.
    pub classes: usize,
    /// The features' mean loss on games that were held out. Knowing nothing, it is 0.693.
    pub loss: Option<f64>,
}

impl Course {
    /// A course that goes on from some knowledge.
    // Inline, so that the search is compiled only by programs that learn.
    #[inline]
    pub fn new(game: Gomoku, knowledge: Knowledge, habits: Habits, seed: u64) -> Self {
        let (judge, mut options) = (Judge::new(knowledge), Options::default());
        options.hash = 1;
        let guide = GomokuGuide::new(game.rule).with_classes(judge.clone()).with_threats(false);
        let search = Box::new(Search::with_options(guide, options));
        Self { game, judge, search, habits, games: Vec::new(), counted: 0, played: 0, rng: Rng::new(seed) }
    }

    /// What it knows, as of the last [`study`](Self::study).
    pub fn knowledge(&self) -> &Knowledge {
        self.judge.knowledge()
    }

    /// Plays itself once, looking so many plies ahead, from a random opening.
    pub fn play(&mut self, depth: u32) {
        let start = History::new(self.game);
        let (mut history, mut all) = (Gomoku::opening(&start, &mut self.rng).unwrap_or(start), Vec::new());
        self.search.new_game(Seat(0), self.rng.bits());
        while history.ending().is_none() {
            let (mut request, mut near) = (Request::depth(depth), Vec::new());
            near_stones(&self.game, history.state(), &mut near);
            request.only = &near;
            let thought = self.habits.think(&mut *self.search, &history, &request, &mut self.rng);
            let Ok((choice, evidence)) = thought else { break };
            all.extend(evidence);
            history.play(choice.mv).expect("the search plays legal moves");
        }
        self.add(&history, history.ending().map_or(Outcome::Draw, |ending| ending.outcome));
        self.played += 1;
        self.games.last_mut().into_iter().for_each(|game| game.append(&mut all));
    }

    /// Takes a finished game to learn from.
    pub fn add(&mut self, history: &History<Gomoku>, outcome: Outcome) {
        self.games.push(self.habits.sources.of_game(history, outcome));
    }

    /// Counts the games since the last call. If it `discovers`, it first looks for new patterns and features;
    /// with any, the statistics start again from the latest games.
    pub fn study(&mut self, discovers: bool) -> Progress {
        let (games, rng, new) = (&mut self.games, &mut self.rng, self.counted);
        let (mut loss, kept) = (None, MEMORY.powi(std::mem::take(&mut self.played)));
        self.judge.change(|knowledge| {
            knowledge.games += (games.len() - new) as u64;
            let mut discovery = Discovery::new(knowledge, games, rng);
            let found = (0..STEPS).take_while(|_| discovers && discovery.step(rng)).count();
            loss = discovery.loss();
            knowledge.classes.fade(if found > 0 { 0.0 } else { kept });
            knowledge.learn(games[if found > 0 { 0 } else { new }..].iter().flatten());
        });
        games.drain(..games.len().saturating_sub(WINDOW));
        self.counted = games.len();
        let knowledge = self.knowledge();
        let (patterns, classes) = (knowledge.patterns.len(), knowledge.classes.classes().count());
        Progress { games: knowledge.games, patterns, classes, loss }
    }
}
