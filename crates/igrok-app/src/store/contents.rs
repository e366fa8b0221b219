//! All that a store holds. This is the format of a backup: fields can be added with a default, and never changed.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Filed};

/// The lists are in the order in which their items were made. Copies of played games, and the explorer's index, are
/// left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    pub games: Vec<WholeGame>,
    /// Each with its person and its game.
    pub profiles: Vec<[String; 3]>,
    pub unwatched: Vec<String>,
    /// The steps of one base lie together, the earliest first.
    pub bases: Vec<Step>,
    pub studies: Vec<WholeStudy>,
    pub records: Vec<WholeRecord>,
    /// Each after the key of its person.
    pub aliases: Vec<[String; 2]>,
    /// Each after its line.
    pub reviews: Vec<(String, [Blob; 3])>,
    /// Each after the key of its person.
    pub cards: Vec<(String, Card)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WholeGame {
    #[serde(skip)]
    pub id: i64,
    pub person: String,
    pub game: String,
    pub start: Option<String>,
    pub settings: String,
    pub result: Option<String>,
    pub rule: Option<String>,
    /// Its [stage of study](super::Store::advance_study).
    pub studied: u8,
    /// In milliseconds since 1970, as is the next.
    pub started: u64,
    pub updated: u64,
    pub moves: Vec<(String, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub kind: String,
    pub name: String,
    pub step: u32,
    pub content: String,
}

#[derive(Serialize, Deserialize)]
pub struct WholeStudy {
    #[serde(skip)]
    pub id: i64,
    pub name: String,
    pub deleted: bool,
    pub chapters: Vec<WholeChapter>,
}

#[derive(Serialize, Deserialize)]
pub struct WholeChapter {
    pub deleted: bool,
    pub source: Option<String>,
    pub summary: String,
    pub content: String,
}

#[derive(Serialize, Deserialize)]
pub struct WholeRecord {
    #[serde(with = "AllFiled")]
    pub filed: Filed,
    pub text: String,
    pub added: u64,
    /// The people whose profiles have [counted](super::Archive::counted) it, with how far.
    pub counted: Vec<(String, u8)>,
}

/// With the fields that an answer leaves out.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Filed")]
pub(super) struct AllFiled {
    person: String,
    game: String,
    players: [String; 2],
    keys: [String; 2],
    date: String,
    result: Option<String>,
    plies: usize,
    line: String,
    fingerprint: String,
}

/// Bytes, which JSON has in Base64.
pub struct Blob(pub Vec<u8>);

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}
