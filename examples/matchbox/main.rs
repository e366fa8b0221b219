//! Three games to teach a matchbox machine, with every igrok command.

mod even_wins;
mod knight_race;
mod last_wins;

use igrok::ParseError;
use igrok_cli::Catalogue;

fn main() -> std::process::ExitCode {
    let games = Catalogue::default().with::<last_wins::LastWins>().with::<even_wins::EvenWins>();
    igrok_cli::run(games.with::<knight_race::KnightRace>())
}

/// Reads numbers with spaces between them, each at most its limit.
fn numbers<const N: usize>(text: &str, limits: [u8; N], form: &str) -> Result<[u8; N], ParseError> {
    let numbers = text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<u8>>>();
    let numbers = numbers.and_then(|numbers| <[u8; N]>::try_from(numbers).ok());
    let fit = numbers.filter(|numbers| numbers.iter().zip(limits).all(|(&number, limit)| number <= limit));
    fit.ok_or_else(|| ParseError::new(format!("a position is {form}, at most {limits:?}")))
}
