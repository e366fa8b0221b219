//! Siege: one huge robot tank against a defended command post, on a hex map, with a die.
//!
//! A turn is a series of small [`Order`]s, and each roll of the die is a move of chance.
//!
//! ```
//! use igrok::History;
//! use igrok_games::siege::{Phase, Siege};
//!
//! let mut game = History::new(Siege::default());
//! for order in ["0822", "0821", "0820"] {
//!     game.play_text(order)?;
//! }
//! // Nothing is in range, so the defender is to move.
//! assert_eq!(game.state().phase(), Phase::Move);
//! # Ok::<(), igrok::ParseError>(())
//! ```

own_errors!(siege, "src/siege/errors");

mod attacker;
mod classic;
mod combat;
mod cybertank;
mod defender;
mod diagram;
mod encoding;
mod file;
mod goal;
mod guide;
mod hex;
mod insight;
mod judge;
mod legal;
mod map;
mod motifs;
mod notation;
mod order;
mod plan;
mod planner;
mod position;
mod position_text;
mod rules;
mod scenario;
mod scene;
mod temper;
mod unit;
mod wording;

pub use attacker::HexValue;
pub use classic::Classic;
pub use combat::{Effect, Odds};
pub use cybertank::{Cybertank, Weapon};
pub use guide::SiegeGuide;
pub use hex::{Hex, Side};
pub use judge::fit_judge;
pub use map::Map;
pub use order::Order;
pub use position::{Attack, Phase, Position, Target};
pub use rules::Siege;
pub use scenario::Forces;
pub use unit::{Unit, UnitKind};

use igrok::ParseError;
use igrok::player::{Expectimax, Player};
use igrok::search::Options;

use crate::record::Record;
use crate::{Kit, Spec};
use planner::Staff;
use temper::Temper;

impl Kit for Siege {
    const NAME: &'static str = "siege";
    const ABOUT: &'static str = "A cybertank against a command post: a hex wargame with dice";
    const SETTINGS: &'static [&'static str] =
        &["scenario=basic|advanced", "defence=mixed|artillery|hover|free", "map=FILE"];
    const PLAYERS: &'static [&'static str] = &["classic", "straight"];
    const OPENING_PLIES: usize = 0;
    const SEATS: [&'static str; 2] = ["Attacker", "Defender"];
    /// The limit on turns always comes first.
    const MAX_PLIES: usize = 100_000;
    const SCORED_BY_PAIRS: bool = true;
    const HAS_LONG_TURNS: bool = true;
    const BENCH_DEPTH: u32 = 2;
    const INSIGHTS: &'static [crate::Insight<Self>] = &[insight::HEXES];
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
        "board.js",
        "hexes.js",
        "desk.js",
        "orders.js",
        "recap.js",
        "board.css",
        "editor.js",
        "lessons.js",
        "lessons.css",
        "en.ftl",
        "ru.ftl",
        "kk.ftl",
        "lessons/en.ftl",
        "lessons/ru.ftl",
        "lessons/kk.ftl"
    ];

    type Guide = SiegeGuide;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        scenario::from_spec(spec)
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history))
    }

    fn guide(&self, _: &mut Spec) -> Result<SiegeGuide, ParseError> {
        Ok(SiegeGuide)
    }

    fn player(&self, spec: &mut Spec, options: Options) -> Result<Option<Box<dyn Player<Self>>>, ParseError> {
        Ok(Some(match spec.name() {
            "classic" => Box::new(Classic::new(Temper::take(spec)?, false)),
            "straight" => Box::new(Classic::new(Temper::take(spec)?, true)),
            "search" => {
                let plans = spec.take_number("plans", 1..=64)?.unwrap_or(10);
                let replies = spec.take_number("replies", 1..=10)?.unwrap_or(1);
                let search = Expectimax::new(Staff(Temper::take(spec)?));
                Box::new(search.with_widths(plans, replies).with_level(options.level))
            }
            _ => return Ok(None),
        }))
    }

    /// The setting `map` holds the file's contents in place of its name, so a record stands alone.
    fn spec(&self) -> Spec {
        self.0.spec.clone()
    }

    /// A record may come from anyone, so one that names a file is not recognised.
    fn recognise(record: &Record) -> Option<Self> {
        let mut spec: Spec = record.variant()?.parse().ok()?;
        let is_safe = spec.name() == Self::NAME && spec.get("map").is_none_or(file::is_inline);
        is_safe.then(|| Self::from_spec(&mut spec).ok())?
    }
}
