//! A plan's states and actions.

use igrok::{Phrase, ToPhrase, phrase};

use crate::Map;
use crate::error::{Faulty, Span};
use crate::finite::{Datum, Ground, Node, Tells, Variable};
use crate::infer::Engine;
use crate::language::{Block, Expr, Form, Keyword};
use crate::value::Val;

/// The most actions that may be tried on states, and the most bytes of states that may be kept.
const MOST_WORK: u64 = 60_000_000;
const MOST_BYTES: usize = 1 << 30;
const MOST_STATES: usize = 2_000_000;

/// For each variable, the place of its value.
pub(super) type State = Box<[u16]>;

pub(super) struct Action {
    pub(super) name: Val,
    pub(super) text: String,
    condition: Node,
    /// Each variable that is set, which may hang on the state, and its new value.
    effects: Vec<(Node, Node)>,
}

pub(super) struct World {
    pub(super) variables: Vec<Variable>,
    pub(super) tells: Tells,
    /// Each variable with each of its values, as text.
    texts: Vec<Vec<String>>,
    pub(super) start: State,
    pub(super) actions: Vec<Action>,
    /// Each declared macro with its arguments, and the places of its actions.
    pub(super) macros: Vec<(String, Vec<usize>)>,
    nevers: Node,
    /// The parts of the goal.
    pub(super) goals: Vec<Node>,
    pub(super) span: Span,
    work: u64,
}

impl World {
    pub(super) fn new(engine: &mut Engine, block: &Block, more_start: &[Expr]) -> Faulty<Self> {
        let mut ground = Ground::new(engine, block)?;
        let (mut actions, mut places, mut macros) = (Vec::new(), Map::default(), Vec::new());
        for (action, is_macro) in block
            .actions
            .iter()
            .map(|action| (action, false))
            .chain(block.macros.iter().map(|action| (action, true)))
        {
            for mut scope in ground.scopes(&action.parameters, action.span)? {
                let cells: Vec<Val> = scope.iter().map(|&(_, val)| val).chain([Val::YES]).collect();
                let text = ground.engine.names.fact(action.name, &cells, 1.0).attribute();
                if is_macro {
                    let steps = action.effects.iter().map(|step| step_of(&ground, step, &scope, &places));
                    macros.push((text, steps.collect::<Faulty<_>>()?));
                    continue;
                }
                let condition = action
                    .condition
                    .as_ref()
                    .map_or(Ok(Node::Const(Datum::YES)), |own| ground.condition(own, &mut scope))?;
                let effects = action
                    .effects
                    .iter()
                    .map(|effect| assignment(&mut ground, effect, &mut scope))
                    .collect::<Faulty<_>>()?;
                places.insert((action.name, cells), actions.len());
                actions.push(Action { name: action.name, text, condition, effects });
            }
        }
        let mut all = |exprs: &[Expr]| {
            exprs.iter().map(|expr| ground.condition(expr, &mut Vec::new())).collect::<Faulty<Vec<_>>>()
        };
        let (nevers, mut goals) = (Node::Any(all(&block.nevers)?), all(&block.aims)?);
        while goals.iter().any(|goal| matches!(goal, Node::All(_))) {
            goals = goals
                .into_iter()
                .flat_map(|goal| if let Node::All(parts) = goal { parts } else { vec![goal] })
                .collect();
        }
        if block.aims.is_empty() {
            return Err(block
                .span
                .fault(phrase!("no-goal"))
                .fix(phrase!("add-goal", word = ground.engine.names.word(Keyword::Goal))));
        }
        let start = start(&mut ground, block, more_start)?;
        let tells = Tells::new(&mut ground, block)?;
        let Ground { variables, engine, .. } = ground;
        let texts = variables
            .iter()
            .map(|own| {
                own.values
                    .iter()
                    .map(|&value| format!("{} = {}", own.text, engine.names.text(value)))
                    .collect()
            })
            .collect();
        Ok(Self { variables, tells, texts, start, actions, macros, nevers, goals, span: block.span, work: 0 })
    }

    fn value(&self, node: &Node, state: &[u16]) -> Faulty<Option<Datum>> {
        node.value(&self.variables, state).map_err(|(span, cause)| span.fault(cause.to_phrase()))
    }

    fn holds(&self, node: &Node, state: &[u16]) -> Faulty<bool> {
        Ok(self.value(node, state)? == Some(Datum::YES))
    }

