//! The classic player: a planner with no search, which hands each position to one of five specialists.

use igrok::explain::{Figure, Kind, Reason};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::profile::Style;
use igrok::{Game, History, Seat, Step, Turn};

use super::rules::{Pit, Position, Sowing};

/// What a tuzdyk counts for, in stones: more than any capture that it is likely to be weighed against.
const TUZDYK: i32 = 30;
/// What the end of the game counts for.
const GAME: i32 = 200;
/// A capture must net more stones than this to be a threat, or to be worth a plan.
const SERIOUS: i32 = 4;
/// The exposure limit on a side's first move, when every move lets ten stones be taken.
const FIRST_LIMIT: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Specialist {
    Defend,
    CarryOn,
    Attack,
    Prepare,
    Wait,
}

/// A specialist's move, then the later moves of its plan.
struct Advice {
    specialist: Specialist,
    plan: Vec<Pit>,
}

/// The planner. Put it in an [`Adapting`](igrok::profile::Adapting) to have it pick its style by the opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Planner {
    style: Style,
}

/// The questions that the specialists ask of a position.
struct Survey<'a, const PITS: usize> {
    game: Sowing<PITS>,
    position: &'a Position<PITS>,
    moves: Vec<Pit>,
}

impl<'a, const PITS: usize> Survey<'a, PITS> {
    fn new(game: Sowing<PITS>, position: &'a Position<PITS>) -> Self {
        let mut moves = Vec::new();
        if game.turn(position) != Turn::Over {
            game.moves(position, &mut moves);
        }
        Self { game, position, moves }
    }

    fn after(&self, pit: Pit) -> Position<PITS> {
        let mut next = *self.position;
        self.game.play(&mut next, pit);
        next
    }

    /// What a move gains on the spot.
    fn gain(&self, pit: Pit) -> i32 {
        let (next, seat) = (self.after(pit), Seat(self.position.mover));
        let end = if self.game.turn(&next) == Turn::Over {
            GAME * self.game.payoff(&next, seat).signum()
        } else {
            0
        };
        next.lead(seat) - self.position.lead(seat)
            + end
            + TUZDYK * i32::from(self.position.landing(pit.0.into()).makes_tuzdyk())
    }

    /// The most that the opponent's reply to a move gains.
    fn exposure(&self, pit: Pit) -> i32 {
        let next = self.after(pit);
        let replies = Survey::new(self.game, &next);
        replies.moves.iter().map(|&reply| replies.gain(reply)).max().unwrap_or(0)
    }

    /// Whether a move makes a tuzdyk or wins.
    fn is_prize(&self, pit: Pit) -> bool {
        self.position.landing(pit.0.into()).makes_tuzdyk() || self.gain(pit) >= GAME
    }

    fn net(&self, pit: Pit) -> i32 {
        self.gain(pit) - self.exposure(pit)
    }

    /// The most that the opponent would net if it were to move.
    fn threat(&self) -> i32 {
        let Some(passed) = self.game.pretend_pass(self.position) else { return 0 };
        let theirs = Survey::new(self.game, &passed);
        let taking = theirs.moves.iter().filter(|&&pit| theirs.gain(pit) > 0);
        taking
            .map(|&pit| if passed.landing(pit.0.into()).makes_tuzdyk() { TUZDYK } else { theirs.net(pit) })
            .max()
            .unwrap_or(0)
    }

    /// What the last move of a plan takes, if the opponent lets all of it be played.
    fn haul(&self, plan: &[Pit]) -> Option<i32> {
        let (&pit, rest) = plan.split_first().filter(|(pit, _)| self.moves.contains(pit))?;
        if rest.is_empty() {
            return Some(self.gain(pit));
        }
        let next = self.after(pit);
        let again = self.game.pretend_pass(&next).filter(|_| self.game.turn(&next) != Turn::Over)?;
        Survey::new(self.game, &again).haul(rest)
    }

    /// The plan of two moves, or else of three, that takes most for what its first move exposes.
    fn prepare(&self) -> Option<Vec<Pit>> {
        let pits = || (0..PITS as u8).map(Pit);
        let firsts = || self.moves.iter().copied().filter(|&pit| self.gain(pit) <= 0);
        let twos = || firsts().flat_map(|first| pits().map(move |second| vec![first, second]));
        let threes = twos().flat_map(|plan| pits().map(move |third| [&plan[..], &[third]].concat()));
        let worth = |plan: Vec<Pit>| {
            let haul = self.haul(&plan).filter(|&haul| haul > SERIOUS)?;
            Some((haul / 2 + self.net(plan[0]) * 2, plan))
        };
        let best = |plans: &mut dyn Iterator<Item = Vec<Pit>>| {
            plans.filter_map(worth).max_by_key(|&(worth, _)| worth)
        };
        best(&mut twos()).or_else(|| best(&mut { threes })).map(|(_, plan)| plan)
    }

