//! A game's endgame databases, for the command that builds them and the setting that reads them.

use std::fs::File;
use std::io::{self, Write};

use igrok::solve::{Endings, Indexed};
use igrok::{ParseError, ToPhrase};

use crate::{Kit, Spec};

/// What `learn endings` needs of a game: see [`Kit::ENDINGS`].
pub struct Databases<G> {
    #[doc(hidden)]
    pub most_pieces: u32,
    /// Is given the pieces, the threads, and who hears of the share that is done.
    #[doc(hidden)]
    #[allow(clippy::type_complexity, reason = "it is written out once")]
    pub write: fn(&G, u32, usize, &(dyn Fn(f64) + Sync), &mut dyn Write) -> io::Result<()>,
}

impl<G: Kit + Indexed> Databases<G> {
    /// Those that the library's retrograde solver builds.
    pub const RETROGRADE: Self = Self {
        most_pieces: G::MOST_PIECES,
        write: |game, pieces, threads, progress, file| {
            let endings = Endings::new(game.clone(), pieces);
            endings.solve_all(threads, progress);
            endings.write(&game.spec().to_string(), file)
        },
    };
}

impl Spec {
    /// Takes `endings=FILE`, for a file that `learn endings` wrote.
    pub fn take_endings<G: Kit + Indexed>(&mut self, game: &G) -> Result<Option<Endings<G>>, ParseError> {
        let Some(path) = self.take("endings") else { return Ok(None) };
        let file = File::open(&path).map_err(|error| ParseError::from(error.to_phrase()).at(&path))?;
        Endings::read_from(game.clone(), &game.spec().to_string(), file)
            .map(Some)
            .map_err(|error| error.at(path))
    }
}
