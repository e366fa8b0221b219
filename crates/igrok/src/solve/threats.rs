//! A solution from sequences of threats, made exact where that is cheap.

use super::attack::ThreatSearch;
use super::meter::Meter;
use super::prover::Prover;
use super::{Detail, MAX_PLIES, Question, Solution, Value};
use crate::game::after;
use crate::{Game, Guide, History};

/// The most nodes for showing that no quiet move is quicker.
const EXACT_NODES: u64 = 4_000_000;
/// The most nodes for each other move's own sequence.
const MOVE_NODES: u64 = 40_000;

/// The solution, if threats show that either team wins.
pub(super) fn solve<G: Game, H: Guide<G>>(
    guide: &H,
    history: &History<G>,
    question: Question,
    meter: &mut Meter<'_>,
) -> Option<Solution<G::Move>> {
    let (game, state) = (history.game(), history.state());
    let team = game.team(history.turn().seat().filter(|_| H::ATTACK_ORDERS > 0)?);
    let within = question.within.unwrap_or(MAX_PLIES).min(MAX_PLIES);
    // A loss is quickly shown or not, since it needs a threat on the board. A win may take long to find.
    let sides = [(team.other(), 8, Value::Loss as fn(u32) -> Value), (team, 2, Value::Win)];
    let (mut attack, mut plies, value) = sides.into_iter().find_map(|(team, parts, value)| {
        let mut attack = ThreatSearch::new(game, guide, team, question.hash / 2);
        let plies = meter.share(parts, u64::MAX, |meter| attack.shortest(state, within, meter))?;
        Some((attack, plies, value))
    })?;

    let mut solution = Solution::unknown();
    if question.moves != Detail::None {
        let (first, reach) =
            (attack.line(state)[0], if question.moves == Detail::All { within } else { plies });
        for mv in history.moves() {
            let next = after(game, state, mv);
            let own = meter.share(2, MOVE_NODES, |meter| attack.shortest(&next, reach - 1, meter));
            let own = own.map(|plies| plies + 1).or((mv == first).then_some(plies));
            solution.moves.push((mv, own.map_or(Value::Unknown, value)));
        }
        let best = solution.moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank());
        if let Some(Value::Win(own) | Value::Loss(own)) = best {
            plies = own;
        }
    }
    solution.value = value(plies);
    drop(attack);

    let mut exact = Solution::unknown();
    let (reach, detail) = (if question.moves == Detail::All { within } else { plies }, question.moves);
    solution.complete = meter.share(1, EXACT_NODES, |meter| {
        Prover::new(game, guide, meter, question.hash).solve(history, reach, detail, &mut exact).is_ok()
    });
    if solution.complete || !exact.best().is_empty() {
        solution.value = exact.value;
        for ((_, own), (_, exact)) in solution.moves.iter_mut().zip(exact.moves) {
            *own = if solution.complete || exact != Value::Unknown { exact } else { *own };
        }
    }
    Some(Solution { result: solution.value.result(), ..solution })
}
