//! Monte Carlo tree search for a game that is written in Python.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};

use igrok::player::{Limits, Mcts, Player, Request, Signals};
use igrok::{Game, History, Seat, Turn};
use igrok_app::host::System;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::refusal;

/// What `turn` returns where chance is to act.
const CHANCE: i64 = -1;

/// A position's object, with what it has said of itself. Two are equal only if they are one.
#[derive(Clone, Debug)]
struct State(Arc<Asked>);

#[derive(Debug)]
struct Asked {
    object: Py<PyAny>,
    turn: Turn,
    moves: Py<PyTuple>,
    count: u16,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

impl State {
    fn of(object: Bound<'_, PyAny>, seats: u8) -> PyResult<Self> {
        let py = object.py();
        let turn = match object.call_method0(intern!(py, "turn"))?.extract::<Option<i64>>()? {
            None => Turn::Over,
            Some(CHANCE) => Turn::Chance,
            Some(seat) if (0..seats.into()).contains(&seat) => Turn::Seat(Seat(seat as u8)),
            Some(seat) => {
                return Err(refusal(format!("turn() gave {seat}, but the seats are 0 to {}", seats - 1)));
            }
        };
        let mut moves = Vec::new();
        if turn != Turn::Over {
            moves = object
                .call_method0(intern!(py, "legal_moves"))?
                .try_iter()?
                .take(1 << 16)
                .collect::<PyResult<_>>()?;
        }
        let count = u16::try_from(moves.len()).ok().filter(|&count| count > 0 || turn == Turn::Over);
        let count = count
            .ok_or_else(|| refusal("legal_moves() must give 1 to 65,535 moves, unless turn() is None"))?;
        Ok(Self(Arc::new(Asked {
            turn,
            moves: PyTuple::new(py, moves)?.unbind(),
            count,
            object: object.unbind(),
        })))
    }
}

/// A move is its place in the list of legal ones.
#[derive(Clone)]
struct PythonGame {
    start: State,
    seats: u8,
    trouble: Arc<Trouble>,
}

/// The first exception stops the search, and every game that is being played out ends there.
struct Trouble {
    error: Mutex<Option<PyErr>>,
    signals: Signals,
    over: State,
}

impl PythonGame {
    fn ask<T>(&self, ask: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let Trouble { error, signals, .. } = &*self.trouble;
        let keep = |raised| {
            signals.stop();
            error.lock().map(|mut kept| *kept = Some(raised))
        };
        (!signals.is_stopped()).then(|| Python::attach(ask).map_err(keep).ok())?
    }
}

impl Game for PythonGame {
    type State = State;
    type Move = u16;

    const IS_OPEN: bool = true;

    fn start(&self) -> State {
        self.start.clone()
    }

    fn seats(&self) -> u8 {
        self.seats
    }

    fn turn(&self, state: &State) -> Turn {
        state.0.turn
    }

    fn moves(&self, state: &State, moves: &mut Vec<u16>) {
        // A game that ends where it went on before still gets a move, which `play` refuses.
        moves.extend(0..state.0.count.max(1));
    }

    fn play(&self, state: &mut State, mv: u16) {
        let next = self.ask(|py| {
            let changed = |_| {
                refusal(
                    "the same moves led to different positions: after() must leave its own position as it is",
                )
            };
            let mv = state.0.moves.bind(py).get_item(mv.into()).map_err(changed)?;
            let next = state.0.object.bind(py).call_method1(intern!(py, "after"), (mv,))?;
            if next.is_none() || next.is(&state.0.object) {
                return Err(refusal("after() must return a new position"));
            }
            State::of(next, self.seats)
        });
        *state = next.unwrap_or_else(|| self.trouble.over.clone());
    }

    fn payoff(&self, state: &State, seat: Seat) -> i32 {
        let payoff = self.ask(|py| {
            let given = state.0.object.bind(py).call_method1(intern!(py, "payoff"), (seat.0,))?;
            given
                .extract::<f64>()
                .map_err(|_| refusal(format!("payoff() must return a number, not {given:?}")))
        });
        payoff.and_then(|payoff| payoff.partial_cmp(&0.0)).map_or(0, |sign| sign as i32)
    }
}

/// The best move, its share of the points, whether that is proved, and the random games played.
#[pyfunction]
pub(crate) fn mcts<'py>(
    position: Bound<'py, PyAny>,
    seats: u8,
    nodes: Option<u64>,
    movetime: Option<u64>,
    seed: u64,
) -> PyResult<(Bound<'py, PyAny>, f64, bool, u64)> {
    let (py, start) = (position.py(), State::of(position, seats.max(1))?);
    let over = State(Arc::new(Asked {
        object: py.None(),
        turn: Turn::Over,
        moves: PyTuple::empty(py).unbind(),
        count: 0,
    }));
    let trouble = Arc::new(Trouble { error: Mutex::default(), signals: Signals::default(), over });
    let history = History::new(PythonGame { start, seats: seats.max(1), trouble: Arc::clone(&trouble) });

    let (mut player, mut limits) = (Mcts::default(), Limits::default());
    (limits.nodes, limits.movetime) = (nodes, movetime);
    let mut request = Request::new(limits, igrok_cli::Native.clock());
    request.signals = Some(&trouble.signals);
    player.new_game(Seat(0), seed);
    let choice = player.choose(&history, &request).map_err(refusal)?;
    trouble.error.lock().ok().and_then(|mut error| error.take()).map_or(Ok(()), Err)?;
    let (win, is_proved) = choice.line().map_or((0.5, false), |line| (line.win, line.score.mate().is_some()));
    Ok((history.state().0.moves.bind(py).get_item(choice.mv.into())?, win, is_proved, choice.analysis.nodes))
}
