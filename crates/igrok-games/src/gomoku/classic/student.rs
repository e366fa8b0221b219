//! The player that goes on learning as it plays.

use std::sync::{Arc, Mutex, PoisonError};

use igrok::explain::{Figure, Kind, Reason};
use igrok::learn::classes::{Evidence, Sources};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::{History, Outcome, ParseError, Rng, Seat};

use super::knowledge::Knowledge;
use super::mask::Planes;
use crate::Spec;
use crate::gomoku::{Gomoku, Move, Position};

/// Evaluates by classes. Its clones share their knowledge, and each sees the latest at its next search.
#[derive(Clone)]
pub(in crate::gomoku) struct Judge {
    latest: Arc<Mutex<Arc<Knowledge>>>,
    known: Arc<Knowledge>,
}

impl Judge {
    /// The score at which the mover expects 73% of the points.
    pub(in crate::gomoku) const ODDS: i32 = 200;

    pub(in crate::gomoku) fn new(knowledge: Knowledge) -> Self {
        let known = Arc::new(knowledge);
        Self { latest: Arc::new(Mutex::new(known.clone())), known }
    }

    pub(in crate::gomoku) fn refresh(&mut self) {
        self.known = self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
    }

    pub(in crate::gomoku) fn evaluate(&self, position: &Position) -> i32 {
        let value = self.known.class(&Planes::of(position)).value.clamp(1e-4, 1.0 - 1e-4);
        (f64::from(Self::ODDS) * (value / (1.0 - value)).ln()) as i32
    }

    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.known
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Knowledge)) {
        change(Arc::make_mut(&mut self.known));
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = self.known.clone();
    }
}

/// What a learner learns from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// The sources of its statistics.
    pub sources: Sources,
    /// The nodes that it spends at each move on a line that the game does not need, only to prove more positions.
    pub explore: u64,
}

impl Default for Habits {
    /// All three sources, with a game's last eight positions, and no exploration.
    fn default() -> Self {
        let mut sources = Sources::default();
        sources.last = 8;
        Self { sources, explore: 0 }
    }
}

impl Habits {
    /// Takes `last`, `proofs`, `values` and `explore` from some settings.
    pub fn take(spec: &mut Spec) -> Result<Self, ParseError> {
        let mut habits = Self::default();
        habits.sources.last = spec.take_number("last", 0..=1_000)?.unwrap_or(habits.sources.last);
        habits.sources.proofs = spec.take_choice("proofs", &["on", "off"])? == "on";
        habits.sources.values = spec.take_choice("values", &["on", "off"])? == "on";
        habits.explore = spec.take_number("explore", 0..=100_000_000)?.unwrap_or(0);
        Ok(habits)
    }

    /// A search's choice, with the evidence from that search and from any exploration.
    pub(super) fn think(
        self,
        search: &mut dyn Player<Gomoku>,
        seen: &History<Gomoku>,
        request: &Request<'_, Move>,
        rng: &mut Rng,
    ) -> Result<(Choice<Move>, Vec<Evidence<Gomoku>>), NoChoice> {
        let choice = search.choose(seen, request)?;
        let mut evidence = self.sources.of_search(seen, &choice.analysis);
        let mut aside = History::from_state(*seen.game(), seen.state().clone());
        if self.explore > 0 && aside.random_move(rng).is_some_and(|mv| aside.play(mv).is_ok()) {
            let mut errand = Request::nodes(self.explore);
            errand.signals = request.signals;
            let found = search
                .choose(&aside, &errand)
                .ok()
                .filter(|found| found.line().is_some_and(|line| line.score.mate().is_some()));
            evidence.extend(found.iter().flat_map(|found| self.sources.of_search(&aside, &found.analysis)));
        }
        Ok((choice, evidence))
    }
}

/// A search by classes whose statistics grow with every move and every game.
pub(in crate::gomoku) struct Student {
    search: Box<dyn Player<Gomoku>>,
    judge: Judge,
    habits: Habits,
    /// The game so far.
    history: Option<History<Gomoku>>,
    rng: Rng,
}

impl Student {
    /// `search` must evaluate with a clone of `judge`.
    pub(in crate::gomoku) fn new(search: Box<dyn Player<Gomoku>>, judge: Judge, habits: Habits) -> Self {
        Self { search, judge, habits, history: None, rng: Rng::new(0) }
    }

    /// Names the class at the end of a line.
    fn reason(&self, seen: &History<Gomoku>, moves: &[Move]) -> Option<Reason<Move>> {
        let mut end = History::from_state(*seen.game(), seen.state().clone());
        moves.iter().try_for_each(|&mv| end.play(mv)).ok().filter(|()| end.ending().is_none())?;
        let knowledge = self.judge.knowledge();
        let class = knowledge.class(&Planes::of(end.state()));
        let figures = vec![
            ("class", Figure::Text(knowledge.describe(class))),
            ("share", Figure::Number((100.0 * class.value).round() as i64)),
            ("positions", Figure::Number(class.record.weight.round() as i64)),
        ];
        Some(Reason::new(Kind::Own("class", figures), moves))
    }
}

impl Player<Gomoku> for Student {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        (self.history, self.rng) = (None, Rng::stream(seed, 2));
        self.search.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<Move>, _: &Position) {
        self.history.take_if(|history| mv.is_none_or(|mv| history.play(mv).is_err()));
    }

    fn choose(
        &mut self,
        seen: &History<Gomoku>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        let (mut choice, evidence) = self.habits.think(&mut *self.search, seen, request, &mut self.rng)?;
        choice.reasons.extend(choice.line().and_then(|line| self.reason(seen, &line.moves)));
        self.judge.change(|knowledge| knowledge.learn(&evidence));
        self.history = Some(seen.clone());
        Ok(choice)
    }

    fn finish(&mut self, outcome: Outcome) {
        let Some(history) = self.history.take() else { return };
        self.judge.change(|knowledge| {
            knowledge.games += 1;
            knowledge.learn(&self.habits.sources.of_game(&history, outcome));
        });
    }
}
