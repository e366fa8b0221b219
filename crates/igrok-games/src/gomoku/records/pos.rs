//! A game of five in a row on each line, as its points: `h8h9i8`.

use super::Sheet;
use crate::Lines;
use crate::gomoku::{coordinates, words};
use crate::record::replay::is_pass;
use crate::record::{Record, unread};

pub(super) struct Pos<'a>(pub(super) Lines<'a>);

/// Whether a line is such a game. Two squares of a chessboard are a move of chess.
pub(super) fn is_game(line: &str) -> bool {
    let points: Option<Vec<_>> =
        words(line).iter().filter(|word| !is_pass(word)).map(|word| coordinates(word)).collect();
    let is_chess = |points: &[(usize, usize)]| {
        points.len() == 2 && points[0] != (7, 7) && points.iter().all(|&(x, y)| x.max(y) < 8)
    };
    line.replace("--", "").chars().all(char::is_alphanumeric)
        && points.is_some_and(|points| points.len() >= 2 && !is_chess(&points))
}

impl Iterator for Pos<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let is_text = |line: &String| !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let (line, number) = (self.0.find(|line| line.as_ref().map_or(true, is_text))?, self.0.number());
        let mut record = Record::of_five(number);
        match line {
            Ok(line) => words(&line).into_iter().for_each(|word| record.add_point(word, number)),
            Err(error) => record.fail(number, unread(&self.0, &error)),
        }
        Some(record)
    }
}

pub(super) fn write(sheet: &Sheet<'_>) -> String {
    sheet.stones.iter().map(|(point, ..)| point.to_string()).chain(["\n".to_owned()]).collect()
}
