use crate::{brute, child::assert_panics, seeds::for_seeds};
use shared::grid::{DIAGONALS, KING, KNIGHT, SIDES};
use shared::table::{flat, Search, Visited};
use shared::zero_one_bfs::zero_one_bfs;
use shared::{
    astar::astar, bfs::bfs, bidirectional::bidirectional_bfs, grid::Grid, random::Random,
};
use shared::{maze::maze_path, plain_bfs};
use std::collections::BTreeSet;

type Place = (usize, usize);

struct Maze {
    rows: Vec<Vec<u8>>,
    places: Vec<Place>,
    grid: Grid,
}

impl Maze {
    // The start is open. A side of 1 is common, as it makes a row's step look like a column's.
    fn random(random: &mut Random, symbols: &[u8]) -> (Self, Place) {
        let [height, width] = [(); 2].map(|_| random.pick(&[1, 1, 2, 3, 5, 8]));
        let mut rows = vec![vec![0; width]; height];
        rows.iter_mut().flatten().for_each(|symbol| *symbol = random.pick(symbols));
        let places = Vec::from_iter((0..height * width).map(|at| (at / width, at % width)));
        let start = random.pick(&places);
        rows[start.0][start.1] = b'.';
        (Self { grid: Grid::new(&rows), rows, places }, start)
    }

    fn cell(&self, (row, column): Place) -> usize {
        self.grid.cell(row, column)
    }

    fn around(&self, from: Place, diagonal: bool) -> Vec<Place> {
        let touches = |to: &Place| match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
            (0, 1) | (1, 0) => true,
            apart => diagonal && apart == (1, 1),
        };
        self.places
            .iter()
            .copied()
            .filter(touches)
            .filter(|to| self.rows[to.0][to.1] != b'#')
            .collect()
    }

    fn neighbours(&self, cell: usize, diagonal: bool) -> Vec<usize> {
        match diagonal {
            false => self.grid.neighbours4(cell).collect(),
            true => self.grid.neighbours8(cell).collect(),
        }
    }

    fn steps_to(
        &self,
        search: &Search<usize, impl Visited<usize>>,
        ends: [Place; 2],
        diagonal: bool,
    ) -> Option<u64> {
        let back = search.back_from(&self.cell(ends[1])).take(self.places.len() + 1);
        let back = Vec::from_iter(back.map(|cell| self.grid.position(cell)));
        assert_eq!([*back.last()?, back[0]], ends);
        assert!(back.windows(2).all(|step| self.around(step[1], diagonal).contains(&step[0])));
        Some(back.len() as u64 - 1)
    }
}

#[test]
fn cells_map_to_their_places_and_symbols() {
    for_seeds(300, |random| {
        let (maze, _) = Maze::random(random, b"..#A");
        let grid = &maze.grid;
        assert_eq!(grid.shape(), (maze.rows.len(), maze.rows[0].len()));
        for &place in &maze.places {
            let cell = maze.cell(place);
            assert!(cell < grid.size());
            assert_eq!((grid.position(cell), grid[cell]), (place, maze.rows[place.0][place.1]));
        }
        for &symbol in b".#AB" {
            let holding = maze.places.iter().filter(|place| maze.rows[place.0][place.1] == symbol);
            assert!(grid.find(symbol).eq(holding.map(|&place| maze.cell(place))));
        }
    });
}

#[test]
fn neighbours_are_the_open_cells_around() {
    for_seeds(2000, |random| {
        let ((maze, place), diagonal) = (Maze::random(random, b".A#"), random.chance(50));
        let cells = maze.neighbours(maze.cell(place), diagonal);
        let mut found = Vec::from_iter(cells.into_iter().map(|cell| maze.grid.position(cell)));
        found.sort_unstable();
        assert_eq!(found, maze.around(place, diagonal));
    });
}

#[test]
fn letters_name_the_direction_of_a_step() {
    for_seeds(300, |random| {
        let (maze, from) = Maze::random(random, b".");
        for to in maze.around(from, false) {
            let directions = [(to.0 < from.0, 'U'), (to.0 > from.0, 'D'), (to.1 < from.1, 'L')];
            let expected = directions
                .iter()
                .find(|direction| direction.0)
                .map_or('R', |direction| direction.1);
            assert_eq!(maze.grid.letter(maze.cell(from), maze.cell(to)), expected);
        }
    });
}

