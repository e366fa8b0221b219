//! The facts that hold, with indexes that are built as they are needed.

use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::forward::Trouble;
use super::program::{Flavour, Pattern, Program};
use crate::memory::{grow, grow_within, prefetch};
use crate::slots::{Slots, mix};
use crate::value::Val;

/// The most facts, hidden ones included.
pub(super) const MOST_FACTS: usize = 20_000_000;
/// The most arguments and variables' values that they may hold between them.
pub(super) const MOST_CELLS: usize = 10 * MOST_FACTS;
const END: u32 = u32::MAX;
/// The most cells that a record holds itself.
const NARROW: usize = 3;
/// How many values that were met in a row get keys in a row. Their slots take 64 bytes, which is one fetch.
const RUN: u32 = 8;

/// When two runs of keys collide, each key of the later moves on past the earlier, so the runs stay whole.
type Keyed = Slots<u32, { RUN as usize + 1 }>;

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
    /// The number in its [`Cause`]. With the kind kept apart, a record takes 40 bytes and not 48.
    source: u32,
    is_given: bool,
    pub(crate) relation: u32,
    /// Its cells; or if it has more than fit, in the first, where they start.
    cells: [Val; NARROW],
    /// Where the values of its rule's variables start.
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
    /// How many cells the records hold themselves.
    narrow_cells: usize,
    /// Whether the address space has run short, so that no room may be taken long before it is needed.
    is_cramped: bool,
    shelves: Vec<Shelf>,
    table: Keyed,
    /// For each key, the newest link of its chain. A link is a fact and the next link.
    chains: Keyed,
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
#[inline(always)]
pub(super) fn key(relation: u32, mask: u16, cells: &[Val]) -> u64 {
    key_by(relation, mask, cells.len(), |column| cells[column])
}

/// Values that stand together in a file tend to be used together, so the keys that differ only in the lowest bits of
/// the last argument differ as little in their high halves.
#[inline(always)]
pub(super) fn key_by(relation: u32, mask: u16, width: usize, cell: impl Fn(usize) -> Val) -> u64 {
    let mask = u32::from(mask) & ((1 << width) - 1);
    let (mut hash, mut step) = (mix(u64::from(relation) << 32 | u64::from(mask)), 0);
    let mut arguments = mask & !(1 << (width - 1));
    while arguments != 0 {
        let Val(mut own) = cell(arguments.trailing_zeros() as usize);
        arguments &= arguments - 1;
        if arguments == 0 {
            (own, step) = (own / RUN, own % RUN);
        }
        hash = mix(hash.wrapping_add(own.into()));
    }
    let value = if mask >> (width - 1) == 1 { cell(width - 1).0 } else { 0 };
    mix(mix(hash.wrapping_add(value.into()))).wrapping_add(u64::from(step) << 32)
}

/// The half of a key that keeps neighbours together.
#[inline(always)]
fn near(key: u64) -> u32 {
    (key >> 32) as u32
}

