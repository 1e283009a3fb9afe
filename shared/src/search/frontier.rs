//! Dijkstra's search and A* on any cost, with the loop in your hands.
//!
//! Pick it for a cost that is no sum of `u64`, such as a float, a bottleneck or a time of arrival,
//! and for any twist that wants `if` and `break`. To maximise, wrap the cost in `Reverse`.
//!
//! Needs two things: no step lowers the cost, and of two arrivals at a state, the cheaper is no
//! costlier after any further step. The pair (largest edge, sum) breaks the second rule, and gives
//! wrong answers with no panic. Of equal costs the state reached last pops first, and of equal
//! paths the one that arrived first is kept.
//!
//! O(E log E) time over the states reached.
//!
//! ```
//! use shared::{frontier::Frontier, table::flat};
//!
//! // To where, how long the ride takes, and how often it leaves.
//! let lines = [vec![(1, 2, 3)], vec![(2, 3, 4)], vec![]];
//! let mut frontier = Frontier::new(flat(3), [(0, 0_u64)]);
//! while let Some((city, time)) = frontier.pop() {
//!     for &(to, ride, every) in &lines[city] {
//!         frontier.reach(to, (time + every - 1) / every * every + ride);
//!     }
//! }
//! assert_eq!((frontier.distance_to(&2), frontier.path_to(&2)), (Some(7), Some(vec![0, 1, 2])));
//! ```

use super::outcome::forwards;
use super::quick_heap::QuickHeap;
use super::table::{Table, INFINITE};
use std::cmp::Ordering;

/// The states `S` that wait to be popped, by their costs `C`. The table `T` only numbers them, so
/// any table serves but a trail.
pub struct Frontier<S, C, T> {
    /// A table holds only a `u64`, so in place of a distance it gets the state's number.
    table: T,
    /// By each state's number, its best cost and whether it has been popped at that cost.
    costs: Vec<C>,
    is_popped: Vec<bool>,
    queue: QuickHeap<C, Ticket>,
    /// The states in the queue, each in its ticket's slot, and the slots that are free again.
    slots: Vec<S>,
    free_slots: Vec<u32>,
    last_popped: Option<(S, C)>,
}

/// What stands for a state in the queue, which moves its entries often and so keeps them small.
struct Ticket {
    number: u32,
    slot: u32,
}

impl<S: Clone, C: Copy + PartialOrd, T: Table<S>> Frontier<S, C, T> {
    /// Starts from each `(source, cost)`. It panics at a cost of NaN.
    #[track_caller]
    pub fn new(table: T, sources: impl IntoIterator<Item = (S, C)>) -> Self {
        // Room from the start saves an input of many tiny searches its reallocations.
        const ROOM: usize = 32;
        let mut frontier = Self {
            table,
            costs: Vec::with_capacity(ROOM),
            is_popped: Vec::with_capacity(ROOM),
            queue: QuickHeap::default(),
            slots: Vec::with_capacity(ROOM),
            free_slots: Vec::with_capacity(ROOM),
            last_popped: None,
        };
        for (source, cost) in sources {
            frontier.reach(source, cost);
        }
        frontier
    }

