//! Roads with loops and repeats, and questions about any two cities.

use shared::{generator::generate, output::Output, random::Random};

const CITIES: usize = 500;
const QUERIES: usize = 100_000;
const LONGEST: u64 = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("dense", |r, o| uniform(r, o, [CITIES, CITIES * CITIES, QUERIES], LONGEST)),
            ("sparse", |r, o| uniform(r, o, [CITIES, 2 * CITIES, QUERIES], LONGEST)),
            ("chain", chain),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (longest, n) = (random.pick(&[3, 30, LONGEST]), random.int(1..=11));
    let sizes = [n, random.int(1..=2 * n), random.int(1..=12)];
    uniform(random, output, sizes, longest);
}

fn uniform(random: &mut Random, output: &mut Output, [n, m, queries]: [usize; 3], longest: u64) {
    output.line((n, m, queries));
    (0..m).for_each(|_| output.line((cities(random, n), random.int(1..=longest))));
    (0..queries).for_each(|_| output.line(cities(random, n)));
}

fn chain(random: &mut Random, output: &mut Output) {
    output.line((CITIES, CITIES - 1, QUERIES));
    (1..CITIES).for_each(|city| output.line((city, city + 1, LONGEST)));
    (0..QUERIES).for_each(|_| output.line(cities(random, CITIES)));
}

fn cities(random: &mut Random, n: usize) -> [usize; 2] {
    [(); 2].map(|_| random.int(1..=n))
}
