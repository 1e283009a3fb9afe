//! Prints the runs as `compare.sh` asks.

use super::terminal::Terminal;
use super::{svg, table, Run};
use shared::{grid::Grid, output::Output};
use std::fs::File;
use std::io::{self, Write};

const USUAL_COLUMNS: usize = 80;

/// `compare.sh` passes these as `COLUMNS COLOUR [SVG_FILE]`.
struct Options {
    terminal: Terminal,
    svg_file: Option<String>,
}

impl Options {
    /// `compare.sh` passes all but the file. The defaults are for a run without that script.
    fn read() -> Self {
        let mut arguments = std::env::args().skip(1);
        let columns = arguments.next().and_then(|text| text.parse().ok()).unwrap_or(USUAL_COLUMNS);
        let has_colour = arguments.next().as_deref() == Some("true");
        let svg_file = arguments.next();
        Self { terminal: Terminal { columns, has_colour }, svg_file }
    }
}

/// `length` turns the number of states on a path into the length to print, such as its moves.
pub fn show_table<S>(runs: &[Run<S>], length: fn(usize) -> usize) {
    refuse_svg();
    Output::stdout().line(table(runs, length));
}

/// Ends the program if a picture was asked for.
pub fn refuse_svg() {
    if Options::read().svg_file.is_some() {
        fail("--svg draws only a grid");
    }
}

/// Prints the table and pictures of what each search expands, and saves an SVG if one was asked for.
pub fn show_grid(grid: &Grid, start: usize, goal: usize, runs: &[Run<usize>]) {
    let options = Options::read();
    if let Some(file) = &options.svg_file {
        if let Err(error) = write_new(file, &svg::draw(grid, start, goal, runs)) {
            fail(&format!("{file}: {error}"));
        }
    }
    let mut output = Output::stdout();
    output.line(table(runs, |cell_count| cell_count - 1));
    if let Some(picture) = options.terminal.draw(grid, runs) {
        output.line(picture);
    } else if options.svg_file.is_none() {
        eprintln!("The grid is too large to draw here: use --svg.");
    }
}

fn write_new(file: &str, text: &str) -> io::Result<()> {
    File::options().write(true).create_new(true).open(file)?.write_all(text.as_bytes())
}

fn fail(cause: &str) -> ! {
    eprintln!("error: {cause}");
    std::process::exit(1)
}
