use crate::listed::{are_distinct, tenths, Listed};
use crate::signed::{Signed, SMALL_COSTS};
use crate::{brute::simple_paths, child::assert_panics, seeds::for_seeds, signed_paths::in_tenths};
use shared::dag::{
    dag_longest_paths, dag_shortest_paths, topological_order, BlockingCycle, PathTree,
};
use shared::{distance::Distance::Unbounded, graph::Graph, random::Random};

#[test]
fn an_order_in_which_each_edge_leads_forwards_or_else_a_cycle() {
    for_seeds(3000, |random| {
        let case = Listed::random(random, 7, &[&[-1]]);
        let graph = case.graph(|cost| cost);
        let has_cycle = Signed::of(&case).distances().concat().contains(&Unbounded);
        assert_eq!(dag_longest_paths(&graph, [0]).is_err(), has_cycle, "{case:?}");
        match topological_order(&graph) {
            Ok(order) => {
                let place = |v| order.iter().position(|&other| other == v).unwrap();
                assert!(order.len() == case.size && are_distinct(&order), "{order:?}");
                assert!(case.arcs().iter().all(|&(a, b, _)| place(a) < place(b)), "{case:?}");
            }
            Err(BlockingCycle { vertices, edges }) => {
                assert!(vertices.first() == vertices.last() && are_distinct(&vertices[1..]));
                assert!(case.cost_along(&vertices, &edges) < 0, "{case:?}");
            }
        }
    });
}

fn without_cycles(random: &mut Random) -> Listed {
    let mut case = Listed::random(random, 7, &SMALL_COSTS);
    let mut names = Vec::from_iter(0..case.size);
    random.shuffle(&mut names);
    case.edges.retain(|edge| edge.0 != edge.1);
    case.edges.iter_mut().for_each(|e| *e = (names[e.0.min(e.1)], names[e.0.max(e.1)], e.2));
    Listed { is_directed: true, ..case }
}

fn assert_tree(case: &Listed, sources: &[usize], tree: &PathTree<i64>) {
    let order = Vec::from_iter(tree.order());
    assert_eq!(order.len(), tree.distances().flatten().count());
    for (at, &v) in order.iter().enumerate() {
        let path = tree.path(v).unwrap();
        assert_eq!(Some(case.cost_along(&path, &tree.path_edges(v).unwrap())), tree.distance(v));
        assert!(sources.contains(&path[0]) && tree.source(v) == Some(path[0]), "{case:?}");
        assert!(tree.parent(v).map_or(true, |parent| order[..at].contains(&parent)));
    }
}

#[test]
fn the_shortest_and_longest_of_all_paths_on_integers_and_on_rounded_floats() {
    for_seeds(3000, |random| {
        let case = without_cycles(random);
        let sources = case.some_vertices(random, 3);
        let all = Vec::from_iter(sources.iter().flat_map(|&from| simple_paths(&case.edges, from)));
        let (whole, real) = (case.graph(|cost| cost), case.graph(tenths));
        let whole = [dag_shortest_paths(&whole, &sources), dag_longest_paths(&whole, &sources)];
        let real = [dag_shortest_paths(&real, &sources), dag_longest_paths(&real, &sources)];
        let (whole, real) = (whole.map(Result::unwrap), real.map(Result::unwrap));
        whole.iter().for_each(|tree| assert_tree(&case, &sources, tree));
        for v in 0..case.size {
            let sums = all.iter().filter(|way| way.0.ends_with(&[v])).map(|way| way.1 as i64);
            let expected = [sums.clone().min(), sums.max()];
            assert_eq!([0, 1].map(|at| whole[at].distance(v)), expected, "{case:?}");
            assert_eq!([0, 1].map(|at| in_tenths(real[at].distance(v)?).finite()), expected);
        }
    });
}

#[test]
fn a_length_that_leaves_its_type_is_no_way_if_it_is_bad_and_a_panic_if_it_is_good() {
    fn chain<C: Copy + Default>(cost: C) -> Graph<C> {
        Graph::directed(3, [(0, 1, cost), (1, 2, cost)])
    }
    let huge = i64::MAX / 2 + 1;
    assert!(dag_shortest_paths(&chain(huge), [0]).unwrap().distances().eq([
        Some(0),
        Some(huge),
        None
    ]));
    assert_eq!(dag_longest_paths(&chain(-huge), [0]).unwrap().distance(2), None);
    assert_eq!(dag_longest_paths(&chain(f64::NEG_INFINITY), [0]).unwrap().distance(1), None);
    assert_eq!(
        dag_longest_paths(&chain(usize::MAX / 2), [0]).unwrap().distance(2),
        Some(usize::MAX - 1)
    );
    assert_panics("leaves its type", || dag_shortest_paths(&chain(-huge), [0]));
    assert_panics("leaves its type", || dag_longest_paths(&chain(huge), [0]));
    assert_panics("leaves its type", || dag_longest_paths(&chain(u64::MAX), [0]));
    assert_panics("leaves its type", || dag_shortest_paths(&chain(f64::NEG_INFINITY), [0]));
    assert_panics("NaN", || dag_shortest_paths(&chain(f64::NAN), [0]));
}

#[test]
fn takes_no_vertices_a_long_chain_and_a_long_ring() {
    const SIZE: usize = 100_000;
    assert_eq!(topological_order(&Graph::directed(0, [(0, 0); 0])), Ok(vec![]));
    let steps = |count| Graph::directed(SIZE, (0..count).map(|v| ((v + 1) % SIZE, v)));
    assert_eq!(dag_longest_paths(&steps(SIZE - 1), 0..SIZE).unwrap().source(0), Some(SIZE - 1));
    assert_eq!(topological_order(&steps(SIZE)).unwrap_err().edges.len(), SIZE);
}

#[test]
fn a_sum_that_leaves_its_type_on_the_way_panics() {
    let edges = [(0, 1, i64::MAX - 1), (1, 2, 5), (2, 3, -i64::MAX + 1), (0, 3, 100)];
    assert_panics("leaves its type", || dag_shortest_paths(&Graph::directed(4, edges), [0]));
}

#[test]
fn a_length_that_a_later_edge_could_mend_is_a_panic_and_an_infinite_cost_is_no_edge() {
    let whole = |first, second| Graph::directed(3, [(0, 1, first), (1, 2, second)]);
    assert_panics("leaves its type", || dag_shortest_paths(&whole(i64::MAX, i64::MIN), [0]));
    assert_panics("leaves its type", || dag_longest_paths(&whole(i64::MIN, i64::MAX), [0]));
    let real = Graph::directed(4, [(0, 1, f64::INFINITY), (1, 2, -1.0), (0, 3, -2.0)]);
    let tree = dag_shortest_paths(&real, [0]).unwrap();
    assert!(tree.distances().eq([Some(0.0), None, None, Some(-2.0)]));
}
