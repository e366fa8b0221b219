//! Advice to the search for chess.

use std::sync::Arc;

use cozy_chess::{
    BitBoard, Color, Piece, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};
use igrok::explain::Motifs;
use igrok::net::{Active, Features, Net};
use igrok::player::Ladder;
use igrok::search::{Technique, Techniques};
use igrok::terms::{Blend, Tally, Weights};
use igrok::{Guide, History, Margins, ParseError, Score, Seat, Step, Team};

use super::draws;
use super::evaluate::{self, Evaluator, Placements};
use super::exchange;
use super::geometry::{pawn_attacks, sign};
use super::minor_mates;
use super::motifs::ChessMotifs;
use super::moves::{self, Move, en_passant_square};
use super::net;
use super::people;
use super::policy;
use super::polyglot::Book;
use super::rules::{Chess, Position};
use super::summary::summary;
#[cfg(syzygy)]
use super::syzygy::Syzygy;
use super::tablebase::plies_to_mate;
use crate::Spec;

/// The guide for [`Chess`]. The default has the network, no book and no endgame tables;
/// [`Kit::guide`](crate::Kit::guide) makes the others.
#[derive(Clone)]
pub struct ChessGuide {
    school: School,
    /// A network is read only once it is asked for, so that a browser fetches only the one that it plays with.
    has_net: bool,
    is_for_levels: bool,
    book: Option<Arc<Book>>,
    #[cfg(syzygy)]
    syzygy: Option<Arc<Syzygy>>,
}

#[derive(Clone)]
enum School {
    Terms(Evaluator),
    Tables(Placements<i32>),
}

impl Default for ChessGuide {
    fn default() -> Self {
        Self::from_spec("net", &mut Spec::new("search"))
            .expect("with no settings there is nothing to get wrong")
    }
}

impl ChessGuide {
    pub(super) fn from_spec(school: &str, spec: &mut Spec) -> Result<Self, ParseError> {
        let has_net = school == "net";
        let school = match school {
            "tables" => School::Tables(evaluate::tables_around(&Default::default())),
            "net" => School::Terms(Evaluator::full(evaluate::tuned())),
            "classic" => School::Terms(Evaluator::classic()),
            _ => School::Terms(Evaluator::full(spec.take_weights::<Chess>(evaluate::tuned())?)),
        };
        Ok(Self {
            school,
            has_net,
            is_for_levels: false,
            book: spec
                .take("book")
                .map(|path| match path.eq_ignore_ascii_case("built-in") {
                    true => Ok(Book::built_in()),
                    false => Book::open(&path).map_err(|error| error.at(path)),
                })
                .transpose()?
                .map(Arc::new),
            #[cfg(syzygy)]
            syzygy: spec.take("syzygy").map(|path| Syzygy::open(&path)).transpose()?,
        })
    }
}

impl Guide<Chess> for ChessGuide {
    const SLOTS: usize = 2 * 6 * 64;

    fn prepare(&mut self, _: &Chess, root: &Position) {
        match &mut self.school {
            School::Terms(evaluator) => evaluator.prepare(&root.board),
            School::Tables(tables) => *tables = evaluate::tables_around(&root.board),
        }
    }

    #[inline(always)]
    fn push(&mut self, _: &Chess, before: &Position, step: Step<Move>, _: &Position) {
        match &mut self.school {
            School::Terms(evaluator) => evaluator.push(&before.board, step),
            School::Tables(tables) => tables.push(&before.board, step),
        }
    }

