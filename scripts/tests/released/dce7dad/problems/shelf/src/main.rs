//! What came with this release, with types of the user's own, and code that leans on inference.

use shared::all_paths::{all_paths, AllPaths};
use shared::bellman_ford::{bellman_ford, BellmanFord, Distance::*};
use shared::frontier::{Estimated, Frontier};
use shared::graph::{Graph, GraphEdge};
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, checker::parse_words, grid::Grid};
use shared::{detours::Detours, floyd_warshall::AllPairs, quick_heap::QuickHeap, table::*};
use shared::{input::Input, output::Output, readable::Readable, to_json::to_json};
use shared::{plain_astar, plain_bellman_ford, plain_bfs, plain_dijkstra, plain_floyd};
use shared::{plain_ida_star, plain_input, plain_zero_one_bfs, words::Words};
use std::cmp::{Ordering, Reverse};

struct Road(usize, usize);

impl GraphEdge<char> for Road {
    fn parts(self) -> (usize, usize, char) {
        (self.0, self.1, 'r')
    }
}

impl Readable for Road {
    fn read_from(input: &mut Input) -> Self {
        Self(input.read(), input.read())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Hours(f32);

impl Estimated for Hours {
    fn plus_estimate(self, estimate: Self) -> Self {
        Self(self.0 + estimate.0)
    }
}

fn graphs() {
    let graph = Graph::directed(3, [(0, 1, 5_u32), (0, 2, 9), (1, 2, 1)]);
    assert!(graph.labelled(0).eq([(1, 5), (2, 9)]) && graph.neighbours(1).eq([2]));
    assert_eq!(Detours::new(&graph, 2).least_extra(0), 3);
    assert!(Graph::undirected(2, [(0, 1)]).neighbours(1).eq([0]));
    assert!(Graph::undirected(2, vec![Road(0, 1)]).labelled(1).eq([(0, 'r')]));
    let paths: AllPaths<usize> = all_paths(flat(3), [0], |&v| graph.edges(v), |&v| v == 2);
    assert_eq!((paths.distance(), paths.collect::<Vec<_>>()), (Some(6), vec![vec![0, 1, 2]]));

    let mut frontier = Frontier::new(distances_by(3, |&v| v), [(0, Reverse(99))]);
    while let Some((v, Reverse(width))) = frontier.pop() {
        for (to, cost) in graph.edges(v) {
            frontier.reach(to, Reverse(cost.min(width)));
        }
    }
    assert_eq!((frontier.distance_to(&2), frontier.number(&0)), (Some(Reverse(9)), Some(0)));
    let mut guided: Frontier<usize, Hours, _> = Frontier::new(flat(2), [(0, Hours(0.0))]);
    guided.pop();
    assert_eq!(guided.reach_guided(1, Hours(1.0), Hours(0.0)), Ordering::Less);
    assert_eq!((guided.pop(), guided.path_to(&1)), (Some((1, Hours(1.0))), Some(vec![0, 1])));

    let mut heap = QuickHeap::default();
    heap.push(0.5, "half");
    assert_eq!(heap.pop(), Some((0.5, "half")));
}

fn negative_costs() {
    // Only the calls make these costs `i64`.
    let graph = Graph::new(4, [(0, 1, -1 << 40), (1, 2, 1), (2, 2, -1)]);
    let paths: BellmanFord = bellman_ford(4, [0], |&v| graph.labelled(v));
    assert_eq!(
        [1, 2, 3].map(|v| paths.distance_to(&v)),
        [Finite(-1 << 40), Unbounded, Unreachable]
    );
    assert_eq!((paths.path_to(&1), paths.negative_cycle()), (Some(vec![0, 1]), Some(vec![2, 2])));
    let pairs = AllPairs::directed(3, [(0, 1, 1 << 40), (1, 2, "-2".parse().unwrap())]);
    let shown = match pairs.distance(0, 2) {
        Finite(sum) => sum,
        shared::floyd_warshall::Distance::Unbounded | Unreachable => 0,
    };
    assert_eq!((shown, pairs.path(0, 2)), ((1 << 40) - 2, Some(vec![0, 1, 2])));
    let empty: AllPairs = AllPairs::undirected(1, []);
    assert_eq!(empty.distance(0, 0).finite(), Some(0));
}

fn kits() {
    let mut heights = Grid::without_walls([[3, 1], [4, 0]]);
    let (first, last) = (heights.cell(0, 0), heights.cell(1, 1));
    heights[last] = 7;
    assert!(heights.cells().map(|cell| heights[cell]).eq([3, 1, 4, 7]));
    assert_eq!(heights.step(first, 1, 1), Some(last));
    let maze = Grid::with_wall([[0, 1], [0, 0]], 1);
    let open =
        |&cell: &usize| IntoIterator::into_iter(maze.around4(cell)).filter(|&c| maze[c] == 0);
    let search = bfs(distances_by(maze.size(), |&cell| cell), [first], open, |_| false);
    assert_eq!(search.distance_to(&last), Some(2));
    let around = |&cell: &usize| maze.around4(cell);
    let both = bidirectional_bfs(|| maze.trail(), [first], [last], around, around);
    assert_eq!(both.distance(), Some(2));
    assert_eq!(Words::new(&["ab", "ac"]).spelling(0).len(), 2);
}

fn templates() {
    let lists = [vec![(1, 1)], vec![]];
    assert_eq!(plain_dijkstra::dijkstra(&lists, 0), (vec![0, 1], vec![None, Some(0)]));
    assert_eq!(plain_zero_one_bfs::zero_one_bfs(&lists, 0), [0, 1]);
    let (distance, parent) = plain_bfs::bfs(&[b"..".to_vec()], &[(0, 0)]);
    assert_eq!((distance[0][1], parent[0][1]), (1_u64, Some((0_usize, 0_usize))));
    let (none, unbounded) = (plain_bellman_ford::UNREACHABLE, plain_bellman_ford::UNBOUNDED);
    assert_eq!(plain_bellman_ford::bellman_ford(2, &[(0, 0, -1)], 0), [unbounded, none]);
    let mut matrix = [vec![0, 2], vec![plain_floyd::NONE, 0]];
    plain_floyd::floyd(&mut matrix);
    assert_eq!(matrix[1][0], i64::MAX);
    let found = plain_astar::astar(0, |&n| vec![(n + 1, 2)], |_| 0, |&n| n == 1);
    assert_eq!(found, Some((2, vec![0, 1])));
    assert_eq!(plain_ida_star::ida_star(&0, |&n| vec![n + 1], |_| 0, |&n| n == 2, 5), Some(2));
    let _: fn() -> u8 = plain_input::read;
}

fn main() {
    graphs();
    negative_costs();
    kits();
    templates();
    let mut input = Input::stdin();
    let (n, name, x): (usize, String, f64) = input.read();
    assert_eq!(to_json(&[Some(name), None]), r#"["Ann",null]"#);
    assert_eq!(input.vec::<([u32; 2], char)>(n), [([1, 2], 'L'), ([3, 4], 'R')]);
    assert_eq!((input.index(n), input.read::<Road>().1, x), (1, 8, 0.5));
    assert_eq!(Input::from_text("5").int::<u8>(..), 5);
    let mut output = Output::stdout();
    output.line("yes");
    output.words(parse_words::<u8>("1 2").unwrap());
}
