//! The motifs of the other games, checked by counting stones.

use std::collections::BTreeSet;

use igrok::{Game, Seat};
use igrok_games::connect4::Connect4;
use igrok_games::gomoku::{Gomoku, Move};
use igrok_games::togyz::Togyz;

use super::Claim;

/// Whether some move of the position empties a pit of the other row.
fn can_take(state: &<Togyz as Game>::State) -> bool {
    let history = igrok::History::from_state(Togyz::default(), *state);
    let them = Seat(1 - history.turn().seat().unwrap().0);
    history.moves().into_iter().any(|mv| {
        let mut next = *state;
        Togyz::default().play(&mut next, mv);
        state.row(them).iter().zip(next.row(them)).any(|(&before, after)| before > after)
    })
}

pub(super) fn togyz(claim: &Claim<Togyz>) -> bool {
    let (before, after, end) =
        (&claim.states[claim.ply], &claim.states[claim.ply + 1], &claim.states[claim.states.len() - 1]);
    let us = Togyz::default().turn(before).seat().unwrap();
    let pit =
        |place: &String| (Seat(u8::from(place.starts_with('b'))), usize::from(place.as_bytes()[1] - b'1'));
    let ((owner, target), them) = (pit(&claim.places[0]), Seat(1 - us.0));
    let played = usize::from(claim.moves[claim.ply].as_bytes()[0] - b'1');
    // The last stone from the second place falls in the first.
    let reaches = |state: &<Togyz as Game>::State| {
        let (seat, from) = pit(&claim.places[1]);
        let stones = usize::from(state.row(seat)[from]);
        seat != owner && (from + stones.saturating_sub(1).max(1)) % 18 == 9 + target
    };
    let has_tuzdyk = |state: &<Togyz as Game>::State, seat| state.tuzdyk(seat) == Some(target as u8 + 1);
    let in_row = |state: &<Togyz as Game>::State| state.row(us).iter().sum::<u8>();
    match claim.name {
        "capture" | "full-kazan" => {
            claim.states.windows(2).any(|pair| reaches(&pair[0]) && pair[1].row(owner)[target] == 0)
        }
        "tuzdyk" => before.tuzdyk(us).is_none() && has_tuzdyk(after, us) && reaches(before),
        "tuzdyk-stones" => has_tuzdyk(before, us) && after.kazan(us) > before.kazan(us),
        "tuzdyk-fed" => has_tuzdyk(before, them) && after.kazan(them) > before.kazan(them),
        "tuzdyk-allowed" => before.tuzdyk(them).is_none() && has_tuzdyk(end, them),
        "tuzdyk-wasted" => before.tuzdyk(us).is_none() && has_tuzdyk(end, us),
        "tuzdyk-missed" => owner == them && end.tuzdyk(us).is_none(),
        "tuzdyk-prevented" => owner == us && reaches(before) && before.row(us)[target] <= 2,
        "defence" => owner == us && reaches(before),
        "threat" | "tuzdyk-threat" => owner == them && reaches(after),
        "safe-move" => {
            (owner, target) == (us, played)
                && Togyz::default().turn(after).seat().is_none_or(|_| !can_take(after))
        }
        "heap" => owner == us && before.row(us)[target].max(after.row(us)[target]) > 18,
        "stones-over" => target == played && in_row(after) < in_row(before),
        "waiting-moves" => (owner, target) == (us, played),
        "holdings" => (owner, target) == (us, played) && claim.moves.len().is_multiple_of(2),
        "atsyrau" => claim.rule == Some("atsyrau") && end.row(them) == [0; 9],
        name => panic!("`{name}` has no check"),
    }
}

type Point = (i32, i32);

/// For each direction, the most stones that share a stretch with a point, and no enemy.
fn fullest(own: &BTreeSet<Point>, others: &BTreeSet<Point>, at: Point, length: i32) -> Vec<usize> {
    let along = |(dx, dy): Point| {
        let stretch =
            move |first: i32| (first..first + length).map(move |step| (at.0 + step * dx, at.1 + step * dy));
        let open = (1 - length..=0).filter(|&first| !stretch(first).any(|point| others.contains(&point)));
        open.map(|first| stretch(first).filter(|point| *point == at || own.contains(point)).count())
            .max()
            .unwrap_or(0)
    };
    let mut counts = [(1, 0), (0, 1), (1, 1), (1, -1)].map(along).to_vec();
    counts.sort_by(|a, b| b.cmp(a));
    counts
}

