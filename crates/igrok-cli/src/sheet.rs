//! A table as a spreadsheet saves it: any separator, perhaps under a title, with blank rows.

use std::path::Path;

use crate::failure::{At, Result};
use crate::files;

pub(crate) struct Sheet {
    pub(crate) header: Vec<String>,
    /// Each row under the header that is not blank, with its line.
    pub(crate) rows: Vec<(u64, Vec<String>)>,
}

impl Sheet {
    /// The header is the row, by the separator, in which most cells are headings. `None` if no cell is one.
    pub(crate) fn read(path: &Path, is_heading: impl Fn(&str) -> bool) -> Result<Option<Self>> {
        /// How far down a header may be.
        const TITLE_ROWS: usize = 20;
        let text = files::text(path)?;
        let rows = |separator: u8| {
            let reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let cells = |row: csv::StringRecord| {
                // The reader gives the place where it began to look, which is before any empty lines.
                let (line, byte) =
                    row.position().map_or((0, 0), |place| (place.line(), place.byte() as usize));
                let line =
                    line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count() as u64;
                (line, row.iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect::<Vec<_>>())
            };
            reader.into_records().map(move |row| row.map(cells))
        };
        let headings = |separator: u8| {
            let counts = rows(separator)
                .take(TITLE_ROWS)
                .map(|row| row.map_or(0, |(_, cells)| cells.iter().filter(|cell| is_heading(cell)).count()));
            counts.enumerate().map(|(place, count)| (count, std::cmp::Reverse(place), separator)).max()
        };
        let Some((1.., place, separator)) = b",;\t|"
            .iter()
            .rev()
            .copied()
            .filter_map(headings)
            .max_by_key(|&(count, place, _)| (count, place))
        else {
            return Ok(None);
        };
        let mut rows = rows(separator).skip(place.0).collect::<Result<Vec<_>, _>>().at(path.display())?;
        let header = rows.remove(0).1;
        rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()) && *cells != header);
        Ok(Some(Self { header, rows }))
    }
}
