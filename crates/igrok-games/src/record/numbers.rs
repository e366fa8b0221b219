//! Move numbers without dots, which look just like the moves of a game whose moves are digits.

use igrok::phrase;

use super::token::{self, is_gap};
use super::{Record, WrittenMove};

/// The first few words of a row of a scoresheet, without a result. A spreadsheet may part them with semicolons.
pub(super) fn cells(line: &str) -> Vec<&str> {
    let words = line.split(|c| is_gap(c) || c == ';').filter(|word| !word.is_empty());
    words.take(5).filter(|word| token::result(word).is_none()).collect()
}

/// Whether a line is the first row of a sheet that has a number and two moves on each. `next` is the next line
/// with any text.
pub(super) fn starts_sheet(line: &str, next: impl FnOnce() -> String) -> bool {
    match cells(line)[..] {
        ["1", first, second] if !first.contains('.') && !second.contains('.') => {
            first.len() > 1 && second.len() > 1
                || line.trim_start().starts_with("1;")
                || matches!(cells(&next())[..], ["2"] | ["2", _] | ["2", _, _])
        }
        _ => false,
    }
}

/// Takes out numbers that were read as moves: those that count up before every move, or every second one.
pub(super) fn take_out(record: &mut Record) {
    let Some(first) = record.first_move().and_then(|text| text.parse::<usize>().ok()) else { return };
    if record.moves.iter().any(|written| written.number.is_some()) {
        return;
    }
    let moves = &record.moves;
    let counts_up = |width: &usize| {
        let mut rows = moves.chunks(*width).enumerate();
        moves.len() > 1
            && rows.all(|(place, row)| {
                first.checked_add(place).is_some_and(|own| row[0].text == own.to_string())
            })
    };
    let Some(width) = [3, 2].into_iter().find(counts_up) else { return };
    let rows = || moves.chunks(width);
    let others = || rows().flat_map(|row| &row[1..]);
    let is_plain = others().all(|written| written.text.parse::<u32>().is_err());
    let starts_line = |(row, next): (&[WrittenMove], &[WrittenMove])| row[width - 1].line < next[0].line;
    let is_in_rows = rows().len() > 1 && rows().zip(rows().skip(1)).all(starts_line);
    let is_sure =
        is_in_rows || width == 3 && rows().len() > 2 || others().all(|written| written.text.len() > 1);
    if is_plain && others().all(|written| written.text.len() > 1) || first == 1 && is_sure {
        for (place, mut written) in std::mem::take(&mut record.moves).into_iter().enumerate() {
            if place % width == 0 {
                record.last_notes().append(&mut written.notes);
            } else {
                written.number = (place % width == 1).then(|| format!("{}.", first + place / width));
                record.moves.push(written);
            }
        }
    } else if first == 1 && width == 3 && moves.len() > 2 {
        let line = moves[0].line;
        record.moves.clear();
        record.fail(line, phrase!("move-or-number"));
    }
}

/// Refuses a sheet of one-digit moves whose rows are out of shape. Almost any digits are legal moves, so the rules
/// would not notice.
pub(super) fn check_digits(record: &mut Record) {
    if !record.moves.iter().all(|written| written.text.parse::<u32>().is_ok()) {
        return;
    }
    let fault = match record.moves.iter().any(|written| written.number.is_some()) {
        true => short_row(&record.moves).map(|place| (place, phrase!("short-row"))),
        false => has_counting_column(&record.moves).then(|| (0, phrase!("uneven-rows"))),
    };
    if let Some((place, cause)) = fault {
        let line = record.moves[place].line;
        record.moves.truncate(place);
        record.fail(line, cause);
    }
}

/// The place of a one-digit move that is alone under its number, and is not the last.
fn short_row(moves: &[WrittenMove]) -> Option<usize> {
    let opens = |written: &WrittenMove| written.number.as_ref().is_some_and(|number| !number.ends_with(".."));
    let has_pairs = moves.windows(2).any(|pair| opens(&pair[0]) && !opens(&pair[1]));
    moves.windows(2).position(|pair| has_pairs && pair.iter().all(opens) && pair[0].text.len() == 1)
}

/// Whether the lines have 1, 2, 3 and so on in one place, counted from the left or last.
fn has_counting_column(moves: &[WrittenMove]) -> bool {
    let rows: Vec<&[WrittenMove]> = moves.chunk_by(|one, other| one.line == other.line).collect();
    let counts = |cell: fn(&[WrittenMove]) -> Option<&WrittenMove>| {
        rows.iter().zip(1..).all(|(row, number)| cell(row).is_some_and(|own| own.text.parse() == Ok(number)))
    };
    // Two rows of two moves can count by chance.
    let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_telling = matches!((rows.len(), widest), (2.., 3..=4) | (3.., 2));
    is_telling && (counts(|row| row.first()) || counts(|row| row.get(1)) || counts(|row| row.last()))
}
