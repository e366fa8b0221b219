//! Kalah, with six houses a side and four seeds in each.

use igrok::{Game, Seat, Turn};

#[derive(Clone)]
pub(crate) struct Kalah;

/// Each seat's six houses, then its store. Seeds are sown along a row, and on into the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) rows: [[u8; 7]; 2],
    pub(crate) mover: usize,
}

pub(crate) const STORE: usize = 6;

impl Game for Kalah {
    type State = Board;
    type Move = usize;

    fn start(&self) -> Board {
        Board { rows: [[4, 4, 4, 4, 4, 4, 0]; 2], mover: 0 }
    }

    fn turn(&self, board: &Board) -> Turn {
        let is_over = board.rows.iter().any(|row| row[..STORE] == [0; 6]);
        if is_over { Turn::Over } else { Turn::Seat(Seat(board.mover as u8)) }
    }

    fn moves(&self, board: &Board, moves: &mut Vec<usize>) {
        moves.extend((0..STORE).filter(|&house| board.rows[board.mover][house] > 0));
    }

    fn play(&self, Board { rows, mover }: &mut Board, house: usize) {
        let (own, other, mut last) = (*mover, 1 - *mover, house);
        for _ in 0..std::mem::take(&mut rows[own][house]) {
            // A lap has thirteen places, since the opponent's store is passed over.
            last = (last + 1) % 13;
            rows[if last <= STORE { own } else { other }][last % 7] += 1;
        }
        // A last seed in an empty house of one's own takes the seeds that face it.
        if last < STORE && rows[own][last] == 1 && rows[other][5 - last] > 0 {
            rows[own][STORE] += 1 + rows[other][5 - last];
            (rows[own][last], rows[other][5 - last]) = (0, 0);
        }
        // A last seed in the store earns another move.
        *mover = if last == STORE { own } else { other };
    }

    /// At the end, each side keeps what is in its row.
    fn payoff(&self, board: &Board, seat: Seat) -> i32 {
        let seeds =
            |seat: u8| board.rows[usize::from(seat)].iter().map(|&seeds| i32::from(seeds)).sum::<i32>();
        seeds(seat.0) - seeds(1 - seat.0)
    }
}
