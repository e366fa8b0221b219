//! The library, tested through its public interface on a few small games.

mod arena;
mod bluff;
mod contract;
mod expectimax;
mod explain;
mod hearts;
mod hidden;
mod learn;
mod maze;
mod net;
mod opponent;
mod players;
mod search;
mod solve;
mod takers;
mod threads;
mod tree;
