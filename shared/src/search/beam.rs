//! Beam search: a good list of moves, by keeping only the best states after each move.
//!
//! Pick it for a scored problem whose answer is built a move at a time, where the states are too
//! many for an exact search. It finds the best answer only if its width holds every state. Where a
//! finished answer can be changed a little at a time, simulated annealing often scores better.
//!
//! Needs a score that compares states after the same number of moves, and a hash: of the offers
//! with one hash, only the best stays. It forgets earlier layers, so a move that undoes the
//! last can waste its width.
//!
//! O(1) expected time an offer, and O(W log W) to sort the W survivors of a layer. Only the moves
//! that survive are made, and a state is cloned only where several of its moves survive. Memory
//! holds one layer of states and the paths to them.
//!
//! This beam collects coins on a ring in four steps:
//!
//! ```
//! use shared::beam::{beam, Budget};
//!
//! #[derive(Clone)]
//! struct Walk { at: usize, visited: u64, coins: u32 }
//!
//! let coins = [9, 0, 0, 0, 2, 1, 1, 1];
//! let step = |walk: &Walk, to: usize| {
//!     let gain = if walk.visited >> to & 1 == 0 { coins[to] } else { 0 };
//!     Walk { at: to, visited: walk.visited | 1 << to, coins: walk.coins + gain }
//! };
//! let (end, steps) = beam(
//!     Budget::Width(100), // or Budget::Seconds(1.8)
//!     Walk { at: 3, visited: 1 << 3, coins: 0 },
//!     |walk, offers| {
//!         for to in [(walk.at + 1) % 8, (walk.at + 7) % 8] {
//!             let next = step(walk, to);
//!             offers.push(to, next.coins, next.visited << 3 | to as u64); // move, score, hash
//!         }
//!     },
//!     |walk, to| *walk = step(walk, to), // only for the moves that survive
//!     |_| false,                         // is_goal
//!     4,                                 // the most moves
//! );
//! assert_eq!((end.coins, steps), (10, vec![2, 1, 0, 7]));
//! ```
//!
//! # Getting a better score
//!
//! - **The score.** The highest wins, so wrap a cost in `Reverse`. Add a guess at what is still to
//!   come, which can gain as much as a far wider beam.
//! - **The hash.** Start with what decides the future, and leave out the rest. If that includes a
//!   long history, such as every cell visited, the hashes hardly ever agree, and the beam fills
//!   with near copies that all run into the same dead end. A coarser hash is better then: hash
//!   only the position and a few bits of the history, so that 4 bits keep at most 16 states a cell.
//! - **Hashing an array.** Draw a `u64` from `random::Random` for each place and value, and XOR
//!   those of the state. Changing one place then takes two XORs: the old value's and the new one's.
//! - **Cheap offers.** Work out an offer's score and hash from what the move changes, without
//!   making it. Ask [`Offers::to_beat`], and skip the moves that can't get above it.
//! - **Small states.** Up to a width of about 1,000, cloning a state of 4 kB is as fast as a beam
//!   that keeps one state and undoes its moves. At a width of 10,000 it is three times slower, as
//!   the states no longer fit in the cache. So keep out of the state whatever never changes.

use super::beam_layer::Layer;
use super::beam_offers::Offer;
pub use super::beam_offers::Offers;
use super::beam_pace::Pace;
use std::mem::size_of;

/// The share of the time for a trial run, which measures the layers. The run at width 1 is too short
/// to do that well, and never clones a state.
const TRIAL: f64 = 1.0 / 32.0;
const LAYER_BYTES: usize = 256 << 20;
/// A state comes with offers that compete for its place, and with their hashes and its path.
const OFFERS_A_STATE: usize = 6;
const EXTRA_BYTES_A_STATE: usize = 350;

