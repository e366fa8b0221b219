//! Piskvork's records: a header, a line for each stone, then perhaps the names.

use std::fmt::Write;

use super::{Sheet, rule};
use crate::Lines;
use crate::gomoku::Move;
use crate::record::{Note, Record, unread};

pub(super) struct Psq<'a>(pub(super) Lines<'a>);

pub(super) fn is_header(line: &str) -> bool {
    let is_size = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    line.split_at_checked(9)
        .is_some_and(|(word, rest)| word.eq_ignore_ascii_case("Piskvorky") && is_size(rest))
}

impl Iterator for Psq<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let size = self.0.first_text().get(9..)?.split(',').next()?.to_owned();
        self.0.next();
        let mut record = Record::of_five(self.0.number());
        record.set_size(&size, record.line);
        let mut names = ["Black", "White"].into_iter();
        while !is_header(&self.0.first_text()) {
            let (line, number) = match self.0.next() {
                Some(Ok(line)) => (line, self.0.number()),
                Some(Err(error)) => {
                    record.fail(self.0.number(), unread(&self.0, &error));
                    continue;
                }
                None => break,
            };
            let mut numbers = line.split(',').map(|field| field.trim().parse::<i64>().ok());
            match (numbers.next().flatten(), numbers.next()) {
                (Some(x), Some(Some(y))) if names.len() == 2 => {
                    let place = |from_one: i64| usize::try_from(from_one).ok()?.checked_sub(1);
                    match place(x).zip(place(y)).and_then(|(x, y)| Move::at(x, y)) {
                        Some(point) => record.add_point(point.to_string(), number),
                        None if (x, y) == (-1, -1) => record.add_point("--".to_owned(), number),
                        None => record.fail(number, phrase!("psq-off-board", x, y)),
                    }
                    let millis =
                        numbers.next().flatten().filter(|&millis| millis > 0 && record.error.is_none());
                    let time = millis.map(|millis| Note::Comment(format!("{:.3}s", millis as f64 / 1e3)));
                    record
                        .moves
                        .last_mut()
                        .into_iter()
                        .for_each(|written| written.notes.extend(time.clone()));
                }
                (Some(_), Some(Some(_))) if line.split(',').count() > 2 => {
                    record.fail(number, phrase!("psq-move-after-names"));
                }
                // Gomocup's last line names the league.
                (Some(_), Some(None)) => match line.split(',').nth(1).and_then(rule) {
                    Some(rule) => record.set_rule(rule),
                    None if names.len() == 2 && line.split(',').count() > 2 => {
                        record.fail(number, phrase!("psq-bad-move"))
                    }
                    None => {}
                },
                (Some(_), _) => {}
                (None, _) => names.next().into_iter().for_each(|tag| record.set_tag(tag, line.trim())),
            }
        }
        Some(record)
    }
}

pub(super) fn write(sheet: &Sheet<'_>) -> String {
    let mut text = format!("Piskvorky {0}x{0}, 11:11, 0\r\n", sheet.game.size());
    for (point, _, notes) in &sheet.stones {
        let seconds = |note: &Note| match note {
            Note::Comment(text) => text.rsplit(' ').next()?.strip_suffix('s')?.parse::<f64>().ok(),
            _ => None,
        };
        let ((x, y), seconds) =
            (point.point().unwrap_or_default(), notes.iter().find_map(seconds).unwrap_or(0.0));
        let _ = write!(text, "{},{},{}\r\n", x + 1, y + 1, (seconds * 1e3).round() as u32);
    }
    // A name must not read as a move or a header.
    let [black, white] = sheet.names().map(|name| {
        match name.trim_start().starts_with(char::is_alphabetic) && !is_header(name.trim()) {
            true => name,
            false if name == "?" => "unknown".to_owned(),
            false => format!("'{name}"),
        }
    });
    format!("{text}{black}\r\n{white}\r\n-1\r\n0,{}\r\n", sheet.game.rule().name())
}
