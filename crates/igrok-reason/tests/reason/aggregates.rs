use crate::*;

const BAGS: &str = "
person(ann)\nperson(bob)\nperson(cid)
has(ann, axe)\nhas(ann, saw)\nhas(ann, rope)\nhas(bob, rope)
weight(axe) = 3\nweight(saw) = 3\nweight(rope) = 0.5
";

#[track_caller]
fn check(rules: &str, condition: &str, expected: &[&str]) {
    assert_eq!(query(&mut parse(&format!("{BAGS}{rules}")), condition), expected);
}

#[test]
fn matches_are_counted_and_added_up_for_each_value_of_the_rules_variables() {
    check(
        "if person(?p) then n(?p) = count(?x: has(?p, ?x))",
        "n(?p)",
        &["n(ann) = 3", "n(bob) = 1", "n(cid) = 0"],
    );
    check(
        "if person(?p) then w(?p) = sum(?x.weight: has(?p, ?x))",
        "w(?p)",
        &["w(ann) = 6.5", "w(bob) = 0.5", "w(cid) = 0"],
    );
    check("if person(?p) then m(?p) = max(?x.weight: has(?p, ?x))", "m(?p)", &["m(ann) = 3", "m(bob) = 0.5"]);
    check("if count(?x: has(?p, ?x)) = 1 and person(?p) then light(?p)", "light(?p)", &["light(bob)"]);
    check("if weight(?x) = min(?w: weight(?y) = ?w) then lightest(?x)", "lightest(?x)", &["lightest(rope)"]);
}

#[test]
fn a_match_counts_once() {
    check("n = count(?x: has(?p, ?x))", "n", &["n = 3"]);
    check("n = sum(?x.weight: has(ann, ?x) or has(bob, ?x))", "n", &["n = 6.5"]);
    check("n = count(?x: has(ann, ?x)) + count(?x: person(?x))", "n", &["n = 6"]);
}

#[test]
fn aggregates_nest_and_may_be_denied() {
    check("n = max(count(?x: has(?p, ?x)): person(?p))", "n", &["n = 3"]);
    check("n = count(?p: person(?p) and not has(?p, rope))", "n", &["n = 1"]);
    check("if person(?p) and not count(?x: has(?p, ?x)) > 0 then bare(?p)", "bare(?p)", &["bare(cid)"]);
}

#[test]
fn a_count_waits_for_the_rules_and_follows_the_stored_facts() {
    let bags = &mut parse(&format!("{BAGS}n = count(?x: heavy(?x))\nif weight(?x) > 1 then heavy(?x)"));
    assert_eq!(query(bags, "n"), ["n = 2"]);
    bags.set("weight(anvil) = 40").unwrap();
    assert_eq!(query(bags, "n"), ["n = 3"]);
    let proof = bags.why("n", 1).unwrap().remove(0);
    assert_eq!((proof.steps.len(), proof.steps[6].from.len()), (7, 3));
    assert_eq!(bags.count(Some("person(?p) and count(?x: has(?p, ?x)) > 0")).unwrap(), 2);
}

#[test]
fn a_count_asks_all_that_it_depends_on() {
    let text = "ask a \"A?\"\nask b \"B?\"\nif a then sign(x)\nif b then sign(y)\nif count(?s: sign(?s)) < 2 then well";
    let rules = &mut parse(text);
    for name in ["a", "b"] {
        assert_eq!(rules.next_question("well").unwrap().unwrap().name, name);
        rules.set(name).unwrap();
    }
    assert!(query(rules, "well").is_empty());
}

#[test]
fn a_bad_aggregate_is_refused() {
    assert_says(
        &refusal("p(a)\nif count(?x: p(?x)) < 3 then p(b)\nif p(?x) then p(c)\nif q(?x) then p(?x)"),
        &["count", "cycle"],
    );
    assert_says(&refusal("p(a)\nn = sum(?x: p(?x))"), &["arithmetic on a name"]);
    assert_says(&refusal("p(a)\nn = count(?y: p(?x))"), &["nothing gives ?y"]);
    assert_says(&refusal("if count(?x: has(?p, ?x)) > 1 then rich(?p)"), &["nothing gives ?p"]);
}
