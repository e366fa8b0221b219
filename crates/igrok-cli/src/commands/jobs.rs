//! Playing numbered games on several threads.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};

use crate::failure::{At, Result};

/// Gives each worker a thread, and hands out the numbers one at a time. `collect` gets each result on the
/// calling thread, as it comes. Once it breaks or anything fails, no more numbers are handed out; after a
/// break, the games in progress are still collected.
pub(super) fn share<W: Send, T: Send>(
    workers: Vec<W>,
    numbers: impl Iterator<Item = u64> + Send,
    work: impl Fn(&mut W, u64) -> Result<T> + Sync,
    mut collect: impl FnMut(u64, T) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let numbers = Mutex::new(Some(numbers));
    let waiting = || numbers.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || waiting().as_mut()?.next();
    std::thread::scope(|scope| {
        // With no buffer, a worker starts its next game only when its last one is being written.
        let (sender, results) = mpsc::sync_channel(0);
        for mut worker in workers {
            let (sender, work) = (sender.clone(), &work);
            let job = move || {
                while next().is_some_and(|number| sender.send((number, work(&mut worker, number))).is_ok()) {}
            };
            std::thread::Builder::new().spawn_scoped(scope, job).at("--jobs")?;
        }
        drop(sender);
        for (number, result) in results {
            if collect(number, result?)?.is_break() {
                *waiting() = None;
            }
        }
        Ok(())
    })
}
