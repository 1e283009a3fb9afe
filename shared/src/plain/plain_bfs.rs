//! BFS on a grid with `#` for a wall: the steps to each cell, or `u64::MAX`, and the way back.

use std::collections::VecDeque;

type Cell = (usize, usize);

/// Each cell's steps from the nearest source, and the cell before it.
/// ```
/// let (distance, parent) = shared::plain_bfs::bfs(&[b".#".to_vec(), b"..".to_vec()], &[(0, 0)]);
/// assert_eq!((distance[1][1], parent[1][1]), (2, Some((1, 0))));
/// ```
pub fn bfs(grid: &[Vec<u8>], sources: &[Cell]) -> (Vec<Vec<u64>>, Vec<Vec<Option<Cell>>>) {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut distance = vec![vec![u64::MAX; columns]; rows];
    let mut parent = vec![vec![None; columns]; rows];
    let mut queue = VecDeque::new();
    for &(row, column) in sources {
        distance[row][column] = 0;
        queue.push_back((row, column));
    }
    while let Some((row, column)) = queue.pop_front() {
        // Past the top or the left edge, an index wraps and is too large as well.
        let up = row.wrapping_sub(1);
        let left = column.wrapping_sub(1);
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            let is_open = r < rows && c < columns && grid[r][c] != b'#';
            if is_open && distance[r][c] == u64::MAX {
                distance[r][c] = distance[row][column] + 1;
                parent[r][c] = Some((row, column));
                queue.push_back((r, c));
            }
        }
    }
    (distance, parent)
}
