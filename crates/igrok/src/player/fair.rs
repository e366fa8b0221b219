//! What the players that search whole positions may look at, and which games they refuse.

use super::{Choice, Line, NoChoice, Request};
use crate::explain::{Kind, Reason};
use crate::game::team_count;
use crate::{Game, History, Rng, Score, Seat, phrase};

/// Refuses a game in which one side's gain is not the other's loss.
pub(crate) fn check_two_teams<G: Game>(game: &G) -> Result<(), NoChoice> {
    match team_count(game) {
        ..=2 => Ok(()),
        _ => Err(NoChoice::Failed(phrase!("more-than-two-teams").to_string())),
    }
}

/// The seat to move, for a method that needs two teams and the whole position.
pub(crate) fn open_seat<G: Game>(seen: &History<G>) -> Result<Seat, NoChoice> {
    let seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
    check_two_teams(seen.game())?;
    if seen.game().has_unknowns(seen.state()) {
        return Err(NoChoice::Failed(phrase!("unknown-parts").to_string()));
    }
    Ok(seat)
}

/// A position that fits the mover's view, in place of one that shows it more. It depends on the view alone.
pub(crate) fn stand_in<G: Game>(history: &History<G>) -> Option<History<G>> {
    let game = history.game();
    let view = history.narrower_view(open_seat(history).ok()?)?;
    Some(History::from_state(game.clone(), game.sample(&view, &mut Rng::new(game.key(&view)))))
}

/// Lets such a method choose. Where hands are hidden it gets a [stand-in](stand_in), and so proves nothing.
pub(crate) fn without_peeking<G: Game>(
    history: &History<G>,
    request: &Request<'_, G::Move>,
    choose: impl FnOnce(&History<G>, &Request<'_, G::Move>) -> Result<Choice<G::Move>, NoChoice>,
) -> Result<Choice<G::Move>, NoChoice> {
    request.check_clock()?;
    let sample = stand_in(history);
    let progress = request.progress.filter(|_| sample.is_none());
    let mut choice = choose(sample.as_ref().unwrap_or(history), &Request { progress, ..*request })?;
    if sample.is_some() {
        for Line { moves, score, margin, .. } in &mut choice.analysis.lines {
            moves.truncate(1);
            (*score, *margin) = (Score::estimate(score.hundredths()), None);
        }
        choice.analysis.is_solved = false;
        choice.reasons = vec![Reason::new(Kind::Own("one-deal", Vec::new()), &[choice.mv])];
    }
    Ok(choice)
}
