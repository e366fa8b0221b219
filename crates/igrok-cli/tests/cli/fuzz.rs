//! Damaged input of every kind must give a result or an error, never a panic. `IGROK_FUZZ` multiplies the cases.

use igrok_games::Kit;
use igrok_games::gomoku;
use igrok_games::record::Reader;
use igrok_reason::Knowledge;
use igrok_reason::odds::Roll;

use crate::Folder;
use crate::damage::{cases, damaged, damaged_text};
use crate::formats::{SAMPLES, sample};

const RIF: &str = r#"<database><players><player id="1" name="a &amp; b"/></players>
<games><game id="1" black="1" white="1" bresult="0.5"><move>h8 h9 i8</move></game></games></database>"#;

#[test]
fn fuzz_records() {
    let mut faults = 0;
    for sound in ["v1-match.pgn", "v1.pos", "v1.psq", "v1.sgf"].map(sample).into_iter().chain([RIF.into()]) {
        for mut rng in cases(2_000) {
            for record in Reader::new(&damaged(&sound, &mut rng)[..]).unwrap() {
                faults += usize::from(
                    record.replay(gomoku::Gomoku::recognise(&record).unwrap_or_default()).1.is_some(),
                );
                let _ = igrok_games::record::Format::Sgf.write(&record);
            }
        }
    }
    assert!(faults > 1_000);
}

#[test]
fn fuzz_rules_and_dice() {
    let mut accepted = 0;
    for name in ["birds", "character", "exchange", "hiring", "probability", "adventure", "river", "zebra"] {
        let path = format!("{}/../igrok-reason/examples/{name}.rules", env!("CARGO_MANIFEST_DIR"));
        let sound = std::fs::read_to_string(path).unwrap();
        accepted +=
            cases(300).filter_map(|mut rng| Knowledge::parse(&damaged_text(&sound, &mut rng)).ok()).count();
    }
    accepted += cases(1_000)
        .filter_map(|mut rng| Roll::parse(&damaged_text("2d6 + 1d4 - 3 >= 8", &mut rng)).ok())
        .count();
    assert!(accepted > 100);
}

#[track_caller]
fn check_run(folder: &Folder, command: &str, input: &str, shown: &[u8]) -> bool {
    let run = folder.run_with(command, input);
    assert!(
        run.code <= 1 && !run.err.contains("panicked"),
        "{command}: {}\n{}",
        run.err,
        String::from_utf8_lossy(shown)
    );
    run.code == 0
}

#[test]
fn fuzz_files() {
    let others = [
        (b"name;flies;swims\nduck;yes;yes\n\"crow, hooded\";yes;no\n".to_vec(), "guess import {}"),
        (
            b"XX/X.\npattern a .XXX.\nfeature we:a>=2 !move\n".to_vec(),
            "analyse gomoku:size=7 --depth 1 --hash 1 --player classic:masks={}",
        ),
        (b"0,0, 0,1, -1,2\nh8h9\n".to_vec(), "match gomoku random random --games 1 --openings {}"),
    ];
    for (mut sound, command) in SAMPLES.iter().map(|&(name, command)| (sample(name), command)).chain(others) {
        // With its checksum, a model would be refused before most of its parser is reached.
        if let (true, Ok(text)) =
            (sound.starts_with(b"igrok-") && !sound.starts_with(b"igrok-selfplay"), str::from_utf8(&sound))
        {
            sound = text.replacen(text.split_whitespace().nth(3).unwrap(), "unchecked", 1).into();
        }
        let folder = Folder::new();
        let run =
            |bytes: &[u8]| check_run(folder.write("file", bytes), &command.replace("{}", "file"), "", bytes);
        assert!(run(&sound), "{command}");
        cases(12).for_each(|mut rng| _ = run(&damaged(&sound, &mut rng)));
    }
}

#[test]
fn fuzz_protocols() {
    let uci = "setoption name MultiPV value 2\nposition fen 8/8/8/4k3/8/8/4P3/4K3 w - - 0 1 moves e2e4\ngo depth 2 wtime 100 btime 100 \
        movestogo 2 searchmoves e5e4\nucinewgame\nsetoption name Level value 3\nposition startpos\ngo mate 1 nodes 50\n";
    let gomocup = "START 9\nINFO rule 4\nINFO max_memory 30000000\nINFO timeout_turn 0\nINFO time_left 50\nBOARD\n4,4,2\n3,3,1\n5,5,2\nDONE\n\
        TURN 1,1\nTAKEBACK 1,1\nYXSHOWFORBID\nRECTSTART 7,7\nSWAP2BOARD\n1,1\n2,2\n3,3\nDONE\nYXNBEST 2\n";
    // The stops are never damaged, so that they end any search that has lost its limit.
    for (command, sound, after, last) in
        [("uci", uci, "\nstop\n", "\nquit\n"), ("gomocup", gomocup, "\n", "\nSTOP\n")]
    {
        for mut rng in cases(30) {
            let input = damaged_text(sound, &mut rng).replace('\n', after) + last;
            assert!(check_run(&Folder::new(), command, &input, input.as_bytes()));
        }
    }
}