#[test]
fn a_maze_path_is_a_shortest_one_and_its_letters_spell_it() {
    for_seeds(1500, |random| {
        let symbols = random.pick(&[&b"..#"[..], b"....#", b"."]);
        let (maze, start) = Maze::random(random, symbols);
        let expected = brute::steps(start, u64::MAX, |&place| maze.around(place, false));
        for &end in &maze.places {
            let (from, to) = (maze.cell(start), maze.cell(end));
            let lengths = [(from, to), (to, from)].map(|(mut last, goal)| {
                let path = maze_path(&maze.grid, last, goal)?;
                let length = path.len() as u64;
                for (letter, cell) in path {
                    assert!(maze.neighbours(last, false).contains(&cell));
                    assert_eq!(letter, maze.grid.letter(last, cell));
                    last = cell;
                }
                assert_eq!(last, goal);
                Some(length)
            });
            assert_eq!(lengths, [expected.get(&end).copied(); 2]);
        }
    });
}

#[test]
fn a_trail_holds_shortest_paths_to_every_cell() {
    for_seeds(1000, |random| {
        let ((maze, start), diagonal) = (Maze::random(random, b"...#"), random.chance(50));
        let expected = brute::steps(start, u64::MAX, |&place| maze.around(place, diagonal));
        let search = bfs(
            maze.grid.trail(),
            [maze.cell(start)],
            |&cell| maze.neighbours(cell, diagonal),
            |_| false,
        );
        for &end in &maze.places {
            assert_eq!(maze.steps_to(&search, [start, end], diagonal), expected.get(&end).copied());
        }
    });
}

#[test]
fn a_trail_keeps_bfs_out_of_walls() {
    for_seeds(1000, |random| {
        let (maze, start) = Maze::random(random, b"..#");
        let expected = brute::steps(start, u64::MAX, |&place| maze.around(place, false));
        let (grid, source) = (&maze.grid, [maze.cell(start)]);
        let around = |&cell: &usize| grid.around4(cell);
        let to_all = bfs(grid.trail(), source, around, |_| false);
        for &end in &maze.places {
            assert_eq!(maze.steps_to(&to_all, [start, end], false), expected.get(&end).copied());
        }
        let end = random.pick(&maze.places);
        if grid[maze.cell(end)] != b'#' {
            let both = bidirectional_bfs(|| grid.trail(), source, [maze.cell(end)], around, around);
            assert_eq!(both.distance(), expected.get(&end).copied());
        }
    });
}

#[test]
fn astar_is_exact_with_the_grid_heuristics() {
    for_seeds(1000, |random| {
        let ((maze, start), diagonal) = (Maze::random(random, b"...#"), random.chance(50));
        let (grid, end) = (&maze.grid, random.pick(&maze.places));
        let (goal, heuristic) =
            (maze.cell(end), if diagonal { Grid::chebyshev } else { Grid::manhattan });
        let edges = |&cell: &usize| maze.neighbours(cell, diagonal).into_iter().map(|to| (to, 1));
        let search = astar(
            flat(grid.size()),
            [maze.cell(start)],
            edges,
            |&cell| heuristic(grid, cell, goal),
            |&cell| cell == goal,
        );
        let expected = brute::steps(start, u64::MAX, |&place| maze.around(place, diagonal));
        assert_eq!(search.distance(), expected.get(&end).copied());
        assert_eq!(maze.steps_to(&search, [start, end], diagonal), search.distance());
    });
}

#[test]
fn heuristics_are_exact_without_walls() {
    for_seeds(100, |random| {
        let (maze, start) = Maze::random(random, b".");
        let assert_exact = |straight, diagonal, heuristic: &dyn Fn(usize, usize) -> u64| {
            let mut edges = Vec::new();
            for &from in &maze.places {
                for to in maze.around(from, true) {
                    let cost = if from.0 == to.0 || from.1 == to.1 { straight } else { diagonal };
                    edges.push((maze.cell(from), maze.cell(to), cost));
                }
            }
            let distances = brute::distances(maze.grid.size(), &edges, &[maze.cell(start)]);
            for cell in maze.places.iter().map(|&place| maze.cell(place)) {
                assert_eq!(Some(heuristic(maze.cell(start), cell)), distances[cell]);
            }
        };
        let diagonal = random.int(5..=10);
        assert_exact(1, 2, &|from, to| maze.grid.manhattan(from, to));
        assert_exact(1, 1, &|from, to| maze.grid.chebyshev(from, to));
        assert_exact(5, diagonal, &|from, to| maze.grid.octile(from, to, 5, diagonal));
    });
}

