//! How many togyzkumalak stones the margin search settles in a second, on positions from real games.

use igrok::player::{Limits, Request};
use igrok::solve::{Detail, Question, solve};
use igrok::{History, Seat};
use igrok_games::record::Reader;
use igrok_games::togyz::{Position, Togyz};
use igrok_games::{Kit, Spec};

use crate::{Outcome, now};

/// For each number of stones on the board, the first position with that many from up to so many games.
const STONES: [u32; 6] = [12, 15, 18, 20, 22, 25];
const GAMES: usize = 20;

pub(crate) fn measure(file: &str) -> Outcome {
    let game = Togyz::default();
    let guide = game.guide(&mut "search".parse::<Spec>()?)?;
    let games: Vec<_> =
        Reader::new(std::fs::File::open(file)?)?.map(|record| record.replay(game).0).collect();
    let (mut question, mut limits) = (Question::default(), Limits::default());
    (question.moves, question.margin_only, question.hash) = (Detail::None, true, 512);
    limits.movetime = Some(1_000);
    for stones in STONES {
        let has_them = |position: &&Position<9>| {
            [Seat(0), Seat(1)].into_iter().flat_map(|seat| position.row(seat)).map(u32::from).sum::<u32>()
                == stones
        };
        let found = games.iter().filter_map(|history| history.states().iter().find(has_them));
        let open = found.map(|&state| History::from_state(game, state)).filter(|own| own.ending().is_none());
        let is_settled =
            |history| solve(&guide, &history, question, &Request::new(limits, &now)).margin.is_some();
        let tried: Vec<bool> = open.take(GAMES).map(is_settled).collect();
        println!("{stones} stones: {} of {}", tried.iter().filter(|&&done| done).count(), tried.len());
    }
    Ok(())
}
