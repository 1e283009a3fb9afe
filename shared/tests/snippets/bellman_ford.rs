use crate::signed::{Signed, COSTS};
use crate::{child::assert_panics, seeds::for_seeds};
use shared::distance::Distance::{Finite, Unbounded, Unreachable};
use shared::{bellman_ford::bellman_ford, graph::Graph, random::Random};

#[test]
fn tells_finite_unbounded_and_unreachable_apart_with_paths_and_a_cycle() {
    for_seeds(10_000, |random| {
        let case = Signed::random(random, &COSTS);
        let sources =
            Vec::from_iter((0..random.pick(&[0, 1, 1, 2, 9])).map(|_| random.below(case.size)));
        let (found, all) =
            (bellman_ford(case.size, sources.clone(), case.edges()), case.distances());
        let expected = |v: usize| sources.iter().map(|&s| all[s][v]).min().unwrap_or(Unreachable);
        for v in 0..case.size {
            assert_eq!(found.distance_to(&v), expected(v), "{sources:?} to {v} in {case:?}");
            case.assert_path(found.path_to(&v), &sources, v, expected(v));
            let before = found.path_to(&v).and_then(|path| path.into_iter().nth_back(1));
            assert_eq!(found.parent(&v), before);
        }
        let cycle = found.negative_cycle();
        assert_eq!(cycle.is_some(), (0..case.size).any(|v| expected(v) == Unbounded));
        if let Some(cycle) = cycle {
            assert!(cycle.first() == cycle.last() && case.sum_along(&cycle) < 0, "{cycle:?}");
            assert!((1..cycle.len()).all(|at| !cycle[at + 1..].contains(&cycle[at])), "{cycle:?}");
            assert_eq!(expected(cycle[0]), Unbounded);
        }
    });
}

#[test]
fn a_cycle_counts_only_on_the_way_however_slowly_it_gains() {
    let to_last = |edges: &[(usize, usize, i64)]| {
        let graph = Graph::directed(4, edges.iter().copied());
        bellman_ford(4, [0], |&v| graph.labelled(v)).distance_to(&3)
    };
    assert_eq!(to_last(&[(0, 3, 5), (1, 1, -1), (1, 3, 0)]), Finite(5));
    assert_eq!(to_last(&[(0, 3, 5), (0, 1, 0), (1, 1, -1)]), Finite(5));
    assert_eq!(to_last(&[(0, 3, -1 << 60), (0, 1, 0), (1, 1, -1), (1, 3, 1 << 60)]), Unbounded);
    assert_eq!(
        to_last(&[(0, 1, i64::MAX), (1, 2, i64::MAX), (2, 3, i64::MIN)]),
        Finite(i64::MAX - 1)
    );
    assert_eq!(to_last(&[(0, 3, i64::MIN)]), Finite(i64::MIN));
    assert_panics("below i64::MIN", || to_last(&[(0, 1, i64::MIN), (1, 3, -1)]));
}

/// Gives the vertices random heights, which adds negative edges and changes no cycle's sum.
fn assert_few_scans(random: &mut Random, size: usize, tolls: Vec<(usize, usize, i64)>) {
    let heights = Vec::from_iter((0..size as i64).map(|v| -1000 * v + random.int(0..=900)));
    let edges = tolls.into_iter().map(|(a, b, toll)| (a, b, toll + heights[b] - heights[a]));
    let graph = Graph::directed(size, edges);
    for sources in [vec![0], Vec::from_iter((0..size).rev())] {
        let mut scans = 0;
        let found = bellman_ford(size, sources, |&v| {
            scans += 1;
            graph.labelled(v)
        });
        assert!(found.negative_cycle().is_none() && scans < 20 * size, "{scans} scans");
    }
}

// The plain queue scans each vertex hundreds or thousands of times on these.
#[test]
fn chains_and_grids_take_few_scans_of_each_vertex() {
    const SIZE: usize = 20_000;
    for_seeds(2, |random| {
        let shortcuts = (2..SIZE).map(|v| (random.below(v - 1), v, random.int(1..=10_000_000)));
        let chain = shortcuts.chain((1..SIZE).map(|v| (v - 1, v, 0))).collect();
        assert_few_scans(random, SIZE, chain);

        let steps = (2..SIZE).flat_map(|v| [(v - 1, v, 0), (v - 2, v, 1)]);
        let steps = steps.map(|(a, b, toll)| (a, b, toll * random.int(1..=999))).chain([(0, 1, 0)]);
        let steps = steps.collect();
        assert_few_scans(random, SIZE, steps);

        let across = (1..SIZE).filter(|v| v % 10 > 0).map(|v| (v - 1, v));
        let pairs =
            across.chain((10..SIZE).map(|v| (v - 10, v))).flat_map(|(a, b)| [(a, b), (b, a)]);
        let grid =
            pairs.map(|(a, b)| (a, b, random.int(0..=if a.abs_diff(b) == 1 { 9 } else { 10_000 })));
        let grid = grid.collect();
        assert_few_scans(random, SIZE, grid);
    });
}

