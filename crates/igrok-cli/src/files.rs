//! Reading and writing the user's files.

use std::fs::{File, OpenOptions};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use igrok_games::Lines;
use igrok_games::record::{Format, Reader, Record};

use crate::failure::{At, Failure, Result};

/// Opens a file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin()));
    }
    Ok(Box::new(File::open(path).at(path.display())?))
}

pub(crate) fn records(path: &Path) -> Result<Reader<'static>> {
    Reader::new(open(path)?).at(path.display())
}

/// A whole text file, with plain line ends.
pub(crate) fn text(path: &Path) -> Result<String> {
    const LARGEST: usize = 256 << 20;
    let mut text = String::new();
    for (line, number) in Lines::new(open(path)?).at(path.display())?.zip(1..) {
        text += &line.at(format_args!("{}, line {number}", path.display()))?;
        text.push('\n');
        if text.len() > LARGEST {
            return Err("it is larger than the limit of 256 MB").at(path.display());
        }
    }
    Ok(text)
}

/// A line of a file, with its place for error messages.
pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) place: String,
}

/// The lines of a file, trimmed, without the empty ones and those that start with `#`.
pub(crate) fn lines(path: &Path) -> Result<impl Iterator<Item = Result<Line>>> {
    let lines = Lines::new(open(path)?).at(path.display())?.zip(1..).map(move |(text, number)| {
        let place = format!("{}, line {number}", path.display());
        Ok(Line { text: text.at(&place)?.trim().to_owned(), place })
    });
    Ok(lines.filter(|line: &Result<Line>| {
        !line.as_ref().is_ok_and(|line| line.text.is_empty() || line.text.starts_with('#'))
    }))
}

/// Writes a whole file in one step, so that a failure leaves the old one as it was.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_with(path, |file| file.write_all(bytes).at(path.display()))
}

/// The same, for a file that is written piece by piece.
pub(crate) fn replace_with<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    // A link is followed, and a device or a pipe is written to as it is.
    let (place, path) = (path.display(), &path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    let mut permissions = None;
    if path.exists() {
        let mut target = OpenOptions::new().append(true).open(path).at(&place)?;
        let metadata = target.metadata().at(&place)?;
        if !metadata.is_file() {
            return write(&mut target);
        }
        permissions = Some(metadata.permissions());
    }
    // Made like any other file, and not as a private one.
    let mut draft =
        tempfile::Builder::new().make_in(folder(path), |draft| File::create_new(draft)).at(&place)?;
    let written = write(draft.as_file_mut())?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions)).at(&place)?;
    draft.persist(path).map(|_| written).map_err(|failed| failed.error).at(&place)
}

/// The format of records that a file's name asks for.
pub(crate) fn format(path: &Path) -> Format {
    Format::of_extension(&path.extension().unwrap_or_default().to_string_lossy())
}

/// Does some work that has records to write: to `out` in the format that its name asks for, or with none, nowhere.
pub(crate) fn with_records<T>(
    out: Option<&Path>,
    inputs: &[&Path],
    work: impl FnOnce(&mut dyn FnMut(&Record) -> Result<()>) -> Result<T>,
) -> Result<T> {
    let Some(out) = out else { return work(&mut |_| Ok(())) };
    keep_apart(out, inputs)?;
    check_records_out(out)?;
    replace_with(out, |file| {
        work(&mut |record| {
            file.write_all(format(out).write(record).at(out.display())?.as_bytes()).at(out.display())
        })
    })
}

pub(crate) fn check_records_out(out: &Path) -> Result<()> {
    if out
        .extension()
        .is_some_and(|extension| ["rif", "xml"].iter().any(|own| extension.eq_ignore_ascii_case(own)))
    {
        crate::console::complain(
            "warning",
            format_args!("{}: RIF XML is only read, so this gets PGN", out.display()),
        );
    }
    check_out(out, "game records", |head| !head.starts_with(b"igrok-") && !head.contains(&0))
}

/// Opens a file for adding lines to it. A last line that was left unfinished gets `ending` first.
pub(crate) fn append(path: &Path, ending: &str) -> Result<File> {
    let open = || -> std::io::Result<File> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        if last != [b'\n'] {
            file.write_all(ending.as_bytes())?;
        }
        Ok(file)
    };
    open().at(path.display())
}

/// Fails if writing `out` would destroy one of the inputs.
pub(crate) fn keep_apart(out: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
    let target = out.canonicalize().ok();
    if target.is_some() && inputs.iter().any(|input| input.as_ref().canonicalize().ok() == target) {
        return Err(Failure::new(format_args!("--out {}: that is one of the input files", out.display())));
    }
    Ok(())
}

/// Fails if a file is to be written by more than one writer.
pub(crate) fn keep_distinct<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<()> {
    let mut seen = std::collections::HashSet::new();
    for path in paths {
        let new = || Some(folder(path).canonicalize().ok()?.join(path.file_name()?));
        if !seen.insert(path.canonicalize().ok().or_else(new).unwrap_or_else(|| path.to_owned())) {
            return Err(
                "only one player at a time can learn into a file, and nothing else can be written there",
            )
            .at(path.display());
        }
    }
    Ok(())
}

/// Checks, before any work is done, that `out` can be written and that whatever it holds is of the kind that
/// will be written. `is_of_kind` is given the file's first bytes, past any byte-order mark.
pub(crate) fn check_out(out: &Path, kind: &str, is_of_kind: impl Fn(&[u8]) -> bool) -> Result<()> {
    let check = || -> std::io::Result<Option<String>> {
        if out == Path::new("-") {
            return Ok(Some("it must be a file".to_owned()));
        }
        if !out.exists() {
            return tempfile::tempfile_in(folder(out)).map(|_| None);
        }
        let mut head = Vec::new();
        if out.is_file() || out.is_dir() {
            OpenOptions::new().read(true).append(true).open(out)?.take(256).read_to_end(&mut head)?;
        }
        let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
        Ok((!head.is_empty() && !is_of_kind(head))
            .then(|| format!("it holds something other than {kind}; give another file")))
    };
    let place = format!("--out {}", out.display());
    check().at(&place)?.map_or(Ok(()), Err).at(place)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
