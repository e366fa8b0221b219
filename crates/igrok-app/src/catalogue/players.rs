//! From a player's name and settings to the player.

use std::any::Any;

use igrok::player::{Clock, Level, Limits, Minimax, OnePly, Player, Random, Slip};
use igrok::profile::{Adapting, Profile, Style};
use igrok::search::{Options, Technique, Techniques};
use igrok::{Guide, History, ParseError, Seat, phrase};
use igrok_games::{Kit, Spec, kernels};

use super::Board;
use super::engine::EnginePlayer;
use super::limited::{Limited, LongTurn};
use super::margins::take_margins;
use super::matchbox::Shared;
use super::seeing::suits_alpha_beta;
use crate::failure::{Failure, Result};
use crate::host::System;

pub const MAX_DEPTH: u32 = 1_000;
pub const MAX_THREADS: usize = 256;
/// In megabytes.
pub const MAX_HASH: usize = 65_536;
pub const RATINGS: std::ops::RangeInclusive<u32> = 600..=2_400;

/// A depth that takes so many times a soft node limit, and at least so many nodes, is broken off after all.
const SOFT_OVERRUN: u64 = 20;
const LEAST_OVERRUN: u64 = 50_000;

/// The players that every game has.
pub(super) const PLAYERS: &[&str] = &["search", "mcts", "minimax", "oneply", "matchbox", "random", "uci"];

/// What a host gives its players, unless their own settings say otherwise.
#[derive(Clone, Copy)]
pub struct Setup {
    pub options: Options,
    /// The limits of a request that would otherwise have none.
    pub fallback: Limits,
    system: &'static dyn System,
}

impl Setup {
    pub fn new(system: &'static dyn System) -> Self {
        Self { options: Options::default(), fallback: Limits::default(), system }
    }

    /// Takes the settings that many players share, and returns the player's own limits.
    fn take_common(&mut self, spec: &mut Spec) -> Result<Limits, ParseError> {
        let (options, mut own) = (&mut self.options, Limits::default());
        let thinks = !matches!(spec.name(), "random" | "oneply" | "matchbox");
        if thinks {
            own.nodes = spec.take_number("nodes", 0..=u64::MAX)?;
            own.depth = spec.take_number("depth", 0..=MAX_DEPTH)?;
            own.movetime = spec.take_number("movetime", 0..=u64::MAX)?;
            options.threads = spec.take_number("threads", 1..=MAX_THREADS)?.unwrap_or(options.threads);
            options.hash = spec.take_number("hash", 1..=MAX_HASH)?.unwrap_or(options.hash);
        }
        // A game's own players may be built on the search.
        if spec.name() == "search" || !PLAYERS.contains(&spec.name()) {
            options.on = options.on.with(take_techniques(spec, "on")?);
            options.off = options.off.with(take_techniques(spec, "off")?);
        }
        options.level = match spec.name() {
            "search" => spec.take_number("level", 1.0..=10.0)?.map(Level::new).or(options.level),
            "mcts" => spec.take_number("level", 1.0..=10.0)?.map(Level::new),
            _ => None,
        };
        // A level has its own budget, so that it plays the same on any machine.
        if options.level.is_some() {
            self.fall_back_on_nodes(u64::MAX);
        }
        Ok(own)
    }

    fn fall_back_on_nodes(&mut self, nodes: u64) {
        self.fallback = Limits::default();
        self.fallback.nodes = Some(nodes);
    }
}

/// A player of some game. Only a board of the same game can use it.
pub struct AnyPlayer {
    typed: Box<dyn Any + Send>,
    system: &'static dyn System,
}

/// What an [`AnyPlayer`] holds.
struct Typed<G: Kit> {
    player: Limited<G>,
    machine: Option<Shared<G>>,
}

impl AnyPlayer {
    /// With a profile, the player uses it.
    pub(super) fn new<G: Kit>(
        game: &G,
        mut spec: Spec,
        mut setup: Setup,
        profile: Option<Profile>,
    ) -> Result<Self> {
        resolve_elo(game, &mut spec)?;
        let own = setup.take_common(&mut spec)?;
        let slip = spec.take_number("slip", 0.0..=1.0)?;

        let (mut machine, mut turn) = (None, None);
        let mut player = match game.player(&mut spec, setup.options)? {
            Some(games_own) => games_own,
            None => {
                turn = G::HAS_LONG_TURNS.then(LongTurn::default);
                match spec.name() {
                    "matchbox" => {
                        Box::new(machine.insert(Shared::open(game, &mut spec, setup.system)?).clone())
                    }
                    _ => generic_player(game, &mut spec, &mut setup)?,
                }
            }
        };

        let (style, adapts) = take_manner(&mut spec)?;
        spec.finish()?;
        if let Some(probability) = slip {
            player = Box::new(Slip::new(player, probability));
        }
        if adapts || style.is_some() || profile.is_some() {
            player = Box::new(Adapting::new(player, default_guide(game)?, profile.unwrap_or_default()));
        }
        if let Some(style) = style {
            player.adopt(style);
        }
        let player = Limited { player, own, fallback: setup.fallback, turn };
        Ok(Self { typed: Box::new(Typed { player, machine }), system: setup.system })
    }

