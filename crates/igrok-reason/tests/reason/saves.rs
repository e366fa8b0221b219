use crate::*;

/// The quest, played up to the first piece of ore.
fn played() -> Knowledge {
    let mut quest = example("quest");
    quest.set_value("hero_name", &[], "McIron".into()).unwrap();
    quest.set("purse = 8").unwrap();
    ["clear_rubble()", "dig(iron)"].iter().for_each(|call| quest.call_text(call).unwrap());
    quest
}

/// An update: a higher reward, a richer start, lighter ore, a new ore and a new rule, and no more copper.
fn updated() -> Knowledge {
    let text =
        example("quest").text().replace("reward = 20", "reward = 50").replace("purse = 5", "purse = 100");
    let text =
        text.replace("weight = 2", "weight = 1").replace("copper is ore", "mithril is ore: worth = 99");
    parse(&format!("{text}if best > 50 then famous\n"))
}

#[test]
fn a_quest_survives_a_content_update_with_its_save() {
    let saved = played().save_changes();
    assert_eq!(
        saved,
        "igrok-changes 1\nforget blocked(mine)\nhero_name = text \"McIron\"\npurse = 8\ncarries(iron)\n"
    );
    let quest = &mut updated();
    quest.load(&saved).unwrap();
    assert_eq!(quest.save_changes(), saved);
    assert!(query(quest, "copper is ore or blocked(mine)").is_empty());
    quest.call_text("dig(mithril)").unwrap();
    assert_eq!(quest.query("line").unwrap()[0].value, "Fine ore, McIron! Here are 50 coins.".into());
    quest.call_text("hand_in()").unwrap();
    assert_eq!(query(quest, "purse = ?p and load = ?l and famous"), ["famous", "load = 2", "purse = 58"]);
}

#[test]
fn loading_an_earlier_save_takes_back_what_came_after() {
    let (quest, start) = (&mut played(), example("quest").save_changes());
    assert_eq!(start, "igrok-changes 1\n");
    quest.load(&start).unwrap();
    assert_eq!((all_facts(quest), quest.save_changes()), (all_facts(&mut example("quest")), start));
}

#[test]
fn a_whole_save_still_replaces_every_fact() {
    let quest = &mut updated();
    quest.load(&played().save()).unwrap();
    assert_eq!(query(quest, "reward"), ["reward = 20"]);
    let birds = &mut example("birds");
    birds.load("bird is animal\ntux is bird\nflies(bird)\nweight(tux) = 24\n").unwrap();
    assert_eq!(query(birds, "tux.load = ?l and tux.flies"), ["flies(tux)", "load(tux) = 6"]);
    assert!(query(birds, "robin is bird").is_empty());
}

#[test]
fn changes_load_even_where_an_update_forbids_them() {
    let quest = &mut parse(&format!("{}never: purse > 6\n", example("quest").text()));
    quest.load(&played().save_changes().replace('\n', "\r\n")).unwrap();
    assert_eq!(query(quest, "found"), ["found = 1"]);
    assert_says(&quest.query("purse").unwrap_err(), &["never"]);
}

#[test]
fn a_bad_save_changes_nothing() {
    let quest = &mut played();
    for (saved, part) in [
        ("igrok-changes 2\n", "format `2`"),
        ("igrok-changes 1\npurse = 1\ncarries(", "line 3"),
        ("igrok-changes 1\nif a then b", "facts alone"),
        ("igrok-changes 1\ninclude \"x\"", "facts alone"),
        ("igrok-changes 1\nweather = fog", "fog"),
    ] {
        assert_says(&quest.load(saved).unwrap_err(), &[part]);
        assert_eq!(quest.save_changes(), played().save_changes());
    }
}
