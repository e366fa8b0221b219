//! A network as a file: a line of text with the body's length and checksum, then the body.
//!
//! The body is a note on how the network was made, ended by a zero byte. Then come, little-endian: in 32 bits,
//! the inputs, the width, and each phase's scale, bias and odds; in 16 bits, the hidden and output weights. The inputs
//! count a summary's, which come last.
//!
//! That is version 1, which a flat network with no policy keeps. In version 2 a number after the note says which parts
//! there are. Sites have their features in place of the inputs, and their rows before the other weights. A policy comes
//! last: its features and its width, then its rows and its output weights.

use super::flat::FlatNet;
use super::policy::{self, Policy};
use super::simd::{Lanes, pack, unpack};
use super::sites::{self, SiteNet};
use super::{Net, Phase, Value};
use crate::learn::header::Header;
use crate::score::ESTIMATE;
use crate::{ParseError, phrase};

const HEADER: Header = Header { magic: "igrok-net", version: 2, what: "a network" };

/// The bits of the number that names the parts.
const SITES: usize = 1;
const POLICY: usize = 2;

impl Net {
    /// Whether a file's first bytes are those of a network, whole or not.
    pub fn is_file(bytes: &[u8]) -> bool {
        !bytes.is_empty() && bytes.iter().zip(HEADER.magic.as_bytes()).all(|(byte, own)| byte == own)
    }

    /// Writes the network for the named game. `note` says how it was made.
    pub fn to_bytes(&self, game: &str, note: &str) -> Vec<u8> {
        let mut body = format!("{}\n\0", note.replace('\0', " ")).into_bytes();
        let mut write = |sizes: &[usize], phases: &[Phase], layers: &[&[Lanes]]| {
            let phases = phases.iter().flat_map(|phase| [phase.scale, phase.bias, phase.sigmoid_scale]);
            body.extend(sizes.iter().map(|&size| size as i32).chain(phases).flat_map(i32::to_le_bytes));
            body.extend(layers.iter().flat_map(|layer| unpack(layer)).flat_map(i16::to_le_bytes));
        };
        let parts = usize::from(self.has_sites()) * SITES + usize::from(self.policy.is_some()) * POLICY;
        if parts != 0 {
            write(&[parts], &[], &[]);
        }
        match &self.value {
            Value::Flat(net) => write(&[net.inputs, self.width()], &net.phases, &[&net.hidden, &net.output]),
            Value::Sites(net) => {
                write(&[net.features(), self.width()], &net.phases, &[&net.rows(), &net.hidden, &net.output])
            }
        }
        if let Some(policy) = &self.policy {
            write(&[policy.features(), policy::WIDTH], &[], &[&policy.rows, &policy.output]);
        }
        let header = Header { version: if parts == 0 { 1 } else { HEADER.version }, ..HEADER };
        let first = header.write(game, &format!("{:08x} {}\n", crc32fast::hash(&body), body.len()));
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
        let version = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).nth(1);
        let net = from_body(body, version == Some(b"2")).ok_or_else(|| phrase!("net-layers"))?;
        let own = inputs.min(Self::MAX_INPUTS).next_multiple_of(64);
        if let Some(flat) = net.flat().filter(|flat| !flat.fits(own, true)) {
            return Err(phrase!("net-inputs", inputs = flat.inputs, own).into());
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

/// What is left of a body to read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<i32> {
        self.0.split_off(..4)?.try_into().ok().map(i32::from_le_bytes)
    }

    fn size(&mut self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        usize::try_from(self.number()?).ok().filter(|&size| fits(size))
    }

    fn phases(&mut self) -> Option<[Phase; Net::PHASES]> {
        let mut phase = || {
            Some(Phase {
                scale: self.number()?,
                bias: self.number()?.clamp(-ESTIMATE, ESTIMATE),
                sigmoid_scale: self.number()?.clamp(1, ESTIMATE),
            })
        };
        (0..Net::PHASES).map(|_| phase()).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn weights(&mut self, count: usize) -> Option<Vec<i16>> {
        Some(self.0.split_off(..2 * count)?.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect())
    }

    /// A row of so many weights for each feature.
    fn rows(&mut self, features: usize, width: usize) -> Option<Vec<Lanes>> {
        let weights = self.weights(features * width)?;
        weights.get(..2 * width)?.iter().all(|&weight| weight == 0).then(|| pack(&weights))
    }

    fn flat(&mut self) -> Option<Value> {
        let inputs = self.size(|inputs| inputs <= Net::MAX_INPUTS)?;
        let (width, phases) = (self.size(|width| Net::WIDTHS.contains(&width))?, self.phases()?);
        let (hidden, output) = (self.weights((inputs + 1) * width)?, self.weights(2 * Net::PHASES * width)?);
        Some(Value::Flat(FlatNet::new(width, &hidden, &output, phases).into()))
    }

    fn sites(&mut self) -> Option<Value> {
        let (features, width) = (self.size(are_pairs)?, self.size(|width| width == sites::WIDTH)?);
        let (phases, rows) = (self.phases()?, self.rows(features, width)?);
        let (hidden, output) =
            (self.weights(SiteNet::HIDDEN_WEIGHTS)?, self.weights(SiteNet::OUTPUT_WEIGHTS)?);
        Some(Value::Sites(SiteNet::new(&rows, pack(&hidden), pack(&output), phases).into()))
    }

    fn policy(&mut self) -> Option<Policy> {
        let (features, width) = (self.size(are_pairs)?, self.size(|width| width == policy::WIDTH)?);
        Some(Policy {
            rows: self.rows(features, width)?,
            output: pack(&self.weights(Policy::OUTPUT_WEIGHTS)?),
        })
    }
}

fn are_pairs(features: usize) -> bool {
    features <= 1 << 16 && features.is_multiple_of(2)
}

fn from_body(body: &[u8], has_parts: bool) -> Option<Net> {
    let mut reader = Reader(&body[body.iter().position(|&byte| byte == 0)? + 1..]);
    let parts = if has_parts { reader.size(|parts| parts <= SITES | POLICY)? } else { 0 };
    let value = if parts & SITES == 0 { reader.flat() } else { reader.sites() }?;
    let policy = if parts & POLICY == 0 { None } else { Some(reader.policy()?.into()) };
    reader.0.is_empty().then_some(Net { value, policy })
}
