//! The margins: how boldly to prune is settled by matches, and each margin is then tuned by SPSA.

use super::School;
use crate::arena::{Series, Standings, play_match_while};
use crate::learn::{Spsa, Trained};
use crate::search::Options;
use crate::{Game, Guide, Margins, Rng};

/// The nodes a move, which are enough for every kind of pruning to come into play.
const NODES: u64 = 4_000;
/// The rivals of the margins that self-play had: all of them wider or narrower by these factors, and none at all.
const RIVALS: [Option<(i32, i32)>; 3] = [Some((2, 1)), Some((1, 2)), None];
/// With the depths, those that are no scores, and so are left as they are by a factor.
const COUNTS: [&str; 8] =
    ["late-moves", "late-growth", "reduction", "history", "bonus", "malus", "correction", "policy"];

impl<G: Game, H: Guide<G>> School<'_, G, H> {
    /// Tunes until the share `end` of the budget is spent, and says how many games that took.
    pub(super) fn tune_margins(&self, trained: &mut Trained, end: f64) -> u64 {
        let (began, mut games) = (self.spent(), 0);
        let Some(first) = trained.margins else { return 0 };
        // A guide's own margins come back in place of none.
        let rivals = RIVALS.into_iter().filter(|rival| rival.is_some() || self.guide().margins().is_none());
        for (number, factor) in (1..).zip(rivals) {
            let rival = factor.map(|factor| scaled(first, factor));
            let stop = began + (end - began) * f64::from(number) / (2 * RIVALS.len()) as f64;
            let standings =
                self.compare(trained, [rival, trained.margins], &self.series(NODES, 1 << 32), stop);
            games += u64::from(standings.games());
            // Pruning gains more the deeper the search, so a rival has to be clearly ahead.
            if standings.elo().low + standings.elo().value > 0.0 {
                trained.margins = rival;
            }
        }

        let Some(mut margins) = trained.margins else { return games };
        let start: Vec<i32> = tunable(&mut margins).map(|margin| *margin).collect();
        let with = |values: &[i32]| {
            let mut own = margins;
            tunable(&mut own).zip(values).for_each(|(margin, &value)| *margin = value.min(Margins::LARGEST));
            Some(own)
        };
        let (mut spsa, rng) = (Spsa::new(&start), &mut Rng::new(self.course.seed));
        while self.spent() < end {
            let trial = spsa.trial(rng);
            let series =
                Series { games: 4 * self.course.threads.max(1) as u64, ..self.series(NODES, rng.bits()) };
            let standings = self.compare(trained, [with(&trial[0]), with(&trial[1])], &series, end);
            spsa.learn(&trial, (2.0 * standings.score() - 1.0) * f64::from(standings.games()));
            games += u64::from(standings.games());
        }
        trained.margins = with(&spsa.values());
        games
    }

    fn compare(
        &self,
        trained: &Trained,
        margins: [Option<Margins>; 2],
        series: &Series,
        end: f64,
    ) -> Standings {
        let [first, second] = margins.map(|margins| Trained { margins, ..trained.clone() });
        let (player, mut series) = (|own| self.player(own, Options::default()), *series);
        series.conditions.adjudicate = true;
        play_match_while(&self.start, [&|| player(&first), &|| player(&second)], &series, &|| {
            self.spent() < end
        })
    }
}

fn scaled(mut margins: Margins, (times, parts): (i32, i32)) -> Margins {
    let is_score = |name: &str| !COUNTS.contains(&name) && !Margins::is_depth(name);
    for (_, margin) in margins.named().into_iter().filter(|(name, _)| is_score(name)) {
        *margin = (*margin * times / parts).min(Margins::LARGEST);
    }
    margins
}

/// All but those that are off, and the depths.
fn tunable(margins: &mut Margins) -> impl Iterator<Item = &mut i32> {
    margins
        .named()
        .into_iter()
        .filter(|(name, margin)| !Margins::is_depth(name) && **margin > 0)
        .map(|(_, margin)| margin)
}
