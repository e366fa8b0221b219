//! What a manager sets with `INFO`.

use igrok::player::{Level, Limits, TimeLeft};
use igrok_games::Spec;
use igrok_games::gomoku::Rule;

use crate::catalogue::{MAX_HASH, MAX_THREADS, Setup};
use crate::failure::{Failure, Result};
use crate::protocol::settings::{handicapped, percent};
use crate::protocol::without_idle_depth;

/// Each value as it was last given. One that cannot be met is an error only when a move is asked for.
#[derive(Default)]
pub(super) struct Info {
    values: std::collections::HashMap<&'static str, String>,
    /// Whether the manager has used any of Yixin's extensions, and so numbers the rules as Yixin does.
    pub(super) is_yixin: bool,
}

/// The keys that Yixin added, whether igrok uses them or not.
const YIXIN_KEYS: [&str; 7] = [
    "max_depth",
    "max_node",
    "hash_size",
    "thread_num",
    "thread_split_depth",
    "caution_factor",
    "show_detail",
];

const KEYS: [&str; 14] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "time_increment",
    "max_memory",
    "rule",
    "max_depth",
    "max_node",
    "hash_size",
    "thread_num",
    "level",
    "strength",
    "slip",
    "player",
];

impl Info {
    /// Keys that are not known are passed over in silence, as the protocol asks.
    pub(super) fn set(&mut self, line: &str) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        self.is_yixin |= YIXIN_KEYS.iter().any(|own| own.eq_ignore_ascii_case(key));
        self.values.extend(
            KEYS.into_iter()
                .find(|own| own.eq_ignore_ascii_case(key))
                .map(|key| (key, value.trim().to_owned())),
        );
    }

    /// A value, with a negative one as zero.
    fn number(&self, key: &str) -> Option<u64> {
        self.exact(key).map(|number| number as u64)
    }

    fn exact(&self, key: &str) -> Option<f64> {
        self.values.get(key)?.parse().ok()
    }

    /// A value for which zero means no limit.
    fn limit(&self, key: &str) -> Option<u64> {
        self.number(key).filter(|&limit| limit > 0)
    }

    pub(super) fn rule(&self) -> Result<Rule> {
        let Some(text) = self.values.get("rule") else { return Ok(Rule::Freestyle) };
        /// The bit of the game that goes on after a five.
        const CONTINUOUS: u8 = 2;
        let rule = match text.parse::<u8>() {
            Ok(2) if self.is_yixin => Some(Rule::Renju),
            Ok(number @ ..16) if number & CONTINUOUS != 0 => {
                return Err(Failure::new(format_args!(
                    "rule {text} is the continuous game, which igrok does not play; renju is rule 4"
                )));
            }
            // Renju has exactly five for Black anyway, so a manager may add that bit.
            Ok(5) => Some(Rule::Renju),
            number => number.ok().and_then(Rule::numbered),
        };
        rule.ok_or_else(|| Failure::new(format_args!("rule {text} is not one of 0, 1, 4, 8 and 9")))
    }

    /// The limits of one of `parts` searches for a reply that has taken `spent` milliseconds already, on a board
    /// of so many points.
    pub(super) fn limits(&self, parts: u64, spent: u64, points: usize) -> Limits {
        /// What a reply may lose on its way to the manager's clock.
        const OVERHEAD: u64 = 20;
        let mut limits = Limits::default();
        limits.depth = self.limit("max_depth").map(|depth| depth.min(1_000) as u32);
        limits.nodes = self.limit("max_node");
        let turn = self.number("timeout_turn").or((limits == Limits::default()).then_some(5_000));
        limits.movetime =
            turn.map(|turn| (turn - (turn / 20).min(200)).saturating_sub(OVERHEAD + spent) / parts);
        if self.number("timeout_match") != Some(0) {
            let left = self
                .number("time_left")
                .or(self.number("timeout_match"))
                .filter(|&left| left < i32::MAX as u64);
            limits.time_left = left.map(|left| {
                let mut time =
                    TimeLeft::new(left.saturating_sub(spent), self.number("time_increment").unwrap_or(0));
                time.overhead = OVERHEAD;
                time
            });
        }
        // Yixin-Board says that the depth has no limit by sending the number of points.
        limits.depth = limits.depth.filter(|&depth| (depth as usize) < points);
        without_idle_depth(limits)
    }

    pub(super) fn player(&self) -> Result<(Spec, Setup)> {
        /// In megabytes: the program itself, and each thread's own tables.
        const PROGRAM: u64 = 19;
        const THREAD: u64 = 5;
        self.check()?;
        let mut setup = Setup::new(&crate::Native);
        let room = self.limit("max_memory").map_or(u64::MAX, |bytes| (bytes >> 20).saturating_sub(PROGRAM));
        let threads =
            self.limit("thread_num").unwrap_or(1).min(room / (2 * THREAD)).clamp(1, MAX_THREADS as u64);
        // A table that a move has no time to fill would only take time to clear.
        let useful = self.number("timeout_turn").map_or(64, |turn| (turn / 64).clamp(16, 512));
        // The solvers' tables together take up to one and a quarter times the search's.
        let hash = self
            .limit("hash_size")
            .map_or(useful, |kilobytes| kilobytes >> 10)
            .min(room.saturating_sub(threads * THREAD) / 9 * 4);
        (setup.options.threads, setup.options.hash) =
            (threads as usize, hash.clamp(1, MAX_HASH as u64) as usize);

        let by_strength = self
            .number("strength")
            .filter(|&strength| strength < 100)
            .map(|strength| (strength / 10 + 1) as f64);
        let level = self.exact("level").or(by_strength).filter(|&level| level > 0.0).map(Level::new);
        let slip = self
            .values
            .get("slip")
            .and_then(|slip| percent(slip))
            .or(self.number("slip").map(|slip| slip as usize));
        Ok((
            handicapped(
                self.values.get("player").map_or("search", String::as_str),
                level,
                slip.unwrap_or(0),
            )?,
            setup,
        ))
    }

    /// Refuses a value that is not a number, or is out of its range.
    fn check(&self) -> Result<()> {
        for key in KEYS.into_iter().filter(|key| !["rule", "player"].contains(key)) {
            let Some(text) = self.values.get(key) else { continue };
            let wanted = match (key, self.exact(key)) {
                (_, None) => "a number",
                ("level", Some(level)) if level != 0.0 && !(1.0..=10.0).contains(&level) => {
                    "0, or from 1 to 10"
                }
                ("slip", Some(slip)) if !(0.0..=100.0).contains(&slip) => "from 0 to 100",
                _ => continue,
            };
            return Err(Failure::new(format_args!("{key} {text} is not {wanted}")));
        }
        Ok(())
    }
}
