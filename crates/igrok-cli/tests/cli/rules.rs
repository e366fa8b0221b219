use serde_json::json;

use crate::*;

fn examples() -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../igrok-reason/examples")).unwrap()
    {
        let entry = entry.unwrap();
        if entry.path().is_file() {
            folder.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
    }
    folder
}

#[test]
fn the_manuals_examples_pass_their_checks() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules-language.md"));
    let (folder, page) = (Folder::new(), page.unwrap());
    for block in page.split("```\n").skip(1).step_by(2) {
        let report = folder.write("page.rules", block).json("rules check page.rules");
        assert_has(&report, json!({ "ok": true, "warnings": [] }));
        assert_ne!(report["expects"], json!([]), "{block}");
    }
}

#[test]
fn run_gives_facts_or_their_count() {
    let folder = examples();
    let facts = json!([{ "name": "stocks", "args": [], "value": "fall", "cf": 0.72 }]);
    assert_eq!(folder.json("rules run exchange.rules --set dollar=falls --query stocks")["facts"], facts);
    assert_eq!(folder.json("rules run exchange.rules --set dollar=falls --count")["count"], 3);
    assert_says(&folder.run("rules run exchange.rules --set dolar=falls").err, &["did you mean `dollar`"]);
}

#[test]
fn a_consultation_explains_itself_and_survives_a_bad_answer() {
    let run = examples().run_with("rules ask hiring.rules offer", "why\nYes\nперhaps\nn\n3,9\n");
    assert_says(
        &run.out,
        &["degree?", "line 9", "degree?", "invention?", "invention?", "grade", "offer = [design"],
    );
    assert!(!run.out.contains("years") && run.err.contains("yes or no") && run.code == 0);
}

#[test]
fn why_and_why_not() {
    let folder = examples();
    assert_says(
        &folder.run("rules why birds.rules 'tux is flightless'").out,
        &["flies(tux) = no", "line 12"],
    );
    let run = folder.run("rules why exchange.rules advice=sell --set dollar=rises");
    assert_says(&run.out, &["does not hold", "needs stocks = fall", "needs dollar = falls"]);
}

#[test]
fn puzzles_and_plans_have_their_fields() {
    let folder = examples();
    let train = folder.json("rules solve train.rules");
    assert_has(&train, json!({ "open": ["physicist(robinson)"], "conflict": [], "proved": [] }));
    assert_eq!(train["forced"]["job(smith)"], "driver");
    let clash = folder.json("rules solve train.rules --set 'job(smith) = stoker'");
    assert_eq!(clash["conflict"], json!(["6", "job(smith) = stoker"]));
    assert_has(
        &folder.json("rules solve river.rules --count"),
        json!({ "shortest_plans": 8, "reachable": 76 }),
    );
    assert_says(
        &folder.run("rules solve river.rules --method divide").out,
        &["Sub-goal", "may not be the shortest"],
    );
}

#[test]
fn a_spreadsheet_reads_however_it_was_saved_and_a_bad_row_hides_no_other() {
    let folder = examples();
    let (line, clean) = ("rules run character.rules --answers party.csv", folder.read("party.csv"));
    let expected = folder.json(line);
    for saved in [
        clean.replace(',', ";"),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace(",yes", ", YES "),
    ] {
        assert_eq!(folder.write("party.csv", saved).json(line), expected);
    }
    let run = folder.write("party.csv", clean.replace("map", "mop")).run(line);
    assert_says(&run.err, &["party.csv, line 3, column `loot`", "mop"]);
    assert!(run.code == 1 && run.out.contains("Bard"));
}

#[test]
fn names_stay_text_in_pictures() {
    let folder = Folder::new();
    folder.write("net.rules", "likes([<script>], [a \"b\" \\])");
    let svg = folder.run("rules graph net.rules --format svg").out;
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script"));
    assert_says(&folder.run("rules graph net.rules").out, &[r#"a \"b\" \\"#]);
}

#[test]
fn the_shell_keeps_comments_and_loses_no_change() {
    let folder = examples();
    let input = "frame pingu is penguin: weight = 8\ncall feed(pingu, 4)\ncall feed(pingu, -99)\nsave\nremove robin\n";
    let run = folder.run_with("rules shell birds.rules", input);
    assert_says(&run.err, &["never", "birds.rules.unsaved"]);
    assert_eq!(folder.json("rules run birds.rules --query pingu.load")["facts"][0]["value"], 3);
    assert_says(&folder.read("birds.rules"), &["# Frames", "frame robin"]);
    assert!(!folder.read("birds.rules.unsaved").contains("frame robin"));
}

#[test]
fn an_error_shows_its_line() {
    let run = Folder::new().write("bad.rules", "wet\nif wet than cold").run("rules check bad.rules");
    assert_says(&run.err, &["bad.rules, line 2, column 8", "if wet than cold", "^^^^"]);
    assert_eq!(run.code, 1);
}

#[test]
fn the_shell_takes_a_block_and_keeps_the_files_line_ends() {
    let folder = Folder::new();
    folder
        .write("a.rules", "wet\r\n")
        .run_with("rules shell a.rules", "puzzle p:\n  choose a\n  clue: a\nsave\n");
    assert_eq!(folder.read("a.rules"), "wet\r\npuzzle p:\r\n  choose a\r\n  clue: a\r\n");
    assert!(!folder.0.path().join("a.rules.unsaved").exists());
}

#[test]
fn a_released_save_of_changes_loads() {
    let folder = examples();
    folder.write("save", crate::formats::sample("v1.changes"));
    let facts = folder
        .json("rules run quest.rules --load save --query 'purse = ?p and hero_name = ?n and found = ?f'");
    let values: Vec<_> =
        facts["facts"].as_array().unwrap().iter().map(|fact| fact["value"].clone()).collect();
    assert_eq!(values, [json!(1), json!("McIron"), json!(8)]);
    assert_eq!(folder.json("rules run quest.rules --load save --query 'blocked(mine)'")["facts"], json!([]));
}

#[test]
fn included_files_are_sought_beside_the_main_one() {
    let folder = Folder::new();
    std::fs::create_dir(folder.0.path().join("town")).unwrap();
    folder.write(
        "town/main.rules",
        "include \"prices.rules\"\nask rich \"Rich?\"\nif rich and price > 2 then buys",
    );
    folder.write("town/prices.rules", "include \"main.rules\"\nprice = 3");
    assert_eq!(folder.json("rules run town/main.rules --set rich --count")["count"], 3);
    folder.run_with("rules shell town/main.rules", "set price = 9\nundo\nset price = 1\nsave\n");
    assert_eq!(folder.json("rules run town/main.rules --query price")["facts"][0]["value"], 1);
    let run = folder.write("town/prices.rules", "\nprice = ").run("rules check town/main.rules");
    assert_says(&run.err, &["prices.rules, line 2, column 8"]);
}

#[test]
fn a_goal_of_two_words_needs_no_brackets() {
    let folder = Folder::new();
    folder.write("wine.rules", "fish\nif fish then [best wine] = [dry white]");
    assert_eq!(folder.json("rules ask wine.rules 'best wine'")["facts"][0]["value"], "dry white");
    assert_eq!(folder.json("rules why wine.rules 'best wine = dry white'")["holds"], true);
    assert_says(&folder.run("rules ask wine.rules 'best vine'").err, &["did you mean `best wine`"]);
}
