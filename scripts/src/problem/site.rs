//! The judges that we know, and how each one builds a submission.

use crate::basics::Result;
use crate::syntax::items::{is_left_off, is_macro_call, item, places};
use crate::syntax::lexer::Token;

/// Rust's, by its year.
pub type Edition = u16;
/// Rust's, by its middle number: 75 for 1.75.
pub type Release = u16;

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Aoj,
    AtCoder,
    Codeforces,
    Cses,
    Kattis,
    LeetCode,
    LibraryChecker,
    Luogu,
    Other,
}

const DOMAINS: [(Site, &str); 8] = [
    (Site::Aoj, "u-aizu.ac.jp"),
    (Site::AtCoder, "atcoder.jp"),
    (Site::Codeforces, "codeforces.com codeforces.net codeforces.ml codeforc.es"),
    (Site::Cses, "cses.fi"),
    (Site::Kattis, "kattis.com"),
    (Site::LeetCode, "leetcode.com leetcode.cn"),
    (Site::LibraryChecker, "yosupo.jp"),
    (Site::Luogu, "luogu.com luogu.com.cn luogu.org"),
];

const ATCODER_CRATES: &str = "ac-library-rs@0.2 alga@0.9 amplify@4 amplify_derive@4 amplify_num@0.5 \
    argio@0.2 ascii@1 az@1 bitset-fixed@0.1 bitvec@1 bstr@1 btreemultimap@0.1 counter@0.7 easy-ext@1 \
    either@1 fixedbitset@0.5 getrandom@0.3 glidesort@0.1 hashbag@0.1 im-rc@15 indexing@0.4 \
    indexmap@2 itertools@0.14 itertools-num@0.1 lazy_static@1 libm@0.2 maplit@1 memoise@0.3 \
    multimap@0.10 multiversion@0.8 nalgebra@0.34 ndarray@0.16 num@0.4 num-bigint@0.4 num-complex@0.4 \
    num-derive@0.4 num-integer@0.1 num-iter@0.1 num-rational@0.4 num-traits@0.2 omniswap@0.1 \
    once_cell@1 ordered-float@5 pathfinding@4 permutohedron@0.2 petgraph@0.8 primal@0.3 proconio@0.5 \
    rand@0.9 rand_chacha@0.9 rand_core@0.9 rand_distr@0.5 rand_hc@0.4 rand_pcg@0.9 rand_xorshift@0.4 \
    rand_xoshiro@0.7 recur-fn@2 regex@1 rpds@1 rustc-hash@2 smallvec@1 static_assertions@1 \
    statrs@0.18 superslice@1 tap@1 text_io@0.1 thiserror@2 varisat@0.2";

/// Syntax by the release that brought it, as clippy knows only the age of the library's items.
const NEWER_SYNTAX: [(Release, &str, &[&str]); 4] = [
    (79, "a `const` block", &["[ const {", "( const {", "= const {"]),
    (82, "this syntax", &["& raw const", "& raw mut", "+ use <", "# [ unsafe ("]),
    (88, "a `let` chain", &["& & let"]),
    (95, "an `if let` guard", &[") if let"]),
];

/// How a judge builds a submission. `None` is no limit, or one that is not known.
pub struct Terms {
    /// The compiler here that stands in for the judge's, which is of `release`.
    pub rustc: std::path::PathBuf,
    pub release: Option<Release>,
    pub edition: Edition,
    pub opt_level: u8,
    /// The name that it sets with `--cfg`.
    pub cfg: Option<&'static str>,
    pub most_bytes: Option<usize>,
    /// Each with its `series`.
    pub crates: Option<std::collections::HashMap<&'static str, &'static str>>,
}

impl Terms {
    pub fn check_size(&self, submission: &str) -> Result<()> {
        let size = submission.len();
        let Some(most) = self.most_bytes.filter(|&most| size > most) else { return Ok(()) };
        Err(format!("the bundle has {size} bytes, past the judge's limit of {most}").into())
    }

    /// Refuses what needs cargo or another file.
    pub fn check_alone(&self, code: &[Token]) -> Result<()> {
        let calls = ["env", "include", "include_bytes", "include_str"].map(|it| places(code, it));
        let calls = calls.concat().into_iter().filter(|&at| is_macro_call(code, at));
        let paths = places(code, "# [ path =").into_iter().map(|at| item(code, at).keyword);
        let mut all = calls.chain(paths);
        let Some(at) = all.find(|&at| self.compiles(code, at)) else { return Ok(()) };
        let what = if code[at].text == "mod" { "#[path]" } else { &format!("{}!", code[at].text) };
        Err(code[at].refuse(&format!("{what} would mean something else on the judge")))
    }

    fn compiles(&self, code: &[Token], at: usize) -> bool {
        let is_platform = |it: &str| matches!(it, "unix" | "windows") || it.starts_with("target_");
        !is_left_off(code, at, Some(&|it| (!is_platform(it)).then_some(Some(it) == self.cfg)))
    }

    pub fn check_language(&self, code: &[Token]) -> Result<()> {
        let Some(release) = self.release else { return Ok(()) };
        let uses = NEWER_SYNTAX.iter().filter_map(|&(since, name, starts)| {
            let mut found = starts.iter().flat_map(|start| places(code, start));
            Some((since, code[found.find(|&at| self.compiles(code, at))?].remark(name)))
        });
        let mut uses = uses.chain((self.edition >= 2024).then(|| (85, "edition 2024".to_owned())));
        let Some((since, what)) = uses.find(|it| it.0 > release) else { return Ok(()) };
        Err(format!("{what} needs rustc 1.{since}, and the judge has 1.{release}").into())
    }
}

impl Site {
    pub fn at(host: &str) -> Self {
        let is_within = |domain| format!(".{host}").ends_with(&format!(".{domain}"));
        let known = DOMAINS.iter().find(|(_, domains)| domains.split(' ').any(is_within));
        known.map_or(Self::Other, |known| known.0)
    }

    /// `own` is the edition for a judge that offers several, or whose own is not known.
    pub fn terms(self, own: Edition) -> Terms {
        let (release, edition, most_bytes, crates) = match self {
            Self::Aoj => (Some(79), own, None, None),
            Self::AtCoder => (Some(89), 2024, None, Some(ATCODER_CRATES)),
            Self::Codeforces => (Some(89), own, Some(64 << 10), Some("")),
            Self::Cses => (Some(75), 2021, Some(128_000), Some("rand@0.8")),
            Self::Kattis => (Some(85), own, Some(128 << 10), None),
            Self::LeetCode => (Some(88), 2024, None, Some("itertools@0.14 rand@0.8 regex@1")),
            Self::LibraryChecker => (Some(94), 2024, Some(1 << 20), Some("")),
            Self::Luogu => (Some(88), 2024, None, None),
            Self::Other => (None, own, None, None),
        };
        let opt_level = if self == Self::LeetCode { 2 } else { 3 };
        let cfg = (self == Self::AtCoder).then_some("atcoder");
        let cfg = cfg.or((self == Self::Codeforces).then_some("ONLINE_JUDGE"));
        let crates = crates.map(|it| it.split(' ').flat_map(|it| it.split_once('@')).collect());
        Terms { rustc: "rustc".into(), release, edition, opt_level, cfg, most_bytes, crates }
    }
}

/// What compatible versions have in common: `1` of 1.2.3, and `0.14` of ^0.14.2.
pub fn series(version: &str) -> String {
    let numbers = version.trim_start_matches(['^', '=', '~']).split('.');
    let count = numbers.clone().take_while(|&number| number == "0").count() + 1;
    Vec::from_iter(numbers.take(count)).join(".")
}
