//! Bellman-Ford on `(from, to, cost)` edges, negative ones too: each distance, in O(V E).

/// The distance where there is no way.
pub const UNREACHABLE: i64 = i64::MAX;
/// The distance where a negative cycle lies on the way.
pub const UNBOUNDED: i64 = i64::MIN;

/// Each vertex's distance from `source`, or `UNREACHABLE` or `UNBOUNDED`.
/// ```
/// use shared::plain_bellman_ford::{bellman_ford, UNBOUNDED, UNREACHABLE};
/// let edges = [(0, 1, -4), (1, 2, 1), (2, 2, -1)];
/// assert_eq!(bellman_ford(4, &edges, 0), [0, -4, UNBOUNDED, UNREACHABLE]);
/// ```
pub fn bellman_ford(size: usize, edges: &[(usize, usize, i64)], source: usize) -> Vec<i64> {
    let (mut distance, mut has_changed) = (vec![UNREACHABLE; size], true);
    distance[source] = 0;
    // What still improves after `size` rounds is unbounded. As many more spread that.
    for round in 0..2 * size {
        if !std::mem::take(&mut has_changed) {
            break;
        }
        for &(from, to, cost) in edges {
            let so_far = distance[from];
            let through = if so_far == UNBOUNDED { so_far } else { so_far.saturating_add(cost) };
            if so_far != UNREACHABLE && through < distance[to] {
                (distance[to], has_changed) =
                    (if round < size { through } else { UNBOUNDED }, true);
            }
        }
    }
    distance
}
