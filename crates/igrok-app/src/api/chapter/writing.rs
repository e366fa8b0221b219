//! From a chapter to a record, with every move checked.

use igrok::{Outcome, phrase};
use igrok_games::record::{Note, Record, Tree};

use super::{Content, Row};
use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Result, field};
use crate::place;

/// The marks that judge a move, from `!` to `?!`.
const JUDGEMENTS: [&str; 12] = ["$1", "$2", "$3", "$4", "$5", "$6", "!", "?", "!!", "??", "!?", "?!"];

impl Content {
    /// The chapter as a record, with or without what a review said of its moves.
    pub(in crate::api) fn record(&self, catalogue: &Catalogue, with_review: bool) -> Result<Record> {
        let (mut board, children) = (self.start(catalogue)?, self.children());
        let main_line = self.main_line(&children);
        let tree = self.grow(&mut *board, &children, main_line.last().copied().unwrap_or(0), with_review)?;
        for &place in &main_line {
            board.play(&self.tree[place].text)?;
        }
        let mut heading = Record::default();
        if self.tags.iter().any(|(name, _)| !name.contains(char::is_alphanumeric)) {
            return Err(phrase!("bad-tag-name")).at(field("tags"));
        }
        heading.tags.clone_from(&self.tags);
        heading.result = self.tag("Result").and_then(Outcome::parse);
        let mut record = board.exported(&heading);
        // A tag such as `Variant "Standard"` is not needed, but it is the owner's, and stays if it is true.
        if let Some(variant) =
            self.tag("Variant").filter(|own| record.variant().is_none() && !own.contains('='))
        {
            let mut tagged = record.clone();
            tagged.set_tag("Variant", variant);
            if catalogue.open_for(&tagged, None).is_ok_and(|own| own.spec() == board.spec()) {
                record = tagged;
            }
        }
        record.set_tree(&tree);
        Ok(record)
    }

    /// Plays through every line, and leaves the board at the start. `last` is the game's last move.
    fn grow(
        &self,
        board: &mut dyn Board,
        children: &[Vec<usize>],
        last: usize,
        with_review: bool,
    ) -> Result<Tree> {
        enum Task {
            Play {
                place: usize,
                parent: usize,
            },
            /// The game's last move again. A variation must replace a move, so what was tried after the end
            /// follows this one.
            Repeat {
                parent: usize,
            },
            Undo,
        }
        let mut tree = board.tree_of(&Record::default());
        tree.nodes[0].notes = comments(&self.tree[0].comments).collect();
        let mut tasks = Vec::new();
        let go_on = |tasks: &mut Vec<Task>, from: usize, parent: usize| {
            if last != 0 && self.tree[last].parent == from && !children[last].is_empty() {
                tasks.push(Task::Repeat { parent });
            }
            tasks.extend(children[from].iter().rev().map(|&place| Task::Play { place, parent }));
        };
        go_on(&mut tasks, 0, 0);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Undo => drop(board.undo()),
                Task::Repeat { parent } => {
                    let node = play(board, &mut tree, parent, &self.tree[last].text)?;
                    tasks.push(Task::Undo);
                    go_on(&mut tasks, last, node);
                }
                Task::Play { place, parent } => {
                    let row = &self.tree[place];
                    let node = play(board, &mut tree, parent, &row.text)
                        .at(place::numbered_move(place, &row.text))?;
                    tree.nodes[node].before = comments(&row.before).collect();
                    tree.nodes[node].notes = row.notes(with_review);
                    tasks.push(Task::Undo);
                    if place != last {
                        go_on(&mut tasks, place, node);
                    }
                }
            }
        }
        // A game that ended before its first move has none to repeat, so what was tried becomes a comment.
        if last == 0 && tree.nodes.len() > 1 {
            let (mut tried, notes) = (Record::default(), std::mem::take(&mut tree.nodes[0].notes));
            tried.set_tree(&tree);
            let text = tried.to_string().trim_end().trim_end_matches('*').trim_end().replace('{', "(");
            tree = board.tree_of(&Record::default());
            tree.nodes[0].notes = notes.into_iter().chain([Note::Comment(text)]).collect();
        }
        Ok(tree)
    }
}

impl Row {
    fn notes(&self, with_review: bool) -> Vec<Note> {
        let is_judged = self.marks.iter().any(|mark| JUDGEMENTS.contains(&mark.as_str()));
        let verdict = match self.verdict.as_deref().filter(|_| with_review && !is_judged) {
            Some("inaccuracy") => Some("$6"),
            Some("mistake") => Some("$2"),
            Some("blunder") => Some("$4"),
            _ => None,
        };
        let marks = verdict.into_iter().chain(self.marks.iter().map(String::as_str));
        let remark = self.remark.clone().filter(|remark| with_review && !remark.is_empty());
        let marks = marks.map(|mark| Note::Mark(mark.to_owned()));
        marks.chain(comments(&self.comments)).chain(remark.map(Note::Comment)).collect()
    }
}

fn comments(texts: &[String]) -> impl Iterator<Item = Note> {
    texts.iter().cloned().map(Note::Comment)
}

/// Plays a move on the board, adds it to the tree, and returns its place there.
fn play(board: &mut dyn Board, tree: &mut Tree, parent: usize, text: &str) -> Result<usize> {
    super::allowed::within("moves", board.plies() as u64 + 1, 0..=super::allowed::PLIES)?;
    let (seat, ply) = (board.turn().seat(), board.plies());
    // A pass that the rules do not have is an annotator's, and is written as PGN's null move.
    let is_pretend = board.normalise(text).is_err();
    board.play(text)?;
    let name = board.written(ply).pop().filter(|_| !is_pretend).map_or("--".to_owned(), |(_, name)| name);
    Ok(tree.push(parent, seat, text.to_owned(), name))
}
