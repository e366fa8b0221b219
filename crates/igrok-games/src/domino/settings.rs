//! The two rule sets, and the points on which tables differ.

use igrok::ParseError;

use super::tile::Tile;
use crate::{Kit, Spec};

/// Partnership dominoes under one table's rules. The default is a single hand of kozel with a free lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domino {
    pub(super) is_latin: bool,
    pub(super) is_match: bool,
    pub(super) target: u16,
    pub(super) lead: Lead,
    /// The double that opens a hand whose lead is not free.
    pub(super) opener: Tile,
    pub(super) redeals_suits: bool,
    pub(super) redeals_doubles: bool,
    /// Whether a hand's points go to the winners, and not against the losers.
    pub(super) credits: bool,
    /// Whether the winners' own pips count too, on going out and in a fish.
    pub(super) out_counts_all: bool,
    pub(super) fish_counts_all: bool,
    pub(super) carries_eggs: bool,
    /// The least that opens a team's score.
    pub(super) threshold: u16,
    pub(super) small_hangs: bool,
    /// What 0-0 and 6-6 count when nothing else is left in the hand.
    pub(super) lone_blank: u16,
    pub(super) lone_sixes: u16,
}

/// Which hands the holder of the opening double must open with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    Free,
    First,
    UntilScore,
}

pub(super) const SETTINGS: &[&str] = &[
    "rules=kozel|latin",
    "play=hand|match",
    "target=101",
    "lead=free|double|until-score",
    "opener=1-1|6-6|0-0",
    "redeal=both|suit|none",
    "score=penalties|credits",
    "out=losers|all",
    "fish=losers|all",
    "eggs=void|carry",
    "threshold=13",
    "small=void|hang",
    "blank=0|10|25",
    "sixes=12|50",
];

impl Default for Domino {
    fn default() -> Self {
        Self::usual(false, false)
    }
}

impl Domino {
    /// A single hand of the Latin block game, with a free lead.
    pub fn latin() -> Self {
        Self::usual(true, false)
    }

    /// The score that ends the match, unless a game is a single hand.
    pub fn target(&self) -> Option<u16> {
        self.is_match.then_some(self.target)
    }

    /// Whether the scores are penalties, so that the team that reaches the target loses.
    pub fn scores_penalties(&self) -> bool {
        !self.credits
    }

    /// The same table, playing single hands with a free lead.
    pub(super) fn single(&self) -> Self {
        Self { is_match: false, lead: Lead::Free, ..self.clone() }
    }

    fn usual(is_latin: bool, is_match: bool) -> Self {
        Self {
            is_latin,
            is_match,
            target: if is_latin { 200 } else { 101 },
            lead: if is_match { Lead::First } else { Lead::Free },
            opener: if is_latin { Tile::of(6, 6) } else { Tile::of(1, 1) },
            redeals_suits: !is_latin,
            redeals_doubles: !is_latin,
            credits: is_latin,
            out_counts_all: is_latin,
            fish_counts_all: is_latin,
            carries_eggs: false,
            threshold: if is_latin { 0 } else { 13 },
            small_hangs: false,
            lone_blank: 0,
            lone_sixes: 12,
        }
    }

    pub(super) fn read(spec: &mut Spec) -> Result<Self, ParseError> {
        let is_latin = spec.take_choice("rules", &["kozel", "latin"])? == "latin";
        let is_match = spec.take_choice("play", &["hand", "match"])? == "match";
        for (key, usual) in Self::usual(is_latin, is_match).variants() {
            if spec.get(key).is_none() {
                spec.set(key, &usual);
            }
        }
        let redeal = spec.take_choice("redeal", &["both", "suit", "none"])?;
        Ok(Self {
            is_latin,
            is_match,
            target: spec.take_number("target", 1..=1_000)?.unwrap_or_default(),
            lead: match spec.take_choice("lead", &["free", "double", "until-score"])? {
                "free" => Lead::Free,
                "double" => Lead::First,
                _ => Lead::UntilScore,
            },
            opener: spec.take_choice("opener", &["1-1", "6-6", "0-0"])?.parse()?,
            redeals_suits: redeal != "none",
            redeals_doubles: redeal == "both",
            credits: spec.take_choice("score", &["penalties", "credits"])? == "credits",
            out_counts_all: spec.take_choice("out", &["losers", "all"])? == "all",
            fish_counts_all: spec.take_choice("fish", &["losers", "all"])? == "all",
            carries_eggs: spec.take_choice("eggs", &["void", "carry"])? == "carry",
            threshold: spec.take_number("threshold", 0..=50)?.unwrap_or_default(),
            small_hangs: spec.take_choice("small", &["void", "hang"])? == "hang",
            lone_blank: spec.take_number("blank", 0..=50)?.unwrap_or_default(),
            lone_sixes: spec.take_number("sixes", 12..=50)?.unwrap_or_default(),
        })
    }

    /// The name, with the settings that are not the usual ones.
    pub(super) fn write(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if self.is_latin {
            spec.set("rules", "latin");
        }
        if self.is_match {
            spec.set("play", "match");
        }
        let usual = Self::usual(self.is_latin, self.is_match).variants();
        for (key, value) in self.variants().iter().filter(|variant| !usual.contains(variant)) {
            spec.set(key, value);
        }
        spec
    }

    fn variants(&self) -> [(&'static str, String); 12] {
        let word = |is_second: bool, words: [&str; 2]| words[usize::from(is_second)].to_owned();
        let redeals = usize::from(self.redeals_suits) + usize::from(self.redeals_doubles);
        [
            ("target", self.target.to_string()),
            ("lead", ["free", "double", "until-score"][self.lead as usize].to_owned()),
            ("opener", self.opener.to_string()),
            ("redeal", ["none", "suit", "both"][redeals].to_owned()),
            ("score", word(self.credits, ["penalties", "credits"])),
            ("out", word(self.out_counts_all, ["losers", "all"])),
            ("fish", word(self.fish_counts_all, ["losers", "all"])),
            ("eggs", word(self.carries_eggs, ["void", "carry"])),
            ("threshold", self.threshold.to_string()),
            ("small", word(self.small_hangs, ["void", "hang"])),
            ("blank", self.lone_blank.to_string()),
            ("sixes", self.lone_sixes.to_string()),
        ]
    }
}
