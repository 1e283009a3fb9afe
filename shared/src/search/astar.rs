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

use super::outcome::Finals;
use super::radix_heap::RadixHeap;
use super::table::{require_parents, Search, Table, INFINITE};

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
    let search = best_first::<true, _, _, _>(table, sources, &mut edges, priority, is_goal);
    match weight > 1.0 {
        true => remeasured(search, edges),
        false => search,
    }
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
    if search.goal.is_none() {
        // It has still kept only the first way to each state.
        let is_final = |it: &Search<S, T>, _: &[S], state: &S| {
            [0, INFINITE].contains(&it.table.distance(state))
        };
        search.finals = Finals::Passing(is_final, vec![]);
    }
    remeasured(search, edges)
}

fn best_first<const REOPEN: bool, S: PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut table: T,
    sources: impl IntoIterator<Item = S>,
    mut edges: impl FnMut(&S) -> I,
    mut priority: impl FnMut(u64, &S) -> u64,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Search<S, T> {
    // Among equal priorities the newest comes first, so the search dives for the goal.
    let mut queue = RadixHeap::default();
    for source in sources.into_iter().filter(|source| table.visit(source, 0, source)) {
        queue.push(priority(0, &source), (0, source));
    }
    while let Some((_, (distance, state))) = queue.pop() {
        if distance > table.distance(&state) {
            continue;
        }
        if is_goal(&state) {
            let last = table.keeps_parents().then(|| table.parent(&state)).flatten();
            let way_back = std::iter::successors(last, |state| table.parent(state)).collect();
            let finals = Finals::Passing(is_on_path, way_back);
            return Search { table, goal: Some((state, distance)), finals };
        }
        for (next, cost) in edges(&state) {
            let through = distance.saturating_add(cost);
            // Greedy takes only the first way to a state, which may leave no room for the rest.
            let is_lost = !REOPEN && through == INFINITE && cost != INFINITE;
            assert!(!is_lost || table.contains(&next), "greedy's costs add up past 64 bits");
            // No state is ever closed: the heuristic may have led to it by a longer way first.
            if through < table.distance(&next) && (REOPEN || !table.contains(&next)) {
                table.record(&next, through, &state);
                queue.push(priority(through, &next), (through, next));
            }
        }
    }
    Search::new(table, None)
}

// These searches may stop before a shortcut early in the path has reached the goal's distance.
fn remeasured<S: Clone + PartialEq, T: Table<S>, I: IntoIterator<Item = (S, u64)>>(
    mut search: Search<S, T>,
    mut edges: impl FnMut(&S) -> I,
) -> Search<S, T> {
    let (path, mut distance) = (search.path().unwrap_or_default(), 0);
    for step in path.windows(2) {
        let parallel = edges(&step[0]).into_iter().filter(|edge| edge.0 == step[1]);
        distance += parallel.map(|edge| edge.1).min().unwrap_or(0);
        search.table.record(&step[1], distance, &step[0]);
    }
    if let Some(goal) = &mut search.goal {
        goal.1 = distance;
        search.finals = Finals::Passing(is_on_path, vec![]);
    }
    search
}

// With a heuristic that is not consistent, any other state may still have a shorter way.
fn is_on_path<S: PartialEq>(search: &Search<S, impl Table<S>>, way_back: &[S], state: &S) -> bool {
    let (table, distance) = (&search.table, search.table.distance(state));
    let nearer = &way_back[way_back.partition_point(|other| table.distance(other) > distance)..];
    let as_far = nearer.iter().take_while(|other| table.distance(other) == distance);
    distance == 0 || search.goal.iter().map(|goal| &goal.0).chain(as_far).any(|it| it == state)
}
