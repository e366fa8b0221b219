//! The three-man endings, solved by retrograde analysis when they are first needed.
//!
//! The side with the extra man plays up the board. The analysis works on all 64 squares of the bare king at once,
//! as a bitboard, so an ending takes a few milliseconds.

use std::sync::OnceLock;

use cozy_chess::{
    BitBoard, Board, CastleRights, Color, Piece, Rank, Square, get_bishop_moves, get_king_moves,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

use super::geometry::{ahead, beside};

/// The plies to mate with best play, whoever is to move, in a position of two kings and one more man. `None` for
/// a draw. The fifty-move rule is left out.
pub(super) fn plies_to_mate(board: &Board) -> Option<u32> {
    let square = (board.occupied() & !board.pieces(Piece::King)).next_square()?;
    let (piece, strong) = (board.piece_on(square)?, board.color_on(square)?);
    let is_strongs_turn = board.side_to_move() == strong;
    if *board.castle_rights(strong) != CastleRights::EMPTY {
        return by_each_move(board, is_strongs_turn);
    }
    let [king, man, bare] =
        [board.king(strong), square, board.king(!strong)].map(|at| at.relative_to(strong));
    let plies = table(piece)?[place(king, man)][bare as usize][usize::from(is_strongs_turn)];
    (plies != DRAW).then_some(plies.into())
}

/// The tables know no castling, but any move of the strong side ends its right to it.
fn by_each_move(board: &Board, is_strongs_turn: bool) -> Option<u32> {
    let mut lengths = Vec::new();
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            lengths.push(plies_to_mate(&next).map(|plies| plies + 1));
        }
        false
    });
    match is_strongs_turn {
        true => lengths.into_iter().flatten().min(),
        false if lengths.is_empty() => (!board.checkers().is_empty()).then_some(0),
        false => lengths.into_iter().try_fold(0, |longest, plies| Some(longest.max(plies?))),
    }
}

const DRAW: u8 = u8::MAX;
const PLACES: usize = 64 * 64;

/// For each place of the strong side's men and each square of the bare king: the plies to mate with the bare
/// king to move, and with the strong side to move.
type Table = Vec<[[u8; 2]; 64]>;

fn place(king: Square, man: Square) -> usize {
    king as usize * 64 + man as usize
}

/// A knight or a bishop cannot mate, and has no table.
fn table(piece: Piece) -> Option<&'static Table> {
    static TABLES: [OnceLock<Table>; Piece::NUM] = [const { OnceLock::new() }; Piece::NUM];
    matches!(piece, Piece::Pawn | Piece::Rook | Piece::Queen)
        .then(|| TABLES[piece as usize].get_or_init(|| solve(piece)))
}

/// The squares that the man attacks. The bare king shields none from itself.
fn attacks(piece: Piece, man: Square, king: Square) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(man, Color::White),
        Piece::Rook => get_rook_moves(man, king.bitboard()),
        _ => get_rook_moves(man, king.bitboard()) | get_bishop_moves(man, king.bitboard()),
    }
}

/// The squares a king's step from any of these.
fn around(squares: BitBoard) -> BitBoard {
    let row = squares | beside(squares);
    beside(squares) | ahead(row, Color::White) | ahead(row, Color::Black)
}

/// A place of the strong side's men, with sets of squares for the bare king.
struct Setup {
    king: Square,
    man: Square,
    /// Where it can stand, and where of those it is in check.
    legal: BitBoard,
    checked: BitBoard,
    /// Where it can step to, the man's square included if that is not guarded.
    free: BitBoard,
}

fn solve(piece: Piece) -> Table {
    let can_stand = |man: Square| piece != Piece::Pawn || !matches!(man.rank(), Rank::First | Rank::Eighth);
    let pairs = Square::ALL.into_iter().flat_map(|king| Square::ALL.map(|man| (king, man)));
    let setups: Vec<Setup> = pairs
        .filter(|&(king, man)| king != man && can_stand(man))
        .map(|(king, man)| {
            let (apart, attacked) = (!(get_king_moves(king) | king.bitboard()), attacks(piece, man, king));
            Setup { king, man, legal: apart & !man.bitboard(), checked: attacked, free: apart & !attacked }
        })
        .collect();
    // A promotion can start a mate of any length, so a quiet round does not show that the work is done.
    let promotions: Vec<&Table> = match piece {
        Piece::Pawn => [Piece::Queen, Piece::Rook].into_iter().filter_map(table).collect(),
        _ => Vec::new(),
    };
    let longest_promotion = if promotions.is_empty() { 0 } else { 34 };

    let mut table = vec![[[DRAW; 2]; 64]; PLACES];
    // The squares on which the bare king is lost so far: on its own turn, and on the strong side's.
    let (mut lost, mut won) = (vec![BitBoard::EMPTY; PLACES], vec![BitBoard::EMPTY; PLACES]);
    for plies in (0..DRAW - 1).step_by(2) {
        // The bare king loses where it is mated, or where all its moves lead to positions that are won.
        for &Setup { king, man, legal, checked, free } in &setups {
            let at = place(king, man);
            let new = legal & (checked | around(free)) & !around(free & !won[at]) & !lost[at];
            lost[at] |= new;
            new.iter().for_each(|bare| table[at][bare as usize][0] = plies);
        }
        // The strong side wins where one move leads to a position that is lost.
        let mut goes_on = plies < longest_promotion;
        for &Setup { king, man, legal, checked, .. } in &setups {
            let at = place(king, man);
            let open = legal & !checked & !won[at];
            if open.is_empty() {
                continue;
            }
            let mut wins =
                get_king_moves(king).iter().fold(BitBoard::EMPTY, |wins, to| wins | lost[place(to, man)]);
            if piece != Piece::Pawn {
                // The bare king is not in check, so it stands in the way of no piece.
                wins = attacks(piece, man, king).iter().fold(wins, |wins, to| wins | lost[place(king, to)]);
            } else {
                let path = get_pawn_quiets(man, Color::White, king.bitboard());
                for to in path {
                    wins |= lost[place(king, to)] & !ahead(man.bitboard(), Color::White);
                    for promoted in promotions.iter().filter(|_| to.rank() == Rank::Eighth) {
                        let lengths = &promoted[place(king, to)];
                        wins |= open
                            .iter()
                            .filter(|&bare| lengths[bare as usize][0] == plies)
                            .collect::<BitBoard>();
                    }
                }
            }
            won[at] |= wins & open;
            goes_on |= !(wins & open).is_empty();
            (wins & open).iter().for_each(|bare| table[at][bare as usize][1] = plies + 1);
        }
        if !goes_on {
            break;
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published lengths are 10, 16 and 28 moves, and 124,960 wins with a pawn for the side to move.
    #[test]
    fn the_longest_mates_and_the_count_of_wins_are_the_known_ones() {
        let wins = |piece| {
            table(piece).unwrap().iter().flatten().map(|plies| plies[1]).filter(|&plies| plies != DRAW)
        };
        assert_eq!(
            [Piece::Queen, Piece::Rook, Piece::Pawn].map(|piece| wins(piece).max()),
            [19, 31, 55].map(Some)
        );
        assert_eq!(wins(Piece::Pawn).count(), 124_960);
    }
}
