//! A tree of numbers, as in a textbook: `(5 6) (3 9) (4 7)`.

use igrok::{Phrase, phrase};
use serde_json::{Value, json};

use super::trace::{Branch, Role, Visit, trace};

const MOST_NODES: usize = 1_000;
const DEEPEST: usize = 20;
const LARGEST: i64 = 99_999;

/// The tree and its search, in the form of a game's. `root` is who moves first.
pub fn search(text: &str, root: Role, prunes: bool) -> Result<Value, Phrase> {
    let mut nodes = parse(text)?;
    let mut names = vec![String::new(); nodes.len()];
    // Level by level, so that the letters read from left to right.
    let (mut waiting, mut letters) = (std::collections::VecDeque::from([(0, root)]), 0);
    while let Some((place, role)) = waiting.pop_front() {
        nodes[place].role = Some(role);
        if !nodes[place].children.is_empty() {
            (names[place], letters) = (lettered(letters), letters + 1);
        }
        for (&child, number) in nodes[place].children.iter().zip(1..) {
            names[child] = format!("{}{number}", names[place]);
            waiting.push_back((child, if role == Role::Max { Role::Min } else { Role::Max }));
        }
    }

    let (visits, text) = (trace(&nodes, prunes), |value: i64| value.to_string());
    let bounds = bounds(&nodes, &visits);
    let listed = |(place, node): (usize, &Branch<i64>)| {
        let (visit, (least, most)) = (visits[place], bounds[place]);
        let label = match visit {
            _ if node.children.is_empty() => text(node.value),
            None => "✂".to_owned(),
            Some(_) if least == most => text(least),
            Some(own) if own.value >= own.window.1 => format!("≥{least}"),
            Some(_) => format!("≤{most}"),
        };
        let mut listed = json!({
            "move": names[place],
            "label": label,
            "role": node.role,
            "cut": visit.is_none(),
            "chosen": visit.is_some_and(|own| own.is_chosen),
            "children": node.children,
        });
        visit.inspect(|own| own.describe(&mut listed, text));
        listed
    };
    let tree: Vec<Value> = nodes.iter().enumerate().map(listed).collect();
    let leaves =
        nodes.iter().zip(&visits).filter(|(node, visit)| node.children.is_empty() && visit.is_some());
    Ok(
        json!({ "value": bounds[0].0, "nodes": visits.iter().flatten().count(), "leaves": leaves.count(), "tree": tree }),
    )
}

/// The least and the most that each node can be worth, whatever is in the leaves that were cut off.
fn bounds(nodes: &[Branch<i64>], visits: &[Option<Visit<i64>>]) -> Vec<(i64, i64)> {
    let mut bounds = vec![(i64::MIN, i64::MAX); nodes.len()];
    for (place, node) in nodes.iter().enumerate().rev().filter(|&(place, _)| visits[place].is_some()) {
        let choose = if node.role == Some(Role::Max) { i64::max } else { i64::min };
        let below = node.children.iter().map(|&child| bounds[child]);
        bounds[place] =
            below.reduce(|a, b| (choose(a.0, b.0), choose(a.1, b.1))).unwrap_or((node.value, node.value));
    }
    bounds
}

/// `A` to `Z`, then `AA`, as the columns of a spreadsheet go.
fn lettered(number: usize) -> String {
    let head = if number < 26 { String::new() } else { lettered(number / 26 - 1) };
    format!("{head}{}", char::from(b'A' + (number % 26) as u8))
}

/// The nodes, each before its children. The root's own brackets may be left out.
fn parse(text: &str) -> Result<Vec<Branch<i64>>, Phrase> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;".contains(sign);
    let fault = |offset: usize, cause: Phrase| {
        let (line, before) = (text[..offset].split('\n').count(), text[..offset].rsplit('\n').next());
        cause.at(phrase!("line-and-column", line, column = before.map_or(0, |own| own.chars().count()) + 1))
    };
    let node = |value| Branch { role: None, children: Vec::new(), value };
    // Each bracket that is open, with its node and its place in the text.
    let (mut nodes, mut open, mut next) = (vec![node(0)], Vec::<(usize, usize)>::new(), 0);
    for (offset, sign) in text.char_indices().filter(|&(_, sign)| !is_gap(sign)) {
        if offset < next {
            continue;
        }
        if ")]".contains(sign) {
            let (closed, start) = open.pop().ok_or_else(|| fault(offset, phrase!("bracket-not-opened")))?;
            if nodes[closed].children.is_empty() {
                return Err(fault(start, phrase!("empty-brackets")));
            }
            continue;
        }
        let (parent, place) = (open.last().map_or(0, |&(parent, _)| parent), nodes.len());
        if place > MOST_NODES || open.len() > DEEPEST {
            return Err(fault(offset, phrase!("numbers-too-large", nodes = MOST_NODES, levels = DEEPEST)));
        }
        nodes[parent].children.push(place);
        if "([".contains(sign) {
            open.push((place, offset));
            nodes.push(node(0));
            continue;
        }
        let word = text[offset..].split(|own| is_gap(own) || "()[]".contains(own)).next().unwrap_or_default();
        // Text that is pasted from a book has a minus sign or a dash.
        let value =
            word.replace(['−', '–'], "-").parse().ok().filter(|own| (-LARGEST..=LARGEST).contains(own));
        let shown: String = word.chars().take(20).collect();
        nodes.push(node(
            value.ok_or_else(|| fault(offset, phrase!("not-a-leaf", word = shown, most = LARGEST)))?,
        ));
        next = offset + word.len();
    }
    if let Some(&(_, start)) = open.last() {
        return Err(fault(start, phrase!("bracket-not-closed")));
    }
    match nodes[0].children[..] {
        [] => return Err(phrase!("no-numbers")),
        [only] if !nodes[only].children.is_empty() => {
            nodes.remove(0);
            nodes.iter_mut().flat_map(|own| &mut own.children).for_each(|child| *child -= 1);
        }
        _ => {}
    }
    Ok(nodes)
}
