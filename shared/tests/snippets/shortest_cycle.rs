use crate::listed::{are_distinct, assert_near, tenths, Listed, COSTS, ROUNDING};
use crate::{child::assert_panics, endless::unless_endless, seeds::for_seeds};
use shared::{graph::Graph, shortest_cycle::shortest_cycle};

/// Each edge in turn, and the shortest way back without it.
fn girth(case: &Listed) -> Option<i64> {
    let around = |(at, &(from, to, cost)): (usize, &(usize, usize, i64))| {
        let edges = [&case.edges[..at], &case.edges[at + 1..]].concat();
        let back = Listed { edges, ..*case }.distances(&[to])[from]?;
        Some(back as i64 + cost)
    };
    case.edges.iter().enumerate().filter_map(around).min()
}

#[test]
fn the_cycle_is_simple_and_shortest() {
    for_seeds(5000, |random| {
        let mut case = Listed::random(random, 14, &COSTS);
        // Loops would win most cases.
        let keeps_loops = random.chance(20);
        case.edges.retain(|edge| keeps_loops || edge.0 != edge.1);
        let (cycle, expected) = (shortest_cycle(&case.graph(|cost| cost)), girth(&case));
        assert_eq!(cycle.as_ref().map(|cycle| cycle.length), expected, "{case:?}");
        if let Some(cycle) = cycle {
            assert_eq!(case.cost_along(&cycle.vertices, &cycle.edges), cycle.length);
            assert_eq!(cycle.vertices.first(), cycle.vertices.last());
            assert!(are_distinct(&cycle.vertices[1..]) && are_distinct(&cycle.edges), "{case:?}");
        }
    });
}

#[test]
fn one_edge_is_no_cycle_but_two_parallel_ones_and_a_loop_are() {
    let length =
        |edges: &[(usize, usize)]| shortest_cycle(&Graph::undirected(2, edges)).map(|c| c.length);
    assert_eq!(
        [length(&[(0, 1)]), length(&[(0, 1), (1, 0)]), length(&[(1, 1)])],
        [None, Some(2), Some(1)]
    );
    assert_panics("bellman_ford", || shortest_cycle(&Graph::directed(1, [(0, 0, -1)])));
}

#[test]
fn floats_are_right_up_to_rounding() {
    for_seeds(2000, |random| {
        let mut case = Listed::random(random, 12, &ROUNDING);
        case.edges.retain(|edge| edge.0 != edge.1);
        let cycle = shortest_cycle(&case.graph(tenths));
        assert_near(cycle.as_ref().map(|cycle| cycle.length), girth(&case));
        if let Some(cycle) = cycle {
            assert_near(Some(cycle.length), Some(case.cost_along(&cycle.vertices, &cycle.edges)));
            assert!(are_distinct(&cycle.vertices[1..]) && are_distinct(&cycle.edges), "{case:?}");
        }
    });
    assert_panics("negative", || shortest_cycle(&Graph::directed(1, [(0, 0, f64::NEG_INFINITY)])));
}

#[test]
fn a_sum_past_its_type_is_no_cycle() {
    let length = |costs: [u64; 3]| {
        let edges = Vec::from_iter((0..3).map(|v| (v, (v + 1) % 3, costs[v])));
        let graphs = [Graph::directed(3, &edges), Graph::undirected(3, &edges)];
        graphs.map(|graph| shortest_cycle(&graph).map(|cycle| cycle.length))
    };
    assert_eq!(length([u64::MAX - 3, 1, 1]), [Some(u64::MAX - 1); 2]);
    assert_eq!(length([1 << 63, 1 << 63, 1]), [None; 2]);
}

// A search from each vertex takes 5 * 10^9 steps or more.
#[test]
fn thin_graphs_and_hubs_take_few_searches() {
    const SIZE: usize = 100_000;
    let girth = |graph: Graph<()>| unless_endless(move || Some(shortest_cycle(&graph)?.length));
    let ring = (0..SIZE).map(|v| (v, (v + 1) % SIZE));
    let spokes = (0..SIZE).map(|v| (v, SIZE));
    assert_eq!(girth(Graph::undirected(SIZE, ring.clone())), Some(SIZE as u64));
    assert_eq!(girth(Graph::undirected(SIZE + 1, spokes.clone())), None);
    assert_eq!(girth(Graph::undirected(SIZE + 1, ring.chain(spokes))), Some(3));
    let forward = (2..SIZE).flat_map(|v| [(v - 1, v), (v - 2, v)]);
    assert_eq!(girth(Graph::directed(SIZE, forward)), None);
}
