//! The learners, whatever the game.

use std::any::Any;
use std::fs::File;
use std::io::Write;

use igrok::learn::{
    Course, Epoch, Lesson, Repertoire, ReplayTrainer, Stage, TrainOptions, Trained, Trainer, TuneOptions,
    Tuner, explore,
};
use igrok::net::Net;
use igrok::player::{Clock, Limits, Request};
use igrok::terms::Weights;
use igrok::{Guide, History, Outcome, Rng, phrase};
use igrok_games::{Kit, Spec, kernels};

use super::margins::take_margins;
use super::players::default_guide;
use super::{AnyPlayer, Board};
use crate::failure::{At, Failure, Result};
use crate::place::FileLine;

/// A line of a file, with its place for error messages.
pub struct Line {
    pub text: String,
    pub place: FileLine,
}

/// A game in a file of self-play data.
pub struct DataGame {
    pub line: Line,
    /// The game with its settings, if the header above it says what they were.
    pub variant: Option<String>,
}

impl DataGame {
    /// A game with sites is replayed with its own settings, and any other with those of `usual`.
    fn replay<G: Kit>(&self, usual: &G) -> Result<Lesson<G>> {
        let game = match self.variant.as_ref().filter(|_| G::Guide::SITE_FEATURES > 0) {
            Some(variant) => {
                variant.parse().and_then(|mut spec| G::from_spec(&mut spec)).at(&self.line.place)?
            }
            None => usual.clone(),
        };
        (kernels::<G>().parse_lesson)(&game, &self.line.text).at(&self.line.place)
    }
}

/// Boards after the last moves of their games, with the games' results.
type Games<'a> = &'a mut dyn Iterator<Item = (Box<dyn Board>, Option<Outcome>)>;

pub trait Learning {
    /// Fits the weights that the player `start` evaluates with to lines of self-play data. Returns them with
    /// the number of positions used.
    fn tune(
        &self,
        start: &Spec,
        lessons: &[DataGame],
        options: TuneOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Weights, usize)>;

    /// Whether the game lists inputs or sites for a network.
    fn has_inputs(&self) -> bool;

    /// The margins of a search, by name.
    fn margins(&self, player: &Spec) -> Result<Vec<(&'static str, i32)>>;

    /// This board after so many random plies, or one more, however unequal they leave it.
    fn scrambled(&self, plies: usize, rng: &mut Rng) -> Box<dyn Board>;

    /// The network that the game's search plays with, unless it is given another.
    fn built_in_net(&self) -> Result<Net>;

    /// Trains a network on lines of self-play data, on from `start`, a file's name and bytes, if given. It is
    /// over sites if the game has them, unless a width or a flat `start` is given. A flat one's positions are packed into
    /// `scratch`. A game with sites takes data of all its variants. Returns it with the number of positions used.
    fn train(
        &self,
        start: Option<(String, Vec<u8>)>,
        lessons: &mut dyn Iterator<Item = Result<DataGame>>,
        scratch: File,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Net, usize)>;

    /// Trains a network, margins and levels, on from the network in a file if its name and bytes are given.
    fn train_opponent(
        &self,
        course: Course,
        start: Option<(String, Vec<u8>)>,
        clock: Clock<'_>,
        progress: &mut dyn FnMut(Stage, &Trained),
    ) -> Result<Trained>;

    /// Solves the endings with up to so many pieces, and writes their file.
    fn write_endings(
        &self,
        pieces: u32,
        threads: usize,
        progress: &(dyn Fn(f64) + Sync),
        file: &mut dyn Write,
    ) -> Result<std::io::Result<()>>;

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
        lessons: &[DataGame],
        options: TuneOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Weights, usize)> {
        self.check_two_teams()?;
        let open = |mut spec: Spec| {
            let guide = self.game().guide(&mut spec)?;
            spec.finish().map(|()| guide)
        };
        let guide = open(start.clone()).at(format_args!("--from `{start}`"))?;
        let no_terms = || Failure::new(phrase!("no-terms", player = start.to_string(), game = G::NAME));
        let mut tuner = Tuner::new(guide.weights().ok_or_else(no_terms)?.clone());
        for data in lessons {
            (kernels::<G>().add_to_tuner)(&mut tuner, &guide, &data.replay(self.game())?);
        }
        let positions = some(tuner.positions())?;
        Ok((tuner.fit(options, progress), positions))
    }

    fn has_inputs(&self) -> bool {
        kernels::<G>().train.is_some()
    }

    fn margins(&self, player: &Spec) -> Result<Vec<(&'static str, i32)>> {
        let mut spec = player.clone();
        self.check_two_teams()?;
        let trained = spec.take_training::<G>().at("--player")?.and_then(|trained| trained.margins);
        let own = trained
            .or(self.game().guide(&mut spec).at("--player")?.margins())
            .filter(|_| player.name() == "search");
        let none = || Failure::new(phrase!("no-margins", player = player.to_string(), game = G::NAME));
        let mut margins = take_margins(&mut spec, own.ok_or_else(none)?).at("--player")?;
        Ok(margins.named().into_iter().map(|(name, value)| (name, *value)).collect())
    }

