//! Thinking in slices. The search keeps no stack between them: it starts its depth again, and the transposition table
//! takes it back to where it was.

use super::Search;
use super::handicap::Handicap;
use crate::player::{Analysis, Choice, Level, NoChoice, Request, Resumable};
use crate::{Game, Guide, History};

/// Why a search came back with no answer.
pub(super) enum Break {
    /// Its slice is over.
    Paused,
    Refused(NoChoice),
}

impl From<NoChoice> for Break {
    fn from(refusal: NoChoice) -> Self {
        Self::Refused(refusal)
    }
}

/// What the slices so far have done towards a move.
pub(super) struct Unfinished<M> {
    pub(super) handicap: Option<Handicap>,
    /// For a level that plays like a person: the value of each move that it has looked at, and the nodes spent so far.
    pub(super) hopes: Vec<(i32, u64)>,
    /// The run that was broken off.
    pub(super) run: Option<Analysis<M>>,
}

impl<M> Default for Unfinished<M> {
    fn default() -> Self {
        Self { handicap: None, hopes: Vec::new(), run: None }
    }
}

impl<G: Game, H: Guide<G>> Resumable<G> for Search<G, H> {
    fn set_level(&mut self, level: Option<Level>) {
        self.options.level = level;
        self.noise = None;
    }

    fn resume(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Option<Choice<G::Move>>, NoChoice> {
        let answer = match self.think(seen, request) {
            Err(Break::Paused) => return Ok(None),
            Err(Break::Refused(refusal)) => Err(refusal),
            Ok(choice) => Ok(Some(choice)),
        };
        self.unfinished = Unfinished::default();
        answer
    }
}
