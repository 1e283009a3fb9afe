//! Runs every search on one input and shows the runs, for each problem's `NAME-compare` example.

mod blocks;
mod runs;
mod show;
mod svg;
mod table;
mod terminal;

pub use runs::{run_all, Ends, Heuristic, Run};
pub use show::{refuse_svg, show_grid, show_table};
pub use table::table;
