use serde_json::json;

use crate::*;

const DOG: &str = "no\na dog\nDoes it bark?\nyes\n";
const CLEAN: &str = "name,летает,legs\nёж,no,4\nворон,yes,2\n\"кит, синий\",no,0\n";

fn exported(table: impl AsRef<[u8]>) -> String {
    let folder = Folder::new();
    folder.write("t.csv", table).json("guess import t.csv");
    folder.run("guess export").out
}

#[test]
fn it_learns_a_thing_and_guesses_it_in_a_later_run() {
    let folder = Folder::new();
    assert_says(
        &folder.run_with("guess", DOG).out,
        &["Is it a cat?", "What was it?", "a dog from a cat", "know a dog"],
    );
    let again = folder.run_with("guess", "maybe\nNo\nback\nYES\nДа\nno\n");
    assert_says(&again.out, &["Does it bark?", "Is it a cat?", "Does it bark?", "Is it a dog?", "I got it"]);
    assert_eq!(
        folder.run_with("guess --json", "y\ny\n").objects(),
        [json!({"thing": "dog", "guessed": true, "questions": 1})]
    );
    assert_has(&folder.json("guess list --base other"), json!({"things": ["cat"]}));
    assert_eq!(folder.run("guess tree").out, "Does it bark?\n  yes: dog\n  no: cat\n");
    assert_has(&folder.json("guess undo"), json!({"things": 1, "questions": 0}));
    assert_says(&folder.run("guess undo").err, &["no change to take back"]);
}

#[test]
fn the_end_of_the_input_loses_no_part_of_a_lesson() {
    for (lines, table) in [(2, "name\ncat\ndog\n"), (3, "name,Does it bark?\ncat,no\ndog,yes\n")] {
        let folder = Folder::new();
        let run = folder.run_with("guess", &DOG.split_inclusive('\n').take(lines).collect::<String>());
        assert_eq!((run.code, folder.run("guess export").out.as_str()), (0, table));
    }
}

#[test]
fn what_was_taught_can_be_edited() {
    let folder = Folder::new();
    folder.run_with("guess", DOG);
    for edit in
        ["set fox 'does it bark' yes", "rename dog hound", "rename 'Does it bark' Barks?", "remove cat"]
    {
        folder.json(&format!("guess {edit}"));
    }
    assert_says(&folder.run("guess remove cat").err, &["`cat`", "no thing or question"]);
    assert_eq!(folder.run("guess export").out, "name,Barks?\nhound,yes\nfox,yes\n");
}

