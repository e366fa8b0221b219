//! The ideas of draughts. The turn changes with every move, so a line's even plies are its first mover's.

use igrok::Game;
use igrok::explain::{Figure, Motif, Motifs, Variation};

use super::rules::{BLACK, Draughts, Duty, Move, Position};
use super::square::{BOARD, DIRECTIONS, LAST_RANKS, LONG_DIAGONAL, Square, each, step, step_back, turned};

type Line<'a> = Variation<'a, Draughts>;

/// Squares as White sees them: c5; d4, f4, c5 and e5; c1, e1 and g1; a1 and b2; g1, h2, a7 and b8.
const OUTPOST: u64 = 1 << 19;
const CENTRE: u64 = 1 << 15 | 1 << 16 | 1 << 19 | 1 << 20;
const BACK_GUARD: u64 = 0b1110;
const STRAGGLERS: u64 = 1 | 1 << 5;
const DOUBLE_CORNERS: u64 = 1 << 3 | 1 << 8 | 1 << 27 | 1 << 32;

pub(super) struct DraughtsMotifs;

impl Motifs<Draughts> for DraughtsMotifs {
    fn tactics(&self, line: Line<'_>) -> Vec<Motif> {
        let (last, end) = (line.moves.len() - 1, &line.states[line.moves.len()]);
        if !last.is_multiple_of(2) && end.duty == Duty::Nothing {
            return Vec::new();
        }
        let mut found = Vec::new();
        if end.duty == Duty::Nothing && end.own() != 0 {
            found.push(Play::at(line, last).about("block", 900, end.own()).at(last));
        }
        found.extend(Play::at(line, 0).breeches());
        found.extend(shot(line));
        let own = || (0..line.moves.len()).step_by(2).map(|ply| (ply, Play::at(line, ply)));
        // A line that wins the game is told as that, and not by what it takes on the way.
        if found.is_empty() && end.duty != Duty::Nothing {
            let capture = own().rev().max_by_key(|(_, play)| play.mv.taken().count_ones());
            let crowning = own().find(|(_, play)| play.mv.crowns());
            found.extend(match (capture.and_then(|(ply, play)| Some(play.capture()?.at(ply))), crowning) {
                (Some(capture), _) if taken(line, 0) > taken(line, 1) => Some(capture),
                (_, Some((0, play))) => play.crowning(),
                (_, Some((_, play))) => {
                    Some(Play::at(line, 0).about("breakthrough", 220, play.mv.to().bit()))
                }
                (capture, None) => capture,
            });
        }
        found
    }

    fn effects(&self, line: Line<'_>) -> Vec<Motif> {
        let play = Play::at(line, 0);
        if play.mv.taken() != 0 {
            let takes_back = line.previous.is_some_and(|(_, last)| last.taken() != 0);
            let capture = play.capture().map(|own| {
                if takes_back { play.about("exchange", 30, play.mv.taken()).worded("recapture") } else { own }
            });
            return capture.into_iter().chain(play.crowning()).collect();
        } else if play.after.duty == Duty::Capture {
            // A square counts for little while pieces are being taken.
            return exchange(line).into_iter().chain(play.crowning()).chain(play.post(16)).collect();
        }
        let found =
            [play.crowning(), play.breeches(), play.runaway(), play.bind(), play.opposition(), play.post(50)];
        found.into_iter().flatten().collect()
    }

