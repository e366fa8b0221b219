//! Rules in the form that the engine runs.
//!
//! A large file is bound by the wait for memory, so short lists are kept in place, with no pointer to follow.

use smallvec::SmallVec;

use crate::error::Span;
use crate::language::{Aggregate, Op};
use crate::memory::{grow, prefetch};
use crate::slots::Slots;
use crate::value::Val;
use crate::{Map, Set};

/// What a relation is for. Only the plain ones are shown as facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Flavour {
    Plain,
    /// What is stated or concluded of a slot, `is` or `part of`, before inheritance.
    Own,
    /// The frames that give a slot a value or a formula.
    Defines,
    /// `is` among frames, closed over their parents.
    Under,
    /// `is`, for the frames that rules conclude.
    Kind,
    /// What the host's function gives for a slot.
    Host,
    /// An item of a score that counts.
    Item,
    /// A `never` that is broken.
    Never,
    /// For an attribute and a priority: that a rule of that priority or above gives it a value.
    Rank,
}

pub(crate) struct Relation {
    pub(crate) name: Val,
    /// The arguments and the value.
    pub(crate) width: usize,
    pub(crate) flavour: Flavour,
    /// The rules that conclude it.
    pub(crate) rules: SmallVec<[u32; 4]>,
    /// The sets of columns by whose constants its triggers are found.
    pub(super) trigger_masks: SmallVec<[u16; 8]>,
    /// Whether a new fact of it can do anything but add others.
    pub(super) upsets: bool,
    /// Whether the answer to some question can change it.
    pub(crate) is_asked: bool,
    pub(super) is_evidence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Const(Val),
    Var(u16),
}

