//! What the computer remembers of an opponent in one game, and how it plays on that.

mod adapting;
mod file;
mod habits;

use std::collections::BTreeMap;

pub use adapting::Adapting;
pub use habits::Habit;

use crate::explain::{Coach, Verdict};
use crate::player::{Level, NoChoice};
use crate::{Guide, History, Notation, Outcome, Seat, Step};

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Style {
    /// No leaning.
    #[default]
    Plain,
    /// Takes and threatens, at some risk.
    Aggressive,
    /// Leaves nothing to be taken.
    Solid,
    /// Prepares threats.
    Scheming,
    /// Waits.
    Hoarding,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Plain, Self::Aggressive, Self::Solid, Self::Scheming, Self::Hoarding];

    /// The id of its message.
    pub fn message(self) -> &'static str {
        ["style-plain", "style-aggressive", "style-solid", "style-scheming", "style-hoarding"][self as usize]
    }

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        &self.message()["style-".len()..]
    }

    /// The style with a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|style| style.name().eq_ignore_ascii_case(name))
    }
}

/// One opponent's record in one game. The default has seen nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Its wins, draws and losses.
    results: [u32; 3],
    /// Its rating, and the games that this rests on.
    rating: Option<(f64, u32)>,
    openings: BTreeMap<String, u32>,
    /// For each habit, how often it showed, of how many chances.
    habits: [(u32, u32); 5],
    mistakes: BTreeMap<String, u32>,
    /// For its class at the time and the computer's style: the computer's half points, and the games.
    styles: BTreeMap<(String, Style), (u32, u32)>,
    /// By the checksum of a position's text, the moves with which the computer has gone on to lose.
    lessons: BTreeMap<u32, Vec<String>>,
}

impl Profile {
    /// The rating that a newcomer is taken to have.
    const NEWCOMER: f64 = 900.0;

    /// The opponent's wins, draws and losses.
    pub fn results(&self) -> [u32; 3] {
        self.results
    }

    /// Its rating on the scale of [`Level::rating`], once it has played against a level.
    pub fn rating(&self) -> Option<f64> {
        self.rating.map(|(rating, _)| rating)
    }

    /// The level against which it should score about a half.
    pub fn even_level(&self) -> Level {
        Level::for_rating(self.rating().unwrap_or(Self::NEWCOMER))
    }

    /// Its openings with their counts, the favourite first.
    pub fn openings(&self) -> Vec<(&str, u32)> {
        ranked(&self.openings)
    }

    /// The kinds of its mistakes, by the [names](crate::explain::Kind::name) of their reasons, the commonest first.
    pub fn mistakes(&self) -> Vec<(&str, u32)> {
        ranked(&self.mistakes)
    }

    /// How often it has shown a habit, and how many chances it has had.
    pub fn habit(&self, habit: Habit) -> (u32, u32) {
        self.habits[habit as usize]
    }

    /// How many moves the computer has learnt to avoid.
    pub fn lessons(&self) -> usize {
        self.lessons.values().map(Vec::len).sum()
    }

