//! AtCoder AHC021 A, Pyramid Sorting: <https://atcoder.jp/contests/ahc021/tasks/ahc021_a>
//!
//! The balls climb in rising order, each until only smaller ones lie on it. A layer of the beam
//! settles one ball, by its cheapest route to any such cell. A route costs its swaps, and a guess
//! at those to come: it pays to push a large ball down, and to settle near the pyramid's sides.
//! Costs are in thousandths of a swap, and their weights were fitted on random pyramids.

use shared::beam::{beam, Budget, Offers};
use shared::{input::Input, output::Output, random::Random};
use std::{array::from_fn, cmp::Reverse};

const ROWS: usize = 30;
const BALLS: usize = 465;
/// The pyramid stands in a square with a border, so rows and columns count from 1.
const SIDE: usize = 32;

/// A swap of the climber with a neighbour: how far it goes in that square, and its cost.
struct Step {
    offset: isize,
    cost: i32,
}

/// Left, right, up and left, up and right.
const STEPS: [Step; 4] = [
    Step { offset: -1, cost: 1400 },
    Step { offset: 1, cost: 1400 },
    Step { offset: -33, cost: 1000 },
    Step { offset: -32, cost: 1000 },
];
const SIDEWAYS: [usize; 2] = [0, 1];
const UP: [usize; 2] = [2, 3];

#[derive(Clone)]
struct Pyramid {
    /// Balls count from 1, and the border holds 0.
    balls: [u16; SIDE * SIDE],
    /// The ball that climbs next.
    climber: u16,
    cost: i32,
    settled_cells_hash: u64,
}

/// The way of one ball, from its cell to where it settles.
#[derive(Clone, Copy, Default)]
struct Route {
    from: u16,
    length: u16,
    /// The pyramid's whole cost after the route.
    cost: i32,
    /// Two bits for each step, with the last one lowest.
    steps: u128,
}

impl Route {
    /// The two cells of each swap, in order.
    fn swaps(self) -> impl Iterator<Item = (usize, usize)> {
        let mut at = usize::from(self.from);
        (0..self.length).rev().map(move |steps_after| {
            let from = at;
            at = neighbour(from, (self.steps >> (2 * steps_after)) as usize % 4);
            (from, at)
        })
    }

    fn ends_sideways(&self) -> bool {
        self.length > 0 && SIDEWAYS.contains(&(self.steps as usize % 4))
    }
}

fn neighbour(cell: usize, step: usize) -> usize {
    (cell as isize + STEPS[step].offset) as usize
}

/// The guess for a ball in a row. It must climb about as far as it lies below the row for its size.
fn burden(ball: usize, row: usize) -> i32 {
    let size = ball as f64 / BALLS as f64;
    let row = row as f64;
    let too_low = (row + 0.4 - size * ROWS as f64) / 3.0;
    (2750.0 * too_low.exp().ln_1p() - 1400.0 * size * row) as i32
}

/// The guess for a settled cell.
fn filling(cell: usize) -> i32 {
    let (row, column) = ((cell / SIDE) as i32, (cell % SIDE) as i32);
    140 * row - 230 * (2 * column - row - 1).pow(2) / row
}

/// Finds the routes of a pyramid's climber.
struct Planner {
    burdens: [[i32; SIDE]; BALLS + 1],
    cell_hashes: [u64; SIDE * SIDE],
    /// For each cell that the climber has reached, the cheapest route there.
    cheapest: [Route; SIDE * SIDE],
}

