//! Draughts on 64 squares: Russian draughts, and English draughts or checkers.

own_errors!(draughts, "src/draughts/errors");

mod captures;
mod draws;
mod encoding;
mod endings;
mod guide;
mod motifs;
mod notation;
mod records;
mod rules;
mod scene;
mod square;
mod training;

pub use guide::DraughtsGuide;
pub use rules::{Draughts, Move, Position};

use igrok::{History, ParseError, Seat};

use crate::record::Record;
use crate::training::Training;
use crate::{Databases, Kit, Spec};

impl Kit for Draughts {
    const NAME: &'static str = "draughts";
    const ALIASES: &'static [&'static str] = &["checkers"];
    const ABOUT: &'static str = "Russian draughts, and English draughts or checkers";
    const SETTINGS: &'static [&'static str] = &["rules=russian|english"];
    const OPENING_PLIES: usize = 3;
    const BENCH_DEPTH: u32 = 18;
    const ENDINGS: Option<Databases<Self>> = Some(Databases::RETROGRADE);
    const RECOGNISES_BY_RULES: bool = true;
    const FORMATS: Option<crate::Formats> = Some(records::FORMATS);
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
        "board.js",
        "pieces.js",
        "board.css",
        "editor.js",
        "lessons.js",
        "en.ftl",
        "ru.ftl",
        "kk.ftl",
        "lessons/en.ftl",
        "lessons/ru.ftl",
        "lessons/kk.ftl"
    ];

    type Guide = DraughtsGuide;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        let rules = if spec.name() == "checkers" { &["english"][..] } else { &["russian", "english"] };
        Ok(Self { is_english: spec.take_choice("rules", rules)? == "english" })
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if self.is_english {
            spec.set("rules", "english");
        }
        spec
    }

    fn guide(&self, spec: &mut Spec) -> Result<DraughtsGuide, ParseError> {
        let guide = match spec.take_choice("eval", &["net", "material"])? {
            "net" => DraughtsGuide::new(*self),
            _ => DraughtsGuide::untrained(*self),
        };
        let endings = match spec.get("endings").map(str::to_lowercase).as_deref() {
            Some("off") => None,
            Some("built-in") => Some(guide::built_in_endings(*self)).inspect(|own| own.solve_all(1, &|_| {})),
            _ => {
                return Ok(spec
                    .take_endings(self)?
                    .into_iter()
                    .map(Some)
                    .fold(guide, DraughtsGuide::with_endings));
            }
        };
        spec.take("endings");
        Ok(guide.with_endings(endings))
    }

    fn seat_tags(&self) -> [&'static str; 2] {
        if self.is_english { ["Black", "White"] } else { ["White", "Black"] }
    }

    fn training(&self) -> Training<Self> {
        training::training(*self)
    }

    fn variant(&self) -> Option<String> {
        Some(if self.is_english { "English" } else { "Russian" }.to_owned())
    }

    fn tags(&self) -> &'static [(&'static str, &'static str)] {
        if self.is_english { &[("GameType", "21")] } else { &[("GameType", "25")] }
    }

    fn recognise(record: &Record) -> Option<Self> {
        records::recognise(record)
    }

    /// A position with no moves does not show its rules.
    fn adapted(&self, record: &Record) -> Self {
        let is_telling = !record.moves.is_empty() || record.tag("GameType").or(record.variant()).is_some();
        records::recognise(record).filter(|_| is_telling).unwrap_or(*self)
    }

    fn scene(history: &History<Self>, _: Option<Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history))
    }
}
