use shared::{generator::generate, output::Output, random::Random};

fn ring(random: &mut Random, output: &mut Output, most: u32) {
    output.words((0..8).map(|_| random.int(0..=most)));
}

fn main() {
    generate(|r, o| ring(r, o, 9), &[("rich", |r, o| ring(r, o, 1_000_000))]);
}
