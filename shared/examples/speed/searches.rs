//! Shapes of input that could make the searches and their tables slow.

use crate::timing::{in_dijkstras, ratio, shuffled, SIZE};
use shared::table::{distances_by, flat};
use shared::{astar::astar, bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra};
use shared::{frontier::Frontier, graph::Graph, grid::Grid, hashed::hashed, maze::maze_path};
use shared::{random::Random, shortest_paths::shortest_paths};

pub fn show(random: &mut Random) {
    let ring = (0..SIZE).map(|v| (v, (v + 1) % SIZE));
    on_shape(random, "a ring", ring.collect());
    on_shape(random, "a chain", (1..SIZE).map(|v| (v - 1, v)).collect());
    on_shape(random, "a star", (1..SIZE).map(|v| (v, 0)).collect());
    on_large_sums(random);
    on_grids(random);
}

fn on_shape(random: &mut Random, shape: &str, pairs: Vec<(usize, usize)>) {
    let costly = Vec::from_iter(pairs.into_iter().map(|(a, b)| (a, b, random.int(0..1_u64 << 48))));
    let (edges, names) = shuffled(random, SIZE, costly);
    let (graph, start, end) = (&Graph::undirected(SIZE, edges), names[1], names[SIZE / 2]);
    let name = |snippet| format!("{snippet}: {shape}, shuffled and with huge costs");
    let (edges, next) = (|&v: &usize| graph.edges(v), |&v: &usize| graph.neighbours(v));
    let by_frontier = || {
        let mut frontier = Frontier::new(flat(SIZE), [(start, 0)]);
        while let Some((v, so_far)) = frontier.pop() {
            edges(&v).for_each(|(to, cost)| _ = frontier.reach(to, so_far + cost));
        }
        frontier.distance_to(&end)
    };
    let distances = [
        in_dijkstras(&name("shortest_paths"), || shortest_paths(graph, [start]).distance(end)),
        in_dijkstras(&name("dijkstra, hashed"), || {
            dijkstra(hashed(), [start], edges, |_| false).distance_to(&end)
        }),
        in_dijkstras(&name("astar"), || {
            astar(flat(SIZE), [start], edges, |_| 0, |&v| v == end).distance()
        }),
        in_dijkstras(&name("frontier"), by_frontier),
    ];
    assert_eq!(distances, [distances[0]; 4]);
    assert_eq!(
        in_dijkstras(&name("bfs"), || bfs(flat(SIZE), [start], next, |&v| v == end).distance()),
        in_dijkstras(&name("bidirectional"), || {
            bidirectional_bfs(|| flat(SIZE), [start], [end], next, next).distance()
        })
    );
}

fn on_large_sums(random: &mut Random) {
    let n = 200_000;
    let edge = |at| (at % n, random.below(n), random.int(1_u64 << 32..1 << 40));
    let graph = Graph::directed(n, (0..4 * n).map(edge));
    let (edges, end) = (|&v: &usize| graph.edges(v), graph.edge(0).1);
    let (small, large) = ratio(
        "distances_by over flat: sums past 32 bits",
        || dijkstra(distances_by(n, |&v| v), [0], edges, |_| false).distance_to(&end),
        || dijkstra(flat(n), [0], edges, |_| false).distance_to(&end),
    );
    assert_eq!(small, large);
}

fn on_grids(random: &mut Random) {
    for (shape, symbols) in [("an open grid", b"...."), ("a quarter of walls", b"...#")] {
        let mut rows = vec![vec![b'.'; 1000]; 1000];
        rows[1..999].iter_mut().flatten().for_each(|cell| *cell = random.pick(symbols));
        (rows[0][1], rows[1][0]) = (b'#', b'#');
        let grid = Grid::new(rows);
        let (start, goal) = (grid.cell(0, 0), grid.cell(999, 999));
        let is_start = |&cell: &usize| cell == start;
        let by_bfs = || bfs(grid.trail(), [goal], |&cell| grid.around4(cell), is_start).distance();
        let name = |what| format!("{what}: {shape}, with no way");
        let by_maze = || maze_path(&grid, start, goal).map(|path| path.len() as u64);
        assert_eq!(ratio(&name("maze_path over bfs"), by_maze, by_bfs), (None, None));
        let checked = || bfs(grid.trail(), [goal], |&c| grid.neighbours4(c), is_start).distance();
        assert_eq!(ratio(&name("neighbours4 over around4"), checked, by_bfs), (None, None));
    }
}
