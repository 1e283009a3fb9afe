//! The array behind `flat` and the related tables: a distance and a parent for each index.
//!
//! A search mostly waits for this memory, so entries start narrow, and widen once one doesn't fit.

use super::table::{Table, Visited, INFINITE, NO_PARENTS};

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

/// A narrow entry gives `BITS` of its 32 to the parent. With none, the table keeps no parents.
pub(super) struct Flat<F, L, const BITS: u32> {
    // Either the narrow list is empty, or the wide ones are. They hold the distance plus one, so that
    // `INFINITE` is 0, and zeroed pages cost nothing until the search touches them.
    narrow: Vec<u32>,
    // The indices recorded, while they are fewer than the pages. Widening then reads only these.
    few: Vec<usize>,
    wide: Vec<u64>,
    wide_parents: Vec<u32>,
    index: F,
    states: L,
}

impl<F, L, const BITS: u32> Flat<F, L, BITS> {
    // A narrow entry holds the parent's index less its own, plus this.
    const BIAS: usize = (1 << BITS) / 2;

    #[inline(always)]
    pub fn new(size: usize, index: F, states: L) -> Self {
        assert!(size <= u32::MAX as usize, "a flat table is too large: pick hashed");
        let (narrow, few) = (vec![0; size], Vec::with_capacity(size / 1024));
        Self { narrow, few, wide: vec![], wide_parents: vec![], index, states }
    }

    #[inline(always)]
    fn distance_at(&self, index: usize) -> u64 {
        let number = match self.narrow.get(index) {
            Some(entry) => u64::from(entry >> BITS),
            None => *self.wide.get(index).expect(OUTSIDE),
        };
        number.wrapping_sub(1)
    }

    fn parent_at(&self, index: usize) -> usize {
        let narrow = |&entry: &u32| index + entry as usize % (1 << BITS) - Self::BIAS;
        self.narrow.get(index).map_or_else(|| self.wide_parents[index] as usize, narrow)
    }

    fn set_wide(&mut self, index: usize, number: u64, parent: usize) {
        *self.wide.get_mut(index).expect(OUTSIDE) = number;
        if BITS > 0 {
            self.wide_parents[index] = parent as u32;
        }
    }

    #[cold]
    fn widen(&mut self) {
        let size = self.narrow.len();
        (self.wide, self.wide_parents) = (vec![0; size], vec![0; size]);
        let all = 0..if self.few.len() < self.few.capacity() { 0 } else { size };
        for index in std::mem::take(&mut self.few).into_iter().chain(all) {
            if self.narrow[index] != 0 {
                self.set_wide(index, u64::from(self.narrow[index] >> BITS), self.parent_at(index));
            }
        }
        self.narrow = vec![];
    }
}

impl<S, F: Fn(&S) -> usize, L: States<S>, const BITS: u32> Visited<S> for Flat<F, L, BITS> {
    #[inline(always)]
    fn contains(&self, state: &S) -> bool {
        self.distance(state) != INFINITE
    }

    #[inline(always)]
    fn record(&mut self, state: &S, distance: u64, parent: &S) {
        let (index, number) = ((self.index)(state), distance.wrapping_add(1));
        let parent = if BITS > 0 { (self.index)(parent) } else { index };
        self.states.keep(index, state);
        if let Some(entry) = self.narrow.get_mut(index) {
            let offset = (parent + Self::BIAS).wrapping_sub(index) as u64;
            if number >> (32 - BITS) == 0 && offset >> BITS == 0 {
                if self.few.len() < self.few.capacity() {
                    self.few.push(index);
                }
                return *entry = (number << BITS | offset) as u32;
            }
            self.widen();
        }
        self.set_wide(index, number, parent);
    }

    fn parent(&self, state: &S) -> Option<S> {
        assert!(BITS > 0, "{}", NO_PARENTS);
        let index = (self.index)(state);
        Some(self.parent_at(index)).filter(|&parent| parent != index).map(|at| self.states.at(at))
    }

    fn keeps_parents(&self) -> bool {
        BITS > 0
    }
}

impl<S, F: Fn(&S) -> usize, L: States<S>, const BITS: u32> Table<S> for Flat<F, L, BITS> {
    #[inline(always)]
    fn distance(&self, state: &S) -> u64 {
        self.distance_at((self.index)(state))
    }

    fn states(&self) -> Vec<S> {
        let is_recorded = |&index: &usize| self.distance_at(index) != INFINITE;
        let indices = (0..self.narrow.len() + self.wide.len()).filter(is_recorded);
        indices.map(|index| self.states.at(index)).collect()
    }
}
