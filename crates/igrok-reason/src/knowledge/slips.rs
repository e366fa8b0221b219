//! Statements that are sound, but probably do not say what their writer meant.

use igrok::phrase;

use super::Knowledge;
use super::check::Supply;
use crate::Set;
use crate::error::{Fault, Span, suggestion};
use crate::infer::{Lit, Term};
use crate::language::{Expr, Form, Statement, parse_files};
use crate::value::Val;

/// Each suggestion looks through all the names.
const MOST: usize = 50;

impl Knowledge {
    pub(super) fn slips(&self, supply: &Supply) -> Vec<Fault> {
        let mut faults = self.misspelt_parents();
        // The compiled rules no longer tell a bare word from one in quotes, so the text is read again. It gives each
        // name the same number as before.
        let (mut source, mut look) = (self.source.clone(), |vars: &[Val], conclusion: &Expr| {
            let found = conclusion.parts().iter().flat_map(|part| self.bare_words(part, vars, supply));
            faults.extend(found.take(MOST.saturating_sub(faults.len())));
        });
        let read = parse_files(&mut source, &mut |_| None, |statement| match statement {
            Statement::Rule(rule) => look(&vars_of(rule.condition.as_ref()), &rule.conclusion),
            Statement::Method(method) => {
                for effect in &method.effects {
                    let parameters = method.parameters.iter().map(|&(var, _)| var);
                    look(
                        &parameters.chain(vars_of(effect.condition.as_ref())).collect::<Vec<_>>(),
                        &effect.changes,
                    );
                }
            }
            _ => {}
        });
        debug_assert!(read.is_ok());
        faults
    }

    /// The words of a conclusion that were probably meant as one of `vars`, or as an attribute's value.
    fn bare_words(&self, conclusion: &Expr, vars: &[Val], supply: &Supply) -> Vec<Fault> {
        let Some((name, args, value)) = conclusion.assignment() else { return Vec::new() };
        let (names, used) = (&self.engine.names, vars_of(Some(conclusion)));
        let args = if name == Val::IS { &args[..args.len().min(1)] } else { args };
        let fault = |(expr, is_value): (&Expr, bool)| {
            let Form::Word(own) = expr.form else { return None };
            let word = names.text(own);
            let is_varied = |value: Val| ![Val::YES, Val::NO].contains(&value);
            if self.engine.program.is_declared(own) {
                None
            } else if vars.contains(&own) && !used.contains(&own) {
                Some(
                    expr.span
                        .fault(phrase!("word-for-variable", word))
                        .fix(phrase!("add-question-mark", word)),
                )
            } else if is_value && own != name && supply.values(own).any(is_varied) {
                let is_number =
                    supply.values(own).any(|own| own != Val::NONE && names.as_number(own).is_some());
                let fix = if is_number { phrase!("add-zero", word) } else { phrase!("read-value", word) };
                Some(expr.span.fault(phrase!("word-for-value", word)).fix(fix))
            } else {
                None
            }
        };
        args.iter()
            .map(|arg| (arg, false))
            .chain(value.map(|value| (value, true)))
            .filter_map(fault)
            .collect()
    }

    /// The parents of which nothing else is said, and that are a slip away from a frame.
    fn misspelt_parents(&self) -> Vec<Fault> {
        let (program, names, file) = (&self.engine.program, &self.engine.names, &self.file);
        let links = || file.stored.iter().filter(|fact| fact.name == Val::IS && fact.cells.len() == 3);
        let mut frames: Set<Val> = file.frames.iter().map(|frame| frame.name).collect();
        frames.extend(links().map(|link| link.cells[0]));
        frames.extend(
            file.methods.iter().flat_map(|method| &method.parameters).filter_map(|&(_, frame)| frame),
        );
        let stated = program.rules.iter().filter(|rule| rule.span != Span::default());
        let patterns = stated
            .flat_map(|rule| rule.body.iter().flat_map(Lit::reads).map(|(own, _)| own).chain([&rule.head]));
        frames.extend(patterns.filter_map(|pattern| match pattern.terms[..] {
            [_, Term::Const(frame), _] if program.of(pattern.relation).name == Val::IS => Some(frame),
            _ => None,
        }));
        let owners: Set<Val> =
            file.stored.iter().filter(|fact| fact.cells.len() == 2).map(|fact| fact.cells[0]).collect();
        let unknown =
            links().filter(|link| !frames.contains(&link.cells[1]) && !owners.contains(&link.cells[1]));
        let fault = |link: &crate::language::Stored| {
            let siblings: Set<Val> =
                links().filter(|own| own.cells[1] == link.cells[1]).map(|own| own.cells[0]).collect();
            let near = suggestion(
                &names.bare(link.cells[1]),
                frames.difference(&siblings).map(|&own| names.bare(own)),
            )?;
            Some(link.span.fault(phrase!("unknown-parent", name = names.text(link.cells[1]))).fix(near))
        };
        let mut seen = Set::default();
        unknown.filter(|link| seen.insert(link.cells[1])).take(MOST).filter_map(fault).collect()
    }
}

fn vars_of(expr: Option<&Expr>) -> Vec<Val> {
    let mut vars = Vec::new();
    expr.inspect(|expr| expr.each_var(&mut |var, _| vars.push(var)));
    vars
}
