//! The runs as one SVG picture. It brings its own background, so it reads on any page.

use super::blocks::Blocks;
use super::Run;
use shared::grid::{Grid, WALL};

const PANELS_ACROSS: usize = 3;

// These are in pixels.
const PANEL: usize = 300;
const MARGIN: usize = 20;
const CAPTION: usize = 44;
const PATH_WIDTH: f64 = 2.5;

const PAPER: &str = "#fbfbf8";
const INK: &str = "#24292f";
const WALLS: &str = "#4b535d";
const EXPANDED: &str = "#8ec5f0";
const PATH: &str = "#d1400b";

pub fn draw(grid: &Grid, start: usize, goal: usize, runs: &[Run<usize>]) -> String {
    let panels = Panels::new(grid, start, goal);
    let band_height = CAPTION + panels.height() as usize + MARGIN;
    let band_count = 1 + (runs.len() - 1) / PANELS_ACROSS;
    let legend_top = MARGIN + band_count * band_height;
    let width = MARGIN + PANELS_ACROSS * (PANEL + MARGIN);
    let height = legend_top + 2 * MARGIN;

    let walls: Vec<usize> = (0..grid.size()).filter(|&cell| grid[cell] == WALL).collect();
    let walls = panels.blocks.area(&walls, WALLS);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}">
<title>What each search expands, and its path</title>
<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>
<defs><g id="walls">{walls}</g></defs>
"#
    );
    for (number, run) in runs.iter().enumerate() {
        let left = MARGIN + number % PANELS_ACROSS * (PANEL + MARGIN);
        let top = MARGIN + number / PANELS_ACROSS * band_height + CAPTION;
        svg += &panels.draw(run, left, top);
    }
    svg += &legend(legend_top, panels.blocks.side);
    svg + "</svg>\n"
}

/// What the panels of all runs have in common.
struct Panels<'a> {
    blocks: Blocks<'a>,
    /// How many pixels wide a block is.
    zoom: f64,
    start: usize,
    goal: usize,
}

impl<'a> Panels<'a> {
    fn new(grid: &'a Grid, start: usize, goal: usize) -> Self {
        let blocks = Blocks::new(grid);
        let zoom = PANEL as f64 / blocks.rows.max(blocks.columns) as f64;
        Self { blocks, zoom, start, goal }
    }

    fn height(&self) -> f64 {
        self.blocks.rows as f64 * self.zoom
    }

    /// The panel of one run, with its caption above `top`.
    fn draw(&self, run: &Run<usize>, left: usize, top: usize) -> String {
        let method = &run.method;
        let length = match &run.path {
            Some(path) => format!("length {}", path.len() - 1),
            None => "no path".to_owned(),
        };
        let count = run.expanded.len();
        let expanded = self.blocks.area(&run.expanded, EXPANDED);
        let line = self.blocks.line(run.path.as_deref().unwrap_or(&[]));
        let zoom = self.zoom;
        let thickness = PATH_WIDTH / zoom;
        let (width, height) = (self.blocks.columns as f64 * zoom, self.height());
        let ends = self.badge_on(self.start, 'A') + &self.badge_on(self.goal, 'B');
        format!(
            r##"<g transform="translate({left} {top})">
<text y="-30" font-weight="bold">{method}</text><text y="-13">{length}, {count} expanded</text>
<g transform="scale({zoom:.4})"><g shape-rendering="crispEdges">{expanded}<use href="#walls"/></g>
<path d="{line}" transform="translate(.5 .5)" stroke="{PATH}" stroke-width="{thickness:.3}" stroke-linecap="round"/></g>
<rect width="{width:.1}" height="{height:.1}" fill="none" stroke="{WALLS}"/>{ends}</g>
"##
        )
    }

    fn badge_on(&self, cell: usize, letter: char) -> String {
        let (row, column) = self.blocks.holding(cell);
        badge((column as f64 + 0.5) * self.zoom, (row as f64 + 0.5) * self.zoom, letter)
    }
}

/// A letter in a dot.
fn badge(x: f64, y: f64, letter: char) -> String {
    format!(
        r#"<g transform="translate({x:.1} {y:.1})"><circle r="8" fill="{INK}" stroke="{PAPER}"/><text y="4" text-anchor="middle" font-size="11" font-weight="bold" fill="{PAPER}">{letter}</text></g>"#
    )
}

/// One row that explains the colours and the badges. Its numbers are pixels, spaced to fit the
/// words. `side` is how many cells wide a block is.
fn legend(top: usize, side: usize) -> String {
    let (start, goal) = (badge(278.0, 8.0, 'A'), badge(358.0, 8.0, 'B'));
    let scale = if side > 1 {
        format!("a dot is {side} x {side} cells, darker where more of them count")
    } else {
        String::new()
    };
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
