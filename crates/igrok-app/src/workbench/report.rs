//! One person's games, summed up.

use std::collections::BTreeMap;

use igrok::Seat;
use igrok::explain::Language;
use serde::Serialize;

use super::reviews::{Digest, Graded, Remark};
use super::{Names, Scoresheet};
use crate::catalogue::{Catalogue, PHASES, accuracy};
use crate::failure::Result;
use crate::store::{Archive, ListedRecord};

const VERDICTS: [&str; 4] = ["good", "inaccuracy", "mistake", "blunder"];
/// How many things to work on are named, and how many positions each has.
const THEMES: usize = 3;
const EXAMPLES: usize = 3;

/// A game, with the person's seat in it.
pub struct Studied {
    pub sheet: Scoresheet,
    pub seat: Seat,
    pub digest: Option<Digest>,
}

impl Studied {
    /// A person's games among some records that come latest first, with the reviews that the store has. The oldest
    /// comes first.
    pub fn stored(
        archive: &dyn Archive,
        catalogue: &Catalogue,
        records: &[ListedRecord],
        names: &Names,
    ) -> Result<Vec<Self>> {
        let mut games = Vec::new();
        for record in records.iter().rev() {
            let sheet = Scoresheet::stored(archive, catalogue, record.id)?;
            let digest = Digest::kept(archive, &sheet)?;
            games.extend(sheet.seat_of(names).map(|seat| Self { sheet, seat, digest }));
        }
        Ok(games)
    }

    fn moves(&self) -> impl Iterator<Item = &Graded> {
        self.digest.iter().flat_map(|digest| digest.of(self.seat))
    }

    fn opponent(&self) -> String {
        self.sheet.players[usize::from(self.sheet.board.teams()[usize::from(self.seat.0)].0 == 0)].clone()
    }
}

#[derive(Serialize)]
pub struct Report {
    pub name: String,
    pub game: &'static str,
    #[serde(flatten)]
    pub results: Results,
    /// How many of the games have a review. All that follows but the openings is of those.
    pub reviewed: usize,
    /// The mean of the games'.
    pub accuracy: Option<f64>,
    pub verdicts: BTreeMap<String, usize>,
    pub motifs: BTreeMap<String, usize>,
    pub phases: BTreeMap<&'static str, Phase>,
    pub openings: Vec<Opening>,
    /// The oldest game first.
    pub trend: Vec<Point>,
    /// The motifs that cost most.
    pub work: Vec<Work>,
}

#[derive(Serialize)]
pub struct Results {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// From 0 to 1, in the games that have a result.
    pub score: Option<f64>,
}

#[derive(Serialize)]
pub struct Phase {
    pub moves: usize,
    pub accuracy: Option<f64>,
    pub verdicts: BTreeMap<String, usize>,
}

