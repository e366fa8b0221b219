use igrok::History;
use igrok::player::Request;
use igrok::tree::{Method, NoTree, Tree, Worth};

use crate::maze::{Maze, Whim};

fn grow(seed: u64, method: Method, depth: u32) -> Tree<Maze> {
    Tree::grow(
        &mut Whim::default(),
        &History::new(Maze(seed)),
        method,
        depth,
        usize::MAX,
        &Request::nodes(u64::MAX),
    )
    .unwrap()
}

#[test]
fn alpha_beta_finds_the_value_of_minimax_and_its_bounds_are_true() {
    let mut cuts = 0;
    for seed in 0..100 {
        let (whole, pruned) = (grow(seed, Method::Minimax, 5), grow(seed, Method::AlphaBeta, 5));
        let cut = pruned.nodes.iter().filter(|node| node.worth == Worth::Cut).count();
        assert_eq!((pruned.value, pruned.visited), (whole.value, (pruned.nodes.len() - cut) as u64));
        assert_eq!(whole.visited, whole.nodes.len() as u64);
        for node in &pruned.nodes {
            let Worth::Exactly(value) = whole.nodes.iter().find(|own| own.state == node.state).unwrap().worth
            else {
                panic!()
            };
            assert!(match node.worth {
                Worth::Exactly(score) => value == score,
                Worth::AtLeast(score) => value >= score,
                Worth::AtMost(score) => value <= score,
                Worth::Cut => true,
            });
        }
        cuts += cut;
    }
    assert!(cuts > 100);
}

#[test]
fn a_winning_strategy_wins_on_every_branch_and_in_time() {
    for seed in 0..100 {
        let (strategy, value) = (grow(seed, Method::Strategy, 12), grow(seed, Method::AlphaBeta, 12).value);
        assert_eq!(strategy.value, value);
        for node in &strategy.nodes {
            let Worth::Exactly(own) = node.worth else { panic!() };
            assert!(if value.hundredths() < 0 { own <= value } else { own >= value }, "maze {seed}");
        }
    }
}

#[test]
fn a_large_tree_is_only_counted_and_a_larger_one_is_refused() {
    let (game, size) = (History::new(Maze(1)), grow(1, Method::Minimax, 8).visited);
    let grow = |room, nodes| {
        Tree::grow(&mut Whim::default(), &game, Method::Minimax, 8, room as usize, &Request::nodes(nodes))
    };
    assert_eq!(grow(size, size).map(|tree| tree.nodes.len() as u64), Ok(size));
    assert_eq!(grow(size - 1, size).map(|tree| (tree.nodes.len(), tree.visited)), Ok((0, size)));
    assert_eq!(grow(size, size - 1).err(), Some(NoTree::TooLarge));
}
