//! Syzygy endgame tables, through pyrrhic-rs.

mod files;
mod spelling;

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use cozy_chess::{BitBoard, CastleRights, Color, Piece, Square};
use igrok::{Game, History, Known, ParseError};
use pyrrhic_rs::{DtzProbeValue, EngineAdapter, TableBases, WdlProbeResult};

use self::files::Files;
use super::TABLEBASE_HITS;
use super::moves::Move;
use super::rules::{Chess, FIFTY_MOVES, Position};

pub(super) struct Syzygy {
    folders: Vec<PathBuf>,
    tables: TableBases<Attacks>,
    files: Files,
    /// pyrrhic's probe of a root is not safe on two threads at once.
    root_probe: Mutex<()>,
}

/// A move, its result, and its plies to the next capture, pawn move or mate.
type Rated = (Move, Known, u16);

/// pyrrhic keeps its tables in globals, so a process has one set, which all its players share.
static OPEN: Mutex<Option<Arc<Syzygy>>> = Mutex::new(None);

impl Syzygy {
    /// Opens the tables in some folders, which are listed as in the system's `PATH`.
    pub(super) fn open(paths: &str) -> Result<Arc<Self>, ParseError> {
        let folders: Vec<PathBuf> =
            std::env::split_paths(paths).filter(|folder| !folder.as_os_str().is_empty()).collect();
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = open.as_ref().filter(|tables| tables.folders == folders) {
            return Ok(tables.clone());
        }
        let files = Files::find(&folders)?;
        if files.most_men == 0 {
            return Err(ParseError::from(phrase!("no-tables")).at(paths));
        }
        let names = folders
            .iter()
            .map(|folder| spelling::without_colon(folder).map_err(|error| error.at(folder.display())));
        let names = names.collect::<Result<Vec<_>, _>>()?;
        if open.as_ref().is_some_and(|tables| Arc::strong_count(tables) > 1) {
            return Err(ParseError::from(phrase!("other-tables-open")).at(paths));
        }
        *open = None;
        let failed =
            |error| ParseError::from(phrase!("tables-not-opened", code = format!("{error:?}"))).at(paths);
        let tables = TableBases::new(names.join(":")).map_err(failed)?;
        Ok(open.insert(Arc::new(Self { folders, files, tables, root_probe: Mutex::new(()) })).clone())
    }

