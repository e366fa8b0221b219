//! `igrok backup` and `igrok restore`

use serde_json::{Value, json};

use crate::{Folder, assert_has, assert_says};

const SAMPLE: &str = include_str!("../samples/v1-backup.json");

fn backup(folder: &Folder, name: &str) -> Value {
    folder.json(&format!("backup --out {name}"));
    serde_json::from_str::<Value>(&folder.read(name)).unwrap()["contents"].take()
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
    change(&mut file["contents"]);
    file.to_string()
}

#[test]
fn the_sample_is_restored_whole_and_only_once() {
    let (folder, sample) = (Folder::new(), serde_json::from_str::<Value>(SAMPLE).unwrap());
    folder.write("a.json", SAMPLE).write("notepad.json", format!("\u{feff}{sample:#}").replace('\n', "\r\n"));
    let added = folder.json("restore notepad.json");
    assert!(added.as_object().unwrap().values().all(|count| count.as_u64() > Some(0)), "{added}");
    assert_has(&backup(&folder, "b.json"), sample["contents"].clone());
    assert_eq!(
        folder.json("restore a.json"),
        json!({ "games": 0, "records": 0, "chapters": 0, "documents": 0, "reviews": 0 })
    );
}

#[test]
fn what_went_two_ways_is_kept_both_ways() {
    let folder = Folder::new();
    folder.write("a.json", SAMPLE).json("restore a.json");
    let other = changed(|contents| {
        contents["games"][0]["moves"][0][0] = "4:2".into();
        contents["bases"] = json!([{ "kind": "maze", "name": "Ring", "step": 1, "content": "7" }]);
    });
    let before = backup(&folder, "before.json");
    assert_has(
        &folder.write("b.json", other).json("restore b.json"),
        json!({ "games": 1, "documents": 1, "records": 0 }),
    );
    assert_has(&folder.json("restore b.json"), json!({ "games": 0, "documents": 0 }));
    let after = backup(&folder, "after.json");
    for list in ["games", "bases"] {
        let [before, after] = [&before, &after].map(|contents| contents[list].as_array().unwrap());
        assert!(after.len() == before.len() + 1 && before.iter().all(|item| after.contains(item)), "{list}");
    }
    assert!(after["bases"].as_array().unwrap().iter().any(|step| step["name"] == "Ring (2)"));
}

#[test]
fn a_profile_that_is_here_counts_the_games_that_arrive() {
    let folder = Folder::new();
    folder.write("a.json", SAMPLE).json("restore a.json");
    folder
        .write("b.json", changed(|contents| contents["games"][0]["started"] = 1.into()))
        .json("restore b.json");
    let profiles = backup(&folder, "c.json")["profiles"].take();
    let nim = profiles.as_array().unwrap().iter().find(|profile| profile[1] == "nim").unwrap();
    assert_says(nim[2].as_str().unwrap(), &["results 0 0 2"]);
}

#[test]
fn a_restored_game_starts_no_program() {
    let folder = Folder::new();
    let text = SAMPLE.replace("search:level=2", "uci:cmd=SOMETHING");
    assert_ne!(text, SAMPLE);
    folder.write("a.json", text).json("restore a.json");
    assert!(!backup(&folder, "b.json")["games"].to_string().contains("SOMETHING"));
}

#[test]
fn a_bad_backup_changes_nothing_and_an_old_one_is_not_written_over() {
    let folder = Folder::new();
    let faults = [
        ("1. e4 *".to_owned(), "not a backup"),
        (SAMPLE[..SAMPLE.find("\"profiles\"").unwrap()].to_owned(), "cut short"),
        (SAMPLE.replacen("\"version\":1", "\"version\":2", 1), "newer igrok"),
        (changed(|contents| contents["profiles"][1][2] = "x".into()), "damaged"),
    ];
    for (text, cause) in faults {
        assert_says(&folder.write("a.json", text).run("restore a.json").err, &[cause]);
    }
    assert_has(&backup(&folder, "b.json"), json!({ "games": [], "profiles": [] }));
    assert_says(&folder.run("backup --out b.json").err, &["b.json", "name a new one"]);
}
