use igrok_reason::dragons::{Learner, Strategy, World};

use crate::*;

fn world(text: &str) -> Result<World, Error> {
    World::new(&mut parse(text))
}

#[test]
fn the_classic_world_has_its_known_figures() {
    let world = world(World::CLASSIC).unwrap();
    assert_eq!((world.dragons().len(), world.concepts().len()), (108, 378));
    assert!((world.concepts().map(|concept| world.chance(concept)).sum::<f64>() - 1.0).abs() < 1e-9);
    let mean = |strategy| world.mean_dragons(strategy, 3_000, 0);
    assert_eq!(format!("{:.1} {:.1}", mean(Strategy::Greedy), mean(Strategy::Shown)), "19.3 4.2");
    assert!((mean(Strategy::Random) - 78.5).abs() < 4.0, "{}", mean(Strategy::Random));
}

#[test]
fn the_learner_finds_every_concept() {
    let world = world(World::CLASSIC).unwrap();
    for hidden in world.concepts() {
        let mut learner = Learner::new(&world);
        while let Some(dragon) = learner.best_dragon() {
            learner.meet(dragon, world.covers(hidden, dragon));
        }
        assert_eq!(learner.possible(), [(hidden, 1.0)]);
    }
}

#[test]
fn a_concept_is_read_in_any_order() {
    let world = world(World::CLASSIC).unwrap();
    let concept = world.parse("Water,  fat").unwrap();
    assert_eq!((world.names(concept), world.kind(concept).count()), (vec!["fat", "any colour", "water"], 18));
    assert_says(&world.parse("fat watr").unwrap_err(), &["`watr`", "water"]);
    assert_says(&world.parse("sea cave").unwrap_err(), &["one hierarchy"]);
}

#[test]
fn other_hierarchies_must_be_trees() {
    let own = world("frame size\nframe big is size\nframe small is size").unwrap();
    assert_eq!((own.dragons().len(), own.concepts().len()), (2, 3));
    assert_says(&world("frame a\nframe b\nframe c is a\nc is b").unwrap_err(), &["line 4", "two parents"]);
    assert_says(&world("x = 1").unwrap_err(), &["no hierarchy"]);
}
