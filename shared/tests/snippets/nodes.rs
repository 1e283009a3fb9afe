use crate::child::assert_refuses;
use crate::seeds::for_seeds;
use shared::leetcode::{show, Arguments};
use shared::nodes::{find_node, list_values, tree_values, ListNode, TreeNode};
use shared::random::Random;
use std::{cell::RefCell, rc::Rc};

type Tree = Option<Rc<RefCell<TreeNode>>>;
type List = Option<Box<ListNode>>;

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn tree(text: &str) -> Tree {
    Arguments::new(text).value("root")
}

/// Also writes each level, from left to right, as the judge does.
fn random_tree(random: &mut Random, depth: usize, levels: &mut [Vec<String>; 8]) -> Tree {
    let value = (depth < 7 && random.chance(70)).then(|| random.int(-50..=50));
    levels[depth].push(value.map_or("null".into(), |value| value.to_string()));
    node(value?, random_tree(random, depth + 1, levels), random_tree(random, depth + 1, levels))
}

#[test]
fn a_null_has_no_entries_for_children() {
    let leaf = Some(Rc::new(RefCell::new(TreeNode::new(6))));
    assert_eq!(tree("[9,null,3,6]"), node(9, None, node(3, leaf, None)));
    for empty in ["[]", "[null]", "null", "root = [ ]"] {
        assert_eq!(show(&tree_values(&tree(empty))), "[]");
    }
}

#[test]
fn a_tree_is_read_and_shown_in_level_order() {
    for_seeds(300, |random| {
        let mut levels = Default::default();
        let expected = random_tree(random, 0, &mut levels);
        let all = levels.concat().join(",");
        let short =
            format!("[{}]", all.trim_end_matches("null").trim_end_matches([',', 'n', 'u', 'l']));
        assert_eq!([&tree(&format!("[{all}]")), &tree(&short)], [&expected; 2]);
        assert_eq!(show(&tree_values(&expected)), short);
    });
}

#[test]
fn the_node_that_is_found_is_the_trees_own_and_the_highest() {
    let root = tree("[1,2,3,3]");
    let right = root.as_ref().unwrap().borrow().right.clone().unwrap();
    assert!(Rc::ptr_eq(&find_node(&root, 3).unwrap(), &right));
    assert_eq!([find_node(&root, 4), find_node(&None, 1)], [None, None]);
}

#[test]
fn lists_are_read_and_shown_within_vectors_too() {
    let lists: Vec<List> = Arguments::new("lists = [[1, -4], [], [2]]").value("lists");
    let last = |val| Some(Box::new(ListNode::new(val)));
    assert_eq!(lists, [Some(Box::new(ListNode { val: 1, next: last(-4) })), None, last(2)]);
    assert_eq!(show(&Vec::from_iter(lists.iter().map(list_values))), "[[1,-4],[],[2]]");
}

#[test]
fn a_long_chain_needs_no_stack() {
    let values = Vec::from_iter(0..200_000);
    let (root, head): (Tree, List) =
        (tree(&show(&values).replace(',', ",null,")), Arguments::new(show(&values)).value("head"));
    assert_eq!(Vec::from_iter(tree_values(&root).into_iter().flatten()), values);
    assert!(list_values(&head) == values && find_node(&root, 199_999).is_some());
    // The judge's types have no `Drop` of their own, and the derived one recurses.
    std::mem::forget((root, head));
}

#[test]
fn bad_nodes_get_one_line() {
    assert_refuses("root: the node 2 has no parent", || tree("[1,null,null,2]"));
    assert_refuses("root: the node 1 has no parent", || tree("[null,1]"));
    assert_refuses("root: expected a list in [ ], found `5`", || tree("5"));
    assert_refuses("root: the tree is empty", || {
        Arguments::new("[]").value::<Rc<RefCell<TreeNode>>>("root")
    });
    assert_refuses("head: the list is empty", || {
        Arguments::new("[]").value::<Box<ListNode>>("head")
    });
    assert_refuses("head: expected a value that fits i32, found `null]`", || {
        Arguments::new("[1,null]").value::<List>("head")
    });
}
