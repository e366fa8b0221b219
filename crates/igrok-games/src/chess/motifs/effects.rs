//! What a quiet move does on the board. Worths are in hundredths of a pawn.

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, Square, get_king_moves};
use igrok::explain::{Figure, Motif};

use super::sight::{
    Line, attackers, attacks, by_value, is_en_prise, is_passed, man, owner, pieces, pins, value, word, worth,
};
use super::trades;
use crate::chess::evaluate::material;
use crate::chess::geometry::{advance, ahead, beside, centrality, distance, front, pawn_attacks, rank};
use crate::chess::moves::Move;

/// d4, e4, d5 and e5.
pub(super) const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

/// The first move of a line, and the boards round it.
pub(super) struct Scene<'a> {
    pub(super) line: Line<'a>,
    pub(super) before: &'a Board,
    pub(super) after: &'a Board,
    pub(super) mv: Move,
    pub(super) us: Color,
}

pub(super) fn all(line: Line<'_>) -> Vec<Motif> {
    let scene = Scene::new(line);
    if let Some((king, rook)) = scene.mv.castling() {
        return vec![Motif::new("castling", 55).with("square", Figure::text(king)).places([king, rook])];
    }
    // A man that is taken at once does nothing on its new square.
    if scene.is_taken() {
        return [scene.capture(), scene.check(), scene.pawn_break(), scene.free_bishop()]
            .into_iter()
            .flatten()
            .collect();
    }
    let common = [scene.capture(), scene.escape(), scene.guard(), scene.attack(), scene.pin(), scene.check()];
    let plans = [scene.hold_pawn(), scene.free_bishop(), scene.preparation()];
    let own = match scene.mv.piece() {
        Piece::Pawn => {
            vec![scene.passed_pawn(), scene.pawn_break(), scene.centre(), scene.luft(), scene.bar()]
        }
        Piece::King => vec![scene.opposition(), scene.king_march(), scene.king_shelter()],
        _ => vec![
            scene.development(),
            scene.outpost(),
            scene.rook(),
            scene.king_attack(),
            scene.activity(),
            scene.manoeuvre(),
        ],
    };
    common.into_iter().chain(plans).chain(own).flatten().collect()
}

pub(super) fn squares(squares: BitBoard) -> Figure {
    Figure::List(squares.iter().map(Figure::text).collect())
}

impl<'a> Scene<'a> {
    pub(super) fn new(line: Line<'a>) -> Self {
        Self { line, before: line.board(0), after: line.board(1), mv: line.0.moves[0], us: line.us() }
    }

    /// A motif about the man that moves.
    pub(super) fn about_mover(&self, name: &'static str, worth: i32) -> Motif {
        let (from, to) = (self.mv.from(), self.mv.to());
        let motif =
            Motif::new(name, worth).with("piece", word(self.mv.piece())).with("square", Figure::text(to));
        motif.with("file", Figure::text(to.file())).place(to).arrow(from, to)
    }

    /// A motif about another man, whom the moved one bears on.
    fn about(&self, name: &'static str, worth: i32, square: Square) -> Motif {
        Motif::new(name, worth)
            .with("target", man(self.after, square))
            .place(square)
            .arrow(self.mv.to(), square)
    }

    /// The squares that the moved man attacks, and did not before.
    fn fresh(&self) -> BitBoard {
        attacks(self.after, self.mv.to()) & !attacks(self.before, self.mv.from())
    }

    pub(super) fn is_taken(&self) -> bool {
        self.line.capture(1).is_some_and(|reply| reply.victim_square() == self.mv.to())
    }

    fn pawns(&self, color: Color) -> BitBoard {
        self.after.colored_pieces(color, Piece::Pawn)
    }

    pub(super) fn is_opening(&self) -> bool {
        self.before.occupied().len() >= 26
    }

