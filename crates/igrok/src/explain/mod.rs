//! Why a move was chosen.
//!
//! A [`Reason`] is data: a kind, its figures and a line of moves. It claims only what replaying the line, or
//! a named term, shows. [`Messages`] words it last, in the reader's language.

mod coach;
mod messages;

pub use coach::{Coach, Judgement, Verdict};
pub use messages::{Arg, Language, Messages};

use crate::player::Line;
use crate::score::DECISIVE;
use crate::{Game, Guide, History, Known, Outcome, Seat, Step};

/// One reason for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason<M> {
    /// The claim.
    pub kind: Kind,
    /// The line that shows it, from the position in question.
    pub line: Vec<Step<M>>,
}

impl<M: Copy> Reason<M> {
    /// A claim, shown by these moves.
    pub fn new(kind: Kind, moves: &[M]) -> Self {
        Self { kind, line: moves.iter().copied().map(Step::Move).collect() }
    }
}

/// What a reason claims, from the side of the team that moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// It wins within so many plies, whatever the opponent does.
    ForcedWin(u32),
    /// It loses within so many plies against best play.
    ForcedLoss(u32),
    /// The line ends in a draw, by the named rule.
    Draw(&'static str),
    /// Endgame tables, or other proved knowledge, give this result.
    Known(Known),
    /// With perfect play on both sides, it ends so many points ahead.
    Margin(i32),
    /// The position is solved, and with perfect play on both sides it is a draw.
    SolvedDraw,
    /// The line changes the [material](Guide::material) by so many units. Zero means that it stays level.
    Material(i32),
    /// The line changes the evaluation's terms of this theme by so many hundredths of a unit.
    Term(&'static str, i32),
    /// Of so many random games that start with the move, it won this percentage of the points.
    Rollouts(u32, u8),
    /// The move has so many beads, of so many in its matchbox.
    Beads(u32, u32),
    /// The opponent has no reply that wins at once, as it has to so many other moves.
    Safe(u32),
    /// No other move is legal.
    OnlyLegal,
    /// The move comes from the opening book.
    Book,
    /// The move was picked at random.
    Random,
    /// The move makes what the guide calls by this [name](Guide::motif).
    Motif(&'static str),
    /// It wins, and each of its moves in the line leaves the opponent threatened (`true`), or at least makes a
    /// motif or answers a threat.
    ThreatSequence(bool),
    /// If the opponent passed after the move, the line would gain this.
    Threat(Stake),
    /// Had the mover passed, the opponent's line would have gained this. After the move it does not.
    Parry(Stake),
    /// The next best move, which starts the line, leaves only this percentage of the points.
    OnlyMove(u8),
    /// The line's first move, which is not the best, lets the opponent gain this.
    Refuted(Stake),
    /// The line, which starts with the best move, would have gained this.
    Missed(Stake),
    /// The line's first move leaves the first percentage of the points, where the best move leaves the second.
    Worse(u8, u8),
    /// The line's first move is about as good as the best.
    AsGood,
    /// A reason of a game's own player: its name, and the values that its message uses.
    Own(&'static str, Vec<(&'static str, Figure)>),
}

/// What a line gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stake {
    /// So many units of [material](Guide::material).
    Material(i32),
    /// The game: the line ends in a win.
    Win,
}

/// A value in a reason of a game's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A number.
    Number(i64),
    /// Text that is the same in every language, such as a tile or a hex.
    Text(String),
    /// The id of another message, whose words go in.
    Word(&'static str),
}

impl Kind {
    /// The kind's name for programs. Its message is `reason-NAME`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::ForcedWin(_) => "forced-win",
            Self::ForcedLoss(_) => "forced-loss",
            Self::Draw(_) => "draw",
            Self::Known(Known::Win) => "known-win",
            Self::Known(Known::Draw) => "known-draw",
            Self::Known(Known::Loss) => "known-loss",
            Self::Margin(1..) => "margin-win",
            Self::Margin(0) | Self::SolvedDraw => "solved-draw",
            Self::Margin(_) => "margin-loss",
            Self::Material(1..) => "gain",
            Self::Material(0) => "level",
            Self::Material(_) => "sacrifice",
            Self::Term(_, 0..) => "term-up",
            Self::Term(..) => "term-down",
            Self::Rollouts(..) => "rollouts",
            Self::Beads(..) => "beads",
            Self::Safe(_) => "safe",
            Self::OnlyLegal => "only-legal",
            Self::Book => "book",
            Self::Random => "random",
            Self::Motif(_) => "motif",
            Self::ThreatSequence(true) => "direct-threats",
            Self::ThreatSequence(false) => "threat-sequence",
            Self::Threat(Stake::Win) => "threat-win",
            Self::Threat(_) => "threat",
            Self::Parry(Stake::Win) => "parry-win",
            Self::Parry(_) => "parry",
            Self::OnlyMove(_) => "only-move",
            Self::Refuted(Stake::Win) => "allows-win",
            Self::Refuted(_) => "loses-material",
            Self::Missed(Stake::Win) => "missed-win",
            Self::Missed(_) => "missed-gain",
            Self::Worse(..) => "worse",
            Self::AsGood => "as-good",
            Self::Own(name, _) => name,
        }
    }
}

