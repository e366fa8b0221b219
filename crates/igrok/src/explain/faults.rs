//! What speaks against a move: what it allows, what it spoils, and what a better one does.

use super::playout::{Gain, Playout, SHORT_WIN};
use super::points::{PLAN, effects, is_defence, name, subject};
use super::{Coach, Kind, Motif, Reason, Stake};
use crate::player::Line;
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Outcome, Step};

/// A missed win in at most so many moves is always said.
pub(super) const PLAIN_WIN: usize = 2;

impl<G: Game, H: Guide<G>> Coach<'_, G, H> {
    /// The reasons against a line's first move, beside a better line. The first is the fault.
    pub(super) fn faults(
        &mut self,
        history: &History<G>,
        best: &Line<G::Move>,
        played: &Line<G::Move>,
    ) -> Vec<Reason<G::Move>> {
        let [better, own] = [best, played].map(|line| Playout::new(self.guide, history, line));
        let percent = |line: &Line<_>| (100.0 * line.win).round() as u8;
        let worse = own.reason(Kind::Worse(percent(played), percent(best)), own.moves.len());
        if own.moves.is_empty() || better.moves.is_empty() {
            return vec![worse];
        }

        let mut harms = self.harms(history, played, &own, &better);
        let mut missed = missed(&better, &own);
        if missed.is_none()
            && !harms.iter().any(|harm| matches!(harm.kind, Kind::Refuted(_)))
            && self.is_open(history)
        {
            match slow_loss(&own, &better, best.score.hundredths() - played.score.hundredths()) {
                Some(loss) if matches!(loss.kind, Kind::Missed(_)) => missed = Some(loss),
                Some(loss) => {
                    harms.insert(harms.iter().take_while(|harm| harm.worth() > loss.worth()).count(), loss)
                }
                None => {}
            }
            harms.truncate(2);
        }
        let missed = match missed {
            Some(missed) if missed.motif.is_some() || missed.kind == Kind::Missed(Stake::Win) => Some(missed),
            unnamed => self.merit(history, best, &better, &own).or(unnamed),
        };
        let missed = missed.map(|reason| Reason { instead_of: Some(own.moves[0]), ..reason });
        // The end of the game, now or in a few moves, comes before anything else.
        let is_urgent = own.ends_at_once() || own.moves_to_win(1).is_some_and(|moves| moves <= SHORT_WIN);
        let missed_first = missed.as_ref().is_some_and(|missed| {
            let is_plain = better.moves_to_win(0).is_some_and(|moves| moves <= PLAIN_WIN);
            // A gain that comes only later has to outweigh the harm by far.
            let is_later = missed.kind != Kind::Missed(Stake::Win)
                && missed.motif.as_ref().is_some_and(|own| own.ply > 0);
            let worth = missed.worth() / if is_later && missed.kind != Kind::Better { 3 } else { 1 };
            // What is lost by force says more than what the better move merely does.
            let is_outranked = missed.kind == Kind::Better
                && harms.iter().any(|harm| matches!(harm.kind, Kind::Refuted(_)) && harm.motif.is_some());
            !is_urgent && !is_outranked && (is_plain || harms.iter().all(|harm| worth > harm.worth()))
        });
        if missed_first {
            harms.retain(|harm| harm.worth() >= missed.as_ref().map_or(0, Reason::worth) / 4);

            harms.splice(0..0, missed);
        } else {
            // A small merit of the better move would only pad a grave fault.
            let least = harms.first().map_or(0, |harm| harm.worth() / 6);
            harms.extend(missed.filter(|missed| missed.kind != Kind::Better || missed.worth() >= least));
        }
        if harms.is_empty() && self.is_open(history) {
            let stronger = better.reason(Kind::Stronger(percent(played), percent(best)), PLAN);
            let stronger = Reason { subject: Some(own.moves[0]), ..stronger };
            return vec![self.prospect(&better, &own).unwrap_or(stronger)];
        }
        if harms.iter().all(|reason| reason.motif.is_none() && !matches!(reason.kind, Kind::Refuted(_))) {
            harms.push(worse);
        }
        harms
    }

    /// The worst that a move allows or spoils: one reason, or two of like weight.
    pub(super) fn harms(
        &mut self,
        history: &History<G>,
        played: &Line<G::Move>,
        own: &Playout<'_, G, H>,
        better: &Playout<'_, G, H>,
    ) -> Vec<Reason<G::Move>> {
        let team = |seat| history.game().team(seat);
        let loses_at_once = own.ends_at_once()
            && matches!(own.outcome(), Some(Outcome::Win(winner)) if Some(winner) != own.mover(0).map(team));
        let kind = if loses_at_once { Kind::Refuted(Stake::Win) } else { Kind::Drawback };
        let drawbacks = self.guide.motifs().drawbacks(own.whole(), better.whole());
        let mut harms: Vec<_> = (drawbacks.into_iter())
            .map(|motif| own.reason(kind.clone(), motif.plies.unwrap_or(1)).naming(motif))
            .collect();
        harms.extend((loses_at_once && harms.is_empty()).then(|| own.reason(kind, 1)));

        if own.mover(1).is_some_and(|seat| Some(team(seat)) != own.mover(0).map(team)) {
            let refutations = refutations(own, better, !harms.is_empty());
            if refutations.is_empty() {
                harms.extend(self.reply(history, played, own, better));
            }
            harms.extend(refutations);
        }
        harms.insertion_sort_by_key(|reason| std::cmp::Reverse(reason.worth()));
        if let [first, second, ..] = harms.as_slice() {
            // What the reply takes at once is easier to see than where the line leads, however much more that weighs.
            let is_later = first.kind == Kind::Drawback && first.line.len() > 4;
            let is_at_once = matches!(second.kind, Kind::Refuted(_))
                && second.motif.as_ref().is_some_and(|motif| motif.ply == 1);
            let adds = (is_later && is_at_once || second.worth() >= first.worth() / 4)
                && (subject(first), name(first)) != (subject(second), name(second));
            harms.truncate(1 + usize::from(adds));
            if is_later && is_at_once {
                harms.reverse();
            }
        }
        harms
    }

    /// What the opponent's reply does, if it wins nothing by force and yet is telling.
    fn reply(
        &mut self,
        history: &History<G>,
        played: &Line<G::Move>,
        own: &Playout<'_, G, H>,
        better: &Playout<'_, G, H>,
    ) -> Option<Reason<G::Move>> {
        let (game, guide, states) = (history.game(), self.guide, own.whole().states);
        // A check or a four that is simply answered only comes before the point.
        let is_preliminary = |ply: usize| guide.is_threatened(game, &states[ply + 1]);
        let ply = (1..own.moves.len().min(PLAN)).step_by(2).find(|&ply| !is_preliminary(ply))?;
        let (last, mv) = (own.moves[ply - 1], own.moves[ply]);
        // Taking back only completes a trade.
        let takes_back = guide.is_recapture(last, mv) && guide.is_noisy(game, &states[ply - 1], last);
        // So does a capture that comes after checks, in a line that loses nothing.
        let is_trade = ply > 1
            && guide.is_noisy(game, &states[ply], mv)
            && own.balance().is_some_and(|(kept, _)| kept >= 0);
        (!takes_back && !is_trade && own.mover(ply) == own.mover(1)).then_some(())?;
        let line = Line { moves: own.moves[ply..].to_vec(), ..played.clone() };
        let mut found = self.deeds(history, &own.moves[..ply], &line);
        found.retain(|reason| !is_defence(reason) && reason.worth() >= guide.odds() / 3);

        // What the opponent does in either line, or could do as well after the better move, is not this move's fault.
        let anyway =
            (better.moves.len() > 1).then(|| guide.motifs().effects(better.part(1, better.moves.len())));
        found.retain(|reason| !is_among(reason, anyway.as_deref().unwrap_or_default()));
        if !found.is_empty() {
            let as_well = self.deeds(history, &better.moves[..1], &line);
            found.retain(|own| {
                !as_well.iter().any(|other| name(other) == name(own) && other.worth() >= own.worth() * 3 / 4)
            });
        }
        let reason = found.into_iter().max_by_key(Reason::worth)?;
        let motif = reason.motif?;
        let link = motif.link.or((ply > 1).then_some("later"));
        let motif = Motif { worth: motif.worth * 2 / 3, link, ..motif.after(ply) };
        let line = own.moves[..ply].iter().copied().map(Step::Move).chain(reason.line).collect();
        Some(Reason::of_steps(Kind::Allows, line).naming(motif))
    }

    /// What a line's first move does and threatens after some moves. Nothing, if it cannot be played there.
    fn deeds(
        &mut self,
        history: &History<G>,
        moves: &[G::Move],
        line: &Line<G::Move>,
    ) -> Vec<Reason<G::Move>> {
        let mut after = history.clone();
        if moves.iter().any(|&mv| after.play(mv).is_err()) || !after.moves().contains(&line.moves[0]) {
            return Vec::new();
        }
        let playout = Playout::new(self.guide, &after, line);
        let mut found = effects(self.guide, &playout);
        found.extend(self.lasting_threat(&after, &playout));
        found
    }

    /// What the better line goes on to do, and the played one does not.
    fn prospect(&self, better: &Playout<'_, G, H>, own: &Playout<'_, G, H>) -> Option<Reason<G::Move>> {
        let motif = self.plan(better, &self.course(own, usize::MAX))?;
        let reason = better.reason(Kind::Better, motif.ply + 1).naming(motif);
        Some(Reason { instead_of: Some(own.moves[0]), ..reason })
    }

    /// What the better move does that the played one does not, when it wins nothing by force.
    fn merit(
        &mut self,
        history: &History<G>,
        best: &Line<G::Move>,
        better: &Playout<'_, G, H>,
        own: &Playout<'_, G, H>,
    ) -> Option<Reason<G::Move>> {
        let shared = self.guide.motifs().effects(own.whole());
        let mut points = self.candidates(history, best, better);
        let own_threat = self.threat(history, own.moves[0]);
        let does_as_much = |point: &Reason<_>| match (&point.kind, own_threat.as_ref().map(|own| &own.kind)) {
            (Kind::Threat(stake), Some(Kind::Threat(own))) => own >= stake,
            _ => shared.iter().any(|own| Some(own.name) == name(point) && 2 * own.worth > point.worth()),
        };
        // A defence is the better move's merit only if the played one lets the threat through.
        let defends_too = |point: &Reason<_>| match point.kind {
            Kind::Parry(Stake::Win) => {
                own.moves_to_win(1).is_none_or(|moves| 2 * moves > point.line.len() + 2)
            }
            Kind::Parry(_) => {
                own.material(1).is_none()
                    || own.moves.get(1).map(|&mv| Step::Move(mv)) != point.line.get(1).copied()
            }
            _ => {
                let is_safe = own.win(1).is_none() && own.material(1).is_none();
                let has_answer =
                    shared.iter().any(|motif| motif.is_defensive && 2 * motif.worth >= point.worth());
                let takes = self.guide.is_noisy(history.game(), history.state(), own.moves[0]);
                is_defence(point) && (has_answer || takes && is_safe)
            }
        };
        // Where there is nothing to take, a move that forces its answer gains nothing by that alone.
        let is_preliminary = self.guide.is_threatened(history.game(), &better.whole().states[1])
            && better
                .mover(0)
                .is_some_and(|seat| self.guide.material(history.game(), history.state(), seat).is_none());
        points.retain(|point| !is_preliminary || is_defence(point));
        // Where the better line can be shown instead, a trifle is not offered as the cause.
        let least = self.guide.odds() / if self.is_open(history) { 5 } else { 8 };
        points.retain(|point| {
            point.worth() >= least && !is_among(point, &shared) && !does_as_much(point) && !defends_too(point)
        });
        let point = points.into_iter().next()?;
        // The harm that it avoids is the fault, and comes first.
        let motif = point.motif.map(|motif| Motif { worth: motif.worth / 2, ..motif });
        Some(Reason { kind: Kind::Better, motif, ..point })
    }
}

