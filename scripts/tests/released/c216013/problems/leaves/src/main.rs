//! LeetCode's trees and lists: puts the leaves of a subtree before a list, in any order.

use shared::leetcode::{show, Arguments};
use shared::nodes::{find_node, list_values, tree_values, ListNode, TreeNode};
use std::{cell::RefCell, rc::Rc};

struct Solution;

impl Solution {
    pub fn leaves(
        target: Option<Rc<RefCell<TreeNode>>>,
        mut head: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut waiting = Vec::from_iter(target);
        while let Some(node) = waiting.pop() {
            let TreeNode { val, left, right } = &*node.borrow();
            if *node.borrow() == TreeNode::new(*val) {
                head = Some(Box::new(ListNode { next: head, ..ListNode::new(*val) }));
            }
            waiting.extend(left.iter().chain(right).cloned());
        }
        head
    }
}

fn main() {
    let mut input = Arguments::stdin();
    let (root, head) = (input.value("root"), input.value("head"));
    let target = find_node(&root, input.value("target"));
    assert_eq!(show(&tree_values(&target)), "[3,6,7,null,null,8]");
    println!("{}", show(&list_values(&Solution::leaves(target, head))));
}
