//! Part of `beam`: the width of each layer, which is fixed or follows the clock and the memory.
//!
//! It plans one width for all the layers that are left, from what each cost in the run before, and
//! from how the recent layers compare with that.

use super::beam_machine::{megabytes, Instant};

/// The beam narrows at this size, and again at each further growth, as the allocator may keep what
/// is freed.
const NARROW_AT_MEGABYTES: usize = 700;
/// Past this size it narrows at each look. That leaves room for what is allocated between two.
const MOST_MEGABYTES: usize = 800;
const SECONDS_BETWEEN_LOOKS: f64 = 0.004;
/// What a layer counts as where the clock has not moved.
const TICK: f64 = 1e-9;

/// The widths of all the runs of one beam. Times are in seconds since the beam was called.
pub(super) struct Pace {
    clock: Instant,
    narrowest: usize,
    widest: usize,
    /// The most states that any layer has had.
    most_states: usize,
    memory: MemoryWatch,
    run: Run,
    layer: LayerPlan,
}

/// One run from the start to the last layer.
#[derive(Default)]
struct Run {
    began: f64,
    deadline: f64,
    expected_layers: usize,
    most_layers: usize,
    /// What the layers cost in the run before, and what they have cost in this one.
    known: LayerCosts,
    measured: LayerCosts,
    /// The seconds that the layers took, and that `known` foretold. The older count for less.
    recently_taken: f64,
    recently_foretold: f64,
    lacked_time: bool,
}

/// The layer that is being made.
#[derive(Default)]
struct LayerPlan {
    began: f64,
    deadline: f64,
    width: usize,
    states_made: usize,
    is_cut: bool,
}

impl Pace {
    /// Starts the clock. With no time, each layer has the `narrowest` width.
    pub(super) fn new(narrowest: usize, widest: usize) -> Self {
        Self {
            clock: Instant::now(),
            narrowest,
            widest,
            most_states: 0,
            memory: MemoryWatch { next_look: 0.0, narrow_at: NARROW_AT_MEGABYTES },
            run: Run::default(),
            layer: LayerPlan::default(),
        }
    }

    pub(super) fn now(&self) -> f64 {
        self.clock.elapsed().as_secs_f64()
    }

    pub(super) fn width(&self) -> usize {
        self.layer.width
    }

    /// Whether more time would have made a layer of this run wider.
    pub(super) fn lacked_time(&self) -> bool {
        self.run.lacked_time
    }

    /// Begins a run that may take `seconds`.
    pub(super) fn start_run(&mut self, seconds: f64, expected_layers: usize, most_layers: usize) {
        let now = self.now();
        let last_run_took = (self.layer.began - self.run.began).max(TICK);
        // The time of one more layer is kept back, to free the states.
        let kept_back = seconds / (expected_layers as f64 + 2.0);
        self.run = Run {
            began: now,
            deadline: now + seconds - kept_back,
            expected_layers,
            most_layers,
            known: std::mem::take(&mut self.run.measured),
            // The first layer is the start alone, whatever the width.
            measured: LayerCosts { sums: vec![0.0] },
            recently_taken: last_run_took,
            recently_foretold: last_run_took,
            lacked_time: false,
        };
        self.plan_layer(now, self.widest);
    }

    /// Ends a layer, and plans the next.
    pub(super) fn next_layer(&mut self) {
        let now = self.now();
        if self.layer.states_made > 0 {
            self.measure_layer((now - self.layer.began).max(TICK));
        }
        // A state costs more in a wider layer, so one quick layer must not widen the next too much.
        self.plan_layer(now, self.widest.min(self.layer.width.saturating_mul(2)));
    }

