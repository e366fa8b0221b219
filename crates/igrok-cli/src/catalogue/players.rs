//! From a player's name and settings to the player.

use std::any::Any;

use igrok::player::{Choice, Level, Limits, Mcts, Minimax, NoChoice, OnePly, Player, Random, Request, Slip};
use igrok::profile::{Adapting, Profile, Style};
use igrok::search::{Options, Search, Technique, Techniques};
use igrok::{Guide, History, Outcome, ParseError, Seat, Turn};
use igrok_games::{Kit, Spec};

use super::margins::take_margins;
use super::matchbox::Shared;
use super::seeing::Seeing;
use crate::failure::{Failure, Result};
use crate::protocol::{OutsideBrain, OutsideEngine};

pub(crate) const MAX_DEPTH: u32 = 1_000;
pub(crate) const MAX_THREADS: usize = 256;
/// In megabytes.
pub(crate) const MAX_HASH: usize = 65_536;

/// A depth that takes so many times a soft node limit, and at least so many nodes, is broken off after all.
const SOFT_OVERRUN: u64 = 20;
const LEAST_OVERRUN: u64 = 50_000;

/// The players that every game has.
pub(crate) const PLAYERS: &[&str] = &["search", "mcts", "minimax", "oneply", "matchbox", "random", "uci"];

/// What a command gives its players, unless their own settings say otherwise.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    /// The limits of a request that would otherwise have none.
    pub(crate) fallback: Limits,
}

/// A player of some game. Only a board of the same game can use it.
pub(crate) struct AnyPlayer(Box<dyn Any + Send>);

impl AnyPlayer {
    /// With a profile, the player uses it.
    pub(super) fn new<G: Kit>(
        game: &G,
        mut spec: Spec,
        setup: Setup,
        profile: Option<Profile>,
    ) -> Result<Self> {
        let Setup { mut options, mut fallback } = setup;
        let mut own = Limits::default();
        if !matches!(spec.name(), "random" | "oneply" | "matchbox") {
            own.nodes = spec.take_number("nodes", 0..=u64::MAX)?;
            own.depth = spec.take_number("depth", 0..=MAX_DEPTH)?;
            own.movetime = spec.take_number("movetime", 0..=u64::MAX)?;
            options.threads = spec.take_number("threads", 1..=MAX_THREADS)?.unwrap_or(options.threads);
            options.hash = spec.take_number("hash", 1..=MAX_HASH)?.unwrap_or(options.hash);
        }
        if spec.name() == "search" || !PLAYERS.contains(&spec.name()) {
            options.on = options.on.with(take_techniques(&mut spec, "on")?);
            options.off = options.off.with(take_techniques(&mut spec, "off")?);
        }
        options.level = match spec.name() {
            "search" => spec.take_number("level", 1.0..=10.0)?.map(Level::new).or(options.level),
            _ => None,
        };
        let slip = spec.take_number("slip", 0.0..=1.0)?;

        let mut kept = None;
        let own_player = game.player(&mut spec, options)?;
        let turn = (G::HAS_LONG_TURNS && own_player.is_none()).then(LongTurn::default);
        // A level has its own budget, so that it plays the same on any machine.
        if options.level.is_some() {
            fallback = Limits::default();
            fallback.nodes = Some(u64::MAX);
        }
        let mut player: Box<dyn Player<G>> = match (own_player, spec.name()) {
            (Some(player), _) => player,
            (None, "search") => {
                options.soft_nodes = spec.take_number("soft-nodes", 1..=u64::MAX)?;
                if let Some(nodes) = options.soft_nodes {
                    fallback = Limits::default();
                    fallback.nodes = Some(nodes.saturating_mul(SOFT_OVERRUN).max(LEAST_OVERRUN));
                }
                let net = spec.take_net::<G>()?;
                let guide = game.guide(&mut spec)?;
                options.margins =
                    guide.margins().map(|margins| take_margins(&mut spec, margins)).transpose()?;
                let mut search = Search::with_options(guide, options);
                if let Some(net) = net {
                    search = search.with_net(&net);
                }
                if let Some(book) = spec.take_book(game)? {
                    search = search.with_book(book);
                }
                Box::new(search)
            }
            (None, "mcts") => Box::new(Mcts::new(options.hash)),
            (None, "minimax") => {
                let width = spec.take_number("width", 1..=65_536)?.unwrap_or(usize::MAX);
                Box::new(Minimax::new(game.guide(&mut spec)?).with_width(width))
            }
            (None, "oneply") => Box::new(OnePly::new(game.guide(&mut spec)?)),
            (None, "matchbox") => Box::new(kept.insert(Shared::open(game, &mut spec)?).clone()),
            (None, "random") => Box::new(Random::default()),
            (None, "uci") => Box::new(OutsideEngine::start(game, &mut spec, options)?),
            (None, "gomocup") => OutsideBrain::start(game, &mut spec, options)?,
            (None, _) => {
                let (mut known, start) = ([G::PLAYERS, PLAYERS].concat(), History::new(game.clone()));
                known.retain(|name| start.suits(name));
                let known = known.join(", ");
                return Err(Failure::new(format_args!("{} has no such player; it has: {known}", G::NAME)));
            }
        };
        let names: Vec<&str> = Style::ALL.iter().map(|style| style.name()).collect();
        let style = spec
            .get("style")
            .is_some()
            .then(|| spec.take_choice("style", &names))
            .transpose()?
            .and_then(Style::named);
        let adapts = spec.get("adapt").is_some() && spec.take_choice("adapt", &["off", "on"])? == "on";
        spec.finish()?;
        if let Some(probability) = slip {
            player = Box::new(Slip::new(player, probability));
        }
        if adapts || style.is_some() || profile.is_some() {
            player = Box::new(Adapting::new(player, default_guide(game)?, profile.unwrap_or_default()));
            style.into_iter().for_each(|style| _ = player.adopt(style));
        }
        Ok(Self(Box::new(Limited { player, own, fallback, turn, kept })))
    }

