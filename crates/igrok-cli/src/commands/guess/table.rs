//! A base as CSV.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use igrok_reason::guess::Base;

use crate::console;
use crate::failure::{At, Result};
use crate::sheet::{self, Sheet};
use crate::{files, input};

/// The most things times questions in a file, once each value has its question.
const MOST_ANSWERS: usize = 50_000_000;

/// A cell's value in a form that does not depend on how it was typed. `None` if it is unknown.
fn value(cell: &str) -> Option<String> {
    let is_known = !cell.is_empty() && !input::is_dont_know(cell) && !cell.eq_ignore_ascii_case("n/a");
    is_known.then(|| {
        input::number(cell).map_or_else(|| sheet::unguarded(cell).to_lowercase(), |number| number.to_string())
    })
}

pub(super) fn read(path: &Path) -> Result<Base> {
    let Sheet { mut header, mut rows } = Sheet::table(path)?;
    if header[1..].iter().all(|cell| input::truth(cell).is_some() || input::number(cell).is_some())
        && header[1..]
            .iter()
            .any(|cell| ["0", "no", "yes", "нет", "да"].contains(&cell.to_lowercase().as_str()))
    {
        console::complain(
            "warning",
            format_args!("{}: it has no headings, so its columns are numbered", path.display()),
        );
        let numbered = (1..=header.len()).map(|column| format!("column {column}")).collect();
        rows.insert(0, (1, std::mem::replace(&mut header, numbered)));
    }
    let mut base = Base::default();
    for (line, cells) in &rows {
        let stray = (0..cells.len())
            .skip(1)
            .find(|&column| !cells[column].is_empty() && header.get(column).is_none_or(String::is_empty));
        let fault = match stray {
            _ if cells[0].is_empty() => Err("this row has no name".to_owned()),
            Some(column) => {
                Err(format!("`{}` stands in column {}, which has no heading", cells[column], column + 1))
            }
            None => Ok(base.add(sheet::unguarded(&cells[0]), [])),
        };
        fault.at(format_args!("{}, line {line}", path.display()))?;
    }
    if rows.is_empty() {
        return Err("it has headings, but no thing under them").at(path.display());
    }
    for (column, heading) in header.iter().enumerate().skip(1).filter(|(_, heading)| !heading.is_empty()) {
        let cells: Vec<&str> =
            rows.iter().map(|(_, cells)| cells.get(column).map_or("", String::as_str)).collect();
        let place = format!("{}, column `{heading}`", path.display());
        add_column(&mut base, sheet::unguarded(heading), &cells, |row| {
            format!("{place}, line {}", rows[row].0)
        })
        .at(&place)?;
    }
    Ok(base)
}

/// Adds one question for a column of yes and no or of two values, and otherwise one for each value.
fn add_column(
    base: &mut Base,
    heading: &str,
    cells: &[&str],
    place: impl Fn(usize) -> String,
) -> Result<(), String> {
    let mut seen = HashMap::new();
    let mut values: Vec<Option<String>> = Vec::new();
    let kinds: Vec<usize> = (cells.iter())
        .map(|&cell| {
            *seen.entry(cell).or_insert_with(|| {
                values.push(value(cell));
                values.len() - 1
            })
        })
        .collect();
    let mut distinct: Vec<&String> = values.iter().flatten().collect();
    distinct
        .sort_by(|a, b| input::number(a).partial_cmp(&input::number(b)).unwrap_or(a.cmp(b)).then(a.cmp(b)));
    distinct.dedup();
    let odd: Vec<&&String> = distinct.iter().filter(|value| input::truth(value).is_none()).collect();
    let row =
        kinds.iter().position(|&kind| odd.first().is_some_and(|odd| values[kind].as_ref() == Some(odd)));
    if let Some(row) =
        row.filter(|&row| odd.len() == 1 && distinct.len() > 2 && input::number(cells[row]).is_none())
    {
        console::complain(
            "warning",
            format_args!(
                "{}: `{}` is neither yes nor no, so each value gets a question",
                place(row),
                cells[row]
            ),
        );
    }
    let asked: Vec<Option<&String>> = match distinct[..] {
        _ if odd.is_empty() => vec![None],
        [_, second] => vec![Some(second)],
        _ => distinct.iter().copied().map(Some).collect(),
    };
    if (base.questions().len() + asked.len()) * cells.len() > MOST_ANSWERS {
        return Err(format!(
            "with a question for each of its values, the answers pass the limit of {MOST_ANSWERS}"
        ));
    }
    for wanted in asked {
        let text = wanted.map_or_else(
            || heading.to_owned(),
            |value| format!("{} = {value}", heading.trim_end_matches('?')),
        );
        if base.find_question(&text).is_some() {
            return Err("an earlier column has the same heading".to_owned());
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
    writer.write_record(["name".to_owned()].into_iter().chain(headings)).at("CSV")?;
    for (thing, name) in base.names().enumerate() {
        writer.write_field(sheet::guarded(name)).at("CSV")?;
        let cell = |question| base.answer(thing, question).map_or("", |yes| if yes { "yes" } else { "no" });
        writer.write_record((0..base.questions().len()).map(cell)).at("CSV")?;
    }
    let text = writer.into_inner().at("CSV")?;
    let Some(out) = out else { return console::written(std::io::stdout().write_all(&text)) };
    files::check_out(out, "an exported base", |head| {
        head.starts_with(b"name") || head.starts_with(b"\"name")
    })?;
    // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
    files::replace(out, &[if text.is_ascii() { "" } else { "\u{feff}" }.as_bytes(), &text].concat())
}
