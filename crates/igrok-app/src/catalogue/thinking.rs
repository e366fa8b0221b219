//! Asking players and the solver about a board, whatever its game. The answers are plain values, ready for
//! JSON or for a protocol.

use igrok::arena::{self, Conditions, Thought};
use igrok::explain::{Kind, Messages, Reason};
use igrok::learn::Lesson;
use igrok::player::{Analysis, Clock, Level, Limits, Line, Request, Signals};
use igrok::search::Options;
use igrok::solve::{Question, Value};
use igrok::{Ending, Guide, History, Known, Outcome, Ranking, Rng, Score, Seat, phrase};
use igrok_games::record::Record;
use igrok_games::{Kit, Spec, kernels};
use serde::Serialize;

use super::board::{Board, Named, read_move};
use super::coaching;
use super::matchbox::{MachineView, Shared};
use super::players::{self, AnyPlayer, Setup, default_guide};
use crate::failure::{At, Failure, Result};
use crate::place;

pub trait Thinking {
    /// A player for this game, from its name and settings.
    fn player(&self, spec: &Spec, setup: Setup) -> Result<AnyPlayer>;
    /// Puts the level in place of a search's `elo`.
    fn resolve_elo(&self, spec: &mut Spec) -> Result<()>;
    /// The level that plays about as a person of this rating does, in a game whose levels have ratings.
    fn rated_level(&self, rating: u32) -> Option<Level>;
    /// Starts a new game for a player, and shows it the moves so far.
    fn seat(&self, player: &mut AnyPlayer, seat: Seat, seed: u64);
    /// Shows a player the plies from number `from` on.
    fn show(&self, player: &mut AnyPlayer, seat: Seat, from: usize);
    /// Tells a player how the game ended.
    fn finish(&self, player: &mut AnyPlayer, outcome: Outcome);
    /// Writes what a player has learnt to its file, if it has one.
    fn keep(&self, player: &mut AnyPlayer) -> Result<()>;
    /// A player's boxes, if it is a matchbox machine.
    fn boxes(&self, player: &mut AnyPlayer) -> Option<MachineView>;
    /// Has such a player note which beads it draws.
    fn watch_boxes(&self, player: &mut AnyPlayer);
    /// A player's move for the seat whose turn it is.
    fn ask(&self, player: &mut AnyPlayer, ask: Ask<'_>) -> Result<Advice>;
    fn solve(&self, question: Question, limits: Limits, clock: Clock<'_>) -> Result<Verdict>;
    /// This board after a few random moves that leave it roughly level.
    fn random_opening(&self, rng: &mut Rng) -> Result<Box<dyn Board>>;
    /// Plays game number `index` to its end from here. Seat `n` has `players[n % players.len()]`.
    fn play_out(
        &self,
        index: u64,
        players: Vec<&mut AnyPlayer>,
        conditions: &Conditions,
        rng: &mut Rng,
    ) -> Finished;
}

/// A request for a move, with moves as text.
#[derive(Clone, Copy, Default)]
pub struct Ask<'a> {
    pub limits: Limits,
    pub lines: usize,
    /// The moves to choose among. Those that are not legal are passed over.
    pub only: &'a [String],
    pub signals: Option<&'a Signals>,
    /// Called after each depth.
    pub progress: Option<&'a (dyn Fn(&Advice) + Sync)>,
    /// Without messages, the reasons are left out.
    pub messages: Option<&'a Messages>,
    /// A hint is checked as a person's move would be, so that it is never called a fault afterwards.
    pub is_hint: bool,
}

/// A move, with its analysis and its reasons.
#[derive(Serialize)]
pub struct Advice {
    #[serde(flatten)]
    pub chosen: LineView,
    pub depth: u32,
    pub nodes: u64,
    pub millis: u64,
    pub reasons: Vec<ReasonView>,
    /// How the line changes the evaluation's named terms.
    pub terms: Vec<ReasonView>,
    pub lines: Vec<LineView>,
    /// Whether the values are proved.
    pub solved: bool,
    #[serde(skip)]
    pub deepest: u32,
    #[serde(skip)]
    pub table_fill: u32,
}

/// A line and its value. A player that does not search gives no value.
#[derive(Serialize)]
pub struct LineView {
    #[serde(rename = "move")]
    pub first: String,
    /// The first move, for people.
    pub name: String,
    pub line: Vec<String>,
    /// The same, for people too.
    pub steps: Vec<StepView>,
    /// In the game's unit.
    pub score: Option<f64>,
    pub win: Option<f64>,
    pub mate: Option<i32>,
    /// The lead at the end of perfect play, where that is proved.
    pub margin: Option<i32>,
    #[serde(skip)]
    pub exact: Option<Score>,
    /// The line, for people.
    #[serde(skip)]
    pub numbered: String,
}

#[derive(Serialize)]
pub struct ReasonView {
    pub kind: &'static str,
    pub text: String,
    pub line: Vec<String>,
    pub steps: Vec<StepView>,
    pub motif: Option<&'static str>,
    pub marks: MarksView,
    #[serde(skip)]
    pub is_defence: bool,
}

#[derive(Serialize)]
pub struct StepView {
    #[serde(rename = "move")]
    text: String,
    name: String,
    /// What stands before it on a scoresheet.
    number: Option<String>,
}

#[derive(Serialize)]
pub struct MarksView {
    places: Vec<String>,
    arrows: Vec<(String, String)>,
}

/// What the solver proved.
pub struct Verdict {
    pub worth: Worth,
    /// The legal moves, if any was solved.
    pub moves: Vec<(Named, Worth)>,
    /// The line that proves the value, if one does.
    pub line: Option<LineView>,
    /// Whether the game is one for points.
    pub has_points: bool,
    pub nodes: u64,
    pub complete: bool,
}

/// What a position or a move is proved to be worth.
#[derive(Clone, Copy)]
pub struct Worth {
    pub value: Value,
    pub result: Option<Known>,
    pub margin: Option<i32>,
}

/// A game that was played out.
pub struct Finished {
    pub board: Box<dyn Board>,
    pub thoughts: Vec<Option<Thought>>,
    pub ending: Ending,
    pub ranking: Ranking,
    pub fault: Option<String>,
    /// The game as a line of self-play data.
    pub lesson: String,
}

impl Finished {
    pub fn record(&self) -> Record {
        let mut record = self.board.record();
        record.set_result(Some(self.ending.outcome));
        if self.board.team_count() > 2 {
            record.set_tag("Ranking", &self.ranking.to_string());
        }
        record
    }
}

impl<G: Kit> Thinking for History<G> {
    fn player(&self, spec: &Spec, setup: Setup) -> Result<AnyPlayer> {
        AnyPlayer::new(self.game(), spec.clone(), setup, None).at(place::player(spec))
    }

