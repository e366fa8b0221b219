//! The facts that hold, with indexes that are built as they are needed.

use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::forward::Trouble;
use super::program::{Flavour, Program};
use crate::Map;
use crate::value::Val;

/// The most facts, hidden ones included.
pub(super) const MOST_FACTS: usize = 20_000_000;
/// The most arguments and variables' values that they may hold between them.
pub(super) const MOST_CELLS: usize = 10 * MOST_FACTS;
const END: u32 = u32::MAX;

/// How well a fact is supported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    pub(crate) cf: f64,
    /// Whether no answer to a question can take it away.
    pub(super) is_firm: bool,
}

impl Support {
    pub(crate) const SURE: Self = Self { cf: 1.0, is_firm: true };
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    /// The stored fact at this place, or the host.
    Given(u32),
    Rule(u32),
}

pub(crate) struct Record {
    pub(crate) cf: f64,
    /// The number in its [`Cause`]. With the kind kept apart, a record takes 32 bytes and not 40.
    source: u32,
    is_given: bool,
    pub(crate) relation: u32,
    /// Where its cells start, and the values of its rule's variables.
    start: u32,
    binding: u32,
    /// The relation's fact before it.
    previous: u32,
    width: u8,
    pub(super) is_firm: bool,
    is_spread: bool,
}

impl Record {
    pub(crate) fn cause(&self) -> Cause {
        if self.is_given { Cause::Given(self.source) } else { Cause::Rule(self.source) }
    }
}

#[derive(Clone)]
struct Shelf {
    last: u32,
    /// The sets of columns that have an index.
    masks: SmallVec<[u16; 8]>,
    /// Whether its facts have more than one value between them.
    varies: bool,
}

#[derive(Default)]
pub(crate) struct Facts {
    pub(crate) records: Vec<Record>,
    cells: Vec<Val>,
    shelves: Vec<Shelf>,
    /// Each fact, with half of its hash.
    table: HashTable<(u32, u32)>,
    /// For each key, the newest link of its chain. A link is a fact and the next link.
    chains: Map<u64, u32>,
    links: Vec<(u32, u32)>,
    /// The facts whose consequences are still to be drawn: the certain ones, then the rest by certainty. No
    /// conclusion is surer than its conditions, so in that order each is final when its turn comes.
    certain: std::collections::VecDeque<u32>,
    doubtful: BinaryHeap<(u64, u32)>,
    /// Pairs of certain values of one attribute.
    pub(super) clashes: Vec<[u32; 2]>,
}

/// A place in a list of facts that may fit.
#[derive(Clone, Copy)]
pub(super) enum Cursor {
    One(Option<u32>),
    Shelf(u32),
    Chain(u32),
}

/// A hash of the cells in some columns.
#[inline]
pub(super) fn key(relation: u32, mask: u16, cells: &[Val]) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    hasher.write_u64(u64::from(relation) << 16 | u64::from(mask));
    cells
        .iter()
        .enumerate()
        .filter(|(column, _)| mask >> column & 1 == 1)
        .for_each(|(_, cell)| hasher.write_u32(cell.0));
    hasher.finish()
}

