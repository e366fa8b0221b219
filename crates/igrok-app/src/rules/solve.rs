//! Puzzles and plans, solved.

use igrok_reason::plan::{Method, Plan, Scene, Walk};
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
                let plan = knowledge.solve_plan(&name, way.into(), &[])?;
                let steps: Vec<&str> = plan.steps.iter().flatten().map(String::as_str).collect();
                let mut report = plan_json(&name, &plan, None);
                // Where two lines declare one action, a walk may take the other one and get stuck. The plan still stands.
                report["scenes"] =
                    knowledge.walk(&name, &[], &steps).map_or(json!([]), |walk| scenes_json(&walk));
                return Ok(report);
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

/// Where some steps lead in a plan's world, what can be done there, and on request the first step of a shortest way on.
pub fn play(open: &mut Open, name: &str, steps: &[String], hint: bool) -> Result<serde_json::Value> {
    open.with(|knowledge| {
        let walk = knowledge.walk(name, &[], &steps.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut report =
            json!({ "scenes": scenes_json(&walk), "actions": walk.actions, "done": walk.is_done });
        if hint {
            let changes = walk.scenes[1..].iter().flat_map(|scene| &scene.changes);
            let start: Vec<String> = changes.map(|(name, value)| format!("{name} = {value}")).collect();
            let start: Vec<&str> = start.iter().map(String::as_str).collect();
            let plan = knowledge.solve_plan(name, Method::Forwards, &start)?;
            report["hint"] = plan.steps.and_then(|steps| steps.into_iter().next()).into();
        }
        Ok(report)
    })
}

fn scenes_json(walk: &Walk) -> serde_json::Value {
    let scene = |Scene { changes, told, .. }: &Scene| {
        let changes: Vec<_> =
            changes.iter().map(|(name, value)| json!({ "name": name, "value": value_json(value) })).collect();
        json!({ "changes": changes, "told": told })
    };
    walk.scenes.iter().map(scene).collect()
}

pub fn puzzle_json(name: &str, solution: &Solution) -> serde_json::Value {
    let by_name = |value: &dyn Fn(&Forced) -> serde_json::Value| {
        solution.forced.iter().map(|own| (own.name.clone(), value(own))).collect::<serde_json::Map<_, _>>()
    };
    let possible =
        solution.open.iter().map(|(name, values)| (name.clone(), values.iter().map(value_json).collect()));
    let step = |step: &Step| {
        let marks = step
            .marks
            .iter()
            .map(|(name, value, has)| json!({ "name": name, "value": value_json(value), "has": has }));
        json!({ "clues": step.clues, "known": step.known, "found": step.found, "marks": marks.collect::<Vec<_>>() })
    };
    let tables = solution.tables.iter().map(|(names, values)| {
        json!({ "names": names, "values": values.iter().map(value_json).collect::<Vec<_>>() })
    });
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
        "told": solution.told,
        "tables": tables.collect::<Vec<_>>(),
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
