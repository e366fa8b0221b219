//! Positions and moves as text: our own form, and those of 9qum, PlayOK and PlayStrategy.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Phrase, Seat, Viewpoint, messages_in};

use super::rules::{NO_PIT, Pit, Position, Sowing, hand};

impl<const PITS: usize> Notation for Sowing<PITS> {
    fn parse_position(&self, text: &str) -> Result<Position<PITS>, ParseError> {
        let tidy = |text: String, mark: &str| text.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
        let text = [",", "/"].into_iter().fold(text.replace(['–', '—'], "-"), tidy);
        let fields: Vec<&str> = text.split_whitespace().collect();
        let setup = match fields[..] {
            [rows, white, black, white_tuzdyk, black_tuzdyk, mover] => Setup {
                rows: parse_rows(rows)?,
                kazans: [parse_kazan(white, 0)?, parse_kazan(black, 1)?],
                tuzdyks: [parse_tuzdyk(white_tuzdyk, 0)?, parse_tuzdyk(black_tuzdyk, 1)?],
                mover: parse_mover(mover, [["w", "0"], ["b", "1"]])?,
            },
            [rows, white, black, mover, _] if rows.contains('S') => {
                play_strategy(rows, [white, black], mover)?
            }
            _ => {
                return Err(phrase!(
                    "field-count",
                    example = self.position_text(&self.start()),
                    count = fields.len()
                )
                .into());
            }
        };
        setup.validate()
    }

    fn position_text(&self, position: &Position<PITS>) -> String {
        let [white, black] = [Seat(0), Seat(1)].map(|seat| {
            let row = position.row(seat).map(|stones| stones.to_string()).join(",");
            (row, position.kazan(seat), position.tuzdyk(seat).map_or("-".to_owned(), |pit| pit.to_string()))
        });
        let mover = ["w", "b"][usize::from(position.mover)];
        format!("{}/{} {} {} {} {} {mover}", white.0, black.0, white.1, black.1, white.2, black.2)
    }

    fn move_text(&self, position: &Position<PITS>, pit: Pit) -> String {
        let mark = if position.landing(usize::from(pit.0)).makes_tuzdyk() { "x" } else { "" };
        format!("{}{}{mark}", pit.number(), last_pit(position, pit))
    }

    /// The first digit is the move. Whatever else is written is checked: the last pit, the mark of a new
    /// tuzdyk, and the kazan's total in brackets.
    fn parse_move(&self, position: &Position<PITS>, text: &str) -> Result<Pit, ParseError> {
        let written = Written::parse(text.trim(), position).ok_or_else(|| phrase!("not-a-move"))?;
        let from = written.from;
        let pit = Pit(from.wrapping_sub(1));
        let wrong = |cause: Phrase| Err(cause.into());
        match position.row(Seat(position.mover)).get(usize::from(pit.0)) {
            None => return wrong(phrase!("no-such-pit", from)),
            Some(0) if position.tuzdyks[1] == pit.0 => {
                return wrong(phrase!("pit-is-tuzdyk", from));
            }
            Some(0) => return wrong(phrase!("empty-pit", from)),
            Some(_) => {}
        }
        let last = last_pit(position, pit);
        if let Some(to) = written.to.filter(|&to| to != last) {
            return wrong(phrase!("lands-elsewhere", from, last, to));
        }
        if written.tuzdyk && !position.landing(usize::from(pit.0)).makes_tuzdyk() {
            return wrong(phrase!("makes-no-tuzdyk"));
        }
        let mut after = *position;
        self.play(&mut after, pit);
        match written.kazan {
            Some(stated) if stated != u32::from(after.kazans[1]) => {
                wrong(phrase!("other-kazan", count = after.kazans[1], stated))
            }
            _ => Ok(pit),
        }
    }

    fn next_seat(&self, position: &Position<PITS>) -> Option<Seat> {
        Some(Seat(position.mover))
    }

