//! Playing renju's openings. Ten offers from two hundred points are beyond any search, so each choice is made from what a
//! search says of the plain stones.

use igrok::player::{Choice, Line, NoChoice, Player, Request};
use igrok::profile::Style;
use igrok::{History, Outcome, Rng, Score, Seat};

use super::opening::{Offers, Opening, SOOSYRV_OFFERS, Stage, TARAGUCHI_OFFERS};
use super::{Gomoku, Move, Position};

/// A swap has to gain so much. With less, the stone is placed.
const WORTH_A_SWAP: i32 = 60;
/// Each further offer is one more that a short search may have overrated, and White will find it.
const OFFER_RISK: i32 = 8;
/// The most even stone is sought among so many of the best.
const CANDIDATES: usize = 16;
/// Stones that are within so much of each other are chosen by chance, so that games differ.
const VARIETY: usize = 16;
/// The score at which a seat expects 73% of the points, and one beyond which nothing is in doubt.
const ODDS: i32 = 200;
const WON: i32 = 3_000;

/// Moves with their worth, the best first.
type Rated = Vec<(Move, i32)>;

pub(super) struct Opener {
    search: Box<dyn Player<Gomoku>>,
    rng: Rng,
    /// Of the move that is being chosen.
    nodes: u64,
}

impl Opener {
    pub(super) fn new(search: Box<dyn Player<Gomoku>>) -> Self {
        Self { search, rng: Rng::new(0), nodes: 0 }
    }

    /// Some of the mover's moves, with their worth to it.
    fn rate(&mut self, seen: &History<Gomoku>, request: &Request<'_, Move>) -> Result<Rated, NoChoice> {
        let (game, position, mut points) = (seen.game(), seen.state(), seen.moves());
        points.retain(|mv| mv.point().is_some());
        let (is_taraguchi, lines) = (game.opening == Opening::Taraguchi, request.lines.max(1));
        let mut rated: Rated = match position.stage {
            _ if position.count < if is_taraguchi { 2 } else { 3 } => {
                self.rng.shuffle(&mut points);
                points.into_iter().map(|point| (point, 0)).collect()
            }
            Stage::Picking => {
                let values = self.values(game, position, &points, points.len(), request)?;
                values.into_iter().map(|(point, value)| (point, -value)).collect()
            }
            // The opponent will take the better side of the last of so many offers.
            Stage::Declaring => {
                let fifths = self.fifths(game, position, request)?;
                seen.moves()
                    .into_iter()
                    .map(|mv| (mv, -picked(&fifths, mv.offers().unwrap_or(1)).abs()))
                    .collect()
            }
            _ if position.is_offering() => {
                let worst = self.worst_offer(game, position, &points, request)?;
                let fifths = self.values(game, position, &points, lines, request)?;
                fifths.into_iter().map(|(point, value)| (point, value.min(worst))).collect()
            }
            _ if position.count == 5 => self.values(game, position, &points, lines, request)?,
            // Whoever places a stone gets the worse side of it.
            _ if is_taraguchi => {
                let values = self.values(game, position, &points, CANDIDATES, request)?;
                let rate =
                    |(point, value): (Move, i32)| (point, -value.abs() - self.rng.below(VARIETY) as i32);
                values.into_iter().map(rate).collect()
            }
            // White's best fourth stone is as good as the number of offers that makes it most even.
            _ => {
                let (fourths, mut after) =
                    (self.values(game, position, &points, lines, request)?, position.clone());
                let (fourth, best) = fourths[0];
                after.put(fourth, position.colour);
                after.colour = position.colour.other();
                let fifths = self.fifths(game, &after, request)?;
                let even =
                    (1..=SOOSYRV_OFFERS).map(|offers| picked(&fifths, offers).abs()).min().unwrap_or(0);
                fourths.into_iter().map(|(point, value)| (point, value - best - even)).collect()
            }
        };
        if game.choices(position).contains(&Move::offering(TARAGUCHI_OFFERS)) {
            rated.push((
                Move::offering(TARAGUCHI_OFFERS),
                picked(&self.fifths(game, position, request)?, TARAGUCHI_OFFERS),
            ));
        }
        // After a swap the opponent has the same points to choose from, but no longer the offers.
        let best = rated.iter().filter(|(mv, _)| mv.point().is_some()).map(|&(_, value)| value).max();
        let reluctance = if position.count == 5 || position.is_offering() { 0 } else { WORTH_A_SWAP };
        rated.extend(
            best.filter(|_| position.stage == Stage::MaySwap).map(|best| (Move::SWAP, -best - reluctance)),
        );
        rated.sort_by_key(|&(_, value)| -value);
        Ok(rated)
    }

