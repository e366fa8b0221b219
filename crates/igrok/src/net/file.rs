//! A network as a file: a line of text with the body's length and checksum, then the body.
//!
//! The body is a note on how the network was made, ended by a zero byte. Then come, little-endian: in 32 bits,
//! the inputs, the width, and each phase's scale, bias and odds; in 16 bits, the hidden and output weights.

use super::{Net, Phase, words};
use crate::learn::header::Header;
use crate::score::ESTIMATE;
use crate::{ParseError, phrase};

const HEADER: Header = Header { magic: "igrok-net", version: 1, what: "a network" };

impl Net {
    /// Whether a file's first bytes are those of a network, whole or not.
    pub fn is_file(bytes: &[u8]) -> bool {
        !bytes.is_empty() && bytes.iter().zip(HEADER.magic.as_bytes()).all(|(byte, own)| byte == own)
    }

    /// Writes the network for the named game. `note` says how it was made.
    pub fn to_bytes(&self, game: &str, note: &str) -> Vec<u8> {
        let layers = &self.0;
        let mut body = format!("{}\n\0", note.replace('\0', " ")).into_bytes();
        let phases = layers.phases.iter().flat_map(|phase| [phase.scale, phase.bias, phase.sigmoid_scale]);
        body.extend(
            [layers.inputs as i32, self.width() as i32].into_iter().chain(phases).flat_map(i32::to_le_bytes),
        );
        body.extend(
            layers.hidden.iter().chain(&layers.output).flat_map(|lanes| lanes.0).flat_map(i16::to_le_bytes),
        );
        let first = HEADER.write(game, &format!("{:08x} {}\n", crc32fast::hash(&body), body.len()));
        [first.into_bytes(), body].concat()
    }

    /// The note in a network's file.
    pub fn note(bytes: &[u8]) -> String {
        let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        String::from_utf8_lossy(text).split_once('\n').unwrap_or_default().1.trim_end().to_owned()
    }

    /// Reads a network for the named game, whose guide has so many [inputs](crate::Guide::INPUTS).
    pub fn parse(game: &str, inputs: usize, bytes: &[u8]) -> Result<Self, ParseError> {
        let body = checked_body(game, bytes)?;
        let net = from_body(body).ok_or_else(|| phrase!("net-layers"))?;
        let own = 64 * words(inputs.min(Self::MAX_INPUTS));
        if net.0.inputs != own {
            return Err(phrase!("net-inputs", inputs = net.0.inputs, own).into());
        }
        Ok(net)
    }
}

fn checked_body<'a>(game: &str, bytes: &'a [u8]) -> Result<&'a [u8], ParseError> {
    /// Far longer than any first line.
    const LONGEST: usize = 256;
    let head = &bytes[..bytes.len().min(LONGEST)];
    let end = head.iter().position(|&byte| byte == b'\n');
    if end.is_none() && Net::is_file(bytes) {
        return Err(phrase!("net-header-unended").into());
    }
    let end = end.unwrap_or(head.len());
    let rest = HEADER.read(&String::from_utf8_lossy(&head[..end]), game)?;
    let body = bytes.get(end + 1..).unwrap_or_default();
    let stated =
        rest.split_once(' ').and_then(|(checksum, len)| Some((checksum, len.parse::<usize>().ok()?)));
    let problem = match stated {
        None => phrase!("net-no-length"),
        Some((_, len)) if body.len() < len => {
            phrase!("net-bytes-missing", missing = len - body.len(), len)
        }
        Some(_) if head[..end].ends_with(b"\r") => {
            phrase!("net-copied-as-text")
        }
        Some((checksum, _)) if checksum != format!("{:08x}", crc32fast::hash(body)) => {
            phrase!("net-checksum")
        }
        Some(_) => return Ok(body),
    };
    Err(problem.into())
}

fn from_body(body: &[u8]) -> Option<Net> {
    let after_note = &body[body.iter().position(|&byte| byte == 0)? + 1..];
    let (numbers, weights) = after_note.split_at_checked(4 * (2 + 3 * Net::PHASES))?;
    let number = |place: usize| i32::from_le_bytes(numbers.as_chunks().0[place]);
    let inputs = usize::try_from(number(0)).ok().filter(|&inputs| inputs <= Net::MAX_INPUTS)?;
    let width = usize::try_from(number(1)).ok().filter(|width| Net::WIDTHS.contains(width))?;
    let phases = std::array::from_fn(|phase| Phase {
        scale: number(2 + 3 * phase),
        bias: number(3 + 3 * phase).clamp(-ESTIMATE, ESTIMATE),
        sigmoid_scale: number(4 + 3 * phase).clamp(1, ESTIMATE),
    });
    let weights: Vec<i16> = weights.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    let (hidden, output) = weights.split_at_checked((inputs + 1) * width)?;
    (output.len() == 2 * Net::PHASES * width).then(|| Net::new(width, hidden, output, phases))
}
