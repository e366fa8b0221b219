//! The player: it weighs deals, tries each move in them, and stops once the choice is clear.

use super::belief::Belief;
use super::ismcts::InfoSetTree;
use super::race::{Race, Return};
use super::{Hidden, Model};
use crate::explain::{Figure, Kind, Reason};
use crate::game::hash;
use crate::player::{Analysis, Choice, Ladder, Line, NoChoice, Noise, Player, Request, check_two_teams};
use crate::search::Options;
use crate::solve::{Halt, Meter, WdlSolver};
use crate::sort::InsertionSort;
use crate::{Guide, History, Rng, Score, Seat};

/// How a move is judged in one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By information-set Monte Carlo tree search (ISMCTS), in which no seat sees another's hand. A node is one deal
    /// weighed or played out.
    #[doc(alias = "ISMCTS")]
    Tree,
    /// By perfect-information Monte Carlo (PIMC): the exact solver, as if all hands were open from then on. A node
    /// is one of the solver's, and a line's score only restates its chances.
    #[doc(alias = "PIMC", alias = "double dummy")]
    Solver,
}

/// Searches a [`Hidden`] game by determinisation: it samples deals. Whatever position it is given, it uses only its
/// seat's view.
///
/// Of the [`Options`] it heeds the level and the table's size. A depth limit stands for a thousand nodes a ply.
#[doc(alias = "PIMC", alias = "ISMCTS", alias = "determinisation")]
pub struct Sampler<G: Hidden, H = (), M = ()> {
    game: G,
    guide: H,
    model: M,
    method: Method,
    options: Options,
    tree: InfoSetTree<G>,
    solver: WdlSolver,
    seed: u64,
}

/// What one choice is about.
struct Question<'a, G: Hidden> {
    game: &'a G,
    view: G::State,
    seat: Seat,
    moves: Vec<G::Move>,
}

impl<G: Hidden, H: Guide<G>, M: Model<G>> Sampler<G, H, M> {
    /// A player. The guide serves the solver, and gives the levels and the motifs.
    pub fn new(game: G, guide: H, model: M, method: Method, options: Options) -> Self {
        let (tree, solver) = (InfoSetTree::new(options.hash), WdlSolver::new(options.hash));
        Self { game, guide, model, method, options, tree, solver, seed: 0 }
    }

    /// Tries the moves in deal after deal. `report` hears of the standings now and then.
    fn race(
        &mut self,
        question: &Question<'_, G>,
        keep: usize,
        meter: &mut Meter<'_>,
        report: impl Fn(&Race, u32, u64),
    ) -> Race {
        let Question { game, ref view, seat, ref moves } = *question;
        let rng = &mut Rng::stream(self.seed, game.key(view));
        // How many deals of equal weight are worth having, how few rounds may settle it, and how often to look.
        let (wanted, fewest, stride) = match self.method {
            Method::Tree => {
                (if moves.len() > 1 { 4_000 } else { 200 }, if keep > 1 { 2_048 } else { 256 }, 32)
            }
            Method::Solver => (500, 16, 4),
        };
        self.model.prepare(game, view, seat);
        let belief =
            meter.share(4, u64::MAX, |meter| Belief::new(game, &self.model, view, wanted, meter, rng));
        // The solver gives the same answer each time, so a few deals are best gone through once each.
        let goes_through = self.method == Method::Solver && belief.is_whole && belief.len() <= 64;

        let (mut race, mut returns) = (Race::new(moves.len()), Vec::new());
        self.tree.clear();
        for round in 0..if goes_through { belief.len() as u64 } else { u64::MAX } {
            let place = if goes_through { round as usize } else { belief.place(round) };
            // Determinisation: one deal stands for the hidden hands in this round.
            let (deal, reading) = belief.deal(game, place);
            let tried = race.live.iter().map(|&place| (seat, moves[place]));
            returns.clear();
            let mut done = match self.method {
                Method::Solver => self.solve(game, &deal, tried.clone(), meter, &mut returns),
                Method::Tree => tried.clone().try_for_each(|_| meter.visit()),
            };
            // There is always an answer: a deal that the solver cannot take on is played out.
            if done == Err(Halt::Unsuited) {
                done = meter.visit();
            }
            if done.is_err() && round > 0 {
                break;
            } else if returns.len() < race.live.len() {
                // Common random numbers: each move meets the same players and the same luck.
                let (table, luck) = ((&self.model, self.model.styles(reading, rng)), Rng::new(rng.bits()));
                returns.clear();
                returns
                    .extend(tried.map(|mv| self.tree.play(game, table, deal.clone(), mv, &mut luck.clone())));
            }
            race.add(&returns, if goes_through { belief.probability(place) } else { 1.0 });
            if race.rounds.is_multiple_of(stride) {
                if !goes_through && race.rounds >= fewest && race.eliminate(keep, 1.0) || meter.is_late() {
                    break;
                } else if race.rounds.is_power_of_two() {
                    report(&race, self.tree.deepest, meter.nodes);
                }
            }
        }
        race
    }

