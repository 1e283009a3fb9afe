//! Ratios of times within one run: `cargo run -r -p shared --example speed [PART...]`.

mod searches;
mod signed;
mod templates;
mod timing;
mod walks;

use shared::random::Random;

type Part = fn(&mut Random);

const PARTS: [(&str, Part); 4] = [
    ("templates", templates::show),
    ("searches", searches::show),
    ("signed", signed::show),
    ("walks", walks::show),
];

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1));
    if wanted.first().map_or(false, |reader| templates::sum_input(reader)) {
        return;
    }
    for name in &wanted {
        assert!(PARTS.iter().any(|part| part.0 == name), "there is no part named {name}");
    }
    for (name, show) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            show(&mut Random::new(1));
        }
    }
}
