//! A puzzle as clauses, and the questions that are put to the SAT solver.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, lbool};
use igrok::{ToPhrase, phrase};

use crate::error::{Faulty, Span};
use crate::finite::{Datum, Node, Variable};
use crate::language::Op;

/// The most clauses, and the most steps that the solver may take over all its questions.
const MOST_CLAUSES: usize = 3_000_000;
pub(super) const MOST_STEPS: u64 = 60_000_000;

/// Counts the solver's steps. One that runs into a conflict costs many.
#[derive(Default)]
struct Budget(Cell<u64>);

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], _: batsat::ClauseKind) {
        self.0.set(self.0.get() + 1_000);
    }

    fn stop(&self) -> bool {
        self.0.replace(self.0.get() + 1) > MOST_STEPS
    }
}

pub(super) struct Sat {
    solver: Solver<Budget>,
    truth: Lit,
    /// For each variable, a literal for each of its values.
    pub(super) values: Vec<Vec<Lit>>,
    clauses: usize,
    /// The puzzle's place, for errors.
    span: Span,
}

/// The values that a formula can have, each with the literal that says it does.
type Cases = Vec<(Datum, Lit)>;

impl Sat {
    pub(super) fn new(variables: &[Variable], span: Span) -> Faulty<Self> {
        let mut solver = Solver::default();
        let truth = Lit::new(solver.new_var_default(), true);
        let mut sat = Self { solver, truth, values: Vec::new(), clauses: 0, span };
        sat.clause(vec![truth])?;
        for variable in variables {
            let lits: Vec<Lit> = variable.values.iter().map(|_| sat.fresh()).collect();
            sat.clause(lits.clone())?;
            sat.at_most_one(&lits)?;
            sat.values.push(lits);
        }
        Ok(sat)
    }

    pub(super) fn steps(&self) -> u64 {
        self.solver.cb().0.get()
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    pub(super) fn clause(&mut self, mut lits: Vec<Lit>) -> Faulty<()> {
        self.clauses += 1;
        self.solver.add_clause_reuse(&mut lits);
        if self.clauses > MOST_CLAUSES {
            Err(self.span.fault(phrase!("too-many-clauses", most = MOST_CLAUSES)).fix(phrase!("split-sum")))
        } else {
            Ok(())
        }
    }

    pub(super) fn at_most_one(&mut self, lits: &[Lit]) -> Faulty<()> {
        let mut any = !self.truth;
        lits.iter().try_for_each(|&lit| {
            self.clause(vec![!any, !lit])?;
            self.any(vec![any, lit]).map(|either| any = either)
        })
    }

    /// A literal that holds exactly when one of these does.
    fn any(&mut self, mut lits: Vec<Lit>) -> Faulty<Lit> {
        lits.retain(|&lit| lit != !self.truth);
        match lits[..] {
            _ if lits.contains(&self.truth) => Ok(self.truth),
            [] => Ok(!self.truth),
            [only] => Ok(only),
            _ => {
                let either = self.fresh();
                lits.iter().try_for_each(|&lit| self.clause(vec![!lit, either]))?;
                lits.push(!either);
                self.clause(lits).map(|()| either)
            }
        }
    }

    fn all(&mut self, lits: Vec<Lit>) -> Faulty<Lit> {
        self.any(lits.into_iter().map(|lit| !lit).collect()).map(|any| !any)
    }

    /// A literal that holds exactly when a formula does.
    pub(super) fn holds(&mut self, node: &Node, variables: &[Variable]) -> Faulty<Lit> {
        let mut each =
            |parts: &[Node]| parts.iter().map(|part| self.holds(part, variables)).collect::<Faulty<Vec<_>>>();
        match node {
            Node::Not(inner) => self.holds(inner, variables).map(|lit| !lit),
            Node::All(parts) => each(parts).and_then(|lits| self.all(lits)),
            Node::Any(parts) => each(parts).and_then(|lits| self.any(lits)),
            _ => Ok(self
                .cases(node, variables)?
                .into_iter()
                .find(|&(value, _)| value == Datum::YES)
                .map_or(!self.truth, |(_, lit)| lit)),
        }
    }

    fn truth_of(lit: Lit, [yes, no]: [Datum; 2]) -> Cases {
        vec![(yes, lit), (no, !lit)]
    }

    fn cases(&mut self, node: &Node, variables: &[Variable]) -> Faulty<Cases> {
        match node {
            &Node::Const(value) => Ok(vec![(value, self.truth)]),
            &Node::Variable(variable) => Ok(variables[variable]
                .data
                .iter()
                .copied()
                .zip(self.values[variable].iter().copied())
                .collect()),
            Node::Op(op, sides, span) => {
                let sides = [self.cases(&sides[0], variables)?, self.cases(&sides[1], variables)?];
                self.combine(*op, &sides, *span)
            }
            Node::Count(parts) => {
                parts.iter().try_fold(vec![(Datum::Number(0.0), self.truth)], |sum, part| {
                    let one = Self::truth_of(self.holds(part, variables)?, [1.0, 0.0].map(Datum::Number));
                    self.combine(Op::Add, &[sum, one], self.span)
                })
            }
            Node::By(variable, cases) => {
                let mut all = Vec::new();
                for (case, chosen) in cases.iter().zip(self.values[*variable].clone()) {
                    all.extend(
                        self.cases(case, variables)?.into_iter().map(|(value, lit)| (value, [chosen, lit])),
                    );
                }
                self.gather(all)
            }
            _ => Ok(Self::truth_of(self.holds(node, variables)?, [Datum::YES, Datum::NO])),
        }
    }

    fn combine(&mut self, op: Op, [left, right]: &[Cases; 2], span: Span) -> Faulty<Cases> {
        if left.len() * right.len() > MOST_CLAUSES {
            return Err(span.fault(phrase!("too-many-value-ways", most = MOST_CLAUSES)));
        }
        let mut all = Vec::new();
        for (&(a, first), &(b, second)) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            // A divisor that may be zero leaves that one case without a value.
            let value = Datum::apply(op, a, b).or_else(|cause| {
                if op == Op::Divide && right.len() > 1 {
                    Ok(Datum::Missing)
                } else {
                    Err(span.fault(cause.to_phrase()))
                }
            })?;
            all.extend(
                (!op.compares() || (value == Datum::YES) != (op == Op::Unequal))
                    .then_some((value, [first, second])),
            );
        }
        let cases = self.gather(all)?;
        if !op.compares() {
            return Ok(cases);
        }
        // Of a comparison's two outcomes, only the one with fewer cases was kept.
        let kept = cases.first().map_or(!self.truth, |&(_, lit)| lit);
        Ok(Self::truth_of(if op == Op::Unequal { !kept } else { kept }, [Datum::YES, Datum::NO]))
    }

