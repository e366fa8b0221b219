//! Chess motifs, checked on a board of letters that shares no code with the game.

use igrok_games::chess::Chess;

use super::Claim;

type Square = (i32, i32);

/// A position's letters, by rank and file.
struct Board {
    men: [[char; 8]; 8],
    is_whites_turn: bool,
    castling: String,
}

fn square(name: &str) -> Square {
    (i32::from(name.as_bytes()[0] - b'a'), i32::from(name.as_bytes()[1] - b'1'))
}

fn squares() -> impl Iterator<Item = Square> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn distance(from: Square, to: Square) -> i32 {
    (from.0 - to.0).abs().max((from.1 - to.1).abs())
}

/// The squares strictly between two that share a line.
fn between(from: Square, to: Square) -> Vec<Square> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let is_line = dx == 0 || dy == 0 || dx.abs() == dy.abs();
    let steps = 1..if is_line { distance(from, to) } else { 0 };
    steps.map(|step| (from.0 + step * dx.signum(), from.1 + step * dy.signum())).collect()
}

impl Board {
    fn new(fen: &str) -> Self {
        let (fields, mut men): (Vec<&str>, _) = (fen.split(' ').collect(), [[' '; 8]; 8]);
        for (row, text) in men.iter_mut().rev().zip(fields[0].split('/')) {
            let spread = |sign: char| sign.to_digit(10).map_or(vec![sign], |count| vec![' '; count as usize]);
            row.copy_from_slice(&text.chars().flat_map(spread).collect::<Vec<_>>());
        }
        Self { men, is_whites_turn: fields[1] == "w", castling: fields[2].to_owned() }
    }

    fn at(&self, (file, rank): Square) -> char {
        self.men[rank as usize][file as usize]
    }

    fn kind(&self, square: Square) -> char {
        self.at(square).to_ascii_lowercase()
    }

    fn has(&self, square: Square, is_white: bool) -> bool {
        self.at(square) != ' ' && self.at(square).is_uppercase() == is_white
    }

    fn value(&self, square: Square) -> i32 {
        " pnbrqk".find(self.kind(square)).map_or(0, |index| [0, 1, 3, 3, 5, 9, 99][index])
    }

    fn attacks(&self, from: Square, to: Square) -> bool {
        let (dx, dy) = ((to.0 - from.0).abs(), to.1 - from.1);
        let is_clear = from != to && between(from, to).iter().all(|&square| self.at(square) == ' ');
        match self.kind(from) {
            'p' => dx == 1 && dy == if self.at(from) == 'P' { 1 } else { -1 },
            'n' => dx * dy.abs() == 2,
            'b' => is_clear && dx == dy.abs(),
            'r' => is_clear && (dx == 0 || dy == 0),
            'q' => is_clear && (dx == dy.abs() || dx == 0 || dy == 0),
            'k' => distance(from, to) == 1,
            _ => false,
        }
    }

    fn attackers(&self, to: Square, is_white: bool) -> usize {
        squares().filter(|&from| self.has(from, is_white) && self.attacks(from, to)).count()
    }

    fn pawns(&self, is_white: bool) -> Vec<Square> {
        squares().filter(|&square| self.kind(square) == 'p' && self.has(square, is_white)).collect()
    }

    fn is_passed(&self, pawn: Square) -> bool {
        let (is_white, forward) = if self.at(pawn) == 'P' { (true, 1) } else { (false, -1) };
        let bars = |other: &Square| (other.0 - pawn.0).abs() <= 1 && (other.1 - pawn.1) * forward > 0;
        self.kind(pawn) == 'p' && !self.pawns(!is_white).iter().any(bars)
    }

    fn lead(&self, is_white: bool) -> i32 {
        squares().map(|square| self.value(square) * if self.has(square, is_white) { 1 } else { -1 }).sum()
    }
}

