//! The tables in which a search keeps its states, and `Search`, the result of such a search.
//!
//! Pick `flat` for states that are numbers, `flat_tuples` for a few small numbers, and the snippet
//! `hashed` for the rest. `flat_by` takes any other state that has an index. Only where memory is
//! short and no path is asked for, pick `distances_by`, or `numbered` for a `Frontier`.
//!
//! Needs an index below the table's size, different for each state. Give each search a new table.
//!
//! O(1) a state. A table takes 4 bytes for each index while its distances stay below 65,535 and
//! each step changes the index by less than 32,768. After that it takes up to 12, also at its peak.
//! `flat_by` also holds a state for each index.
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

use super::digits::{digits_of_index, index_of_digits, Digits};
use super::flat_table::Flat;
pub use super::outcome::Search;
use super::table_traits::NO_STATES;
pub use super::table_traits::{Table, Visited, INFINITE};

/// A table for the states `0..size`. It panics at a size of 2^32 or more.
pub fn flat(size: usize) -> impl Table<usize> {
    Flat::<_, _, true>::new(size, |&state: &usize| state, |index| index)
}

/// A table for tuples or arrays of small numbers and `bool`s, each below its entry of `sizes`.
/// So `flat_tuples([grid.size(), 4])` holds a cell and a direction. It panics at a state with a
/// part out of range.
#[inline(always)]
pub fn flat_tuples<S: Digits<N>, const N: usize>(sizes: [usize; N]) -> impl Table<S> {
    let size = sizes.iter().fold(1, |size: usize, &part| size.saturating_mul(part));
    let index_of = move |state: &S| index_of_digits(state.digits(), sizes);
    let state_at = move |index| S::from_digits(digits_of_index(index, sizes));
    Flat::<_, _, true>::new(size, index_of, state_at)
}

/// A table for states that `index` maps into `0..size`.
pub fn flat_by<S: Clone + Default>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    Flat::<_, _, true>::new(size, index, vec![S::default(); size])
}

/// As `flat_by`, with no parents and so no paths. It takes 4 bytes for each index until a distance
/// reaches 2^32 - 1, and 8 more for the states that it records after that. `bidirectional_bfs`,
/// `weighted_astar` and `greedy` refuse it, as they follow their path.
pub fn distances_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    let state_at = |_| panic!("{}", NO_STATES);
    Flat::<_, _, false>::new(size, index, state_at)
}

/// A table for a `Frontier` on the states `0..size` that is asked for no path.
pub fn numbered(size: usize) -> impl Table<usize> {
    numbered_by(size, |&state: &usize| state)
}

/// As `numbered`, for states that `index` maps into `0..size`.
pub fn numbered_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    distances_by(size, index)
}
