//! A game with its variations, as a tree of moves.

use igrok::{History, Notation, ParseError, Seat};

use super::writer::note_text;
use super::{Note, Record, WrittenMove, variation};
use crate::Kit;

/// A record's moves with all their variations, checked against the rules.
///
/// ```
/// use igrok_games::chess::Chess;
/// use igrok_games::record::Reader;
///
/// let record = Reader::new("1. e4 e5 (1... c5 2. Кf3) 2. d4".as_bytes())?.next().unwrap();
/// let tree = record.tree(&record.replay(Chess::default()).0);
/// let names: Vec<&str> = tree.nodes.iter().map(|node| node.name.as_str()).collect();
/// assert_eq!(names, ["", "e4", "e5", "c5", "Nf3", "d4"]);
/// assert_eq!(tree.nodes[1].children, [2, 3]);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    /// The start, which has no move, and then each move, after its parent. They are in a list so that
    /// variations may nest to any depth.
    pub nodes: Vec<Node>,
    /// What is wrong with variations. From its fault on, such a variation is kept as a comment.
    pub faults: Vec<ParseError>,
}

/// A move in a [`Tree`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The place of the move that this one follows.
    pub parent: usize,
    /// The places of the moves that follow it: the one that goes on with its line, and then the variations.
    pub children: Vec<usize>,
    /// The move, for programs.
    pub text: String,
    /// The move, for people.
    pub name: String,
    /// The comments that lead up to it.
    pub before: Vec<Note>,
    /// The comments that follow it, and its marks, each as one of PGN's numbers, such as `$14`.
    pub notes: Vec<Note>,
    pub(crate) count: Count,
}

/// Where a move stands on a scoresheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) number: u32,
    /// Whether it is the first move with that number, and so has a single dot.
    pub(crate) opens: bool,
    /// The last seat to have moved, this move included.
    pub(crate) seat: Option<Seat>,
}

impl Count {
    /// That of the next move, as [`History::numbers`] counts them. `None` is chance.
    pub(crate) fn then(self, seat: Option<Seat>) -> Self {
        let opens = seat == Some(Seat(0)) && self.seat != seat;
        let number = self.number.saturating_add(u32::from(opens && self.seat.is_some()));
        Self { number, opens, seat: seat.or(self.seat) }
    }
}

impl Node {
    /// What stands before the move in a line that goes straight on: `12.` before the first seat's move, and
    /// `12...` before another that begins the game.
    pub fn number(&self) -> Option<String> {
        (self.count.opens || self.parent == 0).then(|| self.full_number())
    }

    fn full_number(&self) -> String {
        format!("{}{}", self.count.number, if self.count.opens { "." } else { "..." })
    }
}

impl Tree {
    /// A tree with no moves, whose first would have this number.
    pub(crate) fn new(number: u32) -> Self {
        let root = Node { count: Count { number, ..Count::default() }, ..Node::default() };
        Self { nodes: vec![root], faults: Vec::new() }
    }

    /// Adds a move after its parent's other children, and returns its place.
    pub(crate) fn add(&mut self, node: Node) -> usize {
        let place = self.nodes.len();
        self.nodes[node.parent].children.push(place);
        self.nodes.push(node);
        place
    }

    /// Adds a move of a seat, or of chance, after its parent's other children, and returns its place. The caller
    /// has checked it against the rules.
    pub fn push(&mut self, parent: usize, seat: Option<Seat>, text: String, name: String) -> usize {
        let count = self.nodes[parent].count.then(seat);
        self.add(Node { parent, text, name, count, ..Node::default() })
    }

    /// The places of the moves of the main line.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = usize> {
        let next = |&place: &usize| self.nodes[place].children.first().copied();
        std::iter::successors(next(&0), next)
    }

    /// The main line as a record holds it: the notes before it, and each move with its variations as text.
    pub(crate) fn written(&self) -> (Vec<Note>, Vec<WrittenMove>) {
        let (mut notes, mut moves) = (self.nodes[0].notes.clone(), Vec::<WrittenMove>::new());
        for node in self.main_line().map(|place| &self.nodes[place]) {
            moves.last_mut().map_or(&mut notes, |last| &mut last.notes).extend_from_slice(&node.before);
            let others = self.nodes[node.parent].children[1..].iter();
            let variations = others.map(|&other| Note::Variation(self.variation_text(other)));
            let notes = node.notes.iter().cloned().chain(variations).collect();
            moves.push(WrittenMove { number: node.number(), text: node.name.clone(), notes, line: 0 });
        }
        (notes, moves)
    }

    /// The variation that starts with a move, without its outer brackets.
    fn variation_text(&self, first: usize) -> String {
        enum Task {
            /// The move that opens a variation, or one that goes on with a line and may have variations.
            Move {
                place: usize,
                opens: bool,
                is_apart: bool,
            },
            Close,
        }
        let mut text = String::new();
        let mut tasks = vec![Task::Move { place: first, opens: true, is_apart: true }];
        while let Some(task) = tasks.pop() {
            let Task::Move { place, opens, is_apart } = task else {
                text.push(')');
                continue;
            };
            let node = &self.nodes[place];
            let has_number = is_apart || node.count.opens || !node.before.is_empty();
            let mut words: Vec<String> = node.before.iter().map(note_text).collect();
            words.extend(has_number.then(|| node.full_number()));
            words.push(node.name.clone());
            words.extend(node.notes.iter().map(note_text));
            text += if place == first {
                ""
            } else if opens {
                " ("
            } else {
                " "
            };
            text += &words.join(" ");

            let others = if opens { &[] } else { &self.nodes[node.parent].children[1..] };
            let is_apart = !others.is_empty() || node.notes.iter().any(Note::is_an_aside);
            tasks.extend(node.children.first().map(|&place| Task::Move { place, opens: false, is_apart }));
            for &place in others.iter().rev() {
                tasks.extend([Task::Close, Task::Move { place, opens: true, is_apart: true }]);
            }
        }
        text
    }
}

impl Record {
    /// The tree of the record's moves and variations. `played` is what [`replay`](Self::replay) made of it.
    pub fn tree<G: Notation>(&self, played: &History<G>) -> Tree {
        variation::grow(self, played)
    }

    /// Replaces the record's moves, notes and variations with a tree's.
    pub fn set_tree(&mut self, tree: &Tree) {
        (self.notes, self.moves) = tree.written();
    }

    /// The record as PGN's export format has it: the seven usual tags first, and every move, in the variations
    /// too, numbered and written as igrok writes it. `played` is what [`replay`](Self::replay) made of it.
    pub fn exported<G: Kit>(&self, played: &History<G>) -> Self {
        let mut own = Self::heading(played);
        let mut derived = vec!["Variant", "FEN", "SetUp"];
        derived.extend(G::FORMATS.map(|formats| formats.derived_tag));
        let is_derived = |name: &str| derived.iter().any(|own| own.eq_ignore_ascii_case(name));
        for (name, value) in self.tags.iter().filter(|(name, _)| !is_derived(name)) {
            own.set_tag(name, value);
        }
        own.set_result(self.result.or(own.result));
        own.set_tree(&self.tree(played));
        own
    }
}
