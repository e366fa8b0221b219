//! The coach: it puts questions to a player, and says what is right or wrong with a move.

use super::faults::{PLAIN_WIN, missed};
use super::playout::{Playout, SHORT_WIN};
use super::weigh::{Weighed, longer};
use super::{Kind, Reason, Stake, Verdict};
use crate::game::team_count;
use crate::player::{Choice, Limits, Line, NoChoice, Player, Request};
use crate::{Game, Guide, History, Seat};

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
    /// Whether it lets go of a win in two moves, or is at fault for allowing one in three.
    pub is_about_short_win: bool,
}

/// The winning chances below which a game is as good as lost.
const HOPELESS: f64 = 0.06;

/// Puts questions to a player that gives lines and scores.
pub struct Coach<'a, G: Game, H> {
    player: &'a mut dyn Player<G>,
    pub(super) guide: &'a H,
    pub(super) request: Request<'a, G::Move>,
    has_hindsight: bool,
}

impl<'a, G: Game, H: Guide<G>> Coach<'a, G, H> {
    /// Each search has the request's limits and signals.
    pub fn new(player: &'a mut dyn Player<G>, guide: &'a H, request: Request<'a, G::Move>) -> Self {
        let request = Request { lines: 1, only: &[], progress: None, ..request };
        Self { player, guide, request, has_hindsight: true }
    }

    /// The same coach, asking only about the position in question. It is for a player whose values of one position
    /// and the next cannot be compared, as when it plans a long turn at once. Hidden hands are always judged so.
    pub fn without_hindsight(self) -> Self {
        Self { has_hindsight: false, ..self }
    }

    /// Judges a move, from what its seat can see. `None` if the player gives it no value.
    pub fn judge(
        &mut self,
        history: &History<G>,
        mv: G::Move,
    ) -> Result<Option<Judgement<G::Move>>, NoChoice> {
        let seen = &*history.seen_by(history.turn().seat().ok_or(NoChoice::NoTurn)?);
        self.judge_seen(seen, seen, mv)
    }

    /// The same, with `recent` as the last part of `seen`, which is enough for the reasons.
    pub(super) fn judge_seen(
        &mut self,
        seen: &History<G>,
        recent: &History<G>,
        mv: G::Move,
    ) -> Result<Option<Judgement<G::Move>>, NoChoice> {
        let choice = self.player.choose(seen, &self.request)?;
        let Some(weighed) = self.compare(seen, &choice, mv)? else { return Ok(None) };
        if choice.mv != mv || weighed.rival.is_some() {
            return Ok(Some(self.judgement(recent, weighed)));
        }
        let (reasons, played) = (self.explain(recent, &choice), weighed.played);
        let (best, verdict) = (played.clone(), Verdict::Good);
        Ok(Some(Judgement { best, played, verdict, reasons, is_about_short_win: false }))
    }

    /// The player's choice, or a better one if [`judge`](Self::judge) would mark it. A hint that is checked so is
    /// never called a fault afterwards.
    pub fn check(
        &mut self,
        seen: &History<G>,
        mut choice: Choice<G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        if let Some(weighed) = self.compare(seen, &choice, choice.mv)?
            && Verdict::of(weighed.loss()) > Verdict::Good
        {
            let best = weighed.best().clone();
            (choice.mv, choice.reasons) =
                (best.moves[0], super::reasons(self.guide, seen, &best, None, false));
            choice.analysis.lines = vec![best];
        }
        Ok(choice)
    }

