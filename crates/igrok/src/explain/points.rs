//! What speaks for a move: its result, its tactics, its threats, and what it does on the board.

use super::playout::{Gain, Playout, SHORT_WIN};
use super::{Coach, Kind, Motif, Reason, Stake};
use crate::player::{Limits, Line};
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Outcome, Step};

/// How many motifs are said of one move.
const MOST: usize = 3;
/// The plies of a quiet line that a person can follow as one plan.
pub(super) const PLAN: usize = 7;

impl<G: Game, H: Guide<G>> Coach<'_, G, H> {
    /// The reasons for a line's first move, its point first. `said` is what the player says for it.
    pub(super) fn points(
        &mut self,
        history: &History<G>,
        line: &Line<G::Move>,
        said: Vec<Reason<G::Move>>,
    ) -> Vec<Reason<G::Move>> {
        let playout = Playout::new(self.guide, history, line);
        if playout.moves.is_empty() {
            return said;
        }
        let (mut reasons, rest): (Vec<_>, Vec<_>) =
            said.into_iter().partition(|reason| is_result(&reason.kind));
        let mut named = tactics(self.guide, &playout, reasons.first_mut());
        if playout.moves_to_win(0).is_none_or(|moves| moves > SHORT_WIN) {
            let refusal = self.if_taken(history, &playout);
            named.extend(refusal.filter(|own| named.iter().all(|said| name(said) != name(own))));
        }
        let has_point = !named.is_empty() || reasons.iter().any(|reason| reason.motif.is_some());
        if !has_point {
            named = self.quiet_points(history, line, &playout);
        } else if reasons.is_empty()
            && named.iter().all(|own| own.motif.as_ref().is_some_and(|own| own.ply > 0))
        {
            // What the move does at once may matter more than a small gain that comes later.
            let first = self.quiet_points(history, line, &playout).into_iter().next();
            let first = first.filter(|first| {
                first.worth() > named[0].worth()
                    && (!is_defence(first) || first.kind == Kind::Parry(Stake::Win))
            });
            named.splice(0..0, first);
        }

        // A result that has no motif says less than a motif does, unless it is near.
        let is_near = line.score.mate().is_some_and(|plies| plies.unsigned_abs() as usize <= 2 * SHORT_WIN);
        let is_lost = line.score.mate().is_some_and(|plies| plies < 0);
        let place = if is_near && !is_lost || has_point { reasons.len().min(1) } else { 0 };
        if is_lost && self.is_open(history) {
            // Nothing but a forced defence is worth saying before what wins for the opponent.
            named.retain(|own| is_defence(own) && own.worth() >= 4 * self.guide.odds());
            if let Some(result) = reasons.first_mut().filter(|own| matches!(own.kind, Kind::ForcedLoss(_))) {
                result.motif = playout.win(1).and_then(|win| win.motifs.into_iter().next());
            }
        }
        let has_motifs = is_lost || has_point || !named.is_empty();
        reasons.splice(place..place, named);
        // A move that has to stop a loss does that first, however it goes on to win.
        if has_point && !is_near && line.score.mate().is_some() {
            let is_urgent = |own: &Reason<_>| is_defence(own) && own.worth() >= 4 * self.guide.odds();
            reasons.splice(0..0, effects(self.guide, &playout).into_iter().find(is_urgent));
        }
        for reason in rest {
            match (&reason.kind, reasons.iter_mut().find(|own| names_the_same(own, &reason.kind))) {
                (_, Some(own)) if matches!(own.kind, Kind::Motif(_)) => own.kind = reason.kind,
                (Kind::Material(_) | Kind::Motif(_), _) if has_motifs => {}
                _ => reasons.push(reason),
            }
        }
        reasons
    }

    /// The tactic that punishes a recapture, if the line's reply shuns one that looks natural.
    fn if_taken(&mut self, history: &History<G>, own: &Playout<'_, G, H>) -> Option<Reason<G::Move>> {
        let (game, guide, mv) = (history.game(), self.guide, own.moves[0]);
        // A capture that pays even if it is answered needs no more said.
        let is_offer = self.is_open(history) && !guide.nets(game, history.state(), mv, 1);
        let mut after = is_offer.then(|| history.clone())?;
        after.play(mv).ok()?;
        let takes =
            |&reply: &G::Move| guide.is_recapture(mv, reply) && guide.is_noisy(game, after.state(), reply);
        let replies = after
            .moves()
            .into_iter()
            .filter(|reply| takes(reply) && guide.nets(game, after.state(), *reply, 0));
        let reply = replies.max_by_key(|&reply| guide.gain(game, after.state(), reply));
        let reply = reply.filter(|_| !own.moves.get(1).is_some_and(takes))?;
        after.play(reply).ok()?;
        let line = self.glance(&after)?;
        let line = Line { moves: [&[mv, reply], line.moves.as_slice()].concat(), ..line };
        let playout = Playout::new(guide, history, &line);
        let is_exchange = playout.moves.get(2).is_some_and(|&next| guide.is_recapture(reply, next));
        let gain =
            playout.win(2).or_else(|| playout.material(2).filter(|gain| !is_exchange || gain.plies > 3))?;
        let motif =
            gain.motifs.into_iter().next().filter(|motif| motif.ply == 2 || gain.stake == Stake::Win)?;
        // A win that the opponent can avoid is only a threat.
        let name = if gain.stake == Stake::Win { guide.motifs().threat_of(motif.name) } else { motif.name };
        let motif = Motif { name, link: Some("if-taken"), plies: None, ..motif };
        Some(playout.reason(Kind::Motif(motif.name), gain.plies).naming(motif))
    }

    /// The best line of a search that is just long enough for what a person would call a threat.
    fn glance(&mut self, history: &History<G>) -> Option<Line<G::Move>> {
        const NODES: u64 = 4_000;
        let nodes = Some(self.request.limits.nodes.map_or(NODES, |nodes| nodes.min(NODES)));
        self.line(history, &[], Limits { nodes, ..self.request.limits })
    }

    /// All that can be said for a move that wins nothing by force, the weightiest first.
    pub(super) fn candidates(
        &mut self,
        history: &History<G>,
        line: &Line<G::Move>,
        playout: &Playout<'_, G, H>,
    ) -> Vec<Reason<G::Move>> {
        let mut found = effects(self.guide, playout);
        if line.score.mate().is_none() {
            found.extend(self.parry(history, playout));
            found.extend(self.lasting_threat(history, playout));
        }
        found.insertion_sort_by_key(|reason| std::cmp::Reverse(reason.worth()));
        found
    }

    /// The one or two of those that are worth saying.
    fn quiet_points(
        &mut self,
        history: &History<G>,
        line: &Line<G::Move>,
        playout: &Playout<'_, G, H>,
    ) -> Vec<Reason<G::Move>> {
        let mut chosen: Vec<Reason<G::Move>> = Vec::new();
        for reason in self.candidates(history, line, playout) {
            // What is said after the point must be about something else, and not trifling beside it.
            let repeats = |own: &Reason<_>| {
                subject(own).is_some() && subject(own) == subject(&reason)
                    || is_defence(own) && is_defence(&reason)
            };
            let is_new = !chosen.iter().any(repeats);
            let is_weighty = chosen.first().is_none_or(|first| {
                reason.motif.is_none()
                    || reason.worth() >= first.worth() / 4
                    || reason.worth() >= self.guide.odds()
            });
            chosen.extend((is_new && is_weighty && chosen.len() < MOST - 1).then_some(reason));
        }
        chosen
    }

    /// What each of the mover's moves does, in so many plies of a line.
    pub(super) fn course(&self, line: &Playout<'_, G, H>, plies: usize) -> Vec<Motif> {
        let ours = (0..line.moves.len().min(plies)).filter(|&ply| line.mover(ply) == line.mover(0));
        let at = |ply| {
            let found = self.guide.motifs().effects(line.part(ply, line.moves.len()));
            found.into_iter().map(move |motif| motif.at(ply).shown_in(ply + 1))
        };
        ours.flat_map(at).collect()
    }

    /// The most that a line goes on to do after its first move, beyond what would be done `anyway`.
    pub(super) fn plan(&self, line: &Playout<'_, G, H>, anyway: &[Motif]) -> Option<Motif> {
        // Taking back only completes a trade.
        let takes_back = |ply: usize| {
            let (whole, last) = (line.whole(), line.moves[ply - 1]);
            self.guide.is_recapture(last, line.moves[ply])
                && self.guide.is_noisy(whole.game, &whole.states[ply - 1], last)
        };
        let mut found = self.course(line, PLAN);
        found.retain(|motif| {
            let is_matched = anyway.iter().any(|own| own.name == motif.name && 2 * own.worth > motif.worth);
            motif.ply > 0
                && !takes_back(motif.ply)
                && !line.can_take(&line.part(motif.ply, motif.ply + 1))
                && !motif.is_defensive
                && !is_matched
                && 3 * motif.worth >= self.guide.odds()
        });
        found.into_iter().rev().max_by_key(|motif| motif.worth)
    }

    /// The threat of a line's first move, unless it is an attack by a man that the reply takes.
    pub(super) fn lasting_threat(
        &mut self,
        history: &History<G>,
        own: &Playout<'_, G, H>,
    ) -> Option<Reason<G::Move>> {
        let mv = *own.moves.first()?;
        let is_taken = own.moves.get(1).is_some_and(|&reply| self.guide.is_recapture(mv, reply));
        self.threat(history, mv).filter(|threat| !is_taken || threat.kind == Kind::Threat(Stake::Win))
    }

    /// What the mover would win if the opponent passed after this move.
    pub(super) fn threat(&mut self, history: &History<G>, mv: G::Move) -> Option<Reason<G::Move>> {
        let (after, gain, moves) = self.after_pass(history, &[Step::Move(mv), Step::Pass])?;
        let (game, first) = (history.game(), moves[0]);
        let takes =
            |state| self.guide.is_noisy(game, state, first).then(|| self.guide.gain(game, state, first));
        let was_there = history.moves().contains(&first)
            && takes(history.state()).is_some_and(|before| Some(before) == takes(after.state()));
        (after.turn() == history.turn() && !was_there).then_some(())?;

        let line =
            [Step::Move(mv), Step::Pass].into_iter().chain(moves.into_iter().map(Step::Move)).collect();
        let motif = self.at_once(gain.motifs).map(|motif| Motif {
            name: self.guide.motifs().threat_of(motif.name),
            worth: motif.worth / 2 - 1,
            ..motif.threatened("threatens", 2)
        });
        Some(Reason { motif, ..Reason::of_steps(Kind::Threat(gain.stake), line) })
    }

    /// What the opponent would have won had the mover passed, and does not win in the move's line.
    pub(super) fn parry(&mut self, history: &History<G>, own: &Playout<'_, G, H>) -> Option<Reason<G::Move>> {
        let (after, gain, moves) = self.after_pass(history, &[Step::Pass])?;
        let team = |at: &History<G>| at.turn().seat().map(|seat| at.game().team(seat));
        let works = own.win(1).is_none() && (gain.stake == Stake::Win || own.material(1).is_none());
        // A threat that is carried out all the same was not stopped.
        let comes = own.moves.get(1) == Some(&moves[0]) && gain.stake != Stake::Win;
        (team(&after) != team(history) && works && !comes).then_some(())?;
        // A check, or any move that has to be answered, may only put the threat off.
        if self.guide.is_threatened(history.game(), &own.whole().states[1])
            || gain.stake == Stake::Win
                && self.threat(history, own.moves[0]).is_some_and(|own| own.kind == Kind::Threat(Stake::Win))
        {
            (gain.stake == Stake::Win).then_some(())?;
            let steps = [Step::Move(own.moves[0]), Step::Move(*own.moves.get(1)?), Step::Pass];
            self.after_pass(history, &steps)
                .is_none_or(|(_, still, _)| still.stake != Stake::Win)
                .then_some(())?;
        }

        let line = [Step::Pass].into_iter().chain(moves.into_iter().map(Step::Move)).collect();
        let motif = self.at_once(gain.motifs).map(|motif| Motif {
            name: "defence",
            worth: motif.worth * 3 / 4,
            is_defensive: true,
            ..motif.threatened("stops", 1)
        });
        Some(Reason { motif, subject: Some(own.moves[0]), ..Reason::of_steps(Kind::Parry(gain.stake), line) })
    }

    /// The weightiest motif of a threat's first move that is not itself only a threat.
    fn at_once(&self, motifs: Vec<Motif>) -> Option<Motif> {
        motifs
            .into_iter()
            .find(|motif| motif.ply == 0 && self.guide.motifs().threat_of(motif.name) != motif.name)
    }

    /// The position after some steps, and what its mover can win there in a few moves.
    fn after_pass(
        &mut self,
        history: &History<G>,
        steps: &[Step<G::Move>],
    ) -> Option<(History<G>, Gain, Vec<G::Move>)> {
        /// The longest line by which material counts as threatened.
        const PLIES: usize = 3;
        let mut after = self.is_open(history).then(|| history.clone())?;
        steps.iter().try_for_each(|&step| after.step(step)).ok().filter(|()| after.ending().is_none())?;
        let line = self.glance(&after)?;
        let playout = Playout::new(self.guide, &after, &line);
        let gain = playout.win(0).or_else(|| playout.material(0).filter(|gain| gain.plies <= PLIES))?;
        let moves = playout.moves[..gain.plies].to_vec();
        Some((after, gain, moves))
    }
}

