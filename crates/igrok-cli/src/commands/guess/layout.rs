//! Finding a table of things among the titles, margins and notes of a sheet.

use std::path::Path;

use crate::failure::{At, Result};
use crate::sheet::{self, Row, Sheet, TITLE_ROWS, filled};
use crate::{console, input};

const NAME_HEADINGS: [&str; 8] =
    ["name", "names", "thing", "имя", "название", "наименование", "аты", "атауы"];
const SUMS: [&str; 8] = ["total", "totals", "grand total", "sum", "итого", "всего", "сумма", "барлығы"];

/// The table, with the names in its first column. A row at its foot that is no thing is left out with a warning.
pub(super) fn read(path: &Path) -> Result<Sheet> {
    let mut rows = sheet::any_rows(path)?;
    let top = header(&rows);
    rows.drain(..top.unwrap_or_else(|first| first));
    let margin = rows.iter().take(TITLE_ROWS).map(|(_, cells)| first_filled(cells)).min().unwrap_or(0);
    let remove_margin = |(_, cells): &mut Row| drop(cells.drain(..margin.min(first_filled(cells))));
    rows.iter_mut().for_each(remove_margin);
    if top.is_err() {
        console::complain(
            "warning",
            format_args!("{}: it has no headings, so its columns are numbered", path.display()),
        );
        let width =
            rows.iter().map(|(_, cells)| cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0) + 1);
        rows.insert(
            0,
            (0, (1..=width.max().unwrap_or(0)).map(|column| format!("column {column}")).collect()),
        );
    }
    let mut sheet = Sheet::of(rows.into_iter()).ok_or("it has no rows").at(path.display())?;
    if let Some((line, _)) = sheet.rows.iter().find(|(_, cells)| cells.len() == 1 && cells[0].contains('\n'))
    {
        return Err("a quote here is never closed").at(format_args!("{}, line {line}", path.display()));
    }
    while let [.., (above, _), (line, cells)] = &sheet.rows[..] {
        let name = cells[first_filled(cells)].to_lowercase();
        let is_note = sheet.header.len() > 1
            && filled(cells) == 1
            && (*line > above + 1 || name.contains([':', '*', '`']));
        if !is_note && !SUMS.contains(&name.trim_end_matches(':')) {
            break;
        }
        let place = format!("{}, line {line}", path.display());
        console::complain(
            "warning",
            format_args!("{place}: `{name}` was taken for a note or a sum, and left out"),
        );
        sheet.rows.pop();
    }
    bring_names_first(&mut sheet);
    Ok(sheet)
}

/// If the first column holds only answers or blanks, the names are in the one whose heading says so.
fn bring_names_first(sheet: &mut Sheet) {
    let is_answer = |(_, cells): &Row| cells[0].is_empty() || input::truth(&cells[0]).is_some();
    let named =
        sheet.header.iter().position(|heading| NAME_HEADINGS.contains(&heading.to_lowercase().as_str()));
    let Some(column) = named.filter(|_| sheet.rows.iter().all(is_answer)) else { return };
    for cells in sheet.rows.iter_mut().map(|(_, cells)| cells).chain([&mut sheet.header]) {
        cells.resize(cells.len().max(column + 1), String::new());
        cells[..=column].rotate_right(1);
    }
}

fn first_filled(cells: &[String]) -> usize {
    cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0)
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
        let numbers: Vec<_> = columns.clone().map(|column| input::number(cell(row, column))).collect();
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
        filled(cells) > 1 && NAME_HEADINGS.contains(&cells[first_filled(cells)].to_lowercase().as_str())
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
