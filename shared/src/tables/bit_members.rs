//! Small sets of numbers, each held in the bits of one integer.

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(super) fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