    fn resolve_elo(&self, spec: &mut Spec) -> Result<()> {
        let place = place::player(&spec);
        players::resolve_elo(self.game(), spec).at(place)
    }

    fn rated_level(&self, rating: u32) -> Option<Level> {
        players::rated_level(self.game(), rating)
    }

    fn seat(&self, player: &mut AnyPlayer, seat: Seat, seed: u64) {
        player.of::<G>().new_game(seat, seed);
        self.show(player, seat, 0);
    }

    fn show(&self, player: &mut AnyPlayer, seat: Seat, from: usize) {
        (from..self.steps().len()).for_each(|ply| arena::show(self, ply, seat, player.of()));
    }

    fn finish(&self, player: &mut AnyPlayer, outcome: Outcome) {
        player.of::<G>().finish(outcome);
    }

    fn keep(&self, player: &mut AnyPlayer) -> Result<()> {
        player.machine::<G>().map_or(Ok(()), Shared::keep)
    }

    fn boxes(&self, player: &mut AnyPlayer) -> Option<MachineView> {
        player.machine::<G>().map(Shared::view)
    }

    fn watch_boxes(&self, player: &mut AnyPlayer) {
        player.machine::<G>().inspect(|machine| machine.watch());
    }

    fn ask(&self, player: &mut AnyPlayer, ask: Ask<'_>) -> Result<Advice> {
        let seat = self.turn().seat().ok_or_else(|| match self.ending() {
            Some(ending) => Failure::new(phrase!(
                "no-move-after-end",
                result = ending.outcome.to_string(),
                rule = ending.rule
            )),
            None => Failure::new(phrase!("no-move-to-choose")),
        })?;
        let seen = &*self.seen_by(seat);
        let only: Vec<G::Move> = ask.only.iter().filter_map(|text| read_move(seen, text).ok()).collect();
        let report = |analysis: &Analysis<G::Move>| {
            if let (Some(progress), Some(best)) = (ask.progress, analysis.lines.first()) {
                progress(&advice(seen, analysis, view(seen, &best.moves, Some(best))));
            }
        };
        let mut request = Request::new(ask.limits, player.clock());
        (request.lines, request.only, request.signals) = (ask.lines, &only, ask.signals);
        request.progress = ask.progress.map(|_| &report as _);

        let mut choice = player.of().choose(seen, &request).map_err(Failure::NoChoice)?;
        if ask.is_hint {
            let guide = default_guide(self.game())?;
            let checked = coaching::coach(player, &guide, ask.limits, ask.signals).check(seen, choice);
            choice = checked.map_err(Failure::NoChoice)?;
        }
        let moves = choice.line().map_or(std::slice::from_ref(&choice.mv), |line| &line.moves);
        let mut advice = advice(seen, &choice.analysis, view(seen, moves, choice.line()));
        if advice.chosen.line.is_empty() {
            return Err(Failure::new(phrase!("chose-illegal-move", text = format!("{:?}", choice.mv))));
        }
        if let Some(messages) = ask.messages {
            let reasons = coaching::explain(seen, &choice, ask.signals)?;
            let (terms, reasons): (Vec<_>, Vec<_>) =
                reasons.iter().partition(|reason| matches!(reason.kind, Kind::Term(..)));
            (advice.reasons, advice.terms) =
                (worded(seen, reasons, messages)?, worded(seen, terms, messages)?);
        }
        Ok(advice)
    }

