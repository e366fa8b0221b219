//! Judging moves and keeping profiles, whatever the game.

use igrok::explain::{Coach, Judgement, Kind, Messages, Reason};
use igrok::player::{Choice, Level, Limits, Request, Signals};
use igrok::profile::{Profile, Style};
use igrok::search::Options;
use igrok::{History, Outcome, Seat, phrase};
use igrok_games::{Kit, Spec, kernels};
use serde::Serialize;

use super::board::read_move;
use super::players::{AnyPlayer, Setup, default_guide};
use super::summary::Review;
use super::thinking::{LineView, ReasonView, view, worded};
use crate::failure::{At, Failure, Result};
use crate::host::Sealed;
use crate::place;

/// Who judges, and how.
pub struct Judge<'a> {
    pub player: &'a mut AnyPlayer,
    pub limits: Limits,
    pub signals: Option<&'a Signals>,
    pub messages: &'a Messages,
}

/// The limits of a hint, and of a judgement that is asked for in play. Nodes come first, so that the two agree.
pub fn advice_limits() -> Limits {
    let mut limits = Limits::default();
    (limits.nodes, limits.movetime) = (Some(300_000), Some(700));
    limits
}

/// A move beside the best one.
#[derive(Serialize)]
pub struct Judged {
    /// How many plies come before it.
    pub ply: usize,
    pub seat: u8,
    #[serde(rename = "move")]
    pub text: String,
    pub name: String,
    /// With its number, for people.
    pub numbered: String,
    pub best: String,
    /// The mover's winning chances after the move. A step that the player gives no value has none.
    pub win: Option<f64>,
    pub verdict: &'static str,
    /// That of its fault.
    pub motif: Option<&'static str>,
    pub reasons: Vec<ReasonView>,
    /// The best line, with its value.
    pub better: LineView,
    /// Whether it misses a win in a move or two, or newly allows one in a few.
    #[serde(skip)]
    pub is_about_short_win: bool,
}

impl Judged {
    pub fn is_fault(&self) -> bool {
        self.verdict != "good"
    }

    /// The winning chances that the move gave away.
    pub fn loss(&self) -> f64 {
        self.better.win.zip(self.win).map_or(0.0, |(best, own)| best - own)
    }
}

