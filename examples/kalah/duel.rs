//! An opponent for Kalah from its rules alone, playing a weaker one.

mod rules;

use igrok::History;
use igrok::player::{Level, Opponent};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = History::new(rules::Kalah);
    let mut opponents = [9.0, 2.0].map(|level| Opponent::new(&rules::Kalah, Level::new(level)).with_seed(1));
    while let Some(seat) = game.turn().seat() {
        let house = opponents[usize::from(seat.0)].think(&game)?.mv;
        game.play(house)?;
        println!("Seat {} plays house {}: {:?}", seat.0, house + 1, game.state().rows);
    }
    println!("{}", game.ending().ok_or("the game has not ended")?.outcome);
    Ok(())
}
