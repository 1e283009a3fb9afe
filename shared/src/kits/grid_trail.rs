//! Part of `grid`: a table for BFS that takes one byte a cell.

use super::table::Visited;

/// The mark of a wall.
pub(super) const BLOCKED: u8 = 16;

/// The table that `Grid::trail` makes.
pub struct Trail {
    /// A mark is 0 for a cell that BFS may still enter, or `BLOCKED`. Or else it tells where the
    /// parent lies in the 3 x 3 block around the cell, as `4 * row + column + 1`.
    marks: Vec<u8>,
    stride: usize,
}

impl Trail {
    pub(super) fn new(wall_marks: Vec<u8>, stride: usize) -> Self {
        Self { marks: wall_marks, stride }
    }

    #[inline]
    fn mark(&self, cell: usize, parent: usize) -> u8 {
        let from_corner = (parent + self.stride + 1).wrapping_sub(cell);
        // Two comparisons are faster than a division.
        let row =
            usize::from(from_corner >= self.stride) + usize::from(from_corner >= 2 * self.stride);
        let column = from_corner - row * self.stride;
        assert!(column < 3, "a trail holds only single steps: pick flat");
        (4 * row + column + 1) as u8
    }
}

impl Visited<usize> for Trail {
    #[inline]
    fn contains(&self, &cell: &usize) -> bool {
        !matches!(self.marks[cell], 0 | BLOCKED)
    }

    #[inline]
    fn visit(&mut self, &cell: &usize, _: u64, &parent: &usize) -> bool {
        let is_new = self.marks[cell] == 0;
        if is_new {
            self.marks[cell] = self.mark(cell, parent);
        }
        is_new
    }

    fn record(&mut self, &cell: &usize, _: u64, &parent: &usize) {
        self.marks[cell] = self.mark(cell, parent);
    }

    fn parent(&self, &cell: &usize) -> Option<usize> {
        let place = usize::from(self.marks[cell] - 1);
        let (row, column) = (place / 4, place % 4);
        let parent = cell + row * self.stride + column - self.stride - 1;
        if parent == cell {
            return None;
        }
        Some(parent)
    }
}
