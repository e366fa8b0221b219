//! Playing numbered games on several threads and several machines.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};

use igrok_games::Spec;

use crate::failure::{At, Result};

/// How a run's games are shared out.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct Sharing {
    /// Play only part K of N, counting from 1. The parts' files can be joined, end to end
    #[arg(long, value_name = "K/N", default_value = "1/1", value_parser = shard)]
    shard: (u64, u64),
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(super) jobs: u16,
}

/// Games are dealt to the shards in turn, `group` at a time.
impl Sharing {
    /// The numbers of this shard's games, out of so many.
    pub(super) fn numbers(self, games: u64, group: u64) -> impl Iterator<Item = u64> + Send {
        let (part, parts) = self.shard;
        let groups = (part - 1..games.div_ceil(group)).step_by(parts as usize);
        groups.flat_map(move |number| number * group..(number * group + group).min(games))
    }

    pub(super) fn has(self, number: u64, games: u64, group: u64) -> bool {
        number < games && number / group % self.shard.1 == self.shard.0 - 1
    }

    pub(super) fn size(self, games: u64, group: u64) -> u64 {
        let whole = (games / group).saturating_sub(self.shard.0 - 1).div_ceil(self.shard.1);
        whole * group + if self.has(games.saturating_sub(1), games, group) { games % group } else { 0 }
    }
}

fn shard(text: &str) -> Result<(u64, u64), String> {
    let read = || {
        let (part, parts) = text.split_once('/')?;
        Some((part.trim().parse().ok()?, u64::from(parts.trim().parse::<u32>().ok()?)))
    };
    read()
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or_else(|| "a shard is K/N with K from 1 to N, as in 2/4".to_owned())
}

/// A player as a recipe names it: with the checksums of its model and its book, so that a run is not taken up
/// again, or joined, with other files of the same names.
pub(super) fn identity(spec: &Spec) -> String {
    let files = ["model", "book"].into_iter().filter_map(|key| std::fs::read(spec.get(key)?).ok());
    files.fold(spec.to_string(), |text, bytes| format!("{text}@{:08x}", crc32fast::hash(&bytes)))
}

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
