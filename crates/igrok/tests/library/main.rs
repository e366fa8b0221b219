//! The library, tested through its public interface on two made-up games.

mod arena;
mod bluff;
mod contract;
mod expectimax;
mod explain;
mod hidden;
mod learn;
mod maze;
mod net;
mod players;
mod search;
mod solve;
mod tree;
