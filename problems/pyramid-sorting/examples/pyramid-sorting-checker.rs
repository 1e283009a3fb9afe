//! Makes the swaps, and gives the judge's score.

use shared::checker::{ensure, parse_words, score};
use shared::input::Input;

fn main() {
    score(|input, actual| {
        let mut input = Input::from_text(input);
        let mut rows: Vec<Vec<u16>> = (1..=30).map(|width| input.vec(width)).collect();

        let (count, swaps) = actual.split_first().ok_or("the output is empty")?;
        let is_counted = parse_words::<usize>(count)? == [swaps.len()];
        ensure(is_counted, format!("the first line should count the {} swaps", swaps.len()))?;
        ensure(swaps.len() <= 10_000, "there are over 10,000 swaps")?;
        for (line, number) in swaps.iter().zip(1..) {
            let [x, y, u, v] = touching(line).map_err(|why| format!("swap {}: {}", number, why))?;
            (rows[x][y], rows[u][v]) = (rows[u][v], rows[x][y]);
        }
        let smaller_below =
            |x: usize, y| rows[x + 1][y..y + 2].iter().filter(|&&b| b < rows[x][y]).count();
        let faults: usize =
            (0..29).map(|x| (0..=x).map(|y| smaller_below(x, y)).sum::<usize>()).sum();
        Ok(if faults == 0 { 100_000 - 5 * swaps.len() } else { 50_000 - 50 * faults })
    });
}

fn touching(line: &str) -> Result<[usize; 4], String> {
    let numbers = <[usize; 4]>::try_from(parse_words(line)?);
    let [x, y, u, v] = numbers.map_err(|_| "expected four numbers")?;
    ensure(y <= x && x < 30 && v <= u && u < 30, "a ball is outside the pyramid")?;
    let (first, second) = ((x, y).min((u, v)), (x, y).max((u, v)));
    let after = [(0, 1), (1, 0), (1, 1)].map(|(down, right)| (first.0 + down, first.1 + right));
    ensure(after.contains(&second), "the balls don't touch")?;
    Ok([x, y, u, v])
}
