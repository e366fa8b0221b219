//! The `tell` lines, which put a puzzle's answer or a plan's state into words.

use igrok::ToPhrase;

use super::{Datum, Ground, Node, Variable};
use crate::error::Faulty;
use crate::language::{Block, Form};
use crate::value::Names;

/// Each sentence, as its condition and its pieces.
pub(crate) struct Tells(Vec<(Node, Vec<Node>)>);

impl Tells {
    pub(crate) fn new(ground: &mut Ground<'_>, block: &Block) -> Faulty<Self> {
        let mut all = Vec::new();
        for tell in &block.tells {
            for mut scope in ground.scopes(&tell.parameters, tell.span)? {
                ground.follows_names = true;
                let condition = tell.condition.as_ref().map(|own| ground.condition(own, &mut scope));
                ground.follows_names = false;
                let condition = condition.unwrap_or(Ok(Node::Const(Datum::YES)))?;
                for sentence in &tell.effects {
                    let pieces = if let Form::Text(pieces) = &sentence.form {
                        pieces
                    } else {
                        std::slice::from_ref(sentence)
                    };
                    let nodes = pieces.iter().map(|piece| match piece.form {
                        Form::Const(val) => Ok(Node::Const(Datum::of(val, &ground.engine.names))),
                        _ => ground.node(piece, &mut scope, true),
                    });
                    all.push((condition.clone(), nodes.collect::<Faulty<_>>()?));
                }
            }
        }
        Ok(Self(all))
    }

    /// The sentences whose conditions hold in a state, and whose values are all known.
    pub(crate) fn told(&self, variables: &[Variable], state: &[u16], names: &Names) -> Faulty<Vec<String>> {
        let value =
            |node: &Node| node.value(variables, state).map_err(|(span, cause)| span.fault(cause.to_phrase()));
        let shown = |node: &Node| {
            Ok(match value(node)? {
                Some(Datum::Name(val)) => Some(names.shown(val)),
                Some(Datum::Number(number)) => Some(number.to_string()),
                _ => None,
            })
        };
        let mut told = Vec::new();
        for (condition, pieces) in &self.0 {
            if value(condition)? == Some(Datum::YES) {
                told.extend(pieces.iter().map(shown).collect::<Faulty<Option<String>>>()?);
            }
        }
        Ok(told)
    }
}
