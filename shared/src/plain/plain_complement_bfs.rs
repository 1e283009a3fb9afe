//! BFS where the input lists the edges that are missing: each distance and parent, in O(V + E).

use std::collections::VecDeque;

/// Each vertex's steps from the nearest source, or `u64::MAX`, and the vertex before it. A vertex
/// `v` has an edge to every vertex that is not in `missing[v]`.
/// ```
/// let missing = [vec![1], vec![0], vec![]];
/// let (distance, parent) = shared::plain_complement_bfs::bfs(&missing, &[0]);
/// assert_eq!((distance[1], parent[1]), (2, Some(2)));
/// ```
pub fn bfs(missing: &[Vec<usize>], sources: &[usize]) -> (Vec<u64>, Vec<Option<usize>>) {
    let mut distance = vec![u64::MAX; missing.len()];
    let mut parent = vec![None; missing.len()];
    let mut queue = VecDeque::from(sources.to_vec());
    sources.iter().for_each(|&source| distance[source] = 0);
    let mut unseen: Vec<usize> = (0..missing.len()).filter(|&v| distance[v] != 0).collect();
    let mut blocked_from = vec![None; missing.len()];
    while let Some(from) = queue.pop_front() {
        missing[from].iter().for_each(|&to| blocked_from[to] = Some(from));
        // A vertex stays in the list only because of a missing edge, which pays for this look.
        unseen.retain(|&to| {
            let is_blocked = blocked_from[to] == Some(from);
            if !is_blocked {
                distance[to] = distance[from] + 1;
                parent[to] = Some(from);
                queue.push_back(to);
            }
            is_blocked
        });
    }
    (distance, parent)
}
