//! From a block's statements to formulas.

use igrok::phrase;

use super::{Datum, Node, Variable};
use crate::error::{Fault, Faulty, Span, suggestion};
use crate::infer::{Engine, Flavour};
use crate::language::{Block, Domain, Expr, Form, Keyword, Op, Parameter, Quantifier};
use crate::value::Val;
use crate::{Map, Set};

/// The most variables, the most values of one, and the most nodes in all the formulas of a block.
const MOST_VARIABLES: usize = 10_000;
const MOST_VALUES: usize = 10_000;
const MOST_NODES: usize = 2_000_000;

/// The `?variables` in scope, with their values.
pub(crate) type Scope = Vec<(Val, Val)>;

pub(crate) struct Ground<'a> {
    pub(crate) engine: &'a mut Engine,
    block: &'a Block,
    pub(crate) variables: Vec<Variable>,
    places: Map<(Val, Vec<Val>), usize>,
    /// Every constant that a set or a variable has.
    constants: Set<Val>,
    nodes: usize,
    /// Whether a `?variable` whose value is the name of a declared one stands for that.
    pub(super) follows_names: bool,
}

impl<'a> Ground<'a> {
    /// The engine's conclusions must be drawn: the file's facts stand as constants in the block.
    pub(crate) fn new(engine: &'a mut Engine, block: &'a Block) -> Faulty<Self> {
        let constants = block
            .sets
            .iter()
            .flat_map(|(_, domain)| &domain.items)
            .copied()
            .chain([Val::YES, Val::NO])
            .collect();
        let mut ground = Self {
            engine,
            block,
            variables: Vec::new(),
            places: Map::default(),
            constants,
            nodes: 0,
            follows_names: false,
        };
        for (place, unknown) in block.unknowns.iter().enumerate() {
            let values = ground.members(&unknown.values, false)?;
            let domains =
                unknown.args.iter().map(|domain| ground.members(domain, true)).collect::<Faulty<Vec<_>>>()?;
            ground.constants.extend(domains.iter().flatten().chain(&values));
            for args in product(&domains, unknown.span)? {
                let names = &ground.engine.names;
                let text = names.fact(unknown.name, &[&args[..], &[Val::YES]].concat(), 1.0).attribute();
                if ground.places.insert((unknown.name, args), ground.variables.len()).is_some() {
                    return Err(unknown.span.fault(phrase!("declared-twice", name = text)));
                }
                ground.nodes += values.len();
                if ground.variables.len() >= MOST_VARIABLES || ground.nodes > MOST_NODES {
                    return Err(unknown.span.fault(phrase!(
                        "too-many-variables",
                        variables = MOST_VARIABLES,
                        values = MOST_NODES
                    )));
                }
                let data = values.iter().map(|&value| Datum::of(value, names)).collect();
                ground.variables.push(Variable { text, values: values.clone(), data, unknown: place });
            }
        }
        Ok(ground)
    }

    /// A domain's values. A name in it may be a set, or if it stands alone a frame, for the objects that are of it.
    fn members(&mut self, domain: &Domain, must_be_set: bool) -> Faulty<Vec<Val>> {
        let (mut members, mut seen) = (Vec::new(), Set::default());
        let mut waiting: Vec<Val> = domain.items.iter().rev().copied().collect();
        while let Some(item) = waiting.pop() {
            match self.block.sets.iter().find(|(name, _)| *name == item) {
                _ if !seen.insert(item) => {}
                Some((_, set)) => waiting.extend(set.items.iter().rev()),
                None => members.push(item),
            }
        }
        if let (&[name], 1) = (&members[..], seen.len()) {
            let links = self.engine.program.relation(Val::IS, 3, Flavour::Plain);
            let heirs = self.engine.facts.matching(links, &[Val::NONE, name, Val::YES]);
            let mut objects: Vec<Val> =
                heirs.into_iter().map(|fact| self.engine.facts.cells(fact)[0]).collect();
            objects
                .retain(|&heir| self.engine.facts.matching(links, &[Val::NONE, heir, Val::YES]).is_empty());
            objects.sort();
            let names = &self.engine.names;
            let near = suggestion(&names.bare(name), self.block.sets.iter().map(|&(set, _)| names.bare(set)));
            if objects.is_empty()
                && (must_be_set || near.is_some())
                && !self.constants.contains(&name)
                && names.as_number(name).is_none()
            {
                let fix = near.unwrap_or_else(|| {
                    phrase!("declare-set", name = names.text(name), word = names.word(Keyword::Set))
                });
                return Err(domain.span.fault(phrase!("no-set", name = names.text(name))).fix(fix));
            }
            members = if objects.is_empty() { members } else { objects };
        }
        if (1..=MOST_VALUES).contains(&members.len()) {
            Ok(members)
        } else {
            Err(domain.span.fault(phrase!("bad-set-size", most = MOST_VALUES)))
        }
    }

