//! What the library's expectimax needs: the classic players' plans, and the judge.

use igrok::explain::Reason;
use igrok::player::{Ladder, Planner};

use super::plan::Plan;

use super::temper::Temper;
use super::{Order, Phase, Position, Siege, judge};

/// The classic players, with these constants.
pub(super) struct Staff(pub(super) Temper);

impl Planner<Siege> for Staff {
    type Plan = Plan;

    const ODDS: i32 = judge::ODDS;
    const LADDER: Ladder = Ladder::new([
        (20, 800),
        (40, 400),
        (60, 200),
        (120, 120),
        (120, 70),
        (240, 45),
        (240, 25),
        (480, 12),
        (960, 5),
        (2_400, 0),
    ]);

    fn turn(&self, _: &Siege, position: &Position) -> u32 {
        if position.phase == Phase::Setup { 0 } else { position.turn.into() }
    }

    fn plans(&self, game: &Siege, position: &Position, most: usize) -> Vec<Plan> {
        Plan::best(game, position, self.0, most)
    }

    fn next(&self, game: &Siege, position: &Position, plan: &mut Plan) -> Order {
        plan.next(game, position)
    }

    fn evaluate(&self, game: &Siege, position: &Position) -> i32 {
        judge::estimate(game, position, position.phase.seat())
    }

    fn reasons(&self, game: &Siege, position: &Position, plan: &Plan, line: &[Order]) -> Vec<Reason<Order>> {
        // The classic players' own figures did not decide, and would mean nothing here.
        let mut reasons = plan.reasons(game, position, line);
        reasons.retain(|reason| !matches!(reason.kind.name(), "hex" | "runner-up" | "shot"));
        reasons
    }
}
