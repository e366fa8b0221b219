//! Each reason is replayed, and what it claims is checked.

mod chess;
mod discs;
mod examples;
mod others;

use std::collections::BTreeSet;

use igrok::explain::{Coach, Kind, Language, Messages, Reason, Stake};
use igrok::player::{Player, Request};
use igrok::{Game, Guide, History, Outcome, Step, Team};
use igrok_games::Kit;
use igrok_games::chess::Chess;
use igrok_games::connect4::Connect4;
use igrok_games::draughts::Draughts;
use igrok_games::gomoku::Gomoku;
use igrok_games::othello::Othello;
use igrok_games::togyz::Togyz;

use crate::people::{at_level, guide, play};
use crate::{position, random_game, rules, searcher};

/// A motif, with its reason's line played out.
struct Claim<G: Game> {
    name: &'static str,
    /// The place in the line of the move that does it.
    ply: usize,
    places: Vec<String>,
    moves: Vec<String>,
    /// The position before each move, and after the last.
    states: Vec<G::State>,
    positions: Vec<String>,
    /// The rule by which the line ends the game.
    rule: Option<&'static str>,
}

fn check_motif<G: Kit>(history: &History<G>, reason: &Reason<G::Move>, holds: fn(&Claim<G>) -> bool) {
    let (Some(motif), mut end, from) = (&reason.motif, history.clone(), history.steps().len()) else {
        return;
    };
    reason.line.iter().for_each(|&step| end.step(step).unwrap());
    let place = format!("{reason:?} in {}", position(history));
    assert!(!motif.marks.places.is_empty(), "{place}");
    // A threat is the tactic of the line after a pass, and there it has to win something.
    if let Some(pass) = reason.line.iter().position(|&step| step == Step::Pass) {
        let (game, start) = (history.game(), &end.states()[from + pass + 1]);
        let seat = game.turn(start).seat().unwrap();
        let material = |state| guide(game).material(game, state, seat);
        let wins = end.ending().is_some_and(|ending| ending.outcome == Outcome::Win(game.team(seat)));
        return assert!(wins || material(end.state()) > material(start), "{place}");
    }
    let states = end.states()[from..].to_vec();
    let claim = Claim {
        name: motif.name,
        ply: motif.ply,
        places: motif.marks.places.clone(),
        moves: end.texts(from),
        positions: states.iter().map(|state| history.game().position_text(state)).collect(),
        states,
        rule: end.ending().map(|ending| ending.rule),
    };
    assert!(holds(&claim), "{place}");
}

/// Replays a reason's line, and checks what it claims.
fn check_claim<G: Kit>(history: &History<G>, guide: &G::Guide, reason: &Reason<G::Move>) {
    let (game, seat, mut end) = (history.game(), history.turn().seat().unwrap(), history.clone());
    let place = format!("{reason:?} in {}", position(history));
    reason.line.iter().for_each(|&step| end.step(step).expect(&place));
    let from = history.steps().len()
        + reason.line.iter().position(|&step| step == Step::Pass).map_or(0, |pass| pass + 1);
    let material = |state| guide.material(game, state, seat).unwrap_or(0);
    let gain = material(end.state()) - material(&end.states()[from]);
    let points = end.ending().map(|ending| ending.outcome.points(game.team(seat)));
    let wins = |stake: Stake, ours: bool| match stake {
        Stake::Material(units) => units > 0 && gain == if ours { units } else { -units },
        _ => points == Some(f64::from(ours)),
    };
    let Some(Step::Move(first)) = reason.line.iter().copied().find(|&step| step != Step::Pass) else {
        panic!("{place}")
    };
    let theme = |at: &History<G>, name| {
        let sign = if game.team(at.turn().seat().unwrap()) == game.team(seat) { 1 } else { -1 };
        sign * guide
            .weights()
            .unwrap()
            .by_theme(guide, game, at.state())
            .iter()
            .find(|theme| theme.0 == name)
            .map_or(0, |theme| theme.1)
    };
    let holds = match reason.kind {
        Kind::ForcedWin(plies) => points == Some(1.0) && reason.line.len() <= plies as usize,
        Kind::ForcedLoss(plies) => points == Some(0.0) && reason.line.len() <= plies as usize,
        Kind::Draw(rule) => {
            end.ending().is_some_and(|ending| (ending.outcome, ending.rule) == (Outcome::Draw, rule))
        }
        Kind::Material(units) => gain == units,
        Kind::Term(name, change) => theme(&end, name) - theme(history, name) == change,
        Kind::Threat(stake) => reason.line[1] == Step::Pass && wins(stake, true),
        Kind::Parry(stake) => reason.line[0] == Step::Pass && wins(stake, false),
        Kind::Missed(stake) => wins(stake, true),
        Kind::Refuted(stake) => wins(stake, false),
        Kind::Motif(name) if reason.motif.is_none() => {
            guide.motif(game, history.state(), first) == Some(name)
        }
        // The motif is their whole claim.
        Kind::Motif(_) | Kind::Drawback | Kind::Allows | Kind::Better => reason.motif.is_some(),
        Kind::Book => guide.motifs().is_theory(game, end.state()),
        Kind::ThreatSequence(direct) => {
            let mut answered = end.states()[from + 1..end.states().len() - 1].iter().step_by(2);
            points == Some(1.0) && direct == answered.all(|state| guide.is_threatened(game, state))
        }
        Kind::OnlyLegal => history.moves() == [first],
        Kind::OnlyMove(percent) => percent <= 30 && points != Some(1.0),
        Kind::Worse(own, best) | Kind::Stronger(own, best) => own + 5 <= best,
        Kind::AsGood | Kind::Equal => history.moves().contains(&first),
        Kind::Margin(margin) => {
            points.is_none_or(|points| points == Outcome::by_margin(margin).points(Team(0)))
        }
        _ => false,
    };
    assert!(holds, "{place}");
}

