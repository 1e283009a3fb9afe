//! Sums up the scores of several cases.

use crate::judging::judge::Judgement;
use std::time::Duration;

#[derive(Default)]
pub struct Scores {
    values: Vec<f64>,
    longest: Duration,
    count: usize,
}

impl Scores {
    /// `None` is a case that got no verdict.
    pub fn add(&mut self, judgement: Option<&Judgement>) {
        self.values.extend(judgement.and_then(|it| it.score));
        self.longest = judgement.map_or(self.longest, |it| it.usage.time.max(self.longest));
        self.count += 1;
    }

    /// A line on the cases, if any has a score. Some contests want a low score, so no number
    /// can stand in for a failure.
    pub fn summary(&self, problem: &str) -> Option<String> {
        let (count, values) = (self.count, || self.values.iter().copied());
        let (lowest, highest) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
        let (scored, time) = (self.values.len(), self.longest.as_micros().div_ceil(1000));
        let mean = values().sum::<f64>() / scored as f64;
        let (digits, left) = (if mean.abs() < 100.0 { 6 } else { 2 }, count - scored);
        let mean = format!("{mean:.digits$}").parse().unwrap_or(mean);
        let lacks = format!(" (without {left} of {count} cases, which failed or gave none)");
        let lacks = if left > 0 { &lacks } else { "" };
        let rest = format!("lowest {lowest}, highest {highest}, longest time {time} ms");
        Some(format!("{problem}: mean score {mean}{lacks}, {rest}"))
    }
}
