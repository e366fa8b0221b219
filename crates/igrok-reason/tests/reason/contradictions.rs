use crate::*;

const TOWN: &str = "
guard(ann)\nguard(bob)\nhurt(bob)\ngold = 5
if guard(?x) then mood(?x) = calm
if hurt(?x) then mood(?x) = angry
if mood(?x) = angry then shouts(?x)
if guard(?x) and not shouts(?x) then quiet(?x)
if gold > 3 then rich
ask thirsty \"Thirsty?\"
if rich and thirsty then drinks
on pay(?sum): gold = gold - ?sum
on hit(?x): hurt(?x)
on calm_down(?x): if shouts(?x) then scolded(?x)
never: gold < 0
";

#[test]
fn only_what_depends_on_a_contradiction_fails() {
    let town = &mut parse(TOWN);
    assert_says(&town.conclude().unwrap_err(), &["mood(bob)"]);
    for (condition, fact) in [
        ("rich", "rich"),
        ("mood(ann)", "mood(ann) = calm"),
        ("quiet(ann)", "quiet(ann)"),
        ("hurt(?x)", "hurt(bob)"),
    ] {
        assert_eq!(query(town, condition), [fact]);
        assert_eq!(town.why(condition, 1).unwrap().len(), 1);
    }
    assert_eq!(town.next_question("drinks").unwrap().unwrap().name, "thirsty");
    for condition in ["mood(bob)", "mood(bob) = calm", "mood(?x)", "shouts(bob)", "quiet(bob)"] {
        assert_eq!(town.query(condition).unwrap_err().proofs().len(), 2, "{condition}");
    }
    assert!(town.facts().is_err());
    town.forget("hurt(bob)").unwrap();
    assert_eq!(query(town, "quiet(bob)"), ["quiet(bob)"]);
}

#[test]
fn a_call_is_refused_only_for_a_contradiction_that_it_makes_or_reads() {
    let town = &mut parse(TOWN);
    town.call_text("pay(2)").unwrap();
    assert_says(&town.call_text("pay(9)").unwrap_err(), &["never"]);
    assert_says(&town.call_text("hit(ann)").unwrap_err(), &["mood(ann)"]);
    assert_says(&town.call_text("calm_down(bob)").unwrap_err(), &["mood(bob)"]);
    assert_eq!(query(town, "gold or hurt(?x)"), ["hurt(bob)"]);
    assert_eq!(query(town, "gold"), ["gold = 3"]);
}

#[test]
fn a_broken_never_touches_all_that_break_it() {
    let text = "hp(a) = -1\nhp(b) = 2\nhp(c) = -3\nnever: hp(?x) < 0\nif hp(?x) > 0 then alive(?x)";
    let rules = &mut parse(text);
    assert_eq!(query(rules, "alive(b)"), ["alive(b)"]);
    ["alive(a)", "alive(c)"].iter().for_each(|own| assert_says(&rules.query(own).unwrap_err(), &["never"]));
}

#[test]
fn a_puzzle_is_solved_unless_it_reads_a_contradiction() {
    let town = &mut parse(&format!("{TOWN}puzzle p:\n  choose a\n  clue: if rich then a"));
    assert_eq!(town.solve_puzzle("p", &[]).unwrap().forced.len(), 1);
    assert_says(&town.solve_puzzle("p", &["shouts(bob)"]).unwrap_err(), &["mood(bob)"]);
}
