//! A profile as text.

use super::{Habit, Profile, Style};
use crate::learn::Header;
use crate::{ParseError, phrase};

const HEADER: Header = Header::new("igrok-profile", 1, "a profile");

impl Profile {
    /// Writes the profile for the named game.
    pub fn to_text(&self, game: &str) -> String {
        let [wins, draws, losses] = self.results;
        let mut lines = vec![format!("results {wins} {draws} {losses}")];
        lines.extend(self.rating.map(|(rating, games)| format!("rating {rating:.0} {games}")));
        lines.extend(
            Habit::ALL
                .iter()
                .zip(self.habits)
                .map(|(habit, (shown, chances))| format!("habit {} {shown} {chances}", habit.name())),
        );
        lines.extend(self.openings.iter().map(|(moves, count)| format!("opening {count} {moves}")));
        lines.extend(self.mistakes.iter().map(|(kind, count)| format!("mistake {count} {kind}")));
        lines.extend(self.styles.iter().map(|((class, style), (halves, games))| {
            format!("style {class} {} {halves} {games}", style.name())
        }));
        lines.extend(
            self.lessons.iter().map(|(position, moves)| format!("lesson {position} {}", moves.join(" "))),
        );
        HEADER.write_text(game, "", &(lines.join("\n") + "\n"))
    }

    /// Reads what [`to_text`](Self::to_text) writes.
    pub fn parse(game: &str, text: &str) -> Result<Self, ParseError> {
        let mut profile = Self::default();
        HEADER.read_text(game, text, |line| {
            profile.read_line(line).ok_or_else(|| phrase!("not-profile-line").into())
        })?;
        Ok(profile)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        // Room is left for the counts to grow.
        let count = |word: &str| word.parse::<u32>().ok().filter(|&count| count < 1 << 30);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["results", wins, draws, losses] => self.results = [count(wins)?, count(draws)?, count(losses)?],
            ["rating", rating, games] => self.rating = Some((count(rating)?.into(), count(games)?)),
            ["habit", name, shown, chances] => {
                self.habits[Habit::ALL.iter().position(|habit| habit.name() == name)?] =
                    (count(shown)?, count(chances)?);
            }
            ["opening", times, ref moves @ ..] => self.openings.extend([(moves.join(" "), count(times)?)]),
            ["mistake", times, kind] => self.mistakes.extend([(kind.to_owned(), count(times)?)]),
            ["style", class, style, halves, games] => {
                self.styles
                    .extend([((class.to_owned(), Style::named(style)?), (count(halves)?, count(games)?))]);
            }
            ["lesson", position, ref moves @ ..] => {
                self.lessons
                    .extend([(position.parse().ok()?, moves.iter().map(|&mv| mv.to_owned()).collect())]);
            }
            _ => return None,
        }
        Some(())
    }
}
