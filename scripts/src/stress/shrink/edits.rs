//! The edits of a list of choices that may give a smaller input.

impl super::Shrinker<'_> {
    pub fn edit_while_it_helps(&mut self) {
        let mut before = Vec::new();
        while self.choices != before {
            before = self.choices.clone();
            self.drop_items();
            self.lower_each();
            self.drop_runs();
            self.rename_values();
        }
    }

    fn choice(&self, at: usize) -> u64 {
        self.choices.get(at).copied().unwrap_or(0)
    }

    // A choice is a count if lowering it by one saves some choices: the width of one item.
    // Items are dropped together with their count, so that all later choices keep their meaning.
    fn drop_items(&mut self) {
        for count_at in 0..self.choices.len() {
            if self.choice(count_at) == 0 {
                continue;
            }
            let lowered = self.attempt(|choices| choices[count_at] -= 1);
            let length = self.choices.len();
            let width = lowered.map_or(0, |next| length.saturating_sub(next.choices.len()));
            let mut items = if width > 0 { self.choice(count_at).min(length as u64) } else { 0 };
            while items > 0 {
                let (mut at, span) = (count_at + 1, items as usize * width);
                while at + span <= self.choices.len() && self.choice(count_at) >= items {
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
        let halves = std::iter::successors(Some(self.choices.len() / 2), |span| Some(span / 2));
        for span in halves.take_while(|&span| span > 4).chain([4, 3, 2, 1]) {
            let mut at = 0;
            while at + span <= self.choices.len() {
                if !self.improves(|choices| drop(choices.drain(at..at + span))) {
                    at += if span > 4 { span } else { 1 };
                }
            }
        }
    }

    fn lower_each(&mut self) {
        for at in 0..self.choices.len() {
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
        let mut sorted = self.choices.clone();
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
