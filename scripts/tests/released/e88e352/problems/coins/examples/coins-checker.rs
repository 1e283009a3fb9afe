use shared::checker::{ensure, parse_words, score};
use shared::input::Input;

fn main() {
    score(|input, actual| {
        let mut coins: [u64; 8] = Input::from_text(input).read();
        ensure(actual.len() == 1, "expected one line")?;
        let steps: Vec<usize> = parse_words(actual[0])?;
        ensure(steps.len() == 4, format!("expected 4 steps, found {}", steps.len()))?;
        let (mut at, mut sum) = (4, 0);
        coins[3] = 0;
        for to in steps {
            ensure(to == at % 8 + 1 || at == to % 8 + 1, "a step skips a place")?;
            (at, sum) = (to, sum + std::mem::take(&mut coins[to - 1]));
        }
        Ok(sum)
    });
}
