//! What the coach's workbench needs of a board, whatever its game.

use igrok::{History, Seat, Step};
use igrok_games::Kit;
use igrok_games::training::Drill;

use super::Board;
use crate::markup::escaped;

pub const PHASES: [&str; 3] = ["opening", "middlegame", "ending"];

/// A move that was made in a position.
#[derive(Clone, Copy)]
pub struct Visit {
    pub key: u64,
    /// The mover's. A throw of the dice counts as the first team's.
    pub team: u8,
    /// The move's place among the legal ones.
    pub choice: usize,
    pub ply: usize,
}

pub trait Training {
    /// For each ply, the place of its phase among [`PHASES`].
    fn phases(&self) -> Vec<usize>;
    /// It is equal for positions that count as the same.
    fn key(&self) -> u64;
    /// The moves so far. One that was made again in the same position comes once.
    fn visits(&self) -> Vec<Visit>;
    /// What a seat sees, from its side.
    fn svg(&self, seat: Seat) -> String;
    /// Lines of `igrok puzzles --json`.
    fn starter_puzzles(&self) -> &'static str;
    fn drills(&self) -> &'static [Drill];
}

impl<G: Kit> Training for History<G> {
    fn phases(&self) -> Vec<usize> {
        let opening = if self.own_start().is_some() { 0 } else { self.game().training().opening };
        let phase = |(ply, state)| {
            if (self.game().training().is_ending)(state) { 2 } else { usize::from(ply >= opening) }
        };
        self.states().iter().enumerate().map(phase).collect()
    }

    fn key(&self) -> u64 {
        self.game().key(self.state())
    }

    fn visits(&self) -> Vec<Visit> {
        let (game, mut legal, mut visits) = (self.game(), Vec::new(), Vec::new());
        for (ply, (state, &step)) in self.states().iter().zip(self.steps()).enumerate() {
            legal.clear();
            game.moves(state, &mut legal);
            let (key, team) = (self.keys()[ply], game.turn(state).seat().map_or(0, |seat| game.team(seat).0));
            let choice = legal.iter().position(|&mv| Step::Move(mv) == step);
            visits.extend(choice.map(|choice| Visit { key, team, choice, ply }));
        }
        once_each(visits)
    }

    fn svg(&self, seat: Seat) -> String {
        match self.game().training().svg {
            Some(draw) => draw(self, seat),
            None => typed(&Board::draw(self, seat, false).to_string()),
        }
    }

    fn starter_puzzles(&self) -> &'static str {
        self.game().training().puzzles
    }

    fn drills(&self) -> &'static [Drill] {
        self.game().training().drills
    }
}

fn once_each(mut visits: Vec<Visit>) -> Vec<Visit> {
    visits.sort_unstable_by_key(|visit| (visit.key, visit.choice));
    visits.dedup_by_key(|visit| (visit.key, visit.choice));
    visits
}

/// A diagram of characters, as SVG.
fn typed(diagram: &str) -> String {
    let width = 12 * diagram.lines().map(|line| line.chars().count()).max().unwrap_or(0) + 24;
    let height = 24 * diagram.lines().count() + 16;
    let line =
        |(text, row): (&str, usize)| format!("<text x=\"12\" y=\"{}\">{}</text>", 24 * row, escaped(text));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" \
         font-size=\"20\" xml:space=\"preserve\"><rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{}</svg>",
        diagram.lines().zip(1..).map(line).collect::<String>()
    )
}