/// The reasons that a searched line gives for its first move. `known` is the position's proved result.
pub(crate) fn reasons<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    line: &Line<G::Move>,
    known: Option<Known>,
    is_solved: bool,
) -> Vec<Reason<G::Move>> {
    let Some(seat) = history.turn().seat() else { return Vec::new() };
    let mut end = history.clone();
    let played = line.moves.iter().take_while(|&&mv| end.play(mv).is_ok()).count();
    let shown = |kind| Reason::new(kind, &line.moves[..played]);
    let mut reasons = Vec::new();

    let score = line.score.hundredths();
    let known =
        known.or((score.abs() >= DECISIVE).then_some(if score > 0 { Known::Win } else { Known::Loss }));
    match (line.score.mate(), known, end.ending()) {
        (Some(plies @ 1..), ..) => reasons.push(shown(Kind::ForcedWin(plies.unsigned_abs()))),
        (Some(plies), ..) => reasons.push(shown(Kind::ForcedLoss(plies.unsigned_abs()))),
        (None, ..) if line.margin.is_some() => {}
        (None, ..) if is_solved => reasons.push(shown(Kind::SolvedDraw)),
        (None, Some(known), _) => reasons.push(shown(Kind::Known(known))),
        (None, None, Some(ending)) if ending.outcome == Outcome::Draw => {
            reasons.push(shown(Kind::Draw(ending.rule)))
        }
        (None, None, _) => {
            let (gist, end) = gist(guide, history, &line.moves);
            let shown = |kind| Reason::new(kind, &gist);
            let material = |state| guide.material(history.game(), state, seat);
            let change =
                material(end.state()).zip(material(history.state())).map(|(after, before)| after - before);
            reasons.extend(change.map(Kind::Material).map(shown));
            reasons.extend(changed_terms(guide, history, &end, seat).into_iter().map(shown));
        }
    }
    reasons.extend(line.margin.map(Kind::Margin).map(shown));
    reasons.extend(threat_sequence(guide, &end, history.steps().len()).map(shown));
    let motif = guide.motif(history.game(), history.state(), line.moves[0]);
    reasons.extend(motif.map(|name| Reason::new(Kind::Motif(name), &line.moves[..1])));
    if history.moves().len() == 1 {
        reasons.push(Reason::new(Kind::OnlyLegal, &line.moves[..1]));
    }
    reasons
}

/// As much of a line as a person can follow, and where that leads. It never ends in the middle of an exchange, so
/// the material at its end is really won or lost.
pub(crate) fn gist<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    moves: &[G::Move],
) -> (Vec<G::Move>, History<G>) {
    const PLIES: usize = 10;
    let (game, mut end, mut gist) = (history.game(), history.clone(), Vec::new());
    for &mv in moves {
        let is_enough = gist.len() >= PLIES && !guide.is_noisy(game, end.state(), mv);
        if is_enough || end.play(mv).is_err() {
            return (gist, end);
        }
        gist.push(mv);
    }
    // A search's line can break off before a recapture that its score counts on.
    while let Some(&last) = gist.last().filter(|_| end.ending().is_none()) {
        let pays = |&mv: &G::Move| guide.is_recapture(last, mv) && guide.nets(game, end.state(), mv, 1);
        let Some(recapture) = end.moves().into_iter().find(pays) else { break };
        end.play(recapture).expect("a listed move is legal");
        gist.push(recapture);
    }
    (gist, end)
}

/// The kind of a line, from ply `from` on, in which the mover wins by one threat after another.
fn threat_sequence<G: Game, H: Guide<G>>(guide: &H, end: &History<G>, from: usize) -> Option<Kind> {
    let (game, states) = (end.game(), &end.states()[from..]);
    let team = |state| game.turn(state).seat().map(|seat| game.team(seat));
    let attacker = team(&states[0]).filter(|_| H::ATTACK_ORDERS > 0 && states.len() > 4)?;
    end.ending().filter(|ending| ending.outcome == Outcome::Win(attacker))?;
    let mut is_direct = true;
    for (pair, &step) in states.windows(2).zip(&end.steps()[from..]) {
        let Step::Move(mv) = step else { return None };
        if team(&pair[0]) == Some(attacker)
            && team(&pair[1]).is_some()
            && !guide.is_threatened(game, &pair[1])
        {
            is_direct = false;
            (guide.is_threatened(game, &pair[0]) || guide.motif(game, &pair[0], mv).is_some())
                .then_some(())?;
        }
    }
    Some(Kind::ThreatSequence(is_direct))
}

/// The themes of the evaluation that change most between two positions.
fn changed_terms<G: Game>(
    guide: &impl Guide<G>,
    before: &History<G>,
    after: &History<G>,
    seat: Seat,
) -> Vec<Kind> {
    /// How many themes are named.
    const MOST: usize = 2;
    /// The smallest change worth naming, as a part of the guide's odds: about two points in a hundred.
    const NOTABLE: i32 = 12;
    let game = before.game();
    let (Some(weights), Some(last)) = (guide.weights(), after.turn().seat()) else { return Vec::new() };
    let sign = if game.team(last) == game.team(seat) { 1 } else { -1 };
    let mut changes = std::collections::BTreeMap::new();
    for (state, sign) in [(before.state(), -1), (after.state(), sign)] {
        for (theme, value) in weights.by_theme(guide, game, state) {
            *changes.entry(theme).or_insert(0) += sign * value;
        }
    }
    // Material is stated as a gain, and the turn to move is no merit of the line.
    changes.retain(|&theme, change| {
        !matches!(theme, "material" | "tempo") && change.abs() * NOTABLE >= guide.odds()
    });
    let mut changes: Vec<_> = changes.into_iter().collect();
    changes.sort_by_key(|&(_, change)| -change.abs());
    changes.into_iter().take(MOST).map(|(theme, change)| Kind::Term(theme, change)).collect()
}
