//! A flat network with a summary and a policy, as chess has them.

use igrok::arena::{Series, self_play};
use igrok::learn::{TrainOptions, Trained, Trainer};
use igrok::net::{Evaluator, Net};
use igrok::search::{Options, Search};
use igrok::{Game, Guide, History, Notation, contract};
use igrok_games::chess::{Chess, ChessGuide, Position};

use crate::{game, random_game};

/// The positions of some random games in which a side is to move.
fn positions(games: u64) -> Vec<Position> {
    let all = (0..games).flat_map(|seed| random_game(Chess::default(), seed, 120).states().to_vec());
    all.filter(|position| Chess::default().turn(position).seat().is_some()).collect()
}

fn scores(net: &Net) -> Vec<Option<i32>> {
    let (guide, mut evaluator) = (ChessGuide::default(), Evaluator::new(net.clone()));
    positions(3).iter().map(|position| evaluator.evaluate(&guide, &Chess::default(), position)).collect()
}

/// The same position with the colours swapped.
fn swapped(position: &Position) -> Position {
    let fen = Chess::default().position_text(position);
    let (board, rest) = fen.split_once(' ').unwrap();
    let swap =
        |man: char| if man.is_uppercase() { man.to_ascii_lowercase() } else { man.to_ascii_uppercase() };
    let ranks: Vec<String> = board.rsplit('/').map(|rank| rank.chars().map(swap).collect()).collect();
    let mover = if rest.starts_with('w') { 'b' } else { 'w' };
    Chess::default().parse_position(&format!("{} {mover}", ranks.join("/"))).unwrap()
}

#[test]
fn the_guide_with_the_network_keeps_the_contract() {
    assert_eq!(contract::check(&Chess::chess960(77), &ChessGuide::default(), 6, 1), Ok(()));
}

#[test]
fn a_score_depends_on_neither_the_colours_nor_the_path_nor_what_came_before() {
    let (chess, guide) = (Chess::default(), ChessGuide::default());
    let net = guide.net().unwrap();
    for (position, score) in positions(3).iter().zip(scores(&net)) {
        let [white, black] = guide.summary(&chess, position);
        assert_eq!(guide.summary(&chess, &swapped(position)), [black, white]);
        assert_eq!(Evaluator::new(net.clone()).evaluate_portably(&guide, &chess, &swapped(position)), score);
    }
}

#[test]
fn a_network_from_before_the_summary_gains_it_when_training_goes_on() {
    let (guide, mut options) = (ChessGuide::default(), Options::default());
    let old = guide.clone().for_levels().net().unwrap();
    (options.hash, options.soft_nodes) = (1, Some(50));
    let player = || Search::with_options(ChessGuide::default(), options);
    let lessons = self_play(&History::new(Chess::default()), player, &Series::new(4, 1_000)).unwrap();
    let [same, trained] = [0, 5].map(|epochs| {
        let (mut trainer, mut options) = (Trainer::new(&guide).unwrap(), TrainOptions::default());
        lessons.iter().for_each(|lesson| trainer.add(&guide, lesson));
        options.epochs = epochs;
        trainer.fit(Some(&old), options, |_| {})
    });
    assert!(scores(&old).iter().flatten().count() > 200);
    assert_eq!(scores(&same), scores(&old));
    assert_ne!(scores(&trained), scores(&old));

    let [old_file, file] = [&old, &trained].map(|net| net.to_bytes("chess", ""));
    assert_eq!(file.len() / 1_000, (old_file.len() + 128 * 2 * old.width()) / 1_000);
    assert!(Trained::parse("chess", &guide, &old_file).unwrap().net == old);
    assert!(Trained::parse("chess", &guide, &file).unwrap().net == trained);
}

#[test]
fn a_guide_that_has_dropped_its_summary_refuses_a_network_that_reads_it() {
    #[derive(Clone)]
    struct Plain;
    impl Guide<Chess> for Plain {
        const INPUTS: usize = ChessGuide::INPUTS;
        const MOVE_FEATURES: usize = ChessGuide::MOVE_FEATURES;
    }
    let guide = ChessGuide::default();
    let read =
        |net: Option<Net>, note| Trained::parse("chess", &Plain, &net.unwrap().to_bytes("chess", note));
    for note in ["", "a trained opponent\ninputs: 768"] {
        assert!(read(guide.clone().for_levels().net(), note).is_ok());
        assert_eq!(
            read(guide.net(), note).unwrap_err().to_string(),
            "it has 896 inputs, but this game has 768"
        );
    }
}

#[test]
fn the_policy_sees_threats_for_either_colour() {
    let guide = ChessGuide::default();
    let evaluator = Evaluator::new(guide.net().unwrap());
    for (moves, piece) in [("e4 d5 exd5 Qxd5 Nc3", 'Q'), ("e4 Nf6 e5", 'N'), ("e4 e5 Bc4 c6 Nf3 b5", 'B')] {
        let history = game(Chess::default(), "", moves);
        let chances = evaluator.chances(&guide, history.game(), history.state()).unwrap();
        let escapes = chances
            .iter()
            .filter(|&&(mv, _)| history.game().move_name(history.state(), mv).starts_with(piece));
        assert!(escapes.map(|(_, chance)| chance).sum::<f64>() > 0.7, "{moves}");
    }
}

#[test]
fn just_the_listed_moves_are_allowed_and_each_reads_back_from_its_coordinates() {
    let chess = Chess::default();
    let listed = |position| History::from_state(chess, Position::clone(position)).moves();
    let all = positions(6);
    for (position, earlier) in all[2..].iter().zip(&all) {
        let legal = listed(position);
        for &mv in &legal {
            assert_eq!(chess.parse_move(position, &chess.move_text(position, mv)), Ok(mv));
        }
        for mv in listed(earlier).into_iter().chain(legal.clone()) {
            assert_eq!(chess.allows(position, mv), legal.contains(&mv));
        }
    }
}