    fn drawbacks(&self, played: Line<'_>, better: Line<'_>) -> Vec<Motif> {
        let (play, other) = (Play::at(played, 0), Play::at(better, 0));
        let (from, to, mut found) = (play.mv.from().bit(), play.mv.to().bit(), Vec::new());
        let leaves = |play: &Play<'_>, squares: u64| {
            play.mv.from().bit() & squares != 0 && play.mv.to().bit() & squares == 0
        };
        if play.mv.taken() != 0 || play.after.duty == Duty::Capture {
            return found;
        }
        if play.is_king()
            && !play.game.is_english
            && leaves(&play, LONG_DIAGONAL)
            && !leaves(&other, LONG_DIAGONAL)
        {
            found.push(play.about("long-diagonal", 60, from).worded("leaves-long-diagonal"));
        }
        let guard = play.own_side(BACK_GUARD) & !play.before.kings;
        if leaves(&play, guard) && !leaves(&other, guard) && play.before.theirs() & !play.before.kings != 0 {
            found.push(play.about("back-rank", 25, from));
        }
        let [own, others] = [&play, &other].map(|play| play.gaps());
        if own.count_ones() > others.count_ones() + 1 {
            found.push(play.about("gaps", 22, own));
        }
        let is_on_edge = |play: &Play<'_>| matches!(play.mv.to().file(), 0 | 7) && !play.is_king();
        if is_on_edge(&play) && !is_on_edge(&other) {
            found.push(play.about("edge", 15, to));
        }
        let [own, others] =
            [played, better].map(|line| line.states.get(2).and_then(|next| safe_moves(*line.game, next)));
        if let (Some(own @ ..=1), Some(3..)) = (own, others) {
            found.push(
                play.about("bind", 45, to).worded("self-bind").with("moves", Figure::number(own)).shown_in(2),
            );
        }
        found
    }
}

/// How many pieces the moves from a ply on take, counting every second one.
fn taken(line: Line<'_>, first: usize) -> u32 {
    line.moves.iter().skip(first).step_by(2).map(|mv| mv.taken().count_ones()).sum()
}

/// A sacrifice after which every reply is a forced capture, up to the line's gain.
fn shot(line: Line<'_>) -> Option<Motif> {
    let offer = (1..line.moves.len()).step_by(2).find(|&ply| line.moves[ply].taken() != 0)? - 1;
    let is_forced = |ply: &usize| line.moves[*ply].taken() != 0;
    let last = (offer + 1..line.moves.len()).step_by(2).take_while(is_forced).last()? + 1;
    let count = |first: usize| {
        (first..=last.min(line.moves.len() - 1))
            .step_by(2)
            .map(|ply| line.moves[ply].taken().count_ones())
            .sum::<u32>()
    };
    let (play, blow) = (Play::at(line, offer), (last < line.moves.len()).then(|| Play::at(line, last))?);
    let (given, won) = (count(offer + 1), count(offer));
    let crowns = line.moves[offer..].iter().step_by(2).any(|mv| mv.crowns());
    let was_attacked = line.game.pretend_pass(play.before).is_some_and(|passed| passed.duty == Duty::Capture);
    let (name, worth) = match () {
        _ if play.mv.taken() != 0 && last == offer + 2 => return None,
        _ if blow.mv.taken() & blow.before.kings != 0 => ("noose", 300),
        _ if won > given && was_attacked => ("free-move", 100 * (won - given) as i32 + 50),
        _ if won > given => ("shot", 100 * (won - given) as i32 + 50),
        _ if crowns => ("breakthrough", 220),
        _ => return None,
    };
    let motif =
        play.about(name, worth, blow.mv.taken() | if blow.mv.taken() == 0 { blow.mv.to().bit() } else { 0 });
    let motif = if name == "breakthrough" { motif.worded("sacrifice-breakthrough") } else { motif };
    Some(
        blow.with_path(motif.with("given", Figure::number(given)).with("won", Figure::number(won))).at(offer),
    )
}

/// An offer that is taken, and paid back at once.
fn exchange(line: Line<'_>) -> Option<Motif> {
    let (reply, again) = (line.moves.get(1)?, line.moves.get(2)?);
    let (given, play) = (reply.taken().count_ones(), Play::at(line, 0));
    let material = |side: u64| super::guide::worth(play.game, side, play.before.kings);
    let is_ahead = material(play.before.own()) > material(play.before.theirs());
    let motif = play
        .about("exchange", if is_ahead { 60 } else { 25 }, again.to().bit())
        .with("given", Figure::number(given))
        .shown_in(3);
    (again.taken().count_ones() == given)
        .then(|| if is_ahead { motif.worded("exchange-ahead") } else { motif })
}