    /// The reasons for a choice, its point first, and the player's own among them. It takes a few short searches.
    pub fn explain(&mut self, seen: &History<G>, choice: &Choice<G::Move>) -> Vec<Reason<G::Move>> {
        let from_book = choice.reasons.iter().any(|reason| reason.kind == Kind::Book);
        let Some(line) = choice.line() else {
            let line = Line::new(vec![choice.mv], Default::default(), 1);
            let points = if from_book { self.points(seen, &line, Vec::new()) } else { Vec::new() };
            return [choice.reasons.clone(), points].concat();
        };
        let mut reasons = self.points(seen, line, choice.reasons.clone());
        // A move that wins something needs no comparing.
        let wins = |reason: &Reason<_>| {
            reason.motif.is_some() && matches!(reason.kind, Kind::ForcedWin(_) | Kind::Material(_))
        };
        if self.is_open(seen) && !reasons.iter().any(wins) {
            let nodes = Some((choice.analysis.nodes / 24).clamp(3_000, 300_000));
            let is_vague = reasons.iter().all(|reason| reason.worth() < self.guide.odds() / 6);
            let compared =
                self.alternatives(seen, choice.mv, Limits { nodes, ..Limits::default() }, is_vague);
            let place =
                reasons.iter().position(|own| matches!(own.kind, Kind::Term(..))).unwrap_or(reasons.len());
            reasons.splice(place..place, compared);
        }
        drop_padding(&mut reasons);
        self.temper(seen, &mut reasons, line, false);
        reasons
    }

    /// What a move threatens and what threat it meets, whether it is the only one that holds, and why the natural
    /// alternative fails. [`explain`](Self::explain) puts these in order with the rest.
    pub fn examine(&mut self, history: &History<G>, mv: G::Move) -> Vec<Reason<G::Move>> {
        let limits = self.request.limits;
        let Some(own) = self.line(history, &[mv], limits) else { return Vec::new() };
        let (playout, mut reasons) = (Playout::new(self.guide, history, &own), Vec::new());
        if own.score.mate().is_none() && !playout.moves.is_empty() {
            reasons.extend(self.parry(history, &playout));
            reasons.extend(self.threat(history, mv));
        }
        reasons.extend(self.alternatives(history, mv, limits, false));
        reasons
    }

    /// How the other moves stand to this one. That several are equal is said only `if_equal`.
    fn alternatives(
        &mut self,
        history: &History<G>,
        mv: G::Move,
        limits: Limits,
        if_equal: bool,
    ) -> Vec<Reason<G::Move>> {
        let others: Vec<G::Move> = history.moves().into_iter().filter(|&other| other != mv).collect();
        let second = (!others.is_empty()).then(|| self.line(history, &others, limits)).flatten();
        let Some((own, second)) = self.line(history, &[mv], limits).zip(second) else { return Vec::new() };
        let mut reasons = Vec::from_iter(only_move(&own, &second));
        reasons.extend(equal(&own, &second).filter(|_| if_equal));

        // The natural move is the largest capture, or else the one that looks best at one ply.
        let (game, state) = (history.game(), history.state());
        let captures = others.iter().filter(|&&other| self.guide.is_noisy(game, state, other));
        let captures = captures.filter(|&&other| self.guide.nets(game, state, other, 0));
        let natural = captures.max_by_key(|&&other| self.guide.gain(game, state, other)).copied();
        let one_ply = Limits { depth: Some(1), ..Limits::default() };
        let natural = natural.or_else(|| Some(self.line(history, &[], one_ply)?.moves[0]));
        if let Some(natural) =
            natural.filter(|&other| other != mv).and_then(|mv| self.line(history, &[mv], limits))
            && Verdict::of(own.win - natural.win) == Verdict::Blunder
        {
            let [better, playout] = [&own, &natural].map(|line| Playout::new(self.guide, history, line));
            let harm = self.harms(history, &natural, &playout, &better).into_iter().next();
            reasons.extend(harm.filter(|harm| matches!(harm.kind, Kind::Refuted(_))));
        }
        reasons
    }

