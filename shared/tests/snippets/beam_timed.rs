//! `Budget::Seconds`, with the beam's own files on a machine whose clock and memory the tests set.

#[allow(dead_code)]
#[path = "../../src/search/beam.rs"]
mod beam;
#[path = "../../src/search/beam_layer.rs"]
mod beam_layer;
#[path = "../../src/search/beam_offers.rs"]
mod beam_offers;
#[path = "../../src/search/beam_pace.rs"]
mod beam_pace;

mod beam_machine {
    use std::{cell::Cell, time::Duration};

    thread_local! {
        pub static SECONDS: Cell<f64> = const { Cell::new(0.0) };
        pub static MEGABYTES: Cell<usize> = const { Cell::new(0) };
    }

    pub struct Instant(f64);

    impl Instant {
        pub fn now() -> Self {
            Self(SECONDS.with(Cell::get))
        }

        pub fn elapsed(&self) -> Duration {
            Duration::from_secs_f64(SECONDS.with(Cell::get) - self.0)
        }
    }

    pub fn megabytes() -> usize {
        MEGABYTES.with(Cell::get)
    }
}

use beam::{beam, Budget, Offers};
use beam_machine::{megabytes, Instant, MEGABYTES, SECONDS};
use shared::hashed;

fn spend(seconds: f64) {
    SECONDS.with(|now| now.set(now.get() + seconds));
}

/// The widths of the last run's layers that have moves, past the start, and the seconds of all runs.
/// Each state has three moves, but the start has 3,000. `cost` gets a state's depth.
fn widths(budget: Budget, layers: usize, mut cost: impl FnMut(usize) -> f64) -> (Vec<usize>, f64) {
    let (began, mut widths) = (Instant::now(), Vec::new());
    let moves = |&(depth, name): &(usize, u64), offers: &mut Offers<u64, u64>| {
        widths.resize(depth + 1, 0);
        widths[depth] += 1;
        spend(cost(depth));
        for by in 1..=if depth == 0 { 3000 } else { 3 } {
            let next = (name ^ name >> 29 ^ by).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            // An offer that is kept takes time too, so the start costs more in a wider run.
            spend(if Some(next) > offers.to_beat() { 1e-6 } else { 0.0 });
            offers.push(next, next, next);
        }
    };
    let apply = |state: &mut (usize, u64), next| *state = (state.0 + 1, next);
    assert_eq!(beam(budget, (0, 0), moves, apply, |_| false, layers).1.len(), layers);
    (widths.split_off(1), began.elapsed().as_secs_f64())
}

#[test]
fn no_layer_is_narrower_than_the_fixed_width_that_takes_half_the_time() {
    for layers in [2, 3, 5, 50, 500] {
        let costly_layers = [0..0, 0..1, 1..2, layers / 2..layers / 2 + 1, layers - 1..layers];
        for (costly, width) in costly_layers.iter().flat_map(|c| [(c, 10), (c, 200)]) {
            let cost = |depth| match depth {
                0 if costly.contains(&0) => 3e-4,
                _ if costly.contains(&depth) => 1e-1,
                _ => 1e-4,
            };
            let allowed = 2.0 * widths(Budget::Width(width), layers, cost).1;
            let (found, seconds) = widths(Budget::Seconds(allowed), layers, cost);
            let case = format!("{width} {costly:?}: {found:?} in {seconds} of {allowed} s");
            assert!(seconds <= allowed && found.iter().all(|&w| w >= width), "{case}");
        }
    }
}

#[test]
fn the_width_follows_a_machine_that_changes_its_speed() {
    for (later_cost, expected) in [(3e-4, 20..40), (3e-5, 200..400)] {
        let began = Instant::now();
        let cost = |_| if began.elapsed().as_secs_f64() < 1.0 { 1e-4 } else { later_cost };
        let (found, seconds) = widths(Budget::Seconds(2.0), 200, cost);
        assert!((1.8..=2.0).contains(&seconds), "{seconds}");
        assert!(expected.contains(&found[170]), "{found:?}");
    }
}

#[test]
fn a_stall_past_the_deadline_narrows_the_beam_at_once() {
    let mut calls = 0;
    let cost = |_| {
        calls += 1;
        if calls == 2000 {
            1.0
        } else {
            1e-4
        }
    };
    widths(Budget::Seconds(1.0), 40, cost);
    assert!((2000..=2000 + 8 + 40).contains(&calls), "{calls}");
}

