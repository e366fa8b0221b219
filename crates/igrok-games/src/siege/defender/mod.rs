//! The classic defender. Like the attacker, it looks one turn ahead with expected values: it sets up, keeps out of
//! reach until enough of its force can fire together, weighs weapons against treads, and hits and runs with hovercraft.

pub(super) mod fire;
pub(super) mod movement;
pub(super) mod setup;
