//! Win, draw or loss (WDL) after a move, for a search that asks this of many positions.

use super::exact::Exact;
use super::meter::{Halt, Meter};
use super::narrow::Subject;
use super::table::BoundsTable;
use crate::cpu::{Cpu, with_best_cpu};
use crate::{Game, Guide, History, Seat};

/// The exact search, with a table that lasts from one question to the next.
pub(crate) struct WdlSolver(BoundsTable);

impl WdlSolver {
    pub(crate) fn new(megabytes: usize) -> Self {
        Self(BoundsTable::new(megabytes))
    }

    /// Empties the table. A small one stays in the cache.
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    /// The sign of a move's worth to `seat`, who is to move.
    pub(crate) fn sign<G: Game, H: Guide<G>>(
        &mut self,
        guide: &H,
        history: &History<G>,
        (seat, mv): (Seat, G::Move),
        meter: &mut Meter<'_>,
    ) -> Result<i32, Halt> {
        let subject = Subject { state: history.state(), seat, mv: Some(mv) };
        let has_points = guide.bank(history.game(), &mut history.state().clone()).is_some();
        with_best_cpu!(if H::PICKS_CPU, cpu => match has_points {
            true => Exact::<G, H, _, true>::new(cpu, guide, history, &mut self.0, meter).sign(&subject),
            false => Exact::<G, H, _, false>::new(cpu, guide, history, &mut self.0, meter).sign(&subject),
        })
    }
}

impl<G: Game, H: Guide<G>, C: Cpu, const MARGIN: bool> Exact<'_, '_, G, H, C, MARGIN> {
    fn sign(&mut self, subject: &Subject<'_, G>) -> Result<i32, Halt> {
        let mut range = if MARGIN { (-1, 1) } else { (-crate::score::WIN, crate::score::WIN) };
        self.narrow(subject, &mut range).map(|()| range.0.signum())
    }
}
