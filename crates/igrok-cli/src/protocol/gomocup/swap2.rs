//! A brain's answer in the opening of swap2, in the two dialects.

use igrok_games::gomoku::Move;

use super::point_text;

/// The answer to `SWAP2BOARD`.
pub(super) fn answer(moves: &[Move]) -> String {
    moves.iter().copied().map(point_text).collect::<Vec<_>>().join(" ")
}

/// The lines that Yixin-Board expects, with so many stones on the board.
pub(super) fn yixin_answer(stones: usize, moves: &[Move]) -> String {
    if let &[choice] = moves {
        // A brain that takes White does not put its stone yet: it is asked for that as for any other move.
        let takes_black = if choice == Move::SWAP { "YES" } else { "NO" };
        return format!("MESSAGE SWAP2 SWAP{} {takes_black}", stones / 2);
    }
    let points = moves.iter().filter_map(|mv| mv.point()).zip(stones + 1..);
    points
        .map(|((x, y), number)| format!("MESSAGE SWAP2 MOVE{number} {x} {y}"))
        .collect::<Vec<_>>()
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_choice_has_its_words_for_yixin_board() {
        let [a, b] = [(3, 11), (4, 5)].map(|(x, y)| Move::at(x, y).unwrap());
        assert_eq!(yixin_answer(3, &[Move::SWAP]), "MESSAGE SWAP2 SWAP1 YES");
        assert_eq!(yixin_answer(3, &[a]), "MESSAGE SWAP2 SWAP1 NO");
        assert_eq!(yixin_answer(3, &[a, b]), "MESSAGE SWAP2 MOVE4 3 11\nMESSAGE SWAP2 MOVE5 4 5");
        assert_eq!(yixin_answer(5, &[Move::SWAP]), "MESSAGE SWAP2 SWAP2 YES");
        assert_eq!(yixin_answer(5, &[a]), "MESSAGE SWAP2 SWAP2 NO");
    }
}
