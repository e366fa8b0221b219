//! Polyglot opening books: entries of sixteen bytes (key, move, weight, unused), big-endian, sorted by key.

use std::collections::HashMap;

use cozy_chess::{Board, Color, Piece, Square, get_pawn_attacks};
use igrok::learn::BookEntry;
use igrok::{ParseError, ToPhrase};

use super::moves::{Move, en_passant_square};
use super::rules::Chess;

/// The format's 781 fixed random numbers, big-endian: pieces on squares, castling rights, en-passant files, turn.
const RANDOM: &[u8; 781 * 8] = include_bytes!("polyglot.keys");
const ENTRY: usize = 16;
/// The largest book, in bytes.
const LARGEST: u64 = 1 << 30;

pub(super) struct Book(Vec<u8>);

impl Book {
    /// The book that igrok's own search made.
    pub(super) fn built_in() -> Self {
        Self(include_bytes!("book.bin").to_vec())
    }

    pub(super) fn open(path: &str) -> Result<Self, ParseError> {
        let unreadable = |error: std::io::Error| error.to_phrase();
        let metadata = std::fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > LARGEST {
            return Err(phrase!("book-too-large").into());
        }
        let book = Self(std::fs::read(path).map_err(unreadable)?);
        if !book.0.len().is_multiple_of(ENTRY) {
            return Err(phrase!("book-cut-short").into());
        }
        if !book.entries().is_sorted_by_key(key_of) {
            return Err(phrase!("book-unsorted").into());
        }
        Ok(book)
    }

    fn entries(&self) -> &[[u8; ENTRY]] {
        self.0.as_chunks().0
    }

    /// The book's legal moves for a position, with their weights.
    pub(super) fn moves(&self, board: &Board) -> Vec<(Move, u32)> {
        let key = key(board);
        let from = self.entries().partition_point(|entry| key_of(entry) < key);
        let read = |entry: &[u8; ENTRY]| {
            let [code, weight] = [8, 10].map(|at| u16::from_be_bytes([entry[at], entry[at + 1]]));
            let square = |shift: u16| Square::index(usize::from(code >> shift & 63));
            let promotion = Piece::try_index(usize::from(code >> 12)).filter(|&piece| piece != Piece::Pawn);
            Some((
                Move::legal(board, cozy_chess::Move { from: square(6), to: square(0), promotion })?,
                u32::from(weight),
            ))
        };
        self.entries()[from..].iter().take_while(|entry| key_of(entry) == key).filter_map(read).collect()
    }
}

fn key_of(entry: &[u8; ENTRY]) -> u64 {
    (u128::from_be_bytes(*entry) >> 64) as u64
}

/// The file for some entries. Where a position's weights pass sixteen bits, they are scaled down together.
pub(super) fn write(entries: &[BookEntry<Chess>]) -> Vec<u8> {
    let keyed: Vec<_> =
        entries.iter().map(|entry| (key(&entry.state.board), entry.mv, u64::from(entry.weight))).collect();
    let mut heaviest = HashMap::new();
    for &(key, _, weight) in &keyed {
        let most = heaviest.entry(key).or_insert(u64::from(u16::MAX));
        *most = weight.max(*most);
    }
    let pack = |(key, mv, weight): (u64, Move, u64)| {
        let code =
            mv.to() as u16 | (mv.from() as u16) << 6 | mv.promotion().map_or(0, |piece| piece as u16) << 12;
        (key, code, (weight * u64::from(u16::MAX) / heaviest[&key]).max(1) as u16)
    };
    let mut packed: Vec<_> = keyed.into_iter().map(pack).collect();
    packed.sort_by_key(|&(key, code, weight)| (key, std::cmp::Reverse(weight), code));
    let bytes = |(key, code, weight): (u64, u16, u16)| {
        (u128::from(key) << 64 | u128::from(code) << 48 | u128::from(weight) << 32).to_be_bytes()
    };
    packed.into_iter().flat_map(bytes).collect()
}

/// A position's key. En passant counts when a pawn stands ready to take, even if it is pinned.
fn key(board: &Board) -> u64 {
    let us = board.side_to_move();
    let mut indices = Vec::new();
    for color in Color::ALL {
        for piece in Piece::ALL {
            let kind = 2 * piece as usize + usize::from(color == Color::White);
            indices
                .extend(board.colored_pieces(color, piece).iter().map(|square| 64 * kind + square as usize));
        }
        let rights = board.castle_rights(color);
        indices.extend(rights.short.map(|_| 768 + 2 * color as usize));
        indices.extend(rights.long.map(|_| 769 + 2 * color as usize));
    }
    let can_take =
        |&square: &Square| !get_pawn_attacks(square, !us).is_disjoint(board.colored_pieces(us, Piece::Pawn));
    indices
        .extend(en_passant_square(board).iter().filter(can_take).map(|square| 772 + square.file() as usize));
    indices.extend((us == Color::White).then_some(780));
    indices.into_iter().fold(0, |key, index| key ^ u64::from_be_bytes(RANDOM.as_chunks().0[index]))
}

#[cfg(test)]
mod tests {
    use igrok::History;

    use super::*;

    /// The keys that the format's description gives as its test.
    #[test]
    fn keys_are_the_published_ones() {
        for (moves, expected) in [
            ("", 0x463b96181691fc9c),
            ("e4", 0x823c9b50fd114196),
            ("e4 d5 e5 f5", 0x22a48b5a8e47ff78),
            ("e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9),
            ("a4 b5 h4 b4 c4", 0x3c8123ea7b067637),
            ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560),
        ] {
            let mut history = History::new(Chess::default());
            moves.split_whitespace().for_each(|text| history.play_text(text).unwrap());
            assert_eq!(key(&history.state().board), expected, "after `{moves}`");
        }
    }
}
