//! The ideas of the sowing games. Worths are in hundredths of a stone, and a pit is marked as `w4` or `b4`.

use igrok::explain::{Figure, Motif, Motifs, Variation};
use igrok::{Game, Seat, Turn};

use super::ending::waiting_moves;
use super::evaluate::TUZDYK_STONES;
use super::rules::{Pit, Position, Sowing};

type Line<'a, const PITS: usize> = Variation<'a, Sowing<PITS>>;

/// More than any capture.
const WIN: i32 = 20_000;
/// What comes later than this ply is not the first move's point.
const FARTHEST: usize = 8;
/// With no more waiting moves than this, a side is near to giving stones away, and people count them.
const FEW: i32 = 12;

pub(super) struct SowingMotifs;

impl<const PITS: usize> Motifs<Sowing<PITS>> for SowingMotifs {
    fn tactics(&self, line: Line<'_, PITS>) -> Vec<Motif> {
        let sowings: Vec<_> = (0..line.moves.len()).step_by(2).map(|ply| Sown::at(line, ply)).collect();
        let hauls = sowings.iter().enumerate().filter_map(|(turn, sown)| Some((turn, sown.haul(turn)?)));
        let mut found: Vec<Motif> =
            hauls.map(|(turn, motif)| motif.at(2 * turn).shown_in(2 * turn + 1)).collect();
        found.extend(sowings.first().and_then(Sown::tuzdyk_stones).filter(|_| found.is_empty()));
        found.extend(finish(line));
        found
    }

    fn effects(&self, line: Line<'_, PITS>) -> Vec<Motif> {
        let sown = Sown::at(line, 0);
        let found = [
            sown.haul(0),
            sown.guard(),
            sown.aim(),
            sown.safety(),
            sown.wait(),
            sown.crossing(),
            sown.tuzdyk_stones(),
            sown.heap(),
        ];
        found.into_iter().flatten().collect()
    }

    fn drawbacks(&self, played: Line<'_, PITS>, better: Line<'_, PITS>) -> Vec<Motif> {
        let (own, other) = (Sown::at(played, 0), Sown::at(better, 0));
        let found = [
            tuzdyk_race(played, better),
            later_loss(played, better),
            own.waiting_race(&other).or_else(|| later_race(played, better)),
            own.stones_over(&other),
            own.fed_tuzdyk(&other),
            own.broken_heap(&other),
        ];
        let found: Vec<Motif> = found.into_iter().flatten().collect();
        if found.is_empty() { Vec::from_iter(later_holdings(played, better)) } else { found }
    }
}

/// One of a seat's pits, by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place(Seat, usize);

impl Place {
    fn figure(self) -> Figure {
        Figure::Phrase("pit", vec![("side", side(self.0)), ("number", Figure::number(self.1 + 1))])
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", ["w", "b"][usize::from(self.0.0)], self.1 + 1)
    }
}

fn side(seat: Seat) -> Figure {
    Figure::Word(["seat-0", "seat-1"][usize::from(seat.0)])
}

/// What a tuzdyk on a pit is worth, in stones.
fn tuzdyk_worth(pit: usize) -> i32 {
    TUZDYK_STONES[pit][0].max(TUZDYK_STONES[pit][1])
}

/// A sowing that takes stones or makes a tuzdyk.
#[derive(Clone, Copy)]
struct Strike {
    from: Place,
    target: Place,
    /// The stones that the target held before.
    held: u8,
    taken: u8,
}

impl Strike {
    fn of<const PITS: usize>(position: &Position<PITS>, from: usize) -> Option<Self> {
        let (landing, us, them) = (position.landing(from), Seat(position.mover), Seat(1 - position.mover));
        let target = Some(Place(them, landing.pit.into())).filter(|_| landing.taken > 0)?;
        Some(Self { from: Place(us, from), target, held: position.row(them)[target.1], taken: landing.taken })
    }

