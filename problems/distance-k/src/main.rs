//! LeetCode 863, All Nodes Distance K in Binary Tree:
//! <https://leetcode.com/problems/all-nodes-distance-k-in-binary-tree/>
//!
//! A node can't name its parent, so number the nodes and list each edge both ways. Then it is a BFS
//! from the target.

use shared::bfs::bfs;
use shared::leetcode::{show, Arguments};
use shared::nodes::{find_node, tree_values, TreeNode};
use shared::table::flat;
use std::{cell::RefCell, collections::HashSet, rc::Rc};

const MAX_NODES: usize = 5_000;

type Node = Rc<RefCell<TreeNode>>;

struct Solution;

impl Solution {
    pub fn distance_k(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: Option<Rc<RefCell<TreeNode>>>,
        k: i32,
    ) -> Vec<i32> {
        let (nodes, neighbours) = number_nodes(root.expect("there is a node"));
        let target = target.expect("the target is a node");
        let is_target = |node| Rc::ptr_eq(node, &target);
        let source = nodes.iter().position(is_target).expect("the target is in the tree");
        let moves = |&at: &usize| neighbours[at].iter().copied();
        let search = bfs(flat(nodes.len()), [source], moves, |_| false);
        let found = (0..nodes.len()).filter(|at| search.distance_to(at) == Some(k as u64));
        found.map(|at| nodes[at].borrow().val).collect()
    }
}

/// The nodes level by level, and for each the numbers of its parent and its children.
fn number_nodes(root: Node) -> (Vec<Node>, Vec<Vec<usize>>) {
    let mut nodes = vec![root];
    let mut neighbours = vec![Vec::new()];
    let mut parent = 0;
    while parent < nodes.len() {
        let left = nodes[parent].borrow().left.clone();
        let right = nodes[parent].borrow().right.clone();
        for child in left.into_iter().chain(right) {
            let child_number = nodes.len();
            neighbours[parent].push(child_number);
            neighbours.push(vec![parent]);
            nodes.push(child);
        }
        parent += 1;
    }
    (nodes, neighbours)
}

fn main() {
    let mut input = Arguments::stdin_up_to(1 << 20);
    let root = input.value("root");
    let values: Vec<i32> = tree_values(&root).into_iter().flatten().collect();
    if !(1..=MAX_NODES).contains(&values.len()) {
        input.fail(format!("expected 1 to {} nodes, found {}", MAX_NODES, values.len()));
    }
    if values.iter().collect::<HashSet<_>>().len() < values.len() {
        input.fail("the values must differ");
    }
    let target = find_node(&root, input.value("target"));
    if target.is_none() {
        input.fail("no node has this value");
    }
    let k = input.number("k", 0..=i32::MAX);
    input.end();
    println!("{}", show(&Solution::distance_k(root, target, k)));
}
