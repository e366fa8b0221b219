//! The Smart Game Format, for five in a row. Only a tree's main line is read.

use std::fmt::Write;

use igrok::Outcome;

use super::five::{Sheet, rule};
use super::{LARGEST_GAME, Note, Record, TOO_LONG};
use crate::Lines;
use crate::gomoku::{Colour, Move};

/// The properties that are tags.
const TAGS: [(&str, &str); 6] =
    [("PB", "Black"), ("PW", "White"), ("EV", "Event"), ("PC", "Site"), ("DT", "Date"), ("RO", "Round")];

pub(super) fn is_start(line: &str) -> bool {
    line.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';') || rest.is_empty())
}

pub(super) struct Sgf<'a> {
    lines: Lines<'a>,
    /// What is left of the current line, backwards.
    rest: Vec<char>,
    failure: Option<String>,
}

/// The game being read.
struct Draft {
    record: Record,
    /// The stones that are set up, Black's and White's.
    set_up: [Vec<String>; 2],
    /// The colours of the first move and of the last.
    first: Option<bool>,
    last: Option<bool>,
}

impl<'a> Sgf<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, rest: Vec::new(), failure: None }
    }

    fn char(&mut self) -> Option<char> {
        if self.rest.is_empty() {
            let line = self.lines.next()?.map_err(|error| self.failure = Some(error.to_string())).ok()?;
            self.rest.extend(line.chars().chain(['\n']).rev());
        }
        self.rest.pop()
    }

    /// The text up to the closing bracket, cut short if it is over the limit.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            let c = match self.char()? {
                ']' => return Some(value),
                '\\' => self.char()?,
                c => c,
            };
            value.extend(Some(c).filter(|_| value.len() <= LARGEST_GAME));
        }
    }
}

impl Iterator for Sgf<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while self.char().is_some_and(|c| c != '(') {}
        if self.rest.is_empty() && self.failure.is_none() {
            return None;
        }
        let mut draft = Draft {
            record: Record::of_five(self.lines.number()),
            set_up: Default::default(),
            first: None,
            last: None,
        };
        let (mut depth, mut is_main, mut bytes) = (1usize, true, 0usize);
        let (mut name, mut has_value) = (String::new(), false);
        while depth > 0 {
            match self.char() {
                Some('(') => depth += 1,
                Some(')') => (depth, is_main) = (depth - 1, false),
                Some('[') => {
                    let value = self.value().unwrap_or_default();
                    (bytes, has_value) = (bytes.saturating_add(value.len() + 32), true);
                    if bytes > LARGEST_GAME {
                        draft.record.fail(self.lines.number(), TOO_LONG);
                    } else if is_main {
                        draft.property(&name, value.trim(), self.lines.number());
                    }
                }
                Some(c) if c.is_alphabetic() => {
                    if std::mem::take(&mut has_value) || name.len() > 32 {
                        name.clear();
                    }
                    name.push(c.to_ascii_uppercase());
                }
                Some(_) => {}
                None => {
                    let cause =
                        self.failure.take().unwrap_or_else(|| "the game's `(` is never closed".to_owned());
                    draft.record.fail(self.lines.number(), cause);
                    break;
                }
            }
        }
        if draft.first == Some(false) || draft.set_up.iter().any(|stones| !stones.is_empty()) {
            let mover = draft.first.map_or("", |is_black| if is_black { " b" } else { " w" });
            draft.record.set_tag(
                "FEN",
                &format!("{}/{}{mover}", draft.set_up[0].join(","), draft.set_up[1].join(",")),
            );
        }
        Some(draft.record)
    }
}

impl Draft {
    fn property(&mut self, name: &str, value: &str, line: usize) {
        let record = &mut self.record;
        let point = match value.to_lowercase().as_bytes() {
            &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
                Move::at((x - b'a').into(), (y - b'a').into()).map(|point| point.to_string())
            }
            _ => None,
        };
        match (name, point) {
            ("GM", _) if value != "4" => record.fail(line, "it is not five in a row, which has GM[4]"),
            ("SZ", _) => record.set_size(value, line),
            ("RU", _) => rule(value).into_iter().for_each(|rule| record.set_rule(rule)),
            ("RE", _) => {
                let margin = [("b+", 1), ("w+", -1), ("0", 0), ("draw", 0)]
                    .into_iter()
                    .find(|(start, _)| value.to_lowercase().starts_with(start));
                record.set_result(margin.map(|(_, margin)| Outcome::by_margin(margin)));
            }
            ("C", _) => record
                .moves
                .last_mut()
                .map_or(&mut record.notes, |written| &mut written.notes)
                .push(Note::Comment(value.to_owned())),
            ("PL", _) if record.moves.is_empty() => self.first = Some(value.eq_ignore_ascii_case("B")),
            ("AB" | "AW", Some(point)) if record.moves.is_empty() => {
                self.set_up[usize::from(name == "AW")].push(point)
            }
            ("AB" | "AW" | "AE", _) => {
                record.fail(line, "stones can be set up only one by one, before the first move")
            }
            // The next move shows a pass, by being of the same colour as the last.
            ("B" | "W", None) if value.is_empty() => {}
            ("B" | "W", None) => record.fail(line, "a move is two letters, its column and its row"),
            ("B" | "W", Some(point)) => {
                match self.last.replace(name == "B") {
                    None => self.first = self.last,
                    last if last == self.last => record.add_point("--".to_owned(), line),
                    _ => {}
                }
                record.add_point(point, line);
            }
            _ => TAGS.iter().filter(|(own, _)| *own == name).for_each(|(_, tag)| record.set_tag(tag, value)),
        }
    }
}

pub(super) fn write(sheet: &Sheet<'_>) -> String {
    let property =
        |name: &str, value: &str| format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    let comments = |notes: &[Note]| {
        let texts: Vec<&str> = notes
            .iter()
            .map(|(Note::Comment(text) | Note::Mark(text) | Note::Variation(text))| text.as_str())
            .collect();
        if texts.is_empty() { String::new() } else { property("C", &texts.join(" ")) }
    };
    let (game, [black, white]) = (sheet.game, sheet.names());
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", game.size(), game.rule().number());
    text += &(property("PB", &black) + &property("PW", &white));
    for (name, tag) in &TAGS[2..] {
        text.extend(
            sheet.record.tag(tag).filter(|value| !value.starts_with('?')).map(|value| property(name, value)),
        );
    }
    text.extend(sheet.record.result.map(|result| match result {
        Outcome::Win(team) if (team.0 == 0) != sheet.is_swapped => "RE[B+]",
        Outcome::Win(_) => "RE[W+]",
        Outcome::Draw => "RE[0]",
    }));
    text += &comments(&sheet.record.notes);
    let letters = |point: Move| {
        point.point().map_or(String::new(), |(x, y)| {
            [x, y].map(|place| char::from(b'a' + place as u8)).iter().collect()
        })
    };
    let (set_up, played) = sheet.stones.split_at(sheet.set_up);
    for (name, colour) in [("AB", Colour::Black), ("AW", Colour::White)] {
        let points: String = set_up
            .iter()
            .filter(|stone| stone.1 == colour)
            .map(|stone| format!("[{}]", letters(stone.0)))
            .collect();
        text.extend((!points.is_empty()).then(|| format!("{name}{points}")));
    }
    for (place, &(point, colour, notes)) in played.iter().enumerate() {
        let (gap, name) =
            (if place % 10 == 0 { "\n" } else { "" }, if colour == Colour::Black { 'B' } else { 'W' });
        let _ = write!(text, "{gap};{name}[{}]{}", letters(point), comments(notes));
    }
    text + ")\n"
}
