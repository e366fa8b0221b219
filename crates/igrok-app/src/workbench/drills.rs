//! Endgame drills: a goal, and the exact solver to judge each move and to defend.

use igrok::explain::Messages;
use igrok::player::Limits;
use igrok::solve::{Detail, Question, Value};
use igrok::{Known, Seat, phrase};
use igrok_games::training::{Drill, Goal};
use serde::Serialize;

use crate::catalogue::{Board, Named, Verdict, Worth, moves_in};
use crate::failure::Result;
use crate::words::say;

/// The most nodes for one question to the solver. The drills are chosen to need far fewer.
const NODES: u64 = 20_000_000;

/// A drill as people read it.
#[derive(Serialize)]
pub struct Described {
    pub name: &'static str,
    pub position: &'static str,
    pub title: String,
    pub goal: String,
    pub advice: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Going,
    Done,
    /// The move throws the goal away. It is left on the board.
    Failed,
}

#[derive(Serialize)]
pub struct Judged {
    pub state: State,
    pub text: String,
}

pub struct Exercise {
    drill: Drill,
    pub seat: Seat,
    pub board: Box<dyn Board>,
    /// How many moves the person has made.
    made: u32,
}

impl Exercise {
    pub fn new(game: &dyn Board, name: &str) -> Result<Self> {
        let drills = || game.drills().iter().map(|drill| drill.name).collect::<Vec<_>>().join(", ");
        let drill =
            *game.drills().iter().find(|drill| drill.name == name).ok_or_else(|| match game.drills() {
                [] => phrase!("no-drills", game = game.name()),
                _ => phrase!("no-such-drill", name, drills = drills()),
            })?;
        let mut board = game.restart();
        board.set_position(drill.position)?;
        Ok(Self { drill, seat: board.turn().seat().unwrap_or(Seat(0)), board, made: 0 })
    }

    pub fn described(&self, messages: &Messages) -> Described {
        let Drill { name, position, goal } = self.drill;
        let (id, moves) = match goal {
            Goal::Win => ("goal-win", 0),
            Goal::WinIn(moves) => ("goal-win-in", moves),
            Goal::Hold(moves) => ("goal-hold", moves),
        };
        Described {
            name,
            position,
            title: say(messages, &format!("drill-{name}"), &[]),
            goal: say(messages, id, &[("seat", &messages.seat(self.seat)), ("moves", &moves)]),
            advice: say(messages, &format!("drill-{name}-advice"), &[]),
        }
    }

    /// Plays a move of either side without judging it.
    pub fn advance(&mut self, text: &str) -> Result<()> {
        let is_own = self.board.turn().seat() == Some(self.seat);
        self.board.play(text)?;
        self.made += u32::from(is_own);
        Ok(())
    }

    /// Takes back the person's last move.
    pub fn take_back(&mut self) {
        while self.board.undo() && self.board.turn().seat() != Some(self.seat) {}
        self.made = self.made.saturating_sub(1);
    }

    /// The solver's move for the person.
    pub fn best(&self) -> Result<Option<Named>> {
        Ok(best_of(self.solve(&*self.board, Detail::One)?))
    }