/// How many steps offer the opponent no capture. `None` if the mover has to capture.
fn safe_moves(game: Draughts, position: &Position) -> Option<usize> {
    let mut moves = Vec::new();
    game.steps(position, &mut moves);
    let is_safe = |&&mv: &&Move| {
        let mut next = *position;
        game.play(&mut next, mv);
        next.duty != Duty::Capture
    };
    (position.duty == Duty::Step).then(|| moves.iter().filter(is_safe).count())
}

/// A move, and the positions round it.
struct Play<'a> {
    game: Draughts,
    before: &'a Position,
    after: &'a Position,
    mv: Move,
}

impl<'a> Play<'a> {
    fn at(line: Line<'a>, ply: usize) -> Self {
        Self {
            game: *line.game,
            before: &line.states[ply],
            after: &line.states[ply + 1],
            mv: line.moves[ply],
        }
    }

    /// A motif about some squares.
    fn about(&self, name: &'static str, worth: i32, squares: u64) -> Motif {
        let is_capture = squares != 0 && squares == self.mv.taken();
        let victims = || super::scene::victims(self.mv, &self.game.path(self.before, self.mv));
        let in_order = if is_capture { victims() } else { each(squares).collect() };
        let names = || in_order.iter().map(|&square| self.game.square_text(square));
        let motif =
            Motif::new(name, worth).with("squares", Figure::List(names().map(Figure::Text).collect()));
        self.with_path(motif.with("count", Figure::number(squares.count_ones())).places(names()))
    }

    fn with_path(&self, motif: Motif) -> Motif {
        let name = |square: Square| self.game.square_text(square);
        self.game
            .path(self.before, self.mv)
            .windows(2)
            .fold(motif, |motif, jump| motif.arrow(name(jump[0]), name(jump[1])))
    }

    /// Squares that are given for White, as they are for the mover.
    fn own_side(&self, squares: u64) -> u64 {
        if self.before.mover() == BLACK { turned(squares) } else { squares }
    }

    fn is_king(&self) -> bool {
        self.before.kings & self.mv.from().bit() != 0
    }

    fn capture(&self) -> Option<Motif> {
        let taken = self.mv.taken();
        (taken != 0).then(|| {
            self.about("capture", 100 * super::guide::worth(self.game, taken, self.before.kings), taken)
        })
    }

    fn crowning(&self) -> Option<Motif> {
        self.mv
            .crowns()
            .then(|| self.about("crowning", if self.game.is_english { 100 } else { 200 }, self.mv.to().bit()))
    }

    /// The piece steps in between two, either of which it could then take.
    fn breeches(&self) -> Option<Motif> {
        let passed = self.game.pretend_pass(self.after).filter(|passed| passed.duty == Duty::Capture)?;
        let paths = self.game.paths(&passed);
        let victims =
            paths.iter().filter(|(mv, _)| mv.from() == self.mv.to()).fold(0, |all, (mv, _)| all | mv.taken());
        let pairs = each(victims).flat_map(|one| each(victims).map(move |other| (one, other)));
        let is_opposite = |&(one, other): &(Square, Square)| {
            self.mv.to().is_between(one, other)
                && one.file().abs_diff(other.file()) == one.rank().abs_diff(other.rank())
        };
        let (one, other) = pairs.into_iter().find(is_opposite)?;
        Some(self.about("breeches", 130, one.bit() | other.bit()))
    }

