//! Floyd-Warshall: turns a matrix of the cheapest edges, with 0 on its diagonal, into distances.
//!
//! A way that can pass a `v` with `distance[v][v] < 0` is unbounded, whatever its entry says.

/// The entry for no edge, and for no way.
pub const NONE: i64 = i64::MAX;

/// Lowers each entry to the distance, in O(V^3).
/// ```
/// use shared::plain_floyd::{floyd, NONE};
/// let mut distance = [vec![0, 5, 4], vec![NONE, 0, -2], vec![NONE, NONE, 0]];
/// floyd(&mut distance);
/// assert_eq!((distance[0][2], distance[2][0]), (3, NONE));
/// ```
pub fn floyd(distance: &mut [Vec<i64>]) {
    for via in 0..distance.len() {
        let onward = distance[via].clone();
        for row in distance.iter_mut().filter(|row| row[via] != NONE) {
            let near = row[via];
            for (best, &far) in row.iter_mut().zip(&onward).filter(|pair| *pair.1 != NONE) {
                // Around a negative cycle, the sums grow exponentially.
                *best = near.saturating_add(far).min(*best);
            }
        }
    }
}