    /// Those that a seat would have if it were to move, the best first.
    fn all<const PITS: usize>(position: &Position<PITS>, seat: Seat) -> Vec<Self> {
        let mut position = *position;
        if position.mover != seat.0 {
            position.hand_over();
        }
        let mut strikes: Vec<Self> = (0..PITS).filter_map(|from| Self::of(&position, from)).collect();
        strikes.sort_by_key(|strike| -strike.worth());
        strikes
    }

    fn is_tuzdyk(self) -> bool {
        self.taken == 3
    }

    fn worth(self) -> i32 {
        100 * if self.is_tuzdyk() { tuzdyk_worth(self.target.1) } else { self.taken.into() }
    }

    fn motif(self, name: &'static str, worth: i32) -> Motif {
        let motif =
            Motif::new(name, worth).with("from", self.from.figure()).with("target", self.target.figure());
        let motif = motif.with("held", Figure::number(self.held)).with("odd", Figure::number(self.held % 2));
        let motif = motif.with("taken", stones(self.taken.into())).with("side", side(self.from.0));
        motif.places([self.target, self.from]).arrow(self.from, self.target)
    }
}

fn stones(count: i32) -> Figure {
    Figure::Phrase("amount", vec![("units", Figure::number(count))])
}

/// A move, and the positions round it.
struct Sown<const PITS: usize> {
    before: Position<PITS>,
    after: Position<PITS>,
    from: Place,
    us: Seat,
    them: Seat,
}

impl<const PITS: usize> Sown<PITS> {
    fn at(line: Line<'_, PITS>, ply: usize) -> Self {
        let (before, after, Pit(pit)) = (line.states[ply], line.states[ply + 1], line.moves[ply]);
        let (us, them) = (Seat(before.mover), Seat(after.mover));
        Self { before, after, from: Place(us, pit.into()), us, them }
    }

    fn strike(&self) -> Option<Strike> {
        Strike::of(&self.before, self.from.1)
    }

    fn is_late(&self) -> bool {
        self.before.is_late()
    }

    /// The stones that leave the mover's row, for the other row or for a tuzdyk.
    fn sent(&self) -> i32 {
        self.before.stones(0) - self.after.stones(1)
    }

    /// The stones that fall into the opponent's tuzdyk.
    fn fed(&self) -> i32 {
        i32::from(self.after.kazan(self.them) - self.before.kazan(self.them))
    }

    /// The mover's other moves.
    fn others(&self) -> impl Iterator<Item = Self> {
        (0..PITS).filter(|&pit| pit != self.from.1 && self.before.row(self.us)[pit] > 0).map(|pit| {
            let mut after = self.before;
            Sowing::<PITS>.play(&mut after, Pit(pit as u8));
            Self { after, from: Place(self.us, pit), ..*self }
        })
    }

    fn waiting(&self, position: &Position<PITS>) -> [i32; 2] {
        [self.us, self.them].map(|seat| waiting_moves(position, seat))
    }

    /// A motif that tells each side's waiting moves, before the move and after it.
    fn with_waiting(&self, motif: Motif) -> Motif {
        let ([had, against], [own, theirs]) = (self.waiting(&self.before), self.waiting(&self.after));
        let counts = [("had", had), ("against", against), ("own", own), ("theirs", theirs)];
        let motif =
            counts.into_iter().fold(motif, |motif, (name, count)| motif.with(name, Figure::number(count)));
        motif
            .with("side", side(self.us))
            .with("other", side(self.them))
            .with("from", self.from.figure())
            .place(self.from)
    }

    /// What the move takes. It counts for less if it comes so many turns into a line.
    fn haul(&self, turns: usize) -> Option<Motif> {
        let strike = self.strike()?;
        Some(strike.motif(
            if strike.is_tuzdyk() { "tuzdyk" } else { "capture" },
            strike.worth() * 3 / (3 + turns as i32),
        ))
    }

