//! How a line wins material or mates. A tactic is named only if the line goes on to use it.

use cozy_chess::{BitBoard, Piece, Square, get_between_rays, get_king_moves};
use igrok::explain::{Figure, Motif};

use super::sight::{
    Alignment, Line, after, attackers, attacks, by_value, is_en_prise, is_loose, is_mate, is_passed, man,
    moves_of, pieces, pins, value, word, worth,
};
use super::{dead_draws, mates};
use crate::chess::geometry::advance;
use crate::chess::moves::{Move, piece_on};

/// Looks at one of our plies. Its motif is to have the given worth.
type Detector = fn(Line<'_>, usize, i32) -> Option<Motif>;

/// In the order in which they are said, if one move does several things.
const DETECTORS: [Detector; 13] = [
    discovery,
    fork,
    skewer,
    new_pin,
    pinned_prey,
    pinned_guard,
    mates::threat,
    trap,
    promotion,
    removal,
    deflection,
    attraction,
    pinned_attacker,
];

pub(super) fn all(line: Line<'_>) -> Vec<Motif> {
    /// A tactic that starts later than this is not the first move's point.
    const LATEST: usize = 6;
    let dead_draw = dead_draws::reached(line, 500);
    if !line.mates() && line.gain() <= 0 || dead_draw.is_some() {
        return drawn(line).or(dead_draw).into_iter().collect();
    }
    let stake = if line.mates() { 1_000 } else { 100 * line.gain() };
    let mut found = Vec::from_iter(mates::mate(line));
    for ply in line.ours(0).take_while(|&ply| ply <= LATEST) {
        let worths = (0..).map(|order| stake + 80 - order - 13 * ply as i32 / 2);
        found.extend(DETECTORS.iter().zip(worths).filter_map(|(detect, worth)| detect(line, ply, worth)));
    }
    found.extend(first_capture(line));
    let wins_more = line.len() > 1 && line.victim(0).map_or(0, value) < line.gain();
    if !line.mates() && found.iter().all(|motif| wins_more && motif.name.starts_with("hanging")) {
        found.extend(spoils(line, stake));
    }
    found
}

/// A draw that our checks or our sacrifice bring about.
fn drawn(line: Line<'_>) -> Option<Motif> {
    let (end, us) = (line.end(), line.us());
    if end.checkers().is_empty() && !end.generate_moves(|_| true) {
        let phrase = if line.len() == 1 { "stalemate" } else { "ends-in-stalemate" };
        return Some(Motif::new("stalemate", 500).worded(phrase).place(end.king(end.side_to_move())));
    }
    let checks = line.len() > 3 && line.ours(0).all(|ply| !line.board(ply + 1).checkers().is_empty());
    checks.then(|| Motif::new("perpetual-check", 500).place(line.board(0).king(!us)))
}

/// What the first move takes, if that is a gain by itself.
fn first_capture(line: Line<'_>) -> Option<Motif> {
    let (mv, victim, board) = (line.capture(0)?, line.victim(0)?, line.board(0));
    let is_free = moves_of(line.board(1), BitBoard::FULL).iter().all(|reply| reply.to() != mv.to());
    let name = if victim == Piece::Pawn { "hanging-pawn" } else { "hanging-piece" };
    let (name, phrase, gain) = match line.avenged() {
        Some(_) if line.is_evening() && line.len() > 1 => return None,
        Some(_) if line.is_evening() => ("recapture", "recapture", value(victim)),
        Some(lost) if is_free || line.len() == 1 && !line.mates() => {
            (name, "wins-for", value(victim) - value(lost))
        }
        _ if is_free && is_loose(board, mv.victim_square()) => (name, "hanging-piece", value(victim)),
        _ if value(victim) > value(mv.piece()) => (name, "takes-dearer", value(victim) - value(mv.piece())),
        _ if line.len() == 1 && !line.mates() => (name, "takes", value(victim)),
        _ => {
            // Each capture of the line is on the one square.
            let is_exchange =
                (0..line.len()).all(|ply| line.capture(ply).is_some_and(|own| own.to() == mv.to()));
            (is_exchange && !line.mates()).then_some((name, "outnumbered", line.gain()))?
        }
    };
    let gain = if line.len() == 1 && !line.mates() { line.gain() } else { gain };
    let motif = Motif::new(name, 100 * gain).worded(phrase).with("victim", man(board, mv.victim_square()));
    let piece = line.avenged().filter(|_| phrase == "wins-for").unwrap_or(mv.piece());
    let motif = motif.with("kind", word(victim)).with("square", Figure::text(mv.victim_square()));
    let motif = motif.with("piece", word(piece)).place(mv.victim_square()).arrow(mv.from(), mv.to());
    Some(if phrase == "outnumbered" { motif } else { motif.shown_in(1) })
}

/// With no tactic to name, the man that the line wins.
fn spoils(line: Line<'_>, stake: i32) -> Option<Motif> {
    // A recapture only restores the balance.
    let from = if line.is_evening() { 2 } else { 0 };
    let gain = line.gain() - line.gain_by(from.min(1));
    let origin_of =
        |ply| line.board(0).colors(!line.us()).iter().find(|&square| line.takes(square, 0) == Some(ply));
    let mut won: Vec<usize> = line.ours(from).filter(|&ply| line.victim(ply).is_some()).collect();
    let mut lost: Vec<Piece> = (1..line.len()).step_by(2).filter_map(|ply| line.victim(ply)).collect();
    // Pieces that are only traded are not what the line wins, even where the trade began just before it.
    let begun = line.0.previous.and_then(|(before, last)| Some((last.to(), last.victim(&before.board)?.0)));
    won.retain(|&ply| {
        let is_like =
            |piece: &Piece| *piece != Piece::Pawn && Some(value(*piece)) == line.victim(ply).map(value);
        let takes_back =
            begun.is_some_and(|(square, piece)| origin_of(ply) == Some(square) && is_like(&piece));
        !takes_back && lost.iter().position(is_like).map(|place| lost.remove(place)).is_none()
    });
    let ply = won.into_iter().max_by_key(|&ply| line.victim(ply).map(value))?;
    let (mv, board, origin) = (line.mv(ply)?, line.board(ply), origin_of(ply)?);
    let lost = lost.into_iter().max_by_key(|&piece| value(piece));
    // A pawn that the first move does not attack may be one that the opponent chooses to give up.
    if gain == 1 && !attacks(line.board(1), line.mv(0)?.to()).has(origin) && line.victim(0).is_none() {
        return None;
    }
    let motif = Motif::new("wins-material", stake).with("victim", man(line.board(0), origin)).place(origin);
    Some(match lost.filter(|&lost| value(lost) < worth(board, mv.victim_square())) {
        Some(lost) if gain < worth(board, mv.victim_square()) => {
            motif.worded("wins-for").with("piece", word(lost))
        }
        _ if gain <= 0 => return None,
        _ if gain < worth(board, mv.victim_square()) => motif.worded("wins-in-all"),
        _ => motif,
    })
}

/// Whether a ply's tactic would come with a later capture, and only add to what has been won.
fn is_afterthought(line: Line<'_>, ply: usize) -> bool {
    let gains = line.victim(ply).is_some() || line.mv(ply).is_some_and(|mv| mv.promotion().is_some());
    ply > 0 && gains && line.gain_by(ply + 1) >= 2 && !line.mates()
}

fn fork(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (mv, board) = (line.mv(ply).filter(|mv| mv.castling().is_none())?, line.board(ply + 1));
    let (at, own) = (mv.to(), worth(board, mv.to()));
    let uses = |target: Square| {
        let by_itself = |later| line.capture(later).is_some_and(|own| own.from() == at);
        // On the way to mate there is no time to take, but the piece must be there for the taking.
        let is_spare = line.mates()
            && board.checkers().has(at)
            && line.mv(ply + 1).is_some_and(|reply| reply.to() != at)
            && worth(board, target) < value(Piece::King)
            && line.board(ply + 2).colors(!line.us()).has(target)
            && attacks(line.board(ply + 2), at).has(target)
            && is_en_prise(line.board(ply + 2), target);
        is_spare
            || line
                .takes(target, ply + 1)
                .is_some_and(|later| later == ply + 2 || later == ply + 4 && by_itself(later))
    };
    let is_prey = |&target: &Square| {
        let is_free = is_loose(board, target) && !attacks(board, target).has(at);
        worth(board, target) > own || is_free || uses(target) && by_forker(line, ply, target)
    };
    let targets: BitBoard = (attacks(board, at) & board.colors(!line.us())).iter().filter(is_prey).collect();
    // A man that is simply given up forks nothing.
    let is_given = line.capture(ply + 1).is_some_and(|reply| reply.to() == at && value(reply.piece()) <= own);
    if targets.len() < 2 || is_given || !targets.iter().any(uses) {
        return None;
    }
    let is_plain = |&target: &Square| worth(board, target) > own || is_loose(board, target);
    let plain: BitBoard = (targets & pieces(board, !line.us())).iter().filter(is_plain).collect();
    // A man that could be taken, were it not for something else, does not win by forking alone.
    let takers = attackers(board, at, !line.us()) & !board.pieces(Piece::King);
    let is_exposed = takers.iter().any(|taker| worth(board, taker) < own || is_loose(board, at));
    let is_fork = plain.len() > 1 && mv.piece() != Piece::King && !is_exposed && plain.iter().any(uses);
    if is_afterthought(line, ply) || !is_fork && line.mates() {
        return None;
    }
    let (name, targets) = if is_fork { ("fork", plain) } else { ("double-attack", targets) };
    let targets = by_value(board, targets);
    let men = Figure::List(targets.iter().map(|&target| man(board, target)).collect());
    let motif = Motif::new(name, stake).at(ply).with("targets", men).places(&targets).place(at);
    Some(targets.iter().fold(motif, |motif, target| motif.arrow(at, target)))
}

/// Whether the man that moved at a ply takes on a square with our next move.
fn by_forker(line: Line<'_>, ply: usize, target: Square) -> bool {
    line.mv(ply)
        .zip(line.capture(ply + 2))
        .is_some_and(|(mv, next)| (next.from(), next.to()) == (mv.to(), target))
}

fn aligned(name: &'static str, line: Line<'_>, ply: usize, stake: i32, three: Alignment) -> Motif {
    let board = line.board(ply + 1);
    let motif = Motif::new(name, stake).at(ply).with("front", man(board, three.front));
    let motif = motif.with("back", man(board, three.back)).places([three.front, three.back, three.by]);
    motif.arrow(three.by, three.back)
}

fn skewer(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (mv, flight, capture) = (line.mv(ply)?, line.mv(ply + 1)?, line.capture(ply + 2)?);
    let three = Alignment { by: mv.to(), front: flight.from(), back: capture.to() };
    let is_skewer = capture.from() == three.by
        && get_between_rays(three.by, three.back).has(three.front)
        && flight.to() != three.back
        && !is_afterthought(line, ply)
        && (ply == 0 || line.victim(ply).is_none_or(|victim| value(victim) < value(mv.piece())))
        && value(flight.piece()) > value(line.victim(ply + 2)?)
        && (value(line.victim(ply + 2)?) > value(mv.piece()) || is_loose(line.board(ply + 2), three.back))
        && !is_mate(line.board(ply + 3));
    is_skewer.then(|| aligned("skewer", line, ply, stake, three))
}

/// Whether the line wins the pinned man where he stands, or as he takes the pinner, or the man behind him.
fn uses_pin(line: Line<'_>, ply: usize, pin: Alignment) -> bool {
    let stays = |later: usize| line.mv(later).is_some_and(|mv| !pin.is_left_for(mv.to()));
    let uncovers = line.mv(ply + 1).is_some_and(|reply| reply.from() == pin.front);
    line.takes(pin.front, ply + 1).is_some_and(|later| later <= ply + 4 && stays(later))
        || uncovers && line.takes(pin.back, ply + 1) == Some(ply + 2)
}

fn new_pin(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (at, pins) = (line.mv(ply)?.to(), pins(line.board(ply + 1), !line.us()));
    // With a check, it is not the pin that holds the man in place.
    let is_idle = |pin: &Alignment| line.board(ply + 1).checkers().has(pin.by);
    // An even trade of the pinner for the pinned man wins nothing.
    let is_trade = |pin: &Alignment| {
        line.capture(ply + 1).is_some_and(|reply| {
            reply.to() == at && value(reply.piece()) <= worth(line.board(ply + 1), pin.by)
        })
    };
    // The move may make the pin itself, or open the line for it.
    let is_made = |pin: &Alignment| {
        let opens = line.mv(ply).is_some_and(|mv| get_between_rays(pin.by, pin.front).has(mv.from()));
        pin.by == at || opens && worth(line.board(ply + 1), pin.front) > 1
    };
    let pin = pins
        .into_iter()
        .find(|pin| is_made(pin) && uses_pin(line, ply, *pin) && !is_trade(pin) && !is_idle(pin))?;
    Some(aligned("pin", line, ply, stake, pin))
}

/// An attack on a man who is pinned already.
fn pinned_prey(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (at, board) = (line.mv(ply)?.to(), line.board(ply + 1));
    let is_prey =
        |pin: &Alignment| pin.by != at && attacks(board, at).has(pin.front) && uses_pin(line, ply, *pin);
    let pin = pins(board, !line.us()).into_iter().find(is_prey)?;
    Some(aligned("pin", line, ply, stake, pin).worded("pinned-prey").arrow(at, pin.front))
}

/// A move that works because a man who could take, or block its mate, is pinned.
fn pinned_guard(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (at, board) = (line.mv(ply)?.to(), line.board(ply + 1));
    let way = if is_mate(board) { get_between_rays(at, board.king(!line.us())) } else { BitBoard::EMPTY };
    let is_forcing = line.victim(ply).is_some() || !board.checkers().is_empty() || line.mates() || ply == 0;
    let matters = |pin: &Alignment| {
        let takes = attacks(board, pin.front).has(at) && pin.is_left_for(at);
        let would_pay = worth(board, at) > worth(board, pin.front) || is_loose(board, at) || is_mate(board);
        let blocks = worth(board, pin.front) > 1 && !attacks(board, pin.front).is_disjoint(way);
        match line.capture(ply + 1).filter(|reply| reply.to() == at) {
            // The king has to take, since its guard cannot.
            Some(reply) if reply.piece() == Piece::King => takes && pin.back == reply.from(),
            Some(reply) => reply.from() == pin.front && takes && uses_pin(line, ply, *pin),
            None => is_forcing && (takes && would_pay || blocks),
        }
    };
    let pin = pins(board, !line.us()).into_iter().find(matters)?;
    Some(aligned("pin", line, ply, stake, pin).worded("pinned-guard").place(at))
}

/// Another of our pieces that can be left where it is, since the man who attacks it is pinned to his king.
fn pinned_attacker(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (at, board) = (line.mv(ply)?.to(), line.board(ply + 1));
    let spared = |pin: Alignment| {
        let is_spared = |&own: &Square| {
            own != at
                && pin.is_left_for(own)
                && (worth(board, own) > worth(board, pin.front) || is_loose(board, own))
        };
        let own = attacks(board, pin.front) & board.colors(line.us()) & !board.pieces(Piece::King);
        Some((pin, own.iter().find(is_spared)?)).filter(|_| pin.back == board.king(!line.us()))
    };
    let (pin, own) = pins(board, !line.us()).into_iter().find_map(spared)?;
    Some(
        aligned("pin", line, ply, stake - 40, pin)
            .worded("pinned-attacker")
            .with("target", man(board, own))
            .place(own),
    )
}

fn discovery(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let mv = line.mv(ply).filter(|mv| mv.castling().is_none())?;
    let (before, board) = (line.board(ply), line.board(ply + 1));
    let king = board.king(!line.us());
    let uncovered =
        |by: Square| (attacks(board, by) & !attacks(before, by) & board.colors(!line.us())).iter();
    let behind = (pieces(board, line.us()) & !mv.to().bitboard()).iter();
    let mut pairs: Vec<_> = behind.flat_map(|by| uncovered(by).map(move |target| (by, target))).collect();
    pairs.sort_by_key(|&(_, target)| -worth(board, target));

    let works = |&(by, target): &(Square, Square)| {
        let next = line.capture(ply + 2);
        let flees = line.mv(ply + 1).is_some_and(|reply| reply.from() == target);
        let is_threat = worth(board, target) > worth(board, by) || is_loose(board, target);
        let ends_there =
            line.len() == ply + 1 && line.victim(ply).is_some() && is_threat && worth(board, target) > 3;
        target == king
            || worth(board, target) > 1 && next.is_some_and(|next| (next.from(), next.to()) == (by, target))
            || is_threat
                && flees
                && (next.is_some_and(|next| next.from() == mv.to()) || line.victim(ply).is_some())
            || next.is_some_and(|next| {
                let counts = line.mates() || line.gain() == 1 || !line.board(ply + 3).checkers().is_empty();
                let is_behind = flees && get_between_rays(by, next.to()).has(target);
                next.from() == by && (next.to() == target && counts || is_behind)
            })
            || ends_there
    };
    let (by, target) = pairs.into_iter().find(works)?;
    let (name, phrase) = match (target == king, board.checkers().len()) {
        (true, 2) => ("double-check", "double-check"),
        (true, _) => ("discovered-attack", "discovered-check"),
        (false, 1) => ("discovered-attack", "discovers-with-check"),
        (false, _) => ("discovered-attack", "discovered-attack"),
    };
    let motif = Motif::new(name, stake).worded(phrase).at(ply).with("by", man(board, by));
    let motif = motif.with("target", man(board, target)).places([target, by]).arrow(by, target);
    Some(if board.checkers().has(mv.to()) { motif.arrow(mv.to(), king) } else { motif })
}

fn trap(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let board = Some(line.board(ply + 1)).filter(|board| board.checkers().is_empty())?;
    let is_trapped = |&square: &Square| {
        let escapes = |&mv: &Move| {
            let takes = mv.victim(board).map_or(0, |(piece, _)| value(piece));
            takes >= worth(board, square) || !is_en_prise(&after(board, mv), mv.to())
        };
        line.takes(square, ply + 1).is_some_and(|later| later <= ply + 4)
            && !board.pinned().has(square)
            && is_en_prise(board, square)
            && !moves_of(board, square.bitboard()).iter().any(escapes)
    };
    let square = by_value(board, pieces(board, !line.us())).into_iter().find(is_trapped)?;
    let motif = Motif::new("trapped-piece", stake).at(ply).with("victim", man(board, square)).place(square);
    Some(attackers(board, square, line.us()).iter().fold(motif, |motif, from| motif.arrow(from, square)))
}

/// A pawn that queens, or that the opponent can stop only by giving up a piece.
fn promotion(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (mv, board, us) = (line.mv(ply)?, line.board(ply + 1), line.us());
    let motif = Motif::new("promotion", stake).at(ply).with("square", Figure::text(mv.to())).place(mv.to());
    if let Some(piece) = mv.promotion() {
        let is_taken =
            line.capture(ply + 1).is_some_and(|reply| reply.to() == mv.to()) && line.victim(ply).is_some();
        return (!is_mate(board) && !is_taken)
            .then(|| motif.with("piece", word(piece)).arrow(mv.from(), mv.to()));
    }
    let is_far = |square| advance(square, us) >= 5 && is_passed(board, square);
    let queens = line.ours(ply).any(|later| line.0.moves[later].promotion().is_some());
    let takes_pawn = |later| {
        line.capture(later)
            .is_some_and(|own| line.victim(later) == Some(Piece::Pawn) && advance(own.to(), us) >= 6)
    };
    let costs_a_piece =
        line.ours(ply + 2).any(|later| takes_pawn(later - 1) && line.capture(later).is_some());
    if ply > 0 || mv.piece() != Piece::Pawn || !is_passed(board, mv.to()) {
        return None;
    }
    let pawns = get_king_moves(mv.to()) & board.colored_pieces(us, Piece::Pawn);
    match pawns.iter().find(|&pawn| is_far(pawn) && is_far(mv.to())) {
        Some(other) if advance(mv.to(), us) == 6 || queens => {
            let motif = Motif::new("promotion", stake + 20).worded("two-pawns").places([mv.to(), other]);
            Some(motif.with("square", Figure::text(mv.to())).with("other", Figure::text(other)))
        }
        _ if queens => Some(motif.worded("pawn-runs")),
        _ => (costs_a_piece && is_far(mv.to())).then(|| motif.worded("pawn-costs")),
    }
}

/// Where our move at a ply takes, mates or queens.
fn blow(line: Line<'_>, ply: usize) -> Option<Square> {
    let mv = line.mv(ply)?;
    (line.victim(ply).is_some() || mv.promotion().is_some() || is_mate(line.board(ply + 1)))
        .then_some(mv.to())
}

/// Whether the blow at a ply takes only a pawn, in a line that wins much more.
fn is_trifle(line: Line<'_>, ply: usize) -> bool {
    let queens = line.mv(ply).is_some_and(|mv| mv.promotion().is_some());
    line.victim(ply) == Some(Piece::Pawn) && !queens && !line.mates() && line.gain() > 3
}

/// The man on a square, or the square itself.
fn ward(line: Line<'_>, ply: usize, square: Square) -> Figure {
    match line.board(ply).colors(!line.us()).has(square) {
        true => man(line.board(ply), square),
        false => Figure::Phrase("square", vec![("square", Figure::text(square))]),
    }
}

fn removal(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (guard, square, board) = (line.capture(ply)?.victim_square(), blow(line, ply + 2)?, line.board(ply));
    let is_ward =
        attacks(board, guard).has(square) && line.mv(ply + 1)?.to() != square && !is_trifle(line, ply + 2);
    let motif = Motif::new("removing-the-defender", stake).at(ply).with("guard", man(board, guard));
    is_ward.then(|| motif.with("ward", ward(line, ply, square)).places([guard, square]).arrow(guard, square))
}

fn deflection(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (mv, reply, square) = (line.mv(ply)?, line.mv(ply + 1)?, blow(line, ply + 2)?);
    let (board, guard) = (line.board(ply + 1), reply.from());
    let is_drawn_off = (reply.to() == mv.to() || !board.checkers().is_empty())
        && square != reply.to()
        && !is_trifle(line, ply + 2)
        && attacks(board, guard).has(square)
        && !attacks(line.board(ply + 3), reply.to()).has(square);
    let motif = Motif::new("deflection", stake).at(ply).with("guard", man(board, guard));
    let motif = motif.with("ward", ward(line, ply + 1, square)).places([guard, square]);
    is_drawn_off.then(|| motif.arrow(guard, reply.to()))
}

fn attraction(line: Line<'_>, ply: usize, stake: i32) -> Option<Motif> {
    let (mv, reply, next) = (line.mv(ply)?, line.capture(ply + 1)?, line.mv(ply + 2)?);
    let (square, lured) = (mv.to(), piece_on(line.board(ply + 1), reply.from()));
    let is_lured = reply.to() == square
        && value(lured) >= 5
        && attacks(line.board(ply + 3), next.to()).has(square)
        && (lured == Piece::King || line.takes(square, ply + 2).is_some());
    let motif = Motif::new("attraction", stake).at(ply).with("lured", man(line.board(ply + 1), reply.from()));
    is_lured.then(|| motif.with("square", Figure::text(square)).place(square).arrow(reply.from(), square))
}