    /// Perfect-information Monte Carlo (PIMC): solves each move as if the deal lay open.
    fn solve(
        &mut self,
        game: &G,
        deal: &G::State,
        mut moves: impl Iterator<Item = (Seat, G::Move)>,
        meter: &mut Meter<'_>,
        returns: &mut Vec<Return>,
    ) -> Result<(), Halt> {
        let history = History::from_state(game.clone(), deal.clone());
        self.solver.forget();
        meter.visit()?;
        moves.try_for_each(|mv| {
            let sign = self.solver.sign(&self.guide, &history, mv, meter)?;
            returns.push(Return { worth: f64::from(sign + 1) / 2.0, points: 0.0 });
            Ok(())
        })
    }
}

impl<G: Hidden, H: Guide<G>, M: Model<G>> Player<G> for Sampler<G, H, M> {
    fn new_game(&mut self, _: Seat, seed: u64) {
        self.seed = seed;
        self.model.forget();
    }

    fn observe(&mut self, _: Option<G::Move>, view: &G::State) {
        self.model.observe(&self.game, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let (game, started) = (seen.game(), request.now());
        let seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        request.check_clock()?;
        if self.method == Method::Solver {
            check_two_teams(game)?;
        }
        let (view, moves) = (game.view(seen.state(), seat), request.allowed(seen.moves()));
        let question = Question { game, view, seat, moves };
        let Question { view, moves, .. } = &question;

        // The usual ladder's noise is too small for a search that is as steady as this one.
        let ladder = Some(self.guide.ladder()).filter(|&own| own != Ladder::USUAL).unwrap_or(Ladder::HORIZON);
        let rung = self.options.level.map(|level| ladder.rung(level));
        let (mut request, odds, method) = (*request, self.guide.odds(), self.method);
        let by_depth = request.limits.depth.map(|depth| 1_000 * u64::from(depth));
        request.limits.nodes =
            [request.limits.nodes, by_depth, rung.map(|rung| rung.0)].into_iter().flatten().min();
        let meter = &mut Meter::for_move(&request);
        let noise = Noise::new(self.seed, rung.map_or(0, |rung| rung.1), odds);

        let analysis = |race: &Race, depth, nodes| {
            let line = |(place, mean): (usize, Return)| {
                let score =
                    if method == Method::Tree { 100.0 * mean.points } else { logit_score(mean.worth, odds) };
                let score = Score::estimate(score.round() as i32);
                Line { moves: vec![moves[place]], score, win: mean.worth.max(0.0), margin: None }
            };
            let (lines, millis) = (race.ranked().into_iter().map(line).collect(), request.now());
            let millis = millis.saturating_sub(started);
            Analysis { lines, depth, deepest: depth, nodes, millis, ..Analysis::default() }
        };
        let report = |mut analysis: Analysis<_>| {
            analysis.lines.truncate(request.lines.max(1));
            request.progress.inspect(|progress| progress(&analysis));
        };
        let keep = if noise.is_silent() { request.lines.max(1) } else { moves.len() };
        let race =
            self.race(&question, keep, meter, |race, depth, nodes| report(analysis(race, depth, nodes)));

        let mut analysis = analysis(&race, self.tree.deepest, meter.nodes);
        if !noise.is_silent() {
            let error = |line: &Line<_>| noise.at(hash(&(game.key(view), line.moves[0])));
            analysis.lines.insertion_sort_by_key(|line| -(logit_score(line.win, odds) as i32 + error(line)));
        }
        let (mv, percent) = (analysis.lines[0].moves[0], |line: &Line<_>| (100.0 * line.win).round() as u8);
        let share = percent(&analysis.lines[0]);
        let figures = [("share", share.into()), ("deals", race.rounds as i64)];
        let figures = figures.map(|(name, number)| (name, Figure::Number(number)));
        let mut reasons = vec![Reason::new(Kind::Own("deals", figures.to_vec()), &[mv])];
        reasons.extend(self.guide.motif(game, view, mv).map(|name| Reason::new(Kind::Motif(name), &[mv])));
        reasons.extend(match analysis.lines.get(1) {
            Some(next) if percent(next) + 1 < share => {
                Some(Reason::new(Kind::Worse(percent(next), share), &next.moves))
            }
            Some(next) => Some(Reason::new(Kind::AsGood, &next.moves)),
            None => (seen.moves().len() == 1).then(|| Reason::new(Kind::OnlyLegal, &[mv])),
        });
        analysis.lines.truncate(request.lines.max(1));
        report(analysis.clone());
        Ok(Choice { mv, analysis, reasons })
    }
}

/// The score that stands for a share of the points.
fn logit_score(share: f64, odds: i32) -> f64 {
    let share = share.clamp(0.001, 0.999);
    f64::from(odds) * (share / (1.0 - share)).ln()
}
