//! Aggregates: `count`, `sum`, `min` and `max` over the matches of a condition.

use std::collections::BTreeMap;

use super::facts::Support;
use super::forward::{MOST_WAYS, Trouble};
use super::join::Join;
use super::program::{Gather, Lit};
use crate::Map;
use crate::error::Span;
use crate::language::{Aggregate, Miscalculation, Op};
use crate::value::Val;

/// For each aggregate of the rules and the values that it waits for: its result, and the facts that it rests on.
/// What it reads is complete before it runs, so a result holds until all is drawn afresh.
pub(super) type Gathered = Map<(u32, Vec<Val>), (Option<Val>, Vec<u32>)>;

impl Gather {
    pub(super) fn key(&self, vals: &[Val]) -> (u32, Vec<Val>) {
        (self.number, self.waits.iter().map(|&var| vals[usize::from(var)]).collect())
    }
}

impl Join<'_> {
    /// The result under the current values. The least or the greatest of nothing has none.
    pub(super) fn gather(&mut self, gather: &Gather, span: Span) -> Result<Option<Val>, Trouble> {
        let key = gather.key(&self.scratch.vals);
        if let Some(&(result, _)) = self.scratch.gathered.get(&key) {
            return Ok(result);
        }
        let (mut matches, mut facts) = (BTreeMap::new(), Vec::new());
        for way in &gather.ways {
            self.run(way, None, Support::SURE, &mut |known, vals, _| {
                let value = gather.value.under(vals);
                let mut identity = vec![value];
                if gather.aggregate == Aggregate::Sum {
                    identity.extend(gather.own.iter().map(|&var| vals[usize::from(var)]));
                }
                if matches.insert(identity, value).is_none() {
                    let met = way.iter().filter_map(Lit::pattern);
                    facts
                        .extend(met.filter_map(|pattern| known.find(pattern.relation, &pattern.under(vals))));
                }
                if matches.len() > MOST_WAYS { Err(Trouble::TooManyWays) } else { Ok(true) }
            })?;
        }
        let result = match gather.aggregate {
            Aggregate::Count => Some(matches.len() as f64),
            aggregate => {
                let numbers =
                    matches.into_values().map(|val| self.names.as_number(val)).collect::<Option<_>>();
                let result = numbers.ok_or(Miscalculation::OnName).and_then(|own| reduce(aggregate, own));
                result.map_err(|cause| Trouble::Arithmetic(span, cause))?
            }
        };
        let result = result.map(|number| self.names.number(number));
        if gather.number < self.program.stated_gathers {
            // What is kept counts as work, which bounds the memory that it takes.
            self.scratch.work += 20;
            self.scratch.gathered.insert(key, (result, facts));
        }
        Ok(result)
    }
}

fn reduce(aggregate: Aggregate, mut numbers: Vec<f64>) -> Result<Option<f64>, Miscalculation> {
    // In order of size, so that the rounding of a sum does not depend on the order of the file.
    numbers.sort_by(f64::total_cmp);
    match aggregate {
        Aggregate::Min => Ok(numbers.first().copied()),
        Aggregate::Max => Ok(numbers.last().copied()),
        _ => numbers.into_iter().try_fold(0.0, |sum, number| Op::Add.work_out(Some((sum, number)))).map(Some),
    }
}
