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
    let size = distance.len();
    for via in 0..size {
        for from in 0..size {
            for to in 0..size {
                if distance[from][via] == NONE || distance[via][to] == NONE {
                    continue;
                }
                // Around a negative cycle, the sums grow exponentially.
                let through = distance[from][via].saturating_add(distance[via][to]);
                if through < distance[from][to] {
                    distance[from][to] = through;
                }
            }
        }
    }
}
