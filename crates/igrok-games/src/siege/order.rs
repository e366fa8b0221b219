//! Orders, the moves of the game, and their words.

use std::fmt;

use igrok::{ParseError, Phrase, ToPhrase};

use super::{Hex, Position, Target, UnitKind, Weapon};

/// One small decision, or a roll of the die. A count of `squads` is 1 for a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Order {
    /// `heavy@0711`, `infantry@0807/3`: the defender sets a unit up.
    Place { kind: UnitKind, hex: Hex, squads: u8 },
    /// `0821`: the cybertank enters a hex, and rams or overruns what is there.
    Step(Hex),
    /// `stay`: it spends a point to ram or overrun again.
    Stay,
    /// `leave`: it drives off the south edge.
    Leave,
    /// `0711-0714`, `0807-0808/1`: a defender moves. A vehicle that enters the cybertank's hex rams it.
    Move { from: Hex, to: Hex, squads: u8 },
    /// `0711=0712`: two defenders pass each other and change places. The lower hex comes first.
    Swap(Hex, Hex),
    /// `stop`: nothing more moves in this phase.
    Stop,
    /// `main>0711`, `ap>0807/3`: so many of the cybertank's weapons join the attack on a hex.
    Aim { weapon: Weapon, at: Hex, count: u8 },
    /// `0711>main`, `0807>treads/2`: a defender joins the attack on a part of the cybertank.
    Join { from: Hex, target: Target, squads: u8 },
    /// `fire`: the pending attack is made.
    Fire,
    /// `end`: nothing more fires in this phase, or the set-up is complete.
    End,
    /// `d1` to `d6`: the die.
    Roll(u8),
}

impl fmt::Display for Target {
    /// Writes a hex, a weapon's word or `treads`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit(hex) => hex.fmt(f),
            Self::Weapon(weapon) => f.write_str(weapon.name()),
            Self::Treads => f.write_str("treads"),
        }
    }
}

impl Target {
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        match Weapon::named(text) {
            Some(weapon) => Ok(Self::Weapon(weapon)),
            None if text == "treads" => Ok(Self::Treads),
            None if text.starts_with(|c: char| c.is_ascii_digit()) => text.parse().map(Self::Unit),
            None => Err(phrase!("not-a-part", text).into()),
        }
    }
}

impl Order {
    /// The order's word. A count is left out where it is one weapon, or all the squads that may act.
    pub(super) fn text(self, position: &Position) -> String {
        let (word, count, usual) = match self {
            Self::Place { kind, hex, squads } => (format!("{}@{hex}", kind.name()), squads, 1),
            Self::Move { from, to, squads } => (format!("{from}-{to}"), squads, ready(position, from)),
            Self::Aim { weapon, at, count } => (format!("{}>{at}", weapon.name()), count, 1),
            Self::Join { from, target, squads } => {
                (format!("{from}>{target}"), squads, ready(position, from))
            }
            Self::Step(hex) => return hex.to_string(),
            Self::Swap(first, second) => return format!("{first}={second}"),
            Self::Roll(roll) => return format!("d{roll}"),
            Self::Stay => return "stay".to_owned(),
            Self::Leave => return "leave".to_owned(),
            Self::Stop => return "stop".to_owned(),
            Self::Fire => return "fire".to_owned(),
            Self::End => return "end".to_owned(),
        };
        if count == usual { word } else { format!("{word}/{count}") }
    }

    /// Reads an order, which may not be legal.
    pub(super) fn parse(position: &Position, text: &str) -> Result<Self, ParseError> {
        let text = text.to_lowercase();
        let (word, count) = split_count(&text)?;
        if let Some((kind, hex)) = word.split_once('@') {
            let kind = UnitKind::named(kind).ok_or_else(|| {
                let kinds = UnitKind::ALL.map(UnitKind::name).join(", ");
                ParseError::from(phrase!("not-a-unit", kind, kinds))
            })?;
            return Ok(Self::Place { kind, hex: hex.parse()?, squads: count.unwrap_or(1) });
        }
        if let Some((from, to)) = word.split_once('-') {
            let from = from.parse()?;
            return Ok(Self::Move { from, to: to.parse()?, squads: count.unwrap_or(ready(position, from)) });
        }
        if let Some((firer, target)) = word.split_once('>') {
            if let Some(weapon) = Weapon::named(firer) {
                return Ok(Self::Aim { weapon, at: target.parse()?, count: count.unwrap_or(1) });
            }
            let from = firer.parse().map_err(|_| ParseError::from(phrase!("not-a-firer", firer)))?;
            let squads = count.unwrap_or(ready(position, from));
            return Ok(Self::Join { from, target: Target::parse(target)?, squads });
        }
        if let Some((first, second)) = text.split_once('=') {
            let (first, second): (Hex, Hex) = (first.parse()?, second.parse()?);
            return Ok(Self::Swap(first.min(second), first.max(second)));
        }
        match text.as_bytes() {
            b"stay" => Ok(Self::Stay),
            b"leave" => Ok(Self::Leave),
            b"stop" => Ok(Self::Stop),
            b"fire" => Ok(Self::Fire),
            b"end" => Ok(Self::End),
            [b'd', roll @ b'0'..=b'9'] => Ok(Self::Roll(roll - b'0')),
            [b'0'..=b'9', ..] => text.parse().map(Self::Step),
            _ => Err(phrase!("not-an-order", forms = forms(position)).into()),
        }
    }
}

/// The forms of the orders that a position's phase takes.
pub(super) fn forms(position: &Position) -> Phrase {
    use super::Phase::{Dash, Drive, Fire, Move, Setup, Volley};
    match (position.phase, position.target) {
        _ if position.rolling => phrase!("forms-roll"),
        (Setup, _) => phrase!("forms-setup"),
        (Drive, _) if position.tank.hex.is_none() => phrase!("forms-entry"),
        (Drive, _) => phrase!("forms-drive"),
        (Fire, None) => phrase!("forms-fire"),
        (Fire, Some(_)) => phrase!("forms-fire-aimed"),
        (Move, _) => phrase!("forms-move"),
        (Volley, None) => phrase!("forms-volley"),
        (Volley, Some(Target::Treads)) => "fire".to_phrase(),
        (Volley, Some(_)) => phrase!("forms-volley-aimed"),
        (Dash, _) => phrase!("forms-dash"),
    }
}

/// Splits `/COUNT` off a word.
pub(super) fn split_count(text: &str) -> Result<(&str, Option<u8>), ParseError> {
    let Some((word, count)) = text.split_once('/') else { return Ok((text, None)) };
    match count.parse() {
        Ok(count @ 1..) => Ok((word, Some(count))),
        _ => Err(phrase!("not-a-count", count).into()),
    }
}

fn ready(position: &Position, hex: Hex) -> u8 {
    position.unit_at(hex).map_or(1, |unit| unit.ready().max(1))
}
