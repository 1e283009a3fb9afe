//! A fast reader of standard input that checks what it reads.
//!
//! Pick it for any judge but LeetCode. On bad input it prints one line that names the cause to
//! standard error and exits with status 1, so a solution carries no error handling.
//!
//! Needs UTF-8, and one `Input::stdin()` at a time, as it reads ahead: pass it on as `&mut Input`.
//! ASCII white space separates items. So do a byte-order mark, a no-break space and the wide space
//! of Chinese and Japanese text.
//!
//! O(1) a byte, in memory for the longest line. It never waits for more than the current line.
//!
//! ```
//! use shared::input::Input;
//!
//! let mut input = Input::from_text("3 -7\r\n2.5 two\nwords here\n#.#\n1 2 3"); // or Input::stdin()
//! let (n, x): (usize, i64) = (input.int(1..=10), input.int(..));
//! assert_eq!((n, x, input.float()), (3, -7, 2.5));
//! assert_eq!((input.word(), input.line()), ("two".into(), "words here".into()));
//! assert_eq!(input.row(n, b".#"), b"#.#");
//! assert_eq!((input.index(n), input.vec::<u32>(2)), (0, vec![2, 3]));
//! input.end();
//! ```

use super::scanner::cut;
pub use super::{readable::Readable, scanner::Input};

impl Input {
    /// Reads a number in `1..=count`, and returns it less one, so that it counts from 0.
    #[inline(always)]
    pub fn index(&mut self, count: usize) -> usize {
        self.int::<usize>(1..=count) - 1
    }

    /// Reads `count` edges `a b`, whose vertices count from 1 in the input and from 0 here. Nothing
    /// is read until the result is used, as in `Graph::undirected(n, input.edges(n, m))`.
    pub fn edges(
        &mut self,
        vertex_count: usize,
        count: usize,
    ) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..count).map(move |_| (self.index(vertex_count), self.index(vertex_count)))
    }

    /// As `edges`, for edges `a b cost` with a whole cost in the range `costs`, such as `0_u32..`.
    pub fn edges_with_costs<'a, C: std::convert::TryFrom<i64> + std::str::FromStr + PartialOrd>(
        &'a mut self,
        vertex_count: usize,
        count: usize,
        costs: impl std::ops::RangeBounds<C> + std::fmt::Debug + Clone + 'a,
    ) -> impl Iterator<Item = (usize, usize, C)> + 'a {
        (0..count).map(move |_| {
            let from = self.index(vertex_count);
            let to = self.index(vertex_count);
            (from, to, self.int(costs.clone()))
        })
    }

    /// Reads a number, a `String` of one word, one `char`, or a tuple or an array of those.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// Reads `count` items of any type that `read` takes.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        // `collect` would reserve room for a count that the input only claims.
        let mut items = Vec::new();
        for _ in 0..count {
            items.push(T::read_from(self));
        }
        items
    }

    /// Reads a finite real number.
    pub fn float(&mut self) -> f64 {
        self.finite()
    }

    /// Reads the rest of this line, without the white space around it. If the rest is blank, it
    /// reads the next line that is not.
    pub fn line(&mut self) -> String {
        self.expect("a line");
        let line = String::from_utf8_lossy(self.until(|byte| byte == b'\n'));
        line.trim_end().to_owned()
    }

    /// Reads one character out of `alphabet`, with or without space around it.
    pub fn symbol(&mut self, alphabet: &[u8]) -> u8 {
        self.expect("a symbol");
        let symbol = self.text[self.at];
        if !alphabet.contains(&symbol) {
            self.fail_symbol(&self.text[self.at..], alphabet);
        }
        self.at += 1;
        symbol
    }

    /// Reads a row of a grid: `width` characters out of `alphabet` on one line, with or without
    /// spaces between them.
    #[inline]
    pub fn row(&mut self, width: usize, alphabet: &[u8]) -> Vec<u8> {
        self.expect("a row");
        let mut row = Vec::new();
        while row.len() < width && self.text[self.at] != b'\n' {
            row.extend_from_slice(self.long_word());
            // Skips the spaces after the word, but not the line end.
            self.until(|byte| byte > b' ' || byte == b'\n');
        }
        // This is `alphabet.contains(&byte)`, which is faster with no early exit.
        let is_known = |byte: u8| !all_at_once(alphabet, |letter| letter != byte);
        if !all_at_once(&row, is_known) {
            let known = row.iter().take_while(|&&byte| is_known(byte)).count();
            self.fail_symbol(&row[known..], alphabet);
        }
        if row.len() != width {
            self.fail(format!("expected a row of {}, found {}", width, row.len()));
        }
        row
    }

    /// Refuses the input if anything but white space is left.
    pub fn end(&mut self) {
        if !self.is_done() {
            let extra = cut(&self.word());
            self.fail(format!("expected the end of input, found {:?}", extra));
        }
    }

    /// The bytes up to the next white space, which it looks for 16 bytes at a time.
    #[inline]
    fn long_word(&mut self) -> &[u8] {
        let start = self.at;
        let blocks = self.text[start..].chunks_exact(16);
        let solid_blocks = blocks.take_while(|block| all_at_once(block, |byte| byte > b' '));
        self.at += 16 * solid_blocks.count();
        self.until(|byte| byte <= b' ');
        &self.text[start..self.at]
    }

    /// Refuses the character that starts `rest`.
    fn fail_symbol(&self, rest: &[u8], alphabet: &[u8]) -> ! {
        let found = String::from_utf8_lossy(rest).chars().next().unwrap_or(' ');
        let alphabet = String::from_utf8_lossy(alphabet);
        self.fail(format!("expected one of {:?}, found {:?}", alphabet, found))
    }
}

/// As `all`, with no early exit, so that the compiler can test many bytes at a time.
#[inline(always)]
fn all_at_once(bytes: &[u8], holds: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & holds(byte))
}
