//! Part of both heaps: moves a long list without holding it twice.

/// A longer list is moved in batches of this many entries.
pub(super) const BATCH: usize = 1 << 18;

/// Hands each of the `entries` to `take`, in order. A long list is cut into batches first, and each
/// is freed once it has been read, so that the entries are never held twice.
#[inline(always)]
pub(super) fn drain_in_batches<E>(entries: &mut Vec<E>, mut take: impl FnMut(E)) {
    let mut later_batches = Vec::new();
    while entries.len() > BATCH {
        later_batches.push(entries.split_off(entries.len() - BATCH));
        entries.shrink_to_fit();
    }
    loop {
        for entry in entries.drain(..) {
            take(entry);
        }
        match later_batches.pop() {
            Some(batch) => *entries = batch,
            None => return,
        }
    }
}
