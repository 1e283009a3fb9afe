//! A*, weighted A* and greedy best-first search: a path to a goal, guided by a heuristic.
//!
//! Pick `astar` when a lower bound on the remaining cost is cheap to compute. Pick
//! `weighted_astar` or `greedy` when a good path soon is worth more than the best path.
//!
//! Needs an admissible heuristic: never above the true cost to the nearest goal, so 0 at a goal.
//! It need not be consistent.
//!
//! As slow as Dijkstra at worst if the heuristic is consistent. If it is not, a state may be
//! expanded many times.
//!
//! ```
//! use shared::{astar::astar, table::flat};
//!
//! let jumps = |&v: &usize| [((v + 1).min(99), 2), ((v + 10).min(99), 15)];
//! let search = astar(flat(100), [0], jumps, |&v| 21_u64.saturating_sub(v as u64), |&v| v == 21);
//! assert_eq!(search.distance(), Some(32));
//! ```

use super::outcome::{Finals, Fingerprinted};
use super::radix_heap::RadixHeap;
use super::table::{Search, Table, INFINITE};
use super::table_traits::require_parents;

/// A cheapest path from any source to a goal. `edges` gives the `(next state, cost)` pairs out of a
/// state, and `heuristic` a lower bound on the cost from a state to the nearest goal.
pub fn astar<S: PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    edges: impl FnMut(&S) -> I,
    mut heuristic: impl FnMut(&S) -> u64,
    is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    let priority = |distance: u64, state: &S| distance.saturating_add(heuristic(state));
    best_first::<true, _, _, _>(table, sources, edges, priority, is_goal)
}

/// A path that costs at most `weight` times the cheapest, for a `weight` of 1 or more. It panics if
/// the table keeps no parents.
#[track_caller]
pub fn weighted_astar<S: Clone + PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut heuristic: impl FnMut(&S) -> u64,
    weight: f64,
    is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    require_parents(&table);
    let priority = |distance: u64, state: &S| {
        let estimate = heuristic(state);
        let surcharge = (estimate as f64 * (weight - 1.0)) as u64;
        distance.saturating_add(estimate).saturating_add(surcharge)
    };
    let mut search = best_first::<true, _, _, _>(table, sources, &mut edges, priority, is_goal);
    if weight > 1.0 {
        remeasure_path(&mut search, edges);
    }
    search
}

/// Some path, with no bound on its cost. Any heuristic will do, and no state is expanded twice.
/// It panics if the costs along a path add up past 64 bits, or if the table keeps no parents.
#[track_caller]
pub fn greedy<S: Clone + PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut heuristic: impl FnMut(&S) -> u64,
    is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    require_parents(&table);
    let priority = |_, state: &S| heuristic(state);
    let mut search = best_first::<false, _, _, _>(table, sources, &mut edges, priority, is_goal);
    if search.goal.is_some() {
        remeasure_path(&mut search, edges);
    } else {
        search.finals = Finals::Passing { test: is_source_or_unreached, path: Vec::new() };
    }
    search
}

/// Expands the state of the least `priority` first. With `REOPENS`, a cheaper way to a state queues
/// it again, as the heuristic may have led there by a longer way first.
fn best_first<const REOPENS: bool, S: PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut priority: impl FnMut(u64, &S) -> u64,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    // Among equal priorities the newest comes first, so the search dives for the goal.
    let mut queue = RadixHeap::default();
    for source in sources {
        if table.visit(&source, 0, &source) {
            queue.push(priority(0, &source), (0, source));
        }
    }
    while let Some((_, (distance, state))) = queue.pop() {
        if distance > table.distance(&state) {
            continue;
        }
        if is_goal(&state) {
            let finals = Finals::Passing { test: is_on_path, path: path_before(&table, &state) };
            return Search { table, goal: Some((state, distance)), finals };
        }
        for (next, cost) in edges(&state) {
            let through = distance.saturating_add(cost);
            if !REOPENS {
                if table.contains(&next) {
                    continue;
                }
                // The first way to a state may be so long that it leaves no room for the rest.
                let has_overflowed = through == INFINITE && cost != INFINITE;
                assert!(!has_overflowed, "greedy's costs add up past 64 bits");
            }
            if through < table.distance(&next) {
                table.record(&next, through, &state);
                queue.push(priority(through, &next), (through, next));
            }
        }
    }
    Search::new(table, None)
}

/// Adds up the edges of the path again. Weighted A* may shorten an early part of the path, and stop
/// before the goal's distance follows. Greedy may have recorded the dearer of two parallel edges.
/// Only the path's two ends are final afterwards.
fn remeasure_path<S: Clone + PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    search: &mut Search<S, T>,
    mut edges: impl FnMut(&S) -> I,
) {
    let path = search.path().unwrap_or_default();
    let mut distance = 0;
    for step in path.windows(2) {
        let (from, to) = (&step[0], &step[1]);
        let parallel = edges(from).into_iter().filter(|(next, _)| next == to);
        distance += parallel.map(|(_, cost)| cost).min().unwrap_or(0);
        search.table.record(to, distance, from);
    }
    if let Some((_, goal_distance)) = &mut search.goal {
        *goal_distance = distance;
        search.finals = Finals::Passing { test: is_on_path, path: Vec::new() };
    }
}

/// The states before `goal` on its path, sorted by their fingerprints.
fn path_before<S>(table: &impl Table<S>, goal: &S) -> Vec<Fingerprinted<S>> {
    let mut path = Vec::with_capacity(16);
    if table.keeps_parents() {
        for state in std::iter::successors(table.parent(goal), |state| table.parent(state)) {
            path.push(Fingerprinted { fingerprint: table.fingerprint(&state), state });
        }
    }
    path.sort_unstable_by_key(|step| step.fingerprint);
    path
}

/// Whether `state` is the goal, is in `path` or is at distance 0. With a heuristic that is not
/// consistent, any other state may still have a shorter way.
fn is_on_path<S: PartialEq>(
    search: &Search<S, impl Table<S>>,
    path: &[Fingerprinted<S>],
    state: &S,
) -> bool {
    let is_goal = matches!(&search.goal, Some((goal, _)) if goal == state);
    if is_goal || search.table.distance(state) == 0 {
        return true;
    }
    let fingerprint = search.table.fingerprint(state);
    let first = path.partition_point(|step| step.fingerprint < fingerprint);
    let mut alike = path[first..].iter().take_while(|step| step.fingerprint == fingerprint);
    alike.any(|step| step.state == *state)
}

/// What is final where greedy finds no goal, as it has kept only the first way to each state.
fn is_source_or_unreached<S>(
    search: &Search<S, impl Table<S>>,
    _path: &[Fingerprinted<S>],
    state: &S,
) -> bool {
    matches!(search.table.distance(state), 0 | INFINITE)
}
