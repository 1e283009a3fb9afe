//! A design problem, and the readers that came with this release.

use shared::leetcode::{show, Arguments};

struct Counter(i32);

impl Counter {
    fn new(start: i32) -> Self {
        Self(start)
    }

    fn add(&mut self, amounts: Vec<Vec<i32>>) -> i32 {
        self.0 += amounts.concat().iter().sum::<i32>();
        self.0
    }
}

fn main() {
    let mut input = Arguments::stdin();
    let names: Vec<Option<String>> = input.value("names");
    let mut calls: Vec<Arguments> = input.value("arguments");
    let mut counter = Counter::new(calls[0].number("start", 0..=9));
    input.all_within(&[counter.0], &(0..=9));
    let answer = |(name, call): (&Option<String>, &mut Arguments)| {
        name.as_ref().map(|_| counter.add(call.grid("amounts", 4, 0..=9)))
    };
    println!("{}", show(&names.iter().zip(&mut calls).map(answer).collect::<Vec<_>>()));
}
