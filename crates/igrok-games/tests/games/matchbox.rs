use igrok::arena::{Conditions, play};
use igrok::learn::matchbox::{Design, Machine, Mode};
use igrok::player::{Player, Random};
use igrok::{History, Notation, Rng};
use igrok_games::small::{Bachet, TicTacToe};

fn machine<G: Notation + Default>(mode: Mode, change: impl FnOnce(&mut Design)) -> Machine<G> {
    let mut design = Design::default();
    design.mode = mode;
    change(&mut design);
    Machine::new(G::default(), design)
}

/// Plays the machine in a seat against random moves, and returns how many of these games it lost.
fn train<G: Notation + Default>(machine: &mut Machine<G>, seat: usize, games: std::ops::Range<u64>) -> usize {
    let before = machine.results().len();
    for seed in games {
        let mut players: [&mut dyn Player<G>; 2] = [machine, &mut Random::default()];
        players.rotate_left(seat);
        play(&History::new(G::default()), &mut players, &Conditions::default(), &|| 0, &mut Rng::new(seed));
    }
    machine.results()[before..].iter().filter(|&&result| result < 0).count()
}

fn beads<G: Notation>(machine: &Machine<G>) -> u32 {
    machine.boxes().iter().flat_map(|matchbox| &matchbox.beads).map(|&(_, count)| count).sum()
}

#[test]
fn bachets_game_takes_each_mode_its_known_number_of_losses() {
    for first in (0..10).map(|run| run * 1_000) {
        for (mode, losses) in [(Mode::Beads, 7), (Mode::Relay, 5), (Mode::Sequential, 3)] {
            let mut machine = machine::<Bachet>(mode, |_| {});
            assert_eq!(train(&mut machine, 1, first..first + 300), losses, "{mode:?}");
            assert_eq!((machine.boxes().len(), beads(&machine)), (6, 11 - losses as u32));
        }
    }
}

#[test]
fn going_over_games_saves_losses_and_learning_the_rules_costs_one() {
    let losses = |change: fn(&mut Design)| {
        (0..20)
            .map(|run| train(&mut machine::<Bachet>(Mode::Beads, change), 1, run * 500..run * 500 + 200))
            .sum::<usize>()
    };
    assert!(losses(|design| (design.reviews, design.symmetry) = (true, true)) < 20 * 5);
    // The only illegal move is taking two of one.
    assert_eq!(losses(|design| design.learns_rules = true), 20 * 8);
}

#[test]
fn tictactoe_needs_304_boxes_with_symmetry() {
    // A machine that is never told how a game ended keeps all its beads, and so comes to every position.
    let (mut machine, mut rng) =
        (machine::<TicTacToe>(Mode::Beads, |design| design.symmetry = true), Rng::new(1));
    for _ in 0..5_000 {
        let mut game = History::new(TicTacToe::default());
        while let Some(seat) = game.turn().seat() {
            let request = igrok::player::Request::nodes(0);
            let mv = if seat.0 == 0 {
                machine.choose(&game, &request).unwrap().mv
            } else {
                game.random_move(&mut rng).unwrap()
            };
            game.play(mv).unwrap();
        }
    }
    assert_eq!((machine.boxes().len(), machine.boxes()[0].beads.len()), (304, 3));
}

#[test]
fn rewards_teach_tictactoe() {
    let mut machine = machine::<TicTacToe>(Mode::Reward, |design| design.symmetry = true);
    let losses = [0..300, 300..5_000, 5_000..5_300].map(|games| train(&mut machine, 0, games));
    assert!(losses[2] * 3 < losses[0], "{losses:?}");
}

#[test]
fn a_machine_from_a_file_goes_on_as_it_would_have() {
    for &mode in Mode::ALL {
        let mut kept = machine::<TicTacToe>(mode, |design| {
            (design.learns_rules, design.symmetry, design.reviews) = (true, true, true)
        });
        train(&mut kept, 1, 0..300);
        let saved = format!("\u{feff}{}", kept.to_text("tictactoe").replace('\n', " \r\n"));
        let mut read = Machine::parse(TicTacToe::default(), "tictactoe", &saved).unwrap();
        for machine in [&mut kept, &mut read] {
            train(machine, 1, 300..600);
        }
        assert_eq!(read.to_text("tictactoe"), kept.to_text("tictactoe"));
    }
}
