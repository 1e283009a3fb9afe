//! The calls on listed edges, and the reading and writing that goes with them.

use shared::dag::{dag_longest_paths, dag_shortest_paths, topological_order, BlockingCycle};
use shared::shortest_paths::{shortest_paths, PathTree};
use shared::signed_paths::{real_signed_paths, signed_paths, SignedPaths};
use shared::steiner_tree::{MOST_ENTRIES, MOST_TERMINALS};
use shared::tour::{tour, tour_by, Tour, MOST_KEYS};
use shared::{cost::Cost, graph::Graph, grid::Grid, input::Input, output::Output};
use shared::{kth_walk::kth_walk, maze::maze_path, maze::MazePath};

fn without_cycles() {
    let graph = Graph::directed(4, [(0, 2, 4_i64), (1, 2, -1), (0, 1, 7)]);
    let tree: PathTree<i64> = dag_longest_paths(&graph, [0]).unwrap();
    assert_eq!((tree.distance(2), tree.path(2)), (Some(6), Some(vec![0, 1, 2])));
    let tree = dag_shortest_paths(&graph, &[0]).unwrap();
    assert!(tree.distances().eq([Some(0), Some(7), Some(4), None]));
    assert_eq!((tree.edge(2), tree.source(2), tree.parent(3)), (Some(0), Some(0), None));
    let mut ways = [1, 0, 0, 0];
    for from in topological_order(&graph).unwrap() {
        graph.neighbours(from).for_each(|to| ways[to] += ways[from]);
    }
    assert_eq!(ways, [1, 1, 2, 0]);
    let looped = Graph::directed(2, [(0, 1), (1, 1)]);
    let BlockingCycle { vertices, edges } = topological_order(&looped).unwrap_err();
    assert_eq!((vertices, edges), (vec![1, 1], vec![1]));
}

fn tours() {
    let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 1), (1, 3, 2)]);
    let best = tour(&graph, [3, 2], Some(0), None).unwrap();
    assert_eq!(
        (best.path(&graph), best.path_edges(&graph)),
        (vec![0, 1, 2, 1, 3], vec![0, 1, 1, 2])
    );
    assert_eq!(best, Tour { length: 9, order: vec![0, 2, 3] });
    let fares = [[0.0, 7.0, 1.5], [1.0, 0.0, 7.0], [7.0, 1.0, 0.0_f64]];
    let round_trip = tour_by(0..3, Some(0), Some(0), |from, to| Some(fares[from][to])).unwrap();
    assert_eq!((round_trip.length, round_trip.order), (3.5, vec![0, 2, 1, 0]));
    assert!(MOST_KEYS >= 22 && MOST_TERMINALS >= 16 && MOST_ENTRIES >= 1 << 26);

    let grid = &Grid::new(["S.o", ".#.", "o.."]);
    let steps = grid.cells().flat_map(|cell| grid.neighbours4(cell).map(move |to| (cell, to)));
    let (graph, start) = (Graph::directed(grid.size(), steps), grid.find(b'S').next());
    assert_eq!(tour(&graph, grid.find(b'o'), start, start).unwrap().length, 8);
    let way: MazePath = maze_path(grid, grid.cell(0, 0), grid.cell(0, 2)).unwrap();
    assert_eq!(way.len(), 2);
}

fn second_walk<C: Cost<Sum = u64>>(graph: &Graph<C>) -> Option<u64> {
    kth_walk(graph, 0, 1, 2)
}

fn main() {
    without_cycles();
    tours();
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m, name): (usize, usize, String) = input.read();
    let graph = Graph::undirected(n, input.edges_with_costs(n, m, 0_u32..));
    let plain = Graph::directed(n, input.edges(n, 1));
    let tree = shortest_paths(&graph, [input.index(n)]);
    output.line(name);
    output.words(tree.distances());
    output.indices(tree.path(1).unwrap());
    output.line(tree.distance(3).ok_or("IMPOSSIBLE"));
    output.line(second_walk(&graph));
    output.words([graph.my_degree(0), plain.my_degree(0), plain.reversed().my_degree(0)]);
    let mut numbers: Vec<_> = graph.numbered_edges(2).collect();
    numbers.sort();
    assert_eq!(numbers, [(1, 0, 2), (2, 1, 3)]);

    let gaining = Graph::directed(4, [(0, 1, -2), (1, 2, 1), (2, 2, -1)]);
    let signed: SignedPaths<i128> = signed_paths(&gaining, [0]);
    output.words(signed.distances().map(|distance| distance.finite_or("-INF", "INF")));
    let real = real_signed_paths(&Graph::directed(2, [(0, 1, -0.5)]), [0], 1e-9);
    assert_eq!((real.distance(1), real.path_edges(1)), (-0.5, Some(vec![0])));
}
