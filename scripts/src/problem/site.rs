//! The judges that we know, and how each one builds and runs a submission.

use super::settings::{Edition, Settings};
use crate::process::{Limits, OUTPUT_LIMIT, USUAL_STACK};
use std::time::Duration;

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

impl Site {
    pub fn at(host: &str) -> Self {
        let is_within = |domain| format!(".{host}").ends_with(&format!(".{domain}"));
        let known = DOMAINS.iter().find(|(_, domains)| domains.split(' ').any(is_within));
        known.map_or(Self::Other, |known| known.0)
    }

    /// `own` is the edition for a judge that offers several, or whose own is not known.
    pub fn settings(self, own: Edition) -> Settings {
        let (release, edition, most_bytes, crates) = match self {
            Self::Aoj => (Some(79), 2018, None, None),
            Self::AtCoder => (Some(89), 2024, Some(512 << 10), Some(ATCODER_CRATES)),
            Self::Codeforces => (Some(89), own, Some(64 << 10), Some("")),
            Self::Cses => (Some(75), 2021, Some(128_000), Some("rand@0.8")),
            Self::Kattis => (Some(85), own, Some(128 << 10), None),
            Self::LeetCode => (Some(88), 2024, None, Some("itertools@0.14 rand@0.8 regex@1")),
            Self::LibraryChecker => (Some(94), 2024, Some(1 << 20), Some("")),
            Self::Luogu => (Some(88), 2024, None, None),
            Self::Other => (None, own, None, None),
        };
        let opt_level = if matches!(self, Self::LeetCode | Self::Luogu) { 2 } else { 3 };
        let cfg = (self == Self::AtCoder).then_some("atcoder");
        let cfg = cfg.or((self == Self::Codeforces).then_some("ONLINE_JUDGE"));
        let crates = crates.map(|it| it.split(' ').flat_map(|it| it.split_once('@')).collect());
        let rustc = release.and_then(super::toolchains::installed);
        let (missing_release, rustc) =
            (release.filter(|_| rustc.is_none()), rustc.unwrap_or("rustc".into()));
        Settings { rustc, missing_release, edition, opt_level, cfg, most_bytes, crates }
    }

    /// What a solution runs under. The stack is Codeforces's, unless a judge publishes its own.
    pub fn limits(self, time: Duration, memory: u64) -> Limits {
        // With no limit on the stack, that on memory must be met first.
        let stack = if self == Self::LibraryChecker { 2 * memory } else { USUAL_STACK };
        let variable = (self == Self::AtCoder).then_some(("ATCODER", "1"));
        let variable = variable.or((self == Self::Luogu).then_some(("ONLINE_JUDGE", "luogu")));
        Limits { time, memory, output: OUTPUT_LIMIT, stack, variable }
    }
}
