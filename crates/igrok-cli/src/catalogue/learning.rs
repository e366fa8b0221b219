//! The learners, whatever the game.

use std::any::Any;

use igrok::learn::{Book, Epoch, Lesson, TuneOptions, Tuner};
use igrok::terms::Weights;
use igrok::{Guide, History, Outcome};
use igrok_games::{Kit, Spec};

use super::Board;
use crate::failure::{At, Failure, Result};
use crate::files::Line;

/// Boards after the last moves of their games, with the games' results.
pub(crate) type Games<'a> = &'a mut dyn Iterator<Item = (Box<dyn Board>, Option<Outcome>)>;

pub(crate) trait Learning {
    /// Fits the weights that the player `start` evaluates with to lines of self-play data. Returns them with
    /// the number of positions used.
    fn tune(
        &self,
        start: &Spec,
        lessons: &[Line],
        options: TuneOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Weights, usize)>;

    /// An opening book's file, and its number of moves: those among the first `plies` that were played in at
    /// least `least` of the games.
    fn book(&self, games: Games<'_>, plies: usize, least: u32) -> Result<(Vec<u8>, usize)>;
}

impl<G: Kit> Learning for History<G> {
    fn tune(
        &self,
        start: &Spec,
        lessons: &[Line],
        options: TuneOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Weights, usize)> {
        let open = |mut spec: Spec| {
            let guide = self.game().guide(&mut spec)?;
            spec.finish().map(|()| guide)
        };
        let guide = open(start.clone()).at(format_args!("--from `{start}`"))?;
        let no_terms = || Failure::new(format_args!("`{start}` has no named terms to tune in {}", G::NAME));
        let mut tuner = Tuner::new(guide.weights().ok_or_else(no_terms)?.clone());
        for line in lessons {
            tuner.add(&guide, &Lesson::parse(self.game(), &line.text).at(&line.place)?);
        }
        if tuner.positions() == 0 {
            return Err(Failure::new("the data has no calm, scored position to learn from"));
        }
        Ok((tuner.fit(options, progress), tuner.positions()))
    }

    fn book(&self, games: Games<'_>, plies: usize, least: u32) -> Result<(Vec<u8>, usize)> {
        let no_format = || Failure::new(format_args!("{} has no format for opening books", G::NAME));
        self.game().book_file(&[]).ok_or_else(no_format)?;
        let mut book = Book::new(plies);
        for (board, outcome) in games {
            let board: &dyn Any = &*board;
            book.add(board.downcast_ref::<Self>().expect("the records are of this game"), outcome);
        }
        let entries = book.entries(least);
        Ok((self.game().book_file(&entries).ok_or_else(no_format)?, entries.len()))
    }
}
