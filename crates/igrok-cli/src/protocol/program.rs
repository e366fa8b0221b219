//! How an outside engine is started: its settings `cmd`, `args` and `dir`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use igrok::{Phrase, phrase};
use igrok_games::Spec;

use crate::failure::{At, Failure, Result};

pub(super) struct Program {
    /// As it was given.
    name: String,
    path: PathBuf,
    args: Vec<String>,
    /// `None` for the working folder.
    folder: Option<PathBuf>,
}

impl Program {
    /// Takes the settings. `options` are the names and values that the engine will be sent.
    pub(super) fn take(spec: &mut Spec, options: &[(String, String)]) -> Result<Self> {
        let name = spec.take("cmd").ok_or_else(|| Failure::new(phrase!("needs-cmd")))?;
        let (args, given) = (spec.take("args").unwrap_or_default(), spec.take("dir").map(PathBuf::from));
        if let Some(folder) = given.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(phrase!("no-such-folder")).at(format_args!("`dir={}`", folder.display()));
        }
        let path = locate(Path::new(&name), given.as_deref()).at(format_args!("`cmd={name}`"))?;
        // A bare name is looked for on the `PATH`, and has no folder of its own.
        let own = path.parent().filter(|_| path.is_absolute()).map(Path::to_owned);

        let is_one_path = |folder: &PathBuf| !args.is_empty() && folder.join(&args).exists();
        let places = given
            .clone()
            .map_or_else(|| own.iter().cloned().chain([".".into()]).collect(), |only| vec![only]);
        let args = match places.iter().any(is_one_path) {
            true => vec![args],
            false => words(&args).at(format_args!("`args={args}`"))?,
        };
        // `args=engine.py` or `option.EvalFile=my.net` must still find a file that is here.
        let mut texts = args.iter().chain(options.iter().map(|(_, value)| value));
        let needs_working_folder = texts.any(|text| names_local_file(text));
        Ok(Self { name, path, args, folder: given.or(own.filter(|_| !needs_working_folder)) })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// The program as a bare name, or as a whole path, since systems differ in what a relative one starts from.
/// A link is not followed: an interpreter may find its libraries by the name that it was started with.
fn locate(name: &Path, folder: Option<&Path>) -> std::io::Result<PathBuf> {
    let exists =
        |path: &Path| path.is_file() || path.with_added_extension(std::env::consts::EXE_EXTENSION).is_file();
    let is_bare = name.components().count() <= 1;
    match folder.map(|folder| folder.join(name)).filter(|inside| exists(inside)) {
        Some(inside) if is_bare || !exists(name) => std::path::absolute(inside),
        _ if is_bare => Ok(name.to_owned()),
        _ => std::path::absolute(name),
    }
}

/// Whether a text, or a part of it such as the value of `--net=FILE`, is a path from the working folder.
fn names_local_file(text: &str) -> bool {
    let mut paths = text.split(['=', ',', ';', ':']).chain([text]).map(Path::new);
    paths.any(|path| !path.has_root() && path.exists())
}

/// Splits arguments at spaces, except inside quotes. This is not a shell's rule, which would eat the backslashes
/// of a Windows path and the apostrophe in a name: a quote opens only where a word or a value starts.
fn words(text: &str) -> Result<Vec<String>, Phrase> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let plain = rest.split(char::is_whitespace).next().unwrap_or(rest);
        let opens = |&(place, _): &(usize, &str)| place == 0 || plain[..place].ends_with('=');
        let Some((start, quote)) = plain.match_indices(['"', '\'']).find(opens) else {
            words.push(plain.to_owned());
            rest = rest[plain.len()..].trim_start();
            continue;
        };
        let inside = &rest[start + 1..];
        let ends_word = |&end: &usize| inside[end + 1..].chars().next().is_none_or(char::is_whitespace);
        let end = inside
            .match_indices(quote)
            .map(|(end, _)| end)
            .find(ends_word)
            .ok_or_else(|| phrase!("open-quote-in-args", word = plain))?;
        words.push([&rest[..start], &inside[..end]].concat());
        rest = inside[end + 1..].trim_start();
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn quotes_hold_a_path_together_and_backslashes_stay() {
        assert_eq!(words(r"  -jar C:\d'or\a.jar  -x ").unwrap(), ["-jar", r"C:\d'or\a.jar", "-x"]);
        assert_eq!(words(r"--net 'C:\My Nets\d'or.nn' ''").unwrap(), ["--net", r"C:\My Nets\d'or.nn", ""]);
        assert_eq!(words(r#"--net="a b" c"#).unwrap(), ["--net=a b", "c"]);
        assert!(words("'a b").unwrap_err().to_string().contains("never closed"));
    }
}
