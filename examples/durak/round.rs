//! A round of Durak for three, with one opponent in every seat.

mod rules;

use igrok::player::{Level, Opponent};
use igrok::{History, Rng, Turn};
use rules::Durak;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut game, mut dealer) = (History::new(Durak(3)), Rng::new(1));
    let mut opponent = Opponent::new(&Durak(3), Level::new(5.0));
    loop {
        let mv = match game.turn() {
            Turn::Chance => game.random_move(&mut dealer).ok_or("there is no card to deal")?,
            Turn::Seat(_) => opponent.think(&game)?.mv,
            Turn::Over => break,
        };
        game.play(mv)?;
    }
    println!("The seats' places: {}", game.ranking().ok_or("the game has not ended")?);
    Ok(())
}
