//! Text files as people save them: any common encoding, any line end.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The lines of a text, read one at a time.
///
/// It takes UTF-8 and UTF-16, with or without a byte-order mark, and guesses a one-byte code page for any
/// line that is neither. Lines may end in LF, CRLF or CR. It ends after its first error.
pub struct Lines<'a> {
    source: Option<Box<dyn BufRead + 'a>>,
    /// Has seen every line so far that was not UTF-8, up to `SAMPLE` bytes.
    detector: EncodingDetector,
    sampled: usize,
    number: usize,
    /// A line that was looked at, and is to be returned next.
    held: Option<io::Result<String>>,
}

/// How many bytes are enough to tell a code page.
const SAMPLE: usize = 1 << 16;

impl<'a> Lines<'a> {
    /// The longest line, in bytes.
    pub const LONGEST: usize = 1 << 22;

    /// Starts reading.
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(64).read_to_end(&mut head)?;
        let wide = wide_encoding(&head);
        let source = Cursor::new(head).chain(source);
        let source: Box<dyn BufRead> = match wide {
            Some(_) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(wide).build(source))),
            None => Box::new(BufReader::new(source)),
        };
        Ok(Self {
            source: Some(source),
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            sampled: 0,
            number: 0,
            held: None,
        })
    }

    /// The number of the line that was last returned, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Passes over empty lines, and shows the next other one, trimmed, without taking it.
    pub(crate) fn first_text(&mut self) -> &str {
        self.held = self.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
        self.held.as_ref().and_then(|line| line.as_deref().ok()).unwrap_or_default().trim()
    }

    fn decode(&mut self, bytes: Vec<u8>) -> String {
        String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            if self.sampled < SAMPLE {
                self.sampled += bytes.len();
                self.detector.feed(bytes, false);
                self.detector.feed(b"\n", false);
            }
            // A Cyrillic "х" typed for an x inside a move is too little text to guess from.
            let is_cyrillic_x = |pair: &[u8]| {
                pair[1].is_ascii() || matches!(pair[1], 0xD5 | 0xF5) && pair[0].is_ascii_digit()
            };
            let guess = match self.detector.guess(None, Utf8Detection::Deny) {
                _ if bytes[0].is_ascii() && bytes.windows(2).all(is_cyrillic_x) => WINDOWS_1251,
                guess if guess.is_single_byte() => guess,
                // A two-byte encoding would swallow the ASCII that carries the moves.
                _ => WINDOWS_1252,
            };
            guess.decode_without_bom_handling(bytes).0.into_owned()
        })
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        if self.held.is_some() {
            return self.held.take();
        }
        let mut source = self.source.take()?;
        let read = read_line(&mut source).transpose()?;
        self.number += 1;
        Some(read.map(|bytes| {
            self.source = Some(source);
            // Files that were joined keep their marks in the middle, and old editors end a file with Ctrl-Z.
            self.decode(bytes).replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
        }))
    }
}

/// UTF-16 shows by its mark, or by the zero in every other byte of Latin text.
fn wide_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if zeros(1) * 8 > head.len() && zeros(0) == 0 => Some(UTF_16LE),
        _ if zeros(0) * 8 > head.len() && zeros(1) == 0 => Some(UTF_16BE),
        _ => None,
    }
}

fn read_line(source: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let invalid = |cause: &str| Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    let mut line = Vec::new();
    loop {
        let buffer = source.fill_buf()?;
        if buffer.is_empty() {
            return Ok((!line.is_empty()).then_some(line));
        }
        let len = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0)).unwrap_or(buffer.len());
        let end = buffer.get(len).copied();
        line.extend_from_slice(&buffer[..len]);
        source.consume(len + usize::from(end.is_some()));
        match end {
            _ if line.len() > Lines::LONGEST => return invalid("a line is longer than 4 MB"),
            Some(0) => return invalid("this is not a text file"),
            Some(b'\r') if source.fill_buf()?.first() == Some(&b'\n') => source.consume(1),
            Some(_) => {}
            None => continue,
        }
        return Ok(Some(line));
    }
}
