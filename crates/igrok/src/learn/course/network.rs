//! The network: generations of self-play, each longer than the last, and a fitting after each.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::{School, Stage};
use crate::arena::self_play_while;
use crate::learn::replay::Replay;
use crate::learn::train::PackedGame;
use crate::learn::{Lesson, ReplayTrainer, TrainOptions, Trained, Trainer};
use crate::net::Net;
use crate::player::NoChoice;
use crate::search::Options;
use crate::{Game, Guide, Margins, phrase};

/// The first generation's share of the budget, by how much each is longer than the last, and the longest.
const FIRST_SHARE: f64 = 0.002;
const GROWTH: f64 = 1.3;
const LONGEST_SHARE: f64 = 0.07;
/// The most positions that are kept.
const WINDOW: usize = 8_000_000;
/// The soft node limits of self-play. Many cheap labels teach most at first, and deeper ones later.
const EARLY_NODES: u64 = 250;
const LATE_NODES: u64 = 600;
/// A depth that takes so many nodes is broken off after all.
const HARD_NODES: u64 = 20_000;

/// A game of self-play, in the forms that the guide's network is trained on.
struct Kept<G: Game> {
    packed: Option<PackedGame>,
    replay: Option<Arc<Replay<G>>>,
    positions: usize,
}

impl<G: Game> Kept<G> {
    fn new<H: Guide<G>>(guide: &H, lesson: &Lesson<G>) -> Self {
        let packed = (H::SITE_FEATURES == 0).then(|| PackedGame::new(guide, lesson));
        let replay = if const { H::SITE_FEATURES + H::MOVE_FEATURES > 0 } {
            Some(Arc::new(Replay::new(lesson)))
        } else {
            None
        };
        let positions = packed
            .as_ref()
            .map(|packed| packed.positions)
            .or(replay.as_ref().map(|replay| replay.positions()));
        Self { packed, replay, positions: positions.unwrap_or(0) }
    }
}

impl<G: Game, H: Guide<G>> School<'_, G, H> {
    /// Trains until the share `end` of the budget is spent.
    pub(super) fn learn_network(
        &self,
        end: f64,
        progress: &mut dyn FnMut(Stage, &Trained),
    ) -> Result<Trained, NoChoice> {
        let (guide, mut window) = (self.guide(), VecDeque::new());
        let net = self.course.start.clone().unwrap_or_else(|| self.fit(None, &window, 0, true));
        let margins = guide.margins().unwrap_or_else(|| Margins::around(guide.odds() / 2));
        let mut trained = Trained { margins: Some(margins), inputs: Some(H::INPUTS), ..Trained::from(net) };
        let mut share = if self.course.start.is_some() { LONGEST_SHARE } else { FIRST_SHARE };
        let (mut games, mut positions, mut fitting) = (0, 0, 0.0);
        for generation in 1.. {
            // The last fitting makes twice the passes.
            let (now, last_stop) = (self.spent(), end - 2.0 * fitting);
            let is_last = now + 1.5 * share + fitting >= last_stop;
            let is_early = self.course.start.is_none() && now < end / 2.0;
            let new =
                self.play(&trained, generation, is_early, if is_last { last_stop } else { now + share })?;
            (games, positions) = (games + new.len() as u64, positions + count(&new));
            window.push_back(new);
            // The earlier half of the games were played by weaker networks.
            while window.iter().skip(1).map(|games| count(games)).sum::<usize>() > (positions / 2).min(WINDOW)
            {
                window.pop_front();
            }

            let began = self.spent();
            // A position can be shown more often if it has several forms.
            let fewest = 2 + guide.symmetries().len().min(2);
            let epochs = (600_000 / positions.max(1)).clamp(fewest, 8) as u32 * (1 + u32::from(is_last));
            trained.net = self.fit(Some(&trained.net), &window, epochs, is_early);
            (fitting, share) = (self.spent() - began, (share * GROWTH).min(LONGEST_SHARE));
            progress(Stage::Network(games), &trained);
            if is_last {
                break;
            }
        }
        match positions {
            0 => Err(NoChoice::Failed(phrase!("training-too-short").to_string())),
            _ => Ok(trained),
        }
    }

    /// Self-play until the share `end` of the budget is spent.
    fn play(
        &self,
        trained: &Trained,
        generation: u64,
        is_early: bool,
        end: f64,
    ) -> Result<Vec<Kept<G>>, NoChoice> {
        let options = Options {
            soft_nodes: Some(if is_early { EARLY_NODES } else { LATE_NODES }),
            ..Options::default()
        };
        let mut series = self.series(HARD_NODES, generation);
        // Openings of several lengths reach more kinds of position.
        series.opening_plies += series.opening_plies * (generation % 3) as usize / 2;
        // Only the end of a game shows its margin.
        series.conditions.adjudicate = !H::COUNTS_DOWN && generation.is_multiple_of(2);
        let games = Mutex::new(Vec::new());
        let keep = |lesson| {
            let kept = Kept::new(&self.guide(), &lesson);
            games.lock().unwrap_or_else(PoisonError::into_inner).push(kept);
        };
        self_play_while(
            &self.start,
            &|| self.player(trained, options),
            &series,
            &|| self.spent() < end,
            &keep,
        )?;
        Ok(games.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn fit(&self, start: Option<&Net>, window: &VecDeque<Vec<Kept<G>>>, epochs: u32, is_young: bool) -> Net {
        let (course, guide, games) = (self.course, &self.guide(), window.iter().flatten());
        let options = TrainOptions {
            width: course.width,
            widen: true,
            epochs,
            lambda: if is_young { 0.8 } else { 0.6 },
            result_share: 0.05,
            seed: course.seed ^ window.iter().map(|games| count(games)).sum::<usize>() as u64,
            threads: course.threads,
            rate_scale: 1.0,
            is_young,
        };
        let mut replays = ReplayTrainer::new(H::SITE_FEATURES > 0);
        games.clone().filter_map(|game| game.replay.clone()).for_each(|replay| replays.add_replay(replay));
        let net = replays.fit_sites(guide, start, options, &mut |_| {}).unwrap_or_else(|| {
            let mut trainer = Trainer::new(guide).expect("the guide has inputs");
            for packed in games.filter_map(|game| game.packed.as_ref()) {
                trainer.add_packed(packed).expect("memory can be written");
            }
            trainer.fit(start, options, |_| {})
        });
        replays.fit_policy(guide, net, start, options, &mut |_| {})
    }
}

fn count<G: Game>(games: &[Kept<G>]) -> usize {
    games.iter().map(|game| game.positions).sum()
}
