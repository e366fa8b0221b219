//! The exact methods, and what they keep from one question to the next.

use super::countdown::{Countdown, SharedBounds};
use super::exact::Exact;
use super::meter::{Halt, Meter};
use super::narrow::{Range, Subject};
use super::prover::Prover;
use super::retrograde::Retrograde;
use super::table::BoundsTable;
use super::{Detail, MAX_PLIES, Solution, Value};
use crate::cpu::{Cpu, with_best_cpu};
use crate::game::repeats;
use crate::score::WIN;
use crate::{Game, Guide, History, Known, Seat};

pub(crate) struct Solver {
    megabytes: usize,
    table: BoundsTable,
    retrograde: Option<Retrograde>,
    /// For a game that counts down.
    shared_table: SharedBounds,
    pub(crate) threads: usize,
}

/// What an exact search found: the root's range, and the worth of each move that was asked about.
struct Found<M> {
    range: Range,
    moves: Vec<(M, Option<i32>)>,
}

impl Solver {
    pub(crate) fn new(megabytes: usize) -> Self {
        let (table, shared_table) = (BoundsTable::new(megabytes), SharedBounds::default());
        Self { megabytes, table, retrograde: None, shared_table, threads: 1 }
    }

    pub(crate) fn forget(&mut self) {
        self.table.clear();
        (self.retrograde, self.shared_table) = (None, SharedBounds::default());
    }

    /// Forgets everything. A large table is given back, since another method may need the room.
    pub(super) fn start_afresh(&mut self) {
        if self.table.megabytes() > 1 { *self = Self::new(self.megabytes) } else { self.forget() }
    }

    /// Fills in the margins of a game for points, and the result as far as the margin shows it.
    pub(crate) fn margins<G: Game, H: Guide<G>>(
        &mut self,
        guide: &H,
        history: &History<G>,
        detail: Detail,
        meter: &mut Meter<'_>,
        solution: &mut Solution<G::Move>,
    ) -> Result<(), Halt> {
        if const { H::COUNTS_DOWN } {
            let room = (self.megabytes, self.threads);
            return Countdown::new(guide, history, &mut self.shared_table, room, meter)
                .solve(history, detail, solution);
        }
        let (Found { range: (lower, upper), moves }, done) =
            self.search::<G, H, true>(guide, history, detail, meter);
        solution.margin = (lower == upper).then_some(lower);
        solution.margins = moves.into_iter().filter_map(|(mv, margin)| Some((mv, margin?))).collect();
        solution.result = (lower.signum() == upper.signum()).then(|| Known::by_sign(lower));
        done
    }

    /// Fills in the values, with their lengths, by the first method that suits the game.
    // Never inlined, so that a crate that draws strategies shares the copy of one that searches.
    #[inline(never)]
    pub(crate) fn values<G: Game, H: Guide<G>>(
        &mut self,
        guide: &H,
        history: &History<G>,
        detail: Detail,
        meter: &mut Meter<'_>,
        solution: &mut Solution<G::Move>,
    ) -> Result<(), Halt> {
        let (game, state) = (history.game(), history.state());
        if self.look_up(history, detail, solution) || by_bounds(guide, history, detail, solution) {
            return Ok(());
        }
        let (found, done) = self.search::<G, H, false>(guide, history, detail, meter);
        if done != Err(Halt::Unsuited) {
            let value = |score: Option<i32>| score.map_or(Value::Unknown, Value::of_score);
            solution.value = value((found.range.0 == found.range.1).then_some(found.range.0));
            solution.moves = found.moves.into_iter().map(|(mv, score)| (mv, value(score))).collect();
            return done;
        }
        // Retrograde analysis, unless it cannot hold: a rule that counts moves gives a position more values than
        // one, and a game for points has far too many.
        if guide.plies_left(game, state).is_none() && guide.bank(game, &mut state.clone()).is_none() {
            (self.table, self.retrograde) = (BoundsTable::new(self.megabytes), None);
            self.retrograde = Retrograde::new(history, self.megabytes, meter).ok();
            if self.look_up(history, detail, solution) {
                return Ok(());
            }
        }
        let room = self.megabytes.saturating_sub(self.table.megabytes()).max(self.megabytes.min(8));
        Prover::new(game, guide, meter, room).solve(history, MAX_PLIES, detail, solution)
    }

