//! From a file's statements to a program.

use igrok::phrase;

use super::lower::Lower;
use super::priority::Priorities;
use super::program::{Flavour, Origin, Program, Rule, Term};
use super::{frames, scores, strata};
use crate::error::{Faulty, Source, Span};
use crate::language::{
    self, Ask, Block, Expect, Expr, Form, Frame, Input, Keyword, Loader, Method, Op, Score, Statement, Stored,
};
use crate::value::{Names, Val};

/// What a file has beside its rules.
#[derive(Default)]
pub(crate) struct Declarations {
    pub(crate) stored: Vec<Stored>,
    pub(crate) asks: Vec<Ask>,
    pub(crate) inputs: Vec<Input>,
    /// The facts of the included files that were stored, as they were stated.
    pub(crate) included: Vec<Stored>,
    pub(crate) expects: Vec<Expect>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) methods: Vec<Method>,
    pub(crate) scores: Vec<Score>,
    pub(crate) blocks: Vec<Block>,
}

impl Declarations {
    /// Drops what other files state of the attributes that a file forgets.
    fn leave_out(&mut self, forgotten: &[Stored], source: &Source) {
        let mut by = crate::Map::<_, Vec<_>>::default();
        forgotten
            .iter()
            .for_each(|own| by.entry(own.attribute()).or_default().push(source.file_of(own.span)));
        if !by.is_empty() {
            self.stored.retain(|fact| {
                let (file, forgetters) = (source.file_of(fact.span), by.get(&fact.attribute()));
                file.is_none() || forgetters.is_none_or(|own| own.iter().all(|&forgetter| forgetter == file))
            });
        }
    }
}

impl Program {
    /// Compiles a file. Each of `hosted` is a frame and a slot of it that the host works out.
    pub(crate) fn compile(
        source: &mut Source,
        load: Loader<'_>,
        hosted: &[[crate::Value; 2]],
    ) -> Faulty<(Self, Names, Declarations)> {
        let (mut program, mut file) = (Self { threshold: 0.2, ..Self::default() }, Declarations::default());
        let (mut rules, mut nevers, mut evidence) = (Vec::new(), Vec::new(), Vec::new());
        let (mut forgotten, mut thresholds) = (Vec::new(), Vec::new());
        let mut names = language::parse_files(source, load, |statement| match statement {
            Statement::Forget(fact) => forgotten.push(fact),
            Statement::Include(_) => {}
            Statement::Input(input) => file.inputs.push(*input),
            Statement::Fact(fact) => file.stored.push(fact),
            Statement::Rule(rule) => rules.push(*rule),
            Statement::Ask(ask) => file.asks.push(*ask),
            Statement::Threshold(threshold, span) => thresholds.push((threshold, span)),
            Statement::Evidence(names) => evidence.extend(names),
            Statement::Expect(expect) => file.expects.push(*expect),
            Statement::Frame(frame) => {
                file.stored.extend_from_slice(&frame.stored);
                file.frames.push(*frame);
            }
            Statement::Never(condition, span) => nevers.push((condition, span)),
            Statement::Method(method) => file.methods.push(*method),
            Statement::Score(score) => file.scores.push(*score),
            Statement::Block(block) => file.blocks.push(*block),
        })?;
        // The main file comes first, and its threshold counts before an included one.
        if let Some(&(_, first)) = thresholds.first() {
            let own =
                thresholds.iter().take_while(|(_, span)| source.file_of(*span) == source.file_of(first));
            program.threshold = own.last().map_or(program.threshold, |&(threshold, _)| threshold);
        }
        file.leave_out(&forgotten, source);
        for (place, input) in file.inputs.iter().enumerate() {
            let is_asked = input.width == 1 && file.asks.iter().any(|ask| ask.name == input.name);
            if program.inputs.insert((input.name, input.width), place).is_some() || is_asked {
                let fault = input.span.fault(phrase!("declared-twice", name = names.text(input.name)));
                return Err(fault.fix(phrase!("remove-one")));
            }
            program.relation(input.name, input.width, Flavour::Plain);
        }
        for (place, ask) in file.asks.iter().enumerate() {
            if program.asks.insert(ask.name, place).is_some() {
                return Err(ask
                    .span
                    .fault(phrase!("asked-twice", name = names.text(ask.name)))
                    .fix(phrase!("remove-one")));
            }
            program.relation(ask.name, 1, Flavour::Plain);
        }
        rules.extend(
            file.stored.extract_if(.., |fact| reads_answer(&program, fact, &source.text)).map(as_rule),
        );
        file.included =
            file.stored.iter().filter(|fact| fact.span.start > source.main.end).cloned().collect();

        let hosted: Vec<[Val; 2]> =
            hosted.iter().map(|pair| pair.each_ref().map(|value| names.val(value))).collect();
        frames::compile(&mut program, &names, &file, rules.iter().map(|rule| &rule.conclusion), &hosted)?;
        scores::compile(&mut program, &mut names, &file)?;
        crate::memory::grow(&mut program.rules, rules.len() + nevers.len());
        let priorities = Priorities::of(&mut rules, &mut names);
        for rule in rules {
            program.add_stated(&names, &rule, &priorities)?;
        }
        priorities.chain(&mut program);
        for (condition, span) in nevers {
            program.add_hidden(&names, &condition, span, Val::NO, Flavour::Never, &[Val(span.start)])?;
        }
        program.has_evidence = !evidence.is_empty();
        for relation in program.relations.iter_mut().filter(|relation| evidence.contains(&relation.name)) {
            relation.is_evidence = relation.flavour == Flavour::Own
                || relation.flavour == Flavour::Plain && !program.slots.contains(&relation.name);
        }
        for fact in &file.stored {
            program.relation(fact.name, fact.cells.len(), Flavour::Plain);
        }
        program.list_rules();
        strata::arrange(&mut program, &names)?;
        (program.stated, program.stated_gathers) = (program.relations.len() as u32, program.gathers);
        Ok((program, names, file))
    }