#[test]
#[should_panic(expected = "differ in length")]
fn refuses_ragged_rows() {
    Grid::new(["..", "."]);
}

#[test]
fn a_step_of_any_length_stays_inside() {
    for_seeds(200, |random| {
        let (maze, from) = Maze::random(random, b".#");
        for (down, right) in (-9..=9).flat_map(|down| (-9..=9).map(move |right| (down, right))) {
            let wanted = (from.0 as isize + down, from.1 as isize + right);
            let place = maze.places.iter().find(|to| (to.0 as isize, to.1 as isize) == wanted);
            assert_eq!(
                maze.grid.step(maze.cell(from), down, right),
                place.map(|&to| maze.cell(to))
            );
        }
    });
}

#[test]
fn breaking_walls_finds_no_way_through_the_border() {
    let mut grid = Grid::new(["#########"; 15]);
    let (start, goal) = (grid.cell(7, 0), grid.cell(7, 8));
    grid[goal] = b'B';
    let moves = |&cell: &usize| {
        let cells = [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| grid.step(cell, way.0, way.1));
        cells.into_iter().flatten().map(|next| (next, u64::from(grid[next] == b'#')))
    };
    let search = zero_one_bfs(flat(grid.size()), [start], moves, |&cell| cell == goal);
    assert_eq!(search.distance(), Some(7));
}

#[test]
fn a_trail_keeps_a_move_or_refuses_it() {
    let grid = Grid::new(["....."; 5]);
    let cells = Vec::from_iter(grid.find(b'.'));
    for (&from, &to) in cells.iter().flat_map(|from| cells.iter().map(move |to| (from, to))) {
        let parent = std::panic::catch_unwind(|| {
            let mut trail = grid.trail();
            trail.record(&to, 1, &from);
            trail.parent(&to).unwrap_or(to)
        });
        assert_eq!(parent.ok(), (grid.chebyshev(from, to) <= 1).then_some(from));
    }
}

#[test]
fn the_template_finds_the_nearest_of_several_sources() {
    for_seeds(1000, |random| {
        let (maze, start) = Maze::random(random, b"...#");
        let sources = [start, random.pick(&maze.places)];
        let steps = sources.map(|s| brute::steps(s, u64::MAX, |&place| maze.around(place, false)));
        let (distance, parent) = plain_bfs::bfs(&maze.rows, &sources);
        for &(row, column) in &maze.places {
            let least = steps.iter().filter_map(|steps| steps.get(&(row, column))).min();
            assert_eq!(distance[row][column], *least.unwrap_or(&u64::MAX));
            assert_eq!(parent[row][column].is_some(), least > Some(&0));
            if let Some(before) = parent[row][column] {
                assert!(maze.around(before, false).contains(&(row, column)));
                assert_eq!(distance[before.0][before.1] + 1, distance[row][column]);
            }
        }
    });
}

#[test]
fn numbers_take_any_wall_or_none() {
    for_seeds(500, |random| {
        let (maze, start) = Maze::random(random, b".#");
        let numbers = |row: &Vec<u8>| Vec::from_iter(row.iter().map(|&s| -i64::from(s == b'.')));
        let rows = Vec::from_iter(maze.rows.iter().map(numbers));
        let (walled, open) = (Grid::with_wall(&rows, 0), Grid::without_walls(&rows));
        assert!(open.cells().map(|cell| open.position(cell)).eq(maze.places.clone()));
        assert!(walled.cells().map(|cell| walled[cell]).eq(rows.concat()));
        assert!(open.find(0).eq(maze.grid.find(b'#')));

        let to_all = bfs(open.trail(), [maze.cell(start)], |&cell| open.around4(cell), |_| false);
        for cell in open.cells() {
            assert!(walled.neighbours8(cell).eq(maze.grid.neighbours8(cell)));
            let beside = open.cells().filter(|&other| open.chebyshev(cell, other) == 1);
            assert_eq!(BTreeSet::from_iter(open.neighbours8(cell)), beside.collect());
            let steps = to_all.back_from(&cell).count() as u64 - 1;
            assert_eq!(steps, open.manhattan(cell, maze.cell(start)));
        }
    });
}

