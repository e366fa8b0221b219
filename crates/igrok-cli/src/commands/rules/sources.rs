//! Reading a rule file, and those that it includes.

use std::path::Path;

use igrok::explain::Language;
use igrok_reason::{Error, Knowledge};

use crate::failure::Result;
use crate::files;

/// A file's text. Plain UTF-8 is taken whole, since decoding a large file line by line takes a tenth of a run.
pub(super) fn text(path: &Path) -> Result<String> {
    const LARGEST: u64 = 256 << 20;
    let is_usual = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST);
    // Zero bytes are a sign of UTF-16.
    match is_usual.then(|| std::fs::read_to_string(path)) {
        Some(Ok(text)) if !text.contains('\0') => Ok(text),
        _ => files::text(path),
    }
}

/// Parses the text of the file at `path`. What it includes is sought from that file's folder.
pub(super) fn parse(path: &Path, main: &str, language: Language) -> Result<Knowledge, Error> {
    let mut read = Vec::from_iter(path.canonicalize());
    Knowledge::parse_with(main, |name| {
        let included = path.with_file_name(name).canonicalize().ok().filter(|own| own.is_file())?;
        // A file may be reached by two names, and may name the main one.
        if read.contains(&included) {
            return Some(Ok(String::new()));
        }
        let text = text(&included).map_err(|failure| failure.say(language));
        read.push(included);
        Some(text)
    })
}
