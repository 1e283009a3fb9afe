//! The balls in a random order, as the judge draws them. The large shape takes the most swaps.

use shared::{generator::generate, output::Output, random::Random};

fn main() {
    generate(shuffled, &[("upside-down", |_, output| print(output, (0..465).rev()))]);
}

fn shuffled(random: &mut Random, output: &mut Output) {
    let mut balls: Vec<usize> = (0..465).collect();
    random.shuffle(&mut balls);
    print(output, balls.into_iter());
}

fn print(output: &mut Output, mut balls: impl Iterator<Item = usize>) {
    (1..=30).for_each(|width| output.words(balls.by_ref().take(width)));
}
