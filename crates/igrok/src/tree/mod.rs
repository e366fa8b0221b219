//! Game trees to look at: all of one, the part that alpha-beta visits, or a strategy.

mod strategy;
mod walk;

pub(crate) use walk::Walk;

use crate::player::Request;
use crate::solve::Meter;
use crate::{Game, Guide, History, Score, phrase};

/// The deepest tree, in plies.
pub const MAX_DEPTH: u32 = 150;

/// Which tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Every line, with the values that minimax backs up.
    Minimax,
    /// The lines that plain alpha-beta visits, taking the moves as they are listed, and the moves that it cuts.
    AlphaBeta,
    /// One move for the winner and every reply for the loser, with symmetric replies folded. In a drawn
    /// position, it is how the mover holds the draw.
    Strategy,
}

/// A tree. Values are for the team that moves at the root, and count their plies from there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tree<G: Game> {
    /// The root's value.
    pub value: Score,
    /// The positions visited, the root included.
    pub visited: u64,
    /// The nodes, each before its children. Empty if there were too many to keep.
    pub nodes: Vec<Node<G>>,
}

/// A position in a tree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node<G: Game> {
    /// The place of its parent in [`Tree::nodes`], and the move from there.
    pub from: Option<(usize, G::Move)>,
    /// Other moves from there that lead to symmetric positions.
    pub folded: Vec<G::Move>,
    /// The position.
    pub state: G::State,
    /// What is known of it.
    pub worth: Worth,
    /// Whether it is its parent's choice.
    pub is_chosen: bool,
    /// The earlier node that shows how to go on from this position, or from a symmetric one.
    pub same_as: Option<usize>,
}

/// What is known of a node's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It is this.
    Exactly(Score),
    /// It is this or more.
    AtLeast(Score),
    /// It is this or less.
    AtMost(Score),
    /// Nothing: the move was cut off, and never tried.
    Cut,
}

/// Why there is no tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTree {
    /// The request's node or time limit was reached.
    #[error("the tree is too large")]
    TooLarge,
    /// A strategy goes on past [`MAX_DEPTH`].
    #[error("the strategy is longer than the limit of {MAX_DEPTH} plies")]
    TooDeep,
    /// The game is over, chance is to act, or part of the position is unknown.
    #[error("a tree needs a whole position in which a player is to move")]
    NoTurn,
    /// A strategy needs a position that can be solved to its end.
    #[error("the result cannot be forced, or depends on chance")]
    Unsolved,
    /// The game has more than two teams.
    #[error("this method is for two teams, and the game has more")]
    ManyTeams,
}

impl<G: Game> Tree<G> {
    /// The tree from the current position, so many plies deep. If it has more than `room` nodes, they are only counted.
    pub fn grow(
        guide: &mut impl Guide<G>,
        history: &History<G>,
        method: Method,
        depth: u32,
        room: usize,
        request: &Request<'_, G::Move>,
    ) -> Result<Self, NoTree> {
        crate::player::check_two_teams(history.game()).map_err(|_| NoTree::ManyTeams)?;
        let seat = crate::player::open_seat(history)
            .ok()
            .filter(|_| history.ending().is_none())
            .ok_or(NoTree::NoTurn)?;
        let (meter, depth) = (Meter::for_move(request), depth.min(MAX_DEPTH));
        let mut tree = if method == Method::Strategy {
            strategy::grow(guide, history, seat, depth, meter)?
        } else {
            let mut walk = Walk::new(guide, history, seat, meter);
            (walk.prunes, walk.room) = (method == Method::AlphaBeta, room.saturating_add(1));
            let value = walk.root(history.state(), depth).map_err(|_| NoTree::TooLarge)?;
            Self { value, visited: walk.meter.nodes, nodes: walk.nodes }
        };
        if tree.nodes.len() > room {
            tree.nodes = Vec::new();
        }
        Ok(tree)
    }
}

impl<G: Game> Node<G> {
    fn new(from: Option<(usize, G::Move)>, state: G::State, worth: Worth) -> Self {
        Self { from, folded: Vec::new(), state, worth, is_chosen: false, same_as: None }
    }
}

impl crate::ToPhrase for NoTree {
    fn to_phrase(&self) -> crate::Phrase {
        match self {
            Self::TooLarge => phrase!("tree-too-large"),
            Self::TooDeep => phrase!("tree-too-deep", plies = MAX_DEPTH),
            Self::NoTurn => phrase!("tree-needs-turn"),
            Self::Unsolved => phrase!("tree-unsolved"),
            Self::ManyTeams => phrase!("more-than-two-teams"),
        }
    }
}
