//! What may be stored: the answers that a question offers, and the facts that `input` declares.

use igrok::phrase;

use super::Knowledge;
use crate::error::{Faulty, suggestion};
use crate::language::{Expr, Form, Input, Soft, Stored};
use crate::value::Val;

impl Knowledge {
    pub(super) fn input_of(&self, fact: &Stored) -> Option<&Input> {
        self.engine.program.inputs.get(&(fact.name, fact.cells.len())).map(|&place| &self.file.inputs[place])
    }

    /// A fact from the host, if the file takes it.
    pub(super) fn admit(&mut self, fact: Stored) -> Faulty<Stored> {
        self.check_answer(&fact)?;
        let shape = (fact.name, fact.cells.len());
        if self.file.inputs.is_empty()
            || self.input_of(&fact).is_some()
            || [Val::IS, Val::PART].contains(&fact.name)
        {
            return Ok(fact);
        }
        let settable = self.settable();
        if settable.contains(&shape) {
            return Ok(fact);
        }
        let names = &self.engine.names;
        let fix = match settable.iter().filter(|(name, _)| *name == fact.name).min() {
            Some((_, width)) => phrase!("arguments-in-file", count = width - 1),
            None => suggestion(&names.bare(fact.name), settable.iter().map(|&(name, _)| names.bare(name)))
                .unwrap_or_else(|| {
                    phrase!(
                        "declare-input",
                        word = Soft::Input.text(names.is_russian),
                        name = names.text(fact.name)
                    )
                }),
        };
        Err(fact.span.fault(phrase!("not-an-input", name = names.text(fact.name))).fix(fix))
    }

    /// The names and widths of the inputs, the questions, the slots, the stated facts and what methods change.
    fn settable(&mut self) -> crate::Set<(Val, usize)> {
        let mut all: crate::Set<_> = self.engine.program.inputs.keys().copied().collect();
        all.extend(self.file.asks.iter().map(|ask| (ask.name, 1)));
        all.extend(self.engine.program.slots.iter().map(|&slot| (slot, 2)));
        all.extend(self.file.stored.iter().chain(&self.removed).map(|fact| (fact.name, fact.cells.len())));
        let original = self.original.iter().flatten();
        all.extend(original.map(|fact| (self.engine.names.name(&fact.name), fact.args.len() + 1)));
        let effects = self.file.methods.iter().flat_map(|method| &method.effects);
        let changed = |part: &Expr| {
            let stated = if let Form::Not(inner) = &part.form { inner } else { part };
            stated.assignment().map(|(name, args, _)| (name, args.len() + 1))
        };
        all.extend(effects.flat_map(|effect| effect.changes.parts()).filter_map(changed));
        all
    }

    /// Fails if the fact gives a question or an input a value that it does not take.
    pub(super) fn check_answer(&self, fact: &Stored) -> Faulty<()> {
        let (names, value) = (&self.engine.names, fact.cells[fact.cells.len() - 1]);
        let ask = self.engine.program.asks.get(&fact.name).filter(|_| fact.cells.len() == 1);
        let choices = match (ask, self.input_of(fact)) {
            (Some(&place), _) => &self.file.asks[place].choices,
            (_, Some(input)) if !input.is_text => &input.choices,
            _ => return Ok(()),
        };
        if choices.contains(&value) || choices.is_empty() && names.as_number(value).is_some() {
            return Ok(());
        }
        let offered: Vec<String> = choices.iter().take(20).map(|&choice| names.text(choice)).collect();
        let (answer, name, choices) = (names.text(value), names.text(fact.name), offered.join(", "));
        let message = match (ask.is_some(), offered.is_empty()) {
            (true, true) => phrase!("answer-not-number", answer, name),
            (true, false) => phrase!("answer-not-offered", answer, name, choices),
            (false, true) => phrase!("input-not-number", value = answer, name),
            (false, false) => phrase!("input-not-offered", value = answer, name, choices),
        };
        Err(fact.span.fault(message).maybe_fix(suggestion(&names.bare(value), offered)))
    }
}
