use crate::*;

fn read(main: &str, files: &[(&str, &str)]) -> Result<Knowledge, Error> {
    Knowledge::parse_with(main, |name| {
        files.iter().find(|file| file.0 == name).map(|file| Ok(file.1.to_owned()))
    })
}

const FILES: &[(&str, &str)] = &[
    (
        "lib/town.rules",
        "include \"people.rules\"\ninclude \"../base.rules\"\nprice = 3\nif price > 2 then dear",
    ),
    ("lib/people.rules", "include \"./town.rules\"\nframe guard: armed\nframe ann is guard"),
    ("base.rules", "threshold 0.5\nrumour cf 0.4"),
];

#[test]
fn each_file_is_read_once_from_beside_the_one_that_names_it() {
    let town = &mut read("include \"lib/town.rules\"\ninclude \"base.rules\"", FILES).unwrap();
    assert_eq!(all_facts(town).unwrap(), ["armed(ann)", "armed(guard)", "dear", "ann is guard", "price = 3"]);
    let proof = town.why("dear", 1).unwrap().remove(0);
    assert_eq!(proof.steps[1].rules, [(4, "lib/town.rules: if price > 2 then dear".to_owned())]);
    assert_eq!(town.warnings(), []);
    let own = &mut read("include \"base.rules\"\nthreshold 0.1", FILES).unwrap();
    assert_eq!(query(own, "rumour"), ["rumour cf 0.4"]);
}

#[test]
fn a_change_to_an_included_fact_is_written_in_the_main_file() {
    let town = &mut read("include \"lib/town.rules\"\n", FILES).unwrap();
    town.set("price = 1").unwrap();
    town.add("forget guard.armed").unwrap();
    assert_eq!(town.text(), "include \"lib/town.rules\"\nforget price\nprice = 1\nforget guard.armed\n");
    assert_eq!(all_facts(town).unwrap(), ["ann is guard", "price = 1"]);
    assert_eq!(all_facts(&mut read(&town.text(), FILES).unwrap()), all_facts(town));
    for saved in [town.save(), town.save_changes()] {
        let later = &mut read("include \"lib/town.rules\"\n", FILES).unwrap();
        later.load(&saved).unwrap();
        assert_eq!(all_facts(later), all_facts(town));
    }
}

#[test]
fn a_fault_names_its_file() {
    let error = read("a\ninclude \"b\"", &[("b", "\nc\nif c thn d")]).err().unwrap();
    assert_eq!((error.file(), error.place()), (Some("b"), Some((3, 6))));
    assert_says(&error, &["in b, line 3, column 6"]);
    let missing = refusal("a\ninclude \"/etc/hostname\"");
    assert_eq!(
        (missing.place(), missing.message()),
        (Some((2, 1)), "there is no file `/etc/hostname` to include")
    );
    assert_says(&read("include \"b\"", &[("b", "язык ru\nесли а то б")]).err().unwrap(), &["language ru"]);
    let endless = Knowledge::parse_with("include \"a\"", |name| Some(Ok(format!("include \"{name}a\""))));
    assert_says(&endless.err().unwrap(), &["1000"]);
}
