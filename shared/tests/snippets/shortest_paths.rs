use crate::endless::unless_endless;
use crate::listed::{are_distinct, quarters, tenths, Listed, COSTS};
use crate::{brute, case::Case, child::assert_panics, seeds::for_seeds};
use shared::cost::{Cost, Sum};
use shared::shortest_paths::shortest_paths_with_start_costs;
use shared::{frontier::Frontier, table::flat};
use shared::{graph::Graph, path_tree::PathTree, shortest_paths::shortest_paths};

/// `cost_along` checks a path's edges, and `sum` turns a whole distance into the tree's.
pub fn assert_tree<D: Sum>(
    tree: &PathTree<D>,
    (sources, expected): (&[usize], &[Option<u64>]),
    cost_along: impl Fn(&[usize], &[usize]) -> i64,
    sum: impl Fn(i64) -> D,
) {
    let order = Vec::from_iter(tree.order());
    assert!(are_distinct(&order) && order.len() == expected.iter().flatten().count());
    assert!(order.windows(2).all(|pair| expected[pair[0]] <= expected[pair[1]]));
    assert!(tree.distances().eq(expected.iter().map(|d| d.map(|d| sum(d as i64)))));
    for (v, distance) in expected.iter().enumerate() {
        let (path, edges) = (tree.path(v), tree.path_edges(v));
        assert_eq!([path.is_some(), edges.is_some()], [distance.is_some(); 2]);
        let (path, edges) = (path.unwrap_or_default(), edges.unwrap_or_default());
        assert_eq!(tree.source(v), path.first().copied());
        assert_eq!(tree.parent(v), path.iter().copied().nth_back(1));
        assert_eq!(tree.edge(v), edges.last().copied());
        assert!(!sources.contains(&v) || path == [v]);
        if let Some(distance) = distance {
            assert_eq!(cost_along(&path, &edges), *distance as i64);
            assert!(sources.contains(&path[0]) && path.ends_with(&[v]));
            assert!(order.iter().filter(|v| path.contains(v)).eq(&path));
        }
    }
}

fn assert_right<C: Cost>(costs: &[&[i64]], label: fn(i64) -> C, sum: fn(i64) -> C::Sum) {
    for_seeds(500, |random| {
        let case = Listed::random(random, 30, costs);
        let sources = case.some_vertices(random, 3);
        let (tree, expected) =
            (shortest_paths(&case.graph(label), &sources), case.distances(&sources));
        assert_tree(&tree, (&sources, &expected), |path, edges| case.cost_along(path, edges), sum);
    });
}

#[test]
fn the_whole_tree_on_each_type_of_cost() {
    assert_right(&[&[1]], |_| (), |sum| sum as u64);
    assert_right(&[&[0, 1, u32::MAX.into()]], |cost| cost as u32, |sum| sum as u64);
    assert_right(&COSTS, |cost| cost as usize, |sum| sum as usize);
    assert_right(&[&[0, 1, (1 << 53) + 1]], |cost| cost, |sum| sum);
    assert_right(&COSTS, quarters, quarters);
}

#[test]
fn no_sum_wraps() {
    for_seeds(1000, |random| {
        let case = Case::with_any_costs(random, 20);
        assert!(shortest_paths(&case.graph(), case.sources()).distances().eq(case.distances()));
    });
    let tree = shortest_paths(&Graph::directed(3, [(0, 1, i64::MAX - 1), (1, 2, 2)]), [0]);
    assert!(tree.distances().eq([Some(0), Some(i64::MAX - 1), None]));
}

#[test]
fn with_no_costs_the_first_path_in_the_order_of_the_edges() {
    for_seeds(500, |random| {
        let mut case = Listed { is_directed: true, ..Listed::random(random, 8, &[&[1]]) };
        case.edges.sort_unstable();
        let (tree, paths) =
            (shortest_paths(&case.graph(|_| ()), [0]), brute::simple_paths(&case.edges, 0));
        for v in 0..case.size {
            let first =
                paths.iter().filter(|path| path.0.ends_with(&[v])).min_by_key(|p| (p.1, &p.0));
            assert_eq!(tree.path(v).as_ref(), first.map(|path| &path.0), "{case:?}");
        }
    });
}

#[test]
fn a_negative_cost_is_refused_even_out_of_reach() {
    assert_panics("bellman_ford", || shortest_paths(&Graph::directed(2, [(1, 0, -1)]), [0]));
    assert_panics("bellman_ford", || shortest_paths(&Graph::directed(2, [(0, 1, -0.5)]), [0]));
    assert_panics("NaN", || shortest_paths(&Graph::directed(2, [(0, 1, f64::NAN)]), [0]));
    let odd = Graph::directed(3, [(0, 1, -0.0), (1, 2, f64::INFINITY)]);
    assert!(shortest_paths(&odd, [0]).distances().eq([Some(0.0), Some(0.0), None]));
}

