//! The parity check: whether a sliding puzzle of any width can reach a goal, in O(cells^2).

/// Whether moves can turn `tiles` into `goal`. Each holds the tiles `0..cells` row by row, with 0
/// for the blank.
/// ```
/// use shared::plain_parity::solvable;
/// assert!(solvable(&[4, 1, 2, 5, 0, 3], &[1, 2, 3, 4, 5, 0], 3));
/// assert!(!solvable(&[2, 1, 3, 4, 5, 0], &[1, 2, 3, 4, 5, 0], 3));
/// ```
pub fn solvable(tiles: &[usize], goal: &[usize], columns: usize) -> bool {
    // In a single row or column, no tile can pass another.
    if columns == 1 || columns == tiles.len() {
        return without_blank(tiles) == without_blank(goal);
    }
    parity(tiles, columns) == parity(goal, columns)
}

/// A number, 0 or 1, that no move changes.
fn parity(board: &[usize], columns: usize) -> usize {
    let inversions = count_inversions(&without_blank(board));
    // A move sideways keeps the order of the tiles. A move up or down takes a tile past
    // `columns - 1` others. On an even width that flips the parity, as it does the blank's row.
    if columns % 2 == 1 {
        inversions % 2
    } else {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let blank_row = blank / columns;
        (inversions + blank_row) % 2
    }
}

/// The number of pairs of tiles in which the larger comes first.
fn count_inversions(tiles: &[usize]) -> usize {
    let mut inversions = 0;
    for first in 0..tiles.len() {
        for second in first + 1..tiles.len() {
            assert!(tiles[first] != tiles[second], "tile {} is repeated", tiles[first]);
            if tiles[first] > tiles[second] {
                inversions += 1;
            }
        }
    }
    inversions
}

fn without_blank(board: &[usize]) -> Vec<usize> {
    let tiles: Vec<usize> = board.iter().copied().filter(|&tile| tile != 0).collect();
    assert!(tiles.len() + 1 == board.len(), "a board needs exactly one 0, for the blank");
    tiles
}
