//! A table as a spreadsheet saves it: any separator, perhaps under a title, with blank rows.

use std::cmp::Reverse;
use std::path::Path;

use igrok::phrase;

use crate::failure::{At, Result};
use crate::{console, files, place};

/// In rising order of preference.
const SEPARATORS: [u8; 4] = *b"|,\t;";
/// How far down a header may be.
pub(crate) const TITLE_ROWS: usize = 20;

const NAME_HEADINGS: [&str; 12] = [
    "name",
    "names",
    "full name",
    "your name",
    "respondent",
    "thing",
    "имя",
    "фио",
    "название",
    "наименование",
    "аты",
    "атауы",
];
const ID_HEADINGS: [&str; 11] =
    ["id", "no", "nr", "#", "№", "№ п/п", "index", "uuid", "номер", "код", "нөмір"];
const SUMS: [&str; 15] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "average",
    "mean",
    "итого",
    "итог",
    "общий итог",
    "всего",
    "сумма",
    "среднее",
    "барлығы",
    "жиыны",
];

/// A row's line, and its cells.
pub(crate) type Row = (u64, Vec<String>);

pub(crate) struct Sheet {
    pub(crate) header: Vec<String>,
    /// Each row under the header that is not blank.
    pub(crate) rows: Vec<Row>,
}

/// The rows that are not blank.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let cells = |row: csv::StringRecord| {
        // The reader gives the place where it began to look, which is before any empty lines.
        let (line, byte) = row.position().map_or((0, 0), |place| (place.line(), place.byte() as usize));
        let line = line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count() as u64;
        (line, row.iter().map(tidy).collect::<Vec<_>>())
    };
    // Reading cannot fail: the text is in memory, and rows may be of any length.
    reader.into_records().flatten().map(cells).filter(|(_, cells)| filled(cells) > 0)
}

/// The reader leaves the quotes on a cell that has a space before them.
fn tidy(cell: &str) -> String {
    let quoted = cell
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|_| cell.starts_with(' '));
    quoted.unwrap_or(cell).trim().to_owned()
}

pub(crate) fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

pub(crate) fn first_filled(cells: &[String]) -> usize {
    cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0)
}

fn is_among(words: &[&str], cell: &str) -> bool {
    words.contains(&cell.to_lowercase().trim_end_matches([':', '.']))
}

pub(crate) fn is_name_heading(cell: &str) -> bool {
    is_among(&NAME_HEADINGS, cell)
}

/// Whether a heading is one that a column of serial numbers or keys has.
pub(crate) fn is_id_heading(cell: &str) -> bool {
    is_among(&ID_HEADINGS, cell)
        || cell.rsplit([' ', '_']).next().is_some_and(|last| last.eq_ignore_ascii_case("id"))
}

/// Whether a cell is what the row of a table's sums or means is called.
pub(crate) fn is_sum_label(cell: &str) -> bool {
    is_among(&SUMS, cell)
}

/// Whether a cell is a usual way to write that there is no value.
pub(crate) fn is_missing(cell: &str) -> bool {
    ["", "n/a", "#n/a", "н/д", "#н/д", "nan", "—", "–"].contains(&cell.to_lowercase().as_str())
}

/// Warns of a row that is not read as one of the table's.
pub(crate) fn leave_out(path: &Path, (line, cells): &Row) {
    let name = &cells[first_filled(cells)];
    console::warn(phrase!("row-left-out", name).at(place::line(path.display(), line)));
}

impl Sheet {
    /// The cells of a column, from the top.
    pub(crate) fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |(_, cells)| cells.get(column).map_or("", String::as_str))
    }

    /// Refuses a quote that has swallowed the rest of the file.
    pub(crate) fn check_quotes(&self, path: &Path) -> Result<()> {
        let is_open = |(_, cells): &&Row| cells.len() == 1 && cells[0].contains('\n');
        let Some((line, _)) = self.rows.iter().find(is_open) else { return Ok(()) };
        Err(phrase!("open-quote-here")).at(place::line(path.display(), line))
    }

    /// Leaves out the notes and sums under the table, with a warning for each. `is_data` vouches for a row's first cell.
    pub(crate) fn drop_foot(&mut self, path: &Path, is_data: impl Fn(usize, &str) -> bool) {
        while let [.., (above, _), row @ (line, cells)] = &self.rows[..] {
            let column = first_filled(cells);
            let is_note = self.header.len() > 1
                && filled(cells) == 1
                && (*line > above + 1 || cells[column].contains([':', '*', '`']));
            if is_data(column, &cells[column]) || !is_note && !is_sum_label(&cells[column]) {
                break;
            }
            leave_out(path, row);
            self.rows.pop();
        }
    }

    pub(crate) fn of(mut rows: impl Iterator<Item = Row>) -> Option<Self> {
        let header = rows.next()?.1;
        Some(Self { rows: rows.filter(|(_, cells)| *cells != header).collect(), header })
    }

    /// The header is the row, by the separator, in which most cells are headings. `None` if no cell is one.
    /// The separator comes with it.
    pub(crate) fn read(path: &Path, is_heading: impl Fn(&str) -> bool) -> Result<Option<(Self, u8)>> {
        let text = files::text(path)?;
        let headings = |separator: u8| {
            let counts = rows(&text, separator)
                .take(TITLE_ROWS)
                .map(|(_, cells)| cells.iter().filter(|cell| is_heading(cell)).count());
            counts.enumerate().map(|(place, count)| (count, Reverse(place), separator)).max()
        };
        let best =
            SEPARATORS.into_iter().filter_map(headings).max_by_key(|&(count, place, _)| (count, place));
        Ok(best.filter(|&(count, ..)| count > 0).and_then(|(_, place, separator)| {
            Some((Self::of(rows(&text, separator).skip(place.0))?, separator))
        }))
    }
}

/// The rows of a table with any headings. Its separator is the one that splits most rows alike.
pub(crate) fn any_rows(path: &Path) -> Result<Vec<Row>> {
    let text = files::text(path)?;
    let evenness = |separator: u8| {
        let widths: Vec<usize> =
            rows(&text, separator).take(5 * TITLE_ROWS).map(|(_, cells)| cells.len()).collect();
        let alike = |&width: &usize| (widths.iter().filter(|&&own| own == width).count(), width);
        widths.iter().filter(|&&width| width > 1).map(alike).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| evenness(separator)).unwrap_or(b',');
    Ok(rows(&text, separator).collect())
}

/// Whether a spreadsheet would take a text for a formula, or would once its guards were off.
fn is_risky(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A text as a cell, which no spreadsheet takes for a formula.
pub(crate) fn guarded(text: &str) -> String {
    format!("{}{text}", if is_risky(text) { "'" } else { "" })
}

/// The text that [`guarded`] was given.
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_risky(text)).unwrap_or(cell)
}
