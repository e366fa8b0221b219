//! Connect Four, on seven columns of six.

own_errors!(connect4, "src/connect4/errors");

mod encoding;
mod evaluate;
mod guide;
mod motifs;
mod notation;
mod rules;
mod scene;

pub use guide::Connect4Guide;
pub use rules::{Column, Connect4, Position};

use igrok::ParseError;

use crate::{Kit, Spec};

impl Kit for Connect4 {
    const NAME: &'static str = "connect4";
    const ABOUT: &'static str = "Connect Four";
    const OPENING_PLIES: usize = 4;
    const BENCH_DEPTH: u32 = 20;
    const ENCODING: Option<crate::encoding::Encoding<Self>> = Some(encoding::ENCODING);
    const PAGE: &'static [(&'static str, &'static str)] = crate::page![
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
    ];

    type Guide = Connect4Guide;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn scene(history: &igrok::History<Self>, _: Option<igrok::Seat>) -> Option<serde_json::Value> {
        Some(scene::scene(history.state()))
    }

    fn guide(&self, spec: &mut Spec) -> Result<Connect4Guide, ParseError> {
        spec.take_choice("eval", &["terms"])?;
        spec.take_weights::<Self>(evaluate::tuned()).map(Connect4Guide::new)
    }
}
