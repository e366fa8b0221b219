//! The lines of a puzzle or a plan.

use igrok::phrase;

use super::lexer::{Kind, Token};
use super::{Action, Block, Domain, Keyword, Parser, Soft, Unknown};
use crate::error::Faulty;
use crate::value::Val;

const IN_PUZZLE: &[Keyword] =
    &[Keyword::Set, Keyword::Choose, Keyword::Clue, Keyword::Prove, Keyword::Expect];
const IN_PLAN: &[Keyword] = {
    use Keyword::*;
    &[Set, State, Start, Action, Macro, Never, Goal, Expect]
};

impl Parser<'_> {
    pub(super) fn block(&mut self, first: Token, is_plan: bool) -> Faulty<Block> {
        let name = self.name()?;
        self.need_sign(":")?;
        let (sets, unknowns, clues, actions, macros, tells) = Default::default();
        let [aims, nevers, starts, expects] = Default::default();
        let mut block = Block {
            name,
            is_plan,
            sets,
            unknowns,
            clues,
            aims,
            nevers,
            starts,
            actions,
            macros,
            tells,
            expects,
            span: self.since(first),
        };
        while !self.is_done() {
            let first = self.peek();
            self.line_of(&mut block)?;
            self.end_of_line(first)?;
        }
        Ok(block)
    }

    fn line_of(&mut self, block: &mut Block) -> Faulty<()> {
        let (first, known) = (self.peek(), if block.is_plan { IN_PLAN } else { IN_PUZZLE });
        if self.is_soft(first, Soft::Tell) {
            self.next();
            return self.action(first, Val::NONE, false).map(|tell| block.tells.push(tell));
        }
        let Some(keyword) = self.keyword().filter(|keyword| known.contains(keyword)) else {
            let words: Vec<&str> = known.iter().map(|keyword| keyword.text(self.names.is_russian)).collect();
            let near = self.meant(first, known, &[Soft::Tell]);
            return Err(self.unexpected(phrase!("need-keyword", words = words.join("`, `"))).maybe_fix(near));
        };
        self.next();
        match keyword {
            Keyword::Set => {
                let name = self.name()?;
                self.need_sign(":")?;
                block.sets.push((name, self.domain(true)?));
            }
            Keyword::Choose | Keyword::State => block.unknowns.extend(self.unknowns()?),
            Keyword::Clue => {
                let is_labelled =
                    self.peek().kind != Kind::Sign(":") && self.ahead(1).kind == Kind::Sign(":");
                let label = is_labelled.then(|| self.constant()).transpose()?;
                self.need_sign(":")?;
                let label =
                    label.map_or_else(|| (block.clues.len() + 1).to_string(), |label| self.names.bare(label));
                block.clues.push((label, self.expression()?));
            }
            Keyword::Action | Keyword::Macro => {
                let (name, is_macro) = (self.name()?, keyword == Keyword::Macro);
                let action = self.action(first, name, is_macro)?;
                if is_macro { &mut block.macros } else { &mut block.actions }.push(action);
            }
            _ => {
                self.eat_sign(":");
                let stated = self.expression()?;
                match keyword {
                    Keyword::Expect if block.is_plan => {
                        self.need(Keyword::Steps).map(|()| block.expects.push(stated))?
                    }
                    Keyword::Expect => block.expects.push(stated),
                    Keyword::Never => block.nevers.push(stated),
                    Keyword::Start => block.starts.push(stated),
                    _ => block.aims.push(stated),
                }
            }
        }
        Ok(())
    }

    fn unknowns(&mut self) -> Faulty<Vec<Unknown>> {
        let heads = self.list(|parser| {
            let (first, name) = (parser.peek(), parser.name()?);
            Ok((name, parser.bracketed(|parser| parser.domain(false))?, parser.since(first)))
        })?;
        let truth = Domain { items: vec![Val::NO, Val::YES], span: heads[0].2 };
        let values = if self.eat(Keyword::From) { self.domain(true)? } else { truth };
        let all_different = self.eat(Keyword::All).then_some(heads[0].2);
        if all_different.is_some() {
            self.need(Keyword::Different)?;
        }
        let start =
            (!self.peek().starts_line && self.eat(Keyword::Start)).then(|| self.constant()).transpose()?;
        Ok(heads
            .into_iter()
            .map(|(name, args, span)| Unknown {
                name,
                args,
                values: values.clone(),
                all_different,
                start,
                span,
            })
            .collect())
    }

    fn action(&mut self, first: Token, name: Val, is_macro: bool) -> Faulty<Action> {
        let parameters = self.bracketed(|parser| parser.parameter(true))?;
        self.need_sign(":")?;
        let condition = if is_macro { None } else { self.condition()? };
        let effects =
            self.list(Self::expression)?.iter().flat_map(|effect| effect.parts().to_vec()).collect();
        Ok(Action { name, parameters, condition, effects, span: self.since(first) })
    }
}
