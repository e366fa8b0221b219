//! Checks against other people's data, which is not part of the project. `IGROK_CORPUS` names its folder.

use std::path::PathBuf;

use igrok::player::{Player, Request};
use igrok::solve::{Question, Value, solve};
use igrok::{Notation, perft};
use igrok_games::Kit;
use igrok_games::chess::{Chess, ChessGuide};
use igrok_games::record::{Reader, Record};
use igrok_games::togyz::Togyz;

use crate::{game, position, searcher};

pub(crate) fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("IGROK_CORPUS").expect("IGROK_CORPUS must name the corpus folder"))
        .join(name)
}

fn lines(name: &str) -> Vec<String> {
    std::fs::read_to_string(path(name))
        .unwrap()
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(str::to_owned)
        .collect()
}

fn records(path: PathBuf) -> Vec<Record> {
    Reader::new(std::fs::File::open(path).unwrap()).unwrap().collect()
}

/// Checks a count unless it is above the cap, and says whether it did. `IGROK_PERFT_FULL` lifts the cap.
fn check_count<G: Notation>(rules: G, text: &str, depth: &str, nodes: &str) -> bool {
    let (depth, nodes): (u8, u64) = (depth.parse().unwrap(), nodes.trim().parse().unwrap());
    let is_checked = nodes <= 1_000_000 || std::env::var_os("IGROK_PERFT_FULL").is_some();
    if is_checked {
        let hash = if nodes > 5_000_000 { 16 } else { 0 };
        assert_eq!(
            perft(&rules, &rules.parse_position(text).unwrap(), depth, hash),
            nodes,
            "{text} at depth {depth}"
        );
    }
    is_checked
}

#[test]
#[ignore = "needs the corpus"]
fn togyz_counts_match() {
    let check = |line: &&String| {
        let fields: Vec<&str> = line.split('\t').collect();
        check_count(Togyz::default(), fields[0], fields[1], fields[2])
    };
    assert!(lines("togyz/perft.tsv")[1..].iter().filter(check).count() > 60);
}

#[test]
#[ignore = "needs the corpus"]
fn chess_counts_match() {
    let mut checked = 0;
    for (name, rules) in [("perftsuite", Chess::default()), ("frcperftsuite", Chess::chess960(518))] {
        for line in lines(&format!("chess/perft/{name}.epd")) {
            for (depth, nodes) in line.split(";D").skip(1).map(|count| count.split_once(' ').unwrap()) {
                checked += usize::from(check_count(rules, &line, depth, nodes));
            }
        }
    }
    let mut fen = String::new();
    for line in lines("chess/perft/tricky.perft") {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["epd", ..] => fen = line[4..].to_owned(),
            ["perft", depth, nodes] => {
                checked += usize::from(check_count(Chess::chess960(518), &fen, depth, nodes))
            }
            _ => {}
        }
    }
    assert!(checked > 4_000, "{checked}");
}

#[test]
#[ignore = "needs the corpus"]
fn togyz_records_replay_to_their_final_positions() {
    let mut found = Vec::new();
    for file in ["playok.pgn", "tournament.pgn"] {
        for (record, number) in records(path("togyz").join(file)).into_iter().zip(1..) {
            let (history, error) = record.replay(Togyz::recognise(&record).unwrap());
            assert_eq!(error, None);
            let result = history.ending().map_or("*".to_owned(), |ending| ending.outcome.to_string());
            found.push(format!(
                "{file}\t{number}\t{}\t{}\t{result}",
                history.steps().len(),
                position(&history)
            ));
        }
    }
    let expected: Vec<String> = lines("togyz/final_positions.tsv")[1..]
        .iter()
        .map(|line| line.split('\t').take(5).collect::<Vec<_>>().join("\t"))
        .collect();
    assert_eq!((found.len(), found), (200, expected));
}