    /// Whether the opponent has too little left to attack the king.
    pub(super) fn is_ending(&self) -> bool {
        material(self.after, !self.us) - self.pawns(!self.us).len() as i32 <= 10
            && self.after.colored_pieces(!self.us, Piece::Queen).is_empty()
    }

    fn capture(&self) -> Option<Motif> {
        let (victim, square) = self.mv.victim(self.before)?;
        let motif = match value(self.mv.piece()) - value(victim) {
            _ if self.line.avenged().is_some() => Motif::new("recapture", 100 * value(victim)),
            0 if self.is_taken() => trades::trade(self),
            1.. if self.is_taken() => trades::sacrifice(self, victim),
            _ if self.is_taken() => Motif::new("capture", 46).worded("captures"),
            _ => Motif::new("capture", 80 * value(victim)).worded("captures"),
        };
        let motif = motif.with("victim", man(self.before, square)).with("piece", word(self.mv.piece()));
        Some(motif.place(square).arrow(self.mv.from(), self.mv.to()))
    }

    fn escape(&self) -> Option<Motif> {
        let (from, piece) = (self.mv.from(), self.mv.piece());
        // A capture is the point of its move, wherever the taker stood.
        let takes = self
            .mv
            .victim(self.before)
            .is_some_and(|(victim, square)| victim != Piece::Pawn || attacks(self.before, square).has(from));
        let flees = piece != Piece::King
            && !takes
            && is_en_prise(self.before, from)
            && !is_en_prise(self.after, self.mv.to());
        let motif =
            Motif::new("escape", 90 * value(piece)).defensive().with("target", man(self.before, from));
        flees.then(|| motif.place(from).arrow(from, self.mv.to()))
    }

    fn guard(&self) -> Option<Motif> {
        let wards = self.fresh() & self.after.colors(self.us) & !self.after.pieces(Piece::King);
        let mut wards = by_value(self.after, wards);
        wards.retain(|&ward| {
            !attackers(self.after, ward, !self.us).is_empty() && !is_en_prise(self.after, ward)
        });
        let is_contested = |&&ward: &&Square| {
            attackers(self.before, ward, !self.us).len() >= attackers(self.before, ward, self.us).len().max(1)
        };
        Some(match wards.iter().find(|&&ward| is_en_prise(self.before, ward)) {
            Some(&ward) => self.about("defence", 85 * worth(self.after, ward), ward).defensive(),
            None => self
                .about("defence", 28, *wards.iter().find(is_contested)?)
                .worded("second-guard")
                .defensive(),
        })
    }

    fn attack(&self) -> Option<Motif> {
        let targets = self.fresh() & self.after.colors(!self.us) & !self.after.pieces(Piece::King);
        let targets = by_value(self.after, targets);
        let target = targets.iter().find(|&&target| is_en_prise(self.after, target));
        Some(match target {
            Some(&target) => self.about("attack", 42 + 5 * worth(self.after, target), target),
            None if self.mv.piece() == Piece::Pawn => return None,
            None => {
                // A man that a pawn guards hardly feels it.
                let firm = pawn_attacks(self.pawns(!self.us), !self.us);
                self.about("pressure", 27, *targets.iter().find(|&&target| !firm.has(target))?)
            }
        })
    }

    fn pin(&self) -> Option<Motif> {
        let pin = pins(self.after, !self.us).into_iter().find(|pin| pin.by == self.mv.to())?;
        let is_telling = worth(self.after, pin.front) > 1
            && pins(self.before, !self.us).iter().all(|old| old.front != pin.front);
        let motif = Motif::new("pin", 48).with("front", man(self.after, pin.front));
        let motif = motif.with("back", man(self.after, pin.back)).places([pin.front, pin.back, pin.by]);
        is_telling.then(|| motif.arrow(pin.by, pin.back))
    }

