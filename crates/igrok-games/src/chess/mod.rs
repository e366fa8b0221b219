//! Chess and Chess960.

own_errors!(chess, "src/chess/errors");

mod attacks;
mod diagram;
mod draws;
mod encoding;
mod evaluate;
mod exchange;
mod fen;
mod geometry;
mod guide;
mod letters;
mod minor_mates;
mod motifs;
mod moves;
mod net;
mod notation;
mod people;
mod policy;
mod polyglot;
mod records;
mod rules;
mod san;
mod scene;
mod summary;
#[cfg(syzygy)]
mod syzygy;
mod tablebase;
mod training;

pub use guide::ChessGuide;
pub use moves::Move;
pub use rules::{Chess, Position};

use std::sync::atomic::{AtomicU64, Ordering};

use igrok::learn::BookEntry;
use igrok::player::Player;
use igrok::search::{Options, Search};
use igrok::{Game, Notation, ParseError, Rng, Seat};

use crate::record::Record;
use crate::{Kit, Spec};

/// The tables are the process's, and so is this count.
static TABLEBASE_HITS: AtomicU64 = AtomicU64::new(0);

/// How many positions all the players of this process have found in Syzygy tables so far.
pub fn tablebase_hits() -> u64 {
    TABLEBASE_HITS.load(Ordering::Relaxed)
}

impl Kit for Chess {
    const NAME: &'static str = "chess";
    const ABOUT: &'static str = "Chess and Chess960";
    const SETTINGS: &'static [&'static str] = &["rules=standard|960", "start=518 (0 to 959, with rules=960)"];
    const PLAYERS: &'static [&'static str] = &["classic"];
    const OPENING_PLIES: usize = 8;
    const BENCH_POSITIONS: &'static str = include_str!("bench.txt");
    const BENCH_DEPTH: u32 = 13;
    const TRAINING: crate::training::Training<Self> = training::TRAINING;
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
        "board.js",
        "pieces.js",
        "pieces.json",
        "picking.js",
        "squares.js",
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

    type Guide = ChessGuide;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        match (spec.take_choice("rules", &["standard", "960"])?, spec.take_number("start", 0..=959)?) {
            ("standard", None) => Ok(Self::default()),
            ("standard", Some(_)) => Err(phrase!("start-needs-960").into()),
            (_, start) => Ok(Self::chess960(start.unwrap_or(rules::STANDARD_START))),
        }
    }

    fn random_start(spec: &Spec, rng: &mut Rng) -> Option<String> {
        let is_open = spec.get("rules") == Some("960") && spec.get("start").is_none();
        let game = is_open.then(|| Self::chess960(rng.below(960) as u32))?;
        Some(game.position_text(&game.start()))
    }

    /// A bare king cannot mate.
    fn can_win(&self, position: &Position, seat: Seat) -> bool {
        position.board.colors(cozy_chess::Color::index(seat.0.into())).len() > 1
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history))
    }

    fn guide(&self, spec: &mut Spec) -> Result<ChessGuide, ParseError> {
        let school = spec.take_eval(&["net", "terms", "classic", "tables"])?;
        ChessGuide::from_spec(school, spec)
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if let Some(start) = self.start {
            spec.set("rules", "960");
            if start != rules::STANDARD_START {
                spec.set("start", &start.to_string());
            }
        }
        spec
    }

    // Inline, so that the search is compiled only in the crate that uses it, and there only once.
    #[inline]
    fn player(&self, spec: &mut Spec, options: Options) -> Result<Option<Box<dyn Player<Self>>>, ParseError> {
        if spec.name() != "classic" {
            return Ok(None);
        }
        Ok(Some(Box::new(Search::with_options(ChessGuide::from_spec("classic", spec)?, options))))
    }

    fn variant(&self) -> Option<String> {
        self.start.map(|_| "Chess960".to_owned())
    }

    /// PGN is chess unless it says otherwise, so the games whose moves look different are asked first.
    fn recognise(record: &Record) -> Option<Self> {
        records::recognise(record)
    }

    fn book_file(&self, entries: &[BookEntry<Self>], _note: &str) -> Vec<u8> {
        polyglot::write(entries)
    }
}
