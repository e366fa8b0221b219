//! Minimax as the textbooks give it.

use super::{Analysis, Choice, Line, NoChoice, Player, Request, open_seat, without_peeking};
use crate::solve::Meter;
use crate::tree::{MAX_DEPTH, Walk};
use crate::{Game, Guide, History, Score, explain};

/// Looks at every line to a fixed depth, with no pruning and no table. Under a node or time limit it goes
/// deeper a ply at a time.
#[derive(Clone, Debug)]
pub struct Minimax<H = ()> {
    guide: H,
    width: usize,
}

impl<H> Minimax<H> {
    /// A player that scores positions with this guide, or with `()` by mobility.
    pub fn new(guide: H) -> Self {
        Self { guide, width: usize::MAX }
    }

    /// The same, keeping only so many of the best-looking moves in each position.
    pub fn with_width(self, width: usize) -> Self {
        Self { width: width.max(1), ..self }
    }

    fn think<G: Game>(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice>
    where
        H: Guide<G>,
    {
        let (seat, started, odds) = (open_seat(seen)?, request.now(), self.guide.odds());
        let (moves, limits) = (request.allowed(seen.moves()), request.limits);
        let mut walk = Walk::new(&mut self.guide, seen, seat, Meter::for_move(request));
        walk.width = self.width;
        let last = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let may_be_stopped = request.signals.is_some() || limits != Request::<G::Move>::depth(last).limits;
        let mut analysis = Analysis {
            lines: vec![Line::new(vec![moves[0]], Score::default(), odds)],
            ..Analysis::default()
        };
        for depth in if may_be_stopped { 1 } else { last }..=last {
            let Ok(found) = walk.lines(seen.state(), &moves, depth) else { break };
            // With moves left out, a win that takes more than the move itself is only a hope.
            let score = |value: i32| match Score(value) {
                score if walk.left_out && score.mate().is_some_and(|plies| plies != 1) => {
                    Score::estimate(value.signum() * 3 * odds)
                }
                score => score,
            };
            let lines = found.into_iter().take(request.lines.max(1));
            analysis.lines = lines.map(|(value, moves)| Line::new(moves, score(value), odds)).collect();
            (analysis.depth, analysis.deepest, analysis.nodes) = (depth, depth, walk.meter.nodes);
            analysis.millis = request.now().saturating_sub(started);
            request.progress.inspect(|progress| progress(&analysis));
            if !walk.met_horizon {
                break;
            }
        }
        (analysis.nodes, analysis.millis) = (walk.meter.nodes, request.now().saturating_sub(started));
        let reasons = explain::reasons(&self.guide, seen, &analysis.lines[0], None, false);
        Ok(Choice { mv: analysis.lines[0].moves[0], reasons, analysis })
    }
}

impl<G: Game, H: Guide<G>> Player<G> for Minimax<H> {
    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        without_peeking(seen, request, |seen, request| self.think(seen, request))
    }
}
