//! What a consultation is probably for.

use std::cmp::Reverse;

use super::Knowledge;
use crate::infer::{Flavour, Lit, Origin};
use crate::value::Val;
use crate::{Map, Set, Value};

/// Each goal is traced down to its questions, so only so many are offered.
const MOST: usize = 50;

impl Knowledge {
    /// The attributes that rules conclude, written as goals for [`next_question`](Self::next_question), the likeliest
    /// first. That is one which no other rule reads, and then the one with most questions behind it, and most rules.
    pub fn goals(&self) -> Vec<String> {
        let (program, names) = (&self.engine.program, &self.engine.names);
        let attribute = |relation: u32| (program.of(relation).name, program.of(relation).width);
        let (mut concluded, mut read, mut rules) = (Vec::new(), Set::default(), Map::<_, Set<_>>::default());
        for rule in program.rules.iter().filter(|rule| rule.origin == Origin::Stated) {
            let own = attribute(rule.head.relation);
            if matches!(program.of(rule.head.relation).flavour, Flavour::Plain | Flavour::Own)
                && own.0 != Val::PART
            {
                concluded.extend((!rules.contains_key(&own)).then_some(rule.head.relation));
                rules.entry(own).or_default().insert(rule.span);
                let sources =
                    rule.body.iter().flat_map(Lit::reads).map(|(pattern, _)| attribute(pattern.relation));
                read.extend(sources.filter(|&source| source != own));
            }
        }
        concluded
            .sort_by_key(|&relation| (!program.of(relation).is_asked, read.contains(&attribute(relation))));
        concluded.truncate(MOST);
        concluded.sort_by_cached_key(|&relation| {
            let (own, is_asked) = (attribute(relation), program.of(relation).is_asked);
            (!is_asked, read.contains(&own), Reverse((self.questions_behind(relation), rules[&own].len())))
        });
        let written = |relation: u32| {
            let (name, width) = attribute(relation);
            let (name, vars) =
                (Value::Name(names.bare(name)), ('a'..).take(width - 1).map(|var| format!("?{var}")));
            if width == 1 {
                name.to_string()
            } else {
                format!("{name}({})", vars.collect::<Vec<_>>().join(", "))
            }
        };
        concluded.into_iter().map(written).collect()
    }

    fn questions_behind(&self, relation: u32) -> usize {
        let program = &self.engine.program;
        let (mut waiting, mut seen) = (vec![relation], Set::from_iter([relation]));
        while let Some(relation) = waiting.pop() {
            let lits = program.of(relation).rules.iter().flat_map(|&rule| &program.rules[rule as usize].body);
            waiting.extend(
                lits.flat_map(Lit::reads).map(|(own, _)| own.relation).filter(|&own| seen.insert(own)),
            );
        }
        seen.into_iter().filter(|&own| program.ask_of(own).is_some()).count()
    }
}
