//! A game in progress: its positions and the moves between them.

use std::borrow::Cow;

use super::{Ending, Game, Ranking, Seat, Turn, after, outcome, team_count};
use crate::Rng;

/// One step of a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step<M> {
    /// A move of the game.
    Move(M),
    /// A [null move](Game::pretend_pass), or pretend pass.
    #[doc(alias = "null move")]
    Pass,
}

/// The move is not legal in the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal here")]
#[non_exhaustive]
pub struct IllegalMove;

/// A game from its first position to its current one. Only legal steps can be added to it.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use igrok::{History, Seat, Step, Turn};
///
/// let mut history = History::new(Matches);
/// history.play(2)?;
/// assert_eq!(history.turn(), Turn::Seat(Seat(1)));
/// assert!(history.play(3).is_err());
/// assert_eq!(history.undo(), Some(Step::Move(2)));
/// # Ok::<(), igrok::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    game: G,
    states: Vec<G::State>,
    keys: Vec<u64>,
    steps: Vec<Step<G::Move>>,
    /// How the moves before the first position were numbered, if this is a part of a longer game.
    pub(super) numbering: Option<Numbering>,
    is_face_up: bool,
}

/// The count of full moves on a scoresheet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbering {
    /// How many have been completed since the game's first position.
    pub(super) completed: u32,
    last: Option<Seat>,
}

impl Numbering {
    pub(crate) const START: Self = Self { completed: 0, last: None };

    /// Counts a step of this turn, and says whether it opens a full move.
    pub(crate) fn count(&mut self, turn: Turn) -> bool {
        let seat = turn.seat();
        let opens = seat == Some(Seat(0)) && self.last != seat;
        self.completed = self.completed.saturating_add(u32::from(opens && self.last.is_some()));
        self.last = seat.or(self.last);
        opens
    }
}

impl<G: Game> History<G> {
    /// A game at its start.
    pub fn new(game: G) -> Self {
        let start = game.start();
        Self::from_state(game, start)
    }

    /// A game that begins in the given position.
    pub fn from_state(game: G, state: G::State) -> Self {
        let keys = vec![game.key(&state)];
        Self { keys, states: vec![state], steps: Vec::new(), game, numbering: None, is_face_up: false }
    }

    /// The same game with every hand shown to every player, to analyse a deal that is known.
    #[doc(alias = "double dummy")]
    pub fn face_up(self) -> Self {
        Self { is_face_up: true, ..self }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The current position.
    pub fn state(&self) -> &G::State {
        &self.states[self.steps.len()]
    }

    /// Every position, the first one first. There is one more than there are steps.
    pub fn states(&self) -> &[G::State] {
        &self.states
    }

    /// The steps played so far.
    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    /// The [keys](Game::key) of [`states`](Self::states).
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// Who acts next. An adjudicated game still has a turn: see [`ending`](Self::ending).
    pub fn turn(&self) -> Turn {
        self.game.turn(self.state())
    }

    /// The legal moves, or the outcomes of chance. Empty once the turn is [`Turn::Over`].
    pub fn moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.turn() != Turn::Over {
            self.game.moves(self.state(), &mut moves);
        }
        moves
    }

    /// A legal move at random. The outcomes of chance come up as often as their weights say.
    pub fn random_move(&self, rng: &mut Rng) -> Option<G::Move> {
        match self.turn() {
            Turn::Chance => rng.pick_weighted(&self.moves(), |mv| self.game.weight(self.state(), mv)),
            _ => rng.pick(&self.moves()),
        }
    }

    /// Plays a move, if it is legal.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.step(Step::Move(mv))
    }

    /// Plays a move or a pretend pass, if it is legal.
    pub fn step(&mut self, step: Step<G::Move>) -> Result<(), IllegalMove> {
        let next = match step {
            Step::Move(mv) if self.turn() != Turn::Over && self.game.allows(self.state(), mv) => {
                after(&self.game, self.state(), mv)
            }
            Step::Pass if self.turn() != Turn::Over => {
                self.game.pretend_pass(self.state()).ok_or(IllegalMove)?
            }
            _ => return Err(IllegalMove),
        };
        self.keys.push(self.game.key(&next));
        self.states.push(next);
        self.steps.push(step);
        Ok(())
    }

    /// Takes the last step back and returns it.
    pub fn undo(&mut self) -> Option<Step<G::Move>> {
        let step = self.steps.pop()?;
        self.states.pop();
        self.keys.pop();
        Some(step)
    }

    /// How the game has ended, by its rules or by [adjudication](Game::adjudicate).
    pub fn ending(&self) -> Option<Ending> {
        let (game, state) = (&self.game, self.state());
        if self.turn() != Turn::Over {
            return game.adjudicate(state, repeats(&self.keys, game.reversible_plies(state)));
        }
        outcome(game, state, 0).map(|outcome| Ending::new(outcome, game.final_rule(state)))
    }

    /// The places of the teams, once the game has ended.
    pub fn ranking(&self) -> Option<Ranking> {
        let (ending, teams) = (self.ending()?, team_count(&self.game));
        Some(match self.turn() {
            Turn::Over if teams > 2 => Ranking::of(&self.game, self.state()),
            _ => Ranking::by_outcome(ending.outcome, teams),
        })
    }

    /// The game after so many plies, with only as much of its past as can still matter: the last step, and the
    /// positions that can come again. `numberings` has one for each position.
    pub(crate) fn window(&self, plies: usize, numberings: &[Numbering]) -> Self {
        // A game may say zero while a repetition is still a few plies off.
        const SPARE: usize = 4;
        let from = plies.saturating_sub(self.game.reversible_plies(&self.states[plies]).max(SPARE));
        Self {
            game: self.game.clone(),
            states: self.states[from..=plies].to_vec(),
            keys: self.keys[from..=plies].to_vec(),
            steps: self.steps[from..plies].to_vec(),
            numbering: Some(numberings[from]),
            is_face_up: self.is_face_up,
        }
    }

    /// A seat's view of the current position, if that hides anything more from it.
    pub(crate) fn narrower_view(&self, seat: Seat) -> Option<G::State> {
        let is_hiding = !G::IS_OPEN && !self.is_face_up;
        is_hiding.then(|| self.game.view(self.state(), seat)).filter(|view| view != self.state())
    }

    /// What a seat may know. If anything was ever hidden from it, that is its current [view](Game::view)
    /// alone, since the earlier moves could give the secret away.
    pub fn seen_by(&self, seat: Seat) -> Cow<'_, Self> {
        if G::IS_OPEN
            || self.is_face_up
            || self.states.iter().all(|state| self.game.view(state, seat) == *state)
        {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self::from_state(self.game.clone(), self.game.view(self.state(), seat)))
    }
}

/// How often the last key stands among the `window` keys before it.
#[inline(always)]
pub(crate) fn repeats(keys: &[u64], window: usize) -> usize {
    let Some((key, earlier)) = keys.split_last() else { return 0 };
    earlier[earlier.len().saturating_sub(window)..].iter().filter(|&other| other == key).count()
}
