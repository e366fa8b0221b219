//! Knowledge as text, and files of masks that people write.

use std::fmt::Write;
use std::sync::LazyLock;

use igrok::ParseError;
use igrok::learn::Header;
use igrok::learn::classes::Record;

use super::knowledge::{Atom, Feature, Knowledge, MOST_FEATURES, Pattern};
use super::mask::Mask;
use crate::gomoku::Gomoku;
use crate::{Kit, Spec};

pub(in crate::gomoku) const MAGIC: &str = "igrok-classes";
const HEADER: Header = Header::new(MAGIC, 1, "a file of classes");
/// The most masks in a file.
const MOST_MASKS: usize = 256;

impl Knowledge {
    /// The given features of the classic program, with their statistics from self-play.
    pub fn classic() -> Self {
        static KNOWN: LazyLock<Knowledge> = LazyLock::new(|| built_in(include_str!("classic.classes")));
        KNOWN.clone()
    }

    /// What a course has found, from no patterns at all.
    pub fn discovered() -> Self {
        static KNOWN: LazyLock<Knowledge> = LazyLock::new(|| built_in(include_str!("discovered.classes")));
        KNOWN.clone()
    }

    /// The classic program's features with no statistics: each side's short and long attack, and the move.
    pub fn given() -> Self {
        Self::from_masks("pattern short-attack XXXX. XXX.X XX.XX\npattern long-attack .XXX.. .XX.X.")
            .expect("they are tested")
    }

    /// Reads a file of masks: on each line a mask, `pattern NAME MASK...` or `feature STATEMENT...`. With no
    /// features of its own, it gets the move, and each pattern for each side.
    pub fn from_masks(text: &str) -> Result<Self, ParseError> {
        let mut knowledge = Self::default();
        for (line, number) in text
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            knowledge.read_line(line).map_err(|error| error.within(phrase!("line", number)))?;
        }
        if knowledge.features.is_empty() {
            let has =
                |index: usize| Atom::Has { pattern: index / 2, ours: index.is_multiple_of(2), least: 1 };
            let atoms = [Atom::Move].into_iter().chain((0..2 * knowledge.patterns.len()).map(has));
            atoms.map(|atom| vec![(atom, true)]).try_for_each(|feature| knowledge.add_feature(feature))?;
        }
        if knowledge.patterns.is_empty() {
            return Err(phrase!("no-masks").into());
        }
        knowledge.classes.merge();
        Ok(knowledge)
    }

    /// Reads what [`to_text`](Self::to_text) writes.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut knowledge = Self::default();
        HEADER.read_text(Gomoku::NAME, text, |line| knowledge.read_line(line))?;
        knowledge.classes.merge();
        Ok(knowledge)
    }

    /// The file of this knowledge. `note` says how it was made.
    pub fn to_text(&self, note: &str) -> String {
        let mut body = format!("games {}\n", self.games);
        for pattern in &self.patterns {
            let _ = writeln!(body, "pattern {} {}", pattern.name, pattern.masks().join(" "));
        }
        for feature in &self.features {
            let _ = writeln!(body, "feature {}", self.feature_text(feature));
        }
        for (bits, Record { points, weight }) in self.classes.records() {
            let _ = writeln!(body, "record {bits:x} {points:.1} {weight:.1}");
        }
        HEADER.write_text(Gomoku::NAME, note, &body)
    }

    /// Takes `model=FILE` or `masks=FILE` from a player's settings.
    pub(in crate::gomoku) fn take(spec: &mut Spec, built_in: fn() -> Self) -> Result<Self, ParseError> {
        let readers: [(_, fn(&str) -> _); 2] = [("model", Self::parse), ("masks", Self::from_masks)];
        for (key, read) in readers {
            if let (Some(text), Some(path)) = (spec.file_text(key), spec.take(key)) {
                return read(&text?).map_err(|error| error.at(path));
            }
        }
        Ok(built_in())
    }

    pub(super) fn feature_text(&self, feature: &Feature) -> String {
        let word = |&(atom, wanted): &(Atom, bool)| {
            let statement = match atom {
                Atom::Move => "move".to_owned(),
                Atom::Has { pattern, ours, least } => {
                    let times = if least > 1 { format!(">={least}") } else { String::new() };
                    format!("{}:{}{times}", if ours { "we" } else { "they" }, self.patterns[pattern].name)
                }
            };
            format!("{}{statement}", if wanted { "" } else { "!" })
        };
        feature.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn read_line(&mut self, line: &str) -> Result<(), ParseError> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let size = |word: &str| word.parse::<f64>().ok().filter(|size| (0.0..=1e15).contains(size));
        match (words[0].to_lowercase().as_str(), &words[1..]) {
            ("pattern", [name, masks @ ..]) if !masks.is_empty() => self.add_pattern(name, masks),
            ("feature", words @ [_, ..]) => {
                self.add_feature(words.iter().map(|word| self.statement(word)).collect::<Result<_, _>>()?)
            }
            ("games", [games]) => {
                self.games = size(games).ok_or_else(|| phrase!("bad-games"))? as u64;
                Ok(())
            }
            ("record", [bits, points, weight]) => {
                let bits = u64::from_str_radix(bits, 16)
                    .ok()
                    .filter(|bits| bits.unbounded_shr(self.features.len() as u32) == 0);
                let record = size(points).zip(size(weight)).filter(|(points, weight)| points <= weight);
                let wrong = || ParseError::from(phrase!("bad-class-record"));
                let (bits, (points, weight)) = bits.zip(record).ok_or_else(wrong)?;
                self.classes.add(bits, Record { points, weight });
                Ok(())
            }
            (_, []) => self.add_pattern(words[0], &words),
            _ => Err(phrase!("bad-line").into()),
        }
    }

    fn add_pattern(&mut self, name: &str, masks: &[&str]) -> Result<(), ParseError> {
        if self.patterns.iter().map(|pattern| pattern.masks.len()).sum::<usize>() + masks.len() > MOST_MASKS {
            return Err(phrase!("too-many-masks", most = MOST_MASKS).into());
        }
        let masks = masks.iter().map(|mask| Mask::parse(mask)).collect::<Result<_, _>>()?;
        self.patterns.push(Pattern { name: name.replace(char::is_control, ""), masks });
        Ok(())
    }

    fn add_feature(&mut self, feature: Feature) -> Result<(), ParseError> {
        if self.features.len() == MOST_FEATURES || feature.len() > MOST_FEATURES {
            return Err(phrase!("too-many-features", most = MOST_FEATURES).into());
        }
        self.features.push(feature);
        Ok(())
    }

    fn statement(&self, word: &str) -> Result<(Atom, bool), ParseError> {
        let bare = word.trim_start_matches('!');
        let has = || {
            let (side, rest) = bare.split_once(':')?;
            let (name, least) = rest.split_once(">=").unwrap_or((rest, "1"));
            let pattern = self
                .patterns
                .iter()
                .position(|pattern| pattern.name.to_lowercase() == name.to_lowercase())?;
            let ours = ["they", "we"].iter().position(|own| own.eq_ignore_ascii_case(side))? == 1;
            Some(Atom::Has { pattern, ours, least: least.parse().ok()? })
        };
        let atom = if bare.eq_ignore_ascii_case("move") { Some(Atom::Move) } else { has() };
        let wrong = || ParseError::from(phrase!("bad-statement", word));
        Ok((atom.ok_or_else(wrong)?, bare == word))
    }
}

fn built_in(text: &str) -> Knowledge {
    Knowledge::parse(text).expect("the built-in classes are tested")
}