    /// Counts a state of type `S`, and says whether its layer should end for time or memory.
    pub(super) fn must_cut<S>(&mut self) -> bool {
        self.layer.states_made += 1;
        let made = self.layer.states_made;
        // Reading the clock costs about as much as making a small state.
        let is_due = made % 8 == 0 || std::mem::needs_drop::<S>();
        if is_due && made > self.narrowest && !self.layer.is_cut {
            let now = self.now();
            let is_full = self.memory.is_full(now);
            if is_full {
                let fitted = self.widest.min(self.most_states.max(made));
                self.widest = (fitted * 3 / 4).max(1);
            }
            self.layer.is_cut = is_full || now > self.layer.deadline;
        }
        self.layer.is_cut
    }

    fn measure_layer(&mut self, seconds: f64) {
        let (run, layer) = (&mut self.run, &self.layer);
        let width = if layer.is_cut { layer.states_made } else { layer.width };
        // A layer with few states says little about the speed, and needs no more time.
        if layer.states_made >= width / 2 {
            let fading = 1.0 / (1.0 + 8.0 * seconds / (run.deadline - run.began));
            let foretold = width as f64 * run.cost_of_next(1);
            run.recently_taken = fading * run.recently_taken + seconds;
            run.recently_foretold = fading * run.recently_foretold + foretold;
            if width < self.widest {
                run.lacked_time = true;
            }
        }
        run.measured.push(seconds / width as f64);
        self.most_states = self.most_states.max(layer.states_made);
    }

    /// Picks the width at which all the layers that are left would just use up the time.
    fn plan_layer(&mut self, now: f64, widest: usize) {
        let run = &self.run;
        let cost_of_all = run.cost_of_next(run.layers_left());
        let seconds_left = run.deadline - now;
        let slowness = run.recently_taken / run.recently_foretold;
        let width = (seconds_left / (slowness * cost_of_all)) as usize;
        // A slow layer may take up to half of the later ones' time, and less the longer it is itself.
        let own_share = run.cost_of_next(1) / cost_of_all;
        let kept_back = seconds_left * (1.0 - own_share.powi(2)) / 2.0;
        self.layer = LayerPlan {
            began: now,
            deadline: run.deadline - kept_back,
            width: width.clamp(self.narrowest, widest),
            states_made: 0,
            is_cut: false,
        };
    }
}

impl Run {
    /// How many layers to plan for. A run may get further than expected, so it always plans some
    /// way ahead.
    fn layers_left(&self) -> usize {
        let done = self.measured.sums.len();
        let hoped_for = self.expected_layers.max(done + self.expected_layers / 4);
        let last = hoped_for.min(self.most_layers);
        last.saturating_sub(done).saturating_add(1)
    }

    /// What the next `count` layers cost in the run before.
    fn cost_of_next(&self, count: usize) -> f64 {
        let done = self.measured.sums.len();
        self.known.of_first(done.saturating_add(count)) - self.known.of_first(done)
    }
}

/// What the layers of a run cost, in seconds for each unit of their width.
#[derive(Default)]
struct LayerCosts {
    /// For each layer, the sum up to it.
    sums: Vec<f64>,
}

impl LayerCosts {
    fn push(&mut self, cost: f64) {
        let so_far = self.sums.last().copied().unwrap_or(0.0);
        self.sums.push(so_far + cost);
    }

    /// The cost of the first `count` layers. For a layer that was never reached, the mean stands in.
    fn of_first(&self, count: usize) -> f64 {
        let seen = count.min(self.sums.len());
        if seen == 0 {
            return 0.0;
        }
        self.sums[seen - 1] * count as f64 / seen as f64
    }
}

/// Looks at the memory of the process now and then.
struct MemoryWatch {
    next_look: f64,
    narrow_at: usize,
}

impl MemoryWatch {
    /// Whether it is time for a look, and that look finds that the beam must narrow.
    fn is_full(&mut self, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + SECONDS_BETWEEN_LOOKS;
        let used = megabytes();
        if used <= self.narrow_at {
            return false;
        }
        self.narrow_at = (used + 8).min(MOST_MEGABYTES);
        true
    }
}
