//! The shapes that players of five in a row have names for.

use igrok::Game;
use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::opening::Stage;
use super::point::{Colour, DIRECTIONS, Move};
use super::rules::{Gomoku, Position, Victory};
use super::shape::{self, Shape};

type Line<'a> = Variation<'a, Gomoku>;

/// A blow that comes later than this ply says less than what the first move makes.
const SOON: usize = 4;
/// What comes later than this is too far from a move to be blamed on it.
const FARTHEST: usize = 8;

pub(super) struct GomokuMotifs;

impl Motifs<Gomoku> for GomokuMotifs {
    /// The blow that cannot be met, and what the first move makes.
    fn tactics(&self, line: Line<'_>) -> Vec<Motif> {
        let made = |ply: usize| Stone::at(line, ply, false).and_then(|stone| Some((stone.made()?, stone)));
        let blows = (0..line.moves.len()).step_by(2).filter_map(|ply| Some((ply, made(ply)?)));
        let blows: Vec<_> = blows.filter(|(_, (made, _))| made.is_decisive()).collect();
        // An open four or a five only ends what a fork has begun.
        let fork = blows.iter().rfind(|(_, (made, _))| !matches!(made, Made::Five | Made::OpenFour));
        let blow = fork.or(blows.first());
        let mut found = Vec::from_iter(blow.map(|(ply, (made, stone))| {
            stone.motif(*made, if *ply <= SOON { 900 } else { 400 }).at(*ply).shown_in(ply + 1)
        }));
        if blow.is_none_or(|(ply, _)| *ply > 0) {
            let is_won = line.states[line.moves.len()].won.is_some();
            found.extend(made(0).map(|(made, stone)| match (made, stone.motif(made, 500).shown_in(1)) {
                (Made::Four, motif) if is_won => motif.worded("winning-four"),
                (Made::OpenThree, motif) if is_won => motif.worded("winning-three"),
                (_, motif) => motif,
            }));
        }
        found
    }

    fn effects(&self, line: Line<'_>) -> Vec<Motif> {
        let Some((own, other)) = Stone::at(line, 0, false).zip(Stone::at(line, 0, true)) else {
            return Vec::from_iter(choice(line));
        };
        // A four is worth more than its threat of five, which says the same less plainly.
        let worth = |made| match made {
            Made::OpenThree => 480,
            Made::Four => 510,
            _ => 800,
        };
        let made = own.made().map(|made| own.motif(made, worth(made)));
        // One end of an open four is no block.
        let (stones, shapes) = (&line.states[1].stones, line.game.shapes);
        let is_in_vain = stones.points(None).any(|point| stones.makes_five(shapes, point, other.colour));
        let other = (!is_in_vain).then_some(&other);
        if let Some(both) = other.filter(|_| made.is_none()).and_then(|other| own.two_ways(other)) {
            return vec![both];
        }
        let found = [
            made.or_else(|| own.building()),
            other.and_then(|other| other.block().or_else(|| other.contact())),
        ];
        found.into_iter().flatten().collect()
    }

    fn drawbacks(&self, played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
        let Some(stone) = Stone::at(played, 0, false) else { return Vec::new() };
        if let Some((_, foul)) = played.states[1].won.filter(|&(_, victory)| victory != Victory::Five) {
            let least = if foul == Victory::DoubleThree { shape::OPEN_THREE } else { shape::FOUR };
            let id = ["", "foul-overline", "foul-double-four", "foul-double-three"][foul as usize];
            return vec![stone.about("foul", 2_000, least).with("foul", Figure::Word(id))];
        }
        let found = wrong_block(played, better).or_else(|| match stone.made() {
            Some(Made::Four | Made::OpenThree) => wasted(played, better),
            _ => slack(played, better),
        });
        found.into_iter().chain(initiative(played, better)).collect()
    }
}

/// Stones on one line, as `h8-i8-j8`.
fn row<'a>(stones: impl IntoIterator<Item = &'a Move>) -> Figure {
    Figure::Text(stones.into_iter().map(Move::to_string).collect::<Vec<_>>().join("-"))
}