pub(super) fn gomoku(claim: &Claim<Gomoku>) -> bool {
    let point = |mv: Move| mv.point().map(|(x, y)| (x as i32, y as i32)).unwrap();
    let (before, at) = (&claim.states[claim.ply], point(Move::named(&claim.moves[claim.ply]).unwrap()));
    let stones = |is_own: bool| -> BTreeSet<Point> {
        before
            .stones()
            .into_iter()
            .filter(|&(_, colour)| (colour == before.colour()) == is_own)
            .map(|(mv, _)| point(mv))
            .collect()
    };
    let (own, theirs) =
        (fullest(&stones(true), &stones(false), at, 5), fullest(&stones(false), &stones(true), at, 5));
    let is_marked = claim.places.contains(&claim.moves[claim.ply]);
    is_marked
        && match claim.name {
            "five" => own[0] == 5,
            "open-four" | "four" | "wasted-four" | "foul-trap" | "double-four" => own[0] == 4,
            "four-three" => own[0] == 4 && own[1] >= 3,
            "double-three" => own[0] == 3 && own[1] == 3,
            "open-three" | "wasted-three" => own[0] >= 3,
            "building" => own[0] >= 2,
            "initiative" => {
                let end = claim.states[claim.states.len() - 1].stones();
                let of = |is_own: bool| {
                    end.iter()
                        .filter(|own| (own.1 == before.colour()) == is_own)
                        .map(|own| point(own.0))
                        .collect()
                };
                let is_threat = |place: &String| {
                    let at = point(Move::named(place).unwrap());
                    claim.moves.iter().skip(1).step_by(2).any(|mv| mv == place)
                        && fullest(&of(false), &stones(true), at, 5)[0] >= 3
                };
                claim.places.len() > 2 && claim.places[1..].iter().all(is_threat)
            }
            "slack-move" => own[0] < 5 && claim.places.len() == 2,
            "block" => theirs[0] >= claim.places.len().min(3) || theirs[1] >= 2,
            "wrong-block" => theirs[0] == 4 && claim.places.len() >= 5,
            "foul" => claim.rule.is_some_and(|rule| rule != "five") && own[0] >= 3,
            name => panic!("`{name}` has no check"),
        }
}

pub(super) fn connect4(claim: &Claim<Connect4>) -> bool {
    let (mut discs, mut last) = ([BTreeSet::new(), BTreeSet::new()], (0, 0));
    let columns = &claim.positions[claim.ply + 1];
    for (ply, sign) in columns.char_indices() {
        last = (sign as i32 - '1' as i32, columns[..ply].matches(sign).count() as i32);
        discs[ply % 2].insert(last);
    }
    let (own, theirs) = (&discs[1 - columns.len() % 2], &discs[columns.len() % 2]);
    let cell =
        |place: &String| (i32::from(place.as_bytes()[0] - b'a'), i32::from(place.as_bytes()[1] - b'1'));
    let cells: Vec<Point> = claim.places.iter().map(cell).collect();
    let wins = |discs, at| fullest(discs, &BTreeSet::new(), at, 4)[0] == 4;
    match claim.name {
        "four" => wins(own, last) && cells.len() == 4,
        "threat" => cells.iter().all(|&cell| wins(own, cell)),
        "double-threat" | "stacked-threats" => cells.len() > 1 && cells.iter().all(|&cell| wins(own, cell)),
        "zugzwang" => claim.rule == Some("line"),
        "block" => cells[0] == last && fullest(theirs, &BTreeSet::new(), last, 4)[0] >= 3,
        "under-threat" => cells == [(last.0, last.1 + 1)] && wins(theirs, cells[0]),
        "spoils-threat" => cells == [(last.0, last.1 + 1)] && wins(own, cells[0]),
        "centre" | "edge" => cells == [last],
        name => panic!("`{name}` has no check"),
    }
}
