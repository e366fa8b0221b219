//! Advice to the search for draughts.

use std::sync::LazyLock;

use igrok::explain::Motifs;
use igrok::learn::Trained;
use igrok::net::{Active, Net};
use igrok::player::Ladder;
use igrok::search::{Technique, Techniques};
use igrok::solve::{Endings, Probe, Value};
use igrok::{Game, Guide, History, Known, Margins, Score, Seat, Team};

use super::captures;
use super::rules::{BLACK, Draughts, Duty, Move, Position};
use super::square::{BOARD, DIRECTIONS, LAST_RANKS, Square, step, turned};
use crate::networks::built_in_training;

/// The databases up to so many pieces are built on first need.
pub(super) const BUILT_IN_PIECES: u32 = 4;

/// The guide for [`Draughts`].
#[derive(Clone)]
pub struct DraughtsGuide {
    trained: Option<Trained>,
    endings: Option<Endings<Draughts>>,
    /// Whether all the databases were there from the start.
    has_all: bool,
    /// Whether the current search may stop to build a database, and whether it probes below its root.
    may_build: bool,
    probes: bool,
}

impl DraughtsGuide {
    /// The guide with the built-in network, margins and levels.
    pub fn new(game: Draughts) -> Self {
        let trained = match game.is_english {
            true => built_in_training!(Draughts, "draughts/english.net"),
            false => built_in_training!(Draughts, "draughts/russian.net"),
        };
        Self { trained: Some(trained), ..Self::untrained(game) }
    }

    /// The guide that only counts material.
    pub fn untrained(game: Draughts) -> Self {
        Self {
            trained: None,
            endings: Some(built_in_endings(game)),
            has_all: false,
            may_build: true,
            probes: false,
        }
    }

    /// The same, with databases that are all solved, or with none.
    pub fn with_endings(self, endings: Option<Endings<Draughts>>) -> Self {
        Self { endings, has_all: true, ..self }
    }

    fn look_up(&self, position: &Position, may_build: bool) -> Option<Probe> {
        let endings = self.endings.as_ref().filter(|endings| position.pieces() <= endings.pieces())?;
        if may_build { endings.solve(position) } else { endings.probe(position) }
            .filter(|probe| probe.is_sure)
    }
}

pub(super) fn built_in_endings(game: Draughts) -> Endings<Draughts> {
    static ENDINGS: LazyLock<[Endings<Draughts>; 2]> = LazyLock::new(|| {
        [Draughts::RUSSIAN, Draughts::ENGLISH].map(|game| Endings::new(game, BUILT_IN_PIECES))
    });
    ENDINGS[usize::from(game.is_english)].clone()
}

/// In men.
#[inline(always)]
pub(super) fn worth(game: Draughts, pieces: u64, kings: u64) -> i32 {
    (pieces.count_ones() + (pieces & kings).count_ones() * if game.is_english { 1 } else { 2 }) as i32
}

impl Guide<Draughts> for DraughtsGuide {
    const SLOTS: usize = 4 * 36;
    const INPUTS: usize = 4 * 64;

    #[inline(always)]
    fn evaluate(&mut self, game: &Draughts, position: &Position, _: &mut Vec<Move>) -> i32 {
        100 * (worth(*game, position.own(), position.kings) - worth(*game, position.theirs(), position.kings))
    }

    fn odds(&self) -> i32 {
        80
    }

    #[inline(always)]
    fn material(&self, game: &Draughts, position: &Position, seat: Seat) -> Option<i32> {
        let side = |colour: usize| worth(*game, position.sides[colour], position.kings);
        Some(side(game.colour(seat)) - side(1 - game.colour(seat)))
    }

    /// A lead fades as the moves before a draw run out.
    #[inline(always)]
    fn scale(&self, game: &Draughts, position: &Position, score: i32) -> i32 {
        const FADES_OVER: u32 = 24;
        score * (game.plies_before_draw(position) + 4).min(FADES_OVER) as i32 / FADES_OVER as i32
    }

    /// The team's men and kings, then the other's, with the board turned so that the team plays upwards.
    #[inline(always)]
    fn inputs(&self, game: &Draughts, position: &Position, team: Team, active: &mut Active<'_>) {
        let colour = game.colour(Seat(team.0));
        let turn = |squares| if colour == BLACK { turned(squares) } else { squares };
        let kings = turn(position.kings);
        for (word, side) in [(0, turn(position.sides[colour])), (2, turn(position.sides[1 - colour]))] {
            active.set_word(word, side & !kings);
            active.set_word(word + 1, side & kings);
        }
    }

    #[inline(always)]
    fn phase(&self, _: &Draughts, position: &Position) -> Option<usize> {
        const STARTS: [u32; Net::PHASES - 1] = [5, 7, 9, 11, 14, 17, 20];
        Some(STARTS.iter().filter(|&&start| position.pieces() >= start).count())
    }

    fn net(&self) -> Option<Net> {
        self.trained.as_ref().map(|trained| trained.net.clone())
    }

    #[inline(always)]
    fn noisy(&self, game: &Draughts, position: &Position, moves: &mut Vec<Move>) {
        if position.duty == Duty::Capture {
            captures::list(*game, position, moves);
        }
    }

    #[inline(always)]
    fn quiet(&self, game: &Draughts, position: &Position, moves: &mut Vec<Move>) {
        if position.duty == Duty::Step {
            game.steps(position, moves);
        }
    }

    #[inline(always)]
    fn is_noisy(&self, _: &Draughts, _: &Position, mv: Move) -> bool {
        mv.taken() != 0
    }