    /// The move that exposes least. A hoarder also counts the stones that it sends across.
    fn wait(&self, style: Style) -> Pit {
        let kept = |pit| self.after(pit).stones(1);
        let weight = if style == Style::Hoarding { 2 } else { 0 };
        let safest = self
            .moves
            .iter()
            .copied()
            .max_by_key(|&pit| (2 * self.net(pit) + weight * kept(pit), kept(pit), pit.0));
        safest.expect("the game is not over")
    }

    fn consult(&self, specialist: Specialist, style: Style, in_hand: &[Pit]) -> Option<Advice> {
        let best = |worth: &dyn Fn(Pit) -> Option<(i32, i32)>| {
            self.moves
                .iter()
                .filter_map(|&pit| Some((worth(pit)?, pit)))
                .max_by_key(|&(worth, _)| worth)
                .map(|(_, pit)| vec![pit])
        };
        let plan = match specialist {
            Specialist::Defend => {
                best(&|pit| Some((self.net(pit), -self.exposure(pit)))).filter(|_| self.threat() > SERIOUS)?
            }
            Specialist::CarryOn => {
                self.haul(in_hand).filter(|&haul| haul > SERIOUS).map(|_| in_hand.to_vec())?
            }
            Specialist::Attack => {
                best(&|pit| (self.gain(pit) > 0).then(|| (self.is_prize(pit).into(), self.net(pit))))?
            }
            Specialist::Prepare => self.prepare()?,
            Specialist::Wait => vec![self.wait(style)],
        };
        Some(Advice { specialist, plan })
    }

    /// The first specialist's advice, and that of the waiter in its place if it exposes too much.
    fn decide(&self, style: Style, in_hand: &[Pit]) -> (Advice, Option<Pit>) {
        use Specialist::*;
        let (order, limit): (&[_], _) = match style {
            Style::Aggressive => (&[Attack, Defend, CarryOn, Prepare, Wait], 12),
            Style::Solid => (&[Defend, CarryOn, Attack, Prepare, Wait], 0),
            Style::Scheming => (&[Defend, CarryOn, Prepare, Attack, Wait], SERIOUS),
            Style::Hoarding => (&[Defend, CarryOn, Wait], SERIOUS),
            _ => (&[Defend, CarryOn, Attack, Prepare, Wait], SERIOUS),
        };
        let limit = if self.position.kazans[0] == 0 { limit.max(FIRST_LIMIT) } else { limit };
        let consult = |&specialist: &Specialist| self.consult(specialist, style, in_hand);
        let advice = order.iter().find_map(consult).expect("the waiter always has a move");
        match consult(&Wait)
            .filter(|wait| -self.net(advice.plan[0]) > limit && wait.plan[0] != advice.plan[0])
        {
            Some(wait) => (wait, Some(advice.plan[0])),
            None => (advice, None),
        }
    }
}

impl Planner {
    /// What is left of a plan from its last two turns. It is worked out from the game, so that a planner who takes
    /// up a saved one remembers it too.
    fn plan_in_hand<const PITS: usize>(self, seen: &History<Sowing<PITS>>) -> Vec<Pit> {
        let mut plan = Vec::new();
        for ply in [4, 2].into_iter().filter_map(|back| seen.steps().len().checked_sub(back)) {
            let (advice, _) = Survey::new(*seen.game(), &seen.states()[ply]).decide(self.style, &plan);
            plan = if seen.steps()[ply] == Step::Move(advice.plan[0]) {
                advice.plan[1..].to_vec()
            } else {
                Vec::new()
            };
        }
        plan
    }
}

impl<const PITS: usize> Player<Sowing<PITS>> for Planner {
    fn choose(
        &mut self,
        seen: &History<Sowing<PITS>>,
        request: &Request<'_, Pit>,
    ) -> Result<Choice<Pit>, NoChoice> {
        seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        let survey =
            Survey { game: *seen.game(), position: seen.state(), moves: request.allowed(seen.moves()) };
        let (Advice { specialist, plan }, vetoed) = survey.decide(self.style, &self.plan_in_hand(seen));
        let name = ["defend", "carry-on", "attack", "prepare", "wait"][specialist as usize];
        let pits: Vec<String> = plan.iter().map(|pit| pit.number().to_string()).collect();
        let figures = vec![("plan", Figure::Text(pits.join(", ")))];
        let mut choice = Choice::new(plan[0]);
        let mut reason = Reason::new(Kind::Own(name, figures), &plan[..1]);
        reason.line.extend(plan[1..].iter().flat_map(|&pit| [Step::Pass, Step::Move(pit)]));
        choice.reasons.push(reason);
        choice.reasons.extend(vetoed.map(|pit| Reason::new(Kind::Own("vetoed", Vec::new()), &[pit])));
        let style = Kind::Own("planner-style", vec![("style", Figure::Word(self.style.message()))]);
        choice.reasons.extend((self.style != Style::Plain).then(|| Reason::new(style, &plan[..1])));
        Ok(choice)
    }

    fn adopt(&mut self, style: Style) -> bool {
        self.style = style;
        true
    }
}
