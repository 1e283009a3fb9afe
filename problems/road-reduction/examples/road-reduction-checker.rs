//! Accepts any spanning tree to which no road is a shortcut. That proves its distances the least,
//! so the expected output is not needed.

use shared::checker::{check, ensure, parse_words};
use shared::input::Input;

type Road = (usize, usize, u64);

fn main() {
    check(|input, actual, _| {
        let mut input = Input::from_text(input);
        let (n, m): (usize, usize) = input.read();
        let roads: Vec<Road> = input.vec(m);

        ensure(actual.len() == 1, "expected one line of roads")?;
        let kept = plain_numbers(actual[0])?;
        ensure(kept.len() == n - 1, format!("expected {} roads, found {}", n - 1, kept.len()))?;
        let distance = distances_along(n, &roads, &kept)?;
        for (&(a, b, length), number) in roads.iter().zip(1..) {
            if distance[a - 1].abs_diff(distance[b - 1]) > length {
                return Err(format!("road {} is a shortcut", number));
            }
        }
        Ok(())
    });
}

fn plain_numbers(line: &str) -> Result<Vec<usize>, String> {
    let numbers: Vec<usize> = parse_words(line)?;
    // Parsing alone would take `+1` and `01`, which a judge may refuse.
    let is_plain = numbers.iter().map(usize::to_string).eq(line.split(' '));
    ensure(is_plain, "expected plain numbers with one space between")?;
    Ok(numbers)
}

/// Only a tree reaches all cities with n - 1 roads, so a repeated road fails here too.
fn distances_along(n: usize, roads: &[Road], kept: &[usize]) -> Result<Vec<u64>, String> {
    let mut roads_from = vec![Vec::new(); n];
    for &number in kept {
        ensure((1..=roads.len()).contains(&number), format!("there is no road {}", number))?;
        let (a, b, length) = roads[number - 1];
        roads_from[a - 1].push((b - 1, length));
        roads_from[b - 1].push((a - 1, length));
    }
    let (mut distance, mut stack) = (vec![None; n], vec![(0, 0)]);
    while let Some((city, so_far)) = stack.pop() {
        if distance[city].is_none() {
            distance[city] = Some(so_far);
            stack.extend(roads_from[city].iter().map(|&(to, length)| (to, so_far + length)));
        }
    }
    (0..n).map(|city| distance[city].ok_or(format!("city {} is cut off", city + 1))).collect()
}
