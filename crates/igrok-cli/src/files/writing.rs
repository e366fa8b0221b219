//! The one way to write a user's file: checked first, by one process at a time, and whole or not at all.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use igrok::{Phrase, phrase};
use same_file::Handle;

use crate::console;
use crate::failure::{At, Failure, Result};

/// Checks, before any work is done, that `out` can be written and that whatever it holds is of the kind that
/// will be written. `is_of_kind` is given the file's first bytes, past any byte-order mark.
pub(crate) fn check_out(out: &Path, kind: Phrase, is_of_kind: impl Fn(&[u8]) -> bool) -> Result<()> {
    console::outlive_reader();
    let check = || -> io::Result<Option<Phrase>> {
        if out == Path::new("-") {
            return Ok(Some(phrase!("must-be-file")));
        }
        if !out.exists() {
            return tempfile::tempfile_in(folder(out)).map(|_| None);
        }
        let mut head = Vec::new();
        if out.is_file() || out.is_dir() {
            hold(out, false)?.take(256).read_to_end(&mut head)?;
        }
        let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
        Ok((!head.is_empty() && !is_of_kind(head)).then(|| phrase!("other-content", kind)))
    };
    let place = format!("--out {}", out.display());
    check().at(&place)?.map_or(Ok(()), Err).at(place)
}

/// Fails if writing `out` would destroy one of the inputs, under any of its names.
pub(crate) fn keep_apart(out: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
    let Some(target) = identity(out) else { return Ok(()) };
    let source = |input: &Path| if input == Path::new("-") { Handle::stdin().ok() } else { identity(input) };
    if inputs.iter().any(|input| source(input.as_ref()).is_some_and(|source| source == target)) {
        return Err(an_input(out));
    }
    Ok(())
}

pub(super) fn an_input(out: &Path) -> Failure {
    phrase!("is-an-input").at(format_args!("--out {}", out.display())).into()
}

/// Fails if a file is to be written by more than one writer.
pub(crate) fn keep_distinct<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<()> {
    let mut seen: Vec<Result<Handle, PathBuf>> = Vec::new();
    for path in paths {
        let new = || Some(folder(path).canonicalize().ok()?.join(path.file_name()?));
        let file = identity(path).ok_or_else(|| new().unwrap_or_else(|| path.to_owned()));
        if seen.contains(&file) {
            return Err(phrase!("shared-file")).at(path.display());
        }
        seen.push(file);
    }
    Ok(())
}

/// Writes a model. Another one that was there is kept, since it may have taken hours to make.
pub(crate) fn replace_model(path: &Path, bytes: &[u8]) -> Result<()> {
    keep_unless(path, bytes)?;
    replace(path, bytes)
}

/// Copies what a file holds to `FILE.1.bak`, or to the next number that is free, and says so.
pub(crate) fn keep_earlier(path: &Path) -> Result<()> {
    keep_unless(path, &[])
}

/// The same, unless the file holds just these bytes.
fn keep_unless(path: &Path, bytes: &[u8]) -> Result<()> {
    let earlier = if path.is_file() { std::fs::read(path).at(path.display())? } else { Vec::new() };
    if earlier.is_empty() || earlier == bytes {
        return Ok(());
    }
    let mut copies = (1..=u32::MAX).map(|number| path.with_added_extension(format!("{number}.bak")));
    if let Some(copy) = copies.find(|copy| !copy.exists()) {
        replace(&copy, &earlier)?;
        console::progress(console::worded(phrase!("earlier-kept", copy = copy.display()).at(path.display())));
    }
    Ok(())
}

/// Writes a whole file in one step, so that a failure leaves the old one as it was.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_with(path, |file| file.write_all(bytes).at(path.display()))
}

/// The same, for a file that is written piece by piece.
pub(crate) fn replace_with<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    // A link is followed, and a device or a pipe is written to as it is.
    let (place, path) = (path.display(), &path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    if path.exists() && !path.is_file() {
        return write(&mut OpenOptions::new().append(true).open(path).at(&place)?);
    }
    let old = path.exists().then(|| hold(path, false)).transpose().at(&place)?;
    // Made like any other file, and not as a private one.
    let draft = tempfile::Builder::new().make_in(folder(path), |draft| File::create_new(draft)).at(&place)?;
    let mut buffer = BufWriter::new(draft);
    let written = write(&mut buffer)?;
    let put_in_place = || -> io::Result<()> {
        let draft = buffer.into_inner()?;
        // Or a crash could leave the name on a file whose contents never reached the disk.
        draft.as_file().sync_all()?;
        let Some(old) = old else {
            return match draft.persist_noclobber(path) {
                Ok(_) => Ok(()),
                Err(_) if path.exists() => Err(io::Error::other(phrase!("made-meanwhile"))),
                // Some file systems cannot rename without replacing.
                Err(failed) => failed.file.persist(path).map(drop).map_err(io::Error::from),
            };
        };
        draft.as_file().set_permissions(old.metadata()?.permissions())?;
        // Windows does not replace a file that is held.
        let _still_held = (!cfg!(windows)).then_some(old);
        draft.persist(path)?;
        Ok(())
    };
    put_in_place().map(|()| written).at(&place)
}

/// Opens a file for adding lines to it, and keeps other writers out until it is closed. A last line that was left
/// unfinished gets `ending` first.
pub(crate) fn append(path: &Path, ending: &str) -> Result<File> {
    append_with(path, || Ok(ending))
}

/// The same, with an ending that depends on what the file holds.
pub(crate) fn append_with<'a>(path: &Path, ending: impl FnOnce() -> Result<&'a str>) -> Result<File> {
    let open = || -> io::Result<(File, bool)> {
        let (mut file, mut last) = (hold(path, true)?, [b'\n']);
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        Ok((file, last == [b'\n']))
    };
    let (mut file, is_ended) = open().at(path.display())?;
    if !is_ended {
        file.write_all(ending()?.as_bytes()).at(path.display())?;
    }
    Ok(file)
}

/// Opens a file as its only writer. Anyone may still read it, and the hold ends with the process.
fn hold(path: &Path, create: bool) -> io::Result<File> {
    let busy = || io::Error::new(ErrorKind::ResourceBusy, phrase!("file-busy"));
    let mut options = OpenOptions::new();
    options.read(true).append(true).create(create);
    // A lock on Windows would keep readers out too, so there the file is shared for reading alone.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 1);
    /// Windows' `ERROR_SHARING_VIOLATION`.
    const IN_USE: i32 = 32;
    let file = match options.open(path) {
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(IN_USE) => return Err(busy()),
        opened => opened?,
    };
    if cfg!(windows) || !file.metadata()?.is_file() {
        return Ok(file);
    }
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(busy()),
        // Whoever had the lock has put another file in its place.
        Ok(()) if identity(path) != Some(Handle::from_file(file.try_clone()?)?) => Err(busy()),
        // Some network file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// What all the names of a file have in common. Opening a pipe could block, so it has none.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