    /// Fills in the values from retrograde analysis, if there is one that has them.
    fn look_up<G: Game>(
        &self,
        history: &History<G>,
        detail: Detail,
        solution: &mut Solution<G::Move>,
    ) -> bool {
        let Some(moves) = self.retrograde.as_ref().and_then(|solved| solved.moves(history)) else {
            return false;
        };
        settle(moves, detail, solution);
        true
    }

    fn search<G: Game, H: Guide<G>, const MARGIN: bool>(
        &mut self,
        guide: &H,
        history: &History<G>,
        detail: Detail,
        meter: &mut Meter<'_>,
    ) -> (Found<G::Move>, Result<(), Halt>) {
        let mut found = Found { range: (-WIN, WIN), moves: Vec::new() };
        let done = with_best_cpu!(if H::PICKS_CPU, cpu => {
            Exact::<G, H, _, MARGIN>::new(cpu, guide, history, &mut self.table, meter).fill(history, detail, &mut found)
        });
        (found, done)
    }
}

/// Tablebase probe: fills in the values from the guide's own endgame tables, if its bounds meet here and after
/// every move.
fn by_bounds<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    detail: Detail,
    solution: &mut Solution<G::Move>,
) -> bool {
    let (game, keys) = (history.game(), history.keys());
    let exact = |state: &G::State| {
        let (worst, best) = guide.bounds(game, state);
        (worst == best).then_some(best.0)
    };
    // A shortest line meets no position twice, so it can be drawn only if one has stood twice already.
    let window = game.reversible_plies(history.state());
    let has_repeated =
        || (keys.len().saturating_sub(window)..=keys.len()).any(|end| repeats(&keys[..end], window) > 0);
    let Some(seat) = history.turn().seat().filter(|_| exact(history.state()).is_some() && !has_repeated())
    else {
        return false;
    };
    let (team, mut next) = (game.team(seat), history.clone());
    let value = |mv: G::Move| {
        next.play(mv).ok()?;
        let score = match (next.ending(), next.turn().seat()) {
            (Some(ending), _) => Some(((2.0 * ending.outcome.points(team)) as i32 - 1) * WIN),
            (None, Some(mover)) if game.team(mover) == team => exact(next.state()),
            (None, Some(_)) => exact(next.state()).map(|score| -score),
            (None, None) => None,
        };
        next.undo();
        Some((mv, Value::of_score(score?).earlier()))
    };
    let Some(moves) = history.moves().into_iter().map(value).collect() else { return false };
    settle(moves, detail, solution);
    true
}

/// Fills in a solution from the values of all moves.
fn settle<M>(moves: Vec<(M, Value)>, detail: Detail, solution: &mut Solution<M>) {
    let best = moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank());
    solution.value = best.unwrap_or(Value::Unknown);
    solution.moves = if detail == Detail::None { Vec::new() } else { moves };
}

impl<G: Game, H: Guide<G>, C: Cpu, const MARGIN: bool> Exact<'_, '_, G, H, C, MARGIN> {
    fn fill(&mut self, history: &History<G>, detail: Detail, found: &mut Found<G::Move>) -> Result<(), Halt> {
        let (state, seat) = (history.state(), history.turn().seat().unwrap_or(Seat(0)));
        self.narrow(&Subject { state, seat, mv: None }, &mut found.range)?;
        if detail == Detail::None {
            return Ok(());
        }
        let value = found.range.0;
        found.moves = history.moves().into_iter().map(|mv| (mv, None)).collect();
        for (mv, worth) in &mut found.moves {
            // To tell the best moves, it is enough to see that each of the others falls short.
            let mut range = (if detail == Detail::All { -WIN } else { value - 1 }, value);
            self.narrow(&Subject { state, seat, mv: Some(*mv) }, &mut range)?;
            *worth = (detail == Detail::All || range.0 == value).then_some(range.0);
            if detail == Detail::One && worth.is_some() {
                break;
            }
        }
        Ok(())
    }
}
