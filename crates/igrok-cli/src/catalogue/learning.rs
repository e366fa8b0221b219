//! The learners, whatever the game.

use std::any::Any;
use std::path::Path;

use igrok::learn::{Epoch, Lesson, Repertoire, TrainOptions, Trainer, TuneOptions, Tuner, explore};
use igrok::net::Net;
use igrok::player::{Limits, Request};
use igrok::terms::Weights;
use igrok::{Guide, History, Outcome};
use igrok_games::{Kit, Spec};

use super::players::default_guide;
use super::{AnyPlayer, Board};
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

    /// Whether the game lists inputs for a network.
    fn has_inputs(&self) -> bool;

    /// Trains a network on lines of self-play data, on from the one in the file `start` if that is given. Returns
    /// it with the number of positions used.
    fn train(
        &self,
        start: Option<&Path>,
        lessons: &mut dyn Iterator<Item = Line>,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Net, usize)>;

    /// An opening book's file, and its number of moves: those among the first `plies` that were played in at
    /// least `least` of the games.
    fn gather_book(&self, games: Games<'_>, plies: usize, least: u32) -> (Vec<u8>, usize);

    /// The same for a book that a player finds by searching so many positions from here.
    fn search_book(
        &self,
        player: &mut AnyPlayer,
        limits: Limits,
        positions: usize,
        note: &str,
        progress: &mut dyn FnMut(),
    ) -> Result<(Vec<u8>, usize)>;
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
        let positions = some(tuner.positions())?;
        Ok((tuner.fit(options, progress), positions))
    }

    fn has_inputs(&self) -> bool {
        G::Guide::INPUTS > 0
    }

    fn train(
        &self,
        start: Option<&Path>,
        lessons: &mut dyn Iterator<Item = Line>,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Net, usize)> {
        let guide = default_guide(self.game())?;
        let mut trainer = Trainer::new(&guide).ok_or("it lists no inputs for a network").at(G::NAME)?;
        let open = |path: &Path| {
            Net::parse(G::NAME, G::Guide::INPUTS, &std::fs::read(path).at(path.display())?).at(path.display())
        };
        let start = start.map(open).transpose()?;
        for line in lessons {
            trainer.add(&guide, &Lesson::parse(self.game(), &line.text).at(&line.place)?);
        }
        let positions = some(trainer.positions())?;
        Ok((trainer.fit(start.as_ref(), options, progress), positions))
    }

    fn gather_book(&self, games: Games<'_>, plies: usize, least: u32) -> (Vec<u8>, usize) {
        let mut repertoire = Repertoire::new(plies);
        for (board, outcome) in games {
            let board: &dyn Any = &*board;
            repertoire.add(board.downcast_ref::<Self>().expect("the records are of this game"), outcome);
        }
        let entries = repertoire.entries(least);
        (self.game().book_file(&entries, ""), entries.len())
    }

    fn search_book(
        &self,
        player: &mut AnyPlayer,
        limits: Limits,
        positions: usize,
        note: &str,
        progress: &mut dyn FnMut(),
    ) -> Result<(Vec<u8>, usize)> {
        let entries = explore(self, positions, player.of(), &Request::new(limits, &crate::now), progress)
            .at("--player")?;
        Ok((self.game().book_file(&entries, note), entries.len()))
    }
}

fn some(positions: usize) -> Result<usize> {
    if positions == 0 {
        Err(Failure::new("the data has no calm, scored position to learn from"))
    } else {
        Ok(positions)
    }
}
