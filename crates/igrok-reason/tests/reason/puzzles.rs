use igrok_reason::puzzle::Solution;

use crate::*;

fn forced(solution: &Solution) -> Vec<String> {
    solution.forced.iter().map(|own| format!("{} = {}", own.name, own.value)).collect()
}

#[test]
fn smith_drives_and_robinson_may_be_a_physicist() {
    let solution = example("train").solve_puzzle("train", &[]).unwrap();
    assert_eq!(
        forced(&solution)[..3],
        ["job(smith) = driver", "job(jones) = guard", "job(robinson) = stoker"]
    );
    assert_eq!(solution.open.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["physicist(robinson)"]);
}

#[test]
fn sums_and_order() {
    let houses = "puzzle houses:
  set colour: red, green, blue
  choose at(colour) from 1..3 all different
  clue a: at(red) + 1 = at(green)
  clue b: at(blue) < at(red) or (at(blue) = 3 and at(red) = 2)";
    let solution = parse(houses).solve_puzzle("houses", &[]).unwrap();
    assert_eq!(forced(&solution), ["at(red) = 2", "at(green) = 3", "at(blue) = 1"]);
    let clash = parse(houses).solve_puzzle("houses", &["at(green) = 1"]).unwrap();
    assert_eq!(
        (clash.is_possible, clash.conflict),
        (false, vec!["a".to_owned(), "at(green) = 1".to_owned()])
    );
}

/// `a != 1, 2` as `a != 1` and `a != 2`.
fn singly(findings: &[String]) -> impl Iterator<Item = String> {
    let parts = findings.iter().map(|finding| finding.split_once("= ").unwrap());
    parts.flat_map(|(head, values)| values.split(", ").map(move |value| format!("{head}= {value}")))
}

#[test]
fn the_deduction_reaches_every_forced_value_in_small_steps() {
    let solution = example("zebra").solve_puzzle("zebra", &[]).unwrap();
    let mut found = Vec::new();
    for step in &solution.steps {
        assert!(singly(&step.known).all(|known| found.contains(&known)), "{step:?}");
        assert!(step.clues.len() <= 1 || step.clues.len() <= 5 && step.found.len() == 1, "{step:?}");
        found.extend(singly(&step.found));
    }
    assert_eq!(solution.forced.len(), 25);
    assert!(forced(&solution).iter().all(|fact| found.contains(fact)), "{found:?}");
}

#[test]
fn a_sorites_is_proved_or_gets_its_conclusion() {
    let babies = "puzzle babies:
  choose baby, logical, despised, manages
  clue: if baby then not logical
  clue: if manages then not despised
  clue: if not logical then despised\n";
    let solve = |more: &str| parse(&format!("{babies}{more}")).solve_puzzle("babies", &[]).unwrap();
    let proved = solve("  prove: if baby then not manages\n  prove: if despised then baby").proved;
    assert_eq!(proved.iter().map(|(_, holds)| *holds).collect::<Vec<_>>(), [true, false]);
    assert_eq!(solve("").conclusions, ["if baby then not manages"]);
}

#[test]
fn the_steps_fill_the_tables_and_the_answer_is_told() {
    let zebra = example("zebra").solve_puzzle("zebra", &[]).unwrap();
    assert_eq!(
        zebra.told,
        ["The Norwegian drinks water, in house 1.", "The Japanese owns the zebra, in house 5."]
    );
    assert!(
        zebra.tables.len() == 5
            && zebra.tables.iter().all(|(rows, values)| rows.len() == 5 && values.len() == 5)
    );
    let marks: Vec<_> = zebra.steps.iter().flat_map(|step| &step.marks).collect();
    for forced in &zebra.forced {
        let mut own = marks.iter().filter(|(name, ..)| *name == forced.name);
        assert!(
            own.clone().any(|(.., has)| *has) && own.all(|(_, value, has)| *has == (*value == forced.value))
        );
    }
    let open = "puzzle p:\n  choose a, b\n  clue: a\n  tell: text \"a: {a}\"\n  tell: text \"b: {b}\"\n  tell: if b then text \"B\"";
    assert_eq!(parse(open).solve_puzzle("p", &[]).unwrap().told, ["a: yes"]);
}
