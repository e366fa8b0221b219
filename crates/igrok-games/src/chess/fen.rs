//! FEN, read as people write it: with fields left off, stale flags and EPD operations after it.

use cozy_chess::{BitBoard, Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves};
use igrok::{ParseError, Phrase};

use super::moves::LAST_RANKS;
use super::rules::{FIFTY_MOVES, Position};

fn wrong<T>(cause: Phrase) -> Result<T, ParseError> {
    Err(cause.into())
}

/// A colour, as messages select by it.
fn name(color: Color) -> &'static str {
    ["white", "black"][color as usize]
}

pub(super) fn parse(text: &str, chess960: bool) -> Result<Position, ParseError> {
    let text = text.replace(['–', '—'], "-");
    let mut fields: Vec<&str> = text.split(';').next().unwrap_or_default().split_whitespace().collect();
    // An EPD line has operations, such as `bm Qg6;`, in place of the counters or after them.
    if let Some(operation) =
        fields.iter().skip(4).position(|field| field.starts_with(|c: char| c.is_ascii_alphabetic()))
        && (text.contains(';') || ["bm", "am", "dm", "id", "hmvc", "fmvn"].contains(&fields[4 + operation]))
    {
        fields.truncate(4 + operation);
    }
    if fields.is_empty() || fields.len() > 6 {
        return wrong(phrase!("fen-fields", count = fields.len()));
    }
    let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
    // EPD has an operation for each counter.
    let operand = |opcode| {
        let mut words =
            text.split('"').step_by(2).flat_map(|bare| bare.split(';')).flat_map(str::split_whitespace);
        words.find(|&word| word == opcode).and_then(|_| words.next()).unwrap_or("-")
    };
    let counter = |index, opcode| match field(index, operand(opcode)) {
        "-" => Ok(0),
        text => text.parse::<u16>().or_else(|_| wrong(phrase!("bad-counter", opcode, text))),
    };

    let mut builder = BoardBuilder::empty();
    place_pieces(&mut builder, fields[0])?;
    builder.side_to_move = match field(1, "w") {
        "w" | "W" => Color::White,
        "b" | "B" => Color::Black,
        other => return wrong(phrase!("bad-mover", other)),
    };
    check_armies(&builder)?;
    grant_castling(&mut builder, field(2, "-"), chess960)?;
    let passed = match field(3, "-") {
        "-" => None,
        text => Some(text.to_lowercase().parse().or_else(|_| wrong(phrase!("bad-en-passant", text)))?),
    };
    let calm_plies = counter(4, "hmvc")?;
    builder.halfmove_clock = calm_plies.min(FIFTY_MOVES) as u8;
    builder.fullmove_number = counter(5, "fmvn")?.max(1);

    // Every other cause for refusing a board has been ruled out above.
    let mover = builder.side_to_move;
    let board = builder.build().or_else(|_| wrong(phrase!("waiting-side-in-check", side = name(!mover))))?;
    let with_capture = passed.and_then(|square| with_en_passant(&builder, square));
    let with_capture = with_capture
        .map(|board| Position { board, calm_plies })
        .filter(|position| position.en_passant().is_some());
    Ok(with_capture.unwrap_or(Position { board, calm_plies }))
}

fn place_pieces(builder: &mut BoardBuilder, text: &str) -> Result<(), ParseError> {
    let rows: Vec<&str> = text.trim_end_matches('/').split('/').collect();
    if rows.len() != Rank::NUM {
        return wrong(phrase!("rank-count", count = rows.len()));
    }
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut file = 0;
        for letter in row.chars() {
            if let Some(run @ 1..) = letter.to_digit(10) {
                file += run as usize;
                continue;
            }
            let Ok(piece) = Piece::try_from(letter.to_ascii_lowercase()) else {
                return wrong(phrase!("not-a-piece", rank = rank.to_string(), letter));
            };
            if let Some(file) = File::try_index(file) {
                let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                *builder.square_mut(Square::new(file, rank)) = Some((piece, color));
            }
            file += 1;
        }
        if file != File::NUM {
            return wrong(phrase!("square-count", rank = rank.to_string(), count = file));
        }
    }
    Ok(())
}

fn squares_of(builder: &BoardBuilder, piece: Piece, color: Color) -> BitBoard {
    Square::ALL
        .into_iter()
        .filter(|&square| builder.square(square) == Some((piece, color)))
        .fold(BitBoard::EMPTY, |set, square| set | square.bitboard())
}

fn check_armies(builder: &BoardBuilder) -> Result<(), ParseError> {
    for color in Color::ALL {
        let (side, pawns) = (name(color), squares_of(builder, Piece::Pawn, color));
        let men = builder.board.iter().flatten().filter(|&&(_, own)| own == color).count();
        match squares_of(builder, Piece::King, color).len() {
            0 => return wrong(phrase!("no-king", side)),
            1 => {}
            kings => return wrong(phrase!("many-kings", side, kings)),
        }
        if let Some(square) = (pawns & LAST_RANKS).next_square() {
            return wrong(phrase!("pawn-on-last-rank", side, square = square.to_string()));
        }
        if pawns.len() > 8 || men > 16 {
            return wrong(phrase!("too-many-men", side, men, pawns = pawns.len()));
        }
    }
    let kings = Color::ALL.map(|color| squares_of(builder, Piece::King, color));
    if kings[0].iter().any(|king| !get_king_moves(king).is_disjoint(kings[1])) {
        return wrong(phrase!("kings-touch"));
    }
    Ok(())
}