pub(super) fn holds(claim: &Claim<Chess>) -> bool {
    let boards: Vec<Board> = claim.positions.iter().map(|fen| Board::new(fen)).collect();
    let (before, after, end) = (&boards[claim.ply], &boards[claim.ply + 1], &boards[boards.len() - 1]);
    let (us, text) = (before.is_whites_turn, &claim.moves[claim.ply]);
    let (from, to) = (square(text), square(&text[2..]));
    let places: Vec<Square> = claim.places.iter().map(|place| square(place)).collect();
    let (first, rank) = (places[0], |square: Square| if us { square.1 + 1 } else { 8 - square.1 });
    let is_mate = claim.rule == Some("checkmate");
    // The line has to win something, or be cut short where the coach has only the move to show.
    let pays = is_mate || end.lead(us) > boards[0].lead(us);
    let takes = before.has(first, !us) && !after.has(first, !us);
    let is_central = |square: Square| (3..5).contains(&square.0) && (3..5).contains(&square.1);
    let around = || squares().filter(|&square| distance(square, first) == 1);
    let is_aligned = || {
        let blockers: Vec<Square> =
            between(places[2], places[1]).into_iter().filter(|&own| after.at(own) != ' ').collect();
        blockers == [first]
            && "brq".contains(after.kind(places[2]))
            && after.has(places[2], us)
            && after.has(places[1], !us)
    };
    match claim.name {
        "mate" => is_mate && end.kind(first) == 'k',
        "back-rank-mate" => {
            is_mate && rank(first) == 8 && around().all(|own| rank(own) == 8 || end.has(own, !us))
        }
        "smothered-mate" => is_mate && end.kind(to) == 'n' && around().all(|own| end.has(own, !us)),
        "mate-threat" => pays && after.kind(first) == 'k',
        "stalemate" => claim.rule == Some("stalemate"),
        "perpetual-check" => {
            claim.rule == Some("repetition") || boards.iter().filter(|own| own.men == end.men).count() > 1
        }
        "drawn-ending" => end.lead(us) > 0 && squares().filter(|&own| end.value(own) > 1).count() <= 4,
        "saving-draw" => end.lead(us) < 0 && squares().filter(|&own| end.value(own) > 1).count() <= 4,
        "fork" | "double-attack" => {
            let targets = places.iter().filter(|&&own| after.has(own, !us) && after.attacks(to, own));
            pays && targets.filter(|&&own| claim.name != "fork" || after.kind(own) != 'p').count() > 1
        }
        "skewer" => pays && is_aligned() && after.value(first) > after.value(places[1]),
        "pin" => is_aligned() && after.value(first) < after.value(places[1]),
        "discovered-attack" => pays && after.attacks(places[1], first) && !before.attacks(places[1], first),
        "double-check" => after.kind(first) == 'k' && after.attackers(first, us) == 2,
        "trapped-piece" => pays && after.value(first) > 1 && after.attackers(first, us) > 0,
        "removing-the-defender" => pays && takes && before.attacks(first, places[1]),
        "deflection" => {
            pays && after.attacks(first, places[1])
                && square(&claim.moves[claim.ply + 1]) == first
                && square(&claim.moves[claim.ply + 2][2..]) == places[1]
        }
        "attraction" => pays && to == first && boards[claim.ply + 2].has(to, !us),
        "promotion" => pays && before.kind(from) == 'p' && (rank(to) == 8 || after.is_passed(to)),
        "hanging-piece" => takes && before.value(first) > 1,
        "hanging-pawn" => takes && before.value(first) == 1,
        "recapture" | "capture" => takes,
        "wins-material" => pays && before.has(first, !us),
        "sacrifice" => takes && before.value(from) > before.value(first),
        "trade" => {
            takes && before.value(from) == before.value(first)
                || boards.iter().any(|own| own.kind(first) == 'q')
        }
        "castling" => after.kind(first) == 'k' && after.kind(places[1]) == 'r' && before.kind(from) == 'k',
        "escape" => first == from && before.attackers(from, !us) > 0,
        "defence" => after.attacks(to, first) && after.has(first, us) || before.attackers(first, !us) > 0,
        "attack" | "pressure" | "pawn-break" => after.has(first, !us) && after.attacks(to, first),
        "check" => after.kind(first) == 'k' && after.attackers(first, us) > 0,
        "blockade" => after.has(first, !us) && after.is_passed(first),
        "passed-pawn" => after.has(first, us) && after.is_passed(first),
        "development" => {
            rank(from) == 1 && after.value(to) == 3 || after.kind(first) == 'b' && before.attacks(first, from)
        }
        "preparation" => after.attacks(to, first) || after.kind(first) == 'k',
        "centre" => after.kind(to) == 'p' && places.iter().any(|&own| is_central(own)),
        "luft" => after.at(first) == ' ' && around().any(|own| after.kind(own) == 'k'),
        "prophylaxis" => after.kind(to) == 'p' && after.attacks(to, first),
        "opposition" => {
            after.kind(to) == 'k' && after.kind(places[1]) == 'k' && between(to, places[1]).len() == 1
        }
        "king-activity" => {
            after.kind(to) == 'k' && (first == to || distance(to, first) < distance(from, first))
        }
        "outpost" => after.kind(to) == 'n' && after.pawns(us).iter().any(|&pawn| after.attacks(pawn, to)),
        "seventh-rank" => after.kind(to) == 'r' && rank(to) == 7,
        "open-file" => after.kind(to) == 'r' && after.pawns(us).iter().all(|pawn| pawn.0 != to.0),
        "king-attack" => after.attacks(to, first) && around().any(|own| after.kind(own) == 'k'),
        "activity" => {
            let scope = |board: &Board, at| {
                squares().filter(|&own| board.attacks(at, own) && !board.has(own, us)).count()
            };
            scope(after, to) >= 3 && scope(after, to) + 3 > scope(before, from)
        }
        "manoeuvre" => after.attacks(to, places[1]) && !before.attacks(from, places[1]),
        "loses-castling" => {
            after.castling.len() < before.castling.len() || after.castling == "-" && before.castling != "-"
        }
        "king-shelter" => {
            before.kind(from) == 'p' && before.kind(places[1]) == 'k' && distance(from, places[1]) == 1
        }
        "doubled-pawns" => {
            places.len() > 1 && places.iter().all(|own| own.0 == first.0 && end.pawns(us).contains(own))
        }
        "loses-time" => square(&claim.moves[2]) == to && boards[2].attackers(to, !us) > 0,
        "passive-piece" => after.value(to) == 3 && (rank(to) == 1 || to.0 % 7 == 0),
        "exposed-king" => {
            let king = squares().find(|&own| end.kind(own) == 'k' && end.has(own, us)).unwrap();
            let bears = |&from: &Square| {
                end.has(from, !us) && squares().any(|own| distance(own, king) == 1 && end.attacks(from, own))
            };
            first == king && boards[boards.len() - 2].kind(king) != 'k'
                || places.len() > 1 && places.iter().all(bears)
        }
        "passer-allowed" => end.has(first, !us) && end.is_passed(first) && rank(first) <= 4,
        "invasion" => {
            end.has(first, !us)
                && "rkn".contains(end.kind(first))
                && rank(first) <= 4
                && before.at(first) != end.at(first)
        }
        "centre-conceded" => {
            places.len() > 1 && places.iter().all(|own| is_central(*own) && end.pawns(!us).contains(own))
        }
        "isolated-pawn" => {
            end.pawns(us).contains(&first) && end.pawns(us).iter().all(|pawn| (pawn.0 - first.0).abs() != 1)
        }
        "shut-in" => {
            let is_free =
                |&to: &Square| !end.has(to, us) && end.pawns(!us).iter().all(|&pawn| !end.attacks(pawn, to));
            end.value(first) == 3
                && squares().filter(|&to| end.attacks(first, to)).filter(is_free).count() <= 1
        }
        "slow-development" => {
            places.iter().all(|&own| rank(own) == 1 && after.value(own) == 3 && after.has(own, us))
        }
        "bishop-pair" => {
            let bishops =
                |board: &Board| squares().filter(|&own| board.kind(own) == 'b' && board.has(own, us)).count();
            (bishops(before), bishops(end)) == (2, 1) && end.lead(us) == before.lead(us)
        }
        "early-trade" => first == to && end.has(to, !us) && end.lead(us) == before.lead(us),
        name => panic!("`{name}` has no check"),
    }
}