    fn add_stated(&mut self, names: &Names, rule: &language::Rule, priorities: &Priorities) -> Faulty<()> {
        let mut lower = Lower::new(self, names, &[]);
        let mut ways = lower.ways(rule.condition.as_ref())?;
        let parts = rule.conclusion.parts();
        for (part, number) in parts.iter().zip(1..) {
            let Some((name, args, value)) = part.assignment() else {
                let fix = if matches!(part.form, Form::Not(_)) {
                    phrase!("conclude-no", word = names.word(Keyword::No))
                } else {
                    phrase!("write-conclusion")
                };
                return Err(part.span.fault(phrase!("bad-conclusion")).fix(fix));
            };
            let mut needed = Vec::new();
            let terms = lower.terms(args, value, &mut needed)?;
            let flavour = match terms[..] {
                [_, Term::Var(_), _] if name == Val::IS => {
                    return Err(part.span.fault(phrase!("unnamed-frame")));
                }
                [_, _, _] if name == Val::IS => Flavour::Kind,
                _ => lower.program.home(name, terms.len()),
            };
            for mut body in if number == parts.len() { std::mem::take(&mut ways) } else { ways.clone() } {
                body.extend_from_slice(&needed);
                lower.check(&body, &terms, 0, rule.span)?;
                let (head, vars) = (lower.program.pattern(name, flavour, &terms), lower.vars());
                let lowered = Rule {
                    head,
                    body: body.into(),
                    vars,
                    cf: rule.cf,
                    span: rule.span,
                    origin: Origin::Stated,
                };
                priorities.add(lower.program, lowered, rule.priority);
            }
        }
        Ok(())
    }

    /// Adds the rules by which a condition gives a fact that is not shown.
    pub(super) fn add_hidden(
        &mut self,
        names: &Names,
        condition: &Expr,
        span: Span,
        name: Val,
        flavour: Flavour,
        args: &[Val],
    ) -> Faulty<()> {
        let terms: Vec<Term> = args.iter().chain(&[Val::YES]).copied().map(Term::Const).collect();
        let mut lower = Lower::new(self, names, &[]);
        for body in lower.ways(Some(condition))? {
            lower.check(&body, &[], 0, span)?;
            let (head, vars) = (lower.program.pattern(name, flavour, &terms), lower.vars());
            lower.program.add(Rule { head, body: body.into(), vars, cf: 1.0, span, origin: Origin::Stated });
        }
        Ok(())
    }
}

/// Whether a fact's value is the bare name of a question or an input, and so stands for its value.
fn reads_answer(program: &Program, fact: &Stored, text: &str) -> bool {
    fact.cells.last().is_some_and(|&value| program.is_declared(value))
        && !text[fact.span.range()].contains('"')
}

fn as_rule(Stored { name, cells, cf, span }: Stored) -> language::Rule {
    let mut args: Vec<Expr> = cells.iter().map(|&val| Expr { form: Form::Const(val), span }).collect();
    args.pop();
    let sides = [Form::Atom(name, args), Form::Word(cells[cells.len() - 1])].map(|form| Expr { form, span });
    language::Rule {
        condition: None,
        conclusion: Expr { form: Form::Binary(Op::Equal, Box::new(sides)), span },
        cf,
        priority: None,
        span,
    }
}
