//! SGF's brackets, nodes and properties, whatever they mean.

use igrok::Phrase;

use crate::Lines;
use crate::record::{LARGEST_GAME, too_long, unread};

/// One game's nodes, each after its parent.
#[derive(Default)]
pub(super) struct GameTree {
    pub(super) line: usize,
    pub(super) nodes: Vec<Node>,
    /// The line at which the reading stopped short, and why.
    pub(super) fault: Option<(usize, Phrase)>,
}

pub(super) struct Node {
    pub(super) parent: Option<usize>,
    /// Whether it is on the main line.
    pub(super) is_main: bool,
    /// A property with several values is here once for each.
    pub(super) properties: Vec<Property>,
}

pub(super) struct Property {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) line: usize,
}

/// Has the game that comes next decoded as its `CA` says. That is looked for in the bytes, since in Shift JIS
/// and its like a half of a character can be a bracket or a backslash.
fn obey_charset(lines: &mut Lines<'_>) {
    /// How many lines the root node is taken to have, at most.
    const ROOT_LINES: usize = 32;
    let find = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).position(|own| own == text);
    for place in 0..ROOT_LINES {
        let Some(line) = lines.peek(place) else { break };
        let root = &line[..find(line, b";B[").or(find(line, b";W[")).unwrap_or(line.len())];
        if let Some(start) = find(root, b"CA[") {
            let label = root[start + 3..].split(|&byte| byte == b']').next().map(<[u8]>::to_vec);
            return lines.declare(label.as_deref());
        }
        if root.len() < line.len() {
            break;
        }
    }
    lines.declare(None);
}

pub(super) struct Parser<'a> {
    lines: Lines<'a>,
    /// What is left of the current line, backwards.
    rest: Vec<char>,
    /// Why the last line could not be read.
    failure: Option<Phrase>,
    /// A game has lost a line, so the brackets that follow may be its variations.
    is_lost: bool,
    /// The size of the current game so far.
    bytes: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, rest: Vec::new(), failure: None, is_lost: false, bytes: 0 }
    }

    fn char(&mut self) -> Option<char> {
        if self.rest.is_empty() && self.failure.is_none() {
            match self.lines.next()? {
                Ok(line) => self.rest.extend(line.chars().chain(['\n']).rev()),
                Err(error) => self.failure = Some(unread(&self.lines, &error)),
            }
        }
        self.rest.pop().inspect(|c| self.bytes = self.bytes.saturating_add(c.len_utf8()))
    }

    /// The text up to the closing bracket, cut short if the game is over the limit.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            let c = match self.char()? {
                ']' => return Some(value.trim().to_owned()),
                // A line break after a backslash is no part of the text.
                '\\' => Some(self.char()?).filter(|&c| c != '\n'),
                c => Some(c),
            };
            value.extend(c.filter(|_| self.bytes <= LARGEST_GAME));
        }
    }

    /// Whether the next line starts with a root node, which no game has inside it.
    fn is_before_a_game(&mut self) -> bool {
        let is_root = |line: &[u8]| line.starts_with(b"(;FF[") || line.starts_with(b"(;GM[");
        self.rest.is_empty() && self.lines.peek(0).is_some_and(is_root)
    }

    /// Reads a game from its opening bracket on.
    fn game(&mut self) -> GameTree {
        let mut tree = GameTree { line: self.lines.number(), ..GameTree::default() };
        // The node that each open bracket follows, and the node being read.
        let (mut forks, mut current) = (vec![None], None::<usize>);
        let (mut name, mut has_value, mut is_main) = (String::new(), false, true);
        while !forks.is_empty() {
            let Some(c) = (!self.is_before_a_game()).then(|| self.char()).flatten() else {
                self.is_lost = self.failure.is_some();
                let cause = self.failure.take().unwrap_or_else(|| phrase!("sgf-open-game"));
                tree.fault.get_or_insert((self.lines.number(), cause));
                break;
            };
            let value = if c == '[' { self.value() } else { None };
            if self.bytes > LARGEST_GAME {
                tree.fault.get_or_insert_with(|| (self.lines.number(), too_long()));
            }
            match c {
                '(' if forks.len() < LARGEST_GAME => forks.push(current),
                ')' => (current, is_main) = (forks.pop().flatten(), false),
                _ if tree.fault.is_some() => {}
                ';' => {
                    tree.nodes.push(Node { parent: current, is_main, properties: Vec::new() });
                    current = Some(tree.nodes.len() - 1);
                }
                '[' => {
                    has_value = true;
                    let line = self.lines.number();
                    if value.as_deref().is_some_and(has_swallowed_a_move) {
                        let cause = phrase!("sgf-hidden-bracket");
                        tree.fault = Some((line, cause));
                    }
                    let property = value.map(|value| Property { name: identifier(&name), value, line });
                    if let Some(node) = tree.nodes.last_mut() {
                        node.properties.extend(property);
                    }
                }
                c if c.is_alphabetic() => {
                    if std::mem::take(&mut has_value) || name.len() > 32 {
                        name.clear();
                    }
                    name.push(c);
                }
                _ => {}
            }
        }
        tree
    }
}

/// Whether a value runs past its own closing bracket and ends at a move's, as in `PW[name\];B[hh]`.
fn has_swallowed_a_move(value: &str) -> bool {
    let after = value.rsplit_once(']').map_or("", |(_, after)| after.trim_start());
    after.len() == ";B[hh".len() && (after.starts_with(";B[") || after.starts_with(";W["))
}

/// Old files spell a name out, as `AddBlack`, and only its capitals count. Some have none.
fn identifier(name: &str) -> String {
    match name.contains(char::is_uppercase) {
        true => name.chars().filter(|c| c.is_uppercase()).collect(),
        false => name.to_uppercase(),
    }
}

impl Iterator for Parser<'_> {
    type Item = GameTree;

    fn next(&mut self) -> Option<GameTree> {
        loop {
            if self.rest.is_empty() {
                obey_charset(&mut self.lines);
            }
            match self.char() {
                Some('(') => break,
                Some(_) => {}
                None => {
                    let (line, cause) = (self.lines.number(), self.failure.take()?);
                    self.is_lost = true;
                    return Some(GameTree { line, nodes: Vec::new(), fault: Some((line, cause)) });
                }
            }
        }
        let was_lost = std::mem::take(&mut self.is_lost);
        self.bytes = 1;
        let mut tree = self.game();
        let mut root = tree.nodes.iter().take(1).flat_map(|root| &root.properties);
        if was_lost && !root.any(|own| ["FF", "GM", "SZ"].contains(&own.name.as_str())) {
            let cause = phrase!("sgf-stray-part");
            (tree.nodes, tree.fault, self.is_lost) = (Vec::new(), Some((tree.line, cause)), true);
        }
        Some(tree)
    }
}
