use crate::child::{assert_ends, assert_panics, assert_refuses};
use crate::seeds::{any_magnitude, for_seeds};
use shared::{graph::Graph, grid::Grid, input::Input, plain_input::read, random::Random};
use std::fmt::{Debug, Display};
use std::io::{self, BufReader, Cursor, Read};
use std::str::FromStr;

const SPACES: [&str; 8] = [" ", " ", "\n", "\r\n", "\t", "  \r\n\r\n ", "\u{a0}", "\u{3000}"];

// Small buffers cut numbers, line ends and the byte-order mark in two.
fn reader(random: &mut Random, text: &str) -> Input {
    let (first, last) =
        (random.pick(&["", "\u{feff}", "\n "]), random.pick(&["", "\n", " \r\n\n"]));
    let capacity = random.pick(&[1, 2, 3, 7, 8, 9, 64, 8192]);
    Input::new(BufReader::with_capacity(capacity, Cursor::new(format!("{first}{text}{last}"))))
}

fn spaced(random: &mut Random, items: &[impl Display]) -> Input {
    let text: String =
        items.iter().flat_map(|item| [random.pick(&SPACES).into(), item.to_string()]).collect();
    reader(random, text.trim_start())
}

fn assert_reads<T>(least: T, most: T)
where
    T: TryFrom<i64> + TryFrom<i128> + FromStr + PartialOrd + Copy + Debug + Display,
{
    for_seeds(100, |random| {
        let mut numbers = vec![least, most];
        for _ in 0..60 {
            let near_a_power = 10_i128.pow(random.int(0..=21)) - random.int(0..=1);
            let any = any_magnitude(random).into();
            let number = random.pick(&[near_a_power, any]) * random.pick(&[1, -1]);
            numbers.extend(T::try_from(number).ok());
        }
        random.shuffle(&mut numbers);
        let mut input = spaced(random, &numbers);
        for number in numbers {
            assert!(!input.is_done());
            let read = if random.chance(50) { input.int(..) } else { input.int(number..=number) };
            assert_eq!(read, number);
        }
        assert!(input.is_done());
    });
}

#[test]
fn integers_of_every_width_and_sign() {
    macro_rules! each {
        ($($kind:ty),*) => { $(assert_reads(<$kind>::MIN, <$kind>::MAX);)* };
    }
    each!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
}

#[test]
fn integers_with_a_plus_or_leading_zeros() {
    let mut input = Input::new(&b"+7 007 -007 -0 00000000 0000000000000000000000042"[..]);
    assert_eq!([(); 6].map(|_| input.int::<i32>(..)), [7, 7, -7, 0, 0, 42]);
}

#[test]
fn floats() {
    for_seeds(100, |random| {
        let numbers = [(); 10]
            .map(|_| f64::from(random.int(-9999..=9999)) * 10_f64.powi(random.int(-20..=20)));
        let mut input = spaced(random, &numbers.map(|number| format!("{number:?}")));
        assert_eq!(numbers.map(|_| input.float()), numbers);
    });
}

#[test]
fn words() {
    for_seeds(200, |random| {
        let words =
            [(); 10].map(|_| random.pick(&["a", "-", "1", "é", "路#"]).repeat(random.int(1..=12)));
        let mut input = spaced(random, &words);
        assert_eq!([(); 10].map(|_| input.word()), words);
        assert!(input.is_done());
    });
}

#[test]
fn lines_are_trimmed_and_blank_ones_skipped() {
    for_seeds(200, |random| {
        let lines = [(); 5].map(|_| random.pick(&["x", "two words", "a \t b", "1 路 2"]));
        let separator = random.pick(&["\n", "\r\n", " \t\r\n\r\n  "]);
        let mut input = reader(random, &format!("5{separator}{}", lines.join(separator)));
        assert_eq!(input.int(..=5), 5);
        assert_eq!(lines.map(|_| input.line()), lines);
        assert!(input.is_done());
    });
}

