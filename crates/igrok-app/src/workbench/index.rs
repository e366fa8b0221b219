//! The explorer's index of the archive. It can always be made again from the records.
//!
//! A *segment* covers a few thousand games and never changes, so adding one costs the same however many there are.
//! Its moves lie on the page that the first byte of their position's key names, and one more page lists its games.

use igrok::{Outcome, Rng, Team};

use super::{Scoresheet, stable_hash};
use crate::catalogue::{Board, Catalogue};
use crate::failure::Result;
use crate::store::{Archive, Store};

const GAMES_IN_SEGMENT: usize = 4_000;
const LIST_OF_GAMES: u16 = 256;

/// The rest of a position's key, the mover's team, the game's place in the list, and the move's among the legal ones.
type MoveEntry = [u8; 12];
/// The hashes of the two players' keys, and the first team's half points, or 3 if there is no result.
type GameEntry = [u8; 17];

/// A move that a game of the archive has in the position.
pub(super) struct Found {
    pub(super) choice: usize,
    pub(super) team: Team,
    pub(super) players: [u64; 2],
    pub(super) result: Option<Outcome>,
}

pub(super) fn name_hash(key: &str) -> u64 {
    stable_hash(&[key]) as u64
}

/// It changes if a release gives a game other keys, or lists its moves in another order.
fn stamp(game: &dyn Board) -> String {
    let (mut board, rng) = (game.restart(), &mut Rng::new(0));
    while board.plies() < 80 && board.play_random(rng) {}
    let visits: Vec<_> =
        board.visits().iter().map(|visit| format!("{} {}", visit.key, visit.choice)).collect();
    format!("{:032x}", stable_hash(&[&visits.join(" ")]))
}

/// Indexes the records of a game that are not yet, and returns its segments.
pub(super) fn catch_up(store: &dyn Store, catalogue: &Catalogue, game: &dyn Board) -> Result<Vec<i64>> {
    let (archive, spec, stamp) = (store.archive()?, game.spec(), stamp(game));
    for (id, _) in archive.segments(&spec)?.into_iter().filter(|(_, own)| *own != stamp) {
        archive.drop_segment(id)?;
    }
    while !archive.unindexed(&spec, 1)?.is_empty() {
        store.at_once(|| {
            let (records, mut pages) = (archive.unindexed(&spec, GAMES_IN_SEGMENT)?, vec![Vec::new(); 257]);
            // A damaged record must not keep the others from being explored. Opening it tells what is wrong.
            let sheets = records.iter().filter_map(|&id| Scoresheet::stored(archive, catalogue, id).ok());
            sheets.zip(0..).for_each(|(sheet, place)| enter(&sheet, place, &mut pages));
            let pages: Vec<_> =
                (0..).zip(pages.iter().map(Vec::as_slice)).filter(|page| !page.1.is_empty()).collect();
            archive.add_segment(&spec, &stamp, &records, &pages)
        })?;
    }
    Ok(archive.segments(&spec)?.into_iter().map(|(id, _)| id).collect())
}

fn enter(sheet: &Scoresheet, place: u16, pages: &mut [Vec<u8>]) {
    for visit in sheet.board.visits() {
        let Ok(choice) = u16::try_from(visit.choice) else { continue };
        let [page, rest @ ..] = visit.key.to_le_bytes();
        let page = &mut pages[usize::from(page)];
        page.extend_from_slice(&rest);
        page.push(visit.team);
        page.extend_from_slice(&place.to_le_bytes());
        page.extend_from_slice(&choice.to_le_bytes());
    }
    let list = &mut pages[usize::from(LIST_OF_GAMES)];
    list.extend(sheet.keys().iter().flat_map(|key| name_hash(key).to_le_bytes()));
    list.push(sheet.result.map_or(3, |result| (2.0 * result.points(Team(0))) as u8));
}

/// Shows `each` the moves that a segment has in the position with a key.
pub(super) fn look_up(
    archive: &dyn Archive,
    segment: i64,
    key: u64,
    each: &mut dyn FnMut(Found),
) -> Result<()> {
    let [page, rest @ ..] = key.to_le_bytes();
    let page = archive.page(segment, page.into())?;
    let mut moves = page.as_chunks().0.iter().filter(|entry: &&MoveEntry| entry[..7] == rest).peekable();
    if moves.peek().is_none() {
        return Ok(());
    }
    let list = archive.page(segment, LIST_OF_GAMES)?;
    let games: &[GameEntry] = list.as_chunks().0;
    for &[.., team, place_low, place_high, choice_low, choice_high] in moves {
        let Some(game) = games.get(usize::from(u16::from_le_bytes([place_low, place_high]))) else {
            continue;
        };
        let (players, results) =
            (game.as_chunks().0, [Outcome::Win(Team(1)), Outcome::Draw, Outcome::Win(Team(0))]);
        each(Found {
            choice: u16::from_le_bytes([choice_low, choice_high]).into(),
            team: Team(team),
            players: [u64::from_le_bytes(players[0]), u64::from_le_bytes(players[1])],
            result: results.get(usize::from(game[16])).copied(),
        });
    }
    Ok(())
}
