//! Logic puzzles, on a SAT solver.

mod deduce;
mod sat;
mod sorites;

use batsat::Lit;
use igrok::phrase;

use crate::error::{Faulty, Span, suggestion};
use crate::finite::{Ground, Node, OPEN, Tells, Variable};
use crate::language::{Block, Expr};
use crate::value::Names;
use crate::{Error, Expectation, Knowledge, Value};
use sat::Sat;

/// What a puzzle's clues settle.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Each clue's label and text. One with no label has its number.
    pub clues: Vec<(String, String)>,
    /// The variables that have the same value in every solution.
    pub forced: Vec<Forced>,
    /// The others, each with the values that it can have.
    pub open: Vec<(String, Vec<Value>)>,
    /// Each `prove` line, and whether it follows from the clues.
    pub proved: Vec<(String, bool)>,
    /// Whether the clues can all hold. If not, nothing is forced or open.
    pub is_possible: bool,
    /// The labels of some clues that cannot all hold, of which none can be spared. It is empty if the
    /// declarations alone are impossible.
    pub conflict: Vec<String>,
    /// A way to reach the forced values in small steps. It may stop short in a large puzzle.
    pub steps: Vec<Step>,
    /// In a sorites with no `prove` line, what follows about the terms that stand on one side only.
    pub conclusions: Vec<String>,
    /// The variables of each `choose` line, and the values that they choose from.
    pub tables: Vec<(Vec<String>, Vec<Value>)>,
    /// The sentences of the `tell` lines that the forced values settle.
    pub told: Vec<String>,
}

/// A variable whose value the clues settle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forced {
    /// The variable, as in `job(smith)`.
    pub name: String,
    /// Its value.
    pub value: Value,
    /// The labels of some clues that are enough to show it, of which none can be spared.
    pub clues: Vec<String>,
}

/// One step of a deduction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The labels of the clues that it uses. With none, it is by elimination.
    pub clues: Vec<String>,
    /// The findings of earlier steps that it uses.
    pub known: Vec<String>,
    /// What it finds, as in `job(smith) != stoker`.
    pub found: Vec<String>,
    /// The same in parts: a variable, a value, and whether it has that value.
    pub marks: Vec<(String, Value, bool)>,
}

struct Puzzle<'a> {
    sat: Sat,
    variables: Vec<Variable>,
    names: &'a Names,
    labels: Vec<String>,
    /// For each clue, its formula and the literal that switches it on.
    formulas: Vec<Node>,
    switches: Vec<Lit>,
    tells: Tells,
}

impl Knowledge {
    /// The names of the file's puzzles and plans, each with whether it is a plan.
    pub fn problems(&self) -> Vec<(String, bool)> {
        self.file.blocks.iter().map(|block| (self.engine.names.bare(block.name), block.is_plan)).collect()
    }

    /// Whether a puzzle or a plan declares the attribute of a fact such as `job(smith) = driver`.
    pub fn declares(&mut self, problem: &str, fact: &str) -> bool {
        let name = self.read(fact, |parser| parser.stored(), |_, fact| Ok(fact.name));
        let problem = self.engine.names.val(&problem.into());
        let mut unknowns =
            self.file.blocks.iter().filter(|block| block.name == problem).flat_map(|block| &block.unknowns);
        name.is_ok_and(|name| unknowns.any(|unknown| unknown.name == name))
    }

    pub(crate) fn block(&mut self, name: &str, is_plan: bool) -> Result<Block, Error> {
        let own = self.engine.names.val(&name.into());
        let found =
            self.file.blocks.iter().find(|block| block.name == own && block.is_plan == is_plan).cloned();
        found.ok_or_else(|| {
            let near = suggestion(name, self.problems().into_iter().map(|(name, _)| name));
            let message = if is_plan { phrase!("no-plan", name) } else { phrase!("no-puzzle", name) };
            self.source.error(Span::default().fault(message).maybe_fix(near))
        })
    }

