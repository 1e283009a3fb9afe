//! Sums up the scores of several cases.

use super::figures::milliseconds;
use crate::judging::judgement::Judgement;
use std::time::Duration;

/// What the cases so far have scored.
#[derive(Default)]
pub struct Scores {
    values: Vec<f64>,
    longest_time: Duration,
    case_count: usize,
}

impl Scores {
    /// Counts a case. `None` is one that got no verdict.
    pub fn add(&mut self, judgement: Option<&Judgement>) {
        self.case_count += 1;
        if let Some(judgement) = judgement {
            self.values.extend(judgement.score);
            self.longest_time = self.longest_time.max(judgement.usage.time);
        }
    }

    /// A line on the cases, if any has a score. Some contests want a low score, so no number
    /// can stand in for a failure.
    pub fn summary(&self, problem: &str) -> Option<String> {
        let lowest = self.values.iter().copied().reduce(f64::min)?;
        let highest = self.values.iter().copied().reduce(f64::max)?;
        let mean = self.values.iter().sum::<f64>() / self.values.len() as f64;
        let mut line = format!("{problem}: mean score {}", rounded(mean));
        let unscored_count = self.case_count - self.values.len();
        if unscored_count > 0 {
            let share = format!("{unscored_count} of {} cases", self.case_count);
            line += &format!(" (without {share}, which failed or gave none)");
        }
        let time = milliseconds(self.longest_time);
        Some(format!("{line}, lowest {lowest}, highest {highest}, longest time {time} ms"))
    }
}

/// The number with as many decimals as are worth reading, and no zeros at their end.
fn rounded(number: f64) -> f64 {
    let decimals = if number.abs() < 100.0 { 6 } else { 2 };
    format!("{number:.decimals$}").parse().unwrap_or(number)
}
