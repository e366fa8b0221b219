//! Frames as rules: `is`, `part of`, defaults and computed slots.

use super::compile::Declarations;
use super::lower::Lower;
use super::program::Flavour::{self, Defines, Host, Kind, Own, Plain, Under};
use super::program::{Lit, Origin, Program, Rule, Term, Test};
use crate::error::{Faulty, Span};
use crate::language::{Expr, Form, Keyword};
use crate::value::{Names, Val};
use crate::{Map, Set};

/// An heir, a frame above it, a frame between them, and a value.
const X: Term = Term::Var(0);
const F: Term = Term::Var(1);
const G: Term = Term::Var(2);
const V: Term = Term::Var(3);
const YES: Term = Term::Const(Val::YES);

/// An attribute, the relation that is meant, and its terms.
type Atom<'a> = (Val, Flavour, &'a [Term]);

pub(super) fn compile<'a>(
    program: &mut Program,
    names: &Names,
    file: &Declarations,
    conclusions: impl Iterator<Item = &'a Expr>,
    hosted: &[[Val; 2]],
) -> Faulty<()> {
    let mut parents = Map::<Val, Vec<Val>>::default();
    for link in file.stored.iter().filter(|fact| fact.name == Val::IS && fact.cells.len() == 3) {
        parents.entry(link.cells[0]).or_default().push(link.cells[1]);
    }
    links(program);
    kinds(program, &parents, conclusions);

    // A slot is whatever a frame states, and whatever is stated of something that has heirs.
    let has_heirs: Set<Val> = parents.values().flatten().copied().collect();
    let stated =
        file.stored.iter().filter(|fact| fact.cells.len() == 2 && has_heirs.contains(&fact.cells[0]));
    let framed = file.frames.iter().flat_map(|frame| &frame.stored).filter(|fact| fact.cells.len() == 2);
    let computed = file.frames.iter().flat_map(|frame| &frame.computed).map(|&(slot, ..)| slot);
    let all = stated
        .chain(framed)
        .map(|fact| fact.name)
        .chain(computed)
        .chain(hosted.iter().map(|&[_, slot]| slot));
    for slot in all {
        if program.slots.insert(slot) {
            inherit(program, slot);
        }
    }

    for frame in &file.frames {
        for (slot, formula, span) in &frame.computed {
            let mut lower =
                Lower::new(program, names, &[Val::of(Keyword::SelfVar), Val::NONE, Val::NONE, Val::NONE]);
            let mut body = Vec::new();
            let value = lower.terms(&[], Some(formula), &mut body)?[0];
            lower.check(&body, &[value], 1, *span)?;
            let vars = lower.vars();
            compute(program, [frame.name, *slot], body, value, vars, *span);
        }
    }
    for &[frame, slot] in hosted {
        let body = vec![program.lit((slot, Host, &[X, V]))];
        compute(program, [frame, slot], body, V, [Val::NONE; 4].into(), Span::default());
    }
    Ok(())
}

impl Program {
    fn lit(&mut self, (name, flavour, terms): Atom<'_>) -> Lit {
        Lit::of(self.pattern(name, flavour, terms), Span::default())
    }

