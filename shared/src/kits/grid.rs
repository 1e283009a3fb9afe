//! A grid kit: cells as numbers, their neighbours, distances for heuristics, and a small table.
//!
//! Pick it for mazes and maps. Any search takes `flat(grid.size())` as its table, and BFS by single
//! steps also takes `grid.trail()`. For knights, `jumps` takes any list of moves, and for walls
//! that can be broken there is `jumps_with_walls`.
//!
//! Needs rows of one length. `new` takes bytes with `#` for a wall. `with_wall` and
//! `without_walls` take any values, such as heights.
//!
//! O(1) an operation, as a border of walls replaces bounds checks. The grid takes one value a
//! cell, and a byte more if it has no walls. Its trail takes a byte a cell.
//!
//! ```
//! use shared::{bfs::bfs, grid::Grid};
//!
//! let grid = Grid::new(["A#B", "..."]);
//! let search = bfs(grid.trail(), grid.find(b'A'), |&c| grid.neighbours4(c), |&c| grid[c] == b'B');
//! let path = search.path().unwrap();
//! assert_eq!(path.windows(2).map(|step| grid.letter(step[0], step[1])).collect::<String>(), "DRRU");
//! assert_eq!(grid.manhattan(grid.cell(0, 0), grid.cell(1, 2)), 3);
//!
//! let heights = Grid::without_walls([[3, 1], [4, 0]]);
//! assert_eq!(heights.cells().map(|cell| heights[cell]).max(), Some(4));
//! ```

pub use super::grid_trail::Trail;
use super::grid_trail::BLOCKED;

const MOST_RESERVED_CELLS: usize = 1 << 22;