#[derive(Serialize)]
pub struct Opening {
    /// None, for the games from a position that was set up.
    pub moves: Vec<String>,
    /// The same, for people.
    pub name: String,
    pub seat: u8,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct Point {
    pub number: i64,
    pub date: String,
    pub opponent: String,
    pub score: Option<f64>,
    pub accuracy: f64,
}

#[derive(Serialize)]
pub struct Work {
    pub motif: String,
    /// How often it was allowed to the opponent, and how often the person missed it.
    pub allowed: usize,
    pub missed: usize,
    /// The winning chances that it cost, added up.
    pub cost: f64,
    pub examples: Vec<Example>,
}

#[derive(Serialize)]
pub struct Example {
    pub number: i64,
    pub date: String,
    pub opponent: String,
    pub game: String,
    /// Before the move.
    pub position: String,
    pub ply: usize,
    pub seat: u8,
    pub numbered: String,
    pub best: String,
    pub reason: String,
}

/// A report for each game that there is among them. Games of one day keep their order.
pub fn reports(name: &str, mut games: Vec<Studied>, language: Language) -> Vec<Report> {
    games.sort_by(|a, b| (a.sheet.board.name(), &a.sheet.date).cmp(&(b.sheet.board.name(), &b.sheet.date)));
    let kinds = games.chunk_by(|a, b| a.sheet.board.name() == b.sheet.board.name());
    kinds.map(|games| Report::new(name, &games.iter().collect::<Vec<_>>(), language)).collect()
}

impl Report {
    fn new(name: &str, games: &[&Studied], language: Language) -> Self {
        let point = |game: &&Studied| {
            let accuracy = *game.digest.as_ref()?.accuracy.get(usize::from(game.seat.0))?;
            let (number, date, score) =
                (game.sheet.number, game.sheet.date.clone(), game.sheet.points(game.seat));
            Some(Point { number, date, opponent: game.opponent(), score, accuracy })
        };
        let trend: Vec<Point> = games.iter().filter_map(point).collect();
        let (mut by_phase, mut by_motif) = (PHASES.map(|_| Vec::new()), BTreeMap::<_, Vec<_>>::new());
        for &game in games {
            let phases = game.sheet.board.phases();
            for graded in game.moves() {
                by_phase[phases.get(graded.ply).copied().unwrap_or(0)].push(graded);
                if let Some(remark @ Remark { motif: Some(motif), .. }) = &graded.remark {
                    by_motif.entry(motif.clone()).or_default().push((game, graded, remark));
                }
            }
        }
        let motifs = by_motif.iter().map(|(motif, faults)| (motif.clone(), faults.len())).collect();
        let mut work: Vec<Work> =
            by_motif.into_iter().map(|(motif, faults)| Work::new(motif, faults, language)).collect();
        work.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        work.truncate(THEMES);
        Self {
            name: name.to_owned(),
            game: games[0].sheet.board.name(),
            results: Results::new(games),
            reviewed: trend.len(),
            accuracy: mean(trend.iter().map(|point| point.accuracy)).map(|mean| (10.0 * mean).round() / 10.0),
            verdicts: verdicts(&by_phase.concat()),
            motifs,
            phases: PHASES.into_iter().zip(by_phase.iter().map(|moves| Phase::new(moves))).collect(),
            openings: openings(games),
            trend,
            work,
        }
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn verdicts(moves: &[&Graded]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::from(VERDICTS.map(|verdict| (verdict.to_owned(), 0)));
    for graded in moves {
        *counts.entry(graded.remark.as_ref().map_or("good", |own| &own.verdict).to_owned()).or_default() += 1;
    }
    counts
}

impl Results {
    fn new(games: &[&Studied]) -> Self {
        let points = || games.iter().filter_map(|game| game.sheet.points(game.seat));
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|own| points().filter(|&points| points == own).count());
        Self { games: games.len(), wins, draws, losses, score: mean(points()) }
    }
}

impl Phase {
    fn new(moves: &[&Graded]) -> Self {
        let accuracy = (!moves.is_empty()).then(|| accuracy(moves.iter().filter_map(|graded| graded.loss)));
        Self { moves: moves.len(), accuracy, verdicts: verdicts(moves) }
    }
}

impl Work {
    fn new(motif: String, mut faults: Vec<(&Studied, &Graded, &Remark)>, language: Language) -> Self {
        let loss = |graded: &Graded| graded.loss.unwrap_or(0.0);
        let missed = faults.iter().filter(|(.., remark)| remark.is_miss()).count();
        let (allowed, cost) =
            (faults.len() - missed, faults.iter().map(|(_, graded, _)| loss(graded)).sum::<f64>());
        faults.sort_by(|a, b| loss(b.1).total_cmp(&loss(a.1)));
        // The worst of each game comes before a second of any, which is often the same fault a move later.
        let is_second =
            |place: usize| faults[..place].iter().any(|other| std::ptr::eq(other.0, faults[place].0));
        let (firsts, seconds): (Vec<usize>, Vec<usize>) =
            (0..faults.len().min(50)).partition(|&place| !is_second(place));
        let example = |place: usize| {
            let (game, graded, remark) = faults[place];
            Example {
                number: game.sheet.number,
                date: game.sheet.date.clone(),
                opponent: game.opponent(),
                game: game.sheet.board.spec(),
                position: game.sheet.before(graded.ply).position(),
                ply: graded.ply,
                seat: graded.seat,
                numbered: remark.numbered.clone(),
                best: remark.best.clone(),
                reason: remark.reasons.get(language.code()).cloned().unwrap_or_default(),
            }
        };
        let examples = firsts.into_iter().chain(seconds).take(EXAMPLES).map(example).collect();
        Self { motif, allowed, missed, cost: (100.0 * cost).round() / 100.0, examples }
    }
}

/// Each game is in one opening. By seat, and the commonest first.
fn openings(games: &[&Studied]) -> Vec<Opening> {
    let first_moves = |game: &Studied| {
        let plies = if game.sheet.board.own_start().is_some() { 0 } else { LONGEST_OPENING };
        game.sheet.before(plies).texts(0)
    };
    let mut lines: Vec<_> = games.iter().map(|&game| (game.seat.0, first_moves(game), game)).collect();
    lines.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
    let mut openings = Vec::new();
    split(&lines, 2, &mut openings);
    openings.sort_by_key(|opening| (opening.seat, std::cmp::Reverse(opening.results.games)));
    openings
}

/// In plies.
const LONGEST_OPENING: usize = 8;

/// Groups sorted games by so many plies. A large group is split by two more, and any is named by all that it shares.
fn split(lines: &[(u8, Vec<String>, &Studied)], plies: usize, openings: &mut Vec<Opening>) {
    const LARGE: usize = 8;
    for group in lines.chunk_by(|a, b| a.0 == b.0 && a.1.iter().take(plies).eq(b.1.iter().take(plies))) {
        if group.len() >= LARGE && plies < LONGEST_OPENING {
            split(group, plies + 2, openings);
            continue;
        }
        let ((seat, first, game), (_, last, _)) = (&group[0], &group[group.len() - 1]);
        let shared = first.iter().zip(last).take_while(|(a, b)| a == b).count();
        let board = game.sheet.before(if group.len() > 1 { shared } else { shared.min(plies + 2) });
        let results = Results::new(&group.iter().map(|line| line.2).collect::<Vec<_>>());
        openings.push(Opening { moves: board.texts(0), name: board.numbered(0), seat: *seat, results });
    }
}
