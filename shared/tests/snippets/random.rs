use crate::seeds::for_seeds;
use shared::random::Random;
use std::{collections::BTreeMap, fmt::Debug};

fn assert_even<T: Ord + Debug>(outcomes: &[T], mut draw: impl FnMut(&mut Random) -> T) {
    let (mut random, mut counts) = (Random::new(1), BTreeMap::new());
    for _ in 0..2000 * outcomes.len() {
        *counts.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert!(counts.keys().eq(outcomes), "{counts:?}");
    assert!(counts.values().all(|count| (1850..=2150).contains(count)), "{counts:?}");
}

fn some_choices(random: &mut Random) -> (i64, bool, char, [u8; 4]) {
    let mut items = [1, 2, 3, 4];
    random.shuffle(&mut items);
    (random.int(i64::MIN..=i64::MAX), random.chance(30), random.pick(&['a', 'b', 'c']), items)
}

#[test]
fn a_seed_gives_the_splitmix64_sequence() {
    for seed in [0, 1, u64::MAX] {
        let (mut random, mut state) = (Random::new(seed), seed);
        for _ in 0..100 {
            state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
            let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
            let mixed =
                rounds.iter().fold(state, |z, &(shift, by)| (z ^ (z >> shift)).wrapping_mul(by));
            assert_eq!(random.int(0..=u64::MAX), mixed);
        }
    }
}

#[test]
fn choices_are_even_over_their_whole_range() {
    assert_even(&[-2, -1, 0, 1], |random| random.int(-2..=1_i8));
    assert_even(&[u64::MAX - 1, u64::MAX], |random| random.int(u64::MAX - 1..=u64::MAX));
    assert_even(&[false, true], |random| random.int(i64::MIN..=i64::MAX) < 0);
    assert_even(&[0, 1, 2], |random| random.below(3));
    assert_even(&['a', 'b', 'c'], |random| random.pick(&['a', 'b', 'c']));
}

#[test]
fn shuffle_makes_every_order_as_likely() {
    assert_even(&[b"abc", b"acb", b"bac", b"bca", b"cab", b"cba"].map(|order| *order), |random| {
        let mut items = *b"abc";
        random.shuffle(&mut items);
        items
    });
}

#[test]
fn chance_holds_for_just_that_many_choices_in_a_hundred() {
    for percent in [0, 1, 30, 100] {
        let mut random = Random::replaying(0, (0..100).collect());
        assert_eq!((0..100).filter(|_| random.chance(percent)).count() as u64, percent);
    }
}

#[test]
fn recorded_choices_replay_under_another_seed() {
    for_seeds(100, |random| {
        let seed = random.int(1..=u64::MAX);
        let mut recording = Random::replaying(seed, Vec::new());
        let first = some_choices(&mut recording);
        assert_eq!(some_choices(&mut Random::new(seed)), first);
        assert_eq!(some_choices(&mut Random::replaying(0, recording.choices().to_vec())), first);
    });
}

#[test]
fn a_script_is_cut_down_to_each_range() {
    let mut random = Random::replaying(0, vec![99, 1]);
    assert_eq!([random.int(-3..=3), random.int(10..=20)], [3, 11]);
    assert_eq!(random.choices(), [6, 1]);
}

#[test]
fn choices_of_zero_give_the_plainest_values() {
    assert_eq!(
        some_choices(&mut Random::replaying(0, vec![0; 9])),
        (i64::MIN, false, 'a', [1, 2, 3, 4])
    );
}

#[test]
#[should_panic(expected = "empty")]
fn refuses_an_empty_range() {
    Random::new(0).below(0);
}

#[test]
fn a_range_may_leave_out_its_end() {
    let (mut open, mut closed) = (Random::new(3), Random::new(3));
    assert!((0..200).all(|_| open.int(-2..3) == closed.int(-2..=2)));
    assert_eq!(open.int(u64::MAX - 1..u64::MAX), u64::MAX - 1);
    crate::child::assert_panics("empty", || open.int(5..5));
    crate::child::assert_panics("lacks an end", || open.int(5..));
}
