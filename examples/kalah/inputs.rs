//! All that a network needs to know of Kalah.

use igrok::net::Active;
use igrok::{Guide, Team};

use crate::rules::{Board, Kalah};

#[derive(Clone)]
pub(crate) struct Inputs;

impl Guide<Kalah> for Inputs {
    /// One for each number of seeds in each house and store.
    const INPUTS: usize = 14 * 49;

    #[inline(always)]
    fn inputs(&self, _: &Kalah, board: &Board, team: Team, active: &mut Active<'_>) {
        let own_first = [board.rows[usize::from(team.0)], board.rows[usize::from(1 - team.0)]];
        for (place, &seeds) in own_first.as_flattened().iter().enumerate() {
            active.set(49 * place + usize::from(seeds));
        }
    }
}