    /// One literal for each value, from the pairs of literals that give it.
    fn gather(&mut self, all: Vec<(Datum, [Lit; 2])>) -> Faulty<Cases> {
        let mut by_value = std::collections::BTreeMap::<(u8, u64), (Datum, Vec<Lit>)>::new();
        for (value, pair) in all {
            let key = match value {
                Datum::Name(val) => (0, val.0.into()),
                Datum::Number(number) => (1, (number + 0.0).to_bits()),
                Datum::Missing => (2, 0),
            };
            let both = self.all(pair.to_vec())?;
            by_value.entry(key).or_insert((value, Vec::new())).1.push(both);
        }
        by_value.into_values().map(|(value, lits)| Ok((value, self.any(lits)?))).collect()
    }

    /// Whether all these can hold at once.
    pub(super) fn allows(&mut self, assumed: &[Lit]) -> Faulty<bool> {
        let steps = &self.solver.cb().0;
        steps.set(steps.get() + u64::from(self.solver.num_vars()) / 4);
        match self.solver.solve_limited(assumed) {
            answer if answer == lbool::UNDEF || self.steps() > MOST_STEPS => {
                Err(self.span.fault(phrase!("puzzle-too-hard", most = MOST_STEPS)))
            }
            answer => Ok(answer == lbool::TRUE),
        }
    }

    /// Those of the candidates that hold whenever the assumptions do, which must be possible.
    pub(super) fn forced(&mut self, assumed: &[Lit], mut candidates: Vec<Lit>) -> Faulty<Vec<Lit>> {
        let (mut forced, mut has_model) = (Vec::new(), self.allows(assumed)?);
        loop {
            // A solution in which a candidate fails rules it out at no cost.
            candidates.retain(|&lit| !has_model || self.solver.value_lit(lit) != lbool::FALSE);
            let Some(lit) = candidates.pop() else { break };
            has_model = self.allows(&[assumed, &[!lit]].concat())?;
            forced.extend((!has_model).then_some(lit));
        }
        forced.reverse();
        Ok(forced)
    }

    /// The places of a set of `optional` that cannot hold with `fixed`, and of which none can be spared. The
    /// last ones are spared first.
    pub(super) fn core(&mut self, fixed: &[Lit], optional: &[Lit]) -> Faulty<Vec<usize>> {
        let mut kept: Vec<usize> = (0..optional.len()).collect();
        for place in (0..optional.len()).rev() {
            let Some(index) = kept.iter().position(|&own| own == place) else { continue };
            kept.remove(index);
            if self.allows(
                &fixed.iter().copied().chain(kept.iter().map(|&own| optional[own])).collect::<Vec<_>>(),
            )? {
                kept.insert(index, place);
            } else {
                kept.retain(|&own| self.solver.unsat_core_contains_var(optional[own].var()));
            }
        }
        Ok(kept)
    }

    /// A new literal under which another holds, so that it can be assumed and told apart from all others.
    pub(super) fn switch(&mut self, lit: Lit) -> Faulty<Lit> {
        let switch = self.fresh();
        self.clause(vec![!switch, lit]).map(|()| switch)
    }
}
