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
    let (mut attacks, before) = (
        [team, team.other()].map(|team| ThreatSearch::new(game, guide, team, question.hash / 3)),
        meter.nodes,
    );
    let (winner, mut plies) = meter.share(2, u64::MAX, |meter| race(&mut attacks, state, within, meter))?;
    let (mut attack, value) = attacks.into_iter().zip([Value::Win, Value::Loss]).nth(winner)?;

    let mut solution = Solution::unknown();
    if question.result_only {
        solution.line = attack.line(state);
        let first = solution.line.first().copied().filter(|_| winner == 0);
        let (value, moves) = (value(plies), Vec::from_iter(first.map(|mv| (mv, value(plies)))));
        return Some(Solution { value, result: value.result(), moves, complete: true, ..solution });
    }
    let spent = meter.nodes - before;
    plies = meter.share(2, u64::MAX, |meter| attack.shorten(state, plies, spent, meter));
    if question.moves != Detail::None {
        let first = attack.line(state)[0];
        solution.moves.extend(
            history
                .moves()
                .into_iter()
                .map(|mv| (mv, if mv == first { value(plies) } else { Value::Unknown })),
        );
        // The best moves come first, lest the long lines of the others use up the limit.
        let further = (question.moves == Detail::All && within > plies).then_some(within);
        for reach in [plies].into_iter().chain(further) {
            for (mv, own) in
                solution.moves.iter_mut().filter(|(_, own)| reach == plies || *own == Value::Unknown)
            {
                let next = after(game, state, *mv);
                let found = meter.share(2, MOVE_NODES, |meter| attack.shortest(&next, reach - 1, meter));
                *own = found.map_or(*own, |plies| value(plies + 1));
            }
        }
        let best = solution.moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank());
        if let Some(Value::Win(own) | Value::Loss(own)) = best {
            plies = own;
        }
    }
    solution.value = value(plies);
    solution.line = match solution.best().first() {
        Some(&mv) => [vec![mv], attack.line(&after(game, state, mv))].concat(),
        None => attack.line(state),
    };
    drop(attack);

    let mut exact = Solution::unknown();
    let (reach, detail) = (if question.moves == Detail::All { within } else { plies }, question.moves);
    solution.complete = meter.share(1, EXACT_NODES, |meter| {
        Prover::new(game, guide, meter, question.hash).solve(history, reach, detail, &mut exact).is_ok()
    });
    if solution.complete || !exact.best().is_empty() {
        if solution.value != exact.value {
            (solution.value, solution.line) = (exact.value, Vec::new());
        }
        for ((_, own), (_, exact)) in solution.moves.iter_mut().zip(exact.moves) {
            *own = if solution.complete || exact != Value::Unknown { exact } else { *own };
        }
    }
    Some(Solution { result: solution.value.result(), ..solution })
}

/// Which of the mover's attack and the opponent's wins, and in how many plies. Nobody knows beforehand which method will
/// show it, so they take turns, with twice the nodes each time.
fn race<G: Game, H: Guide<G>>(
    attacks: &mut [ThreatSearch<'_, G, H>; 2],
    state: &G::State,
    within: u32,
    meter: &mut Meter<'_>,
) -> Option<(usize, u32)> {
    // Whose attack, by which method, and its first nodes. A loss is soon shown or not, since it needs a threat on the board.
    let mut open = vec![(0, Method::Depth, 4_000), (1, Method::Depth, 1_000), (0, Method::Numbers, 2_000)];
    for round in 0..32 {
        for (side, method, nodes) in std::mem::take(&mut open) {
            let found = meter.share(1, nodes << round, |meter| match method {
                Method::Depth => attacks[side].find(state, within, meter),
                Method::Numbers => attacks[side].prove(state, within, meter),
            });
            match found {
                Ok(Some(plies)) => return Some((side, plies)),
                Ok(None) => {}
                Err(_) => open.push((side, method, nodes)),
            }
        }
        if meter.is_spent() || meter.must_end() {
            break;
        }
    }
    None
}

#[derive(Clone, Copy)]
enum Method {
    Depth,
    Numbers,
}