/// Checks every reason about the moves of some weak games, and returns the names of the kinds and the motifs.
fn check_games<G: Kit>(rules: G, games: u64, holds: fn(&Claim<G>) -> bool) -> BTreeSet<&'static str> {
    let (guide, mut player, mut seen) = (guide(&rules), searcher(&rules, ""), BTreeSet::new());
    let languages: Vec<Messages> = Language::ALL.iter().map(|&own| Messages::for_game(own, &rules)).collect();
    for seed in 0..games {
        let start = random_game(rules.clone(), seed, 4);
        let mut history = play(&start, &mut at_level(&rules, 3.0), &mut at_level(&rules, 2.0), seed).history;
        while let Some(Step::Move(mv)) = history.undo() {
            let request = Request::nodes(1_500);
            let choice = player.choose(&history, &request).unwrap();
            let mut coach = Coach::new(&mut player, &guide, request);
            let mut reasons = coach.explain(&history, &choice);
            reasons.extend(coach.examine(&history, choice.mv));
            reasons.extend(coach.judge(&history, mv).unwrap().unwrap().reasons);
            for reason in &reasons {
                check_claim(&history, &guide, reason);
                check_motif(&history, reason, holds);
                for text in languages.iter().map(|messages| messages.reason(&history, reason)) {
                    assert!(
                        !["{", "does-", "frame-", "reason-"].iter().any(|id| text.contains(id)),
                        "{text}"
                    );
                }
                seen.extend(
                    [reason.kind.name()].into_iter().chain(reason.motif.as_ref().map(|motif| motif.name)),
                );
            }
        }
    }
    seen
}

#[track_caller]
fn assert_has(seen: &BTreeSet<&str>, names: &str) {
    let missing: Vec<&str> = names.split(' ').filter(|name| !seen.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?} are not among {seen:?}");
}

#[test]
fn every_reason_in_chess_is_shown_by_its_line() {
    let seen = check_games(Chess::default(), 8, chess::holds);
    assert_has(
        &seen,
        "forced-win gain threat threat-win parry parry-win only-move loses-material allows-win missed-gain",
    );
    assert_has(
        &seen,
        "mate fork pin skewer discovered-attack hanging-piece promotion deflection development",
    );
}

#[test]
fn every_reason_in_togyzkumalak_is_shown_by_its_line() {
    assert_has(
        &check_games(Togyz::default(), 4, others::togyz),
        "capture tuzdyk defence waiting-moves motif",
    );
}

#[test]
fn every_reason_in_five_in_a_row_is_shown_by_its_line() {
    assert_has(
        &check_games(Gomoku::default(), 4, others::gomoku),
        "five open-four four-three open-three block",
    );
    assert_has(&check_games(rules::<Gomoku>("rule=renju"), 12, others::gomoku), "five four block");
}

#[test]
fn every_reason_in_connect_four_is_shown_by_its_line() {
    assert_has(&check_games(Connect4::default(), 6, others::connect4), "four threat block centre");
}

#[test]
fn every_reason_in_draughts_is_shown_by_its_line() {
    assert_has(&check_games(Draughts::RUSSIAN, 4, discs::draughts), "capture shot exchange centre");
    assert_has(&check_games(Draughts::ENGLISH, 2, discs::draughts), "capture exchange");
}

#[test]
fn every_reason_in_othello_is_shown_by_its_line() {
    assert_has(&check_games(Othello, 3, discs::othello), "corner mobility parity stable-discs");
}
