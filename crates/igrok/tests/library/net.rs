use igrok::learn::{Epoch, ReplayTrainer, TrainOptions, Trainer};
use igrok::net::{Evaluator, Net};
use igrok::player::{Player, Request};
use igrok::search::{Options, Search, Techniques};
use igrok::{Game, Guide, History};

use crate::learn::{lesson, teacher};
use crate::maze::{LOOKS, Maze, Whim, minimax};

/// A teacher who only counts the doors, which is all that the network can see.
fn doorman() -> Whim {
    let mut doorman = teacher();
    doorman.0.set(LOOKS, 0, &[0]);
    doorman
}

fn train(start: Option<&Net>, width: usize, epochs: u32) -> (Net, Vec<Epoch>) {
    let mut trainer = Trainer::new(&doorman()).unwrap();
    (0..400).for_each(|seed| trainer.add(&doorman(), &lesson(seed, &doorman())));
    let (mut options, mut curve) = (TrainOptions::default(), Vec::new());
    (options.width, options.epochs, options.result_share) = (width, epochs, 0.0);
    (trainer.fit(start, options, |epoch| curve.push(epoch)), curve)
}

fn rooms() -> impl Iterator<Item = (Maze, (u8, u8))> {
    let all = (1_000..1_100).flat_map(|seed| (0..6).map(move |ply| (Maze(seed), (ply, (seed % 24) as u8))));
    all.filter(|(maze, room)| maze.turn(room).seat().is_some())
}

#[test]
fn a_network_learns_its_teachers_scores_and_goes_on_from_where_it_was() {
    let (net, curve) = train(None, 32, 200);
    assert!(curve[200].held_out < curve[0].held_out);
    let (again, later) = train(Some(&net), 64, 0);
    assert!((later[0].loss - curve[200].loss).abs() < 1e-3, "{later:?}");
    for net in [net, again] {
        assert_eq!(net.width(), 32);
        let mut evaluator = Evaluator::new(net);
        for (maze, room) in rooms() {
            let (learnt, taught) = (
                evaluator.evaluate(&doorman(), &maze, &room),
                doorman().evaluate(&maze, &room, &mut Vec::new()),
            );
            assert!((learnt.unwrap() - taught).abs() <= 12, "{learnt:?} for {taught}");
        }
    }
}

#[test]
fn neither_threads_nor_the_order_of_the_games_changes_the_network() {
    let fit = |seeds: Vec<u64>, threads| {
        let mut trainer = Trainer::new(&doorman()).unwrap();
        seeds.into_iter().for_each(|seed| trainer.add(&doorman(), &lesson(seed, &doorman())));
        let mut options = TrainOptions::default();
        (options.width, options.epochs, options.lambda, options.threads) = (128, 3, 0.5, threads);
        trainer.fit(None, options, |_| {})
    };
    assert_eq!(fit((0..200).collect(), 1), fit((0..200).rev().collect(), 3));
    assert_ne!(fit((0..200).collect(), 1), fit((1..200).collect(), 1));
}

#[test]
fn a_lower_learning_rate_keeps_a_network_nearer_to_its_start() {
    let start = train(None, 32, 2).0;
    let [still, slow, usual] = [0.0, 0.1, 1.0].map(|rate_scale| {
        let mut trainer = Trainer::new(&doorman()).unwrap();
        (0..50).for_each(|seed| trainer.add(&doorman(), &lesson(seed, &doorman())));
        let mut options = TrainOptions::default();
        options.rate_scale = rate_scale;
        let [mut before, mut after] =
            [start.clone(), trainer.fit(Some(&start), options, |_| {})].map(Evaluator::new);
        let mut moved = 0;
        for (maze, room) in rooms() {
            moved += (after.evaluate(&doorman(), &maze, &room).unwrap()
                - before.evaluate(&doorman(), &maze, &room).unwrap())
            .abs();
        }
        moved
    });
    assert!(still == 0 && 0 < slow && 3 * slow < usual, "{still} {slow} {usual}");
}

