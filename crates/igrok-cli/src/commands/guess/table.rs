//! A base as CSV.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::Path;

use igrok::{Phrase, phrase};
use igrok_reason::guess::Base;

use crate::failure::{At, Result, foreign};
use crate::number::{self, Decimal};
use crate::sheet::{self, Sheet};
use crate::{console, place};
use crate::{files, input};

/// The most things times questions in a file, once each value has its question.
const MOST_ANSWERS: usize = 50_000_000;

/// A cell's value in a form that does not depend on how it was typed. `None` if it is unknown.
fn value(cell: &str, mark: Option<Decimal>) -> Option<String> {
    let text = sheet::unguarded(cell).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    // A spreadsheet's errors look like #N/A, #DIV/0! and #ЗНАЧ!.
    let is_error = text.starts_with('#') && text.contains(['/', '!', '?']);
    let is_unknown = is_error || input::is_dont_know(&text) || sheet::is_missing(&text);
    // Where commas are about, 1,500 or 1.500 may be more than a thousand or less than two, so it stays as it is.
    let is_doubtful = number::is_ambiguous(&text) && (text.contains(',') || mark == Some(Decimal::Comma));
    let number = number::typed(&text).filter(|_| !is_doubtful);
    (!is_unknown).then(|| number.map_or(text, |number| number.to_string()))
}

/// Reads a table that is to be added to `known`, whose questions about a column's values it also answers.
pub(super) fn read(path: &Path, known: &Base) -> Result<Base> {
    let Sheet { header, rows } = super::layout::read(path)?;
    let mut base = Base::default();
    for (line, cells) in &rows {
        let stray = (0..cells.len())
            .skip(1)
            .find(|&column| !cells[column].is_empty() && header.get(column).is_none_or(String::is_empty));
        let fault = match stray {
            _ if cells[0].is_empty() => Err(phrase!("row-without-name")),
            Some(column) => Err(phrase!("cell-without-heading", cell = cells[column], column = column + 1)),
            None => Ok(base.add(sheet::unguarded(&cells[0]), [])),
        };
        fault.at(place::line(path.display(), line))?;
    }
    if rows.is_empty() {
        return Err(phrase!("only-headings")).at(path.display());
    }
    for (column, heading) in header.iter().enumerate().skip(1).filter(|(_, heading)| !heading.is_empty()) {
        let cells: Vec<&str> =
            rows.iter().map(|(_, cells)| cells.get(column).map_or("", String::as_str)).collect();
        let place = phrase!("column-in-file", file = path.display(), heading);
        add_column(&mut base, known, sheet::unguarded(heading), &cells, |row| {
            place::line(&place, rows[row].0)
        })
        .at(&place)?;
    }
    Ok(base)
}

