use shared::{generator::generate, output::Output, random::Random};

fn my_numbers(random: &mut Random, output: &mut Output, n: usize) {
    output.line(n);
    output.words((0..n).map(|_| random.int(0..=99)));
}

fn main() {
    generate(|r, o| my_numbers(r, o, 3), &[("long", |r, o| my_numbers(r, o, 1000))]);
}
