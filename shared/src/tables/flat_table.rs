//! The arrays behind `flat` and the related tables: a distance and a parent for each index.
//!
//! A search mostly waits for this memory, so at first a distance and a parent share 32 bits. Once
//! a pair doesn't fit, the table is wide: each later distance goes into a second array, and leaves
//! all 32 bits to its parent. The earlier entries stay as they are, so widening copies nothing.

use super::table_traits::{Table, Visited, INFINITE, NO_PARENTS};

const OUTSIDE: &str = "a state, or a part of it, is negative or too large for its flat table";

/// The way back from an index to its state: a closure that works it out, or a list that keeps it.
pub(super) trait States<S> {
    fn at(&self, index: usize) -> S;
    fn keep(&mut self, _index: usize, _state: &S) {}
}

impl<S, F: Fn(usize) -> S> States<S> for F {
    fn at(&self, index: usize) -> S {
        self(index)
    }
}

impl<S: Clone> States<S> for Vec<S> {
    fn at(&self, index: usize) -> S {
        self[index].clone()
    }

    fn keep(&mut self, index: usize, state: &S) {
        self[index] = state.clone();
    }
}

/// A table whose closure `F` gives a state's index, and whose `L` leads back to the state.
///
/// A distance is stored plus one. So 0 means `INFINITE`, and the arrays start as zeroed pages,
/// which cost nothing until the search touches them.
pub(super) struct Flat<F, L, const KEEPS_PARENTS: bool> {
    /// The distance in the high bits, and the step from the index to its parent in the low bits.
    /// A wide table leaves this empty, so that one bounds check also tells which kind a table is.
    narrow: Vec<u32>,
    /// The distances recorded since the table became wide.
    wide: Vec<u64>,
    /// Used once the table is wide. Where `wide` has a distance, this is the parent's index.
    /// Elsewhere it is the old entry of `narrow`.
    parents_or_narrow: Vec<u32>,
    index_of: F,
    states: L,
}

impl<F, L, const KEEPS_PARENTS: bool> Flat<F, L, KEEPS_PARENTS> {
    const STEP_BITS: u32 = if KEEPS_PARENTS { 16 } else { 0 };
    /// A step may be negative, so it is stored plus this.
    const STEP_BIAS: usize = (1 << Self::STEP_BITS) / 2;

    #[inline(always)]
    pub fn new(size: usize, index_of: F, states: L) -> Self {
        assert!(size <= u32::MAX as usize, "a flat table is too large: pick hashed");
        let narrow = vec![0; size];
        Self { narrow, wide: Vec::new(), parents_or_narrow: Vec::new(), index_of, states }
    }

    fn narrow_distance(entry: u32) -> u64 {
        u64::from(entry >> Self::STEP_BITS).wrapping_sub(1)
    }

    fn narrow_parent(entry: u32, index: usize) -> usize {
        let step = entry as usize % (1 << Self::STEP_BITS);
        index + step - Self::STEP_BIAS
    }

    #[inline(always)]
    fn distance_at(&self, index: usize) -> u64 {
        if let Some(&entry) = self.narrow.get(index) {
            return Self::narrow_distance(entry);
        }
        match self.wide.get(index).expect(OUTSIDE) {
            0 => Self::narrow_distance(self.parents_or_narrow[index]),
            stored => stored - 1,
        }
    }

    fn parent_at(&self, index: usize) -> usize {
        if let Some(&entry) = self.narrow.get(index) {
            return Self::narrow_parent(entry, index);
        }
        match self.wide[index] {
            0 => Self::narrow_parent(self.parents_or_narrow[index], index),
            _ => self.parents_or_narrow[index] as usize,
        }
    }

    #[inline(always)]
    fn record_at(&mut self, index: usize, distance: u64, parent: usize) {
        if let Some(entry) = self.narrow.get_mut(index) {
            let stored = distance.wrapping_add(1);
            let step = (parent + Self::STEP_BIAS).wrapping_sub(index) as u64;
            let fits = stored >> (32 - Self::STEP_BITS) == 0 && step >> Self::STEP_BITS == 0;
            if fits {
                *entry = (stored << Self::STEP_BITS | step) as u32;
                return;
            }
        }
        self.record_wide(index, distance, parent);
    }

    // Inlined, this slowed the searches that never widen by a twentieth.
    #[cold]
    #[inline(never)]
    fn record_wide(&mut self, index: usize, distance: u64, parent: usize) {
        if self.wide.is_empty() {
            self.wide = vec![0; self.narrow.len()];
            self.parents_or_narrow = std::mem::take(&mut self.narrow);
        }
        *self.wide.get_mut(index).expect(OUTSIDE) = distance.wrapping_add(1);
        if distance == INFINITE {
            // What stands here would otherwise be read as a narrow entry.
            self.parents_or_narrow[index] = 0;
        } else if KEEPS_PARENTS {
            self.parents_or_narrow[index] = parent as u32;
        }
    }
}

impl<S, F, L, const KEEPS_PARENTS: bool> Visited<S> for Flat<F, L, KEEPS_PARENTS>
where
    F: Fn(&S) -> usize,
    L: States<S>,
{
    #[inline(always)]
    fn contains(&self, state: &S) -> bool {
        self.distance(state) != INFINITE
    }

    #[inline(always)]
    fn record(&mut self, state: &S, distance: u64, parent: &S) {
        let index = (self.index_of)(state);
        let parent = if KEEPS_PARENTS { (self.index_of)(parent) } else { index };
        self.record_at(index, distance, parent);
        self.states.keep(index, state);
    }

    fn parent(&self, state: &S) -> Option<S> {
        assert!(KEEPS_PARENTS, "{}", NO_PARENTS);
        let index = (self.index_of)(state);
        let parent = self.parent_at(index);
        if parent == index {
            return None;
        }
        Some(self.states.at(parent))
    }

    fn keeps_parents(&self) -> bool {
        KEEPS_PARENTS
    }
}

impl<S, F, L, const KEEPS_PARENTS: bool> Table<S> for Flat<F, L, KEEPS_PARENTS>
where
    F: Fn(&S) -> usize,
    L: States<S>,
{
    #[inline(always)]
    fn distance(&self, state: &S) -> u64 {
        self.distance_at((self.index_of)(state))
    }

    fn states(&self) -> Vec<S> {
        let size = self.narrow.len().max(self.wide.len());
        let recorded = (0..size).filter(|&index| self.distance_at(index) != INFINITE);
        recorded.map(|index| self.states.at(index)).collect()
    }

    fn fingerprint(&self, state: &S) -> u64 {
        (self.index_of)(state) as u64
    }
}
