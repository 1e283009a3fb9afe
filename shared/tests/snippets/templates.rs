//! The templates, on their snippets' cases. Those on mazes and text stand in `grid` and `input`.

use crate::endless::unless_endless;
use crate::frame::{shuffled_tiles, Frame, LARGE, SMALL};
use crate::signed::{self, Signed};
use crate::{brute, case::Case, child::assert_panics, ida_moves::solutions, seeds::for_seeds};
use shared::distance::Distance::{Finite, Unbounded, Unreachable};
use shared::plain_bellman_ford::{bellman_ford, UNBOUNDED, UNREACHABLE};
use shared::plain_floyd::{floyd, NONE};
use shared::{plain_astar::astar, plain_dijkstra::dijkstra};
use shared::{plain_bidirectional::bidirectional_bfs, plain_kth_walk::kth_walk};
use shared::{plain_complement_bfs, plain_dense_dijkstra, plain_parity::solvable};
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

/// The distances and parents of a search from `case.size` over `lists`.
fn assert_tree(case: &Case, (distance, parent): (Vec<u64>, Vec<Option<usize>>)) {
    assert_distances(case, &distance);
    for v in (0..case.size).filter(|&v| distance[v] != u64::MAX) {
        let mut path = Vec::from_iter(std::iter::successors(Some(v), |&v| parent[v]).take(30));
        path.reverse();
        assert_eq!(case.cost_along(&path[1..], v), distance[v]);
    }
}

#[test]
fn plain_dijkstra() {
    for_seeds(3000, |random| {
        let case = Case::with_any_costs(random, 25);
        assert_tree(&case, dijkstra(&lists(&case), case.size));
    });
}

#[test]
fn plain_dense_dijkstra() {
    for_seeds(3000, |random| {
        let case = Case::with_any_costs(random, 25);
        let lists = lists(&case);
        let cost = |from: usize, to| {
            let parallel = lists[from].iter().filter(|edge| edge.0 == to);
            parallel.fold(u64::MAX, |least, edge| least.min(edge.1))
        };
        assert_tree(&case, plain_dense_dijkstra::dijkstra(case.size + 1, cost, case.size));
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
        let (mut estimates, lists) = (case.random_estimates(random), lists(&case));
        estimates.push(0);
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

// If it could step back, it would expand 2^40 states on the way along this line.
#[test]
fn plain_ida_star_never_steps_straight_back() {
    let expanded = std::cell::Cell::new(0);
    let moves = |&n: &i64| {
        assert!(expanded.replace(expanded.get() + 1) < 2 * 41 * 41);
        vec![n - 1, n + 1]
    };
    assert_eq!(ida_star(&0, moves, |_| 0, |&n| n == 40, 99), Some(40));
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

// Each second state of a free chain is a shortcut into a costly one. Were the free steps queued at
// the back, each shortcut would improve all of the costly chain after it: 10^11 steps.
#[test]
fn plain_zero_one_bfs_takes_free_steps_first() {
    const COSTLY: usize = 400_000;
    let mut lists = Vec::from_iter((0..COSTLY).map(|v| vec![(v + 1, 1)]));
    lists.push(vec![]);
    lists.extend((0..2 * COSTLY).map(|at| vec![(at / 2, 0), (COSTLY + 2 + at, 0)]));
    lists.push(vec![]);
    assert_eq!(unless_endless(move || zero_one_bfs(&lists, COSTLY + 1))[COSTLY], 1);
}

// All of its rounds would take 10^11 steps.
#[test]
fn plain_bellman_ford_stops_when_a_round_changes_nothing() {
    let chain = Vec::from_iter((1..300_000).map(|v| (v - 1, v, -1)));
    assert_eq!(unless_endless(move || bellman_ford(300_000, &chain, 0))[299_999], -299_999);
}

fn assert_bfs_tree(case: &Case, (distance, parent): (Vec<u64>, Vec<Option<usize>>)) {
    assert_distances(case, &distance);
    for v in (0..case.size).filter(|&v| distance[v] != u64::MAX) {
        let before = parent[v].filter(|&before| case.edges.contains(&(before, v, 1)));
        assert_eq!(before.map_or(0, |before| distance[before] + 1), distance[v]);
    }
}

#[test]
fn plain_list_bfs() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 25, &[1]);
        let lists = Vec::from_iter((0..case.size).map(|v| case.neighbours()(&v)));
        assert_bfs_tree(&case, shared::plain_list_bfs::bfs(&lists, &case.sources));
    });
}

#[test]
fn plain_complement_bfs() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 25, &[1]);
        let missing = Vec::from_iter((0..case.size).map(|from| {
            Vec::from_iter((0..case.size).filter(|&to| !case.edges.contains(&(from, to, 1))))
        }));
        assert_bfs_tree(&case, plain_complement_bfs::bfs(&missing, &case.sources));
    });
}

