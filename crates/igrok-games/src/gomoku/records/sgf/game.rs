//! What an SGF tree says about a game of five in a row.

use igrok::{Outcome, Phrase, Seat};

use super::syntax::{GameTree, Property};
use super::{MARKS, TAGS};
use crate::gomoku::records::rule;
use crate::gomoku::{Colour, Gomoku, Move, Rule, usual_size};
use crate::record::{Node, Tree};
use crate::record::{Note, Record, token};

pub(super) fn record(sgf: &GameTree, assumed: Option<Gomoku>) -> Record {
    let mut record = Record::of_five(sgf.line);
    let main: Vec<&Property> =
        sgf.nodes.iter().filter(|node| node.is_main).flat_map(|node| &node.properties).collect();
    let find = |name: &str| main.iter().copied().find(|own| own.name == name);
    match (find("SZ"), assumed) {
        (Some(size), _) => record.set_size(&size.value, size.line),
        (None, Some(game)) => record.set_size(&game.size().to_string(), sgf.line),
        (None, None) => record.set_size(&usual_size(lines_used(&main)).to_string(), sgf.line),
    }
    let size = record.tag(crate::gomoku::SIZE_TAG).and_then(|size| size.parse().ok()).unwrap_or(15);
    // Editors of renju write any number here, most often Go's. The board and the want of Go's komi tell them apart.
    let has_komi =
        ["KM", "HA"].into_iter().filter_map(find).any(|own| own.value.parse().is_ok_and(|n: f64| n != 0.0));
    let named_rule = find("RU").and_then(|own| rule(&own.value));
    let is_five =
        assumed.is_some() || named_rule.is_some() || find("SZ").is_some() && size == 15 && !has_komi;
    if let Some(game) = find("GM").filter(|game| game.value != "4" && !is_five) {
        record.error = None;
        record.fail(game.line, phrase!("sgf-other-game"));
    }
    // Gomoku Quest gives renju's openings a property of their own.
    if let Some(rule) = named_rule.or(find("QPR").filter(|_| assumed.is_none()).map(|_| Rule::Renju)) {
        record.set_rule(rule);
    }
    describe(&mut record, &main);
    if record.error.is_none() {
        let board = Board { size, rows_go_up: is_from_first_release(sgf) };
        Moves {
            record: &mut record,
            board,
            tree: Tree::new(1),
            lines: vec![sgf.line],
            set_up: Vec::new(),
            first: None,
        }
        .read(sgf);
    }
    if let Some((line, cause)) = &sgf.fault {
        record.fail(*line, cause);
    }
    record
}

/// igrok 0.1.0 counted rows from the bottom. Its files start with just these properties, and have no `AP`.
fn is_from_first_release(sgf: &GameTree) -> bool {
    let root = sgf.nodes.first().map_or(&[][..], |root| &root.properties);
    let names = root.iter().map(|own| own.name.as_str());
    names.clone().take(7).eq(["FF", "GM", "CA", "SZ", "RU", "PB", "PW"])
        && root.iter().take(3).map(|own| own.value.as_str()).eq(["4", "4", "UTF-8"])
        && root[4].value.parse::<u8>().is_ok()
        && names.into_iter().all(|name| name != "AP")
}

/// How many lines a board needs for the stones. `tt` may be a pass, so it does not count.
fn lines_used(main: &[&Property]) -> usize {
    let stones =
        main.iter().filter(|own| ["B", "W", "AB", "AW"].contains(&own.name.as_str()) && own.value != "tt");
    let points = stones.flat_map(|own| own.value.split(':')).filter_map(letters);
    points.map(|(x, y)| x.max(y) + 1).max().unwrap_or(0)
}