    fn solve(&self, question: Question, limits: Limits, clock: Clock<'_>) -> Result<Verdict> {
        self.check_two_teams()?;
        let guide = default_guide(self.game())?;
        let has_points = guide.bank(self.game(), &mut self.state().clone()).is_some();
        // The rules give a finished game no mover, but its text may still name one.
        if let Some(ending) = self.ending() {
            let seat = self.game().next_seat(self.state()).unwrap_or(Seat(0));
            let halves = (2.0 * ending.outcome.points(self.game().team(seat))) as usize;
            let value = [Value::Loss(0), Value::Draw, Value::Win(0)][halves];
            let worth = Worth {
                value,
                result: value.result(),
                margin: has_points.then(|| self.game().payoff(self.state(), seat)),
            };
            return Ok(Verdict {
                worth,
                moves: Vec::new(),
                line: None,
                has_points,
                nodes: 0,
                complete: true,
            });
        }
        let solution = (kernels::<G>().solve)(&guide, self, question, &Request::new(limits, clock));
        let worth = |mv: G::Move| {
            let value = solution
                .moves
                .iter()
                .find(|&&(own, _)| own == mv)
                .map_or(Value::Unknown, |&(_, value)| value);
            let margin = solution.margins.iter().find(|&&(own, _)| own == mv).map(|&(_, margin)| margin);
            let by_margin = margin.filter(|_| question.within.is_none()).map(Known::by_sign);
            Worth { value, result: value.result().or(by_margin), margin }
        };
        let is_valued = !solution.moves.is_empty() || !solution.margins.is_empty();
        let moves = is_valued
            .then(|| Board::moves(self).into_iter().zip(self.moves().into_iter().map(worth)).collect());
        Ok(Verdict {
            worth: Worth { value: solution.value, result: solution.result, margin: solution.margin },
            moves: moves.unwrap_or_default(),
            line: (!solution.line.is_empty()).then(|| view(self, &solution.line, None)),
            has_points,
            nodes: solution.nodes,
            complete: solution.complete,
        })
    }

    fn random_opening(&self, rng: &mut Rng) -> Result<Box<dyn Board>> {
        /// How many of a game's own openings are tried before one is taken as it is.
        const TRIES: usize = 200;
        let own = G::opening(self, rng);
        if G::OPENING_PLIES == 0 {
            return Ok(Box::new(own.unwrap_or_else(|| self.clone())));
        }
        let mut options = Options::default();
        options.hash = 1;
        let judge = &mut *(kernels::<G>().search)(default_guide(self.game())?, options, None, None);
        Ok(Box::new(match own {
            Some(own) => {
                let candidates = std::iter::from_fn(|| G::opening(self, rng)).take(TRIES);
                arena::level_opening(candidates, judge).unwrap_or(own)
            }
            None => arena::random_opening(self, G::OPENING_PLIES, judge, rng),
        }))
    }

