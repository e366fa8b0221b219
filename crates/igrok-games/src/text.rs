//! Text files as people save them: any common encoding, any line end.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use igrok::{Phrase, phrase};

/// The lines of a text, read one at a time.
///
/// It takes UTF-8 and UTF-16, with or without a byte-order mark, and guesses a one-byte code page for any
/// line that is neither. Lines may end in LF, CRLF or CR. It ends after its first error.
pub struct Lines<'a> {
    source: Option<Box<dyn BufRead + 'a>>,
    /// Lines that were looked at, and are still to be returned.
    ahead: VecDeque<io::Result<Vec<u8>>>,
    number: usize,
    /// Whether a line that is too long is only passed over, after its error.
    goes_on: bool,
    /// The source stands inside such a line.
    is_in_long_line: bool,
    /// The encoding that the text says it has.
    declared: Option<&'static Encoding>,
    /// Has seen the lines that were not UTF-8, as far as line `sampled_to` and up to `SAMPLE` bytes.
    detector: EncodingDetector,
    sampled_to: usize,
    sampled: usize,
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
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&head))
            .bom_override(true)
            .utf8_passthru(true)
            .build(Cursor::new(head).chain(source));
        Ok(Self {
            source: Some(Box::new(BufReader::new(decoded))),
            ahead: VecDeque::new(),
            number: 0,
            goes_on: false,
            is_in_long_line: false,
            declared: None,
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            sampled_to: 0,
            sampled: 0,
        })
    }

    /// The number of the line that was last returned, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Makes the reading go on after the error of a line that is too long.
    pub(crate) fn past_long_lines(self) -> Self {
        Self { goes_on: true, ..self }
    }

    /// Whether the last error was the end of the reading.
    pub(crate) fn has_ended(&self) -> bool {
        self.source.is_none() && self.ahead.is_empty()
    }

    /// Names the encoding of the coming lines. Those that are valid UTF-8 are still read as that, since a
    /// declaration stays in a text that is pasted or saved again.
    pub(crate) fn declare(&mut self, label: Option<&[u8]>) {
        self.declared =
            label.and_then(Encoding::for_label).filter(|own| own.output_encoding() != encoding_rs::UTF_8);
    }

    /// The bytes of a coming line, the next being 0, unless it cannot be read.
    pub(crate) fn peek(&mut self, place: usize) -> Option<&[u8]> {
        while self.ahead.len() <= place {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[place].as_deref().ok()
    }

    /// Passes over empty lines, and shows the next other one, trimmed, without taking it.
    pub(crate) fn first_text(&mut self) -> String {
        while let Some(bytes) = self.peek(0).map(<[u8]>::to_vec) {
            match self.decode(bytes, self.number + 1).trim() {
                "" => drop(self.next()),
                text => return text.to_owned(),
            }
        }
        String::new()
    }

    fn read(&mut self) -> Option<io::Result<Vec<u8>>> {
        let mut source = self.source.take()?;
        let mut line = Vec::new();
        let mut stop = read_line(&mut source, &mut line);
        while self.is_in_long_line && matches!(stop, Ok(Stop::LineEnd | Stop::Limit)) {
            self.is_in_long_line = matches!(stop, Ok(Stop::Limit));
            line.clear();
            stop = read_line(&mut source, &mut line);
        }
        let invalid = |cause: Phrase| Some(Err(io::Error::new(io::ErrorKind::InvalidData, cause)));
        match stop {
            Ok(Stop::LineEnd) => {
                self.source = Some(source);
                Some(Ok(line))
            }
            Ok(Stop::FileEnd) => (!line.is_empty() && !self.is_in_long_line).then_some(Ok(line)),
            Ok(Stop::Limit) => {
                (self.source, self.is_in_long_line) = (self.goes_on.then_some(source), true);
                invalid(phrase!("line-too-long"))
            }
            Ok(Stop::Zero) => invalid(phrase!("not-text")),
            Err(error) => Some(Err(error)),
        }
    }

    fn decode(&mut self, bytes: Vec<u8>, number: usize) -> String {
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            let encoding = self.declared.unwrap_or_else(|| self.guess(bytes, number));
            encoding.decode_without_bom_handling(bytes).0.into_owned()
        });
        // Files that were joined keep their marks in the middle, and old editors end a file with Ctrl-Z.
        text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
    }

    fn guess(&mut self, bytes: &[u8], number: usize) -> &'static Encoding {
        if self.sampled < SAMPLE && self.sampled_to < number {
            (self.sampled, self.sampled_to) = (self.sampled + bytes.len(), number);
            self.detector.feed(bytes, false);
            self.detector.feed(b"\n", false);
        }
        // A Cyrillic "х" typed for an x inside a move is too little text to guess from.
        let is_cyrillic_x =
            |pair: &[u8]| pair[1].is_ascii() || matches!(pair[1], 0xD5 | 0xF5) && pair[0].is_ascii_digit();
        match self.detector.guess(None, Utf8Detection::Deny) {
            _ if bytes[0].is_ascii() && bytes.windows(2).all(is_cyrillic_x) => WINDOWS_1251,
            guess if guess.is_single_byte() => guess,
            // A two-byte encoding would swallow the ASCII that carries the moves.
            _ => WINDOWS_1252,
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        let line = self.ahead.pop_front().or_else(|| self.read())?;
        self.number += 1;
        Some(line.map(|bytes| self.decode(bytes, self.number)))
    }
}

/// UTF-16 without its mark shows by the zero in every other byte of Latin text.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 8 > head.len() => Some(UTF_16LE),
        (even, 0) if even * 8 > head.len() => Some(UTF_16BE),
        _ => None,
    }
}

/// What the reading of a line came to.
enum Stop {
    LineEnd,
    FileEnd,
    /// The line's end has not been read.
    Limit,
    Zero,
}

fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Stop> {
    loop {
        let buffer = source.fill_buf()?;
        if buffer.is_empty() {
            return Ok(Stop::FileEnd);
        }
        let len = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0)).unwrap_or(buffer.len());
        let end = buffer.get(len).copied();
        line.extend_from_slice(&buffer[..len]);
        source.consume(len);
        if line.len() > Lines::LONGEST {
            return Ok(Stop::Limit);
        }
        let Some(end) = end else { continue };
        source.consume(1);
        if end == b'\r' && source.fill_buf()?.first() == Some(&b'\n') {
            source.consume(1);
        }
        return Ok(if end == 0 { Stop::Zero } else { Stop::LineEnd });
    }
}