    /// Each choice of values for some parameters.
    pub(crate) fn scopes(&mut self, parameters: &[Parameter], span: Span) -> Faulty<Vec<Scope>> {
        let domains = parameters
            .iter()
            .map(|parameter| self.members(&parameter.domain, true))
            .collect::<Faulty<Vec<_>>>()?;
        self.constants.extend(domains.iter().flatten());
        Ok(product(&domains, span)?
            .into_iter()
            .map(|vals| parameters.iter().map(|parameter| parameter.var).zip(vals).collect())
            .collect())
    }

    fn is_declared(&self, name: Val) -> bool {
        self.block.unknowns.iter().any(|unknown| unknown.name == name)
    }

    /// Whether the rest of the file has such an attribute.
    fn is_attribute(&self, name: Val, args: usize) -> bool {
        self.engine.program.find(name, args + 1, Flavour::Plain).is_some_and(|relation| {
            relation < self.engine.program.stated || self.engine.facts.all_of(relation).next().is_some()
        })
    }

    fn unknown(&self, name: Val, span: Span) -> Fault {
        let (names, declared) = (&self.engine.names, self.block.unknowns.iter().map(|unknown| &unknown.name));
        let near = suggestion(&names.bare(name), declared.chain(&self.constants).map(|&own| names.bare(own)));
        let fix = near.unwrap_or_else(|| {
            phrase!(
                "declare-variable",
                word = names.word(if self.block.is_plan { Keyword::State } else { Keyword::Choose })
            )
        });
        span.fault(phrase!("undeclared", name = names.text(name))).fix(fix)
    }

    /// A formula that is true or false.
    pub(crate) fn condition(&mut self, expr: &Expr, scope: &mut Scope) -> Faulty<Node> {
        let node = self.node(expr, scope, true)?;
        match &node {
            &Node::Variable(variable) if !self.variables[variable].values.contains(&Val::YES) => Err(expr
                .span
                .fault(phrase!("not-yes-or-no", name = self.variables[variable].text))
                .fix(phrase!("compare-with-value"))),
            Node::Count(_) | Node::Const(Datum::Number(_)) => {
                Err(expr.span.fault(phrase!("number-for-condition")).fix(phrase!("compare-it")))
            }
            Node::Op(op, ..) if !op.compares() => {
                Err(expr.span.fault(phrase!("number-for-condition")).fix(phrase!("compare-it")))
            }
            _ => Ok(node),
        }
    }

    /// A formula of any value. A bare name is a constant unless it is declared, or stands where one makes no sense.
    pub(crate) fn node(&mut self, expr: &Expr, scope: &mut Scope, is_attribute: bool) -> Faulty<Node> {
        self.spend(expr.span)?;
        let constant = |this: &Self, val| Node::Const(Datum::of(val, &this.engine.names));
        let mut conditions = |this: &mut Self, parts: &[Expr]| {
            parts.iter().map(|part| this.condition(part, scope)).collect::<Faulty<Vec<_>>>()
        };
        Ok(match &expr.form {
            &Form::Const(val) => constant(self, val),
            &Form::Var(var) => {
                let loose = || {
                    expr.span.fault(phrase!("unbound-variable", name = self.engine.names.bare(var))).fix(
                        phrase!(
                            "bind-by-quantifier",
                            every = self.engine.names.word(Keyword::Every),
                            some = self.engine.names.word(Keyword::Some)
                        ),
                    )
                };
                let val = scope.iter().rev().find(|&&(own, _)| own == var).ok_or_else(loose)?.1;
                let named = self.follows_names.then(|| self.places.get(&(val, Vec::new()))).flatten();
                named.map_or_else(|| constant(self, val), |&place| Node::Variable(place))
            }
            &Form::Word(name)
                if self.is_declared(name)
                    || self.engine.program.is_declared(name)
                    || is_attribute && self.is_attribute(name, 0) =>
            {
                self.look_up(name, Vec::new(), &[], expr.span)?
            }
            &Form::Word(name) if self.constants.contains(&name) || self.engine.facts.mentions(name) => {
                self.constants.insert(name);
                constant(self, name)
            }
            &Form::Word(name) => return Err(self.unknown(name, expr.span)),
            Form::Atom(name, args) => {
                let args = args.iter().map(|arg| self.node(arg, scope, false)).collect::<Faulty<Vec<_>>>()?;
                self.look_up(*name, Vec::new(), &args, expr.span)?
            }
            Form::Binary(op, sides) => {
                let sides = [
                    self.node(&sides[0], scope, true)?,
                    self.node(&sides[1], scope, !matches!(op, Op::Equal | Op::Unequal))?,
                ];
                self.check_value(*op, &sides, expr)?;
                match sides {
                    [Node::Const(a), Node::Const(b)] if Datum::apply(*op, a, b).is_ok() => {
                        Node::Const(Datum::apply(*op, a, b).unwrap_or(a))
                    }
                    sides => Node::Op(*op, Box::new(sides), expr.span),
                }
            }
            Form::Aggregate(..) | Form::Text(_) => {
                return Err(expr.span.fault(phrase!("not-in-block")).fix(phrase!("conclude-outside")));
            }
            Form::Not(inner) => Node::Not(Box::new(self.condition(inner, scope)?)),
            Form::All(parts) => Node::All(conditions(self, parts)?),
            Form::Any(parts) => Node::Any(conditions(self, parts)?),
            Form::Over(quantifier, inner) => {
                let mut parts = Vec::new();
                for own in self.scopes(std::slice::from_ref(&inner.0), expr.span)? {
                    scope.push(own[0]);
                    parts.push(self.condition(&inner.1, scope)?);
                    scope.pop();
                }
                match quantifier {
                    Quantifier::Every => Node::All(parts),
                    Quantifier::Some => Node::Any(parts),
                    Quantifier::Count => Node::Count(parts),
                }
            }
        })
    }

