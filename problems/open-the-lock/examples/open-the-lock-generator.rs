//! Dead ends packed where the search must go. Scattered over all the codes, they change nothing.

use shared::generator::generate;
use shared::leetcode::show;
use shared::output::Output;
use shared::random::Random;
use std::collections::BTreeSet;

type Code = [usize; 4];

const START: Code = [0; 4];
const MOST_DEAD_ENDS: usize = 500;

fn main() {
    generate(
        small,
        &[
            ("random", scattered),
            ("walled-in", |_, output| walled(output, &[])),
            ("back-door", |_, output| walled(output, &[[3, 3, 4, 3]])),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (is_tunnel, mishap) = (random.chance(50), random.below(25));
    let (mut dead, target) = if is_tunnel { tunnel(random) } else { crowded_box(random) };
    dead.remove(&START);
    match mishap {
        21 => dead.extend([START]),
        22 => dead.extend(turns(START)),
        23 | 24 => dead.extend(turns(target)),
        _ => {}
    }
    print(output, dead, target);
}

/// Dead ends among the codes that lie on direct ways from the start to the target.
fn crowded_box(random: &mut Random) -> (BTreeSet<Code>, Code) {
    let reach = random.below(10);
    let sides = [(); 4].map(|_| random.pick(&[0, 1, 2, 2, 3, 3, 4]).min(reach) + 1);
    let directions = [(); 4].map(|_| random.pick(&[1, 9]));
    let turned = |turns: Code| [0, 1, 2, 3].map(|wheel| turns[wheel] * directions[wheel] % 10);
    let count = random.int(0..=sides.iter().product::<usize>() * 5 / 4);
    // A choice for each wheel lets a dead end keep its place when shrinking shortens a side.
    let dead = (0..count).map(|_| turned(sides.map(|side| random.below(side))));
    (dead.collect(), turned(sides.map(|side| side - 1)))
}

/// Dead ends all around a random walk. Its narrow bends mislead A*, however ties are broken.
fn tunnel(random: &mut Random) -> (BTreeSet<Code>, Code) {
    let mut walk = vec![START];
    for step in 0..random.int(80..=130) {
        walk.push(random.pick(&turns(walk[step])));
    }
    let mut dead: BTreeSet<Code> = walk.iter().flat_map(|&code| turns(code)).collect();
    // Gaps are rare. The choice is there so that shrinking can take out any one dead end.
    dead.retain(|code| !walk.contains(code) && random.below(1_000) > 0);
    (dead, walk[walk.len() - 1])
}

fn scattered(random: &mut Random, output: &mut Output) {
    let mut codes: Vec<Code> =
        all_codes().filter(|&code| code != START && code != [5; 4]).collect();
    random.shuffle(&mut codes);
    print(output, codes.into_iter().take(MOST_DEAD_ENDS).collect(), [5; 4]);
}

/// The codes five turns from the target are dead, but for the doors.
fn walled(output: &mut Output, doors: &[Code]) {
    let on_wall = |code: &Code| {
        let gaps = code.iter().map(|digit| digit.abs_diff(2));
        gaps.map(|gap| gap.min(10 - gap)).sum::<usize>() == 5
    };
    let dead = all_codes().filter(|code| on_wall(code) && !doors.contains(code));
    print(output, dead.collect(), [2; 4]);
}

fn all_codes() -> impl Iterator<Item = Code> {
    (0..10_000).map(|number| [1000, 100, 10, 1].map(|unit| number / unit % 10))
}

fn turns(code: Code) -> [Code; 8] {
    std::array::from_fn(|turn| {
        let mut next = code;
        next[turn / 2] = (code[turn / 2] + [1, 9][turn % 2]) % 10;
        next
    })
}

fn print(output: &mut Output, mut dead: BTreeSet<Code>, target: Code) {
    // The judge's list never holds the target, and is never empty.
    dead.remove(&target);
    if dead.is_empty() {
        dead.insert(target.map(|digit| (digit + 5) % 10));
    }
    let digits = |[a, b, c, d]: Code| format!("{}{}{}{}", a, b, c, d);
    let list: Vec<String> = dead.into_iter().take(MOST_DEAD_ENDS).map(digits).collect();
    output.line(show(&list));
    output.line(show(&digits(target)));
}
