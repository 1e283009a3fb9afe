use crate::{case::Case, child::assert_panics, seeds::for_seeds};
use shared::{bfs::bfs, hashed::hashed, layers::Layers, table::flat, table::Visited};
use std::{cell::RefCell, collections::BTreeSet};

/// Expands one layer, and says whether it held a state.
fn spread(layers: &mut Layers<usize, impl Visited<usize>>, case: &Case) -> bool {
    let has_states = layers.next_layer().is_some();
    while let Some(v) = layers.pop() {
        case.neighbours()(&v).into_iter().for_each(|to| _ = layers.reach(to));
    }
    has_states
}

#[test]
fn pops_each_state_once_in_the_layer_of_its_distance() {
    for_seeds(1000, |random| {
        let case = Case::random(random, 30, &[1]);
        let (mut layers, mut popped) =
            (Layers::new(hashed(), case.sources()), vec![None; case.size]);
        while let Some(distance) = layers.next_layer() {
            while let Some(v) = layers.pop() {
                assert_eq!(popped[v].replace(distance), None);
                for to in case.neighbours()(&v) {
                    assert_ne!(layers.has_reached(&to), layers.reach(to));
                }
            }
        }
        assert_eq!(popped, case.distances());
        assert_eq!(layers.reached().count(), popped.iter().flatten().count());
        let search = bfs(flat(case.size), case.sources(), case.neighbours(), |_| false);
        for (v, distance) in popped.into_iter().enumerate() {
            assert_eq!(
                (layers.distance_to(&v), layers.path_to(&v)),
                (distance, search.path_to(&v))
            );
            assert_eq!(layers.parent(&v), layers.back_from(&v).nth(1));
        }
    });
}

#[test]
fn waiting_and_late_sources_give_the_earliest_arrivals() {
    const END: u64 = 25;
    for_seeds(500, |random| {
        // An edge is open only at the times that its cost divides.
        let case = Case::random(random, 8, &[1, 2, 3, 5]);
        let (late, entry) = (random.below(case.size), random.int(0..9));
        let open = |v: usize, time: u64| {
            case.edges()(&v).into_iter().filter(move |edge| time % edge.1 == 0).map(|edge| edge.0)
        };
        let mut layers = Layers::new(flat(case.size), case.sources());
        let (mut standing, mut expected) =
            (BTreeSet::from_iter(case.sources()), vec![None; case.size]);
        for time in 0..=END {
            if time == entry {
                layers.reach(late);
                standing.insert(late);
            }
            standing.iter().for_each(|&v| _ = expected[v].get_or_insert(time));
            assert!(
                (0..case.size).map(|v| layers.distance_to(&v)).eq(expected.clone()),
                "{case:?}"
            );
            standing.extend(standing.clone().into_iter().flat_map(|v| open(v, time)));
            layers.next_layer();
            while let Some(v) = layers.pop() {
                open(v, time).for_each(|to| _ = layers.reach(to));
                layers.wait();
            }
        }
    });
}

#[test]
fn floods_that_share_a_table_and_take_turns_are_one_search_from_all_sources() {
    for_seeds(500, |random| {
        let case = Case::random(random, 30, &[1]);
        let marks = RefCell::new(flat(case.size));
        let mut floods = Vec::from_iter(case.sources.iter().map(|&v| Layers::new(&marks, [v])));
        while floods.iter_mut().fold(false, |any, flood| any | spread(flood, &case)) {}
        for flood in &floods {
            assert!((0..case.size).map(|v| flood.distance_to(&v)).eq(case.distances()));
            for (v, distance) in flood.reached() {
                assert_eq!(case.cost_along(&flood.path_to(&v).unwrap(), v), distance);
            }
        }
    });
}

#[test]
fn calls_out_of_turn_panic() {
    assert_panics("next_layer", || Layers::new(flat(1), [0]).pop());
    assert_panics("just popped", || Layers::new(flat(1), [0]).wait());
}

#[test]
fn a_state_that_joins_after_the_last_pop_of_a_layer_is_a_source() {
    let mut layers = Layers::new(flat(3), [0]);
    assert_eq!((layers.next_layer(), layers.pop()), (Some(0), Some(0)));
    assert!(layers.reach(1) && layers.pop().is_none() && layers.reach(2));
    assert_eq!([1, 2].map(|v| layers.path_to(&v)), [Some(vec![0, 1]), Some(vec![2])]);
    assert_eq!(layers.distance_to(&2), Some(1));
    assert_panics("just popped", || layers.wait());
}
