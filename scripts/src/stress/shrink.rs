//! Shrinks a failing input by editing the random choices that made it.
//!
//! The generator turns each edited list into an input again, so every candidate is valid.

/// What came of one list of choices.
pub struct Attempt {
    /// The choices that the generator really made: as many as it needed, each within its range.
    pub choices: Vec<u64>,
    pub input_size: usize,
}

pub trait Subject {
    fn has_effort_left(&self) -> bool;
    /// Makes an input, unless the generator fails.
    fn generate(&mut self, choices: &[u64]) -> Option<Attempt>;
    /// Whether the last input fails as the first did. If so, it is the one to report.
    fn fails(&mut self) -> bool;
}

pub fn shrink(subject: &mut impl Subject, first: Attempt) {
    let mut shrinker = Shrinker { subject, best: first };
    loop {
        let before = shrinker.best.choices.clone();
        shrinker.drop_items();
        shrinker.lower_each();
        shrinker.drop_runs();
        shrinker.rename_values();
        if shrinker.best.choices == before {
            return;
        }
    }
}

struct Shrinker<'a, S> {
    subject: &'a mut S,
    best: Attempt,
}

impl Attempt {
    fn order(&self) -> (usize, usize, &[u64]) {
        (self.input_size, self.choices.len(), &self.choices)
    }
}

impl<S: Subject> Shrinker<'_, S> {
    fn length(&self) -> usize {
        self.best.choices.len()
    }

    fn choice(&self, at: usize) -> u64 {
        self.best.choices.get(at).copied().unwrap_or(0)
    }

    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Option<Attempt> {
        let mut choices = self.subject.has_effort_left().then(|| self.best.choices.clone())?;
        edit(&mut choices);
        self.subject.generate(&choices)
    }

    fn improves(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> bool {
        let smaller = self.attempt(edit).filter(|next| next.order() < self.best.order());
        smaller.filter(|_| self.subject.fails()).map(|next| self.best = next).is_some()
    }

    // A choice is a count if lowering it by one saves some choices: the width of one item.
    // Items are dropped together with their count, so that all later choices keep their meaning.
    fn drop_items(&mut self) {
        for count_at in 0..self.length() {
            if self.choice(count_at) == 0 {
                continue;
            }
            let lowered = self.attempt(|choices| choices[count_at] -= 1);
            let width = lowered.map_or(0, |next| self.length().saturating_sub(next.choices.len()));
            let mut items =
                if width > 0 { self.choice(count_at).min(self.length() as u64) } else { 0 };
            while items > 0 {
                let (mut at, span) = (count_at + 1, items as usize * width);
                while at + span <= self.length() && self.choice(count_at) >= items {
                    let dropped = self.improves(|choices| {
                        choices[count_at] -= items;
                        choices.drain(at..at + span);
                    });
                    if !dropped {
                        at += if items > 1 { span } else { 1 };
                    }
                }
                items /= 2;
            }
        }
    }

    fn drop_runs(&mut self) {
        let halves = std::iter::successors(Some(self.length() / 2), |span| Some(span / 2));
        for span in halves.take_while(|&span| span > 4).chain([4, 3, 2, 1]) {
            let mut at = 0;
            while at + span <= self.length() {
                if !self.improves(|choices| drop(choices.drain(at..at + span))) {
                    at += if span > 4 { span } else { 1 };
                }
            }
        }
    }

    fn lower_each(&mut self) {
        for at in 0..self.length() {
            // Zero first, and then a bisection.
            let (mut least, mut guess) = (0, 0);
            while least < self.choice(at) {
                if !self.improves(|choices| choices[at] = guess) {
                    least = guess + 1;
                }
                guess = least.midpoint(self.choice(at)).min(self.choice(at).saturating_sub(1));
            }
        }
    }

    // Equal choices often name one vertex or letter, and can change only together.
    fn rename_values(&mut self) {
        let mut sorted = self.best.choices.clone();
        sorted.sort_unstable();
        for old in sorted.chunk_by(u64::eq).filter(|run| run.len() > 1).map(|run| run[0]) {
            for new in (0..old.min(4)).chain((old > 4).then(|| old - 1)) {
                let rename =
                    |choice: &mut u64| *choice = if *choice == old { new } else { *choice };
                self.improves(|choices| choices.iter_mut().for_each(rename));
            }
        }
    }
}
