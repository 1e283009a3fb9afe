//! Joins neighbouring cells from the gentlest step up, until the two corners are joined.

use shared::leetcode::Arguments;

fn main() {
    let rows: Vec<Vec<i32>> = Arguments::stdin().value("heights");
    let (width, heights) = (rows[0].len(), rows.concat());
    let across = (0..heights.len()).filter(|cell| cell % width > 0).map(|cell| (cell - 1, cell));
    let pairs = across.chain((width..heights.len()).map(|cell| (cell - width, cell)));
    let mut steps: Vec<_> = pairs.map(|(a, b)| (heights[a].abs_diff(heights[b]), a, b)).collect();
    steps.sort_unstable();

    let (mut regions, mut effort) = (Vec::from_iter(0..heights.len()), 0);
    for (steepness, a, b) in steps {
        if regions.first() != regions.last() {
            regions =
                regions.iter().map(|&r| if r == regions[a] { regions[b] } else { r }).collect();
            effort = steepness;
        }
    }
    println!("{}", effort);
}