    /// Stones that fall into the mover's own tuzdyk.
    fn tuzdyk_stones(&self) -> Option<Motif> {
        let tuzdyk = Place(self.them, usize::from(self.before.tuzdyk(self.us)?) - 1);
        let taken = self.strike().map_or(0, |strike| strike.taken);
        let fallen = i32::from(self.after.kazan(self.us) - self.before.kazan(self.us) - taken);
        let motif = Motif::new("tuzdyk-stones", 100 * fallen).with("taken", stones(fallen));
        (fallen > self.fed())
            .then(|| motif.with("target", tuzdyk.figure()).place(tuzdyk).arrow(self.from, tuzdyk))
    }

    /// The opponent's best strike, if the move spoils it and leaves none as good.
    fn guard(&self) -> Option<Motif> {
        let threat = *Strike::all(&self.before, self.them).first()?;
        let left = Strike::all(&self.after, self.them);
        let saved = threat.worth() - left.first().map_or(0, |strike| strike.worth());
        let now = self.after.row(self.us)[threat.target.1];
        let phrase = match threat.target == self.from {
            _ if saved <= 0 || left.iter().any(|strike| strike.target == threat.target) => return None,
            _ if threat.is_tuzdyk() => "prevents-tuzdyk",
            true => "empties-pit",
            false if now.is_multiple_of(2) && !threat.held.is_multiple_of(2) => "evens-pit",
            false => "spoils-aim",
        };
        let name = if threat.is_tuzdyk() { "tuzdyk-prevented" } else { "defence" };
        Some(threat.motif(name, saved * 4 / 5).worded(phrase).defensive().with("now", Figure::number(now)))
    }

    /// A strike that the move makes ready.
    fn aim(&self) -> Option<Motif> {
        let old = Strike::all(&self.before, self.us);
        let is_new = |new: &Strike| old.iter().all(|old| (old.from, old.target) != (new.from, new.target));
        let strike = Strike::all(&self.after, self.us).into_iter().find(is_new)?;
        let (name, phrase) =
            if strike.is_tuzdyk() { ("tuzdyk-threat", "aims-at-tuzdyk") } else { ("threat", "aims") };
        (strike.taken > 2).then(|| strike.motif(name, strike.worth() * 2 / 5).worded(phrase))
    }

    /// That no other move leaves the opponent nothing to take.
    fn safety(&self) -> Option<Motif> {
        let is_safe = |sown: &Self| Strike::all(&sown.after, self.them).is_empty();
        let is_alone =
            is_safe(self) && self.others().count() > 1 && !self.others().any(|other| is_safe(&other));
        let motif = Motif::new("safe-move", 300).with("other", side(self.them)).defensive();
        (is_alone && self.strike().is_none()).then(|| motif.place(self.from))
    }

    /// A move that keeps its stones at home, and what the waiting is for.
    fn wait(&self) -> Option<Motif> {
        let [own, theirs] = Some(self.waiting(&self.after)).filter(|_| self.sent() == 0)?;
        let (pit, count) = self.after.row(self.us).into_iter().enumerate().max_by_key(|&(_, count)| count)?;
        let (heap, strikes) = (Place(self.us, pit), Strike::all(&self.after, self.them));
        let is_counted = self.is_late() && own.min(theirs) <= FEW;
        let held = i32::from(self.after.kazan(self.us)) + self.after.stones(1);
        let short = i32::from(self.after.kazan(self.them)) + self.after.stones(0) - held;
        let (phrase, worth) = match own - theirs {
            0.. if is_counted && short > 0 => ("waits-for-stones", 270),
            // The opponent moves next, so with equal counts it runs out first.
            0.. if is_counted => ("waits-ahead", 270),
            -4..0 if is_counted => ("waits", 270),
            _ if usize::from(count) > PITS + 2 && strikes.is_empty() => ("waits-with-heap", 200),
            ..0 if is_counted => ("waits-behind", 200),
            _ if strikes.is_empty() => ("waits-safely", 150),
            _ => ("stays-home", 150),
        };
        let motif = self.with_waiting(Motif::new("waiting-moves", worth).worded(phrase));
        let motif = motif.with("held", Figure::number(held)).with("facing", Figure::number(held + short));
        Some(motif.with("target", heap.figure()).with("taken", stones(count.into())))
    }

