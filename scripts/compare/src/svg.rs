//! The runs as one SVG picture. It brings its own background, so it reads on any page.

use super::Run;
use shared::grid::{Grid, WALL};
use std::collections::BTreeSet;

/// A larger grid is drawn in square blocks of cells, which bounds the size of the file.
const MAX_BLOCKS: usize = 150;
const SHADES: usize = 4;
const PANELS_ACROSS: usize = 3;
const PANEL: usize = 300;
const MARGIN: usize = 20;
const CAPTION: usize = 44;

const PAPER: &str = "#fbfbf8";
const INK: &str = "#24292f";
const WALLS: &str = "#4b535d";
const EXPANDED: &str = "#8ec5f0";
const PATH: &str = "#d1400b";

pub fn draw(grid: &Grid, start: usize, goal: usize, runs: &[Run<usize>]) -> String {
    let blocks = Blocks::new(grid);
    let zoom = PANEL as f64 / blocks.rows.max(blocks.columns) as f64;
    let (right, bottom) = (blocks.columns as f64 * zoom, blocks.rows as f64 * zoom);
    let band = CAPTION + bottom as usize + MARGIN;
    let legend_top = MARGIN + band * (1 + (runs.len() - 1) / PANELS_ACROSS);
    let (width, height) = (MARGIN + PANELS_ACROSS * (PANEL + MARGIN), legend_top + 2 * MARGIN);

    let walls = blocks.area((0..grid.size()).filter(|&cell| grid[cell] == WALL), WALLS);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}">
<title>What each search expands, and its path</title>
<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>
<defs><g id="walls">{walls}</g></defs>
"#
    );
    let ends = [(start, 'A'), (goal, 'B')].map(|(cell, letter)| {
        let (row, column) = blocks.holding(cell);
        badge((column as f64 + 0.5) * zoom, (row as f64 + 0.5) * zoom, letter)
    });
    for (number, run) in runs.iter().enumerate() {
        let left = MARGIN + number % PANELS_ACROSS * (PANEL + MARGIN);
        let top = MARGIN + number / PANELS_ACROSS * band + CAPTION;
        let path = run.path.as_deref().unwrap_or(&[]);
        let length = path.len().checked_sub(1).map_or("no path".into(), |n| format!("length {n}"));
        let (method, count) = (&run.method, run.expanded.len());
        let expanded = blocks.area(run.expanded.iter().copied(), EXPANDED);
        let (line, thickness, ends) = (blocks.line(path), 2.5 / zoom, ends.concat());
        svg += &format!(
            r##"<g transform="translate({left} {top})">
<text y="-30" font-weight="bold">{method}</text><text y="-13">{length}, {count} expanded</text>
<g transform="scale({zoom:.4})"><g shape-rendering="crispEdges">{expanded}<use href="#walls"/></g>
<path d="{line}" transform="translate(.5 .5)" stroke="{PATH}" stroke-width="{thickness:.3}" stroke-linecap="round"/></g>
<rect width="{right:.1}" height="{bottom:.1}" fill="none" stroke="{WALLS}"/>{ends}</g>
"##
        );
    }
    format!("{svg}{}</svg>\n", legend(legend_top, blocks.side))
}

fn badge(x: f64, y: f64, letter: char) -> String {
    format!(
        r#"<g transform="translate({x:.1} {y:.1})"><circle r="8" fill="{INK}" stroke="{PAPER}"/><text y="4" text-anchor="middle" font-size="11" font-weight="bold" fill="{PAPER}">{letter}</text></g>"#
    )
}

fn legend(top: usize, side: usize) -> String {
    let (start, goal) = (badge(278.0, 8.0, 'A'), badge(358.0, 8.0, 'B'));
    let scale = format!("a dot is {side} x {side} cells, darker where more of them count");
    let scale = if side > 1 { scale.as_str() } else { "" };
    format!(
        r#"<g transform="translate({MARGIN} {top})">
<rect width="16" height="16" fill="{WALLS}"/><text x="22" y="13">wall</text>
<rect x="75" width="16" height="16" fill="{EXPANDED}"/><text x="97" y="13">expanded</text>
<rect x="190" y="7" width="16" height="3" fill="{PATH}"/><text x="212" y="13">path</text>
{start}<text x="292" y="13">start</text>{goal}<text x="372" y="13">goal</text>
<text x="440" y="13">{scale}</text></g>
"#
    )
}

struct Blocks<'a> {
    grid: &'a Grid,
    /// In cells.
    side: usize,
    rows: usize,
    columns: usize,
}

impl<'a> Blocks<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (rows, columns) = grid.shape();
        let side = divide_up(rows.max(columns), MAX_BLOCKS);
        Self { grid, side, rows: divide_up(rows, side), columns: divide_up(columns, side) }
    }

    fn holding(&self, cell: usize) -> (usize, usize) {
        let (row, column) = self.grid.position(cell);
        (row / self.side, column / self.side)
    }

    /// Fills each block, the more strongly the more of its cells are among `cells`.
    fn area(&self, cells: impl Iterator<Item = usize>, colour: &str) -> String {
        let mut is_marked = vec![false; self.grid.size()];
        cells.for_each(|cell| is_marked[cell] = true);
        let (rows, columns) = self.grid.shape();
        let mut counts = vec![vec![(0, 0); self.columns]; self.rows];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let (marked, all) = &mut counts[row / self.side][column / self.side];
            *marked += usize::from(is_marked[self.grid.cell(row, column)]);
            *all += 1;
        }
        let shade = |&(marked, all): &(usize, usize)| divide_up(SHADES * marked, all);
        let mut outlines = vec![String::new(); SHADES + 1];
        for (row, blocks) in counts.iter().enumerate() {
            let mut column = 0;
            while let Some(first) = blocks.get(column).map(shade) {
                let run = blocks[column..].iter().take_while(|block| shade(block) == first).count();
                outlines[first] += &format!("M{column} {row}h{run}v1H{column}");
                column += run;
            }
        }
        let shades = outlines.iter().enumerate().skip(1).filter(|(_, outline)| !outline.is_empty());
        String::from_iter(shades.map(|(shade, outline)| {
            let opacity = shade as f64 / SHADES as f64;
            format!(r#"<path d="{outline}" fill="{colour}" fill-opacity="{opacity}"/>"#)
        }))
    }

    /// Each step between two blocks once, however often the path takes it.
    fn line(&self, path: &[usize]) -> String {
        let steps = path.windows(2).map(|step| (self.holding(step[0]), self.holding(step[1])));
        let steps = steps.filter(|(from, to)| from != to);
        let steps = BTreeSet::from_iter(steps.map(|(from, to)| (from.min(to), from.0 == to.0)));
        String::from_iter(steps.into_iter().map(|((row, column), is_across)| {
            format!("M{column} {row}{}1", if is_across { 'h' } else { 'v' })
        }))
    }
}

fn divide_up(count: usize, size: usize) -> usize {
    (count + size - 1) / size
}
