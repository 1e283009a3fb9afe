//! The tables in which a search keeps its states, and `Search`, the result of such a search.
//!
//! Pick `flat` for states that are numbers, `flat_tuples` for a few small numbers, `flat_by` for
//! other states that have an index, and the snippet `hashed` for the rest. Where memory is short
//! and no path is asked for, pick `distances_by`, or `numbered` for a `Frontier`.
//!
//! Needs an index below the table's size, different for each state. Give each search a new table.
//!
//! O(1) a state. For each index, `flat` takes 12 bytes, `flat_tuples` and `flat_by` take those and
//! a state, and `distances_by` and `numbered` take 4 bytes.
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
    #[inline]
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
        panic!("this table keeps no states, so it can't list them: pick flat, flat_by or hashed")
    }
}

const NO_PARENTS: &str = "this table keeps no parents, so it has no paths: pick flat or flat_by";

#[track_caller]
pub(super) fn require_parents<S>(table: &impl Visited<S>) {
    assert!(table.keeps_parents(), "{}", NO_PARENTS);
}

/// A table for the states `0..size`. It panics at a size of 2^32 or more.
pub fn flat(size: usize) -> impl Table<usize> {
    Flat::new(size, |&state: &usize| state, |_, index| index)
}

/// A table for states that `index` maps into `0..size`.
pub fn flat_by<S: Clone + Default>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    let table = Flat::new(size, index, |states: &[S], index| states[index].clone());
    Flat { states: vec![S::default(); size], ..table }
}

/// A table for tuples or arrays of small numbers and `bool`s, each below its entry of `sizes`.
/// So `flat_tuples([grid.size(), 4])` holds a cell and a direction. It panics at a state with a
/// part out of range.
pub fn flat_tuples<S: Clone + Default + super::digits::Digits<N>, const N: usize>(
    sizes: [usize; N],
) -> impl Table<S> {
    let size = sizes.iter().fold(1, |size: usize, &part| size.saturating_mul(part));
    flat_by(size, move |state: &S| state.index_within(sizes))
}

struct Flat<S, F> {
    // Distances with every bit flipped. `INFINITE` is then 0, and zeroed pages cost nothing
    // until the search touches them.
    inverted: Vec<u64>,
    parents: Vec<u32>,
    index: F,
    // Empty where a state is its own index.
    states: Vec<S>,
    state_at: fn(&[S], usize) -> S,
}

impl<S, F> Flat<S, F> {
    fn new(size: usize, index: F, state_at: fn(&[S], usize) -> S) -> Self {
        assert!(size <= u32::MAX as usize, "a flat table is too large: pick hashed");
        Self { inverted: vec![0; size], parents: vec![0; size], index, states: vec![], state_at }
    }
}

impl<S: Clone, F: Fn(&S) -> usize> Visited<S> for Flat<S, F> {
    fn contains(&self, state: &S) -> bool {
        self.distance(state) != INFINITE
    }

    #[inline]
    fn record(&mut self, state: &S, distance: u64, parent: &S) {
        let index = (self.index)(state);
        self.inverted[index] = !distance;
        self.parents[index] = (self.index)(parent) as u32;
        if let Some(kept) = self.states.get_mut(index) {
            *kept = state.clone();
        }
    }

    fn parent(&self, state: &S) -> Option<S> {
        let index = (self.index)(state);
        let parent = self.parents[index] as usize;
        assert!(
            self.states.is_empty() || self.inverted[parent] != 0,
            "a parent was never recorded"
        );
        (parent != index).then(|| (self.state_at)(&self.states, parent))
    }
}

impl<S: Clone, F: Fn(&S) -> usize> Table<S> for Flat<S, F> {
    fn distance(&self, state: &S) -> u64 {
        !self.inverted[(self.index)(state)]
    }

    fn states(&self) -> Vec<S> {
        let recorded = (0..self.inverted.len()).filter(|&index| self.inverted[index] != 0);
        recorded.map(|index| (self.state_at)(&self.states, index)).collect()
    }
}

/// As `flat_by`, with no parents and so no paths. It takes 4 bytes for each index, and 8 more once
/// a distance has reached 2^32 - 2.
pub fn distances_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    Distances { plus_one: vec![0; size], large: Vec::new(), index }
}

/// A table for a `Frontier` on the states `0..size` that is asked for no path.
pub fn numbered(size: usize) -> impl Table<usize> {
    numbered_by(size, |&state: &usize| state)
}

/// As `numbered`, for states that `index` maps into `0..size`.
pub fn numbered_by<S>(size: usize, index: impl Fn(&S) -> usize) -> impl Table<S> {
    distances_by(size, index)
}

struct Distances<F> {
    // `u32::MAX` stands for an entry of `large`.
    plus_one: Vec<u32>,
    large: Vec<u64>,
    index: F,
}

impl<S, F: Fn(&S) -> usize> Visited<S> for Distances<F> {
    fn contains(&self, state: &S) -> bool {
        self.plus_one[(self.index)(state)] != 0
    }

    #[inline]
    fn record(&mut self, state: &S, distance: u64, _: &S) {
        let (index, small) = ((self.index)(state), distance.min(u64::from(u32::MAX) - 1));
        self.plus_one[index] = small as u32 + 1;
        if small as u32 + 1 == u32::MAX {
            if self.large.is_empty() {
                self.large = vec![0; self.plus_one.len()];
            }
            self.large[index] = distance;
        }
    }

    fn parent(&self, _: &S) -> Option<S> {
        panic!("{}", NO_PARENTS)
    }

    fn keeps_parents(&self) -> bool {
        false
    }
}

impl<S, F: Fn(&S) -> usize> Table<S> for Distances<F> {
    #[inline]
    fn distance(&self, state: &S) -> u64 {
        let index = (self.index)(state);
        match self.plus_one[index] {
            u32::MAX => self.large[index],
            plus_one => u64::from(plus_one).wrapping_sub(1),
        }
    }
}
