//! Connect Four against the `minimax` crate, on one thread each.

use std::time::Duration;

use igrok::arena::{Results, random_opening};
use igrok::player::{Limits, Mcts, Player, Request};
use igrok::search::Search;
use igrok::{History, Rng, Seat, Step, Team};
use igrok_games::Kit;
use igrok_games::connect4::{Connect4, Connect4Guide};
use minimax::{Game, IterativeOptions, IterativeSearch, MCTSOptions, MonteCarloTreeSearch, Strategy};

use crate::{Outcome, now, timed};

include!(concat!(env!("OUT_DIR"), "/example.rs"));

/// The rollouts a second of both tree searches from the start, taking turns. The rival is timed as it comes,
/// and also expanding as late as igrok does.
pub(crate) fn rollouts() -> Outcome {
    const ROLLOUTS: u32 = 500_000;
    const ROUNDS: u32 = 4;
    let mut seconds = [0.0; 3];
    for _ in 0..ROUNDS {
        let (start, request) = (History::new(Connect4::default()), Request::nodes(ROLLOUTS.into()));
        let (choice, taken) = timed(|| Mcts::default().choose(&start, &request));
        seconds[0] += taken * f64::from(ROLLOUTS) / choice?.analysis.nodes as f64;
        for (place, waiting) in [(1, 0), (2, 3)] {
            let options = MCTSOptions::default().with_num_threads(1).with_rollouts_before_expanding(waiting);
            let mut rival = MonteCarloTreeSearch::<example::Game>::new(options);
            rival.set_max_rollouts(ROLLOUTS);
            seconds[place] += timed(|| rival.choose_move(&example::Board::default())).1;
        }
    }
    let [ours, plain, late] = seconds.map(|seconds| f64::from(ROLLOUTS * ROUNDS) / seconds);
    println!(
        "rollouts a second: igrok {ours:.0}; minimax {plain:.0} (ratio {:.2}), expanding late {late:.0} (ratio {:.2})",
        ours / plain,
        ours / late
    );
    Ok(())
}

/// Paired games from random openings, at so many milliseconds a move.
pub(crate) fn play(games: u64, millis: u64) -> Outcome {
    let (mut ours, mut results, mut seconds) =
        (Search::new(Connect4Guide::default()), Results::default(), [0.0; 2]);
    let mut limits = Limits::default();
    limits.movetime = Some(millis);
    for index in 0..games {
        let (start, seat) = (History::new(Connect4::default()), Seat((index % 2) as u8));
        let mut game = random_opening(&start, Connect4::OPENING_PLIES, &mut ours, &mut Rng::new(index / 2));
        ours.new_game(seat, index);
        let options = IterativeOptions::new()
            .with_table_byte_size(32 << 20)
            .with_double_step_increment()
            .with_aspiration_window(5);
        let mut rival = IterativeSearch::new(example::BasicEvaluator, options);
        rival.set_timeout(Duration::from_millis(millis));
        while let Some(mover) = game.turn().seat() {
            if mover == seat {
                let (choice, taken) = timed(|| ours.choose(&game, &Request::new(limits, &now)));
                game.play(choice?.mv)?;
                seconds[0] += taken;
            } else {
                let board = board_of(&game)?;
                let (place, taken) = timed(|| rival.choose_move(&board));
                game.play_text(&(place.ok_or("the rival has no move")?.col + 1).to_string())?;
                seconds[1] += taken;
            }
        }
        results.add(index, game.ending().ok_or("the game has not ended")?.outcome.points(Team(seat.0)));
    }
    let ((wins, draws, losses), [own, other]) = (results.counts(), seconds);
    println!(
        "{games} games: +{wins} ={draws} -{losses}, {:.1}%; igrok took {own:.1} s, minimax {other:.1} s",
        100.0 * results.score()
    );
    Ok(())
}

fn board_of(game: &History<Connect4>) -> Result<example::Board, &'static str> {
    game.steps().iter().try_fold(example::Board::default(), |mut board, step| {
        let Step::Move(column) = step else { return Err("there is no passing") };
        example::Game::apply(&mut board, example::Place { col: column.number() - 1 })
            .ok_or("the rival gave no board")
    })
}
