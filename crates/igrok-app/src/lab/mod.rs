//! The programs that show how they think and learn. A dialogue is sent whole each time, and played again.

pub mod beetle;
pub mod classify;
pub mod dragons;
pub mod guess;
pub mod matchbox;
pub mod tree;
