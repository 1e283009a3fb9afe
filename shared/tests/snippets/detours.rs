use crate::{brute, case::Case, seeds::for_seeds};
use shared::{detours::Detours, table::INFINITE};

#[test]
fn routes_are_shortest_paths_to_the_target() {
    for_seeds(1000, |random| {
        let case = Case::with_any_costs(random, 10);
        let (graph, target) = (case.graph(), random.below(case.size));
        let detours = Detours::new(&graph, target);
        let expected = brute::distances(case.size, &case.reversed().edges, &[target]);
        for (v, distance) in expected.into_iter().enumerate() {
            assert_eq!(detours.distance[v], distance.unwrap_or(INFINITE));
            assert_eq!(detours.next[v].is_some(), distance.is_some() && v != target);
            if let Some(distance) = distance {
                let route = Vec::from_iter(detours.route(v).take(case.size + 1));
                assert_eq!((route[0], route[route.len() - 1]), (v, target));
                assert!(brute::edge_choices(&case.edges, &route, distance) > 0, "{route:?}");
            }
        }
    });
}

#[test]
fn a_run_lists_the_edges_off_the_tree_cheapest_first() {
    for_seeds(1000, |random| {
        let case = Case::random(random, 8, &[0, 1, 2, 9]);
        let (graph, target) = (case.graph(), random.below(case.size));
        let mut detours = Detours::new(&graph, target);
        let remaining = brute::distances(case.size, &case.reversed().edges, &[target]);
        for v in (0..2 * case.size).map(|_| random.below(case.size)) {
            let extra =
                |(to, cost): (usize, u64)| Some((cost + remaining[to]? - remaining[v]?, to as u32));
            let mut expected = Vec::from_iter(case.edges()(&v).into_iter().filter_map(extra));

            let start = detours.cheapest(v);
            let run =
                detours.list[start..].split(|detour| detour.extra == INFINITE).next().unwrap();
            assert!(run.iter().all(|detour| detour.from as usize == v));
            assert!(run.windows(2).all(|pair| pair[0].extra <= pair[1].extra));
            let mut found = Vec::from_iter(run.iter().map(|detour| (detour.extra, detour.to)));
            found.extend(detours.next[v].map(|next| (0, next)));

            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected, "from {v} to {target} in {case:?}");
        }
    });
}

#[test]
fn the_least_extra_cost_leads_the_run_and_needs_none() {
    for_seeds(1000, |random| {
        let case = Case::with_any_costs(random, 8);
        let graph = case.graph();
        let mut detours = Detours::new(&graph, random.below(case.size));
        for v in 0..case.size {
            let listed = detours.list.len();
            let least = detours.least_extra(v);
            let start = detours.cheapest(v);
            assert_eq!((start, detours.list[start].extra), (listed, least), "{v} in {case:?}");
        }
    });
}
