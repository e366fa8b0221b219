//! Every igrok command, for Kalah.

mod guide;
mod inputs;
mod motifs;
mod notation;
mod rules;

use igrok::{History, ParseError, Seat};
use igrok_cli::serde_json::{Value, json};
use igrok_cli::{Catalogue, Kit, Spec};

use guide::KalahGuide;
use rules::Kalah;

impl Kit for Kalah {
    const NAME: &'static str = "kalah";
    const OPENING_PLIES: usize = 4;
    const PAGE: &'static [(&'static str, &'static str)] =
        igrok_cli::page!["board.js", "en.ftl", "ru.ftl", "kk.ftl"];

    type Guide = KalahGuide;

    fn from_spec(_: &mut Spec) -> Result<Self, ParseError> {
        Ok(Kalah)
    }

    fn guide(&self, player: &mut Spec) -> Result<KalahGuide, ParseError> {
        player.take_weights::<Self>(guide::first_guess()).map(KalahGuide)
    }

    fn scene(history: &History<Self>, _: Option<Seat>) -> Option<Value> {
        Some(json!({ "rows": history.state().rows }))
    }
}

fn main() -> std::process::ExitCode {
    igrok_cli::run(Catalogue::default().with::<Kalah>())
}