    pub(super) fn clock(&self) -> Clock<'static> {
        self.system.clock()
    }

    pub(super) fn of<G: Kit>(&mut self) -> &mut dyn Player<G> {
        &mut self.typed::<G>().player
    }

    /// The player's matchbox machine, if it is one.
    pub(super) fn machine<G: Kit>(&mut self) -> Option<&Shared<G>> {
        self.typed().machine.as_ref()
    }

    fn typed<G: Kit>(&mut self) -> &mut Typed<G> {
        self.typed.downcast_mut().expect("a player is only used for the game that made it")
    }
}

/// The level that plays about as a person of this rating does, in a game whose levels have ratings.
pub(super) fn rated_level<G: Kit>(game: &G, rating: u32) -> Option<Level> {
    default_guide(game).ok()?.ladder().level_for(rating)
}

/// Puts the level in place of a search's `elo`.
pub(super) fn resolve_elo<G: Kit>(game: &G, spec: &mut Spec) -> Result<(), ParseError> {
    if spec.name() != "search" || spec.get("elo").is_none() {
        return Ok(());
    }
    if spec.get("level").is_some() {
        return Err(phrase!("level-or-elo").into());
    }
    let rating = spec.take_number("elo", RATINGS)?.unwrap_or_default();
    let level = rated_level(game, rating).ok_or_else(|| phrase!("no-ratings", game = G::NAME))?;
    spec.set("level", &level.to_string());
    Ok(())
}

/// One of the library's players, or an outside engine.
fn generic_player<G: Kit>(game: &G, spec: &mut Spec, setup: &mut Setup) -> Result<Box<dyn Player<G>>> {
    Ok(match spec.name() {
        "search" if suits_alpha_beta(&History::new(game.clone())) => search(game, spec, setup)?,
        "search" | "mcts" => (kernels::<G>().mcts)(setup.options.hash, setup.options.level),
        "minimax" => {
            let width = spec.take_number("width", 1..=65_536)?.unwrap_or(usize::MAX);
            Box::new(Minimax::new(game.guide(spec)?).with_width(width))
        }
        "oneply" => Box::new(OnePly::new(game.guide(spec)?)),
        "random" => Box::new(Random::default()),
        _ => {
            let start = &History::new(game.clone());
            let engine = setup.system.start_engine(start, spec, setup.options)?;
            let engine = engine.ok_or_else(|| no_such_player(start, G::PLAYERS))?;
            Box::new(EnginePlayer {
                engine,
                game: game.clone(),
                odds: default_guide(game)?.odds(),
                seat: Seat(0),
            })
        }
    })
}

fn search<G: Kit>(game: &G, spec: &mut Spec, setup: &mut Setup) -> Result<Box<dyn Player<G>>> {
    let mut options = setup.options;
    options.soft_nodes = spec.take_number("soft-nodes", 1..=u64::MAX)?;
    if let Some(nodes) = options.soft_nodes {
        setup.fall_back_on_nodes(nodes.saturating_mul(SOFT_OVERRUN).max(LEAST_OVERRUN));
    }
    let trained = spec.take_training::<G>()?;
    let guide = game.guide(spec)?;
    let guide = if options.level.is_some() { guide.for_levels() } else { guide };
    let margins = trained.as_ref().and_then(|trained| trained.margins).or(guide.margins());
    options.margins = margins.map(|margins| take_margins(spec, margins)).transpose()?;
    Ok((kernels::<G>().search)(guide, options, trained, spec.take_book(game)?))
}

fn no_such_player(start: &dyn Board, games_own: &[&str]) -> Failure {
    let mut known = [games_own, PLAYERS].concat();
    known.retain(|name| start.suits(name));
    Failure::new(phrase!("no-such-player", game = start.name(), players = known.join(", ")))
}

/// Takes `style` and `adapt`. Few players have them, so an error's list of settings leaves them out.
fn take_manner(spec: &mut Spec) -> Result<(Option<Style>, bool), ParseError> {
    let mut style = None;
    if spec.get("style").is_some() {
        let names: Vec<&str> = Style::ALL.iter().map(|style| style.name()).collect();
        style = Style::named(spec.take_choice("style", &names)?);
    }
    let adapts = spec.get("adapt").is_some() && spec.take_choice("adapt", &["off", "on"])? == "on";
    Ok((style, adapts))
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
                Err(ParseError::from(phrase!("no-such-technique", key, name, techniques = names.join(", "))))
            }
        }
    })
}