    /// The man has no enemy in the cone ahead of it, and the opponent no king to stop it.
    fn runaway(&self) -> Option<Motif> {
        let (mover, mut cone) = (self.before.mover(), self.mv.to().bit());
        for _ in 0..7 {
            cone |= (step(cone, DIRECTIONS[2 * mover]) | step(cone, DIRECTIONS[2 * mover + 1])) & BOARD;
        }
        let is_free = (cone | self.before.kings) & self.before.theirs() == 0
            && self.mv.to().bit() & LAST_RANKS[mover] == 0;
        (is_free && !self.is_king())
            .then(|| self.about("breakthrough", 70, self.mv.to().bit()).worded("runaway"))
    }

    /// The opponent is left with hardly a move that does not offer a piece.
    fn bind(&self) -> Option<Motif> {
        let (left, had) = (
            safe_moves(self.game, self.after)?,
            safe_moves(self.game, &self.game.pretend_pass(self.before)?)?,
        );
        let is_tight =
            left <= 2 && left < had && self.after.own().count_ones() as usize > left + 1 || left == 0;
        is_tight.then(|| {
            self.about("bind", 90 - 25 * left as i32, self.mv.to().bit()).with("moves", Figure::number(left))
        })
    }

    /// In an ending of men, the man faces another on its file, two ranks off, and the opponent has to move.
    fn opposition(&self) -> Option<Motif> {
        let (to, mover) = (self.mv.to().bit(), self.before.mover());
        let facing = step(step(to, DIRECTIONS[2 * mover]), DIRECTIONS[2 * mover + 1]) & self.before.theirs();
        (facing != 0 && self.before.pieces() <= 6 && self.before.kings == 0)
            .then(|| self.about("opposition", 55, facing))
    }

    /// The square that the piece has reached, if players have a word for it, with no more than some worth.
    fn post(&self, most: i32) -> Option<Motif> {
        let (from, to, is_english) = (self.mv.from().bit(), self.mv.to().bit(), self.game.is_english);
        let enters = |squares: u64| to & squares != 0 && from & squares == 0;
        let is_behind = self.before.own().count_ones() < self.before.theirs().count_ones();
        let behind = |squares: u64, way: usize| step_back(squares, DIRECTIONS[2 * self.before.mover() + way]);
        let own = self.after.theirs();
        let fronts = (0..2)
            .filter(|&way| behind(to, way) & own != 0)
            .map(|way| step(to, DIRECTIONS[2 * self.before.mover() + way]));
        let column = fronts.fold(0, |all, front| all | front & own);
        let about = |name, worth: i32, squares| self.about(name, worth.min(most), squares);
        Some(match self.is_king() {
            true if !is_english && enters(LONG_DIAGONAL) => about("long-diagonal", 50, to),
            true if is_english && is_behind && enters(DOUBLE_CORNERS) => {
                about("double-corner", 40, to).defensive()
            }
            true => return (is_english && enters(CENTRE)).then(|| about("centre", 20, to)),
            false if to & self.own_side(OUTPOST) != 0 => about("outpost", 30, to),
            false if enters(self.own_side(CENTRE)) => about("centre", 22, to),
            false if column != 0 => about("column", 16, column),
            false if from & self.own_side(STRAGGLERS) != 0 && self.before.pieces() > 12 => {
                about("development", 14, from)
            }
            false => return None,
        })
    }

    /// The mover's men that stand in a line with empty squares between them, so that one capture could take several.
    fn gaps(&self) -> u64 {
        let (men, empty) = (self.after.theirs() & !self.after.kings, self.after.empty());
        let exposed = |direction: u32| men & step(empty, direction) & step_back(empty, direction);
        let (loose, mut found) = (exposed(DIRECTIONS[0]) | exposed(DIRECTIONS[1]), 0);
        for (one, other) in DIRECTIONS
            .into_iter()
            .flat_map(|one| DIRECTIONS.map(|other| (one, other)))
            .filter(|(one, other)| one + other != 64)
        {
            found |= loose & exposed(other) & step(step(loose & exposed(one), one) & empty, other);
        }
        found
    }
}