/// Sets the tags and the result.
fn describe(record: &mut Record, main: &[&Property]) {
    for Property { name, value, .. } in main {
        let value = value.replace('\n', " ");
        match TAGS.iter().find(|(own, _)| own == name) {
            Some((_, "Date")) if value.len() == 10 => record.set_tag("Date", &value.replace('-', ".")),
            Some((_, tag)) => record.set_tag(tag, &value),
            None if name == "RE" => {
                let starts = [("b+", 1), ("w+", -1), ("0", 0), ("draw", 0), ("jigo", 0)];
                let margin = starts.into_iter().find(|(start, _)| value.to_lowercase().starts_with(start));
                record.set_result(
                    token::result(&value).unwrap_or(margin.map(|(_, own)| Outcome::by_margin(own))),
                );
            }
            None => {}
        }
    }
}

/// A point's column from the left and its row, both from 0.
fn letters(text: &str) -> Option<(usize, usize)> {
    match *text.trim().to_lowercase().as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => Some(((x - b'a').into(), (y - b'a').into())),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Board {
    size: usize,
    rows_go_up: bool,
}

impl Board {
    fn name(self, (x, y): (usize, usize)) -> Result<String, Phrase> {
        let row =
            self.size.checked_sub(y + 1).map(|from_bottom| if self.rows_go_up { y } else { from_bottom });
        let point = row.filter(|_| x < self.size).and_then(|row| Move::at(x, row));
        point.map(|point| point.to_string()).ok_or_else(|| phrase!("sgf-off-board", size = self.size))
    }

    fn read_move(self, text: &str) -> Result<String, Phrase> {
        if text.is_empty() || text.eq_ignore_ascii_case("pass") || text == "tt" && self.size < 20 {
            return Ok("--".to_owned());
        }
        self.name(letters(text).ok_or_else(|| phrase!("sgf-bad-move"))?)
    }

    /// A point, or all those of a rectangle such as `aa:cc`.
    fn read_points(self, text: &str) -> Result<Vec<String>, Phrase> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        let ((left, top), (right, bottom)) =
            letters(one).zip(letters(other)).ok_or_else(|| phrase!("sgf-bad-point"))?;
        let rows = top.min(bottom)..=top.max(bottom);
        let points = (left.min(right)..=left.max(right)).flat_map(|x| rows.clone().map(move |y| (x, y)));
        points.map(|point| self.name(point)).collect()
    }
}

/// Where a branch has got to.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The place of its last move in the tree.
    end: usize,
    /// Whose turn it is, once that is known.
    mover: Option<Colour>,
}

/// Turns the nodes into a tree of moves.
struct Moves<'r> {
    record: &'r mut Record,
    board: Board,
    tree: Tree,
    /// The line of the file that each node of the tree is on.
    lines: Vec<usize>,
    set_up: Vec<(String, Colour)>,
    /// Who moves first.
    first: Option<Colour>,
}

