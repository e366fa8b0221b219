use std::panic::{RefUnwindSafe, UnwindSafe};

use igrok::ToPhrase;
use igrok::explain::Language;

use crate::*;

#[test]
fn an_error_has_its_place_and_its_cause() {
    let cases: &[(&str, (usize, usize), &[&str])] = &[
        ("a\nif a than b", (2, 6), &["then"]),
        ("if a then likes(?x)", (1, 17), &["?x"]),
        ("if not p(?x) then q", (1, 10), &["?x"]),
        ("a cf 1.5", (1, 6), &["0", "1"]),
        ("ask a \"Is it", (1, 7), &["\""]),
        ("ask d \"D?\" from rises, falls\nd = fals", (2, 1), &["did you mean `falls`"]),
        ("x = 0\nif x = 0 then y = 1 / x", (2, 19), &["zero"]),
        ("ёж(а, б", (1, 8), &[")"]),
        ("if t > 37,5 then ill", (1, 10), &["with a point"]),
        ("if a, then b", (1, 5), &["remove the comma"]),
        ("ask best wine \"Which?\"", (1, 10), &["[brackets]"]),
    ];
    for (text, place, parts) in cases {
        let error = refusal(text);
        assert_says(&error, parts);
        assert_eq!(error.place(), Some(*place), "{error}");
    }
}

#[test]
fn a_cycle_through_not_or_arithmetic_is_printed() {
    assert_says(&refusal("if not egg then hen\nif hen then egg"), &["hen", "egg", "not"]);
    assert_says(&refusal("n(0)\nif n(?x) then n(?x + 1)"), &["arithmetic"]);
}

#[test]
fn likely_slips_are_warned_of() {
    let warnings = parse("raining\nif rainning then wet").warnings();
    assert_eq!((warnings[0].place(), warnings[0].fix()), (Some((2, 4)), Some("did you mean `raining`?")));
    assert_says(&parse("raining").query("rainning").unwrap_err(), &["did you mean `raining`?"]);
}

#[test]
fn a_word_that_was_meant_as_a_number_is_warned_of() {
    let text = "gold = 5\nprice = 5\nif gold != price then differ";
    assert_eq!(parse(text).warnings()[0].fix(), Some("write `price + 0`"));
    assert!(query(&mut parse(&text.replace("!= price", "!= price + 0")), "differ").is_empty());
}

#[test]
fn an_error_is_worded_in_each_language() {
    let cases = [
        (
            "a\nif a than b",
            [
                "line 2, column 6: `then` is needed here, but there is `than`; did you mean `then`?",
                "строка 2, столбец 6: здесь нужно `then`, а стоит `than`; может быть, `then`?",
                "2-жол, 6-баған: мұнда `then` керек, бірақ `than` тұр; мүмкін, `then` болар?",
            ],
        ),
        (
            "x = 0\nif x = 0 then y = 1 / x",
            [
                "line 2, column 19: division by zero in the rule `if x = 0 then y = 1 / x`",
                "строка 2, столбец 19: деление на ноль в правиле `if x = 0 then y = 1 / x`",
                "2-жол, 19-баған: `if x = 0 then y = 1 / x` ережесінде: нөлге бөлуге болмайды",
            ],
        ),
    ];
    for (text, wordings) in cases {
        let error = refusal(text);
        let languages = [Language::English, Language::Russian, Language::Kazakh];
        assert_eq!(languages.map(|language| error.to_phrase().say(language)), wordings);
        assert_eq!(error.to_string(), wordings[0]);
    }
    let cycle = refusal("язык ru\nесли не яйцо то курица\nесли курица то яйцо").message_phrase();
    assert_says(&cycle.say(Language::Russian), &["в цикле не может быть `не`, а здесь", "курица → яйцо"]);
    assert_says(&cycle.say(Language::Kazakh), &["циклде `not` болмауы керек"]);
}

#[test]
fn a_count_takes_its_plural_form() {
    for (args, english, russian) in [
        ("a", "1 argument", "1 аргумент"),
        ("a, b", "2 arguments", "2 аргумента"),
        ("a, b, c, d, e", "5 arguments", "5 аргументов"),
    ] {
        let warnings = parse(&format!("p({args})\nif p then q")).warnings();
        assert_eq!(warnings[0].fix().unwrap(), format!("elsewhere it has {english}"));
        let fix = warnings[0].fix_phrase().unwrap();
        assert_eq!(fix.say(Language::Russian), format!("в других местах у этого имени {russian}"));
    }
}

#[test]
fn a_failed_expectation_is_worded_in_each_language() {
    let expectations = parse("a cf 0.5\nexpect a cf 0.9").expectations().unwrap();
    assert_eq!(expectations[0].failure.as_deref(), Some("its certainty is 0.5"));
    let failure = expectations[0].failure_phrase().unwrap();
    assert_eq!(failure.say(Language::Russian), "уверенность равна 0.5");
    assert_eq!(failure.say(Language::Kazakh), "оның сенімділігі — 0.5");
}

#[test]
fn an_error_is_a_plain_value() {
    fn shared<T: Send + Sync + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let (read, unread) = (shared(refusal("a cf 2")), refusal("a cf 2"));
    assert_eq!(read.message(), "a certainty is a number from 0 to 1");
    assert_eq!(read, unread);
    assert_ne!(read, refusal("a cf b"));
    shared(parse("a\nexpect a").expectations().unwrap());
}

#[test]
fn the_keyword_that_was_meant_is_suggested_in_the_files_language() {
    let russian = [
        ("еслы а то б", "если"),
        ("если а тогда б", "то"),
        ("если а ии б то в", "и"),
        ("если а илли б то в", "или"),
        ("если нее а то б", "не"),
        ("если а thn б", "то"),
        ("если а то б увереность 0.5", "уверенность"),
        ("если а то б приоретет 2", "приоритет"),
        ("вопрос а \"А?\"", "спросить"),
        ("спросить а \"А?\" ис б, в", "из"),
        ("спросить а \"А?\" чесло", "число"),
        ("ожидать а пре б", "при"),
        ("фход погода", "вход"),
        ("а = текс \"Б\"", "текст"),
        ("если а & б то в", "и"),
        ("если а то б иначе в", "не"),
        ("если 1 < а < 3 то б", "и"),
        ("загадка з:\n  выброть а", "выбрать"),
        ("загадка з:\n  выбрать а\n  подсказка: каждай ?x в м: а", "каждый"),
    ];
    let english = [
        ("if a adn b then c", "and"),
        ("ask a \"A?\" form b, c", "from"),
        ("if a | b then c", "or"),
        ("inclde \"a\"", "include"),
    ];
    let files = russian.iter().map(|(text, word)| (format!("язык ru\n{text}"), word));
    for (text, word) in files.chain(english.iter().map(|(text, word)| (text.to_string(), word))) {
        let fix = refusal(&text).fix_phrase().expect(&text);
        for language in [Language::English, Language::Russian, Language::Kazakh] {
            assert_says(&fix.say(language), &[&format!("`{word}`")]);
        }
    }
    ["если а то б", "еслы а то б", "if а то б"]
        .iter()
        .for_each(|text| assert_says(&refusal(text), &["language ru"]));
}
