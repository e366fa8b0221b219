//! Something to read or to print, which a terminal, a page and a file of HTML each show in their own way.

use igrok::explain::Language;
use serde::Serialize;

use crate::failure::Result;
use crate::markup::escaped;

/// How a document looks, on a page and on paper.
const STYLE: &str = include_str!("../../web/styles/document.css");
/// What a file starts with that igrok has written.
pub const HTML_START: &str = "<!doctype html><meta name=\"generator\" content=\"igrok\">";

#[derive(Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "kebab-case")]
pub enum Block {
    Title(String),
    Heading(String),
    Subheading(String),
    Text(String),
    /// Names with their values.
    Figures(Vec<(String, String)>),
    /// The first row is its head, and the first column is words.
    Table(Vec<Vec<String>>),
    Curve(Picture),
    Diagrams(Vec<Picture>),
    NewPage,
}

#[derive(Default, Serialize)]
pub struct Picture {
    /// It holds no text of a user's that is not escaped.
    pub svg: String,
    /// The same in characters.
    #[serde(skip)]
    pub plain: String,
    pub title: String,
    pub caption: String,
    /// The game's number, the ply and the seat that it shows.
    pub link: Option<(i64, usize, u8)>,
}

/// Several documents as one, each from a new page.
pub fn joined(documents: impl Iterator<Item = Result<Vec<Block>>>) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for document in documents {
        blocks.extend((!blocks.is_empty()).then_some(Block::NewPage));
        blocks.extend(document?);
    }
    Ok(blocks)
}

/// A file that needs no other.
pub fn html(blocks: &[Block], language: Language) -> String {
    let title =
        blocks.iter().find_map(|block| if let Block::Title(title) = block { Some(&title[..]) } else { None });
    format!(
        "{HTML_START}\n<html lang=\"{}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
         {}\n<style>\n{STYLE}</style>\n<article class=\"document alone\">\n{}\n</article></html>\n",
        language.code(),
        element("title", title.unwrap_or_default()),
        blocks.iter().map(block).collect::<Vec<_>>().join("\n")
    )
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escaped(text))
}

fn block(block: &Block) -> String {
    let figure = |Picture { svg, title, caption, .. }: &Picture| {
        format!("<figure>{svg}<figcaption>{} {}</figcaption></figure>", element("b", title), escaped(caption))
    };
    match block {
        Block::Title(text) => element("h1", text),
        Block::Heading(text) => element("h2", text),
        Block::Subheading(text) => element("h3", text),
        Block::Text(text) => element("p", text),
        Block::Figures(pairs) => {
            let pair = |(name, value): &(String, String)| {
                format!("<div>{}{}</div>", element("dt", name), element("dd", value))
            };
            format!("<dl>{}</dl>", pairs.iter().map(pair).collect::<String>())
        }
        Block::Table(rows) => {
            let row = |(place, cells): (usize, &Vec<String>)| {
                let cells = cells.iter().map(|cell| element(if place == 0 { "th" } else { "td" }, cell));
                format!("<tr>{}</tr>", cells.collect::<String>())
            };
            format!("<table>{}</table>", rows.iter().enumerate().map(row).collect::<String>())
        }
        Block::Curve(picture) => figure(picture),
        Block::Diagrams(pictures) => {
            format!("<div class=\"diagrams\">{}</div>", pictures.iter().map(figure).collect::<String>())
        }
        Block::NewPage => "<hr>".to_owned(),
    }
}