/// What the opponent wins by force after the played move, and not after the better one.
fn refutations<G: Game, H: Guide<G>>(
    own: &Playout<'_, G, H>,
    better: &Playout<'_, G, H>,
    has_drawback: bool,
) -> Vec<Reason<G::Move>> {
    let reason = |mut gain: Gain| {
        // A drawback tells where the line leads, so beside one it is the first reply that adds something.
        if has_drawback && gain.stake != Stake::Win {
            gain.motifs.insertion_sort_by_key(|motif| motif.ply != 1);
        }
        first_motif(own, Kind::Refuted(gain.stake), gain)
    };
    let moves = own.moves_to_win(1);
    let win = own.win(1).filter(|_| better.moves_to_win(1).is_none_or(|anyway| Some(anyway) > moves));
    if moves.is_some_and(|moves| moves <= SHORT_WIN) {
        return win.map(reason).into_iter().collect();
    }
    let anyway = better.material(1).map_or(0, |gain| gain.units());
    let material = own.material(1).filter(|gain| gain.units() > anyway);
    win.into_iter().chain(material).map(reason).collect()
}

/// What the better move wins by force, and the played one does not.
pub(super) fn missed<G: Game, H: Guide<G>>(
    better: &Playout<'_, G, H>,
    own: &Playout<'_, G, H>,
) -> Option<Reason<G::Move>> {
    let moves = better.moves_to_win(0);
    let win = better.win(0).filter(|_| own.moves_to_win(0).is_none_or(|anyway| Some(anyway) > moves));
    let anyway = own.material(0).map_or(0, |gain| gain.units());
    let is_short = moves.is_some_and(|moves| moves <= SHORT_WIN);
    let material = better.material(0).filter(|gain| !is_short && gain.units() > anyway);
    let reason = |gain: Gain| first_motif(better, Kind::Missed(gain.stake), gain);
    let missed = material.into_iter().chain(win).map(reason).max_by_key(Reason::worth)?;
    // What the played move takes just as well is not what it misses.
    let is_plain_capture = missed.kind != Kind::Missed(Stake::Win) && missed.line.len() == 1;
    let takes_as_much = own.first_haul() >= better.first_haul();
    let keeps_it = missed.kind != Kind::Missed(Stake::Win)
        && missed.line.len() == 3
        && better.first_haul() == Some(0)
        && own.can_take(&better.part(2, 3));
    (!keeps_it && (!is_plain_capture || !takes_as_much))
        .then(|| Reason { instead_of: own.moves.first().copied(), ..missed })
}

