//! The matchbox machine as a player that can be looked into, and kept in a file.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use igrok::learn::matchbox::{Design, Machine, Matchbox, Mode};
use igrok::player::{Choice, NoChoice, Player, Request};
use igrok::{History, Outcome, ParseError, Seat, phrase};
use igrok_games::{Kit, Spec};

use super::studying::small_board;
use crate::failure::{At, Result};
use crate::host::System;

/// Its clones are the same machine.
#[derive(Clone)]
pub(super) struct Shared<G: Kit> {
    machine: Arc<Mutex<Machine<G>>>,
    /// The boxes opened in the latest game, once someone has asked to watch.
    draws: Arc<Mutex<Option<Vec<Draw>>>>,
    game: G,
    file: Option<String>,
    system: &'static dyn System,
}

/// What a machine has learnt.
pub struct MachineView {
    /// 1, 0 or -1 for each game.
    pub results: Vec<i8>,
    /// Each box's small board, and its moves with their beads.
    pub boxes: Vec<(String, Vec<(String, u32)>)>,
    /// Its turns in the latest game, if that was watched.
    pub draws: Vec<Draw>,
}

/// A turn at which the machine opened a box.
#[derive(Clone)]
pub struct Draw {
    /// The box's place.
    pub matchbox: usize,
    /// The place of the bead in the box, and the move that it made. With symmetry, that may have another name.
    /// None if the box was empty, or the bead illegal.
    pub drawn: Option<(usize, String)>,
    /// How many beads each legal move had.
    pub before: Vec<u32>,
}

impl MachineView {
    /// How many games had this result.
    pub fn count(&self, result: i8) -> usize {
        self.results.iter().filter(|&&own| own == result).count()
    }

    pub fn beads(&self) -> u64 {
        self.boxes.iter().flat_map(|(_, beads)| beads).map(|&(_, count)| u64::from(count)).sum()
    }

    /// The wins less the losses, after each game.
    pub fn curve(&self) -> Vec<i64> {
        let add = |sum: &mut i64, &result| {
            *sum += i64::from(result);
            Some(*sum)
        };
        self.results.iter().scan(0, add).collect()
    }
}

impl<G: Kit> Shared<G> {
    /// With `file=FILE` the machine is read from there, if it exists, and kept there. With `model=FILE` it is only read.
    pub(super) fn open(game: &G, spec: &mut Spec, system: &'static dyn System) -> Result<Self> {
        if spec.get("file").is_some() && spec.get("model").is_some() {
            return Err(ParseError::from(phrase!("file-or-model")).into());
        }
        let is_new = spec.get("file").is_some_and(|path| !system.has_file(path));
        let text =
            spec.file_text("file").filter(|_| !is_new).or_else(|| spec.file_text("model")).transpose()?;
        let (file, model) = (spec.take("file"), spec.take("model"));
        let place = file.clone().or(model).unwrap_or_default();
        let stored = text
            .map(|text| Machine::parse(game.clone(), &game.spec().to_string(), &text))
            .transpose()
            .at(&place)?;

        let design = take_design(spec, stored.as_ref().map_or_else(Design::default, Machine::design))?;
        let machine = stored.unwrap_or_else(|| Machine::new(game.clone(), design));
        if machine.design() != design {
            let Design { mode, learns_rules, symmetry, reviews, .. } = machine.design();
            let [rules, symmetry, review] =
                [learns_rules, symmetry, reviews].map(|is_on| ["no", "yes"][usize::from(is_on)]);
            let own = format!("mode={},rules={rules},symmetry={symmetry},review={review}", mode.name());
            return Err(phrase!("other-design", design = own)).at(place);
        }
        Ok(Self {
            machine: Arc::new(Mutex::new(machine)),
            draws: Arc::default(),
            game: game.clone(),
            file,
            system,
        })
    }

    fn machine(&self) -> MutexGuard<'_, Machine<G>> {
        self.machine.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn draws(&self) -> MutexGuard<'_, Option<Vec<Draw>>> {
        self.draws.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes each draw from now on. That takes a look through all the boxes, which training cannot afford.
    pub(super) fn watch(&self) {
        *self.draws() = Some(Vec::new());
    }

    /// The box of a position, and the bead of a move: the one that leads to the same position.
    fn locate(&self, state: &G::State, mv: Option<G::Move>) -> Option<Draw> {
        let (game, machine) = (&self.game, self.machine());
        let key = |state: &G::State| {
            if machine.design().symmetry { game.symmetric_key(state) } else { game.key(state) }
        };
        let effect = |state: &G::State, mv| {
            let mut next = state.clone();
            game.play(&mut next, mv);
            (key(&next), game.turn(&next) == game.turn(state))
        };
        let (matchbox, own) =
            machine.boxes().iter().enumerate().find(|(_, own)| key(&own.state) == key(state))?;
        let drawn = mv.and_then(|mv| {
            let bead =
                own.beads.iter().position(|&(bead, _)| effect(&own.state, bead) == effect(state, mv))?;
            Some((bead, game.move_name(state, mv)))
        });
        Some(Draw { matchbox, drawn, before: own.beads.iter().map(|&(_, count)| count).collect() })
    }

    pub(super) fn keep(&self) -> Result<()> {
        let write = |path| {
            self.system.write_file(path, self.machine().to_text(&self.game.spec().to_string()).as_bytes())
        };
        self.file.as_deref().map_or(Ok(()), write)
    }

    pub(super) fn view(&self) -> MachineView {
        let draws = self.draws().clone().unwrap_or_default();
        let machine = self.machine();
        let view = |Matchbox { state, beads, illegal, .. }: &Matchbox<G>| {
            let legal = beads.iter().map(|&(mv, count)| (self.game.move_name(state, mv), count));
            let illegal = illegal.iter().filter_map(|&mv| Some((machine.name_of(mv)? + "?", 1)));
            (small_board(&self.game, state).to_string(), legal.chain(illegal).collect())
        };
        MachineView {
            results: machine.results().to_vec(),
            boxes: machine.boxes().iter().map(view).collect(),
            draws,
        }
    }
}

impl<G: Kit> Player<G> for Shared<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.machine().new_game(seat, seed);
        self.draws().iter_mut().for_each(Vec::clear);
    }

    fn observe(&mut self, mv: Option<G::Move>, view: &G::State) {
        self.machine().observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        let choice = self.machine().choose(seen, request);
        if let Some(draws) = self.draws().as_mut() {
            draws.extend(self.locate(seen.state(), choice.as_ref().ok().map(|choice| choice.mv)));
        }
        choice
    }

    fn finish(&mut self, outcome: Outcome) {
        self.machine().finish(outcome);
    }
}

/// The design, changed by the settings that are given.
fn take_design(spec: &mut Spec, mut design: Design) -> Result<Design, ParseError> {
    let names: Vec<&str> = Mode::ALL.iter().map(|mode| mode.name()).collect();
    let (is_given, name) = (spec.get("mode").is_some(), spec.take_choice("mode", &names)?);
    design.mode =
        Mode::ALL.iter().copied().find(|mode| is_given && mode.name() == name).unwrap_or(design.mode);
    for (key, option) in [
        ("rules", &mut design.learns_rules),
        ("symmetry", &mut design.symmetry),
        ("review", &mut design.reviews),
    ] {
        *option = spec.take_choice(key, if *option { &["yes", "no"] } else { &["no", "yes"] })? == "yes";
    }
    // The opponent's moves are made from the other seat, so they only reach the machine's boxes through symmetry.
    design.symmetry |= design.reviews;
    Ok(design)
}
