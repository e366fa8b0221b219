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
        Ok(Self { machine: Arc::new(Mutex::new(machine)), game: game.clone(), file, system })
    }

    fn machine(&self) -> MutexGuard<'_, Machine<G>> {
        self.machine.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn keep(&self) -> Result<()> {
        let write = |path| {
            self.system.write_file(path, self.machine().to_text(&self.game.spec().to_string()).as_bytes())
        };
        self.file.as_deref().map_or(Ok(()), write)
    }

    pub(super) fn view(&self) -> MachineView {
        let machine = self.machine();
        let view = |Matchbox { state, beads, illegal, .. }: &Matchbox<G>| {
            let legal = beads.iter().map(|&(mv, count)| (self.game.move_name(state, mv), count));
            let illegal = illegal.iter().filter_map(|&mv| Some((machine.name_of(mv)? + "?", 1)));
            (small_board(&self.game, state).to_string(), legal.chain(illegal).collect())
        };
        MachineView { results: machine.results().to_vec(), boxes: machine.boxes().iter().map(view).collect() }
    }
}

impl<G: Kit> Player<G> for Shared<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        self.machine().new_game(seat, seed);
    }

    fn observe(&mut self, mv: Option<G::Move>, view: &G::State) {
        self.machine().observe(mv, view);
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.machine().choose(seen, request)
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
