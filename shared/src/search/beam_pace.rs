//! Part of `beam`: the width of each layer, which is fixed or follows the clock.
//!
//! Each layer gets an equal share of the time that is left, at the recent cost of a state.

use std::time::Instant;

// With few layers, the time alone would allow more states than fit in memory.
const MOST_STATES: usize = 100_000;
const MOST_BYTES: usize = 256 << 20;
// One layer that the machine interrupts should not narrow the next one much.
const FADING: f64 = 0.875;

/// The widths of one run.
pub(super) enum Pace {
    Fixed(usize),
    Timed(Clock),
}

pub(super) struct Clock {
    began: Instant,
    allowed: f64,
    widest: usize,
    // When the last layer began, and its states.
    last: (f64, usize),
    // The seconds and the states of the layers before it, of which the older count for less.
    recent: (f64, f64),
}

impl Pace {
    /// Ends `allowed` seconds from now, and starts from a guess at the cost of a state of type `S`.
    pub(super) fn timed<S>(allowed: f64, seconds_a_state: f64) -> Self {
        let (began, recent) = (Instant::now(), (seconds_a_state, 1.0));
        let widest = (MOST_BYTES / std::mem::size_of::<S>().max(1)).clamp(1, MOST_STATES);
        Self::Timed(Clock { began, allowed, widest, last: (0.0, 0), recent })
    }

    /// The width of the layer after the one of `states` states that begins now.
    pub(super) fn width(&mut self, states: usize, layers_left: usize) -> usize {
        let Clock { began, allowed, widest, last, recent } = match self {
            Self::Fixed(width) => return *width,
            Self::Timed(clock) => clock,
        };
        let now = began.elapsed().as_secs_f64();
        *recent = (FADING * recent.0 + now - last.0, FADING * recent.1 + last.1 as f64);
        *last = (now, states);
        let affordable = (*allowed - now) * recent.1 / recent.0 - states as f64;
        ((affordable / layers_left as f64) as usize).clamp(1, *widest)
    }

    /// Whether the time is up.
    pub(super) fn is_late(&self) -> bool {
        matches!(self, Self::Timed(clock) if clock.began.elapsed().as_secs_f64() > clock.allowed)
    }
}
