//! Spreads work over the machine's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub fn core_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// What a joined thread has returned. If it panicked, the panic goes on in this thread.
pub fn result_of<T>(joined: thread::Result<T>) -> T {
    joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The results of `work` for the `items`, in their order. It runs once on each core at a time.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    let worker = || {
        let mut results = Vec::new();
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return results };
            results.push((index, work(item)));
        }
    };
    let mut results = Vec::new();
    thread::scope(|threads| {
        let workers: Vec<_> = (0..core_count()).map(|_| threads.spawn(worker)).collect();
        for worker in workers {
            results.extend(result_of(worker.join()));
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
