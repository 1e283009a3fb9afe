//! What the heuristic buys: a best-first search with none, the textbook A*, and `kth_walk`.
//!
//! A search expands a walk by queueing longer ones. The first two queue one for each edge at its
//! end. `kth_walk` expands only whole walks to the target, and queues at most four for each.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use shared::{graph::Graph, shortest_paths::shortest_paths, shortest_walks::ShortestWalks};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration, time::Instant};

/// The first two searches may follow each edge K times, which no memory holds.
const MOST_EDGES: usize = 5_000_000;
const TIMED_RUNS: usize = 3;

#[derive(Clone, Copy)]
struct Query {
    source: usize,
    target: usize,
    k: usize,
}

#[derive(PartialEq)]
enum Length {
    Found(u64),
    TooFewWalks,
    Stopped,
}

struct Outcome {
    length: Length,
    expanded: usize,
}

/// `estimate` gives `None` for a vertex that is known not to reach the target.
fn best_first(
    graph: &Graph<u32>,
    query: Query,
    estimate: impl Fn(usize) -> Option<u64>,
) -> Outcome {
    let mut arrivals = vec![0; graph.vertex_count()];
    let mut expanded = 0;
    let mut edges_followed = 0;
    // Of equal totals, the longer walk is nearer to the target.
    let mut heap = BinaryHeap::new();
    if let Some(left) = estimate(query.source) {
        heap.push((Reverse(left), 0, query.source));
    }
    while let Some((_, length, end)) = heap.pop() {
        arrivals[end] += 1;
        if end == query.target && arrivals[end] == query.k {
            return Outcome { length: Length::Found(length), expanded };
        }
        if edges_followed > MOST_EDGES {
            return Outcome { length: Length::Stopped, expanded };
        }
        if arrivals[end] > query.k {
            continue;
        }
        expanded += 1;
        for (to, cost) in graph.edges(end) {
            edges_followed += 1;
            if let Some(left) = estimate(to) {
                heap.push((Reverse(length + cost + left), length + cost, to));
            }
        }
    }
    Outcome { length: Length::TooFewWalks, expanded }
}

fn blind(graph: &Graph<u32>, query: Query) -> Outcome {
    best_first(graph, query, |_| Some(0))
}

fn textbook(graph: &Graph<u32>, query: Query) -> Outcome {
    let tree = shortest_paths(&graph.reversed(), [query.target]);
    best_first(graph, query, |vertex| tree.distance(vertex))
}

fn eppstein(graph: &Graph<u32>, query: Query) -> Outcome {
    let walks = ShortestWalks::new(graph, query.source, query.target);
    let lengths: Vec<u64> = walks.take(query.k).collect();
    let length = match lengths.get(query.k - 1) {
        Some(&length) => Length::Found(length),
        None => Length::TooFewWalks,
    };
    Outcome { length, expanded: lengths.len() }
}

fn least_time<T>(work: impl Fn() -> T) -> Duration {
    let mut least = Duration::MAX;
    for _ in 0..TIMED_RUNS {
        let started = Instant::now();
        let _result = work();
        least = least.min(started.elapsed());
    }
    least
}

fn main() {
    contest_compare::refuse_svg();
    let (graph, source, target, k) = solution::read_input();
    // The searches count the empty walk, and this judge does not.
    let query = Query { source, target, k: k + usize::from(source == target) };
    type Method = fn(&Graph<u32>, Query) -> Outcome;
    let methods: [(&str, Method); 3] = [
        ("no heuristic", blind),
        ("textbook A* (reverse Dijkstra)", textbook),
        ("kth_walk (reverse Dijkstra)", eppstein),
    ];

    println!("{:30}  {:>18}  {:>9}  {:>11}", "method", "length", "expanded", "time");
    let mut has_stopped = false;
    for (name, method) in methods {
        let Outcome { length, expanded } = method(&graph, query);
        let milliseconds = 1000.0 * least_time(|| method(&graph, query)).as_secs_f64();
        if length == Length::Stopped {
            has_stopped = true;
        }
        let length = match length {
            Length::Found(length) => length.to_string(),
            Length::TooFewWalks => "none".into(),
            Length::Stopped => "stopped".into(),
        };
        println!("{name:30}  {length:>18}  {expanded:>9}  {milliseconds:>8.3} ms");
    }
    if has_stopped {
        println!("A search is stopped once it has followed {MOST_EDGES} edges.");
    }
}
