//! The parity check: whether a sliding puzzle of any width can reach a goal, in O(cells).

/// Each board holds the tiles `0..cells` row by row, with 0 for the blank.
/// ```
/// use shared::plain_parity::solvable;
/// assert!(solvable(&[4, 1, 2, 5, 0, 3], &[1, 2, 3, 4, 5, 0], 3));
/// assert!(!solvable(&[2, 1, 3, 4, 5, 0], &[1, 2, 3, 4, 5, 0], 3));
/// ```
pub fn solvable(tiles: &[usize], goal: &[usize], columns: usize) -> bool {
    if columns == 1 || columns == tiles.len() {
        // In a single row or column, no tile can pass another.
        return tiles.iter().filter(|&&tile| tile != 0).eq(goal.iter().filter(|&&tile| tile != 0));
    }
    let mut home = vec![0; goal.len()];
    goal.iter().enumerate().for_each(|(cell, &tile)| home[tile] = cell);
    let (mut sorted, mut swaps) = (tiles.to_vec(), 0);
    for cell in 0..sorted.len() {
        while sorted[cell] != goal[cell] {
            let to = home[sorted[cell]];
            assert!(sorted[to] != sorted[cell], "tile {} is repeated", sorted[cell]);
            sorted.swap(cell, to);
            swaps += 1;
        }
    }
    // A move is one swap and one step of the blank, so the two counts must have the same parity.
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let (row, column) = (|cell: usize| cell / columns, |cell: usize| cell % columns);
    let steps = row(blank).abs_diff(row(home[0])) + column(blank).abs_diff(column(home[0]));
    swaps % 2 == steps % 2
}
