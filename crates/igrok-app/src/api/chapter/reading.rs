//! From a record to a chapter.

use igrok_games::record::{Node, Note, Record, WrittenMove};

use super::{Content, Row, VERSION};
use crate::catalogue::Board;

impl Content {
    /// The chapter of a record that `board` has followed. `fault` is what stopped it short.
    pub(in crate::api) fn of(
        record: &Record,
        board: &dyn Board,
        fault: Option<String>,
        word: impl Fn(&igrok::ParseError) -> String,
    ) -> Self {
        let tree = board.tree_of(record);
        let mut content = Self {
            version: VERSION,
            game: board.spec(),
            position: board.own_start(),
            tags: record.tags.clone(),
            tree: tree.nodes.iter().map(row).collect(),
            ..Self::default()
        };
        content.tree[0].number = None;
        let children = content.children();
        let last = content.main_line(&children).pop().unwrap_or(0);
        if fault.is_some() {
            content.tree[last]
                .comments
                .extend(unplayed(record.moves.get(board.plies()..).unwrap_or_default()));
        }
        content.fault = fault.or_else(|| tree.faults.first().map(word));
        if let Some(result) = record.result {
            content.tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
            content.tags.push(("Result".to_owned(), result.to_string()));
            content.end_at(last, &children);
        }
        content
    }

    /// Marks the game's last move. What was tried after it is written as a variation that repeats it, and is
    /// put back here.
    fn end_at(&mut self, last: usize, children: &[Vec<usize>]) {
        self.tree[last].ends = true;
        let twin = children[self.tree[last].parent].last().copied().filter(|&twin| {
            let Row { text, before, comments, marks, .. } = &self.tree[twin];
            let is_bare = before.is_empty() && comments.is_empty() && marks.is_empty();
            twin != last && *text == self.tree[last].text && is_bare && !children[twin].is_empty()
        });
        let Some(twin) = twin else { return };
        self.tree.remove(twin);
        for row in &mut self.tree {
            row.parent = if row.parent == twin { last } else { row.parent - usize::from(row.parent > twin) };
        }
    }
}

fn row(node: &Node) -> Row {
    // Where a comment's lines break is only the width of the file.
    let comment = |note: &Note| match note {
        Note::Comment(text) => Some(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        _ => None,
    };
    let mark = |note: &Note| if let Note::Mark(mark) = note { Some(mark.clone()) } else { None };
    Row {
        parent: node.parent,
        text: node.text.clone(),
        name: node.name.clone(),
        number: node.number(),
        before: node.before.iter().filter_map(comment).collect(),
        comments: node.notes.iter().filter_map(comment).collect(),
        marks: node.notes.iter().filter_map(mark).collect(),
        ..Row::default()
    }
}

/// The moves from a fault on, as a comment, so that they are not lost.
fn unplayed(moves: &[WrittenMove]) -> Option<String> {
    let mut rest = Record::default();
    rest.moves = moves.to_vec();
    let text = rest.to_string().replace('{', "(").replace('}', ")");
    let words: Vec<_> = text.trim_end().trim_end_matches('*').split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}