/// How much work a beam may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// Keeps this many states a layer, whatever time and memory that takes. The answer is the same
    /// on every run and machine, so tune with this.
    Width(usize),
    /// Fits the width to the machine, so as to end within this time from the call. Submit with this.
    ///
    /// The search runs several times and returns its best answer. A run at width 1 comes first and
    /// is never cut short, so a budget that is already spent gives that greedy answer. A short
    /// trial then measures what each layer costs, and the main run spreads the time so that all
    /// layers are about equally wide.
    ///
    /// A layer takes at most 256 MB, not counting what its states own on the heap. On Linux, the
    /// beam also narrows once the whole process holds 700 MB, which keeps it under 900 MB unless a
    /// single state owns over 50 MB.
    Seconds(f64),
}

/// The best state of the last layer, and the moves that lead to it from `start`.
///
/// `moves` pushes each move of a state to the offers, and `apply` makes one that has survived.
/// The search ends after `layers` moves, or at the first layer that holds a goal, whose best goal
/// it returns. A state with no moves drops out, and the search also ends where no state has any.
/// So ask the returned state whether it is a goal. To compare answers of different lengths by their
/// scores alone, give a finished state a move that changes nothing.
///
/// Panics on a width of 0, on a score of NaN, and on a time budget for over ten million layers.
pub fn beam<S: Clone, M: Clone, P: Copy + PartialOrd>(
    budget: Budget,
    start: S,
    moves: impl FnMut(&S, &mut Offers<M, P>),
    apply: impl FnMut(&mut S, M),
    is_goal: impl FnMut(&S) -> bool,
    layers: usize,
) -> (S, Vec<M>) {
    let mut rules = Rules { moves, apply, is_goal };
    let run = |pace: &mut Pace, layers| run_once(&start, &mut rules, pace, layers);
    let answer = match budget {
        Budget::Width(width) => at_fixed_width(run, width, layers),
        Budget::Seconds(seconds) => within_time(run, seconds.clamp(0.0, 1e9), layers),
    };
    (answer.state, answer.moves)
}

/// The user's three closures.
struct Rules<Moves, Apply, IsGoal> {
    moves: Moves,
    apply: Apply,
    is_goal: IsGoal,
}

/// What one run has found. The start has no score.
struct Answer<S, M, P> {
    state: S,
    moves: Vec<M>,
    score: Option<P>,
    is_goal: bool,
}

impl<S, M, P: PartialOrd> Answer<S, M, P> {
    /// The nearest goal wins. With no goal, the run that got furthest does.
    fn beats(&self, other: &Self) -> bool {
        if self.is_goal != other.is_goal {
            return self.is_goal;
        }
        if self.moves.len() == other.moves.len() {
            return self.score > other.score;
        }
        if self.is_goal {
            self.moves.len() < other.moves.len()
        } else {
            self.moves.len() > other.moves.len()
        }
    }
}

fn at_fixed_width<A>(mut run: impl FnMut(&mut Pace, usize) -> A, width: usize, layers: usize) -> A {
    assert!(width > 0, "a beam needs a width of at least 1");
    let mut pace = Pace::new(width, width);
    pace.start_run(0.0, layers, layers);
    run(&mut pace, layers)
}

/// The best answer of a run at width 1, of short trials, and of the main runs.
fn within_time<S, M, P: PartialOrd>(
    mut run: impl FnMut(&mut Pace, usize) -> Answer<S, M, P>,
    seconds: f64,
    mut layers: usize,
) -> Answer<S, M, P> {
    assert!(layers <= 10_000_000, "a beam shares its time among its layers: set a limit");
    let offer_bytes = OFFERS_A_STATE * size_of::<(M, P)>();
    let widest = 1 + LAYER_BYTES / (size_of::<S>() + offer_bytes + EXTRA_BYTES_A_STATE);
    let mut pace = Pace::new(1, widest);
    pace.start_run(0.0, layers, layers);
    let mut best = run(&mut pace, layers);
    // A run that passes its deadline finishes at width 1, so every run keeps this much time back.
    let greedy_seconds = pace.now();
    let is_worth_a_run = |seconds: f64| seconds > 2.0 * greedy_seconds;

    let mut expected_layers = layers;
    let mut is_trial = is_worth_a_run(TRIAL * seconds);
    while is_worth_a_run(seconds - pace.now()) {
        if best.is_goal {
            layers = best.moves.len();
        }
        let began = pace.now();
        let share = if is_trial { TRIAL } else { 1.0 };
        let allowed = share * (seconds - began - greedy_seconds);
        pace.start_run(allowed, expected_layers.min(layers), layers);
        let answer = run(&mut pace, layers);
        if answer.beats(&best) {
            best = answer;
        }

        let ended_early = pace.now() - began < allowed / 2.0;
        let has_used_the_time = !is_trial && !ended_early;
        if has_used_the_time || !pace.lacked_time() {
            break;
        }
        // A trial that ended early has measured too little, so it is repeated while there is time.
        if !ended_early || pace.now() >= TRIAL * seconds {
            is_trial = false;
        }
        expected_layers = layers_to_expect(best.moves.len(), expected_layers);
    }
    best
}