    fn draw(&self, position: &Position<PITS>, viewpoint: &Viewpoint<Pit>) -> Diagram {
        super::diagram::draw(position, viewpoint)
    }

    fn counts(&self, position: &Position<PITS>) -> Vec<(&'static str, Vec<i32>)> {
        vec![(
            "waiting-moves",
            [0, 1].map(|seat| super::ending::waiting_moves(position, Seat(seat))).to_vec(),
        )]
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/togyz/messages", language)
    }
}

/// The number of the pit, in either row, in which a move's last stone lands.
fn last_pit<const PITS: usize>(position: &Position<PITS>, Pit(from): Pit) -> u8 {
    let from = usize::from(from);
    ((from + hand(usize::from(position.rows[0].to_le_bytes()[from]))) % PITS + 1) as u8
}

/// Whether a record's first move is one of togyzkumalak. PlayStrategy's start on rank 1 and never move up a file.
pub(super) fn looks_like_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', ..] | [b'a'..=b'i', b'1', b'a'..=b'i', b'1' | b'2'])
}

/// A move as it was written.
struct Written {
    from: u8,
    to: Option<u8>,
    tuzdyk: bool,
    kazan: Option<u32>,
}

impl Written {
    fn parse<const PITS: usize>(text: &str, position: &Position<PITS>) -> Option<Self> {
        // PlayStrategy names pits as squares: files from White's left, rank 1 White's row and rank 2 Black's.
        let square = |file: u8, rank: u8| {
            if rank == b'1' { file - b'a' + 1 } else { (PITS as u8).wrapping_sub(file - b'a') }
        };
        if let &[from @ b'a'..=b'i', home, to @ b'a'..=b'i', rank @ (b'1' | b'2')] = text.as_bytes() {
            let written =
                Self { from: square(from, home), to: Some(square(to, rank)), tuzdyk: false, kazan: None };
            return (home == b'1' + position.mover).then_some(written);
        }
        let (text, kazan) = match text.strip_suffix(')').and_then(|text| text.split_once('(')) {
            Some((text, total)) => (text, Some(total.parse().ok()?)),
            None => (text, None),
        };
        // Latin and Cyrillic letters, and the multiplication sign, all look like the mark.
        let digits = text.strip_suffix(['x', 'X', 'х', 'Х', '×']);
        let (from, to) = match *digits.unwrap_or(text).as_bytes() {
            [from @ b'0'..=b'9'] => (from, None),
            [from @ b'0'..=b'9', to @ b'0'..=b'9'] | [from @ b'0'..=b'9', b'-', to @ b'0'..=b'9'] => {
                (from, Some(to - b'0'))
            }
            _ => return None,
        };
        Some(Self { from: from - b'0', to, tuzdyk: digits.is_some(), kazan })
    }
}

/// A position as it was written, White's part first, before any check.
struct Setup {
    rows: [Vec<u8>; 2],
    kazans: [u8; 2],
    tuzdyks: [Option<u8>; 2],
    mover: u8,
}

/// The sides, as messages select by them.
const SIDES: [&str; 2] = ["white", "black"];

