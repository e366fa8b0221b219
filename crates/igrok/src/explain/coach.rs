//! Reasons that take searches of their own: threats, alternatives, and what was wrong with a move.

use super::{Kind, Reason, Stake, gist};
use crate::player::{Choice, Limits, Line, NoChoice, Player, Request};
use crate::{Game, Guide, History, Outcome, Seat, Step};

/// How bad a move was, by the winning chances that it gave away. So a slower win is no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Less than 6 points in a hundred.
    Good,
    /// From 6.
    Inaccuracy,
    /// From 12.
    Mistake,
    /// From 20.
    Blunder,
}

impl Verdict {
    fn of(loss: f64) -> Self {
        let steps = [(0.2, Self::Blunder), (0.12, Self::Mistake), (0.06, Self::Inaccuracy)];
        steps.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Good, |(_, verdict)| verdict)
    }

    /// Its name for programs. Its message is `verdict-NAME`.
    pub fn name(self) -> &'static str {
        ["good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement<M> {
    /// The best line.
    pub best: Line<M>,
    /// The best line that starts with the move.
    pub played: Line<M>,
    /// How bad the move was.
    pub verdict: Verdict,
    /// What is wrong with it, or else what speaks for it.
    pub reasons: Vec<Reason<M>>,
}

/// Puts questions to a player that gives lines and scores.
pub struct Coach<'a, G: Game, H> {
    player: &'a mut dyn Player<G>,
    guide: &'a H,
    request: Request<'a, G::Move>,
}

impl<'a, G: Game, H: Guide<G>> Coach<'a, G, H> {
    /// Each search has the request's limits and signals.
    pub fn new(player: &'a mut dyn Player<G>, guide: &'a H, request: Request<'a, G::Move>) -> Self {
        Self { player, guide, request: Request { lines: 1, only: &[], progress: None, ..request } }
    }

    /// Judges a move, from what its seat can see. `None` if the player gives it no value.
    pub fn judge(
        &mut self,
        history: &History<G>,
        mv: G::Move,
    ) -> Result<Option<Judgement<G::Move>>, NoChoice> {
        /// How much longer a move is looked at before it is called a mistake.
        const CLOSER: u64 = 3;
        let seat = history.turn().seat().ok_or(NoChoice::NoTurn)?;
        let (seen, limits) = (&*history.seen_by(seat), self.request.limits);
        let first = self.compare(seen, seat, mv, limits)?;
        if first
            .as_ref()
            .is_none_or(|first| first.verdict < Verdict::Mistake || first.played.score.mate().is_some())
        {
            return Ok(first);
        }
        let longer = |limit: Option<u64>| limit.map(|limit| limit.saturating_mul(CLOSER));
        let depth = limits.depth.map(|depth| depth.saturating_add(2));
        self.compare(
            seen,
            seat,
            mv,
            Limits { nodes: longer(limits.nodes), movetime: longer(limits.movetime), depth, ..limits },
        )
    }

    /// What a move threatens and what threat it meets, whether it is the only one that holds, and why the natural
    /// alternative fails.
    pub fn examine(&mut self, history: &History<G>, mv: G::Move) -> Vec<Reason<G::Move>> {
        let limits = self.request.limits;
        let Some((seat, own)) = history.turn().seat().zip(self.line(history, &[mv], limits)) else {
            return Vec::new();
        };
        let is_forced = own.score.mate().is_some();
        let mut reasons = Vec::new();

        // A parry has to work: after the move, the opponent has less.
        let parry = self.threat(history, &[Step::Pass], None).filter(|(stake, _)| {
            !is_forced && (*stake == Stake::Win || self.threat(history, &[Step::Move(mv)], None).is_none())
        });
        reasons.extend(parry.map(|(stake, line)| Reason { kind: Kind::Parry(stake), line }));
        if !is_forced {
            let threat = self.threat(history, &[Step::Move(mv), Step::Pass], Some(seat));
            reasons.extend(threat.map(|(stake, line)| Reason { kind: Kind::Threat(stake), line }));
        }

        let others: Vec<G::Move> = history.moves().into_iter().filter(|&other| other != mv).collect();
        let Some(second) = (!others.is_empty()).then(|| self.line(history, &others, limits)).flatten() else {
            return reasons;
        };
        if own.win >= 0.35 && second.win <= 0.3 && Verdict::of(own.win - second.win) == Verdict::Blunder {
            reasons
                .push(Reason { kind: Kind::OnlyMove(percent(&second)), line: self.shown(history, &second) });
        }
        let (game, state) = (history.game(), history.state());
        let captures = others.iter().filter(|&&other| self.guide.is_noisy(game, state, other));
        let natural = captures.max_by_key(|&&other| self.guide.gain(game, state, other)).copied();
        let natural = natural
            .or_else(|| Some(self.line(history, &[], at_a_glance())?.moves[0]))
            .filter(|&other| other != mv);
        if let Some(natural) = natural.and_then(|natural| self.line(history, &[natural], limits))
            && Verdict::of(own.win - natural.win) >= Verdict::Mistake
        {
            reasons.extend(
                self.faults(history, seat, &own, &natural)
                    .into_iter()
                    .filter(|reason| matches!(reason.kind, Kind::Refuted(_))),
            );
        }
        reasons
    }

    fn choose(
        &mut self,
        history: &History<G>,
        only: &[G::Move],
        limits: Limits,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.player.choose(history, &Request { limits, only, ..self.request })
    }