/// Adds one question for a column of yes and no or of two values, and otherwise one for each value.
fn add_column(
    base: &mut Base,
    known: &Base,
    heading: &str,
    cells: &[&str],
    place: impl Fn(usize) -> Phrase,
) -> Result<(), Phrase> {
    // A base of their own tells the values apart just as their questions will be told apart.
    let (mut spellings, prefix) = (Base::default(), format!("{} = ", heading.trim_end_matches('?')));
    let mut spelt = |text: &str| {
        let place = spellings.question(text);
        spellings.questions()[place].clone()
    };
    let of_column = |question: &String| {
        let (head, value) = question.split_once(" = ")?;
        (format!("{head} = ").to_lowercase() == prefix.to_lowercase()).then(|| spelt(value))
    };
    let earlier: Vec<String> = known.questions().iter().filter_map(of_column).collect();
    let mark = Decimal::shown_by(cells.iter().copied());
    let (mut seen, mut values) = (HashMap::new(), Vec::new());
    let kind = |&cell| {
        *seen.entry(cell).or_insert_with(|| {
            values.push(value(cell, mark).map(|text| spelt(&text)));
            values.len() - 1
        })
    };
    let kinds: Vec<usize> = cells.iter().map(kind).collect();
    let mut distinct: Vec<&String> = values.iter().flatten().chain(&earlier).collect();
    distinct
        .sort_by(|a, b| number::typed(a).partial_cmp(&number::typed(b)).unwrap_or(a.cmp(b)).then(a.cmp(b)));
    distinct.dedup();
    let odd: Vec<&&String> = distinct.iter().filter(|value| input::truth(value).is_none()).collect();
    let row =
        kinds.iter().position(|&kind| odd.first().is_some_and(|odd| values[kind].as_ref() == Some(odd)));
    if let Some(row) =
        row.filter(|&row| odd.len() == 1 && distinct.len() > 2 && number::typed(cells[row]).is_none())
    {
        let cause = phrase!("neither-yes-nor-no", cell = cells[row]);
        console::warn(cause.at(place(row)));
    }
    let asked: Vec<Option<&String>> = match (&distinct[..], &earlier[..]) {
        (_, []) if odd.is_empty() => vec![None],
        (&[_, one], []) | ([_, _], [one]) => vec![Some(one)],
        _ => distinct.iter().copied().map(Some).collect(),
    };
    if (base.questions().len() + asked.len()) * cells.len() > MOST_ANSWERS {
        return Err(phrase!("too-many-answers", most = MOST_ANSWERS));
    }
    for wanted in asked {
        let text = wanted.map_or_else(|| heading.to_owned(), |value| format!("{prefix}{value}"));
        if base.find_question(&text).is_some() {
            return Err(phrase!("heading-twice"));
        }
        let answer = |value: &Option<String>| {
            value
                .as_ref()
                .and_then(|value| wanted.map(|wanted| wanted == value).or_else(|| input::truth(value)))
        };
        let (question, answers): (_, Vec<_>) = (base.question(&text), values.iter().map(answer).collect());
        kinds.iter().enumerate().for_each(|(thing, &kind)| base.set(thing, question, answers[kind]));
    }
    Ok(())
}

pub(super) fn write(base: &Base, out: Option<&Path>) -> Result<()> {
    // Where the separator is a semicolon or a tab, a spreadsheet would split a bare cell, and could find a formula.
    let texts = || base.names().chain(base.questions().iter().map(String::as_str));
    let style = if texts().any(|text| text.contains([';', '\t'])) {
        csv::QuoteStyle::Always
    } else {
        csv::QuoteStyle::Necessary
    };
    let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(Vec::new());
    let headings = base.questions().iter().map(|text| sheet::guarded(text));
    writer.write_record(["name".to_owned()].into_iter().chain(headings)).map_err(foreign).at("CSV")?;
    for (thing, name) in base.names().enumerate() {
        writer.write_field(sheet::guarded(name)).map_err(foreign).at("CSV")?;
        let cell = |question| base.answer(thing, question).map_or("", |yes| if yes { "yes" } else { "no" });
        writer.write_record((0..base.questions().len()).map(cell)).map_err(foreign).at("CSV")?;
    }
    let text = writer.into_inner().map_err(foreign).at("CSV")?;
    let Some(out) = out else { return console::written(std::io::stdout().write_all(&text)) };
    files::check_out(out, phrase!("kind-export"), |_| is_export(base, out))?;
    // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
    files::replace(out, &[if text.is_ascii() { "" } else { "\u{feff}" }.as_bytes(), &text].concat())
}

/// Whether a file has only what [`write`] writes, and mostly things of this base.
fn is_export(base: &Base, path: &Path) -> bool {
    let rows = sheet::any_rows(path).unwrap_or_default();
    let Some(((_, header), rows)) = rows.split_first() else { return false };
    let names: HashSet<String> = base.names().map(sheet::guarded).collect();
    header[0] == "name"
        && rows
            .iter()
            .flat_map(|(_, cells)| &cells[1..])
            .all(|cell| ["yes", "no", ""].contains(&cell.as_str()))
        && 2 * rows.iter().filter(|(_, cells)| names.contains(&cells[0])).count() >= rows.len()
}
