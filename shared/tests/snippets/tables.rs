use crate::seeds::{any_magnitude, for_seeds};
use crate::{case::Case, child::assert_panics};
use shared::astar::{greedy, weighted_astar};
use shared::frontier::Frontier;
use shared::hashed::{hashed, FastHasher, FastMap, FastSet};
use shared::table::{distances_by, flat, flat_by, flat_tuples, Table, Visited, INFINITE};
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, Hasher};

fn assert_acts_as_a_map<S: Ord + Clone + Debug, T: Table<S>>(new: impl Fn() -> T, states: &[S]) {
    for_seeds(50, |random| {
        let (mut table, mut model) = (new(), BTreeMap::new());
        for _ in 0..2 * states.len() {
            let state = random.pick(states);
            let parents = Vec::from_iter(model.keys().chain([&state]).cloned());
            let parent: S = random.pick(&parents);
            let distance = any_magnitude(random).min(INFINITE - 1);
            table.record(&state, distance, &parent);
            model.insert(state.clone(), (distance, Some(parent).filter(|parent| *parent != state)));
            for state in states {
                let found =
                    table.contains(state).then(|| (table.distance(state), table.parent(state)));
                assert_eq!(found.as_ref(), model.get(state));
                assert_eq!(table.distance(state) == INFINITE, found.is_none());
            }
            let mut listed = table.states();
            listed.sort();
            assert!(listed.iter().eq(model.keys()));
        }
    });
}

#[test]
fn flat_acts_as_a_map() {
    assert_acts_as_a_map(|| flat(9), &Vec::from_iter(0..9));
}

#[test]
fn flat_by_acts_as_a_map() {
    // The default state, (0, 0), is deliberately not at index 0.
    let index = |&(x, y): &(i32, i32)| (3 * x + y + 4) as usize;
    let points = Vec::from_iter((0..9).map(|at| (at / 3 - 1, at % 3 - 1)));
    assert_acts_as_a_map(|| flat_by(9, index), &points);
}

#[test]
fn flat_tuples_acts_as_a_map() {
    let triples = Vec::from_iter((0..12_u8).map(|at| (at / 6, at % 2 == 0, i64::from(at % 3))));
    assert_acts_as_a_map(|| flat_tuples([2, 2, 3]), &triples);
    let pairs = Vec::from_iter((0..6_usize).map(|at| [at / 2, at % 2]));
    assert_acts_as_a_map(|| flat_tuples([3, 2]), &pairs);
}

// Distances around 2^16 and steps around 2^15, where entries stop fitting in 32 bits.
#[test]
fn a_flat_table_keeps_its_entries_when_it_widens() {
    const MIDDLE: usize = 40_000;
    let steps = [0, 1, 32_767, 32_768, 32_769];
    let states = Vec::from_iter(steps.iter().flat_map(|step| [MIDDLE - step, MIDDLE + step]));
    for_seeds(300, |random| {
        let (mut table, mut model) = (flat(2 * MIDDLE), BTreeMap::new());
        for _ in 0..6 {
            let (state, distance) = (random.pick(&states), random.pick(&[0, 7, 65_534, 65_535]));
            table.record(&state, distance, &MIDDLE);
            model.insert(state, (distance, Some(MIDDLE).filter(|&parent| parent != state)));
            assert!(model.iter().all(|(v, &entry)| (table.distance(v), table.parent(v)) == entry));
            assert!(states.iter().all(|v| table.contains(v) == model.contains_key(v)));
        }
    });
    assert_panics("too large for its flat table", || flat(3).contains(&3));
}

#[test]
fn flat_tuples_refuses_a_part_out_of_range() {
    for state in [(0, 4), (3, 0), (1, -1), (1_i64 << 62, 0)] {
        assert_panics("too large for its flat table", || flat_tuples([3, 4]).contains(&state));
    }
    assert_panics("pick hashed", || flat_tuples::<[u8; 3], 3>([1 << 30; 3]));
}

#[test]
fn a_search_lists_what_it_reached_with_true_distances() {
    for_seeds(500, |random| {
        let case = Case::with_any_costs(random, 15);
        let all = case.distances().into_iter().enumerate().filter_map(|(v, d)| Some((v, d?)));
        let all = BTreeSet::from_iter(all);
        let search = dijkstra(hashed(), case.sources(), case.edges(), |_| false);
        assert_eq!((search.reached().count(), &search.reached().collect()), (all.len(), &all));
        assert!((0..case.size).all(|v| search.has_reached(&v) == case.distances()[v].is_some()));

        let mut frontier = Frontier::new(flat(case.size), case.sources.iter().map(|&v| (v, 0)));
        while let Some((v, so_far)) = frontier.pop() {
            for (to, cost) in case.edges()(&v).into_iter().filter(|edge| edge.1 < INFINITE - so_far)
            {
                frontier.reach(to, so_far + cost);
            }
        }
        assert_eq!(BTreeSet::from_iter(frontier.reached()), all);
    });
    let search = bfs(distances_by(1, |&v| v), [0], |_| None, |_| false);
    assert_panics("can't list", || search.reached().count());
}

#[test]
fn hashed_acts_as_a_map() {
    assert_acts_as_a_map(hashed, &Vec::from_iter((0..20).map(|length| "\0".repeat(length))));
}

#[test]
fn fast_map_and_set_match_ordered_ones() {
    for_seeds(20, |random| {
        let (mut map, mut set, mut model) =
            (FastMap::default(), FastSet::default(), BTreeMap::new());
        for value in 0..500 {
            let key = vec![random.int(0..=9_u8); random.below(20)];
            assert_eq!(set.insert(key.clone()), !model.contains_key(&key));
            assert_eq!(map.insert(key.clone(), value), model.insert(key, value));
        }
        assert_eq!(BTreeMap::from_iter(map), model);
    });
}

