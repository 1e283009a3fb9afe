//! LeetCode's trees and lists, which the judge defines.

use super::support::assert_lacks;
use crate::sandbox::{assert_has, snippet_file, stderr, stdout, Sandbox};

const JUDGES_LIST: &str = "#[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
    impl ListNode { fn new(val: i32) -> Self { ListNode { next: None, val } } }";

/// A solution that puts a 0 before a list, and calls the type `name`.
fn prepending(imports: &str, name: &str) -> String {
    format!(
        "{imports}
        struct Solution;
        impl Solution {{
            pub fn prepend(nodes: Option<Box<{name}>>) -> Option<Box<{name}>> {{
                Some(Box::new({name} {{ next: nodes, ..{name}::new(0) }}))
            }}
        }}
        fn main() {{
            let head = Solution::prepend(shared::leetcode::Arguments::stdin().value(\"head\"));
            println!(\"{{}}\", shared::leetcode::show(&shared::nodes::list_values(&head)));
        }}"
    )
}

fn bundled(sandbox: &Sandbox, source: &str) -> assert_cmd::assert::Assert {
    sandbox.problem("p", "leetcode = true", source);
    sandbox.case("p", "sample-1", "head = [1,2]", "[0,1,2]");
    sandbox.bundle("p", &[])
}

#[test]
fn however_a_type_is_imported_the_submission_uses_the_judges() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("mine.rs", "pub type Link = super::nodes::ListNode;");
    for (imports, name) in [
        ("use shared::nodes::{ListNode, TreeNode};", "ListNode"),
        ("use shared::nodes::*;", "ListNode"),
        ("use shared::nodes;", "nodes::ListNode"),
        ("use shared::nodes::ListNode as Link;", "Link"),
        ("use shared::mine::Link;", "Link"),
    ] {
        let submission = stdout(&bundled(&sandbox, &prepending(imports, name)).success());
        assert_lacks(&submission, "struct ListNode");
        assert_lacks(&submission, "TreeNode");
        let main = r#"fn main() { print!("{:?}", Solution::prepend(None::<Box<ListNode>>)) }"#;
        sandbox.write("judged.rs", format!("{JUDGES_LIST} struct Solution;\n{submission}{main}"));
        assert_eq!(sandbox.output_of("judged.rs", &[]), "Some(ListNode { val: 0, next: None })");
    }
}

#[test]
fn what_the_judges_types_lack_is_refused() {
    let sandbox = Sandbox::new();
    let source = prepending("use shared::nodes::*;", "ListNode");
    let helped = source.replace("new(0)", "new(list_values(&None).len() as i32)");
    assert_has(&stderr(&bundled(&sandbox, &helped).failure().stdout("")), "`list_values`");

    let snippet = snippet_file("nodes");
    sandbox.edit(&snippet, "#[derive(Clone, Debug,", "#[derive(Default, Clone, Debug,");
    let by_default = source.replace("new(0)", "default()");
    assert_has(&stderr(&bundled(&sandbox, &by_default).failure().stdout("")), "`default`");
}

#[test]
fn a_copy_of_the_judges_definition_goes_and_a_namesake_gets_a_warning() {
    let sandbox = Sandbox::new();
    let source = |answer: &str| {
        format!(
            "{JUDGES_LIST} struct Solution;
            impl Solution {{ pub fn zero() -> i32 {{ ListNode::new(0).val }} }}
            fn main() {{ println!(\"[{{}},1,2]\", {answer}) }}"
        )
    };
    let cause = "main.rs:2: LeetCode defines `ListNode`";
    let handled = source("ListNode::new(Solution::zero()).val");
    let submission = stdout(&bundled(&sandbox, &handled).success());
    assert!(submission.trim().starts_with("impl Solution"), "{submission}");
    assert_has(&stderr(&bundled(&sandbox, &source("Solution::zero()")).success()), cause);
}

#[test]
fn a_list_may_be_ordered_for_a_heap() {
    let sandbox = Sandbox::new();
    let ordered = "use shared::nodes::ListNode; use std::cmp::Ordering;
        impl Ord for ListNode { fn cmp(&self, other: &Self) -> Ordering { other.val.cmp(&self.val) } }
        impl PartialOrd for ListNode { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) } }";
    let through_a_heap = "next: std::collections::BinaryHeap::from_iter(nodes).pop()";
    let source = prepending(ordered, "ListNode").replace("next: nodes", through_a_heap);
    assert_has(&stdout(&bundled(&sandbox, &source).success()), "impl Ord for ListNode");
    sandbox.tool("check").assert().success();
}
