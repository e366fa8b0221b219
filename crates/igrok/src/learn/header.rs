//! The first line of a model or data file: a magic word, a version, the game and a checksum.

use crate::ParseError;

pub(crate) struct Header {
    pub(crate) magic: &'static str,
    pub(crate) version: u32,
    /// What such a file is called in an error.
    pub(crate) what: &'static str,
}

impl Header {
    pub(crate) fn write(&self, game: &str, rest: &str) -> String {
        format!("{} {} {game} {rest}", self.magic, self.version)
    }

    /// Checks the magic, the version and the game, and returns what follows them.
    pub(crate) fn read(&self, line: &str, game: &str) -> Result<String, ParseError> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let problem = match words[..] {
            [magic, version, own_game, ref rest @ ..] if magic == self.magic && !rest.is_empty() => {
                match version.parse::<u32>() {
                    Ok(version) if version > self.version => {
                        format!(
                            "it has format version {version}, from a newer igrok; this one reads up to {}",
                            self.version
                        )
                    }
                    Ok(_) if own_game == game => return Ok(rest.join(" ")),
                    Ok(_) => format!("it was made for {own_game}, not for {game}"),
                    Err(_) => format!("its version `{version}` is not a number"),
                }
            }
            [magic, ..] if magic == self.magic => "its first line is cut short".to_owned(),
            _ => format!("it is not {}, which starts with `{}`", self.what, self.magic),
        };
        Err(ParseError::new(problem))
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
