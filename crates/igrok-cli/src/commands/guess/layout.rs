//! Finding a table of things among the titles, margins and notes of a sheet.

use std::collections::HashSet;
use std::path::Path;

use igrok::phrase;

use crate::failure::{At, Result};
use crate::sheet::{self, Row, Sheet, TITLE_ROWS, filled, first_filled};
use crate::{console, input, number};

/// In a table of more things than this, a column in which no two are alike is taken for their keys.
const MOST_KEYS: usize = 100;

/// The table, with the names in its first column. A row at its foot that is no thing is left out with a warning.
pub(super) fn read(path: &Path) -> Result<Sheet> {
    let mut rows = sheet::any_rows(path)?;
    let top = header(&rows);
    rows.drain(..top.unwrap_or_else(|first| first));
    let margin = rows.iter().take(TITLE_ROWS).map(|(_, cells)| first_filled(cells)).min().unwrap_or(0);
    let remove_margin = |(_, cells): &mut Row| drop(cells.drain(..margin.min(first_filled(cells))));
    rows.iter_mut().for_each(remove_margin);
    if top.is_err() {
        console::warn(phrase!("no-headings").at(path.display()));
        let width =
            rows.iter().map(|(_, cells)| cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0) + 1);
        rows.insert(
            0,
            (0, (1..=width.max().unwrap_or(0)).map(|column| format!("column {column}")).collect()),
        );
    }
    let mut sheet = Sheet::of(rows.into_iter()).ok_or_else(|| phrase!("no-rows")).at(path.display())?;
    sheet.check_quotes(path)?;
    sheet.drop_foot(path, |_, _| false);
    bring_names_first(&mut sheet);
    drop_keys(&mut sheet, path);
    Ok(sheet)
}

/// The names are under the first heading that says so. With none they are first, or next to a column of IDs.
fn bring_names_first(sheet: &mut Sheet) {
    let has_only_answers =
        |column| sheet.column(column).all(|cell| cell.is_empty() || input::truth(cell).is_some());
    let is_named = |&column: &usize| {
        sheet::is_name_heading(&sheet.header[column]) && (column == 0 || !has_only_answers(column))
    };
    let follows_ids = || {
        sheet::is_id_heading(&sheet.header[0])
            && are_keys(sheet, 1)
            && sheet.column(1).all(|cell| number::typed(cell).is_none())
    };
    let Some(column) = (0..sheet.header.len()).find(is_named).or_else(|| follows_ids().then_some(1)) else {
        return;
    };
    for cells in sheet.rows.iter_mut().map(|(_, cells)| cells).chain([&mut sheet.header]) {
        cells.resize(cells.len().max(column + 1), String::new());
        cells[..=column].rotate_right(1);
    }
}

/// Whether each thing has a value of its own in a column, and none is the word yes or no.
fn are_keys(sheet: &Sheet, column: usize) -> bool {
    let mut seen = HashSet::new();
    let is_answer = |cell| input::truth(cell).is_some() && number::typed(cell).is_none();
    sheet.column(column).all(|cell| !cell.is_empty() && !is_answer(cell) && seen.insert(cell))
}

/// Empties each column of IDs, which would give a question for every thing.
fn drop_keys(sheet: &mut Sheet, path: &Path) {
    for column in 1..sheet.header.len() {
        let heading = &sheet.header[column];
        let is_index = heading.is_empty() && sheet.column(column).all(|cell| cell.parse::<u64>().is_ok());
        let is_likely = sheet::is_id_heading(heading) || is_index || sheet.rows.len() > MOST_KEYS;
        if sheet.rows.is_empty() || !is_likely || !are_keys(sheet, column) {
            continue;
        }
        let cause = if is_index { phrase!("row-numbers-left-out") } else { phrase!("ids-left-out", heading) };
        console::warn(cause.at(path.display()));
        sheet.rows.iter_mut().for_each(|(_, cells)| cells[column].clear());
        sheet.header[column].clear();
    }
}

/// The place of the header. If there is none, the error is the place of the first thing.
fn header(rows: &[Row]) -> Result<usize, usize> {
    let rows: Vec<&[String]> = rows.iter().take(5 * TITLE_ROWS).map(|(_, cells)| &cells[..]).collect();
    let cell = |row: usize, column: usize| {
        rows.get(row).and_then(|cells| cells.get(column)).map_or("", String::as_str)
    };
    let width = rows.iter().map(|cells| cells.len()).max().unwrap_or(0);
    let has_answer = |&row: &usize| {
        let columns = first_filled(rows[row]) + 1..width;
        let numbers: Vec<_> = columns.clone().map(|column| number::typed(cell(row, column))).collect();
        let is_numbering =
            numbers.len() > 2 && numbers.windows(2).all(|pair| pair[0].is_some() && pair[0] < pair[1]);
        let goes_on =
            |column| cell(row + 1, column).is_empty() || input::truth(cell(row + 1, column)).is_some();
        !is_numbering
            && columns.into_iter().any(|column| input::truth(cell(row, column)).is_some() && goes_on(column))
    };
    let first_answer = (0..rows.len().min(TITLE_ROWS)).find(has_answer);
    let end = first_answer.unwrap_or(rows.len().min(TITLE_ROWS));
    let is_named = |cells: &&[String]| {
        let first = cells.iter().find(|cell| !cell.is_empty() && !sheet::is_id_heading(cell));
        filled(cells) > 1 && first.is_some_and(|cell| sheet::is_name_heading(cell))
    };
    if let Some(row) = rows.iter().take(end + 1).position(is_named) {
        return Ok(row);
    }

    // A header has a heading for each column that most things fill, except perhaps that of their names.
    let body: Vec<usize> = (0..rows.len()).filter(|&row| filled(rows[row]) > 1).collect();
    let is_used =
        |&column: &usize| 2 * body.iter().filter(|&&row| !cell(row, column).is_empty()).count() > body.len();
    let used: Vec<usize> = (0..width).filter(is_used).skip(1).collect();
    let is_title = |row: usize| {
        filled(rows[row]) == 1 && (row + 1 < end && first_answer.is_some() || !cell(row, 0).is_empty())
    };
    let candidates = (0..end).filter(|&row| !is_title(row));
    let mut full = candidates.clone().filter(|&row| used.iter().all(|&column| !cell(row, column).is_empty()));
    // A title with a date may be as wide as the header under it.
    let has_figure = |row: usize| rows[row].iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    let full = match (full.next(), full.next()) {
        (Some(title), Some(next))
            if has_figure(title) && !has_figure(next) && first_answer == Some(next + 1) =>
        {
            Some(next)
        }
        (first, _) => first,
    };
    let widest = candidates.rev().max_by_key(|&row| filled(rows[row]));
    full.or(widest).map_or_else(|| first_answer.map_or(Ok(0), Err), Ok)
}
