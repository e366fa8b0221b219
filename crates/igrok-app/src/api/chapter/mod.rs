//! A chapter of a study: one game, with its tags, notes and variations. The store keeps it in this form.

mod reading;
mod writing;

use igrok::phrase;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::allowed;
use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Result, field, foreign};
use crate::store::Version;

/// The format's number. A change that an earlier igrok would misread needs a new one.
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Content {
    version: u64,
    game: String,
    position: Option<String>,
    tags: Vec<(String, String)>,
    /// The start, which has no move, and then each move after its parent.
    tree: Vec<Row>,
    /// The side from which it is looked at.
    seat: u8,
    /// What was wrong with the record that it was read from.
    fault: Option<String>,
    /// The last review, which only the pages read.
    review: Option<Value>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    /// A parent's first child goes on with its line, and the others are variations.
    parent: usize,
    #[serde(rename = "move")]
    text: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<String>,
    /// The comments that lead up to the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    before: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
    /// Whether the game ended here, so that any moves after it were only tried.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ends: bool,
    /// What a review made of the move, and why. They are kept apart from what a person wrote.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
}

impl Content {
    /// Reads what a caller has sent, or what the store has kept.
    pub(super) fn parse(value: Value) -> Result<Self> {
        if let Some(version) = value["version"].as_u64().filter(|&version| version != VERSION) {
            return Err(phrase!("chapter-version", version).into());
        }
        let mut content: Self = serde_json::from_value(value).map_err(foreign)?;
        content.version = VERSION;
        if content.tree.is_empty() {
            content.tree.push(Row::default());
        }
        allowed::within("moves", content.tree.len() as u64 - 1, 0..=5 * allowed::PLIES)?;
        match content.tree.iter().enumerate().skip(1).find(|(place, row)| row.parent >= *place) {
            Some((number, row)) => {
                Err(phrase!("parent-comes-first")).at(crate::place::numbered_move(number, &row.text))
            }
            None => Ok(content),
        }
    }

    pub(super) fn stored(id: i64, version: &Version) -> Result<Self> {
        let place = || phrase!("numbered-chapter", number = id);
        let value = serde_json::from_str(&version.content).map_err(|_| phrase!("chapter-damaged"));
        Self::parse(value.at(place())?).at(place())
    }

    /// As the store keeps it. `seats` are the tags that name the players.
    pub(super) fn to_version(&self, seats: [&str; 2], writer: Option<String>) -> Version {
        let known = |name: &str| self.tag(name).filter(|value| value.contains(|c| !"?.* ".contains(c)));
        let summary = json!({
            "game": self.game,
            "name": known("ChapterName"),
            "players": seats.map(known),
            "event": known("Event"),
            "date": known("Date"),
            "result": known("Result"),
            "plies": self.main_line(&self.children()).len(),
            "fault": self.fault,
        });
        Version { writer, summary: summary.to_string(), content: json!(self).to_string() }
    }

    /// The game at the chapter's first position.
    pub(super) fn start(&self, catalogue: &Catalogue) -> Result<Box<dyn Board>> {
        let mut board = allowed::game(catalogue, &self.game)?;
        if let Some(position) = &self.position {
            board.set_position(position).at(field("position"))?;
        }
        Ok(board)
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The places of the moves that follow each row.
    fn children(&self) -> Vec<Vec<usize>> {
        let mut children = vec![Vec::new(); self.tree.len()];
        for (place, row) in self.tree.iter().enumerate().skip(1) {
            children[row.parent].push(place);
        }
        children
    }

    /// The places of the moves that were played.
    fn main_line(&self, children: &[Vec<usize>]) -> Vec<usize> {
        let next = |&place: &usize| children[place].first().copied().filter(|_| !self.tree[place].ends);
        std::iter::successors(next(&0), next).collect()
    }
}
