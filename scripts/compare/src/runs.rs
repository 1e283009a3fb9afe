//! Runs every search on one input, timed and counted.

use shared::{astar::astar, astar::greedy, astar::weighted_astar, table::Search, table::Table};
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra};
use std::{cell::Cell, cell::RefCell, time::Duration, time::Instant};

const WEIGHT: f64 = 2.0;
const TIMED_RUNS: usize = 3;

pub struct Heuristic<'a, S> {
    pub name: &'a str,
    pub estimate: &'a dyn Fn(&S) -> u64,
}

/// Where a search starts and ends. An end that may not be entered is `None`.
#[derive(Clone, Copy)]
pub struct Ends<S> {
    pub start: Option<S>,
    pub goal: Option<S>,
}

pub struct Run<S> {
    pub method: String,
    pub path: Option<Vec<S>>,
    /// A state stands here once for each time that its neighbours were asked for.
    pub expanded: Vec<S>,
    pub time: Duration,
}

/// BFS comes first. Steps cost 1 and can be undone. A* gets a run for each of the `heuristics`,
/// and weighted A* and greedy take the last.
pub fn run_all<S: Copy + PartialEq, T: Table<S>, I: Iterator<Item = S>>(
    new_table: impl Fn() -> T,
    ends: Ends<S>,
    neighbours: impl Fn(&S) -> I,
    heuristics: &[Heuristic<S>],
) -> Vec<Run<S>> {
    let mut methods = vec![("BFS".into(), Method::Bfs), ("Dijkstra".into(), Method::Dijkstra)];
    methods.extend(heuristics.iter().map(|h| (format!("A* ({})", h.name), Method::AStar(h))));
    if let Some(h) = heuristics.last() {
        methods.push((format!("weighted A* ({WEIGHT} x {})", h.name), Method::Weighted(h)));
        methods.push((format!("greedy ({})", h.name), Method::Greedy(h)));
    }
    methods.push(("bidirectional BFS".into(), Method::Bidirectional));

    let run = |(name, method): (String, Method<S>)| {
        let is_goal = |state: &S| Some(*state) == ends.goal;
        // Timed apart from the counted run, so that counting costs no time.
        let timed = |_| {
            let started = Instant::now();
            let _search = method.search(&new_table, ends, &neighbours, is_goal);
            started.elapsed()
        };
        let time = (0..TIMED_RUNS).map(timed).min().unwrap_or_default();

        let (expanded, has_arrived) = (RefCell::new(Vec::new()), Cell::new(false));
        let counted = |state: &S| {
            // After the goal, weighted A* and greedy only measure their path.
            expanded.borrow_mut().extend((!has_arrived.get()).then_some(*state));
            neighbours(state)
        };
        let watched = |state: &S| {
            has_arrived.set(is_goal(state));
            has_arrived.get()
        };
        let path = method.search(&new_table, ends, counted, watched).path();
        Run { method: name, path, expanded: expanded.into_inner(), time }
    };
    methods.into_iter().map(run).collect()
}

enum Method<'a, S> {
    Bfs,
    Dijkstra,
    AStar(&'a Heuristic<'a, S>),
    Weighted(&'a Heuristic<'a, S>),
    Greedy(&'a Heuristic<'a, S>),
    Bidirectional,
}

impl<S: Copy + PartialEq> Method<'_, S> {
    fn search<T: Table<S>, I: Iterator<Item = S>>(
        &self,
        table: impl Fn() -> T,
        Ends { start, goal }: Ends<S>,
        neighbours: impl Fn(&S) -> I,
        is_goal: impl Fn(&S) -> bool,
    ) -> Search<S, T> {
        let edges = |state: &S| neighbours(state).map(|next| (next, 1));
        match self {
            Self::Bfs => bfs(table(), start, &neighbours, is_goal),
            Self::Dijkstra => dijkstra(table(), start, edges, is_goal),
            Self::AStar(h) => astar(table(), start, edges, h.estimate, is_goal),
            Self::Weighted(h) => weighted_astar(table(), start, edges, h.estimate, WEIGHT, is_goal),
            Self::Greedy(h) => greedy(table(), start, edges, h.estimate, is_goal),
            Self::Bidirectional => bidirectional_bfs(table, start, goal, &neighbours, &neighbours),
        }
    }
}
