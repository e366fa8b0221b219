//! The browser, as the application sees it.

use igrok::explain::Language;
use igrok::player::{Clock, Signals};
use igrok_app::failure::Result;
use igrok_app::host::{Host, System};
use igrok_app::rules::job::Job;
use igrok_app::store::Store;
use igrok_app::store::rows::{RowStore, Rows};
use serde_json::Value;

use crate::script::{self, News, Question};

/// The host of one call. The rule engine is linked only where `HAS_RULES`.
pub(crate) struct Browser<const HAS_RULES: bool> {
    pub(crate) seed: u64,
}

impl<const HAS_RULES: bool> Host for Browser<HAS_RULES> {
    fn system(&self) -> &'static dyn System {
        &Script
    }

    fn store(&self) -> Result<Box<dyn Store>> {
        Ok(Box::new(RowStore(Box::new(Script))))
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn wall_clock(&self) -> u64 {
        Script.now()
    }

    fn run_rules(&self, job: &Job, language: Language, _: &Signals) -> Result<Value> {
        if HAS_RULES { job.run(language) } else { script::need_all() }
    }
}

struct Script;

impl System for Script {
    fn clock(&self) -> Clock<'_> {
        &|| script::now() as u64
    }
}

fn text(question: Question, about: &str) -> String {
    String::from_utf8(script::ask(question, about).unwrap_or_default()).unwrap_or_default()
}

impl Rows for Script {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        script::ask(Question::Row, key)
    }

    fn set(&self, key: &str, value: Option<&[u8]>) {
        match value {
            Some(value) => script::set_row(key, value),
            None => script::tell(News::Delete, key),
        }
    }

    fn keys(&self, start: &str) -> Vec<String> {
        text(Question::Keys, start).lines().map(str::to_owned).collect()
    }

    fn transaction(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        script::tell(News::Begin, "");
        let done = work();
        script::tell(if done.is_ok() { News::Commit } else { News::Rollback }, "");
        done
    }

    fn now(&self) -> u64 {
        script::wall_clock() as u64
    }

    fn minute(&self, millis: u64) -> String {
        text(Question::Minute, &millis.to_string())
    }
}