    /// Judges the person's move and, unless that ends the drill, replies.
    pub fn play(&mut self, text: &str, messages: &Messages) -> Result<Judged> {
        self.board.normalise(text)?;
        let before = self.solve(&*self.board, Detail::One)?;
        let (shortest, best) = (before.worth.value, best_of(before).map(|mv| mv.name).unwrap_or_default());
        self.advance(text)?;
        let after = self.solve(&*self.board, if self.is_holding() { Detail::Best } else { Detail::One })?;
        let said = |state, id, moves: i32| {
            Ok(Judged { state, text: say(messages, id, &[("best", &best), ("moves", &moves)]) })
        };
        match (self.drill.goal, self.result(&*self.board, after.worth)) {
            (_, Some(Known::Win)) | (Goal::Hold(_), Some(Known::Draw)) => {}
            (_, Some(Known::Loss)) => return said(State::Failed, "drill-loses", 0),
            (_, Some(Known::Draw)) => return said(State::Failed, "drill-draws", 0),
            (Goal::WinIn(_), None) if after.complete => return said(State::Failed, "drill-too-slow", 0),
            (_, None) => return said(State::Failed, "drill-unproved", 0),
        }
        let left = after.worth.value;
        if self.board.ending().is_none() && self.board.turn().seat() != Some(self.seat) {
            let reply = if self.is_holding() { self.most_testing(after)? } else { best_of(after) };
            let reply = reply.or_else(|| self.board.moves().pop()).map(|mv| mv.text).unwrap_or_default();
            self.advance(&reply)?;
        }
        let team = self.board.teams()[usize::from(self.seat.0)];
        let points = self.board.ending().map(|ending| ending.outcome.points(team));
        match (self.drill.goal, shortest, left) {
            (Goal::Hold(_), ..) if points.is_some() => said(State::Done, "drill-held", 0),
            _ if points == Some(1.0) => said(State::Done, "drill-won", self.made as i32),
            _ if points.is_some() => said(State::Failed, "drill-draws", 0),
            (Goal::Hold(moves), ..) if self.made >= moves => said(State::Done, "drill-held", 0),
            (Goal::Hold(moves), ..) => said(State::Going, "drill-holds", (moves - self.made) as i32),
            (_, Value::Win(was), Value::Loss(is)) if is + 1 > was => {
                said(State::Going, "drill-slower", moves_in((is + 1 - was) as i32))
            }
            (_, _, Value::Loss(is)) => said(State::Going, "drill-wins-in", moves_in(is as i32)),
            _ => said(State::Going, "drill-wins", 0),
        }
    }

    fn is_holding(&self) -> bool {
        matches!(self.drill.goal, Goal::Hold(_))
    }

    fn solve(&self, board: &dyn Board, moves: Detail) -> Result<Verdict> {
        let (mut question, mut limits) = (Question::default(), Limits::default());
        (question.moves, question.hash, limits.nodes) = (moves, 16, Some(NODES));
        match self.drill.goal {
            Goal::WinIn(most) => question.within = Some((2 * most - 1).saturating_sub(board.plies() as u32)),
            _ => question.margin_only = true,
        }
        // Without its past, since the solver proves no draw where a repetition may come into it.
        let mut afresh = board.fork();
        if board.ending().is_none() {
            afresh.set_position(&board.position())?;
        }
        afresh.solve(question, limits, &|| 0)
    }

    /// The result for the person, from that for whoever is to move.
    fn result(&self, board: &dyn Board, worth: Worth) -> Option<Known> {
        let is_own = board.next_seat().unwrap_or(Seat(0)) == self.seat;
        worth.result.map(|result| if is_own { result } else { Known::by_sign(1 - result as i32) })
    }

    /// Of the moves that are equal to the solver, the one that leaves the person the smallest share of good answers,
    /// and that has not been seen yet.
    fn most_testing(&self, verdict: Verdict) -> Result<Option<Named>> {
        let seen: Vec<u64> = self.board.visits().iter().map(|visit| visit.key).collect();
        let mut ranked = Vec::new();
        for (mv, _) in verdict.moves.into_iter().filter(|(_, own)| own.result == verdict.worth.result) {
            let mut next = self.board.fork();
            next.play(&mv.text)?;
            let answers = self.solve(&*next, Detail::Best)?;
            let good = answers.moves.iter().filter(|(_, own)| own.result >= Some(Known::Draw)).count();
            let share = (100 * good).checked_div(answers.moves.len()).unwrap_or(101);
            ranked.push((share + if seen.contains(&next.key()) { 50 } else { 0 }, mv));
        }
        Ok(ranked.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, mv)| mv))
    }
}

/// A move that achieves the position's value.
fn best_of(verdict: Verdict) -> Option<Named> {
    let rank = |Worth { value, result, margin }: Worth| {
        let pace = match value {
            Value::Win(plies) => -i64::from(plies),
            Value::Loss(plies) => plies.into(),
            _ => i64::MIN,
        };
        (result, pace, margin)
    };
    verdict.moves.into_iter().rev().max_by_key(|&(_, worth)| rank(worth)).map(|(mv, _)| mv)
}
