//! The searches on states, the walks and the subgraphs that came with this release.

use shared::grid::{Grid, KNIGHT, SIDES, WALL};
use shared::shortest_cycle::{shortest_cycle, Cycle};
use shared::simple_paths::{simple_paths, SimplePath};
use shared::steiner_tree::{steiner_costs, steiner_tree, SteinerTree};
use shared::table::{flat, numbered, numbered_by};
use shared::{bfs::*, bidirectional::bidirectional_bfs_within, zero_one_bfs::zero_one_bfs};
use shared::{frontier::Frontier, graph::Graph, hashed::hashed, ida_moves::ida_moves};
use shared::{input::Input, maze::maze_path, plain_ida_moves, real_walks::real_walks};

fn limits() {
    let (up, down) = (|&n: &i64| [n + 1, n + 10], |&n: &i64| [n - 1, n - 10]);
    let one_way = |limit| bfs_within(hashed(), [0], up, |&n| n == 21, limit).distance();
    let two_ways = |limit| bidirectional_bfs_within(hashed, [0], [21], up, down, limit).distance();
    assert_eq!([one_way(2), one_way(3), two_ways(2), two_ways(3)], [None, Some(3), None, Some(3)]);
    let search = bfs_within(hashed(), [0], up, |&n| n == 20, 9);
    assert_eq!([20, 10, 0].map(|n| search.parent(&n)), [Some(10), Some(0), None]);

    let coins =
        |_: &i64, last| vec![5, -5, -3].into_iter().filter(move |&c: &i64| Some(-c) != last);
    let pay = |&debt: &i64, coin: i64| (debt - coin, 1);
    let found = ida_moves(7, coins, pay, |debt| debt.unsigned_abs() / 5, |&debt| debt == 0, 20);
    assert_eq!(found, Some((3, vec![5, 5, -3])));
    let step = |&n: &u64, name, _: &[char]| Some(if name == '+' { n + 1 } else { 3 * n });
    let found = plain_ida_moves::ida_moves(&1, &['+', '*'], step, |_| 0, |&n| n == 7, 9);
    assert_eq!(found, Some(vec!['+', '*', '+']));
}

fn numbered_tables() {
    let mut by_number = Frontier::new(numbered(3), [(0, 0.0)]);
    while let Some((v, time)) = by_number.pop() {
        by_number.reach((v + 1) % 3, time + 0.5);
    }
    assert_eq!((by_number.distance_to(&2), by_number.number(&2)), (Some(1.0), Some(2)));
    let mut by_index = Frontier::new(numbered_by(2, |&on| usize::from(on)), [(true, (3, 'a'))]);
    assert_eq!((by_index.pop(), by_index.distance_to(&false)), (Some((true, (3, 'a'))), None));
}

fn jumps() {
    let grid = &Grid::new(["A#.", "##B"]);
    let is_goal = |&cell: &usize| grid[cell] == b'B';
    let leaps = bfs(flat(grid.size()), grid.find(b'A'), |&cell| grid.jumps(cell, &KNIGHT), is_goal);
    let breaking = |&cell: &usize| {
        grid.jumps_with_walls(cell, &SIDES).map(move |to| (to, u64::from(grid[to] == WALL)))
    };
    let breaks = zero_one_bfs(flat(grid.size()), grid.find(b'A'), breaking, is_goal);
    assert_eq!((leaps.distance(), breaks.distance()), (Some(1), Some(1)));
    assert!(grid.jumps(grid.cell(0, 0), &[(-1, 0), (0, 1), (0, 2)]).eq([grid.cell(0, 2)]));
}

fn walks_and_subgraphs() {
    let ring = Graph::directed(2, [(0, 1, 0.5), (1, 0, 0.25)]);
    assert_eq!(real_walks(&ring, 0, 0).take(3).collect::<Vec<_>>(), [0.0, 0.75, 1.5]);

    let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 6), (0, 3, 3), (1, 3, 3), (2, 3, 3)]);
    let paths = simple_paths(&graph, 0, 2).map(|path| (path.length, path.vertices));
    assert!(paths.take(3).eq([(6, vec![0, 3, 2]), (11, vec![0, 1, 2]), (11, vec![0, 1, 3, 2])]));
    let SimplePath { length, edges, .. } = simple_paths(&graph, 0, 2).last().unwrap();
    assert_eq!((length, edges), (12, vec![2, 3, 1]));

    let Cycle { length, vertices, mut edges } = shortest_cycle(&graph).unwrap();
    edges.sort_unstable();
    assert_eq!((length, edges, vertices.len(), vertices[3]), (11, vec![0, 2, 3], 4, vertices[0]));
    assert_eq!(shortest_cycle(&Graph::undirected(2, [(0, 1)])), None);
    let tree = steiner_tree(&graph, [0, 1, 2]);
    assert_eq!(tree, Some(SteinerTree { cost: 9, edges: vec![2, 3, 4] }));
    assert_eq!(steiner_costs(&graph, 0..2), [5, 5, 9, 6].map(Some));
}

/// The snippets that others stand on, as far as their headers show them.
fn building_blocks() {
    use shared::{contraction::Contraction, detour_heaps::DetourHeaps, detours::Detours};
    use shared::{matrix::Matrix, min_plus::lower, vectors::with_vectors};

    let graph = Graph::directed(3, [(0, 1, 4_u64), (1, 2, 1), (2, 0, 2), (0, 2, 8)]);
    assert_eq!(Contraction::new(&graph).distances(1), [3, 0, 1]);
    let mut heaps = DetourHeaps::new(3);
    let top = heaps.top(&mut Detours::new(&graph, 2), 0);
    assert_eq!(heaps.nodes[top as usize].extra, 3);

    let mut matrix = Matrix::filled(3, false, f64::INFINITY);
    *matrix.entry(0, 1) = 2.0;
    matrix.close();
    matrix.add_edge(2, 1, 3.0);
    let mut row = [9.0, 2.0];
    with_vectors(|| lower(&mut row, [1.0], [&[3.0, 4.0]]));
    assert_eq!((matrix.get(0, 2), row), (5.0, [4.0, 2.0]));
}

fn main() {
    limits();
    numbered_tables();
    jumps();
    walks_and_subgraphs();
    building_blocks();
    let mut input = Input::stdin();
    let (rows, columns) = input.read();
    let grid = Grid::new((0..rows).map(|_| input.row(columns, b".#")));
    match maze_path(&grid, grid.cell(0, 0), grid.cell(0, columns - 1)) {
        Some(path) => {
            let length = path.len();
            let (letters, cells): (String, Vec<_>) = path.unzip();
            println!("{} {} {:?}", length, letters, grid.position(cells[0]));
        }
        None => println!("NO"),
    }
}
