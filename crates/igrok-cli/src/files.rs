//! Reading and writing the user's files.

mod records;
mod writing;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use igrok::{ToPhrase, phrase};
use igrok_games::Lines;
pub(crate) use records::{check_records_out, format, records, records_of, with_records};
pub(crate) use writing::{
    append, append_with, check_out, keep_apart, keep_distinct, keep_earlier, replace, replace_model,
    replace_with,
};

pub(crate) use crate::catalogue::Line;
use crate::failure::{At, Result};
use crate::place::FileLine;

/// Opens a file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin()));
    }
    Ok(Box::new(File::open(path).at(path.display())?))
}

pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).at(path.display())?;
    Ok(bytes)
}

/// A whole text file, with plain line ends.
pub(crate) fn text(path: &Path) -> Result<String> {
    const LARGEST: usize = 256 << 20;
    let (mut text, file) = (String::new(), path.display().to_phrase());
    for (line, number) in Lines::new(open(path)?).at(path.display())?.zip(1..) {
        text += &line.at(FileLine { file: file.clone(), number })?;
        text.push('\n');
        if text.len() > LARGEST {
            return Err(phrase!("file-too-large")).at(path.display());
        }
    }
    Ok(text)
}

/// The lines of a file, trimmed, without the empty ones and those that start with `#`.
pub(crate) fn lines(path: &Path) -> Result<impl Iterator<Item = Result<Line>>> {
    let file = path.display().to_phrase();
    let lines = Lines::new(open(path)?).at(path.display())?.zip(1..).map(move |(text, number)| {
        let place = FileLine { file: file.clone(), number };
        Ok(Line { text: text.at(&place)?.trim().to_owned(), place })
    });
    Ok(lines.filter(|line: &Result<Line>| {
        !line.as_ref().is_ok_and(|line| line.text.is_empty() || line.text.starts_with('#'))
    }))
}
