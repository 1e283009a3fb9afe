//! The runs as panels of characters, as many side by side as fit.

use super::Run;
use shared::grid::{Grid, WALL};

const MAX_ROWS: usize = 60;
const GUTTER: usize = 3;
const EXPANDED: u8 = b'o';
const PATH: u8 = b'*';

pub struct Terminal {
    pub columns: usize,
    pub colour: bool,
}

impl Terminal {
    /// `None` if the grid does not fit.
    pub fn draw(&self, grid: &Grid, runs: &[Run<usize>]) -> Option<String> {
        let (rows, columns) = grid.shape();
        if rows > MAX_ROWS || columns > self.columns {
            return None;
        }
        let width = runs.iter().map(|run| run.method.len()).fold(columns, usize::max) + GUTTER;
        let mut lines = Vec::new();
        for band in runs.chunks(((self.columns + GUTTER) / width).max(1)) {
            let titles = band.iter().map(|run| format!("{:width$}", run.method));
            lines.extend([String::new(), String::from_iter(titles)]);
            let panels = Vec::from_iter(band.iter().map(|run| symbols(grid, run)));
            for row in 0..rows {
                let parts = panels.iter().map(|panel| {
                    let cells = &panel[grid.cell(row, 0)..][..columns];
                    String::from_iter(cells.iter().map(|&symbol| self.paint(symbol)))
                });
                lines.push(Vec::from_iter(parts).join(&" ".repeat(width - columns)));
            }
        }
        let [wall, expanded, path] = [WALL, EXPANDED, PATH].map(|symbol| self.paint(symbol));
        lines.push(format!("\n{wall} wall   {expanded} expanded   {path} path from A to B"));
        Some(Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n"))
    }

    fn paint(&self, symbol: u8) -> String {
        let style = match symbol {
            _ if !self.colour => return char::from(symbol).to_string(),
            EXPANDED => "36",
            PATH | b'A' | b'B' => "1;31",
            _ => "2",
        };
        format!("\x1b[{style}m{}\x1b[0m", char::from(symbol))
    }
}

fn symbols(grid: &Grid, run: &Run<usize>) -> Vec<u8> {
    let mut symbols = Vec::from_iter((0..grid.size()).map(|cell| grid[cell]));
    let path = run.path.as_deref().unwrap_or(&[]);
    for (cells, symbol) in [(&run.expanded[..], EXPANDED), (path, PATH)] {
        cells.iter().filter(|&&cell| grid[cell] == b'.').for_each(|&cell| symbols[cell] = symbol);
    }
    symbols
}
