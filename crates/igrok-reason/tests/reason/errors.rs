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
