//! Part of `tour`: the cheapest order of the keys, from a matrix of the legs between them.

use super::bit_members::members;
use super::cost::{lower_to, Sum};
use super::vectors::with_vectors;

/// The most keys and the start, rounded up to whole vectors.
pub(super) const LANES: usize = 24;

/// A missing leg as a `u32`. Two of them add up within that type, and no real tour reaches it.
const FAR: u32 = u32::MAX / 2;

/// The legs into one place, by the place that they come from. A matrix has such a row for each key,
/// and one more. That last place stands for the start and for the end.
pub(super) type LegsInto<T> = [T; LANES];

/// The places of the keys in a cheapest order. It takes a missing leg only if every order does.
#[track_caller]
pub(super) fn cheapest_order<D: Sum>(into: &[LegsInto<D>]) -> Vec<usize> {
    let mut least = D::ZERO;
    for leg in present_legs(into) {
        lower_to(&mut least, leg);
    }
    assert!(present_legs(into).all(|leg| can_add_up(leg, least)), "a leg is NaN, or too large");

    if let Some(narrow) = narrowed(into, least) {
        return held_karp(&narrow, FAR, |a, b| a + b);
    }
    if D::IS_WHOLE && least < D::ZERO {
        // Only here could a negative leg bring the sum with a missing one back into range.
        let plus = |a: D, b: D| if a == D::NONE || b == D::NONE { D::NONE } else { a.plus(b) };
        return held_karp(into, D::NONE, plus);
    }
    held_karp(into, D::NONE, D::plus)
}

fn present_legs<D: Sum>(into: &[LegsInto<D>]) -> impl Iterator<Item = D> + '_ {
    into.iter().flatten().copied().filter(|&leg| leg != D::NONE)
}

/// The legs as `u32`, if they are whole and small. A vector holds twice as many of those, and their
/// sums need no check. Every order has as many legs, so taking `least` off each keeps the best one.
fn narrowed<D: Sum>(into: &[LegsInto<D>], least: D) -> Option<Vec<LegsInto<u32>>> {
    let above_least = |leg: D| leg.key().wrapping_sub(least.key());
    let is_small = |leg: D| above_least(leg) < u64::from(FAR) / LANES as u64;
    if !D::IS_WHOLE || !present_legs(into).all(is_small) {
        return None;
    }
    let narrow = |leg: D| if leg == D::NONE { FAR } else { above_least(leg) as u32 };
    Some(into.iter().map(|legs| legs.map(narrow)).collect())
}

/// Whether a tour's sums with `leg` are right. A sum may saturate only if no leg is negative, as a
/// negative leg would pull a saturated sum back into range.
fn can_add_up<D: Sum>(leg: D, least: D) -> bool {
    if least == D::ZERO && leg >= D::ZERO {
        return true;
    }
    (0..LANES).fold(D::ZERO, |sum, _| sum.plus(leg)).fits()
}

/// Held and Karp's method, on sums that `plus` adds up. `none` is a missing leg.
fn held_karp<T: Copy + PartialOrd>(
    into: &[LegsInto<T>],
    none: T,
    plus: impl Fn(T, T) -> T,
) -> Vec<usize> {
    let to_finish = costs_to_finish(into, none, &plus);
    let count = into.len() - 1;
    let mut order = Vec::new();
    let mut from = count;
    let mut unvisited: usize = (1 << count) - 1;
    while unvisited != 0 {
        let by_way_of =
            |next: usize| plus(into[next][from], to_finish[entry(count, next, unvisited)]);
        let mut best = unvisited.trailing_zeros() as usize;
        for next in members(unvisited) {
            if by_way_of(next) < by_way_of(best) {
                best = next;
            }
        }
        order.push(best);
        unvisited ^= 1 << best;
        from = best;
    }
    order
}

/// For each `entry` of a key and a set, the cheapest way from the key through the set to the end.
fn costs_to_finish<T: Copy + PartialOrd>(
    into: &[LegsInto<T>],
    none: T,
    plus: impl Fn(T, T) -> T,
) -> Vec<T> {
    let count = into.len() - 1;
    let all = (1 << count) - 1;
    let mut to_finish = vec![none; (count << count) / 2];
    with_vectors(
        #[inline(always)]
        || {
            for set in 0..all {
                let mut from_each = if set == 0 { into[count] } else { [none; LANES] };
                for next in members(set) {
                    let after = to_finish[entry(count, next, set)];
                    for (best, &leg) in from_each.iter_mut().zip(&into[next]) {
                        lower_to(best, plus(leg, after));
                    }
                }
                for key in members(all ^ set) {
                    to_finish[entry(count, key, set)] = from_each[key];
                }
            }
        },
    );
    to_finish
}

/// The place in the table for one of `count` keys and a set. The key's own bit is cut out of the
/// set, which halves the table.
#[inline(always)]
fn entry(count: usize, key: usize, set: usize) -> usize {
    let below = set & ((1 << key) - 1);
    let above = set >> (key + 1);
    key << (count - 1) | above << key | below
}
