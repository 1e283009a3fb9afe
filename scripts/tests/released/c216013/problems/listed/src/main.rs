//! The calls on listed edges, with code that leans on inference. Its lines may come in any order.

use shared::cost::{Cost, Sum};
use shared::distance::Distance::*;
use shared::johnson::Johnson;
use shared::k_edges::{at_most_k_edges, exactly_k_edges};
use shared::{floyd_warshall::AllPairs, graph::Graph, input::Input, output::Output};
use shared::{path_tree::PathTree, range_paths::range_paths, ranges::Ranges};
use shared::{real_pairs::RealPairs, shortest_paths::shortest_paths, signed_paths::*};

fn total<D: Sum>(tree: &PathTree<D>) -> D {
    tree.distances().flatten().fold(D::default(), |sum, distance| sum.plus(distance))
}

fn from_first<C: Cost>(graph: &Graph<C>) -> PathTree<C::Sum> {
    shortest_paths(graph, [0])
}

fn trees() {
    let roads = vec![(0, 1, 7_u32), (0, 2, 2), (2, 1, 3), (3, 4, 1)];
    let graph = Graph::undirected(6, &roads);
    assert!(graph.all_edges().eq(roads) && graph.edge(2) == (2, 1, 3));
    assert_eq!(Graph::directed(2, &[(0, 1)]).reversed().edge(0), (1, 0, ()));
    let tree: PathTree<u64> = shortest_paths(&graph, vec![0, 4]);
    assert_eq!((tree.distance(1), tree.distance(5), total(&tree)), (Some(5), None, 8));
    assert_eq!((tree.parent(1), tree.edge(1), tree.source(3)), (Some(2), Some(2), Some(4)));
    assert_eq!((tree.path(1), tree.path_edges(1)), (Some(vec![0, 2, 1]), Some(vec![1, 2])));
    assert!(tree.order().len() == 5 && tree.order().rev().take(3).eq([1, 2, 3]));

    assert_eq!(total(&from_first(&Graph::directed(3, [(0, 1), (1, 2)]))), 3_u64);
    assert_eq!(from_first(&Graph::directed(2, [(0, 1, 4_usize)])).distance(1), Some(4_usize));
    assert_eq!(from_first(&Graph::directed(2, [(0, 1, 4)])).distance(1), Some(4_i64));
    assert_eq!(from_first(&Graph::directed(2, [(0, 1, 0.5_f32)])).distance(1), Some(0.5_f64));
    assert_eq!((u32::MAX.as_sum().plus(().as_sum()), i64::MAX.plus(1).found()), (1 << 32, None));
}

fn ranges() {
    let mut ranges = Ranges::new(7);
    ranges.add(0, 1..=3, 5_u32);
    ranges.add(3..5, 5, 2);
    ranges.add(5..=5, 6..6, 1);
    let tree = range_paths(&ranges, [0]);
    assert_eq!((tree.path(5), tree.path_edges(5)), (Some(vec![0, 3, 5]), Some(vec![0, 1])));
    assert!(tree.distances().flatten().eq([0, 5, 5, 5, 7]));
    assert!(shortest_paths(&ranges.to_graph(), [0]).distances().take(7).eq(tree.distances()));
}

fn negative_costs() {
    let graph = Graph::directed(5, [(0, 1, 5), (0, 1, -3), (1, 2, 0), (2, 3, 1), (3, 2, -2)]);
    let paths = signed_paths(&graph, [0]);
    assert_eq!([1, 3, 4].map(|v| paths.distance(v)), [Finite(-3), Unbounded, Unreachable]);
    assert_eq!((paths.path(1), paths.path_edges(1)), (Some(vec![0, 1]), Some(vec![1])));
    let NegativeCycle { vertices, edges } = paths.negative_cycle().unwrap();
    assert!(vertices == [2, 3, 2] && edges == [3, 4] || vertices == [3, 2, 3] && edges == [4, 3]);

    let rates = Graph::directed(4, [(0, 1, -0.5), (1, 2, 1.0), (2, 2, -0.25)]);
    let paths = real_signed_paths(&rates, 0..1, 1e-9);
    assert_eq!([1, 2, 3].map(|v| paths.distance(v)), [-0.5, f64::NEG_INFINITY, f64::INFINITY]);
    assert_eq!(Johnson::real(&rates, 1e-9).err().map(|cycle| cycle.edges), Some(vec![2]));
}

fn all_pairs() {
    let graph = Graph::directed(3, [(0, 1, 5), (1, 2, -2), (0, 2, 4)]);
    let johnson = Johnson::new(&graph).unwrap();
    assert_eq!(johnson.rows().nth(1), Some(vec![None, Some(0), Some(-2_i64)]));
    assert_eq!(johnson.paths_from(0).path(2), Some(vec![0, 1, 2]));
    assert_eq!(johnson.potentials(), [0, 0, -2]);
    assert_eq!(exactly_k_edges(&graph, [0], 2), [[None, None, Some(3_i128)]]);
    assert_eq!(at_most_k_edges(&graph, 0..2, 1)[0], [Some(0_i128), Some(5), Some(4)]);

    let mut pairs = AllPairs::new(&graph);
    pairs.add_edge(2, 0, 1 << 40);
    assert_eq!(pairs.distance(1, 0), Finite((1 << 40) - 2));
    assert_eq!(pairs.path(1, 0), Some(vec![1, 2, 0]));
    pairs.add_edge(2, 1, 1);
    assert_eq!(pairs.distance(0, 2), Unbounded);

    let real = Graph::undirected(4, [(0, 1, 0.5), (1, 2, 0.25)]);
    assert_eq!(Johnson::real(&real, 1e-9).unwrap().paths_from(2).distance(0), Some(0.75));
    assert_eq!(exactly_k_edges(&real, [2], 1 << 40)[0][2], Some(2_f64.powi(38)));
    let mut pairs = RealPairs::new(&real, 1e-9);
    pairs.add_edge(2, 0, 0.125);
    assert_eq!([pairs.distance(0, 1), pairs.distance(0, 3)], [0.375, f64::INFINITY]);
    assert_eq!(pairs.path(0, 1), Some(vec![0, 2, 1]));
}

fn main() {
    trees();
    ranges();
    negative_costs();
    all_pairs();
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m) = (input.int(1..=9), input.int(0..=9));
    let roads = (0..m).map(|_| (input.index(n), input.index(n), input.read::<u32>()));
    let tree = shortest_paths(&Graph::directed(n, roads), [0]);
    (1..=n).zip(tree.distances()).for_each(|line| output.line(line));
}