    /// Weighs a move against the player's choice. If that is the same move and it holds, it has no rival.
    fn compare(
        &mut self,
        seen: &History<G>,
        choice: &Choice<G::Move>,
        mv: G::Move,
    ) -> Result<Option<Weighed<G::Move>>, NoChoice> {
        let (Some(best), limits) = (choice.line(), self.request.limits) else { return Ok(None) };
        let unopposed = || Some(Weighed { played: best.clone(), rival: None });
        if choice.mv == mv
            && (!self.is_open(seen) || best.score.mate().is_some() || choice.analysis.is_solved)
        {
            return Ok(unopposed());
        }
        let Some(played) = self.value(seen, mv, limits)? else { return Ok(None) };
        if choice.mv == mv && best.win - played.win < Verdict::INACCURACY {
            return Ok(unopposed());
        }
        if self.is_open(seen) {
            let mut weighed = self.weigh(seen, played, (choice.mv != mv).then(|| best.clone()))?;
            self.look_closer(seen, &mut weighed, None)?;
            return Ok(Some(weighed));
        }
        if Verdict::of(best.win - played.win) < Verdict::Mistake {
            return Ok(Some(Weighed { played, rival: Some(best.clone()) }));
        }
        let rival = self.choose(seen, &[], longer(limits))?.line().cloned();
        let played = match &rival {
            Some(rival) if rival.moves[0] == mv => Some(rival.clone()),
            _ => self.value(seen, mv, longer(limits))?,
        };
        Ok(played.map(|played| Weighed { played, rival }))
    }

    /// The verdict on a weighed move, and its reasons.
    pub(super) fn judgement(
        &mut self,
        history: &History<G>,
        weighed: Weighed<G::Move>,
    ) -> Judgement<G::Move> {
        let (best, mv) = (weighed.best().clone(), weighed.played.moves[0]);
        let [better, own] = [&best, &weighed.played].map(|line| Playout::new(self.guide, history, line));
        let within = |moves: Option<usize>, most| moves.is_some_and(|moves| moves <= most);
        let allows_end = within(own.moves_to_win(1), SHORT_WIN) && !within(better.moves_to_win(1), SHORT_WIN);
        let allows_end = allows_end && own.mover(1) != own.mover(0) && weighed.played.win < 0.5;
        let had_win = within(better.moves_to_win(0), PLAIN_WIN);
        let is_foul = own.ends_at_once() && !history.moves().contains(&mv);
        let after = own.whole().states.get(1);
        let in_theory = |state| self.guide.motifs().is_theory(history.game(), state);
        let is_theory = after.is_some_and(in_theory);

        let mut verdict = Verdict::of(weighed.loss());
        // A short search undervalues a gambit. Only a move that comes into theory from outside can have missed much.
        if is_theory && (verdict < Verdict::Blunder || in_theory(history.state())) {
            verdict = Verdict::Good;
        } else if best.moves[0] != mv && (allows_end || is_foul || had_win && own.moves_to_win(0).is_none()) {
            verdict = verdict.max(Verdict::Inaccuracy);
        }
        let Weighed { played, rival } = weighed;
        if verdict > Verdict::Good {
            let reasons = self.faults(history, &best, &played);
            let loses_soon = own.ends_at_once() || within(own.moves_to_win(1), SHORT_WIN);
            let is_about_short_win = reasons.iter().any(|reason| match reason.kind {
                Kind::Missed(Stake::Win) => had_win,
                Kind::Refuted(Stake::Win) => loses_soon,
                _ => false,
            });
            return Judgement { best, played, verdict, reasons, is_about_short_win };
        }

        let is_best = best.moves[0] == mv;
        let mut said = super::reasons(self.guide, history, &played, None, false);
        // Only of the best move is it true that it holds out longest, or loses least.
        said.retain(|reason| match reason.kind {
            Kind::ForcedLoss(_) => best.score.mate().is_some(),
            Kind::Margin(..0) => is_best,
            Kind::Material(..0) | Kind::Term(..) => false,
            _ => true,
        });
        let mut reasons = Vec::from_iter(missed(&better, &own).filter(|_| had_win));
        let is_slower = !reasons.is_empty();
        let mut points = self.points(history, &played, said);
        points.retain(|own| is_best || own.motif.is_some() || !matches!(own.kind, Kind::ForcedLoss(_)));
        reasons.extend(points.into_iter().take(if is_slower { 1 } else { usize::MAX }));
        if reasons.iter().all(|reason| reason.motif.is_none())
            && self.is_open(history)
            && played.score.mate().is_none()
        {
            reasons.splice(
                0..0,
                self.plan(&own, &[])
                    .map(|motif| own.reason(Kind::Motif(motif.name), motif.ply + 1).naming(motif)),
            );
        }
        let has_equal = !is_theory && rival.as_ref().is_some_and(|rival| equal(&played, rival).is_some());
        reasons.extend(match rival {
            _ if is_theory => Some(Reason::new(Kind::Book, &[mv])),
            Some(rival) if is_best => {
                let is_vague = reasons.iter().all(|reason| reason.motif.is_none());
                only_move(&played, &rival).or_else(|| equal(&played, &rival).filter(|_| is_vague))
            }
            _ => (!is_best && !is_slower).then(|| Reason::new(Kind::AsGood, &[mv])),
        });
        drop_padding(&mut reasons);
        self.temper(history, &mut reasons, &best, has_equal);
        Judgement { best, played, verdict, reasons, is_about_short_win: is_slower }
    }

