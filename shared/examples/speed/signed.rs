//! Shapes of input that could make the snippets for negative costs and all pairs slow.

use crate::timing::{in_dijkstras, ratio, shuffled, SIZE};
use shared::{bellman_ford::bellman_ford, distance::Distance::Finite, floyd_warshall::AllPairs};
use shared::{graph::Graph, johnson::Johnson, k_edges::exactly_k_edges, random::Random};
use shared::{real_pairs::RealPairs, signed_paths::signed_paths};
use std::collections::VecDeque;

const NO_ROAD: i64 = 1_000_000_000_000_000_000;

pub fn show(random: &mut Random) {
    falling_chain(random, "no cycle", 0, 0);
    falling_chain(random, "a few short cycles", 20, 3);
    falling_chain(random, "a few long cycles", 20, SIZE);
    for degree in [2, 5, 10] {
        random_edges(random, degree);
        all_rows(random, degree);
    }
    grid_with_hills(random);
    sparse_rows(random);
    matrices(random);
}

/// A chain and random edges forwards, each at -1, and some edges back that make no cycle gain.
fn falling_chain(random: &mut Random, shape: &str, ways_back: usize, longest: usize) {
    let onward = |v| [(v - 1, v, -1), (v - 1, random.int(v..=SIZE - 1), -1)];
    let mut edges = Vec::from_iter((1..SIZE).flat_map(onward));
    for _ in 0..ways_back {
        let from = random.int(1..=SIZE - 1);
        let steps = random.int(1..=longest.min(from));
        edges.push((from, from - steps, steps as i64));
    }
    let (edges, names) = shuffled(random, SIZE, edges);
    let (graph, first, last) = (Graph::directed(SIZE, edges), names[0], names[SIZE - 1]);
    let name = |call| format!("{call}: a chain and shortcuts at -1, {shape}");
    let listed = in_dijkstras(&name("signed_paths"), || signed_paths(&graph, [first]));
    let by_closure = || bellman_ford(SIZE, [first], |&v| graph.labelled(v));
    let by_closure = in_dijkstras(&name("bellman_ford"), by_closure);
    let johnson = in_dijkstras(&name("Johnson::new"), || Johnson::new(&graph).unwrap());
    let found =
        [listed.distance(last), by_closure.distance_to(&last), Finite(johnson.potentials()[last])];
    assert_eq!(found, [Finite(1 - SIZE as i64); 3]);
}

/// Costs that differ from positive ones by a height at each end, so that no cycle gains.
fn with_hills(random: &mut Random, size: usize, pairs: Vec<(usize, usize)>) -> Graph<i64> {
    let heights = Vec::from_iter((0..size).map(|_| random.int(0..=500_000_i64)));
    let costly = |(a, b)| (a, b, random.int(1..=1_000_000_i64) + heights[a] - heights[b]);
    Graph::directed(size, pairs.into_iter().map(costly))
}

fn random_edges(random: &mut Random, degree: usize) {
    let size = 100_000;
    let pairs = (0..degree * size).map(|at| (at % size, random.below(size))).collect();
    let graph = with_hills(random, size, pairs);
    let lists = Vec::from_iter((0..size).map(|v| Vec::from_iter(graph.labelled(v))));
    let by_queue = || {
        let (mut distances, mut is_queued) = (vec![i64::MAX; size], vec![false; size]);
        let mut queue = VecDeque::from([0]);
        distances[0] = 0;
        while let Some(from) = queue.pop_front() {
            is_queued[from] = false;
            for &(to, cost) in &lists[from] {
                if distances[from] + cost < distances[to] {
                    distances[to] = distances[from] + cost;
                    queue.extend((!std::mem::replace(&mut is_queued[to], true)).then_some(to));
                }
            }
        }
        distances
    };
    let name = format!("signed_paths over a plain queue: {degree} random edges a vertex");
    let (paths, plain) = ratio(&name, || signed_paths(&graph, [0]), by_queue);
    assert!(paths.distances().map(|sum| sum.finite().unwrap_or(i64::MAX)).eq(plain));
}

fn grid_with_hills(random: &mut Random) {
    let sides = (10..SIZE).flat_map(|v| [(v - 1, v), (v, v - 1), (v - 10, v), (v, v - 10)]);
    let graph = with_hills(random, SIZE, sides.collect());
    let paths = in_dijkstras("signed_paths: a grid 10 wide", || signed_paths(&graph, [10]));
    assert_eq!(paths.negative_cycle(), None);
}

fn sparse_rows(random: &mut Random) {
    let edges = (0..6000).map(|at| (at % 3000, random.below(3000), random.int(1..=1000_i64)));
    let johnson = Johnson::new(&Graph::directed(3000, edges)).unwrap();
    let row = |source| johnson.rows().nth(source).unwrap()[source];
    let found = ratio("Johnson::rows: the last row, over the first", || row(2999), || row(0));
    assert_eq!(found, (Some(0), Some(0)));
}

fn all_rows(random: &mut Random, degree: usize) {
    let size = 1000;
    let pairs = (0..degree * size).map(|at| (at % size, random.below(size))).collect();
    let johnson = Johnson::new(&with_hills(random, size, pairs)).unwrap();
    let by_trees = || Vec::from_iter((0..size).map(|v| johnson.paths_from(v).distance(0)));
    let by_rows = || Vec::from_iter(johnson.rows().map(|row| row[0]));
    let name = format!("Johnson: paths_from on each vertex, over rows: {degree} edges a vertex");
    let (by_trees, by_rows) = ratio(&name, by_trees, by_rows);
    assert_eq!(by_trees, by_rows);
}

fn matrices(random: &mut Random) {
    let mut graphs = |size: usize| {
        let edge = |at| (at % size, random.below(size), random.int(1..=1_000_000_i64));
        let edges = Vec::from_iter((0..100 * size).map(edge).filter(|e| (e.0, e.1) != (0, 1)));
        (
            Graph::directed(size, edges.iter().chain(&[(0, 1, NO_ROAD)])),
            Graph::directed(size, edges),
        )
    };
    let (with, without) = graphs(100);
    let walks = |graph| exactly_k_edges(graph, [0], 1_000_000_000);
    let found =
        ratio("exactly_k_edges: one edge of 10^18, over none", || walks(&with), || walks(&without));
    assert_eq!(found.0, found.1);

    let (with, without) = graphs(500);
    let distance = |graph| AllPairs::new(graph).distance(0, 1);
    let found =
        ratio("AllPairs: one edge of 10^18, over none", || distance(&with), || distance(&without));
    assert_eq!(found.0, found.1);

    let grown = |graph| {
        let mut pairs = AllPairs::new(graph);
        (0..2000).for_each(|at| pairs.add_edge(at % 500, at * 7 % 499, 20_000 + at as i64));
        pairs.distance(0, 1)
    };
    let name = "AllPairs and 2,000 added edges: one edge of 10^18, over none";
    let found = ratio(name, || grown(&with), || grown(&without));
    assert_eq!(found.0, found.1);

    let real = |loop_cost| {
        let edges = without.all_edges().map(|(from, to, cost)| (from, to, cost as f64));
        let graph = Graph::directed(500, edges.chain([(0, 0, loop_cost)]));
        RealPairs::new(&graph, 1e-9).distance(0, 1)
    };
    let found = ratio(
        "RealPairs: a cycle that gains by rounding, over none",
        || real(-1e-17),
        || real(0.0),
    );
    assert_eq!(found.0, found.1);
}
