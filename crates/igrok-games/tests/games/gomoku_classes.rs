use igrok::Rng;
use igrok::arena::{self, Conditions};
use igrok::learn::classes::{Classes, Record};
use igrok::player::{Player, Request};
use igrok::search::Options;
use igrok_games::Kit;
use igrok_games::gomoku::Gomoku;
use igrok_games::gomoku::classic::{Course, Habits, Knowledge};

use crate::{game, rules};

#[test]
fn classes_that_score_alike_merge_and_small_samples_count_little() {
    let mut classes = Classes::default();
    for (features, points, weight) in
        [(0b00, 50.0, 100.0), (0b10, 52.0, 100.0), (0b01, 5.0, 100.0), (0b11, 6.0, 100.0)]
    {
        classes.add(features, Record { points, weight });
    }
    classes.merge();
    assert_eq!(
        classes.classes().map(|class| (class.with, class.without)).collect::<Vec<_>>(),
        [(0, 1), (1, 0)]
    );
    assert!((classes.class(|feature| feature == 0).value - 0.06).abs() < 0.01);

    let mut lucky = Classes::default();
    lucky.add(0, Record { points: 2.0, weight: 2.0 });
    lucky.merge();
    assert_eq!(lucky.class(|_| false).value, 0.6);
}

#[test]
fn a_course_finds_threes_and_fours_from_nothing() {
    let mut course = Course::new(rules("size=9"), Knowledge::default(), Habits::default(), 1);
    for _ in 0..4 {
        (0..150).for_each(|_| course.play(2));
        course.study(true);
    }
    let names: Vec<&str> = course.knowledge().patterns().iter().map(|pattern| pattern.name()).collect();
    assert!(names.iter().any(|name| name.contains(".XXX.") || name.contains(".XX.X.")), "{names:?}");
    assert!(names.iter().any(|name| name.matches('X').count() == 4), "{names:?}");
    let read = Knowledge::parse(&course.knowledge().to_text("a note")).unwrap();
    assert_eq!((read.games(), read.patterns()), (600, course.knowledge().patterns()));
}

#[test]
fn each_source_of_statistics_can_be_switched_off() {
    let weight = |settings: &str| {
        let habits = Habits::take(&mut format!("classic:{settings}").parse().unwrap()).unwrap();
        let mut course = Course::new(rules("size=9"), Knowledge::given(), habits, 1);
        (0..4).for_each(|_| course.play(2));
        course.study(false);
        course.knowledge().classes().records().map(|(_, record)| record.weight).sum::<f64>()
    };
    assert_eq!(weight("last=0,proofs=off,values=off"), 0.0);
    // Each position counts as both sides see it.
    assert_eq!(weight("last=3,proofs=off,values=off"), 24.0);
    assert!(weight("last=0,proofs=off") > 0.0);
    assert!(weight("last=0,values=off,explore=2000") > weight("last=0,values=off"));
}

#[test]
fn the_classic_player_names_its_class_and_goes_on_learning() {
    let rules: Gomoku = rules("size=9");
    let mut options = Options::default();
    options.hash = 1;
    let mut player = rules.player(&mut "classic".parse().unwrap(), options).unwrap().unwrap();
    let history = game(rules, "d5,e5,f5/a1,i9 w", "");
    let mut ask = || player.choose(&history, &Request::depth(2)).unwrap();
    assert!(["c5", "g5"].contains(&ask().mv.to_string().as_str()));
    let before = ask().reasons.pop().unwrap();
    assert_eq!(before.kind.name(), "class");
    let mut conditions = Conditions::default();
    conditions.limits.depth = Some(2);
    // The game goes on from the same position, so it passes through the class that was named.
    arena::play(&history, &mut [&mut *player as &mut dyn Player<_>], &conditions, &|| 0, &mut Rng::new(1));
    assert_ne!(player.choose(&history, &Request::depth(2)).unwrap().reasons.pop().unwrap().kind, before.kind);
}

#[test]
fn a_file_of_masks_gives_features() {
    let knowledge =
        Knowledge::from_masks("# corners\nхх/х.\npattern two .XX.\nfeature they:two>=2 !move").unwrap();
    assert_eq!(knowledge.patterns()[0].masks(), ["XX/X."]);
    assert_eq!(knowledge.features()[0].0, "they:two>=2 !move");
    for (text, cause) in [
        ("XX\nXZ", "line 2: the mask `XZ`"),
        ("...", "no stone"),
        ("X\nfeature we:y", "line 2: `we:y`"),
        ("", "no mask"),
    ] {
        assert!(Knowledge::from_masks(text).unwrap_err().to_string().contains(cause), "{text}");
    }
    assert!(Knowledge::discovered().patterns().len() > 5);
}
