//! Building an opening book by search.

use std::collections::HashSet;

use super::BookEntry;
use crate::player::{NoChoice, Player, Request};
use crate::{Game, History, phrase};

/// A move is in the book if it expects less than this share of the points fewer than the best.
const TOLERANCE: f64 = 0.015;
/// Going a ply deeper counts like a mistake of this size.
const PLY_COST: f64 = 0.02;

struct Branch<G: Game> {
    history: History<G>,
    cost: f64,
    /// For each team, whether it has played only book moves.
    in_book: [bool; 2],
}

/// Lets a player score every move of so many positions, and keeps the best moves. It goes deepest along the
/// best lines, and covers each side against the other's likelier mistakes. `progress` hears of each position.
#[doc(alias = "drop-out expansion")]
pub fn explore<G: Game>(
    start: &History<G>,
    positions: usize,
    player: &mut dyn Player<G>,
    request: &Request<'_, G::Move>,
    mut progress: impl FnMut(),
) -> Result<Vec<BookEntry<G>>, NoChoice> {
    let game = start.game();
    let mut open = vec![Branch { history: start.clone(), cost: 0.0, in_book: [true; 2] }];
    let (mut seen, mut entries) = (HashSet::new(), Vec::new());
    while seen.len() < positions {
        // Drop-out expansion: the line with the least summed mistakes and depth is the likeliest to be played.
        let Some(next) = (0..open.len()).min_by(|&a, &b| open[a].cost.total_cmp(&open[b].cost)) else {
            break;
        };
        let Branch { history, cost, in_book } = open.swap_remove(next);
        let Some(seat) = history.turn().seat().filter(|_| history.ending().is_none()) else { continue };
        if !seen.insert(game.key(history.state())) {
            continue;
        }
        let lines = player.choose(&history, &Request { lines: usize::MAX, ..*request })?.analysis.lines;
        let best =
            lines.first().ok_or_else(|| NoChoice::Failed(phrase!("player-gives-no-scores").to_string()))?;
        for line in &lines {
            let (mv, loss) = (line.moves[0], (best.win - line.win).max(0.0));
            let weight = if line.score.mate() == best.score.mate() {
                (100.0 * (1.0 - loss / TOLERANCE)) as u32
            } else {
                0
            };
            entries.extend((weight > 0).then(|| BookEntry { state: history.state().clone(), mv, weight }));
            let mut branch = Branch { history: history.clone(), cost: cost + loss + PLY_COST, in_book };
            branch.in_book[usize::from(game.team(seat).0 != 0)] &= weight > 0;
            if branch.in_book.contains(&true) && branch.history.play(mv).is_ok() {
                open.push(branch);
            }
        }
        progress();
    }
    Ok(entries)
}
