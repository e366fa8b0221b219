use igrok_reason::beetle::{Designer, Maze, Rule, Walk};

use crate::*;

pub(crate) fn steps(maze: &Maze, seed: u64) -> u64 {
    let mut walk = Walk::new(maze, seed);
    assert!(walk.advance(u64::MAX));
    walk.steps()
}

/// The classic walk, as its rule is told.
fn plain_walk(text: &str) -> u64 {
    let row = |line: &str| line.chars().map(|mark| if mark == '#' { u64::MAX } else { 0 }).collect();
    let mut counts: Vec<Vec<u64>> = text.lines().map(row).collect();
    let (mut x, mut y, mut steps) = (counts[0].len() - 2, counts.len() - 2, 0);
    while (x, y) != (1, 1) {
        counts[y][x] += 1;
        let around = [(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)];
        (x, y) = around.into_iter().min_by_key(|&(x, y)| counts[y][x]).unwrap();
        steps += 1;
    }
    steps
}

fn designed(tries: u32, seed: u64) -> (Maze, u64) {
    let mut designer = Designer::new(Maze::empty(Rule::Classic), seed);
    (0..tries).for_each(|done| designer.try_change(f64::from(done) / f64::from(tries)));
    (designer.best().0.clone(), designer.best().1)
}

#[test]
fn the_empty_boards_take_their_known_steps() {
    assert_eq!([Rule::Classic, Rule::Buglab].map(|rule| steps(&Maze::empty(rule), 0)), [51, 46]);
}

#[test]
fn a_random_walk_depends_on_its_seed_alone() {
    let (maze, mut walk) = (Maze::empty(Rule::Random), Walk::new(&Maze::empty(Rule::Random), 1));
    while !walk.advance(7) {}
    assert_eq!(walk.steps(), steps(&maze, 1));
    assert_ne!(steps(&maze, 1), steps(&maze, 2));
    assert_eq!(walk.visits().iter().flatten().flatten().sum::<u64>(), walk.steps());
}

#[test]
fn designed_mazes_are_hard_and_take_the_steps_of_a_plain_walk() {
    for seed in 0..3 {
        let (maze, claimed) = designed(5_000, seed);
        assert!(claimed > 5_000, "{claimed}");
        assert_eq!(plain_walk(&maze.to_string()), claimed);
        assert_eq!(Maze::parse(&maze.to_string(), Rule::Classic).unwrap(), maze);
    }
    assert_eq!(designed(500, 1), designed(500, 1));
}

#[test]
fn a_start_can_be_anywhere() {
    let text = "######\n#...S#\n#....#\n######\n";
    let maze =
        Maze::parse(&format!("\u{feff}\r\n{}\r\n", text.replace('\n', " \r\n")), Rule::Classic).unwrap();
    assert_eq!((steps(&maze, 0), maze.to_string().as_str()), (3, text));
}

#[test]
fn a_bad_maze_is_refused_with_its_place() {
    for (text, parts) in [
        ("#####\n#.#.#\n#####", &["line 2", "sealed"][..]),
        ("#####\n##..#\n#####", &["line 2", "its exit is a wall"]),
        ("#####\n#....\n#####", &["line 2", "gap"]),
        ("#####\n#..#\n#####", &["line 2", "4 cells"]),
        ("#####\n#.ж.#\n#####", &["line 2", "`ж`"]),
        ("#####\n#.SS#\n#####", &["second start"]),
        ("", &["three rows"]),
        (&"#".repeat(2000), &["limit"]),
    ] {
        assert_says(&Maze::parse(text, Rule::Classic).unwrap_err(), parts);
    }
}