    /// What speaks for a late move that sends stones away: no move sends fewer, or it gains in the race.
    fn crossing(&self) -> Option<Motif> {
        let sent = Some(self.sent()).filter(|&sent| sent > 0 && self.is_late())?;
        let ([had, against], [own, theirs]) = (self.waiting(&self.before), self.waiting(&self.after));
        let motif = if self.others().count() > 0 && self.others().all(|other| other.sent() >= sent) {
            Motif::new("stones-over", 190).worded("sends-fewest")
        } else if own > had && own - theirs > had - against {
            Motif::new("waiting-moves", 190)
        } else if had > 0
            && own >= had
            && sent == 1
            && self.after.kazan(self.us) == self.before.kazan(self.us)
        {
            Motif::new("waiting-moves", 120).worded("saves-waiting")
        } else {
            return None;
        };
        Some(self.with_waiting(motif).with("taken", stones(sent)))
    }

    /// The mover's largest pit, if it is a heap and the move leaves it whole.
    fn heap(&self) -> Option<Motif> {
        let (pit, count) = self.after.row(self.us).into_iter().enumerate().max_by_key(|&(_, count)| count)?;
        let (heap, grows) = (Place(self.us, pit), count > self.before.row(self.us)[pit]);
        let is_safe = Strike::all(&self.after, self.them).iter().all(|strike| strike.target != heap);
        let motif = Motif::new("heap", 260).with("target", heap.figure()).with("taken", stones(count.into()));
        (usize::from(count) > 2 * PITS && grows && is_safe).then(|| motif.place(heap))
    }

    fn waiting_race(&self, better: &Self) -> Option<Motif> {
        let lead = |sown: &Self| {
            let [own, theirs] = sown.waiting(&sown.after);
            own - theirs
        };
        let (lost, [kept, facing]) = (lead(better) - lead(self), better.waiting(&better.after));
        let motif = self.with_waiting(Motif::new("waiting-moves", 400 + 30 * lost).worded("loses-waiting"));
        let [own, theirs] = self.waiting(&self.after);
        let (id, count) = if kept - own >= theirs - facing {
            ("waiting-wasted", kept - own)
        } else {
            ("waiting-given", theirs - facing)
        };
        let cause = Figure::Phrase(id, vec![("count", Figure::number(count)), ("other", side(self.them))]);
        let motif = motif.with("cause", cause).with("best", Figure::number(better.from.1 + 1));
        let motif = motif.with("kept", Figure::number(kept)).with("facing", Figure::number(facing));
        // A few moves more or less do not matter in a race that is not close.
        (lost > 0 && 3 * lost >= lead(self).abs() && self.is_late()).then_some(motif)
    }

    fn stones_over(&self, better: &Self) -> Option<Motif> {
        let more = self.sent() - better.sent();
        // One stone more among many is not what is wrong with a move.
        (more > 0 && 4 * more >= self.sent() && self.strike().is_none()).then_some(())?;
        let ([_, against], [_, theirs]) = (self.waiting(&self.before), self.waiting(&self.after));
        let motif = match self.is_late() && theirs > against && self.waiting_race(better).is_none() {
            true => Motif::new("waiting-moves", 300 + 90 * more).worded("feeds-row"),
            false => Motif::new("stones-over", more * if self.is_late() { 90 } else { 30 }),
        };
        let motif = motif.with("taken", stones(self.sent())).with("fewer", Figure::number(better.sent()));
        Some(self.with_waiting(motif).with("best", Figure::number(better.from.1 + 1)))
    }

    /// Stones that the opponent's tuzdyk gets for nothing, and the better move keeps from it.
    fn fed_tuzdyk(&self, better: &Self) -> Option<Motif> {
        let tuzdyk = Place(self.us, usize::from(self.before.tuzdyk(self.them)?) - 1);
        let motif = Motif::new("tuzdyk-fed", 200 * self.fed()).with("taken", stones(self.fed()));
        let motif = motif.with("other", side(self.them)).with("best", Figure::number(better.from.1 + 1));
        let is_for_nothing = self.after.kazan(self.us) == self.before.kazan(self.us);
        (self.fed() > 0 && better.fed() == 0 && is_for_nothing)
            .then(|| motif.place(tuzdyk).arrow(self.from, tuzdyk))
    }

