use crate::*;

#[test]
fn a_chain_100000_deep_is_run_asked_and_proved() {
    let rules: String = (1..=100_000).rev().map(|n| format!("if f{} then f{n}\n", n - 1)).collect();
    let chain = &mut parse(&format!("ask f0 \"Start?\"\n{rules}"));
    assert_eq!(chain.next_question("f100000").unwrap().unwrap().name, "f0");
    assert_eq!(chain.why_not("f100000").unwrap().len(), 1);
    chain.set("f0").unwrap();
    assert_eq!(chain.why("f100000", 1).unwrap()[0].steps.len(), 100_001);
}

#[test]
fn cycles_end() {
    let ring: String = (0..20_000).map(|n| format!("if f{n} then f{}\n", (n + 1) % 20_000)).collect();
    let idle = &mut parse(&format!("{ring}ask q \"Q?\"\nif q then f7"));
    assert_eq!((idle.count(None).unwrap(), idle.next_question("f3").unwrap().unwrap().name), (0, "q".into()));
    assert_eq!(parse(&format!("{ring}f5 cf 0.9")).count(None).unwrap(), 20_000);
    assert!(refusal(&format!("{ring}if not f3 then f9")).to_string().len() < 1_000);
}

#[test]
fn deep_nesting_is_refused() {
    let texts = [
        format!("if {}a{} then b", "(".repeat(100_000), ")".repeat(100_000)),
        format!("if {}a then b", "not ".repeat(100_000)),
        format!("x = {}1", "1 + ".repeat(100_000)),
        format!("x = {}1", "-".repeat(100_000)),
        format!("x = a{}", ".b".repeat(100_000)),
        format!("x = {}a{}", "f(".repeat(100_000), ")".repeat(100_000)),
        format!("puzzle p:\n  choose a\n  clue: {}a", "if a then ".repeat(100_000)),
    ];
    texts.iter().for_each(|text| assert_says(&refusal(text), &["100"]));
}

#[test]
fn sizes_past_a_limit_are_refused() {
    let choices: Vec<String> = (0..40).map(|n| format!("(a{n} or b{n})")).collect();
    assert_says(&refusal(&format!("if {} then c", choices.join(" and "))), &["4096"]);
    let huge = Knowledge::parse("puzzle p:\n  choose x from 1..1000000000");
    assert_says(&huge.and_then(|mut own| own.solve_puzzle("p", &[])).unwrap_err(), &["10000"]);
}

#[test]
fn a_slot_is_inherited_down_a_long_chain() {
    let frames: String = (1..=500).map(|n| format!("frame f{n} is f{}\n", n - 1)).collect();
    assert_eq!(query(&mut parse(&format!("frame f0: p = 1\n{frames}")), "f500.p"), ["p(f500) = 1"]);
}

#[test]
fn a_method_with_too_many_changes_is_refused() {
    let facts: String = (0..101).map(|n| format!("n(x{n})\n")).collect();
    let cube = &mut parse(&format!("{facts}on fill(): if n(?a) and n(?b) and n(?c) then t(?a, ?b, ?c)"));
    assert_says(&cube.call_text("fill()").unwrap_err(), &["limit of 1000000"]);
}

#[test]
fn a_number_is_one_value_however_the_numbers_before_it_were_kept() {
    let facts: String = (0..5_000).map(|n| format!("n({})\n", 40 * n)).collect();
    let text = format!(
        "far(100000, a, b, c)\n{facts}if far(?x, a, ?y, c) and n(?x) and n(?x + 40) then met(?x, ?y)"
    );
    assert_eq!(query(&mut parse(&text), "met(?x, ?y)"), ["met(100000, b)"]);
}