    /// Takes out the cheapest state that waits, with its cost.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(S, C)> {
        while let Some((_, ticket)) = self.queue.pop() {
            self.free_slots.push(ticket.slot);
            let number = ticket.number as usize;
            // A cheaper arrival has overtaken this one.
            if self.is_popped[number] {
                continue;
            }
            self.is_popped[number] = true;
            let state = self.slots[ticket.slot as usize].clone();
            self.last_popped = Some((state, self.costs[number]));
            return self.last_popped.clone();
        }
        None
    }

    /// Arrives at `state` from the state popped last. `cost` is that of the whole path, and the
    /// result is how it compares with the best arrival before. A first arrival is `Less`. After a
    /// step that costs nothing, `Equal` may come for a state that is popped already, and that state has
    /// then passed on too low a count of paths. It panics if `cost` is NaN or below that of the state
    /// popped last.
    #[inline(always)]
    #[track_caller]
    pub fn reach(&mut self, state: S, cost: C) -> Ordering {
        self.arrive(state, cost, cost)
    }

    /// As `reach`, for A* on numbers: `reach_guided(to, cost + length, straight_line(to))`. The
    /// estimate must never be above the cost that remains. Stop at the goal, as other states may
    /// pop again at a lower cost.
    #[inline(always)]
    #[track_caller]
    pub fn reach_guided(&mut self, state: S, cost: C, estimate: C) -> Ordering
    where
        C: Estimated,
    {
        self.arrive(state, cost, cost.plus_estimate(estimate))
    }

    /// The cost of `state`, or `None` until it has been popped.
    pub fn distance_to(&self, state: &S) -> Option<C> {
        let number = self.number(state)?;
        if !self.is_popped[number] {
            return None;
        }
        Some(self.costs[number])
    }

    /// Whether `state` has been popped, so that the questions here have an answer for it.
    pub fn has_reached(&self, state: &S) -> bool {
        self.distance_to(state).is_some()
    }

    /// Each state popped so far, with its cost, in no set order. It panics on `numbered`, which
    /// keeps no states.
    pub fn reached(&self) -> impl Iterator<Item = (S, C)> + '_ {
        let with_cost = move |state| self.distance_to(&state).map(|cost| (state, cost));
        self.table.states().into_iter().filter_map(with_cost)
    }

    /// The state before `state` on its path. `None` for a source, and until it has been popped.
    pub fn parent(&self, state: &S) -> Option<S> {
        self.back_from(state).nth(1)
    }

    /// The states from a source to `state`, both included. `None` until it has been popped.
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        forwards(self.back_from(state))
    }

    /// The path to `state` backwards, without allocating. Empty until it has been popped.
    pub fn back_from<'a>(&'a self, state: &S) -> impl Iterator<Item = S> + 'a {
        let last = if self.has_reached(state) { Some(state.clone()) } else { None };
        std::iter::successors(last, move |state| self.table.parent(state))
    }

    /// The number of `state`, as an index for data of your own. States are numbered from 0 as they
    /// are first reached.
    pub fn number(&self, state: &S) -> Option<usize> {
        match self.table.distance(state) {
            INFINITE => None,
            number => Some(number as usize),
        }
    }

    /// As `reach`, where the queue orders the state by `priority`.
    #[inline(always)]
    #[track_caller]
    fn arrive(&mut self, state: S, cost: C, priority: C) -> Ordering {
        let (parent, parent_cost) = match &self.last_popped {
            Some((parent, parent_cost)) => (parent, *parent_cost),
            None => (&state, cost),
        };
        assert!(cost >= parent_cost, "a cost is NaN, or lies below that of the state just popped");
        let number = self.number(&state).unwrap_or(self.costs.len());
        match self.costs.get_mut(number) {
            None => {
                self.costs.push(cost);
                self.is_popped.push(false);
            }
            Some(best) if cost < *best => {
                *best = cost;
                self.is_popped[number] = false;
            }
            Some(best) => return cost.partial_cmp(best).expect("costs must compare"),
        }
        self.table.record(&state, number as u64, parent);
        let slot = self.store(state);
        self.queue.push(priority, Ticket { number: number as u32, slot });
        Ordering::Less
    }

    /// Puts `state` into a free slot or a new one, and returns that slot.
    #[inline(always)]
    fn store(&mut self, state: S) -> u32 {
        if let Some(slot) = self.free_slots.pop() {
            self.slots[slot as usize] = state;
            return slot;
        }
        self.slots.push(state);
        self.slots.len() as u32 - 1
    }
}

/// The costs that `reach_guided` takes: all integers and floats.
pub trait Estimated {
    /// The priority of a state with this cost so far and `estimate` still to go.
    fn plus_estimate(self, estimate: Self) -> Self;
}

macro_rules! estimated_integers {
    ($($kind:ty),*) => {$(
        impl Estimated for $kind {
            fn plus_estimate(self, estimate: Self) -> Self {
                self.saturating_add(estimate)
            }
        }
    )*};
}
estimated_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

macro_rules! estimated_floats {
    ($($kind:ty),*) => {$(
        impl Estimated for $kind {
            // Along a straight line all sums tie, and each gain by rounding would reopen the
            // states after it. A slightly smaller estimate keeps those states in order.
            fn plus_estimate(self, estimate: Self) -> Self {
                self + estimate * (1.0 - Self::EPSILON.sqrt())
            }
        }
    )*};
}
estimated_floats!(f32, f64);