/// What a move of the opening decides, if it places no stone of the mover's.
fn choice(line: Line<'_>) -> Option<Motif> {
    let (before, after, mv) = (&line.states[0], &line.states[1], line.moves[0]);
    let motif = |phrase| Motif::new("opening-choice", 100).worded(phrase);
    let about = |phrase| motif(phrase).place(mv).with("point", Figure::text(mv));
    Some(match (mv, mv.offers()) {
        (Move::PASS, _) => return None,
        (Move::TWO, _) => motif("place-two"),
        (Move::SWAP, _) if Some(after.black) == line.game.turn(before).seat() => motif("take-black"),
        (Move::SWAP, _) => motif("take-white"),
        _ if before.stage == Stage::Picking => about("pick"),
        (_, None) => about("offer"),
        (_, Some(_)) if before.stage == Stage::Declaring => motif("number-of-offers"),
        (_, Some(_)) => motif("ten-offers"),
    })
}

/// A run of threes and fours that the opponent gets to play, and does not after the better move.
fn initiative(played: Line<'_>, better: Line<'_>) -> Option<Motif> {
    let run = |line: Line<'_>| {
        let forces = |&ply: &usize| Stone::at(line, ply, false).is_some_and(|stone| stone.made().is_some());
        let plies = (1..line.moves.len().min(FARTHEST)).step_by(2);
        // It may start with one stone that builds.
        plies.skip_while(|ply| *ply == 1 && !forces(ply)).take_while(forces).collect::<Vec<_>>()
    };
    let plies = Some(run(played)).filter(|plies| plies.len() >= 2 && plies.len() > run(better).len())?;
    let points = plies.iter().map(|&ply| played.moves[ply]);
    let motif = Motif::new("initiative", 330)
        .with("points", Figure::List(points.clone().map(Figure::text).collect()));
    Some(
        motif
            .place(played.moves[0])
            .places(points)
            .with("point", Figure::text(better.moves[0]))
            .shown_in(plies[plies.len() - 1] + 1),
    )
}

/// A stone that blocks the same open three as the better one, on the wrong point.
fn wrong_block(played: Line<'_>, better: Line<'_>) -> Option<Motif> {
    let (own, other) = Stone::at(played, 0, true).zip(Stone::at(better, 0, true))?;
    let blocks_both = |&line: &usize| {
        let is_three = |stone: &Stone<'_>| (shape::FOUR..shape::FIVE).contains(&stone.shapes[line]);
        let stones = other.company(line);
        own.shapes[line].max(other.shapes[line]) == shape::OPEN_FOUR
            && is_three(&own)
            && is_three(&other)
            && own.company(line).iter().filter(|own| stones.contains(own)).count() >= 3
    };
    let stones = own.company((0..4).find(blocks_both)?);
    let three: Vec<Move> = stones.into_iter().filter(|&stone| stone != own.point).collect();
    let motif = Motif::new("wrong-block", 350).with("stones", row(&three));
    Some(motif.with("point", Figure::text(other.point)).places([own.point, other.point]).places(three))
}

/// A four or a three that is spent, where the better move keeps it in hand.
fn wasted(played: Line<'_>, better: Line<'_>) -> Option<Motif> {
    let (stone, instead) = (Stone::at(played, 0, false)?, Stone::at(better, 0, false)?.made());
    let (name, worth, least) = match (stone.made()?, instead) {
        (Made::Four, None | Some(Made::OpenThree)) => ("wasted-four", 340, shape::FOUR),
        (Made::OpenThree, None) => ("wasted-three", 120, shape::OPEN_THREE),
        _ => return None,
    };
    let is_forced = Stone::at(played, 0, true)?.count(shape::OPEN_FOUR) > 0;
    (!is_forced).then(|| stone.about(name, worth, least).shown_in(2))
}

/// A stone that does less than the better one: on fewer lines, its own and the enemy's together.
fn slack(played: Line<'_>, better: Line<'_>) -> Option<Motif> {
    let work = |line| {
        let [own, other] = [false, true].map(|is_other| Stone::at(line, 0, is_other));
        own.zip(other).map(|(own, other)| (own.count(shape::OPEN_TWO), other.count(shape::OPEN_TWO)))
    };
    let ((builds, cuts), (would_build, would_cut)) = work(played).zip(work(better))?;
    let (phrase, worth) = match builds + cuts {
        0 => (if would_build > 0 { "idle" } else { "idle-beside" }, 60),
        _ => ("fewer-lines", 15),
    };
    let stone = Stone::at(better, 0, would_build == 0)?;
    let two = stone.company(stone.shapes.iter().position(|&shape| shape >= shape::OPEN_TWO)?);
    let counts = [("builds", builds + cuts), ("more", would_build + would_cut)];
    let motif = Motif::new("slack-move", worth).worded(phrase).with("point", Figure::text(better.moves[0]));
    let motif =
        counts.into_iter().fold(motif, |motif, (name, count)| motif.with(name, Figure::number(count)));
    (builds + cuts < would_build + would_cut)
        .then(|| motif.with("row", row(&two)).places([played.moves[0], better.moves[0]]))
}

