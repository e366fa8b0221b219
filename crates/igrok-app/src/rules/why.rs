//! A fact's proofs, or what stops it.

use igrok::explain::Messages;
use igrok_reason::{Basis, Obstacle, Proof, ProofStep};
use serde_json::json;

use super::{Open, fact_json, fact_text, facts_json, listed};
use crate::failure::Result;
use crate::words::say;

/// How many facts are proved, where several fit.
const MOST: usize = 10;

/// A fact's proofs. If it has none, what stops it, and the proofs of its attribute's other values.
pub struct Grounds {
    pub proofs: Vec<Proof>,
    pub obstacles: Vec<Obstacle>,
    pub instead: Vec<Proof>,
}

impl Grounds {
    pub fn of(open: &mut Open, fact: &str) -> Result<Self> {
        let fact = &open.goal(fact);
        let proofs = open.with(|knowledge| knowledge.why(fact, MOST))?;
        let (mut obstacles, mut instead) = (Vec::new(), Vec::new());
        if proofs.is_empty() {
            obstacles = open.with(|knowledge| knowledge.why_not(fact))?;
            let any_value = format!("{} = ?any_value", fact.split('=').next().unwrap_or_default());
            instead = open.knowledge.why(&any_value, MOST).unwrap_or_default();
        }
        Ok(Self { proofs, obstacles, instead })
    }

    pub fn report(&self) -> serde_json::Value {
        let step = |step: &ProofStep| {
            let rules: Vec<_> =
                step.rules.iter().map(|(line, text)| json!({ "line": line, "text": text })).collect();
            json!({ "fact": fact_json(&step.fact), "basis": basis(step), "rules": rules, "from": step.from })
        };
        let steps: Vec<Vec<_>> =
            self.proofs.iter().map(|proof| proof.steps.iter().map(step).collect()).collect();
        let obstacles: Vec<_> = self.obstacles.iter().map(obstacle_json).collect();
        json!({ "holds": !self.proofs.is_empty(), "proofs": steps, "obstacles": obstacles })
    }
}

fn basis(step: &ProofStep) -> &'static str {
    match step.basis {
        Basis::Stated(_) => "stated",
        Basis::Given => "given",
        Basis::Inherited => "inherited",
        Basis::Transitive => "transitive",
        Basis::Sum => "sum",
        _ => "rule",
    }
}

/// How a step is known, in a few words.
pub fn basis_text(step: &ProofStep, messages: &Messages) -> String {
    let line = if let Basis::Stated(line) = step.basis { line } else { 0 };
    say(messages, &format!("rules-{}", basis(step)), &[("line", &line)])
}

/// A proof as numbered steps. Unlike an outline, that stays readable at any depth.
pub fn proof_text(proof: &Proof, messages: &Messages) -> String {
    let width = proof.steps.len().to_string().len();
    let line = |(step, number): (&ProofStep, usize)| {
        let from: Vec<usize> = step.from.iter().map(|place| place + 1).collect();
        let from = if from.is_empty() {
            String::new()
        } else {
            format!(" {}", say(messages, "rules-from", &[("steps", &listed(&from))]))
        };
        let rules = step.rules.iter().map(|(line, text)| {
            format!("\n{:width$}    {}", "", say(messages, "rules-line", &[("line", line), ("text", text)]))
        });
        format!(
            "{number:>width$}. {}  ({}{from}){}",
            fact_text(&step.fact),
            basis_text(step, messages),
            rules.collect::<String>()
        )
    };
    proof.steps.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

fn obstacle_json(obstacle: &Obstacle) -> serde_json::Value {
    let Obstacle { line, rule, condition, is_outranked, is_unanswered, instead, behind, .. } = obstacle;
    let behind: Vec<_> = behind.iter().map(obstacle_json).collect();
    json!({ "line": line, "rule": rule, "condition": condition, "outranked": is_outranked, "unanswered": is_unanswered, "instead": facts_json(instead), "behind": behind })
}
