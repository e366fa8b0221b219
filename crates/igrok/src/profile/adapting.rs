//! Playing on what is known of the opponent.

use super::{Profile, Style, checksum, habits};
use crate::explain::{Figure, Kind, Reason};
use crate::player::{Choice, Limits, NoChoice, Player, Request};
use crate::{Guide, History, Notation, Outcome, Seat};

/// The winning chances that a move may give up to be in style.
const STYLE_COST: f64 = 0.02;

/// Makes another player use a [`Profile`]: it plays the style that has scored best, and avoids the moves with
/// which it has lost. It counts each game that it finishes in that profile.
pub struct Adapting<G: Notation, H> {
    player: Box<dyn Player<G>>,
    guide: H,
    profile: Profile,
    style: Style,
    is_style_fixed: bool,
    seat: Seat,
    /// The game so far.
    history: Option<History<G>>,
}

impl<G: Notation, H: Guide<G>> Adapting<G, H> {
    /// A player that starts from what a profile says.
    pub fn new(player: Box<dyn Player<G>>, guide: H, profile: Profile) -> Self {
        Self {
            player,
            guide,
            style: profile.style(),
            profile,
            is_style_fixed: false,
            seat: Seat(0),
            history: None,
        }
    }

    /// What it knows by now.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// A move in style that is about as good as the best, for a player that has no styles of its own.
    fn in_style(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
        best: &Choice<G::Move>,
    ) -> Option<Choice<G::Move>> {
        let suits = |&mv: &G::Move| habits::suits(&self.guide, seen.game(), seen.state(), mv, self.style);
        let is_open = !seen.game().has_unknowns(seen.state()) && !best.analysis.is_solved;
        let win = best.line().filter(|line| is_open && line.score.mate().is_none() && !suits(&best.mv))?.win;
        let only: Vec<G::Move> = request.allowed(seen.moves()).into_iter().filter(suits).collect();
        only.first()?;
        let limits = Limits {
            nodes: Some(best.analysis.nodes / 3),
            depth: Some(best.analysis.depth),
            ..Limits::default()
        };
        let mut choice =
            self.player.choose(seen, &Request { only: &only, limits, progress: None, ..*request }).ok()?;
        let is_sound =
            choice.analysis.depth + 1 >= best.analysis.depth && choice.line()?.win >= win - STYLE_COST;
        choice.reasons.push(Reason::new(
            Kind::Own("style", vec![("style", Figure::Word(self.style.message()))]),
            &[choice.mv],
        ));
        is_sound.then_some(choice)
    }
}

impl<G: Notation, H: Guide<G>> Player<G> for Adapting<G, H> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        (self.seat, self.history) = (seat, None);
        self.style = if self.is_style_fixed { self.style } else { self.profile.style() };
        self.player.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<G::Move>, view: &G::State) {
        self.history.take_if(|history| mv.is_none_or(|mv| history.play(mv).is_err()));
        self.player.observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let (game, state) = (seen.game(), seen.state());
        if self.history.as_ref().is_none_or(|history| history.keys() != seen.keys()) {
            self.history = Some(seen.clone());
        }
        let lost = self.profile.lessons.get(&checksum(game, state));
        let mut only = lost.map_or(Vec::new(), |_| request.allowed(seen.moves()));
        only.retain(|&mv| lost.is_some_and(|lost| !lost.contains(&game.move_text(state, mv))));
        let request = &if only.is_empty() { *request } else { Request { only: &only, ..*request } };

        let has_styles = self.player.adopt(self.style);
        let best = self.player.choose(seen, request)?;
        let mut choice = (!has_styles).then(|| self.in_style(seen, request, &best)).flatten().unwrap_or(best);
        choice
            .reasons
            .extend((!only.is_empty()).then(|| Reason::new(Kind::Own("lesson", Vec::new()), &[choice.mv])));
        Ok(choice)
    }

    /// From now on it keeps to this style.
    fn adopt(&mut self, style: Style) -> bool {
        (self.style, self.is_style_fixed) = (style, true);
        true
    }

    fn finish(&mut self, outcome: Outcome) {
        if let Some(history) = self.history.take() {
            let game = history.game();
            let opponent = (0..game.seats()).map(Seat).find(|&seat| game.team(seat) != game.team(self.seat));
            opponent.into_iter().for_each(|seat| {
                self.profile.count(&self.guide, &history, seat, outcome, (self.style, None))
            });
        }
        self.player.finish(outcome);
    }
}
