//! Part of `beam`: the width of each layer, which is fixed or follows the clock.
//!
//! Each layer gets an equal share of the time that is left, at the recent cost of a state. The time
//! of one more layer is kept back, to free the states.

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
    // The layers that the limit allows past the expected depth, and the fewest to plan for.
    beyond: usize,
    horizon: usize,
    // The most states of any layer, and when to stop so that there is time to free them.
    most: usize,
    deadline: f64,
    // When the last layer began, and its states.
    last: (f64, usize),
    // The seconds and the states of the layers before it, of which the older count for less.
    recent: (f64, f64),
}

impl Pace {
    /// Ends `allowed` seconds from now, after about `expected` layers and at most `limit`. It starts
    /// from a guess at the cost of a state of type `S`.
    pub(super) fn timed<S>(
        allowed: f64,
        seconds_a_state: f64,
        expected: usize,
        limit: usize,
    ) -> Self {
        let (began, recent, last) = (Instant::now(), (seconds_a_state, 1.0), (0.0, 0));
        let widest = (MOST_BYTES / std::mem::size_of::<S>().max(1)).clamp(1, MOST_STATES);
        let (beyond, horizon) = (limit - expected, 1 + expected / 4);
        Self::Timed(Clock {
            began,
            allowed,
            widest,
            beyond,
            horizon,
            most: 0,
            deadline: allowed,
            last,
            recent,
        })
    }

    /// The width of the layer after the one of `states` states that begins now.
    pub(super) fn width(&mut self, states: usize, layers_left: usize) -> usize {
        let clock = match self {
            Self::Fixed(width) => return *width,
            Self::Timed(clock) => clock,
        };
        let (now, last, recent) = (clock.began.elapsed().as_secs_f64(), clock.last, clock.recent);
        clock.recent = (FADING * recent.0 + now - last.0, FADING * recent.1 + last.1 as f64);
        (clock.last, clock.most) = ((now, states), clock.most.max(states));
        let (seconds_a_state, most) = (clock.recent.0 / clock.recent.1, clock.most as f64);
        clock.deadline = clock.allowed - most * seconds_a_state / 2.0;
        let affordable = (clock.allowed - now) / seconds_a_state - states as f64;
        let planned = layers_left.saturating_sub(clock.beyond).max(clock.horizon).min(layers_left);
        let width = ((affordable - most) / planned as f64).min(affordable / (planned + 1) as f64);
        (width as usize).clamp(1, clock.widest)
    }

    /// Whether the time is up.
    pub(super) fn is_late(&self) -> bool {
        matches!(self, Self::Timed(clock) if clock.began.elapsed().as_secs_f64() > clock.deadline)
    }
}
