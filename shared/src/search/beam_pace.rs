//! Part of `beam`: the width of each layer, which is fixed or follows the clock and the memory.
//!
//! It plans one width for all the layers that are left, from what each cost in the run before, and
//! from how the recent layers compare with that.

use super::beam_machine::{megabytes, Instant};

// The beam narrows at the first size, and again at each further growth, as the allocator may keep
// what is freed. The second leaves room for what is allocated between two looks.
const MEGABYTES: [usize; 2] = [700, 800];
const SECONDS_BETWEEN_LOOKS: f64 = 0.004;
// What a layer counts as where the clock has not moved.
const TICK: f64 = 1e-9;

/// The widths of all the runs of one beam.
#[derive(Default)]
pub(super) struct Pace {
    narrowest: usize,
    widest: usize,
    most_states: usize,
    most_megabytes: usize,
    next_look: f64,
    // For each layer, the sum up to it of the seconds per unit of width: last run's, and this one's.
    known: Vec<f64>,
    measured: Vec<f64>,
    // The seconds that the layers took and were expected to take. The older count for less.
    recent: [f64; 2],
    // When the run and its current layer begin and should end.
    run: (f64, f64),
    layer: (f64, f64),
    expected: usize,
    limit: usize,
    pub(super) width: usize,
    made: usize,
    is_cut: bool,
    /// Whether more time would have made a layer of this run wider.
    pub(super) lacked_time: bool,
}

impl Pace {
    /// With no time, each layer has the `narrowest` width.
    pub(super) fn new(narrowest: usize, widest: usize) -> Self {
        Self { narrowest, widest, most_megabytes: MEGABYTES[0], ..Self::default() }
    }

    /// Begins a run of about `expected` moves and at most `limit`.
    pub(super) fn start(&mut self, now: f64, seconds: f64, expected: usize, limit: usize) {
        self.recent = [(self.layer.0 - self.run.0).max(TICK); 2];
        // The first layer is the start alone, whatever the width.
        self.known = std::mem::replace(&mut self.measured, vec![0.0]);
        // The time of one more layer is kept back, to free the states.
        self.run = (now, now + seconds - seconds / (expected as f64 + 2.0));
        (self.expected, self.limit, self.lacked_time) = (expected, limit, false);
        self.plan(now, self.widest);
    }

    /// Ends a layer, and gives the width of the next.
    pub(super) fn next_width(&mut self, clock: &Instant) -> usize {
        let now = clock.elapsed().as_secs_f64();
        if self.made > 0 {
            self.measure((now - self.layer.0).max(TICK));
        }
        // A state costs more in a wider layer, so one quick layer must not widen the next too much.
        self.plan(now, self.widest.min(self.width.saturating_mul(2)));
        self.width
    }

    /// Counts a state of type `S`, and says whether its layer should end for time or memory.
    pub(super) fn must_cut<S>(&mut self, clock: &Instant) -> bool {
        self.made += 1;
        // Reading the clock costs about as much as making a small state.
        let is_due = self.made % 8 == 0 || std::mem::needs_drop::<S>();
        if is_due && self.made > self.narrowest && !self.is_cut {
            let now = clock.elapsed().as_secs_f64();
            self.is_cut = now >= self.next_look && self.is_full(now) || now > self.layer.1;
        }
        self.is_cut
    }

    fn is_full(&mut self, now: f64) -> bool {
        self.next_look = now + SECONDS_BETWEEN_LOOKS;
        let used = megabytes();
        let is_full = used > self.most_megabytes;
        if is_full {
            self.most_megabytes = (used + 8).min(MEGABYTES[1]);
            self.widest = (self.widest.min(self.most_states.max(self.made)) * 3 / 4).max(1);
        }
        is_full
    }

    fn measure(&mut self, seconds: f64) {
        let width = if self.is_cut { self.made } else { self.width };
        // A layer with few states says little about the speed, and needs no more time.
        if self.made >= width / 2 {
            let fading = 1.0 / (1.0 + 8.0 * seconds / (self.run.1 - self.run.0));
            let expected = width as f64 * self.cost_of_next(1);
            self.recent = [fading * self.recent[0] + seconds, fading * self.recent[1] + expected];
            self.lacked_time |= width < self.widest;
        }
        self.measured.push(self.measured[self.measured.len() - 1] + seconds / width as f64);
        self.most_states = self.most_states.max(self.made);
    }

    fn plan(&mut self, now: f64, widest: usize) {
        // A run may get further than expected, so it always plans some way ahead.
        let depth = self.measured.len();
        let last = self.expected.max(depth + self.expected / 4).min(self.limit);
        let all = self.cost_of_next(last.saturating_sub(depth).saturating_add(1));
        let (left, slowness) = (self.run.1 - now, self.recent[0] / self.recent[1]);
        self.width = ((left / (slowness * all)) as usize).clamp(self.narrowest, widest);
        // A slow layer may take up to half of the later ones' time, and less the longer it is itself.
        let kept_back = left * (1.0 - (self.cost_of_next(1) / all).powi(2)) / 2.0;
        (self.layer, self.made, self.is_cut) = ((now, self.run.1 - kept_back), 0, false);
    }

    // The last run's seconds per unit of width, in the first `count` layers that this run has yet
    // to end. For a layer that it never reached, the mean stands in.
    fn cost_of_next(&self, count: usize) -> f64 {
        let before = |layer: usize| {
            let seen = layer.min(self.known.len());
            self.known[..seen].last().map_or(0.0, |sum| sum * layer as f64 / seen as f64)
        };
        before(self.measured.len().saturating_add(count)) - before(self.measured.len())
    }
}