// A queue alone scans each vertex thousands of times on these.
#[test]
fn falling_chains_with_shortcuts_take_few_scans_whatever_leads_back() {
    const SIZE: usize = 10_000;
    for (ways_back, longest) in [(0, 1), (20, 3), (20, SIZE), (SIZE, 1), (SIZE, SIZE)] {
        let random = &mut Random::new(1);
        let onward = |v| [(v - 1, v, -1), (v - 1, random.int(v..=SIZE - 1), -1)];
        let mut edges = Vec::from_iter((1..SIZE).flat_map(onward));
        for _ in 0..ways_back {
            let from = random.int(1..=SIZE - 1);
            let steps = random.int(1..=longest.min(from));
            edges.push((from, from - steps, steps as i64));
        }
        random.shuffle(&mut edges);
        let (graph, mut all) = (Graph::directed(SIZE, edges), Vec::from_iter(0..SIZE));
        random.shuffle(&mut all);
        for sources in [vec![0], all] {
            let mut scans = 0;
            let found = bellman_ford(SIZE, sources, |&v| {
                scans += 1;
                graph.labelled(v)
            });
            assert_eq!(found.distance_to(&(SIZE - 1)), Finite(1 - SIZE as i64));
            assert!(scans < 6 * SIZE, "{scans} scans with {ways_back} ways back");
        }
    }
}

// Each link is left by its costlier edge first, so its gain comes only once the next has a distance.
#[test]
fn a_cycle_is_finished_before_what_lies_behind_it() {
    const LINKS: usize = 3000;
    let link = |v| {
        [(v, v + 1, 9), (v + 1, v + 2, 9), (v, v + 2, 1), (v + 2, v + 1, 1), (v + 1, v + 3, -5)]
    };
    let shortcuts = (2..=LINKS).map(|far| (0, 3 * far, 0));
    let graph =
        Graph::directed(3 * LINKS + 1, (0..3 * LINKS).step_by(3).flat_map(link).chain(shortcuts));
    let mut scans = 0;
    let found = bellman_ford(3 * LINKS + 1, [0], |&v| {
        scans += 1;
        graph.labelled(v)
    });
    assert_eq!(found.distance_to(&(3 * LINKS)), Finite(-3 * LINKS as i64));
    assert!(scans < 20 * LINKS, "{scans} scans");
}

#[test]
fn answers_the_questions_of_a_search() {
    use shared::bellman_ford::Distance::{Finite, Unbounded};
    let edges = [vec![(1, -4)], vec![(2, 1)], vec![(2, -1)], vec![]];
    let paths = bellman_ford(4, [0], |&v| edges[v].clone());
    assert!(paths.reached().eq([(0, Finite(0)), (1, Finite(-4)), (2, Unbounded)]));
    assert_eq!([2, 3].map(|v| paths.has_reached(&v)), [true, false]);
    assert_eq!([1, 2].map(|v| Vec::from_iter(paths.back_from(&v))), [vec![1, 0], vec![]]);
}

// Each step along the chain improves the hub, which a queue alone would scan again each time.
#[test]
fn a_hub_that_keeps_improving_and_repeated_sources_take_few_edges() {
    const SIZE: usize = 3000;
    let edges = (0..SIZE).flat_map(|v| {
        let leaf = SIZE + 1 + v;
        [(v, (v + 1).min(SIZE - 1), 0), (v, SIZE, -(v as i64)), (0, leaf, 0), (SIZE, leaf, 9999)]
    });
    let graph = Graph::directed(2 * SIZE + 1, edges);
    for sources in [vec![0], vec![0; SIZE]] {
        let mut tried = 0;
        let found = bellman_ford(2 * SIZE + 1, sources, |&v| {
            tried += graph.labelled(v).len();
            graph.labelled(v)
        });
        assert_eq!(found.distance_to(&SIZE), Finite(1 - SIZE as i64));
        assert!(tried < 10 * graph.edge_count(), "{tried}");
    }
}
