//! A trained opponent, and its file: a network's file, with the margins and the ladder as lines of its note.

use crate::net::Net;
use crate::player::{Ladder, Level};
use crate::{Game, Guide, Margins, ParseError, phrase};

const MARGINS: &str = "margins:";
const LADDER: &str = "ladder:";
const INPUTS: &str = "inputs:";

/// What [`train`](super::train) makes. [`Opponent::with_training`](crate::player::Opponent::with_training) plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trained {
    /// The evaluation.
    pub net: Net,
    /// The search's margins, if pruning pays.
    pub margins: Option<Margins>,
    /// The levels. A plain network's file has none.
    pub ladder: Option<Ladder>,
    /// Those of the guide. The network itself rounds them up to whole words.
    pub(crate) inputs: Option<usize>,
}

impl From<Net> for Trained {
    fn from(net: Net) -> Self {
        Self { net, margins: None, ladder: None, inputs: None }
    }
}

impl Trained {
    /// Writes it for the named game. `note` says how it was made.
    pub fn to_bytes(&self, game: &str, note: &str) -> Vec<u8> {
        let mut lines = vec![note.replace(['\n', '\r'], " ").replace(':', ";")];
        if let Some(mut margins) = self.margins {
            lines.push(
                margins
                    .named()
                    .iter()
                    .fold(MARGINS.to_owned(), |line, (name, value)| format!("{line} {name}={value}")),
            );
        }
        if let Some(ladder) = self.ladder {
            let rungs = (1..=10).map(|level| ladder.rung(Level::new(level.into())));
            lines.push(
                rungs.fold(LADDER.to_owned(), |line, (nodes, noise)| format!("{line} {nodes}/{noise}")),
            );
        }
        lines.extend(self.inputs.map(|inputs| format!("{INPUTS} {inputs}")));
        self.net.to_bytes(game, &lines.join("\n"))
    }

    /// Reads the file of a trained opponent, or of any network, for the named game and its guide.
    pub fn parse<G: Game, H: Guide<G>>(game: &str, _guide: &H, bytes: &[u8]) -> Result<Self, ParseError> {
        Self::parse_for::<G, H>(game, bytes)
    }

    /// The same, before there is a guide.
    #[doc(hidden)]
    pub fn parse_for<G: Game, H: Guide<G>>(game: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        let trained = Self::from_file(Net::parse(game, H::INPUTS, bytes)?, bytes)?;
        trained.check::<G, H>().map(|()| trained)
    }

    /// Refuses a guide with another number of inputs or features than it was trained for.
    pub(crate) fn check<G: Game, H: Guide<G>>(&self) -> Result<(), ParseError> {
        self.net.check_features::<G, H>()?;
        let Some(flat) = self.net.flat() else { return Ok(()) };
        let own = H::INPUTS;
        let stated = self.inputs.filter(|&inputs| inputs != own);
        match stated.or((!flat.fits(own, H::HAS_SUMMARY)).then_some(flat.inputs)) {
            Some(inputs) => Err(phrase!("net-inputs", inputs, own).into()),
            None => Ok(()),
        }
    }

    /// A network that has been read, with what its file says beside it.
    fn from_file(net: Net, bytes: &[u8]) -> Result<Self, ParseError> {
        let mut trained = Self::from(net);
        let damaged = |name| ParseError::from(phrase!("bad-trained-line", name));
        for line in Net::note(bytes).lines().skip(1) {
            if let Some(text) = line.strip_prefix(MARGINS) {
                trained.margins = Some(read_margins(text).ok_or_else(|| damaged(MARGINS))?);
            } else if let Some(text) = line.strip_prefix(LADDER) {
                trained.ladder = Some(read_ladder(text).ok_or_else(|| damaged(LADDER))?);
            } else if let Some(text) = line.strip_prefix(INPUTS) {
                trained.inputs = Some(text.trim().parse().map_err(|_| damaged(INPUTS))?);
            }
        }
        Ok(trained)
    }
}

/// A margin that this release does not know is passed over.
fn read_margins(text: &str) -> Option<Margins> {
    let mut margins = Margins::around(100);
    for word in text.split_whitespace() {
        let (name, value) = word.split_once('=')?;
        let value = value.parse().ok().filter(|value| (0..=Margins::LARGEST).contains(value))?;
        margins.named().into_iter().filter(|(own, _)| *own == name).for_each(|(_, margin)| *margin = value);
    }
    Some(margins)
}

fn read_ladder(text: &str) -> Option<Ladder> {
    let rung = |word: &str| {
        let (nodes, noise) = word.split_once('/')?;
        Some((nodes.parse().ok()?, noise.parse::<u16>().ok()?.into()))
    };
    Some(Ladder::measured(text.split_whitespace().map(rung).collect::<Option<Vec<_>>>()?.try_into().ok()?))
}
