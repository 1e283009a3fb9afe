use shared::nodes::{ListNode, TreeNode};

#[test]
fn a_new_node_stands_alone() {
    assert_eq!(TreeNode::new(1), TreeNode { val: 1, left: None, right: None });
    assert_eq!(ListNode::new(1), ListNode { val: 1, next: None });
}
