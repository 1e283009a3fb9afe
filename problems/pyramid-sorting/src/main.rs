//! AtCoder AHC021 A, Pyramid Sorting: <https://atcoder.jp/contests/ahc021/tasks/ahc021_a>
//!
//! The balls climb in rising order, each until only smaller ones lie on it. A layer of the beam
//! settles one ball, by its cheapest route to any such cell. A route costs its swaps, and a guess
//! at those to come: it pays to push a large ball down, and to settle near the pyramid's sides.
//! Costs are in thousandths of a swap, and their weights were fitted on random pyramids.
//!
//! The beam is as wide as the time allows, so routes and sets of columns are packed into bits.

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

const STEPS: [Step; 4] = [
    Step { offset: -1, cost: 1400 },
    Step { offset: 1, cost: 1400 },
    Step { offset: -(SIDE as isize) - 1, cost: 1000 },
    Step { offset: -(SIDE as isize), cost: 1000 },
];
/// The places in `STEPS` of the two steps within a row, and of the two into the row above.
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

impl Pyramid {
    /// Moves the climber along the route, after which the next ball climbs.
    fn settle(&mut self, route: Route, cell_hashes: &[u64; SIDE * SIDE]) {
        let mut end = usize::from(route.from);
        for (from, to) in route.swaps() {
            self.balls.swap(from, to);
            end = to;
        }
        self.settled_cells_hash ^= cell_hashes[end];
        self.climber += 1;
        self.cost = route.cost;
    }
}

/// The way of one ball, from its cell to where it settles.
#[derive(Clone, Copy, Default)]
struct Route {
    from: u16,
    length: u16,
    /// The pyramid's whole cost after the route.
    cost: i32,
    /// Two bits for each step, with the last one lowest. That is room for two steps in each row.
    steps: u128,
}

impl Route {
    /// This route and one more step, which brings the whole cost to `cost`.
    fn followed_by(self, step: usize, cost: i32) -> Self {
        let steps = self.steps << 2 | step as u128;
        Self { from: self.from, length: self.length + 1, cost, steps }
    }

    /// The step that comes `steps_after` before the end.
    fn step(&self, steps_after: u16) -> usize {
        (self.steps >> (2 * steps_after)) as usize % 4
    }

    /// The two cells of each swap, in order.
    fn swaps(self) -> impl Iterator<Item = (usize, usize)> {
        let mut at = usize::from(self.from);
        (0..self.length).rev().map(move |steps_after| {
            let from = at;
            at = neighbour(from, self.step(steps_after));
            (from, at)
        })
    }

    fn ends_sideways(&self) -> bool {
        self.length > 0 && SIDEWAYS.contains(&self.step(0))
    }
}

fn neighbour(cell: usize, step: usize) -> usize {
    (cell as isize + STEPS[step].offset) as usize
}

/// A guess at what a ball in this row will still cost. In a sorted pyramid, larger balls lie in
/// lower rows, and a ball that lies too low must climb.
fn burden(ball: usize, row: usize) -> i32 {
    let size = ball as f64 / BALLS as f64;
    let row = row as f64;
    let too_low = (row + 0.4 - size * ROWS as f64) / 3.0;
    // A smooth form of `too_low.max(0.0)`.
    let climb = too_low.exp().ln_1p();
    (2750.0 * climb - 1400.0 * size * row) as i32
}

/// A guess at what it costs the later balls that one settles in this cell.
fn settling_cost(cell: usize) -> i32 {
    let (row, column) = ((cell / SIDE) as i32, (cell % SIDE) as i32);
    let off_centre = 2 * column - row - 1;
    140 * row - 230 * off_centre.pow(2) / row
}

/// Finds the routes of a pyramid's climber.
struct Planner {
    /// The `burden` of each ball in each row.
    burdens: [[i32; SIDE]; BALLS + 1],
    cell_hashes: [u64; SIDE * SIDE],
    /// For each cell that the climber has reached, the cheapest route there. The other cells keep
    /// the routes of earlier climbers, which saves clearing them.
    cheapest: [Route; SIDE * SIDE],
}

impl Planner {
    /// Goes up row by row, with at most one step sideways in each. So the routes of all balls
    /// together stay below the judge's limit of 10,000 swaps.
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
            // These now include the cells that a step sideways has reached.
            for at in cells(row, reached[row]) {
                self.extend(pyramid, at, UP, &mut reached[row - 1]);
                let can_settle = UP.iter().all(|&step| balls[neighbour(at, step)] < *climber);
                if can_settle {
                    let cost = self.cheapest[at].cost + settling_cost(at);
                    let hash = pyramid.settled_cells_hash ^ self.cell_hashes[at];
                    offers.push(Route { cost, ..self.cheapest[at] }, Reverse(cost), hash);
                }
            }
            row -= 1;
        }
    }

    /// Takes the route to `at` a step further. `reached` has a bit for each column with a route.
    /// It is inlined so that its `choices` become constants.
    #[inline(always)]
    fn extend(&mut self, pyramid: &Pyramid, at: usize, choices: [usize; 2], reached: &mut u32) {
        let route = self.cheapest[at];
        for step in choices {
            let to = neighbour(at, step);
            let bit = 1 << (to % SIDE);
            // The ball that lies there takes the climber's place.
            let its_burdens = &self.burdens[usize::from(pyramid.balls[to])];
            let burden_change = its_burdens[at / SIDE] - its_burdens[to / SIDE];
            let cost = route.cost + STEPS[step].cost + burden_change;
            let is_cheaper = *reached & bit == 0 || cost < self.cheapest[to].cost;
            if pyramid.balls[to] > pyramid.climber && is_cheaper {
                self.cheapest[to] = route.followed_by(step, cost);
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
    let settle = |pyramid: &mut Pyramid, route| pyramid.settle(route, &cell_hashes);
    let (_, routes) = beam(Budget::Seconds(1.8), start, moves, settle, |_| false, BALLS);
    print_swaps(routes);
}
