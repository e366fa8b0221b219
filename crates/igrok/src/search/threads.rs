//! Starting the threads of a search or a match. This is not generic, so it is compiled once for all games.

/// Runs the first job on this thread and each other on one of its own, and waits for them all. A helper that the
/// system will not start is only a helper less.
pub(crate) fn run_together(jobs: Vec<Box<dyn FnOnce() + Send + '_>>) {
    let mut jobs = jobs.into_iter();
    let Some(leader) = jobs.next() else { return };
    std::thread::scope(|scope| {
        let helpers: Vec<_> =
            jobs.filter_map(|job| std::thread::Builder::new().spawn_scoped(scope, job).ok()).collect();
        leader();
        for helper in helpers {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}
