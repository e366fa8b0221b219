//! A puzzle, and solving it.

use std::collections::HashSet;

use igrok::Seat;
use igrok::explain::Messages;
use igrok::player::Limits;
use igrok_games::Spec;
use serde::{Deserialize, Serialize};

use super::{Names, reviews, stable_hash};
use crate::catalogue::{AnyPlayer, Ask, Board, Catalogue, Judge, ReasonView, Setup};
use crate::failure::{At, Result, foreign};
use crate::host::Sealed;
use crate::place;
use crate::store::{Archive, ListedRecord, Part};
use crate::words::say;

/// This is a format of the store: fields can be added with a default, and never changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    /// Its name with its settings.
    pub game: String,
    pub position: String,
    /// The solver's.
    pub seat: u8,
    /// The solver's moves with the replies between them, written for programs.
    pub solution: Vec<String>,
    pub motif: Option<String>,
    /// Whether the solution wins. Otherwise it is the one way to stay in the game.
    pub wins: bool,
    /// The first level that solves it.
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Origin>,
}

/// The mistake that a puzzle comes from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    /// The game's, in the store or in its file.
    pub number: i64,
    pub players: [String; 2],
    pub date: String,
    pub ply: usize,
    /// Who made it. If that is not the solver, the puzzle is to refute it.
    pub seat: u8,
    /// With its number, for people.
    pub mistake: String,
}

impl Puzzle {
    pub(super) fn new(
        start: &dyn Board,
        seat: Seat,
        solution: Vec<String>,
        motif: Option<&str>,
        wins: bool,
    ) -> Self {
        let (game, position) = (start.spec(), start.position());
        let id = format!("{:016x}", stable_hash(&[&game, &position]) as u64);
        Self {
            id,
            game,
            position,
            seat: seat.0,
            solution,
            motif: motif.map(str::to_owned),
            wins,
            level: None,
            from: None,
        }
    }

    pub fn start(&self, catalogue: &Catalogue) -> Result<Box<dyn Board>> {
        let mut board = catalogue.open(&self.game)?;
        board.set_position(&self.position)?;
        Ok(board)
    }

    /// What the solver is asked to do.
    pub fn task(&self, messages: &Messages) -> String {
        say(
            messages,
            if self.wins { "puzzle-win" } else { "puzzle-hold" },
            &[("seat", &messages.seat(Seat(self.seat)))],
        )
    }

    /// `board` is the start, with the right moves so far.
    pub fn is_solved(&self, board: &dyn Board) -> bool {
        board.plies() >= self.solution.len() || board.ending().is_some()
    }

    /// Plays a move, and the reply to it, if it is right. Any move that wins on the spot is.
    pub fn attempt(&self, board: &mut dyn Board, text: &str) -> Result<bool> {
        let is_listed = self.solution.get(board.plies()) == Some(&board.normalise(text)?);
        board.play(text)?;
        let team = board.teams().get(usize::from(self.seat)).copied();
        if !is_listed && !board.ending().zip(team).is_some_and(|(end, team)| end.outcome.points(team) == 1.0)
        {
            board.undo();
            return Ok(false);
        }
        while !self.is_solved(board) && board.turn().seat() != Some(Seat(self.seat)) {
            board.play(&self.solution[board.plies()])?;
        }
        Ok(true)
    }

    /// The solution with its numbers, for people.
    pub fn answer(&self, start: &dyn Board) -> Result<String> {
        let mut board = start.fork();
        self.solution.iter().try_for_each(|text| board.play(text))?;
        Ok(board.numbered(0))
    }

    /// The point of the first move.
    pub fn point(&self, start: &dyn Board, messages: &Messages) -> Result<Option<ReasonView>> {
        let ((mut player, limits), only) = (adviser(start)?, &self.solution[..self.solution.len().min(1)]);
        let ask = Ask { limits, only, messages: Some(messages), ..Ask::default() };
        Ok(start.ask(&mut player, ask)?.reasons.into_iter().next())
    }
}

fn adviser(board: &dyn Board) -> Result<(AnyPlayer, Limits)> {
    let (mut setup, mut limits) = (Setup::new(&Sealed), Limits::default());
    (setup.options.hash, limits.nodes) = (4, Some(reviews::NODES));
    let mut player = board.player(&Spec::new("search"), setup)?;
    board.seat(&mut player, board.turn().seat().unwrap_or(Seat(0)), 0);
    Ok((player, limits))
}

/// What is wrong with a move, if that can be said without giving the right one away.
pub fn refutation(board: &dyn Board, text: &str, messages: &Messages) -> Result<Option<String>> {
    let (mut player, limits) = adviser(board)?;
    let judged = board.judge(&mut Judge { player: &mut player, limits, signals: None, messages }, text)?;
    let refutes = |reason: &ReasonView| ["allows-win", "loses-material"].contains(&reason.kind);
    Ok(judged.reasons.into_iter().find(refutes).map(|reason| reason.text))
}

/// Those that come with a game, the easiest first.
pub fn starters(game: &dyn Board) -> Result<Vec<Puzzle>> {
    let read = |line| serde_json::from_str(line).map_err(foreign).at(place::game(game.name()));
    game.starter_puzzles().lines().map(read).collect()
}

/// Those of the reviews that some records have: from one person's mistakes, or from all.
pub fn kept(
    archive: &dyn Archive,
    catalogue: &Catalogue,
    records: &[ListedRecord],
    names: Option<&Names>,
) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for ListedRecord { id, filed, .. } in records.iter().filter(|listed| listed.reviewed) {
        let Ok(teams) = catalogue.open(&filed.game).map(|board| board.teams()) else { continue };
        let found: Option<Vec<Puzzle>> =
            reviews::read(archive.review(&filed.line, Part::Puzzles)?).at(place::numbered_game(id))?;
        for mut puzzle in found.unwrap_or_default() {
            let Some(from) = &mut puzzle.from else { continue };
            // Another game with the same moves may have been the one that was reviewed.
            (from.number, from.players, from.date) = (*id, filed.players.clone(), filed.date.clone());
            let team = teams.get(usize::from(from.seat)).map(|team| team.0);
            if names.is_none_or(|names| names.team_among(&filed.keys) == team) {
                puzzles.push(puzzle);
            }
        }
    }
    let mut seen = HashSet::new();
    puzzles.retain(|puzzle| seen.insert(puzzle.id.clone()));
    Ok(puzzles)
}
