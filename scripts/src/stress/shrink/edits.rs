//! The edits of a list of choices that may give a smaller input.

use super::Shrinker;

/// Runs of up to so many choices are dropped at every place, and longer ones only end to end.
const SHORT_RUN: usize = 4;
/// A value that several choices share is tried as each value below this one.
const SMALL_VALUES: u64 = 4;

impl Shrinker<'_> {
    pub(super) fn edit_while_it_helps(&mut self) {
        let mut before = Vec::new();
        while self.choices != before {
            before = self.choices.clone();
            self.drop_items();
            self.lower_each();
            self.drop_runs();
            self.rename_values();
        }
    }

    /// An edit may have shortened the list, and past its end the generator gets zeros.
    fn choice(&self, at: usize) -> u64 {
        self.choices.get(at).copied().unwrap_or(0)
    }

    /// Drops items and lowers their count at once, so that all later choices keep their meaning.
    fn drop_items(&mut self) {
        for count_at in 0..self.choices.len() {
            let Some(width) = self.width_of_items(count_at) else { continue };
            let mut item_count = self.choice(count_at).min(self.choices.len() as u64);
            while item_count > 0 {
                self.drop_groups(count_at, item_count, width);
                item_count /= 2;
            }
        }
    }

    /// If the choice at `count_at` is a count, how many choices one of its items takes. It is a
    /// count if lowering it by one saves some choices.
    fn width_of_items(&mut self, count_at: usize) -> Option<usize> {
        if self.choice(count_at) == 0 {
            return None;
        }
        let lowered = self.generate_edited(|choices| choices[count_at] -= 1)?;
        self.choices.len().checked_sub(lowered.choices.len()).filter(|&saved| saved > 0)
    }

    /// Tries to drop `item_count` items at once, at each place after their count.
    fn drop_groups(&mut self, count_at: usize, item_count: u64, width: usize) {
        let length = item_count as usize * width;
        let mut at = count_at + 1;
        while at + length <= self.choices.len() && self.choice(count_at) >= item_count {
            let has_helped = self.try_edit(|choices| {
                choices[count_at] -= item_count;
                choices.drain(at..at + length);
            });
            if !has_helped {
                at += if item_count > 1 { length } else { 1 };
            }
        }
    }

    /// Drops runs of choices, whatever they mean, from half of the list down to single ones.
    fn drop_runs(&mut self) {
        let mut length = self.choices.len() / 2;
        while length > SHORT_RUN {
            self.drop_runs_of(length, length);
            length /= 2;
        }
        for length in (1..=SHORT_RUN).rev() {
            self.drop_runs_of(length, 1);
        }
    }

    fn drop_runs_of(&mut self, length: usize, step: usize) {
        let mut at = 0;
        while at + length <= self.choices.len() {
            let has_helped = self.try_edit(|choices| {
                choices.drain(at..at + length);
            });
            if !has_helped {
                at += step;
            }
        }
    }

    /// Tries zero for each choice, and then bisects for its least value that fails.
    fn lower_each(&mut self) {
        for at in 0..self.choices.len() {
            let mut least = 0;
            let mut guess = 0;
            while least < self.choice(at) {
                let has_helped = self.try_edit(|choices| choices[at] = guess);
                if !has_helped {
                    least = guess + 1;
                }
                // The guess stays below the choice, as only a smaller value can help.
                guess = least.midpoint(self.choice(at)).min(self.choice(at).saturating_sub(1));
            }
        }
    }

    /// Equal choices often name one vertex or letter, and can change only together.
    fn rename_values(&mut self) {
        let mut sorted = self.choices.clone();
        sorted.sort_unstable();
        for equal_choices in sorted.chunk_by(u64::eq).filter(|run| run.len() > 1) {
            let old = equal_choices[0];
            for new in 0..old.min(SMALL_VALUES) {
                self.try_renaming(old, new);
            }
            if old > SMALL_VALUES {
                self.try_renaming(old, old - 1);
            }
        }
    }

    fn try_renaming(&mut self, old: u64, new: u64) {
        self.try_edit(|choices| {
            for choice in choices {
                if *choice == old {
                    *choice = new;
                }
            }
        });
    }
}
