//! A walk of bounded length, reported whole, for a caller that draws it.

use igrok::explain::Language;
use igrok::player::{Clock, Signals};
use igrok::{Rng, phrase};
use igrok_reason::beetle::{Designer, Maze, Rule, Walk};
use serde_json::{Value, json};

use crate::failure::{At, Failure, Result, field};

const LONGEST_SIDE: usize = 64;
const MOST_STEPS: u64 = 100_000_000;
/// How many of the first steps are listed.
const LISTED_STEPS: usize = 20_000;
/// Each try walks the maze, so the search for a harder one ends at this many steps, or milliseconds.
const HARD_ENOUGH: u64 = 2_000_000;
const DESIGN_MILLIS: u64 = 5_000;

pub struct Trip {
    pub rule: Rule,
    /// Without one, the empty board.
    pub maze: Option<String>,
    /// How many free cells in a hundred to wall up at random, as far as the way stays open.
    pub scatter: usize,
    /// How many changes to try in search of a harder maze.
    pub tries: u64,
    pub seed: u64,
}

impl Trip {
    /// A maze that cannot be read or walked is an ordinary step in drawing one, and so is reported as `fault`.
    pub fn take(&self, clock: Clock<'_>, signals: &Signals, language: Language) -> Result<Value> {
        let maze = match self
            .maze
            .as_ref()
            .map_or(Ok(Maze::empty(self.rule)), |text| Maze::parse(text, self.rule))
        {
            Ok(maze) => maze,
            Err(error) => {
                let fault = Failure::in_text(phrase!("the-maze"), &error).say(language);
                return Ok(json!({ "fault": fault, "cause": error.message_phrase().say(language) }));
            }
        };
        let (width, height) = maze.size();
        if width.max(height) > LONGEST_SIDE {
            return Err(phrase!("maze-too-large", most = LONGEST_SIDE)).at(field("maze"));
        }
        let maze = self.hardened(self.scattered(maze), clock, signals);

        let mut walk = Walk::new(&maze, self.seed);
        let cell = |walk: &Walk| walk.position().1 * width + walk.position().0;
        let (mut path, mut is_out) = (vec![cell(&walk)], walk.advance(0));
        while !is_out && path.len() <= LISTED_STEPS {
            is_out = walk.advance(1);
            path.push(cell(&walk));
        }
        while !is_out && walk.steps() < MOST_STEPS && !signals.is_stopped() {
            is_out = walk.advance((MOST_STEPS - walk.steps()).min(1 << 20));
        }
        let (maze, visits) = (maze.to_string(), walk.visits());
        Ok(
            json!({ "steps": walk.steps(), "out": is_out, "maze": maze, "visits": visits, "path": path, "fault": null }),
        )
    }

    fn scattered(&self, maze: Maze) -> Maze {
        let (mut rng, text) = (Rng::new(self.seed), maze.to_string());
        let free = text.match_indices('.').filter(|_| rng.below(100) < self.scatter);
        free.fold(maze, |maze, (place, _)| {
            let mut text = maze.to_string();
            text.replace_range(place..=place, "#");
            Maze::parse(&text, self.rule).unwrap_or(maze)
        })
    }

    fn hardened(&self, maze: Maze, clock: Clock<'_>, signals: &Signals) -> Maze {
        if self.tries == 0 || !Walk::new(&maze, self.seed).advance(HARD_ENOUGH) {
            return maze;
        }
        let (mut designer, deadline) = (Designer::new(maze, self.seed), clock() + DESIGN_MILLIS);
        for tried in 0..self.tries {
            if designer.best().1 > HARD_ENOUGH || signals.is_stopped() || clock() > deadline {
                break;
            }
            designer.try_change(tried as f64 / self.tries as f64);
        }
        designer.best().0.clone()
    }
}
