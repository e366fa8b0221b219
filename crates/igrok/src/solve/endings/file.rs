//! Databases as a file: a line of text with the number of pieces, then a gzip stream. That has each class in turn, from
//! the lowest, as little-endian entries of sixteen bits.

use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use super::{Endings, Entry, Indexed};
use crate::learn::Header;
use crate::{ParseError, ToPhrase, phrase};

const HEADER: Header = Header::new("igrok-endings", 1, "a file of endgame databases");
/// The entries that are read or written at once.
const CHUNK: usize = 1 << 16;

impl<G: Indexed> Endings<G> {
    /// Writes every class for the named game, and solves those that are not solved yet.
    pub fn write(&self, game: &str, mut file: impl Write) -> io::Result<()> {
        writeln!(file, "{}", HEADER.write(game, &self.pieces.to_string()))?;
        let mut stream = GzEncoder::new(file, Compression::fast());
        for chunk in self
            .classes
            .keys()
            .filter_map(|&class| self.solved(class))
            .flat_map(|entries| entries.chunks(CHUNK))
        {
            stream.write_all(&chunk.iter().flat_map(|entry| entry.0.to_le_bytes()).collect::<Vec<_>>())?;
        }
        stream.finish()?.flush()
    }

    /// Reads such a file of the named game.
    pub fn read_from(game: G, name: &str, file: impl Read) -> Result<Self, ParseError> {
        /// Far longer than any first line.
        const LONGEST: u64 = 256;
        let (mut file, mut first) = (BufReader::new(file), Vec::new());
        file.by_ref().take(LONGEST).read_until(b'\n', &mut first).map_err(|error| error.to_phrase())?;
        let damaged = || ParseError::from(phrase!("endings-damaged"));
        let pieces = HEADER.read(&String::from_utf8_lossy(&first), name)?.parse().ok();
        let endings = Self::new(game, pieces.filter(|&pieces| pieces <= G::MOST_PIECES).ok_or_else(damaged)?);
        let (mut stream, mut bytes) = (GzDecoder::new(file), vec![0; 2 * CHUNK]);
        for (&class, slot) in endings.classes.iter() {
            let mut entries = vec![Entry::default(); endings.game.size(class) as usize];
            for chunk in entries.chunks_mut(CHUNK) {
                stream.read_exact(&mut bytes[..2 * chunk.len()]).map_err(|_| damaged())?;
                chunk
                    .iter_mut()
                    .zip(bytes.as_chunks().0)
                    .for_each(|(entry, &pair)| entry.0 = u16::from_le_bytes(pair));
            }
            slot.get_or_init(|| entries.into());
        }
        // Reading to the end has the stream's checksum checked.
        if matches!(stream.read(&mut bytes), Ok(0)) { Ok(endings) } else { Err(damaged()) }
    }
}
