//! Which of the snippets' items a bundle leaves out.

use super::support::{assert_lacks, modules};
use crate::check::UNHURRIED;
use crate::sandbox::{assert_has, stdout, Sandbox};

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

const SHAPES: &str = r#"
use super::sides::{GoneTrait, Sided, GONE_CONSTANT};
pub use super::{gone_module::GoneType, sides::Kept};
use std::fmt::Write;
use super::sides::Doubled as _;

#[derive(Clone)]
pub struct GoneShape(GoneType);
impl GoneShape { pub fn new() -> Self { Self(GoneType::new()) } }
impl GoneTrait for GoneShape { fn gone(&self) -> u8 { GONE_CONSTANT } }
impl Drop for GoneShape { fn drop(&mut self) {} }
type GoneAlias = GoneShape;
pub fn shapes() -> GoneAlias { GoneShape::new() }

pub struct Square<F = ()>(F);
struct Bound;
impl Square { pub fn new() -> Self { Square(()) } }
impl<F> Square<F> { pub fn area(&self) -> u8 { GONE_CONSTANT } }
impl<F> Square<F> where fn() -> Bound: Copy {
    const WIDTH: usize = 2;
    pub fn text(&self) -> String {
        let mut text = String::new();
        write!(text, "{:1$}{UNIT}", ().sides().doubled(), Self::WIDTH).unwrap();
        text
    }
}
static UNIT: &str = "m";

pub struct Marker;
pub trait Fold<T> { fn fold_up(&self) -> u8 { 5 } }
impl Fold<Marker> for u8 {}

pub mod inner {
    use super::{Sided, Write};
    pub fn text() -> String {
        let mut text = String::new();
        text.write_char((b'0' + ().sides()).into()).unwrap();
        text
    }
}
"#;
const SIDES: &str = "
pub trait Sided { fn sides(&self) -> u8 { 4 } }
impl Sided for () {}
pub trait Doubled { fn doubled(self) -> u8; }
impl Doubled for u8 { fn doubled(self) -> u8 { 2 * self } }
pub trait GoneTrait { fn gone(&self) -> u8; }
impl GoneTrait for u8 { fn gone(&self) -> u8 { 0 } }
pub const GONE_CONSTANT: u8 = 0;
#[derive(Debug)]
pub enum Kept { Yes }
";

#[test]
fn a_type_goes_with_its_impls_its_imports_and_its_module() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox.own_snippet("shapes.rs", SHAPES);
    sandbox.own_snippet("sides.rs", SIDES);
    let module =
        "#[derive(Clone)] pub struct GoneType; impl GoneType { pub fn new() -> Self { Self } }";
    sandbox.own_snippet("gone_module.rs", module);
    // Neither a variable nor a module names the function of its name.
    let named = r#"use shared::{shapes, shapes::{Kept::Yes, Square}};
        fn main() { let (area, shapes) = (Yes, Square::new()); println!("{}{area:?}", shapes.text()) }"#;
    let unnamed =
        r#"use shared::shapes::*; fn main() { println!("{}{}", 1_u8.fold_up(), inner::text()) }"#;
    let in_macro = r#"macro_rules! take { ($name:ident) => { use shared::sides::{Kept, $name}; } }
        take!(GONE_CONSTANT); fn main() { println!("{}", GONE_CONSTANT) }"#;
    let bundles = sandbox.assert_bundles_print(&[
        ("named", named, " 8mYes"),
        ("unnamed", unnamed, "54"),
        ("in-macro", in_macro, "0"),
    ]);
    assert_lacks(&bundles[0].to_lowercase(), "gone");
    assert_lacks(&bundles[0], "impl<F> Square<F> {");
    assert_lacks(&bundles[1], "Square");
}

#[test]
fn an_item_stays_that_only_a_format_or_a_macro_names_or_that_shares_a_name_with_one_of_std() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    let widths = r#"const LEFT: usize = 2; const ZEROS: usize = 3;
        pub fn get() -> String { format!("{:<LEFT$}{:0ZEROS$}", 1, 2) }"#;
    sandbox.own_snippet("widths.rs", widths);
    let ranges = "pub struct Range; pub trait Top { fn top(&self) -> u8 { 4 } }
        impl Top for std::ops::Range<u8> {} pub fn get() -> u8 { (0..1).top() }";
    sandbox.own_snippet("ranges.rs", ranges);
    // Without the constant, this pattern would compile and match anything.
    let test =
        "macro_rules! is_zero { ($x:expr) => { matches!($x, ZERO) } } pub(crate) use is_zero;";
    sandbox.own_snippet("test.rs", test);
    let caller =
        "use super::test::is_zero; const ZERO: u8 = 0; pub fn get() -> bool { is_zero!(5) }";
    sandbox.own_snippet("caller.rs", caller);
    let print = |name| format!("fn main() {{ println!(\"{{}}\", shared::{name}::get()) }}");
    sandbox.assert_bundles_print(&[
        ("widths", &print("widths"), "1 002"),
        ("ranges", &print("ranges"), "4"),
        ("caller", &print("caller"), "false"),
    ]);
}

#[test]
fn where_only_the_whole_snippets_compile_they_are_taken() {
    let sandbox = Sandbox::new();
    sandbox
        .own_snippet("tally.rs", "pub struct Tally; impl Tally { pub fn four(&self) -> u8 { 4 } }");
    // No `.` stands before `four`, so nothing seems to call that method.
    let source = r#"macro_rules! call { ($dot:tt, $name:ident) => { shared::tally::Tally $dot $name() } }
        fn main() { println!("{}", call!(., four)) }"#;
    sandbox.problem("p", UNHURRIED, source);
    sandbox.case("p", "one", "", "4");
    assert_lacks(&stdout(&sandbox.bundle("p", &["--unchecked"]).success()), "fn four");
    sandbox.tool("check").assert().success().stderr("");
    assert_has(&stdout(&sandbox.bundle("p", &[]).success()), "fn four");
}

#[test]
fn a_field_or_a_module_keeps_no_function_of_its_name_unless_a_macro_may_call_it() {
    let sandbox = Sandbox::new();
    let word = "pub struct Word { pub len: usize, pub text: String }
        impl Word { pub fn len(&self) -> usize { 7 } }
        impl std::ops::Deref for Word { type Target = str; fn deref(&self) -> &str { &self.text } }
        pub fn word() {}";
    sandbox.own_snippet("word.rs", word);
    let maker =
        "use super::word::Word; pub fn new() -> Word { Word { len: 3, text: String::new() } }";
    sandbox.own_snippet("maker.rs", maker);
    let reads = r#"fn main() { println!("{}", shared::maker::new().len) }"#;
    let calls = r#"macro_rules! call { ($($part:tt)*) => { $($part)*() } }
        fn main() { println!("{}", call!(shared::maker::new().len)) }"#;
    let bundles = sandbox.assert_bundles_print(&[("reads", reads, "3"), ("calls", calls, "7")]);
    assert_lacks(&bundles[0], "fn len");
    assert_lacks(&bundles[0], "fn word");
}

#[test]
fn a_tour_on_a_matrix_brings_no_graph() {
    let sandbox = Sandbox::new();
    let source = r#"use shared::tour::tour_by;
        fn main() {
            let tour = tour_by(0..3, None, None, |a, b| Some((a + b) as u64)).unwrap();
            println!("{} {}", tour.length, tour.order.len());
        }"#;
    let bundle = &sandbox.assert_bundles_print(&[("p", source, "3 3")])[0];
    for name in ["Graph", "Heap", "PathTree"] {
        assert_lacks(bundle, name);
    }
}
