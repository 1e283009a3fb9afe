//! The k-th shortest walk on lists of `(to, cost)`: Dijkstra from the target, and then A*.

use std::{cmp::Reverse, collections::BinaryHeap};

/// A walk in the heap. Its fields compare in this order, so the least f comes out first, and of
/// equal f the larger g, which is nearer to the target.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    f: Reverse<u64>,
    g: u64,
    // The walk's last edge is `sorted[from][choice]`, where choice 0 is the best edge.
    from: usize,
    choice: usize,
}

/// The length of walk number `k`, where the shortest is number 1. Walks may repeat vertices, and
/// the empty walk counts where `start` is `target`.
///
/// This is A*: g is a walk's length, h is the distance from its end to the target, and f is g + h.
/// It takes at most k V pops, or k E where edges cost 0.
/// ```
/// let edges = [vec![(1, 5)], vec![(0, 4)]];
/// assert_eq!(shared::plain_kth_walk::kth_walk(&edges, 0, 1, 2), Some(14));
/// ```
pub fn kth_walk(edges: &[Vec<(usize, u64)>], start: usize, target: usize, k: usize) -> Option<u64> {
    let h = distances_to(edges, target);

    // To queue all of a vertex's edges at each pop could take gigabytes. So they are sorted from
    // the best to the worst, and each is queued only once the one before it has been popped.
    let mut sorted = edges.to_vec();
    for list in &mut sorted {
        list.sort_by_key(|&(to, cost)| cost.saturating_add(h[to]));
    }
    // One more vertex leads to the start for free, so that the empty walk has a last edge too.
    let before_start = sorted.len();
    sorted.push(vec![(start, 0)]);

    let queue_edge = |heap: &mut BinaryHeap<Walk>, from: usize, choice: usize, g_at_from: u64| {
        if let Some(&(to, cost)) = sorted[from].get(choice) {
            let g = g_at_from.saturating_add(cost);
            let f = g.saturating_add(h[to]);
            if f < u64::MAX {
                heap.push(Walk { f: Reverse(f), g, from, choice });
            }
        }
    };

    let mut pops = vec![0; edges.len()];
    let mut heap = BinaryHeap::new();
    queue_edge(&mut heap, before_start, 0, 0);
    while let Some(walk) = heap.pop() {
        let (vertex, last_cost) = sorted[walk.from][walk.choice];
        // The i-th pop of a vertex is the i-th shortest walk to it.
        pops[vertex] += 1;
        if vertex == target && pops[vertex] == k {
            return Some(walk.g);
        }
        // Go on along the best edge. No walk past the k-th to a vertex can lead to the answer.
        if pops[vertex] <= k {
            queue_edge(&mut heap, vertex, 0, walk.g);
        }
        // Or swap the last edge for the next best.
        queue_edge(&mut heap, walk.from, walk.choice + 1, walk.g - last_cost);
    }
    None
}

/// Each vertex's distance to `target`, or `u64::MAX`: Dijkstra on the reversed graph.
fn distances_to(edges: &[Vec<(usize, u64)>], target: usize) -> Vec<u64> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, list) in edges.iter().enumerate() {
        for &(to, cost) in list {
            reversed[to].push((from, cost));
        }
    }

    let mut distance = vec![u64::MAX; edges.len()];
    let mut heap = BinaryHeap::from([(Reverse(0), target)]);
    distance[target] = 0;
    while let Some((Reverse(so_far), to)) = heap.pop() {
        if so_far > distance[to] {
            continue;
        }
        for &(from, cost) in &reversed[to] {
            let through = so_far.saturating_add(cost);
            if through < distance[from] {
                distance[from] = through;
                heap.push((Reverse(through), from));
            }
        }
    }
    distance
}
