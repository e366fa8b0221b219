//! What Kalah's players have words for.

use igrok::explain::{Figure, Motif, Motifs, Variation};

use crate::rules::{Kalah, STORE};

pub(crate) struct Ideas;

impl Motifs<Kalah> for Ideas {
    fn effects(&self, line: Variation<'_, Kalah>) -> Vec<Motif> {
        let (before, after) = (&line.states[0], &line.states[1]);
        let house = format!("{}-{}", before.mover, line.moves[0] + 1);
        let won = after.rows[before.mover][STORE] - before.rows[before.mover][STORE];
        let capture = Motif::new("capture", 100 * i32::from(won)).with("seeds", Figure::number(won));
        match won {
            _ if after.mover == before.mover => vec![Motif::new("extra-move", 150).place(house)],
            3.. => vec![capture.place(house)],
            _ => Vec::new(),
        }
    }
}
