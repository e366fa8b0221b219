//! The XML of the Renju International Federation's database: tables of rules and players, then the games.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use igrok::Outcome;
use quick_xml::events::{BytesStart, Event};

use crate::Lines;
use crate::gomoku::{Rule, words};
use crate::record::{LARGEST_GAME, Record};

/// Decoded lines, as UTF-8 again.
struct Text<'a> {
    lines: Lines<'a>,
    line: Cursor<String>,
    /// The bytes that have been read since the last piece of markup ended.
    bytes: usize,
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty() {
            self.line = Cursor::new(self.lines.next().transpose()?.map_or(String::new(), |line| line + "\n"));
        }
        let read = self.line.read(buffer)?;
        self.bytes += read;
        if self.bytes > LARGEST_GAME {
            Err(io::Error::other(phrase!("xml-element-too-long")))
        } else {
            Ok(read)
        }
    }
}

pub(super) struct Rif<'a> {
    /// `None` after a fault in the XML, past which nothing can be read.
    xml: Option<quick_xml::Reader<BufReader<Text<'a>>>>,
    /// The names of the rules, players and tournaments, by their element and id.
    names: HashMap<(String, String), String>,
}

impl<'a> Rif<'a> {
    pub(super) fn new(mut lines: Lines<'a>) -> Self {
        let first = lines.first_text();
        let mut quoted = first.split(['"', '\'']).skip_while(|text| !text.ends_with("encoding="));
        lines.declare(quoted.nth(1).filter(|_| first.starts_with("<?xml")).map(str::as_bytes));
        let mut xml =
            quick_xml::Reader::from_reader(BufReader::new(Text { lines, line: Cursor::default(), bytes: 0 }));
        xml.config_mut().expand_empty_elements = true;
        Self { xml: Some(xml), names: HashMap::new() }
    }

    fn begin(&self, game: &BytesStart<'_>, line: usize) -> Record {
        let mut record = Record::of_five(line);
        let named = |table: &str, key: &str| self.names.get(&(table.to_owned(), attribute(game, key)?));
        let is_gomoku = named("rule", "rule").is_some_and(|name| name.to_lowercase().contains("gomoku"));
        record.set_rule(if is_gomoku { Rule::Standard } else { Rule::Renju });
        for (tag, table, key) in [
            ("Event", "tournament", "tournament"),
            ("Black", "player", "black"),
            ("White", "player", "white"),
        ] {
            named(table, key).into_iter().for_each(|name| record.set_tag(tag, name));
        }
        attribute(game, "round").into_iter().for_each(|round| record.set_tag("Round", &round));
        let points =
            attribute(game, "bresult").and_then(|points| points.replace(',', ".").parse::<f64>().ok());
        record.set_result(points.map(|points| Outcome::by_margin((2.0 * points - 1.0) as i32)));
        record
    }
}

fn attribute(element: &BytesStart<'_>, key: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|own| own.key.as_ref().eq_ignore_ascii_case(key))?;
    let raw = found.value;
    Some(quick_xml::escape::unescape(&raw).as_deref().unwrap_or(&raw).trim().to_owned())
}

impl Iterator for Rif<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let (mut record, mut in_moves, mut buffer) = (None::<Record>, false, Vec::new());
        loop {
            buffer.clear();
            let xml = self.xml.as_mut()?;
            let event = xml.read_event_into(&mut buffer);
            let text = xml.get_mut().get_mut();
            let line = text.lines.number();
            text.bytes = 0;
            let cause = match (event, &mut record) {
                (Ok(Event::Start(element)), _) => {
                    let name = element.name().as_ref().to_lowercase();
                    in_moves = name == "move";
                    if name == "game" {
                        record = Some(self.begin(&element, line));
                    } else if let Some(id) = attribute(&element, "id")
                        .filter(|_| ["rule", "player", "tournament"].contains(&name.as_str()))
                    {
                        let parts: Vec<String> =
                            ["name", "surname"].iter().filter_map(|key| attribute(&element, key)).collect();
                        self.names.insert((name, id), parts.join(" "));
                    }
                    continue;
                }
                (Ok(Event::Text(moves)), Some(record)) if in_moves => {
                    // Spaces part the moves here, so a dash by itself stands for one.
                    let moves = moves.split_whitespace().map(|word| if word == "-" { "pass" } else { word });
                    moves.flat_map(words).for_each(|word| record.add_point(word, line));
                    continue;
                }
                (Ok(Event::End(element)), Some(_))
                    if element.name().as_ref().eq_ignore_ascii_case("game") =>
                {
                    return record;
                }
                (Ok(Event::End(_)), _) => {
                    in_moves = false;
                    continue;
                }
                (Ok(Event::Eof), None) => return None,
                (Ok(Event::Eof), Some(_)) => phrase!("xml-cut-short"),
                (Ok(_), _) => continue,
                (Err(quick_xml::Error::Io(error)), _) => phrase!("xml-unreadable", error = *error),
                (Err(error), _) => phrase!("xml-damaged", error = error.to_string()),
            };
            let mut record = record.unwrap_or_else(|| Record::of_five(line));
            self.xml = None;
            record.fail(line, cause);
            return Some(record);
        }
    }
}