    /// Reads conditions from outside the file, and checks them against a block.
    pub(crate) fn extras(&mut self, block: &Block, texts: &[&str]) -> Result<Vec<Expr>, Error> {
        self.conclude_for_block(block, &[])?;
        Ground::new(&mut self.engine, block).map(drop).map_err(|fault| self.source.error(fault))?;
        let check = |this: &mut Self, expr: Expr| {
            Ground::new(&mut this.engine, block)?.condition(&expr, &mut Vec::new()).map(|_| expr)
        };
        let read = texts.iter().map(|text| self.read(text, |parser| parser.expression(), check));
        let extras = read.collect::<Result<Vec<_>, _>>()?;
        if !extras.is_empty() {
            self.conclude_for_block(block, &extras)?;
        }
        Ok(extras)
    }

    /// Solves the named puzzle, with some more clues, which are their own labels.
    pub fn solve_puzzle(&mut self, name: &str, more_clues: &[&str]) -> Result<Solution, Error> {
        let mut block = self.block(name, false)?;
        let mut clues: Vec<_> =
            block.clues.iter().map(|(label, clue)| (label.clone(), self.source.quote(clue.span))).collect();
        let aims: Vec<String> = block.aims.iter().map(|aim| self.source.quote(aim.span)).collect();
        for (clue, &text) in self.extras(&block, more_clues)?.into_iter().zip(more_clues) {
            block.clues.push((text.to_owned(), clue));
            clues.push((text.to_owned(), text.to_owned()));
        }
        let solved = Puzzle::new(&mut self.engine, &block, &block.aims).and_then(|(mut puzzle, claims)| {
            let mut solution =
                Solution { clues, tables: puzzle.tables(&block), ..puzzle.solve(aims.is_empty())? };
            let proved = claims.into_iter().map(|claim| Ok(solution.is_possible && puzzle.proves(claim)?));
            solution.proved = aims.into_iter().zip(proved.collect::<Faulty<Vec<_>>>()?).collect();
            solution.steps = puzzle.deduce();
            Ok(solution)
        });
        solved.map_err(|fault| self.source.error(fault))
    }

    pub(crate) fn check_puzzle(&mut self, block: &Block) -> Result<Vec<Expectation>, Error> {
        self.conclude()?;
        let failures = Puzzle::new(&mut self.engine, block, &[&block.expects[..], &block.aims].concat())
            .and_then(|(mut puzzle, claims)| {
                let is_possible = puzzle.sat.allows(&puzzle.switches)?;
                let failure = |claim: Lit| {
                    Ok(match () {
                        _ if !is_possible => Some(phrase!("clues-contradict")),
                        _ if puzzle.proves(claim)? => None,
                        _ if puzzle.proves(!claim)? => Some(phrase!("clues-rule-out")),
                        _ => Some(phrase!("clues-leave-open")),
                    })
                };
                claims.into_iter().take(block.expects.len()).map(failure).collect::<Faulty<Vec<_>>>()
            });
        let failures = failures.map_err(|fault| self.source.error(fault))?;
        Ok(block
            .expects
            .iter()
            .zip(failures)
            .map(|(expect, failure)| self.expectation(expect.span, failure))
            .collect())
    }
}

