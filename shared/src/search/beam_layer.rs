//! Part of `beam`: the states of one layer, and the tree of the moves that lead to them.
//!
//! A state's last child takes over its slot, and the others are clones in the slots of states that
//! have no child. Dead branches leave the tree whenever it has grown fourfold.

/// The place in the tree of the start, to which no move leads.
const ROOT: usize = usize::MAX;

/// States in numbered slots, which each layer passes on to the next.
pub(super) struct Layer<S, M> {
    /// A vacant slot keeps its state, whose buffers a clone can use, unless a layer is cut short.
    states: Vec<Option<S>>,
    /// For each slot, the place of its last move in the tree.
    tips: Vec<usize>,
    /// For each slot, how many children it has yet to get.
    children: Vec<usize>,
    /// The slots of this layer.
    taken: Vec<usize>,
    vacant: Vec<usize>,
    tree: Vec<Link<M>>,
    prune_at: usize,
}

/// A move, with the place of the move before it, which comes earlier in the tree.
struct Link<M> {
    before: usize,
    step: M,
}

impl<S: Clone, M: Clone> Layer<S, M> {
    /// `start` alone, in slot 0.
    pub(super) fn new(start: S) -> Self {
        Self {
            states: vec![Some(start)],
            tips: vec![ROOT],
            children: vec![0],
            taken: vec![0],
            vacant: Vec::new(),
            tree: Vec::new(),
            prune_at: 0,
        }
    }

    /// Starts on the next layer, whose states come from the slots `parents`.
    pub(super) fn plan(&mut self, parents: impl Iterator<Item = usize>) {
        for parent in parents {
            self.children[parent] += 1;
        }
        if self.tree.len() >= self.prune_at {
            self.prune();
        }
        for slot in self.taken.drain(..) {
            if self.children[slot] == 0 {
                self.vacant.push(slot);
            }
        }
    }

    /// Adds a planned child, and returns its slot and its state. The state is still the parent's,
    /// so the caller must apply `step` to it.
    pub(super) fn add_child(&mut self, parent: usize, step: M) -> (usize, &mut S) {
        self.children[parent] -= 1;
        let slot = if self.children[parent] == 0 { parent } else { self.clone_of(parent) };
        self.tree.push(Link { before: self.tips[parent], step });
        self.tips[slot] = self.tree.len() - 1;
        self.taken.push(slot);
        (slot, self.states[slot].as_mut().expect("a parent has a state"))
    }

    /// Takes the child that was made last out of the layer.
    pub(super) fn forget_last(&mut self) {
        if let Some(slot) = self.taken.pop() {
            self.vacant.push(slot);
        }
    }

    /// Gives up the planned children of `parents`, and frees each state that is not in the layer.
    pub(super) fn cut_short(&mut self, parents: impl Iterator<Item = usize>) {
        for parent in parents {
            if self.children[parent] > 0 {
                self.children[parent] = 0;
                self.vacant.push(parent);
            }
        }
        for &slot in &self.vacant {
            self.states[slot] = None;
        }
    }

    /// The state in a slot of this layer, and its moves from the start.
    pub(super) fn finish(mut self, slot: usize) -> (S, Vec<M>) {
        let mut moves = Vec::new();
        let mut place = self.tips[slot];
        while place != ROOT {
            moves.push(self.tree[place].step.clone());
            place = self.tree[place].before;
        }
        moves.reverse();
        (self.states.swap_remove(slot).expect("the slot is in the layer"), moves)
    }

    /// Clones the state of `parent` into a vacant slot or a new one, and returns that slot.
    fn clone_of(&mut self, parent: usize) -> usize {
        if let Some(slot) = self.vacant.pop() {
            // Two places of one list can be borrowed only from its two halves.
            let (low, high) = self.states.split_at_mut(slot.max(parent));
            if slot < parent {
                low[slot].clone_from(&high[0]);
            } else {
                high[0].clone_from(&low[parent]);
            }
            return slot;
        }
        self.states.push(self.states[parent].clone());
        self.tips.push(ROOT);
        self.children.push(0);
        self.states.len() - 1
    }

    /// Drops the moves that lead to no state of this layer.
    fn prune(&mut self) {
        let mut is_needed = vec![false; self.tree.len()];
        for &slot in &self.taken {
            let mut place = self.tips[slot];
            while place != ROOT && !is_needed[place] {
                is_needed[place] = true;
                place = self.tree[place].before;
            }
        }

        let mut new_places = vec![ROOT; self.tree.len()];
        let mut kept = 0;
        for place in 0..self.tree.len() {
            if is_needed[place] {
                self.tree.swap(kept, place);
                new_places[place] = kept;
                kept += 1;
            }
        }
        self.tree.truncate(kept);

        let renumbered = |place: usize| if place == ROOT { ROOT } else { new_places[place] };
        for link in &mut self.tree {
            link.before = renumbered(link.before);
        }
        for &slot in &self.taken {
            self.tips[slot] = renumbered(self.tips[slot]);
        }
        self.prune_at = 4 * self.tree.len();
    }
}