/// What a stone makes on all its lines together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Made {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    /// A four that Black could block only by a foul on this point.
    FoulTrap(Move),
    DoubleThree,
    Four,
    OpenThree,
}

impl Made {
    fn is_decisive(self) -> bool {
        !matches!(self, Self::Four | Self::OpenThree)
    }
}

/// A stone of some colour on an empty point.
struct Stone<'a> {
    game: &'a Gomoku,
    position: &'a Position,
    point: Move,
    colour: Colour,
    shapes: [Shape; 4],
}

impl<'a> Stone<'a> {
    /// The stone played at a ply, or one of the other colour on its point. An offer is no stone yet, and a pick is not the mover's.
    fn at(line: Line<'a>, ply: usize, is_other: bool) -> Option<Self> {
        let (game, position, point) = (line.game, &line.states[ply], line.moves[ply]);
        let colour = if is_other { position.colour.other() } else { position.colour };
        point.point().filter(|_| !position.is_offering() && position.stage != Stage::Picking)?;
        let shapes = std::array::from_fn(|line| game.shapes.get(position.stones.window(point, line), colour));
        Some(Self { game, position, point, colour, shapes })
    }

    /// On how many lines it makes this shape or a better one.
    fn count(&self, least: Shape) -> usize {
        self.shapes.iter().filter(|shape| (least..=shape::FIVE).contains(shape)).count()
    }

    fn is_foul(&self) -> bool {
        self.game.restricts(self.colour) && self.position.stones.foul(self.game.shapes, self.point).is_some()
    }

    fn made(&self) -> Option<Made> {
        let (fours, threes) =
            (self.count(shape::FOUR), self.count(shape::OPEN_THREE) - self.count(shape::FOUR));
        Some(match (fours, threes) {
            _ if self.count(shape::FIVE) > 0 => Made::Five,
            _ if self.is_foul() => return None,
            (2.., _) => Made::DoubleFour,
            // Two fours on one line are not a straight four.
            _ if self.count(shape::OPEN_FOUR) > 0 && self.longest_run() < 4 => Made::DoubleFour,
            _ if self.count(shape::OPEN_FOUR) > 0 => Made::OpenFour,
            (1, 1..) => Made::FourThree,
            (1, 0) => self.foul_block().map_or(Made::Four, Made::FoulTrap),
            (0, 2..) if !self.game.restricts(self.colour) => Made::DoubleThree,
            (0, 1..) => Made::OpenThree,
            (0, 0) => return None,
        })
    }

    fn longest_run(&self) -> usize {
        let lines = (0..4).filter(|&line| self.shapes[line] >= shape::FOUR);
        lines.map(|line| self.position.stones.window(self.point, line).run(self.colour)).max().unwrap_or(0)
    }

    /// The point that would stop this four, if it is a foul for Black.
    fn foul_block(&self) -> Option<Move> {
        let line = self.shapes.iter().position(|&shape| shape == shape::FOUR)?;
        let mut stones = Some(self.position.stones).filter(|_| self.game.restricts(self.colour.other()))?;
        stones.put(self.point, self.colour);
        let mut empties =
            stones.window(self.point, line).empties(4).map(|steps| self.point.step(line, steps));
        let block = empties.find(|&point| stones.makes_five(self.game.shapes, point, self.colour))?;
        stones.foul(self.game.shapes, block).map(|_| block)
    }

    /// The point so many steps along a line, if it is on the board.
    fn along(&self, line: usize, steps: i32) -> Option<Move> {
        let (dx, dy) = DIRECTIONS[line];
        let shift = |at: usize, by: i32| {
            at.checked_add_signed((by * steps) as isize).filter(|&at| at < self.game.size)
        };
        Move::at(shift(self.point.x(), dx)?, shift(self.point.y(), dy)?)
    }

    /// The stones of its colour, itself among them, in the best-filled stretch of five along a line.
    fn company(&self, line: usize) -> Vec<Move> {
        let stretch = |first: i32| {
            let points: Vec<Move> =
                (first..first + 5).map(|steps| self.along(line, steps)).collect::<Option<_>>()?;
            let is_open = points.iter().all(|&point| self.position.stone(point) != Some(self.colour.other()));
            let is_own = |&point: &Move| point == self.point || self.position.stone(point).is_some();
            is_open.then(|| points.into_iter().filter(is_own).collect::<Vec<_>>())
        };
        let span = |stones: &Vec<Move>| stones[stones.len() - 1].0 - stones[0].0;
        (-4..=0)
            .filter_map(stretch)
            .max_by_key(|stones| (stones.len(), u16::MAX - span(stones)))
            .unwrap_or_default()
    }