pub trait Coaching {
    /// Judges a move of the current position: "why not this one?"
    fn judge(&self, judge: &mut Judge<'_>, mv: &str) -> Result<Judged>;
    /// Judges each move of the game so far, and tells `progress` how many plies are done. A stop signal ends it early.
    fn review(&self, judge: &mut Judge<'_>, progress: &mut dyn FnMut(usize)) -> Result<Review> {
        Ok(self.review_in(judge, &[], progress)?.swap_remove(0))
    }
    /// The same, in the judge's language and then in some others.
    fn review_in(
        &self,
        judge: &mut Judge<'_>,
        others: &[Messages],
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Review>>;
    /// A player that uses what is known of its opponent.
    fn adapted_player(&self, spec: &Spec, setup: Setup, profile: Option<Profile>) -> Result<AnyPlayer>;
    /// Counts this finished game in the profile of whoever had `seat`.
    fn count_in(
        &self,
        profile: &mut Profile,
        seat: Seat,
        outcome: Outcome,
        against: (Style, Option<Level>),
    ) -> Result<()>;
    /// The same for a game against anybody, which leaves the rating alone.
    fn watch(&self, profile: &mut Profile, seat: Seat, outcome: Outcome) -> Result<()>;
    /// The mistakes and lessons of this finished game, to be merged into that profile.
    fn go_over(&self, seat: Seat, outcome: Outcome, signals: Option<&Signals>) -> Result<Profile>;
}

impl<G: Kit> Coaching for History<G> {
    fn judge(&self, judge: &mut Judge<'_>, mv: &str) -> Result<Judged> {
        let (guide, mv) = (default_guide(self.game())?, read_move(self, mv).at(format_args!("`{mv}`"))?);
        self.turn().seat().ok_or_else(|| Failure::new(phrase!("no-move-to-judge")))?;
        let found = coach(judge.player, &guide, judge.limits, judge.signals).judge(self, mv);
        judged(self, self.steps().len(), mv, found.map_err(Failure::NoChoice)?.as_ref(), judge.messages)
    }

    fn review_in(
        &self,
        judge: &mut Judge<'_>,
        others: &[Messages],
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Review>> {
        super::Board::check_two_teams(self)?;
        let guide = default_guide(self.game())?;
        let mut worded: Vec<_> =
            [judge.messages].into_iter().chain(others).map(|own| (own, Vec::new())).collect();
        let mut each = |ply, recent: &Self, mv, found: Option<Judgement<G::Move>>| {
            for (messages, moves) in &mut worded {
                moves.push(judged(recent, ply, mv, found.as_ref(), messages));
            }
        };
        let mut coach = coach(judge.player, &guide, judge.limits, judge.signals);
        coach.review(self, progress, &mut each).map_err(Failure::NoChoice)?;
        let review = |(messages, moves): (_, Vec<_>)| {
            Ok(Review::new(self, moves.into_iter().collect::<Result<_>>()?, messages))
        };
        worded.into_iter().map(review).collect()
    }

    fn adapted_player(&self, spec: &Spec, setup: Setup, profile: Option<Profile>) -> Result<AnyPlayer> {
        AnyPlayer::new(self.game(), spec.clone(), setup, profile).at(place::player(spec))
    }

    fn count_in(
        &self,
        profile: &mut Profile,
        seat: Seat,
        outcome: Outcome,
        against: (Style, Option<Level>),
    ) -> Result<()> {
        profile.count(&default_guide(self.game())?, self, seat, outcome, against);
        Ok(())
    }

    fn watch(&self, profile: &mut Profile, seat: Seat, outcome: Outcome) -> Result<()> {
        profile.watch(&default_guide(self.game())?, self, seat, outcome);
        Ok(())
    }

    fn go_over(&self, seat: Seat, outcome: Outcome, signals: Option<&Signals>) -> Result<Profile> {
        /// The nodes for a whole game, which keep this to about a second.
        const NODES: u64 = 1_500_000;
        let (guide, mut setup) = (default_guide(self.game())?, Setup::new(&Sealed));
        setup.options.hash = 4;
        let mut player = AnyPlayer::new(self.game(), Spec::new("search"), setup, None)?;
        let mut request = Request::nodes((NODES / self.steps().len().max(50) as u64).max(1));
        request.signals = signals;
        Profile::go_over(&mut Coach::new(player.of(), &guide, request), self, seat, outcome)
            .map_err(Failure::NoChoice)
    }
}

pub(super) fn coach<'a, G: Kit>(
    player: &'a mut AnyPlayer,
    guide: &'a G::Guide,
    limits: Limits,
    signals: Option<&'a Signals>,
) -> Coach<'a, G, G::Guide> {
    let mut request = Request::new(limits, player.clock());
    request.signals = signals;
    suited(Coach::new(player.of(), guide, request))
}

fn suited<G: Kit>(coach: Coach<'_, G, G::Guide>) -> Coach<'_, G, G::Guide> {
    if G::HAS_LONG_TURNS { coach.without_hindsight() } else { coach }
}

/// A move of the last position of `recent`, which has so many plies before it in the game.
fn judged<G: Kit>(
    recent: &History<G>,
    ply: usize,
    mv: G::Move,
    found: Option<&Judgement<G::Move>>,
    messages: &Messages,
) -> Result<Judged> {
    let seat = recent.turn().seat().unwrap_or(Seat(0));
    let (seen, own) = (&*recent.seen_by(seat), view(recent, &[mv], found.map(|found| &found.played)));
    let better = found
        .map_or_else(|| view(recent, &[mv], None), |found| view(seen, &found.best.moves, Some(&found.best)));
    let reasons = found.map_or(&[][..], |found| &found.reasons);
    let verdict = found.map_or("good", |found| found.verdict.name());
    let is_about_short_win = found.is_some_and(|found| found.is_about_short_win);
    let motif = reasons.first().filter(|_| verdict != "good" || is_about_short_win);
    Ok(Judged {
        ply,
        seat: seat.0,
        text: own.first,
        name: own.name,
        numbered: own.numbered,
        best: better.first.clone(),
        win: own.win,
        verdict,
        motif: motif.and_then(|reason| Some(reason.motif.as_ref()?.name)),
        reasons: worded(
            seen,
            reasons.iter().filter(|reason| !matches!(reason.kind, Kind::Term(..))),
            messages,
        )?,
        better,
        is_about_short_win,
    })
}

/// The reasons for a choice, its point first. A plain search answers the coach's questions, whoever chose.
pub(super) fn explain<G: Kit>(
    seen: &History<G>,
    choice: &Choice<G::Move>,
    signals: Option<&Signals>,
) -> Result<Vec<Reason<G::Move>>> {
    let (guide, mut options) = (default_guide(seen.game())?, Options::default());
    options.hash = 2;
    let mut request = Request::nodes(4_000);
    request.signals = signals;
    let search = &mut *(kernels::<G>().search)(guide.clone(), options, None, None);
    Ok(suited(Coach::new(search, &guide, request)).explain(seen, choice))
}
