//! The list of games. It erases each game's type, so that the application is written, and compiled, once.

mod board;
mod coaching;
mod engine;
mod learning;
mod limited;
mod margins;
mod matchbox;
mod players;
mod position;
mod seeing;
mod studying;
mod summary;
mod thinking;
mod training;

use igrok::{History, ParseError, Rng, phrase};
use igrok_games::record::Record;
use igrok_games::{Kit, Spec, Visitor, each_game};

pub use board::{Board, Named};
pub use coaching::{Judge, Judged, advice_limits};
pub use learning::{DataGame, Line};
pub use margins::LARGEST_MARGIN;
pub use matchbox::{Draw, MachineView};
pub use players::{AnyPlayer, MAX_DEPTH, MAX_HASH, MAX_THREADS, RATINGS, Setup};
pub use position::Position;
pub use studying::{NodeView, TreeView};
pub use summary::{Review, accuracy};
pub use thinking::{Advice, Ask, Finished, LineView, ReasonView, Verdict, Worth, moves_in};
pub use training::PHASES;

use self::players::PLAYERS;
use crate::failure::{At, Failure, Result};
use crate::place;

/// The games that the commands know. The default has none.
#[derive(Clone, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// Called when an answer may depend on games that were left out.
    on_miss: Option<fn()>,
}

#[derive(Clone)]
pub struct Entry {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub about: &'static str,
    pub settings: &'static [&'static str],
    players: &'static [&'static str],
    pub web_players: &'static [&'static str],
    /// The files of its board in the browser.
    pub page: &'static [(&'static str, &'static str)],
    pub insights: Vec<InsightRoute>,
    open: fn(&mut Spec) -> Result<Box<dyn Board>, ParseError>,
    random_start: fn(&Spec, &mut Rng) -> Option<String>,
    recognise: fn(&Record) -> Option<Box<dyn Board>>,
    recognises_by_rules: bool,
}

/// A route that one game has to itself.
#[derive(Clone, Copy)]
pub struct InsightRoute {
    pub name: &'static str,
    pub takes_position: bool,
    pub field: Option<&'static str>,
}

impl Entry {
    /// The players that can play it: the generic ones, then its own.
    pub fn players(&self) -> Vec<&'static str> {
        let start = (self.open)(&mut Spec::new(self.name)).ok();
        let generic = PLAYERS.iter().filter(|name| start.as_ref().is_none_or(|start| start.suits(name)));
        generic.chain(self.players).copied().collect()
    }
}

impl Catalogue {
    /// The games that come with igrok, as far as their cargo features are on.
    pub fn standard() -> Self {
        struct Adding(Catalogue);

        impl Visitor for Adding {
            fn visit<G: Kit>(&mut self) {
                self.0 = std::mem::take(&mut self.0).with::<G>();
            }
        }

        let mut adding = Adding(Self::default());
        each_game(&mut adding);
        adding.0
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
            web_players: G::WEB_PLAYERS,
            page: G::PAGE,
            insights: G::INSIGHTS
                .iter()
                .map(|own| InsightRoute {
                    name: own.route,
                    takes_position: own.takes_position,
                    field: own.field,
                })
                .collect(),
            open: |spec| Ok(Box::new(History::new(G::from_spec(spec)?))),
            random_start: G::random_start,
            recognise: |record| Some(Box::new(History::new(G::recognise(record)?))),
            recognises_by_rules: G::RECOGNISES_BY_RULES,
        });
        self
    }
}

#[doc(hidden)]
impl Catalogue {
    /// The same as a part of a larger list, whose host must hear when the rest is needed.
    pub fn partial(self, on_miss: fn()) -> Self {
        Self { on_miss: Some(on_miss), ..self }
    }

    /// The game that has a name or an alias.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        let found = self.entries.iter().find(|entry| entry.name == name || entry.aliases.contains(&name));
        self.on_miss.filter(|_| found.is_none()).inspect(|tell| tell());
        found
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A game at its start, from its name and settings.
    pub fn open(&self, text: &str) -> Result<Box<dyn Board>> {
        let open = || -> Result<_> {
            let mut spec: Spec = text.parse()?;
            let entry = self
                .entry(spec.name())
                .ok_or_else(|| Failure::new(phrase!("no-such-game", games = self.names())))?;
            let board = (entry.open)(&mut spec)?;
            spec.finish()?;
            Ok(board)
        };
        open().at(place::game(text))
    }

    /// Gives a board that was just opened as `game` its random start, if the settings ask for one.
    pub fn draw_start(&self, game: &str, board: &mut dyn Board, seed: u64) -> Result<()> {
        let (spec, is_untouched) = (game.parse::<Spec>()?, board.plies() == 0 && board.own_start().is_none());
        let entry = self.entry(spec.name()).filter(|_| is_untouched);
        match entry.and_then(|entry| (entry.random_start)(&spec, &mut Rng::new(seed))) {
            Some(position) => Ok(board.set_position(&position)?),
            None => Ok(()),
        }
    }

    /// The game of a record, at its start. A record that names its variant is believed; for the others,
    /// `assumed` comes before any guess.
    pub fn open_for(&self, record: &Record, assumed: Option<&dyn Board>) -> Result<Box<dyn Board>> {
        self.on_miss.inspect(|tell| tell());
        let those =
            |is_strict| self.entries.iter().filter(move |entry| entry.recognises_by_rules == is_strict);
        let recognised = those(true).chain(those(false)).find_map(|entry| (entry.recognise)(record));
        let cause = match (record.variant(), recognised, assumed) {
            (None, _, Some(assumed)) => return Ok(assumed.restart()),
            (Some(variant), Some(own), Some(assumed)) if own.name() != assumed.name() => {
                phrase!("record-of-other-game", variant, game = assumed.name())
            }
            (_, Some(own), _) => return Ok(own),
            (Some(variant), None, _) => phrase!("unknown-variant", variant),
            (None, None, None) => {
                phrase!("game-not-shown", games = self.names())
            }
        };
        Err(cause).at(phrase!("line", number = record.line))
    }

    /// A record's game after its last move, if all of it can be followed.
    pub fn replay(&self, record: &Record, assumed: &dyn Board) -> Result<Box<dyn Board>> {
        let mut board = self.open_for(record, Some(assumed))?;
        board.follow(record).map_or(Ok(board), |error| Err(error.into()))
    }

    fn names(&self) -> String {
        self.entries.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", ")
    }
}
