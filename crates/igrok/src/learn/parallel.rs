//! Sharing the parts of a training step among threads.

/// Calls `work` on each item, on up to so many threads. One thread starts no other.
pub(super) fn for_each<T: Send>(threads: usize, items: &mut [T], work: impl Fn(&mut T) + Sync) {
    let mut shares = items.chunks_mut(items.len().div_ceil(threads.max(1)).max(1));
    let own = shares.next().unwrap_or_default();
    std::thread::scope(|scope| {
        for share in shares {
            scope.spawn(|| share.iter_mut().for_each(&work));
        }
        own.iter_mut().for_each(&work);
    });
}
