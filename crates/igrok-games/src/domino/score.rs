//! What a hand is worth, and how it goes on the score sheet.

use igrok::Team;

use super::position::{Phase, Position};
use super::settings::{Domino, Lead};
use super::tile::{Tile, Tiles};

/// The score of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Sheet {
    pub(super) scores: [u16; 2],
    /// Amounts too small to open a team's score, where they are kept.
    pub(super) hanging: [u16; 2],
    /// The pips of tied fishes, where they are carried over.
    pub(super) eggs: u16,
}

/// How a hand came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reckoning {
    /// Who won. A fish may be tied.
    pub winner: Option<Team>,
    /// Whether it ended in a fish, with nobody out.
    pub is_fish: bool,
    /// What each team has left.
    pub pips: [u16; 2],
    /// What the hand is worth, whether or not that is enough to open a score.
    pub points: u16,
}

impl Domino {
    /// How the hand came out, once that is known. If some tiles were never shown, the pips are the least
    /// favourable to the winners that the moves allow.
    pub fn reckoning(&self, position: &Position) -> Option<Reckoning> {
        matches!(position.phase, Phase::Scored | Phase::Over).then(|| self.reckon(position))?
    }

    /// The teams' scores in a match, with a hand that has ended counted in.
    pub fn scores(&self, position: &Position) -> [u16; 2] {
        self.sheet_after(position).scores
    }

    /// What some tiles count when they are all that is left of a hand.
    #[inline(always)]
    pub(super) fn pips_left(&self, hand: Tiles) -> u16 {
        let (blank, sixes) = (Tile::of(0, 0), Tile::of(6, 6));
        match (hand - blank - sixes).is_empty() {
            true if !hand.contains(sixes) => self.lone_blank * u16::from(hand.contains(blank)),
            true if !hand.contains(blank) => self.lone_sixes,
            true if self.lone_sixes > 12 => self.lone_blank + self.lone_sixes,
            _ => hand.pips(),
        }
    }

    /// The result of a hand that has ended, unless unknown tiles leave the winner in doubt.
    #[inline(always)]
    pub(super) fn reckon(&self, position: &Position) -> Option<Reckoning> {
        if !position.unseen().is_empty() {
            return self.reckon_unseen(position);
        }
        let [a, b, c, d] = position.held;
        Some(self.by_pips(
            position,
            [self.pips_left(a) + self.pips_left(c), self.pips_left(b) + self.pips_left(d)],
        ))
    }

    #[inline(always)]
    fn by_pips(&self, position: &Position, pips: [u16; 2]) -> Reckoning {
        let is_fish = position.counts[usize::from(position.mover & 3)] > 0;
        let winner = if is_fish { u8::from(pips[1] < pips[0]) } else { position.mover % 2 };
        let is_tied = is_fish && pips[0] == pips[1];
        let counts_all = if is_fish { self.fish_counts_all } else { self.out_counts_all };
        let points = if counts_all { pips[0] + pips[1] } else { pips[usize::from(winner == 0)] };
        let (winner, points) = if is_tied { (None, 0) } else { (Some(Team(winner)), points) };
        Reckoning { winner, is_fish, pips, points }
    }

    #[cold]
    fn reckon_unseen(&self, position: &Position) -> Option<Reckoning> {
        let all = (Tiles::ALL - position.played).pips();
        let at_most = |team: usize| {
            let mut pips: Vec<u8> =
                (position.possible(team) | position.possible(team + 2)).iter().map(Tile::pips).collect();
            pips.sort_unstable();
            let unknown = position.unknown(team) + position.unknown(team + 2);
            let heaviest = pips.iter().rev().take(unknown.into()).map(|&pips| u16::from(pips));
            let most = heaviest.sum::<u16>() + (position.held[team] | position.held[team + 2]).pips();
            self.by_pips(position, if team == 0 { [most, all - most] } else { [all - most, most] })
        };
        let is_plain = self.lone_blank == 0 && self.lone_sixes == 12;
        let sure = |team: u8| Some(at_most(team.into())).filter(|worst| worst.winner == Some(Team(team)));
        sure(0).or_else(|| sure(1)).filter(|worst| is_plain || !worst.is_fish)
    }

    /// The sheet with this hand on it, if it has been scored.
    pub(super) fn sheet_after(&self, position: &Position) -> Sheet {
        let mut sheet = position.sheet;
        let Some(reckoning) = self.reckoning(position).filter(|_| self.is_match) else { return sheet };
        let Some(winner) = reckoning.winner else {
            let carried = u16::from(self.carries_eggs) * (reckoning.pips[0] + reckoning.pips[1]);
            return Sheet { eggs: (sheet.eggs + carried).min(Sheet::MOST), ..sheet };
        };
        let team = usize::from(if self.credits { winner } else { winner.other() }.0);
        let points = reckoning.points + std::mem::take(&mut sheet.eggs);
        sheet.hanging[1 - team] = 0;
        if sheet.scores[team] > 0 || points >= self.threshold {
            sheet.scores[team] += points + std::mem::take(&mut sheet.hanging[team]);
        } else if self.small_hangs {
            sheet.hanging[team] = (sheet.hanging[team] + points).min(Sheet::MOST);
        }
        sheet
    }

    /// The next hand of a match, before its deal.
    pub(super) fn next_hand(&self, position: &Position) -> Position {
        let (sheet, last) = (self.sheet_after(position), position.mover);
        let leader = match self.reckoning(position).and_then(|reckoning| reckoning.winner) {
            None if self.is_latin => position.leader,
            Some(winner) if self.is_latin && winner.0 != last % 2 => (last + 1) % 4,
            _ => last,
        };
        Position::undealt(leader, self.lead == Lead::UntilScore && sheet.scores == [0, 0], sheet)
    }

    /// Team 0's lead on the sheet.
    pub(super) fn standing(&self, sheet: Sheet) -> i32 {
        (i32::from(sheet.scores[0]) - i32::from(sheet.scores[1])) * if self.credits { 1 } else { -1 }
    }
}

impl Sheet {
    /// The most that can hang or be carried over. It is more than any target.
    pub(super) const MOST: u16 = 9_999;
}