#[test]
fn rows_and_symbols_with_or_without_spaces() {
    for_seeds(300, |random| {
        let (width, gap) = (random.int(1..=40), random.pick(&["", " ", "\t"]));
        let rows =
            [(); 4].map(|_| Vec::from_iter((0..width).map(|_| random.pick(&[".", "#", "1"]))));
        let text =
            rows.clone().map(|row| row.join(gap)).join(random.pick(&["\n", "\r\n", " \n\n"]));
        let mut input = reader(random, &text);
        for row in rows {
            let read = match random.chance(50) {
                true => input.row(width, b".#1"),
                false => (0..width).map(|_| input.symbol(b".#1")).collect(),
            };
            assert_eq!(read, row.concat().as_bytes());
        }
        assert!(input.is_done());
    });
}

#[test]
fn blank_input_is_done_at_once() {
    for_seeds(50, |random| assert!(reader(random, "").is_done()));
}

#[test]
fn never_waits_for_the_line_after() {
    struct SilentJudge;
    impl Read for SilentJudge {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("an interactive judge would hang here")
        }
    }
    for capacity in 1..=12 {
        let mut input =
            Input::new(BufReader::with_capacity(capacity, b"12 ok 345\n".chain(SilentJudge)));
        assert_eq!((input.int(..), input.word(), input.int(..)), (12, "ok".into(), 345));
    }
}

#[test]
#[should_panic(expected = "only one")]
fn a_second_reader_of_standard_input_is_refused() {
    let _both = (Input::stdin(), Input::stdin());
}

#[test]
fn a_later_reader_of_standard_input_is_refused_only_where_text_would_be_lost() {
    assert_ends(["1 \n\n", "", ""], (0, "", ""), || {
        assert_eq!(Input::stdin().read::<u8>(), 1);
        assert!(Input::stdin().is_done());
    });
    assert_ends(["1", "", ""], (0, "", ""), || {
        let mut input = Input::stdin();
        assert_eq!(input.read::<u8>(), 1);
        input.end();
        drop(input);
        assert!(Input::stdin().is_done());
    });
    assert_ends(["1 2\n", "", ""], (0, "", ""), || {
        assert_eq!(Input::stdin().read::<u8>(), 1);
        drop(Input::from_text(""));
        assert_panics("only one", Input::stdin);
    });
}

#[test]
fn a_later_reader_is_refused_only_where_text_follows_a_line_longer_than_the_buffer() {
    let long_line = "1 ".repeat(20_000) + "\n";
    assert_ends([&long_line, "", ""], (0, "", ""), || {
        assert_eq!(Input::stdin().vec::<u8>(20_000).len(), 20_000);
        assert!(Input::stdin().is_done());
    });
    assert_ends([&(long_line + "2\n"), "", ""], (0, "", ""), || {
        assert_eq!(Input::stdin().vec::<u8>(20_000).len(), 20_000);
        assert_panics("only one", Input::stdin);
    });
}

fn of(text: &str) -> Input {
    Input::from_text(text)
}

#[test]
fn bad_input_gets_one_line_with_its_place() {
    assert_refuses("line 3: 10 is out of range 1..=9", || of("\n\r\n10").int(1..=9));
    let mut input = of("1\n2 3\n10");
    assert_refuses("line 3: 10 is out of range 1..=9", || [(); 4].map(|_| input.int(1..=9)));
    assert_refuses("line 1: the input is not UTF-8", || Input::new(&b"\xff"[..]).word());
    assert_refuses("line 1: 0 is out of range 1..=9", || of("0").int(1..=9));
    assert_refuses("line 1: 256 is out of range .. of u8", || of("256").int::<u8>(..));
    let long = "line 1: 12345678901234567 is out of range 0..9";
    assert_refuses(long, || of("12345678901234567").int(0..9_u64));
    assert_refuses("line 1: expected an integer, found \"1x\"", || of("1x").int::<i32>(..));
    assert_refuses("line 1: expected an integer, found \"-\"", || of("- 1").int::<i32>(..));
    assert_refuses("line 1: expected a number, found \"inf\"", || of("inf").float());
    assert_refuses("line 1: expected one of \"ab\", found 'c'", || of("c").symbol(b"ab"));
    assert_refuses("line 1: expected one of \"ab\", found 'c'", || of("ac").row(2, b"ab"));
    assert_refuses("line 1: expected a row of 2, found 1", || of("a\nb").row(2, b"ab"));
    assert_refuses("line 1: expected the end of input, found \"x\"", || of("x").end());
    assert_refuses("expected a word, but the input ends", || of(" \n").word());
}

