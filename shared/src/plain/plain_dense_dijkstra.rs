//! Dijkstra with no heap, in O(V^2), on a matrix or a cost function: each distance and parent.

/// Each vertex's distance from `source`, or `u64::MAX`, and the vertex before it. `cost(from, to)`
/// is `u64::MAX` where there is no edge.
/// ```
/// let matrix = [[0, 7, 2], [u64::MAX, 0, 1], [u64::MAX, 3, 0]];
/// let (distance, parent) = shared::plain_dense_dijkstra::dijkstra(3, |a, b| matrix[a][b], 0);
/// assert_eq!((distance[1], parent[1]), (5, Some(2)));
/// ```
pub fn dijkstra(
    size: usize,
    cost: impl Fn(usize, usize) -> u64,
    source: usize,
) -> (Vec<u64>, Vec<Option<usize>>) {
    let mut distance = vec![u64::MAX; size];
    let mut parent = vec![None; size];
    let mut unsettled: Vec<usize> = (0..size).collect();
    distance[source] = 0;
    while !unsettled.is_empty() {
        let mut nearest = unsettled[0];
        for &vertex in &unsettled {
            if distance[vertex] < distance[nearest] {
                nearest = vertex;
            }
        }
        unsettled.retain(|&vertex| vertex != nearest);

        for &to in &unsettled {
            let through = distance[nearest].saturating_add(cost(nearest, to));
            if through < distance[to] {
                distance[to] = through;
                parent[to] = Some(nearest);
            }
        }
    }
    (distance, parent)
}