    /// Fails where a variable is compared with a written name that it can never have.
    fn check_value(&self, op: Op, sides: &[Node; 2], expr: &Expr) -> Faulty<()> {
        let (
            Op::Equal | Op::Unequal,
            &[Node::Variable(variable), Node::Const(Datum::Name(value))],
            Form::Binary(_, written),
        ) = (op, sides, &expr.form)
        else {
            return Ok(());
        };
        let (Variable { text, values, .. }, names) = (&self.variables[variable], &self.engine.names);
        if values.contains(&value) || !matches!(written[1].form, Form::Word(own) if own == value) {
            return Ok(());
        }
        let own: Vec<String> = values.iter().take(12).map(|&own| names.text(own)).collect();
        Err(written[1]
            .span
            .fault(phrase!("impossible-value", name = text, value = names.text(value)))
            .fix(phrase!("its-values", values = own.join(", "))))
    }

    fn spend(&mut self, span: Span) -> Faulty<()> {
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            Err(span.fault(phrase!("too-many-terms", most = MOST_NODES)))
        } else {
            Ok(())
        }
    }

    /// An attribute's value. Its first arguments are `known`; where another is a variable, there is a case for each value.
    fn look_up(&mut self, name: Val, mut known: Vec<Val>, rest: &[Node], span: Span) -> Faulty<Node> {
        self.spend(span)?;
        let then = |this: &mut Self, value: Datum| {
            let mut known = known.clone();
            known.push(match value {
                Datum::Name(val) => val,
                Datum::Number(number) => this.engine.names.number(number),
                Datum::Missing => return Ok(Node::Const(value)),
            });
            this.look_up(name, known, &rest[1..], span)
        };
        match rest.first() {
            Some(&Node::Const(value)) => then(self, value),
            Some(&Node::Variable(variable)) => {
                let cases =
                    self.variables[variable].data.clone().into_iter().map(|value| match then(self, value) {
                        Err(_) if self.is_declared(name) && self.nodes <= MOST_NODES => {
                            Ok(Node::Const(Datum::Missing))
                        }
                        case => case,
                    });
                Ok(Node::By(variable, cases.collect::<Faulty<_>>()?))
            }
            Some(_) => Err(span.fault(phrase!("complex-argument"))),
            None if self.is_declared(name) => {
                self.places.get(&(name, known.clone())).map(|&place| Node::Variable(place)).ok_or_else(|| {
                    known.push(Val::YES);
                    span.fault(phrase!(
                        "no-variable",
                        name = self.engine.names.fact(name, &known, 1.0).to_string()
                    ))
                    .fix(phrase!("check-arguments"))
                })
            }
            None if self.is_attribute(name, known.len()) => {
                let relation = self.engine.program.relation(name, known.len() + 1, Flavour::Plain);
                known.push(Val::NONE);
                let facts = self.engine.facts.matching(relation, &known);
                let surest = facts.into_iter().max_by(|&a, &b| {
                    self.engine.facts.records[a as usize]
                        .cf
                        .total_cmp(&self.engine.facts.records[b as usize].cf)
                });
                Ok(Node::Const(surest.map_or(Datum::Missing, |fact| {
                    Datum::of(self.engine.facts.cells(fact)[known.len() - 1], &self.engine.names)
                })))
            }
            None => Err(self.unknown(name, span)),
        }
    }
}

/// Every way to take one value from each list.
fn product(lists: &[Vec<Val>], span: Span) -> Faulty<Vec<Vec<Val>>> {
    const MOST: usize = 200_000;
    if lists.iter().try_fold(1usize, |size, list| size.checked_mul(list.len())).is_none_or(|size| size > MOST)
    {
        return Err(span.fault(phrase!("too-many-argument-ways", most = MOST)));
    }
    Ok(lists.iter().fold(vec![Vec::new()], |all, list| {
        all.iter().flat_map(|start| list.iter().map(move |&last| [&start[..], &[last]].concat())).collect()
    }))
}
