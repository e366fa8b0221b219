//! Togyzkumalak, and bestemshe, its five-pit form for children.

own_errors!(togyz, "src/togyz/errors");

mod classic;
mod diagram;
mod encoding;
mod ending;
mod evaluate;
mod guide;
mod motifs;
mod net;
mod notation;
mod people;
mod rules;
mod scene;
mod training;

pub use classic::Planner;
pub use guide::SowingGuide;
pub use rules::{Pit, Position, Sowing};

use igrok::player::Player;
use igrok::search::Options;
use igrok::{Notation, ParseError};

use crate::record::Record;
use crate::{Kit, Spec};

/// Togyzkumalak: nine pits a side, nine stones in each. Toguz korgool is the same game.
pub type Togyz = Sowing<9>;
/// Bestemshe: five pits a side, five stones in each, and no tuzdyk.
pub type Bestemshe = Sowing<5>;

impl<const PITS: usize> Kit for Sowing<PITS> {
    const NAME: &'static str = if Self::HAS_TUZDYK { "togyz" } else { "bestemshe" };
    const ABOUT: &'static str = match Self::HAS_TUZDYK {
        true => "Togyzkumalak (toguz korgool), the sowing game of nine pits",
        false => "Bestemshe, togyzkumalak for children: five pits and no tuzdyk",
    };
    const PLAYERS: &'static [&'static str] = &["classic"];
    const OPENING_PLIES: usize = if Self::HAS_TUZDYK { 6 } else { 4 };
    const BENCH_POSITIONS: &'static str = if Self::HAS_TUZDYK { include_str!("bench.txt") } else { "" };
    const BENCH_DEPTH: u32 = if Self::HAS_TUZDYK { 17 } else { 24 };

    const BOOK: &'static str = if Self::HAS_TUZDYK { include_str!("togyz.book") } else { "" };
    const TRAINING: crate::training::Training<Self> = training::training();
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::encoding());
    const PAGE: &'static [(&'static str, &'static str)] = match Self::HAS_TUZDYK {
        true => crate::page![
            "togyz.js",
            "board.js",
            "board.css",
            "editor.js",
            "lessons.js",
            "en.ftl",
            "ru.ftl",
            "kk.ftl",
            "lessons/en.ftl",
            "lessons/ru.ftl",
            "lessons/kk.ftl"
        ],
        false => crate::page![
            "bestemshe.js",
            "board.js",
            "board.css",
            "editor.js",
            "lessons.js",
            "en.ftl",
            "ru.ftl",
            "kk.ftl",
            "lessons/en.ftl",
            "lessons/ru.ftl",
            "lessons/kk.ftl"
        ],
    };

    type Guide = SowingGuide<PITS>;

    fn from_spec(_spec: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self::default())
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history))
    }

    fn guide(&self, spec: &mut Spec) -> Result<Self::Guide, ParseError> {
        Ok(match spec.take_eval(&["net", "terms", "classic"])? {
            "net" => SowingGuide::default(),
            "terms" => SowingGuide::new(spec.take_weights::<Self>(evaluate::tuned::<PITS>())?),
            _ => SowingGuide::new(spec.take_weights::<Self>(evaluate::classic::<PITS>())?),
        })
    }

    fn player(&self, spec: &mut Spec, _: Options) -> Result<Option<Box<dyn Player<Self>>>, ParseError> {
        if spec.name() != "classic" {
            return Ok(None);
        }
        // The planner adapts unless it is told not to.
        if spec.get("adapt").is_none() {
            spec.set("adapt", "on");
        }
        Ok(Some(Box::new(Planner::default())))
    }

    fn variant(&self) -> Option<String> {
        Some(if Self::HAS_TUZDYK { "Togyzkumalak" } else { "Bestemshe" }.to_owned())
    }

    fn recognise(record: &Record) -> Option<Self> {
        let game = Self::default();
        let is_ours = match (record.variant(), record.position()) {
            (Some(variant), _) if Self::HAS_TUZDYK => ["togyz", "toguz", "togiz", "тоғыз", "тогыз", "тогуз"]
                .iter()
                .any(|start| variant.to_lowercase().starts_with(start)),
            (Some(variant), _) => ["bestemshe", "бестемше"].contains(&variant.to_lowercase().as_str()),
            (None, Some(position)) => {
                game.parse_position(position).is_ok() || position.matches(',').count() == 2 * (PITS - 1)
            }
            // Its moves start with a digit. Without a tag, a scoresheet is taken for the full game.
            (None, None) => Self::HAS_TUZDYK && record.first_move().is_some_and(notation::looks_like_move),
        };
        is_ours.then_some(game)
    }
}
