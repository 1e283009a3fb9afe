//! Ways to write a solution or a snippet. Each must print the same before and after bundling.

use super::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, Sandbox};

fn sandbox_with_numbers() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    for (value, name) in ["zero", "one", "two", "three", "four", "five"].iter().enumerate() {
        sandbox.own_snippet(&format!("{name}.rs"), &format!("pub fn get() -> i32 {{ {value} }}"));
    }
    sandbox
}

#[test]
fn every_form_of_import_brings_its_snippet_and_no_other() {
    let plain = r#"
        use shared::one;
        use shared::two::*;
        use shared::three as drei;
        use ::shared::four::get as four;
        fn main() { println!("{}{}{}{}", one::get(), get(), drei::get(), four()) }"#;
    let grouped = r#"
        use shared::{
            one::{self, get as first},
            two::{get},
        };
        use {shared::three, std::convert::identity};
        fn main() { println!("{}{}{}{}", one::get(), first(), get(), identity(three::get())) }"#;
    let inner = r#"
        mod outer {
            #![allow(dead_code)]
            pub mod inner { use shared::one; pub fn get() -> i32 { one::get() } }
            pub fn shared() -> i32 { ::shared::two::get() }
        }
        fn shared() -> i32 { use shared::three::get; get() }
        fn main() { println!("{}{}{}", outer::inner::get(), outer::shared(), shared()) }"#;
    let bare = r#"
        macro_rules! first { () => { shared::one::get() } }
        macro_rules! module { ($name:ident) => { mod $name { pub use shared::two::get; } } }
        module!(made);
        mod inner { pub fn get() -> i32 { first!() } }
        fn main() {
            let range = 0..shared::three::get();
            println!("{}{}{}{}", inner::get(), made::get(), range.len(), shared::four::get());
        }"#;
    let glob = r#"use shared::*; fn main() { println!("{}", one::get()) }"#;
    let idle_glob = r#"use shared::*; fn main() { println!("0") }"#;
    let renamed = r#"use shared as s; fn main() { println!("{}", s::two::get()) }"#;
    let none = r##"
        // use shared::one;
        /* use shared::two; /* nested */ use shared::three; */
        struct Pair { shared: ::std::primitive::usize }
        fn main() {
            let shared = ["use shared::four;", r#"" use shared::five; ""#];
            println!("{}", Pair { shared: shared.len() }.shared);
        }"##;
    let bundles = sandbox_with_numbers().assert_bundles_print(&[
        ("plain", plain, "1234"),
        ("grouped", grouped, "1123"),
        ("inner", inner, "123"),
        ("bare", bare, "1234"),
        ("glob", glob, "1"),
        ("idle-glob", idle_glob, "0"),
        ("renamed", renamed, "2"),
        ("none", none, "2"),
    ]);
    let found: Vec<_> = bundles.iter().map(|bundle| modules(bundle).join(" ")).collect();
    let (to_three, to_four) = ("one three two", "four one three two");
    assert_eq!(found, [to_four, to_three, to_three, to_four, "one", "", "two", ""]);
    assert_eq!(bundles[7].trim(), none.trim());
}

#[test]
fn snippets_bring_their_neighbours_folders_and_macros() {
    let sandbox = sandbox_with_numbers();
    let sum = "use super::one; pub fn get() -> i32 { one::get() + crate::two::get() }";
    sandbox.own_snippet("sum.rs", sum);
    sandbox.own_snippet("tree/mod.rs", "mod leaf; pub use leaf::get; const BASE: i32 = 10;");
    let leaf = "pub fn get() -> i32 { super::BASE + super::super::three::get() }";
    sandbox.write("shared/src/tree/leaf.rs", leaf);
    sandbox.own_snippet("r#match.rs", "pub fn r#loop() -> i32 { super::r#one::r#get() }");
    let macros = "
        /// Adds four.
        #[macro_export]
        macro_rules! add { ($x:expr) => { $x + $crate::four::get() }; }
        pub mod deep { #[macro_export] macro_rules! five { () => { $crate::add!(1) } } }
        pub fn get() -> i32 { add!(0) }";
    sandbox.own_snippet("macros.rs", macros);
    let sealed = "pub struct Sealed; impl Sealed { pub(crate) fn size(&self) -> i32 { 0 } }";
    sandbox.own_snippet("sealed.rs", sealed);

    let print = |imports, value| format!("{imports} fn main() {{ println!(\"{{}}\", {value}) }}");
    let own_trait = "trait Size { fn size(&self) -> i32 { 1 } } impl<T> Size for T {}";
    let bundles = sandbox.assert_bundles_print(&[
        ("neighbours", &print("", "shared::sum::get()"), "3"),
        ("folder", &print("", "shared::tree::get()"), "13"),
        ("raw-names", &print("", "r#shared::r#match::r#loop()"), "1"),
        ("macro-import", &print("use shared::add;", "add!(shared::macros::get())"), "8"),
        ("macro-path", &print("", "shared::add!(2)"), "6"),
        ("macro-glob", &print("use shared::*;", "add!(3)"), "7"),
        ("macro-namesake", &print("use shared::five;", "five!() + five::get()"), "10"),
        ("crate-private", &print(own_trait, "shared::sealed::Sealed.size()"), "1"),
        ("module-namesake", &print("", "shared::five::get()"), "5"),
    ]);
    assert_eq!(modules(&bundles[0]), ["one", "sum", "two"]);
    assert_eq!(modules(&bundles[8]), ["five"]);
}

#[test]
fn a_solution_keeps_its_own_modules_and_names() {
    let sandbox = sandbox_with_numbers();
    sandbox.own_snippet(
        "list.rs",
        "macro_rules! own { () => { 2 } } pub fn get() -> Vec<i32> { vec![own!()] }",
    );
    sandbox.write("problems/files/src/a.rs", "//! A.\npub mod b; pub mod c { pub mod d; } // end");
    sandbox.write("problems/files/src/a/b/mod.rs", "pub use shared::one::get;");
    sandbox.write("problems/files/src/a/c/d.rs", "#![allow(unused)]\npub use crate::a::b::get;");
    sandbox.write("problems/files/src/empty.rs", "");
    let files = r#"mod a; mod empty; fn main() { println!("{}{}", a::b::get(), a::c::d::get()) }"#;
    let clashes = r#"
        #![deny(warnings)]
        macro_rules! own { () => { 7 } }
        mod one { pub fn get() -> i32 { 8 } }
        struct Vec;
        fn main() {
            macro_rules! vec { () => { 9 } }
            let Vec = Vec;
            print!("{}{}{}", own!(), one::get(), vec!());
            println!("{}{}", shared::one::get(), shared::list::get()[0]);
        }"#;
    sandbox.assert_bundles_print(&[("files", files, "11"), ("clashes", clashes, "78912")]);
}

#[test]
fn literals_survive_any_line_ends_and_comments() {
    let code = r###"/* a /* nested */ "comment */ /**/ /** doc */
pub fn text<'a, 'b>(_: &'a u8, _: &'b u8) -> String {
    let letters = ['"', '{', '\'', '\\', 'a', 'é', b'}' as char]; // it's "open
    let words = ["a, //b", r#"" /* "#, r"\", "\"", "输入", "crate::x #[test]", "one

        two"];
    let bytes: [&[u8]; 2] = [b"/*\"", br##"a"#b"##];
    'outer: loop { break/**/'outer }
    let bytes = String::from_utf8(bytes.concat()).unwrap();
    String::from_iter(letters) + &words.concat() + &bytes
}
// no last newline"###;
    let text = "\"{'\\aé}a, //b\" /* \\\"输入crate::x #[test]one\n\n        two/*\"a\"#b";
    let main = r#"fn main() { println!("{}{}", text(&0, &0), shared::NAME::text(&0, &0)) }"#;
    let solution = |name| format!("{}\n{code}", main.replace("NAME", name));
    let windows = |code: &str| format!("\u{feff}{}", code.replace('\n', "\r\n"));
    let sandbox = sandbox_with_numbers();
    sandbox.own_snippet("lf.rs", code);
    sandbox.own_snippet("crlf.rs", &windows(code));
    sandbox.assert_bundles_print(&[
        ("lf", &solution("lf"), &text.repeat(2)),
        ("crlf", &windows(&solution("crlf")), &text.repeat(2)),
    ]);
}

#[test]
fn tests_and_doc_comments_are_left_out() {
    let tests = "
        #[cfg(test)] use std::fmt as gone_import;
        #[cfg(test)] const GONE: [u8; 1] = { [0] };
        #[test] fn gone_function() {}
        #[allow(unused)] #[cfg(test)] pub(crate) mod gone_module { use shared::two; }
        #[cfg(test)] mod gone_file;
        #[cfg(all(test, feature = \"x\"))] mod gone_feature { use shared::two; }
        #[cfg(all(unix, all(not(windows), test)))] fn gone_nested() {}
        #[cfg(all(not(test), any(test, unix)))] const ALSO_KEPT: i32 = 1;
        #[cfg(not(test))] pub const KEPT: i32 = 1;
        pub struct Counter { #[cfg(test)] calls: u8 }
        pub fn get() -> i32 {
            #[cfg(test)] { fn inner() {} return 9; }
            let Counter {} = Counter {};
            KEPT * ALSO_KEPT
        }";
    let sandbox = sandbox_with_numbers();
    sandbox.own_snippet("tested.rs", &format!("//! Gone.\n/// Gone.\n/** Gone. */{tests}"));
    let main = r#"fn main() { println!("{}{}", get(), shared::tested::get()) }"#;
    let solution = format!("//! The idea.\n\n/// Prints.\n{main}{tests}");
    let bundle = &sandbox.assert_bundles_print(&[("tested", &solution, "11")])[0];
    assert_eq!(modules(bundle), ["tested"]);
    assert_lacks(&bundle.to_lowercase(), "gone");
    assert_has(bundle, "// The idea.\n\n// Prints.\nfn main");
    assert_lacks(bundle, "///");
}

#[test]
fn macros_keep_their_doc_comments_and_their_inner_macros() {
    let sandbox = sandbox_with_numbers();
    sandbox.own_snippet("helper.rs", "#[macro_export] macro_rules! two { () => { 2 } }");
    let outer = "#[macro_export(local_inner_macros)]
        macro_rules! outer { ($x:expr) => { if !($x < 0) { two!() + std::cmp::max(two![], $x) } else { 0 } } }";
    sandbox.own_snippet("outer.rs", outer);
    let docs = r#"
        macro_rules! docs { ($(#[doc = $text:literal])* $name:ident $(#[doc = $last:literal])?) => {
            [$($text,)* $($last)?].concat() } }
        pub fn text() -> String { docs! {
            /// "One" \
            //// plain
            /** two */ /**/ name /// three
        } }"#;
    sandbox.own_snippet("docs.rs", docs);
    let both =
        format!("{docs} fn main() {{ println!(\"{{}}{{}}\", text(), shared::docs::text()) }}");
    sandbox.assert_bundles_print(&[
        ("inner", "fn main() { println!(\"{}\", shared::outer!(5)) }", "7"),
        ("docs", &both, &r#" "One" \ two  three"#.repeat(2)),
    ]);
}

#[test]
fn a_snippet_may_hold_unsafe_code_only_an_impl_or_a_macro_that_it_hands_on() {
    let sandbox = sandbox_with_numbers();
    sandbox.own_snippet("base.rs", "pub struct Base; struct Entry;");
    sandbox.own_snippet("entry.rs", "pub trait Entry {}");
    sandbox.own_snippet("namesake.rs", "use super::{base, entry}; impl entry::Entry for u8 {}");
    let method =
        "impl super::base::Base { pub fn size(&self) -> i32 { unsafe { *&raw const SIZE } } }";
    sandbox.own_snippet("method.rs", &format!("{method} static SIZE: i32 = 7;"));
    let negation = "impl std::ops::Neg for crate::base::Base {
        type Output = i32; fn neg(self) -> i32 { -self.size() } }";
    sandbox.own_snippet("negation.rs", negation);
    // Neither a folder nor the place among the templates makes a difference.
    sandbox.edit("shared/src/lib.rs", "pub mod method;", "#[path = \"method.rs\"] pub mod method;");
    sandbox.own_snippet("plain_last.rs", "");
    sandbox.own_snippet("idle.rs", "impl super::base::Base { pub fn never(&self) {} }");
    let own = "#[macro_export] macro_rules! six { () => { 6 } } pub use crate::six;";
    sandbox.own_snippet("own.rs", own);
    sandbox.own_snippet("prelude.rs", "pub use crate::{one::get, six};");
    let print = |imports, value| format!("{imports} fn main() {{ println!(\"{{}}\", {value}) }}");
    let bundles = sandbox.assert_bundles_print(&[
        ("impls", &print("", "-shared::base::Base"), "-7"),
        ("own-macro", &print("use shared::own::*;", "six!()"), "6"),
        ("others-macro", &print("use shared::prelude::*;", "six!() + get()"), "7"),
    ]);
    assert_eq!(modules(&bundles[0]), ["base", "method", "negation"]);

    // Cargo builds the snippets for a checker, under the workspace's lints.
    sandbox.write("problems/impls/examples/impls-checker.rs", "fn main() {}");
    sandbox.case("impls", "one", "", "");
    sandbox.tool("check").arg("impls").assert().success();
}

#[test]
fn an_impl_for_a_type_of_std_comes_along_where_it_may_be_needed() {
    let sandbox = sandbox_with_numbers();
    let rank = "pub trait Rank { fn rank(&self) -> u8 { 1 } } pub fn of(it: impl Rank) -> u8 { it.rank() }";
    sandbox.own_snippet("rank.rs", rank);
    sandbox.own_snippet("order.rs", "impl super::rank::Rank for std::cmp::Ordering {}");
    let cells = "impl<T> super::rank::Rank for std::cell::Cell<T> {} pub fn other() {}";
    sandbox.own_snippet("cells.rs", cells);
    sandbox.edit("shared/src/lib.rs", "pub mod cells;", "#[path = \"cells.rs\"] pub mod cells;");
    let times = "impl super::rank::Rank for std::time::Duration {} pub fn other() {}";
    sandbox.own_snippet("times.rs", times);
    let print = |value| format!("fn main() {{ println!(\"{{}}\", shared::rank::of({value})) }}");
    let bundles = sandbox.assert_bundles_print(&[
        ("unnamed", &print("1.cmp(&2)"), "1"),
        ("named", &print("std::cell::Cell::new(0)"), "1"),
        ("returned", &print("std::time::Instant::now().elapsed()"), "1"),
    ]);
    assert_eq!(modules(&bundles[0]), ["cells", "order", "rank", "times"]);
}
