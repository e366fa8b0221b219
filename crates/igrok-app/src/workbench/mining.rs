//! Finding puzzles in a reviewed game: positions with one clearly best move at each step.

use igrok::explain::Language;
use igrok::player::Limits;
use igrok::{Seat, Team};
use igrok_games::Spec;

use super::Scoresheet;
use super::puzzle::{Origin, Puzzle};
use super::reviews::{Digest, Reviewer};
use crate::catalogue::{Advice, AnyPlayer, Ask, Board, ReasonView};
use crate::failure::Result;
use crate::words;

/// By how much winning chances the best move must lead the next.
const CLEAR: f64 = 0.3;
/// The chances from which the solver wins, and those from which the solver at least stays in the game.
const WINS: f64 = 0.7;
const HOLDS: f64 = 0.42;
/// The longest solution, in the solver's moves.
const LONGEST: usize = 5;

/// Each mistake offers two positions: that in which a better move was missed, and that in which it can be refuted.
pub(super) fn mine(
    reviewer: &Reviewer<'_>,
    sheet: &Scoresheet,
    digest: &Digest,
    seat: Option<Seat>,
) -> Result<Vec<Puzzle>> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut miner = Miner { reviewer, player: reviewer.player(&*sheet.board)? };
    for graded in digest.moves.iter().filter(|graded| seat.is_none_or(|seat| seat.0 == graded.seat)) {
        let Some(remark) = graded.remark.as_ref().filter(|remark| remark.is_mistake()) else { continue };
        for (ply, is_refutation) in [(graded.ply, false), (graded.ply + 1, true)] {
            let (before, mut board) = (sheet.before(ply), sheet.board.restart());
            board.set_position(&before.position())?;
            let known = puzzles.iter().find(|puzzle| puzzle.position == board.position()).cloned();
            let Some(puzzle) = known.map_or_else(|| miner.puzzle(board), |known| Ok(Some(known)))? else {
                continue;
            };
            let played = sheet.board.texts(ply).into_iter().next();
            let is_own = puzzle.seat == graded.seat;
            // Taking back is no puzzle, but only the game's past tells that it is that.
            if is_own == is_refutation
                || is_own && played.as_ref() == puzzle.solution.first()
                || miner.takes_back(&*before, &puzzle)?
            {
                continue;
            }
            let from = Origin {
                number: sheet.number,
                players: sheet.players.clone(),
                date: sheet.date.clone(),
                ply: graded.ply,
                seat: graded.seat,
                mistake: remark.numbered.clone(),
            };
            puzzles.push(Puzzle { from: Some(from), ..puzzle });
        }
    }
    Ok(puzzles)
}

struct Miner<'a> {
    reviewer: &'a Reviewer<'a>,
    player: AnyPlayer,
}

