//! The first line of a model or data file: a magic word, a version, the game and a checksum.

use crate::{ParseError, phrase};

/// The kind of a file that a learner writes.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub(crate) magic: &'static str,
    pub(crate) version: u32,
    /// What such a file is called in an English error.
    pub(crate) what: &'static str,
}

/// A game's name as a header has it.
fn one_word(game: &str) -> String {
    Some(game.split_whitespace().collect::<Vec<_>>().join("-"))
        .filter(|word| !word.is_empty())
        .unwrap_or("-".to_owned())
}

impl Header {
    /// A kind of file that starts with `magic`, and that errors call `what`, such as "a weights file".
    pub const fn new(magic: &'static str, version: u32, what: &'static str) -> Self {
        Self { magic, version, what }
    }

    pub(crate) fn write(&self, game: &str, rest: &str) -> String {
        format!("{} {} {} {rest}", self.magic, self.version, one_word(game))
    }

    /// A whole text file: the header with the body's checksum, the note as comments, and the body.
    pub fn write_text(&self, game: &str, note: &str, body: &str) -> String {
        let notes: String = note.lines().map(|line| format!("# {line}\n")).collect();
        format!("{}\n{notes}{body}", self.write(game, &checksum(body.split_whitespace())))
    }

    /// Checks such a file, and hands each line of its body to `read`.
    pub fn read_text(
        &self,
        game: &str,
        text: &str,
        mut read: impl FnMut(&str) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        let lines = text.lines().zip(1usize..).map(|(line, number)| (line.trim(), number));
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let stated = self.read(lines.next().map_or("", |(line, _)| line), game)?.to_lowercase();
        if stated != "unchecked"
            && stated != checksum(lines.clone().flat_map(|(line, _)| line.split_whitespace()))
        {
            return Err(phrase!("text-checksum").into());
        }
        lines.try_for_each(|(line, number)| {
            read(line).map_err(|error| error.within(phrase!("at-line", number)))
        })
    }

    /// Checks the magic, the version and the game, and returns what follows them.
    pub(crate) fn read(&self, line: &str, game: &str) -> Result<String, ParseError> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let kind = || phrase!("file-kind", magic = self.magic, what = self.what);
        let problem = match words[..] {
            [magic, version, own_game, ref rest @ ..] if magic == self.magic && !rest.is_empty() => {
                match version.parse::<u32>() {
                    Ok(version) if version > self.version => {
                        phrase!("version-too-new", version, newest = self.version)
                    }
                    Ok(_) if own_game == one_word(game) => return Ok(rest.join(" ")),
                    Ok(_) => phrase!("file-of-other-game", own_game, game),
                    Err(_) => phrase!("version-not-number", version),
                }
            }
            [] => phrase!("file-empty"),
            [start] if self.magic.starts_with(start) => phrase!("header-cut-short"),
            [magic, ..] if magic == self.magic => phrase!("header-cut-short"),
            [magic, ..] if magic.starts_with("igrok-") && magic.len() < 32 => {
                phrase!("file-of-other-kind", kind = kind(), magic)
            }
            _ => phrase!("file-of-unknown-kind", kind = kind(), magic = self.magic),
        };
        Err(problem.into())
    }
}

/// CRC-32 of the words with a space after each, so that line ends and spacing do not matter.
pub(crate) fn checksum<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for word in words {
        hasher.update(word.as_bytes());
        hasher.update(b" ");
    }
    format!("{:08x}", hasher.finalize())
}
