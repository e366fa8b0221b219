use igrok_reason::{Basis, Reply};

use crate::*;

const FAMILY: &str = r#"
parent(ann, bob)
parent(bob, cid)
election cf 0.7
if parent(?a, ?b) then ancestor(?a, ?b)
if ancestor(?a, ?b) and parent(?b, ?c) then ancestor(?a, ?c)

ask dollar "Is the dollar rising or falling?" from rises, falls
ask savings "How much have you saved?" number
if dollar = falls then rates = rise cf 0.9
if rates = rise then stocks = fall cf 0.8
if stocks = fall and savings > 1000 and not insured then advice = sell

expect ancestor(ann, cid)
"#;

#[test]
fn conclusions_follow_the_stored_facts_as_they_change() {
    let family = &mut parse(FAMILY);
    assert_eq!(query(family, "ancestor(ann, ?x)"), ["ancestor(ann, bob)", "ancestor(ann, cid)"]);
    assert_eq!(query(family, "election"), ["election cf 0.7"]);
    family.set("parent(cid, dan)").unwrap();
    assert_eq!(family.count(Some("ancestor(?a, ?b)")).unwrap(), 6);
    assert_eq!(family.forget("parent(bob, ?x)").unwrap(), 1);
    assert_eq!(query(family, "ancestor(?a, ?b)"), ["ancestor(ann, bob)", "ancestor(cid, dan)"]);
}

#[test]
fn certainty_is_the_least_of_the_conditions_and_the_greatest_of_the_proofs() {
    let rules = "a cf 0.5\nb cf 0.8\nif a and b then c cf 0.8\nif b then c cf 0.25\nif c then d cf 0.4\n";
    assert_eq!(all_facts(&mut parse(rules)).unwrap(), ["a cf 0.5", "b cf 0.8", "c cf 0.4"]);
    assert_eq!(query(&mut parse(&format!("threshold 0.1\n{rules}")), "d"), ["d cf 0.16"]);
    assert_eq!(query(&mut parse(&format!("evidence c\n{rules}")), "c"), ["c cf 0.52"]);
}

#[test]
fn an_attribute_ranks_its_values_and_two_certain_ones_clash() {
    assert_eq!(query(&mut parse("x = a cf 0.4\nx = b cf 0.9"), "x"), ["x = b cf 0.9", "x = a cf 0.4"]);
    let error = refusal("wet\nif wet then sky = grey\nsky = blue");
    assert_says(&error, &["sky", "grey", "blue"]);
    assert_eq!(error.proofs().len(), 2);
}

#[test]
fn russian_keywords_and_names() {
    let rules = &mut parse(
        r#"language ru
спросить доллар "Курс доллара?" из растёт, падает
если доллар = падает то ставка = растёт уверенность 0.9
если ставка = растёт то биржа = падает
"#,
    );
    assert_eq!(rules.next_question("биржа").unwrap().unwrap().text, "Курс доллара?");
    rules.set("Доллар = падает").unwrap();
    assert_eq!(query(rules, "биржа"), ["биржа = падает cf 0.9"]);
}

#[test]
fn only_what_the_goal_depends_on_is_asked() {
    let family = &mut parse(FAMILY);
    assert!(family.next_question("ancestor(ann, ?x)").unwrap().is_none());
    let first = family.next_question("advice").unwrap().unwrap();
    assert_eq!(first.reply, Reply::OneOf(vec!["rises".into(), "falls".into()]));
    assert_eq!(first.why.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [10, 11, 12]);
    family.answer("dollar", Some("rises".into())).unwrap();
    assert!(family.next_question("advice").unwrap().is_none());
    family.answer("dollar", Some("falls".into())).unwrap();
    assert_eq!(family.next_question("advice").unwrap().unwrap().reply, Reply::Number);
    family.answer("savings", Some(5000.0.into())).unwrap();
    assert_eq!(query(family, "advice"), ["advice = sell cf 0.72"]);
}

#[test]
fn not_waits_for_an_answer_and_an_unknown_is_asked_once() {
    let rules = &mut parse("ask armed \"Armed?\"\nif not armed then safe");
    assert!(query(rules, "safe").is_empty());
    rules.answer("armed", None).unwrap();
    assert!(query(rules, "safe").is_empty() && rules.next_question("safe").unwrap().is_none());
    rules.answer("armed", Some(false.into())).unwrap();
    assert_eq!(query(rules, "safe"), ["safe"]);
}

#[test]
fn stuck_forward_chaining_asks_what_most_rules_wait_for() {
    let rules = &mut parse("ask a \"A?\"\nask b \"B?\"\nif a then x\nif b then y\nif b then z");
    assert_eq!(rules.best_question().unwrap().unwrap().name, "b");
}

#[test]
fn a_proof_rests_on_stated_facts_and_earlier_steps() {
    let proof = parse(FAMILY).why("ancestor(ann, cid)", 5).unwrap().remove(0);
    let basis = |fact: &str| &proof.steps.iter().find(|step| step.fact.to_string() == fact).unwrap().basis;
    assert_eq!(proof.steps.len(), 4);
    assert_eq!(
        (basis("parent(ann, bob)"), basis("parent(bob, cid)")),
        (&Basis::Stated(2), &Basis::Stated(3))
    );
    assert_eq!(proof.steps[3].rules[0].0, 6);
    assert!(proof.steps.iter().enumerate().all(|(place, step)| step.from.iter().all(|&from| from < place)));
}

#[test]
fn why_not_names_the_condition_that_stopped_the_rule() {
    let family = &mut parse(FAMILY);
    family.set("dollar = falls").unwrap();
    assert!(family.why_not("advice = sell").unwrap()[0].is_unanswered);
    family.set("savings = 10").unwrap();
    let obstacle = family.why_not("advice = sell").unwrap().remove(0);
    assert_eq!((obstacle.line, obstacle.condition.as_deref()), (12, Some("savings > 1000")));
}

#[test]
fn an_or_that_is_met_asks_no_more_whatever_is_uncertain() {
    let text = "ask a \"A?\"\nask b \"B?\"\nask d \"D?\"\nc cf 0.9\nif c and (a or b) and d then g";
    for (answers, next) in [
        (&["a"][..], Some("d")),
        (&["a", "b"], Some("d")),
        (&["a", "d"], None),
        (&["a cf 0.5", "d"], Some("b")),
    ] {
        let rules = &mut parse(text);
        answers.iter().for_each(|answer| rules.set(answer).unwrap());
        assert_eq!(
            rules.next_question("g").unwrap().map(|question| question.name).as_deref(),
            next,
            "{answers:?}"
        );
    }
}

#[test]
fn why_not_does_not_go_round_in_circles() {
    let obstacles = parse("if hen then egg\nif egg then hen").why_not("egg").unwrap();
    assert_eq!((obstacles[0].behind.len(), obstacles[0].behind[0].behind.len()), (1, 0));
}

#[test]
fn rounding_does_not_spoil_short_numbers() {
    let sums = &mut parse("if 1/3*3 = 1 and 1/7 + 6/7 = 1 and 1000000000.01 > 1000000000 then fine");
    assert_eq!(query(sums, "fine"), ["fine"]);
}

#[test]
fn a_rule_that_fired_is_no_obstacle() {
    assert_eq!(parse("ill\nif ill then fit = no").why_not("fit").unwrap(), []);
    assert_eq!(parse("ill\nif ill then tired").why_not("tired and old").unwrap(), []);
    assert_eq!(parse("ill\nif ill then tired cf 0.1").why_not("tired").unwrap()[0].condition, None);
}