    fn broken_heap(&self, better: &Self) -> Option<Motif> {
        let count = |sown: &Self| usize::from(sown.before.row(sown.us)[sown.from.1]);
        let motif = Motif::new("heap", 25 * count(self) as i32).worded("breaks-heap").place(self.from);
        let motif = motif.with("from", self.from.figure()).with("taken", stones(count(self) as i32));
        (count(self) > 2 * PITS && count(better) <= 2 * PITS).then_some(motif)
    }
}

/// The end of a won line: the opponent is stranded, or the kazan is full.
fn finish<const PITS: usize>(line: Line<'_, PITS>) -> Option<Motif> {
    let (end, us) = (line.states.last()?, Seat(line.states[0].mover));
    if line.game.turn(end) != Turn::Over || line.game.payoff(end, us) <= 0 {
        return None;
    }
    let (last, stranded) = ((line.moves.len() - 1) / 2 * 2, Seat(end.mover));
    if line.game.final_rule(end) != "atsyrau" || stranded == us {
        return Some(
            match Sown::at(line, last).strike().filter(|_| line.moves.len() == last + 1 && last <= FARTHEST) {
                Some(strike) => {
                    strike.motif("full-kazan", WIN).at(last).with("total", Figure::number(end.kazan(us)))
                }
                None => Sown::at(line, 0).with_waiting(Motif::new("waiting-moves", WIN).worded("wins-race")),
            },
        );
    }
    let motif = Motif::new("atsyrau", WIN).with("taken", stones(end.stones(1)));
    let motif = if line.moves.len() > 1 { motif.worded("forces-atsyrau") } else { motif };
    Some(Sown::at(line, 0).with_waiting(motif))
}

/// The tuzdyk that a seat makes in a line, and the plies that takes.
fn new_tuzdyk<const PITS: usize>(line: Line<'_, PITS>, seat: Seat) -> Option<(Place, usize)> {
    let plies =
        line.states.iter().position(|state| state.tuzdyk(seat).is_some()).filter(|&plies| plies > 0)?;
    Some((Place(Seat(1 - seat.0), usize::from(line.states[plies].tuzdyk(seat)?) - 1), plies))
}

/// Who gets the better tuzdyk in the played line, if the better line does more in that fight.
fn tuzdyk_race<const PITS: usize>(played: Line<'_, PITS>, better: Line<'_, PITS>) -> Option<Motif> {
    let (us, them) = (Seat(played.states[0].mover), Seat(played.states[1].mover));
    let worth = |line, seat| new_tuzdyk(line, seat).map_or(0, |(pit, _)| tuzdyk_worth(pit.1));
    let conceded = worth(played, them) - worth(better, them);
    let lost = conceded.max(conceded + worth(better, us) - worth(played, us));
    let motif = |name, phrase, (pit, plies): (Place, usize)| {
        let motif = Motif::new(name, 60 * lost).worded(phrase).with("target", pit.figure()).place(pit);
        motif.with("side", side(us)).with("other", side(them)).shown_in(plies)
    };
    let also = |motif: Motif, pit: Place| motif.with("second", pit.figure()).place(pit);
    Some(match (new_tuzdyk(played, us), new_tuzdyk(played, them), new_tuzdyk(better, us)) {
        _ if lost < 4 => return None,
        (Some(own), Some(theirs), _) if worth(played, them) > worth(played, us) => {
            also(motif("tuzdyk-allowed", "worse-tuzdyk", theirs), own.0).shown_in(own.1.max(theirs.1))
        }
        (Some(own), _, Some(best)) if worth(better, us) > worth(played, us) => {
            also(motif("tuzdyk-wasted", "tuzdyk-wasted", own), best.0)
        }
        (_, Some(theirs), _) if worth(played, them) > worth(better, them) => {
            motif("tuzdyk-allowed", "tuzdyk-allowed", theirs)
        }
        (None, _, Some((best, plies @ ..=3))) => {
            let pit = |ply: usize| Figure::number(better.moves[ply].0 + 1);
            let motif =
                motif("tuzdyk-missed", "tuzdyk-missed", (best, 1)).with("plies", Figure::number(plies));
            motif.with("best", pit(0)).with("next", pit(plies - 1))
        }
        _ => return None,
    })
}

