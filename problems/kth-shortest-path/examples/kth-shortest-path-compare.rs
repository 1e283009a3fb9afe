//! What the heuristic buys: a best-first search with none, the textbook A*, and `kth_walk`.
//!
//! A search expands a walk by queueing longer ones. The first two queue one for each edge at its
//! end. `kth_walk` expands only whole walks to the target, and queues at most four for each.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use shared::{graph::Graph, shortest_paths::shortest_paths, shortest_walks::ShortestWalks};
use std::{cmp::Reverse, collections::BinaryHeap, time::Instant};

/// The first two searches may follow each edge K times, which no memory holds.
const MOST_EDGES: usize = 5_000_000;

enum Length {
    Found(u64),
    TooFewWalks,
    Stopped,
}

/// The length, and how many walks were expanded.
type Outcome = (Length, usize);

/// `estimate` gives `None` for a vertex that is known not to reach the target.
fn best_first(
    graph: &Graph<u32>,
    (source, target, k): (usize, usize, usize),
    estimate: impl Fn(usize) -> Option<u64>,
) -> Outcome {
    // Of equal totals, the longer walk is nearer to the target.
    let entry = |length: u64, end| Some((Reverse(length + estimate(end)?), length, end));
    let mut heap = BinaryHeap::from_iter(entry(0, source));
    let (mut arrivals, mut expanded, mut edges) = (vec![0; graph.vertex_count()], 0, 0);
    while let Some((_, length, end)) = heap.pop() {
        arrivals[end] += 1;
        if end == target && arrivals[end] == k {
            return (Length::Found(length), expanded);
        } else if edges > MOST_EDGES {
            return (Length::Stopped, expanded);
        } else if arrivals[end] <= k {
            expanded += 1;
            for (to, cost) in graph.edges(end) {
                edges += 1;
                heap.extend(entry(length + cost, to));
            }
        }
    }
    (Length::TooFewWalks, expanded)
}

fn main() {
    contest_compare::refuse_svg();
    let (graph, source, target, k) = solution::read_input();
    // The searches count the empty walk, and this judge does not.
    let k = k + usize::from(source == target);
    let blind = || best_first(&graph, (source, target, k), |_| Some(0));
    let textbook = || {
        let tree = shortest_paths(&graph.reversed(), [target]);
        best_first(&graph, (source, target, k), |vertex| tree.distance(vertex))
    };
    let ours = || {
        let lengths = Vec::from_iter(ShortestWalks::new(&graph, source, target).take(k));
        (lengths.get(k - 1).copied().map_or(Length::TooFewWalks, Length::Found), lengths.len())
    };
    let methods: [(&str, &dyn Fn() -> Outcome); 3] = [
        ("no heuristic", &blind),
        ("textbook A* (reverse Dijkstra)", &textbook),
        ("kth_walk (reverse Dijkstra)", &ours),
    ];

    println!("{:30}  {:>18}  {:>9}  {:>11}", "method", "length", "expanded", "time");
    let mut has_stopped = false;
    for (method, search) in methods {
        let began = Instant::now();
        let (length, expanded) = search();
        let milliseconds = 1000.0 * began.elapsed().as_secs_f64();
        has_stopped |= matches!(length, Length::Stopped);
        let length = match length {
            Length::Found(length) => length.to_string(),
            Length::TooFewWalks => "none".into(),
            Length::Stopped => "stopped".into(),
        };
        println!("{method:30}  {length:>18}  {expanded:>9}  {milliseconds:>8.3} ms");
    }
    if has_stopped {
        println!("A search is stopped once it has followed {MOST_EDGES} edges.");
    }
}
