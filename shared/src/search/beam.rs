//! Beam search: a good list of moves, by keeping only the best states after each move.
//!
//! Pick it for a scored problem whose answer is built a move at a time, where the states are too
//! many for an exact search. It finds the best answer only if its width holds every state. Where a
//! finished answer can be changed a little at a time, simulated annealing often scores better.
//!
//! Needs a score that compares states after the same number of moves, and a hash: of the offers
//! with one hash, only the best stays. It forgets earlier layers, so don't offer a move that undoes
//! the last.
//!
//! O(1) expected time an offer. Only the moves that survive are made, and a state is cloned only
//! where several of its moves survive. Memory holds one layer of states and the paths to them.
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
use super::beam_machine::Instant;
pub use super::beam_offers::Offers;
use super::beam_pace::Pace;
use std::mem::size_of;

// The share of the time for a trial run, which measures the layers. The run at width 1 is too short
// to do that well, and never clones a state.
const TRIAL: f64 = 1.0 / 32.0;
const LAYER_BYTES: usize = 256 << 20;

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
    mut moves: impl FnMut(&S, &mut Offers<M, P>),
    mut apply: impl FnMut(&mut S, M),
    mut is_goal: impl FnMut(&S) -> bool,
    mut layers: usize,
) -> (S, Vec<M>) {
    let (mut pace, seconds) = match budget {
        Budget::Width(0) => panic!("a beam needs a width of at least 1"),
        Budget::Width(width) => (Pace::new(width, width), 0.0),
        Budget::Seconds(seconds) => {
            assert!(layers <= 10_000_000, "a beam shares its time among its layers: set a limit");
            // A state comes with offers that compete for its place, their hashes, and its path.
            let bytes = size_of::<S>() + 6 * size_of::<(M, P)>() + 200;
            (Pace::new(1, 1 + LAYER_BYTES / bytes), seconds.clamp(0.0, 1e9))
        }
    };
    let clock = Instant::now();
    let now = || clock.elapsed().as_secs_f64();
    let mut run = |seconds, expected, layers| {
        pace.start(now(), seconds, expected, layers);
        let found = search(&start, &mut moves, &mut apply, &mut is_goal, layers, &mut pace, &clock);
        (found, pace.lacked_time)
    };
    let (mut best, mut expected) = (run(0.0, layers, layers).0, layers);
    // A late run finishes at width 1, so each keeps back the time that this took.
    let greedy = now();
    let mut is_trial = TRIAL * seconds > 2.0 * greedy;
    while seconds - now() > 2.0 * greedy {
        layers = if best.is_goal { best.moves.len() } else { layers };
        let began = now();
        let allowed = (seconds - began - greedy) * if is_trial { TRIAL } else { 1.0 };
        let (next, lacked_time) = run(allowed, expected.min(layers), layers);
        if next.rank() > best.rank() {
            best = next;
        }
        let ended_early = now() - began < allowed / 2.0;
        if !lacked_time || !is_trial && !ended_early {
            break;
        }
        is_trial &= ended_early && now() < TRIAL * seconds;
        // A wider run may well get further than this one, so the expected depth falls by steps.
        expected = (best.moves.len() * 5 / 4).clamp(expected / 8, expected);
    }
    (best.state, best.moves)
}

struct Answer<S, M, P> {
    state: S,
    moves: Vec<M>,
    score: Option<P>,
    is_goal: bool,
}

impl<S, M, P: Copy> Answer<S, M, P> {
    // The nearest goal wins. With no goal, the run that got furthest does.
    fn rank(&self) -> (bool, usize, Option<P>) {
        let depth = self.moves.len();
        (self.is_goal, if self.is_goal { usize::MAX - depth } else { depth }, self.score)
    }
}

fn search<S: Clone, M: Clone, P: Copy + PartialOrd>(
    start: &S,
    moves: &mut impl FnMut(&S, &mut Offers<M, P>),
    apply: &mut impl FnMut(&mut S, M),
    is_goal: &mut impl FnMut(&S) -> bool,
    mut layers_left: usize,
    pace: &mut Pace,
    clock: &Instant,
) -> Answer<S, M, P> {
    let (mut layer, mut survivors) = (Layer::new(start.clone()), Vec::new());
    let mut offers = Offers::new(pace.width);
    // Whether the best state of the layer is a goal, its score, and its slot.
    let (mut best, mut best_slot) = ((is_goal(start), None), 0);
    if !best.0 && layers_left > 0 {
        moves(start, &mut offers);
    }
    loop {
        offers.width = pace.next_width(clock);
        offers.take_best(&mut survivors);
        if best.0 || survivors.is_empty() {
            break;
        }
        layers_left -= 1;
        layer.plan(survivors.iter().map(|offer| offer.parent));
        best = (false, None);
        // Each state gives its offers as soon as it is made, while it is still in the cache.
        let mut unmade = survivors.drain(..);
        while let Some(offer) = unmade.next() {
            let (slot, state) = layer.child(offer.parent, offer.step.clone());
            apply(state, offer.step);
            let rank = (is_goal(state), Some(offer.score));
            if rank > best {
                (best, best_slot) = (rank, slot);
            }
            if !best.0 && layers_left > 0 {
                offers.parent = slot;
                moves(state, &mut offers);
            }
            if pace.must_cut::<S>(clock) {
                if best.0 || layers_left == 0 || !offers.is_empty() {
                    layer.cut_short(unmade.map(|offer| offer.parent));
                    break;
                } else if slot != best_slot {
                    // All so far are dead ends, so the search needs more states, but not this one.
                    layer.forget_last();
                }
            }
        }
    }
    let (state, moves) = layer.finish(best_slot);
    Answer { state, moves, score: best.1, is_goal: best.0 }
}