    #[inline(always)]
    fn gain(&self, game: &Draughts, position: &Position, mv: Move) -> i32 {
        100 * (worth(*game, mv.taken(), position.kings) + i32::from(mv.crowns()))
    }

    #[inline(always)]
    fn prior(&self, _: &Draughts, _: &Position, mv: Move) -> i32 {
        8_000 * i32::from(mv.crowns())
    }

    fn motifs(&self) -> &dyn Motifs<Draughts> {
        &super::motifs::DraughtsMotifs
    }

    #[inline(always)]
    fn code(&self, mv: Move) -> u16 {
        let victims = if mv.taken() == 0 { 0 } else { 1 + (mv.taken() % 13) as u16 };
        u16::from(mv.from().0) | u16::from(mv.to().0) << 6 | victims << 12
    }

    /// Captures are few, and are found in their list.
    #[inline(always)]
    fn decode(&self, game: &Draughts, position: &Position, code: u16) -> Option<Move> {
        let (from, to, mover) = (Square(code as u8 & 63), Square((code >> 6) as u8 & 63), position.mover());
        if position.duty != Duty::Step || code >> 12 != 0 || position.own() & from.bit() == 0 {
            return None;
        }
        let is_king = position.kings & from.bit() != 0;
        let ahead = step(from.bit(), DIRECTIONS[2 * mover]) | step(from.bit(), DIRECTIONS[2 * mover + 1]);
        let reach = if is_king { game.king_reach(from, position.empty()) } else { ahead & position.empty() };
        (reach & to.bit() & BOARD != 0)
            .then(|| Move::new(from, to, 0, !is_king && to.bit() & LAST_RANKS[mover] != 0))
    }

    /// The seat, the square, and which diagonal leads to it.
    #[inline(always)]
    fn slot(&self, seat: Seat, mv: Move) -> usize {
        let is_rising = mv.to().0.abs_diff(mv.from().0).is_multiple_of(5);
        4 * usize::from(mv.to().0) + 2 * usize::from(is_rising) + usize::from(seat.0)
    }

    /// A capture is compulsory, so the mover cannot count on standing still.
    #[inline(always)]
    fn is_threatened(&self, _: &Draughts, position: &Position) -> bool {
        position.duty == Duty::Capture
    }

    #[inline(always)]
    fn is_recapture(&self, previous: Move, mv: Move) -> bool {
        mv.taken() & previous.to().bit() != 0
    }

    #[inline(always)]
    fn is_promotion(&self, _: &Draughts, _: &Position, mv: Move) -> bool {
        mv.crowns()
    }

    #[inline(always)]
    fn plies_left(&self, game: &Draughts, position: &Position) -> Option<u32> {
        Some(game.plies_before_draw(position))
    }

    fn margins(&self) -> Option<Margins> {
        self.trained.as_ref().map_or(Some(Margins::around(50)), |trained| trained.margins)
    }

    /// Most moves that force a capture only lose a man, and deserve no extension.
    fn techniques(&self) -> Techniques {
        Techniques::USUAL.without(Techniques::of(&[Technique::ThreatExtension, Technique::FirstPlyThreats]))
    }

    fn ladder(&self) -> Ladder {
        self.trained.as_ref().and_then(|trained| trained.ladder).unwrap_or(Ladder::USUAL)
    }

    fn bounds(&self, _: &Draughts, position: &Position) -> (Score, Score) {
        let exact = match self.look_up(position, true).map(|probe| probe.value) {
            Some(Value::Win(plies)) => Score::forced(plies as i32),
            Some(Value::Loss(plies)) => Score::forced(-(plies as i32)),
            Some(Value::Draw) => Score::default(),
            _ => return (Score::forced(-1), Score::forced(1)),
        };
        (exact, exact)
    }

    /// With no time limit, what a search finds must not depend on what earlier ones have built.
    fn open_tables(&mut self, _: &Draughts, root: &Position, millis: Option<u64>) {
        /// The milliseconds that are enough to build the databases of a position, and all of them.
        const FOR_SOME: u64 = 3_000;
        const FOR_ALL: u64 = 10_000;
        const NEAR: u32 = BUILT_IN_PIECES + 4;
        self.may_build = millis.is_none_or(|millis| millis >= FOR_SOME);
        self.probes = self.has_all || millis.is_some() || root.pieces() <= BUILT_IN_PIECES;
        if let Some(endings) =
            self.endings.as_ref().filter(|_| millis >= Some(FOR_ALL) && root.pieces() <= NEAR)
        {
            endings.solve_all(1, &|_| {});
        }
    }

    #[inline(always)]
    fn known(&self, _: &Draughts, position: &Position) -> Option<Known> {
        self.probes.then(|| self.look_up(position, false))??.known()
    }

    /// The quickest wins, the slowest losses, or all the draws.
    fn root_moves(&self, history: &History<Draughts>) -> Option<(Known, Vec<Move>)> {
        let (game, probe) = (history.game(), self.look_up(history.state(), self.may_build)?);
        let keeps = |&mv: &Move| {
            let mut next = *history.state();
            game.play(&mut next, mv);
            let after = if next.duty == Duty::Nothing {
                Some(Value::Loss(0))
            } else {
                self.look_up(&next, false).map(|own| own.value)
            };
            match (probe.value, after) {
                (Value::Win(plies), Some(Value::Loss(rest)))
                | (Value::Loss(plies), Some(Value::Win(rest))) => rest + 1 == plies,
                (own, after) => own == Value::Draw && after == Some(Value::Draw),
            }
        };
        let moves: Vec<Move> = history.moves().into_iter().filter(keeps).collect();
        Some((probe.known().filter(|_| !moves.is_empty())?, moves))
    }
}
