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
    let mut distance = vec![UNREACHABLE; size];
    distance[source] = 0;
    // A shortest path has at most `size - 1` edges, and each round gets one more of them right.
    for _round in 1..size {
        let mut has_changed = false;
        for &(from, to, cost) in edges {
            if distance[from] == UNREACHABLE {
                continue;
            }
            let through = distance[from].saturating_add(cost);
            if through < distance[to] {
                distance[to] = through;
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
    }
    mark_unbounded(&mut distance, edges);
    distance
}

/// What can still improve lies behind a negative cycle, and so does all that it leads to.
fn mark_unbounded(distance: &mut [i64], edges: &[(usize, usize, i64)]) {
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &(from, to, cost) in edges {
            if distance[from] == UNREACHABLE || distance[to] == UNBOUNDED {
                continue;
            }
            let still_improves = distance[from].saturating_add(cost) < distance[to];
            if still_improves || distance[from] == UNBOUNDED {
                distance[to] = UNBOUNDED;
                has_changed = true;
            }
        }
    }
}
