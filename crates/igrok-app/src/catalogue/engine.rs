//! An outside engine as a player of one game.

use igrok::player::{Choice, Line, NoChoice, Player, Request};
use igrok::{History, Score, Seat, Step};
use igrok_games::Kit;

use crate::host::{Engine, Query};

pub(super) struct EnginePlayer<G> {
    pub(super) engine: Box<dyn Engine>,
    pub(super) game: G,
    /// The score at which the mover expects 73% of the points.
    pub(super) odds: i32,
    pub(super) seat: Seat,
}

impl<G: Kit> Player<G> for EnginePlayer<G> {
    fn new_game(&mut self, seat: Seat, _seed: u64) {
        self.seat = seat;
        self.engine.new_game(seat);
    }

    fn observe(&mut self, _: Option<G::Move>, view: &G::State) {
        if self.game.turn(view).seat() == Some(self.seat) {
            self.engine.get_ready();
        }
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        let (game, state) = (seen.game(), seen.state());
        let from = seen.steps().iter().rposition(|&step| step == Step::Pass).map_or(0, |pass| pass + 1);
        let query = Query {
            board: seen,
            start: game.position_text(&seen.states()[from]),
            moves: seen.texts(from),
            limits: request.limits,
            lines: request.lines.max(1),
            only: request.only.iter().map(|&mv| game.move_text(state, mv)).collect(),
        };
        let reply = self.engine.choose(&query).map_err(|fault| NoChoice::Failed(fault.to_string()))?;
        let mv = game.parse_move(state, &reply.mv).map_err(|error| NoChoice::Failed(error.to_string()))?;
        let mut choice = Choice::new(mv);
        (choice.analysis.depth, choice.analysis.nodes) = (reply.depth, reply.nodes);
        choice.analysis.millis = reply.millis;
        choice
            .analysis
            .lines
            .extend(reply.lines.iter().filter_map(|(texts, score)| self.line(state, texts, *score)));
        Ok(choice)
    }
}

impl<G: Kit> EnginePlayer<G> {
    fn line(&self, state: &G::State, texts: &[String], score: Score) -> Option<Line<G::Move>> {
        let (mut end, mut moves) = (History::from_state(self.game.clone(), state.clone()), Vec::new());
        for text in texts {
            match end.turn().seat().and_then(|_| self.game.parse_move(end.state(), text).ok()) {
                Some(mv) if end.play(mv).is_ok() => moves.push(mv),
                _ => break,
            }
        }
        (!moves.is_empty()).then(|| Line::new(moves, score, self.odds))
    }
}
