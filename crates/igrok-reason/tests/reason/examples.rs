use crate::*;

#[test]
fn every_example_meets_its_expectations_without_a_warning() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|own| own == "rules")).collect();
    assert!(paths.len() >= 10);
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