// A look at every pair would take 10^12 steps.
#[test]
fn plain_complement_bfs_looks_only_at_unseen_vertices() {
    const SIZE: usize = 1_000_000;
    let missing = vec![vec![SIZE - 1]; SIZE];
    let distance = unless_endless(move || plain_complement_bfs::bfs(&missing, &[0])).0;
    assert_eq!(distance[SIZE - 2..], [1, u64::MAX]);
}

#[test]
fn plain_bidirectional() {
    for_seeds(4000, |random| {
        let case = Case::random(random, 40, &[1]);
        let (start, goal) = (random.below(case.size), random.below(case.size));
        let case = Case { sources: vec![start], goals: vec![goal], ..case };
        let found = bidirectional_bfs(start, goal, case.neighbours(), case.reversed().neighbours());
        assert_eq!(found.as_ref().map(|found| found.0), case.shortest(), "{case:?}");
        if let Some((moves, path)) = found {
            assert_eq!(case.cost_along(&path, goal), moves);
        }
    });
}

// From one end alone, it would see 2^36 states.
#[test]
fn plain_bidirectional_searches_from_both_ends() {
    const STATES: u64 = 1 << 36;
    let expanded = std::cell::Cell::new(0);
    let counted = |next: [u64; 2]| {
        assert!(expanded.replace(expanded.get() + 1) < 1 << 20);
        next.to_vec()
    };
    let shift_left = |&v: &u64| counted([2 * v % STATES, 2 * v % STATES + 1]);
    let shift_right = |&v: &u64| counted([v / 2, v / 2 + STATES / 2]);
    assert_eq!(bidirectional_bfs(0, STATES - 1, shift_left, shift_right).unwrap().0, 36);
}

#[test]
fn plain_kth_walk() {
    for_seeds(1500, |random| {
        let case = Case::with_any_costs(random, 10);
        let (lists, ends) = (lists(&case), (random.below(case.size), random.below(case.size)));
        let expected = brute::walk_lengths(case.size, &case.edges, ends, 25);
        let found = Vec::from_iter((1..=25).map_while(|k| kth_walk(&lists, ends.0, ends.1, k)));
        assert_eq!(found, expected, "{ends:?} in {case:?}");
        assert_eq!(kth_walk(&lists, ends.0, ends.1, 0), None);
    });
}

// Queueing every edge of each vertex on 1,000 walks of 1,000 edges would take 2 GB.
#[test]
#[cfg(target_os = "linux")]
fn plain_kth_walk_queues_one_step_for_each_vertex_on_a_walk() {
    crate::child::assert_peak_megabytes(64, || {
        let ring = Vec::from_iter((0..1000).map(|v| vec![((v + 1) % 1000, 1); 100]));
        assert_eq!(kth_walk(&ring, 0, 999, 1000), Some(999));
    });
}

fn is_solvable(tiles: &[u8], goal: &[u8], columns: usize) -> bool {
    let [tiles, goal] = [tiles, goal].map(|board| Vec::from_iter(board.iter().map(|&t| t.into())));
    solvable(&tiles, &goal, columns)
}

#[test]
fn plain_parity() {
    for_seeds(3, |random| {
        for (rows, columns) in SMALL.into_iter().chain([(1, 1), (1, 4), (4, 1)]) {
            let goal = shuffled_tiles(random, rows * columns);
            let moves = |tiles: &Vec<u8>| {
                Vec::from_iter(brute::slides(tiles, columns).into_iter().map(|slide| slide.1))
            };
            let reachable = brute::steps(goal.clone(), u64::MAX, moves);
            for tiles in (0..1000).map(|_| shuffled_tiles(random, goal.len())) {
                assert_eq!(is_solvable(&tiles, &goal, columns), reachable.contains_key(&tiles));
            }
        }
    });
    assert_panics("tile 1 is repeated", || solvable(&[1, 1, 3, 0], &[1, 2, 3, 0], 2));
    assert_panics("exactly one 0", || solvable(&[1, 2, 3, 4], &[1, 2, 3, 0], 2));
    assert_panics("exactly one 0", || solvable(&[1, 0, 3, 0], &[1, 2, 3, 0], 2));
}

#[test]
fn plain_parity_holds_after_moves_and_not_after_a_swap() {
    for_seeds(100, |random| {
        for shape in LARGE {
            let (frame, moves) = (Frame::random(random, shape), random.below(100));
            let mut tiles = frame.scrambled(random, moves);
            assert!(is_solvable(&tiles, &frame.goal, shape.1));
            let cells = Vec::from_iter((0..tiles.len()).filter(|&cell| tiles[cell] != 0));
            tiles.swap(cells[0], random.pick(&cells[1..]));
            assert!(!is_solvable(&tiles, &frame.goal, shape.1));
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