    /// A motif about its lines of at least some shape, the strongest first.
    fn about(&self, name: &'static str, worth: i32, least: Shape) -> Motif {
        let mut lines: Vec<usize> = (0..4).filter(|&line| self.shapes[line] >= least).collect();
        lines.sort_by_key(|&line| std::cmp::Reverse(self.shapes[line]));
        let rows: Vec<Vec<Move>> = lines.into_iter().take(2).map(|line| self.company(line)).collect();
        let text = |stones: &Vec<Move>, has_own: bool| {
            row(stones.iter().filter(|&&stone| has_own || stone != self.point))
        };
        let list = |has_own| Figure::List(rows.iter().map(|row| text(row, has_own)).collect());
        let mut motif = Motif::new(name, worth).with("rows", list(true)).with("stones", list(false));
        motif = motif.with("point", Figure::text(self.point)).place(self.point).places(rows.iter().flatten());
        for (row, name) in rows.iter().zip(["first", "second"]) {
            motif = motif.with(name, text(row, true));
            if let [start, .., end] = row.as_slice() {
                motif = motif.arrow(start, end);
            }
        }
        motif
    }

    fn motif(&self, made: Made, worth: i32) -> Motif {
        match made {
            Made::Five => self.about("five", worth + 100, shape::FIVE),
            Made::OpenFour => self.about("open-four", worth, shape::OPEN_FOUR),
            Made::DoubleFour => self.about("double-four", worth, shape::FOUR),
            Made::FourThree => self.about("four-three", worth, shape::OPEN_THREE),
            Made::FoulTrap(block) => {
                self.about("foul-trap", worth, shape::FOUR).with("block", Figure::text(block)).place(block)
            }
            Made::DoubleThree => self.about("double-three", worth, shape::OPEN_THREE),
            Made::Four => self.about("four", worth, shape::FOUR),
            Made::OpenThree => self.about("open-three", worth, shape::OPEN_THREE),
        }
    }

    /// The twos and the blocked threes from which threats grow.
    fn building(&self) -> Option<Motif> {
        let (phrase, worth) = match (self.count(shape::OPEN_TWO), self.count(shape::THREE)) {
            _ if self.is_foul() => return None,
            (0, _) => return None,
            (1, 0) => ("open-two", 45),
            (1, _) => ("closed-three", 55),
            _ => ("two-lines", 110),
        };
        Some(self.about("building", worth, shape::OPEN_TWO).worded(phrase))
    }

    /// A stone that builds its own line and cuts a two or a blocked three, for which `other` stands on its point.
    fn two_ways(&self, other: &Self) -> Option<Motif> {
        self.building()?;
        matches!(other.made(), Some(Made::Four | Made::OpenThree)).then_some(())?;
        let mut cut = other.company((0..4).max_by_key(|&line| other.shapes[line])?);
        cut.retain(|&stone| stone != self.point);
        Some(self.about("building", 170, shape::OPEN_TWO).worded("two-ways").with("cut", row(&cut)))
    }

    /// A lone stone of its colour whose line the point lies in.
    fn contact(&self) -> Option<Motif> {
        let motif = self.about("block", 28, shape::OPEN_TWO).worded("contact").defensive();
        (self.count(shape::OPEN_TWO) == 1 && !self.is_foul()).then_some(motif)
    }

    /// What taking this point denies to the stone's colour.
    fn block(&self) -> Option<Motif> {
        let (phrase, worth, least) = match self.made() {
            Some(Made::Five) => ("blocks-four", 1_000, shape::FIVE),
            Some(Made::OpenFour) => ("blocks-three", 760, shape::OPEN_FOUR),
            Some(made) if made.is_decisive() => ("blocks-fork", 700, shape::OPEN_THREE),
            Some(Made::Four) => ("blocks-closed-three", 100, shape::FOUR),
            Some(_) => ("blocks-two", 90, shape::OPEN_THREE),
            None if self.count(shape::OPEN_TWO) > 1 && !self.is_foul() => {
                ("blocks-lines", 60, shape::OPEN_TWO)
            }
            None => return None,
        };
        // It is about the enemy's stones, so that it can be said beside what the move makes.
        let mut motif = self.about("block", worth, least).worded(phrase).defensive();
        motif.marks.places.rotate_left(usize::from(worth < 700));
        Some(motif)
    }
}
