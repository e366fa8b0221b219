//! An opponent from the rules alone: the search plays a game of Kalah against random moves.

mod rules;

use igrok::player::{Player, Random, Request};
use igrok::search::Search;
use igrok::{History, Seat};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = History::new(rules::Kalah);
    let (mut search, mut random) = (Search::new(()), Random::default());
    while let Some(seat) = game.turn().seat() {
        let player: &mut dyn Player<_> = if seat == Seat(0) { &mut search } else { &mut random };
        let house = player.choose(&game, &Request::nodes(100_000))?.mv;
        game.play(house)?;
        println!("Seat {} plays house {}: {:?}", seat.0, house + 1, game.state().rows);
    }
    println!("{}", game.ending().ok_or("the game has not ended")?.outcome);
    Ok(())
}
