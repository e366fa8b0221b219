//! Judging moves and keeping profiles, whatever the game.

use igrok::explain::{Coach, Messages, Reason};
use igrok::player::{Choice, Level, Limits, Request, Signals};
use igrok::profile::{Profile, Style};
use igrok::search::{Options, Search};
use igrok::{History, Outcome, Seat, Step};
use igrok_games::{Kit, Spec};
use serde::Serialize;

use super::board::read_move;
use super::players::{AnyPlayer, Setup, default_guide};
use super::thinking::{LineView, ReasonView, view, worded};
use crate::failure::{At, Failure, Result};

/// Who judges, and how.
pub(crate) struct Judge<'a> {
    pub(crate) player: &'a mut AnyPlayer,
    pub(crate) limits: Limits,
    pub(crate) signals: Option<&'a Signals>,
    pub(crate) messages: &'a Messages,
}

/// A move beside the best one.
#[derive(Serialize)]
pub(crate) struct Judged {
    /// How many plies come before it.
    pub(crate) ply: usize,
    pub(crate) seat: u8,
    #[serde(rename = "move")]
    pub(crate) text: String,
    pub(crate) name: String,
    /// With its number, for people.
    pub(crate) numbered: String,
    pub(crate) best: String,
    /// The mover's winning chances after the move. A step that the player gives no value has none.
    pub(crate) win: Option<f64>,
    pub(crate) verdict: &'static str,
    pub(crate) reasons: Vec<ReasonView>,
    /// The best line, with its value.
    pub(crate) better: LineView,
}

impl Judged {
    /// The winning chances that the move gave away.
    pub(crate) fn loss(&self) -> f64 {
        self.better.win.zip(self.win).map_or(0.0, |(best, own)| best - own)
    }
}

pub(crate) trait Coaching {
    /// Judges a move of the current position: "why not this one?"
    fn judge(&self, judge: &mut Judge<'_>, mv: &str) -> Result<Judged>;
    /// Judges each move of the game so far, in order, and hands it to `each`. A stop signal ends it early.
    fn review(&self, judge: &mut Judge<'_>, each: &mut dyn FnMut(Judged) -> Result<()>) -> Result<()>;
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
    /// The mistakes and lessons of this finished game, to be merged into that profile.
    fn go_over(&self, seat: Seat, outcome: Outcome, signals: Option<&Signals>) -> Result<Profile>;
}

impl<G: Kit> Coaching for History<G> {
    fn judge(&self, judge: &mut Judge<'_>, mv: &str) -> Result<Judged> {
        judged(self, judge, &default_guide(self.game())?, read_move(self, mv).at(format_args!("`{mv}`"))?)
    }

    fn review(&self, judge: &mut Judge<'_>, each: &mut dyn FnMut(Judged) -> Result<()>) -> Result<()> {
        let guide = default_guide(self.game())?;
        let mut earlier = Self::from_state(self.game().clone(), self.states()[0].clone());
        for &step in self.steps() {
            if let (Step::Move(mv), Some(_)) = (step, earlier.turn().seat()) {
                let judged = judged(&earlier, judge, &guide, mv)?;
                if judge.signals.is_some_and(Signals::is_stopped) {
                    break;
                }
                each(judged)?;
            }
            earlier.step(step).at("the game")?;
        }
        Ok(())
    }

    fn adapted_player(&self, spec: &Spec, setup: Setup, profile: Option<Profile>) -> Result<AnyPlayer> {
        AnyPlayer::new(self.game(), spec.clone(), setup, profile).at(format_args!("player `{spec}`"))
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

    fn go_over(&self, seat: Seat, outcome: Outcome, signals: Option<&Signals>) -> Result<Profile> {
        /// The nodes for a whole game, which keep this to about a second.
        const NODES: u64 = 1_500_000;
        let (guide, mut setup) = (default_guide(self.game())?, Setup::default());
        setup.options.hash = 4;
        let mut player = AnyPlayer::new(self.game(), Spec::new("search"), setup, None)?;
        let mut request = Request::nodes((NODES / self.steps().len().max(50) as u64).max(1));
        request.signals = signals;
        Profile::go_over(&mut Coach::new(player.of(), &guide, request), self, seat, outcome)
            .map_err(Failure::NoChoice)
    }
}

fn judged<G: Kit>(
    history: &History<G>,
    judge: &mut Judge<'_>,
    guide: &G::Guide,
    mv: G::Move,
) -> Result<Judged> {
    let seat =
        history.turn().seat().ok_or_else(|| Failure::new("there is no move to judge: chance is to act"))?;
    let mut request = Request::new(judge.limits, &crate::now);
    request.signals = judge.signals;
    let found =
        Coach::new(judge.player.of(), guide, request).judge(history, mv).map_err(Failure::NoChoice)?;
    let (seen, found) = (&*history.seen_by(seat), found.as_ref());
    let own = view(history, &[mv], found.map(|found| &found.played));
    let better = found
        .map_or_else(|| view(history, &[mv], None), |found| view(seen, &found.best.moves, Some(&found.best)));
    Ok(Judged {
        ply: history.steps().len(),
        seat: seat.0,
        text: own.first,
        name: own.name,
        numbered: own.numbered,
        best: better.first.clone(),
        win: own.win,
        verdict: found.map_or("good", |found| found.verdict.name()),
        reasons: worded(seen, found.map_or(&[], |found| &found.reasons), judge.messages)?,
        better,
    })
}

/// The further reasons for a searched move, found with a small part of the nodes that it took. They need a game
/// that a plain search suits.
pub(super) fn examine<G: Kit>(
    seen: &History<G>,
    choice: &Choice<G::Move>,
    signals: Option<&Signals>,
) -> Result<Vec<Reason<G::Move>>> {
    if choice.line().is_none() || G::HAS_LONG_TURNS || seen.game().has_unknowns(seen.state()) {
        return Ok(Vec::new());
    }
    let (guide, mut options) = (default_guide(seen.game())?, Options::default());
    options.hash = 2;
    let mut request = Request::nodes((choice.analysis.nodes / 24).clamp(3_000, 300_000));
    request.signals = signals;
    Ok(Coach::new(&mut Search::with_options(guide.clone(), options), &guide, request)
        .examine(seen, choice.mv))
}
