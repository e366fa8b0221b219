//! Spreadsheets with local numbers, sums and IDs.

use serde_json::{Value, json};

use crate::{Folder, Run, assert_has, assert_says};

const RULES: &str = "ask age \"How old are you?\" number
ask pay \"What is your pay?\" number
ask car \"Have you a car?\"
score s: 1 if car
if pay > 0 then double = pay * 2
";

fn survey(table: &str, flags: &str) -> Run {
    Folder::new()
        .write("q.rules", RULES)
        .write("a.csv", table)
        .run(&format!("rules run q.rules --answers a.csv --json {flags}"))
}

/// Each respondent's name and doubled pay.
#[track_caller]
fn doubled(run: &Run) -> Value {
    assert_eq!(run.code, 0, "{}", run.err);
    let entry = |one: &Value| {
        let double = one["facts"].as_array().unwrap().iter().find(|fact| fact["name"] == "double").unwrap();
        (one["name"].as_str().unwrap().to_owned(), double["value"].clone())
    };
    run.objects()[0]["respondents"].as_array().unwrap().iter().map(entry).collect()
}

#[test]
fn thousands_are_read_as_the_sheet_writes_them() {
    for (table, expected) in [
        ("name;age;pay;car\nA;34;2.500,75;yes\n", json!({ "A": 5001.5 })),
        ("name;pay\nA;2.500\nB;900,5\n", json!({ "A": 5000, "B": 1801 })),
        ("name;age;pay\nA;34,5;2,500\n", json!({ "A": 5 })),
        ("name,pay\nA,\"2,500\"\nB,\"1,000.5\"\n", json!({ "A": 5000, "B": 2001 })),
        ("name;age;pay\nA;N/A;7\n", json!({ "A": 14 })),
        ("name,pay\nA,2.500\n", json!({ "A": 5 })),
    ] {
        assert_eq!(doubled(&survey(table, "")), expected, "{table}");
    }
    let typed =
        Folder::new().write("q.rules", RULES).json("rules run q.rules --set pay=2.500,75 --query double");
    assert_eq!(typed["facts"][0]["value"], 5001.5);
}

#[test]
fn a_number_with_two_readings_is_refused_until_the_mark_is_given() {
    for (table, mark) in [("name;pay\nA;2.500\n", "comma"), ("name,pay\nA,\"2,500\"\n", "point")] {
        let run = survey(table, "");
        assert_says(&run.err, &["a.csv, line 2, column `pay`", "500`: it may be", "--decimal"]);
        assert_eq!(run.code, 1);
        assert_eq!(doubled(&survey(table, &format!("--decimal {mark}"))), json!({ "A": 5000 }));
    }
}

#[test]
fn sums_and_notes_are_no_respondents() {
    let clean = "name,age,pay,car\nA,34,2500.75,yes\nB,28,1200.25,no\n";
    let expected = survey(clean, "").out;
    for table in [
        format!("{clean}Total,62,3701.00,\n"),
        format!("{clean}Итого:,62,3701,1\nAverage,31,1850.5,\n"),
        format!("{clean},62,3701,\n"),
        format!("{clean}\nFrom the May survey,,,\n"),
        clean.replace("\nB", "\nSubtotal,34,2500.75,\nB"),
    ] {
        let run = survey(&table, "");
        assert_eq!((run.code, &run.out), (0, &expected), "{table}");
        assert_says(&run.err, &["a.csv, line ", "left out"]);
    }
    assert_eq!(doubled(&survey("age,pay\n34,1\nTotal,1\n", "")), json!({ "1": 2 }));
    assert_eq!(doubled(&survey("name,pay\nA,1\nB,2\n,4\n", "")), json!({ "A": 2, "B": 4, "3": 8 }));
}

#[test]
fn respondents_are_named_by_the_name_column_wherever_it_is() {
    assert_eq!(doubled(&survey("Timestamp,id,pay,Name\n9:15,7,1,A\n", "")), json!({ "A": 2 }));
    assert_eq!(doubled(&survey(",id,pay\n,7,1\n", "")), json!({ "7": 2 }));
    assert_says(
        &survey("name,pay,What is your pay?\nA,1,2\n", "").err,
        &["columns 2 and 3 both answer `pay`"],
    );
    assert_says(&survey("name,pay\n\"A,1\nB,2\n", "").err, &["line 2", "never closed"]);
}

#[test]
fn things_are_named_by_the_name_column_and_ids_are_no_questions() {
    for table in [
        "id,name,flies\n1,sparrow,yes\n2,cat,no\n",
        "name,Animal ID,flies\nsparrow,A-17,yes\ncat,A-4,no\n",
        ",flies,name\n0,yes,sparrow\n1,no,cat\n",
        "Animals\n№,beast,flies\n1,sparrow,yes\n2,cat,no\n",
    ] {
        let folder = Folder::new();
        assert_says(
            &folder.write("t.csv", table).run("guess import t.csv").err,
            &["as an ID does", "left out"],
        );
        assert_eq!(folder.run("guess export").out, "name,flies\nsparrow,yes\ncat,no\n", "{table}");
    }
    let folder = Folder::new();
    let rows: String = (0..300).map(|row| format!("k{row},{},thing {row}\n", row % 2)).collect();
    folder.write("t.csv", format!("shelf mark,big,name\n{rows}")).json("guess import t.csv");
    let base = folder.json("guess list");
    assert_eq!((&base["questions"], &base["things"][299]), (&json!(["big"]), &json!("thing 299")));
}

#[test]
fn a_column_of_things_keeps_its_values_apart() {
    let folder = Folder::new();
    folder
        .write("t.csv", "class;name;kg\nbird;emu;2,5\nbeast;ox;2.500\nbeast;cat;2,50\n")
        .json("guess import t.csv");
    assert_has(
        &folder.json("guess list"),
        json!({ "things": ["emu", "ox", "cat"], "questions": ["class = bird", "kg = 2.500"] }),
    );
}
