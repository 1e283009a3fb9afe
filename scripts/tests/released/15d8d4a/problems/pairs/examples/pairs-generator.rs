//! Short lists, and one long one.

use shared::generator::{generate, Shape};

fn main() {
    let small: Shape = |random, output| output.line((2, random.int(-9..=9), random.int(-9..=9)));
    generate(small, &[("long", |_, output| output.line((1000, vec![1; 1000])))]);
}