/// Grants the rights that the king and rooks can still have, and drops the stale ones. A file's letter names
/// its rook under either rules. `K` and `Q` mean the corner rook, or in Chess960 the outermost one.
fn grant_castling(builder: &mut BoardBuilder, text: &str, chess960: bool) -> Result<(), ParseError> {
    for letter in text.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let home = |piece| squares_of(builder, piece, color) & Rank::First.relative_to(color).bitboard();
        let king = home(Piece::King).next_square().map(Square::file);
        let mut rooks = home(Piece::Rook).iter().map(Square::file);
        let rook = match (letter.to_ascii_lowercase(), File::try_from(letter.to_ascii_lowercase())) {
            (_, Ok(file)) => rooks.find(|&rook| rook == file),
            ('k', _) => rooks
                .last()
                .filter(|&rook| Some(rook) > king && (chess960 || (king, rook) == (Some(File::E), File::H))),
            ('q', _) => rooks
                .next()
                .filter(|&rook| Some(rook) < king && (chess960 || (king, rook) == (Some(File::E), File::A))),
            _ => {
                return wrong(phrase!("bad-castling", letter));
            }
        };
        if let (Some(king), Some(rook)) = (king, rook) {
            let rights = builder.castle_rights_mut(color);
            *(if rook > king { &mut rights.short } else { &mut rights.long }) = Some(rook);
        }
    }
    Ok(())
}

/// The board with its en-passant square, unless no pawn can just have passed over it.
fn with_en_passant(builder: &BoardBuilder, passed: Square) -> Option<Board> {
    if let Ok(board) = (BoardBuilder { en_passant: Some(passed), ..builder.clone() }).build() {
        return Some(board);
    }
    // cozy-chess also refuses the square when the mover is in a check that the pawn's step did not give.
    // No game gets there, but composed positions do. So the king is parked out of check, and then put back
    // by an unchecked move just before the pawn steps.
    let us = builder.side_to_move;
    let [from, over, to] = [Rank::Seventh, Rank::Sixth, Rank::Fifth]
        .map(|rank| Square::new(passed.file(), rank.relative_to(us)));
    let king = squares_of(builder, Piece::King, us).next_square()?;
    let mut before = builder.clone();
    let pawn = before.square_mut(to).take().filter(|&pawn| pawn == (Piece::Pawn, !us))?;
    // Moving the king would cost its castling rights, and only a line piece's check is seen afresh.
    let plain = builder.build().ok()?;
    let leapers = plain.pieces(Piece::Knight) | plain.pieces(Piece::Pawn) & !to.bitboard();
    if over != passed
        || builder.square(from).or(builder.square(over)).is_some()
        || *builder.castle_rights(us) != cozy_chess::CastleRights::EMPTY
        || !plain.checkers().is_disjoint(leapers)
    {
        return None;
    }
    *before.square_mut(from) = Some(pawn);
    let mut board = (!(plain.occupied() | from.bitboard())).iter().find_map(|parking| {
        let mut parked = before.clone();
        parked.board.swap(king as usize, parking as usize);
        let mut board = parked.build().ok()?;
        board.play_unchecked(cozy_chess::Move { from: parking, to: king, promotion: None });
        Some(board)
    })?;
    board.play_unchecked(cozy_chess::Move { from, to, promotion: None });
    board.set_fullmove_number(builder.fullmove_number);
    Some(board)
}

/// Writes all six fields. The en-passant square is given only when the capture is legal. A right is `K` or
/// `Q` where [`parse`] would read that back, and its file's letter elsewhere.
pub(super) fn write(position: &Position, chess960: bool) -> String {
    let board = &position.board;
    let cased =
        |letter: char, color| if color == Color::White { letter.to_ascii_uppercase() } else { letter };
    let mut castling = String::new();
    for color in Color::ALL {
        let rooks = board.colored_pieces(color, Piece::Rook) & Rank::First.relative_to(color).bitboard();
        let (rights, is_home) = (board.castle_rights(color), board.king(color).file() == File::E);
        for (right, letter, corner, outermost) in [
            (rights.short, 'k', File::H, rooks.iter().last()),
            (rights.long, 'q', File::A, rooks.next_square()),
        ] {
            let is_plain = |file| {
                if chess960 { outermost.map(Square::file) == Some(file) } else { is_home && file == corner }
            };
            castling
                .extend(right.map(|file| cased(if is_plain(file) { letter } else { file.into() }, color)));
        }
    }
    let full = board.to_string();
    format!(
        "{} {} {} {} {} {}",
        full.split(' ').next().unwrap_or_default(),
        board.side_to_move(),
        if castling.is_empty() { "-" } else { &castling },
        position.en_passant().map_or("-".to_owned(), |square| square.to_string()),
        position.calm_plies,
        board.fullmove_number()
    )
}