    fn play_out(
        &self,
        index: u64,
        players: Vec<&mut AnyPlayer>,
        conditions: &Conditions,
        rng: &mut Rng,
    ) -> Finished {
        let clock = players[0].clock();
        let mut players: Vec<_> = players.into_iter().map(|player| player.of()).collect();
        let played = arena::play(self, &mut players, conditions, clock, rng);
        let (thoughts, ending, fault) = (played.thoughts.clone(), played.ending, played.fault.clone());
        let (ranking, lesson) = (played.ranking.clone(), Lesson::new(index, played));
        Finished {
            lesson: lesson.to_line(),
            board: Box::new(lesson.history),
            thoughts,
            ending,
            ranking,
            fault,
        }
    }
}

fn advice<G: Kit>(history: &History<G>, analysis: &Analysis<G::Move>, chosen: LineView) -> Advice {
    Advice {
        chosen,
        depth: analysis.depth,
        nodes: analysis.nodes,
        millis: analysis.millis,
        reasons: Vec::new(),
        terms: Vec::new(),
        lines: analysis.lines.iter().map(|line| view(history, &line.moves, Some(line))).collect(),
        solved: analysis.is_solved,
        deepest: analysis.deepest,
        table_fill: analysis.table_fill,
    }
}

pub(super) fn worded<'a, G: Kit>(
    history: &History<G>,
    reasons: impl IntoIterator<Item = &'a Reason<G::Move>>,
    messages: &Messages,
) -> Result<Vec<ReasonView>> {
    let word = |reason: &Reason<G::Move>| {
        let mut end = history.clone();
        reason.line.iter().try_for_each(|&step| end.step(step)).at(phrase!("reason-line"))?;
        let (kind, text) = (reason.kind.name(), messages.reason(history, reason));
        let marks = reason.motif.as_ref().map(|motif| motif.marks.clone()).unwrap_or_default();
        let (motif, line) = (reason.motif.as_ref().map(|motif| motif.name), end.texts(history.steps().len()));
        Ok(ReasonView {
            kind,
            text,
            line,
            steps: steps(&end, history.steps().len()),
            motif,
            marks: MarksView { places: marks.places, arrows: marks.arrows },
            is_defence: reason.motif.as_ref().is_some_and(|motif| motif.is_defensive()),
        })
    };
    reasons.into_iter().map(word).collect()
}

/// The moves as text, as far as they are legal.
pub(super) fn view<G: Kit>(
    history: &History<G>,
    moves: &[G::Move],
    valued: Option<&Line<G::Move>>,
) -> LineView {
    let (mut end, from) = (history.clone(), history.steps().len());
    moves.iter().try_for_each(|&mv| end.play(mv)).unwrap_or_default();
    let line = end.texts(from);
    LineView {
        first: line.first().cloned().unwrap_or_default(),
        name: end.names(from).into_iter().next().unwrap_or_default(),
        line,
        steps: steps(&end, from),
        score: valued.map(|line| line.margin.map_or(f64::from(line.score.hundredths()) / 100.0, f64::from)),
        margin: valued.and_then(|line| line.margin),
        win: valued.map(|line| (line.win * 1e4).round() / 1e4),
        mate: valued.and_then(|line| line.score.mate()),
        exact: valued.map(|line| line.score),
        numbered: end.numbered(from),
    }
}

fn steps(end: &dyn Board, from: usize) -> Vec<StepView> {
    // A seat of a partnership game sees no past to count from.
    let is_numbered = end.teams().len() <= 2;
    let steps = end.texts(from).into_iter().zip(end.written(from));
    steps
        .map(|(text, (number, name))| StepView { text, name, number: number.filter(|_| is_numbered) })
        .collect()
}

/// A forced result's length as players count it: in one side's moves, negative for a loss.
pub fn moves_in(plies: i32) -> i32 {
    (plies + plies.signum()) / 2
}
