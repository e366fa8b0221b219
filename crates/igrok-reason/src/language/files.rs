//! Reading a file together with those that it includes.

use igrok::phrase;

use super::{Statement, is_russian, parse_stretch};
use crate::error::{Faulty, Source, Span};
use crate::value::Names;

/// Gives the text of an included file by its name, or the reason why it cannot. `None` if there is no such file.
pub(crate) type Loader<'a> = &'a mut dyn FnMut(&str) -> Option<Result<String, String>>;

/// The most files that one may include, directly or not.
const MOST_FILES: usize = 1_000;

/// Hands over the statements of the main file, and then of each included one, which is added to the source. A file is
/// read once, however often it is named. Returns the names that were met.
pub(crate) fn parse_files(
    source: &mut Source,
    load: Loader<'_>,
    mut each: impl FnMut(Statement),
) -> Faulty<Names> {
    let mut names = Names::new(is_russian(&source.text, source.main));
    let (mut stretch, mut read) = (source.main, 0);
    loop {
        let mut wanted = Vec::new();
        parse_stretch(&source.text, stretch, &mut names, |statement| match statement {
            Statement::Include(include) => wanted.push(*include),
            statement => each(statement),
        })?;
        for (name, span) in wanted {
            include(source, load, &name, span, names.is_russian)?;
        }
        let Some(&(_, next)) = source.included.get(read) else { return Ok(names) };
        (stretch, read) = (next, read + 1);
    }
}

fn include(source: &mut Source, load: Loader<'_>, name: &str, span: Span, knows_russian: bool) -> Faulty<()> {
    let name = beside(source.file_of(span).map_or("", |(own, _)| own), name);
    if source.included_text(&name).is_some() {
        return Ok(());
    }
    if source.included.len() == MOST_FILES {
        return Err(span.fault(phrase!("too-many-files", most = MOST_FILES)));
    }
    let text = load(&name)
        .ok_or_else(|| span.fault(phrase!("no-file", name)))?
        .map_err(|cause| span.fault(phrase!("not-included", name, cause)))?;
    if !source.include(name.clone(), &text) {
        return Err(span.fault(phrase!("text-too-long")));
    }
    if !knows_russian && source.included.last().is_some_and(|&(_, own)| is_russian(&source.text, own)) {
        return Err(span.fault(phrase!("included-russian", name)).fix(phrase!("declare-russian")));
    }
    Ok(())
}

/// The path from the main file's folder to a file that another one names.
fn beside(includer: &str, name: &str) -> String {
    let mut path: Vec<&str> =
        if name.starts_with('/') { vec!["", ""] } else { includer.split('/').collect() };
    path.pop();
    for step in name.split('/') {
        match step {
            "" | "." => {}
            ".." if path.last().is_some_and(|last| !["", ".."].contains(last)) => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}