#[test]
#[ignore = "needs the corpus"]
fn every_legal_chess_game_loads() {
    let (mut loaded, mut refused) = (0, Vec::new());
    for folder in path("chess/pgn").read_dir().unwrap() {
        for file in folder.unwrap().path().read_dir().unwrap().map(|file| file.unwrap().path()) {
            for record in records(file.clone()) {
                match Chess::recognise(&record).map(|rules| record.replay(rules).1) {
                    Some(None) => loaded += 1,
                    Some(Some(_)) => refused.push(file.file_name().unwrap().to_string_lossy().into_owned()),
                    None => refused.push(record.variant().unwrap().to_owned()),
                }
            }
        }
    }
    refused.sort();
    assert_eq!(refused, ["Antichess", "Antichess", "Crazyhouse", "Crazyhouse", "black2move.pgn"]);
    assert!(loaded >= 28, "{loaded}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_mate_suites_solve_in_their_stated_lengths() {
    let stated =
        |line: &str| line.split_once("bm #").map_or(2, |(_, rest)| rest[..1].parse::<u32>().unwrap());
    let (guide, problems) = (
        ChessGuide::default(),
        [lines("chess/tactics/mate2.fen"), lines("chess/tactics/mate1-3.epd")].concat(),
    );
    let differs = |line: &String| {
        let plies = 2 * stated(line) - 1;
        let solution = solve(
            &guide,
            &game(Chess::default(), line, ""),
            Question::within(plies),
            &Request::nodes(u64::MAX),
        );
        (solution.value != Value::Win(plies) || solution.best().is_empty())
            .then(|| format!("{line}: {:?}", solution.value))
    };
    assert_eq!(problems.iter().filter_map(differs).collect::<Vec<_>>(), [""; 0]);
    assert!(problems.len() > 240);
}

#[test]
#[ignore = "needs the corpus"]
fn a_polyglot_book_has_the_lines_that_it_was_made_from() {
    use igrok::Guide;
    let rules = Chess::default();
    let mut spec = igrok_games::Spec::new("search");
    spec.set("book", path("chess/polyglot/openings.bin").to_str().unwrap());
    let guide = rules.guide(&mut spec).unwrap();
    for line in lines("chess/openings/openings.uci") {
        let history = game(rules, "", &line);
        for (state, step) in history.states().iter().zip(history.steps()) {
            assert!(
                guide.book(&rules, state).iter().any(|&(mv, _)| igrok::Step::Move(mv) == *step),
                "{line}"
            );
        }
    }
    let trap = game(rules, "", "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2");
    let book = format!("book={}", path("chess/polyglot/lasker-trap.bin").display());
    let choice = searcher(&rules, &book).choose(&trap, &Request::depth(1)).unwrap();
    assert_eq!(
        (rules.move_name(trap.state(), choice.mv).as_str(), choice.reasons[0].kind.name()),
        ("fxg1=N+", "book")
    );
}

#[test]
#[ignore = "needs the corpus"]
fn ponss_sets_solve_to_their_scores_on_few_nodes() {
    use igrok_games::connect4::Connect4;
    // The mean nodes of Pascal Pons's own solver, where he gives them.
    for (set, his_nodes) in [("L3_R1", 51), ("L2_R1", 449), ("L2_R2", 39_800), ("L1_R1", u64::MAX / 2_000)] {
        let mut nodes = 0;
        for line in lines(&format!("connect4/Test_{set}")) {
            let (columns, score) = line.split_once(' ').unwrap();
            let solution = crate::solved(&game(Connect4::default(), columns, ""), igrok::solve::Detail::None);
            let by_discs = |plies: u32| 22 - (columns.len() as i32 + plies as i32 + 1) / 2;
            let own = match solution.value {
                Value::Win(plies) => Some(by_discs(plies)),
                Value::Loss(plies) => Some(-by_discs(plies)),
                value => (value == Value::Draw).then_some(0),
            };
            assert_eq!(own, score.trim().parse().ok(), "{line}");
            nodes += solution.nodes;
        }
        assert!(nodes <= his_nodes * 1_200, "{set}: {nodes} nodes in 1,000 positions");
    }
}
