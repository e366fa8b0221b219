//! Partnership dominoes: kozel and the Latin block game, for four seats with hidden hands.
//!
//! A game starts undealt, and chance deals it a tile at a time. [`Kit::opening`] gives one that is dealt.
//!
//! ```
//! use igrok::{History, Notation};
//! use igrok_games::domino::Domino;
//!
//! let game = Domino::default();
//! let view = game.parse_position("00,04,11,12,26,36,56/?/?/? 0 1-1 1>0 0>5 1>4")?;
//! assert_eq!(view.ends(), Some([4, 5]));
//! assert_eq!(History::from_state(game, view).moves().len(), 2);
//! # Ok::<(), igrok::ParseError>(())
//! ```

own_errors!(domino, "src/domino/errors");

mod baseline;
mod beliefs;
mod classic;
mod deals;
mod diagram;
mod encoding;
mod guide;
mod insight;
mod motifs;
mod notation;
mod position;
mod refusal;
mod rules;
mod scene;
mod score;
mod search;
mod settings;
mod tile;

pub use beliefs::{Accuracy, Beliefs};
pub use classic::Tactics;
pub use guide::DominoGuide;
pub use position::{Laid, Move, Position};
pub use score::Reckoning;
pub use search::Policy;
pub use settings::Domino;
pub use tile::{Tile, Tiles};

use igrok::hidden::Method;
use igrok::player::Player;
use igrok::search::Options;
use igrok::{Game, History, ParseError, Rng};

use crate::{Kit, Spec};
use baseline::Baseline;
use classic::Classic;
use search::Adviser;

impl Kit for Domino {
    const NAME: &'static str = "domino";
    const ABOUT: &'static str = "Partnership dominoes: kozel and the Latin block game";
    const SETTINGS: &'static [&'static str] = settings::SETTINGS;
    const PLAYERS: &'static [&'static str] =
        &["classic", "ismcts", "sampling", "policy", "heaviest", "doubles"];
    const OPENING_PLIES: usize = 0;
    const SEATS: [&'static str; 2] = ["Even", "Odd"];
    const MAX_PLIES: usize = 100_000;
    const BENCH_POSITIONS: &'static str =
        "00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66 0";
    const BENCH_DEPTH: u32 = 20;
    const WEB_PLAYERS: &'static [&'static str] = &["classic", "heaviest", "doubles"];
    const INSIGHTS: &'static [crate::Insight<Self>] = &[insight::BELIEFS];
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
        "board.js",
        "tiles.js",
        "score.js",
        "board.css",
        "lessons.js",
        "lessons.css",
        "en.ftl",
        "ru.ftl",
        "kk.ftl",
        "lessons/en.ftl",
        "lessons/ru.ftl",
        "lessons/kk.ftl"
    ];

    type Guide = DominoGuide;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        Self::read(spec)
    }

    fn scene(history: &igrok::History<Self>, watcher: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history, watcher))
    }

    fn guide(&self, _: &mut Spec) -> Result<DominoGuide, ParseError> {
        Ok(DominoGuide)
    }

    fn spec(&self) -> Spec {
        self.write()
    }

    fn player(&self, spec: &mut Spec, options: Options) -> Result<Option<Box<dyn Player<Self>>>, ParseError> {
        Ok(Some(match spec.name() {
            "heaviest" => Box::new(Baseline::new(false)),
            "doubles" => Box::new(Baseline::new(true)),
            "classic" => Box::new(Classic::from_spec(spec)?),
            "search" | "ismcts" => Box::new(Adviser::new(self, spec, Method::Tree, options)?),
            "policy" => Box::new(Policy::from_spec(spec)?),
            "sampling" => Box::new(Adviser::new(self, spec, Method::Solver, options)?),
            _ => return Ok(None),
        }))
    }

    /// A fresh deal. Where the first lead is free, it falls to any seat.
    fn opening(start: &History<Self>, rng: &mut Rng) -> Option<History<Self>> {
        let game = start.game();
        (*start.state() == game.start()).then(|| History::from_state(game.clone(), game.shuffled(rng)))
    }
}
