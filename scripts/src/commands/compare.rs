//! `compare.sh`

use super::arguments::Arguments;
use super::prepare;
use crate::basics::Result;
use crate::build::helpers;
use crate::problem::{workspace::Workspace, Role};
use crate::process::scratch::Scratch;
use crate::terminal::{keyboard, takes_colour};
use std::fs::File;
use std::io::{stdout, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

pub const HELP: &str = "\
Usage: compare.sh PROBLEM [--svg FILE] < INPUT

Runs BFS, Dijkstra, A*, weighted A*, greedy and bidirectional BFS on one input of a problem that has
an examples/PROBLEM-compare. It prints the length that each finds, the states that it expands and
its time. For a grid that fits the terminal, it also draws what each explored. For
kth-shortest-path, it runs a search with no heuristic, the textbook A* and kth_walk.
A state is expanded when its neighbours are asked for. The time is the least of three further runs.

  --svg FILE   draw a grid of any size into this new file
  --help       show this text";

const COLUMNS_OF_A_PIPE: usize = 100;

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let svg: Option<PathBuf> = arguments.value("--svg")?;
    let problem = prepare::problem(workspace, &arguments.one_name()?)?;
    if !problem.has_own_helper(Role::Compare) {
        let mut others = workspace.folder_names()?;
        others.retain(|name| workspace.folder(name).join(Role::Compare.file(name)).exists());
        let others = others.join(", ");
        return Err(format!("{} has no comparison. These have: {others}", problem.name).into());
    }
    if let Some(svg) = &svg
        && svg.exists()
    {
        return Err(format!("{} exists: remove it, or name another file", svg.display()).into());
    }

    let scratch = Scratch::new(&workspace.target)?;
    let mut comparison = Command::new(helpers::build_comparison(&problem, &scratch)?);
    // The crate in `scripts/compare` reads these as `COLUMNS COLOUR [SVG_FILE]`.
    comparison.arg(terminal_columns().unwrap_or(COLUMNS_OF_A_PIPE).to_string());
    comparison.arg(takes_colour(&stdout()).to_string());
    comparison.args(svg);
    Ok(comparison.stdin(keyboard::for_a_program()?).status()?.success())
}

fn terminal_columns() -> Option<usize> {
    if !stdout().is_terminal() {
        return None;
    }
    let terminal = File::open("/dev/tty").ok()?;
    let size = Command::new("stty").arg("size").stdin(terminal).output().ok()?.stdout;
    let (_rows, columns) = str::from_utf8(&size).ok()?.trim().split_once(' ')?;
    columns.parse().ok().filter(|&columns| columns > 0)
}