impl Facts {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.cells.clear();
        self.narrow_cells = 0;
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
        let width = record.width.into();
        record.cells.get(..width).unwrap_or_else(|| &self.cells[record.cells[0].0 as usize..][..width])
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
        self.find_by(near(key(relation, u16::MAX, cells)), relation, cells)
    }

    /// Whether a pattern with no variables is a fact.
    #[inline(always)]
    pub(super) fn has(&self, pattern: &Pattern) -> bool {
        let is_it = |&fact: &u32| {
            self.records[fact as usize].relation == pattern.relation
                && pattern.unify(self.cells(fact), &mut [])
        };
        self.table.find(near(pattern.key(u16::MAX)), is_it).is_some()
    }

    #[inline(always)]
    fn find_by(&self, hash: u32, relation: u32, cells: &[Val]) -> Option<u32> {
        let is_it = |&fact: &u32| {
            self.records[fact as usize].relation == relation && self.cells(fact).iter().eq(cells)
        };
        self.table.find(hash, is_it).copied()
    }

    /// In the middle of a run of keys, starts to fetch the runs on both sides, since the next facts often lie there.
    #[inline(always)]
    fn expect_neighbours(&self, relation: u32, cells: &[Val]) {
        let Some(last) = cells.len().checked_sub(2).filter(|&last| cells[last].0 % RUN == RUN / 2) else {
            return;
        };
        for neighbour in [cells[last].0.wrapping_sub(RUN), cells[last].0.wrapping_add(RUN)] {
            let cell = |column| if column == last { Val(neighbour) } else { cells[column] };
            let middle = near(key_by(relation, u16::MAX, cells.len(), cell));
            self.table.prefetch(middle.wrapping_sub(RUN / 2));
            self.table.prefetch(middle.wrapping_add(RUN / 2));
        }
    }

    /// Starts to fetch what adding the fact with this key will need.
    #[inline]
    pub(super) fn expect(&self, relation: u32, key: u64) {
        self.table.prefetch(near(key));
        prefetch(&self.shelves, relation as usize);
    }

    /// Starts on the facts that may have these cells, any of which may be unbound. It can give others too.
    #[inline]
    pub(super) fn seek(&mut self, relation: u32, cells: &[Val]) -> Cursor {
        let mask: u16 =
            cells.iter().enumerate().map(|(column, &cell)| u16::from(cell != Val::NONE) << column).sum();
        if u32::from(mask) + 1 == 1 << cells.len() {
            return Cursor::One(self.find(relation, cells));
        }
        let Some(shelf) = self.shelves.get(relation as usize).filter(|shelf| shelf.last != END) else {
            return Cursor::One(None);
        };
        // A value that all the facts share narrows nothing down.
        let mask_of_use = if shelf.varies { mask } else { mask & !(1 << (cells.len() - 1)) };
        if mask_of_use == 0 {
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
        Cursor::Chain(
            self.chains.find(near(key(relation, mask_of_use, cells)), |_| true).copied().unwrap_or(END),
        )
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
        self.each_matching(relation, cells).1.collect()
    }

    /// The same one by one, beside the facts to look them up in.
    pub(crate) fn each_matching(
        &mut self,
        relation: u32,
        cells: &[Val],
    ) -> (&Self, impl Iterator<Item = u32>) {
        let (mut cursor, this) = (self.seek(relation, cells), &*self);
        let fits = move |&fact: &u32| {
            this.records[fact as usize].relation == relation
                && this.cells(fact).iter().zip(cells).all(|(own, &cell)| cell == Val::NONE || *own == cell)
        };
        (this, std::iter::from_fn(move || this.next(&mut cursor)).filter(fits))
    }

    fn link(&mut self, fact: u32, mask: u16) {
        let key = key(self.records[fact as usize].relation, mask, self.cells(fact));
        let (newest, is_new) = self.chains.entry(near(key), |_| true);
        let next = std::mem::replace(newest, self.links.len() as u32);
        self.links.push((fact, if is_new { END } else { next }));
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
        let hash = near(key(relation, u16::MAX, cells));
        let known = self.find_by(hash, relation, cells);
        if cf < program.threshold
            || cf <= 0.0
            || known.is_some_and(|fact| self.records[fact as usize].cf >= cf)
        {
            return Ok(None);
        }
        self.make_room(relation, cells.len() + binding.len(), known.is_none(), cf < 1.0)?;
        let fact = known.unwrap_or_else(|| self.push(hash, relation, cells));
        let record = &mut self.records[fact as usize];
        (record.cf, record.is_firm, record.is_spread, record.binding) =
            (cf, is_firm, false, self.cells.len() as u32);
        (record.is_given, record.source) = match cause {
            Cause::Given(place) => (true, place),
            Cause::Rule(rule) => (false, rule),
        };
        // For so few, a loop is faster than a call to copy them.
        binding.iter().for_each(|&val| self.cells.push(val));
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
    #[inline(always)]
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
        if self.cells.len() + self.narrow_cells >= MOST_CELLS {
            return Err(Trouble::TooWide);
        }
        let has_room = self.take_room(relation, cells, is_doubtful) || {
            self.is_cramped = true;
            self.records.shrink_to_fit();
            self.cells.shrink_to_fit();
            self.take_room(relation, cells, is_doubtful)
        };
        if has_room { Ok(()) } else { Err(Trouble::NoMemory(self.records.len())) }
    }

    #[inline(always)]
    fn take_room(&mut self, relation: u32, cells: usize, is_doubtful: bool) -> bool {
        let [most_facts, most_cells] = if self.is_cramped { [0, 0] } else { [MOST_FACTS, MOST_CELLS] };
        let indexes = self.shelves.get(relation as usize).map_or(0, |shelf| shelf.masks.len());
        let queued = if is_doubtful { self.doubtful.try_reserve(1) } else { self.certain.try_reserve(1) };
        queued.is_ok()
            && grow_within(&mut self.records, 1, most_facts)
            && grow_within(&mut self.cells, cells, most_cells)
            && self.has_room_for_links(indexes)
            && self.table.reserve(1)
    }

    #[inline(always)]
    fn has_room_for_links(&mut self, links: usize) -> bool {
        grow(&mut self.links, links) && self.chains.reserve(links)
    }

    #[inline(always)]
    fn push(&mut self, hash: u32, relation: u32, cells: &[Val]) -> u32 {
        if self.shelves.len() <= relation as usize {
            let more = relation as usize + 1 - self.shelves.len();
            grow(&mut self.shelves, more);
            self.shelves
                .resize(relation as usize + 1, Shelf { last: END, masks: SmallVec::new(), varies: false });
        }
        let (fact, previous) = (self.records.len() as u32, self.shelves[relation as usize].last);
        let mut own = std::array::from_fn(|column| cells.get(column).copied().unwrap_or(Val::NONE));
        if cells.len() <= NARROW {
            self.narrow_cells += cells.len();
        } else {
            own[0] = Val(self.cells.len() as u32);
            self.cells.extend_from_slice(cells);
        }
        let varies = previous != END && self.cells(previous).last() != cells.last();
        self.records.push(Record {
            cf: 0.0,
            source: END,
            is_given: true,
            relation,
            cells: own,
            binding: 0,
            previous,
            width: cells.len() as u8,
            is_firm: false,
            is_spread: false,
        });
        *self.table.entry(hash, |_| false).0 = fact;
        self.expect_neighbours(relation, cells);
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