/// Material that the played line ends up without, too slowly for a tactic. It is named only if it is about as much as
/// the `cost` that the search sees, in hundredths.
fn slow_loss<G: Game, H: Guide<G>>(
    own: &Playout<'_, G, H>,
    better: &Playout<'_, G, H>,
    cost: i32,
) -> Option<Reason<G::Move>> {
    let ((kept, plies), (could, better_plies)) = own.balance().zip(better.balance())?;
    let (line, from, units, plies) =
        if kept < 0 { (own, 1, -kept, plies) } else { (better, 0, could, better_plies) };
    let lost = units.min(could - kept);
    // A change at the very end of a line may be undone just beyond it.
    let is_settled = plies > from && plies < line.moves.len();
    let fits = own.is_notable(lost) && (cost / 3..=2 * cost).contains(&(100 * lost));
    let gain = (is_settled && fits).then(|| line.explained(Stake::Material(units), from, plies))?;
    Some(first_motif(line, if kept < 0 { Kind::Refuted(gain.stake) } else { Kind::Missed(gain.stake) }, gain))
}

fn first_motif<G: Game, H: Guide<G>>(playout: &Playout<'_, G, H>, kind: Kind, gain: Gain) -> Reason<G::Move> {
    Reason { motif: gain.motifs.into_iter().next(), ..playout.reason(kind, gain.plies) }
}

/// Whether one of the motifs says the same as a reason's, of the same place.
fn is_among<M>(reason: &Reason<M>, motifs: &[Motif]) -> bool {
    let says_it = |own: &Motif| {
        motifs.iter().any(|other| other.name == own.name && other.marks.places.first() == subject(reason))
    };
    reason.motif.as_ref().is_some_and(says_it)
}