    /// A check that is met, or one that drives the king.
    fn check(&self) -> Option<Motif> {
        if let Some(checker) = self.before.checkers().next_square().filter(|&from| from != self.mv.to()) {
            let phrase = if self.mv.piece() == Piece::King { "leaves-check" } else { "blocks-check" };
            let motif = Motif::new("defence", 50)
                .defensive()
                .worded(phrase)
                .with("target", man(self.before, checker));
            return Some(motif.place(self.before.king(self.us)).arrow(checker, self.before.king(self.us)));
        }
        let king = self.after.king(!self.us);
        let flight = self.line.mv(1).filter(|reply| reply.from() == king && reply.to() != self.mv.to());
        let motif = Some(self.about("check", 44, king)).filter(|_| !self.after.checkers().is_empty())?;
        Some(match flight {
            Some(flight) => motif.worded("drives-king").with("square", Figure::text(flight.to())),
            None => self.about("check", 30, king),
        })
    }

    /// A stand in the way of an enemy passed pawn, or a watch on its next square.
    fn hold_pawn(&self) -> Option<Motif> {
        let is_held = |&pawn: &Square| {
            let next = ahead(pawn.bitboard(), !self.us);
            is_passed(self.after, pawn)
                && advance(pawn, !self.us) >= 3
                && !next.is_disjoint(self.fresh() | self.mv.to().bitboard())
        };
        let pawn = self.pawns(!self.us).iter().filter(is_held).max_by_key(|&pawn| advance(pawn, !self.us))?;
        let motif = self.about("blockade", 10 * advance(pawn, !self.us) as i32, pawn);
        Some(motif.with("square", Figure::text(pawn)).defensive())
    }

    fn free_bishop(&self) -> Option<Motif> {
        let reach = |board: &Board, bishop| (attacks(board, bishop) & !board.colors(self.us)).len();
        let bishops = self.before.colored_pieces(self.us, Piece::Bishop) & !self.mv.from().bitboard();
        let bishop = bishops.iter().find(|&bishop| {
            reach(self.before, bishop) <= 2 && reach(self.after, bishop) >= reach(self.before, bishop) + 2
        })?;
        Some(
            Motif::new("development", 33)
                .worded("frees")
                .with("target", man(self.after, bishop))
                .place(bishop),
        )
    }

    /// What the move makes ready: castling, or a pawn's advance that it supports.
    fn preparation(&self) -> Option<Motif> {
        let next = self.line.mv(2)?;
        if next.castling().is_some() && Move::legal(self.before, next.cozy()).is_none() {
            return Some(Motif::new("preparation", 34).worded("prepares-castling").place(next.from()));
        }
        let supports =
            next.piece() == Piece::Pawn && next.from() != self.mv.to() && self.fresh().has(next.to());
        let is_contested = !attackers(self.after, next.to(), !self.us).is_empty();
        let motif = Motif::new("preparation", 32).with("square", Figure::text(next.to())).place(next.to());
        (supports && is_contested && self.line.victim(2).is_none())
            .then(|| motif.arrow(next.from(), next.to()))
    }

    fn passed_pawn(&self) -> Option<Motif> {
        let to =
            Some(self.mv.to()).filter(|&to| is_passed(self.after, to) && !is_en_prise(self.after, to))?;
        let phrase = if is_passed(self.before, self.mv.from()) { "passed-pawn" } else { "new-passed-pawn" };
        let motif = self.about_mover("passed-pawn", 20 + 12 * advance(to, self.us) as i32).worded(phrase);
        Some(motif.with("steps", Figure::number(7 - advance(to, self.us))))
    }

    fn pawn_break(&self) -> Option<Motif> {
        let target = (attacks(self.after, self.mv.to()) & self.pawns(!self.us)).next_square()?;
        let is_break = self.mv.piece() == Piece::Pawn && self.mv.victim(self.before).is_none();
        is_break.then(|| self.about("pawn-break", 41, target))
    }