#[test]
fn a_wider_run_that_does_worse_does_not_replace_the_greedy_one() {
    // A state is its score. Only 10 leads to 100, and the children of 9 push its child out.
    let mut was_misled = false;
    let moves = |&score: &u64, offers: &mut Offers<u64, u64>| {
        spend(1e-3);
        was_misled |= score == 50;
        match score {
            0 => [10, 9].into_iter().for_each(|next| offers.push(next, next, next)),
            10 => offers.push(11, 11, 11),
            9 => (100..9000).for_each(|hash| offers.push(50, 50, hash)),
            11 => offers.push(100, 100, 0),
            _ => offers.push(60, 60, 0),
        }
    };
    let found = beam(Budget::Seconds(1.0), 0, moves, |score, next| *score = next, |_| false, 3);
    assert_eq!((found, was_misled), ((100, vec![10, 11, 100]), true));
}

#[test]
fn a_late_layer_goes_on_until_a_state_has_a_move() {
    // The best 200 states are dead ends. Only the main run gets as far as the stall among them.
    let mut stalls = 0;
    let moves = |&(depth, rank): &(u8, u64), offers: &mut Offers<u64, u64>| {
        stalls += usize::from(rank == 100);
        spend(if rank == 100 { 9.0 } else { 1e-3 });
        match depth {
            0 => (0..9000).for_each(|rank| offers.push(rank, 9000 - rank, rank)),
            _ if rank >= 200 => offers.push(rank, 0, 0),
            _ => {}
        }
    };
    let apply = |state: &mut (u8, u64), rank| *state = (state.0 + 1, rank);
    let found = beam(Budget::Seconds(2.0), (0, 0), moves, apply, |_| false, 2);
    assert_eq!((found.0, stalls), ((2, 200), 1));
}

#[test]
fn spare_time_does_not_widen_a_layer_past_256_megabytes() {
    let mut made = 0;
    let moves = |_: &_, offers: &mut Offers<_, _>| (0..5000).for_each(|n| offers.push((), n, n));
    beam(Budget::Seconds(1e9), [0_u8; 1 << 16], moves, |_, ()| made += 1, |_| false, 1);
    assert!((4000..=4096).contains(&made), "{made}");
}

/// A state that counts as so many megabytes on the heap.
struct Heavy {
    megabytes: usize,
    depth: usize,
}

impl Heavy {
    fn grow(&mut self, by: usize) {
        self.megabytes += by;
        MEGABYTES.with(|used| used.set(used.get() + by));
        spend(by as f64 * 5e-4);
    }
}

impl Clone for Heavy {
    fn clone(&self) -> Self {
        let mut clone = Self { megabytes: 0, depth: self.depth };
        clone.grow(self.megabytes);
        clone
    }
}

impl Drop for Heavy {
    fn drop(&mut self) {
        MEGABYTES.with(|used| used.set(used.get() - self.megabytes));
    }
}

#[test]
fn it_stays_under_900_megabytes_whatever_the_states_own() {
    // The first size, the growth with each move, and the depth at which all states are dead ends.
    for (first, growth, end) in [(1, 0, 20), (50, 0, 20), (0, 1, 20), (1, 0, 1)] {
        let (mut peak, mut last_width, mut hashes) = (0, 0, 0..);
        let moves = |state: &Heavy, offers: &mut Offers<(), usize>| {
            peak = peak.max(megabytes());
            let count = if state.depth == end { 0 } else { [3000, 3][state.depth.min(1)] };
            (0..count).for_each(|n| offers.push((), n, hashes.next().unwrap()));
        };
        let apply = |state: &mut Heavy, ()| {
            spend(1e-5);
            state.depth += 1;
            state.grow(growth);
            last_width = if state.depth == end { last_width + 1 } else { 0 };
        };
        let mut start = Heavy { megabytes: 0, depth: 0 };
        start.grow(first);
        let found = beam(Budget::Seconds(1e4), start, moves, apply, |_| false, 20).0;
        assert_eq!(found.depth, end);
        assert!((700..900).contains(&peak), "{peak} MB");
        assert!(last_width * found.megabytes > 350, "{last_width} states");
    }
}
