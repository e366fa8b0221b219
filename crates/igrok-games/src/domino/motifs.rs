//! What a tile is sure to do, whatever the unseen hands hold. Worths are in hundredths of a pip.

use igrok::Seat;
use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::position::{Move, Position};
use super::settings::Domino;
use super::tile::{Tile, Tiles};

pub(super) struct DominoMotifs;

impl Motifs<Domino> for DominoMotifs {
    fn effects(&self, line: Variation<'_, Domino>) -> Vec<Motif> {
        let Some(laid) = Laying::of(&line.states[0], line.moves[0]) else { return Vec::new() };
        laid.facts().into_iter().chain(laid.aims()).map(|fact| laid.motif(fact)).collect()
    }

    fn drawbacks(&self, played: Variation<'_, Domino>, better: Variation<'_, Domino>) -> Vec<Motif> {
        let [own, other] = [played, better].map(|line| Laying::of(&line.states[0], line.moves[0]));
        let Some((own, other)) = own.zip(other) else { return Vec::new() };
        let is_new = |(name, ..): &Fact| other.harms().iter().all(|(shared, ..)| shared != name);
        own.harms().into_iter().filter(is_new).map(|fact| own.motif(fact)).collect()
    }
}

/// A motif's name, its worth, and the values of its message.
pub(super) type Fact = (&'static str, i32, Vec<(&'static str, Figure)>);

fn figure(name: &'static str, number: u8) -> (&'static str, Figure) {
    (name, Figure::number(number))
}

/// A tile as its owner sees it go down.
pub(super) struct Laying<'a> {
    before: &'a Position,
    after: Position,
    tile: Tile,
    /// The number that it covers, and the one that it shows.
    from: Option<u8>,
    to: u8,
    seat: Seat,
}

impl<'a> Laying<'a> {
    pub(super) fn of(before: &'a Position, mv: Move) -> Option<Self> {
        let (tile, mut after) = (mv.tile().filter(|_| !matches!(mv, Move::Deal(_)))?, *before);
        after.follow(mv);
        let (from, to) =
            if let Move::Lay { from, to } = mv { (Some(from), to) } else { (None, tile.numbers()[1]) };
        Some(Self { before, after, tile, from, to, seat: Seat(before.mover) })
    }

    fn ends_hand(&self) -> bool {
        self.after.mover == self.before.mover
    }

    /// A fact is about the number that it names, or else about the tile.
    fn motif(&self, (name, worth, figures): Fact) -> Motif {
        let place = match figures.iter().find(|(name, _)| *name == "number") {
            Some((_, Figure::Number(number))) => number.to_string(),
            _ => self.tile.to_string(),
        };
        let motif = Motif::new(name, worth).with("pips", Figure::number(self.tile.pips())).place(place);
        figures.into_iter().fold(motif, |motif, (name, figure)| motif.with(name, figure))
    }

    fn hand(&self) -> Tiles {
        self.after.hand(self.seat)
    }

    /// The seat so many turns on, if it has passed on a number.
    fn lacks(&self, turns: u8, number: u8) -> Option<u8> {
        let seat = (self.seat.0 + turns) % 4;
        (self.before.voids[usize::from(seat)] >> number & 1 != 0).then_some(seat)
    }

    /// Whether the mover holds every tile of a number that is still to be played.
    fn owns(&self, position: &Position, number: u8) -> bool {
        let left = Tiles::suit(number) - position.played;
        !left.is_empty() && (left - position.hand(self.seat)).is_empty()
    }

    /// What anyone at the table could check.
    pub(super) fn facts(&self) -> Vec<Fact> {
        let (next, mut facts) = (&self.after, Vec::new());
        if self.ends_hand() {
            return facts;
        }
        if (next.possible(next.mover.into()) & next.fitting()).is_empty() {
            facts.push(("forces-pass", 1_500, vec![figure("seat", next.mover)]));
        }
        match (next.ends.into_iter().find(|&end| self.owns(next, end)), self.hand().tally().of(self.to)) {
            (Some(end), _) => facts.push(("own-end", 1_400, vec![figure("number", end)])),
            (None, more @ 2..) => {
                facts.push(("long-suit", 700, vec![figure("number", self.to), figure("more", more)]))
            }
            _ => {}
        }
        facts.extend(self.tile.is_double().then(|| ("sheds-double", 800, Vec::new())));
        facts
    }

    /// What it does for the team, by what the others have shown.
    fn aims(&self) -> Vec<Fact> {
        if self.ends_hand() {
            return vec![(
                if self.after.count(self.seat) == 0 { "goes-out" } else { "fish" },
                3_000,
                Vec::new(),
            )];
        }
        let showed = |turns: u8, number: u8| {
            let seat = (self.seat.0 + turns) % 4;
            let figures = vec![figure("seat", seat), figure("number", number)];
            (self.before.exposed[usize::from(seat)] >> number & 1 != 0 && !self.tile.is_double())
                .then_some(figures)
        };
        let shuts = self.lacks(1, self.to).map(|seat| vec![figure("seat", seat), figure("number", self.to)]);
        let covers = self.from.and_then(|from| showed(3, from).or_else(|| showed(1, from)));
        let found = [
            shuts.map(|figures| ("shuts-out", 900, figures)),
            showed(2, self.to).map(|figures| ("partners-suit", 600, figures)),
            covers.map(|figures| ("covers-suit", 500, figures)),
            (self.tile.pips() >= 9).then(|| ("sheds-pips", 400, Vec::new())),
        ];
        found.into_iter().flatten().collect()
    }

    fn harms(&self) -> Vec<Fact> {
        if self.ends_hand() {
            return Vec::from_iter((self.after.count(self.seat) > 0).then(|| ("fish", 1_500, Vec::new())));
        }
        let given_up =
            self.from.filter(|&from| self.owns(self.before, from) && !self.after.ends.contains(&from));
        let released = self.from.filter(|&from| from != self.to && self.lacks(1, self.to).is_none());
        let released = released
            .and_then(|from| Some(vec![figure("seat", self.lacks(1, from)?), figure("number", from)]));
        let starves =
            self.lacks(2, self.to).map(|seat| vec![figure("seat", seat), figure("number", self.to)]);
        let is_stuck = !self.hand().is_empty() && (self.hand() & self.after.fitting()).is_empty();
        let found = [
            given_up.map(|number| ("gives-up-end", 1_200, vec![figure("number", number)])),
            released.map(|figures| ("releases", 900, figures)),
            starves.map(|figures| ("starves-partner", 800, figures)),
            is_stuck.then(|| ("no-follow-up", 600, Vec::new())),
        ];
        found.into_iter().flatten().collect()
    }
}
