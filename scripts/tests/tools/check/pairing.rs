//! The matching behind `any-order` with a tolerance.

#[path = "../../../src/judging/difference/pairing.rs"]
mod source;

use source::reorder;

#[test]
fn every_two_lists_that_can_be_paired_are() {
    // Letters agree where the bits of a table say so.
    let letters = [0_u8, 1, 2, 3];
    for table in 0..=u16::MAX {
        let agree = |a: u8, b: u8| table >> (4 * a + b) & 1 == 1;
        let partners =
            |set: u16| (0..4).fold(0, |all, a| all | ((set >> a & 1) * (table >> (4 * a) & 15)));
        let by_halls_theorem =
            (0..16).all(|set: u16| partners(set).count_ones() >= set.count_ones());
        let mut got = letters;
        reorder(&mut got, &letters, agree);
        assert_eq!(
            got.iter().zip(letters).all(|(&a, b)| agree(a, b)),
            by_halls_theorem,
            "{table:b}"
        );
        assert!(letters.iter().all(|letter| got.contains(letter)));
    }
}