    /// The position as pyrrhic takes it, if the tables may have it.
    #[inline(always)]
    fn sets(&self, position: &Position) -> Option<([u64; 8], u32, bool)> {
        let board = &position.board;
        if board.occupied().len() > self.files.most_men
            || Color::ALL.iter().any(|&color| *board.castle_rights(color) != CastleRights::EMPTY)
        {
            return None;
        }
        let [white, black] = Color::ALL.map(|color| board.colors(color).0);
        let [pawns, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece).0);
        let passed = position.en_passant().map_or(0, |square| square as u32);
        Some((
            [white, black, kings, queens, rooks, bishops, knights, pawns],
            passed,
            board.side_to_move() == Color::White,
        ))
    }

    /// The result of a position that a capture or a pawn move has just reached. Only then are the tables'
    /// fifty moves all still to come.
    #[inline(always)]
    pub(super) fn probe(&self, position: &Position) -> Option<Known> {
        if position.calm_plies > 0 {
            return None;
        }
        self.probe_wdl(position)
    }

    /// The result as if all fifty moves were still to come.
    #[inline(always)]
    fn probe_wdl(&self, position: &Position) -> Option<Known> {
        let ([a, b, c, d, e, f, g, h], passed, white) = self.sets(position)?;
        let result = self.tables.probe_wdl(a, b, c, d, e, f, g, h, passed, white).ok()?;
        TABLEBASE_HITS.fetch_add(1, Relaxed);
        Some(known(result))
    }

    /// The result of the current position and the moves that keep it.
    pub(super) fn root_moves(&self, history: &History<Chess>) -> Option<(Known, Vec<Move>)> {
        /// Plies kept in hand against the fifty-move rule, since the tables may round a distance down.
        const SPARE: u16 = 10;
        let position = history.state();
        let calm_plies = position.calm_plies.min(FIFTY_MOVES);
        self.sets(position)?;
        // Asked for a DTZ file that is not there, pyrrhic drops the ending's WDL table too, for good.
        let mut rated = match self.files.has_dtz(&position.board) {
            true => self.rate_by_dtz(position, calm_plies)?,
            false => self.rate_by_wdl(history)?,
        };
        let result = rated.iter().map(|&(_, result, _)| result).max()?;
        rated.retain(|&(_, own, _)| own == result);

        // A win leaves the search free among the moves that still have time, so that it plays for mate and
        // not just for the next capture. Once it dithers, only the quickest progress is allowed.
        if result == Known::Win {
            let recent = &history.keys()[history.keys().len().saturating_sub(usize::from(calm_plies) + 1)..];
            let has_repeated = (1..recent.len()).any(|ply| recent[..ply].contains(&recent[ply]));
            let quickest = rated.iter().map(|&(_, _, plies)| plies).min()?;
            let allowed = if has_repeated { 0 } else { (FIFTY_MOVES - calm_plies).saturating_sub(SPARE) };
            rated.retain(|&(_, _, plies)| plies <= allowed.max(quickest));
        }
        Some((result, rated.into_iter().map(|(mv, ..)| mv).collect()))
    }

    fn rate_by_dtz(&self, position: &Position, calm_plies: u16) -> Option<Vec<Rated>> {
        let ([a, b, c, d, e, f, g, h], passed, white) = self.sets(position)?;
        let probe = {
            let _alone = self.root_probe.lock().unwrap_or_else(PoisonError::into_inner);
            self.tables.probe_root(a, b, c, d, e, f, g, h, calm_plies.into(), passed, white).ok()?
        };
        let rate = |value: &DtzProbeValue| {
            let DtzProbeValue::DtzResult(found) = value else { return None };
            let [from, to] = [found.from_square, found.to_square].map(|square| Square::index(square.into()));
            let promotion = Piece::try_index(found.promotion as usize).filter(|&piece| piece != Piece::Pawn);
            Some((
                Move::legal(&position.board, cozy_chess::Move { from, to, promotion })?,
                known(found.wdl),
                found.dtz,
            ))
        };
        let rated: Vec<Rated> = probe.moves[..probe.num_moves].iter().filter_map(rate).collect();
        TABLEBASE_HITS.fetch_add(rated.len() as u64, Relaxed);
        Some(rated)
    }

    /// With no DTZ file, all that is known of a move's distance is whether it makes progress itself.
    fn rate_by_wdl(&self, history: &History<Chess>) -> Option<Vec<Rated>> {
        /// The plies that any other move is taken to need.
        const FAR: u16 = FIFTY_MOVES / 2;
        let rate = |mv| {
            let mut after = history.state().clone();
            history.game().play(&mut after, mv);
            let result = match self.probe_wdl(&after)? {
                Known::Win => Known::Loss,
                Known::Draw => Known::Draw,
                Known::Loss => Known::Win,
            };
            let is_progress = after.calm_plies == 0 || history.game().turn(&after).seat().is_none();
            Some((mv, result, if is_progress { 1 } else { FAR }))
        };
        history.moves().into_iter().map(rate).collect()
    }
}

/// A win that the fifty-move rule spoils is a draw.
fn known(result: WdlProbeResult) -> Known {
    match result {
        WdlProbeResult::Win => Known::Win,
        WdlProbeResult::Loss => Known::Loss,
        WdlProbeResult::BlessedLoss | WdlProbeResult::Draw | WdlProbeResult::CursedWin => Known::Draw,
    }
}

/// Lends pyrrhic our attack tables.
#[derive(Clone)]
struct Attacks;

fn square(index: u64) -> Square {
    Square::index(index as usize)
}

impl EngineAdapter for Attacks {
    fn pawn_attacks(color: pyrrhic_rs::Color, from: u64) -> u64 {
        let color = if color == pyrrhic_rs::Color::White { Color::White } else { Color::Black };
        cozy_chess::get_pawn_attacks(square(from), color).0
    }

    fn knight_attacks(from: u64) -> u64 {
        cozy_chess::get_knight_moves(square(from)).0
    }

    fn bishop_attacks(from: u64, occupied: u64) -> u64 {
        cozy_chess::get_bishop_moves(square(from), BitBoard(occupied)).0
    }

    fn rook_attacks(from: u64, occupied: u64) -> u64 {
        cozy_chess::get_rook_moves(square(from), BitBoard(occupied)).0
    }

    fn queen_attacks(from: u64, occupied: u64) -> u64 {
        Self::bishop_attacks(from, occupied) | Self::rook_attacks(from, occupied)
    }

    fn king_attacks(from: u64) -> u64 {
        cozy_chess::get_king_moves(square(from)).0
    }
}