    /// The worth of the offer that White will pick: one that has been made, or the last of the best `points` to come.
    fn worst_offer(
        &mut self,
        game: &Gomoku,
        position: &Position,
        points: &[Move],
        request: &Request<'_, Move>,
    ) -> Result<i32, NoChoice> {
        let (made, mut request) = (position.offers.made(), *request);
        let left = position.offers.wanted - made.len() as u8;
        request.only = &[];
        let mut worst = WON;
        if !made.is_empty() {
            request = halved(&request);
            let values = self.values(game, position, made, made.len(), &request)?;
            worst = values.into_iter().fold(worst, |worst, (_, value)| worst.min(value));
        }
        // The last offer is the one that is being chosen.
        if left == 1 {
            return Ok(worst);
        }
        Ok(worst.min(picked(&self.values(game, position, points, left.into(), &request)?, left)))
    }

    /// Black's best fifth moves, anywhere on the board.
    fn fifths(
        &mut self,
        game: &Gomoku,
        position: &Position,
        request: &Request<'_, Move>,
    ) -> Result<Rated, NoChoice> {
        let points: Vec<Move> = position.stones.points(None).collect();
        // The moves that the request asks about are not fifth moves.
        let mut request = *request;
        request.only = &[];
        self.values(game, position, &points, TARAGUCHI_OFFERS.into(), &request)
    }

    /// So many of the best of some points for the next stone, with no two twins, as if the opening were over. Any that
    /// the request asks about follow. A move mostly takes two such searches, so each has half its nodes and time.
    fn values(
        &mut self,
        game: &Gomoku,
        position: &Position,
        points: &[Move],
        lines: usize,
        request: &Request<'_, Move>,
    ) -> Result<Rated, NoChoice> {
        let plain = Position { stage: Stage::Settled, offers: Offers::NONE, plies: None, ..position.clone() };
        let plain = History::from_state(Gomoku { opening: Opening::Free, ..*game }, plain);
        let mut distinct: Vec<Move> = Vec::new();
        for &point in points {
            if !position.twins(point).iter().any(|twin| distinct.contains(twin)) {
                distinct.push(point);
            }
        }
        let mut search = |only: &[Move], lines: usize| -> Result<Rated, NoChoice> {
            let mut half = halved(request);
            (half.only, half.lines, half.progress) = (only, lines, None);
            let choice = self.search.choose(&plain, &half)?;
            self.nodes += choice.analysis.nodes;
            let value = |line: &Line<Move>| (line.moves[0], line.score.hundredths().clamp(-WON, WON));
            let rated: Rated = choice.analysis.lines.iter().map(value).collect();
            Ok(if rated.is_empty() { vec![(choice.mv, 0)] } else { rated })
        };
        let mut rated = search(&distinct, lines)?;
        let is_asked =
            |point: &Move| request.only.contains(point) && rated.iter().all(|(own, _)| own != point);
        let asked: Vec<Move> = points.iter().copied().filter(is_asked).collect();
        if !asked.is_empty() {
            rated.extend(search(&asked, request.lines)?);
        }
        Ok(rated)
    }
}

fn halved<'a>(request: &Request<'a, Move>) -> Request<'a, Move> {
    let mut half = *request;
    [&mut half.limits.nodes, &mut half.limits.movetime]
        .into_iter()
        .flatten()
        .for_each(|limit| *limit = limit.div_ceil(2));
    half
}

/// What Black can expect of offering so many of its best moves.
fn picked(rated: &Rated, offers: u8) -> i32 {
    rated[usize::from(offers).min(rated.len()) - 1].1 - OFFER_RISK * i32::from(offers - 1)
}

impl Player<Gomoku> for Opener {
    fn choose(
        &mut self,
        seen: &History<Gomoku>,
        request: &Request<'_, Move>,
    ) -> Result<Choice<Move>, NoChoice> {
        if !seen.state().is_in_protocol() {
            return self.search.choose(seen, request);
        }
        let (started, allowed) = (request.now(), request.allowed(seen.moves()));
        self.nodes = 0;
        let mut rated = self.rate(seen, request)?;
        rated.retain(|(mv, _)| allowed.contains(mv));
        rated.resize(rated.len().clamp(1, request.lines.max(1)), (allowed[0], 0));

        let mut choice = Choice::new(rated[0].0);
        let analysis = &mut choice.analysis;
        analysis.lines =
            rated.into_iter().map(|(mv, value)| Line::new(vec![mv], Score::estimate(value), ODDS)).collect();
        (analysis.depth, analysis.deepest) = (1, 1);
        (analysis.nodes, analysis.millis) = (self.nodes, request.now().saturating_sub(started));
        request.progress.inspect(|progress| progress(analysis));
        Ok(choice)
    }

    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.rng = Rng::new(seed);
        self.search.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<Move>, view: &Position) {
        self.search.observe(mv, view);
    }

    fn adopt(&mut self, style: Style) -> bool {
        self.search.adopt(style)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.search.finish(outcome);
    }
}
