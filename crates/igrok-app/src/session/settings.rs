//! Who plays a game against people, and how.

use igrok::arena::TimeControl;
use igrok::player::Level;
use igrok::profile::Style;
use igrok::{Seat, phrase};
use igrok_games::Spec;
use serde::{Deserialize, Serialize};

use crate::failure::{At, Result, foreign};
use crate::store::Listed;

/// The level that is asked for.
#[derive(Clone, Copy)]
pub enum LevelChoice {
    Fixed(Level),
    /// Whatever keeps the person near an even score.
    Adaptive,
}

/// What a new game is to be like.
#[derive(Clone)]
pub struct NewGame {
    pub person: String,
    /// The seats of people. The first is that person's.
    pub seats: Vec<Seat>,
    pub opponent: Spec,
    pub level: Option<LevelChoice>,
    pub clock: Option<TimeControl>,
    /// Whether a clock waits for its side's first move.
    pub clock_waits: bool,
    pub seed: u64,
    /// Whether the person's profile is used and added to, unless they have switched it off.
    pub profile: bool,
}

/// Who plays and how. This is a format of the store: fields can be added with a default, and never changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub seats: Vec<u8>,
    /// The computer's player, with its level.
    pub opponent: String,
    /// The milliseconds at the start, and those that a turn adds.
    pub clock: Option<(u64, u64)>,
    /// Whether a clock waits for its side's first move.
    #[serde(default)]
    pub(super) clock_waits: bool,
    pub(super) seed: u64,
    /// The computer's style, in a game that counts for the profile.
    pub(super) style: Option<String>,
    /// The plies that the game was set up with, which cannot be charged to a clock.
    pub(super) given: usize,
}

impl Settings {
    pub fn of(listed: &Listed) -> Result<Self> {
        let place = phrase!("game-damaged", id = listed.id);
        let settings: Self = serde_json::from_str(&listed.settings).map_err(foreign).at(&place)?;
        if settings.seats.is_empty() {
            return Err(phrase!("stored-without-seats")).at(place);
        }
        Ok(settings)
    }

    pub fn level(&self) -> Option<Level> {
        let opponent: Spec = self.opponent.parse().ok()?;
        opponent.get("level")?.parse().ok().map(Level::new)
    }

    pub(super) fn style(&self) -> Option<Style> {
        self.style.as_deref().and_then(Style::named)
    }

    /// Whether a seat is a person's.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.seats.contains(&seat.0)
    }
}
