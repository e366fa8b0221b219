//! What a searched line says by itself: its result, its material, and the terms that it changes.

use super::{Kind, Reason};
use crate::player::Line;
use crate::score::DECISIVE;
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Known, Outcome, Seat, Step};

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
            let (gist, end) = counted_gist(guide, history, line, seat);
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

/// The gist, cut before a gain that the score does not count and that the opponent stands ready to take back.
fn counted_gist<G: Game>(
    guide: &impl Guide<G>,
    history: &History<G>,
    line: &Line<G::Move>,
    seat: Seat,
) -> (Vec<G::Move>, History<G>) {
    let (game, (mut moves, mut end)) = (history.game(), gist(guide, history, &line.moves));
    let lead = |state: &G::State| guide.material(game, state, seat).unwrap_or(0);
    let start = lead(history.state());
    let gain = lead(end.state()) - start;
    if gain <= 0 || line.score.hundredths() >= 100 * start + 50 * gain {
        return (moves, end);
    }
    let mut theirs = end.clone();
    let has_turn = end.turn() != history.turn() || theirs.step(Step::Pass).is_ok();
    let pays = |mv| guide.is_noisy(game, theirs.state(), mv) && guide.nets(game, theirs.state(), mv, 1);
    let level = end.states()[history.steps().len()..].iter().rposition(|state| lead(state) == start);
    if let Some(plies @ 1..) = level.filter(|_| has_turn && theirs.moves().into_iter().any(pays)) {
        for _ in moves.drain(plies..) {
            end.undo();
        }
    }
    (moves, end)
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
    changes.insertion_sort_by_key(|&(_, change)| -change.abs());
    changes.into_iter().take(MOST).map(|(theme, change)| Kind::Term(theme, change)).collect()
}