    pub(super) fn is_allowed(&self, state: &[u16]) -> Faulty<bool> {
        self.holds(&self.nevers, state).map(|is_forbidden| !is_forbidden)
    }

    /// How many parts of the goal a state meets.
    pub(super) fn met(&self, state: &[u16]) -> Faulty<usize> {
        self.goals.iter().try_fold(0, |count, goal| Ok(count + usize::from(self.holds(goal, state)?)))
    }

    pub(super) fn changes(&self, state: &[u16]) -> Vec<String> {
        (0..state.len())
            .filter(|&variable| state[variable] != self.start[variable])
            .map(|variable| self.texts[variable][usize::from(state[variable])].clone())
            .collect()
    }

    fn spend(&mut self) -> Faulty<()> {
        self.work += 1;
        if self.work > MOST_WORK {
            Err(self.too_large(phrase!("too-many-tries", most = MOST_WORK)))
        } else {
            Ok(())
        }
    }

    /// Fails if so many states are too many to keep.
    pub(super) fn check_room(&self, states: usize) -> Faulty<()> {
        let most = MOST_STATES.min(MOST_BYTES / (4 * self.start.len()).max(1));
        if states > most { Err(self.too_large(phrase!("too-many-states", most))) } else { Ok(()) }
    }

    fn too_large(&self, message: Phrase) -> crate::error::Fault {
        self.span.fault(message).fix(phrase!("narrow-search"))
    }

    /// The state after an action, if it can be taken and leads to one that is allowed. Its assignments happen
    /// together. It cannot be taken if one would leave its variable's set, or if two disagree.
    pub(super) fn apply(&mut self, action: usize, state: &[u16]) -> Faulty<Option<State>> {
        self.spend()?;
        let action = &self.actions[action];
        if !self.holds(&action.condition, state)? {
            return Ok(None);
        }
        let (mut next, mut set): (State, Vec<usize>) = (state.into(), Vec::new());
        for (target, value) in &action.effects {
            let (Some(variable), value) = (resolve(target, state), self.value(value, state)?) else {
                return Ok(None);
            };
            let Some(place) = self.variables[variable].data.iter().position(|&own| Some(own) == value) else {
                return Ok(None);
            };
            if std::mem::replace(&mut next[variable], place as u16) != place as u16 && set.contains(&variable)
            {
                return Ok(None);
            }
            set.push(variable);
        }
        Ok((*next != *state && self.is_allowed(&next)?).then_some(next))
    }

    /// Each state that an action leads to, with the first such action.
    pub(super) fn after(&mut self, state: &[u16]) -> Faulty<Vec<(usize, State)>> {
        let (mut found, mut seen) = (Vec::new(), crate::Set::default());
        for action in 0..self.actions.len() {
            found.extend(
                self.apply(action, state)?
                    .filter(|next| seen.insert(next.clone()))
                    .map(|next| (action, next)),
            );
        }
        Ok(found)
    }

    /// Each allowed state from which an action leads here, with the first such action.
    pub(super) fn before(&mut self, state: &[u16]) -> Faulty<Vec<(usize, State)>> {
        let (mut found, mut seen) = (Vec::new(), crate::Set::default());
        for action in 0..self.actions.len() {
            let effects = &self.actions[action].effects;
            let leads_elsewhere = |effect: &(Node, Node)| matches!(*effect, (Node::Variable(own), Node::Const(value)) if self.variables[own].data[usize::from(state[own])] != value);
            if effects.iter().any(leads_elsewhere) {
                continue;
            }
            let mut set: Vec<usize> = effects.iter().flat_map(|(target, _)| targets(target)).collect();
            set.sort_unstable();
            set.dedup();
            // Counts through every choice of earlier values for the variables that the action sets.
            let mut earlier: State = state.into();
            set.iter().for_each(|&variable| earlier[variable] = 0);
            loop {
                if self.apply(action, &earlier)?.is_some_and(|next| *next == *state)
                    && self.is_allowed(&earlier)?
                    && seen.insert(earlier.clone())
                {
                    found.push((action, earlier.clone()));
                }
                let Some(turned) = set
                    .iter()
                    .position(|&own| usize::from(earlier[own]) + 1 < self.variables[own].data.len())
                else {
                    break;
                };
                earlier[set[turned]] += 1;
                set[..turned].iter().for_each(|&variable| earlier[variable] = 0);
            }
        }
        Ok(found)
    }

