//! The records that the coach's workbench works on, and what has been made of them.

use serde::{Deserialize, Serialize};

use crate::failure::Result;

/// Imported games, and copies of the finished games that were played here. The two share one series of numbers.
///
/// A *key* is a name as `workbench::name_key` has it. A game's *line* stands for its rules, start and moves.
pub trait Archive {
    fn find_record(&self, fingerprint: &str) -> Result<Option<i64>>;
    /// A copy of a played game comes with that game's number and the time of its last change.
    fn add_record(&self, record: &Filed, text: &str, played: Option<(i64, u64)>) -> Result<()>;
    /// Sets when a record first came into an archive.
    fn set_added(&self, id: i64, millis: u64) -> Result<()>;
    /// The latest first.
    fn records(&self, wanted: &Wanted<'_>) -> Result<Vec<ListedRecord>>;
    /// A record, with its text in PGN.
    fn record(&self, id: i64) -> Result<Option<(ListedRecord, String)>>;
    /// Deletes the segment that it is in too. Returns whether there was such a record.
    fn delete_record(&self, id: i64) -> Result<bool>;
    /// The copies whose games have changed or gone, and the finished games that have no true copy.
    fn out_of_step(&self) -> Result<(Vec<i64>, Vec<i64>)>;
    /// Who plays what, and in how many games, the most first.
    fn players(&self, most: usize) -> Result<Vec<Entrant>>;

    /// The other names under which the person with a key plays.
    fn aliases(&self, key: &str) -> Result<Vec<String>>;
    fn set_alias(&self, key: &str, alias: &str, is_set: bool) -> Result<()>;

    fn review(&self, line: &str, part: Part) -> Result<Option<Vec<u8>>>;
    /// The parts come in the order of [`Part`].
    fn keep_review(&self, line: &str, parts: [&[u8]; 3]) -> Result<()>;

    /// The records that a person's profile has counted, with how far: 1 for the game, and 2 for its review too.
    fn counted(&self, person: &str) -> Result<Vec<(i64, u8)>>;
    fn set_counted(&self, person: &str, record: i64, stage: u8) -> Result<()>;

    /// The explorer's segments of a game, each with its number and its stamp.
    fn segments(&self, game: &str) -> Result<Vec<(i64, String)>>;
    fn drop_segment(&self, id: i64) -> Result<()>;
    /// Some records of a game that are in no segment.
    fn unindexed(&self, game: &str, most: usize) -> Result<Vec<i64>>;
    /// Adds a segment that covers some records. It is a list of numbered pages.
    fn add_segment(&self, game: &str, stamp: &str, records: &[i64], pages: &[(u16, &[u8])]) -> Result<()>;
    /// A page that was never written is empty.
    fn page(&self, segment: i64, number: u16) -> Result<Vec<u8>>;

    /// How the person with a key has done with each puzzle.
    fn cards(&self, key: &str) -> Result<Vec<Card>>;
    fn set_card(&self, key: &str, card: &Card) -> Result<()>;
}

/// What is known of a record without reading it.
#[derive(Clone, Serialize)]
pub struct Filed {
    /// For whom it was imported, or who played it here.
    pub person: String,
    /// Its name with its settings.
    pub game: String,
    /// Those of the first two teams.
    pub players: [String; 2],
    #[serde(skip)]
    pub keys: [String; 2],
    /// As `2026-01-31`, or as much of that as the record has.
    pub date: String,
    pub result: Option<String>,
    pub plies: usize,
    #[serde(skip)]
    pub line: String,
    /// It is equal for two records of one and the same game.
    #[serde(skip)]
    pub fingerprint: String,
}

#[derive(Clone, Serialize)]
pub struct ListedRecord {
    pub id: i64,
    #[serde(flatten)]
    pub filed: Filed,
    /// Whether it is a copy of a game that was played here.
    pub played: bool,
    pub reviewed: bool,
    /// When it came into the archive, in milliseconds since 1970.
    pub added: u64,
}

/// Which records. The default is all.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// Those in which someone with one of these keys plays.
    pub keys: Option<&'a [String]>,
    /// Besides those, the ones that were imported for this person.
    pub person: Option<&'a str>,
    /// A game that is named without settings stands for all its variants.
    pub game: Option<&'a str>,
    pub most: Option<usize>,
}

#[derive(Serialize)]
pub struct Entrant {
    pub name: String,
    /// Without its settings.
    pub game: String,
    pub games: usize,
}

/// A part of a kept review.
#[derive(Clone, Copy)]
pub enum Part {
    Digest,
    Puzzles,
    Whole,
}

/// Where a puzzle stands in somebody's spaced repetition.
#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    pub puzzle: String,
    /// How often in a row it has been solved without help.
    pub streak: u32,
    /// When it comes back, in milliseconds since 1970.
    pub due: u64,
}
