//! 0-1 BFS on lists of `(to, cost)` with costs of 0 or 1: each distance, or `u64::MAX`.

use std::collections::VecDeque;

/// Each vertex's distance from `source`.
/// ```
/// let edges = [vec![(2, 1), (1, 0)], vec![(2, 0)], vec![]];
/// assert_eq!(shared::plain_zero_one_bfs::zero_one_bfs(&edges, 0), [0, 0, 0]);
/// ```
pub fn zero_one_bfs(edges: &[Vec<(usize, u64)>], source: usize) -> Vec<u64> {
    let mut distance = vec![u64::MAX; edges.len()];
    let mut queue = VecDeque::from([source]);
    distance[source] = 0;
    // A vertex may be popped twice, and the second time changes nothing.
    while let Some(from) = queue.pop_front() {
        for &(to, cost) in &edges[from] {
            let through = distance[from] + cost;
            if through < distance[to] {
                distance[to] = through;
                // This keeps the queue in order of distance, as a heap would.
                if cost == 0 {
                    queue.push_front(to);
                } else {
                    queue.push_back(to);
                }
            }
        }
    }
    distance
}
