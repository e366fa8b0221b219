//! A reviewed game in a few figures and sentences.

use igrok::explain::{Figure, Messages};
use igrok::{Seat, Team};
use serde::Serialize;

use super::{Board, Judged};

/// How many of a game's worst moments are named.
const WORST: usize = 3;
/// The winning chances from which a side has the upper hand.
const AHEAD: f64 = 0.7;

#[derive(Default, Serialize)]
pub struct Review {
    pub moves: Vec<Judged>,
    /// The plies of the moves that gave most away, in the order played.
    pub worst: Vec<usize>,
    /// For each seat, from 0 to 100.
    pub accuracy: Vec<f64>,
    pub story: String,
}

impl Review {
    pub(super) fn new(board: &dyn Board, moves: Vec<Judged>, messages: &Messages) -> Self {
        let mut faults: Vec<&Judged> = moves.iter().filter(|judged| judged.is_fault()).collect();
        faults.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        let mut worst: Vec<usize> = faults.iter().take(WORST).map(|judged| judged.ply).collect();
        worst.sort_unstable();

        let teams = board.teams();
        let of_seat = |seat| {
            let valued =
                moves.iter().filter(|judged| usize::from(judged.seat) == seat && judged.win.is_some());
            accuracy(valued.map(Judged::loss))
        };
        let (accuracy, story) =
            ((0..teams.len()).map(of_seat).collect(), story(board, &moves, &teams, messages));
        Self { moves, worst, accuracy, story }
    }

    /// The worst moves, and every short win that was missed or allowed.
    pub fn moments(&self) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(|judged| self.worst.contains(&judged.ply) || judged.is_about_short_win)
    }
}

/// A move scores 100 if it gives nothing away, and half as much for each 16 points that it does. The harmonic mean is
/// mixed in, so that one blunder is not lost among many easy moves.
pub fn accuracy(losses: impl Iterator<Item = f64>) -> f64 {
    let scores: Vec<f64> = losses.map(|loss| 100.0 * 0.5f64.powf(loss.max(0.0) / 0.16)).collect();
    if scores.is_empty() {
        return 100.0;
    }
    let count = scores.len() as f64;
    let (mean, harmonic) = (
        scores.iter().sum::<f64>() / count,
        count / scores.iter().map(|score| 1.0 / score.max(5.0)).sum::<f64>(),
    );
    (5.0 * (mean + harmonic)).round() / 10.0
}

/// How the game went, where it turned, and how it ended.
fn story(board: &dyn Board, moves: &[Judged], teams: &[Team], messages: &Messages) -> String {
    let team = |judged: &Judged| teams[usize::from(judged.seat)].0;
    let for_first = |judged: &Judged, win: f64| if team(judged) == 0 { win } else { 1.0 - win };
    let chances: Vec<(&Judged, f64)> =
        moves.iter().filter_map(|judged| Some((judged, for_first(judged, judged.win?)))).collect();
    let (Some(&(first, _)), Some(&(_, last))) = (chances.first(), chances.last()) else {
        return String::new();
    };
    let leader = |win: f64| ((win - 0.5).abs() >= AHEAD - 0.5).then_some(u8::from(win < 0.5));
    let seat = |team: u8| ("seat", messages.seat_figure(Seat(team)));
    let named = |judged: &Judged| ("move", Figure::text(&judged.numbered));

    let led_at_start = first.better.win.and_then(|win| leader(for_first(first, win)));
    let mut leads = Vec::from_iter(led_at_start.map(|team| (first, team)));
    leads.extend(chances.iter().filter_map(|&(judged, win)| Some((judged, leader(win)?))));
    leads.dedup_by_key(|&mut (_, team)| team);
    let course = match leads[..] {
        [] => messages.phrase("story-level", &[]),
        [(_, team)] if led_at_start == Some(team) => messages.phrase("story-ahead", &[seat(team)]),
        [(judged, team)] => messages.phrase("story-lead", &[seat(team), named(judged)]),
        [(judged, _), ..] => {
            messages.phrase("story-swings", &[named(judged), ("times", Figure::number(leads.len() - 1))])
        }
    };

    // The side that ends behind lost the game by its last fault in a position that it could still hold.
    let faults = || moves.iter().filter(|judged| judged.is_fault());
    let fatal = faults().rfind(|judged| {
        leader(last) == Some(1 - team(judged))
            && judged.better.win > Some(1.0 - AHEAD)
            && judged.verdict != "inaccuracy"
    });
    let turn = match fatal.or_else(|| faults().max_by(|a, b| a.loss().total_cmp(&b.loss()))) {
        Some(judged) if matches!(leads[..], [(own, team)] if own.ply == judged.ply && led_at_start != Some(team)) => {
            judged.reasons.first().map_or(String::new(), |reason| reason.text.clone())
        }
        Some(judged) => {
            let reason = ("reason", Figure::text(judged.reasons.first().map_or("", |reason| &reason.text)));
            messages
                .phrase(if fatal.is_some() { "story-turn" } else { "story-worst" }, &[named(judged), reason])
        }
        None => messages.phrase("story-clean", &[]),
    };
    let end = match (board.ending(), leader(last)) {
        (Some(ending), _) => messages.ending(ending),
        (None, Some(team)) => messages.phrase("story-ends-ahead", &[seat(team)]),
        (None, None) => messages.phrase("story-ends-level", &[]),
    };
    [course, turn, end].join(" ")
}
