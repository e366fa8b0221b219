//! Puzzles and plans, solved.

use igrok_reason::plan::{Method, Plan};
use igrok_reason::puzzle::{Forced, Solution, Step};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Open, value_json};
use crate::failure::Result;

/// How a plan is sought.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    #[default]
    Forwards,
    Backwards,
    Both,
    Divide,
}

impl From<Way> for Method {
    fn from(way: Way) -> Self {
        [Self::Forwards, Self::Backwards, Self::BothEnds, Self::Divide][way as usize]
    }
}

/// Every puzzle and plan of the file, solved. A puzzle comes with the text of its clues and claims.
pub fn all(open: &mut Open, way: Way) -> Result<Vec<serde_json::Value>> {
    let problems = open.knowledge.problems();
    let solve = |(name, is_plan): (String, bool)| {
        open.with(|knowledge| {
            if is_plan {
                return Ok(plan_json(&name, &knowledge.solve_plan(&name, way.into(), &[])?, None));
            }
            let solution = knowledge.solve_puzzle(&name, &[])?;
            let mut report = puzzle_json(&name, &solution);
            report["clues"] = solution.clues.into_iter().collect();
            report["claims"] = solution.proved.into_iter().map(|(text, _)| text).collect();
            Ok(report)
        })
    };
    problems.into_iter().map(solve).collect()
}

pub fn puzzle_json(name: &str, solution: &Solution) -> serde_json::Value {
    let by_name = |value: &dyn Fn(&Forced) -> serde_json::Value| {
        solution.forced.iter().map(|own| (own.name.clone(), value(own))).collect::<serde_json::Map<_, _>>()
    };
    let possible =
        solution.open.iter().map(|(name, values)| (name.clone(), values.iter().map(value_json).collect()));
    let step = |step: &Step| json!({ "clues": step.clues, "known": step.known, "found": step.found });
    json!({
        "name": name,
        "solvable": solution.is_possible,
        "forced": by_name(&|forced| value_json(&forced.value)),
        "because": by_name(&|forced| forced.clues.clone().into()),
        "open": solution.open.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        "possible": possible.collect::<serde_json::Map<_, _>>(),
        "proved": solution.proved.iter().map(|(_, is_proved)| is_proved).collect::<Vec<_>>(),
        "conflict": solution.conflict,
        "conclusions": solution.conclusions,
        "deduction": solution.steps.iter().map(step).collect::<Vec<_>>(),
    })
}

pub fn plan_json(name: &str, plan: &Plan, reachable: Option<usize>) -> serde_json::Value {
    let subgoals = plan
        .subgoals
        .iter()
        .map(|own| json!({ "after": own.after, "met": own.met.0, "of": own.met.1, "changes": own.changes }));
    let runs = plan.runs.iter().map(|run| json!({ "name": run.name, "first": run.steps.start + 1, "last": run.steps.end, "mirrored": run.is_mirrored }));
    json!({
        "name": name,
        "steps": plan.steps,
        "shortest_plans": plan.shortest_plans,
        "states": plan.states,
        "reachable": reachable,
        "subgoals": subgoals.collect::<Vec<_>>(),
        "macros": runs.collect::<Vec<_>>(),
    })
}
