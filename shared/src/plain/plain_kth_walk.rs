//! The k-th shortest walk on lists of `(to, cost)`: Dijkstra from the target, and then A*.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The length of walk number `k`, where the shortest is number 1, in O(E log E + k V log(k V)).
/// Walks may repeat vertices, and the empty walk counts where `start` is `target`.
/// ```
/// let edges = [vec![(1, 5)], vec![(0, 4)]];
/// assert_eq!(shared::plain_kth_walk::kth_walk(&edges, 0, 1, 2), Some(14));
/// ```
pub fn kth_walk(edges: &[Vec<(usize, u64)>], start: usize, target: usize, k: usize) -> Option<u64> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, list) in edges.iter().enumerate() {
        list.iter().for_each(|&(to, cost)| reversed[to].push((from, cost)));
    }
    // Dijkstra from the target. A step is (least length to the end, next vertex or `None` to stop).
    let (mut estimate, mut steps) = (vec![u64::MAX; edges.len()], vec![Vec::new(); edges.len()]);
    let mut heap = BinaryHeap::from([(Reverse(0), target)]);
    (estimate[target], steps[target]) = (0, vec![(0, None)]);
    while let Some((Reverse(left), to)) = heap.pop() {
        if left > estimate[to] {
            continue;
        }
        for &(from, cost) in &reversed[to] {
            let through = left.saturating_add(cost);
            steps[from].push((through, Some(to)));
            if through < estimate[from] {
                estimate[from] = through;
                heap.push((Reverse(through), from));
            }
        }
    }
    // The sort is stable, so the best steps lead to the target and not around a cycle of cost 0.
    steps.iter_mut().for_each(|steps| steps.sort_by_key(|step| step.0));

    // A* by length so far plus estimate. A step is queued only once the next better one is taken.
    let mut heap = BinaryHeap::from([(Reverse(estimate[start]), start, 0)]);
    let mut lengths = std::iter::from_fn(|| {
        let (Reverse(total), vertex, rank) = heap.pop().filter(|top| top.0 != Reverse(u64::MAX))?;
        // The estimate is exact, so a best step keeps the total and need not wait in the heap.
        let mut taken = Some((vertex, rank));
        while let Some((from, rank)) = taken {
            let (left, to) = steps[from][rank];
            if let Some(&(longer, _)) = steps[from].get(rank + 1) {
                heap.push((Reverse(total.saturating_add(longer - left)), from, rank + 1));
            }
            taken = to.map(|to| (to, 0));
        }
        Some(total)
    });
    lengths.nth(k.checked_sub(1)?)
}
