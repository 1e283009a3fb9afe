//! The judges that we know, and how each one builds and runs a submission.

use super::settings::{Edition, JudgesCrate, Release, Settings};
use super::toolchains;
use crate::process::{Limits, Variable, OUTPUT_LIMIT, USUAL_STACK};
use std::time::Duration;

/// An online judge.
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
        let is_within = |domain| host == domain || host.ends_with(&format!(".{domain}"));
        for (site, domains) in DOMAINS {
            if domains.split(' ').any(is_within) {
                return site;
            }
        }
        Self::Other
    }

    /// `own_edition` is for a judge that offers several, or whose edition is not known.
    pub fn settings(self, own_edition: Edition) -> Settings {
        let judges_rustc = self.release().and_then(toolchains::installed);
        Settings {
            missing_release: if judges_rustc.is_some() { None } else { self.release() },
            rustc: judges_rustc.unwrap_or_else(|| "rustc".into()),
            edition: self.edition().unwrap_or(own_edition),
            opt_level: if matches!(self, Self::LeetCode | Self::Luogu) { 2 } else { 3 },
            cfg: match self {
                Self::AtCoder => Some("atcoder"),
                Self::Codeforces => Some("ONLINE_JUDGE"),
                _ => None,
            },
            most_bytes: self.most_bytes(),
            crates: self.crates(),
        }
    }

    fn release(self) -> Option<Release> {
        match self {
            Self::Cses => Some(Release(75)),
            Self::Aoj => Some(Release(79)),
            Self::Kattis => Some(Release(85)),
            Self::LeetCode | Self::Luogu => Some(Release(88)),
            Self::AtCoder | Self::Codeforces => Some(Release(89)),
            Self::LibraryChecker => Some(Release(94)),
            Self::Other => None,
        }
    }

    /// `None` if it offers several, or if that is not known.
    pub fn edition(self) -> Option<Edition> {
        match self {
            Self::Aoj => Some(2018),
            Self::Cses => Some(2021),
            Self::AtCoder | Self::LeetCode | Self::LibraryChecker | Self::Luogu => Some(2024),
            Self::Codeforces | Self::Kattis | Self::Other => None,
        }
    }

    fn most_bytes(self) -> Option<usize> {
        match self {
            Self::AtCoder => Some(512 << 10),
            Self::Codeforces => Some(64 << 10),
            Self::Cses => Some(128_000),
            Self::Kattis => Some(128 << 10),
            Self::LibraryChecker => Some(1 << 20),
            Self::Aoj | Self::LeetCode | Self::Luogu | Self::Other => None,
        }
    }

    /// `None` if they are not known.
    pub fn crates(self) -> Option<Vec<JudgesCrate>> {
        let list = match self {
            Self::AtCoder => ATCODER_CRATES,
            Self::Cses => "rand@0.8",
            Self::LeetCode => "itertools@0.14 rand@0.8 regex@1",
            Self::Codeforces | Self::LibraryChecker => "",
            Self::Aoj | Self::Kattis | Self::Luogu | Self::Other => return None,
        };
        let entries = list.split(' ').filter_map(|entry| entry.split_once('@'));
        Some(entries.map(|(package, series)| JudgesCrate { package, series }).collect())
    }

    /// What a solution runs under. The stack is Codeforces's, unless a judge publishes its own.
    pub fn limits(self, time: Duration, memory: u64) -> Limits {
        // Library Checker has no limit on the stack. Ours is so large that memory runs out first.
        let stack = if self == Self::LibraryChecker { 2 * memory } else { USUAL_STACK };
        let variable = match self {
            Self::AtCoder => Some(Variable { name: "ATCODER", value: "1" }),
            Self::Luogu => Some(Variable { name: "ONLINE_JUDGE", value: "luogu" }),
            _ => None,
        };
        Limits { time, memory, output: OUTPUT_LIMIT, stack, variable, prints_backtrace: false }
    }
}
