//! Which of a snippet's functions a bundle leaves out.

use super::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, Sandbox};

const KIT: &str = r#"
pub fn first() -> i32 {
    second()
}

fn second() -> i32 { r#third() }
const fn third() -> i32 { 3 }
#[inline]
pub fn gone_caller(_: impl Copy) -> [u8; 1] { [gone_callee()] }
fn gone_callee() -> u8 { gone_caller(0)[0] }
pub mod inner { pub fn gone_inner() {} }

pub struct Tally(pub i32);
impl Tally {
    pub fn gone_method(&self) {}
    pub fn by_path(self) -> i32 { self.0 }
    pub fn by_macro(&self) -> i32 { 4 }
    pub fn write_fmt(&mut self, _: std::fmt::Arguments) { self.0 += 1 }
}
impl std::ops::Neg for Tally {
    type Output = i32;
    fn neg(self) -> i32 { -self.0 }
}
impl Drop for Loud { fn drop(&mut self) { println!("dropped") } }
pub struct Loud;
pub static TABLE: [fn() -> i32; 1] = [in_table];
fn in_table() -> i32 { 6 }

#[no_mangle]
pub fn linked() {}
pub fn holds_an_impl() { impl Default for Tally { fn default() -> Self { Tally(7) } } }
macro_rules! convert { () => { impl From<u8> for Tally { fn from(_: u8) -> Self { Tally(8) } } } }
pub fn expands_to_an_impl() { convert!(); }
"#;

#[test]
fn only_functions_that_nothing_can_reach_go() {
    let solution = r#"
        use shared::kit::*;
        macro_rules! call { ($method:ident) => { Tally(0).$method() } }
        fn main() {
            let (_loud, mut tally) = (Loud, Tally(0));
            write!(tally, "");
            let values = [first(), call!(by_macro), -Tally(5), TABLE[0](), Tally::default().0];
            print!("{:?} {:?} {} ", values, [tally].map(Tally::by_path), Tally::from(0).0);
        }"#;
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox.own_snippet("kit.rs", KIT);
    sandbox.own_snippet("entry.rs", r#"pub fn main() { println!("entered") }"#);
    sandbox.own_snippet("accent.rs", "pub fn caf\u{e9}() { println!(\"served\") }");
    let bundles = sandbox.assert_bundles_print(&[
        ("kit", solution, "[3, 4, -5, 6, 7] [1] 8 dropped"),
        ("entry", "use shared::entry::*;", "entered"),
        ("accent", "fn main() { shared::accent::cafe\u{301}() }", "served"),
    ]);
    assert_lacks(&bundles[0], "gone");
    assert_lacks(&bundles[0], "#[inline]");
    assert_has(&bundles[0], "#[no_mangle]\npub fn linked() {}");
    assert_has(&bundles[0], "pub fn first() -> i32 {\n\tsecond()\n}\nfn second()");
}

#[test]
fn a_snippet_goes_with_the_last_function_that_names_it_unless_it_reaches_out() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("base.rs", "pub struct Base; pub fn idle() { super::extra::touch() }");
    sandbox.own_snippet(
        "extra.rs",
        "impl super::base::Base { pub fn one(&self) -> u8 { 1 } } pub fn touch() {}",
    );
    sandbox.own_snippet("ones.rs", "pub trait One { const ONE: u8 = 1; } impl One for u8 {}");
    let counts = "pub fn plain() -> u8 { 1 } pub fn vec() -> u8 { <u8 as super::ones::One>::ONE }";
    sandbox.own_snippet("counts.rs", counts);
    let printing =
        |call: &str| format!("fn main() {{ println!(\"{{:?}}\", vec![shared::{call}]) }}");
    let bundles = sandbox.assert_bundles_print(&[
        ("without", &printing("counts::plain()"), "[1]"),
        ("with", &printing("counts::vec()"), "[1]"),
        ("reaching", &printing("base::Base.one()"), "[1]"),
    ]);
    assert_eq!(
        [modules(&bundles[0]), modules(&bundles[1])],
        [&["counts"][..], &["counts", "ones"]]
    );
}
