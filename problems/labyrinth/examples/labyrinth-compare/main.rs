//! The searches side by side, with pictures. `compare.sh` passes `COLUMNS COLOUR [SVG_FILE]`.

#[path = "../../../../scripts/compare/mod.rs"]
mod compare;
#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod solution;
mod svg;
mod terminal;

use compare::{run_all, table, Ends, Heuristic};
use shared::{input::Input, output::Output, table::flat};
use std::fs::File;
use std::io::Write;
use terminal::Terminal;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let terminal = Terminal {
        columns: arguments.next().and_then(|columns| columns.parse().ok()).unwrap_or(80),
        colour: arguments.next().and_then(|colour| colour.parse().ok()).unwrap_or(false),
    };
    let svg_file = arguments.next();

    let (grid, start, goal) = solution::read_maze(&mut Input::stdin());
    let ends = Ends { start: Some(start), goal: Some(goal) };
    let manhattan = Heuristic { name: "Manhattan", estimate: &|&cell| grid.manhattan(cell, goal) };
    let runs = run_all(|| flat(grid.size()), ends, |&cell| grid.neighbours4(cell), &[manhattan]);

    if let Some(name) = &svg_file {
        let picture = svg::draw(&grid, start, goal, &runs);
        let file = File::options().write(true).create_new(true).open(name);
        if let Err(error) = file.and_then(|mut file| file.write_all(picture.as_bytes())) {
            eprintln!("error: {name}: {error}");
            std::process::exit(1);
        }
    }
    let mut output = Output::stdout();
    output.line(table(&runs, |cells| cells - 1));
    match terminal.draw(&grid, &runs) {
        Some(picture) => output.line(picture),
        None if svg_file.is_none() => eprintln!("The grid is too large to draw here: use --svg."),
        None => {}
    }
}
