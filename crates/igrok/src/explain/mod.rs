//! Why a move was chosen.
//!
//! A [`Reason`] is data: a kind, its figures and a line of moves. It claims only what replaying the line, or
//! a named term, shows. [`Messages`] words it last, in the reader's language.

mod messages;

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
            let material = |state| guide.material(history.game(), state, seat);
            let change =
                material(end.state()).zip(material(history.state())).map(|(after, before)| after - before);
            reasons.extend(change.map(Kind::Material).map(shown));
            reasons.extend(changed_terms(guide, history, &end, seat).into_iter().map(shown));
        }
    }
    reasons.extend(line.margin.map(Kind::Margin).map(shown));
    if history.moves().len() == 1 {
        reasons.push(Reason::new(Kind::OnlyLegal, &line.moves[..1]));
    }
    reasons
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