impl Planner {
    /// Goes up row by row. At most one step sideways in each keeps the swaps under 10,000.
    fn offer_routes(&mut self, pyramid: &Pyramid, offers: &mut Offers<Route, Reverse<i32>>) {
        let Pyramid { balls, climber, .. } = pyramid;
        let from = balls.iter().rposition(|ball| ball == climber).expect("no ball is missing");
        let mut row = from / SIDE;
        // For each row, a bit for each column that a route leads to.
        let mut reached = [0; SIDE];
        let cost = pyramid.cost - self.burdens[usize::from(*climber)][row];
        self.cheapest[from] = Route { from: from as u16, cost, ..Route::default() };
        reached[row] = 1 << (from % SIDE);
        while reached[row] != 0 {
            for at in cells(row, reached[row]) {
                if !self.cheapest[at].ends_sideways() {
                    self.extend(pyramid, at, SIDEWAYS, &mut reached[row]);
                }
            }
            for at in cells(row, reached[row]) {
                self.extend(pyramid, at, UP, &mut reached[row - 1]);
                if UP.iter().all(|&step| balls[neighbour(at, step)] < *climber) {
                    let cost = self.cheapest[at].cost + filling(at);
                    let hash = pyramid.settled_cells_hash ^ self.cell_hashes[at];
                    offers.push(Route { cost, ..self.cheapest[at] }, Reverse(cost), hash);
                }
            }
            row -= 1;
        }
    }

    /// Takes the route to `at` a step further. `reached` has a bit for each column with a route.
    #[inline(always)]
    fn extend(&mut self, pyramid: &Pyramid, at: usize, choices: [usize; 2], reached: &mut u32) {
        let Route { from, length, cost, steps } = self.cheapest[at];
        for step in choices {
            let to = neighbour(at, step);
            let bit = 1 << (to % SIDE);
            let pushed = &self.burdens[usize::from(pyramid.balls[to])];
            let cost = cost + STEPS[step].cost + pushed[at / SIDE] - pushed[to / SIDE];
            let is_cheaper = *reached & bit == 0 || cost < self.cheapest[to].cost;
            if pyramid.balls[to] > pyramid.climber && is_cheaper {
                let steps = steps << 2 | step as u128;
                self.cheapest[to] = Route { from, length: length + 1, cost, steps };
                *reached |= bit;
            }
        }
    }
}

/// The cells of a row whose bits are set in `columns`.
fn cells(row: usize, mut columns: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if columns == 0 {
            return None;
        }
        let column = columns.trailing_zeros() as usize;
        columns &= columns - 1;
        Some(SIDE * row + column)
    })
}

fn read_balls() -> [u16; SIDE * SIDE] {
    let mut input = Input::stdin();
    let mut balls = [0; SIDE * SIDE];
    for row in 1..=ROWS {
        for column in 1..=row {
            let ball = 1 + input.int(0..BALLS as u16);
            if balls.contains(&ball) {
                input.fail(format!("ball {} is repeated", ball - 1));
            }
            balls[SIDE * row + column] = ball;
        }
    }
    input.end();
    balls
}

fn print_swaps(routes: Vec<Route>) {
    let swaps: Vec<_> = routes.into_iter().flat_map(Route::swaps).collect();
    let place = |cell| (cell / SIDE - 1, cell % SIDE - 1);
    let mut output = Output::stdout();
    output.line(swaps.len());
    for (from, to) in swaps {
        output.line((place(from), place(to)));
    }
}

fn main() {
    let start = Pyramid { balls: read_balls(), climber: 1, cost: 0, settled_cells_hash: 0 };

    let mut random = Random::new(1);
    let cell_hashes = from_fn(|_| random.int(0..=u64::MAX));
    let burdens = from_fn(|ball| from_fn(|row| burden(ball, row)));
    let mut planner = Planner { burdens, cell_hashes, cheapest: [Route::default(); SIDE * SIDE] };
    let moves = |pyramid: &_, offers: &mut _| planner.offer_routes(pyramid, offers);
    let settle = |pyramid: &mut Pyramid, route: Route| {
        let mut end = usize::from(route.from);
        for (from, to) in route.swaps() {
            pyramid.balls.swap(from, to);
            end = to;
        }
        pyramid.settled_cells_hash ^= cell_hashes[end];
        pyramid.climber += 1;
        pyramid.cost = route.cost;
    };
    let (_, routes) = beam(Budget::Seconds(1.8), start, moves, settle, |_| false, BALLS);
    print_swaps(routes);
}
