//! UCI's `info` lines about a search.

use igrok::Outcome;
#[cfg(feature = "chess")]
use igrok_games::chess::tablebase_hits;

use super::send;
use crate::catalogue::{Advice, Board, LineView, moves_in};

/// What reports on one search.
pub(super) struct Reporter<'a> {
    board: &'a dyn Board,
    show_wdl: bool,
    /// The process's tablebase hits before the search.
    earlier_hits: u64,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(board: &'a dyn Board, show_wdl: bool) -> Self {
        Self { board, show_wdl, earlier_hits: tablebase_hits() }
    }

    pub(super) fn report(&self, advice: &Advice) {
        let Advice { depth, deepest, nodes, millis, table_fill, .. } = advice;
        let (nps, hits) = (nodes.saturating_mul(1000) / millis.max(&1), tablebase_hits() - self.earlier_hits);
        for (line, rank) in advice.lines.iter().zip(1..) {
            let score = match line.mate {
                Some(plies) => format!("mate {}", moves_in(plies)),
                None => format!("cp {}", line.exact.unwrap_or_default().hundredths()),
            };
            let wdl = self.wdl(|| self.chances(line, advice.solved || hits > 0));
            let effort = format!("nodes {nodes} nps {nps} hashfull {table_fill} tbhits {hits} time {millis}");
            send(format_args!(
                "info depth {depth} seldepth {deepest} multipv {rank} score {score}{wdl} {effort} pv {}",
                line.line.join(" ")
            ));
        }
    }

    /// Reports a position that has no move.
    pub(super) fn report_end(&self) {
        let is_drawn = self.board.ending().is_none_or(|ending| ending.outcome == Outcome::Draw);
        let (score, chances) = if is_drawn { ("cp 0", DRAWN) } else { ("mate 0", (0.0, 1.0)) };
        send(format_args!("info depth 0 score {score}{}", self.wdl(|| chances)));
    }

    /// The `wdl` field, in thousandths, if it is wanted.
    fn wdl(&self, chances: impl FnOnce() -> (f64, f64)) -> String {
        if !self.show_wdl {
            return String::new();
        }
        let (win, loss) = chances();
        let win = (1000.0 * win).round() as u32;
        let loss = ((1000.0 * loss).round() as u32).min(1000 - win);
        format!(" wdl {win} {} {loss}", 1000 - win - loss)
    }

    /// The chances of a win and of a loss. With half of the rest, the first is the line's expected score.
    fn chances(&self, line: &LineView, zero_is_proved: bool) -> (f64, f64) {
        let is_zero = line.exact.is_some_and(|score| score.hundredths() == 0);
        if is_zero && (zero_is_proved || self.ends_in_draw(line)) {
            return DRAWN;
        }
        // The evaluation gives only the expected score. Squaring draws half of all level games of chess, and
        // fewer as the lead grows. The other games are seldom drawn.
        let expected = line.win.unwrap_or(0.5).clamp(0.0, 1.0);
        let power = if self.board.name() == "chess" { 2 } else { 1 };
        (expected.powi(power), (1.0 - expected).powi(power))
    }

    fn ends_in_draw(&self, line: &LineView) -> bool {
        let mut end = self.board.fork();
        line.line.iter().all(|text| end.play(text).is_ok())
            && end.ending().is_some_and(|ending| ending.outcome == Outcome::Draw)
    }
}

/// Neither a win nor a loss.
const DRAWN: (f64, f64) = (0.0, 0.0);

#[cfg(not(feature = "chess"))]
fn tablebase_hits() -> u64 {
    0
}
