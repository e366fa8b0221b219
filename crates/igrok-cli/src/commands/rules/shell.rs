//! `igrok rules shell`

use std::path::PathBuf;

use igrok::phrase;

use super::{FileArgs, Open, ask, fact_text, why};
use crate::console::{self, Console, plain, print};
use crate::failure::{At, Failure, Result};
use crate::files;
use crate::input::Input;

struct Shell {
    open: Open,
    console: Console,
    input: Input,
    path: PathBuf,
    /// The file that was opened, beside which the included ones are.
    home: PathBuf,
    /// The text as it was last read or saved.
    saved: String,
    /// The text before each change, for `undo`.
    earlier: Vec<String>,
    /// The file's bytes as they were last read or saved.
    on_disk: Vec<u8>,
    /// The file that has the changes which are not saved.
    draft: Option<PathBuf>,
}

pub(super) fn run(console: Console, args: &FileArgs) -> Result<()> {
    let text = if args.file.exists() { files::text(&args.file)? } else { String::new() };
    let mut open = args.parse(console, &text)?;
    args.set.iter().try_for_each(|fact| open.set_flag(fact))?;
    let mut shell = Shell {
        saved: open.knowledge.text(),
        open,
        console,
        input: Input::new()?,
        path: args.file.clone(),
        home: args.file.clone(),
        earlier: Vec::new(),
        on_disk: std::fs::read(&args.file).unwrap_or_default(),
        draft: None,
    };
    console::progress(shell.open.say("shell-welcome", &[("file", &shell.open.name)]));
    let mut ahead = None;
    while let Some(line) = shell.statement(&mut ahead)? {
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let (word, before) = (word.to_lowercase(), shell.open.knowledge.text());
        match word.as_str() {
            "quit!" => return shell.drop_draft(),
            "quit" | "exit" => break,
            _ => match shell.obey(&word, rest.trim(), line.trim()) {
                Err(Failure::Gone) => return shell.keep_draft(),
                Err(failure) => console::fail(&failure),
                Ok(()) => shell
                    .earlier
                    .extend((word != "undo" && shell.open.knowledge.text() != before).then_some(before)),
            },
        }
        shell.keep_draft().unwrap_or_else(|failure| console::fail(&failure));
    }
    shell
        .draft
        .inspect(|path| console::progress(shell.open.say("shell-unsaved", &[("file", &path.display())])));
    Ok(())
}

impl Shell {
    /// A line, with the indented ones under it if it ends in a colon. `ahead` holds the line that ended those.
    fn statement(&mut self, ahead: &mut Option<String>) -> Result<Option<String>> {
        let Some(mut text) = ahead.take().map_or_else(|| self.input.line(), |line| Ok(Some(line)))? else {
            return Ok(None);
        };
        let is_block = text.ends_with(':');
        while is_block && let Some(line) = self.input.line()? {
            if !line.starts_with([' ', '\t']) {
                *ahead = Some(line);
                break;
            }
            text = format!("{text}\n{line}");
        }
        Ok(Some(text))
    }