/// A wider run may well get further than the best so far has `reached`. So this expects a quarter
/// more, and falls from the `last_guess` only by steps.
fn layers_to_expect(reached: usize, last_guess: usize) -> usize {
    (reached + reached / 4).clamp(last_guess / 8, last_guess)
}

/// The best state of a layer so far.
struct Leader<P> {
    is_goal: bool,
    score: Option<P>,
    slot: usize,
}

/// Searches from `start` for up to `layers` moves, at the widths that `pace` gives.
fn run_once<S: Clone, M: Clone, P: Copy + PartialOrd>(
    start: &S,
    rules: &mut Rules<
        impl FnMut(&S, &mut Offers<M, P>),
        impl FnMut(&mut S, M),
        impl FnMut(&S) -> bool,
    >,
    pace: &mut Pace,
    layers: usize,
) -> Answer<S, M, P> {
    let mut layer = Layer::new(start.clone());
    let mut offers = Offers::new(pace.width());
    let mut leader = Leader { is_goal: (rules.is_goal)(start), score: None, slot: 0 };
    if !leader.is_goal && layers > 0 {
        (rules.moves)(start, &mut offers);
    }
    let mut survivors = Vec::new();
    let mut depth = 0;
    loop {
        pace.next_layer();
        offers.width = pace.width();
        offers.take_best(&mut survivors);
        if leader.is_goal || survivors.is_empty() {
            break;
        }
        depth += 1;
        leader = make_layer(&mut layer, &mut survivors, &mut offers, rules, pace, depth == layers);
    }
    let (state, moves) = layer.finish(leader.slot);
    Answer { state, moves, score: leader.score, is_goal: leader.is_goal }
}

/// Makes the moves of the `survivors`, and gathers the new states' offers unless the run ends here.
fn make_layer<S: Clone, M: Clone, P: Copy + PartialOrd>(
    layer: &mut Layer<S, M>,
    survivors: &mut Vec<Offer<M, P>>,
    offers: &mut Offers<M, P>,
    rules: &mut Rules<
        impl FnMut(&S, &mut Offers<M, P>),
        impl FnMut(&mut S, M),
        impl FnMut(&S) -> bool,
    >,
    pace: &mut Pace,
    is_last: bool,
) -> Leader<P> {
    layer.plan(survivors.iter().map(|offer| offer.parent));
    let mut leader = Leader { is_goal: false, score: None, slot: 0 };
    let mut unmade = survivors.drain(..);
    while let Some(offer) = unmade.next() {
        let (slot, state) = layer.add_child(offer.parent, offer.step.clone());
        (rules.apply)(state, offer.step);
        let made = Leader { is_goal: (rules.is_goal)(state), score: Some(offer.score), slot };
        if (made.is_goal, made.score) > (leader.is_goal, leader.score) {
            leader = made;
        }
        // Each state gives its offers as soon as it is made, while it is still in the cache.
        let ends_here = is_last || leader.is_goal;
        if !ends_here {
            offers.parent = slot;
            (rules.moves)(state, offers);
        }
        pace.count_state::<S>();
        if pace.is_cut() {
            if ends_here || !offers.is_empty() {
                layer.cut_short(unmade.map(|offer| offer.parent));
                break;
            }
            // No state of this layer has offered a move yet, so a cut would end the search. It goes
            // on, and only gives up this dead end's slot.
            if slot != leader.slot {
                layer.forget_last();
            }
        }
    }
    leader
}
