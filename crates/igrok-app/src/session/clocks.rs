//! A session's clocks, worked out from the time that each move took.

use igrok::Team;
use igrok::player::TimeLeft;

use super::{Session, team_to_move};

/// What one ply cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    /// Chance, and the plies that a game was set up with, are on nobody's clock.
    pub(super) team: Option<Team>,
    pub(super) millis: u64,
}

/// Which of the two clocks is a team's.
pub fn clock_of(team: Team) -> usize {
    usize::from(team != Team(0))
}

impl Session {
    /// Each team's milliseconds, as of the last move.
    pub fn clocks(&self) -> Option<[u64; 2]> {
        let (base, increment) = self.settings.clock?;
        let mut clocks = [base; 2];
        let mut moves = self.times.iter().filter_map(|spent| Some((spent.team?, spent.millis))).peekable();
        while let Some((team, millis)) = moves.next() {
            let clock = &mut clocks[clock_of(team)];
            *clock = clock.saturating_sub(millis);
            // A turn of many moves gets one increment, at its end.
            let next = moves.peek().map(|&(team, _)| team).or_else(|| team_to_move(self.board()));
            if next != Some(team) {
                *clock = clock.saturating_add(increment);
            }
        }
        Some(clocks)
    }

    /// Whether the mover's time counts. A clock that waits starts once its side has moved.
    pub fn is_clock_running(&self) -> bool {
        let mover = team_to_move(self.board()).filter(|_| self.ending().is_none());
        mover.is_some() && (!self.settings.clock_waits || self.times.iter().any(|spent| spent.team == mover))
    }

    /// The clock of the team that is to move.
    pub fn time_left(&self) -> Option<TimeLeft> {
        let (clocks, (_, increment)) = (self.clocks()?, self.settings.clock?);
        let own = clock_of(team_to_move(self.board())?);
        let mut time = TimeLeft::new(clocks[own], increment);
        time.other = clocks[1 - own];
        Some(time)
    }
}
