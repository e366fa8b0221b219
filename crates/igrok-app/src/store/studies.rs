//! Named studies, and their chapters.

use serde::Serialize;

use crate::failure::Result;

/// Nothing is ever removed: what is deleted is only marked so, and can be restored.
pub trait Studies {
    /// All the studies, the latest first.
    fn list(&self) -> Result<Vec<Study>>;
    fn study(&self, id: i64) -> Result<Study>;
    fn add_study(&self, name: &str) -> Result<i64>;
    /// Changes what is given, and leaves the rest.
    fn change_study(&self, id: i64, name: Option<&str>, is_deleted: Option<bool>) -> Result<()>;

    /// A study's chapters, in the order in which they were added.
    fn chapters(&self, study: i64) -> Result<Vec<ListedChapter>>;
    fn chapter(&self, id: i64) -> Result<Chapter>;
    /// The first chapter that was added with this `source`.
    fn chapter_from(&self, source: &str) -> Result<Option<i64>>;
    fn add_chapter(&self, study: i64, source: Option<&str>, version: &Version) -> Result<i64>;
    /// Replaces a chapter's content, and counts one more revision.
    fn save_chapter(&self, id: i64, version: &Version) -> Result<()>;
    fn set_chapter_deleted(&self, id: i64, is_deleted: bool) -> Result<()>;
}

#[derive(Serialize)]
pub struct Study {
    pub id: i64,
    pub name: String,
    pub deleted: bool,
    /// How many chapters it has that are not deleted.
    pub count: usize,
}

pub struct ListedChapter {
    pub id: i64,
    pub is_deleted: bool,
    pub summary: String,
}

pub struct Chapter {
    pub study: i64,
    pub is_deleted: bool,
    pub revision: u64,
    pub version: Version,
}

/// What a chapter holds at one time.
pub struct Version {
    /// Who wrote it, in a word of that writer's choice.
    pub writer: Option<String>,
    /// What a list says of it, as JSON. It is kept apart so that a long list need not read every game.
    pub summary: String,
    /// The game with its notes, as JSON.
    pub content: String,
}
