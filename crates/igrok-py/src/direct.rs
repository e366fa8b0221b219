//! What a program asks of a board at every move, compiled here for each game. The application is built for size.

use std::any::Any;
use std::sync::LazyLock;

use igrok::{History, ParseError, Seat, Turn};
use igrok_app::catalogue::Board;
use igrok_games::encoding::{Encoding, Observation};
use igrok_games::{Kit, Visitor, each_game};
use pyo3::prelude::*;
use pyo3::types::PyList;

pub(crate) trait Direct: Sync {
    fn legal_moves<'py>(&self, py: Python<'py>, board: &dyn Board) -> PyResult<Bound<'py, PyList>>;
    fn play(&self, board: &mut dyn Board, text: &str) -> Result<(), ParseError>;
    fn result(&self, board: &dyn Board) -> Option<igrok::Outcome>;
    /// What a game that its rules have ended is worth to each seat.
    fn payoffs(&self, board: &dyn Board) -> Option<Vec<i32>>;
    fn action_count(&self, board: &dyn Board) -> usize;
    /// The legal moves, each after its number.
    fn actions(&self, board: &dyn Board) -> Vec<(usize, String)>;
    fn observe(&self, board: &dyn Board, seat: Seat) -> Observation;
}

pub(crate) fn of(board: &dyn Board) -> &'static dyn Direct {
    struct All(Vec<(&'static str, Box<dyn Direct + Send>)>);

    impl Visitor for All {
        fn visit<G: Kit>(&mut self) {
            self.0.push((G::NAME, Box::new(G::ENCODING.expect("igrok's own games are tested to have one"))));
        }
    }

    static ALL: LazyLock<All> = LazyLock::new(|| {
        let mut all = All(Vec::new());
        each_game(&mut all);
        all
    });
    &*ALL.0.iter().find(|(name, _)| *name == board.name()).expect("the catalogue has the same games").1
}

const OTHER_GAME: &str = "a board is only given to its own game";

fn history<G: Kit>(board: &dyn Board) -> &History<G> {
    (board as &dyn Any).downcast_ref().expect(OTHER_GAME)
}

/// The moves of a game that is not over.
fn moves<G: Kit>(history: &History<G>) -> Vec<G::Move> {
    if history.ending().is_some() { Vec::new() } else { history.moves() }
}

impl<G: Kit> Direct for Encoding<G> {
    fn legal_moves<'py>(&self, py: Python<'py>, board: &dyn Board) -> PyResult<Bound<'py, PyList>> {
        let history = history::<G>(board);
        PyList::new(py, moves(history).into_iter().map(|mv| history.game().move_text(history.state(), mv)))
    }

    fn play(&self, board: &mut dyn Board, text: &str) -> Result<(), ParseError> {
        (board as &mut dyn Any).downcast_mut::<History<G>>().expect(OTHER_GAME).play_text(text)
    }

    fn result(&self, board: &dyn Board) -> Option<igrok::Outcome> {
        history::<G>(board).ending().map(|ending| ending.outcome)
    }

    fn payoffs(&self, board: &dyn Board) -> Option<Vec<i32>> {
        let history = history::<G>(board);
        let payoff = |seat| history.game().payoff(history.state(), Seat(seat));
        (history.turn() == Turn::Over).then(|| (0..history.game().seats()).map(payoff).collect())
    }

    fn action_count(&self, board: &dyn Board) -> usize {
        (self.actions)(history::<G>(board).game())
    }

    fn actions(&self, board: &dyn Board) -> Vec<(usize, String)> {
        let history = history::<G>(board);
        let (game, state) = (history.game(), history.state());
        let own = history.turn().seat().map_or(Vec::new(), |_| moves(history));
        own.into_iter().map(|mv| ((self.action)(game, state, mv), game.move_text(state, mv))).collect()
    }

    fn observe(&self, board: &dyn Board, seat: Seat) -> Observation {
        let history = history::<G>(board);
        (self.observe)(history.game(), &history.game().view(history.state(), seat), seat)
    }
}
