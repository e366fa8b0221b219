//! The list of games. It erases each game's type, so that commands are written, and compiled, once.

mod board;
mod coaching;
mod learning;
mod margins;
mod matchbox;
mod players;
mod seeing;
mod studying;
mod summary;
mod thinking;

use igrok::{History, ParseError};
use igrok_games::chess::Chess;
use igrok_games::connect4::Connect4;
use igrok_games::domino::Domino;
use igrok_games::gomoku::Gomoku;
use igrok_games::record::Record;
use igrok_games::siege::Siege;
use igrok_games::small::{Bachet, Morris, Nim, TicTacToe};
use igrok_games::togyz::{Bestemshe, Togyz};
use igrok_games::{Kit, Spec};

pub(crate) use board::Board;
pub(crate) use coaching::{Judge, Judged, advice_limits};
pub(crate) use margins::LARGEST_MARGIN;
pub(crate) use matchbox::MachineView;
pub(crate) use players::{AnyPlayer, MAX_DEPTH, MAX_HASH, MAX_THREADS, Setup};
pub(crate) use studying::{NodeView, TreeView};
pub(crate) use summary::Review;
pub(crate) use thinking::{Advice, Ask, Finished, LineView, Verdict, Worth, moves_in};

use self::players::PLAYERS;
use crate::failure::{At, Failure, Result};

/// The games that the commands know. The default has none.
#[derive(Clone, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) about: &'static str,
    pub(crate) settings: &'static [&'static str],
    players: &'static [&'static str],
    open: fn(&mut Spec) -> Result<Box<dyn Board>, ParseError>,
    recognise: fn(&Record) -> Option<Box<dyn Board>>,
}

impl Entry {
    /// The players that can play it: the generic ones, then its own.
    pub(crate) fn players(&self) -> Vec<&'static str> {
        let start = (self.open)(&mut Spec::new(self.name)).ok();
        let generic = PLAYERS.iter().filter(|name| start.as_ref().is_none_or(|start| start.suits(name)));
        generic.chain(self.players).copied().collect()
    }
}

impl Catalogue {
    /// The games that come with igrok.
    pub fn standard() -> Self {
        Self::default()
            .with::<Togyz>()
            .with::<Bestemshe>()
            .with::<Gomoku>()
            .with::<Chess>()
            .with::<Connect4>()
            .with::<Siege>()
            .with::<TicTacToe>()
            .with::<Morris>()
            .with::<Nim>()
            .with::<Bachet>()
            .with::<Domino>()
    }

    /// Adds a game, in place of any that has its name.
    pub fn with<G: Kit>(mut self) -> Self {
        self.entries.retain(|entry| entry.name != G::NAME);
        self.entries.push(Entry {
            name: G::NAME,
            aliases: G::ALIASES,
            about: G::ABOUT,
            settings: G::SETTINGS,
            players: G::PLAYERS,
            open: |spec| Ok(Box::new(History::new(G::from_spec(spec)?))),
            recognise: |record| Some(Box::new(History::new(G::recognise(record)?))),
        });
        self
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A game at its start, from its name and settings.
    pub(crate) fn open(&self, text: &str) -> Result<Box<dyn Board>> {
        let open = || -> Result<_> {
            let mut spec: Spec = text.parse()?;
            let entry = self
                .entries
                .iter()
                .find(|entry| entry.name == spec.name() || entry.aliases.contains(&spec.name()));
            let entry = entry.ok_or_else(|| {
                Failure::new(format_args!("there is no such game; there are: {}", self.names()))
            })?;
            let board = (entry.open)(&mut spec)?;
            spec.finish()?;
            Ok(board)
        };
        open().at(format_args!("game `{text}`"))
    }

    /// The game of a record, at its start. A record that names its variant is believed; for the others,
    /// `assumed` comes before any guess.
    pub(crate) fn open_for(&self, record: &Record, assumed: Option<&dyn Board>) -> Result<Box<dyn Board>> {
        let recognised = self.entries.iter().find_map(|entry| (entry.recognise)(record));
        let cause = match (record.variant(), recognised, assumed) {
            (None, _, Some(assumed)) => return Ok(assumed.restart()),
            (Some(variant), Some(own), Some(assumed)) if own.name() != assumed.name() => {
                format!("the record is of {variant}, not of {}", assumed.name())
            }
            (_, Some(own), _) => return Ok(own),
            (Some(variant), None, _) => format!("the variant `{variant}` is not one that igrok plays"),
            (None, None, None) => {
                format!("the record does not show which game it is: give --game, one of {}", self.names())
            }
        };
        Err(cause).at(format_args!("line {}", record.line))
    }

    /// A record's game after its last move, if all of it can be followed.
    pub(crate) fn replay(&self, record: &Record, assumed: &dyn Board) -> Result<Box<dyn Board>> {
        let mut board = self.open_for(record, Some(assumed))?;
        board.follow(record).map_or(Ok(board), |error| Err(error.into()))
    }

    fn names(&self) -> String {
        self.entries.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", ")
    }
}