/// The tactics of a line. The motif that ends the game goes to `result`, the reason that says how it ends.
fn tactics<G: Game, H: Guide<G>>(
    guide: &H,
    playout: &Playout<'_, G, H>,
    result: Option<&mut Reason<G::Move>>,
) -> Vec<Reason<G::Move>> {
    let mut reasons = Vec::new();
    let mut motifs = match (playout.win(0), playout.outcome()) {
        (Some(win), _) => win.motifs,
        (None, Some(Outcome::Draw)) => guide.motifs().tactics(playout.whole()),
        (None, Some(_)) => return reasons,
        (None, None) => Vec::new(),
    };
    let mut names = Vec::new();
    if let Some(result) = result.filter(|_| !motifs.is_empty()) {
        result.motif = Some(motifs.remove(0));
        names.push(name(result));
    }
    let lesser =
        |motif: Motif, plies| playout.reason(Kind::Motif(motif.name), plies).naming(motif.shown_in(0));

    // In a long win, the material that falls on the way is what a person sees.
    let is_short = playout.moves_to_win(0).is_some_and(|moves| moves <= SHORT_WIN + 1);
    if let Some(mut gain) = playout.material(0).filter(|gain| !is_short && !gain.motifs.is_empty()) {
        reasons.push(playout.reason(Kind::Material(gain.units()), gain.plies).naming(gain.motifs.remove(0)));
        reasons.extend(gain.motifs.into_iter().map(|motif| lesser(motif, gain.plies)));
    }
    reasons.extend(motifs.into_iter().map(|motif| lesser(motif, playout.moves.len())));

    reasons.retain(|reason| {
        let is_new = !names.contains(&name(reason));
        names.push(name(reason));
        is_new
    });
    reasons.truncate(MOST);
    reasons
}