// Expanding the hub for each of its improvements would take 10^11 steps.
#[test]
fn skips_stale_entries() {
    const HUB: usize = 300_000;
    let edges = (0..HUB).flat_map(|v| [(v, v + 1, 1), (v, HUB, 2 * (HUB - v)), (HUB, 0, 1)]);
    let tree = unless_endless(|| shortest_paths(&Graph::directed(HUB + 1, edges), [0]));
    assert_eq!(tree.distance(HUB), Some(HUB));
}

#[test]
fn of_parallel_edges_the_first_of_the_cheapest() {
    let graph = Graph::undirected(2, [(0, 1, 5), (1, 0, 3), (0, 1, 3)]);
    assert_eq!(shortest_paths(&graph, [0]).edge(1), Some(1));
}

#[test]
fn float_distances_are_within_rounding_of_exact_ones() {
    for_seeds(500, |random| {
        let case = Listed::random(random, 30, &[&[0, 1, 2, 3, 7, 13, 1_000_000_001]]);
        let tree = shortest_paths(&case.graph(tenths), [0]);
        let graph = case.graph(tenths);
        let mut frontier = Frontier::new(flat(case.size), [(0, 0.0)]);
        while let Some((v, so_far)) = frontier.pop() {
            graph.labelled(v).for_each(|(to, cost)| _ = frontier.reach(to, so_far + cost));
        }
        for (v, exact) in case.distances(&[0]).into_iter().enumerate() {
            let along = tree.path(v).zip(tree.path_edges(v)).map(|p| case.cost_along(&p.0, &p.1));
            assert_eq!(along, exact.map(|exact| exact as i64), "{case:?}");
            for found in [tree.distance(v), frontier.distance_to(&v)] {
                assert_eq!(found.is_some(), exact.is_some());
                let (found, exact) = (found.unwrap_or(0.0), tenths(along.unwrap_or(0)));
                assert!((found - exact).abs() <= 30.0 * f64::EPSILON * exact, "{case:?}");
            }
        }
    });
}

#[test]
fn start_costs_are_edges_from_one_more_vertex() {
    for_seeds(2000, |random| {
        let case = Listed::random(random, 12, &COSTS);
        let sources = case.some_vertices(random, 4);
        let starts = Vec::from_iter(sources.into_iter().map(|v| (v, random.int(-20..=20_i64))));
        // The brute force takes no negative edge, so all its ways start 20 higher.
        let mut edges = case.arcs();
        edges.extend(starts.iter().map(|&(v, cost)| (case.size, v, cost + 20)));
        let expected =
            Listed { size: case.size + 1, edges, is_directed: true }.distances(&[case.size]);
        let real_starts = starts.iter().map(|&(v, cost)| (v, quarters(cost)));
        let real = shortest_paths_with_start_costs(&case.graph(quarters), real_starts);
        let tree = shortest_paths_with_start_costs(&case.graph(|cost| cost), starts.clone());
        assert!(real.distances().eq(tree.distances().map(|d| d.map(quarters))));
        for order in [Vec::from_iter(tree.order()), Vec::from_iter(real.order())] {
            assert!(are_distinct(&order));
            assert!(order.windows(2).all(|pair| expected[pair[0]] <= expected[pair[1]]));
        }
        for (v, distance) in tree.distances().enumerate() {
            assert_eq!(distance, expected[v].map(|d| d as i64 - 20), "{starts:?} in {case:?}");
            if let Some((path, edges)) = tree.path(v).zip(tree.path_edges(v)) {
                let start = (path[0], distance.unwrap() - case.cost_along(&path, &edges));
                assert!(starts.contains(&start) && tree.source(v) == Some(path[0]));
            }
        }
    });
    let from = |start| {
        shortest_paths_with_start_costs(&Graph::directed(2, [(0, 1, 0.5)]), [(0, start), (1, 2.0)])
    };
    assert_eq!([-0.0, f64::INFINITY].map(|start| from(start).distance(1)), [Some(0.5), Some(2.0)]);
    assert!(from(-0.0).order().eq([0, 1]));
    assert_panics("NaN", || from(f64::NAN));
    let across = Graph::directed(3, [(0, 1, i64::MAX), (1, 2, i64::MAX)]);
    let tree = shortest_paths_with_start_costs(&across, [(0, i64::MIN)]);
    assert!(tree.distances().flatten().eq([i64::MIN, -1, i64::MAX - 1]));
}