/// The race of waiting moves a few turns on, if the played line leaves it clearly worse.
fn later_race<const PITS: usize>(played: Line<'_, PITS>, better: Line<'_, PITS>) -> Option<Motif> {
    let sown = Some(Sown::at(played, 0)).filter(Sown::is_late)?;
    let counts = |plies: usize| [played, better].map(|line| sown.waiting(&line.states[plies]));
    let is_worse = |&plies: &usize| {
        let [[own, theirs], [kept, facing]] = counts(plies);
        let lost = kept - facing - (own - theirs);
        // Once a heap is sown in only one of the lines, their counts cannot be compared.
        let is_alike = (own + theirs - kept - facing).abs() <= 2 * FEW;
        is_alike && lost > 0 && 3 * lost >= (own - theirs).abs() && (lost >= 3 || own.min(theirs) <= FEW)
    };
    // It has to stay worse for as long as both lines go on.
    let longest = played.moves.len().min(better.moves.len()).min(FARTHEST);
    let plies = (1..=longest / 2).rev().map(|turns| 2 * turns).take_while(is_worse).last()?;
    let [[own, theirs], [kept, facing]] = counts(plies);
    let best = i32::from(better.moves[0].0) + 1;
    let figures = [("own", own), ("theirs", theirs), ("kept", kept), ("facing", facing), ("best", best)];
    let motif = Motif::new("waiting-moves", 100).worded("loses-race").with("side", side(sown.us));
    let motif =
        figures.into_iter().fold(motif, |motif, (name, count)| motif.with(name, Figure::number(count)));
    Some(motif.place(sown.from).shown_in(plies))
}

/// The stones in the kazan and the row together a few turns on, if the played line leaves clearly fewer.
fn later_holdings<const PITS: usize>(played: Line<'_, PITS>, better: Line<'_, PITS>) -> Option<Motif> {
    let sown = Sown::at(played, 0);
    let held = |plies: usize| {
        [played, better]
            .map(|line| i32::from(line.states[plies].kazan(sown.us)) + line.states[plies].stones(0))
    };
    let longest = played.moves.len().min(better.moves.len()).min(FARTHEST);
    let plies = (1..=longest / 2)
        .rev()
        .map(|turns| 2 * turns)
        .take_while(|&plies| held(plies)[1] - held(plies)[0] >= 2)
        .last()?;
    let ([own, kept], best) = (held(plies), better.moves[0].0 + 1);
    let motif = Motif::new("holdings", 30 * (kept - own))
        .with("side", side(sown.us))
        .with("taken", stones(kept - own));
    let motif = motif.with("own", Figure::number(own)).with("kept", Figure::number(kept));
    Some(motif.with("best", Figure::number(best)).place(sown.from).shown_in(plies))
}

/// The opponent's largest capture after its first reply, if the better line allows none like it.
fn later_loss<const PITS: usize>(played: Line<'_, PITS>, better: Line<'_, PITS>) -> Option<Motif> {
    let largest = |line: Line<'_, PITS>| {
        let strikes =
            (1..line.moves.len()).step_by(2).filter_map(|ply| Some((ply, Sown::at(line, ply).strike()?)));
        strikes
            .filter(|(_, strike)| !strike.is_tuzdyk())
            .max_by_key(|(ply, strike)| (strike.taken, usize::MAX - ply))
    };
    let (ply, strike) = largest(played).filter(|&(ply, _)| ply > 1)?;
    let more = i32::from(strike.taken) - largest(better).map_or(0, |(_, anyway)| anyway.taken.into());
    (more >= 4).then(|| strike.motif("capture", 50 * more).worded("exposes-pit").shown_in(ply + 1))
}