    #[inline(always)]
    fn pop(&mut self) {
        match &mut self.school {
            School::Terms(evaluator) => evaluator.pop(),
            School::Tables(tables) => tables.pop(),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, _: &Chess, position: &Position, _: &mut Vec<Move>) -> i32 {
        let for_white = match &mut self.school {
            School::Terms(evaluator) => evaluator.evaluate(&position.board),
            School::Tables(tables) => tables.sum(),
        };
        for_white * sign(position.board.side_to_move())
    }

    #[inline(always)]
    fn glance(&self, _: &Chess, Position { board, .. }: &Position) -> Option<i32> {
        match &self.school {
            School::Terms(evaluator) => Some(evaluator.glance(board)? * sign(board.side_to_move())),
            School::Tables(_) => None,
        }
    }

    #[inline(always)]
    fn scale(&self, _: &Chess, position: &Position, score: i32) -> i32 {
        draws::scale(position, score)
    }

    /// The pawns, and each side's other men.
    #[inline(always)]
    fn correction_keys(&self, _: &Chess, Position { board, .. }: &Position) -> Option<[u64; 3]> {
        if minor_mates::attacker(board).is_some() {
            return None;
        }
        let (pawns, white) = (board.pieces(Piece::Pawn), board.colors(Color::White));
        // The high ranks are folded down, since the search's hash lets high bits count for little.
        let fold = |men: BitBoard| men.0 ^ men.0 >> 29;
        Some([fold(pawns), fold(white & !pawns), fold(board.occupied() & !white & !pawns)])
    }

    fn weights(&self) -> Option<&Weights> {
        match &self.school {
            School::Terms(evaluator) => Some(evaluator.weights()),
            School::Tables(_) => None,
        }
    }

    fn terms(&self, _: &Chess, position: &Position, tally: &mut impl Tally) {
        evaluate::all_terms(&position.board, tally);
    }

    fn blend(&self, _: &Chess, position: &Position) -> Blend {
        evaluate::blend(&position.board)
    }

    const INPUTS: usize = net::INPUTS;

    #[inline(always)]
    fn inputs(&self, _: &Chess, position: &Position, team: Team, active: &mut Active<'_>) {
        net::inputs(&position.board, if team == Team(0) { Color::White } else { Color::Black }, active);
    }

    const HAS_SUMMARY: bool = true;

    #[inline(always)]
    fn summary(&self, _: &Chess, position: &Position) -> [u64; 2] {
        summary(&position.board)
    }

    const MOVE_FEATURES: usize = policy::FEATURES;

    #[inline(always)]
    fn move_features(&self, _: &Chess, position: &Position) -> impl Fn(Move) -> Features {
        policy::features(&position.board)
    }

    #[inline(always)]
    fn phase(&self, _: &Chess, position: &Position) -> Option<usize> {
        net::phase(&position.board)
    }

    fn net(&self) -> Option<Net> {
        self.has_net.then(if self.is_for_levels { net::for_levels } else { net::trained })
    }

    #[inline(always)]
    fn material(&self, _: &Chess, position: &Position, seat: Seat) -> Option<i32> {
        let us = if seat == Seat(0) { Color::White } else { Color::Black };
        Some(evaluate::material(&position.board, us) - evaluate::material(&position.board, !us))
    }

    /// Captures, and promotions to a queen.
    #[inline(always)]
    fn noisy(&self, _: &Chess, Position { board, .. }: &Position, moves: &mut Vec<Move>) {
        let us = board.side_to_move();
        let (theirs, king) = (board.colors(!us), board.king(us));
        // Testing a king's steps is the dearest part of listing moves, and it seldom has anything to take.
        let from = if get_king_moves(king).is_disjoint(theirs) { !king.bitboard() } else { BitBoard::FULL };
        let for_pawns = theirs | en_passant_square(board);
        moves::list(
            board,
            from,
            moves,
            |piece| if piece == Piece::Pawn { for_pawns } else { theirs },
            &[Piece::Queen],
        );
    }

    #[inline(always)]
    fn quiet(&self, _: &Chess, Position { board, .. }: &Position, moves: &mut Vec<Move>) {
        let free = !board.colors(!board.side_to_move());
        let for_pawns = free & !en_passant_square(board);
        let promotions = [Piece::Knight, Piece::Rook, Piece::Bishop];
        moves::list(
            board,
            BitBoard::FULL,
            moves,
            |piece| if piece == Piece::Pawn { for_pawns } else { free },
            &promotions,
        );
    }

    /// Direct checks.
    #[inline(always)]
    fn threats(&self, _: &Chess, Position { board, .. }: &Position, moves: &mut Vec<Move>) {
        let (us, occupied) = (board.side_to_move(), board.occupied());
        let king = board.king(!us);
        let (diagonal, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
        let by_pawn = get_pawn_attacks(king, !us) & !en_passant_square(board);
        let checks =
            [by_pawn, get_knight_moves(king), diagonal, straight, diagonal | straight, BitBoard::EMPTY];
        moves::list(
            board,
            !board.pieces(Piece::King),
            moves,
            |piece| checks[piece as usize] & !occupied,
            &[],
        );
    }

    #[inline(always)]
    fn is_noisy(&self, _: &Chess, Position { board, .. }: &Position, mv: Move) -> bool {
        match mv.promotion() {
            Some(piece) => piece == Piece::Queen,
            None => mv.is_en_passant() || board.colors(!board.side_to_move()).has(mv.to()),
        }
    }

    /// The largest victim first, and among those the smallest attacker.
    #[inline(always)]
    fn gain(&self, _: &Chess, position: &Position, mv: Move) -> i32 {
        /// Among the last few men, a capture can turn any lead into a known draw, so it must not be pruned.
        const DECIDING: i32 = 1_000;
        let is_late = position.board.occupied().len() <= 6;
        exchange::gain(&position.board, mv) - mv.piece() as i32 + DECIDING * i32::from(is_late)
    }

    #[inline(always)]
    fn nets(&self, _: &Chess, position: &Position, mv: Move, threshold: i32) -> bool {
        exchange::nets(&position.board, mv, threshold)
    }

    /// Whether a pawn attacks the square left, and the square reached.
    #[inline(always)]
    fn exposure(&self, _: &Chess, Position { board, .. }: &Position, mv: Move) -> u8 {
        let them = !board.side_to_move();
        let attacked = pawn_attacks(board.colored_pieces(them, Piece::Pawn), them);
        u8::from(attacked.has(mv.from())) + 2 * u8::from(attacked.has(mv.to()))
    }

    #[inline(always)]
    fn code(&self, mv: Move) -> u16 {
        mv.0
    }

    #[inline(always)]
    fn decode(&self, _: &Chess, position: &Position, code: u16) -> Option<Move> {
        Move::legal(&position.board, Move(code).cozy())
    }

    #[inline(always)]
    fn slot(&self, seat: Seat, mv: Move) -> usize {
        (usize::from(seat.0 & 1) * 6 + mv.piece() as usize) * 64 + mv.to() as usize
    }

    #[inline(always)]
    fn is_threatened(&self, _: &Chess, position: &Position) -> bool {
        !position.board.checkers().is_empty()
    }

    #[inline(always)]
    fn is_recapture(&self, previous: Move, mv: Move) -> bool {
        previous.to() == mv.to()
    }

    #[inline(always)]
    fn is_promotion(&self, _: &Chess, _: &Position, mv: Move) -> bool {
        mv.promotion() == Some(Piece::Queen)
    }

    /// With only king and pawns.
    #[inline(always)]
    fn fears_zugzwang(&self, _: &Chess, Position { board, .. }: &Position) -> bool {
        board.colors(board.side_to_move()).is_subset(board.pieces(Piece::Pawn) | board.pieces(Piece::King))
    }

    #[inline(always)]
    fn plies_left(&self, _: &Chess, position: &Position) -> Option<u32> {
        Some(position.plies_left())
    }

    fn motifs(&self) -> &dyn Motifs<Chess> {
        &ChessMotifs
    }

    fn ladder(&self) -> Ladder {
        Ladder::like(&people::PEOPLE)
    }

    fn for_levels(self) -> Self {
        Self { is_for_levels: true, ..self }
    }

    fn cues(&self, history: &History<Chess>, mv: Move, cues: &mut Vec<f64>) {
        people::cues(history, mv, cues);
    }

    fn margins(&self) -> Option<Margins> {
        let mut margins = Margins::around(100);
        if !self.is_for_levels {
            (margins.aspiration, margins.reverse_futility, margins.futility) = (16, 52, 64);
            (margins.exchange, margins.late_moves, margins.late_growth) = (100, 4, 101);
            (margins.reduction, margins.history, margins.policy, margins.fail_high) = (97, 101, 3_317, 118);
            (margins.bonus, margins.malus, margins.correction) = (164, 145, 185);
            (margins.glance, margins.probcut, margins.razoring) = (249, 180, 222);
            (margins.singular_depth, margins.shared_depth) = (5, 4);
        }
        Some(margins)
    }

    fn techniques(&self) -> Techniques {
        use Technique::*;
        // The policy and the histories order quiet moves better than killers and counter-moves do.
        let unpaid: &[Technique] = match self.is_for_levels {
            true => &[FirstPlyThreats],
            false => &[FirstPlyThreats, Killers, CounterMove, HistoryPruning, CutNodeNullMove],
        };
        Techniques::ALL.without(Techniques::of(unpaid))
    }

    /// An ending of three men is only looked up.
    fn effort(&self, game: &Chess, position: &Position) -> Option<u64> {
        let (worst, best) = self.bounds(game, position);
        (worst == best).then_some(1)
    }

    fn bounds(&self, _: &Chess, position: &Position) -> (Score, Score) {
        let (board, open) = (&position.board, (Score::forced(-1), Score::forced(1)));
        if board.occupied().len() != 3 {
            return open;
        }
        let sign = if board.colors(board.side_to_move()).len() == 2 { 1 } else { -1 };
        let score = match plies_to_mate(board) {
            Some(plies) if plies <= position.plies_left() => Score::forced(sign * plies as i32),
            // A pawn's move starts the count again, which the tables know nothing of.
            Some(_) if !board.pieces(Piece::Pawn).is_empty() => return open,
            _ => Score::default(),
        };
        (score, score)
    }

    #[cfg(syzygy)]
    #[inline(always)]
    fn known(&self, _: &Chess, position: &Position) -> Option<igrok::Known> {
        self.syzygy.as_ref()?.probe(position)
    }

    #[cfg(syzygy)]
    fn root_moves(&self, history: &History<Chess>) -> Option<(igrok::Known, Vec<Move>)> {
        self.syzygy.as_ref()?.root_moves(history)
    }

    fn book(&self, _: &Chess, position: &Position) -> Vec<(Move, u32)> {
        self.book.as_ref().map_or(Vec::new(), |book| book.moves(&position.board))
    }
}