    fn line(&mut self, history: &History<G>, only: &[G::Move], limits: Limits) -> Option<Line<G::Move>> {
        self.choose(history, only, limits).ok()?.line().cloned()
    }

    fn compare(
        &mut self,
        seen: &History<G>,
        seat: Seat,
        mv: G::Move,
        limits: Limits,
    ) -> Result<Option<Judgement<G::Move>>, NoChoice> {
        let choice = self.choose(seen, &[], limits)?;
        let Some(best) = choice.line().cloned() else { return Ok(None) };
        let mut end = seen.clone();
        let played = match choice.mv == mv {
            true => Some(best.clone()),
            false if seen.moves().contains(&mv) => {
                self.line(seen, &[mv], limits).filter(|line| line.moves[0] == mv)
            }
            // A foul is not among the moves that a player can be asked about.
            false => end.play(mv).ok().map(|()| Line::new(vec![mv], crate::Score::forced(-1), 1)),
        };
        Ok(played.map(|played| {
            let verdict = Verdict::of(best.win - played.win);
            let reasons = match verdict {
                _ if choice.mv == mv => choice.reasons,
                Verdict::Good => vec![Reason { kind: Kind::AsGood, line: self.shown(seen, &played) }],
                _ => self.faults(seen, seat, &best, &played),
            };
            Judgement {
                best: if played.win > best.win { played.clone() } else { best },
                played,
                verdict,
                reasons,
            }
        }))
    }

    /// What one line allows or misses, beside a better one.
    fn faults(
        &self,
        history: &History<G>,
        seat: Seat,
        best: &Line<G::Move>,
        own: &Line<G::Move>,
    ) -> Vec<Reason<G::Move>> {
        let [best_line, own_line] = [best, own].map(|line| self.shown(history, line));
        let [(best_winner, best_gain), (winner, gain)] =
            [&best_line, &own_line].map(|line| self.result(history, line, seat));
        let is_behind = self.is_notable(best_gain - gain);
        let refuted = match winner {
            Some(false) => Some(Stake::Win),
            _ => (is_behind && self.is_notable(-gain)).then_some(Stake::Material(-gain)),
        };
        let missed = match best_winner {
            Some(true) => Some(Stake::Win),
            _ => (is_behind && self.is_notable(best_gain)).then_some(Stake::Material(best_gain)),
        };
        let missed = missed.map(|stake| Reason { kind: Kind::Missed(stake), line: best_line });
        let shown = |kind| Some(Reason { kind, line: own_line });
        let reasons = match refuted {
            Some(stake) => [shown(Kind::Refuted(stake)), missed],
            None => [missed, shown(Kind::Worse(percent(own), percent(best)))],
        };
        reasons.into_iter().flatten().collect()
    }

    /// A forced result is shown to its end, and any other line in its gist.
    fn shown(&self, history: &History<G>, line: &Line<G::Move>) -> Vec<Step<G::Move>> {
        let moves = match line.score.mate() {
            Some(_) => line.moves.clone(),
            None => gist(self.guide, history, &line.moves).0,
        };
        moves.into_iter().map(Step::Move).collect()
    }

    /// What the seat to move can gain by force after some steps, and the whole line. That must be `wanted`, or
    /// with `None` a seat of the other team.
    fn threat(
        &mut self,
        history: &History<G>,
        steps: &[Step<G::Move>],
        wanted: Option<Seat>,
    ) -> Option<(Stake, Vec<Step<G::Move>>)> {
        let (game, mut after) = (history.game(), history.clone());
        steps.iter().try_for_each(|&step| after.step(step)).ok().filter(|()| after.ending().is_none())?;
        let seat = after.turn().seat()?;
        let is_mover = game.team(seat) == game.team(history.turn().seat()?);
        (is_mover == wanted.is_some()).then_some(())?;
        for limits in [self.request.limits, at_a_glance()] {
            let line: Vec<_> = self.line(&after, &[], limits)?.moves.into_iter().map(Step::Move).collect();
            let stake = match self.result(&after, &line, seat) {
                (Some(true), _) => Stake::Win,
                (None, gain) if limits == at_a_glance() && self.is_notable(gain) => Stake::Material(gain),
                _ => continue,
            };
            return Some((stake, [steps, &line].concat()));
        }
        None
    }

    /// Whether a line ends in a win or a loss for a seat, and the material that it gains.
    fn result(&self, history: &History<G>, line: &[Step<G::Move>], seat: Seat) -> (Option<bool>, i32) {
        let (game, mut end) = (history.game(), history.clone());
        line.iter().try_for_each(|&step| end.step(step)).unwrap_or_default();
        let winner = end
            .ending()
            .and_then(|ending| if let Outcome::Win(team) = ending.outcome { Some(team) } else { None });
        let material = |state| self.guide.material(game, state, seat).unwrap_or(0);
        (winner.map(|team| team == game.team(seat)), material(end.state()) - material(history.state()))
    }

    fn is_notable(&self, units: i32) -> bool {
        units > 0 && 400 * units >= self.guide.odds()
    }
}

/// One ply, with its captures played out.
fn at_a_glance() -> Limits {
    Limits { depth: Some(1), ..Limits::default() }
}

fn percent<M>(line: &Line<M>) -> u8 {
    (100.0 * line.win).round() as u8
}
