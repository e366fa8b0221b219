//! A game in progress. `_native.pyi` describes its members.

use igrok::{Outcome, Rng, Seat, Turn};
use igrok_app::catalogue::{Ask, Board, Judge};
use igrok_app::failure::At;
use igrok_app::{place, words};
use igrok_games::Spec;
use igrok_games::record::Reader;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList, PyString};

use crate::direct::{self, Direct};
use crate::thinking::{Thinker, think};
use crate::{CATALOGUE, json, refusal};

#[pyclass(subclass, module = "igrok._native")]
pub(crate) struct NativeBoard {
    board: Box<dyn Board>,
    direct: &'static dyn Direct,
}

#[derive(FromPyObject)]
enum Moves<'py> {
    #[pyo3(annotation = "str")]
    Line(String),
    #[pyo3(annotation = "Sequence[str]")]
    List(Vec<Bound<'py, PyAny>>),
}

fn move_text<'a>(mv: &'a Bound<'_, PyAny>) -> PyResult<&'a str> {
    let wrong =
        |_| PyTypeError::new_err(format!("{mv:?} is not text: a move is written as in legal_moves()"));
    mv.cast::<PyString>().map_err(wrong)?.to_str()
}

impl NativeBoard {
    fn of(board: Box<dyn Board>) -> Self {
        Self { direct: direct::of(&*board), board }
    }

    fn seat(&self, seat: i64) -> PyResult<Seat> {
        let seats = self.board.teams().len();
        let known = u8::try_from(seat).ok().filter(|&seat| usize::from(seat) < seats);
        known.map(Seat).ok_or_else(|| refusal(format!("seat {seat}: the seats are 0 to {}", seats - 1)))
    }
}

/// Other threads may go on using the board while its copy is thought about.
fn copy(board: &Bound<'_, NativeBoard>) -> PyResult<Box<dyn Board>> {
    Ok(board.try_borrow()?.board.fork())
}

#[pymethods]
impl NativeBoard {
    #[new]
    #[pyo3(signature = (game, position=None, moves=None))]
    fn new(game: &str, position: Option<&str>, moves: Option<Moves<'_>>) -> PyResult<Self> {
        let mut board = CATALOGUE.open(game).map_err(refusal)?;
        position.map_or(Ok(()), |text| board.set_position(text)).at("position").map_err(refusal)?;
        let played = match moves {
            None => Ok(()),
            Some(Moves::Line(line)) => board.play_all(&line).map_err(Into::into),
            Some(Moves::List(list)) => {
                (list.iter().map(move_text).collect::<PyResult<Vec<_>>>()?.into_iter())
                    .zip(1..)
                    .try_for_each(|(text, number)| board.play(text).at(place::numbered_move(number, text)))
            }
        };
        played.at("moves").map_err(refusal).map(|()| Self::of(board))
    }

    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let text = move_text(r#move)?;
        self.direct.play(&mut *self.board, text).map_err(|error| refusal(error.at(format!("`{text}`"))))
    }

    fn undo(&mut self) -> PyResult<()> {
        if self.board.undo() { Ok(()) } else { Err(PyIndexError::new_err("there is no move to take back")) }
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.direct.legal_moves(py, &*self.board)
    }

    fn record(&self) -> String {
        self.board.record().to_string()
    }

    #[pyo3(signature = (seat=0))]
    fn svg(&self, seat: i64) -> PyResult<String> {
        Ok(self.board.svg(self.seat(seat)?))
    }

    #[pyo3(signature = (seat=0))]
    fn diagram(&self, seat: i64) -> PyResult<String> {
        Ok(self.board.draw(self.seat(seat)?, false).to_string())
    }

    #[getter]
    fn game(&self) -> String {
        self.board.spec()
    }

    #[getter]
    fn position(&self) -> String {
        self.board.position()
    }

    #[getter]
    fn moves(&self) -> Vec<String> {
        self.board.texts(0)
    }

    #[getter]
    fn turn(&self) -> Option<u8> {
        self.board.turn().seat().filter(|_| self.board.ending().is_none()).map(|seat| seat.0)
    }

    #[getter]
    fn teams(&self) -> Vec<usize> {
        self.board.teams().into_iter().map(|team| team.0.into()).collect()
    }

