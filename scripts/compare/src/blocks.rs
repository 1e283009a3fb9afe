//! Draws a grid in square blocks of cells, which bounds the size of an SVG file.

use shared::grid::Grid;
use std::collections::BTreeSet;

const MAX_BLOCKS_ACROSS: usize = 150;
/// A block that is filled in part gets one of so many opacities.
const SHADES: usize = 4;

/// In the SVG that it writes, a block is one unit wide.
pub struct Blocks<'a> {
    grid: &'a Grid,
    /// How many cells wide a block is.
    pub side: usize,
    pub rows: usize,
    pub columns: usize,
}

/// The cells of one block.
#[derive(Clone, Copy, Default)]
struct Count {
    marked: usize,
    all: usize,
}

/// A line from a block to the next one on its right, or else to the one below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    row: usize,
    column: usize,
    is_across: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let (rows, columns) = grid.shape();
        let side = divide_up(rows.max(columns), MAX_BLOCKS_ACROSS);
        Self { grid, side, rows: divide_up(rows, side), columns: divide_up(columns, side) }
    }

    /// The row and the column of the block that holds a cell.
    pub fn holding(&self, cell: usize) -> (usize, usize) {
        let (row, column) = self.grid.position(cell);
        (row / self.side, column / self.side)
    }

    /// Elements that fill each block, the more strongly the more of its cells are among `cells`.
    pub fn area(&self, cells: &[usize], colour: &str) -> String {
        let mut outlines = vec![String::new(); SHADES + 1];
        for (row, shades) in self.shades(cells).iter().enumerate() {
            // Blocks of one shade that follow each other make one rectangle.
            let mut column = 0;
            while let Some(&shade) = shades.get(column) {
                let width = shades[column..].iter().take_while(|&&next| next == shade).count();
                // In SVG: move to its top left corner, and go right, down and back.
                outlines[shade] += &format!("M{column} {row}h{width}v1H{column}");
                column += width;
            }
        }
        let mut elements = String::new();
        // Shade 0 is not drawn.
        for (shade, outline) in outlines.iter().enumerate().skip(1) {
            if !outline.is_empty() {
                let opacity = shade as f64 / SHADES as f64;
                elements +=
                    &format!(r#"<path d="{outline}" fill="{colour}" fill-opacity="{opacity}"/>"#);
            }
        }
        elements
    }

    /// For each block, a shade from 0 for none of its cells to `SHADES` for nearly all.
    fn shades(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut is_marked = vec![false; self.grid.size()];
        for &cell in cells {
            is_marked[cell] = true;
        }
        let (rows, columns) = self.grid.shape();
        let mut counts = vec![vec![Count::default(); self.columns]; self.rows];
        for row in 0..rows {
            for column in 0..columns {
                let count = &mut counts[row / self.side][column / self.side];
                count.all += 1;
                if is_marked[self.grid.cell(row, column)] {
                    count.marked += 1;
                }
            }
        }
        let shade = |count: &Count| divide_up(SHADES * count.marked, count.all);
        counts.iter().map(|row| row.iter().map(shade).collect()).collect()
    }

    /// The outline of a path. It has each step between two blocks once, however often that is taken.
    pub fn line(&self, path: &[usize]) -> String {
        let mut steps = BTreeSet::new();
        for step in path.windows(2) {
            let (from, to) = (self.holding(step[0]), self.holding(step[1]));
            if from != to {
                // A step is drawn from its left or upper block, whichever way it was taken.
                let (row, column) = from.min(to);
                let (other_row, _) = from.max(to);
                steps.insert(Step { row, column, is_across: row == other_row });
            }
        }
        let mut outline = String::new();
        for Step { row, column, is_across } in steps {
            let direction = if is_across { 'h' } else { 'v' };
            outline += &format!("M{column} {row}{direction}1");
        }
        outline
    }
}

fn divide_up(count: usize, size: usize) -> usize {
    (count + size - 1) / size
}
