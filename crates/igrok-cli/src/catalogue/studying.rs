//! The size and the tree of a game, whatever the game.

use igrok::player::{Limits, Request};
use igrok::solve::{Census, count};
use igrok::tree::{Method, NoTree, Node, Tree, Worth};
use igrok::{Diagram, History, Score, Seat, Viewpoint};
use igrok_games::Kit;

use super::players::default_guide;
use crate::failure::Result;

pub(crate) trait Studying {
    fn count(&self, megabytes: usize) -> Census;
    /// The tree from here, with its nodes if there are at most `room`.
    fn tree(
        &self,
        method: Method,
        depth: u32,
        room: usize,
        limits: Limits,
    ) -> Result<Result<TreeView, NoTree>>;
}

pub(crate) struct TreeView {
    pub(crate) value: Score,
    pub(crate) visited: u64,
    /// Each before its children.
    pub(crate) nodes: Vec<NodeView>,
}

pub(crate) struct NodeView {
    pub(crate) children: Vec<usize>,
    /// The move here, then in brackets any that are symmetric to it.
    pub(crate) moves: String,
    pub(crate) position: String,
    pub(crate) board: Diagram,
    pub(crate) worth: Worth,
    pub(crate) is_chosen: bool,
    pub(crate) same_as: Option<usize>,
}

impl<G: Kit> Studying for History<G> {
    fn count(&self, megabytes: usize) -> Census {
        count(self.game(), self.state(), megabytes)
    }

    fn tree(
        &self,
        method: Method,
        depth: u32,
        room: usize,
        limits: Limits,
    ) -> Result<Result<TreeView, NoTree>> {
        let (game, request) = (self.game(), Request::new(limits, &crate::now));
        let tree = Tree::grow(&mut default_guide(game)?, self, method, depth, room, &request);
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