    #[getter]
    fn result(&self) -> Option<String> {
        self.direct.result(&*self.board).map(|outcome| outcome.to_string())
    }

    #[getter]
    fn payoffs(&self) -> Option<Vec<i32>> {
        let by_result = |outcome: Outcome| {
            self.board.teams().into_iter().map(|team| (2.0 * outcome.points(team)) as i32 - 1).collect()
        };
        self.direct.payoffs(&*self.board).or_else(|| self.direct.result(&*self.board).map(by_result))
    }

    fn _start(&self) -> Option<String> {
        self.board.own_start()
    }

    fn _copy_from(&mut self, other: PyRef<'_, Self>) {
        *self = Self::of(other.board.fork());
    }

    fn _roll(&mut self, seed: u64) {
        let rng = &mut Rng::new(seed);
        while self.board.turn() == Turn::Chance
            && self.board.ending().is_none()
            && self.board.play_random(rng)
        {}
    }

    /// How many actions there are, and the plies after which a match would call the game drawn.
    fn _sizes(&self) -> (usize, usize) {
        (self.direct.action_count(&*self.board), self.board.match_rules().0)
    }

    fn _actions(&self) -> Vec<(usize, String)> {
        self.direct.actions(&*self.board)
    }

    fn _observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<(Vec<usize>, Bound<'py, PyByteArray>)> {
        let observation = self.direct.observe(&*self.board, self.seat(seat)?);
        let bytes: Vec<u8> = observation.values.iter().flat_map(|value| value.to_ne_bytes()).collect();
        Ok((observation.shape, PyByteArray::new(py, &bytes)))
    }

    /// With no language, there are no reasons.
    fn _analyse(
        this: &Bound<'_, Self>,
        thinker: Thinker,
        lines: usize,
        language: Option<&str>,
    ) -> PyResult<String> {
        let (board, language) = (&*copy(this)?, language.map(crate::language).transpose()?);
        json(&think(this.py(), |signals| {
            let messages = language.map(|language| words::messages(language, Some(board)));
            let ask = Ask {
                limits: thinker.limits(),
                lines,
                signals: Some(signals),
                messages: messages.as_ref(),
                ..Ask::default()
            };
            board.ask(&mut thinker.seated(board)?, ask)
        })?)
    }

    /// Judges a move, or with none, the whole game.
    fn _judge(
        this: &Bound<'_, Self>,
        thinker: Thinker,
        text: Option<&str>,
        language: &str,
    ) -> PyResult<String> {
        let (board, language) = (&*copy(this)?, crate::language(language)?);
        json(&think(this.py(), |signals| {
            let player = &mut if text.is_some() {
                thinker.seated(board)?
            } else {
                thinker.seated(&*board.restart())?
            };
            let messages = &words::messages(language, Some(board));
            let judge = &mut Judge { player, limits: thinker.limits(), signals: Some(signals), messages };
            Ok(match text {
                Some(text) => serde_json::json!(board.judge(judge, text)?),
                None => serde_json::json!(board.review(judge, &mut |_| {})?),
            })
        })?)
    }
}

/// Each game of a file, with its tags.
#[pyfunction]
#[expect(clippy::type_complexity, reason = "it crosses to Python as plain tuples")]
pub(crate) fn read_games(
    py: Python<'_>,
    bytes: &[u8],
    game: Option<&str>,
) -> PyResult<Vec<(NativeBoard, Vec<(String, String)>)>> {
    think(py, |signals| {
        let assumed = game.map(|game| CATALOGUE.open(game)).transpose()?;
        let spec = assumed.as_ref().map(|board| board.spec().parse::<Spec>()).transpose()?;
        let records =
            Reader::assuming(bytes, spec.as_ref()).at("the file")?.take_while(|_| !signals.is_stopped());
        let read = |(record, number): (igrok_games::record::Record, usize)| {
            let mut board =
                CATALOGUE.open_for(&record, assumed.as_deref()).at(place::numbered_game(number))?;
            board.follow(&record).map_or(Ok(()), Err).at(place::numbered_game(number))?;
            Ok((NativeBoard::of(board), record.tags))
        };
        records.zip(1..).map(read).collect()
    })
}
