//! The file as it now stands, and changes to it. Whatever a change does not touch keeps its text and comments.

use igrok::phrase;

use super::Knowledge;
use crate::error::{Source, Span};
use crate::language::{Frame, Keyword, Soft, Stored};
use crate::value::{Names, Val};
use crate::{Error, Fact};

impl Knowledge {
    /// The rule file, with the facts that have been stored or forgotten since it was read.
    pub fn text(&self) -> String {
        let framed = self
            .file
            .frames
            .iter()
            .flat_map(|frame| &frame.stored)
            .map(|fact| fact.span)
            .collect::<crate::Set<_>>();
        let frames = self
            .file
            .frames
            .iter()
            .filter(|frame| frame.stored.iter().any(|fact| self.cut.contains(&fact.span)));
        let plain = self.cut.iter().filter(|&span| *span != Span::default() && !framed.contains(span));
        let changes = frames
            .map(|frame| (frame.span, self.frame_text(frame)))
            .chain(plain.map(|&span| (span, String::new())));
        let mut text = self.main_with(changes.collect());
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        // An included file is never changed, so its attribute is forgotten here, and what is left of it is stated again.
        let mut forgotten = crate::Set::default();
        for fact in self.file.included.iter().filter(|fact| self.cut.contains(&fact.span)) {
            text.extend(forgotten.insert(fact.attribute()).then(|| forgetting(fact, &self.engine.names)));
        }
        let is_fresh = |fact: &&Stored| {
            fact.span == Span::default()
                || fact.span.start > self.source.main.end && forgotten.contains(&fact.attribute())
        };
        text + &self.file.stored.iter().filter(is_fresh).map(|fact| self.statement(fact)).collect::<String>()
    }

    /// The main file with those of the changes that lie in it.
    fn main_with(&self, mut changes: Vec<(Span, String)>) -> String {
        changes.retain(|(span, _)| span.end <= self.source.main.end);
        replaced(&self.source.text[self.source.main.range()], changes)
    }

    /// The stored facts, in the order in which they were stored.
    pub fn stored_facts(&self) -> Vec<Fact> {
        self.file.stored.iter().map(|fact| self.engine.names.fact(fact.name, &fact.cells, fact.cf)).collect()
    }

    /// Adds statements at the end of the file. If they are faulty, or lead to a contradiction, nothing changes.
    pub fn add(&mut self, statements: &str) -> Result<(), Error> {
        self.attempt(|this| this.reload(&format!("{}{}\n", this.text(), statements.trim_end())))
    }

    /// Replaces the statement that starts on a line of [`text`](Self::text) with others, or with nothing. If that
    /// leads to a fault or a contradiction, nothing changes.
    pub fn replace(&mut self, line: usize, statements: &str) -> Result<(), Error> {
        let source = Source::new(&self.text())?;
        let span =
            crate::language::paragraphs(&source.text, source.main).find(|&span| source.line(span) == line);
        let span = span.ok_or_else(|| Error::new(phrase!("no-statement-on-line", line)))?;
        let span = Span { end: span.start + source.text[span.range()].trim_end().len() as u32, ..span };
        self.attempt(|this| {
            this.reload(&replaced(&source.text, vec![(span, statements.trim_end().to_owned())]))
        })
    }

    /// Removes a frame or an object, with every stored fact that names it. Returns whether there was any.
    pub fn remove_thing(&mut self, name: &str) -> Result<bool, Error> {
        let thing = self.engine.names.val(&name.into());
        self.attempt(|this| {
            let stored = this.remove(|fact| fact.cells.contains(&thing));
            this.reload(&this.text())?;
            let thing = this.engine.names.val(&name.into());
            let frames: Vec<_> = this
                .file
                .frames
                .iter()
                .filter(|frame| frame.name == thing)
                .map(|frame| (frame.span, String::new()))
                .collect();
            let is_any = stored + frames.len() > 0;
            this.reload(&this.main_with(frames)).map(|()| is_any)
        })
    }