#[test]
fn jumps_land_inside_and_on_walls_only_if_asked() {
    for_seeds(500, |random| {
        let (maze, from) = Maze::random(random, b".#");
        let (grid, cell) = (&maze.grid, maze.cell(from));
        let is_knights = |to: &&Place| from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2;
        let landings = maze.places.iter().filter(is_knights).map(|&to| maze.cell(to));
        assert!(grid.jumps_with_walls(cell, &KNIGHT).eq(landings.clone()));
        assert!(grid.jumps(cell, &KNIGHT).eq(landings.filter(|&to| grid[to] != b'#')));
        assert!(grid.jumps(cell, &SIDES).eq(grid.neighbours4(cell)));
        assert!(grid.jumps(cell, &KING).eq(grid.neighbours8(cell)));
        assert!(grid
            .jumps(cell, &DIAGONALS)
            .eq(grid.neighbours8(cell).skip(grid.neighbours4(cell).count())));
    });
}

#[test]
fn a_diagonal_step_does_not_squeeze_between_two_walls() {
    for_seeds(1000, |random| {
        let (maze, from) = Maze::random(random, b".#");
        let has_gap = |to: &Place| [maze.rows[from.0][to.1], maze.rows[to.0][from.1]] != *b"##";
        let expected = maze.around(from, true).into_iter().filter(has_gap).map(|to| maze.cell(to));
        let mut found = Vec::from_iter(maze.grid.neighbours8_no_squeeze(maze.cell(from)));
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(expected));
    });
}

#[test]
fn moves_that_do_not_fit_the_table_panic() {
    let grid = Grid::new(["A#B", "..#"]);
    let (table, [start, goal]) = (|| flat(grid.size()), [grid.cell(0, 0), grid.cell(0, 2)]);
    let around = |&cell: &usize| grid.around4(cell);
    assert_panics("in a wall", || bfs(table(), [start], around, |&cell| cell == goal));
    assert_panics("in a wall", || bidirectional_bfs(table, [start], [goal], around, around));
    let jumps = |&cell: &usize| grid.jumps(cell, &KNIGHT);
    assert_panics("only single steps", || bfs(grid.trail(), [goal], jumps, |_| false));
}

#[test]
fn a_position_outside_the_grid_panics() {
    let grid = Grid::new(["ab", "cd"]);
    for (row, column) in [(0, 2), (0, 4), (2, 0), (usize::MAX, 0), (1, usize::MAX)] {
        assert_panics("outside a grid of (2, 2)", || grid.cell(row, column));
    }
    assert_panics("a side", || grid.letter(grid.cell(0, 0), grid.cell(1, 1)));
    for border in (0..20).filter(|&number| grid.cells().all(|cell| cell != number)) {
        assert_panics("is no cell", || grid.position(border));
    }
}

#[test]
fn positions_are_right_in_large_grids() {
    for (rows, columns) in [(1, 1 << 20), (1 << 18, 2), (1000, 1021), (1000, 1022)] {
        let grid = Grid::new(vec![vec![b'.'; columns]; rows]);
        let ends = (0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]);
        assert!(ends.into_iter().all(|at| grid.position(grid.cell(at.0, at.1)) == at));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_maze_with_no_way_takes_little_more_than_its_grid() {
    crate::child::assert_peak_megabytes(24, || {
        let mut grid = Grid::new(std::iter::repeat([b'.'; 2000]).take(2000));
        let start = grid.cell(0, 0);
        for wall in [grid.cell(0, 1), grid.cell(1, 0)] {
            grid[wall] = b'#';
        }
        assert!(maze_path(&grid, start, grid.cell(1999, 1999)).is_none());
    });
}