    fn unless(&mut self, atoms: &[Atom<'_>], waits: &[u16]) -> Lit {
        let inner = atoms.iter().map(|&atom| self.lit(atom)).collect();
        Lit { test: Test::Not(Box::new((inner, waits.to_vec()))), span: Span::default() }
    }

    fn build(
        &mut self,
        origin: Origin,
        (name, flavour, terms): Atom<'_>,
        body: &[Atom<'_>],
        denied: Vec<Lit>,
    ) {
        let (head, body) = (
            self.pattern(name, flavour, terms),
            body.iter().map(|&atom| self.lit(atom)).chain(denied).collect(),
        );
        self.add(Rule { head, body, vars: [Val::NONE; 4].into(), cf: 1.0, span: Span::default(), origin });
    }

    /// Neither the heir, nor any frame between it and `frame`, has the slot. For a frame that is a variable, the
    /// costly check waits until that frame has given a value.
    fn nothing_nearer(&mut self, slot: Val, frame: Term) -> Vec<Lit> {
        let between: [Atom<'_>; 3] =
            [(Val::IS, Under, &[X, G, YES]), (Val::IS, Under, &[G, frame, YES]), (slot, Defines, &[G, YES])];
        vec![
            self.unless(&[(slot, Defines, &[X, YES])], &[0]),
            self.unless(&between, if frame == F { &[0, 1, 3] } else { &[0] }),
        ]
    }
}

fn links(program: &mut Program) {
    let (is, part) = (Val::IS, Val::PART);
    let mut rule = |origin, head, body: &[Atom<'_>]| program.build(origin, head, body, Vec::new());
    rule(Origin::Copy, (is, Under, &[X, F, YES]), &[(is, Own, &[X, F, YES])]);
    rule(Origin::Chain, (is, Under, &[X, F, YES]), &[(is, Own, &[X, G, YES]), (is, Under, &[G, F, YES])]);
    rule(Origin::Copy, (is, Plain, &[X, F, YES]), &[(is, Under, &[X, F, YES])]);
    rule(Origin::Copy, (is, Plain, &[X, F, YES]), &[(is, Kind, &[X, F, YES])]);
    rule(Origin::Copy, (part, Plain, &[X, F, YES]), &[(part, Own, &[X, F, YES])]);
    rule(
        Origin::Chain,
        (part, Plain, &[X, F, YES]),
        &[(part, Own, &[X, G, YES]), (part, Plain, &[G, F, YES])],
    );
    rule(
        Origin::Inherit,
        (part, Plain, &[V, X, YES]),
        &[(part, Plain, &[V, F, YES]), (is, Under, &[X, F, YES])],
    );
    rule(
        Origin::Chain,
        (part, Plain, &[X, F, YES]),
        &[(part, Plain, &[X, G, YES]), (part, Own, &[G, F, YES])],
    );
}

/// What a rule concludes something to be is kept apart from the frames' own links, so that defaults do not
/// depend on it. It passes up to that frame's parents all the same.
fn kinds<'a>(
    program: &mut Program,
    parents: &Map<Val, Vec<Val>>,
    conclusions: impl Iterator<Item = &'a Expr>,
) {
    let concluded = conclusions.flat_map(Expr::parts).filter_map(|part| match part.atom()? {
        (Val::IS, [_, Expr { form: Form::Const(kind) | Form::Word(kind), .. }]) => Some(*kind),
        _ => None,
    });
    let mut waiting: Vec<Val> = concluded.collect();
    while let Some(kind) = waiting.pop() {
        if program.kinds.insert(kind) {
            let own: Atom<'_> = (Val::IS, Kind, &[X, Term::Const(kind), YES]);
            program.build(Origin::Copy, own, &[(Val::IS, Under, own.2)], Vec::new());
            for &parent in parents.get(&kind).into_iter().flatten() {
                let link: Atom<'_> = (Val::IS, Own, &[Term::Const(kind), Term::Const(parent), YES]);
                program.build(
                    Origin::Chain,
                    (Val::IS, Kind, &[X, Term::Const(parent), YES]),
                    &[own, link],
                    Vec::new(),
                );
                waiting.push(parent);
            }
        }
    }
}

fn inherit(program: &mut Program, slot: Val) {
    program.build(Origin::Copy, (slot, Plain, &[X, V]), &[(slot, Own, &[X, V])], Vec::new());
    program.build(Origin::Copy, (slot, Defines, &[X, YES]), &[(slot, Own, &[X, V])], Vec::new());
    let nearest = program.nothing_nearer(slot, F);
    program.build(
        Origin::Inherit,
        (slot, Plain, &[X, V]),
        &[(Val::IS, Under, &[X, F, YES]), (slot, Own, &[F, V])],
        nearest,
    );
}

/// A formula holds for its frame and for each heir, unless something nearer gives the slot a value.
fn compute(
    program: &mut Program,
    [frame, slot]: [Val; 2],
    formula: Vec<Lit>,
    value: Term,
    vars: Box<[Val]>,
    span: Span,
) {
    let frame = Term::Const(frame);
    program.build(Origin::Copy, (slot, Defines, &[frame, YES]), &[], Vec::new());
    let is_frame =
        Test::Compare(crate::language::Op::Equal, Box::new([X, frame].map(super::program::Calc::Term)));
    let own =
        vec![Lit { test: is_frame, span: Span::default() }, program.unless(&[(slot, Own, &[X, G])], &[0])];
    let heirs =
        [vec![program.lit((Val::IS, Under, &[X, frame, YES]))], program.nothing_nearer(slot, frame)].concat();
    for start in [own, heirs] {
        let (head, body) =
            (program.pattern(slot, Plain, &[X, value]), [start, formula.clone()].concat().into());
        program.add(Rule { head, body, vars: vars.clone(), cf: 1.0, span, origin: Origin::Stated });
    }
}
