//! BFS on lists of neighbours: the steps to each vertex, or `u64::MAX`, and each one's parent.

use std::collections::VecDeque;

/// Each vertex's steps from the nearest source, and the vertex before it.
/// ```
/// let (distance, parent) = shared::plain_list_bfs::bfs(&[vec![2], vec![], vec![1]], &[0]);
/// assert_eq!((distance[1], parent[1]), (2, Some(2)));
/// ```
pub fn bfs(edges: &[Vec<usize>], sources: &[usize]) -> (Vec<u64>, Vec<Option<usize>>) {
    let mut distance = vec![u64::MAX; edges.len()];
    let mut parent = vec![None; edges.len()];
    let mut queue = VecDeque::new();
    for &source in sources {
        distance[source] = 0;
        queue.push_back(source);
    }
    while let Some(from) = queue.pop_front() {
        for &to in &edges[from] {
            if distance[to] == u64::MAX {
                distance[to] = distance[from] + 1;
                parent[to] = Some(from);
                queue.push_back(to);
            }
        }
    }
    (distance, parent)
}
