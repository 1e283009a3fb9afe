//! The templates, on their snippets' cases. Those on mazes and text stand in `grid` and `input`.

use crate::endless::unless_endless;
use crate::signed::{self, Signed};
use crate::{case::Case, ida_moves::solutions, seeds::for_seeds};
use shared::distance::Distance::{Finite, Unbounded, Unreachable};
use shared::plain_bellman_ford::{bellman_ford, UNBOUNDED, UNREACHABLE};
use shared::plain_floyd::{floyd, NONE};
use shared::{plain_astar::astar, plain_dijkstra::dijkstra};
use shared::{plain_ida_star::ida_star, plain_zero_one_bfs::zero_one_bfs};

/// With one more vertex, `case.size`, that leads to each source for free.
fn lists(case: &Case) -> Vec<Vec<(usize, u64)>> {
    let to_sources = case.sources.iter().map(|&source| (source, 0)).collect();
    (0..case.size).map(|v| case.edges()(&v)).chain([to_sources]).collect()
}

fn assert_distances(case: &Case, found: &[u64]) {
    let expected = Vec::from_iter(case.distances().iter().map(|d| d.unwrap_or(u64::MAX)));
    assert_eq!(found[..case.size], expected, "{case:?}");
}

#[test]
fn plain_dijkstra() {
    for_seeds(3000, |random| {
        let case = Case::with_any_costs(random, 25);
        let (distance, parent) = dijkstra(&lists(&case), case.size);
        assert_distances(&case, &distance);
        for v in (0..case.size).filter(|&v| distance[v] != u64::MAX) {
            let mut path = Vec::from_iter(std::iter::successors(Some(v), |&v| parent[v]).take(30));
            path.reverse();
            assert_eq!(case.cost_along(&path[1..], v), distance[v]);
        }
    });
}

// Expanding the hub for each of its improvements would take 10^11 steps.
#[test]
fn plain_dijkstra_skips_stale_entries() {
    const HUB: usize = 300_000;
    let mut lists = Vec::from_iter((0..HUB).map(|v| vec![(v + 1, 1), (HUB, 2 * (HUB - v) as u64)]));
    lists.push(vec![(0, 1); HUB]);
    assert_eq!(unless_endless(move || dijkstra(&lists, 0)).0[HUB], HUB as u64);
}

#[test]
fn plain_zero_one_bfs() {
    for_seeds(3000, |random| {
        let case = Case::random(random, 25, &[0, 1]);
        assert_distances(&case, &zero_one_bfs(&lists(&case), case.size));
    });
}

#[test]
fn plain_astar() {
    for_seeds(6000, |random| {
        let case = Case::with_any_costs(random, 25);
        let (estimates, lists) = (case.random_estimates(random), lists(&case));
        let found = astar(case.size, |&v| lists[v].clone(), |&v| estimates[v], case.is_goal());
        assert_eq!(found.as_ref().map(|found| found.0), case.shortest(), "{case:?}");
        if let Some((cost, path)) = found {
            let end = path[path.len() - 1];
            assert!(case.is_goal()(&end) && case.cost_along(&path[1..], end) == cost);
        }
    });
}

#[test]
fn plain_ida_star() {
    for_seeds(5000, |random| {
        let case = Case { sources: vec![0], ..Case::random(random, 9, &[1]) };
        let (estimates, limit) = (case.random_estimates(random), random.int(0..=4));
        let found = ida_star(&0, case.neighbours(), |&v| estimates[v], case.is_goal(), limit);
        assert_eq!(found, case.shortest().filter(|&moves| moves <= limit), "{limit} on {case:?}");
    });
}

// The templates add up in `i64`, which the last kind of costs leaves.
const COSTS: &[&[i64]] = &[signed::COSTS[0], signed::COSTS[1], signed::COSTS[2], signed::COSTS[4]];

#[test]
fn plain_bellman_ford() {
    for_seeds(10_000, |random| {
        let case = Signed::random(random, COSTS);
        let found = bellman_ford(case.size, &case.edges, 0).into_iter().map(|found| match found {
            UNBOUNDED => Unbounded,
            UNREACHABLE => Unreachable,
            sum => Finite(sum),
        });
        assert_eq!(Vec::from_iter(found), case.distances()[0], "{case:?}");
    });
}

