//! The length of the k-th shortest walk between two vertices.
//!
//! Pick it for one length. For several, or for the walks themselves, pick `shortest_walks`, which
//! it calls.
//!
//! Needs costs that are not negative. Walks may repeat vertices, walks of equal length count apart,
//! and the empty walk counts where the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then O(k log C), where C is the length found.
//!
//! ```
//! use shared::{graph::Graph, kth_walk::kth_walk};
//!
//! let graph = Graph::directed(2, [(0, 1, 5_u32), (1, 0, 4)]);
//! assert_eq!(kth_walk(&graph, 0, 1, 2), Some(14));
//! ```

use super::cost::Cost;
use super::graph::Graph;
use super::shortest_walks::ShortestWalks;

/// The length of walk number `k`, where the shortest is number 1, or `None` if there is no such
/// walk. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn kth_walk<C: Cost>(
    graph: &Graph<C>,
    source: usize,
    target: usize,
    k: usize,
) -> Option<C::Sum> {
    let mut walks = ShortestWalks::new(graph, source, target);
    if k == 0 {
        return None;
    }
    walks.nth(k - 1)
}