    fn obey(&mut self, word: &str, rest: &str, line: &str) -> Result<()> {
        let (open, (first, after)) =
            (&mut self.open, rest.split_once(char::is_whitespace).unwrap_or((rest, "")));
        match (word, first.parse::<usize>()) {
            ("", _) => Ok(()),
            ("help", _) => print(open.messages.say("shell-help", &[])),
            ("list", _) => {
                let text = open.knowledge.text();
                let lines = text
                    .lines()
                    .zip(1..)
                    .filter(|(line, _)| line.to_lowercase().contains(&rest.to_lowercase()));
                print(
                    lines
                        .map(|(line, number)| format!("{number:>4}  {}", plain(line)))
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
            ("facts" | "query" | "?", _) => {
                let facts = open.with(|knowledge| {
                    if rest.is_empty() {
                        knowledge.facts().map(Iterator::collect)
                    } else {
                        knowledge.query(rest)
                    }
                })?;
                self.show(facts.iter())
            }
            ("show", _) => {
                let facts: Vec<_> = open.with(|knowledge| knowledge.facts().map(Iterator::collect))?;
                let is_it = |arg: &igrok_reason::Value| {
                    [arg.to_string(), format!("[{arg}]")]
                        .iter()
                        .any(|own| own.to_lowercase() == rest.to_lowercase())
                };
                self.show(facts.iter().filter(|fact| fact.args.iter().any(is_it)))
            }
            ("why", _) => why::explain(self.console, open, rest),
            ("ask", _) if !rest.contains(['"', '“', '«']) => {
                while let Some(question) = self.open.with(|knowledge| knowledge.next_question(rest))? {
                    if !ask::put(self.console, &mut self.open, &mut self.input, &question)? {
                        break;
                    }
                }
                self.obey("query", rest, line)
            }
            ("set", _) if rest.ends_with('?') => open.set(rest),
            ("set", _) => open.with(|knowledge| knowledge.attempt(|knowledge| knowledge.set(rest))),
            ("call", _) => open.with(|knowledge| knowledge.call_text(rest)),
            ("change", Ok(number)) if !after.is_empty() => {
                open.with(|knowledge| knowledge.replace(number, after))
            }
            ("change", _) => Err(phrase!("change-usage")).at(word),
            ("remove", Ok(number)) => open.with(|knowledge| knowledge.replace(number, "")),
            ("remove" | "forget", _) => {
                let was_fact =
                    open.with(|knowledge| knowledge.attempt(|knowledge| knowledge.forget(rest)))? > 0;
                let is_gone = was_fact
                    || open.with(|knowledge| knowledge.remove_thing(rest.trim_matches(['[', ']'])))?;
                if is_gone { Ok(()) } else { Err(phrase!("nothing-to-remove")).at(format_args!("`{rest}`")) }
            }
            ("undo", _) => {
                let text = self.earlier.pop().ok_or_else(|| phrase!("no-change-to-undo")).at(word)?;
                let parsed = super::sources::parse(&self.home, &text, self.console.language);
                open.with(|knowledge| parsed.map(|earlier| *knowledge = earlier))
            }
            ("save", _) => self.save(rest.trim_matches('"')),
            ("add", _) => open.with(|knowledge| knowledge.add(rest)),
            _ => open
                .with(|knowledge| knowledge.add(line))
                .and_then(|()| print(open.say("shell-added", &[("text", &line)]))),
        }
    }

    fn show<'a>(&self, facts: impl Iterator<Item = &'a igrok_reason::Fact>) -> Result<()> {
        let lines: Vec<String> = facts.map(fact_text).collect();
        print(if lines.is_empty() { self.open.say("rules-nothing", &[]) } else { lines.join("\n") })
    }

    fn save(&mut self, name: &str) -> Result<()> {
        let path = if name.is_empty() { self.path.clone() } else { PathBuf::from(name) };
        if path != self.path && path.metadata().is_ok_and(|file| file.len() > 0) {
            return Err(phrase!("not-saved-over")).at(path.display());
        }
        if path == self.path && std::fs::read(&path).is_ok_and(|bytes| bytes != self.on_disk) {
            return Err(phrase!("changed-on-disk")).at(path.display());
        }
        let text = self.open.knowledge.text();
        let bytes =
            text.replace('\n', if self.on_disk.contains(&b'\r') { "\r\n" } else { "\n" }).into_bytes();
        files::replace(&path, &bytes)?;
        (self.saved, self.path, self.on_disk) = (text, path, bytes);
        print(self.open.say("play-saved", &[("file", &self.path.display())]))
    }

    /// Changes that are not saved go into a new file beside the old one at once, so that no signal loses them.
    fn keep_draft(&mut self) -> Result<()> {
        let text = self.open.knowledge.text();
        if text == self.saved {
            return self.drop_draft();
        }
        let name = |number: u32| if number == 1 { "unsaved".to_owned() } else { format!("unsaved{number}") };
        let free =
            || (1..).map(|number| self.path.with_added_extension(name(number))).find(|path| !path.exists());
        let Some(path) = self.draft.clone().or_else(free) else { return Ok(()) };
        files::replace(&path, text.as_bytes()).map(|()| self.draft = Some(path))
    }

    fn drop_draft(&mut self) -> Result<()> {
        self.draft.take().map_or(Ok(()), |path| std::fs::remove_file(&path).at(path.display()))
    }
}
