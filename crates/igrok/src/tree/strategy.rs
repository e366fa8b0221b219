//! A strategy: what to play against anything.

use std::collections::HashMap;

use super::{NoTree, Node, Tree, Worth};
use crate::game::{after, class};
use crate::solve::{Detail, Meter, Solution, Solver, Value};
use crate::{Game, Guide, History, Score, Seat, Team};

/// The solver's table, in megabytes.
const HASH: usize = 64;
/// The most nodes that a strategy may have.
const LARGEST: usize = 200_000;

struct Planner<'a, G: Game, H> {
    guide: &'a H,
    history: History<G>,
    solver: Solver,
    meter: Meter<'a>,
    /// The team that moves at the root.
    team: Team,
    /// The team whose strategy it is.
    planner: Option<Team>,
    nodes: Vec<Node<G>>,
    /// The node that shows how to go on from each class of positions, and for how many plies.
    shown: HashMap<u64, (usize, u32)>,
}

pub(super) fn grow<'a, G: Game>(
    guide: &'a impl Guide<G>,
    history: &History<G>,
    seat: Seat,
    depth: u32,
    meter: Meter<'a>,
) -> Result<Tree<G>, NoTree> {
    let (team, solver) = (history.game().team(seat), Solver::new(HASH));
    let (history, nodes, shown) = (history.clone(), Vec::new(), HashMap::new());
    let mut planner = Planner { guide, history, solver, meter, team, planner: None, nodes, shown };
    let value = planner.add(None, Vec::new(), 0, depth)?;
    Ok(Tree { value, visited: planner.nodes.len() as u64, nodes: planner.nodes })
}

impl<G: Game, H: Guide<G>> Planner<'_, G, H> {
    /// Adds the history's position and what follows it, and returns its value.
    fn add(
        &mut self,
        from: Option<(usize, G::Move)>,
        folded: Vec<G::Move>,
        ply: i32,
        depth: u32,
    ) -> Result<Score, NoTree> {
        let (game, state, place) =
            (self.history.game().clone(), self.history.state().clone(), self.nodes.len());
        if place >= LARGEST {
            return Err(NoTree::TooLarge);
        }
        let mut solution = Solution::unknown();
        let mover = self.history.turn().seat().map(|seat| game.team(seat));
        let value = if let Some(ending) = self.history.ending() {
            let sign = (2.0 * ending.outcome.points(self.team) - 1.0) as i32;
            if sign == 0 { Score::default() } else { Score::forced(sign * ply) }
        } else {
            let detail =
                if self.planner.is_none() || mover == self.planner { Detail::One } else { Detail::None };
            self.solver
                .values(self.guide, &self.history, detail, &mut self.meter, &mut solution)
                .map_err(|_| NoTree::TooLarge)?;
            let own = match solution.value {
                Value::Win(plies) => Score::forced(ply + plies as i32),
                Value::Loss(plies) => Score::forced(-ply - plies as i32),
                Value::Draw if mover.is_some() => Score::default(),
                _ => return Err(NoTree::Unsolved),
            };
            if mover == Some(self.team) { own } else { -own }
        };
        let planner =
            *self.planner.get_or_insert(if value < Score::default() { self.team.other() } else { self.team });
        let is_chosen = from.is_some_and(|(parent, _)| {
            game.turn(&self.nodes[parent].state).seat().is_some_and(|seat| game.team(seat) == planner)
        });
        self.nodes.push(Node { folded, is_chosen, ..Node::new(from, state.clone(), Worth::Exactly(value)) });
        if depth == 0 || self.history.ending().is_some() {
            let is_cut_short = ply == super::MAX_DEPTH as i32 && self.history.ending().is_none();
            return if is_cut_short { Err(NoTree::TooDeep) } else { Ok(value) };
        }
        // A position that has been shown as deeply is not shown again, nor is one of the line that leads here.
        if let Some(&(earlier, _)) = self
            .shown
            .get(&class(&game, &state))
            .filter(|&&(_, shown)| shown >= depth.min(super::MAX_DEPTH / 2))
        {
            self.nodes[place].same_as = Some(earlier);
            return Ok(value);
        }
        self.shown.insert(class(&game, &state), (place, depth));

        let mut moves = if mover == Some(planner) {
            solution.best().into_iter().take(1).collect()
        } else {
            self.history.moves()
        };
        while !moves.is_empty() {
            let mv = moves.remove(0);
            let own = class(&game, &after(&game, &state, mv));
            let twins = moves
                .extract_if(.., |&mut other| class(&game, &after(&game, &state, other)) == own)
                .collect();
            self.history.play(mv).expect("a listed move is legal");
            self.add(Some((place, mv)), twins, ply + 1, depth - 1)?;
            self.history.undo();
        }
        Ok(value)
    }
}