#[test]
fn nothing_is_reserved_for_items_that_never_come() {
    let (ends, claimed) = ("expected an integer, but the input ends", 0..99_999_999_999_999_u64);
    let mut input = of("0 0 1");
    let edge = |_| (input.int(0..1), input.int(0..1), input.int(0_u32..));
    assert_refuses(ends, || Graph::directed(1, claimed.clone().map(edge)));
    let mut input = of(".");
    let rows = claimed.map(|_| input.row(1, b"."));
    assert_refuses("expected a row, but the input ends", || Grid::new(rows));
}

#[test]
fn read_takes_numbers_words_chars_tuples_and_arrays() {
    for_seeds(100, |random| {
        let mut input =
            spaced(random, &"3 é-1 2.5 路x -4 5 6 0.25 1 3".split(' ').collect::<Vec<_>>());
        let (n, name, x): (usize, String, f64) = input.read();
        assert_eq!((n, name.as_str(), x), (3, "é-1", 2.5));
        assert_eq!(input.vec::<char>(2), ['路', 'x']);
        assert_eq!(input.read::<(i8, [u128; 2], f32)>(), (-4, [5, 6], 0.25));
        assert_eq!([input.index(n), input.index(n)], [0, 2]);
        assert!(input.vec::<u8>(0).is_empty() && input.is_done());
    });
    assert_refuses("line 1: 0 is out of range 1..=3", || of("0").index(3));
    assert_refuses("line 1: 4 is out of range 1..=3", || of("4").index(3));
    assert_refuses("line 2: -2 is out of range .. of u32", || of("1\n-2").read::<(i32, u32)>());
    assert_refuses("line 1: expected a number, found \"1e39\"", || of("1e39").read::<f32>());
    assert_refuses("expected a character, but the input ends", || of("a").read::<[char; 2]>());
    assert_refuses("expected an integer, but the input ends", || of("1").vec::<u64>(usize::MAX));
}

#[test]
fn the_template_reads_the_same_words() {
    for_seeds(20, |random| {
        let numbers = [(); 6].map(|_| any_magnitude(random) as i64);
        let words = numbers.map(|number| format!("{number}{}", random.pick(&SPACES[..6])));
        let text = format!("{}{}é 2.5", random.pick(&["", "\u{feff}", "\n "]), words.concat());
        assert_ends([&text, "", ""], (0, "", ""), || {
            assert_eq!([(); 6].map(|_| read::<i64>()), numbers);
            assert_eq!((read(), read()), ('é', 2.5));
            assert_panics("the input ends", || quietly(read::<String>));
        });
    });
    assert_ends(["x", "", ""], (0, "", ""), || {
        assert_panics("\"x\" is no u8", || quietly(read::<u8>))
    });
}

#[test]
fn edges_count_from_one_and_are_checked() {
    let mut input = Input::from_text("1 3\n2 2\n3 1 -7\n9");
    assert!(input.edges(3, 2).eq([(0, 2), (1, 1)]));
    assert!(input.edges_with_costs(3, 1, -7..=7).eq([(2, 0, -7)]));
    assert_eq!(input.int(..=9_u8), 9);
    assert_refuses("line 1: 0 is out of range 1..=3", || {
        Input::from_text("1 0").edges(3, 1).count()
    });
    assert_refuses("line 1: 6 is out of range 0..=5", || {
        Input::from_text("1 2 6").edges_with_costs(3, 1, 0..=5_u32).count()
    });
}

fn quietly<T>(action: fn() -> T) -> T {
    std::panic::set_hook(Box::new(|_| ()));
    action()
}
