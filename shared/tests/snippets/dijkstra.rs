//! Dijkstra's search, and 0-1 BFS, which takes the same arguments.

use crate::{case::Case, seeds::for_seeds};
use shared::{dijkstra::dijkstra, hashed::hashed, table::flat, zero_one_bfs::zero_one_bfs};

#[test]
fn finds_the_cheapest_goal() {
    for_seeds(3000, |random| {
        let case = Case::with_any_costs(random, 25);
        case.assert_shortest(&dijkstra(
            flat(case.size),
            case.sources(),
            case.edges(),
            case.is_goal(),
        ));
        case.assert_shortest(&dijkstra(hashed(), case.sources(), case.edges(), case.is_goal()));
    });
}

#[test]
fn reaches_every_state_and_expands_each_once() {
    for_seeds(2000, |random| {
        let (case, mut expanded) = (Case::with_any_costs(random, 25), 0);
        let edges = |v: &usize| {
            expanded += 1;
            case.edges()(v)
        };
        case.assert_shortest_to_all(&dijkstra(flat(case.size), case.sources(), edges, |_| false));
        assert_eq!(expanded, case.distances().iter().flatten().count());
    });
}

#[test]
fn zero_one_bfs_finds_the_cheapest_goal() {
    for_seeds(3000, |random| {
        let case = Case::random(random, 25, &[0, 1]);
        case.assert_shortest(&zero_one_bfs(hashed(), case.sources(), case.edges(), case.is_goal()));
    });
}

#[test]
fn zero_one_bfs_reaches_every_state_and_expands_each_once() {
    for_seeds(2000, |random| {
        let (case, mut expanded) = (Case::random(random, 25, &[0, 1]), 0);
        let edges = |v: &usize| {
            expanded += 1;
            case.edges()(v)
        };
        case.assert_shortest_to_all(&zero_one_bfs(flat(case.size), case.sources(), edges, |_| {
            false
        }));
        assert_eq!(expanded, case.distances().iter().flatten().count());
    });
}

#[test]
#[should_panic(expected = "cost 2")]
fn zero_one_bfs_refuses_other_costs() {
    zero_one_bfs(flat(2), [0], |_| [(1, 2)], |_| false);
}
