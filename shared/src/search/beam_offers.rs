//! Part of `beam`: the best moves on offer to the next layer, with one for each hash.
//!
//! Whenever twice the width have gathered, the worse half goes, in linear time. The worst score
//! that stays then turns most later offers away with one comparison.

use super::hashed::FastMap;
use std::cmp::Ordering;

/// Takes the moves of type `M` that a state offers, with their scores of type `P`.
pub struct Offers<M, P> {
    pub(super) width: usize,
    /// The slot of the state that is making its offers.
    pub(super) parent: usize,
    kept: Vec<Offer<M, P>>,
    place_of_hash: FastMap<u64, usize>,
    to_beat: Option<P>,
    next_number: usize,
}

pub(super) struct Offer<M, P> {
    pub(super) parent: usize,
    pub(super) step: M,
    pub(super) score: P,
    hash: u64,
    /// Counts up as the offers come, and so breaks ties.
    number: usize,
}

impl<M, P: Copy + PartialOrd> Offers<M, P> {
    /// Offers a move, with the whole score and the hash of the state that it would lead to.
    /// Of equal scores, the earlier offer survives. Panics on a score of NaN.
    pub fn push(&mut self, step: M, score: P, hash: u64) {
        assert!(score.partial_cmp(&score).is_some(), "a beam's score is NaN");
        if Some(score) > self.to_beat {
            self.keep(Offer { parent: self.parent, step, score, hash, number: self.next_number });
            self.next_number += 1;
        }
    }

    /// The score that an offer must be above to survive, or `None` while there is room for any.
    /// It only rises during a layer. Skipping offers that can't beat it changes no answer, so
    /// `if Some(upper_bound) <= offers.to_beat()`, leave out a whole group of moves.
    pub fn to_beat(&self) -> Option<P> {
        self.to_beat
    }

    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            parent: 0,
            kept: Vec::new(),
            place_of_hash: FastMap::default(),
            to_beat: None,
            next_number: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Moves the best offers into the empty `survivors`, and starts on the next layer.
    pub(super) fn take_best(&mut self, survivors: &mut Vec<Offer<M, P>>) {
        self.cut();
        // The best go first, so a layer that is cut short is just narrower, and `to_beat` rises soon.
        self.kept.sort_unstable_by(best_first);
        std::mem::swap(&mut self.kept, survivors);
        self.to_beat = None;
        // Clearing takes time for the whole capacity, also once the beam has narrowed.
        self.place_of_hash.shrink_to(self.width.saturating_mul(4));
    }

    /// Adds an offer, unless one with the same hash is as good.
    fn keep(&mut self, offer: Offer<M, P>) {
        let place = *self.place_of_hash.entry(offer.hash).or_insert(self.kept.len());
        match self.kept.get_mut(place) {
            Some(twin) if offer.score > twin.score => *twin = offer,
            Some(_) => {}
            None => self.kept.push(offer),
        }
        if self.kept.len() / 2 >= self.width {
            self.cut();
            for (place, offer) in self.kept.iter().enumerate() {
                self.place_of_hash.insert(offer.hash, place);
            }
        }
    }

    /// Drops all but the best `width` offers, and forgets the places of all.
    fn cut(&mut self) {
        self.place_of_hash.clear();
        if self.kept.len() <= self.width {
            return;
        }
        let (_, worst, _) = self.kept.select_nth_unstable_by(self.width - 1, best_first);
        self.to_beat = Some(worst.score);
        self.kept.truncate(self.width);
    }
}

/// The higher score first, and of equal scores the earlier offer.
fn best_first<M, P: PartialOrd>(a: &Offer<M, P>, b: &Offer<M, P>) -> Ordering {
    let by_score = b.score.partial_cmp(&a.score).unwrap_or(Ordering::Equal);
    by_score.then(a.number.cmp(&b.number))
}
