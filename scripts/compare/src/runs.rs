//! Runs every search on one input, timed and counted.

use shared::astar::{astar, greedy, weighted_astar};
use shared::table::{Search, Table};
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

/// What weighted A* multiplies its heuristic by.
const WEIGHT: f64 = 2.0;
const TIMED_RUNS: usize = 3;

/// An estimate of the steps to the goal, with its name for the table.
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

/// What one search did.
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
    let mut methods = vec![Method::Bfs, Method::Dijkstra];
    methods.extend(heuristics.iter().map(Method::AStar));
    if let Some(last) = heuristics.last() {
        methods.push(Method::Weighted(last));
        methods.push(Method::Greedy(last));
    }
    methods.push(Method::Bidirectional);
    methods.iter().map(|method| method.run(&new_table, ends, &neighbours)).collect()
}

/// One of the searches that are compared.
enum Method<'a, S> {
    Bfs,
    Dijkstra,
    AStar(&'a Heuristic<'a, S>),
    Weighted(&'a Heuristic<'a, S>),
    Greedy(&'a Heuristic<'a, S>),
    Bidirectional,
}

impl<S: Copy + PartialEq> Method<'_, S> {
    fn name(&self) -> String {
        match self {
            Self::Bfs => "BFS".to_owned(),
            Self::Dijkstra => "Dijkstra".to_owned(),
            Self::AStar(heuristic) => format!("A* ({})", heuristic.name),
            Self::Weighted(heuristic) => format!("weighted A* ({WEIGHT} x {})", heuristic.name),
            Self::Greedy(heuristic) => format!("greedy ({})", heuristic.name),
            Self::Bidirectional => "bidirectional BFS".to_owned(),
        }
    }

    fn run<T: Table<S>, I: Iterator<Item = S>>(
        &self,
        new_table: impl Fn() -> T,
        ends: Ends<S>,
        neighbours: impl Fn(&S) -> I,
    ) -> Run<S> {
        let is_goal = |state: &S| Some(*state) == ends.goal;
        // These runs count nothing, so that counting costs no time.
        let mut time = Duration::MAX;
        for _ in 0..TIMED_RUNS {
            let started = Instant::now();
            // The name keeps its table alive, so that freeing the table is not timed.
            let _search = self.search(&new_table, ends, &neighbours, is_goal);
            time = time.min(started.elapsed());
        }

        let expanded = RefCell::new(Vec::new());
        let has_arrived = Cell::new(false);
        let counted_neighbours = |state: &S| {
            // After the goal, weighted A* and greedy ask again only to measure their path.
            if !has_arrived.get() {
                expanded.borrow_mut().push(*state);
            }
            neighbours(state)
        };
        let watched_goal = |state: &S| {
            has_arrived.set(is_goal(state));
            has_arrived.get()
        };
        let path = self.search(&new_table, ends, counted_neighbours, watched_goal).path();
        Run { method: self.name(), path, expanded: expanded.into_inner(), time }
    }

    fn search<T: Table<S>, I: Iterator<Item = S>>(
        &self,
        new_table: impl Fn() -> T,
        Ends { start, goal }: Ends<S>,
        neighbours: impl Fn(&S) -> I,
        is_goal: impl Fn(&S) -> bool,
    ) -> Search<S, T> {
        let edges = |state: &S| neighbours(state).map(|next| (next, 1));
        match self {
            Self::Bfs => bfs(new_table(), start, &neighbours, is_goal),
            Self::Dijkstra => dijkstra(new_table(), start, edges, is_goal),
            Self::AStar(heuristic) => astar(new_table(), start, edges, heuristic.estimate, is_goal),
            Self::Weighted(heuristic) => {
                weighted_astar(new_table(), start, edges, heuristic.estimate, WEIGHT, is_goal)
            }
            Self::Greedy(heuristic) => {
                greedy(new_table(), start, edges, heuristic.estimate, is_goal)
            }
            Self::Bidirectional => {
                bidirectional_bfs(new_table, start, goal, &neighbours, &neighbours)
            }
        }
    }
}
