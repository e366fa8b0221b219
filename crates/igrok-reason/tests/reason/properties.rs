use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::*;

const QUESTIONS: usize = 4;
const GOALS: usize = 6;

/// A rule about goal `head`. Its conditions are questions and goals, each perhaps under `not`.
#[derive(Clone, Debug)]
struct Rule {
    head: usize,
    body: Vec<(usize, bool)>,
    cf: f64,
}

fn name(atom: usize) -> String {
    if atom < QUESTIONS { format!("q{atom}") } else { format!("g{}", atom - QUESTIONS) }
}

/// Goals come in layers of two, which may be cycles. Only an earlier layer is negated.
fn rules() -> impl Strategy<Value = Vec<Rule>> {
    let body = prop::collection::vec((0..100usize, prop::bool::weighted(0.3)), 1..4);
    let rule = (QUESTIONS..QUESTIONS + GOALS, body, prop::sample::select(vec![1.0, 1.0, 0.75, 0.5]));
    let layered = rule.prop_map(|(head, body, cf)| {
        let atom =
            |(pick, is_not): (usize, bool)| (pick % (head / 2 * 2 + if is_not { 0 } else { 2 }), is_not);
        Rule { head, body: body.into_iter().map(atom).collect(), cf }
    });
    prop::collection::vec(layered, 1..14)
}

fn file(rules: &[Rule]) -> String {
    let asks = (0..QUESTIONS).map(|ask| format!("ask q{ask} \"Well?\"\n"));
    let condition =
        |&(atom, is_not): &(usize, bool)| format!("{}{}", if is_not { "not " } else { "" }, name(atom));
    let line = |rule: &Rule| {
        let body: Vec<_> = rule.body.iter().map(condition).collect();
        format!("if {} then {} cf {}\n", body.join(" and "), name(rule.head), rule.cf)
    };
    asks.chain(rules.iter().map(line)).collect()
}

/// Each atom's certainty, by trying every rule until nothing changes.
fn naive(rules: &[Rule], answers: &[Option<bool>]) -> Vec<f64> {
    let mut cfs: Vec<f64> = answers.iter().map(|&answer| f64::from(answer == Some(true))).collect();
    cfs.resize(QUESTIONS + GOALS, 0.0);
    for layer in 0..cfs.len() / 2 {
        for rule in rules.iter().filter(|rule| rule.head / 2 == layer).cycle().take(4 * rules.len()) {
            let holds = |&(atom, is_not): &(usize, bool)| match is_not {
                true => f64::from(cfs[atom] == 0.0 && answers.get(atom) != Some(&None)),
                false => cfs[atom],
            };
            let cf = rule.cf * rule.body.iter().map(holds).fold(1.0, f64::min);
            cfs[rule.head] = cfs[rule.head].max(if cf < 0.2 { 0.0 } else { cf });
        }
    }
    cfs
}

fn certainty(knowledge: &mut Knowledge, atom: usize) -> f64 {
    knowledge.query(&name(atom)).unwrap().first().map_or(0.0, |fact| fact.cf)
}

const GRAPH: [&str; 7] = [
    "if edge(?a, ?b) then path(?a, ?b)",
    "if path(?a, ?b) and path(?b, ?c) then path(?a, ?c) cf 0.75",
    "if edge(?a, ?b) then node(?a)",
    "if edge(?a, ?b) then node(?b)",
    "if node(?a) and not path(?a, ?a) then free(?a)",
    "if free(?a) and path(?a, ?b) and ?a < ?b then gap(?a, ?b) = ?b - ?a",
    "if free(?a) or path(0, ?a) then seen(?a)",
];

/// A clue about three variables from 1 to 3, with its truth under each of the 27 assignments.
fn clue() -> impl Strategy<Value = (String, Vec<bool>)> {
    let comparison = (0..3usize, 0..3usize, 0..4i32, 0..4usize).prop_map(|(a, b, n, form)| {
        let texts = [
            format!("v{a} = {}", n.max(1)),
            format!("v{a} < v{b}"),
            format!("v{a} + v{b} != {}", n + 2),
            format!("abs(v{a} - v{b}) = {n}"),
        ];
        let truth = |world| {
            let (a, b) = (value(world, a), value(world, b));
            [a == n.max(1), a < b, a + b != n + 2, (a - b).abs() == n][form]
        };
        (texts[form].clone(), (0..27).map(truth).collect::<Vec<_>>())
    });
    comparison.prop_recursive(2, 4, 2, |inner| {
        (inner.clone(), inner, 0..4usize).prop_map(|((a, x), (b, y), form)| {
            let texts = [
                format!("({a} and {b})"),
                format!("({a} or {b})"),
                format!("(if {a} then {b})"),
                format!("(not {a})"),
            ];
            (
                texts[form].clone(),
                x.into_iter().zip(y).map(|(x, y)| [x && y, x || y, !x || y, !x][form]).collect(),
            )
        })
    })
}

