//! The runs as panels of characters, as many side by side as fit.

use super::Run;
use shared::grid::{Grid, WALL};

const MAX_ROWS: usize = 60;
const GUTTER: usize = 3;

const FLOOR: u8 = b'.';
const EXPANDED: u8 = b'o';
const PATH: u8 = b'*';

const CYAN: &str = "\x1b[36m";
const BOLD_RED: &str = "\x1b[1;31m";
const FAINT: &str = "\x1b[2m";
const NO_COLOUR: &str = "\x1b[0m";

/// Where the panels are to be shown.
pub struct Terminal {
    pub columns: usize,
    pub has_colour: bool,
}

impl Terminal {
    /// `None` if the grid does not fit.
    pub fn draw(&self, grid: &Grid, runs: &[Run<usize>]) -> Option<String> {
        let (rows, columns) = grid.shape();
        if rows > MAX_ROWS || columns > self.columns {
            return None;
        }
        let longest_title = runs.iter().map(|run| run.method.len()).max().unwrap_or(0);
        let panel_width = columns.max(longest_title) + GUTTER;
        let panels_across = ((self.columns + GUTTER) / panel_width).max(1);

        let mut picture = String::new();
        for band in runs.chunks(panels_across) {
            picture.push('\n');
            for line in self.side_by_side(grid, band, panel_width) {
                picture += line.trim_end();
                picture.push('\n');
            }
        }
        let [wall, expanded, path] = [WALL, EXPANDED, PATH].map(|symbol| self.paint(symbol));
        Some(format!("{picture}\n{wall} wall   {expanded} expanded   {path} path from A to B"))
    }

    /// A line of titles, and then a line for each row of the grid.
    fn side_by_side(&self, grid: &Grid, runs: &[Run<usize>], panel_width: usize) -> Vec<String> {
        let (rows, columns) = grid.shape();
        let mut lines = vec![String::new(); 1 + rows];
        for run in runs {
            lines[0] += &format!("{:panel_width$}", run.method);
            let symbols = symbols(grid, run);
            for (row, line) in lines[1..].iter_mut().enumerate() {
                for column in 0..columns {
                    *line += &self.paint(symbols[grid.cell(row, column)]);
                }
                *line += &" ".repeat(panel_width - columns);
            }
        }
        lines
    }

    fn paint(&self, symbol: u8) -> String {
        let letter = char::from(symbol);
        if !self.has_colour {
            return letter.to_string();
        }
        let colour = match symbol {
            EXPANDED => CYAN,
            PATH | b'A' | b'B' => BOLD_RED,
            _ => FAINT,
        };
        format!("{colour}{letter}{NO_COLOUR}")
    }
}

/// The symbol of each cell, with what the run did drawn on the floor.
fn symbols(grid: &Grid, run: &Run<usize>) -> Vec<u8> {
    let mut symbols: Vec<u8> = (0..grid.size()).map(|cell| grid[cell]).collect();
    let path = run.path.as_deref().unwrap_or(&[]);
    for (cells, symbol) in [(run.expanded.as_slice(), EXPANDED), (path, PATH)] {
        for &cell in cells {
            if grid[cell] == FLOOR {
                symbols[cell] = symbol;
            }
        }
    }
    symbols
}
