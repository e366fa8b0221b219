//! The size and the tree of a game, whatever the game.

use igrok::player::{Clock, Limits, Request};
use igrok::solve::Census;
use igrok::tree::{Method, NoTree, Node, Tree, Worth};
use igrok::{Diagram, History, Score, Seat, Turn, Viewpoint};
use igrok_games::{Kit, kernels};

use super::players::default_guide;
use crate::failure::Result;
use crate::lab::tree::Role;

pub trait Studying {
    fn count(&self, megabytes: usize) -> Census;
    /// The tree from here, with its nodes if there are at most `room`.
    fn tree(
        &self,
        method: Method,
        depth: u32,
        room: usize,
        limits: Limits,
        clock: Clock<'_>,
    ) -> Result<Result<TreeView, NoTree>>;
}

pub struct TreeView {
    pub value: Score,
    pub visited: u64,
    /// Each before its children.
    pub nodes: Vec<NodeView>,
}

pub struct NodeView {
    pub children: Vec<usize>,
    /// The move here, then in brackets any that are symmetric to it.
    pub moves: String,
    pub position: String,
    pub board: Diagram,
    /// None once the game is over.
    pub role: Option<Role>,
    pub worth: Worth,
    pub is_chosen: bool,
    pub same_as: Option<usize>,
}

impl<G: Kit> Studying for History<G> {
    fn count(&self, megabytes: usize) -> Census {
        (kernels::<G>().count)(self.game(), self.state(), megabytes)
    }

    fn tree(
        &self,
        method: Method,
        depth: u32,
        room: usize,
        limits: Limits,
        clock: Clock<'_>,
    ) -> Result<Result<TreeView, NoTree>> {
        let (game, request) = (self.game(), Request::new(limits, clock));
        let tree = Tree::grow(&mut default_guide(game)?, self, method, depth, room, &request);
        let role = |state: &G::State| match game.turn(state) {
            Turn::Seat(seat) if self.turn().seat().is_some_and(|root| game.team(root) == game.team(seat)) => {
                Some(Role::Max)
            }
            Turn::Seat(_) => Some(Role::Min),
            Turn::Chance => Some(Role::Chance),
            _ => None,
        };
        Ok(tree.map(|Tree { value, visited, nodes, .. }| {
            let mut views: Vec<NodeView> = Vec::new();
            for (place, Node { from, folded, state, worth, is_chosen, same_as, .. }) in
                nodes.iter().enumerate()
            {
                let mut moves = String::new();
                if let &Some((parent, mv)) = from {
                    views[parent].children.push(place);
                    let name = |&mv: &G::Move| game.move_name(&nodes[parent].state, mv);
                    let twins = folded.iter().map(name).collect::<Vec<_>>().join(" ");
                    moves = if twins.is_empty() { name(&mv) } else { format!("{} ({twins})", name(&mv)) };
                }
                let (position, board) = (game.position_text(state), small_board(game, state));
                let (worth, is_chosen, same_as) = (*worth, *is_chosen, *same_as);
                views.push(NodeView {
                    children: Vec::new(),
                    moves,
                    position,
                    board,
                    role: role(state),
                    worth,
                    is_chosen,
                    same_as,
                });
            }
            TreeView { value, visited, nodes: views }
        }))
    }
}

pub(super) fn small_board<G: Kit>(game: &G, state: &G::State) -> Diagram {
    let mut viewpoint = Viewpoint::new(Seat(0));
    viewpoint.small = true;
    game.draw(state, &viewpoint)
}
