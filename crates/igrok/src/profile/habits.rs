//! What a move shows of its player, as far as a guide can tell.

use super::Style;
use crate::game::after;
use crate::{Game, Guide};

/// Something that a player does or does not do when there is a chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    /// Takes what is offered.
    Takes,
    /// Answers a threat.
    Answers,
    /// Makes a threat.
    Attacks,
    /// Neither takes nor threatens.
    Waits,
    /// Goes for a lasting gain, such as a tuzdyk or a queen.
    Promotes,
}

impl Habit {
    /// Every habit.
    pub const ALL: &[Self] = &[Self::Takes, Self::Answers, Self::Attacks, Self::Waits, Self::Promotes];

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        ["takes", "answers", "attacks", "waits", "promotes"][self as usize]
    }
}

/// For each habit, whether a move showed it, or `None` if there was no chance to.
pub(super) fn shown<G: Game>(
    guide: &impl Guide<G>,
    game: &G,
    state: &G::State,
    mv: G::Move,
) -> [Option<bool>; 5] {
    let next = after(game, state, mv);
    let is_notable = |gain: i32| 4 * gain >= guide.odds();
    let threat = |state: &G::State| match game.turn(state).seat() {
        Some(_) => game.pretend_pass(state).map_or(0, |passed| on_offer(guide, game, &passed)),
        None => 0,
    };
    let (takes, faced) = (guide.is_noisy(game, state, mv), threat(state));
    let attacks = is_notable(threat(&next))
        || game.turn(&next).seat().is_some() && guide.is_threatened(game, &next)
        || guide.motif(game, state, mv).is_some() && !takes;
    let mut noisy = Vec::new();
    guide.noisy(game, state, &mut noisy);
    [
        (on_offer(guide, game, state) > 0).then_some(takes),
        is_notable(faced).then(|| 2 * on_offer(guide, game, &next) <= faced),
        Some(attacks),
        Some(!takes && !attacks),
        noisy
            .iter()
            .any(|&other| guide.is_promotion(game, state, other))
            .then(|| guide.is_promotion(game, state, mv)),
    ]
}

/// The most that the mover can take without losing it back.
fn on_offer<G: Game>(guide: &impl Guide<G>, game: &G, state: &G::State) -> i32 {
    let mut noisy = Vec::new();
    if game.turn(state).seat().is_some() {
        guide.noisy(game, state, &mut noisy);
    }
    noisy
        .into_iter()
        .filter(|&mv| guide.nets(game, state, mv, 1))
        .map(|mv| guide.gain(game, state, mv))
        .max()
        .unwrap_or(0)
}

/// Whether a move is in a style.
pub(super) fn suits<G: Game>(
    guide: &impl Guide<G>,
    game: &G,
    state: &G::State,
    mv: G::Move,
    style: Style,
) -> bool {
    let [_, _, attacks, waits, _] = shown(guide, game, state, mv).map(|shown| shown == Some(true));
    match style {
        Style::Plain => true,
        Style::Aggressive => !waits,
        Style::Solid => on_offer(guide, game, &after(game, state, mv)) == 0,
        Style::Scheming => attacks && !guide.is_noisy(game, state, mv),
        Style::Hoarding => waits,
    }
}
