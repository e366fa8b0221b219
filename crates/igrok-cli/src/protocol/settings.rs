//! The options that a GUI can set.

use igrok::player::Level;
use igrok::search::Options;
use igrok_games::Spec;

use crate::catalogue::{Board, MAX_HASH, MAX_THREADS, Setup};
use crate::failure::{Failure, Result};

const LEAST_ELO: usize = 500;
const MOST_ELO: usize = 2_795;
const MAX_LINES: usize = 256;
const MAX_OVERHEAD: usize = 10_000;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Settings {
    options: Options,
    pub(super) lines: usize,
    pub(super) overhead: usize,
    /// 0 is full strength.
    level: Option<Level>,
    /// Whether `elo` takes the place of `level`.
    limit_strength: bool,
    elo: usize,
    pub(super) show_wdl: bool,
    /// In percent.
    slip: usize,
    chess960: bool,
    own_book: bool,
    book: String,
    syzygy: String,
    player: String,
    game: String,
}

impl Settings {
    pub(super) fn new(game: &str) -> Self {
        Self {
            options: Options::default(),
            lines: 1,
            overhead: 10,
            level: None,
            limit_strength: false,
            elo: 1500,
            show_wdl: false,
            slip: 0,
            chess960: false,
            own_book: true,
            book: String::new(),
            syzygy: String::new(),
            player: "search".to_owned(),
            game: game.to_owned(),
        }
    }

    /// The `option` lines, with these settings as their defaults.
    pub(super) fn announce(&self) -> Vec<String> {
        let spin =
            |name, default, least, most| format!("{name} type spin default {default} min {least} max {most}");
        let lines = [
            spin("Hash", self.options.hash, 1, MAX_HASH),
            "Clear Hash type button".to_owned(),
            spin("Threads", self.options.threads, 1, MAX_THREADS),
            spin("MultiPV", self.lines, 1, MAX_LINES),
            spin("Move Overhead", self.overhead, 0, MAX_OVERHEAD),
            spin("Level", self.level.map_or(0, |level| level.number() as usize), 0, 10),
            spin("Slip", self.slip, 0, 100),
            "Ponder type check default false".to_owned(),
            format!("UCI_Chess960 type check default {}", self.chess960),
            format!("UCI_ShowWDL type check default {}", self.show_wdl),
            format!("UCI_LimitStrength type check default {}", self.limit_strength),
            spin("UCI_Elo", self.elo, LEAST_ELO, MOST_ELO),
            format!("OwnBook type check default {}", self.own_book),
            "BookFile type string default <empty>".to_owned(),
            "SyzygyPath type string default <empty>".to_owned(),
            format!("Player type string default {}", self.player),
            format!("Game type string default {}", self.game),
        ];
        lines.map(|line| format!("option name {line}")).to_vec()
    }

    /// Sets an option, whose name may be in any letter case. A number out of range becomes the nearest in it.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let number = |least: usize, most: usize| match value.parse::<f64>() {
            Ok(number) if !number.is_nan() => Ok((number as usize).clamp(least, most)),
            _ => Err(Failure::new(format_args!("`{value}` is not a number"))),
        };
        let flag = || {
            value
                .to_lowercase()
                .parse::<bool>()
                .map_err(|_| Failure::new(format_args!("`{value}` is not true or false")))
        };
        let text = || if value == "<empty>" { String::new() } else { value.trim_matches('"').to_owned() };
        match name.to_lowercase().as_str() {
            "hash" => self.options.hash = number(1, MAX_HASH)?,
            "threads" => self.options.threads = number(1, MAX_THREADS)?,
            "multipv" => self.lines = number(1, MAX_LINES)?,
            "move overhead" => self.overhead = number(0, MAX_OVERHEAD)?,
            "level" => {
                self.level = if number(0, 10)? == 0 { None } else { value.parse().ok().map(Level::new) }
            }
            "slip" => self.slip = percent(value).map_or_else(|| number(0, 100), Ok)?,
            // The option only tells a GUI that it may send `go ponder`.
            "ponder" => drop(flag()?),
            "uci_chess960" => self.chess960 = flag()?,
            "uci_showwdl" => self.show_wdl = flag()?,
            "uci_limitstrength" => self.limit_strength = flag()?,
            "uci_elo" => self.elo = number(LEAST_ELO, MOST_ELO)?,
            "ownbook" => self.own_book = flag()?,
            "bookfile" => self.book = text(),
            "syzygypath" => self.syzygy = text(),
            "player" => self.player = value.to_owned(),
            "game" => self.game = value.to_owned(),
            _ => return Err(Failure::new("there is no such option")),
        }
        Ok(())
    }

    pub(super) fn game(&self) -> &str {
        if self.chess960 && self.game == "chess" { "chess:rules=960" } else { &self.game }
    }

    /// The player that the options describe.
    pub(super) fn player(&self, game: &dyn Board) -> Result<(Spec, Setup)> {
        let rated = || game.rated_level(self.elo as u32).unwrap_or(Level::for_rating(self.elo as f64));
        let level = if self.limit_strength { Some(rated()) } else { self.level };
        let mut spec = handicapped(&self.player, level, self.slip)?;
        if self.own_book && !self.book.is_empty() {
            spec.set("book", &self.book);
        }
        if !self.syzygy.is_empty() {
            spec.set("syzygy", &self.syzygy);
        }
        let mut setup = Setup::new(&crate::Native);
        setup.options = self.options;
        Ok((spec, setup))
    }

    /// Whether the same player serves both. Keeping it keeps its table.
    pub(super) fn has_player_of(&self, other: &Self) -> bool {
        let Self { lines, overhead, chess960, show_wdl, .. } = *self;
        *self == Self { lines, overhead, chess960, show_wdl, ..other.clone() }
    }
}

/// A probability that is written with a decimal point, as `slip=X` has it, in percent.
pub(super) fn percent(text: &str) -> Option<usize> {
    let probability =
        text.parse::<f64>().ok().filter(|number| text.contains('.') && (0.0..=1.0).contains(number));
    probability.map(|probability| (100.0 * probability).round() as usize)
}

/// A built-in player with an engine's level, and its slip in percent. No level, or a slip of zero, leaves its own.
pub(super) fn handicapped(player: &str, level: Option<Level>, slip: usize) -> Result<Spec> {
    let mut spec: Spec = player.parse()?;
    if ["uci", "gomocup"].contains(&spec.name()) {
        return Err(Failure::new("the player cannot be an outside engine"));
    }
    if let Some(level) = level {
        spec.set("level", &level.to_string());
    }
    if slip > 0 {
        spec.set("slip", &(slip as f64 / 100.0).to_string());
    }
    Ok(spec)
}