impl Term {
    /// Its value under some bindings, which may be none.
    #[inline]
    pub(crate) fn under(self, vals: &[Val]) -> Val {
        match self {
            Self::Const(val) => val,
            Self::Var(var) => vals.get(usize::from(var)).copied().unwrap_or(Val::NONE),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub(crate) relation: u32,
    pub(crate) terms: SmallVec<[Term; 2]>,
}

impl Pattern {
    pub(crate) fn under(&self, vals: &[Val]) -> Vec<Val> {
        self.terms.iter().map(|term| term.under(vals)).collect()
    }

    /// The hash by which a fact finds the patterns that have its constants in these columns.
    #[inline]
    pub(super) fn key(&self, columns: u16) -> u64 {
        let terms = &self.terms[..];
        super::facts::key_by(self.relation, columns, terms.len(), |column| terms[column].under(&[]))
    }

    /// Binds variables so that the pattern is these cells, any unbound one of which fits all. Returns whether it can be.
    #[inline]
    pub(crate) fn unify(&self, cells: &[Val], vals: &mut [Val]) -> bool {
        self.terms.iter().zip(cells).all(|(&term, &cell)| match term {
            Term::Var(var) if vals[usize::from(var)] == Val::NONE => {
                vals[usize::from(var)] = cell;
                true
            }
            _ => term.under(vals) == cell || cell == Val::NONE,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Calc {
    Term(Term),
    Op(Op, Box<[Calc; 2]>),
    /// The pieces of a text.
    Text(Box<[Calc]>),
}

impl Calc {
    pub(crate) fn terms(&self) -> Vec<Term> {
        match self {
            Self::Term(term) => vec![*term],
            Self::Op(_, sides) => sides.iter().flat_map(Self::terms).collect(),
            Self::Text(pieces) => pieces.iter().flat_map(Self::terms).collect(),
        }
    }

    pub(super) fn all_vars(&self, test: &impl Fn(u16) -> bool) -> bool {
        match self {
            Self::Term(Term::Const(_)) => true,
            Self::Term(Term::Var(var)) => test(*var),
            Self::Op(_, sides) => sides.iter().all(|side| side.all_vars(test)),
            Self::Text(pieces) => pieces.iter().all(|piece| piece.all_vars(test)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    /// A fact fits. Its certainty counts, unless it is only there to show that a question has been answered.
    Match {
        pattern: Pattern,
        counts: bool,
    },
    /// `=` binds a variable that stands alone on one side.
    Compare(Op, Box<[Calc; 2]>),
    /// The literals cannot all hold. It waits for these variables; its others are its own.
    Not(Box<(Vec<Lit>, Vec<u16>)>),
    Gather(Box<Gather>),
}

/// A count, a sum, a least or a greatest value over the matches of a condition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gather {
    pub(super) aggregate: Aggregate,
    /// Its number among the program's aggregates.
    pub(super) number: u32,
    pub(super) ways: Vec<Vec<Lit>>,
    pub(super) value: Term,
    /// The variables that it shares with its rule, and waits for.
    pub(super) waits: Vec<u16>,
    /// The named variables of its own. Matches that agree on them are one.
    pub(super) own: Vec<u16>,
    pub(super) result: u16,
}

/// One condition of a rule, and the text that it came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lit {
    pub(crate) test: Test,
    pub(crate) span: Span,
}

impl Lit {
    pub(super) fn of(pattern: Pattern, span: Span) -> Self {
        Self { test: Test::Match { pattern, counts: true }, span }
    }

    /// The pattern that must fit, if it is of that kind.
    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        if let Test::Match { pattern, .. } = &self.test { Some(pattern) } else { None }
    }

    /// The patterns that it reads, each with whether it is denied or gathered, and so must be complete.
    pub(crate) fn reads(&self) -> impl Iterator<Item = (&Pattern, bool)> {
        self.pattern()
            .map(|own| (own, false))
            .into_iter()
            .chain(self.enclosed().into_iter().map(|own| (own, true)))
    }

    /// The patterns under a `not` or in an aggregate, at any depth.
    fn enclosed(&self) -> Vec<&Pattern> {
        let ways = match &self.test {
            Test::Not(inner) => std::slice::from_ref(&inner.0),
            Test::Gather(gather) => &gather.ways,
            _ => return Vec::new(),
        };
        ways.iter().flatten().flat_map(|lit| lit.pattern().into_iter().chain(lit.enclosed())).collect()
    }
}

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The file states it.
    Stated,
    /// It only carries a fact from one relation to another.
    Copy,
    /// A slot or a part comes from a frame further up.
    Inherit,
    /// `is` and `part of` are transitive.
    Chain,
    /// It notes the priority of a stated rule whose conditions hold.
    Rank,
    /// It stands for the adding up of scores, which is done outside the rules.
    Sum,
}

pub(crate) struct Rule {
    pub(crate) head: Pattern,
    pub(crate) body: SmallVec<[Lit; 2]>,
    /// Each variable's name. Those that the file does not name have none.
    pub(crate) vars: Box<[Val]>,
    pub(crate) cf: f64,
    pub(crate) span: Span,
    pub(crate) origin: Origin,
}

/// A rule's condition that a new fact may fit: the rule, and the condition's place in it.
pub(super) type Trigger = (u32, u16);

/// How many rules ahead a pass over them starts its fetches.
pub(super) const AHEAD: usize = 8;

#[derive(Default)]
pub(crate) struct Program {
    pub(crate) relations: Vec<Relation>,
    /// At each name's place, its first relation with that one's width and flavour. Most names have no other.
    pub(super) firsts: Vec<Option<(u32, u8, Flavour)>>,
    pub(super) others: Map<(Val, usize, Flavour), u32>,
    pub(crate) rules: Vec<Rule>,
    /// How many of the rules are in their relations' lists.
    pub(super) listed: usize,
    /// The rules, level by level. What a rule denies or adds up is complete by its level.
    pub(super) levels: Vec<Vec<u32>>,
    pub(super) level_of: Vec<u32>,
    /// By the hash of a relation, some columns and the constants in them.
    pub(super) triggers: Slots<SmallVec<[Trigger; 2]>>,
    /// The names that `ask` declares, each with its place among the questions.
    pub(crate) asks: Map<Val, usize>,
    /// The names and widths that `input` declares, each with its place among the inputs.
    pub(crate) inputs: Map<(Val, usize), usize>,
    /// How many aggregates have been made, and how many of them are in the rules.
    pub(super) gathers: u32,
    pub(super) stated_gathers: u32,
    /// The attributes of one argument that are inherited.
    pub(crate) slots: Set<Val>,
    /// The frames that rules may conclude something to be.
    pub(super) kinds: Set<Val>,
    /// Each score's name, and the most that it can be.
    pub(crate) scores: Vec<(Val, f64)>,
    pub(crate) threshold: f64,
    pub(super) has_evidence: bool,
    /// How many of the relations the file itself uses. Queries and the host add more.
    pub(crate) stated: u32,
}

impl Program {
    pub(crate) fn relation(&mut self, name: Val, width: usize, flavour: Flavour) -> u32 {
        if let Some(relation) = self.find(name, width, flavour) {
            return relation;
        }
        let (relation, place) = (self.relations.len() as u32, name.0 as usize);
        if self.firsts.len() <= place {
            let more = place + 1 - self.firsts.len();
            grow(&mut self.firsts, more);
            self.firsts.resize(place + 1, None);
        }
        match &mut self.firsts[place] {
            first @ None => *first = Some((relation, width as u8, flavour)),
            Some(_) => drop(self.others.insert((name, width, flavour), relation)),
        }
        let (rules, trigger_masks) = Default::default();
        grow(&mut self.relations, 1);
        self.relations.push(Relation {
            name,
            width,
            flavour,
            rules,
            trigger_masks,
            upsets: false,
            is_asked: false,
            is_evidence: false,
        });
        relation
    }

    #[inline]
    pub(crate) fn find(&self, name: Val, width: usize, flavour: Flavour) -> Option<u32> {
        let (first, own_width, own_flavour) = (*self.firsts.get(name.0 as usize)?)?;
        if (usize::from(own_width), own_flavour) == (width, flavour) {
            return Some(first);
        }
        self.others.get(&(name, width, flavour)).copied()
    }

    pub(crate) fn of(&self, relation: u32) -> &Relation {
        &self.relations[relation as usize]
    }

    pub(crate) fn pattern(&mut self, name: Val, flavour: Flavour, terms: &[Term]) -> Pattern {
        Pattern { relation: self.relation(name, terms.len(), flavour), terms: terms.into() }
    }

    /// Where a stated or concluded fact goes.
    pub(crate) fn home(&self, name: Val, width: usize) -> Flavour {
        let is_link = width == 3 && [Val::IS, Val::PART].contains(&name);
        if is_link || width == 2 && self.slots.contains(&name) { Flavour::Own } else { Flavour::Plain }
    }

    /// Adds a rule. Its relation hears of it from [`list_rules`](Self::list_rules).
    pub(super) fn add(&mut self, rule: Rule) {
        self.rules.push(rule);
    }

    /// Puts the new rules in their relations' lists. Done for many at once, the fetches from memory overlap.
    pub(super) fn list_rules(&mut self) {
        for number in std::mem::replace(&mut self.listed, self.rules.len())..self.rules.len() {
            if let Some(later) = self.rules.get(number + AHEAD) {
                prefetch(&self.relations, later.head.relation as usize);
            }
            self.relations[self.rules[number].head.relation as usize].rules.push(number as u32);
        }
    }

    /// Whether a bare name, as a value, stands for its attribute.
    pub(crate) fn is_declared(&self, name: Val) -> bool {
        self.asks.contains_key(&name) || self.inputs.contains_key(&(name, 1))
    }

    /// The question that a relation is the answer to.
    pub(crate) fn ask_of(&self, relation: u32) -> Option<usize> {
        let relation = self.of(relation);
        (relation.width == 1 && relation.flavour == Flavour::Plain)
            .then(|| self.asks.get(&relation.name).copied())?
    }
}
