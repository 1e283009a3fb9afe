use crate::listed::{tenths, Listed, COSTS};
use crate::{brute, seeds::for_seeds};
use shared::{graph::Graph, simple_paths::simple_paths};
use std::collections::BTreeSet;

#[test]
fn all_come_by_length_and_then_by_their_vertices() {
    for_seeds(3000, |random| {
        let case = Listed::random(random, 8, &COSTS);
        let (source, target) = (random.below(case.size), random.below(case.size));
        let all = brute::simple_paths(&case.arcs(), source).into_iter();
        let all =
            all.filter(|path| path.0.ends_with(&[target])).map(|(path, sum)| (sum as i64, path));
        let (mut expected, mut seen) = (Vec::from_iter(BTreeSet::from_iter(all)), BTreeSet::new());
        expected.retain(|path| seen.insert(path.1.clone()));

        let found = simple_paths(&case.graph(|cost| cost), source, target).take(expected.len() + 1);
        let found = found.inspect(|p| assert_eq!(case.cost_along(&p.vertices, &p.edges), p.length));
        assert_eq!(Vec::from_iter(found.map(|p| (p.length, p.vertices))), expected, "{case:?}");
        let rounded = simple_paths(&case.graph(tenths), source, target);
        assert!(rounded.map(|p| (p.length * 10.0).round() as i64).eq(expected.iter().map(|p| p.0)));
    });
}

#[test]
fn a_clique_that_leads_on_only_through_the_source_is_no_trap() {
    for cost in [0, 1] {
        let clique = (0..49 * 49).map(|at| (at / 49, at % 49, cost));
        let graph = Graph::directed(50, clique.chain([(0, 49, 1000)]));
        assert_eq!(Vec::from_iter(simple_paths(&graph, 0, 49).map(|p| p.vertices)), [[0, 49]]);
    }
}
