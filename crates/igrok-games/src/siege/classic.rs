//! The classic players of both sides as one [`Player`], and the baseline that drives straight at the post.

use igrok::explain::{Kind, Reason};
use igrok::player::{Choice, Line, NoChoice, Player, Request};
use igrok::{Game, History, Score, Seat, Turn};

use super::attacker::{self, HexValue, Strategy};
use super::judge::{self, ODDS};
use super::plan::Plan;
use super::rules::ATTACKER;
use super::temper::Temper;
use super::{Order, Phase, Position, Siege};

/// The classic player of whichever side is to move. It looks one turn ahead, and takes no notice of limits.
#[derive(Clone, Debug)]
pub struct Classic {
    temper: Temper,
    /// Whether the cybertank takes a shortest route, whatever is on it.
    is_straight: bool,
    plan: Plan,
    /// What was said for the plan.
    reasons: Vec<Kind>,
    /// The position that the last order led to.
    expected: Option<Position>,
}

impl Default for Classic {
    fn default() -> Self {
        Self::new(Temper::TUNED, false)
    }
}

impl Classic {
    pub(super) fn new(temper: Temper, is_straight: bool) -> Self {
        Self { temper, is_straight, plan: Plan::new(temper), reasons: Vec::new(), expected: None }
    }

    /// The value of each hex in which the cybertank can end its move, by the best path there, in the order of the
    /// player's choice. It is empty unless the cybertank is to move.
    pub fn hex_values(&self, game: &Siege, position: &Position) -> Vec<HexValue> {
        let mut values: Vec<HexValue> = Vec::new();
        if position.phase == Phase::Drive && game.turn(position) == Turn::Seat(ATTACKER) {
            let strategy = Strategy::new(game, position, &self.temper);
            for path in attacker::score_paths(game, position, &self.temper, &strategy) {
                if values.iter().all(|known| known.hex != path.value.hex) {
                    values.push(path.value);
                }
            }
        }
        values
    }

    /// Whether nothing but the die has acted since the last order.
    fn is_on_course(&self, seen: &History<Siege>) -> bool {
        let mut states = seen.states().iter().rev();
        let (now, before) = (states.next(), states.next().filter(|before| before.rolling));
        self.expected.as_ref().is_some_and(|expected| now == Some(expected) || before == Some(expected))
    }

    /// The plans that the request asks for, each with another first order, the best first.
    fn plans(&self, seen: &History<Siege>, request: &Request<'_, Order>) -> Vec<Plan> {
        let (game, position, mut own) = (seen.game(), seen.state(), self.plan.clone());
        let open = if request.only.is_empty() { Vec::new() } else { request.allowed(seen.moves()) };
        let all = if position.phase == Phase::Drive && (request.lines > 1 || !open.is_empty()) {
            let strategy = Strategy::new(game, position, &self.temper);
            let paths = attacker::score_paths(game, position, &self.temper, &strategy);
            paths.iter().map(|path| own.along(position, strategy, path)).collect()
        } else {
            own.work_out(game, position);
            vec![own]
        };
        let mut firsts = Vec::new();
        let is_new = |plan: &Plan| {
            let first = plan.clone().next(game, position);
            let is_new = !firsts.contains(&first) && (open.is_empty() || open.contains(&first));
            firsts.push(first);
            is_new
        };
        all.into_iter().filter(is_new).take(request.lines.max(1)).collect()
    }
}

impl Player<Siege> for Classic {
    fn new_game(&mut self, _seat: Seat, _seed: u64) {
        self.expected = None;
    }

    fn choose(
        &mut self,
        seen: &History<Siege>,
        request: &Request<'_, Order>,
    ) -> Result<Choice<Order>, NoChoice> {
        let (game, position) = (seen.game(), seen.state());
        let seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        if !self.is_on_course(seen) {
            self.plan = Plan::new(self.temper);
        }
        self.expected = None;
        let first_open = || request.allowed(seen.moves()).first().copied().ok_or(NoChoice::NoTurn);
        if self.is_straight && position.phase == Phase::Drive {
            let order = attacker::straight_step(game, position);
            let is_open = request.only.is_empty() || request.allowed(seen.moves()).contains(&order);
            return if is_open { Ok(Choice::new(order)) } else { first_open().map(Choice::new) };
        }

        let plans = match self.plan.is_stale(game, position) || request.lines > 1 || !request.only.is_empty()
        {
            true => self.plans(seen, request),
            false => Vec::new(),
        };
        let line = |plan: &Plan| {
            let (orders, end) = plan.line(game, position);
            Line::new(orders, Score::estimate(judge::estimate(game, &end, seat)), ODDS)
        };
        let (lines, reasons) = match plans.first() {
            Some(best) => {
                let lines: Vec<_> = plans.iter().map(line).collect();
                let reasons = best.reasons(game, position, &lines[0].moves);
                self.plan = best.clone();
                self.reasons = reasons.iter().take(1).map(|reason| reason.kind.clone()).collect();
                (lines, reasons)
            }
            None if !request.only.is_empty() => return first_open().map(Choice::new),
            None => {
                let line = line(&self.plan);
                let reasons =
                    self.reasons.iter().map(|kind| Reason::new(kind.clone(), &line.moves)).collect();
                (vec![line], reasons)
            }
        };
        let mut choice = Choice::new(self.plan.next(game, position));
        (choice.analysis.lines, choice.reasons) = (lines, reasons);
        game.play(self.expected.insert(position.clone()), choice.mv);
        Ok(choice)
    }
}