fn widen(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Makes room for more items, and returns whether there is the memory. A large list grows by an eighth: doubling
/// could ask for twice what the limits allow.
#[inline]
fn grow<T>(list: &mut Vec<T>, more: usize) -> bool {
    const LARGE: usize = 1 << 22;
    let step = if list.len() < LARGE { list.len() } else { list.len() / 8 };
    list.capacity() - list.len() >= more || list.try_reserve_exact(more.max(step)).is_ok()
}

impl Facts {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.cells.clear();
        self.shelves.clear();
        self.table.clear();
        self.chains.clear();
        self.links.clear();
        self.clashes.clear();
        self.skip_waiting();
    }

    #[inline]
    pub(crate) fn cells(&self, fact: u32) -> &[Val] {
        let record = &self.records[fact as usize];
        &self.cells[record.start as usize..][..record.width.into()]
    }

    /// The values of the first `count` variables of the rule that gave a fact.
    pub(super) fn binding(&self, fact: u32, count: usize) -> &[Val] {
        &self.cells[self.records[fact as usize].binding as usize..][..count]
    }

    /// Whether any fact has this as an argument or as its value.
    pub(crate) fn mentions(&self, val: Val) -> bool {
        (0..self.records.len() as u32).any(|fact| self.cells(fact).contains(&val))
    }

    pub(crate) fn all_of(&self, relation: u32) -> impl Iterator<Item = u32> {
        let last = self.shelves.get(relation as usize).map_or(END, |shelf| shelf.last);
        let real = |fact: u32| (fact != END).then_some(fact);
        std::iter::successors(real(last), move |&fact| real(self.records[fact as usize].previous))
    }

    #[inline]
    pub(crate) fn find(&self, relation: u32, cells: &[Val]) -> Option<u32> {
        let half = key(relation, u16::MAX, cells) as u32;
        let is_it = |&(own, fact): &(u32, u32)| {
            own == half && self.records[fact as usize].relation == relation && self.cells(fact) == cells
        };
        self.table.find(widen(half), is_it).map(|&(_, fact)| fact)
    }

    /// Starts on the facts that may have these cells, any of which may be unbound. It can give others too.
    #[inline]
    pub(super) fn seek(&mut self, relation: u32, cells: &[Val]) -> Cursor {
        let mask: u16 =
            cells.iter().enumerate().map(|(column, &cell)| u16::from(cell != Val::NONE) << column).sum();
        let Some(shelf) = self.shelves.get(relation as usize).filter(|shelf| shelf.last != END) else {
            return Cursor::One(None);
        };
        // A value that all the facts share narrows nothing down.
        let mask_of_use = if shelf.varies { mask } else { mask & !(1 << (cells.len() - 1)) };
        if mask.count_ones() as usize == cells.len() {
            return Cursor::One(self.find(relation, cells));
        } else if mask_of_use == 0 {
            return Cursor::Shelf(shelf.last);
        } else if !shelf.masks.contains(&mask_of_use) {
            // With no memory for the index, all the facts are tried.
            let (last, mut facts) = (shelf.last, Vec::new());
            let count = self.all_of(relation).count();
            if !grow(&mut facts, count) || !self.has_room_for_links(count) {
                return Cursor::Shelf(last);
            }
            facts.extend(self.all_of(relation));
            self.shelves[relation as usize].masks.push(mask_of_use);
            facts.into_iter().rev().for_each(|fact| self.link(fact, mask_of_use));
        }
        Cursor::Chain(self.chains.get(&key(relation, mask_of_use, cells)).copied().unwrap_or(END))
    }

    #[inline]
    pub(super) fn next(&self, cursor: &mut Cursor) -> Option<u32> {
        match cursor {
            Cursor::One(fact) => fact.take(),
            Cursor::Shelf(fact) => {
                self.records.get(*fact as usize).map(|record| std::mem::replace(fact, record.previous))
            }
            Cursor::Chain(link) => self.links.get(*link as usize).map(|&(fact, next)| {
                *link = next;
                fact
            }),
        }
    }

    /// The facts that have these cells, any of which may be unbound.
    pub(crate) fn matching(&mut self, relation: u32, cells: &[Val]) -> Vec<u32> {
        let mut cursor = self.seek(relation, cells);
        let fits = |&fact: &u32| {
            self.records[fact as usize].relation == relation
                && self.cells(fact).iter().zip(cells).all(|(own, &cell)| cell == Val::NONE || *own == cell)
        };
        std::iter::from_fn(|| self.next(&mut cursor)).filter(fits).collect()
    }

    fn link(&mut self, fact: u32, mask: u16) {
        let key = key(self.records[fact as usize].relation, mask, self.cells(fact));
        let next = self.chains.insert(key, self.links.len() as u32).unwrap_or(END);
        self.links.push((fact, next));
    }

    /// Adds a fact, or raises its certainty. Returns it, unless it is below the threshold or no news.
    #[inline]
    pub(crate) fn add(
        &mut self,
        program: &Program,
        relation: u32,
        cells: &[Val],
        support: Support,
        cause: Cause,
        binding: &[Val],
    ) -> Result<Option<u32>, Trouble> {
        let Support { cf, is_firm } = support;
        let known = self.find(relation, cells);
        if cf < program.threshold
            || cf <= 0.0
            || known.is_some_and(|fact| self.records[fact as usize].cf >= cf)
        {
            return Ok(None);
        }
        self.make_room(relation, cells.len() + binding.len(), known.is_none(), cf < 1.0)?;
        let fact = known.unwrap_or_else(|| self.push(relation, cells));
        let record = &mut self.records[fact as usize];
        (record.cf, record.is_firm, record.is_spread, record.binding) =
            (cf, is_firm, false, self.cells.len() as u32);
        (record.is_given, record.source) = match cause {
            Cause::Given(place) => (true, place),
            Cause::Rule(rule) => (false, rule),
        };
        self.cells.extend_from_slice(binding);
        if cf < 1.0 {
            self.doubtful.push((cf.to_bits(), fact));
            return Ok(Some(fact));
        }
        self.certain.push_back(fact);
        if self.shelves[relation as usize].varies && program.of(relation).flavour == Flavour::Plain {
            let any_value = [&cells[..cells.len() - 1], &[Val::NONE]].concat();
            let mut cursor = self.seek(relation, &any_value);
            let rival = std::iter::from_fn(|| self.next(&mut cursor)).find(|&other| {
                let record = &self.records[other as usize];
                other != fact
                    && record.relation == relation
                    && record.cf >= 1.0
                    && self.cells(other).starts_with(&cells[..cells.len() - 1])
            });
            self.clashes.extend(rival.map(|rival| [rival, fact]));
        }
        Ok(Some(fact))
    }

    /// Checks the limits, and takes the memory for one more fact, so that a lack of it is an error and no abort.
    #[inline]
    fn make_room(
        &mut self,
        relation: u32,
        cells: usize,
        is_new: bool,
        is_doubtful: bool,
    ) -> Result<(), Trouble> {
        if is_new && self.records.len() >= MOST_FACTS {
            return Err(Trouble::TooMany);
        }
        if self.cells.len() >= MOST_CELLS {
            return Err(Trouble::TooWide);
        }
        let indexes = self.shelves.get(relation as usize).map_or(0, |shelf| shelf.masks.len());
        let queued = if is_doubtful { self.doubtful.try_reserve(1) } else { self.certain.try_reserve(1) };
        let has_room = queued.is_ok()
            && grow(&mut self.records, 1)
            && grow(&mut self.cells, cells)
            && self.has_room_for_links(indexes)
            && self.table.try_reserve(1, |&(half, _)| widen(half)).is_ok();
        if has_room { Ok(()) } else { Err(Trouble::NoMemory(self.records.len())) }
    }

    #[inline]
    fn has_room_for_links(&mut self, links: usize) -> bool {
        grow(&mut self.links, links) && self.chains.try_reserve(links).is_ok()
    }

    fn push(&mut self, relation: u32, cells: &[Val]) -> u32 {
        if self.shelves.len() <= relation as usize {
            self.shelves
                .resize(relation as usize + 1, Shelf { last: END, masks: SmallVec::new(), varies: false });
        }
        let (fact, start, previous) =
            (self.records.len() as u32, self.cells.len() as u32, self.shelves[relation as usize].last);
        let varies = previous != END && self.cells(previous).last() != cells.last();
        self.records.push(Record {
            cf: 0.0,
            source: END,
            is_given: true,
            relation,
            start,
            binding: 0,
            previous,
            width: cells.len() as u8,
            is_firm: false,
            is_spread: false,
        });
        self.cells.extend_from_slice(cells);
        let half = key(relation, u16::MAX, cells) as u32;
        self.table.insert_unique(widen(half), (half, fact), |&(half, _)| widen(half));
        let shelf = &mut self.shelves[relation as usize];
        (shelf.last, shelf.varies) = (fact, shelf.varies || varies);
        for index in 0..shelf.masks.len() {
            self.link(fact, self.shelves[relation as usize].masks[index]);
        }
        fact
    }

    /// The next fact whose consequences are to be drawn.
    #[inline]
    pub(super) fn next_waiting(&mut self) -> Option<u32> {
        loop {
            let fact = self.certain.pop_front().or_else(|| Some(self.doubtful.pop()?.1))?;
            if !std::mem::replace(&mut self.records[fact as usize].is_spread, true) {
                return Some(fact);
            }
        }
    }

    pub(super) fn skip_waiting(&mut self) {
        self.certain.clear();
        self.doubtful.clear();
    }
}
