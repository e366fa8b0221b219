//! Saving and loading the stored facts: all of them, or only what differs from the file.

use igrok::phrase;

use super::Knowledge;
use crate::error::{Source, Span};
use crate::language::{Statement, Stored, parse_file};
use crate::value::Val;
use crate::{Error, Fact, Map, Set};

/// The first line of a save of changes has this word and the format's version.
const MAGIC: &str = "igrok-changes";
const VERSION: &str = "1";

impl Knowledge {
    /// All the stored facts as text, which is itself a rule file. Conclusions are not in it. A game whose rule files get
    /// updates should use [`save_changes`](Self::save_changes).
    pub fn save(&self) -> String {
        self.language_line().to_owned()
            + &self.file.stored.iter().map(|fact| self.statement(fact)).collect::<String>()
    }

    /// The attributes whose stored values differ from those that the file stated, as text. When that is loaded into a
    /// later version of the file, all the others have that version's values.
    ///
    /// ```
    /// use igrok_reason::Knowledge;
    ///
    /// let mut played = Knowledge::parse("gold = 10\nprice = 3")?;
    /// played.set("gold = 7")?;
    /// let mut updated = Knowledge::parse("gold = 10\nprice = 5")?;
    /// updated.load(&played.save_changes())?;
    /// assert_eq!(updated.count(Some("gold = 7 and price = 5"))?, 2);
    /// # Ok::<(), igrok_reason::Error>(())
    /// ```
    pub fn save_changes(&self) -> String {
        let mut names = self.engine.names.clone();
        let stated = self.original.clone().unwrap_or_else(|| self.stated_facts());
        let stated: Vec<Stored> = stated.iter().map(|fact| names.stored(fact)).collect();
        let (before, now) = (by_attribute(&stated), by_attribute(&self.file.stored));
        let mut text = format!("{MAGIC} {VERSION}\n{}", self.language_line());
        let mut gone = Set::default();
        for fact in
            stated.iter().filter(|fact| !now.contains_key(&fact.attribute()) && gone.insert(fact.attribute()))
        {
            text += &super::edit::forgetting(fact, &names);
        }
        let is_changed = |fact: &&Stored| before.get(&fact.attribute()) != now.get(&fact.attribute());
        text + &self
            .file
            .stored
            .iter()
            .filter(is_changed)
            .map(|fact| self.statement(fact))
            .collect::<String>()
    }

    /// Replaces all the stored facts with those that [`save`](Self::save) wrote; or with the file's own and the changes
    /// that [`save_changes`](Self::save_changes) wrote. On an error nothing changes.
    ///
    /// Changes are loaded even if the file now finds a contradiction in them, since the player has no other save.
    pub fn load(&mut self, saved: &str) -> Result<(), Error> {
        let Saved { is_changes, mut facts, forgotten } = Saved::read(saved)?;
        if !is_changes {
            return self.attempt(|this| this.replace_facts(&facts));
        }
        let mut stated = self.original.clone().unwrap_or_else(|| self.stated_facts());
        let names = &mut self.engine.names;
        let changed: Vec<Stored> = facts.iter().chain(&forgotten).map(|fact| names.stored(fact)).collect();
        let changed: Set<_> = changed.iter().map(Stored::attribute).collect();
        stated.retain(|fact| !changed.contains(&names.stored(fact).attribute()));
        stated.append(&mut facts);
        self.replace_facts(&stated)
    }

    /// Makes these the stored facts. One that the file states already keeps its line, for the proofs to cite.
    fn replace_facts(&mut self, facts: &[Fact]) -> Result<(), Error> {
        let facts: Vec<Stored> = facts.iter().map(|fact| self.engine.names.stored(fact)).collect();
        facts
            .iter()
            .try_for_each(|fact| self.check_answer(fact))
            .map_err(|fault| self.source.error(fault))?;
        let before = (self.file.stored.clone(), self.cut.clone(), std::mem::take(&mut self.skipped));
        let whole = |fact: &Stored| (fact.name, fact.cells.to_vec(), fact.cf.to_bits());
        let wanted: Set<_> = facts.iter().map(whole).collect();
        self.remove(|fact| !wanted.contains(&whole(fact)));
        let kept: Set<_> = self.file.stored.iter().map(whole).collect();
        self.file.stored.extend(facts.into_iter().filter(|fact| !kept.contains(&whole(fact))));
        self.reload(&self.text())
            .inspect_err(|_| ((self.file.stored, self.cut, self.skipped), self.drawn) = (before, None))
    }

    /// The facts that the text stated when it was last compiled.
    pub(super) fn stated_facts(&self) -> Vec<Fact> {
        let mut stated: Vec<&Stored> = self
            .file
            .stored
            .iter()
            .chain(&self.removed)
            .filter(|fact| fact.span != Span::default())
            .collect();
        stated.sort_by_key(|fact| fact.span);
        stated.dedup_by_key(|fact| fact.span);
        stated.into_iter().map(|fact| self.engine.names.fact(fact.name, &fact.cells, fact.cf)).collect()
    }

    fn language_line(&self) -> &'static str {
        if self.engine.names.is_russian { "language ru\n" } else { "" }
    }
}

/// An attribute's values with the bits of their certainties, in an order that does not depend on the facts'.
type Values = std::collections::BTreeSet<(Val, u64)>;

fn by_attribute(facts: &[Stored]) -> Map<(Val, &[Val]), Values> {
    let mut all = Map::<_, Values>::default();
    for fact in facts {
        let value = (fact.cells[fact.cells.len() - 1], crate::value::tidy(fact.cf).to_bits());
        all.entry(fact.attribute()).or_default().insert(value);
    }
    all
}

/// A save of either kind.
struct Saved {
    is_changes: bool,
    facts: Vec<Fact>,
    forgotten: Vec<Fact>,
}

impl Saved {
    fn read(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let version = first.strip_prefix(MAGIC).map(str::trim);
        if let Some(version) = version.filter(|&version| version != VERSION) {
            return Err(Error::new(phrase!("save-version", version)));
        }
        // The first line's end stays, so that an error names the right line.
        let source = Source::new(if version.is_some() { rest } else { text })?;
        let (mut facts, mut forgotten, mut has_others) = (Vec::new(), Vec::new(), false);
        let sort = |statement| match statement {
            Statement::Fact(fact) => facts.push(fact),
            Statement::Forget(fact) if version.is_some() => forgotten.push(fact),
            _ => has_others = true,
        };
        let names = parse_file(&source, sort).map_err(|fault| source.error(fault))?;
        if has_others {
            return Err(Error::new(phrase!("not-only-facts")));
        }
        let named =
            |all: Vec<Stored>| all.iter().map(|own| names.fact(own.name, &own.cells, own.cf)).collect();
        Ok(Self { is_changes: version.is_some(), facts: named(facts), forgotten: named(forgotten) })
    }
}