/// What the first move does on the board.
pub(super) fn effects<G: Game, H: Guide<G>>(guide: &H, playout: &Playout<'_, G, H>) -> Vec<Reason<G::Move>> {
    let reason =
        |motif: Motif| playout.reason(Kind::Motif(motif.name), motif.plies.unwrap_or(1)).naming(motif);
    guide.motifs().effects(playout.whole()).into_iter().map(reason).collect()
}

pub(super) fn name<M>(reason: &Reason<M>) -> Option<&'static str> {
    Some(reason.motif.as_ref()?.name)
}

pub(super) fn is_defence<M>(reason: &Reason<M>) -> bool {
    matches!(reason.kind, Kind::Parry(_)) || reason.motif.as_ref().is_some_and(|motif| motif.is_defensive)
}

/// The place that a reason is about.
pub(super) fn subject<M>(reason: &Reason<M>) -> Option<&String> {
    reason.motif.as_ref()?.marks.places.first()
}

/// Whether a reason says how the game ends.
fn is_result(kind: &Kind) -> bool {
    use Kind::*;
    matches!(kind, ForcedWin(_) | ForcedLoss(_) | Draw(_) | Known(_) | Margin(_) | SolvedDraw)
}

/// Whether a reason's motif is what a player's own reason of this kind says.
fn names_the_same<M>(reason: &Reason<M>, kind: &Kind) -> bool {
    let (Kind::Own(name, _) | Kind::Motif(name)) = kind else { return false };
    reason.motif.as_ref().is_some_and(|motif| motif.name == *name)
}
