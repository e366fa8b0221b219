use crate::*;

const GUARD: [&str; 4] = [
    "action = patrol priority 0",
    "if hungry then action = eat priority 1",
    "if hurt then action = flee priority 10",
    "if enemy then action = fight priority 5",
];

#[test]
fn the_highest_priority_decides_in_any_order() {
    for turn in 0..GUARD.len() {
        let mut rules = GUARD;
        rules.rotate_left(turn);
        let guard = &mut parse(&rules.join("\n"));
        assert_eq!(query(guard, "action"), ["action = patrol"]);
        for (fact, action) in [("enemy", "fight"), ("hungry", "fight"), ("hurt", "flee")] {
            guard.set(fact).unwrap();
            assert_eq!(query(guard, "action"), [format!("action = {action}")]);
        }
        let obstacle = guard.why_not("action = eat").unwrap().remove(0);
        assert_eq!((obstacle.is_outranked, obstacle.condition.as_deref()), (true, Some(GUARD[2])));
    }
}

#[test]
fn each_owner_has_its_own_choice_and_a_tie_is_a_contradiction() {
    let text = "orc(a)\norc(b)\nhurt(b)\nif orc(?x) then does(?x) = fight\nif hurt(?x) then does(?x) = flee priority 1";
    assert_eq!(query(&mut parse(text), "does(?x)"), ["does(a) = fight", "does(b) = flee"]);
    assert_says(&refusal(&format!("{text}\nif hurt(?x) then does(?x) = heal priority 1")), &["flee", "heal"]);
    assert_says(&refusal("if a = x then a = y priority 1\na = x priority 0"), &["priority", "cycle"]);
}

#[test]
fn a_consultation_stops_once_no_higher_rule_is_open() {
    let asks = "ask hungry \"?\"\nask hurt \"?\"\nask enemy \"?\"\n";
    let guard = &mut parse(&(asks.to_owned() + &GUARD.join("\n")));
    for (name, answer) in [("hurt", false), ("enemy", true)] {
        assert_eq!(guard.next_question("action").unwrap().unwrap().name, name);
        guard.answer(name, Some(answer.into())).unwrap();
    }
    assert_eq!(guard.next_question("action").unwrap(), None);
    assert_eq!(query(guard, "action"), ["action = fight"]);
}

#[test]
fn a_fallback_below_the_default_gives_way_and_a_tie_is_told_the_default() {
    let text = "ask rain \"?\"\nif rain then advice = umbrella\nadvice = cap priority";
    let (tie, _) = parse(&format!("{text} 0")).audit(0).failure.unwrap();
    assert_says(&tie.fix().unwrap(), &["different priorities", "none has 0"]);
    for (answer, advice) in [(Some(true), "umbrella"), (Some(false), "cap"), (None, "cap")] {
        let adviser = &mut parse(&format!("{text} -1"));
        assert_eq!(adviser.next_question("advice").unwrap().unwrap().name, "rain");
        adviser.answer("rain", answer.map(Into::into)).unwrap();
        assert_eq!(query(adviser, "advice"), [format!("advice = {advice}")]);
    }
}
