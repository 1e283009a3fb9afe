use crate::listed::{tenths, Listed, COSTS};
use crate::signed::{self, fair_edges, Signed, SMALL_COSTS};
use crate::signed_paths::{assert_negative, in_tenths};
use crate::{child::assert_panics, seeds::for_seeds};
use shared::{distance::Distance::Unbounded, graph::Graph, johnson::Johnson};

#[test]
fn rows_paths_and_potentials_or_else_a_cycle() {
    for_seeds(6000, |random| {
        let case = Listed::random(random, 6, &SMALL_COSTS);
        let all = Signed::of(&case).distances();
        let (whole, real) =
            (Johnson::new(&case.graph(|c| c)), Johnson::real(&case.graph(tenths), 1e-9));
        if all.concat().contains(&Unbounded) {
            return [whole.err(), real.err()]
                .into_iter()
                .for_each(|c| assert_negative(&case, &c.unwrap()));
        }
        let (whole, real) = (whole.unwrap(), real.unwrap());
        assert_eq!([whole.rows().count(), real.rows().count()], [case.size; 2]);
        for (from, (row, real_row)) in whole.rows().zip(real.rows()).enumerate() {
            let (tree, real_tree) = (whole.paths_from(from), real.paths_from(from));
            for to in 0..case.size {
                let cost =
                    tree.path(to).map(|path| case.cost_along(&path, &tree.path_edges(to).unwrap()));
                let [real, by_tree] =
                    [real_row[to], real_tree.distance(to)].map(|d| in_tenths(d?).finite());
                assert_eq!(
                    [row[to], real, by_tree, tree.distance(to), cost],
                    [all[from][to].finite(); 5],
                    "{case:?}"
                );
            }
            assert_eq!(
                Some(whole.potentials()[from]),
                all.iter().filter_map(|row| row[from].finite()).min()
            );
        }
    });
}

#[test]
fn sums_at_the_ends_of_i64() {
    for_seeds(3000, |random| {
        let case = Signed::random(random, &signed::COSTS[3..]);
        if let Ok(johnson) = Johnson::new(&Graph::directed(case.size, &case.edges)) {
            let expected =
                case.distances().concat().into_iter().map(|d| d.finite().filter(|&d| d < i64::MAX));
            assert!(johnson.rows().flatten().eq(expected), "{case:?}");
        }
    });
}

// Only graphs this large keep a core when their sparse vertices are taken out.
#[test]
fn rows_of_graphs_from_sparse_to_dense() {
    for_seeds(40, |random| {
        let (size, costs) = (random.int(30..=70), random.pick(&COSTS));
        let end =
            |random: &mut shared::random::Random| random.below(size).min(random.below(2 * size));
        let edges =
            (0..size * random.int(1..=14)).map(|_| (end(random), end(random), random.pick(costs)));
        let case = Listed { size, edges: edges.collect(), is_directed: random.chance(70) };
        for (from, row) in Johnson::new(&case.graph(|cost| cost as u32)).unwrap().rows().enumerate()
        {
            assert!(
                row.iter().map(|d| d.map(|d| d as u64)).eq(case.distances(&[from])),
                "{case:?}"
            );
        }
    });
}

#[test]
#[cfg(target_os = "linux")]
fn rows_take_memory_in_step_with_the_graph() {
    crate::child::assert_peak_megabytes(60, || {
        const SIZE: usize = 20_000;
        let edges = (0..SIZE).flat_map(|v| [(v, (v + 1) % SIZE, 1), (v, v * 7919 % SIZE, SIZE)]);
        let johnson = Johnson::new(&Graph::directed(SIZE, edges)).unwrap();
        assert_eq!(johnson.rows().nth(2).unwrap()[1], Some(SIZE as i64 - 1));
    });
}

#[test]
fn rows_can_be_skipped() {
    let johnson = Johnson::new(&Graph::directed(9, (1..9).map(|v| (v - 1, v, -1)))).unwrap();
    let to_last = |row: Vec<Option<i64>>| row[8].unwrap();
    assert!(johnson.rows().skip(1).step_by(3).map(to_last).eq([-7, -4, -1]));
    assert_eq!((johnson.rows().last().map(to_last), johnson.rows().nth(9)), (Some(0), None));
}

#[test]
fn fair_cycles_of_large_costs_have_rows_and_paths() {
    for_seeds(40, |random| {
        let (edges, potentials) = fair_edges(random, 1e8);
        let johnson = Johnson::real(&Graph::directed(40, &edges), 1e-9).unwrap();
        let (from, to, _) = edges[0];
        for found in [johnson.rows().nth(from).unwrap()[to], johnson.paths_from(from).distance(to)]
        {
            assert!((found.unwrap() - (potentials[to] - potentials[from])).abs() < 1e-6);
        }
    });
}

#[test]
fn refuses_floats_that_it_would_get_wrong() {
    let johnson = |first, second, tolerance| {
        Johnson::real(&Graph::directed(3, [(0, 1, first), (2, 1, second)]), tolerance).unwrap()
    };
    assert_panics("pick real_signed_paths", || johnson(-1e18, 0.5, 1e-9));
    assert_panics("a cost is NaN or below", || johnson(f64::NEG_INFINITY, 0.5, 1e-9));
    assert_panics("the tolerance is", || johnson(1.0, 0.5, f64::NAN));
    assert_eq!(johnson(-1e15, 3.0, 1e-9).rows().last(), Some(vec![None, Some(3.0), Some(0.0)]));
    assert_eq!(johnson(-1.0, f64::INFINITY, 1e-9).rows().last(), Some(vec![None, None, Some(0.0)]));
}

#[test]
fn tiny_costs_beside_a_huge_potential_are_refused() {
    let graph = Graph::directed(4, [(3, 1, -1e10), (0, 1, 3e-7), (0, 2, 1e-7), (2, 1, 1e-7)]);
    assert_panics("swamps", || Johnson::real(&graph, 1e-9).is_ok());
}
