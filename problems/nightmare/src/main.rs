//! AcWing 177, Nightmare: <https://www.acwing.com/problem/content/179/>
//!
//! Each walker floods the map, M by three layers a second and G by one. The ghosts only gain
//! ground, so a walker can wait on any cell reached that is still safe, and they meet on the first
//! safe cell that both floods hold.

use shared::grid::{Grid, Trail};
use shared::input::Input;
use shared::layers::Layers;
use shared::output::Output;

const MAX_SIDE: usize = 3_000;
/// The steps that M and a ghost take in a second. G takes one.
const FAST_STEPS: u64 = 3;
const GHOST_STEPS: u64 = 2;

type Flood = Layers<usize, Trail>;

/// Takes one step from every safe cell of the flood's edge, and says whether that meets `other`.
fn step_meets(
    grid: &Grid,
    flood: &mut Flood,
    other: &Flood,
    is_safe: impl Fn(usize) -> bool,
) -> bool {
    flood.next_layer();
    while let Some(cell) = flood.pop() {
        if !is_safe(cell) {
            continue;
        }
        for to in grid.around4(cell) {
            let is_new = flood.reach(to);
            if is_new && other.has_reached(&to) && is_safe(to) {
                return true;
            }
        }
    }
    false
}

/// The first second in which the walkers from the cells `m` and `g` can meet.
fn meeting(grid: &Grid, m: usize, g: usize, ghosts: [usize; 2]) -> Option<u64> {
    let mut fast = Layers::new(grid.trail(), [m]);
    let mut slow = Layers::new(grid.trail(), [g]);
    let (rows, columns) = grid.shape();
    // By then the ghosts hold the whole map.
    let last_second = (rows + columns) as u64 / GHOST_STEPS;
    for second in 1..=last_second {
        let haunted = GHOST_STEPS * second;
        let is_safe = |cell| ghosts.iter().all(|&ghost| grid.manhattan(ghost, cell) > haunted);
        for _ in 0..FAST_STEPS {
            if step_meets(grid, &mut fast, &slow, is_safe) {
                return Some(second);
            }
        }
        if step_meets(grid, &mut slow, &fast, is_safe) {
            return Some(second);
        }
    }
    None
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let cases = input.int(0_u32..);
    for _ in 0..cases {
        let (rows, columns) = (input.int(1..=MAX_SIDE), input.int(1..=MAX_SIDE));
        let grid = Grid::with_wall((0..rows).map(|_| input.row(columns, b".XMGZ")), b'X');
        // Three are enough to see that there are too many.
        let cells_of = |symbol| grid.find(symbol).take(3).collect::<Vec<usize>>();
        match (&cells_of(b'M')[..], &cells_of(b'G')[..], &cells_of(b'Z')[..]) {
            (&[m], &[g], &[ghost, other]) => output.line(meeting(&grid, m, g, [ghost, other])),
            _ => input.fail("a map needs exactly one M, one G and two Z"),
        }
    }
    input.end();
}
