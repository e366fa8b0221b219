//! The library, tested through its public interface on two made-up games.

mod arena;
mod bluff;
mod contract;
mod explain;
mod learn;
mod maze;
mod search;
mod solve;
