//! A fixed number of threads, behind a queue of a fixed length.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use igrok::phrase;
use serde_json::{Value, json};

use crate::failure::{At, Result};

/// A search recurses, and a thread's usual stack is smaller than the main one's. In bytes.
const STACK: usize = 32 << 20;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Pool {
    queue: SyncSender<Job>,
    threads: usize,
    load: Arc<Load>,
}

#[derive(Default)]
struct Load {
    waiting: AtomicUsize,
    running: AtomicUsize,
}

impl Pool {
    pub(super) fn new(threads: usize, room: usize) -> Result<Self> {
        let (queue, jobs) = sync_channel::<Job>(room);
        let (jobs, load) = (Arc::new(Mutex::new(jobs)), Arc::<Load>::default());
        for _ in 0..threads {
            let (jobs, load) = (Arc::clone(&jobs), Arc::clone(&load));
            let next = move || jobs.lock().ok()?.recv().ok();
            let work = move || {
                while let Some(job) = next() {
                    load.running.fetch_add(1, Relaxed);
                    load.waiting.fetch_sub(1, Relaxed);
                    job();
                    load.running.fetch_sub(1, Relaxed);
                }
            };
            std::thread::Builder::new().stack_size(STACK).spawn(work).at(phrase!("server-threads"))?;
        }
        Ok(Self { queue, threads, load })
    }

    /// Queues a job, which must not panic. Returns whether there was room for it.
    pub(super) fn offer(&self, job: impl FnOnce() + Send + 'static) -> bool {
        self.load.waiting.fetch_add(1, Relaxed);
        let is_taken = self.queue.try_send(Box::new(job)).is_ok();
        self.load.waiting.fetch_sub(usize::from(!is_taken), Relaxed);
        is_taken
    }

    pub(super) fn status(&self) -> Value {
        let Load { waiting, running } = &*self.load;
        json!({ "threads": self.threads, "running": running.load(Relaxed), "waiting": waiting.load(Relaxed) })
    }
}
