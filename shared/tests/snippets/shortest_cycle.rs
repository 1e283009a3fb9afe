use crate::listed::{are_distinct, quarters, Listed, COSTS};
use crate::{child::assert_panics, seeds::for_seeds};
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
        assert_eq!(shortest_cycle(&case.graph(quarters)).map(|c| c.length), expected.map(quarters));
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