#[test]
fn a_table_as_a_spreadsheet_saves_it_reads_like_a_clean_one() {
    let clean = exported(CLEAN);
    assert_says(&clean, &["name,летает,legs = 0,legs = 2,legs = 4\nёж,no,no,no,yes\n"]);
    assert_eq!(exported("летает,Name,legs\nno,ёж,4\nyes,ворон,2\nno,\"кит, синий\",0\n"), clean);
    let russian =
        "Звери;;\r\n;;\r\nимя;летает;legs\r\nёж;Нет;4\r\n\r\nворон;ДА;2\r\nкит, синий;нет;0\r\n;;\r\n";
    let utf16 =
        format!("\u{feff}{}", russian.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tables: [Vec<u8>; _] = [
        russian.into(),
        encoding_rs::WINDOWS_1251.encode(russian).0.into(),
        utf16,
        format!("\u{feff}{}", CLEAN.replace(",no", ",0").replace(",yes", ",1")).into(),
        format!("Animals, by kind\n\n{}", CLEAN.replace(",no", ", FALSE ").replace(",4", ",4.0")).into(),
        format!("sep=;\n{russian}").into(),
        format!("Animals,Date:,2024\n{CLEAN}Total,1,6\n\nFrom a book,,\n").into(),
        format!(",Animals\n{}", CLEAN.replace("name", "beast")).into(),
        CLEAN.replace("name", "").into(),
        format!(",Animals,,\n,{}", CLEAN.replace('\n', "\n,")).into(),
    ];
    for table in tables {
        assert_eq!(exported(&table), clean, "{}", String::from_utf8_lossy(&table));
    }
}

#[test]
fn odd_tables_keep_every_thing_and_value() {
    for (table, base) in [
        ("duck,true,y\ncat,false,n\n", "name,column 2,column 3\nduck,yes,yes\ncat,no,no\n"),
        ("beast,legs\ncat,4\nant,4\nfish,0\n", "name,legs = 4\ncat,yes\nant,yes\nfish,no\n"),
        ("name,0,1\nduck,1,#N/A\nemu,#DIV/0!,0\n", "name,0,1\nduck,yes,\nemu,,no\n"),
        ("Birds;2024\nbird;flies\nduck;yes\nemu;no\n", "name,flies\nduck,yes\nemu,no\n"),
        ("name;цвет\nутка;жёлтый\nкот;желтый\nёж;белый\n", "name,цвет = жёлтый\nутка,yes\nкот,yes\nёж,no\n"),
        ("name;kg\nduck;1,500\ncat;0,5\n", "name,\"kg = 1,500\"\nduck,yes\ncat,no\n"),
    ] {
        assert_eq!(exported(table), base);
    }
}

#[test]
fn a_second_table_updates_the_first() {
    let folder = Folder::new();
    folder.write("a.csv", "name,legs,big\ncat,4,no\nduck,2,no\nant,6,no\n").json("guess import a.csv");
    folder.write("b.csv", "name,legs,big\ncat,3,\n").json("guess import b.csv");
    assert_says(
        &folder.run("guess export").out,
        &["legs = 2,legs = 4,legs = 6,big,legs = 3\ncat,no,no,no,no,yes\n"],
    );
    assert_says(&folder.run("guess export --out a.csv").err, &["something other than"]);
}

#[test]
fn a_lesson_needs_a_name_and_a_question_that_tells_apart() {
    let folder = Folder::new();
    folder.write("t.csv", "name,barks,big\ncat,no,no\ndog,yes,yes\n").json("guess import t.csv");
    folder.run_with("guess", "yes\nno\nback\nno\nwolf\nbarks\nbig\nyes\nwild\nyes\n");
    assert_eq!(
        folder.run("guess export").out,
        "name,barks,big,wild\ncat,no,no,\ndog,yes,yes,no\nwolf,yes,yes,yes\n"
    );
}

#[test]
fn exported_text_is_no_formula_and_comes_back_whole() {
    let folder = Folder::new();
    folder.write("t.csv", "name,@big\n=1+1,yes\n-cat,no\n<b>,yes\n").json("guess import t.csv");
    assert_eq!(folder.run("guess export --out out.csv").code, 0);
    assert_eq!(folder.read("out.csv"), "name,'@big\n'=1+1,yes\n'-cat,no\n<b>,yes\n");
    folder.json("guess import out.csv --base copy");
    assert_has(
        &folder.json("guess list --base copy"),
        json!({"things": ["=1+1", "-cat", "<b>"], "questions": ["@big"]}),
    );
    assert_says(&folder.run("guess tree --format svg").out, &["<svg", "&lt;b&gt;"]);
}

#[test]
fn a_bad_table_names_its_line_and_changes_nothing() {
    for (table, parts) in [
        ("name,a,b\ncat,1,0\n\n,1,1\n", ["t.csv, line 4", "no name"]),
        ("name,a,b\ncat,1,0\ndog,1,0\nfox,1,1,x\n", ["t.csv, line 4", "no heading"]),
        ("beast,flies,\nduck,yes,seen in May\ncat,no,\n", ["t.csv, line 2", "no heading"]),
        ("name,flies\n\"duck,yes\ncat,no\n", ["t.csv, line 2", "never closed"]),
        ("name,a,A\ncat,1,0\n", ["column `A`", "same heading"]),
        ("name,a\n", ["t.csv", "no thing"]),
        ("", ["t.csv", "no rows"]),
    ] {
        let folder = Folder::new();
        assert_says(&folder.write("t.csv", table).run("guess import t.csv").err, &parts);
        assert_has(&folder.json("guess bases"), json!({"bases": []}));
    }
}

#[test]
fn a_damaged_or_newer_store_is_left_as_it_is() {
    let folder = Folder::new();
    folder.run_with("guess", DOG);
    let path = folder.0.path().join("home/igrok.db");
    let whole = std::fs::read(&path).unwrap();
    // SQLite's header has its own mark at byte 0, the schema's version at 60 and the program's mark at 68.
    for (place, cause) in [(0, "damaged"), (63, "newer igrok"), (68, "another program")] {
        let mut bytes = whole.clone();
        bytes[place] = 99;
        let run = folder.write("home/igrok.db", &bytes).run_with("guess", DOG);
        assert_says(&run.err, &["igrok.db", cause]);
        assert_eq!((run.code, std::fs::read(&path).unwrap()), (1, bytes));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_zoo_has_its_known_figures() {
    let zoo = std::fs::read_to_string(format!("{}/reason/zoo.data", std::env::var("IGROK_CORPUS").unwrap()))
        .unwrap();
    let rows: Vec<_> = zoo.lines().map(|line| line.rsplit_once(',').unwrap().0).collect();
    let folder = Folder::new();
    folder.write("zoo.csv", rows.join("\n")).json("guess import zoo.csv");
    assert_says(&folder.run("guess test").out, &["things: 59", "average: 6.000", "5.883", "100.0%"]);
    let accuracy =
        |mode| folder.json(&format!("guess test --noise 0.1 --mode {mode}"))["accuracy"].as_f64().unwrap();
    assert!((accuracy("tree") - 0.53).abs() < 0.015 && (accuracy("bayes") - 0.72).abs() < 0.015);
}
