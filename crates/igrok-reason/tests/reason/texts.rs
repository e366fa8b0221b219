use crate::*;

#[track_caller]
fn said(knowledge: &mut Knowledge) -> igrok_reason::Value {
    knowledge.query("line").unwrap().remove(0).value
}

#[test]
fn a_text_keeps_its_case_and_takes_values() {
    let text = "gold = 7\nguest(Ann)\nif guest(?who) then line = text \"GOLD,  {?who}? You owe {gold * 2}. # \\{ok\\}\"";
    assert_eq!(said(&mut parse(text)), "GOLD,  Ann? You owe 14. # {ok}".into());
    assert_eq!(said(&mut parse("hello\nline = text \"Hello\"")), "Hello".into());
    assert_eq!(said(&mut parse("язык ru\nсыт\nline = текст «Сыт: {сыт}»")), "Сыт: да".into());
    let same = "a = text \"Yes\"\nif a = text \"Yes\" then same\nif a = text \"yes\" or a then other";
    assert_eq!(all_facts(&mut parse(same)).unwrap(), ["a = text \"Yes\"", "same"]);
}

#[test]
fn any_text_from_the_host_survives_a_method_and_a_save() {
    const FILE: &str = "input name text\non greet(): line = text \"{name}!\"";
    for name in ["Name", "yes", "", " a  \"b\" \\ {c} # [d]\r\n«e»"] {
        let played = &mut parse(FILE);
        played.set_value("name", &[], name.into()).unwrap();
        played.call("greet", &[]).unwrap();
        for saved in [played.save(), played.save_changes()] {
            let later = &mut parse(FILE);
            later.load(&saved).unwrap();
            assert_eq!(said(later), format!("{name}!").as_str().into());
        }
    }
}

#[test]
fn a_bad_text_is_refused_at_its_place() {
    for (text, column, part) in [
        ("a = text \"x {b\"", 13, "never closed"),
        ("a = text \"x {b c}\"", 16, "`}`"),
        ("a = text \"x {}\"", 14, "needed"),
        ("a = text \"\\q\"", 11, "backslash"),
        ("a = text \"{?who}\"", 12, "?who"),
    ] {
        let error = refusal(text);
        assert_says(&error, &[part]);
        assert_eq!(error.place(), Some((1, column)), "{error}");
    }
    assert_says(&refusal("p(a)\nif p(?x) then p(text \"{?x}!\")"), &["cycle"]);
    let doubling: String = (1..40).map(|n| format!("t{n} = text \"{{t{0}}}{{t{0}}}\"\n", n - 1)).collect();
    assert_says(&refusal(&format!("t0 = a\n{doubling}")), &["10000 bytes"]);
}

#[test]
fn an_audit_counts_the_values_that_are_worked_out() {
    let text = "ask days \"?\" number\nask ill \"?\"\ntwice = days * 2\n\
                if ill then advice = bed\n\
                if not ill and days > 0 then advice = text \"Solve {days * 5} sums.\"\n\
                if not ill and days <= 0 then advice = days - 1";
    let verdicts = parse(text).audit(0).verdicts;
    let texts: Vec<_> = verdicts.iter().map(|verdict| verdict.fact.to_string()).collect();
    assert_eq!(texts, ["advice = bed", "advice = text \"Solve … sums.\"", "advice = text \"…\""]);
    assert!(verdicts.iter().all(|verdict| verdict.is_reachable == Some(true)));
    assert!((verdicts.iter().map(|verdict| verdict.share).sum::<f64>() - 1.0).abs() < 1e-9);
}
