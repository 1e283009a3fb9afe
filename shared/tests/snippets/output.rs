use crate::child::assert_prints;
use crate::seeds::{any_magnitude, for_seeds};
use shared::output::{Output, Print};

// Printing must append, and leave what is already there.
fn printed(item: impl Print) -> String {
    let mut text = b"00".to_vec();
    item.print(&mut text);
    String::from_utf8(text).unwrap().strip_prefix("00").unwrap().to_owned()
}

#[test]
fn integers_of_every_width_match_to_string() {
    macro_rules! each {
        ($bits:expr; $($kind:ty),*) => {$(
            for number in [$bits as $kind, ($bits as $kind).wrapping_neg(), <$kind>::MIN, <$kind>::MAX] {
                assert_eq!(printed(number), number.to_string());
            }
        )*};
    }
    for_seeds(3000, |random| {
        let bits = u128::from(any_magnitude(random));
        each!(bits; i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
    });
}

#[test]
fn text_and_other_scalars() {
    assert_eq!(printed(("é", String::from("a b"), '路', true, -2.5)), "é a b 路 true -2.5");
}

#[test]
fn lists_and_tuples_are_spaced() {
    assert_eq!(printed([1, 2, 3]), "1 2 3");
    assert_eq!(printed(Vec::<u32>::new()), "");
    assert_eq!(printed(&[7][..]), "7");
    assert_eq!(printed(vec![(1, -2), (3, 0)]), "1 -2 3 0");
    assert_eq!(printed((1, (2, 3, 4), vec![5, 6], 7)), "1 2 3 4 5 6 7");
}

#[test]
fn every_line_arrives_once_whether_flushed_or_dropped() {
    assert_prints("1\n2\n", || {
        let mut output = Output::stdout();
        output.line(1);
        output.flush();
        output.line(2);
    });
    assert_prints(&"12345\n".repeat(30_000), || {
        let mut output = Output::stdout();
        (0..30_000).for_each(|_| output.line(12345));
    });
}

#[test]
fn a_long_output_is_not_held_back() {
    let line = "x".repeat(1 << 16);
    assert_prints(&format!("{line}\n"), || {
        let mut output = Output::stdout();
        output.line(&line);
        std::mem::forget(output);
    });
}

#[test]
fn words_make_one_line_of_any_iterator() {
    assert_prints("1 4 9\n\na 1 b 2\n", || {
        let mut output = Output::stdout();
        output.words((1..=3).map(|n| n * n));
        output.words(None::<u8>);
        output.words([('a', 1), ('b', 2)].iter());
    });
}

#[test]
fn no_way_prints_as_minus_one() {
    assert_eq!(printed([Some(u64::MAX), None]), "18446744073709551615 -1");
    assert_eq!(printed((None::<f64>, Some("a"))), "-1 a");
}

#[test]
fn a_word_stands_in_for_none() {
    assert_eq!(printed([Some(7), None].map(|x| x.ok_or("IMPOSSIBLE"))), "7 IMPOSSIBLE");
}

#[test]
fn indices_count_from_one() {
    assert_prints("1 3\n\n3 2\n", || {
        let mut output = Output::stdout();
        output.indices([0, 2].iter());
        output.indices(0..0);
        output.indices((1..3).rev());
    });
}
