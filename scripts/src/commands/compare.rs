use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{Built, Profile};
use crate::problem::{workspace::Workspace, Role};
use crate::terminal::{keyboard, report};
use std::io::{stdout, IsTerminal};
use std::path::{Path, PathBuf};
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

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let svg: Option<PathBuf> = arguments.value("--svg")?;
    let workspace = Workspace::open(root)?;
    let problem = workspace.problem(&arguments.one_name()?)?;
    if !problem.has(Role::Compare) {
        let mut names = workspace.names();
        names.retain(|name| workspace.problem(name).is_ok_and(|other| other.has(Role::Compare)));
        Err(format!("{} has no comparison. These have: {}", problem.name, names.join(", ")))?;
    } else if let Some(svg) = svg.as_ref().filter(|svg| svg.exists()) {
        return Err(format!("{} exists: remove it, or name another file", svg.display()).into());
    }
    let built = Built::new(&[&problem], &[Role::Compare], Profile::Release)?;
    let mut comparison = Command::new(built.helper(&problem, Role::Compare)?);
    comparison.arg(columns().unwrap_or(COLUMNS_OF_A_PIPE).to_string());
    comparison.arg(report::takes_colour(&stdout()).to_string()).args(svg);
    Ok(comparison.stdin(keyboard::for_a_program()?).status()?.success())
}

fn columns() -> Option<usize> {
    let terminal = stdout().is_terminal().then(|| std::fs::File::open("/dev/tty"))?.ok()?;
    let size = Command::new("stty").arg("size").stdin(terminal).output().ok()?.stdout;
    let (_rows, columns) = str::from_utf8(&size).ok()?.trim().split_once(' ')?;
    columns.parse().ok().filter(|&columns| columns > 0)
}
