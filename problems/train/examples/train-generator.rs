//! Railways between two different cities, and a journey from the first city to the last.

use shared::{generator::generate, output::Output, random::Random};

/// Of the cities and the railways alike.
const LIMIT: usize = 100_000;
const LONGEST: u64 = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("chain", |r, o| spanning(r, o, LIMIT, 1)),
            ("band", |r, o| spanning(r, o, LIMIT / 2, 100)),
            ("random", |r, o| spanning(r, o, LIMIT / 2, LIMIT)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (longest, n) = (random.pick(&[3, 12, LONGEST]), random.int(2..=7));
    let m = random.int(0..=2 * n);
    output.line((n, m, 1, n));
    for _ in 0..m {
        let (a, ahead) = (random.below(n), random.int(1..=n - 1));
        output.line((a + 1, (a + ahead) % n + 1, random.int(1..=longest), random.int(1..=longest)));
    }
}

/// Each city is joined to earlier ones, up to `reach` numbers back.
fn spanning(random: &mut Random, output: &mut Output, n: usize, reach: usize) {
    output.line((n, LIMIT, 1, n));
    for city in (2..=n).cycle().take(LIMIT) {
        let earlier = city - random.int(1..=reach.min(city - 1));
        output.line((earlier, city, random.int(1..=LONGEST), random.int(1..=LONGEST)));
    }
}