/// The wall of `Grid::new`.
pub const WALL: u8 = b'#';
/// The moves left, right, up and down. A move for `jumps` is `(rows down, columns right)`.
pub const SIDES: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
/// The 4 diagonal moves.
pub const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// The 8 moves of a king: `SIDES`, and then `DIAGONALS`.
pub const KING: [(isize, isize); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
/// The 8 moves of a knight.
pub const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A rectangle of values. A cell is a number that `cell` or `find` gives, and `grid[cell]` is its
/// value.
#[derive(Clone)]
pub struct Grid<T = u8> {
    /// The rows one after another, within a border that is one cell wide.
    values: Vec<T>,
    rows: usize,
    /// The length of a row with its border.
    stride: usize,
    /// 2^64 / stride, rounded up. A product with it replaces a division, which can be slow.
    reciprocal: u64,
    walls: Walls<T>,
}

#[derive(Clone)]
enum Walls<T> {
    /// The walls and the border hold this value.
    Holding(T),
    /// No value is left to tell the border by, so it is marked here.
    Border(Vec<bool>),
}

impl Grid {
    /// A grid of bytes, in which `#` is a wall. It panics if the rows differ in length.
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        Self::with_wall(rows, WALL)
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// A grid of any values, in which a cell that holds `wall` is a wall.
    pub fn with_wall(rows: impl IntoIterator<Item = impl AsRef<[T]>>, wall: T) -> Self {
        let mut rows = rows.into_iter().peekable();
        let stride = rows.peek().map_or(0, |row| row.as_ref().len()) + 2;
        // The room is capped, as the count of rows may come from faulty input.
        let (claimed, _) = rows.size_hint();
        let room = claimed.min(MOST_RESERVED_CELLS / stride) + 2;
        let mut values = Vec::with_capacity(room * stride);
        values.resize(stride, wall);
        for row in rows {
            assert_eq!(row.as_ref().len() + 2, stride, "rows differ in length");
            values.push(wall);
            values.extend_from_slice(row.as_ref());
            values.push(wall);
        }
        values.resize(values.len() + stride, wall);
        let rows = values.len() / stride - 2;
        let reciprocal = u64::MAX / stride as u64 + 1;
        // Past this size, the product with the reciprocal could be off by one.
        assert!(values.len().checked_mul(stride).is_some(), "the grid is too large");
        Self { values, rows, stride, reciprocal, walls: Walls::Holding(wall) }
    }

    /// A grid of any values, in which every cell is open.
    pub fn without_walls(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Self
    where
        T: Default,
    {
        let grid = Self::with_wall(rows, T::default());
        let mut border = vec![true; grid.size()];
        for cell in grid.cells() {
            border[cell] = false;
        }
        Self { walls: Walls::Border(border), ..grid }
    }

    /// The size of a table for the cells. It is more than rows times columns, because of the
    /// border.
    pub fn size(&self) -> usize {
        self.values.len()
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.stride - 2)
    }

    /// The cell at a row and a column, both from 0. It panics outside the grid.
    #[track_caller]
    pub fn cell(&self, row: usize, column: usize) -> usize {
        let is_inside = row < self.rows && column < self.stride - 2;
        assert!(is_inside, "({}, {}) lies outside a grid of {:?}", row, column, self.shape());
        (row + 1) * self.stride + column + 1
    }

    /// The row and the column of a cell, both from 0. It panics at a number that is no cell.
    #[track_caller]
    pub fn position(&self, cell: usize) -> (usize, usize) {
        let (row, column) = self.bordered_position(cell);
        let (row, column) = (row.wrapping_sub(1), column.wrapping_sub(1));
        assert!(row < self.rows && column < self.stride - 2, "{} is no cell", cell);
        (row, column)
    }

    /// All cells, row by row, walls too.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.row_ranges().flatten()
    }

    /// The cells that hold `value`, row by row.
    pub fn find(&self, value: T) -> impl Iterator<Item = usize> + '_ {
        // `contains` skips a row many bytes at a time.
        let holding =
            self.row_ranges().filter(move |row| self.values[row.clone()].contains(&value));
        holding.flatten().filter(move |&cell| self[cell] == value)
    }

    /// The cell so many rows down and columns right, wall or not, if the grid has one there.
    pub fn step(&self, cell: usize, down: isize, right: isize) -> Option<usize> {
        self.jumps_with_walls(cell, &[(down, right)]).next()
    }

    /// The cells where `moves` land, in their order, leaving out walls. A move may pass over walls.
    pub fn jumps<'a>(
        &'a self,
        cell: usize,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = usize> + 'a {
        self.jumps_with_walls(cell, moves).filter(move |&to| !self.is_blocked(to))
    }

    /// As `jumps`, with the walls too, for a search that breaks them. It never leaves the grid.
    pub fn jumps_with_walls<'a>(
        &'a self,
        cell: usize,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = usize> + 'a {
        let (row, column) = self.position(cell);
        let (rows, columns) = self.shape();
        // One `filter_map` is inlined into a search, where a `filter` and a `map` were not.
        moves.iter().filter_map(move |&(down, right)| {
            // Past the top or the left edge, an index wraps and is too large as well.
            let is_inside = row.wrapping_add(down as usize) < rows
                && column.wrapping_add(right as usize) < columns;
            if !is_inside {
                return None;
            }
            Some((cell as isize + down * self.stride as isize + right) as usize)
        })
    }

    /// The cells to the left, to the right, above and below, with walls and the border. It is only
    /// for BFS on a `trail`, which skips walls itself and so is faster than `neighbours4`.
    /// Any other table leads the search into a wall, and there this panics.
    #[track_caller]
    pub fn around4(&self, cell: usize) -> [usize; 4] {
        assert!(!self.is_blocked(cell), "around4 is in a wall: pick neighbours4, or a trail");
        self.sides(cell)
    }

    /// The cells to the left, to the right, above and below that are not walls.
    pub fn neighbours4(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        // In edition 2018, `.into_iter()` on an array would borrow it.
        IntoIterator::into_iter(self.sides(cell)).filter(move |&cell| !self.is_blocked(cell))
    }

    /// The 8 cells around `cell` that are not walls. A diagonal step may pass between two walls.
    pub fn neighbours8(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let (up, down) = (cell - self.stride, cell + self.stride);
        let corners = IntoIterator::into_iter([up - 1, up + 1, down - 1, down + 1]);
        self.neighbours4(cell).chain(corners.filter(move |&cell| !self.is_blocked(cell)))
    }

    /// As `neighbours8`, but a diagonal step may not squeeze between two walls. It may pass one.
    pub fn neighbours8_no_squeeze(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let [left, right, up, down] = self.sides(cell);
        // A diagonal step passes between two sides, and leads as far as both together.
        let passed = [(up, left), (up, right), (down, left), (down, right)];
        let gaps = IntoIterator::into_iter(passed)
            .filter(move |&(a, b)| !self.is_blocked(a) || !self.is_blocked(b));
        let corners = gaps.map(move |(a, b)| a + b - cell);
        self.neighbours4(cell).chain(corners.filter(move |&cell| !self.is_blocked(cell)))
    }

    /// `L`, `R`, `U` or `D`, for a step to one of the 4 neighbours. It panics at any other step.
    #[track_caller]
    pub fn letter(&self, from: usize, to: usize) -> char {
        assert!(self.sides(from).contains(&to), "only a step to a side has a letter");
        let is_sideways = from.abs_diff(to) == 1;
        match (is_sideways, from < to) {
            (true, false) => 'L',
            (true, true) => 'R',
            (false, false) => 'U',
            (false, true) => 'D',
        }
    }

    /// The fewest steps by 4 neighbours if there were no walls, as a heuristic.
    pub fn manhattan(&self, from: usize, to: usize) -> u64 {
        let (down, across) = self.apart(from, to);
        down + across
    }

    /// The fewest steps by 8 neighbours if there were no walls, as a heuristic.
    pub fn chebyshev(&self, from: usize, to: usize) -> u64 {
        let (down, across) = self.apart(from, to);
        down.max(across)
    }

    /// The least cost by 8 neighbours if there were no walls, as a heuristic. The costs of the two
    /// kinds of step must satisfy `straight <= diagonal <= 2 * straight`.
    pub fn octile(&self, from: usize, to: usize, straight: u64, diagonal: u64) -> u64 {
        let (down, across) = self.apart(from, to);
        diagonal * down.min(across) + straight * down.abs_diff(across)
    }

    /// A table for BFS over 4 or 8 neighbours, which panics at a longer move. It enters no wall,
    /// even as a source, and has no `distance_to`.
    pub fn trail(&self) -> Trail {
        Trail::new(self.wall_marks(), self.stride)
    }

    /// A byte a cell, which is 0 where that is open.
    pub(super) fn wall_marks(&self) -> Vec<u8> {
        let mark = |is_wall: bool| if is_wall { BLOCKED } else { 0 };
        match &self.walls {
            Walls::Holding(wall) => self.values.iter().map(|value| mark(value == wall)).collect(),
            Walls::Border(border) => border.iter().copied().map(mark).collect(),
        }
    }

    /// How far a cell's number is from that of the cell below it.
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The row and the column of a cell, where the border counts too.
    fn bordered_position(&self, cell: usize) -> (usize, usize) {
        let row = ((cell as u128 * u128::from(self.reciprocal)) >> 64) as usize;
        (row, cell - row * self.stride)
    }

    /// How many rows and how many columns lie between two cells.
    fn apart(&self, from: usize, to: usize) -> (u64, u64) {
        let (from_row, from_column) = self.bordered_position(from);
        let (to_row, to_column) = self.bordered_position(to);
        (from_row.abs_diff(to_row) as u64, from_column.abs_diff(to_column) as u64)
    }

    fn sides(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell + 1, cell - self.stride, cell + self.stride]
    }

    fn is_blocked(&self, cell: usize) -> bool {
        match &self.walls {
            Walls::Holding(wall) => self[cell] == *wall,
            Walls::Border(border) => border[cell],
        }
    }

    fn row_ranges(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let stride = self.stride;
        let (rows, columns) = self.shape();
        (1..=rows).map(move |row| row * stride + 1..row * stride + 1 + columns)
    }
}

impl<T> std::ops::Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, cell: usize) -> &T {
        &self.values[cell]
    }
}

impl<T> std::ops::IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, cell: usize) -> &mut T {
        &mut self.values[cell]
    }
}
