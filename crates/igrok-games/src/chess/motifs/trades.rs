//! Why a man is traded or given up. Worths are in hundredths of a pawn.

use cozy_chess::{Board, Color, Piece, get_king_moves};
use igrok::explain::{Figure, Motif};

use super::effects::Scene;
use super::sight::{attacks, by_value, is_en_prise, man, value};
use crate::chess::evaluate::material;
use crate::chess::geometry::front;

/// An even trade, by what it is good for. Without a purpose it is hardly worth saying.
pub(super) fn trade(scene: &Scene<'_>) -> Motif {
    let (before, done, us) = (scene.before, scene.line.board(2), scene.us);
    let (from, to) = (scene.mv.from(), scene.mv.to());
    let motif = |phrase| Motif::new("trade", 50).worded(phrase);
    // The men of a side that the victim bore on, and whose safety the trade changes.
    let changed = |color: Color, was_en_prise: bool| {
        let men = attacks(before, to) & before.colors(color) & done.colors(color) & !done.pieces(Piece::King);
        by_value(before, men).into_iter().find(|&square| {
            is_en_prise(before, square) == was_en_prise && is_en_prise(done, square) != was_en_prise
        })
    };
    let doubled = |board: &Board| {
        let pawns = board.colored_pieces(!us, Piece::Pawn);
        (pawns & front(pawns, Color::White)).len()
    };
    let has_pair = |board: &Board, color| board.colored_pieces(color, Piece::Bishop).len() > 1;
    let can_castle = |board: &Board| {
        let rights = board.castle_rights(!us);
        rights.short.or(rights.long).is_some()
    };

    if let Some(ward) = changed(!us, false) {
        motif("trades-defender").with("target", man(before, ward))
    } else if let Some(ward) = changed(us, true) {
        motif("trades-attacker").with("target", man(before, ward))
    } else if scene.mv.piece() != Piece::Pawn && material(before, us) >= material(before, !us) + 2 {
        motif("trades-when-ahead")
    } else if doubled(done) > doubled(before) && scene.mv.piece() != Piece::Pawn {
        motif("trades-to-double").with("file", Figure::text(to.file()))
    } else if has_pair(done, us) && has_pair(before, !us) && !has_pair(done, !us) {
        motif("trades-for-pair")
    } else if can_castle(before) && !can_castle(done) {
        motif("trades-to-uncastle")
    } else if scene.mv.piece() != Piece::Pawn && is_en_prise(before, from) {
        motif("trades-in-time")
    } else {
        Motif::new("trade", 18)
    }
}

/// A capture by a dearer man that is taken in turn.
pub(super) fn sacrifice(scene: &Scene<'_>, victim: Piece) -> Motif {
    let line = scene.line;
    if line.len() > 2 && line.gain_by(3) >= 0 && (4..=5).any(|plies| line.gain_by(line.len().min(plies)) >= 0)
    {
        return Motif::new("capture", 30).worded("starts-exchanges");
    }
    if let Some(plies) =
        (3..line.len()).find(|&plies| (plies..=line.len()).all(|later| line.gain_by(later) >= 0))
    {
        return Motif::new("sacrifice", 70).worded("starts-exchanges").shown_in(plies);
    }
    let is_cover = value(victim) == 1 && get_king_moves(scene.before.king(!scene.us)).has(scene.mv.to());
    Motif::new("sacrifice", 60).worded(if is_cover { "opens-king" } else { "sacrifice" })
}
