//! Part of `beam`: the states of one layer, and the tree of the moves that lead to them.
//!
//! A state's last child takes over its slot, and the others are clones in the slots of states that
//! have no child. Dead branches leave the tree whenever it has grown fourfold.

const ROOT: usize = usize::MAX;

/// States in numbered slots, which each layer passes on to the next.
pub(super) struct Layer<S, M> {
    // A vacant slot keeps its state, whose buffers a clone can use, unless a layer is cut short.
    states: Vec<Option<S>>,
    // For each slot, its last move in the tree, and the children that it has yet to get.
    tips: Vec<usize>,
    children: Vec<usize>,
    // The slots of this layer, and those that are vacant.
    taken: Vec<usize>,
    vacant: Vec<usize>,
    // Each move with the place of the move before it, which comes earlier in the list.
    tree: Vec<(usize, M)>,
    prune_at: usize,
}

impl<S: Clone, M: Clone> Layer<S, M> {
    /// `start` alone, in slot 0.
    pub(super) fn new(start: S) -> Self {
        let (states, tips, children, taken) = (vec![Some(start)], vec![ROOT], vec![0], vec![0]);
        Self { states, tips, children, taken, vacant: Vec::new(), tree: Vec::new(), prune_at: 0 }
    }

    /// Starts on the next layer, whose states come from the slots `parents`.
    pub(super) fn plan(&mut self, parents: impl Iterator<Item = usize>) {
        let children = &mut self.children;
        parents.for_each(|parent| children[parent] += 1);
        if self.tree.len() >= self.prune_at {
            self.prune();
        }
        let children = &self.children;
        self.vacant.extend(self.taken.drain(..).filter(|&slot| children[slot] == 0));
    }

    /// The slot for a planned child, with its parent's state in it, to which `step` is still to do.
    pub(super) fn child(&mut self, parent: usize, step: M) -> (usize, &mut S) {
        self.children[parent] -= 1;
        let slot = if self.children[parent] == 0 { parent } else { self.clone_of(parent) };
        self.tree.push((self.tips[parent], step));
        self.tips[slot] = self.tree.len() - 1;
        self.taken.push(slot);
        (slot, self.states[slot].as_mut().expect("a parent has a state"))
    }

    /// Takes the child that was made last out of the layer.
    pub(super) fn forget_last(&mut self) {
        self.vacant.extend(self.taken.pop());
    }

    /// Gives up the planned children of `parents`, and frees each state that is not in the layer.
    pub(super) fn cut_short(&mut self, parents: impl Iterator<Item = usize>) {
        let Self { states, children, vacant, .. } = self;
        vacant.extend(parents.filter(|&parent| std::mem::take(&mut children[parent]) > 0));
        vacant.iter().for_each(|&slot| states[slot] = None);
    }

    /// The state in a slot of this layer, and its moves from the start.
    pub(super) fn finish(mut self, slot: usize) -> (S, Vec<M>) {
        let tree = &self.tree;
        let back = std::iter::successors(tree.get(self.tips[slot]), |link| tree.get(link.0));
        let mut moves: Vec<M> = back.map(|link| link.1.clone()).collect();
        moves.reverse();
        (self.states.swap_remove(slot).expect("the slot is in the layer"), moves)
    }

    fn clone_of(&mut self, parent: usize) -> usize {
        if let Some(slot) = self.vacant.pop() {
            let (low, high) = self.states.split_at_mut(slot.max(parent));
            match slot < parent {
                true => low[slot].clone_from(&high[0]),
                false => high[0].clone_from(&low[parent]),
            }
            return slot;
        }
        self.states.push(self.states[parent].clone());
        self.tips.push(ROOT);
        self.children.push(0);
        self.states.len() - 1
    }

    fn prune(&mut self) {
        // Each move that a state still needs is marked, and then given its new place.
        let mut places = vec![ROOT; self.tree.len()];
        for &slot in &self.taken {
            let mut at = self.tips[slot];
            while places.get(at) == Some(&ROOT) {
                (places[at], at) = (0, self.tree[at].0);
            }
        }
        let (mut at, mut count) = (0, 0);
        self.tree.retain_mut(|link| {
            at += 1;
            let is_alive = places[at - 1] != ROOT;
            if is_alive {
                link.0 = *places.get(link.0).unwrap_or(&ROOT);
                (places[at - 1], count) = (count, count + 1);
            }
            is_alive
        });
        for &slot in &self.taken {
            self.tips[slot] = *places.get(self.tips[slot]).unwrap_or(&ROOT);
        }
        self.prune_at = 4 * self.tree.len();
    }
}