fn value(world: usize, variable: usize) -> i32 {
    (world / 3usize.pow(variable as u32) % 3) as i32 + 1
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn forward_backward_and_naive_chaining_agree(
        rules in rules(),
        answers in prop::collection::vec(prop::option::weighted(0.85, any::<bool>()), QUESTIONS),
    ) {
        let (text, expected) = (file(&rules), naive(&rules, &answers));
        let forward = &mut parse(&text);
        for (ask, answer) in answers.iter().enumerate() {
            forward.answer(&name(ask), answer.map(Into::into)).unwrap();
        }
        for (goal, &expected) in expected.iter().enumerate().skip(QUESTIONS) {
            let (backward, mut asked) = (&mut parse(&text), Vec::new());
            while let Some(question) = backward.next_question(&name(goal)).unwrap() {
                prop_assert!(!asked.contains(&question.name));
                let answer = answers[question.name[1..].parse::<usize>().unwrap()];
                backward.answer(&question.name, answer.map(Into::into)).unwrap();
                asked.push(question.name);
            }
            prop_assert_eq!((certainty(forward, goal), certainty(backward, goal)), (expected, expected), "{}\n{}", name(goal), text);
        }
    }

    #[test]
    fn neither_order_nor_adding_facts_one_by_one_changes_anything(
        shuffled in Just(GRAPH.to_vec()).prop_shuffle(),
        edges in prop::collection::btree_map((0..6, 0..6), prop::sample::select(vec![1.0, 1.0, 0.5]), 1..10),
    ) {
        let edges: Vec<_> = edges.iter().map(|((a, b), cf)| format!("edge({a}, {b}) cf {cf}")).collect();
        for count in [2, 7] {
            let at_once = all_facts(&mut parse(&format!("{}\n{}", GRAPH[..count].join("\n"), edges.join("\n"))));
            let rules: Vec<_> = shuffled.iter().copied().filter(|rule| GRAPH[..count].contains(rule)).collect();
            let growing = &mut parse(&rules.join("\n"));
            for edge in edges.iter().rev() {
                growing.set(edge).and_then(|()| growing.conclude()).unwrap();
            }
            prop_assert_eq!(all_facts(growing).unwrap(), at_once.unwrap());
        }
    }

    #[test]
    fn puzzles_agree_with_brute_force(clues in prop::collection::vec(clue(), 1..5), all_different: bool) {
        let lines: String = clues.iter().enumerate().map(|(label, (text, _))| format!("  clue {label}: {text}\n")).collect();
        let text = format!("puzzle p:\n  choose v0, v1, v2 from 1..3{}\n{lines}", if all_different { " all different" } else { "" });
        let solution = parse(&text).solve_puzzle("p", &[]).unwrap();
        let worlds = |labels: &[String]| -> Vec<usize> {
            let is_allowed = |world| !all_different || (0..3).map(|own| value(world, own)).product::<i32>() == 6;
            (0..27).filter(|&world| is_allowed(world) && labels.iter().all(|label| clues[label.parse::<usize>().unwrap()].1[world])).collect()
        };
        let is_minimal = |labels: &[String], shows: &dyn Fn(Vec<usize>) -> bool| {
            shows(worlds(labels)) && (0..labels.len()).all(|spared| !shows(worlds(&[&labels[..spared], &labels[spared + 1..]].concat())))
        };
        let all = worlds(&(0..clues.len()).map(|label| label.to_string()).collect::<Vec<_>>());
        prop_assert_eq!(solution.is_possible, !all.is_empty());
        if all.is_empty() {
            prop_assert!(is_minimal(&solution.conflict, &|left| left.is_empty()));
            return Ok(());
        }
        let mut found: BTreeMap<_, _> = solution.open.iter().cloned().collect();
        for forced in &solution.forced {
            let variable = forced.name[1..].parse().unwrap();
            let is_forced = |left: Vec<usize>| left.iter().all(|&world| value(world, variable) == value(all[0], variable));
            prop_assert!(is_minimal(&forced.clues, &is_forced));
            found.insert(forced.name.clone(), vec![forced.value.clone()]);
        }
        for variable in 0..3 {
            let possible = (1..=3).filter(|&own| all.iter().any(|&world| value(world, variable) == own));
            prop_assert_eq!(&found[&format!("v{variable}")], &possible.map(|own| f64::from(own).into()).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_damaged_example_never_panics(
        name in prop::sample::select(vec!["adventure", "birds", "carroll", "character", "exchange", "probability", "river", "train"]),
        changes in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..3),
    ) {
        let clean = example(name).text();
        let lines = clean.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        let mut words: Vec<&str> = lines.flat_map(|line| line.split_inclusive([' ', '\n', '(', ','])).collect();
        for [to, from] in changes {
            let place = to.index(words.len());
            words[place] = *from.get(&words);
        }
        let Ok(mut knowledge) = Knowledge::parse(&words.concat()) else { return Ok(()) };
        let mut errors = knowledge.warnings();
        errors.extend(knowledge.expectations().err());
        errors.extend(knowledge.best_question().err());
        errors.extend(knowledge.net(true).err());
        errors.extend(knowledge.audit(0).failure.map(|(error, _)| error));
        for (name, is_plan) in knowledge.problems() {
            errors.extend(match is_plan {
                true => knowledge.solve_plan(&name, igrok_reason::plan::Method::Divide, &[]).err(),
                false => knowledge.solve_puzzle(&name, &[]).err(),
            });
        }
        prop_assert!(errors.iter().all(|error| !error.message().is_empty()));
    }
}
