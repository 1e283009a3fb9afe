//! Prints the runs as `compare.sh` asks. It passes `COLUMNS COLOUR [SVG_FILE]`.

use super::terminal::Terminal;
use super::{svg, table, Run};
use shared::{grid::Grid, output::Output};
use std::{fs::File, io::Write};

/// `length` gives the problem's own measure of a path of so many states.
pub fn show_table<S>(runs: &[Run<S>], length: fn(usize) -> usize) {
    refuse_svg();
    Output::stdout().line(table(runs, length));
}

/// Ends the program if a picture was asked for.
pub fn refuse_svg() {
    if let Some(_svg_file) = argument::<String>(3) {
        fail("--svg draws only a grid");
    }
}

/// The table, and pictures of what each search expands.
pub fn show_grid(grid: &Grid, start: usize, goal: usize, runs: &[Run<usize>]) {
    let svg_file: Option<String> = argument(3);
    if let Some(name) = &svg_file {
        let picture = svg::draw(grid, start, goal, runs);
        let file = File::options().write(true).create_new(true).open(name);
        if let Err(error) = file.and_then(|mut file| file.write_all(picture.as_bytes())) {
            fail(&format!("{name}: {error}"));
        }
    }
    let mut output = Output::stdout();
    output.line(table(runs, |cells| cells - 1));
    let terminal =
        Terminal { columns: argument(1).unwrap_or(80), colour: argument(2) == Some(true) };
    match terminal.draw(grid, runs) {
        Some(picture) => output.line(picture),
        None if svg_file.is_none() => eprintln!("The grid is too large to draw here: use --svg."),
        None => {}
    }
}

fn argument<T: std::str::FromStr>(at: usize) -> Option<T> {
    std::env::args().nth(at)?.parse().ok()
}

fn fail(cause: &str) -> ! {
    eprintln!("error: {cause}");
    std::process::exit(1)
}
