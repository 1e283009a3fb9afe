//! Breadth-first search with the loop in your hands, a layer at a time.
//!
//! Pick it over `bfs` for moves that depend on the time, for searches that take turns, and for
//! floods that share their marks. To share a table, give each search a `&RefCell` of it.
//!
//! Needs an earlier arrival at a state to be as good as a later one, since each state is entered
//! once. Where that fails, as with doors that open in a cycle, put the time in the cycle into the
//! state. Of equal paths it keeps the one that arrived first.
//!
//! O(1) for each call of `pop` and of `reach`.
//!
//! ```
//! use shared::{grid::Grid, layers::Layers};
//!
//! // A digit is a door, which opens for good at that time.
//! let grid = Grid::new(["A4.", ".#B"]);
//! let opens = |cell: usize| char::from(grid[cell]).to_digit(10).map_or(0, u64::from);
//! let mut layers = Layers::new(shared::table::flat(grid.size()), grid.find(b'A'));
//! while let Some(time) = layers.next_layer() {
//!     while let Some(cell) = layers.pop() {
//!         for to in grid.neighbours4(cell).filter(|&to| opens(to) <= time + 1) {
//!             layers.reach(to);
//!         }
//!         if grid.neighbours4(cell).any(|to| opens(to) > time + 1) {
//!             layers.wait();
//!         }
//!     }
//! }
//! assert_eq!(layers.distance_to(&grid.cell(1, 2)), Some(6));
//! ```

use super::table::{Search, Table, Visited};
use std::cell::RefCell;

/// A BFS in progress, over states `S` in a table `T`. Its answers are about the states reached so
/// far, and a distance is the number of the layer that a state was first put into.
pub struct Layers<S, T> {
    search: Search<S, T>,
    layer: Vec<S>,
    /// How often `pop` was called in this layer, with the call that found it empty.
    pops: usize,
    next: Vec<S>,
    next_distance: u64,
}

impl<S: Clone, T: Visited<S>> Layers<S, T> {
    /// Starts from `sources`, which are layer 0. Call `next_layer` to enter it.
    #[inline(always)]
    pub fn new(table: T, sources: impl IntoIterator<Item = S>) -> Self {
        let mut layers = Self {
            search: Search::new(table, None),
            layer: Vec::with_capacity(16),
            pops: 0,
            next: Vec::with_capacity(16),
            next_distance: 0,
        };
        for source in sources {
            layers.reach(source);
        }
        layers
    }

    /// Enters the next layer and returns its number, from 0, or `None` if it is empty. An empty
    /// layer uses up a number too. States of the last layer that were not popped are left behind.
    pub fn next_layer(&mut self) -> Option<u64> {
        std::mem::swap(&mut self.layer, &mut self.next);
        self.next.clear();
        self.pops = 0;
        let distance = self.next_distance;
        self.next_distance += 1;
        if self.layer.is_empty() {
            return None;
        }
        Some(distance)
    }

    /// Takes out the next state of this layer, in the order in which they were reached. It panics
    /// before the first `next_layer`.
    #[track_caller]
    pub fn pop(&mut self) -> Option<S> {
        let state = self.layer.get(self.pops).cloned();
        self.pops += 1;
        assert!(state.is_some() || self.next_distance > 0, "call next_layer before pop");
        state
    }

    /// Steps to `state` from the state popped last. If `state` is new, it joins the next layer and
    /// this returns `true`. Before or after the pops of a layer, it joins as one more source.
    #[inline(always)]
    pub fn reach(&mut self, state: S) -> bool {
        let parent = last_popped(&self.layer, self.pops).unwrap_or(&state);
        let is_new = self.search.table.visit(&state, self.next_distance, parent);
        if is_new {
            self.next.push(state);
        }
        is_new
    }

    /// Puts the state popped last into the next layer too, to try its moves again. It keeps its
    /// distance. This panics before or after the pops of a layer.
    #[track_caller]
    pub fn wait(&mut self) {
        let state = last_popped(&self.layer, self.pops).expect("no state was just popped");
        self.next.push(state.clone());
    }

    /// Whether `state` has been reached.
    pub fn has_reached(&self, state: &S) -> bool {
        self.search.table.contains(state)
    }

    /// The state before `state` on its path. `None` for a source, and if it was not reached.
    pub fn parent(&self, state: &S) -> Option<S> {
        self.search.parent(state)
    }

    /// The states from a source to `state`, both included, or `None` if it was not reached.
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        self.search.path_to(state)
    }

    /// The path to `state` backwards, without allocating. Empty if `state` was not reached.
    pub fn back_from<'a>(&'a self, state: &S) -> impl Iterator<Item = S> + 'a {
        self.search.back_from(state)
    }
}

impl<S, T: Table<S>> Layers<S, T> {
    /// The distance to `state`, or `None` if it was not reached.
    pub fn distance_to(&self, state: &S) -> Option<u64> {
        self.search.distance_to(state)
    }

    /// Each state reached, with its distance, in no set order. It panics on `distances_by`.
    pub fn reached(&self) -> impl Iterator<Item = (S, u64)> + '_ {
        self.search.reached()
    }
}

/// `None` before the first pop of a layer, and after the pop that found it empty.
fn last_popped<S>(layer: &[S], pops: usize) -> Option<&S> {
    layer.get(pops.wrapping_sub(1))
}

/// A table that several searches share: a state that one has entered is closed to the others.
impl<S, T: Visited<S>> Visited<S> for &RefCell<T> {
    fn contains(&self, state: &S) -> bool {
        self.borrow().contains(state)
    }

    fn record(&mut self, state: &S, distance: u64, parent: &S) {
        self.borrow_mut().record(state, distance, parent);
    }

    fn parent(&self, state: &S) -> Option<S> {
        self.borrow().parent(state)
    }

    fn keeps_parents(&self) -> bool {
        self.borrow().keeps_parents()
    }

    fn visit(&mut self, state: &S, distance: u64, parent: &S) -> bool {
        self.borrow_mut().visit(state, distance, parent)
    }
}

impl<S, T: Table<S>> Table<S> for &RefCell<T> {
    fn distance(&self, state: &S) -> u64 {
        self.borrow().distance(state)
    }

    fn states(&self) -> Vec<S> {
        self.borrow().states()
    }

    fn fingerprint(&self, state: &S) -> u64 {
        self.borrow().fingerprint(state)
    }
}
