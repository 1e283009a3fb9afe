//! LeetCode's `TreeNode` and `ListNode`: read them, print them, and find a node by its value.
//!
//! Pick it beside `leetcode` where the method's signature names either type. The judge defines
//! both, so `bundle.sh` submits nothing of this file, and its functions are for `main` alone.
//!
//! A tree is written in level order, where a `null` has no entries for children. `[]` is `None`.
//!
//! Each function takes O(1) time for each node, and none recurses.
//!
//! ```
//! use shared::leetcode::{show, Arguments};
//! use shared::nodes::{find_node, list_values, tree_values};
//!
//! let mut input = Arguments::new("root = [9,null,3,6], head = [1,2]");
//! let (root, head) = (input.value("root"), input.value("head"));
//! assert_eq!(show(&tree_values(&find_node(&root, 3))), "[3,6]");
//! assert_eq!(show(&list_values(&head)), "[1,2]");
//! ```

use super::leetcode::{Arguments, Value};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

/// A node of a binary tree, as LeetCode defines it.
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The node's value.
    pub val: i32,
    /// The left child.
    pub left: Option<Rc<RefCell<TreeNode>>>,
    /// The right child.
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

/// A node of a singly linked list, as LeetCode defines it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    /// The node's value.
    pub val: i32,
    /// The rest of the list.
    pub next: Option<Box<ListNode>>,
}

impl TreeNode {
    /// A node with no children.
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}

impl ListNode {
    /// A list of one node.
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The values in level order, with `None` for a missing child, except at the end. `show` prints
/// them as the judge prints a tree.
pub fn tree_values(root: &Tree) -> Vec<Option<i32>> {
    let value = |tree: Tree| tree.map(|node| node.borrow().val);
    let mut values: Vec<_> = level_order(root).map(value).collect();
    while values.last() == Some(&None) {
        values.pop();
    }
    values
}

/// The values from the head to the end. `show` prints them as the judge prints a list.
pub fn list_values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}

/// The first node in level order that has the value, if any does. It is the tree's own, not a copy.
pub fn find_node(root: &Tree, value: i32) -> Tree {
    level_order(root).flatten().find(|node| node.borrow().val == value)
}

/// Each node and each missing child, level by level.
fn level_order(root: &Tree) -> impl Iterator<Item = Tree> {
    let mut queue = VecDeque::from(vec![root.clone()]);
    std::iter::from_fn(move || {
        let tree = queue.pop_front()?;
        if let Some(node) = &tree {
            queue.push_back(node.borrow().left.clone());
            queue.push_back(node.borrow().right.clone());
        }
        Some(tree)
    })
}

impl Value for Rc<RefCell<TreeNode>> {
    fn read(input: &mut Arguments) -> Self {
        Self::read_option(input).unwrap_or_else(|| input.fail("the tree is empty"))
    }

    fn read_option(input: &mut Arguments) -> Tree {
        // A bare `null` counts as `[]`.
        let values: Vec<Option<i32>> = Option::read(input).unwrap_or_default();
        let new_node = |value| Rc::new(RefCell::new(TreeNode::new(value)));
        let trees: Vec<Tree> = values.into_iter().map(|value| value.map(new_node)).collect();
        // Each node takes the next two entries as its children, so it must come before them.
        let mut next_child = 1;
        for (place, tree) in trees.iter().enumerate() {
            if let Some(node) = tree {
                let mut node = node.borrow_mut();
                if place >= next_child {
                    input.fail(format!("the node {} has no parent", node.val));
                }
                node.left = trees.get(next_child).cloned().flatten();
                node.right = trees.get(next_child + 1).cloned().flatten();
                next_child += 2;
            }
        }
        trees.into_iter().next().flatten()
    }
}

impl Value for Box<ListNode> {
    fn read(input: &mut Arguments) -> Self {
        Self::read_option(input).unwrap_or_else(|| input.fail("the list is empty"))
    }

    fn read_option(input: &mut Arguments) -> Option<Self> {
        let values: Vec<i32> = Option::read(input).unwrap_or_default();
        let mut head = None;
        for val in values.into_iter().rev() {
            head = Some(Box::new(ListNode { val, next: head }));
        }
        head
    }
}
