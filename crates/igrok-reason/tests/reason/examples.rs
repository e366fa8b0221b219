use crate::*;

#[test]
fn every_example_meets_its_expectations_without_a_warning() {
    let folders = ["", "/ru"].map(|own| format!("{}/examples{own}", env!("CARGO_MANIFEST_DIR")));
    let paths = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|own| own == "rules")).collect();
    assert!(paths.len() >= 22);
    for path in paths {
        let knowledge = &mut parse(&std::fs::read_to_string(&path).unwrap());
        let expectations = knowledge.expectations().unwrap();
        assert!(!expectations.is_empty(), "{path:?}");
        assert!(expectations.iter().all(|own| own.failure.is_none()), "{path:?}: {expectations:?}");
        assert_eq!(knowledge.warnings(), [], "{path:?}");
        let audit = knowledge.audit(0);
        assert_eq!(audit.failures, 0, "{path:?}");
        assert!(audit.verdicts.iter().all(|verdict| verdict.is_reachable == Some(true)), "{path:?}");
    }
}

#[test]
fn a_wrong_expectation_fails() {
    let texts = [
        "a cf 0.5\nexpect a cf 0.6",
        "a\nexpect not a",
        "puzzle p:\n  choose a, b\n  clue: a or b\n  expect a",
        "plan p:\n  state lit\n  action light: if not lit then lit\n  goal: lit\n  expect 2 steps",
    ];
    for text in texts {
        assert!(parse(text).expectations().unwrap()[0].failure.is_some(), "{text}");
    }
}

#[test]
fn line_ends_marks_tabs_and_quotes_do_not_matter() {
    let clean = include_str!("../../examples/character.rules");
    let answered = |text: &str| all_facts(&mut parse(&format!("{text}\nfights\nhides\nloot = map\nleads")));
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        format!("\u{feff}{clean}"),
        clean.replace(" \"", " “").replace("?\"", "?”"),
        clean.replace(" then", "\u{a0}THEN"),
        clean.replace(" then", "\n\tthen"),
    ];
    saved.iter().for_each(|text| assert_eq!(answered(text).unwrap(), answered(clean).unwrap(), "{text}"));
}

#[test]
fn every_example_is_in_russian_too() {
    assert_eq!(igrok_reason::EXAMPLES.len(), igrok_reason::RUSSIAN_EXAMPLES.len());
    for ((name, english), (own, russian)) in igrok_reason::EXAMPLES.iter().zip(igrok_reason::RUSSIAN_EXAMPLES)
    {
        let shape = |text| {
            let knowledge = &mut parse(text);
            (knowledge.questions().len(), knowledge.problems().len(), knowledge.expectations().unwrap().len())
        };
        assert_eq!((name, shape(english)), (own, shape(russian)));
        assert!(russian.contains("язык ru"), "{name}");
    }
}

#[test]
fn the_likeliest_goal_comes_first() {
    for (name, goal) in [("hiring", "offer"), ("exchange", "advice"), ("character", "type")] {
        assert_eq!(example(name).goals()[0], goal);
    }
    let text = "ask fish \"Fish?\"\nif light then [best wine] = white\nif fish then light\nif fish then smell(hands)";
    assert_eq!(parse(text).goals(), ["[best wine]", "smell(?a)", "light"]);
}

#[test]
fn the_later_keywords_are_still_names() {
    let text = "Input\ninclude(a)\nforget = Sum\ntext is Priority\ninput is min\ntell cf 0.5\nsum(b) = 2\nmin(b, c) = 1\n\
                count(b) = 3\nprice = 1\n  priority = 2\nask text \"C:\\\"\nif input and forget = sum then priority(text)\n\
                if sum(b) > min(b, c) then said = \"{Hello}  World\"\nif said = [{hello} world] then same";
    assert_eq!(
        all_facts(&mut parse(&text.replace("priority(text)", "priority(\"text\")"))).unwrap(),
        [
            "Input",
            "Priority = 2",
            "Priority(text)",
            "Sum(b) = 2",
            "count(b) = 3",
            "forget = Sum",
            "include(a)",
            "Input is min",
            "text is Priority",
            "min(b, c) = 1",
            "price = 1",
            "said = [{Hello} World]",
            "same",
            "tell cf 0.5"
        ]
    );
    let russian =
        "язык ru\nВход\nсумма(а) = 2\nтекст = приоритет\nесли вход и сумма(а) > 1 то забыть и включить";
    assert_eq!(parse(russian).count(None).unwrap(), 5);
}
