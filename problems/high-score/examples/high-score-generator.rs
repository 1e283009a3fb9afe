//! Tunnels that always include a way from the first room to the last.

use shared::{generator::generate, output::Output, random::Random};

const ROOMS: usize = 2_500;
const TUNNELS: usize = 5_000;
const MOST: i64 = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| hilly(r, o, |r, _| r.int(0..=MOST / 2), 0)),
            ("chain", |r, o| hilly(r, o, |_, room| 100_000 * room as i64, 0)),
            ("long-cycle", |r, o| hilly(r, o, |_, room| 100_000 * room as i64, 1)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=7);
    let (least, most) = random.pick(&[(-2, 1), (-9, 3), (-3, 3), (-MOST, MOST / 3)]);
    let middle = random.int(1..=n);
    let mut ends = vec![(1, middle), (middle, n)];
    ends.extend((0..random.int(0..=2 * n)).map(|_| (random.int(1..=n), random.int(1..=n))));
    output.line((n, ends.len()));
    ends.iter().for_each(|&(from, to)| output.line((from, to, random.int(least..=most))));
}

/// A tunnel gains its rise in height less a toll, so the only cycle that can gain is the one
/// through all rooms, by `bonus`.
fn hilly(
    random: &mut Random,
    output: &mut Output,
    height: fn(&mut Random, usize) -> i64,
    bonus: i64,
) {
    let heights: Vec<i64> = (0..=ROOMS).map(|room| height(random, room)).collect();
    let mut tolls: Vec<_> = (1..ROOMS).map(|room| (room, room + 1, 0)).collect();
    tolls.push((ROOMS, 1, -bonus));
    while tolls.len() < TUNNELS {
        tolls.push((random.int(1..=ROOMS), random.int(1..=ROOMS), random.int(1..=MOST / 2)));
    }
    random.shuffle(&mut tolls);
    output.line((ROOMS, TUNNELS));
    tolls.iter().for_each(|&(a, b, toll)| output.line((a, b, heights[b] - heights[a] - toll)));
}
