use crate::listed::{assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{child::assert_panics, seeds::for_seeds, shortest_paths::assert_tree};
use shared::{range_paths::range_paths, ranges::Ranges, shortest_paths::shortest_paths};

#[test]
fn both_ways_of_searching_match_the_edges_spelled_out() {
    for_seeds(2000, |random| {
        let (size, costs) = (random.int(1..=18), random.pick(&[COSTS, ROUNDING].concat()));
        let (mut ranges, mut real, mut given) = (Ranges::new(size), Ranges::new(size), Vec::new());
        let mut case = Listed { size, edges: vec![], is_directed: true };
        for _ in 0..random.int(0..=size + 2) {
            let [from, to] = [(); 2].map(|_| {
                let (start, length) = (random.below(size), random.pick(&[0, 1, 1, 2, 3, 5, size]));
                start..size.min(start + length)
            });
            let cost = random.pick(costs);
            ranges.add(from.clone(), to.clone(), cost);
            real.add(from.clone(), to.clone(), if cost == 0 { -0.0 } else { tenths(cost) });
            case.edges.extend(from.clone().flat_map(|a| to.clone().map(move |b| (a, b, cost))));
            given.push((from, to, cost));
        }
        let sources = case.some_vertices(random, 3);
        let expected = case.distances(&sources);
        let cost_along = |path: &[usize], edges: &[usize]| {
            let steps = path.windows(2).zip(edges.iter().map(|&edge| &given[edge]));
            assert!(steps
                .clone()
                .all(|(step, e)| e.0.contains(&step[0]) && e.1.contains(&step[1])));
            steps.map(|step| step.1 .2).sum()
        };
        assert_tree(&range_paths(&ranges, &sources), (&sources, &expected), cost_along, |sum| sum);

        for tree in [range_paths(&real, &sources), shortest_paths(&real.to_graph(), &sources)] {
            let pairs = tree.distances().zip(&expected);
            pairs.for_each(|(found, exact)| assert_near(found, exact.map(|exact| exact as i64)));
        }

        let tree = shortest_paths(&ranges.to_graph(), &sources);
        for (v, expected) in expected.iter().enumerate() {
            let cost = |mut path: Vec<usize>| {
                let mut edges = tree.path_edges(v).unwrap();
                path.retain(|&v| v < size);
                edges.retain(|&edge| edge < given.len());
                cost_along(&path, &edges)
            };
            assert_eq!(tree.distance(v).map(|d| d as u64), *expected, "{given:?}");
            assert_eq!(tree.path(v).map(cost), tree.distance(v), "{given:?}");
        }
    });
}

// Spelled out, these are 10^14 edges.
#[test]
fn long_ranges_cost_no_more_than_short_ones() {
    const SIZE: usize = 100_000;
    let mut ranges = Ranges::new(SIZE);
    (1..SIZE).for_each(|v| ranges.add(v - 1..SIZE, 0..=v, ()));
    assert!(range_paths(&ranges, [0]).distances().eq((0..SIZE as u64).map(Some)));
}

#[test]
fn refuses_a_missing_vertex_and_a_negative_cost() {
    assert_panics("leaves the graph", || Ranges::new(3).add(0, 1..=3, 1));
    for cost in [-1.0, f64::NEG_INFINITY] {
        let mut ranges = Ranges::new(2);
        ranges.add(0, 1, cost);
        assert_panics("negative", || range_paths(&ranges, [0]));
    }
}
