//! A document in the terminal, and in a file.

use std::path::{Path, PathBuf};

use igrok::phrase;
use igrok_app::workbench::document::{Block, HTML_START, Picture, html};

use crate::console::{BOLD, Console, plain, table, wrap};
use crate::failure::Result;
use crate::files;

pub(super) fn check_out(out: Option<&Path>, inputs: &[PathBuf]) -> Result<()> {
    let Some(out) = out else { return Ok(()) };
    files::keep_apart(out, inputs)?;
    files::check_out(out, phrase!("kind-document"), |head| head.starts_with(HTML_START.as_bytes()))
}

pub(super) fn write(console: Console, out: &Path, blocks: &[Block]) -> Result<()> {
    files::replace(out, html(blocks, console.language).as_bytes())
}

pub(super) fn text(blocks: &[Block]) -> String {
    let wrapped = |indent, text: &str| wrap(indent, plain(text).split(' '));
    let picture = |Picture { plain: drawn, title, caption, .. }: &Picture| {
        let caption = format!("{title} {caption}");
        format!("{}\n{}", drawn.trim_end(), wrapped("  ", caption.trim()))
    };
    let shown = |block: &Block| match block {
        Block::Title(text) | Block::Heading(text) | Block::Subheading(text) => {
            format!("{BOLD}{}{BOLD:#}", plain(text))
        }
        Block::Text(text) => wrapped("", text),
        Block::Figures(pairs) => table(
            "ll",
            &pairs.iter().map(|(name, value)| vec![name.clone(), value.clone()]).collect::<Vec<_>>(),
        ),
        Block::Table(rows) => table("lrrrrr", rows),
        Block::Curve(curve) => picture(curve),
        Block::Diagrams(pictures) => pictures.iter().map(picture).collect::<Vec<_>>().join("\n\n"),
        Block::NewPage => String::new(),
    };
    blocks.iter().map(shown).collect::<Vec<_>>().join("\n\n")
}
