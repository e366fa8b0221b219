//! A sheet of answers to a questionnaire, with a row for each respondent.

use std::path::Path;

use igrok::phrase;
use igrok_reason::{Question, Reply, Value};

use super::read_answer;
use crate::failure::{At, Result};
use crate::number::{self, Decimal};
use crate::sheet::{self, Row, Sheet, first_filled};
use crate::{console, place};

pub(super) struct Respondent {
    pub(super) line: u64,
    pub(super) name: String,
    /// Each question's name with its answer, or why the row cannot be read.
    pub(super) answers: Result<Vec<(String, Value)>>,
}

/// A column that answers a question.
struct Column<'a> {
    place: usize,
    question: &'a Question,
    /// `None` if nothing shows it.
    mark: Option<Decimal>,
}

/// A column's heading is a question's name or its text. `decimal` is the mark of the numbers, if it was given.
pub(super) fn read(path: &Path, questions: &[Question], decimal: Option<Decimal>) -> Result<Vec<Respondent>> {
    let asked = |cell: &str| {
        let is_it = |own: &String| own.to_lowercase() == cell.to_lowercase();
        questions.iter().find(|question| is_it(&question.name) || is_it(&question.text))
    };
    let names: Vec<&str> = questions.iter().map(|question| question.name.as_str()).collect();
    let no_header = || phrase!("no-question-row", questions = names.join(", "));
    let (mut sheet, separator) =
        Sheet::read(path, |cell| asked(cell).is_some())?.ok_or_else(no_header).at(path.display())?;
    let mut columns: Vec<Column<'_>> = (sheet.header.iter().enumerate())
        .filter_map(|(place, heading)| Some(Column { place, question: asked(heading)?, mark: decimal }))
        .collect();
    check_columns(path, questions, &columns)?;
    sheet.check_quotes(path)?;
    let label = name_column(&sheet, &columns);
    drop_sums(&mut sheet, path, &columns, label);
    if decimal.is_none() {
        find_marks(&sheet, separator, &mut columns);
    }

    let respondent = |(row @ (line, cells), number): (&Row, usize)| {
        let name = label.and_then(|column| cells.get(column)).filter(|name| !name.is_empty());
        let answers = answers(path, &sheet.header, row, &columns);
        Respondent { line: *line, name: name.cloned().unwrap_or_else(|| number.to_string()), answers }
    };
    Ok(sheet.rows.iter().zip(1..).map(respondent).collect())
}

fn check_columns(path: &Path, questions: &[Question], columns: &[Column<'_>]) -> Result<()> {
    for name in questions.iter().map(|question| &question.name) {
        match columns.iter().filter(|column| column.question.name == *name).collect::<Vec<_>>()[..] {
            [] => console::warn(phrase!("no-column-answers", name).at(path.display())),
            [_] => {}
            [first, second, ..] => {
                let cause =
                    phrase!("two-columns-answer", first = first.place + 1, second = second.place + 1, name);
                return Err(cause).at(path.display());
            }
        }
    }
    Ok(())
}

/// The column whose heading says that it has the names, or else the first that answers no question.
fn name_column(sheet: &Sheet, columns: &[Column<'_>]) -> Option<usize> {
    let is_spare = |&place: &usize| {
        columns.iter().all(|column| column.place != place) && sheet.column(place).any(|cell| !cell.is_empty())
    };
    (0..sheet.header.len())
        .filter(is_spare)
        .min_by_key(|&place| !sheet::is_name_heading(&sheet.header[place]))
}

/// Leaves out the rows of sums and means, and the notes at the foot, which would count as respondents.
fn drop_sums(sheet: &mut Sheet, path: &Path, columns: &[Column<'_>], label: Option<usize>) {
    let is_answer = |place: usize, cell: &str| {
        let mut own = columns.iter().filter(|column| column.place == place);
        own.any(|column| read_answer(&column.question.reply, cell, Decimal::Point).is_ok())
    };
    sheet.drop_foot(path, is_answer);
    let is_sum = |(_, cells): &mut Row| {
        let mut places = label.into_iter().chain([first_filled(cells)]);
        places.any(|place| {
            cells.get(place).is_some_and(|cell| sheet::is_sum_label(cell) && !is_answer(place, cell))
        })
    };
    sheet.rows.extract_if(.., is_sum).for_each(|row| sheet::leave_out(path, &row));
    if ends_in_bare_sums(sheet, columns, label) {
        sheet.rows.pop().inspect(|row| sheet::leave_out(path, row));
    }
}

/// Whether the last row alone has no name, and has nothing but the sums of two or more rows above it.
fn ends_in_bare_sums(sheet: &Sheet, columns: &[Column<'_>], label: Option<usize>) -> bool {
    let Some(last) = sheet.rows.len().checked_sub(1).filter(|&above| above >= 2) else { return false };
    let is_sum = |column: &Column<'_>| {
        let mut cells = sheet.column(column.place);
        let mark = column.mark.or(Decimal::shown_by(cells.clone())).unwrap_or(Decimal::Point);
        let sum: f64 = cells.by_ref().take(last).filter_map(|cell| number::read(cell, mark)).sum();
        let cell = cells.next().unwrap_or_default();
        cell.is_empty()
            || number::read(cell, mark).is_some_and(|own| sum != 0.0 && (own / sum - 1.0).abs() < 1e-9)
    };
    label.is_some_and(|label| sheet.column(label).position(str::is_empty) == Some(last))
        && columns.iter().all(is_sum)
}

/// A column's own numbers show its mark, or else the others' do. Where a comma separates the cells, it is not
/// the decimal mark unless they show that it is.
fn find_marks(sheet: &Sheet, separator: u8, columns: &mut [Column<'_>]) {
    let shared = Decimal::shown_by(columns.iter().flat_map(|column| sheet.column(column.place)));
    for column in columns {
        let cells = sheet.column(column.place);
        let has_comma = cells.clone().any(|cell| cell.contains(',') && number::typed(cell).is_some());
        let usual = (separator == b',' && !has_comma).then_some(Decimal::Point);
        column.mark = Decimal::shown_by(cells).or(shared).or(usual);
    }
}

fn answers(
    path: &Path,
    header: &[String],
    (line, cells): &Row,
    columns: &[Column<'_>],
) -> Result<Vec<(String, Value)>> {
    if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
        return Err(phrase!("too-many-cells")).at(place::line(path.display(), line));
    }
    let mut answers = Vec::new();
    for &Column { place, question, mark } in columns {
        let Some(cell) = cells.get(place).filter(|cell| !cell.is_empty()) else { continue };
        let answer = answer(&question.reply, cell, mark)
            .or_else(|failure| if sheet::is_missing(cell) { Ok(None) } else { Err(failure) })
            .at(phrase!("cell-in-file", file = path.display(), line, heading = header[place]))?;
        answers.extend(answer.map(|answer| (question.name.clone(), answer)));
    }
    Ok(answers)
}

fn answer(reply: &Reply, cell: &str, mark: Option<Decimal>) -> Result<Option<Value>> {
    if let Some(mark) = mark {
        return read_answer(reply, cell, mark);
    }
    // Of a few choices, only one reading may be among them.
    match [Decimal::Point, Decimal::Comma].map(|mark| read_answer(reply, cell, mark)) {
        [Ok(Some(Value::Number(one))), Ok(Some(Value::Number(other)))] if one != other => {
            Err(phrase!("ambiguous-number", one, other)).at(format_args!("`{cell}`"))
        }
        [by_point, by_comma] => by_point.or(by_comma),
    }
}