impl Miner<'_> {
    /// Asks with so many quarters of the reviewer's limits.
    fn ask(&mut self, board: &dyn Board, quarters: u64, ask: Ask<'_>) -> Result<Advice> {
        let (mut limits, scaled) =
            (self.reviewer.limits, |limit: u64| (limit.saturating_mul(quarters) / 4).max(1));
        (limits.nodes, limits.movetime) = (limits.nodes.map(scaled), limits.movetime.map(scaled));
        board.seat(&mut self.player, board.turn().seat().unwrap_or(Seat(0)), self.reviewer.seed);
        board.ask(&mut self.player, Ask { limits, signals: self.reviewer.signals, ..ask })
    }

    /// The one good move, if there is just one. A short search spares most positions the long one.
    fn only_move(&mut self, board: &dyn Board) -> Result<Option<Advice>> {
        let two = Ask { lines: 2, ..Ask::default() };
        let leads = |advice: &Advice, lead: f64| match &advice.lines[..] {
            [best, next, ..] => {
                best.win.zip(next.win).is_some_and(|(best, next)| best >= HOLDS && best - next >= lead)
            }
            _ => false,
        };
        if !leads(&self.ask(board, 2, two)?, CLEAR / 2.0) {
            return Ok(None);
        }
        Ok(Some(self.ask(board, 20, two)?).filter(|advice| leads(advice, CLEAR)))
    }

    /// The point of a move.
    fn point(&mut self, board: &dyn Board, first: &str) -> Result<Option<ReasonView>> {
        let messages = Some(&words::messages(Language::English, Some(board)));
        let reasons =
            self.ask(board, 4, Ask { only: &[first.to_owned()], messages, ..Ask::default() })?.reasons;
        Ok(reasons.into_iter().next())
    }

    fn takes_back(&mut self, in_game: &dyn Board, puzzle: &Puzzle) -> Result<bool> {
        Ok(in_game.ending().is_none()
            && self
                .point(in_game, &puzzle.solution[0])?
                .is_some_and(|point| point.motif == Some("recapture")))
    }

    fn puzzle(&mut self, start: Box<dyn Board>) -> Result<Option<Puzzle>> {
        let Some(seat) = start.turn().seat().filter(|_| start.ending().is_none()) else { return Ok(None) };
        let Some(mut found) = self.only_move(&*start)? else { return Ok(None) };
        let (wins, is_forced) =
            (found.chosen.win >= Some(WINS), found.chosen.mate.is_some_and(|plies| plies > 0));
        let point = self.point(&*start, &found.chosen.first)?;
        // Whoever is told to win would look in vain for more than a plain defence.
        let wins = wins && !point.as_ref().is_some_and(|point| point.is_defence);
        let (motif, shown) = point.map_or((None, 1), |point| (point.motif, point.line.len()));
        let (mut board, mut solution) = (start.fork(), Vec::new());
        for step in 1..=LONGEST {
            solution.extend(board.texts(solution.len()));
            solution.push(found.chosen.first.clone());
            board.play(&found.chosen.first)?;
            let goes_on = wins
                && step < LONGEST
                && (is_forced || board.plies() + 1 < shown)
                && !board.keeps_secrets(seat);
            if !goes_on || !self.reply(&mut *board, seat, found.chosen.line.get(1))? {
                break;
            }
            match self
                .last_move(&*board, seat)?
                .map_or_else(|| self.only_move(&*board), |last| Ok(Some(last)))?
            {
                Some(next) => found = next,
                None => break,
            }
        }
        let mut puzzle = Puzzle::new(&*start, seat, solution, motif, wins);
        puzzle.level = self.level(&*start, &puzzle)?;
        Ok(Some(puzzle))
    }

    /// Plays the opponent's best reply. Returns whether it is then the solver's turn.
    fn reply(&mut self, board: &mut dyn Board, solver: Seat, expected: Option<&String>) -> Result<bool> {
        let is_turn_of = |board: &dyn Board, is_solver: bool| {
            board.ending().is_none() && board.turn().seat().is_some_and(|seat| (seat == solver) == is_solver)
        };
        if is_turn_of(board, false) {
            let reply = match expected {
                Some(reply) => reply.clone(),
                None => self.ask(board, 4, Ask::default())?.chosen.first,
            };
            board.play(&reply)?;
        }
        Ok(is_turn_of(board, true))
    }

    /// A move that wins on the spot. There may be several, since any of them solves a puzzle.
    fn last_move(&mut self, board: &dyn Board, seat: Seat) -> Result<Option<Advice>> {
        let team: Team = board.teams()[usize::from(seat.0)];
        let (advice, mut after) = (self.ask(board, 1, Ask::default())?, board.fork());
        after.play(&advice.chosen.first)?;
        Ok(after.ending().is_some_and(|ending| ending.outcome.points(team) == 1.0).then_some(advice))
    }

    /// The first level that finds the whole solution in two tries of three.
    fn level(&self, start: &dyn Board, puzzle: &Puzzle) -> Result<Option<u8>> {
        for level in 1..=10 {
            let (mut spec, mut setup) = (Spec::new("search"), self.reviewer.setup);
            spec.set("level", &level.to_string());
            (setup.options.hash, setup.options.threads) = (1, 1);
            // A game's own search may have no levels.
            let Ok(mut player) = start.player(&spec, setup) else { break };
            let mut solves = |seed| -> Result<bool> {
                let mut board = start.fork();
                while !puzzle.is_solved(&*board) {
                    board.seat(&mut player, Seat(puzzle.seat), seed);
                    let ask =
                        Ask { limits: Limits::default(), signals: self.reviewer.signals, ..Ask::default() };
                    let chosen = board.ask(&mut player, ask)?.chosen.first;
                    if !puzzle.attempt(&mut *board, &chosen)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            };
            let (first, second) = (solves(0)?, solves(1)?);
            if first && second || (first || second) && solves(2)? {
                return Ok(Some(level));
            }
        }
        Ok(None)
    }
}
