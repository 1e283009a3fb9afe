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
    let mut queue = VecDeque::new();
    for &source in sources {
        distance[source] = 0;
        queue.push_back(source);
    }
    let mut unseen: Vec<usize> = (0..missing.len()).filter(|&v| distance[v] == u64::MAX).collect();
    let mut is_missing = vec![false; missing.len()];
    while let Some(from) = queue.pop_front() {
        for &to in &missing[from] {
            is_missing[to] = true;
        }
        // A vertex stays unseen only because of a missing edge, so all these looks take O(V + E).
        let mut still_unseen = Vec::new();
        for to in unseen {
            if is_missing[to] {
                still_unseen.push(to);
            } else {
                distance[to] = distance[from] + 1;
                parent[to] = Some(from);
                queue.push_back(to);
            }
        }
        unseen = still_unseen;
        for &to in &missing[from] {
            is_missing[to] = false;
        }
    }
    (distance, parent)
}
