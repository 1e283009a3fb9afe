//! Dijkstra on lists of `(to, cost)`: each distance, or `u64::MAX`, and each vertex's parent.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Each vertex's distance from `source`, and the vertex before it.
/// ```
/// let edges = [vec![(1, 7), (2, 2)], vec![], vec![(1, 3)]];
/// let (distance, parent) = shared::plain_dijkstra::dijkstra(&edges, 0);
/// assert_eq!((distance[1], parent[1]), (5, Some(2)));
/// ```
pub fn dijkstra(edges: &[Vec<(usize, u64)>], source: usize) -> (Vec<u64>, Vec<Option<usize>>) {
    let mut distance = vec![u64::MAX; edges.len()];
    let mut parent = vec![None; edges.len()];
    let mut heap = BinaryHeap::from([(Reverse(0), source)]);
    distance[source] = 0;
    while let Some((Reverse(so_far), from)) = heap.pop() {
        // An outdated entry: a cheaper way has been found since.
        if so_far > distance[from] {
            continue;
        }
        for &(to, cost) in &edges[from] {
            let through = so_far.saturating_add(cost);
            if through < distance[to] {
                distance[to] = through;
                parent[to] = Some(from);
                heap.push((Reverse(through), to));
            }
        }
    }
    (distance, parent)
}