#[test]
fn a_widened_network_starts_with_the_same_scores() {
    let (narrow, mut trainer) = (train(None, 32, 20).0, Trainer::new(&doorman()).unwrap());
    trainer.add(&doorman(), &lesson(0, &doorman()));
    let mut options = TrainOptions::default();
    (options.width, options.widen, options.epochs) = (128, true, 0);
    let wide = trainer.fit(Some(&narrow), options, |_| {});
    assert_eq!(wide.width(), 128);
    let [mut narrow, mut wide] = [narrow, wide].map(Evaluator::new);
    for (maze, room) in rooms() {
        assert_eq!(wide.evaluate(&doorman(), &maze, &room), narrow.evaluate(&doorman(), &maze, &room));
    }
}

#[test]
fn a_trainer_for_a_policy_stops_growing() {
    let (game, mut trainer) = (lesson(0, &doorman()), ReplayTrainer::new(false));
    trainer.add(&game);
    let each = trainer.positions();
    (0..160_000).for_each(|_| trainer.add(&game));
    assert!(each > 0 && (50_000..100_000).contains(&(trainer.positions() / each)));
}

#[test]
fn a_full_scratch_file_is_an_error() {
    let mut room = [0; 64];
    let mut trainer = Trainer::with_scratch(&doorman(), std::io::Cursor::new(&mut room[..])).unwrap();
    assert!((0..20).try_for_each(|seed| trainer.try_add(&doorman(), &lesson(seed, &doorman()))).is_err());
}

#[test]
fn every_path_and_every_order_gives_the_same_numbers() {
    for &width in Net::WIDTHS {
        let (net, guide) = (train(None, width, 2).0, doorman());
        let (mut running, mut portable) = (Evaluator::new(net.clone()), Evaluator::new(net.clone()));
        let mut values = std::collections::HashSet::new();
        for (maze, room) in rooms() {
            let fresh = Evaluator::new(net.clone()).evaluate(&guide, &maze, &room);
            assert_eq!(
                [running.evaluate(&guide, &maze, &room), portable.evaluate_portably(&guide, &maze, &room)],
                [fresh; 2]
            );
            values.insert(fresh);
        }
        assert!(values.len() > 4);
    }
}

#[test]
fn a_search_evaluates_with_the_network_that_it_is_given() {
    let (net, mut options) = (train(None, 32, 5).0, Options::default());
    (options.hash, options.off) = (1, Techniques::ALL);
    for maze in (0..20).map(Maze) {
        let mut game = History::new(maze.clone());
        let choice = Search::with_options(doorman(), options)
            .with_net(&net)
            .choose(&game, &Request::depth(3))
            .unwrap();
        let looks = |room: &_| Evaluator::new(net.clone()).evaluate(&doorman(), &maze, room).unwrap();
        let seat = game.turn().seat().unwrap();
        assert_eq!(choice.analysis.lines[0].score.hundredths(), minimax(&mut game, seat, 3, &looks).0);
    }
}

#[test]
fn a_file_reads_back_and_a_wrong_one_is_refused_with_its_cause() {
    let net = train(None, 32, 0).0;
    let (file, inputs) = (net.to_bytes("maze", "made\nfor a test"), <Whim as Guide<Maze>>::INPUTS);
    assert_eq!((Net::parse("maze", inputs, &file), Net::note(&file).as_str()), (Ok(net), "made\nfor a test"));

    let error = |game, inputs, bytes: &[u8]| Net::parse(game, inputs, bytes).unwrap_err().to_string();
    for len in (1..200).chain([file.len() / 2, file.len() - 1]) {
        assert!(error("maze", inputs, &file[..len]).contains("cut short"), "at {len} bytes");
    }
    let changed = |place: usize, byte: u8| [&file[..place], &[byte], &file[place + 1..]].concat();
    for (found, cause) in [
        (error("maze", inputs, &changed(10, b'3')), "format version 3, from a newer igrok"),
        (error("maze", inputs, &changed(2_000, !file[2_000])), "damaged: the checksum"),
        (error("chess", inputs, &file), "made for maze, not for chess"),
        (error("maze", 64, &file), "320 inputs, but this game has 64"),
        (error("maze", inputs, b"\x7fELF\0\0"), "not a network"),
        (
            error("maze", inputs, teacher().0.to_text("maze", "").as_bytes()),
            "not a network, but an `igrok-weights` file",
        ),
        (error("maze", inputs, b""), "empty"),
    ] {
        assert!(found.contains(cause), "{found}");
    }
}
