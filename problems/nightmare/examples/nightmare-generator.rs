//! Maps with the ghosts near one corner, so that the walkers often meet just in time, or just fail.

use shared::{generator::generate, output::Output, random::Random};

const SIDE: usize = 800;

fn main() {
    generate(
        small,
        &[
            ("open", |r, o| large(r, o, |_, _, _| false)),
            ("rocks", |r, o| large(r, o, |r, _, _| r.chance(25))),
            ("split", |r, o| large(r, o, |_, _, column| column == SIDE / 2 + 1)),
            ("combs", |r, o| large(r, o, |_, row, column| row % 2 == 1 && column % 40 != 0)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let maps = random.int(1..=3);
    output.line(maps);
    for _ in 0..maps {
        let (rows, columns, walls) = (random.int(2..=9), random.int(4..=30), random.int(0..=30));
        let map = Vec::from_iter((0..rows * columns).map(|_| random.chance(walls)));
        let mut cells = Vec::from_iter(0..rows * columns);
        random.shuffle(&mut cells);
        if random.chance(80) {
            cells[..8].sort_by_key(|cell| cell % columns);
        }
        print(output, columns, &map, [cells[0], cells[1], cells[6], cells[7]]);
    }
}

fn large(random: &mut Random, output: &mut Output, is_wall: fn(&mut Random, usize, usize) -> bool) {
    output.line(10);
    for _ in 0..10 {
        let map = Vec::from_iter((0..SIDE * SIDE).map(|at| is_wall(random, at / SIDE, at % SIDE)));
        let m = (SIDE - 2) * SIDE + random.int(200..SIDE / 2);
        print(output, SIDE, &map, [0, 1, m, (SIDE - 20) * SIDE - 20 + SIDE]);
    }
}

/// `places` are those of the two ghosts, of M and of G.
fn print(output: &mut Output, columns: usize, walls: &[bool], places: [usize; 4]) {
    let mut map = Vec::from_iter(walls.iter().map(|&is_wall| if is_wall { 'X' } else { '.' }));
    places.into_iter().zip("ZZMG".chars()).for_each(|(place, who)| map[place] = who);
    output.line((map.len() / columns, columns));
    map.chunks(columns).for_each(|row| output.line(String::from_iter(row)));
}
