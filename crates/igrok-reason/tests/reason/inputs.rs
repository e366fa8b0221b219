use crate::*;

const INN: &str = "
input weather from clear, storm
input gold number
input carries(?item)
price = 3
if weather = storm and gold > price and carries(lamp) then tip = gold
";

#[test]
fn a_file_that_declares_its_inputs_draws_no_warning() {
    let inn = &mut parse(INN);
    assert_eq!(inn.warnings(), []);
    ["weather = storm", "gold = 9", "carries(lamp)", "price = 4"]
        .iter()
        .for_each(|fact| inn.set(fact).unwrap());
    assert_eq!(query(inn, "tip"), ["tip = 9"]);
    assert_eq!(parse(&INN.replace("= storm", "= strom")).warnings()[0].fix(), Some("did you mean `storm`?"));
}

#[test]
fn what_is_not_declared_is_refused() {
    let inn = &mut parse(INN);
    for (fact, part) in [
        ("wether = storm", "did you mean `weather`?"),
        ("weather = strom", "did you mean `storm`?"),
        ("gold = much", "takes a number"),
        ("carries(a, b)", "1 argument"),
        ("tip = 3", "declare it: `input tip`"),
    ] {
        assert_says(&inn.set(fact).unwrap_err(), &[part]);
    }
    assert_says(&inn.set_value("wether", &[], "storm".into()).unwrap_err(), &["weather"]);
    assert_eq!(all_facts(inn).unwrap(), ["price = 3"]);
    assert_says(&refusal("input a\nask a \"A?\""), &["declared twice"]);
    parse("if weather = storm then wet").set("wether = storm").unwrap();
}

#[test]
fn a_word_that_was_meant_as_something_else_is_warned_of() {
    for (text, place, fix) in [
        ("owns(kim, rex)\nif owns(?person, ?dog) then owner(dog) = ?person", (2, 35), "write `?dog`"),
        ("frame a\non pet(?dog): happy(dog)", (2, 21), "write `?dog`"),
        ("gold = 5\nrich\nif rich then tip = gold", (3, 20), "write `gold + 0`"),
        ("mood = calm\nrich\nif rich then face = mood", (3, 21), "`mood = ?value`"),
        ("frame penguin: flies = no\nframe tux is pengiun", (2, 14), "did you mean `penguin`?"),
    ] {
        let warnings = parse(text).warnings();
        assert_eq!(warnings.iter().map(Error::place).collect::<Vec<_>>(), [Some(place)], "{text}");
        assert_says(&warnings[0], &[fix]);
    }
    for sound in [
        "gold = 5\nrich\nif rich then tip = \"gold\"",
        "rich\nif rich then class = rich",
        "p(a)\nif p(?dog) then kind_of(?dog) = dog",
        "frame tux is penguin\nframe son1 is son\nframe son2 is son",
    ] {
        assert_eq!(parse(sound).warnings(), [], "{sound}");
    }
}