    pub(super) fn of<G: Kit>(&mut self) -> &mut dyn Player<G> {
        self.limited::<G>()
    }

    /// The player's matchbox machine, if it is one.
    pub(super) fn machine<G: Kit>(&mut self) -> Option<&Shared<G>> {
        self.limited().kept.as_ref()
    }

    fn limited<G: Kit>(&mut self) -> &mut Limited<G> {
        self.0.downcast_mut().expect("a player is only used for the game that made it")
    }
}

/// The guide that `search` has with no settings.
pub(super) fn default_guide<G: Kit>(game: &G) -> Result<G::Guide, ParseError> {
    game.guide(&mut Spec::new("search"))
}

/// Reads a setting that lists techniques, with `+` between them.
fn take_techniques(spec: &mut Spec, key: &str) -> Result<Techniques, ParseError> {
    let Some(text) = spec.take(key) else { return Ok(Techniques::NONE) };
    text.split('+').try_fold(Techniques::NONE, |set, name| {
        let found = Technique::ALL.iter().find(|technique| technique.name().eq_ignore_ascii_case(name));
        match (name, found) {
            (_, Some(&technique)) => Ok(set.with(Techniques::of(&[technique]))),
            ("all", _) => Ok(Techniques::ALL),
            ("guesses", _) => Ok(set.with(Techniques::ALL.without(Techniques::EXACT))),
            _ => {
                let names: Vec<&str> = Technique::ALL.iter().map(|technique| technique.name()).collect();
                Err(ParseError::new(format!(
                    "`{key}={name}` is not one of: all, guesses, {}",
                    names.join(", ")
                )))
            }
        }
    })
}

/// A player with limits of its own, which come before those that it is asked with.
struct Limited<G: Kit> {
    player: Box<dyn Player<G>>,
    own: Limits,
    fallback: Limits,
    turn: Option<LongTurn>,
    kept: Option<Shared<G>>,
}

/// What a player has spent so far on a turn of many moves.
#[derive(Default)]
struct LongTurn {
    number: Option<(u32, Turn)>,
    nodes: u64,
    millis: u64,
}

impl LongTurn {
    /// The next move's share of the limits for the whole turn.
    fn share(&self, mut limits: Limits) -> Limits {
        const PARTS: u64 = 8;
        limits.nodes = limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes) / PARTS);
        limits.movetime = limits.movetime.map(|millis| millis.saturating_sub(self.millis) / PARTS);
        limits
    }
}

impl<G: Kit> Player<G> for Limited<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.turn.iter_mut().for_each(|turn| turn.number = None);
        self.player.new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<G::Move>, view: &G::State) {
        self.player.observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let mut request = *request;
        request.limits = self.own.or(request.limits);
        if request.limits == Limits::default() {
            request.limits = self.fallback;
        }
        let Some(turn) = &mut self.turn else { return self.player.choose(seen, &request) };
        let number = seen.game().move_number(seen.state()).map(|number| (number, seen.turn()));
        if turn.number != number {
            *turn = LongTurn { number, ..LongTurn::default() };
        }
        request.limits = turn.share(request.limits);
        let choice = self.player.choose(seen, &request)?;
        (turn.nodes, turn.millis) =
            (turn.nodes + choice.analysis.nodes, turn.millis + choice.analysis.millis);
        Ok(choice)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.player.finish(outcome);
    }
}