#[test]
fn keys_that_differ_only_in_high_bits_spread_over_the_buckets() {
    let builder = FastHasher::default();
    for shift in [0, 16, 32, 48] {
        let bucket = |key: u64| {
            let mut hasher = builder.build_hasher();
            (key << shift).hash(&mut hasher);
            hasher.finish() % 1024
        };
        // The seed is not ours to fix, so the bar is low. A bare product fills one bucket.
        let used = BTreeSet::from_iter((0..1 << 16).map(bucket)).len();
        assert!(used > 256, "{used} buckets for keys shifted by {shift}");
    }
}

#[test]
fn words_that_differ_only_in_zeros_at_their_ends_hash_apart() {
    let builder = FastHasher::default();
    let hash_of = |zero_count| {
        let mut hasher = builder.build_hasher();
        format!("a{}", "\0".repeat(zero_count)).hash(&mut hasher);
        hasher.finish()
    };
    assert_eq!((0..20).map(hash_of).collect::<BTreeSet<_>>().len(), 20);
}

#[test]
fn each_map_draws_its_own_seed() {
    let seeds = [(); 4].map(|_| FastHasher::default().build_hasher().finish());
    assert_eq!(BTreeSet::from(seeds).len(), 4);
}

#[test]
fn distances_by_holds_any_distance_and_no_path() {
    for_seeds(500, |random| {
        let case = Case::random(random, 20, &[0, 1, 7, 1 << 31, (1 << 32) - 3, 5_000_000_000]);
        let table = distances_by(case.size, |&v| v);
        let search = dijkstra(table, case.sources(), case.edges(), |_| false);
        assert!((0..case.size).map(|v| search.distance_to(&v)).eq(case.distances()));
        assert!(
            (0..case.size).all(|v| search.table.contains(&v) == search.distance_to(&v).is_some())
        );
    });
    let across = |cost| dijkstra(distances_by(2, |&v| v), [0], |_| [(1, cost)], |&v| v == 1);
    ((1 << 32) - 4..1 << 32).for_each(|cost| assert_eq!(across(cost).distance_to(&1), Some(cost)));
    assert_panics("keeps no parents", || across(1).path());
}

#[test]
#[cfg(target_os = "linux")]
fn distances_by_fits_ten_million_tuples_in_64_mb() {
    crate::child::assert_peak_megabytes(64, || {
        type State = (usize, usize, usize);
        let table = distances_by(10_000_000, |&(x, y, z): &State| (1000 * x + y) * 10 + z);
        let on = |&(x, y, z): &State| {
            [((x + 1) % 1000, y, z), (x, (y + 1) % 1000, z), (x, y, (z + 1) % 10)]
        };
        let search = bfs(table, [(0, 0, 0)], on, |_| false);
        assert_eq!(search.distance_to(&(999, 999, 9)), Some(999 + 999 + 9));
    });
}

#[test]
fn a_search_that_follows_its_path_refuses_distances_by_before_it_starts() {
    let table = || distances_by(2, |&v: &usize| v);
    let (next, edges) =
        (|_: &usize| -> [usize; 0] { panic!() }, |_: &usize| -> [(usize, u64); 0] { panic!() });
    assert_panics("keeps no parents", || bidirectional_bfs(table, [0], [1], next, next));
    assert_panics("keeps no parents", || greedy(table(), [0], edges, |_| 0, |_| false));
    assert_panics("keeps no parents", || {
        weighted_astar(table(), [0], edges, |_| 0, 2.0, |_| false)
    });
}

#[test]
#[cfg(target_os = "linux")]
fn flat_tuples_fits_ten_million_states_and_their_paths_in_64_mb() {
    crate::child::assert_peak_megabytes(64, || {
        let on = |&(x, y, z): &(usize, usize, usize)| {
            [((x + 1).min(999), y, z), (x, (y + 1) % 1000, z), (x, y, (z + 1) % 10)]
        };
        let search = bfs(flat_tuples([1000, 1000, 10]), [(0, 0, 0)], on, |_| false);
        assert_eq!(search.path_to(&(999, 999, 9)).map(|path| path.len()), Some(2008));
    });
}

// To look through each of these tables as it widens would take 10^12 steps.
#[test]
fn a_huge_table_that_widens_costs_only_what_the_search_touches() {
    let far = || dijkstra(flat(100_000_000), [0], |&v| [(v + 40_000, 70_000)], |&v| v > 40_000);
    assert!(crate::endless::unless_endless(move || {
        (0..10_000).all(|_| far().path() == Some(vec![0, 40_000, 80_000]))
    }));
}

// The first 65,000 steps fill nearly the whole table, and a tail then passes 65,534.
#[test]
#[cfg(target_os = "linux")]
fn a_flat_table_that_widens_late_holds_no_copy_of_its_entries() {
    crate::child::assert_peak_megabytes(64, || {
        const WIDTH: usize = 150;
        const TAIL: usize = 65_000 * WIDTH;
        let on = |&v: &usize| [if v < TAIL { v + WIDTH } else { v.max(TAIL + WIDTH) + 1 }];
        let search = bfs(flat(10_000_000), 0..WIDTH, on, |&v| v == TAIL + WIDTH + 1000);
        assert_eq!(search.distance(), Some(66_000));
        assert_eq!(search.path().map(|path| (path[0], path.len())), Some((0, 66_001)));
    });
}

#[test]
fn a_flat_table_forgets_a_state_that_is_recorded_at_infinite() {
    for distance in [7, 1 << 40] {
        let mut table = flat(200_000);
        table.record(&199_000, distance, &199_001);
        table.record(&199_000, INFINITE, &199_001);
        assert!(!table.contains(&199_000) && table.states().is_empty());
    }
}
