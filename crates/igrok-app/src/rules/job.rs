//! One piece of work on a rule file. It can be sent to another process as JSON.

use std::collections::BTreeMap;

use igrok::explain::{Language, Messages};
use igrok::phrase;
use igrok_reason::{Fact, Knowledge, Question, Reply};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Open, check, fact_json, failure, graph, solve, value_json, why};
use crate::failure::{At, Result};

/// How many facts an answer lists.
const MOST_FACTS: usize = 2_000;

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub text: String,
    /// The texts that `include` may name. A job reads no file of the machine.
    pub files: BTreeMap<String, String>,
    /// Facts and answers, as for `--set`.
    pub set: Vec<String>,
    pub task: Task,
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    Check,
    /// With a query, if there is one.
    Run(Option<String>),
    Ask(String),
    Why(String),
    Solve(solve::Way),
    Play {
        plan: String,
        steps: Vec<String>,
        hint: bool,
    },
    Graph {
        proof: Option<String>,
        derived: bool,
    },
}

impl Job {
    pub fn run(&self, language: Language) -> Result<Value> {
        work(self, crate::words::messages(language, None))
    }
}

fn work(job: &Job, messages: Messages) -> Result<Value> {
    let name = phrase!("the-rules");
    let language = messages.language();
    let parsed = Knowledge::parse_with(&job.text, |name| job.files.get(name).cloned().map(Ok));
    let knowledge = match (parsed, &job.task) {
        (Err(error), Task::Check) => return Ok(check::refusal(&error, language)),
        (parsed, _) => parsed.map_err(|error| failure(&name, &error, &messages))?,
    };
    let open = &mut Open { knowledge, name, messages };
    let set = if matches!(job.task, Task::Ask(_)) { Open::set_answer } else { Open::set };
    job.set.iter().try_for_each(|fact| set(open, fact))?;
    perform(open, &job.task, MOST_FACTS)
}

/// Does a task on a file that has been read. Its answer lists at most so many facts.
pub fn perform(open: &mut Open, task: &Task, most_facts: usize) -> Result<Value> {
    let language = open.messages.language();
    match task {
        Task::Check => Ok(match check::Checked::of(&mut open.knowledge, 0) {
            Ok(checked) => checked.report(language),
            Err(error) => check::refusal(&error, language),
        }),
        Task::Run(query) => open.with(|knowledge| {
            let count = knowledge.count(query.as_deref())?;
            let facts: Vec<_> = match query {
                Some(query) => knowledge.query(query)?.into_iter().take(most_facts).collect(),
                None => knowledge.facts()?.take(most_facts).collect(),
            };
            Ok(json!({ "facts": facts_json(&facts), "count": count }))
        }),
        Task::Ask(goal) => {
            let goal = &open.goal(goal);
            Ok(match open.with(|knowledge| knowledge.next_question(goal))? {
                Some(question) => json!({ "question": question_json(&question), "facts": [] }),
                None => json!({ "question": null, "facts": facts_json(&super::findings(open, goal)?) }),
            })
        }
        Task::Why(fact) => why::Grounds::of(open, fact).map(|grounds| grounds.report()),
        Task::Play { plan, steps, hint } => solve::play(open, plan, steps, *hint),
        Task::Solve(way) => Ok(json!({ "problems": solve::all(open, *way)? })),
        Task::Graph { proof, derived } => {
            let picture = graph::picture(open, proof.as_deref(), &[], *derived)?;
            graph::check_size(&picture).at(&open.name)?;
            let mut report = graph::report(&picture);
            report["svg"] = picture.svg().into();
            Ok(report)
        }
    }
}

/// Each with its text, which a caller can ask `why` of.
fn facts_json(facts: &[Fact]) -> Value {
    let with_text = |fact: &Fact| {
        let mut value = fact_json(fact);
        value["text"] = fact.to_string().into();
        value
    };
    facts.iter().map(with_text).collect()
}

fn question_json(question: &Question) -> Value {
    let (reply, choices) = match &question.reply {
        Reply::OneOf(choices) => ("choice", choices.iter().map(value_json).collect()),
        Reply::Number => ("number", Vec::new()),
        _ => ("yes-no", Vec::new()),
    };
    let rules: Vec<_> =
        question.why.iter().take(20).map(|(line, text)| json!({ "line": line, "text": text })).collect();
    json!({ "name": question.name, "text": question.text, "reply": reply, "choices": choices, "rules": rules })
}
