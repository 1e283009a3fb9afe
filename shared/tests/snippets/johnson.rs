use crate::listed::{tenths, Listed, COSTS};
use crate::seeds::for_seeds;
use crate::signed::{self, Signed, SMALL_COSTS};
use crate::signed_paths::{assert_negative, in_tenths};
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
            let tree = whole.paths_from(from);
            for to in 0..case.size {
                let cost =
                    tree.path(to).map(|path| case.cost_along(&path, &tree.path_edges(to).unwrap()));
                let real = real_row[to].and_then(|distance| in_tenths(distance).finite());
                assert_eq!(
                    [row[to], real, tree.distance(to), cost],
                    [all[from][to].finite(); 4],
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
