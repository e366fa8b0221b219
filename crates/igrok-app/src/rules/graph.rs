//! A rule file's frames and relations, or a proof, as boxes and arrows.

use std::collections::HashMap;

use igrok::{Phrase, phrase};
use igrok_reason::{Link, Net};
use serde_json::json;

use super::{Open, fact_text, why};
use crate::failure::{At, Result};
use crate::picture::Picture;

/// A fact's proof, or else a path between two things, or else the whole net.
pub fn picture(open: &mut Open, fact: Option<&str>, path: &[String], derived: bool) -> Result<Picture> {
    match (fact, path) {
        (Some(fact), _) => proof(open, fact),
        (None, [from, to, ..]) => {
            let links = open.with(|knowledge| knowledge.path(from, to))?;
            let links = links.ok_or_else(|| phrase!("not-connected", from, to)).at(&open.name)?;
            Ok(of_links(Vec::new(), &links))
        }
        _ => open
            .with(|knowledge| knowledge.net(derived))
            .map(|Net { things, links, .. }| of_links(things, &links)),
    }
}

pub fn check_size(picture: &Picture) -> Result<(), Phrase> {
    /// The most boxes and arrows in a picture.
    const LARGEST: usize = 5_000;
    if picture.boxes.len() + picture.arrows.len() > LARGEST {
        return Err(phrase!("graph-too-large", most = LARGEST));
    }
    Ok(())
}

pub fn report(Picture { boxes, arrows, .. }: &Picture) -> serde_json::Value {
    let things: Vec<_> = boxes.iter().map(|lines| json!({ "name": lines[0], "slots": lines[1..] })).collect();
    let links: Vec<_> = arrows
        .iter()
        .map(|(from, label, to)| json!({ "from": boxes[*from][0], "label": label, "to": boxes[*to][0] }))
        .collect();
    json!({ "things": things, "links": links })
}

fn of_links(things: Vec<(String, Vec<String>)>, links: &[Link]) -> Picture {
    let mut boxes: Vec<Vec<String>> =
        things.into_iter().map(|(name, slots)| [vec![name], slots].concat()).collect();
    let mut places: HashMap<String, usize> = boxes.iter().map(|lines| lines[0].clone()).zip(0..).collect();
    let mut place = |name: &String| {
        *places.entry(name.clone()).or_insert_with(|| {
            boxes.push(vec![name.clone()]);
            boxes.len() - 1
        })
    };
    let arrows = links.iter().map(|link| (place(&link.from), link.label.clone(), place(&link.to))).collect();
    Picture { boxes, arrows, is_tree: false }
}

fn proof(open: &mut Open, fact: &str) -> Result<Picture> {
    let proof = open.with(|knowledge| knowledge.why(fact, 1))?.pop();
    let steps = proof.ok_or_else(|| phrase!("does-not-hold", fact)).at(&open.name)?.steps;
    let lines = |step: &igrok_reason::ProofStep| {
        let rules =
            step.rules.iter().map(|(line, text)| open.say("rules-line", &[("line", line), ("text", text)]));
        [fact_text(&step.fact)]
            .into_iter()
            .chain(step.rules.is_empty().then(|| why::basis_text(step, &open.messages)))
            .chain(rules)
            .collect()
    };
    let arrows = steps
        .iter()
        .enumerate()
        .flat_map(|(place, step)| step.from.iter().map(move |&from| (from, String::new(), place)));
    Ok(Picture { boxes: steps.iter().map(lines).collect(), arrows: arrows.collect(), is_tree: false })
}
