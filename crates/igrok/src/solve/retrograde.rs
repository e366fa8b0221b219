//! Retrograde analysis, for small games in which positions can come again: list every position, then work back
//! from the ends. What is never decided is a draw.

use std::collections::{HashMap, VecDeque};

use super::Value;
use super::meter::{Halt, Meter};
use crate::game::{self, after, class};
use crate::{Game, History, Outcome, Team, Turn};

/// The value of each position that can follow a root.
pub(super) struct Retrograde {
    places: HashMap<u64, u32, foldhash::fast::FixedState>,
    nodes: Vec<Node>,
    /// The keys of its game, if it depends on positions which that had already repeated. It then ignores symmetry.
    past: Option<Vec<u64>>,
}

struct Node {
    /// The team that moves, unless the game is over.
    team: Option<Team>,
    /// The winner, and the plies to the end.
    win: Option<(Team, u32)>,
    /// The moves that are not yet known to lose.
    open: u32,
    parents: Vec<u32>,
}

impl Retrograde {
    /// Solves what can follow the current position. It is unsuited to chance, to a repetition that is not a
    /// draw, and to more positions than fit `megabytes`.
    pub(super) fn new<G: Game>(
        history: &History<G>,
        megabytes: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Halt> {
        let game = history.game();
        let mut solved = Self {
            places: HashMap::default(),
            nodes: Vec::new(),
            past: has_past(history).then(|| history.keys().to_vec()),
        };
        let mut bytes = megabytes.saturating_mul(1 << 20);
        let (mut waiting, mut ended) = (vec![(history.state().clone(), None)], VecDeque::new());
        let mut moves = Vec::new();
        while let Some((state, parent)) = waiting.pop() {
            meter.visit()?;
            let fresh = solved.nodes.len() as u32;
            // The root is kept apart, since the game has stood there once more when it comes again.
            let place = match parent {
                Some(_) => *solved.places.entry(solved.key(game, &state)).or_insert(fresh),
                None => fresh,
            };
            if place == fresh {
                let stood = || history.keys().iter().filter(|&&key| key == game.key(&state)).count();
                let outcome = outcome(
                    game,
                    &state,
                    if parent.is_some() && solved.past.is_some() { stood() } else { 0 },
                )?;
                moves.clear();
                match outcome {
                    None => game.moves(&state, &mut moves),
                    Some(Outcome::Win(team)) => ended.push_back((place, team, 0)),
                    Some(Outcome::Draw) => {}
                }
                // Vectors and maps may hold twice what they use, and more while they grow.
                let size = 3 * (size_of::<Node>() + 16) + moves.len() * 2 * (size_of::<G::State>() + 12);
                bytes = bytes.checked_sub(size).ok_or(Halt::Unsuited)?;
                let team = game.turn(&state).seat().filter(|_| outcome.is_none()).map(|seat| game.team(seat));
                solved.nodes.push(Node { team, win: None, open: moves.len() as u32, parents: Vec::new() });
                waiting.extend(moves.iter().map(|&mv| (after(game, &state, mv), Some(place))));
            }
            solved.nodes[place as usize].parents.extend(parent);
        }
        solved.propagate(ended);
        Ok(solved)
    }

    /// Backward induction: positions are decided in the order of their distance from the end, so a winner gets its
    /// shortest win, and a loser its longest loss.
    fn propagate(&mut self, mut decided: VecDeque<(u32, Team, u32)>) {
        while let Some((place, winner, plies)) = decided.pop_front() {
            self.nodes[place as usize].win = Some((winner, plies));
            for parent in std::mem::take(&mut self.nodes[place as usize].parents) {
                let node = &mut self.nodes[parent as usize];
                if node.open > 0 {
                    node.open = if node.team == Some(winner) { 0 } else { node.open - 1 };
                    decided.extend((node.open == 0).then_some((parent, winner, plies + 1)));
                }
            }
        }
    }

    fn key<G: Game>(&self, game: &G, state: &G::State) -> u64 {
        if self.past.is_some() { game.key(state) } else { class(game, state) }
    }

    /// The value of each legal move, if it holds for this history and has the positions that they lead to.
    pub(super) fn moves<G: Game>(&self, history: &History<G>) -> Option<Vec<(G::Move, Value)>> {
        let holds = self.past.as_ref().map_or_else(|| !has_past(history), |keys| keys == history.keys());
        let team = history.game().team(history.turn().seat().filter(|_| holds)?);
        let value = |mv| {
            let next = after(history.game(), history.state(), mv);
            let value = match self.nodes[*self.places.get(&self.key(history.game(), &next))? as usize].win {
                Some((winner, plies)) if winner == team => Value::Win(plies),
                Some((_, plies)) => Value::Loss(plies),
                None => Value::Draw,
            };
            Some((mv, value.earlier()))
        };
        history.moves().into_iter().map(value).collect()
    }
}

/// Whether a position of the game would be adjudicated if it came once more.
fn has_past<G: Game>(history: &History<G>) -> bool {
    let stood = |key: &u64| history.keys().iter().filter(|&other| other == key).count();
    let mut places = history.states().iter().zip(history.keys());
    places.any(|(state, key)| history.game().adjudicate(state, stood(key)).is_some())
}

fn outcome<G: Game>(game: &G, state: &G::State, stood: usize) -> Result<Option<Outcome>, Halt> {
    let by_rule = |stood| game.adjudicate(state, stood).map(|ending| ending.outcome);
    match game.turn(state) {
        Turn::Over => Ok(game::outcome(game, state, 0)),
        Turn::Seat(_)
            if by_rule(0).is_some() || by_rule(usize::MAX).is_none_or(|end| end == Outcome::Draw) =>
        {
            Ok(by_rule(stood))
        }
        _ => Err(Halt::Unsuited),
    }
}
