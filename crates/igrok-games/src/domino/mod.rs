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

mod baseline;
mod deals;
mod diagram;
mod guide;
mod notation;
mod position;
mod refusal;
mod rules;
mod score;
mod settings;
mod tile;

pub use guide::DominoGuide;
pub use position::{Laid, Move, Position};
pub use score::Reckoning;
pub use settings::Domino;
pub use tile::{Tile, Tiles};

use igrok::player::Player;
use igrok::search::Options;
use igrok::{Game, History, ParseError, Rng, Turn};

use crate::{Kit, Spec};
use baseline::Baseline;

impl Kit for Domino {
    const NAME: &'static str = "domino";
    const ABOUT: &'static str = "Partnership dominoes: kozel and the Latin block game";
    const SETTINGS: &'static [&'static str] = settings::SETTINGS;
    const PLAYERS: &'static [&'static str] = &["heaviest", "doubles"];
    const OPENING_PLIES: usize = 0;
    const SEATS: [&'static str; 2] = ["Even", "Odd"];
    const MAX_PLIES: usize = 100_000;
    const BENCH_POSITIONS: &'static str =
        "00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66 0";
    const BENCH_DEPTH: u32 = 20;

    type Guide = DominoGuide;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        Self::read(spec)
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
            "search" => Box::new(igrok::player::Mcts::new(options.hash)),
            _ => return Ok(None),
        }))
    }

    /// A fresh deal. Where the first lead is free, it falls to any seat.
    fn opening(start: &History<Self>, rng: &mut Rng) -> Option<History<Self>> {
        let (game, mut position) = (start.game(), *start.state());
        if position == game.start() {
            position.leader = rng.below(4) as u8;
        }
        let mut scratch = Vec::new();
        while game.turn(&position) == Turn::Chance {
            scratch.clear();
            let tile = game.random_move(&position, rng, &mut scratch);
            game.play(&mut position, tile);
        }
        Some(History::from_state(game.clone(), position))
    }
}