    fn scrambled(&self, plies: usize, rng: &mut Rng) -> Box<dyn Board> {
        let mut opening = G::opening(self, rng).unwrap_or_else(|| self.clone());
        for _ in 0..plies + rng.below(2) {
            let Some(mv) = opening.random_move(rng).filter(|_| opening.ending().is_none()) else { break };
            opening.play(mv).expect("a listed move is legal");
        }
        Box::new(opening)
    }

    fn built_in_net(&self) -> Result<Net> {
        default_guide(self.game())?.net().ok_or_else(|| phrase!("no-built-in-net")).at(G::NAME)
    }

    fn train(
        &self,
        start: Option<(String, Vec<u8>)>,
        lessons: &mut dyn Iterator<Item = Result<DataGame>>,
        scratch: File,
        options: TrainOptions,
        progress: &mut dyn FnMut(Epoch),
    ) -> Result<(Net, usize)> {
        self.check_two_teams()?;
        let packed = &phrase!("scratch");
        let guide = default_guide(self.game())?;
        let start = start.map(read_net::<G>).transpose()?;
        let has_sites = start.as_ref().map_or(!options.widen || G::Guide::INPUTS == 0, Net::has_sites);
        let kernels = kernels::<G>();
        let of_sites = kernels.replays.as_ref().filter(|_| has_sites && G::Guide::SITE_FEATURES > 0);
        let mut flat = match of_sites {
            Some(_) if options.widen => return Err(phrase!("sites-have-one-width")).at("--width"),
            Some(_) => None,
            None => {
                Some(Trainer::with_scratch(&guide, scratch).ok_or_else(|| phrase!("no-inputs")).at(G::NAME)?)
            }
        };
        let mut replays = ReplayTrainer::new(flat.is_none());
        for data in lessons {
            let lesson = data?.replay(self.game())?;
            if let Some(flat) = &mut flat {
                (kernels.add_to_trainer)(flat, &guide, &lesson).at(packed)?;
            }
            kernels.replays.iter().for_each(|kernels| (kernels.add)(&mut replays, &lesson));
        }
        let positions = some(flat.as_ref().map_or_else(|| replays.positions(), Trainer::positions))?;
        let (start, guide) = (start.as_ref(), &guide);
        let net = match flat {
            Some(flat) => Some(flat.try_fit(start, options, progress).at(packed)?),
            None => {
                of_sites.and_then(|kernels| (kernels.fit_sites)(&replays, guide, start, options, progress))
            }
        };
        let mut net = net.ok_or_else(|| phrase!("no-inputs")).at(G::NAME)?;
        if let Some(kernels) = kernels.replays {
            net = (kernels.fit_policy)(&replays, guide, net, start, options, &mut |_| {});
        }
        Ok((net, positions))
    }

    fn train_opponent(
        &self,
        mut course: Course,
        start: Option<(String, Vec<u8>)>,
        clock: Clock<'_>,
        progress: &mut dyn FnMut(Stage, &Trained),
    ) -> Result<Trained> {
        self.check_two_teams()?;
        let train = kernels::<G>().train.ok_or_else(|| phrase!("no-inputs")).at(G::NAME)?;
        course.start = start.map(read_net::<G>).transpose()?;
        course.opening_plies = course.opening_plies.max(G::OPENING_PLIES);
        train(self.game(), &default_guide(self.game())?, &course, clock, progress).at(G::NAME)
    }

    fn write_endings(
        &self,
        pieces: u32,
        threads: usize,
        progress: &(dyn Fn(f64) + Sync),
        file: &mut dyn Write,
    ) -> Result<std::io::Result<()>> {
        let databases = G::ENDINGS.ok_or_else(|| phrase!("no-endings", game = G::NAME))?;
        if pieces > databases.most_pieces {
            return Err(phrase!("too-many-pieces", game = G::NAME, most = databases.most_pieces))
                .at("--pieces");
        }
        Ok((databases.write)(self.game(), pieces, threads, progress, file))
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
        let request = Request::new(limits, player.clock());
        let entries = explore(self, positions, player.of(), &request, progress).at("--player")?;
        Ok((self.game().book_file(&entries, note), entries.len()))
    }
}

fn read_net<G: Kit>((name, bytes): (String, Vec<u8>)) -> Result<Net> {
    Trained::parse_for::<G, G::Guide>(G::NAME, &bytes).map(|trained| trained.net).at(name)
}

fn some(positions: usize) -> Result<usize> {
    if positions == 0 { Err(Failure::new(phrase!("nothing-to-learn"))) } else { Ok(positions) }
}