impl Setup {
    fn validate<const PITS: usize>(self) -> Result<Position<PITS>, ParseError> {
        let wrong = |cause: Phrase| Err(cause.into());
        for (side, row) in SIDES.iter().zip(&self.rows) {
            if row.len() != PITS {
                return wrong(phrase!("pit-count", side, count = row.len(), pits = PITS));
            }
        }
        let total: usize =
            self.rows.iter().flatten().chain(&self.kazans).map(|&stones| usize::from(stones)).sum();
        if total != Sowing::<PITS>::STONES {
            return wrong(phrase!("stone-count", total, stones = Sowing::<PITS>::STONES));
        }
        for (side, name) in SIDES.iter().enumerate() {
            match self.tuzdyks[side] {
                None => {}
                Some(_) if !Sowing::<PITS>::HAS_TUZDYK => return wrong(phrase!("no-tuzdyks")),
                Some(pit) if !(1..PITS).contains(&usize::from(pit)) => {
                    return wrong(phrase!("tuzdyk-pit", pit, side = name));
                }
                Some(pit) if self.tuzdyks[1 - side] == Some(pit) => {
                    return wrong(phrase!("same-tuzdyks", pit));
                }
                Some(pit) if self.rows[1 - side][usize::from(pit) - 1] > 0 => {
                    return wrong(phrase!("tuzdyk-not-empty", pit, side = name));
                }
                Some(_) => {}
            }
        }
        let sides = [usize::from(self.mover), usize::from(1 - self.mover)];
        Ok(Position {
            rows: sides.map(|side| {
                self.rows[side].iter().rev().fold(0, |row, &stones| row << 8 | u128::from(stones))
            }),
            kazans: sides.map(|side| self.kazans[side]),
            tuzdyks: sides.map(|side| self.tuzdyks[side].map_or(NO_PIT, |pit| pit - 1)),
            mover: self.mover,
            calm_plies: 0,
        })
    }
}

fn count(text: &str, place: impl Fn() -> Phrase) -> Result<u8, ParseError> {
    text.parse().map_err(|_| ParseError::from(phrase!("bad-stones", place = place(), text)))
}

fn parse_kazan(text: &str, side: usize) -> Result<u8, ParseError> {
    count(text, || phrase!("kazan", side = SIDES[side]))
}

fn two_rows(text: &str) -> Result<[&str; 2], ParseError> {
    let rows: Vec<&str> = text.split('/').collect();
    rows.try_into().map_err(|_| ParseError::from(phrase!("not-two-rows")))
}

fn parse_rows(text: &str) -> Result<[Vec<u8>; 2], ParseError> {
    let rows = two_rows(text)?;
    let row = |side: usize| {
        let pit = |(text, number): (_, usize)| count(text, || phrase!("pit", side = SIDES[side], number));
        rows[side].split(',').zip(1..).map(pit).collect::<Result<_, _>>()
    };
    Ok([row(0)?, row(1)?])
}

fn parse_tuzdyk(text: &str, side: usize) -> Result<Option<u8>, ParseError> {
    let wrong = |_| ParseError::from(phrase!("bad-tuzdyk", text, side = SIDES[side]));
    (text != "-").then(|| text.parse().map_err(wrong)).transpose()
}

fn parse_mover(text: &str, names: [[&str; 2]; 2]) -> Result<u8, ParseError> {
    let mover = names.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(text)));
    let wrong = || ParseError::from(phrase!("bad-mover", text, white = names[0][0], black = names[1][0]));
    mover.map(|mover| mover as u8).ok_or_else(wrong)
}

/// PlayStrategy gives Black's row first, from pit 9 down. `12S` is twelve stones, `t` a tuzdyk, and a bare
/// number a run of empty pits.
fn play_strategy(rows: &str, kazans: [&str; 2], mover: &str) -> Result<Setup, ParseError> {
    let mut setup = Setup {
        rows: Default::default(),
        kazans: [parse_kazan(kazans[0], 0)?, parse_kazan(kazans[1], 1)?],
        tuzdyks: [None; 2],
        mover: parse_mover(mover, [["S", "w"], ["N", "b"]])?,
    };
    for (side, text) in [1, 0].into_iter().zip(two_rows(rows)?) {
        let (place, row) = (|| phrase!("some-pit", side = SIDES[side]), &mut setup.rows[side]);
        let mut pits: Vec<&str> = text.split(',').collect();
        if side == 1 {
            pits.reverse();
        }
        for pit in pits {
            match pit.strip_suffix('S') {
                Some(stones) => row.push(count(stones, place)?),
                None if pit == "t" && setup.tuzdyks[1 - side].is_none() => {
                    row.push(0);
                    setup.tuzdyks[1 - side] = Some(row.len() as u8);
                }
                None => row.resize(row.len() + usize::from(count(pit, place)?), 0),
            }
        }
    }
    Ok(setup)
}