impl<'a> Puzzle<'a> {
    /// The puzzle, and a literal for each of the claims.
    fn new(
        engine: &'a mut crate::infer::Engine,
        block: &'a Block,
        claims: &[Expr],
    ) -> Faulty<(Self, Vec<Lit>)> {
        let mut ground = Ground::new(engine, block)?;
        let all = block.clues.iter().map(|(_, clue)| clue).chain(claims);
        let mut formulas =
            all.map(|expr| ground.condition(expr, &mut Vec::new())).collect::<Faulty<Vec<_>>>()?;
        let tells = Tells::new(&mut ground, block)?;
        let Ground { engine, variables, .. } = ground;
        let mut sat = Sat::new(&variables, block.span)?;
        for line in block
            .unknowns
            .iter()
            .filter_map(|unknown| unknown.all_different)
            .collect::<std::collections::BTreeSet<_>>()
        {
            let rows: Vec<Vec<Lit>> = variables
                .iter()
                .zip(&sat.values)
                .filter(|(variable, _)| block.unknowns[variable.unknown].all_different == Some(line))
                .map(|(_, lits)| lits.clone())
                .collect();
            // Counting is what a SAT solver is worst at, so what follows from the two sizes is said outright.
            for column in
                (0..rows[0].len()).map(|value| rows.iter().map(|row| row[value]).collect::<Vec<_>>())
            {
                sat.at_most_one(&column)?;
                match rows.len().cmp(&rows[0].len()) {
                    std::cmp::Ordering::Less => {}
                    std::cmp::Ordering::Equal => sat.clause(column)?,
                    std::cmp::Ordering::Greater => sat.clause(Vec::new())?,
                }
            }
        }
        let mut lits =
            formulas.iter().map(|formula| sat.holds(formula, &variables)).collect::<Faulty<Vec<_>>>()?;
        let claims = lits.split_off(block.clues.len());
        formulas.truncate(lits.len());
        let switches = lits.into_iter().map(|lit| sat.switch(lit)).collect::<Faulty<_>>()?;
        let labels = block.clues.iter().map(|(label, _)| label.clone()).collect();
        Ok((Self { sat, variables, names: &engine.names, labels, formulas, switches, tells }, claims))
    }

    fn tables(&self, block: &Block) -> Vec<(Vec<String>, Vec<Value>)> {
        let line = |variable: &Variable| block.unknowns[variable.unknown].values.span;
        let table = |rows: &[Variable]| {
            let values = rows[0].values.iter().map(|&value| self.names.value(value).clone());
            (rows.iter().map(|row| row.text.clone()).collect(), values.collect())
        };
        self.variables.chunk_by(|a, b| line(a) == line(b)).map(table).collect()
    }

    fn proves(&mut self, claim: Lit) -> Faulty<bool> {
        self.sat.allows(&[&self.switches[..], &[!claim]].concat()).map(|allows| !allows)
    }

    fn labelled(&self, clues: Vec<usize>) -> Vec<String> {
        clues.into_iter().map(|clue| self.labels[clue].clone()).collect()
    }

    fn solve(&mut self, seeks_conclusion: bool) -> Faulty<Solution> {
        let mut solution = Solution { is_possible: self.sat.allows(&self.switches)?, ..Solution::default() };
        if !solution.is_possible {
            let conflict = self.sat.core(&[], &self.switches)?;
            return Ok(Solution { conflict: self.labelled(conflict), ..solution });
        }
        let excluded =
            self.sat.forced(&self.switches, self.sat.values.iter().flatten().map(|&lit| !lit).collect())?;
        let excluded: crate::Set<Lit> = excluded.into_iter().collect();
        let mut state = vec![OPEN; self.variables.len()];
        for (place, lits) in self.sat.values.clone().into_iter().enumerate() {
            let (name, values) = (self.variables[place].text.clone(), &self.variables[place].values);
            let left: Vec<(Lit, Value)> = lits
                .into_iter()
                .zip(values)
                .filter(|(lit, _)| !excluded.contains(&!*lit))
                .map(|(lit, &value)| (lit, self.names.value(value).clone()))
                .collect();
            if let [(lit, value)] = &left[..] {
                state[place] =
                    self.sat.values[place].iter().position(|own| own == lit).map_or(OPEN, |own| own as u16);
                let clues = self.sat.core(&[!*lit], &self.switches)?;
                solution.forced.push(Forced { name, value: value.clone(), clues: self.labelled(clues) });
            } else {
                solution.open.push((name, left.into_iter().map(|(_, value)| value).collect()));
            }
        }
        solution.told = self.tells.told(&self.variables, &state, self.names)?;
        if seeks_conclusion {
            solution.conclusions = self.conclusions()?;
        }
        Ok(solution)
    }
}
