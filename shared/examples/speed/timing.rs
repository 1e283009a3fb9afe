//! Times one piece of work against another, and makes the shapes that several parts time.

use shared::{graph::Graph, random::Random, shortest_paths::shortest_paths};
use std::time::Instant;

/// The size of the graph that sets the unit "one Dijkstra". It has twice as many edges.
pub const SIZE: usize = 30_000;

/// Prints the time of `work` over that of `unit`. They take turns, and each counts with the best
/// of its runs. Returns the last result of each, which the caller should check.
pub fn ratio<A, B>(name: &str, work: impl Fn() -> A, unit: impl Fn() -> B) -> (A, B) {
    fn timed<T>(run: impl Fn() -> T, best: &mut f64) -> T {
        let start = Instant::now();
        let result = run();
        *best = best.min(start.elapsed().as_secs_f64());
        result
    }
    let (mut above, mut below) = (f64::MAX, f64::MAX);
    let runs = (0..9).map(|_| (timed(&work, &mut above), timed(&unit, &mut below)));
    let results = runs.reduce(|_, later| later).unwrap();
    println!("{name:80}{:8.2}", above / below);
    results
}

/// Prints the time of `work` in Dijkstras, and returns its result.
pub fn in_dijkstras<T>(name: &str, work: impl Fn() -> T) -> T {
    let random = &mut Random::new(1);
    let edge = |at| (at % SIZE, random.below(SIZE), random.int(1..=1_000_000_000_u64));
    let graph = Graph::directed(SIZE, (0..2 * SIZE).map(edge));
    ratio(&format!("{name}, in Dijkstras"), work, || shortest_paths(&graph, [0])).0
}

/// The edges in a random order and with new numbers for their vertices, and each vertex's new number.
pub fn shuffled<C>(
    random: &mut Random,
    size: usize,
    edges: impl IntoIterator<Item = (usize, usize, C)>,
) -> (Vec<(usize, usize, C)>, Vec<usize>) {
    let mut names = Vec::from_iter(0..size);
    random.shuffle(&mut names);
    let mut edges = Vec::from_iter(edges.into_iter().map(|(a, b, c)| (names[a], names[b], c)));
    random.shuffle(&mut edges);
    (edges, names)
}
