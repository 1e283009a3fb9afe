//! Beam search: a good list of moves, by keeping only the best states after each move.
//!
//! Pick it for a scored problem whose answer is built a move at a time, where the states are too
//! many for an exact search. It finds the best answer only if its width holds every state.
//!
//! Needs a score that compares states after the same number of moves. The highest score wins, so
//! wrap a cost in `Reverse`. Needs a hash that is equal for states with the same future: of those,
//! only the best is kept. It forgets earlier layers, so don't offer a move that undoes the last.
//!
//! O(1) expected time an offer. Only the moves that survive are made, and a state is cloned only
//! where several of its moves survive. Memory holds one layer of states and the paths to them.
//! Cloning a state of up to about 4 kB is as fast as changing one state and undoing each move.
//!
//! ```
//! use shared::beam::{beam, Budget};
//! use std::cmp::Reverse;
//!
//! // From 1 to 50, by adding 3 or doubling.
//! let after = |n: u64, sign: char| if sign == '+' { n + 3 } else { 2 * n };
//! let (end, signs) = beam(
//!     Budget::Width(20), // or Budget::Seconds(1.8)
//!     1,
//!     |&n, offers| {
//!         for sign in ['+', '*'] {
//!             let next = after(n, sign);
//!             offers.push(sign, Reverse(next.abs_diff(50)), next); // move, score, hash
//!         }
//!     },
//!     |n, sign| *n = after(*n, sign),
//!     |&n| n == 50,
//!     100,
//! );
//! assert_eq!((end, String::from_iter(signs)), (50, "+*+*+*".into()));
//! ```

use super::beam_layer::Layer;
pub use super::beam_offers::Offers;
use super::beam_pace::Pace;
use std::time::Instant;

/// How much work a beam may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// Keeps this many states a layer. The answer is then the same on every run and machine.
    Width(usize),
    /// Fits the width so as to end this long after the call. A run at width 1 comes first and is
    /// never cut short, so a budget that is already spent gives that greedy answer. A layer holds
    /// at most 100,000 states and 256 MB of them, not counting what they own on the heap.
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
    let (width, seconds) = match budget {
        Budget::Width(width) => (width, 0.0),
        Budget::Seconds(seconds) => {
            assert!(layers <= 10_000_000, "a beam shares its time among its layers: set a limit");
            (1, seconds)
        }
    };
    assert!(width > 0, "a beam needs a width of at least 1");
    let began = Instant::now();
    let left = || seconds - began.elapsed().as_secs_f64();
    let mut run = |layers, pace| search(&start, &mut moves, &mut apply, &mut is_goal, layers, pace);
    let mut best = run(layers, Pace::Fixed(width));
    // The greedy run shows how deep a goal lies, and how long it takes to finish in a hurry.
    let greedy = began.elapsed().as_secs_f64();
    let seconds_a_state = greedy / (best.moves.len() + 1) as f64;
    let mut expected = layers;
    while left() > 2.0 * greedy {
        layers = if best.is_goal { best.moves.len() } else { layers };
        expected = expected.min(layers);
        let allowed = left() - greedy;
        let next = run(layers, Pace::timed::<S>(allowed, seconds_a_state, expected, layers));
        if next.rank() > best.rank() {
            best = next;
        }
        // An end far sooner than planned has left time for a wider run. That one may well get
        // further, so the plan shrinks by steps.
        let shorter = best.moves.len().max(expected / 8);
        if shorter >= expected || left() < allowed / 2.0 {
            break;
        }
        expected = shorter;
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
    layers: usize,
    mut pace: Pace,
) -> Answer<S, M, P> {
    let (mut layer, mut survivors) = (Layer::new(start.clone()), Vec::new());
    let mut offers = Offers::new(pace.width(1, layers));
    // Whether the best state of the layer is a goal, its score, and its slot.
    let (mut best, mut best_slot) = ((is_goal(start), None), 0);
    if !best.0 && layers > 0 {
        moves(start, &mut offers);
    }
    for layers_left in (0..layers).rev() {
        offers.take_best(&mut survivors);
        if best.0 || survivors.is_empty() {
            break;
        }
        // The best goes first, as a layer is cut short when the time is up.
        let better =
            |a: usize, b: usize| if survivors[b].score > survivors[a].score { b } else { a };
        let first = (0..survivors.len()).fold(0, better);
        survivors.swap(0, first);
        offers.width = pace.width(survivors.len(), layers_left);
        layer.plan(survivors.iter().map(|offer| offer.parent));
        best = (false, None);
        // Each state gives its offers as soon as it is made, while it is still in the cache.
        for (made, offer) in survivors.drain(..).enumerate() {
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
            let can_go_on = best.0 || layers_left == 0 || !offers.is_empty();
            if made % 8 == 7 && can_go_on && pace.is_late() {
                break;
            }
        }
    }
    let (state, moves) = layer.finish(best_slot);
    Answer { state, moves, score: best.1, is_goal: best.0 }
}
