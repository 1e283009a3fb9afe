//! The tables in which a search keeps its states, and `Search`, the result of such a search.
//!
//! Pick `flat` for states that are numbers, `flat_tuples` for a few small numbers, and the snippet
//! `hashed` for the rest. `flat_by` takes any other state that has an index. Only where memory is
//! short and no path is asked for, pick `distances_by`, or `numbered` for a `Frontier`.
//!
//! Needs an index below the table's size, different for each state. Give each search a new table.
//!
//! O(1) a state. A table takes 4 bytes for each index while its distances stay below 65,535 and
//! each step changes the index by less than 32,768, and 12 bytes after that. `flat_by` also holds a
//! state for each index.
//!
//! ```
//! use shared::{bfs::bfs, table::flat_tuples};
//!
//! let steps = |&(row, column): &(u8, u8)| [((row + 1) % 3, column), (row, (column + 1) % 3)];
//! let search = bfs(flat_tuples([3, 3]), [(0, 0)], steps, |_| false);
//! assert_eq!(search.distance_to(&(2, 1)), Some(3));
//! assert_eq!(search.path_to(&(0, 2)), Some(vec![(0, 0), (0, 1), (0, 2)]));
//! assert_eq!(search.reached().filter(|&(_, steps)| steps == 2).count(), 3);
//! ```

use super::flat_table::Flat;
pub use super::outcome::Search;

/// The distance of a state not reached. Sums of costs stop here: such a path counts as none.
pub const INFINITE: u64 = u64::MAX;

/// A table as BFS needs it: which states were seen, and from where.
pub trait Visited<S> {
    /// Whether a way to `state` is recorded.
    fn contains(&self, state: &S) -> bool;
    /// Notes a way to `state` from a recorded `parent`, in place of any other way. A source is
    /// given as its own parent.
    fn record(&mut self, state: &S, distance: u64, parent: &S);
    /// The state before a recorded `state`, or `None` for a source.
    fn parent(&self, state: &S) -> Option<S>;

    /// Whether `parent` may be called. A search that needs it refuses any other table on entry.
    fn keeps_parents(&self) -> bool {
        true
    }

    /// Records `state` if it is new, and says whether it was.
    #[inline(always)]
    fn visit(&mut self, state: &S, distance: u64, parent: &S) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            self.record(state, distance, parent);
        }
        is_new
    }
}

/// A table that also holds distances, as the searches with costs need it.
pub trait Table<S>: Visited<S> {
    /// The distance last recorded, or `INFINITE`.
    fn distance(&self, state: &S) -> u64;

    /// The states recorded, in no set order. It panics for a table that can't name them.
    fn states(&self) -> Vec<S> {
        panic!("{}", NO_STATES)
    }
}

const NO_STATES: &str = "this table keeps no states, so it can't list them: pick flat or hashed";
pub(super) const NO_PARENTS: &str = "this table keeps no parents, and so no paths: pick flat";

#[track_caller]
pub(super) fn require_parents<S>(table: &impl Visited<S>) {
    assert!(table.keeps_parents(), "{}", NO_PARENTS);
}

/// A table for the states `0..size`. It panics at a size of 2^32 or more.
pub fn flat(size: usize) -> impl Table<usize> {
    Flat::<_, _, 16>::new(size, |&state: &usize| state, |index| index)
}

/// A table for tuples or arrays of small numbers and `bool`s, each below its entry of `sizes`.
/// So `flat_tuples([grid.size(), 4])` holds a cell and a direction. It panics at a state with a
/// part out of range.
#[inline(always)]
pub fn flat_tuples<S: super::digits::Digits<N>, const N: usize>(
    sizes: [usize; N],
) -> impl Table<S> {
    let size = sizes.iter().fold(1, |size: usize, &part| size.saturating_mul(part));
    let index = move |state: &S| {
        let digits = state.digits();
        let index = (0..N)
            .fold(0_usize, |index, at| index.wrapping_mul(sizes[at]).wrapping_add(digits[at]));
        // A digit out of range would share its index with another state.
        if (0..N).all(|at| digits[at] < sizes[at]) {
            index
        } else {
            usize::MAX
        }
    };
    let state_at = move |mut index: usize| {
        let mut digits = sizes;
        for digit in digits.iter_mut().rev() {
            (index, *digit) = (index / *digit, index % *digit);
        }
        S::from_digits(digits)
    };
    Flat::<_, _, 16>::new(size, index, state_at)
}

/// A table for states that `index` maps into `0..size`.
pub fn flat_by<S: Clone + Default>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    Flat::<_, _, 16>::new(size, index, vec![S::default(); size])
}

/// As `flat_by`, with no parents and so no paths. It takes 4 bytes for each index until a distance
/// reaches 2^32 - 1, and 8 after that. `bidirectional_bfs`, `weighted_astar` and `greedy` refuse
/// it, as they follow their path.
pub fn distances_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    let state_at = |_| panic!("{}", NO_STATES);
    Flat::<_, _, 0>::new(size, index, state_at)
}

/// A table for a `Frontier` on the states `0..size` that is asked for no path.
pub fn numbered(size: usize) -> impl Table<usize> {
    numbered_by(size, |&state: &usize| state)
}

/// As `numbered`, for states that `index` maps into `0..size`.
pub fn numbered_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    distances_by(size, index)
}
