//! What the motifs of draughts and Othello claim, checked on the positions' text.

use igrok::Guide;
use igrok_games::draughts::{Draughts, DraughtsGuide};
use igrok_games::othello::Othello;

use super::Claim;

/// The pieces of the side to move and of the other, as a FEN lists them.
fn sides(fen: &str) -> [Vec<&str>; 2] {
    let fields: Vec<&str> = fen.split(':').collect();
    let mut sides =
        [1, 2].map(|side| fields[side][1..].split(',').filter(|piece| !piece.is_empty()).collect());
    sides.rotate_left(usize::from(fields[0] == "B"));
    sides
}

pub(super) fn draughts(claim: &Claim<Draughts>) -> bool {
    let ([own, theirs], [_, own_after]) =
        (sides(&claim.positions[claim.ply]), sides(&claim.positions[claim.ply + 1]));
    let holds = |pieces: &[&str]| {
        claim.places.iter().all(|place| pieces.iter().any(|piece| piece.trim_start_matches('K') == place))
    };
    let captures =
        |later: usize| claim.moves.get(claim.ply + later).is_some_and(|mv| mv.contains([':', 'x']));
    let kings = |pieces: &[&str]| pieces.iter().filter(|piece| piece.starts_with('K')).count();
    match claim.name {
        "capture" => captures(0) && holds(&theirs),
        "shot" | "free-move" | "noose" => captures(1) && (2..claim.moves.len()).step_by(2).any(captures),
        // The line of a later exchange ends with the offer.
        "exchange" if claim.ply > 0 && claim.ply + 1 == claim.moves.len() => {
            let guide = DraughtsGuide::untrained(Draughts::RUSSIAN);
            captures(0) || guide.is_threatened(&Draughts::RUSSIAN, &claim.states[claim.ply + 1])
        }
        "exchange" => captures(0) || captures(1) && captures(2),
        "crowning" => kings(&own_after) == kings(&own) + 1 && holds(&own_after),
        "breeches" => claim.places.len() == 2 && holds(&theirs),
        "opposition" => holds(&theirs),
        "block" => claim.rule == Some("blocked"),
        "development" | "back-rank" => holds(&own) && !holds(&own_after),
        "long-diagonal" => kings(&own) > 0,
        "breakthrough" => kings(&own) < own.len(),
        "bind" | "outpost" | "centre" | "column" | "double-corner" | "gaps" | "edge" => holds(&own_after),
        name => panic!("`{name}` has no check"),
    }
}

pub(super) fn othello(claim: &Claim<Othello>) -> bool {
    let [before, after] = [0, 1].map(|later| claim.positions[claim.ply + later].as_bytes());
    let index = |square: &str| usize::from(square.as_bytes()[0] - b'a' + 8 * (square.as_bytes()[1] - b'1'));
    let (mover, places) = (before[65], || claim.places.iter().map(|place| index(place)));
    let is_corner = |square: usize| [0, 7, 56, 63].contains(&square);
    let is_by_empty_corner = || places().any(|square| is_corner(square) && after[square] == b'-');
    let played = claim.moves[claim.ply].as_str();
    match claim.name {
        "wipeout" => claim.rule == Some("wipeout"),
        "corner" | "stoner-trap" => places().any(is_corner),
        "x-square" => ["b2", "g2", "b7", "g7"].contains(&played) && is_by_empty_corner(),
        "c-square" => played.contains(['a', 'h', '1', '8']) && is_by_empty_corner(),
        "diagonal-control" => is_by_empty_corner(),
        "wedge" => places().filter(|&square| ![mover, b'-'].contains(&after[square])).count() == 2,
        "parity" => places().all(|square| before[square] == b'-'),
        "stable-discs" | "quiet-move" | "wall" | "unbalanced-edge" => {
            places().all(|square| after[square] == mover)
        }
        "mobility" | "tempo" => places().all(|square| before[square] == b'-'),
        name => panic!("`{name}` has no check"),
    }
}
