//! manual: <https://cses.fi/problemset/task/1671>

use shared::shortest_paths::{shortest_paths, shortest_paths_with_start_costs};
use shared::{bfs::bfs, frontier::Frontier, path_moves::path_moves, table::flat_tuples};
use shared::{graph::Graph, input::Input, output::Output};

fn templates() {
    let (up, down) = (|&n: &i64| vec![n + 1, n + 3], |&n: &i64| vec![n - 1, n - 3]);
    let found = shared::plain_bidirectional::bidirectional_bfs(0, 9, up, down);
    assert_eq!(found, Some((3, vec![0, 3, 6, 9])));

    let missing = [vec![1], vec![0], vec![]];
    let (distance, parent) = shared::plain_complement_bfs::bfs(&missing, &[0]);
    assert_eq!((distance[1], parent[1]), (2, Some(2)));

    let matrix = [[0, 7, 2], [u64::MAX, 0, 1], [u64::MAX, 3, 0]];
    let (distance, parent) = shared::plain_dense_dijkstra::dijkstra(3, |a, b| matrix[a][b], 0);
    assert_eq!((distance[1], parent[1]), (5, Some(2)));

    let edges = [vec![(1, 5)], vec![(0, 4)]];
    assert_eq!(shared::plain_kth_walk::kth_walk(&edges, 0, 1, 2), Some(14));
    assert!(shared::plain_parity::solvable(&[4, 1, 2, 5, 0, 3], &[1, 2, 3, 4, 5, 0], 3));
}

fn start_costs() {
    let (graph, prices) = (Graph::undirected(3, [(0, 1, 4_u32), (1, 2, 4)]), [1_u64, 9, 7]);
    let tree = shortest_paths_with_start_costs(&graph, prices.into_iter().enumerate());
    assert!(tree.distances().flatten().eq([1, 5, 7]) && tree.source(1) == Some(0));
}

fn jugs() {
    let pours = |&(a, b): &(u8, u8)| [(3, b), (a, 0), (a - a.min(5 - b), b + a.min(5 - b))];
    let search = bfs(flat_tuples([4, 6]), [(0, 0)], pours, |&(a, _)| a == 1);
    let named = |jugs: &(u8, u8)| ["fill", "empty", "pour"].into_iter().zip(pours(jugs));
    assert_eq!(path_moves(&search.path().unwrap(), named), ["fill", "pour", "fill", "pour"]);
}

fn coupon() {
    let graph = Graph::directed(3, [(0, 1, 3_u32), (1, 2, 8), (0, 2, 20)]);
    let mut frontier = Frontier::new(flat_tuples([3, 2]), [((0, false), 0)]);
    while let Some(((city, spent), price)) = frontier.pop() {
        for (to, fare) in graph.edges(city) {
            frontier.reach((to, spent), price + fare);
            if !spent {
                frontier.reach((to, true), price + fare / 2);
            }
        }
    }
    assert_eq!(frontier.distance_to(&(2, true)), Some(7));
}

fn main() {
    templates();
    start_costs();
    jugs();
    coupon();

    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m) = (input.int(1..=100_000), input.int(0..=200_000));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 0_u32..));
    output.words(shortest_paths(&graph, [0]).distances());
    output.line(graph.loop_count());
}
