//! What a network is told of each side beside its men's squares: mobility, king danger, threats and passed pawns.
//!
//! Trained networks depend on the meaning of every bit.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves,
};

use super::attacks::Attacks;
use super::geometry::{ahead, beside, front};

/// White's facts, then Black's.
#[inline(always)]
pub(super) fn summary(board: &Board) -> [u64; 2] {
    let (white, black) = (Attacks::of(board, Color::White), Attacks::of(board, Color::Black));
    [facts(board, Color::White, &white, &black), facts(board, Color::Black, &black, &white)]
}

/// Bits that are filled from the lowest up.
#[derive(Default)]
struct Facts {
    bits: u64,
    len: u32,
}

impl Facts {
    /// A count, as so many bits out of `most`. Neighbouring counts then differ by one input.
    #[inline(always)]
    fn count(&mut self, count: u32, most: u32) {
        self.bits |= ((1 << count.min(most)) - 1) << self.len;
        self.len += most;
    }

    #[inline(always)]
    fn any(&mut self, squares: BitBoard) {
        self.bits |= u64::from(!squares.is_empty()) << self.len;
        self.len += 1;
    }
}

#[inline(always)]
fn facts(board: &Board, us: Color, own: &Attacks, theirs: &Attacks) -> u64 {
    let (men, cheaper) = (|kind| board.colored_pieces(us, Piece::index_const(kind)), theirs.by_cheaper());
    let mut facts = Facts::default();

    // Mobility: the squares that each kind of piece can go to without being taken by a cheaper man.
    let mobility = |kind: usize| (own.by[kind] & !board.colors(us) & !cheaper[kind]).len();
    facts.count(mobility(1) / 2, 6);
    facts.count(mobility(2) / 2, 8);
    facts.count(mobility(3) / 3, 6);
    facts.count(mobility(4) / 3, 5);

    // King danger: who attacks its zone, the squares that only the king guards, and safe checks.
    let king = board.king(us);
    let ring = get_king_moves(king);
    for attacked in theirs.by {
        facts.count((attacked & (ring | ahead(ring, us))).len().div_ceil(2), 2);
    }
    facts.count((ring & theirs.all & !own.without_king).len(), 3);
    let (diagonal, straight) =
        (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
    let safe = !own.all & !board.colors(!us);
    facts.any(safe & theirs.by[1] & get_knight_moves(king));
    facts.any(safe & theirs.by[2] & diagonal);
    facts.any(safe & theirs.by[3] & straight);
    facts.any(safe & theirs.by[4] & (diagonal | straight));

    // Threats: a man that hangs, a piece that a cheaper man attacks, and two such pieces at once.
    let (loose, mut threatened) = (theirs.all & !own.all, BitBoard::EMPTY);
    facts.any(men(0) & loose);
    for (kind, &cheaper) in cheaper.iter().enumerate().skip(1) {
        facts.any(men(kind) & loose);
        facts.any(men(kind) & cheaper);
        threatened |= men(kind) & (loose | cheaper);
    }
    facts.any(BitBoard(threatened.0 & threatened.0.wrapping_sub(1)));

    // Passed pawns: how far the first has come, the same for one that can step on safely, and for one that the king
    // has no hold on; two of them; and one that a pawn supports.
    let watched = front(board.colored_pieces(!us, Piece::Pawn), !us);
    let passed = men(0) & !(watched | beside(watched));
    let rank = |pawns: BitBoard| {
        let BitBoard(upwards) = if us == Color::White { pawns } else { pawns.flip_ranks() };
        (upwards | 1).ilog2() / 8
    };
    facts.count(rank(passed).saturating_sub(1).max(u32::from(!passed.is_empty())), 5);
    facts.count(rank(passed & ahead(!board.occupied() & (own.all | !theirs.all), !us)).saturating_sub(2), 4);
    facts.any(passed & !CAUGHT[!us as usize][board.king(!us) as usize]);
    facts.any(BitBoard(passed.0 & passed.0.wrapping_sub(1)));
    facts.any(passed & (own.by[0] | beside(men(0))));

    debug_assert_eq!(facts.len, u64::BITS);
    facts.bits
}

/// For a king of each colour on each square, the enemy pawns that it catches if it moves first: the rule of the square.
static CAUGHT: [[BitBoard; Square::NUM]; 2] = {
    let (mut caught, mut pair) = ([[BitBoard::EMPTY; Square::NUM]; 2], 0);
    while pair < Square::NUM * Square::NUM {
        // A white king, and a black pawn with so many steps to go.
        let (king, pawn) = (pair / Square::NUM, pair % Square::NUM);
        let steps = if pawn / 8 == 6 { 5 } else { pawn / 8 };
        if (king % 8).abs_diff(pawn % 8) <= steps + 1 && king / 8 <= steps + 1 {
            caught[0][king].0 |= 1 << pawn;
            caught[1][king ^ 56].0 |= 1 << (pawn ^ 56);
        }
        pair += 1;
    }
    caught
};

#[cfg(test)]
mod tests {
    use super::*;

    /// White's mobility, king danger, threats and passed pawns.
    fn parts(fen: &str) -> [u64; 4] {
        let [white, _] = summary(&format!("{fen} w - - 0 1").parse().unwrap());
        [(0, 25), (25, 17), (42, 10), (52, 12)].map(|(first, len)| white >> first & ((1 << len) - 1))
    }

    #[test]
    fn each_fact_has_its_bit() {
        assert_eq!(parts("7k/8/8/8/8/8/8/K7"), [0; 4]);
        // The knight has eight squares, and then six and a pawn against it.
        assert_eq!(parts("7k/8/8/8/3N4/8/8/K7"), [0b1111, 0, 0, 0]);
        assert_eq!(parts("7k/3p4/8/4p3/3N4/8/8/K7"), [0b111, 0, 0b110, 0]);
        // The rook attacks two squares of the king's zone, and can check safely. Then those are beside the king.
        assert_eq!(parts("7k/8/8/8/8/7r/8/K7")[1], 1 << 6 | 1 << 15);
        assert_eq!(parts("7k/8/8/8/8/8/7r/K7")[1], 1 << 6 | 0b11 << 10 | 1 << 15);
        // A passed pawn on the fifth rank: out of the king's reach, within it, and blocked.
        assert_eq!(parts("7k/8/8/P7/8/8/8/K7")[3], 0b111 | 0b11 << 5 | 1 << 9);
        assert_eq!(parts("4k3/8/8/P7/8/8/8/K7")[3], 0b111 | 0b11 << 5);
        assert_eq!(parts("8/8/k7/P7/8/8/8/K7")[3], 0b111);
        assert_eq!(parts("k7/8/8/8/8/1P6/P7/K7")[3], 1 | 0b11 << 10);
    }
}
