//! A bundle keeps each impl of a user's own snippets that could change a result.

use super::support::modules;
use crate::sandbox::Sandbox;

/// Without an impl of its own, a call of `len` on a `Word` still compiles, and gives 0.
const WORD: &str = "#[derive(Default)] pub struct Word(String);
    impl std::ops::Deref for Word { type Target = str; fn deref(&self) -> &str { &self.0 } }";
const LEN: &str = "pub fn len(&self) -> usize { 7 }";

fn empty_library() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox
}

fn printing(value: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {value}) }}")
}

#[test]
fn a_trait_whose_methods_a_macro_declares_stays_imported() {
    let sandbox = empty_library();
    sandbox.own_snippet("word.rs", WORD);
    let sized = "macro_rules! declare { ($name:ident) => { fn $name(&self) -> usize { 7 } } }
        pub trait Long { declare!(len); } impl Long for super::word::Word {}";
    sandbox.own_snippet("long.rs", sized);
    let caller =
        "use super::long::Long; pub fn get() -> usize { super::word::Word::default().len() }";
    sandbox.own_snippet("caller.rs", caller);
    sandbox.assert_bundles_print(&[("p", &printing("shared::caller::get()"), "7")]);
}

#[test]
fn an_impl_does_not_go_with_an_unused_type_that_only_shares_a_name() {
    let sandbox = empty_library();
    let parameter = "pub struct F; pub trait Pred { fn holds(&self) -> bool; }
        impl<F: Fn(u32) -> bool> Pred for F { fn holds(&self) -> bool { self(1) } }
        pub fn get() -> bool { (|n: u32| n == 1).holds() }";
    sandbox.own_snippet("parameter.rs", parameter);
    let modules = "pub mod syntax { pub struct Mul; }
        pub mod numbers { use std::ops::Mul; pub struct Frac(pub u8);
            impl Mul for Frac { type Output = u8; fn mul(self, other: Self) -> u8 { self.0 * other.0 } } }
        pub fn get() -> u8 { numbers::Frac(2) * numbers::Frac(3) }";
    sandbox.own_snippet("modules.rs", modules);
    let prelude = "pub mod other { pub struct Default; } pub struct Eight(u8);
        impl Default for Eight { fn default() -> Self { Self(8) } }
        pub fn get() -> u8 { None::<Eight>.unwrap_or_default().0 }";
    sandbox.own_snippet("prelude.rs", prelude);
    sandbox.assert_bundles_print(&[
        ("parameter", &printing("shared::parameter::get()"), "true"),
        ("modules", &printing("shared::modules::get()"), "6"),
        ("prelude", &printing("shared::prelude::get()"), "8"),
    ]);
}

#[test]
fn a_snippet_of_impls_comes_along_however_it_reaches_the_type() {
    let plain = format!("{WORD} pub fn new() -> Word {{ Word::default() }}");
    let nested =
        format!("pub mod inner {{ {WORD} }} pub fn new() -> inner::Word {{ Default::default() }}");
    let generated =
        format!("macro_rules! same {{ ($($code:tt)*) => {{ $($code)* }} }} same! {{ {plain} }}");
    let own_macro = format!("macro_rules! add {{ ($kind:ty) => {{ impl $kind {{ {LEN} }} }} }}");
    let exported = format!("#[macro_export] {own_macro}");
    for (word, helper, impls) in [
        (&plain, "", format!("{own_macro} add!(super::word::Word);")),
        (&plain, &exported, "crate::add!(crate::word::Word);".to_owned()),
        (&generated, "", format!("impl super::word::Word {{ {LEN} }}")),
        (&nested, "", format!("use super::word::inner::Word; impl Word {{ {LEN} }}")),
        (&plain, "pub use super::word::Word as W;", format!("impl super::helper::W {{ {LEN} }}")),
        (&plain, "pub use super::word::*;", format!("use super::helper::*; impl Word {{ {LEN} }}")),
        (&plain, "", format!("type Alias = super::word::Word; impl Alias {{ {LEN} }}")),
        (&plain, "", format!("struct Word; mod m {{ use crate::word::*; impl Word {{ {LEN} }} }}")),
    ] {
        let sandbox = empty_library();
        sandbox.own_snippet("word.rs", word);
        sandbox.own_snippet("helper.rs", helper);
        sandbox.own_snippet("impls.rs", &impls);
        sandbox.assert_bundles_print(&[("p", &printing("shared::word::new().len()"), "7")]);
    }
}

#[test]
fn a_snippet_whose_impls_are_all_for_its_own_types_stays_out() {
    let sandbox = Sandbox::new();
    let number = "use super::table::INFINITE; pub struct Number(u64);
        impl From<Number> for u64 { fn from(number: Number) -> u64 { number.0.min(INFINITE) } }
        mod inner { use super::Number; impl Clone for Number { fn clone(&self) -> Self { Self(0) } } }
        macro_rules! named { ($name:ident) => { pub struct $name; impl $name { pub fn new() {} } } }
        named!(Other);";
    sandbox.own_snippet("number.rs", number);
    let search =
        "shared::bfs::bfs(shared::table::flat(1), [0], |_| [], |_| true).distance().unwrap()";
    let bundle = &sandbox.assert_bundles_print(&[("p", &printing(search), "0")])[0];
    for unused in ["number", "layers", "frontier"] {
        assert!(!modules(bundle).contains(&unused), "{unused}");
    }
}
