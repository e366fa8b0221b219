use igrok::arena::{Conditions, play};
use igrok::learn::{DataLine, Lesson, TuneOptions, Tuner};
use igrok::player::Random;
use igrok::{Guide, History, Rng, Score};

use crate::maze::{DOORS, LOOKS, Maze, Whim};

/// A random game, scored by a teacher who knows what each number of doors is worth.
pub(crate) fn lesson(seed: u64, teacher: &Whim) -> Lesson<Maze> {
    let maze = Maze(seed);
    let played = play(
        &History::new(maze.clone()),
        &mut [&mut Random::default()],
        &Conditions::default(),
        &|| 0,
        &mut Rng::new(seed),
    );
    let mut lesson = Lesson::new(seed, played);
    for (score, room) in lesson.scores.iter_mut().zip(lesson.history.states()) {
        *score = Some(Score::estimate(teacher.clone().evaluate(&maze, room, &mut Vec::new())));
    }
    lesson
}

pub(crate) fn teacher() -> Whim {
    let mut teacher = Whim::default();
    for (doors, worth) in [-60, 0, 25, 70].into_iter().enumerate() {
        teacher.0.set(DOORS, doors, &[worth]);
    }
    teacher
}

#[test]
fn the_tuner_finds_the_weights_behind_the_scores() {
    let (pupil, teacher) = (Whim::default(), teacher());
    let mut tuner = Tuner::new(pupil.0.clone());
    (0..400).for_each(|seed| tuner.add(&pupil, &lesson(seed, &teacher)));
    let mut options = TuneOptions::default();
    (options.epochs, options.result_share, options.restraint) = (300, 0.0, 0.0);
    let mut epochs = Vec::new();
    let fitted = tuner.fit(options, |epoch| epochs.push(epoch));
    for doors in 0..4 {
        assert!((fitted.get(DOORS, doors, 0) - teacher.0.get(DOORS, doors, 0)).abs() <= 2, "{fitted:?}");
    }
    assert_eq!(fitted.get(LOOKS, 0, 0), 1, "the unit is not tuned");
    assert!(epochs[300].held_out < epochs[0].held_out);
}

#[test]
fn a_lesson_reads_back_and_a_cut_one_is_noticed() {
    let lesson = lesson(5, &teacher());
    let line = lesson.to_line();
    assert_eq!(DataLine::read("maze", &line, false), Ok(DataLine::Game(5)));
    let read = Lesson::parse(&Maze(5), &line).unwrap();
    assert_eq!(
        (read.history.steps(), read.scores, read.outcome),
        (lesson.history.steps(), lesson.scores, lesson.outcome)
    );
    assert_eq!(DataLine::read("maze", &line[..line.len() - 1], false), Ok(DataLine::Damaged));
    assert_eq!(
        DataLine::read("maze", &DataLine::header("maze", "seed=1"), true),
        Ok(DataLine::Header("seed=1".to_owned()))
    );
}

#[test]
fn weights_read_back_however_they_were_saved() {
    let (weights, blank) = (teacher().0, Whim::default().0);
    let text = weights.to_text("maze", "made for a test");
    for saved in [text.clone(), format!("\u{feff}{}", text.replace('\n', " \r\n\r\n").replace(' ', "\t"))] {
        assert_eq!(blank.parse_like("maze", &saved), Ok(weights.clone()));
    }
}

#[test]
fn a_wrong_weights_file_is_refused_with_its_cause() {
    let text = teacher().0.to_text("maze", "");
    for (file, cause) in [
        (&text[..text.len() - 3], "cut short or changed"),
        (&text.replace("weights 1", "weights 2"), "from a newer igrok"),
        (&text.replace("maze", "chess"), "made for chess, not for maze"),
        ("PK\u{3}\u{4}", "not a weights file"),
        ("igrok-weights 1 maze unchecked\nwindows 0 1", "line 2: this game has no term `windows`"),
        ("igrok-weights 1 maze unchecked\ndoors 0 1 2", "then 4 weights"),
        ("igrok-weights 1 maze unchecked\nlooks -1 2", "a stage below 1"),
        ("igrok-weights 1 maze unchecked\nlooks 0 1.5", "`1.5` is not a whole number"),
    ] {
        let error = Whim::default().0.parse_like("maze", file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
