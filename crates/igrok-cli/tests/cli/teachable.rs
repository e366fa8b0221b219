//! `classify`, `dragons`, `beetle` and `odds`.

use serde_json::json;

use crate::*;

#[test]
fn the_car_and_the_tank_are_told_apart() {
    let folder = Folder::new();
    let run = folder
        .run_with("classify", "gun, hatch, body\nno\ntank\nBody, wheels, doors\nno\ncar\nbody, doors\nyes\n");
    assert_says(&run.out, &["Is it a car?", "gun, hatch, body", "Is it a tank?", "Is it a car?", "Good."]);
    let objects = json!([
        {"name": "car", "attributes": ["wheels", "doors"]},
        {"name": "tank", "attributes": ["gun", "hatch"]},
    ]);
    assert_eq!(folder.json("classify --list"), json!({"objects": objects, "common": ["body"]}));
    assert_has(&folder.json("classify --undo"), json!({"common": []}));
}

#[test]
fn a_person_plays_dragons() {
    let input = "ask fat blue sea\nask snaky blue sea\nask fat\nskip\nhint\nname sea fat\nyes\nname fat\n";
    let run = Folder::new().run_with("dragons --seed 1 --concept 'fat sea'", input);
    let parts = [
        "1. fat, blue, sea: it gives",
        "2. snaky, blue, sea: no gold",
        "3. fat",
        "still fit",
        "Right",
        "1 of 2",
    ];
    assert_says(&run.out, &parts);
    assert_says(&run.err, &["end of a branch"]);
}

#[test]
fn the_program_plays_dragons_in_every_language() {
    for language in ["en", "ru", "kk"] {
        let folder = Folder::new();
        let game = folder.json(&format!("dragons watch --seed 3 --lang {language}"));
        assert_has(game["dragons"].as_array().unwrap().last().unwrap(), json!({"possible": 1}));
        assert_has(
            &folder.json(&format!("dragons test --games 1 --lang {language}")),
            json!({"dragons": 108, "concepts": 378}),
        );
    }
    let run = Folder::new().run("dragons watch --strategy greedy --concept 'dark sky'");
    assert_says(&run.out, &["1. ", "still fit", "2. ", "The kind ones are: any shape, dark, sky"]);
}

#[test]
fn a_designed_maze_is_kept_and_runs_as_claimed() {
    let folder = Folder::new();
    assert_has(&folder.json("beetle run --rule buglab"), json!({"steps": 46}));
    let steps = json!({"steps": folder.json("beetle design --tries 2000 --out m.txt")["steps"]});
    folder.json("beetle design --tries 10");
    for source in ["run m.txt", "run --best", "best"] {
        assert_has(&folder.json(&format!("beetle {source}")), steps.clone());
    }
    assert_says(
        &folder.write("s.txt", "#####\n#.#.#\n#####").run("beetle run s.txt").err,
        &["s.txt, line 2", "sealed"],
    );
}

#[test]
fn odds_are_read_as_people_write_them() {
    let folder = Folder::new();
    assert_has(&folder.json("odds total 90% 1 0,9"), json!({"probability": 0.99}));
    assert_says(&folder.run("odds stages 10 1/2").out, &["0.0977%", "93.3%", "2046", "20"]);
    assert_says(&folder.run("odds dice 3d6+2>=12").out, &["62.5% = 5/8", "5 or less on a d8"]);
    assert_has(&folder.json("odds dice 3d6+2>=12"), json!({"probability": 0.625}));
    assert_says(&folder.run("odds total 0.5 1.8 0").err, &["B1 `1.8`", "from 0 to 1"]);
}

#[test]
fn of_two_objects_a_no_is_enough() {
    let folder = Folder::new();
    folder.run_with("classify", "gun, hatch, body\nno\nbody, wheels, doors\nno\nno\nthe car\n");
    let lists = folder.json("classify --list");
    assert_eq!((lists["objects"].as_array().unwrap().len(), &lists["common"]), (2, &json!(["body"])));
}

#[test]
fn a_harder_maze_is_not_written_over() {
    let folder = Folder::new();
    let steps = json!({"steps": folder.json("beetle design --rule random --seed 4 --tries 200 --out m.txt")["steps"]});
    assert_has(&folder.json("beetle run --rule random --best"), steps);
    let maze = folder.read("m.txt");
    assert_says(
        &folder.run("beetle design --rule random --seed 4 --tries 1 --out m.txt").err,
        &["harder maze"],
    );
    assert_eq!(folder.read("m.txt"), maze);
}
