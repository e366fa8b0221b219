//! The generic solver against `connect-four-ai`, with no book, on a file of positions and their scores.

use igrok::player::{Limits, Request};
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{History, Notation};
use igrok_games::connect4::{Connect4, Connect4Guide};

use crate::{Outcome, now, timed};

/// Each position is solved from an empty table. The rival's clearing of its table is not timed.
pub(crate) fn compare(file: &str) -> Outcome {
    let (game, guide, mut rival) =
        (Connect4::default(), Connect4Guide::default(), connect_four_ai::Solver::empty());
    let mut question = Question::default();
    (question.moves, question.hash) = (Detail::None, 64);
    let (mut nodes, mut seconds, mut positions) = ([0.0; 2], [0.0; 2], 0.0);
    for line in std::fs::read_to_string(file)?.lines() {
        let (text, score) = line.split_once(' ').ok_or("a line is a position and its score")?;
        let history = History::from_state(game, game.parse_position(text)?);
        let ours = timed(|| solve(&guide, &history, question, &Request::new(Limits::default(), &now)));
        let position = connect_four_ai::Position::from_moves(text)?;
        rival.reset();
        let theirs = timed(|| rival.solve(&position));

        // A win with the winner's n-th disc scores 22 - n.
        let by_discs = |plies: u32| 22 - (text.len() as u32 + plies).div_ceil(2) as i8;
        let own = match ours.0.value {
            Value::Win(plies) => Some(by_discs(plies)),
            Value::Loss(plies) => Some(-by_discs(plies)),
            value => (value == Value::Draw).then_some(0),
        };
        if own != Some(score.trim().parse()?) {
            return Err(format!("{line}: igrok gives {own:?}, and the rival {}", theirs.0).into());
        }
        nodes = [nodes[0] + ours.0.nodes as f64, nodes[1] + rival.explored_positions as f64];
        (seconds, positions) = ([seconds[0] + ours.1, seconds[1] + theirs.1], positions + 1.0);
    }
    let [ours, theirs] = [0, 1]
        .map(|who| format!("{:.1} nodes, {:.1} µs", nodes[who] / positions, seconds[who] * 1e6 / positions));
    println!(
        "{file}: all {positions} right; igrok {ours}; connect-four-ai {theirs}; {:.2} times as fast",
        seconds[1] / seconds[0]
    );
    Ok(())
}
