//! The Gomocup protocol, with the common Yixin extensions.

mod brain;
mod info;
mod outside;
mod readiness;
mod swap2;

pub(super) use brain::{is_command, serve};
pub(crate) use outside::OutsideBrain;

use igrok_games::gomoku::Move;

/// The numbers of a line such as `7,7` or `7,7,1`.
fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

fn point_text(point: Move) -> String {
    point.point().map_or_else(|| "SWAP".to_owned(), |(x, y)| format!("{x},{y}"))
}