    /// Makes a change and draws its conclusions. If either fails, or a new contradiction arises, the change is undone.
    pub fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let (text, skipped) = (self.text(), self.skipped_names());
        let (included, before) = (self.source.clone(), self.contradictions().unwrap_or_default());
        let before: crate::Set<String> = before.into_iter().map(|(description, _)| description).collect();
        let done = change(self).and_then(|done| {
            let new =
                self.contradictions()?.into_iter().find(|(description, _)| !before.contains(description));
            new.map_or(Ok(done), |(_, trouble)| Err(self.explain(trouble)))
        });
        if done.is_err() {
            self.reload_from(&text, Some(&included))?;
            self.skipped = skipped.iter().map(|name| self.engine.names.val(name)).collect();
        }
        done
    }

    fn contradictions(&mut self) -> Result<Vec<(String, crate::infer::Trouble)>, Error> {
        self.draw()?;
        self.engine.contradictions(&self.source).map_err(|trouble| self.explain(trouble))
    }

    fn skipped_names(&self) -> Vec<crate::Value> {
        self.skipped.iter().map(|&ask| self.engine.names.value(ask).clone()).collect()
    }

    /// Becomes another text, and keeps what the host has bound.
    pub(super) fn reload(&mut self, text: &str) -> Result<(), Error> {
        self.reload_from(text, None)
    }

    /// The included files are those of `earlier`, or else the present ones.
    fn reload_from(&mut self, text: &str, earlier: Option<&Source>) -> Result<(), Error> {
        let files = earlier.unwrap_or(&self.source);
        let mut load = |name: &str| files.included_text(name).map(|own| Ok(own.to_owned()));
        let mut fresh = Self::compile(Source::new(text)?, &mut load, &self.host.slot_names())?;
        fresh.original = Some(self.original.take().unwrap_or_else(|| self.stated_facts()));
        fresh.skipped = self.skipped_names().iter().map(|name| fresh.engine.names.val(name)).collect();
        *self = Self { host: std::mem::take(&mut self.host), ..fresh };
        Ok(())
    }

    pub(super) fn statement(&self, fact: &Stored) -> String {
        let (names, cf) = (&self.engine.names, Keyword::Cf.text(self.engine.names.is_russian));
        let mut text = names.fact(fact.name, &fact.cells, fact.cf).to_string();
        // A bare value that is the name of a question or an input would stand for its value.
        if let Some(&value) = fact.cells.last().filter(|&&value| self.engine.program.is_declared(value)) {
            text = format!(
                "{} = \"{}\"",
                names.fact(fact.name, &fact.cells, 1.0).attribute(),
                names.bare(value)
            );
        }
        if fact.cf < 1.0 { format!("{text} {cf} {}\n", fact.cf) } else { text + "\n" }
    }

    /// A frame's statement without the parts that have been cut.
    fn frame_text(&self, frame: &Frame) -> String {
        let (names, kept) =
            (&self.engine.names, frame.stored.iter().filter(|fact| !self.cut.contains(&fact.span)));
        let (parents, slots): (Vec<&Stored>, Vec<&Stored>) = kept.partition(|fact| fact.cells.len() == 3);
        let mut slots: Vec<Span> =
            slots.iter().map(|fact| fact.span).chain(frame.computed.iter().map(|&(.., span)| span)).collect();
        slots.sort();
        let quoted = |spans: Vec<Span>, before: String, between: &str| {
            let parts: Vec<String> = spans.into_iter().map(|span| self.source.quote(span)).collect();
            if parts.is_empty() { String::new() } else { before + &parts.join(between) }
        };
        let parents = quoted(
            parents.iter().map(|fact| fact.span).collect(),
            format!(" {} ", names.text(Val::IS)),
            ", ",
        );
        format!(
            "{} {}{parents}{}",
            Keyword::Frame.text(names.is_russian),
            names.text(frame.name),
            quoted(slots, ": ".to_owned(), "; ")
        )
    }
}

/// The line that forgets a fact's attribute.
pub(super) fn forgetting(fact: &Stored, names: &Names) -> String {
    format!(
        "{} {}\n",
        Soft::Forget.text(names.is_russian),
        names.fact(fact.name, &fact.cells, 1.0).attribute()
    )
}

/// The text with some stretches replaced. A line that this leaves blank goes.
fn replaced(text: &str, mut changes: Vec<(Span, String)>) -> String {
    changes.sort();
    let (mut result, mut at) = (String::new(), 0);
    for (span, new) in changes {
        result += &text[at.min(span.start as usize)..span.start as usize];
        result += &new;
        at = span.end as usize;
        if new.is_empty() && text[at..].starts_with('\n') && (result.is_empty() || result.ends_with('\n')) {
            at += 1;
        }
    }
    result + &text[at..]
}