    /// What sort of player it is: `unknown`, `greedy`, `careless`, `attacking`, `waiting` or `balanced`.
    pub fn class(&self) -> &'static str {
        let share = |habit| f64::from(self.habit(habit).0 + 1) / f64::from(self.habit(habit).1 + 2);
        match () {
            _ if self.habit(Habit::Waits).1 < 10 => "unknown",
            _ if share(Habit::Takes) > 0.85 => "greedy",
            _ if share(Habit::Waits) > 0.7 => "waiting",
            _ if share(Habit::Answers) < 0.35 => "careless",
            _ if share(Habit::Attacks) > 0.5 => "attacking",
            _ => "balanced",
        }
    }

    /// The computer's points in a style, and its games. Games against the opponent in another class count half.
    pub fn style_record(&self, style: Style) -> (f64, f64) {
        let records = self.styles.iter().filter(|((_, own), _)| *own == style);
        records.fold((0.0, 0.0), |sum, ((class, _), &(halves, games))| {
            let weight = if class == self.class() { 1.0 } else { 0.5 };
            (sum.0 + weight * f64::from(halves) / 2.0, sum.1 + weight * f64::from(games))
        })
    }

    /// The style to play next: the one that has scored best, with the benefit of the doubt for those little tried.
    pub fn style(&self) -> Style {
        const EXPLORATION: f64 = 0.25;
        // Upper confidence bound (UCB1): the bonus grows with the games played, so a style that began unluckily
        // gets another try in the end.
        let played: f64 = Style::ALL.iter().map(|&style| self.style_record(style).1).sum();
        let upper_bound = |style| {
            let (points, games) = self.style_record(style);
            (points + 2.0) / (games + 3.0) + EXPLORATION * ((played + 2.0).ln() / (games + 1.0)).sqrt()
        };
        Style::ALL
            .iter()
            .copied()
            .rev()
            .max_by(|&a, &b| upper_bound(a).total_cmp(&upper_bound(b)))
            .unwrap_or_default()
    }

    /// Counts a finished game in which the opponent had `seat`, and the computer a style and perhaps a level.
    pub fn count<G: Notation>(
        &mut self,
        guide: &impl Guide<G>,
        history: &History<G>,
        seat: Seat,
        outcome: Outcome,
        (style, level): (Style, Option<Level>),
    ) {
        let points = outcome.points(history.game().team(seat));
        self.watch(guide, history, seat, outcome);
        if let Some(level) = level {
            let (rating, games) = self.rating.unwrap_or((Self::NEWCOMER, 0));
            let expected = 1.0 / (1.0 + 10f64.powf((level.rating() - rating) / 400.0));
            let step = (1_500.0 / f64::from(games + 3)).max(100.0);
            let [lowest, highest] = [1.0, 10.0].map(|number| Level::new(number).rating());
            self.rating = Some((
                (rating + step * (points - expected)).clamp(lowest - 200.0, highest + 400.0),
                games + 1,
            ));
        }
        let record = self.styles.entry((self.class().to_owned(), style)).or_default();
        *record = (record.0 + (2.0 - 2.0 * points) as u32, record.1 + 1);
    }

    /// Counts the result, the opening and the habits of a finished game, whoever it was against.
    #[doc(hidden)]
    pub fn watch<G: Notation>(
        &mut self,
        guide: &impl Guide<G>,
        history: &History<G>,
        seat: Seat,
        outcome: Outcome,
    ) {
        /// How many of its own first moves name an opening.
        const OPENING: usize = 2;
        let (game, mut opening) = (history.game(), Vec::new());
        self.results[(2.0 - 2.0 * outcome.points(game.team(seat))) as usize] += 1;
        for (_, state, mv) in moves_of(history, |mover| mover == seat) {
            opening.extend((opening.len() < OPENING).then(|| game.move_name(state, mv)));
            for (count, shown) in self.habits.iter_mut().zip(habits::shown(guide, game, state, mv)) {
                *count = (count.0 + u32::from(shown == Some(true)), count.1 + u32::from(shown.is_some()));
            }
        }
        if !opening.is_empty() && history.states()[0] == game.start() {
            *self.openings.entry(opening.join(" ")).or_default() += 1;
        }
    }

    /// Counts a mistake, by the [name](crate::explain::Kind::name) of its first reason's kind.
    #[doc(hidden)]
    pub fn count_mistake(&mut self, kind: &str) {
        let is_tactic = ["allows-win", "loses-material", "missed-win", "missed-gain"].contains(&kind);
        *self.mistakes.entry(if is_tactic { kind } else { "worse" }.to_owned()).or_default() += 1;
    }

    /// Goes over a finished game for the opponent's mistakes and, if the computer lost, for the move that cost it
    /// most. The result is a profile to [`merge`](Self::merge), so that no stored one is held while the coach thinks.
    pub fn go_over<G: Notation, H: Guide<G>>(
        coach: &mut Coach<'_, G, H>,
        history: &History<G>,
        seat: Seat,
        outcome: Outcome,
    ) -> Result<Self, NoChoice> {
        let (game, mut found) = (history.game(), Self::default());
        let has_won = outcome == Outcome::Win(game.team(seat));
        let is_wanted = |mover| mover == seat || has_won && game.team(mover) != game.team(seat);
        let (mut earlier, mut later_win) = (history.clone(), 0.0);
        let mut worst: Option<(f64, u32, String)> = None;
        for (ply, state, mv) in moves_of(history, is_wanted).into_iter().rev() {
            while earlier.steps().len() > ply {
                earlier.undo();
            }
            let Some(mover) = earlier.turn().seat().filter(|_| earlier.moves().len() > 1) else { continue };
            let judged = coach.judge(&earlier, mv)?;
            if mover == seat {
                if let Some(judged) = judged.filter(|judged| judged.verdict >= Verdict::Mistake) {
                    found.count_mistake(judged.reasons[0].kind.name());
                }
                continue;
            }
            // What the coach sees at once counts most; what fell before the next move shows what it did not.
            let (best, own) =
                judged.map_or((later_win, later_win), |judged| (judged.best.win, judged.played.win));
            let cost = 2.0 * (best - own) + own - std::mem::replace(&mut later_win, best);
            if worst.as_ref().is_none_or(|worst| cost >= worst.0) {
                worst = Some((cost, checksum(game, &game.view(state, mover)), game.move_text(state, mv)));
            }
        }
        found.lessons.extend(worst.map(|(_, position, mv)| (position, vec![mv])));
        Ok(found)
    }

    /// Takes in the mistakes and the lessons of another profile.
    pub fn merge(&mut self, found: Self) {
        found.mistakes.into_iter().for_each(|(kind, count)| *self.mistakes.entry(kind).or_default() += count);
        found
            .lessons
            .into_iter()
            .for_each(|(position, moves)| self.lessons.entry(position).or_default().extend(moves));
    }
}

fn checksum<G: Notation>(game: &G, state: &G::State) -> u32 {
    crc32fast::hash(game.position_text(state).as_bytes())
}

/// The moves of some seats, each with its ply and the position before it.
fn moves_of<G: Notation>(
    history: &History<G>,
    is_wanted: impl Fn(Seat) -> bool,
) -> Vec<(usize, &G::State, G::Move)> {
    let plies = history.states().iter().zip(history.steps()).enumerate();
    let wanted = plies.filter(|(_, (state, _))| history.game().turn(state).seat().is_some_and(&is_wanted));
    wanted
        .filter_map(
            |(ply, (state, &step))| if let Step::Move(mv) = step { Some((ply, state, mv)) } else { None },
        )
        .collect()
}

fn ranked(counts: &BTreeMap<String, u32>) -> Vec<(&str, u32)> {
    let mut ranked: Vec<_> = counts.iter().map(|(name, &count)| (name.as_str(), count)).collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranked
}
