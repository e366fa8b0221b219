use igrok_reason::plan::Method;

use crate::*;

const FERRY: &str = "plan ferry:
  set cargo: wolf, goat, cabbage
  set bank: left, right
  state at(cargo), boat from left, right start left
  action row(?to in bank): if boat != ?to then boat = ?to
  action carry(?x in cargo, ?to in bank): if at(?x) = boat and boat != ?to then at(?x) = ?to and boat = ?to
  never: at(goat) != boat and (at(wolf) = at(goat) or at(cabbage) = at(goat))
  goal: every ?x in cargo: at(?x) = right
";
const SHORTEST: [Method; 3] = [Method::Forwards, Method::Backwards, Method::BothEnds];

#[test]
fn every_direction_finds_the_shortest_plans() {
    for method in SHORTEST {
        let ferry = parse(FERRY).solve_plan("ferry", method, &[]).unwrap();
        let steps = ferry.steps.unwrap();
        assert_eq!((steps.len(), ferry.shortest_plans), (7, Some(2)), "{method:?}");
        assert_eq!(steps[..2], ["carry(goat, right)", "row(left)"]);
        let river = example("river").solve_plan("river", method, &[]).unwrap();
        assert_eq!((river.steps.unwrap().len(), river.shortest_plans), (17, Some(8)), "{method:?}");
    }
    assert_eq!(example("river").count_states("river", &[]).unwrap(), 76);
}

#[test]
fn an_impossible_goal_has_no_plan_and_a_met_one_an_empty_plan() {
    let stuck = format!("{FERRY}  never: at(wolf) = right");
    let across = ["at(wolf) = right", "at(goat) = right", "at(cabbage) = right", "boat = right"];
    for method in [&SHORTEST[..], &[Method::Divide]].concat() {
        assert_eq!(parse(&stuck).solve_plan("ferry", method, &[]).unwrap().steps, None);
        assert_eq!(parse(FERRY).solve_plan("ferry", method, &across).unwrap().steps, Some(Vec::new()));
    }
}

#[test]
fn assignments_happen_together() {
    let swap = "plan swap:\n  state a from 1..2 start 1\n  state b from 1..2 start 2
  action swap: if a != b then a = b and b = a\n  goal: a = 2 and b = 1";
    assert_eq!(parse(swap).solve_plan("swap", Method::Forwards, &[]).unwrap().steps.unwrap(), ["swap"]);
}

#[test]
fn dividing_the_river_finds_a_run_and_its_mirror() {
    let plan = example("river").solve_plan("river", Method::Divide, &[]).unwrap();
    assert_eq!((plan.steps.unwrap().len(), plan.shortest_plans), (17, None));
    assert!(!plan.subgoals.is_empty());
    let runs: Vec<_> = plan.runs.iter().map(|run| (run.steps.clone(), run.is_mirrored)).collect();
    assert_eq!(runs, [(0..8, false), (9..17, true)]);
}

#[test]
fn a_declared_macro_is_named_in_the_plan() {
    let plan = example("adventure").solve_plan("walkthrough", Method::Divide, &[]).unwrap();
    let run = plan.runs.iter().find(|run| run.name == "leave").unwrap();
    assert_eq!(plan.steps.unwrap()[run.steps.clone()], ["go(hall)", "go(gate)"]);
}

#[test]
fn the_adventure_can_be_walked() {
    let adventure = &mut example("adventure");
    let walk = adventure.walk("walkthrough", &[], &["go(hall)", "go(kitchen)"]).unwrap();
    assert_eq!((walk.actions, walk.is_done), (vec!["go(hall)".to_owned(), "take(lamp)".to_owned()], false));
    assert_eq!(walk.scenes[2].changes, [("here".to_owned(), "kitchen".into())]);
    assert_eq!(walk.scenes[2].told[1..], ["A lamp lies here.", "The cellar is too dark to enter."]);
    assert_says(
        &adventure.walk("walkthrough", &[], &["go(tower)"]).unwrap_err(),
        &["`go(tower)` cannot be done"],
    );
    let steps = adventure.solve_plan("walkthrough", Default::default(), &[]).unwrap().steps.unwrap();
    assert!(
        adventure
            .walk("walkthrough", &[], &steps.iter().map(String::as_str).collect::<Vec<_>>())
            .unwrap()
            .is_done
    );
}
