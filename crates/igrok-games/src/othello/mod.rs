//! Othello, or reversi.

own_errors!(othello, "src/othello/errors");

mod bits;
mod encoding;
mod guide;
mod motifs;
mod notation;
mod records;
mod rules;
mod training;

pub use guide::OthelloGuide;
pub use rules::{Move, Othello, Position};

use igrok::{History, ParseError};

use crate::record::Record;
use crate::{Kit, Spec};

impl Kit for Othello {
    const NAME: &'static str = "othello";
    const ALIASES: &'static [&'static str] = &["reversi"];
    const ABOUT: &'static str = "Othello (reversi)";
    const PLAYERS: &'static [&'static str] = &["gtp"];
    const WEB_PLAYERS: &'static [&'static str] = &[];
    const SEATS: [&'static str; 2] = ["Black", "White"];
    const OPENING_PLIES: usize = 8;
    const BENCH_DEPTH: u32 = 18;
    const RECOGNISES_BY_RULES: bool = true;
    const FORMATS: Option<crate::Formats> = Some(records::FORMATS);
    const TRAINING: crate::training::Training<Self> = training::TRAINING;
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
        "board.js",
        "discs.js",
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

    type Guide = OthelloGuide;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn guide(&self, spec: &mut Spec) -> Result<OthelloGuide, ParseError> {
        Ok(match spec.take_choice("eval", &["net", "mobility"])? {
            "net" => OthelloGuide::default(),
            _ => OthelloGuide::untrained(),
        })
    }

    fn split_moves(history: &History<Self>, text: &str) -> Option<Vec<String>> {
        Some(records::with_passes(*history.state(), records::transcript::squares(text)?))
    }

    fn variant(&self) -> Option<String> {
        Some("Othello".to_owned())
    }

    fn recognise(record: &Record) -> Option<Self> {
        records::is_othello(record).then_some(Self)
    }
}