impl Moves<'_> {
    fn read(mut self, sgf: &GameTree) {
        let mut branches: Vec<Branch> = Vec::new();
        // The comments of a variation that has had no move yet.
        let mut waiting: Option<Vec<Note>> = None;
        for (place, node) in sgf.nodes.iter().enumerate() {
            let mut branch = node.parent.map_or(Branch::default(), |parent| branches[parent]);
            let start = branch.end;
            if !node.is_main && node.parent != place.checked_sub(1) {
                self.tree.nodes[start].notes.extend(waiting.replace(Vec::new()).unwrap_or_default());
            }
            for property @ Property { name, value, line } in &node.properties {
                let Err(cause) = self.place(property, node.is_main, &mut branch) else { continue };
                if node.is_main {
                    self.record
                        .fail(*line, cause.at(format!("{name}[{}]", crate::record::replay::shown(value))));
                    return self.finish();
                }
                // No game has such a move, so the variation is reported and kept as a comment.
                let text: String = value.chars().filter(|&c| c.is_alphanumeric() || c == ':').collect();
                self.add(format!("{name}:{text}"), branch.mover.unwrap_or(Colour::Black), *line, &mut branch);
            }
            if let Some(before) = waiting.take_if(|_| branch.end != start) {
                self.tree.nodes[branch.end].before = before;
            }
            let notes = waiting.as_mut().unwrap_or(&mut self.tree.nodes[branch.end].notes);
            notes.extend(
                node.properties.iter().filter_map(mark).chain(node.properties.iter().filter_map(comment)),
            );
            branches.push(branch);
        }
        self.tree.nodes[branches.last().map_or(0, |last| last.end)].notes.extend(waiting.unwrap_or_default());
        self.finish();
    }

    /// Acts on a property that puts stones on the board or says whose turn it is.
    fn place(&mut self, property: &Property, is_main: bool, branch: &mut Branch) -> Result<(), Phrase> {
        let Property { name, value, line } = property;
        let colour = |is_black| if is_black { Colour::Black } else { Colour::White };
        let is_at_start = is_main && branch.end == 0;
        match name.as_str() {
            "B" | "W" => {
                let (text, colour) = (self.board.read_move(value)?, colour(name == "B"));
                if is_at_start {
                    self.first = Some(colour);
                } else if branch.mover.or(self.first).unwrap_or(Colour::Black) != colour {
                    // Two moves of one colour have a pass between them.
                    self.add("--".to_owned(), colour.other(), *line, branch);
                }
                self.add(text, colour, *line, branch);
            }
            // Gomoku Quest's first three stones, and the fourth, which is placed after the choice of colours.
            "QPR" | "QSLB" | "QSLW" => {
                for point in value.split(',').filter(|point| !point.is_empty()) {
                    let colour = branch.mover.or(self.first).unwrap_or(Colour::Black);
                    self.add(self.board.read_move(point)?, colour, *line, branch);
                }
            }
            "PL" if is_at_start => {
                self.first = Some(colour(["b", "1"].contains(&value.to_lowercase().as_str())))
            }
            "AB" | "AW" | "AE" if value.is_empty() => {}
            "AB" | "AW" | "AE" if !is_at_start => {
                return Err(phrase!("sgf-late-set-up"));
            }
            "AB" | "AW" | "AE" => {
                for point in self.board.read_points(value)? {
                    self.set_up.retain(|(own, _)| *own != point);
                    self.set_up.extend((name != "AE").then(|| (point, colour(name == "AB"))));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, name: String, colour: Colour, line: usize, branch: &mut Branch) {
        let count = self.tree.nodes[branch.end].count.then(Some(Seat(colour as u8)));
        let end = self.tree.add(Node { parent: branch.end, name, count, ..Node::default() });
        *branch = Branch { end, mover: Some(colour.other()) };
        self.lines.push(line);
    }

    fn finish(self) {
        (self.record.notes, self.record.moves) = self.tree.written();
        for (written, place) in self.record.moves.iter_mut().zip(self.tree.main_line()) {
            written.line = self.lines[place];
        }
        if self.first == Some(Colour::White) || !self.set_up.is_empty() {
            let [black, white] = [Colour::Black, Colour::White].map(|colour| {
                let own = self.set_up.iter().filter(|stone| stone.1 == colour);
                own.map(|(point, _)| point.as_str()).collect::<Vec<_>>().join(",")
            });
            let mover = self.first.map_or("", |first| if first == Colour::Black { " b" } else { " w" });
            self.record.set_tag("FEN", &format!("{black}/{white}{mover}"));
        }
    }
}

fn mark(Property { name, value, .. }: &Property) -> Option<Note> {
    let mut marks = MARKS.iter().filter(|mark| mark.0 == name);
    let (.., mark) = marks.clone().find(|mark| mark.1 == value).or(marks.next())?;
    Some(Note::Mark((*mark).to_owned()))
}

fn comment(Property { name, value, .. }: &Property) -> Option<Note> {
    (["C", "N", "GC"].contains(&name.as_str()) && !value.is_empty()).then(|| Note::Comment(value.clone()))
}
