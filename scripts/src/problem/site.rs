//! The judges that we know, and what each one takes.

use std::collections::HashMap;

/// Rust's, by its year.
pub type Edition = u16;

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    AtCoder,
    Codeforces,
    Cses,
    Kattis,
    LeetCode,
    LibraryChecker,
    Luogu,
    Other,
}

const DOMAINS: [(Site, &str); 7] = [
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

    pub fn edition(self) -> Option<Edition> {
        match self {
            Self::AtCoder | Self::LeetCode | Self::LibraryChecker | Self::Luogu => Some(2024),
            Self::Cses => Some(2021),
            Self::Codeforces | Self::Kattis | Self::Other => None,
        }
    }

    /// Of a submission.
    pub fn most_bytes(self) -> Option<usize> {
        match self {
            Self::Codeforces => Some(64 << 10),
            Self::Cses => Some(128_000),
            Self::LibraryChecker => Some(1 << 20),
            _ => None,
        }
    }

    /// The crates that it provides, each with its `series`, where that is known.
    pub fn crates(self) -> Option<HashMap<&'static str, &'static str>> {
        let list = match self {
            Self::AtCoder => ATCODER_CRATES,
            Self::Cses => "rand@0.8",
            Self::LeetCode => "itertools@0.14 rand@0.8 regex@1",
            Self::Codeforces | Self::LibraryChecker => "",
            Self::Kattis | Self::Luogu | Self::Other => return None,
        };
        Some(list.split(' ').filter_map(|entry| entry.split_once('@')).collect())
    }
}

/// What compatible versions have in common: `1` of 1.2.3, and `0.14` of ^0.14.2.
pub fn series(version: &str) -> String {
    let numbers = version.trim_start_matches(['^', '=', '~']).split('.');
    let count = numbers.clone().take_while(|&number| number == "0").count() + 1;
    Vec::from_iter(numbers.take(count)).join(".")
}