    fn centre(&self) -> Option<Motif> {
        let (to, covered) = (self.mv.to(), self.fresh() & CENTRE & !self.after.colors(self.us));
        match CENTRE.has(to) {
            _ if !self.is_opening() => None,
            true => Some(self.about_mover("centre", 40)),
            false if covered.is_empty() => None,
            false => Some(
                self.about_mover("centre", 31)
                    .worded("covers")
                    .with("squares", squares(covered))
                    .places(covered),
            ),
        }
    }

    fn luft(&self) -> Option<Motif> {
        let (king, home) = (self.before.king(self.us), rank(Rank::First, self.us));
        let exits = get_king_moves(king) & !home;
        let heavy =
            self.after.colors(!self.us) & (self.after.pieces(Piece::Rook) | self.after.pieces(Piece::Queen));
        let was_shut = home.has(king) && exits.is_subset(self.before.colored_pieces(self.us, Piece::Pawn));
        let opens = was_shut && exits.has(self.mv.from()) && !heavy.is_empty() && !self.is_opening();
        let motif = Motif::new("luft", 35).with("square", Figure::text(self.mv.from()));
        opens.then(|| motif.place(self.mv.from()).arrow(king, self.mv.from()))
    }

    /// A square that a pawn takes from an enemy knight or bishop.
    fn bar(&self) -> Option<Motif> {
        let minors = self.after.pieces(Piece::Knight) | self.after.pieces(Piece::Bishop);
        let free = self.fresh()
            & !self.after.occupied()
            & !pawn_attacks(self.before.colored_pieces(self.us, Piece::Pawn), self.us);
        let (minor, square) = (minors & self.after.colors(!self.us))
            .iter()
            .find_map(|minor| Some((minor, (attacks(self.after, minor) & free).next_square()?)))?;
        let motif = Motif::new("prophylaxis", 26).with("target", man(self.after, minor));
        Some(motif.with("square", Figure::text(square)).place(square).arrow(minor, square))
    }

    fn opposition(&self) -> Option<Motif> {
        let (own, other) = (self.mv.to(), self.after.king(!self.us));
        let faces = distance(own, other) == 2 && (own.file() == other.file() || own.rank() == other.rank());
        let only_pawns = (pieces(self.after, self.us) | pieces(self.after, !self.us)).len() == 2;
        (faces && only_pawns).then(|| self.about_mover("opposition", 60).place(other))
    }

    /// In an ending: towards the pawn that it goes on to take or to escort, or else towards the centre.
    fn king_march(&self) -> Option<Motif> {
        let (from, to) = Some((self.mv.from(), self.mv.to())).filter(|_| self.is_ending())?;
        let is_goal = |&pawn: &Square| {
            let is_prey = self.pawns(!self.us).has(pawn) && self.line.takes(pawn, 1).is_some();
            let is_running = is_passed(self.after, pawn) && advance(pawn, owner(self.after, pawn)) >= 3;
            distance(to, pawn) < distance(from, pawn) && (is_prey || is_running)
        };
        match self.after.pieces(Piece::Pawn).iter().filter(is_goal).min_by_key(|&pawn| distance(to, pawn)) {
            Some(pawn) => Some(self.about("king-activity", 43, pawn).worded("king-to-pawn")),
            None => (centrality(to) > centrality(from)).then(|| self.about_mover("king-activity", 36)),
        }
    }

    /// A step off the line of an enemy piece.
    fn king_shelter(&self) -> Option<Motif> {
        let pin = pins(self.before, self.us).into_iter().find(|pin| pin.back == self.mv.from())?;
        let is_free = pins(self.after, self.us).iter().all(|own| own.front != pin.front);
        let motif =
            Motif::new("defence", 40).defensive().worded("unpins").with("target", man(self.after, pin.front));
        is_free.then(|| motif.place(pin.front).arrow(pin.by, pin.back))
    }

