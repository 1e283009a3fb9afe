//! AcWing 177, Nightmare: <https://www.acwing.com/problem/content/179/>
//!
//! Each walker floods the map, M by three layers a second and G by one. The ghosts only gain
//! ground, so a walker can wait on any cell reached that is still safe, and they meet on the first
//! safe cell that both floods hold.

use shared::grid::{Grid, Trail};
use shared::input::Input;
use shared::layers::Layers;

const MAX_SIDE: usize = 3_000;

type Flood = Layers<usize, Trail>;

/// Takes one step from every safe cell of the flood's edge, and says whether that meets `other`.
fn meets(grid: &Grid, flood: &mut Flood, other: &Flood, is_safe: impl Fn(usize) -> bool) -> bool {
    flood.next_layer();
    while let Some(cell) = flood.pop() {
        let mut meets_at = |to| flood.reach(to) && other.has_reached(&to) && is_safe(to);
        if is_safe(cell) && grid.around4(cell).iter().any(|&to| meets_at(to)) {
            return true;
        }
    }
    false
}

fn meeting(grid: &Grid, walkers: [usize; 2], ghosts: [usize; 2]) -> Option<u64> {
    let [mut m, mut g] = walkers.map(|start| Layers::new(grid.trail(), [start]));
    let (rows, columns) = grid.shape();
    (1..=(rows + columns) as u64 / 2).find(|second| {
        let is_safe = |cell| ghosts.iter().all(|&ghost| grid.manhattan(ghost, cell) > 2 * second);
        (0..3).any(|_| meets(grid, &mut m, &g, is_safe)) || meets(grid, &mut g, &m, is_safe)
    })
}

fn main() {
    let mut input = Input::stdin();
    let mut output = shared::output::Output::stdout();
    for _ in 0..input.int(0_u32..) {
        let (rows, columns) = (input.int(1..=MAX_SIDE), input.int(1..=MAX_SIDE));
        let grid = Grid::with_wall((0..rows).map(|_| input.row(columns, b".XMGZ")), b'X');
        let [m, g, z] = [b'M', b'G', b'Z'].map(|who| grid.find(who).take(3).collect::<Vec<_>>());
        match (&m[..], &g[..], &z[..]) {
            (&[m], &[g], &[a, b]) => output.line(meeting(&grid, [m, g], [a, b])),
            _ => input.fail("a map needs exactly one M, one G and two Z"),
        }
    }
    input.end();
}