    /// Every allowed state that meets the goal. Values are chosen in turn, and a choice that already fails is dropped.
    pub(super) fn ends(&mut self) -> Faulty<Vec<State>> {
        let (mut ends, mut waiting) = (Vec::new(), vec![Vec::new()]);
        while let Some(part) = waiting.pop() {
            self.spend()?;
            let fails = self.goals.iter().try_fold(false, |fails, goal| {
                Ok(fails || self.value(goal, &part)?.is_some_and(|value| value != Datum::YES))
            })?;
            match self.variables.get(part.len()) {
                _ if fails || !self.is_allowed(&part)? => {}
                Some(variable) => waiting.extend(
                    (0..variable.data.len() as u16).rev().map(|place| [&part[..], &[place]].concat()),
                ),
                None => ends.push(part.into()),
            }
            self.check_room(ends.len() + waiting.len())?;
        }
        Ok(ends)
    }
}

fn resolve(target: &Node, state: &[u16]) -> Option<usize> {
    match target {
        Node::Variable(variable) => Some(*variable),
        Node::By(variable, cases) => resolve(&cases[usize::from(state[*variable])], state),
        _ => None,
    }
}

fn targets(target: &Node) -> Vec<usize> {
    match target {
        Node::Variable(variable) => vec![*variable],
        Node::By(_, cases) => cases.iter().flat_map(targets).collect(),
        _ => Vec::new(),
    }
}

fn assignment(ground: &mut Ground<'_>, effect: &Expr, scope: &mut Vec<(Val, Val)>) -> Faulty<(Node, Node)> {
    let (target, value) = match ground.node(effect, scope, true)? {
        Node::Op(crate::language::Op::Equal, sides, _) => (*sides).into(),
        Node::Not(target) => (*target, Node::Const(Datum::NO)),
        target => (target, Node::Const(Datum::YES)),
    };
    if targets(&target).is_empty() {
        return Err(effect
            .span
            .fault(phrase!("sets-no-state"))
            .fix(phrase!("write-assignment", word = ground.engine.names.word(Keyword::State))));
    }
    Ok((target, value))
}

/// The action that a macro's step names.
fn step_of(
    ground: &Ground<'_>,
    step: &Expr,
    scope: &[(Val, Val)],
    places: &Map<(Val, Vec<Val>), usize>,
) -> Faulty<usize> {
    let constant = |arg: &Expr| match arg.form {
        Form::Const(val) | Form::Word(val) => Some(val),
        Form::Var(var) => scope.iter().find(|&&(own, _)| own == var).map(|&(_, val)| val),
        _ => None,
    };
    let call = step.atom().and_then(|(name, args)| {
        Some((name, args.iter().map(constant).chain([Some(Val::YES)]).collect::<Option<Vec<_>>>()?))
    });
    let Some(call) = call else { return Err(step.span.fault(phrase!("not-an-action"))) };
    places.get(&call).copied().ok_or_else(|| {
        let action = ground.engine.names.fact(call.0, &call.1, 1.0).to_string();
        step.span.fault(phrase!("unknown-action", action))
    })
}

fn start(ground: &mut Ground<'_>, block: &Block, more: &[Expr]) -> Faulty<State> {
    let declared = |variable: &Variable| {
        let value = block.unknowns[variable.unknown]
            .start
            .or((variable.values == [Val::NO, Val::YES]).then_some(Val::NO));
        value.map(|value| Datum::of(value, &ground.engine.names))
    };
    let mut values: Vec<Option<Datum>> = ground.variables.iter().map(declared).collect();
    for (stated, is_in_file) in
        block.starts.iter().map(|own| (own, true)).chain(more.iter().map(|own| (own, false)))
    {
        for part in stated.parts() {
            let span = if is_in_file { part.span } else { block.span };
            let Ok((Node::Variable(variable), Node::Const(value))) =
                assignment(ground, part, &mut Vec::new()).map_err(drop)
            else {
                return Err(ground
                    .condition(part, &mut Vec::new())
                    .err()
                    .filter(|_| is_in_file)
                    .unwrap_or_else(|| span.fault(phrase!("bad-start"))));
            };
            values[variable] = Some(value);
        }
    }
    let place = |(variable, value): (&Variable, Option<Datum>)| {
        let place = variable.data.iter().position(|&own| Some(own) == value).map(|place| place as u16);
        let fault = || block.unknowns[variable.unknown].span.fault(phrase!("no-start", name = variable.text));
        place
            .ok_or_else(|| fault().fix(phrase!("add-start", word = ground.engine.names.word(Keyword::Start))))
    };
    ground.variables.iter().zip(values).map(place).collect()
}
