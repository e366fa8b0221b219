//! Files of game records.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;

use igrok::phrase;
use igrok_games::Spec;
use igrok_games::record::{Format, Reader, Record};

use super::writing::{an_input, replace_with};
use super::{check_out, keep_apart, open};
use crate::catalogue::{Board, Catalogue};
use crate::console;
use crate::failure::{At, Result};

pub(crate) fn records(path: &Path) -> Result<Reader<'static>> {
    records_of(path, None)
}

/// The records of a file, which are of `game` unless they say otherwise.
pub(crate) fn records_of(path: &Path, game: Option<&dyn Board>) -> Result<Reader<'static>> {
    let game = game.map(|game| game.spec().parse::<Spec>()).transpose()?;
    let source = if path == Path::new("-") { Box::new(Summed(open(path)?, &PIPED)) } else { open(path)? };
    Reader::assuming(source, game.as_ref()).at(path.display())
}

/// The format of records that a file's name asks for.
pub(crate) fn format(path: &Path) -> Format {
    Format::of_extension(&path.extension().unwrap_or_default().to_string_lossy())
}

/// Does some work that has records to write: to `out` in the format that its name asks for, or with none, nowhere.
/// Work that gives no record leaves the file as it was, and fails.
pub(crate) fn with_records<T>(
    catalogue: &Catalogue,
    out: Option<&Path>,
    inputs: &[&Path],
    work: impl FnOnce(&mut dyn FnMut(&Record) -> Result<()>) -> Result<T>,
) -> Result<T> {
    let Some(out) = out else { return work(&mut |_| Ok(())) };
    keep_apart(out, inputs)?;
    check_records_out(catalogue, out)?;
    replace_with(out, |file| {
        let mut is_empty = true;
        let done = work(&mut |record| {
            is_empty = false;
            file.write_all(format(out).write(record).at(out.display())?.as_bytes()).at(out.display())
        })?;
        if is_empty {
            return Err(phrase!("no-sound-game")).at(format_args!("--out {}", out.display()));
        }
        if inputs.contains(&Path::new("-")) && was_piped(out) { Err(an_input(out)) } else { Ok(done) }
    })
}

/// Checks that `out` is free, or holds records in the format that its name asks for.
pub(crate) fn check_records_out(catalogue: &Catalogue, out: &Path) -> Result<()> {
    if out
        .extension()
        .is_some_and(|extension| ["rif", "xml"].iter().any(|own| extension.eq_ignore_ascii_case(own)))
    {
        console::warn(phrase!("rif-only-read").at(out.display()));
    }
    let kind = phrase!("kind-records", format = format!("{:?}", format(out)).to_uppercase());
    check_out(out, kind, |head| {
        // A match that was killed may have left its first game unfinished anywhere.
        let start: &[u8] = if format(out) == Format::Pgn { b"[Event \"igrok match\"]" } else { b"" };
        let is_torn = !start.is_empty() && (start.starts_with(head) || head.starts_with(start));
        let is_blank = out.metadata().is_ok_and(|file| file.len() <= 256) && head.trim_ascii().is_empty();
        is_torn || is_blank || !head.contains(&0) && holds_records(catalogue, out)
    })
}

/// Any text reads as some record, so the first must have a game's tags, or else legal moves that are not a table.
fn holds_records(catalogue: &Catalogue, path: &Path) -> bool {
    const TAGS: [&str; 7] = ["Event", "Site", "White", "Black", "Result", "Variant", "FEN"];
    let reader = records(path).ok().filter(|reader| reader.format() == Some(format(path)));
    let Some(first) = reader.and_then(|mut reader| reader.next()) else { return false };
    if format(path) == Format::Pgn && TAGS.iter().any(|tag| first.tag(tag).is_some()) {
        return true;
    }
    let is_legal = catalogue.open_for(&first, None).is_ok_and(|mut board| board.follow(&first).is_none());
    match format(path) {
        Format::Pgn => is_legal && starts_with_move_number(path),
        Format::Pos => is_legal,
        _ => first.error.is_none() || first.tag("Event") == Some("igrok match"),
    }
}

fn starts_with_move_number(path: &Path) -> bool {
    let first = super::lines(path).ok().and_then(|mut lines| lines.next()?.ok());
    first.is_some_and(|line| line.text.starts_with("1.") || line.text.starts_with('{'))
}

/// The length and checksum of the records that have come from standard input.
static PIPED: Mutex<(u64, u32)> = Mutex::new((0, 0));

/// Whether all that came from standard input is just what a file holds. A pipe does not say where it starts.
fn was_piped(path: &Path) -> bool {
    let own = Mutex::new((0, 0));
    let read = || io::copy(&mut Summed(File::open(path)?, &own), &mut io::sink());
    path.is_file()
        && read().is_ok()
        && own.lock().ok().map(|own| *own) == PIPED.lock().ok().map(|piped| *piped)
}

/// Keeps the length and checksum of what is read through it.
struct Summed<'a, R>(R, &'a Mutex<(u64, u32)>);

impl<R: Read> Read for Summed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        if let Ok(mut sum) = self.1.lock() {
            let mut hasher = crc32fast::Hasher::new_with_initial(sum.1);
            hasher.update(&buffer[..read]);
            *sum = (sum.0 + read as u64, hasher.finalize());
        }
        Ok(read)
    }
}