    fn development(&self) -> Option<Motif> {
        let home = rank(Rank::First, self.us);
        let develops = value(self.mv.piece()) == 3 && home.has(self.mv.from()) && !home.has(self.mv.to());
        // Later on, a piece that leaves the first rank is only regrouping.
        let develops = develops && self.before.fullmove_number() <= 15;
        let covered = attacks(self.after, self.mv.to()) & CENTRE;
        let motif = Some(self.about_mover("development", 40)).filter(|_| develops && self.is_opening())?;
        Some(match covered.is_empty() {
            true => motif,
            false => motif.worded("develops-to-centre").with("squares", squares(covered)).places(covered),
        })
    }

    fn outpost(&self) -> Option<Motif> {
        let to = self.mv.to();
        let is_outpost = self.mv.piece() == Piece::Knight
            && (3..=5).contains(&advance(to, self.us))
            && pawn_attacks(self.pawns(self.us), self.us).has(to)
            && beside(front(to.bitboard(), self.us)).is_disjoint(self.pawns(!self.us));
        is_outpost.then(|| self.about_mover("outpost", 47))
    }

    fn rook(&self) -> Option<Motif> {
        let (from, to) = Some((self.mv.from(), self.mv.to())).filter(|_| self.mv.piece() == Piece::Rook)?;
        let file = to.file().bitboard();
        let is_led = |&pawn: &Square| is_passed(self.after, pawn) && front(to.bitboard(), self.us).has(pawn);
        if let Some(pawn) = (self.fresh() & self.pawns(self.us)).iter().find(is_led) {
            return Some(self.about("passed-pawn", 46, pawn).worded("behind-pawn"));
        }
        if advance(to, self.us) == 6 && advance(from, self.us) != 6 {
            return Some(self.about_mover("seventh-rank", 46));
        }
        let phrase = match self.pawns(!self.us).is_disjoint(file) {
            _ if from.file() == to.file() || !self.pawns(self.us).is_disjoint(file) || self.is_ending() => {
                return None;
            }
            _ if (self.after.colored_pieces(self.us, Piece::Rook) & file).len() > 1 => "doubles-rooks",
            true => "open-file",
            false => "half-open-file",
        };
        Some(self.about_mover("open-file", 40).worded(phrase))
    }

    fn king_attack(&self) -> Option<Motif> {
        let zone = get_king_moves(self.after.king(!self.us));
        let hit: BitBoard = (self.fresh() & zone)
            .iter()
            .filter(|&square| attackers(self.after, square, self.us).len() > 1)
            .collect();
        let has_queen = !self.after.colored_pieces(self.us, Piece::Queen).is_empty();
        let motif = Motif::new("king-attack", 43).with("squares", squares(hit)).places(hit);
        hit.next_square().filter(|_| has_queen).map(|square| motif.arrow(self.mv.to(), square))
    }

    /// A piece on its way to a square that it reaches with its next move.
    fn manoeuvre(&self) -> Option<Motif> {
        let goes_on = |&ply: &usize| self.line.0.moves[ply].from() == self.mv.to();
        let ply = self.line.ours(2).take(2).find(goes_on).filter(|&ply| self.line.victim(ply).is_none())?;
        let goal =
            Some(self.line.mv(ply)?.to()).filter(|&goal| goal != self.mv.from() && self.fresh().has(goal))?;
        let motif = self.about_mover("manoeuvre", 24).with("goal", Figure::text(goal));
        let is_barred = pawn_attacks(self.pawns(!self.us), !self.us).has(goal);
        (!is_barred).then(|| motif.place(goal).arrow(self.mv.to(), goal))
    }

    fn activity(&self) -> Option<Motif> {
        let scope = |board: &Board, square| {
            let barred =
                board.colors(self.us) | pawn_attacks(board.colored_pieces(!self.us, Piece::Pawn), !self.us);
            (attacks(board, square) & !barred).len()
        };
        let (before, after) = (scope(self.before, self.mv.from()), scope(self.after, self.mv.to()));
        let motif = self.about_mover("activity", 25).with("before", Figure::number(before));
        (after >= before + 3 && self.mv.victim(self.before).is_none())
            .then(|| motif.with("after", Figure::number(after)))
    }
}
