use igrok_reason::Value;

use crate::*;

#[test]
fn the_most_specific_frame_wins_and_a_computed_slot_is_the_heirs() {
    let birds = &mut example("birds");
    assert_eq!(query(birds, "?x.flies"), ["flies(bird)", "flies(robin)"]);
    assert_eq!(query(birds, "tux.load"), ["load(tux) = 5"]);
    assert_eq!(query(birds, "tux is flightless").len(), 1);
    assert_eq!(query(birds, "wing part of tux").len(), 1);
}

#[test]
fn unrelated_parents_that_disagree_are_an_error() {
    let parents = "frame quaker: pacifist\nframe hawk: pacifist = no\nframe pat is quaker, hawk";
    assert_says(&format!("{:?}", refusal(parents).proofs()), &["pat", "quaker", "hawk"]);
    assert_eq!(query(&mut parse(&format!("{parents}: pacifist")), "pat.pacifist"), ["pacifist(pat)"]);
    assert_says(&refusal("frame a is b\nframe b is a"), &["no cycle", "a is b is a"]);
}

#[test]
fn a_call_changes_stored_facts_unless_it_breaks_a_never() {
    let birds = &mut example("birds");
    birds.call("feed", &["tux".into(), 4.0.into()]).unwrap();
    assert_eq!(query(birds, "tux.load"), ["load(tux) = 6"]);
    let before = birds.text();
    assert!(!birds.call_text("feed(tux, -100)").unwrap_err().proofs().is_empty());
    assert_eq!((birds.text(), query(birds, "tux.weight")), (before, vec!["weight(tux) = 24".to_owned()]));
    assert_says(&birds.call_text("hatch(robin)").unwrap_err(), &["hatch", "robin"]);
}

#[test]
fn the_most_specific_method_runs() {
    let pets = &mut parse(
        "frame pet\nframe cat is pet\nframe tom is cat\nframe rex is pet
on greet(?x is cat): ?x.says = miaow\non greet(?x is pet): ?x.says = hello",
    );
    ["greet(tom)", "greet(rex)"].iter().for_each(|call| pets.call_text(call).unwrap());
    assert_eq!(query(pets, "?x.says"), ["says(rex) = hello", "says(tom) = miaow"]);
}

#[test]
fn new_objects_survive_saving_and_loading() {
    let birds = &mut example("birds");
    birds.call_text("hatch(tux)").unwrap();
    birds.set_value("note", &["tux".into()], "a] \"b\" # c\nd".into()).unwrap();
    assert_eq!(birds.count(Some("parent(tux, ?x)")).unwrap(), 1);
    let later = &mut example("birds");
    later.load(&birds.save()).unwrap();
    assert_eq!(all_facts(later).unwrap(), all_facts(birds).unwrap());
    assert_eq!(all_facts(&mut parse(&birds.text())).unwrap(), all_facts(birds).unwrap());
    assert!(later.load("weight(tux) = (").is_err());
    assert_eq!(all_facts(later), all_facts(birds));
}

#[test]
fn a_host_binds_a_slot() {
    let birds = &mut example("birds");
    birds.bind_slot("bird", "letters", |bird| Some(Value::Number(bird.to_string().len() as f64))).unwrap();
    assert_eq!(query(birds, "robin.letters"), ["letters(robin) = 5"]);
}

#[test]
fn statements_are_added_and_removed_whole_or_not_at_all() {
    let birds = &mut example("birds");
    birds.add("frame pingu is penguin: weight = 8").unwrap();
    assert_eq!(query(birds, "pingu.load"), ["load(pingu) = 2"]);
    assert!(birds.add("frame ghost is bird: weight = -1").is_err());
    assert!(birds.remove_thing("pingu").unwrap());
    assert_eq!(all_facts(birds), all_facts(&mut example("birds")));
}

#[test]
fn a_path_through_the_net() {
    let path = example("birds").path("feather", "tux").unwrap().unwrap();
    let links: Vec<_> = path.iter().map(|link| format!("{} {} {}", link.from, link.label, link.to)).collect();
    assert_eq!(links, ["feather part of wing", "wing part of bird", "penguin is bird", "tux is penguin"]);
}