    /// Puts a small merit in its place: it does not save a lost game, and is not why a move beats its equals.
    fn temper(
        &self,
        seen: &History<G>,
        reasons: &mut Vec<Reason<G::Move>>,
        best: &Line<G::Move>,
        has_equal: bool,
    ) {
        let is_quiet = |reason: &&mut Reason<_>| {
            reason.motif.is_some() && matches!(reason.kind, Kind::Motif(_) | Kind::Threat(_))
        };
        let Some(first) = reasons.first_mut().filter(is_quiet).filter(|_| self.is_open(seen)) else { return };
        let (worth, odds) = (first.worth(), self.guide.odds());
        if best.win < HOPELESS && worth < 4 * odds {
            first.preface = Some("preface-lost");
        } else if has_equal && worth < odds / 5 {
            first.preface = Some("preface-equal");
            reasons.retain(|reason| reason.kind != Kind::AsGood);
        }
    }

    /// Whether the positions before and after this one can be searched and compared with it.
    pub(super) fn is_open(&self, seen: &History<G>) -> bool {
        self.has_hindsight && !seen.game().has_unknowns(seen.state()) && team_count(seen.game()) <= 2
    }

    /// Makes the player forget its earlier searches.
    pub(super) fn forget(&mut self, history: &History<G>) {
        self.player.new_game(history.turn().seat().unwrap_or(Seat(0)), 0);
    }

    pub(super) fn choose(
        &mut self,
        history: &History<G>,
        only: &[G::Move],
        limits: Limits,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.player.choose(history, &Request { limits, only, wants_details: false, ..self.request })
    }

    pub(super) fn line(
        &mut self,
        history: &History<G>,
        only: &[G::Move],
        limits: Limits,
    ) -> Option<Line<G::Move>> {
        self.choose(history, only, limits).ok()?.line().cloned()
    }
}

/// That a line keeps the material level is said only if nothing else is.
fn drop_padding<M>(reasons: &mut Vec<Reason<M>>) {
    if reasons.iter().any(|reason| !matches!(reason.kind, Kind::Material(0) | Kind::Term(..))) {
        reasons.retain(|reason| reason.kind != Kind::Material(0));
    }
}

/// That the second best move is as good.
fn equal<M: Copy>(own: &Line<M>, second: &Line<M>) -> Option<Reason<M>> {
    let is_equal = (own.win - second.win).abs() < Verdict::INACCURACY / 2.0 && own.score.mate().is_none();
    is_equal.then(|| Reason { subject: Some(own.moves[0]), ..Reason::new(Kind::Equal, &second.moves[..1]) })
}

/// That no other move holds, if the second best shows it.
fn only_move<M: Copy>(own: &Line<M>, second: &Line<M>) -> Option<Reason<M>> {
    let holds_alone =
        own.win >= 0.35 && second.win <= 0.3 && Verdict::of(own.win - second.win) == Verdict::Blunder;
    holds_alone.then(|| Reason::new(Kind::OnlyMove((100.0 * second.win).round() as u8), &second.moves[..1]))
}
