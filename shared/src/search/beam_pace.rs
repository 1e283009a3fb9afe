//! Part of `beam`: the width of each layer, which is fixed or follows the clock and the memory.
//!
//! It plans one width for all the layers that are left, from what each cost in the run before, and
//! from how the recent layers compare with that.

use super::beam_machine::{megabytes, Instant};

/// The beam narrows at this size, and again at each further growth, as the allocator may keep what
/// is freed.
const NARROW_AT_MEGABYTES: usize = 700;
const GROWTH_MEGABYTES: usize = 8;
/// Past this size, the beam narrows at every look at the memory. It is 100 MB below the promised
/// 900, for what is allocated between two looks.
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
    last_run_costs: LayerCosts,
    costs: LayerCosts,
    /// The seconds that the layers took, and that the last run foretold. Older ones count less.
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
        // The time of one more layer is kept back to free the states, and the start is a layer too.
        let kept_back = seconds / (expected_layers as f64 + 2.0);
        self.run = Run {
            began: now,
            deadline: now + seconds - kept_back,
            expected_layers,
            most_layers,
            last_run_costs: std::mem::take(&mut self.run.costs),
            // The first layer is the start alone, whatever the width.
            costs: LayerCosts { sums: vec![0.0] },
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

    /// Whether the layer should end early, for time or memory.
    pub(super) fn is_cut(&self) -> bool {
        self.layer.is_cut
    }

    /// Counts a state of type `S`, and now and then decides whether to cut its layer.
    pub(super) fn count_state<S>(&mut self) {
        self.layer.states_made += 1;
        let made = self.layer.states_made;
        // Reading the clock costs about as much as making a small state. A state that owns memory
        // on the heap may be large.
        let is_due = made % 8 == 0 || std::mem::needs_drop::<S>();
        if is_due && made > self.narrowest && !self.layer.is_cut {
            let now = self.now();
            let is_full = self.memory.poll(now);
            if is_full {
                self.narrow_for_memory();
            }
            self.layer.is_cut = is_full || now > self.layer.deadline;
        }
    }

    /// From now on, a layer gets at most three quarters of the states that have filled the memory.
    fn narrow_for_memory(&mut self) {
        let fitted = self.widest.min(self.most_states.max(self.layer.states_made));
        self.widest = (fitted * 3 / 4).max(1);
    }

    fn measure_layer(&mut self, seconds: f64) {
        let (run, layer) = (&mut self.run, &self.layer);
        let width = if layer.is_cut { layer.states_made } else { layer.width };
        // A layer with few states says little about the speed, and needs no more time.
        if layer.states_made >= width / 2 {
            // A layer that takes an eighth of the run halves the weight of the layers before it.
            let fading = 1.0 / (1.0 + 8.0 * seconds / (run.deadline - run.began));
            let foretold = width as f64 * run.cost_of_next(1);
            run.recently_taken = fading * run.recently_taken + seconds;
            run.recently_foretold = fading * run.recently_foretold + foretold;
            if width < self.widest {
                run.lacked_time = true;
            }
        }
        run.costs.push(seconds / width as f64);
        self.most_states = self.most_states.max(layer.states_made);
    }

    fn plan_layer(&mut self, now: f64, widest: usize) {
        let run = &self.run;
        let cost_of_all = run.cost_of_next(run.layers_left());
        // With no run before this one, nothing is known of the costs.
        let (width, deadline) = if cost_of_all == 0.0 {
            (self.narrowest, f64::INFINITY)
        } else {
            let width = run.affordable_width(now, cost_of_all).clamp(self.narrowest, widest);
            (width, run.layer_deadline(now, cost_of_all))
        };
        self.layer = LayerPlan { began: now, deadline, width, states_made: 0, is_cut: false };
    }
}

impl Run {
    /// The width at which the layers that are left would just use up the time. `cost_of_all` is
    /// what they cost in the last run.
    fn affordable_width(&self, now: f64, cost_of_all: f64) -> usize {
        let slowness = self.recently_taken / self.recently_foretold;
        ((self.deadline - now) / (slowness * cost_of_all)) as usize
    }

    /// A layer may overrun, but keeps time back for the later ones: half of what is left if its own
    /// share is tiny, and nothing if it is the last.
    fn layer_deadline(&self, now: f64, cost_of_all: f64) -> f64 {
        let own_share = self.cost_of_next(1) / cost_of_all;
        let kept_back = (self.deadline - now) * (1.0 - own_share.powi(2)) / 2.0;
        self.deadline - kept_back
    }

    /// How many layers to plan for. A run may get further than expected, so it always plans some
    /// way ahead.
    fn layers_left(&self) -> usize {
        let done = self.costs.sums.len();
        let hoped_for = self.expected_layers.max(done + self.expected_layers / 4);
        let last = hoped_for.min(self.most_layers);
        last.saturating_sub(done).saturating_add(1)
    }

    /// What the next `count` layers cost in the run before.
    fn cost_of_next(&self, count: usize) -> f64 {
        let done = self.costs.sums.len();
        self.last_run_costs.of_first(done.saturating_add(count))
            - self.last_run_costs.of_first(done)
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
    /// Takes a look if it is time for one. Says whether that look found that the beam must narrow.
    fn poll(&mut self, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + SECONDS_BETWEEN_LOOKS;
        let used = megabytes();
        if used <= self.narrow_at {
            return false;
        }
        self.narrow_at = (used + GROWTH_MEGABYTES).min(MOST_MEGABYTES);
        true
    }
}
