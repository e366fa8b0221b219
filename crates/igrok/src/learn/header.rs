//! The first line of a model or data file: a magic word, a version, the game and a checksum.

use crate::ParseError;

/// The kind of a file that a learner writes.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub(crate) magic: &'static str,
    pub(crate) version: u32,
    /// What such a file is called in an error.
    pub(crate) what: &'static str,
}

impl Header {
    /// A kind of file that starts with `magic`, and that errors call `what`, such as "a weights file".
    pub const fn new(magic: &'static str, version: u32, what: &'static str) -> Self {
        Self { magic, version, what }
    }

    pub(crate) fn write(&self, game: &str, rest: &str) -> String {
        format!("{} {} {game} {rest}", self.magic, self.version)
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
        let lines = text.lines().zip(1..).map(|(line, number)| (line.trim(), number));
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let stated = self.read(lines.next().map_or("", |(line, _)| line), game)?.to_lowercase();
        if stated != "unchecked"
            && stated != checksum(lines.clone().flat_map(|(line, _)| line.split_whitespace()))
        {
            return Err(ParseError::new(
                "the checksum does not match: the file is cut short or changed \
                 (after editing it, put `unchecked` in place of the checksum)",
            ));
        }
        lines.try_for_each(|(line, number)| {
            read(line).map_err(|error| error.at(format_args!("line {number}")))
        })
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
            [] => "it is empty".to_owned(),
            [start] if self.magic.starts_with(start) => "its first line is cut short".to_owned(),
            [magic, ..] if magic == self.magic => "its first line is cut short".to_owned(),
            [magic, ..] if magic.starts_with("igrok-") && magic.len() < 32 => {
                format!("it is not {}, but an `{magic}` file", self.what)
            }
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