#[test]
fn plain_floyd() {
    for_seeds(8000, |random| {
        let case = Signed::random(random, COSTS);
        let mut matrix = vec![vec![NONE; case.size]; case.size];
        for (from, to, cost) in (0..case.size).map(|v| (v, v, 0)).chain(case.edges.clone()) {
            matrix[from][to] = matrix[from][to].min(cost);
        }
        floyd(&mut matrix);
        for (from, row) in case.distances().into_iter().enumerate() {
            for (to, expected) in row.into_iter().enumerate() {
                let passes =
                    |v: usize| matrix[v][v] < 0 && matrix[from][v].max(matrix[v][to]) != NONE;
                let found = match matrix[from][to] {
                    _ if (0..case.size).any(passes) => Unbounded,
                    NONE => Unreachable,
                    sum => Finite(sum),
                };
                assert_eq!(found, expected, "{from} to {to} in {case:?}");
            }
        }
    });
}

#[test]
fn plain_floyd_does_not_wrap_around_many_negative_cycles() {
    let mut matrix = vec![vec![-1; 70]; 70];
    floyd(&mut matrix);
    assert!(matrix.concat().iter().all(|&distance| distance < 0));
}

#[test]
fn plain_floyd_holds_a_sum_at_either_end_of_i64() {
    for (near, far, sum) in [(i64::MIN, -1, i64::MIN), (NONE - 1, 2, NONE)] {
        let mut chain = [vec![0, near, NONE], vec![NONE, 0, far], vec![NONE, NONE, 0]];
        floyd(&mut chain);
        assert_eq!(chain[0][2], sum);
    }
    let mut ring = [vec![0, i64::MIN / 2 - 1], vec![i64::MIN / 2 - 1, 0]];
    floyd(&mut ring);
    assert!(ring[0][0] < 0 && ring[1][1] < 0);
}

// Each second state of a free chain is a shortcut into a dear one. Were the free steps queued at
// the back, each shortcut would improve all of the dear chain after it: 10^11 steps.
#[test]
fn plain_zero_one_bfs_takes_free_steps_first() {
    const DEAR: usize = 400_000;
    let mut lists = Vec::from_iter((0..DEAR).map(|v| vec![(v + 1, 1)]));
    lists.push(vec![]);
    lists.extend((0..2 * DEAR).map(|at| vec![(at / 2, 0), (DEAR + 2 + at, 0)]));
    lists.push(vec![]);
    assert_eq!(unless_endless(move || zero_one_bfs(&lists, DEAR + 1))[DEAR], 1);
}

// All of its rounds would take 10^11 steps.
#[test]
fn plain_bellman_ford_stops_when_a_round_changes_nothing() {
    let chain = Vec::from_iter((1..300_000).map(|v| (v - 1, v, -1)));
    assert_eq!(unless_endless(move || bellman_ford(300_000, &chain, 0))[299_999], -299_999);
}

#[test]
fn plain_list_bfs() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 25, &[1]);
        let lists = Vec::from_iter((0..case.size).map(|v| case.neighbours()(&v)));
        let (distance, parent) = shared::plain_list_bfs::bfs(&lists, &case.sources);
        assert_distances(&case, &distance);
        for v in (0..case.size).filter(|&v| distance[v] != u64::MAX) {
            let before = parent[v].filter(|&before| lists[before].contains(&v));
            assert_eq!(before.map_or(0, |before| distance[before] + 1), distance[v]);
        }
    });
}

#[test]
fn plain_ida_moves() {
    for_seeds(5000, |random| {
        let case = Case::random(random, 9, &[1]);
        let (estimates, limit) = (case.random_estimates(random), random.int(0..=4));
        let step = |&v: &usize, edge: usize, taken: &[usize]| {
            assert_eq!(taken.last().map_or(0, |&last| case.edges[last].1), v);
            (case.edges[edge].0 == v).then_some(case.edges[edge].1)
        };
        let (moves, estimate) =
            (Vec::from_iter(0..case.edges.len()), |&v: &usize| estimates[v] as usize);
        let found =
            shared::plain_ida_moves::ida_moves(&0, &moves, step, estimate, case.is_goal(), limit);
        let first = solutions(&case, &[0], &[], 0).into_iter().min().map(|first| first.1);
        assert_eq!(found, first.filter(|first| first.len() <= limit), "{limit} on {case:?}");
    });
}
